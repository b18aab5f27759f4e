"""The few sheets to print again: those that have changed, or those of one table or one ship."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import BinaryIO, NamedTuple

from babord.checks.files import Checked
from babord.drawing.page import BoundPage
from babord.drawing.pdf import write_pdf
from babord.drawing.pdf_content import page_digest
from babord.drawing.pdf_metadata import is_ours, recorded_digests
from babord.jobs.build import BuildOptions, print_job
from babord.model.scenario import Scenario
from babord.printing.binding import Bundle, blank_back
from babord.printing.contents import COMBINED, Stock
from babord.printing.event import EventJob
from babord.printing.kit import Kit
from babord.printing.parts.checklist import number_runs
from babord.wording.phrases import Words, words_for
from babord.wording.vocabulary import fold, nearest


class CannotReprint(Exception):
    """A request that cannot be met. `phrase` and `details` word it, from `reprint.*.yaml`."""

    def __init__(self, phrase: str, **details: object) -> None:
        self.phrase, self.details = f"reprint.{phrase}", details


class Sheet(NamedTuple):
    """One piece of paper: a page, or a front and its back."""

    bundle: Bundle
    pages: Sequence[BoundPage]
    first_page: int  # in the file of the full build that holds it, from 1


class Replacement(NamedTuple):
    """Sheets of one part that follow each other in the reprint."""

    pages: str  # in the reprint
    table: str
    part: str
    replaces: str
    stock: str


def printed_digests(name: str, pdf: bytes) -> list[str]:
    """The digest of each page of a PDF that was printed. Raises `CannotReprint`."""
    digests = recorded_digests(pdf)
    if digests is None:
        raise CannotReprint("too-old" if is_ours(pdf) else "not-ours", file=name)
    return digests


class Reprint:
    """The sheets of a valid scenario or event, less those that are printed already. Raises `CannotReprint`."""

    def __init__(
        self,
        checked: Checked,
        options: BuildOptions,
        printed: Iterable[str] = (),
        table: int | None = None,
        ship: str | None = None,
        job: Kit | EventJob | None = None,  # that of those options, if some of its pages are drawn already
    ) -> None:
        self._job = job or print_job(checked, options)
        self.words: Words = words_for(self._job.settings.language)
        tables = {one.number: one.scenario for one in checked.event.tables} if checked.event else {}
        if table is not None and table not in tables:
            raise CannotReprint("no-table" if tables else "not-an-event", table=table, count=len(tables))
        number = None
        if ship is not None:
            scenarios = {0: checked.scenario} if checked.scenario else tables
            table, number = _find_ship(ship, {table: tables[table]} if table else scenarios)
        sheets = [
            sheet
            for sheet in _sheets(self._job.bundles())
            if table in (None, sheet.bundle.table)
            and (number is None or number in sheet.pages[0].page.units)
            and (not options.only or {COMBINED, sheet.bundle.stock, sheet.pages[0].part} & set(options.only))
        ]
        self.sheets = _not_yet_printed(sheets, Counter(printed))
        # Most likely the file of that stock was left out by mistake.
        unseen = Counter(sheet.bundle.stock for sheet in sheets)
        unseen.subtract(sheet.bundle.stock for sheet in self.sheets)
        self.whole_stocks = (
            [stock for stock, kept in unseen.items() if not kept] if len(self.sheets) < len(sheets) else []
        )
        self.double_sided = any(len(sheet.pages) > 1 for sheet in self.sheets) and options.double_sided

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
        write_pdf(file, bound_pages, f"{self._job.title} — {self.words('reprint.title')}", self.words.language)

    def _groups(self) -> list[list[Sheet]]:
        return [list(run) for _, run in groupby(self.sheets, lambda one: (id(one.bundle), one.pages[0].part))]

    def replacements(self, words: Words | None = None) -> list[Replacement]:
        """What each run of pages in the reprint is, what it replaces, and what it is printed on."""
        words, rows, done = words or self.words, [], 0
        for sheets in self._groups():
            bundle, count = sheets[0].bundle, sum(len(self._bound_pages(sheet)) for sheet in sheets)
            replaced = [sheet.first_page + side for sheet in sheets for side in range(len(sheet.pages))]
            rows.append(
                Replacement(
                    pages=number_runs(range(done + 1, done + count + 1)),
                    table=words("print.tables", count=1, numbers=bundle.table) if bundle.table else "",
                    part=words(f"print.{sheets[0].pages[0].part}"),
                    replaces=words(
                        "reprint.replaces", file=bundle.file, count=len(replaced), pages=number_runs(replaced)
                    ),
                    stock=words(f"reprint.on-{bundle.stock}", paper=self._job.settings.paper_name),
                )
            )
            done += count
        return rows


def _sheets(bundles: Iterable[Bundle]) -> list[Sheet]:
    """Every sheet, with those of one stock together."""
    sheets, pages_before = [], Counter[str]()
    for bundle in bundles:
        step, pages = 2 if bundle.double_sided else 1, bundle.bound_pages
        for index in range(0, len(pages), step):
            sheets.append(Sheet(bundle, pages[index : index + step], pages_before[bundle.file] + index + 1))
        pages_before[bundle.file] += len(pages)
    return sorted(sheets, key=lambda sheet: list(Stock).index(sheet.bundle.stock))


def _not_yet_printed(sheets: Iterable[Sheet], printed: Counter[str]) -> list[Sheet]:
    """Each printed page accounts for one copy, and a leaf is printed only if both its sides are."""
    left = []
    for sheet in sheets:
        needed = Counter(filter(None, map(page_digest, sheet.pages))) if printed else None
        if needed and all(printed[digest] >= count for digest, count in needed.items()):
            printed.subtract(needed)
        else:
            left.append(sheet)
    return left


def _find_ship(typed: str, scenarios: dict[int, Scenario]) -> tuple[int, int]:
    """The table that has that ship or battery, and its number there."""
    units = [(table, unit) for table, scenario in scenarios.items() for unit in scenario.units]
    found = [(table, unit) for table, unit in units if typed in (unit.id, unit.name)] or [
        (table, unit) for table, unit in units if fold(typed) and fold(typed) in (fold(unit.id), fold(unit.name))
    ]
    if not found:
        ids = list(dict.fromkeys(unit.id for _, unit in units))
        raise CannotReprint("no-ship", ship=typed, ships=[meant] if (meant := nearest(typed, ids)) else ids[:8])
    if len(tables := sorted({table for table, _ in found})) > 1:
        raise CannotReprint("several-tables", ship=typed, tables=tables)
    if len(found := [one for one in found if one[1].id == typed] or found) > 1:
        raise CannotReprint("namesakes", ship=typed, ships=[unit.id for _, unit in found])
    return found[0][0], found[0][1].number
