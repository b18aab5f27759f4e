"""The sheets that `babord reprint` gives, for a scenario or an event."""

import io

from babord.app.dispatch import Json, dispatch
from babord.app.jobs.printing import download, page_picture, print_job
from babord.app.jobs.running import JobInput
from babord.jobs.reprint import reprint
from babord.model.event import Event
from babord.progress import Progress, Work, result_of

_MOST_PAGES = 12  # in a preview


def choices(given: JobInput) -> Work[Json]:
    """Sends the `tables` and their ships. A scenario is one table, with no number."""
    subject, language = given.checked.subject, given.words.language
    if isinstance(subject, Event):
        listed = [(one.number, one.name[language], one.scenario) for one in subject.tables]
    else:
        listed = [(0, "", subject)]
    tables = [
        {
            "number": number or None,
            "title": " · ".join(filter(None, (name, scenario.title[language]))),
            "ships": [(unit.id, f"{unit.number} · {unit.name}") for unit in scenario.units],
        }
        for number, name, scenario in listed
    ]
    yield Progress(result={"tables": tables})


def _pdf(name: str, excerpt: str) -> tuple[str, bytes]:
    """A printed PDF's name and bytes. The page sends only an `excerpt`: what the file says of itself."""
    return name, excerpt.encode()


def sheets(
    given: JobInput, printed: list[Json], table: int | None = None, ship: str | None = None, **options: object
) -> Work[Json]:
    """Sends what the sheets replace, then the PDF, then a `drawing` of the first ones."""
    checked, words, job = given.checked, given.words, print_job(given, options)
    found = yield from result_of(reprint(job, [dispatch(_pdf, file) for file in printed], table, ship))
    told = {
        "rows": [row._asdict() for row in found.replacements(words)],
        "sheets": len(found.sheets),
        "both_sides": found.double_sided,
        "not_given": [f"{stock}.pdf" for stock in found.whole_stocks if checked.event],
    }
    yield Progress(result=told)
    if found.sheets:
        found.write(file := io.BytesIO())
        yield download(f"{checked.path.stem}-{words('app-event.reprint-file')}.pdf", file.getvalue())
    for number, sheet in enumerate(found.sheets[:_MOST_PAGES]):
        yield Progress(result={"drawing": page_picture(sheet.pages[0], job, f"reprint{number}")})
