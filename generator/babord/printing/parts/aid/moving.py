"""The picture aid's pictures of moving: the prices in this wind, the three steps, a whole move and a collision."""

import math
from collections.abc import Sequence
from functools import partial

from babord.drawing.ink import WHITE, Ink, tint
from babord.drawing.shapes import (
    Box,
    Group,
    Path,
    Shape,
    Style,
    arrow,
    circle,
    line,
    lines,
    outline,
    pen,
    rectangle,
    towards,
)
from babord.engine import combat
from babord.engine.sailing import Step
from babord.engine.wind import Helm, into_the_wind, step_costs
from babord.hexes import Hex, Point, Pose
from babord.model.rules import CostTable
from babord.printing.parts.aid.example import Course
from babord.printing.parts.aid.signs import (
    ORIGIN,
    Sign,
    column,
    figure,
    hit,
    hull,
    losses,
    points,
    row,
    then,
    turn,
    verdict,
)
from babord.printing.parts.art.curves import panel
from babord.printing.parts.art.plan import hull_mark
from babord.printing.parts.art.wind import compass, price
from babord.printing.parts.diagrams.moving import step_ends
from babord.printing.parts.diagrams.patch import OURS, THEIRS, Patch, ship, wind_sign, within
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.worked_turn import MIDDLE

_ORBIT = 2.2  # hexes from the middle of the rose to each ship; at 2, the groups of hexes would touch
_HULL = 0.74  # of a hex: short enough to leave room for an arrow between two ships
_MOST_NUMBERS = 3
_FACE = "M-4.8,-0.8 Q-3.4,-2.4 -2,-0.8 M2,-0.8 Q3.4,-2.4 4.8,-0.8 M-3,1.4 Q-2,2.8 -3,4.2 M3,1.4 Q2,2.8 3,4.2"


def prices(table: CostTable, wind: str, box: Box, settings: PrintSettings) -> list[Shape]:
    """The wind, and round it a ship on each heading with its three steps: how it then lies, and what it pays."""
    ink, grid = settings.ink, compass(wind)
    size = min(box.width, box.height) / (2 * (_ORBIT + 1.5))
    shapes = [_wind(wind, box.centre, ink)]
    for heading, costs in enumerate(step_costs(table, wind)):
        at = towards(box.centre, grid.bearing(heading), size * _ORBIT)
        patch, ends = Patch(wind, [MIDDLE], Box(*at, 0, 0).inset(-size), size, ink), step_ends(wind, heading)
        ahead = [end.at for end in ends.values()]
        shapes += [
            # The hexes drawn next hide this line wherever it is not the outline of all four.
            patch.hexagons([MIDDLE, *ahead], pen(ink.soft, 0.8)),
            patch.hexagons([MIDDLE], Style(WHITE, ink.grid, 0.15)),
            patch.hexagons(ahead, Style(ink.sea, ink.grid, 0.15)),
            *_ship(patch, Pose(MIDDLE, heading)),
        ]
        for helm, end in ends.items():
            if (cost := costs[helm]) is None:
                shapes.append(verdict(False, size * 0.5, ink).at(patch.centre(end.at)))
            else:
                shapes += _priced_step(patch, MIDDLE, Step(helm, cost, end), settings)
    return shapes


def other_prices(numbers: Sequence[int], ink: Ink) -> Sign:
    """The ships with those numbers, and an arrow to the rose of a card, which has their own prices."""
    listed = " ".join(map(str, numbers[:_MOST_NUMBERS])) + "…" * (len(numbers) > _MOST_NUMBERS)
    hub = (2.4, 0)
    card = [
        rectangle(Box(-6.5, -4.6, 13, 9.2), Style(ink.paper, ink.line, 0.3)),
        circle(hub, 3.4, Style(WHITE, ink.pm, 0.3)),
        lines([[towards(hub, 30 + 60 * way, far) for far in (-3.4, 3.4)] for way in range(3)], pen(ink.pm, 0.2)),
    ]
    ships = row([Sign(3, [hull_mark(ORIGIN, 0, 6, Style(WHITE, ink.line, 0.3))]), figure(listed, 12, ink.line)], 0.8)
    return column([ships, row([then(4, ink), Sign(13, card)], 0.6)], 8.4)


