"""Where the forces start: a discreet hull for each ship, and a fort for each battery."""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import product
from typing import NamedTuple

from babord.drawing.fonts import POINT, Font, text_width
from babord.drawing.ink import tint
from babord.drawing.shapes import Box, Group, Placed, Shape, Style, towards
from babord.drawing.typeset import centred
from babord.engine import permissions
from babord.hexes import Hex, Point
from babord.model.scenario import Scenario, Ship
from babord.printing.parts.art.emblems import anchor, fort
from babord.printing.parts.art.fleet_marks import FleetMark, fleet_mark, mark_of
from babord.printing.parts.art.plan import hull_mark
from babord.printing.parts.chart.hex_field import HexField
from babord.printing.parts.settings import PrintSettings

MARK_LENGTH = 16.0  # of a start mark's hull, before it is scaled to its hex
_SHORTEST_NUMBERED = 5.0
_CLEARANCE = 0.6  # between a mark and a seam

_Disc = tuple[Point, float]  # a centre and a radius


class Seams(NamedTuple):
    """Where the map's sheets are joined, from the hexes' north-west corner."""

    across: tuple[float, ...]
    down: tuple[float, ...]


NO_SEAMS = Seams((), ())


def by_start(scenario: Scenario) -> dict[Hex, list[Ship]]:
    """The ships that start on each hex, in the order in which they come."""
    sharing: dict[Hex, list[Ship]] = defaultdict(list)
    for ship in sorted(scenario.ships, key=permissions.first_turn):
        sharing[ship.start.at].append(ship)
    return sharing


def start_marks(
    field: HexField, scenario: Scenario, labelled: Collection[Hex], seams: Seams, settings: PrintSettings
) -> list[Placed]:
    """Ships that share a hex lie side by side, smaller. Within their hex, they move aside from a seam."""
    placed: list[Placed] = []
    for at, ships in by_start(scenario).items():
        columns = math.ceil(math.sqrt(len(ships)))
        rows = math.ceil(len(ships) / columns)
        (x, y), room = _spot(field, at, labelled)
        length = min(max(7.5, room * 0.4), 26, room * 0.5, room * 0.74 / columns, room * 0.52 / rows)
        marks, discs, scale = [], list[_Disc](), length / MARK_LENGTH
        for index, ship in enumerate(ships):
            row, column = divmod(index, columns)
            dx, dy = (column - (columns - 1) / 2) * length * 1.14, (row - (rows - 1) * 0.6) * length * 1.3
            mark, bearing = mark_of(scenario.fleets, ship.fleet), field.grid.bearing(ship.start.heading)
            drawn = start_mark(ship, mark, (0, 0), bearing, MARK_LENGTH, settings, solid=False)
            marks.append(Group(drawn, x + dx, y + dy, scale=scale))
            discs += [
                ((x + dx + u * scale, y + dy + v * scale), size * scale) for (u, v), size in _discs(ship, bearing)
            ]
        move = _aside(field, at, discs, seams, at in labelled)
        placed.append((_extent(discs).moved(*move), Group(marks, *move)))
    return placed


def _discs(ship: Ship, bearing: float) -> list[_Disc]:
    """Discs that cover a ship's mark on the map."""
    discs = [(towards((0, 0), bearing, along), radius) for along, radius in ((7, 1.2), (1, 3.3), (-5.5, 3.2))]
    if not permissions.starts_on_map(ship):
        discs += [((x, _label_drop(bearing) + 1.6), 2) for x in (-6, 0, 6)]
    if permissions.lies_at_anchor(ship):
        discs.append((towards((0, 0), bearing + _anchor_side(bearing), 7), 3))
    return discs


def _extent(discs: Sequence[_Disc]) -> Box:
    """The box round those discs, and a little more."""
    left, top = (min(centre[axis] - radius for centre, radius in discs) for axis in (0, 1))
    right, bottom = (max(centre[axis] + radius for centre, radius in discs) for axis in (0, 1))
    return Box(left, top, right - left, bottom - top).inset(-_CLEARANCE)


