"""The files of an event: its tables' pages sorted by what goes in the printer, and a checklist."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import accumulate, count, pairwise

from babord.drawing.page import BoundPage
from babord.files.writing import caseless
from babord.model.event import Event, Table
from babord.model.mat import Mat
from babord.model.scenario import Scenario
from babord.printing.binding import Bundle, PrintFile, bind, stamped
from babord.printing.contents import CHECKLIST, Part, Stock, part_named
from babord.printing.folder.ownership import safe_name
from babord.printing.kit_files import blank_scenario
from babord.printing.options import PrintOptions
from babord.printing.parts.checklist import (
    Checklist,
    Giveaway,
    LargeMap,
    StockFile,
    TablePages,
    checklist_pages,
    table_numbers,
)
from babord.printing.parts.kit import Kit
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.sign import table_marks
from babord.printing.table_languages import language_notes, table_language

_TITLES = {Stock.PAPER: "paper", Stock.CARD: "card", Stock.TAKE_HOME: "take-home"}


class EventFiles:
    """`files` are those of the event. `kit_for` gives the kit of a scenario in a language."""

    def __init__(
        self, event: Event, settings: PrintSettings, options: PrintOptions, kit_for: Callable[[Scenario, str], Kit]
    ) -> None:
        self._event, self._settings, self._options, self._kit_for = event, settings, options, kit_for
        self._kits = [(one, kit_for(one.scenario, table_language(one, options.language))) for one in event.tables]
        self._on: dict[Stock, list[Bundle]] = {stock: [] for stock in _TITLES}
        for table, kit in self._kits:
            for part in options.home_parts(table.scenario, table):
                bundles = self._on[part.stock]
                is_first = not bundles or bundles[-1].table != table.number
                draw = partial(self._for_table, table, kit, part, is_first)
                bundles.append(Bundle(part.name, part.stock, draw, options.double_sided, table.number))
        take_home = event.take_home or ((settings.language, 1),) * options.asks_for(Stock.TAKE_HOME)
        self._giveaways: list[tuple[str, str, int, Bundle]] = []
        for title, name, orders in (("handouts", "rules", event.handouts), ("take-home", "take-home", take_home)):
            for language, copies in orders:
                part = part_named(name)
                both = options.double_sided or part.stock == Stock.TAKE_HOME
                bundle = Bundle(name, part.stock, partial(self._giveaway, title, part, language, copies, both), both)
                self._on[part.stock].append(bundle)
                self._giveaways.append((title, language, copies, bundle))
        self._maps = self._large_maps()
        self.files = [
            *(self._pdf(stock, _TITLES[stock], bundles, bundles) for stock, bundles in self._on.items() if bundles),
            self._pdf(CHECKLIST, CHECKLIST, [Bundle(CHECKLIST, Stock.PAPER, self._checklist)], []),
            *(self._map_file(kit, large) for kit, large in self._maps.items()),
        ]

    def _title(self, *details: str) -> str:
        return " — ".join([self._event.name[self._settings.language], *details])

    def _pdf(self, stem: str, title: str, bundles: list[Bundle], printed: list[Bundle]) -> PrintFile:
        return PrintFile(
            f"{stem}.pdf", self._title(self._settings.say(title)), self._settings.language, bundles, printed
        )

    def _for_table(self, table: Table, kit: Kit, part: Part, is_first: bool) -> list[BoundPage]:
        """A part's pages, stamped with the table's name. The table's first in a file has the table's bookmark."""
        settings, name = kit.settings, table_numbers([table.number], kit.settings)
        detail = " · ".join(filter(None, (table.name[settings.language], kit.scenario.title[settings.language])))
        bookmarks = [(0, f"{name} · {detail}")] * is_first + [(1, settings.say(part.name))]
        short_name = settings.words("pieces.table-short", number=table.number)
        pages = stamped(bind(part, kit, self._options.double_sided, *bookmarks), name, detail, settings.ink, short_name)
        # The number is stamped on, so that a sign's picture is drawn and stored once for all its tables.
        marks = table_marks(table, settings) if part.name == "sign" else []
        return [bound._replace(stamp=[*bound.stamp, *marks]) if bound.page.shapes else bound for bound in pages]

    def _giveaway(self, title: str, part: Part, language: str, copies: int, double_sided: bool) -> list[BoundPage]:
        """Copies of a part that belongs to no table, under the event's own rules."""
        event = self._event
        kit = self._kit_for(
            replace(blank_scenario(Mat("north", 1, 1), event.rules, language), club=event.club), language
        )
        title = kit.settings.say(title)
        pages = bind(part, kit, double_sided, (0, title)) + bind(part, kit, double_sided) * (copies - 1)
        return stamped(pages, title, event.name[language], kit.settings.ink)

    def _large_maps(self) -> dict[Kit, LargeMap]:
        maps: dict[Kit, LargeMap] = {}
        for table, kit in (one for one in self._kits if one[0].needs_map):
            if kit not in maps:
                stem = f"{Stock.LARGE}/{safe_name(table.stem)}-{kit.settings.language}"
                names = (f"{stem}-{number}.pdf" if number > 1 else f"{stem}.pdf" for number in count(1))
                taken = {caseless(one.file) for one in maps.values()}
                maps[kit] = LargeMap(next(n for n in names if caseless(n) not in taken), kit.scenario.mat.size, [])
            maps[kit].tables.append(table.number)
        return maps

    def _map_file(self, kit: Kit, large: LargeMap) -> PrintFile:
        own = kit.settings

        def draw() -> list[BoundPage]:
            pages = bind(part_named("map"), kit, False, (0, own.say("map")))
            return stamped(pages, table_numbers(large.tables, own), self._event.name[own.language], own.ink)

        title = self._title(self._settings.say("map"), kit.scenario.title[self._settings.language])
        copies = [Bundle("map", Stock.LARGE, draw, table=number) for number in large.tables]
        return PrintFile(large.file, title, own.language, copies[:1], copies * self._options.print_shop)

    def _checklist(self) -> list[BoundPage]:
        numbers: dict[Bundle, range] = {}  # of each bundle's pages, in its file
        of_table: dict[tuple[Stock, int], range] = {}
        for stock, bundles in self._on.items():
            starts = accumulate((len(bundle.pages) for bundle in bundles), initial=1)
            for bundle, (start, stop) in zip(bundles, pairwise(starts), strict=True):
                numbers[bundle] = range(start, stop)
                of_table[stock, bundle.table] = range(of_table.get((stock, bundle.table), numbers[bundle]).start, stop)
        listed = Checklist(
            files=[_stock_file(stock, bundles) for stock, bundles in self._on.items() if bundles],
            maps=list(self._maps.values()),
            tables=[
                TablePages(
                    table,
                    kit.settings.language,
                    *(of_table[stock, table.number] for stock in (Stock.PAPER, Stock.CARD)),
                )
                for table, kit in self._kits
            ],
            giveaways=[
                Giveaway(title, language, copies, f"{bundle.stock}.pdf", numbers[bundle])
                for title, language, copies, bundle in self._giveaways
            ],
            double_sided=self._options.double_sided,
            print_shop=self._options.print_shop,
            language_notes=language_notes(self._event, self._options.language),
        )
        first, *rest = checklist_pages(self._event, listed, self._settings)
        return [BoundPage(first, ((0, self._settings.say(CHECKLIST)),)), *map(BoundPage, rest)]


def _stock_file(stock: Stock, bundles: list[Bundle]) -> StockFile:
    """The checklist's line for the file that those bundles make up."""
    parts = dict.fromkeys(bundle.part for bundle in bundles)
    return StockFile(f"{stock}.pdf", stock, list(parts), sum(bundle.sheets for bundle in bundles))