def three_steps(table: CostTable, wind: str, box: Box, ink: Ink) -> list[Shape]:
    """A ship among its six neighbours: how it lies in each of the three ahead, and a cross where it cannot go."""
    costs = step_costs(table, wind)
    heading = min(range(6), key=lambda way: list(costs[way].values()).count(None))
    patch = Patch(wind, within(wind, 1), box, 20, ink)
    ends = [end for helm, end in step_ends(wind, heading).items() if costs[heading][helm] is not None]
    ahead = [end.at for end in ends]
    shapes: list[Shape] = [
        patch.hexagons(patch.hexes, Style(WHITE, ink.grid, 0.15)),
        patch.hexagons(ahead, Style(ink.sea, ink.grid, 0.15)),
        *_ship(patch, Pose(MIDDLE, heading)),
    ]
    for end in ends:
        shapes += [_outline(patch, end), _arrow(patch, MIDDLE, end.heading, end.heading == heading)]
    closed = (at for at in patch.hexes if at not in (MIDDLE, *ahead))
    return [*shapes, *(verdict(False, patch.size * 0.4, ink).at(patch.centre(at)) for at in closed)]


def collision(wind: str, box: Box, ink: Ink) -> list[Shape]:
    """A ship whose step leads into another's hex, over what each of the two loses."""
    heading, size = 1, min(box.height * 0.17, box.width * 0.16)
    struck = compass(wind).neighbour(MIDDLE, heading)
    patch = Patch(wind, [MIDDLE, struck], box._replace(height=box.height - size * 2.7), box.width * 0.4, ink)
    bearing = patch.grid.bearing(heading)
    along = partial(towards, patch.centre(MIDDLE), bearing)
    rows = [
        row([hull(mark, size * 1.15, ink), *losses(combat.COLLISION, size * 0.9, ink)], 2) for mark in (OURS, THEIRS)
    ]
    return [
        patch.sea(),
        hull(OURS, patch.size * 0.66, ink, bearing).at(along(-0.14 * patch.size)),
        hull(THEIRS, patch.size * 0.8, ink, patch.grid.bearing(heading + 2)).at(along(1.12 * patch.size)),
        hit(patch.size * 0.5, ink).at(along(0.8 * patch.size)),
        arrow(along(0.22 * patch.size), along(0.74 * patch.size), ink.line, 0.5, patch.size * 0.16),
        column(rows, size * 1.3).at((box.centre[0], box.bottom - size * 1.2), box.width),
    ]


def whole_move(course: Course, wind: str, box: Box, settings: PrintSettings) -> list[Shape]:
    """The PM die, and a move step by step in this wind. The step that is too dear has a cross."""
    ink, last = settings.ink, [course.too_dear] if course.too_dear else []
    hexes = [course.start.at, *(step.to.at for step in (*course.steps, *last))]
    patch = Patch(wind, hexes, box._replace(x=box.x + 15, width=box.width - 15), 17, ink)
    # Beside the die, the wind's arrow would read as an order to lower it.
    corners = [(x, y) for y in (box.y + 5.5, box.bottom - 5.5) for x in (box.x + 21, box.right - 6)]
    clearest = max(corners, key=lambda corner: round(min(math.dist(corner, patch.centre(at)) for at in hexes)))
    shapes: list[Shape] = [
        Group([_wind(wind, ORIGIN, ink)], *clearest, scale=0.34),
        points("PM", course.pm, 13, ink).at((box.x + 6.5, box.centre[1])),
        patch.sea(),
        patch.hexagons([course.start.at], Style(WHITE, ink.grid, 0.15)),
        *_ship(patch, course.start),
    ]
    for before, step in zip(hexes, course.steps, strict=False):
        shapes += _priced_step(patch, before, step, settings)
    for step in last:
        x, y = patch.centre(step.to.at)
        shapes.append(_arrow(patch, hexes[-2], step.to.heading, step.helm == Helm.AHEAD))
        shapes.append(
            row([_coin(step.cost, patch.size * 0.17, settings), verdict(False, patch.size * 0.34, ink)], 0.4).at((x, y))
        )
    return shapes


