"""What each page of a PDF records of itself: which page it is, and the options that made it.

Users keep these PDFs, so a key may be added, but none may change its meaning.
"""

from dataclasses import asdict, replace
from typing import Any, NamedTuple

from babord.drawing.page import BoundPage
from babord.model.event import Event
from babord.model.scenario import Scenario
from babord.printing.binding import Bundle
from babord.printing.contents import EXTRAS
from babord.printing.options import PrintOptions


class Position(NamedTuple):
    """Which page of a kit or an event this is, whatever it shows."""

    table: int  # 0 if it is for none
    part: str
    language: str  # only of what is given away, which comes in several
    sheet: int  # from 1 in each copy of the part; blank backs do not count
    copy: int


class Sheet(NamedTuple):
    """One piece of paper: a page, or a front and its back."""

    bundle: Bundle
    table: int
    pages: list[BoundPage]
    positions: list[Position]  # of its pages, but for a blank back


def sheets_of(bundle: Bundle, table: int) -> list[Sheet]:
    sheets, step = [], 2 if bundle.double_sided else 1
    in_each_copy, done = sum(bool(bound.page.shapes) for bound in bundle.pages) // bundle.copies, 0
    for index in range(0, len(bundle.pages), step):
        pages, language = bundle.pages[index : index + step], "" if table else bundle.language
        numbers = range(done, done := done + sum(bool(bound.page.shapes) for bound in pages))
        positions = [
            Position(table, bundle.part, language, n % in_each_copy + 1, n // in_each_copy + 1) for n in numbers
        ]
        sheets.append(Sheet(bundle, table, pages, positions))
    return sheets


def _lasting_options(subject: Scenario | Event, options: PrintOptions) -> PrintOptions:
    """The options that a reprint must repeat: all but `only`, and but for what the file itself would give."""
    paper, language = (subject.paper, None) if isinstance(subject, Event) else (None, subject.language)
    return replace(
        options,
        paper=None if options.paper == (paper or "A4") else options.paper,
        language=None if options.language == language else options.language,
        only=(),
        margin=float(options.margin),
        extras=tuple(filter(options.asks_for, EXTRAS)),
    )


def unusual(options: PrintOptions) -> dict[str, Any]:
    """The options that differ from their defaults, by name."""
    return {name: value for name, value in asdict(options).items() if value != getattr(PrintOptions, name)}


class Recorder:
    """Makes the records of one print job's pages."""

    def __init__(self, subject: Scenario | Event, options: PrintOptions) -> None:
        # Titles are in their file's own language, whatever it is printed in.
        self.title, self.options = subject.title[subject.language], _lasting_options(subject, options)
        self._common = {"title": self.title, "options": unusual(self.options)}
        tables = subject.tables if isinstance(subject, Event) else ()
        self.scenarios = {table.number: table.scenario.title[table.scenario.language] for table in tables}

    def records(self, sheet: Sheet, tables: tuple[int, ...], **more: object) -> list[dict[str, object]]:
        """The record of each of a sheet's pages. A large map is one page for several `tables`."""
        shared = {"tables": tables, "scenario": self.scenarios.get(sheet.table, ""), "sides": len(sheet.positions)}
        own = ({key: getattr(one, key) for key in Position._fields[1:]} for one in sheet.positions)
        return [next(own) | shared | self._common | more if bound.page.shapes else {} for bound in sheet.pages]
