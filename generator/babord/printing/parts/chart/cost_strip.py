"""The cost strip: the six headings with the price of each step, as one seat sees them."""

import math
from collections import Counter
from typing import NamedTuple

from babord.drawing.fonts import Font, text_width
from babord.drawing.ink import tint
from babord.drawing.shapes import Box, Shape, Style, arrow, line, pen, rectangle, towards
from babord.drawing.typeset import Type, centred, fit
from babord.engine import permissions
from babord.engine.wind import into_the_wind, point_of_sail, step_costs, turned
from babord.hexes import Point
from babord.model.rules import CostTable
from babord.model.scenario import Scenario
from babord.printing.parts.art.plan import hull_mark
from babord.printing.parts.art.wind import compass, price
from babord.printing.parts.origin_signs import dagger
from babord.printing.parts.settings import PrintSettings

STRIP_WIDTH, WIDEST_STRIP = 168.0, 294.0  # the first is the least that holds figures of 10 pt
_CELLS = 7  # the caption and the six headings
_LABEL_UNDER, _LABEL_BESIDE = 4.6, 13.0  # the room for a point of sail
_WIDE_CELL = 35.0  # from this width the label stands beside its picture, which then has the strip's whole depth
_PICTURE = 19.4  # the depth at which a picture has the sizes below
_DISC, _FIGURE, _REACH = 2.5, 11.0, 8.6
_MOST_EXCEPTIONS = 3  # ships that the caption lists by number


class Costs(NamedTuple):
    table: CostTable
    exceptions: tuple[int, ...]  # the numbers of the ships that pay other prices


def shown_costs(scenario: Scenario) -> Costs:
    """The costs that most of the ships pay. On a tie, or with no ship, those of the rules."""

    def prices(table: CostTable) -> tuple[int | None, ...]:
        return tuple(cost.value for cost in table.costs)

    ships = list(filter(permissions.may_move, scenario.ships))
    users = Counter(prices(ship.type.movement) for ship in ships)
    table = max([scenario.rules.movement, *(ship.type.movement for ship in ships)], key=lambda one: users[prices(one)])
    return Costs(table, tuple(ship.number for ship in ships if prices(ship.type.movement) != prices(table)))


def cells(box: Box) -> list[Box]:
    """The caption and the six headings of a strip in that box, from the reader's left."""
    width = box.width / _CELLS
    return [Box(box.x + index * width, box.y, width, box.height) for index in range(_CELLS)]


def cost_strip(costs: Costs, wind: str, box: Box, turn: float, settings: PrintSettings) -> list[Shape]:
    """A strip that is true to the map once the caller has turned it by `turn` degrees."""
    ink, grid = settings.ink, compass(wind)
    caption, *places = cells(box)
    shapes: list[Shape] = [rectangle(box, Style(ink.panel))]
    # From the heading that points furthest to the reader's left, round by the far side, to the right.
    headings = sorted(range(6), key=lambda heading: (grid.bearing(heading) - turn + 179) % 360)
    for heading, cell in zip(headings, places, strict=True):
        shapes += _heading(costs.table, wind, heading, cell, turn, settings)
        shapes.append(line((cell.x, cell.y), (cell.x, cell.bottom), pen(ink.line, 0.2)))
    blowing = grid.bearing(into_the_wind(wind)) + 180 - turn
    return [*shapes, *_caption(costs, caption, blowing, settings), rectangle(box, pen(ink.line, 0.3))]


def _heading(table: CostTable, wind: str, heading: int, cell: Box, turn: float, settings: PrintSettings) -> list[Shape]:
    """One cell: a heading's picture, its name and its point of sail."""
    ink, name = settings.ink, settings.words.heading(compass(wind).headings[heading])
    if beside := cell.width >= _WIDE_CELL:
        label = cell._replace(width=_LABEL_BESIDE + (cell.width - _WIDE_CELL) * 0.4)
        picture = cell._replace(x=label.right, width=cell.width - label.width)
        words = Box(label.x + 0.9, label.centre[1] - 0.5, label.width - 1.8, 9)
    else:
        picture = cell._replace(height=cell.height - _LABEL_UNDER)
        label = cell._replace(y=picture.bottom, height=_LABEL_UNDER)
        words = label.inset(0.6, 0)
    steps, taken = _steps(table, wind, heading, picture, turn, settings)
    if beside:
        title = centred((label.centre[0], words.y - 3.6), name, Font.BOLD, 14, ink.line)
    else:
        room = picture.inset(0.9 + text_width(name, Font.BOLD, 8) / 2, 2)
        corners = [(x, y) for y in (room.bottom, room.y) for x in (room.x, room.right)]
        emptiest = max(corners, key=lambda spot: round(min(math.dist(spot, other) for other in taken), 1))
        title = centred(emptiest, name, Font.BOLD, 8, ink.soft)
    return [
        rectangle(label, Style(ink.wash(tint(ink.gold, 0.22, ink.panel)))),
        *steps,
        title,
        *fit(settings.say(point_of_sail(wind, heading)), words, Type(Font.ITALIC, 10, ink.line, 1), 7, "middle"),
    ]