def sums(course: Course, box: Box, settings: PrintSettings) -> list[Shape]:
    """The totals that the PM die allows and forbids: no step, one, the whole move, and a step more."""
    ink, costs = settings.ink, [step.cost for step in course.steps]
    tried = [
        [],
        *([costs[:1]] if costs[1:] else []),
        costs,
        *([[*costs, course.too_dear.cost]] if course.too_dear else []),
    ]
    pitch, equals, room = box.height / len(tried), box.right - 18, box.width - 19.2
    shapes: list[Shape] = []
    for index, paid in enumerate(tried):
        y, total = box.y + pitch * (index + 0.5), sum(paid)
        terms = [sign for cost in paid for sign in (figure("+", 12, ink.line), _coin(cost, 2.9, settings))][1:]
        left = row(terms or [_coin(0, 2.9, settings)], 0.6)
        result = figure(f"= {total}", 16, ink.pm)
        shapes += [
            left.at((equals - 1.2 - min(room, left.width) / 2, y), room),
            result.at((equals + min(10.5, result.width) / 2, y), 10.5),
            verdict(0 < total <= course.pm, 5.4, ink).at((box.right - 3.2, y)),
        ]
        if index:
            shapes.append(line((box.x, y - pitch / 2), (box.right, y - pitch / 2), pen(ink.rule, 0.15)))
    return shapes


def every_turn(pm: int, ink: Ink) -> Sign:
    """The PM die shows the same in one turn and the next."""
    return column([row([turn(number, 6, ink), points("PM", pm, 9.6, ink)], 0.8) for number in (1, 2)], 14.4)


def _ship(patch: Patch, pose: Pose) -> list[Shape]:
    return ship(patch.centre(pose.at), patch.grid.bearing(pose.heading), patch.size * _HULL, OURS, patch.ink)


def _outline(patch: Patch, pose: Pose) -> Shape:
    """Our ship as it lies after a step."""
    ink, bearing = patch.ink, patch.grid.bearing(pose.heading)
    style = Style(ink.wash(tint(OURS.colour, 0.12)), ink.stroke(OURS.colour), 0.25)
    return hull_mark(towards(patch.centre(pose.at), bearing, patch.size * 0.07), bearing, patch.size * 0.78, style)


def _arrow(patch: Patch, start: Hex, heading: int, from_the_bow: bool) -> Shape:
    ends = (0.44 if from_the_bow else 0.28, 0.64)
    tail, tip = (towards(patch.centre(start), patch.grid.bearing(heading), patch.size * far) for far in ends)
    return arrow(tail, tip, patch.ink.line, 0.4, patch.size * 0.12)


def _coin(cost: int, radius: float, settings: PrintSettings) -> Sign:
    return Sign(2 * radius, price(ORIGIN, radius, cost, radius * 4.4, settings))


def _priced_step(patch: Patch, start: Hex, step: Step, settings: PrintSettings) -> list[Shape]:
    astern = towards(patch.centre(step.to.at), patch.grid.bearing(step.to.heading), -patch.size * 0.05)
    return [
        _outline(patch, step.to),
        _arrow(patch, start, step.to.heading, step.helm == Helm.AHEAD),
        _coin(step.cost, patch.size * 0.19, settings).at(astern),
    ]


def _wind(wind: str, centre: Point, ink: Ink) -> Shape:
    """A cloud that blows, and the arrow that stands for the wind on the cards. The cloud's face is always upright."""
    upwind, stroke = compass(wind).bearing(into_the_wind(wind)), pen(ink.wind, 0.45)
    billows = Path(
        panel([towards(ORIGIN, 45 * index, 7) for index in range(8)], [0.34] * 8), stroke._replace(fill=WHITE)
    )
    cloud = Group([billows, outline(_FACE, stroke), circle((0, 2.6), 1.2, stroke)], 0, -11, -upwind)
    gusts = [arrow((side * 9, -4), (side * 12, 10), ink.wind, 0.45, 2.2) for side in (-1, 1)]
    return Group([cloud, *gusts, *wind_sign("north", (0, 6.5), 7.5, ink)], *centre, upwind)
