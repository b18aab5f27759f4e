"""The printed parts of a kit. A new part is a module in `parts/`, a line here, and its title in `print.*.yaml`.

Each part's function is named, not imported, so that the command line starts without the drawing code.
"""

from enum import StrEnum
from typing import NamedTuple


class Stock(StrEnum):
    """What a part is printed on. An event has a file, or a folder, of each name."""

    PAPER = "paper"
    CARD = "card-stock"
    TAKE_HOME = "take-home"  # always on both sides
    LARGE = "large-format"


class Part(NamedTuple):
    """`pages` names the function that returns the part's pages, as `module:function` within `parts/`.

    That function is given the arguments that it names, among `scenario`, `rules`, `settings`, `chart`, `club`,
    `double_sided` (whether the file that the pages go in has blank backs) and `table` (None outside an event).
    """

    name: str  # the file's stem, the word for `--only`, and the key of its title
    pages: str
    stock: Stock
    cut_up: bool = False  # its sheets are cut or glued, so nothing may be printed on their backs
    needs_fleets: bool = False  # the blank kit leaves it out
    is_map: bool = False  # a table that brings its own mat leaves it out
    optional: bool = False  # a scenario gets it with `--with`
    at_events: bool = False  # an optional part that every table gets
    for_own_mat: bool = False  # an optional part that a table gets if it brings its own mat
    svg: bool = False  # its one page is written as SVG too


PARTS = (
    Part("host", "host:host_pages", Stock.PAPER, needs_fleets=True, optional=True, at_events=True),
    Part("briefing", "briefing:briefing_pages", Stock.PAPER, needs_fleets=True),
    Part("rules", "rules:rules_pages", Stock.PAPER),
    Part("cards", "card:card_pages", Stock.CARD, cut_up=True),
    Part("counters", "counters:counter_pages", Stock.CARD, cut_up=True),
    Part("sign", "sign:sign_pages", Stock.CARD, cut_up=True, needs_fleets=True, optional=True, at_events=True),
    Part("cloth", "cloth:cloth_pages", Stock.CARD, cut_up=True, optional=True, for_own_mat=True),
    Part("map-tiles", "tiles:tile_pages", Stock.PAPER, cut_up=True, is_map=True),
    Part("map", "whole_map:map_pages", Stock.LARGE, is_map=True, svg=True),
    Part("take-home", "take_home:take_home_pages", Stock.TAKE_HOME, optional=True),
)

COMBINED = "kit"  # the file of all the parts that a home printer takes
CHECKLIST = "checklist"
SOURCES = "sources"  # the folder that holds copies of the files that a kit was made from

# What `--only` takes.
SCENARIO_FILES = (*(part.name for part in PARTS), COMBINED)
BLANK_FILES = (*(part.name for part in PARTS if not part.needs_fleets), COMBINED)
EVENT_FILES = (*(stock.value for stock in Stock), CHECKLIST)
EXTRAS = tuple(part.name for part in PARTS if part.optional)  # what `--with` takes
