"""Where the forces start: a discreet hull for each ship, and a fort for each battery."""

import math
from collections import defaultdict
from collections.abc import Collection

from babord.drawing.fonts import POINT, Font, text_width
from babord.drawing.ink import tint
from babord.drawing.shapes import Box, Group, Placed, Shape, Style, towards
from babord.drawing.typeset import centred
from babord.hexes import Hex, Point
from babord.model.scenario import Scenario, Ship
from babord.printing.parts.art.emblems import anchor, fort
from babord.printing.parts.art.fleet_marks import FleetMark, fleet_mark, mark_of
from babord.printing.parts.art.plan import hull_mark
from babord.printing.parts.chart.hex_field import HexField
from babord.printing.parts.settings import PrintSettings

_LENGTH = 16.0  # of a hull, before it is scaled to its hex


def by_start(scenario: Scenario) -> dict[Hex, list[Ship]]:
    """The ships that start on each hex, in the order in which they come."""
    sharing: dict[Hex, list[Ship]] = defaultdict(list)
    for ship in sorted(scenario.ships, key=lambda ship: ship.arrives):
        sharing[ship.start.at].append(ship)
    return sharing


def start_marks(
    field: HexField, scenario: Scenario, labelled: Collection[Hex], settings: PrintSettings
) -> list[Placed]:
    """Ships that share a hex lie side by side, smaller."""
    placed: list[Placed] = []
    for at, ships in by_start(scenario).items():
        columns = math.ceil(math.sqrt(len(ships)))
        rows = math.ceil(len(ships) / columns)
        (x, y), room = _spot(field, at, labelled)
        length = min(max(7.5, room * 0.4), 26, room * 0.5, room * 0.74 / columns, room * 0.52 / rows)
        marks = []
        for index, ship in enumerate(ships):
            row, column = divmod(index, columns)
            dx, dy = (column - (columns - 1) / 2) * length * 1.14, (row - (rows - 1) * 0.6) * length * 1.3
            mark, bearing = mark_of(scenario.fleets, ship.fleet), field.grid.bearing(ship.start.heading)
            marks.append(Group(_start_mark(ship, mark, bearing, settings), x + dx, y + dy, scale=length / _LENGTH))
        placed.append((field.room(at, 1, 1), Group(marks)))
    return placed


def _spot(field: HexField, at: Hex, labelled: Collection[Hex]) -> tuple[Point, float]:
    """The centre of a hex's marks, and the width of hex that they may use. A label takes the foot of the hex."""
    x, y = field.centre(at)
    return ((x, y - field.size * 0.07), field.size * 0.84) if at in labelled else ((x, y), field.size)


def _start_mark(ship: Ship, mark: FleetMark, bearing: float, settings: PrintSettings) -> list[Shape]:
    """A late ship's is dashed and gives its turn. An anchored ship's has an anchor beside it."""
    ink, origin, late = settings.ink, (0.0, 0.0), ship.arrives > 1
    colour = ink.stroke(mark.colour)
    hull = Style(tint(ink.panel, 0.7, ink.sea), colour, 0.28, (5, 5) if late else ())
    size = (11, 10, 7.5)[len(str(ship.number)) - 1]
    shapes = [
        hull_mark(origin, bearing, _LENGTH, hull),
        centred(towards(origin, bearing, -0.3), str(ship.number), Font.BOLD, size, colour),
        fleet_mark(mark, towards(origin, bearing, -5.3), 2.9, ink),
    ]
    if late:
        label = settings.words("chart.arrives", turn=ship.arrives)
        size = min(10, _LENGTH / text_width(label, Font.BOLD, 1))
        below = 4.2 + 4.3 * abs(math.cos(math.radians(bearing))) + size * POINT * 0.45
        shapes.append(centred((0, below), label, Font.BOLD, size, colour))
    if ship.anchored:
        shapes.append(anchor(towards(origin, bearing + (90 if 90 < bearing <= 270 else -90), 7), 5.4, colour))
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
