"""The two rules pages for a house-rules file: their preview, and their PDF."""

from babord.app.dispatch import called
from babord.app.editing.changes import Refused
from babord.app.home.my_files import as_download
from babord.app.jobs.printing import print_settings, written
from babord.app.jobs.running import JobInput, Progress, Work
from babord.drawing.svg import to_svg
from babord.files.loading.mat import largest_mat
from babord.model.mat import DEFAULT_HEX_MM
from babord.printing.kit import Kit, blank_scenario

_PART = "rules"
_WIND, _TABLE = "north", (600, 550)  # the pages take only the wind of their diagrams from the mat


def rules_pages(given: JobInput, **options: object) -> Work:
    """Sends each page as SVG, and then the file to download."""
    settings, _ = called(print_settings, options)
    if not (given.checked and given.checked.rules):
        raise Refused(given.words("app.needs-valid"))
    mat = largest_mat(_WIND, _TABLE, DEFAULT_HEX_MM)
    kit = Kit(blank_scenario(mat, given.checked.rules, settings.language), settings)
    pages = kit.section(_PART).pages
    for number, page in enumerate(pages, 1):
        yield Progress(number, len(pages) + 1, {"drawing": to_svg(page, "", settings.language, f"{_PART}{number}")})
    pdf = as_download(f"{given.checked.path.stem}.pdf", written(kit.outputs([_PART])[0]))
    yield Progress(len(pages) + 1, len(pages) + 1, pdf)