def _steps(
    table: CostTable, wind: str, heading: int, box: Box, turn: float, settings: PrintSettings
) -> tuple[list[Shape], list[Point]]:
    """A ship on that heading with its three priced arrows, as large as the box allows; and its far ends."""
    ink, grid, costs = settings.ink, compass(wind), step_costs(table, wind)[heading]
    scale = max(1, min(box.height, box.width + 2) / _PICTURE)
    ahead, disc = grid.bearing(heading) - turn, _DISC * scale
    reach = min(_REACH * scale, (min(box.width, box.height + 3 * grid.flat) - 2 * disc - 1.4) / math.sqrt(3))
    bearings = {helm: grid.bearing(turned(heading, helm)) - turn for helm in costs}
    ends = [*(towards((0, 0), way, reach) for way in bearings.values()), towards((0, 0), ahead, -4.4 * scale)]
    xs, ys = zip(*ends, strict=True)
    bow = (box.centre[0] - (min(xs) + max(xs)) / 2, box.centre[1] - (min(ys) + max(ys)) / 2)
    shapes: list[Shape] = []
    for helm, bearing in bearings.items():
        start, end = towards(bow, bearing, 1.5), towards(bow, bearing, reach - disc - 0.4)
        if costs[helm] is None:
            shapes.append(line(start, end, pen(ink.rule, 0.2, (0.3, 0.6))))
        else:
            shapes.append(arrow(start, end, ink.line, 0.25 * scale, 1.1 * scale))
        shapes += price(towards(bow, bearing, reach), disc, costs[helm], _FIGURE * scale, settings)
    hull = Style(ink.wash(ink.gold), ink.line, 0.22)
    shapes.append(hull_mark(towards(bow, ahead, -2.8 * scale), ahead, 7.2 * scale, hull))
    return shapes, [(bow[0] + x, bow[1] + y) for x, y in ends]


def _caption(costs: Costs, box: Box, blowing: float, settings: PrintSettings) -> list[Shape]:
    """What the figures are, which way the wind blows, and which ships pay otherwise."""
    ink, words = settings.ink, settings.words
    ours = dagger(*(cost.origin for cost in costs.table.costs))
    title = f"{words('chart.costs')} {ours}".rstrip()
    half = min(box.width / 2 - 1, 14)  # a longer line would leave one word on the next
    shapes = fit(
        title, Box(box.centre[0] - half, box.y + 1, 2 * half, 8.6), Type(Font.TITLE, 11, ink.pm, 1.05), 7, "middle"
    )
    rest = Box(box.x + 1, box.y + 9.6, box.width - 2, box.height - 10.4)
    if costs.exceptions:
        few = len(costs.exceptions) <= _MOST_EXCEPTIONS
        note = words("chart.except", numbers=costs.exceptions) if few else words("chart.except-some")
        shapes += fit(note, rest._replace(y=rest.bottom - 8, height=8), Type(Font.SANS, 7, ink.line, 1.05), 6, "middle")
        rest = rest._replace(height=rest.height - 8)
    arm, (x, y), label = min(4.2, rest.height * 0.42), rest.centre, settings.say("wind").lower()
    width = text_width(label, Font.ITALIC, 10)
    tail, tip = (towards((x + width / 2 + 0.6, y), blowing, distance) for distance in (-arm, arm))
    return [
        *shapes,
        centred((x - arm - 0.4, y - 0.3), label, Font.ITALIC, 10, ink.wind),
        arrow(tail, tip, ink.wind, 0.55, arm * 0.6),
    ]