def _aside(field: HexField, at: Hex, discs: Sequence[_Disc], seams: Seams, labelled: bool) -> Point:
    """The least move that takes the discs off the seams, and not out of their hex or onto its words. Else no move."""
    box = _extent(discs)
    ways = [
        [move for seam in places if start < seam < end for move in (seam - start, seam - end)] or [0.0]
        for places, start, end in ((seams.across, box.x, box.right), (seams.down, box.y, box.bottom))
    ]
    for dx, dy in sorted(product(*ways), key=lambda move: math.hypot(*move)):
        if not (labelled and dy > 0) and all(
            math.dist((x + dx, y + dy), field.centre(at)) + radius < field.size * 0.52
            and not field.name_box(at).meets(Box(x + dx, y + dy, 0, 0).inset(-radius))
            for (x, y), radius in discs
        ):
            return dx, dy
    return 0, 0


def _label_drop(bearing: float) -> float:
    return 4.2 + 4.3 * abs(math.cos(math.radians(bearing)))


def _anchor_side(bearing: float) -> int:
    return 90 if 90 < bearing <= 270 else -90


def _spot(field: HexField, at: Hex, labelled: Collection[Hex]) -> tuple[Point, float]:
    """The centre of a hex's marks, and the width of hex that they may use. A label takes the foot of the hex."""
    x, y = field.centre(at)
    return ((x, y - field.size * 0.07), field.size * 0.84) if at in labelled else ((x, y), field.size)


def start_mark(
    ship: Ship, mark: FleetMark, centre: Point, bearing: float, length: float, settings: PrintSettings, solid: bool
) -> list[Shape]:
    """A numbered hull: dashed if the ship is late, and with an anchor if it lies at one.

    On the map it is in outline, since a counter will stand on it, and gives a late ship's turn. On a small map it is
    `solid`, and stands for the ship.
    """
    ink, late, digits = settings.ink, not permissions.starts_on_map(ship), len(str(ship.number))
    colour, fill = ink.stroke(mark.colour), tint(mark.colour, 0.15) if late else mark.colour
    # Each of the number, the fleet's mark and the anchor: how far it is from the centre, and its size.
    if solid:
        hull = Style(ink.wash(fill), colour if late else ink.line, 0.2, (6, 7) if late else ())
        number, astern = (0.0, min(8, length * (0.95, 0.8, 0.58)[digits - 1])), (length * 0.34, length * 0.2)
        aside, side, number_colour, colour = (length * 0.43, length * 0.36), 60, ink.on(fill), ink.line
    else:
        hull = Style(tint(ink.panel, 0.7, ink.sea), colour, 0.28, (5, 5) if late else ())
        number, astern = (0.3, (11, 10, 7.5)[digits - 1]), (5.3, 2.9)
        aside, side, number_colour = (7, 5.4), _anchor_side(bearing), colour
    shapes = [hull_mark(centre, bearing, length, hull)]
    if length < _SHORTEST_NUMBERED:
        return [*shapes, fleet_mark(mark, towards(centre, bearing, -length * 0.16), length * 0.55, ink)]
    shapes.append(centred(towards(centre, bearing, -number[0]), str(ship.number), Font.BOLD, number[1], number_colour))
    shapes.append(fleet_mark(mark, towards(centre, bearing, -astern[0]), astern[1], ink, on_colour=solid and not late))
    if late and not solid:
        label = settings.words("chart.arrives", turn=permissions.first_turn(ship))
        size = min(10, length / text_width(label, Font.BOLD, 1))
        below = _label_drop(bearing) + size * POINT * 0.45
        shapes.append(centred((centre[0], centre[1] + below), label, Font.BOLD, size, colour))
    if permissions.lies_at_anchor(ship):
        shapes.append(anchor(towards(centre, bearing + side, aside[0]), aside[1], colour))
    return shapes


def battery_marks(
    field: HexField, scenario: Scenario, labelled: Collection[Hex], settings: PrintSettings
) -> list[Placed]:
    """A star fort for each battery, with its number if the hexes are large enough to read one."""
    placed: list[Placed] = []
    for battery in scenario.batteries:
        ink, colour = settings.ink, scenario.fleets[battery.fleet].colour
        (x, y), room = _spot(field, battery.start.at, labelled)
        size = room * (0.54 if field.size > 25 else 0.66 if field.size >= 15 else 0.9)
        shapes = [fort((x, y), size, colour, ink)]
        if size > 5:
            number = str(battery.number)
            points = size * (0.72, 0.62, 0.45)[len(number) - 1]
            shapes.append(centred((x, y - size * 0.06), number, Font.BOLD, points, ink.stroke(colour)))
            shapes.append(fleet_mark(mark_of(scenario.fleets, battery.fleet), (x, y + size * 0.13), size * 0.13, ink))
        placed.append((Box(x, y, 0, 0).inset(-size * 0.52), Group(shapes)))
    return placed
