"""The sheets to print again, what each replaces, and their PDFs."""

import io
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from pathlib import PurePath
from typing import NamedTuple

from babord.drawing.page import BoundPage
from babord.drawing.pdf import write_pdf
from babord.drawing.pdf_content import Digests
from babord.printing.binding import PrintFile, blank_back
from babord.printing.contents import MAP, Stock
from babord.printing.page_records import Position, Sheet, sheets_of
from babord.printing.print_job import PrintJob
from babord.printing.reprint.box import Box, ids_with_history
from babord.printing.reprint.printed import PrintedPage
from babord.wording.phrases import Words

Choice = Callable[[Sheet], bool]


class Reprinted(NamedTuple):
    """A sheet to print again."""

    sheet: Sheet
    file: str  # of a full build
    old: list[PrintedPage]  # the pages with a record that it replaces
    replaces: list[tuple[str, int]]  # the file and number of each page that it replaces


def files_to_compare(job: PrintJob, box: Box) -> list[PrintFile]:
    """The job's files that hold each sheet once. A large map counts too if it was printed, or is asked for."""
    with_map = {page.position.table for page in box.pages if page.position.part == MAP and box.is_surely_printed(page)}
    is_asked_for = job.options.asks_for(MAP) or job.options.asks_for(Stock.LARGE)

    def is_wanted_map(file: PrintFile) -> bool:
        bundle = file.bundles[0]
        return bundle.part == MAP and file.name.endswith(".pdf") and (is_asked_for or bool(with_map & {*bundle.tables}))

    return [file for file in job.files if file.printed or is_wanted_map(file)]


