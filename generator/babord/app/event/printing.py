"""An event's files: what goes on each stock, and the downloads."""

from functools import lru_cache
from pathlib import PurePosixPath

from babord.app.dispatch import Json, called, looked_up
from babord.app.editing.changes import Refused
from babord.app.files.archive import zipped
from babord.app.home.my_files import as_download
from babord.app.jobs.printing import page_picture, print_settings, written
from babord.app.jobs.running import JobInput, Progress, Work
from babord.printing.contents import CHECKLIST, Stock
from babord.printing.event import EventJob

_MOST_PAGES = 5  # of each file, in a preview

_job_of = lru_cache(maxsize=1)(EventJob)  # a download uses the pages that its preview drew


def event_job(given: JobInput, options: Json) -> EventJob:
    """The job that `babord build` would do with those options. The paper and the languages are the event's own."""
    event = given.checked and given.checked.event
    if not event:
        raise Refused(given.words("app.needs-valid"))
    own = {"kit_language": event.language, "paper": event.paper or "A4"}
    settings, kit_options = called(print_settings, options | own)
    return _job_of(event, settings, None, kit_options)


def drawing_tables(job: EventJob) -> Work:
    """Draws the tables' pages, a part at a time."""
    parts = [(table, kit, part) for table, kit in job.kits for part in kit.home_parts(table)]
    for done, (table, kit, part) in enumerate(parts):
        yield Progress(done, len(parts))
        kit.section(part.name, job.options.double_sided, table)


def sheets(given: JobInput, **options: object) -> Work:
    """Sends each `file`, with its stock and its count of sheets, and then a `drawing` of a few of its pages."""
    job = event_job(given, options)
    yield from drawing_tables(job)
    bundles = job.bundles()
    pages = {f"{CHECKLIST}.pdf": job.checklist()}
    for output in job.outputs():
        pages.setdefault(
            output.name, [bound for one in bundles if one.file == output.name for bound in one.bound_pages]
        )
    for name, bound_pages in pages.items():
        stock = PurePosixPath(name).parts[0].removesuffix(".pdf")
        own = [bundle for bundle in bundles if bundle.file == name]
        count = sum(len(one.bound_pages) // (2 if one.double_sided else 1) for one in own) or len(bound_pages)
        both_sides = any(bundle.double_sided for bundle in own)
        told = {"stock": stock, "sheets": count, "both_sides": both_sides, "paper": job.settings.paper_name}
        yield Progress(news={"file": name, **told})
    for done, (name, bound_pages) in enumerate(pages.items()):
        firsts = [*{bound.part: bound for bound in reversed(bound_pages) if bound.page.shapes}.values()]
        firsts.sort(key=bound_pages.index)
        shown = firsts if firsts[1:] else bound_pages[:2]
        for number, bound in enumerate(() if name.startswith(Stock.LARGE) else shown[:_MOST_PAGES]):
            drawing = page_picture(bound, job.settings.language, f"file{done}page{number}")
            yield Progress(done, len(pages), {"of_file": name, "drawing": drawing})


def one_pdf(given: JobInput, file: str, **options: object) -> Work:
    job = event_job(given, options)
    output = looked_up(file, {output.name: output for output in job.outputs()})
    yield from drawing_tables(job)
    yield Progress()
    yield Progress(news=as_download(PurePosixPath(file).name, written(output)))


def all_zipped(given: JobInput, **options: object) -> Work:
    job, files = event_job(given, options), dict[str, bytes]()
    yield from drawing_tables(job)
    for output in (outputs := job.outputs()):
        yield Progress(len(files), len(outputs))
        files[output.name] = written(output)
    assert given.checked
    yield Progress(len(files), len(files), as_download(f"{given.checked.path.stem}-pdf.zip", zipped(files)))
