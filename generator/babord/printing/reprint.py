"""Some of a print job's sheets as one PDF, and what each replaces."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import BinaryIO, NamedTuple

from babord.drawing.page import BoundPage
from babord.drawing.pdf import write_pdf
from babord.printing.binding import Bundle, blank_back
from babord.printing.contents import Stock
from babord.printing.print_job import PrintJob
from babord.wording.phrases import Words, number_runs


class Sheet(NamedTuple):
    """One piece of paper: a page, or a front and its back."""

    file: str  # of the full build
    first_page: int  # in that file, from 1
    bundle: Bundle
    pages: Sequence[BoundPage]


class Replacement(NamedTuple):
    """Sheets of one part that follow each other in the reprint."""

    pages: str  # in the reprint
    table: str
    part: str
    replaces: str
    stock: str


class Reprint:
    """The `sheets` to print again: those wanted, less any whose pages' digests are among those `printed`."""

    def __init__(self, job: PrintJob, wanted: Sequence[Sheet], printed: Iterable[str]) -> None:
        self._job, self.words = job, job.settings.words
        self.sheets = _not_yet_printed(job, wanted, Counter(printed))
        self.double_sided = any(len(sheet.pages) > 1 for sheet in self.sheets) and job.options.double_sided
        # The stocks of which no sheet is printed, though others are: most likely their file was left out by mistake.
        seen = Counter(sheet.bundle.stock for sheet in wanted)
        seen.subtract(sheet.bundle.stock for sheet in self.sheets)
        self.whole_stocks = [stock for stock, count in seen.items() if not count and seen.total()]

    def _bound_pages(self, sheet: Sheet) -> list[BoundPage]:
        pages = [bound._replace(bookmarks=()) for bound in sheet.pages]
        return [*pages, blank_back(pages[0])] if self.double_sided and len(pages) == 1 else pages

    def write(self, file: BinaryIO) -> None:
        """Write the sheets as one PDF, with a bookmark for each row of `replacements`."""
        bound_pages = []
        for row, sheets in zip(self.replacements(), self._groups(), strict=True):
            first, *rest = (bound for sheet in sheets for bound in self._bound_pages(sheet))
            bookmark = " · ".join(filter(None, (row.table, row.part, row.stock)))
            bound_pages += [first._replace(bookmarks=((0, bookmark),)), *rest]
        title = f"{self._job.title} — {self.words('reprint.title')}"
        write_pdf(file, bound_pages, title, self.words.language, self._job.contents)

    def _groups(self) -> list[list[Sheet]]:
        return [list(run) for _, run in groupby(self.sheets, lambda one: one.bundle)]

    def replacements(self, words: Words | None = None) -> list[Replacement]:
        """What each run of pages in the reprint is, what it replaces, and what it is printed on."""
        words, rows, done = words or self.words, [], 0
        for sheets in self._groups():
            bundle, count = sheets[0].bundle, sum(len(self._bound_pages(sheet)) for sheet in sheets)
            replaced = [sheet.first_page + side for sheet in sheets for side in range(len(sheet.pages))]
            pages, table = range(done + 1, done + count + 1), words.tables([bundle.table] if bundle.table else [])
            replaces = words("reprint.replaces", file=sheets[0].file, count=len(replaced), pages=number_runs(replaced))
            stock = words(f"reprint.on-{bundle.stock}", paper=self._job.settings.paper_name)
            rows.append(Replacement(number_runs(pages), table, words(f"print.{bundle.part}"), replaces, stock))
            done += count
        return rows


def sheets_of(job: PrintJob) -> list[Sheet]:
    """Every sheet that the whole job prints, with those of one stock together."""
    sheets = []
    for file in job.files:
        number = 1
        for bundle in file.printed:
            step = 2 if bundle.double_sided else 1
            for index in range(0, len(bundle.pages), step):
                sheets.append(Sheet(file.name, number + index, bundle, bundle.pages[index : index + step]))
            number += len(bundle.pages)
    return sorted(sheets, key=lambda sheet: list(Stock).index(sheet.bundle.stock))


def _not_yet_printed(job: PrintJob, sheets: Iterable[Sheet], printed: Counter[str]) -> list[Sheet]:
    """Each printed page accounts for one copy, and a leaf is printed only if both its sides are."""
    left = []
    for sheet in sheets:
        needed = Counter(filter(None, map(job.contents.digest, sheet.pages))) if printed else None
        if needed and all(printed[digest] >= count for digest, count in needed.items()):
            printed.subtract(needed)
        else:
            left.append(sheet)
    return left
