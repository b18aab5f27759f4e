"""A fair random scenario, as `babord new` makes it."""

import os

from babord.app.dispatch import Json, called, one_of
from babord.app.editing.changes import Refused
from babord.app.home.mat_size import table_size
from babord.app.jobs.running import JobInput, Progress, Work
from babord.bots.invent.generator import GeneratorOptions
from babord.bots.invent.search import NoScenario, search
from babord.checks.files import SUFFIXES
from babord.wording.vocabulary import names, spelling


def invent(given: JobInput, kind: str, table: Json, seed: int | None = None) -> Work:
    """Ends with the `name` of the new file."""
    words, seed = given.words, int.from_bytes(os.urandom(2), "big") if seed is None else seed
    options = GeneratorOptions(one_of(kind, names("kind")), seed, *called(table_size, table, words), words.language)
    try:
        for found in search(options):
            if found:
                stem = spelling("kind", kind, words.language)
                yield Progress(news={"name": given.add_file(stem + SUFFIXES[0], found[0].encode())})
            else:
                yield Progress()
    except NoScenario as failure:
        raise Refused(words(f"app.{failure}")) from None
