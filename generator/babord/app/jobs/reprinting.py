"""The sheets that `babord reprint` gives, for a scenario or an event."""

import io
from pathlib import Path

from babord.app.dispatch import Json, called
from babord.app.editing.changes import Refused
from babord.app.event.printing import drawing_tables, event_job
from babord.app.home.my_files import as_download
from babord.app.jobs.printing import drawing_parts, kit_for, page_picture
from babord.app.jobs.running import JobInput, Progress, Work
from babord.checks.files import Checked
from babord.jobs.build import BuildOptions
from babord.printing.kit import Kit
from babord.printing.reprint import CannotReprint, Reprint, printed_digests

_MOST_PAGES = 12  # in a preview


def _valid(given: JobInput) -> Checked:
    if not (given.checked and (given.checked.scenario or given.checked.event)):
        raise Refused(given.words("app.needs-valid"))
    return given.checked


def choices(given: JobInput) -> Work:
    """Sends the `tables` and their ships. A scenario is one table, with no number."""
    checked, language = _valid(given), given.words.language
    listed = [(one.number, one.name[language], one.scenario) for one in checked.event.tables] if checked.event else []
    own = [(0, "", checked.scenario)] if checked.scenario else []
    tables = [
        {
            "number": number or None,
            "title": " · ".join(filter(None, (name, scenario.title[language]))),
            "ships": [(unit.id, f"{unit.number} · {unit.name}") for unit in scenario.units],
        }
        for number, name, scenario in listed or own
    ]
    yield Progress(news={"tables": tables})


def _digests(name: str, excerpt: str) -> list[str]:
    """`excerpt` holds what a PDF says of itself, which the page picks out so as not to send it all."""
    return printed_digests(name, excerpt.encode())


def reprint(
    given: JobInput, printed: list[Json], table: int | None = None, ship: str | None = None, **options: object
) -> Work:
    """Sends what the sheets replace, then the PDF, then a `drawing` of the first ones."""
    checked, words = _valid(given), given.words
    try:
        digests = [digest for file in printed for digest in called(_digests, file)]
        job = event_job(given, options) if checked.event else kit_for(given, options)
        yield from drawing_parts(job) if isinstance(job, Kit) else drawing_tables(job)
        found = Reprint(checked, BuildOptions(Path(), double_sided=job.options.double_sided), digests, table, ship, job)
    except CannotReprint as refusal:
        raise Refused(words(refusal.phrase, **refusal.details)) from None
    told = {
        "rows": [row._asdict() for row in found.replacements(words)],
        "sheets": len(found.sheets),
        "both_sides": found.double_sided,
        "not_given": [f"{stock}.pdf" for stock in found.whole_stocks if checked.event],
    }
    yield Progress(news=told)
    if found.sheets:
        found.write(file := io.BytesIO())
        yield Progress(news=as_download(f"{checked.path.stem}-{words('app-event.reprint-file')}.pdf", file.getvalue()))
    for number, sheet in enumerate(found.sheets[:_MOST_PAGES]):
        yield Progress(news={"drawing": page_picture(sheet.pages[0], found.words.language, f"reprint{number}")})
