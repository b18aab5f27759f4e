"""A kit's preview and its downloads, made in memory."""

import io
from functools import lru_cache

from babord.app.dispatch import Json, called, one_of
from babord.app.editing.changes import Refused
from babord.app.files.archive import zipped
from babord.app.home.my_files import as_download
from babord.app.jobs.running import JobInput, Progress, Work
from babord.drawing.ink import INKS
from babord.drawing.page import BoundPage, Page
from babord.drawing.svg import to_svg
from babord.model.event import BLANK_EDGE, PAPERS
from babord.printing.contents import COMBINED, EXTRAS, Part
from babord.printing.folder.writing import Output
from babord.printing.kit import Kit, KitOptions
from babord.printing.parts.settings import PrintSettings
from babord.wording.vocabulary import LANGUAGES

MARGINS = ("", "10", "12", "15", "20")  # in mm; the first is the usual one
_MOST_PAGES = 6  # of each part, in a preview

_kit_of = lru_cache(maxsize=2)(Kit)  # a download uses the parts that its preview drew


def print_settings(
    kit_language: str,
    paper: str = "A4",
    ink: str = "colour",
    margin: str = "",
    double_sided: bool = False,
    extras: list[str] | None = None,
    print_shop: bool = False,
) -> tuple[PrintSettings, KitOptions]:
    """What the print dialog's options stand for."""
    edge = float(one_of(margin, MARGINS) or BLANK_EDGE)
    settings = PrintSettings(one_of(kit_language, LANGUAGES), one_of(paper, PAPERS), one_of(ink, INKS), edge)
    return settings, KitOptions(frozenset(one_of(extra, EXTRAS) for extra in extras or ()), double_sided, print_shop)


def kit_for(given: JobInput, options: Json) -> Kit:
    settings, kit_options = called(print_settings, options)
    if not (given.checked and given.checked.scenario):
        raise Refused(given.words("app.needs-valid"))
    return _kit_of(given.checked.scenario, settings, kit_options)


def _file_name(given: JobInput, ending: str) -> str:
    return f"{given.checked.path.stem if given.checked else ''}-{ending}"


def written(output: Output) -> bytes:
    file = io.BytesIO()
    output.write(file)
    return file.getvalue()


def page_picture(bound: BoundPage, language: str, name: str) -> str:
    """A page and its stamp as SVG. `name` keeps its ids apart from those of the others on screen."""
    return to_svg(Page(bound.page.size, [*bound.page.shapes, *bound.stamp]), "", language, name)


def preview(given: JobInput, **options: object) -> Work:
    """Sends each part's first pages as SVG, then the count of `sheets`, and the parts `apart`."""
    kit = kit_for(given, options)
    parts, double_sided = kit.home_parts(), kit.options.double_sided
    for done, part in enumerate(parts):
        title, pages, *_ = kit.section(part.name, double_sided)
        for number, page in enumerate(pages[:_MOST_PAGES], 1):
            drawing = to_svg(page, "", kit.settings.language, f"{part.name}{number}")
            more = len(pages) - number if number == _MOST_PAGES else 0
            news = {"title": title, "number": number, "count": len(pages), "more": more, "drawing": drawing}
            yield Progress(done, len(parts), news)
    count = len(kit.bound_pages(COMBINED))
    apart = [(part.name, given.words(f"print.{part.name}")) for part in _parts_apart(kit)]
    yield Progress(len(parts), len(parts), {"sheets": -(-count // 2) if double_sided else count, "apart": apart})


def _parts_apart(kit: Kit) -> list[Part]:
    """The optional parts that were asked for, and that the combined file leaves out."""
    return [part for part in kit.parts() if part.optional and part not in kit.home_parts()]


def drawing_parts(kit: Kit) -> Work:
    """Draws the combined file's pages, a part at a time."""
    for done, part in enumerate(kit.home_parts(), 1):
        kit.section(part.name, kit.options.double_sided)
        yield Progress(done, len(kit.home_parts()) + 1)


def kit_pdf(given: JobInput, part: str = COMBINED, **options: object) -> Work:
    kit = kit_for(given, options)
    one_of(part, [COMBINED, *(one.name for one in _parts_apart(kit))])
    yield from drawing_parts(kit)
    yield Progress(1, 1, as_download(_file_name(given, f"{part}.pdf"), written(kit.outputs([part])[0])))


def kit_zip(given: JobInput, **options: object) -> Work:
    outputs, files = kit_for(given, options).outputs(), {}
    for output in outputs:
        files[output.name] = written(output)
        yield Progress(len(files), len(outputs))
    yield Progress(len(files), len(outputs), as_download(_file_name(given, f"{COMBINED}.zip"), zipped(files)))
