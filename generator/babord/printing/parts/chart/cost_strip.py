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
from babord.model.rules import CostTable, Origin
from babord.model.scenario import Scenario
from babord.printing.parts.art.plan import hull_mark
from babord.printing.parts.art.wind import compass, price
from babord.printing.parts.settings import PrintSettings

STRIP_WIDTH = 168.0
_CAPTION = 24.0
_CELL = (STRIP_WIDTH - _CAPTION) / 6
_LABEL = 4.6  # under each picture
_DISC, _FIGURE = 2.35, 10.5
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
    first = Box(box.x, box.y, _CAPTION, box.height)
    return [first, *(Box(first.right + index * _CELL, box.y, _CELL, box.height) for index in range(6))]


def cost_strip(costs: Costs, wind: str, box: Box, turn: float, settings: PrintSettings) -> list[Shape]:
    """A strip that is true to the map once the caller has turned it by `turn` degrees."""
    ink, grid = settings.ink, compass(wind)
    caption, *places = cells(box)
    shapes: list[Shape] = [rectangle(box, Style(ink.panel))]
    # From the heading that points furthest to the reader's left, round by the far side, to the right.
    headings = sorted(range(6), key=lambda heading: (grid.bearing(heading) - turn + 179) % 360)
    for heading, cell in zip(headings, places, strict=True):
        foot = Box(cell.x, cell.bottom - _LABEL, cell.width, _LABEL)
        shapes += [
            rectangle(foot, Style(ink.wash(tint(ink.gold, 0.22, ink.panel)))),
            *_steps(costs.table, wind, heading, cell._replace(height=cell.height - _LABEL), turn, settings),
            *fit(
                settings.say(point_of_sail(wind, heading)),
                foot.inset(0.6, 0),
                Type(Font.ITALIC, 10, ink.line, 1),
                7,
                "middle",
            ),
            line((cell.x, cell.y), (cell.x, cell.bottom), pen(ink.line, 0.12)),
        ]
    blowing = grid.bearing(into_the_wind(wind)) + 180 - turn
    return [*shapes, *_caption(costs, caption, blowing, settings), rectangle(box, pen(ink.line, 0.3))]


def _steps(table: CostTable, wind: str, heading: int, box: Box, turn: float, settings: PrintSettings) -> list[Shape]:
    """A ship on that heading with its three priced arrows, and the heading's name in a free corner."""
    ink, grid, costs = settings.ink, compass(wind), step_costs(table, wind)[heading]
    ahead, reach = grid.bearing(heading) - turn, min(8.6, (box.height - 2 * _DISC - 1.2) / 1.732)
    bearings = {helm: grid.bearing(turned(heading, helm)) - turn for helm in costs}
    xs, ys = zip(*(towards((0, 0), way, reach) for way in bearings.values()), towards((0, 0), ahead, -4.4), strict=True)
    bow = (box.centre[0] - (min(xs) + max(xs)) / 2, box.centre[1] - (min(ys) + max(ys)) / 2)
    shapes: list[Shape] = []
    for helm, bearing in bearings.items():
        start, end = towards(bow, bearing, 1.5), towards(bow, bearing, reach - _DISC - 0.4)
        is_open = costs[helm] is not None
        shapes.append(
            arrow(start, end, ink.line, 0.25, 1.1) if is_open else line(start, end, pen(ink.rule, 0.2, (0.3, 0.6)))
        )
        shapes += price(towards(bow, bearing, reach), _DISC, costs[helm], _FIGURE, settings)
    shapes.append(hull_mark(towards(bow, ahead, -2.8), ahead, 7.2, Style(ink.wash(ink.gold), ink.line, 0.22)))
    name = settings.words.heading(grid.headings[heading])
    drawn = [towards(bow, way, reach) for way in bearings.values()] + [towards(bow, ahead, -5.5)]
    corner = box.inset(0.9 + text_width(name, Font.BOLD, 8) / 2, 2)
    corners = [(x, y) for y in (corner.bottom, corner.y) for x in (corner.x, corner.right)]
    emptiest = max(corners, key=lambda spot: round(min(math.dist(spot, other) for other in drawn), 1))
    return [*shapes, centred(emptiest, name, Font.BOLD, 8, ink.soft)]


def _caption(costs: Costs, box: Box, blowing: float, settings: PrintSettings) -> list[Shape]:
    """What the figures are, which way the wind blows, and which ships pay otherwise."""
    ink, words = settings.ink, settings.words
    ours = any(cost.origin is Origin.RECONSTRUCTED for cost in costs.table.costs)
    title = words("chart.costs") + (" †" if ours else "")
    shapes = fit(title, Box(box.x + 1, box.y + 1, box.width - 2, 8.4), Type(Font.TITLE, 10, ink.pm, 1.1), 7, "middle")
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
