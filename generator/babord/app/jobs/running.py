"""Long work, done a slice at a time, so that the page can show progress, cancel it, and be answered meanwhile."""

import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

from babord.app.dispatch import Json
from babord.app.editing.changes import Refused
from babord.checks.files import Checked
from babord.files.loading.source import Source
from babord.printing.sheets import CannotFit
from babord.wording.phrases import Words

SLICE = 0.06  # seconds: a change made meanwhile waits that long at most


class Progress(NamedTuple):
    """What a piece of work yields, often. `of` is 0 if the end is not known. `news` goes to the page."""

    done: int = 0
    of: int = 0
    news: Json | None = None


Work = Iterator[Progress]


class JobInput(NamedTuple):
    """What a piece of work is given. It is a generator function of this and of the page's options.

    `checked` is the verdict on its subject. `add_file` stores a new file, and returns the name that it got.
    `source` is the subject's text, saved or not, if that is one of the user's files.
    """

    checked: Checked | None
    words: Words
    add_file: Callable[[str, bytes], str]
    source: Source | None = None


class Job:
    """Work under way. It raises `Refused` to end with a message. `is_current` says if its subject is as it was."""

    def __init__(self, work: Work, is_current: Callable[[], bool]) -> None:
        self._work, self._is_current = work, is_current

    def step(self, words: Words) -> Json:
        reply: Json = {"news": [], "ended": True}
        until = time.monotonic() + SLICE
        try:
            if not self._is_current():
                raise Refused(words("app.outdated"))
            for done, of, news in self._work:
                reply |= {"done": done, "of": of}
                reply["news"] += [news] if news else []
                if time.monotonic() >= until:
                    return reply | {"ended": False}
        except Refused as refusal:
            reply["refusal"] = str(refusal)
        except CannotFit as error:
            reply["refusal"] = words("app.cannot-fit", part=words(f"print.{error.part}"))
        return reply
