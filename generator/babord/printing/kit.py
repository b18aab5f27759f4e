"""One table's kit: its parts, each drawn once, and the files that they go in."""

import inspect
import pkgutil
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, partial
from typing import BinaryIO

from babord.drawing.page import BoundPage
from babord.drawing.pdf import write_pdf
from babord.drawing.pdf_content import forget_contents
from babord.model.event import Table
from babord.model.mat import Mat
from babord.model.rules import Rules
from babord.model.scenario import DEFAULT_TURNS, Scenario
from babord.model.text import NO_TEXT
from babord.printing.binding import Bundle, Section, bind
from babord.printing.contents import COMBINED, PARTS, Part, Stock
from babord.printing.folder.writing import Output
from babord.printing.parts.chart import Chart
from babord.printing.parts.settings import PrintSettings
from babord.printing.sheets import CannotFit
from babord.wording.phrases import in_each_language


@dataclass(frozen=True)
class KitOptions:
    """Which parts a kit has, and how they are bound."""

    extras: frozenset[str] = frozenset()  # the optional parts that are wanted
    double_sided: bool = False
    print_shop: bool = False  # the map is printed whole, so its tiles stay out of the combined file


class Kit:
    """The parts of one scenario, drawn when first asked for. A scenario with no fleets gives the blank kit."""

    def __init__(self, scenario: Scenario, settings: PrintSettings, options: KitOptions | None = None) -> None:
        self.scenario, self.rules, self.club, self.settings = scenario, scenario.rules, scenario.club, settings
        self.options = options or KitOptions()
        self.title = scenario.title[settings.language]
        self._sections: dict[tuple[object, ...], Section] = {}

    @cached_property
    def chart(self) -> Chart:
        return Chart(self.scenario, self.settings)

    def parts(self, table: Table | None = None) -> list[Part]:
        """The parts that it has by itself, or at that table of an event."""

        def is_wanted(part: Part) -> bool:
            if table and part.is_map:
                return table.needs_map
            if table and (part.at_events or (part.for_own_mat and not table.needs_map)):
                return True
            return not part.optional or part.name in self.options.extras

        return [part for part in PARTS if is_wanted(part) and (self.scenario.fleets or not part.needs_fleets)]

    def home_parts(self, table: Table | None = None) -> list[Part]:
        """Those that go in a combined file for a home printer."""
        at_home = (part for part in self.parts(table) if part.stock in (Stock.PAPER, Stock.CARD))
        return [part for part in at_home if not (part.is_map and self.options.print_shop)]

    def section(self, name: str, double_sided: bool = False, table: Table | None = None) -> Section:
        """The pages of that part, for a file that has blank backs or for one that has none."""
        part = next(part for part in PARTS if part.name == name)
        draw = pkgutil.resolve_name(f"babord.printing.parts.{part.pages}")
        wanted, given = inspect.signature(draw).parameters, {"double_sided": double_sided, "table": table}
        key = (name, double_sided and "double_sided" in wanted, table and "table" in wanted and table.number)
        if key not in self._sections:
            try:
                pages = draw(*(given[one] if one in given else getattr(self, one) for one in wanted))
            except CannotFit as error:
                error.part = name
                raise
            self._sections[key] = Section(self.settings.say(name), pages, part.cut_up, name)
        return self._sections[key]

    def home_sections(self) -> list[Section]:
        return [self.section(part.name, self.options.double_sided) for part in self.home_parts()]

    def bound_pages(self, name: str) -> list[BoundPage]:
        """The pages of `<name>.pdf`. Only the combined file ever has blank backs."""
        return bind(self.home_sections(), self.options.double_sided) if name == COMBINED else bind([self.section(name)])

    def bundles(self) -> list[Bundle]:
        """Every page that would be printed, once."""
        both, home = self.options.double_sided, self.home_parts()
        apart = [Stock.TAKE_HOME, *[Stock.LARGE] * self.options.print_shop]
        return [
            Bundle(f"{COMBINED}.pdf", part.stock, 0, bind([self.section(part.name, both)], both), both) for part in home
        ] + [
            Bundle(f"{part.name}.pdf", part.stock, 0, self.bound_pages(part.name), part.stock == Stock.TAKE_HOME)
            for part in self.parts()
            if part.stock in apart
        ]

    def outputs(self, names: Collection[str] | None = None) -> list[Output]:
        """The files of those names that this kit has, or all its files: the PDFs, then any SVG."""
        parts = [part for part in self.parts() if names is None or part.name in names]
        pdfs = [part.name for part in parts] + [COMBINED] * (names is None or COMBINED in names)
        return [
            *(Output(f"{name}.pdf", partial(self._write_pdf, name), partial(self._count, name)) for name in pdfs),
            *(Output(f"{part.name}.svg", partial(self._write_svg, part)) for part in parts if part.svg),
        ]

    def _count(self, name: str) -> int:
        return len(self.bound_pages(name))

    def _write_pdf(self, name: str, file: BinaryIO) -> None:
        title = f"{self.title} — {self.settings.say(name)}"
        write_pdf(file, self.bound_pages(name), title, self.settings.language)

    def _write_svg(self, part: Part, file: BinaryIO) -> None:
        from babord.drawing.svg import to_svg

        forget_contents()  # the PDFs are written by now, and a large map needs the memory
        svg = to_svg(self.section(part.name).pages[0], self.title, self.settings.language)
        file.write(f'<?xml version="1.0" encoding="utf-8"?>\n{svg}\n'.encode())


def blank_scenario(mat: Mat, rules: Rules, language: str) -> Scenario:
    title = in_each_language("print.blank-title")
    return Scenario(title, language, NO_TEXT, DEFAULT_TURNS, mat, rules, ())