class Reprint:
    """The `sheets` to print: those `wanted` that the box lacks, and those that were `lost`. None stands for all."""

    def __init__(self, job: PrintJob, box: Box, wanted: Choice | None, lost: Choice) -> None:
        self.job, self.box, self._is_whole = job, box, wanted is None
        files = files_to_compare(job, box)
        fresh = [(f.name, sheet) for f in files for b in f.bundles for t in b.tables for sheet in sheets_of(b, t)]
        fresh.sort(key=lambda one: list(Stock).index(one[1].bundle.stock))
        digests = [self._digests(sheet) for _, sheet in fresh]
        found = box.find([sheet for _, sheet in fresh], digests)
        kept = {page for pages in found.values() for page in pages}
        in_old_files = dict(self._numbers_in_old_files(files))
        self.sheets: list[Reprinted] = []
        for index, (file, sheet) in enumerate(fresh):
            if lost(sheet) or (index not in found and (wanted is None or wanted(sheet))):
                old = found.get(index) or [page for at in sheet.positions for page in box.at[at] if page not in kept]
                unrecorded = (at for at in sheet.positions if at not in box.positions_given and at in in_old_files)
                replaces = [(page.file, page.number) for page in old] + [in_old_files[at] for at in unrecorded]
                self.sheets.append(Reprinted(sheet, file, old, replaces))
        shown, replaced = {one.recorded for sides in digests for one in sides}, {p for s in self.sheets for p in s.old}
        # What the box holds and the kit no longer has, and no new sheet replaces.
        unused = (page for page in box.pages if page.digest not in shown and page not in replaced)
        self.spare = list(filter(box.is_surely_printed, unused)) if self._is_whole else []
        # The build's files of which the box has, or had, any sheet.
        self.files_printed = {
            file for n, (file, sheet) in enumerate(fresh) if n in found or box.positions_given & {*sheet.positions}
        }
        self.at_home = [one for one in self.sheets if one.sheet.bundle.stock != Stock.LARGE]
        self.double_sided = job.options.double_sided and any(len(one.sheet.pages) > 1 for one in self.at_home)

    def _digests(self, sheet: Sheet) -> list[Digests]:
        printed = (bound for bound in sheet.pages if bound.page.shapes)
        return [self.job.contents.digests(bound) if self.box.files else Digests("", "") for bound in printed]

    def _numbers_in_old_files(self, files: Sequence[PrintFile]) -> Iterator[tuple[Position, tuple[str, int]]]:
        """Where pages are in the first release's PDFs. It is known only of a file in which no page has shifted."""
        for old, file in ((old, file) for old in self.box.files if old.listed for file in files):
            pages = [(n, bound) for n, bound in enumerate(file.pages, 1) if bound.page.shapes]
            if (old.page_count, len(old.listed)) != (len(file.pages), len(pages)):
                continue
            listed = [self.job.contents.digests(bound).listed for _, bound in pages]
            still_there = set(listed)
            in_place = [then == now for then, now in zip(old.listed, listed, strict=True) if then in still_there]
            if all(in_place) and (in_place or PurePath(old.name).name == PurePath(file.name).name):
                positions = [at for b in file.bundles for sheet in sheets_of(b, b.table) for at in sheet.positions]
                yield from zip(positions, ((old.name, number) for number, _ in pages), strict=True)

    def pages_of(self, one: Reprinted) -> list[BoundPage]:
        pages = [bound._replace(bookmarks=()) for bound in one.sheet.pages]
        needs_back = self.double_sided and len(pages) == 1 and one.sheet.bundle.stock != Stock.LARGE
        return [*pages, blank_back(pages[0])] if needs_back else pages

    def labels(self, sheets: Sequence[Reprinted], words: Words) -> tuple[str, str, str]:
        """The tables, the part and the stock of some sheets of one bundle, in words."""
        bundle, tables = sheets[0].sheet.bundle, sorted({one.sheet.table for one in sheets} - {0})
        stock = words(f"reprint.on-{bundle.stock}", paper=self.job.settings.paper_name, count=len(sheets))
        return words.tables(tables), words(f"print.{bundle.part}"), stock

    def files(self, name: str) -> dict[str, list[Reprinted]]:
        """The sheets of each PDF: a home printer's in the one of that name, and each large map in one beside it."""
        files = {name: self.at_home} if self.at_home else {}
        for one in self.sheets[len(self.at_home) :]:
            which = [MAP, *PurePath(one.file).with_suffix("").parts[1:]]
            stem = name[:-4] if name.lower().endswith(".pdf") else name
            files.setdefault("-".join([stem, *which]) + ".pdf", []).append(one)
        return files

    def pdf(self, sheets: Sequence[Reprinted]) -> bytes:
        """The bytes of one of `files`, with a bookmark for each part. A map is there once, for all its tables."""
        words, pages, records = self.job.settings.words, list[BoundPage](), list[dict[str, object]]()
        for bundle, run in groupby(sheets, lambda one: one.sheet.bundle):
            start, of_bundle = len(pages), list(run)
            for copies in [of_bundle] if bundle.stock == Stock.LARGE else [[one] for one in of_bundle]:
                pages += self.pages_of(copies[0])
                records += self._records(copies, is_first=not records and copies[0] is self.sheets[0])
                records += [{}] * (len(pages) - len(records))
            title = " · ".join(filter(None, self.labels(of_bundle, words)))
            pages[start] = pages[start]._replace(bookmarks=((0, title),))
        title = f"{self.job.title} — {words('reprint.title')}"
        write_pdf(file := io.BytesIO(), pages, title, words.language, self.job.contents, records)
        return file.getvalue()

    def _records(self, copies: Sequence[Reprinted], is_first: bool) -> list[dict[str, object]]:
        """The records of one sheet's pages. The reprint's first also names the spare pages, which leave the box."""
        old = [page for one in copies for page in one.old] + self.spare * is_first
        return self.job.recorder.records(
            copies[0].sheet,
            tuple(one.sheet.table for one in copies),
            after=self.box.digest,
            round=self.box.round + 1 if self._is_whole else 0,
            replaces=ids_with_history(old),
            replaces_any=all(self.box.positions_given.isdisjoint(one.sheet.positions) for one in copies),
        )
