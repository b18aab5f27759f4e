"""Many kits as one print job, sorted by what goes in the printer."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cache, partial
from itertools import accumulate, count, pairwise

from babord.drawing.page import BoundPage
from babord.drawing.pdf import write_pdf
from babord.model.event import Event, Table
from babord.model.mat import Mat
from babord.printing.binding import Bundle, Section, bind, stamped
from babord.printing.contents import CHECKLIST, EVENT_FILES, Stock
from babord.printing.folder.ownership import safe_name
from babord.printing.folder.writing import Output, caseless
from babord.printing.kit import Kit, KitOptions, blank_scenario
from babord.printing.parts.checklist import (
    Giveaway,
    LargeMap,
    PrintJob,
    StockFile,
    TablePages,
    checklist_pages,
    table_numbers,
)
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.sign import table_marks
from babord.printing.table_languages import language_notes, table_language


class EventJob:
    """The files of an event. `language`, if given, is for the tables that name none."""

    def __init__(self, event: Event, settings: PrintSettings, language: str | None, options: KitOptions) -> None:
        self._language_notes = language_notes(event, language)
        self.event, self.settings, self.options = event, settings, options
        self.title = event.name[settings.language]
        # Tables that play the same scenario in the same language share one drawing of it.
        self._kit = cache(lambda scenario, spoken: Kit(scenario, replace(settings, language=spoken), options))
        self.kits = [(table, self._kit(table.scenario, table_language(table, language))) for table in event.tables]
        self._on = cache(self._bundles_on)
        asked_for_one = ((settings.language, 1),) if Stock.TAKE_HOME in options.extras else ()
        self._take_home = event.take_home or asked_for_one

    def outputs(self, names: Collection[str] | None = None) -> list[Output]:
        """The files of those names, or all of them."""
        wanted, language = EVENT_FILES if names is None else names, self.settings.language
        labels = {Stock.PAPER: "paper", Stock.CARD: "card"} | (
            {Stock.TAKE_HOME: "take-home"} if self._take_home else {}
        )
        outputs = [
            _pdf(f"{stock}.pdf", partial(self._pages_on, stock), self._title(self.settings.say(label)), language)
            for stock, label in labels.items()
            if stock in wanted
        ]
        if CHECKLIST in wanted:
            outputs.append(
                _pdf(f"{CHECKLIST}.pdf", self.checklist, self._title(self.settings.say(CHECKLIST)), language)
            )
        return outputs + ([self._large_map(*one) for one in self._maps().items()] if Stock.LARGE in wanted else [])

    def bundles(self) -> list[Bundle]:
        """Every page that would be printed, but the checklist's."""
        large = [
            Bundle(one.file, Stock.LARGE, number, self._large_pages(kit, one), False)
            for kit, one in self._maps().items()
            for number in (one.tables if self.options.print_shop else ())
        ]
        return [bundle for stock in (Stock.PAPER, Stock.CARD, Stock.TAKE_HOME) for bundle in self._on(stock)] + large

    def _title(self, *details: str) -> str:
        return " — ".join([self.title, *details])

    def _pages_on(self, stock: Stock) -> list[BoundPage]:
        return [bound for bundle in self._on(stock) for bound in bundle.bound_pages]

    def _bundles_on(self, stock: Stock) -> list[Bundle]:
        """What goes in the file of that stock: the pages of each table, then what is given away."""
        file, both = f"{stock}.pdf", self.options.double_sided
        if stock == Stock.TAKE_HOME:
            return [Bundle(file, stock, 0, self._giveaway("take-home", *one, True), True) for one in self._take_home]
        bundles = [Bundle(file, stock, one[0].number, self._for_table(*one, stock), both) for one in self.kits]
        handouts = self.event.handouts if stock == Stock.PAPER else ()
        return bundles + [Bundle(file, stock, 0, self._giveaway("rules", *one, both), both) for one in handouts]

    def _for_table(self, table: Table, kit: Kit, stock: Stock) -> list[BoundPage]:
        """The table's pages that go on that stock."""
        both, name = self.options.double_sided, table_numbers([table.number], kit.settings)
        sections = [kit.section(part.name, both, table) for part in kit.home_parts(table) if part.stock == stock]
        detail = " · ".join(filter(None, (table.name[kit.settings.language], kit.title)))
        short_name = kit.settings.words("pieces.table-short", number=table.number)
        bound_pages = stamped(bind(sections, both, f"{name} · {detail}"), name, detail, kit.settings.ink, short_name)
        # The number is stamped on, so that a sign's picture is drawn and stored once for all its tables.
        return [
            bound._replace(stamp=[*bound.stamp, *table_marks(table, kit.settings)])
            if bound.part == "sign" and bound.page.shapes
            else bound
            for bound in bound_pages
        ]

    def _giveaway(self, part: str, language: str, copies: int, double_sided: bool) -> list[BoundPage]:
        """Copies of a part that belongs to no table, under the event's own rules."""
        scenario = replace(blank_scenario(Mat("north", 1, 1), self.event.rules, language), club=self.event.club)
        kit = self._kit(scenario, language)
        title = kit.settings.say("handouts" if part == "rules" else part)
        bound_pages = bind([kit.section(part)._replace(title="")] * copies, double_sided, title)
        return stamped(bound_pages, title, self.event.name[language], kit.settings.ink)

    def _maps(self) -> dict[Kit, LargeMap]:
        maps: dict[Kit, LargeMap] = {}
        for table, kit in (one for one in self.kits if one[0].needs_map):
            if kit not in maps:
                stem = f"{Stock.LARGE}/{safe_name(table.stem)}-{kit.settings.language}"
                names = (f"{stem}-{number}.pdf" if number > 1 else f"{stem}.pdf" for number in count(1))
                taken = {caseless(one.file) for one in maps.values()}
                maps[kit] = LargeMap(next(n for n in names if caseless(n) not in taken), kit.scenario.mat.size, [])
            maps[kit].tables.append(table.number)
        return maps

    def _large_pages(self, kit: Kit, large: LargeMap) -> list[BoundPage]:
        name = self.event.name[kit.settings.language]
        return stamped(kit.bound_pages("map"), table_numbers(large.tables, kit.settings), name, kit.settings.ink)

    def _large_map(self, kit: Kit, large: LargeMap) -> Output:
        title = self._title(self.settings.say("map"), kit.scenario.title[self.settings.language])
        return _pdf(large.file, partial(self._large_pages, kit, large), title, kit.settings.language)

    def checklist(self) -> list[BoundPage]:
        paper, card = (_page_ranges(self._on(stock)) for stock in (Stock.PAPER, Stock.CARD))
        tables = [
            TablePages(table, kit.settings.language, paper[index], card[index])
            for index, (table, kit) in enumerate(self.kits)
        ]
        given = (
            ("handouts", Stock.PAPER, self.event.handouts, paper[len(tables) :]),
            ("take-home", Stock.TAKE_HOME, self._take_home, _page_ranges(self._on(Stock.TAKE_HOME))),
        )
        job = PrintJob(
            files=[_stock_file(self._on(one)) for one in (Stock.PAPER, Stock.CARD, Stock.TAKE_HOME) if self._on(one)],
            maps=list(self._maps().values()),
            tables=tables,
            giveaways=[
                Giveaway(what, language, copies, f"{stock}.pdf", pages)
                for what, stock, orders, ranges in given
                for (language, copies), pages in zip(orders, ranges, strict=True)
            ],
            double_sided=self.options.double_sided,
            print_shop=self.options.print_shop,
            language_notes=self._language_notes,
        )
        return bind([Section(self.settings.say("checklist"), checklist_pages(self.event, job, self.settings))])


def _page_ranges(bundles: list[Bundle]) -> list[range]:
    """The numbers of each bundle's pages in their file."""
    starts = accumulate((len(bundle.bound_pages) for bundle in bundles), initial=1)
    return [range(*ends) for ends in pairwise(starts)]


def _stock_file(bundles: list[Bundle]) -> StockFile:
    """The checklist's line for the file that those bundles make up."""
    sheets = sum(len(bundle.bound_pages) // (2 if bundle.double_sided else 1) for bundle in bundles)
    parts = dict.fromkeys(bound.part for bundle in bundles for bound in bundle.bound_pages)
    return StockFile(bundles[0].file, bundles[0].stock, list(parts), sheets)


def _pdf(name: str, bound_pages: Callable[[], list[BoundPage]], title: str, language: str) -> Output:
    return Output(name, lambda file: write_pdf(file, bound_pages(), title, language), lambda: len(bound_pages()))
