"""A few hexes of open sea, and the ships and signs that diagrams put on them."""

from collections.abc import Iterable

from babord.drawing.fonts import Font
from babord.drawing.ink import WHITE, Ink, tint
from babord.drawing.shapes import Box, Group, Path, Shape, Style, circle, outline, pen, through, towards
from babord.drawing.typeset import centred
from babord.engine.wind import into_the_wind
from babord.hexes import Hex, Point, Pose
from babord.model.scenario import COLOURS
from babord.printing.parts.art.fleet_field import fleet_field
from babord.printing.parts.art.fleet_marks import FleetMark, fleet_mark
from babord.printing.parts.art.plan import hull_mark
from babord.printing.parts.art.wind import compass
from babord.printing.parts.worked_turn import MIDDLE

OURS, THEIRS = FleetMark(0, 0, COLOURS["blue"]), FleetMark(1, 0, COLOURS["red"])

_FOREDECK = ((0, -0.47), (0.13, -0.27), (0.19, -0.04), (0.19, 0.2), (-0.19, 0.2), (-0.19, -0.04), (-0.13, -0.27))
_DECK = (
    "M0,-39 C10,-25 14,-8 13.5,18 L-13.5,18 C-14,-8 -10,-25 0,-39 Z M0,-26 L0,12 M-7,-10 L7,-10 M-8,4 L8,4"  # of 100
)
_WIND_ARROW = "M0,8 L-5.6,0.2 L-1.9,1.2 L-2.9,-7.3 L0,-5.6 L2.9,-7.3 L1.9,1.2 L5.6,0.2 Z"  # in a disc of radius 10


class Patch:
    """Those hexes in the middle of a box, as large as fit up to `largest` millimetres across."""

    def __init__(self, wind: str, hexes: Iterable[Hex], box: Box, largest: float, ink: Ink) -> None:
        self.grid, self.hexes, self.ink = compass(wind), list(dict.fromkeys(hexes)), ink
        self._corners = [self.grid.corner(index) for index in range(6)]
        half_width, half_height = (max(values) for values in zip(*self._corners, strict=True))
        xs, ys = zip(*map(self.grid.centre, self.hexes), strict=True)
        wide, tall = max(xs) - min(xs) + 2 * half_width, max(ys) - min(ys) + 2 * half_height
        self.size = size = min(largest, box.width / wide, box.height / tall)
        self.box = Box(box.centre[0] - wide * size / 2, box.centre[1] - tall * size / 2, wide * size, tall * size)
        self._origin = (self.box.x - (min(xs) - half_width) * size, self.box.y - (min(ys) - half_height) * size)

    def centre(self, at: Hex) -> Point:
        x, y = self.grid.centre(at)
        return self._origin[0] + x * self.size, self._origin[1] + y * self.size

    def hexagons(self, hexes: Iterable[Hex], style: Style, share: float = 1) -> Path:
        """The hexes' outlines, at that share of their size."""
        size = self.size * share
        rings = ([(x + dx * size, y + dy * size) for dx, dy in self._corners] for x, y in map(self.centre, hexes))
        return Path([segment for ring in rings for segment in through(ring, closed=True)], style)

    def sea(self) -> Path:
        return self.hexagons(self.hexes, Style(self.ink.sea, self.ink.grid, 0.15))

    def ship(self, pose: Pose, mark: FleetMark = OURS, label: str = "") -> list[Shape]:
        return ship(self.centre(pose.at), self.grid.bearing(pose.heading), self.size * 0.86, mark, self.ink, label)

    def ghost(self, pose: Pose, label: str = "") -> list[Shape]:
        """A pale hull, for where our ship has been or might go."""
        ink, centre = self.ink, self.centre(pose.at)
        style = Style(ink.wash(tint(OURS.colour, 0.08)), ink.stroke(OURS.colour), 0.2)
        hull = hull_mark(centre, self.grid.bearing(pose.heading), self.size * 0.76, style)
        return [hull, centred(centre, label, Font.BOLD, 7.5, ink.line)] if label else [hull]


def within(wind: str, radius: int) -> list[Hex]:
    """The hexes no further than that from `MIDDLE`."""
    span, grid = range(-radius, radius + 1), compass(wind)
    near = (Hex(MIDDLE.column + across, MIDDLE.row + down) for down in span for across in span)
    return [at for at in near if grid.distance(MIDDLE, at) <= radius]


def filled_out(wind: str, hexes: Iterable[Hex]) -> list[Hex]:
    """Every hex whose centre lies in the rectangle round the centres of those."""
    grid, given = compass(wind), list(hexes)
    (xs, ys), (columns, rows) = zip(*map(grid.centre, given), strict=True), zip(*given, strict=True)
    frame = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-0.1)
    near = (
        Hex(column, row)
        for row in range(min(rows) - 1, max(rows) + 2)
        for column in range(min(columns) - 1, max(columns) + 2)
    )
    return [at for at in near if frame.meets(Box(*grid.centre(at), 0, 0))]


def ship(centre: Point, bearing: float, length: float, mark: FleetMark, ink: Ink, label: str = "") -> list[Shape]:
    """A ship from above, in its fleet's colour and with its mark. In low ink it has that fleet's hatching."""
    shapes = [hull_mark(centre, bearing, length, Style(ink.wash(mark.colour), ink.line, 0.35 if ink.low else 0.2))]
    if label:
        shapes.append(centred(centre, label, Font.BOLD, min(10, max(7, length * 1.1)), ink.on(mark.colour)))
    else:
        on_deck = ink.on(mark.colour)
        shapes.append(Group([outline(_DECK, pen(on_deck, 13 / length))], *centre, bearing, length / 100))
        if ink.low:
            hatching = fleet_field(mark, [(x * length, y * length) for x, y in _FOREDECK], ink)
            shapes.append(Group([hatching], *centre, bearing))
    return [*shapes, fleet_mark(mark, towards(centre, bearing, -length * 0.34), length * 0.17, ink, on_colour=True)]


def wind_sign(wind: str, centre: Point, radius: float, ink: Ink) -> list[Shape]:
    """A disc with an arrow that flies with the wind, as in the middle of a card's rose."""
    arrow = outline(_WIND_ARROW, Style(WHITE, ink.on(ink.wind), 2.5 / radius))
    return [
        circle(centre, radius, Style(ink.wash(ink.wind), ink.wind, 0.2)),
        Group([arrow], *centre, compass(wind).bearing(into_the_wind(wind)), radius / 10),
    ]


def verdict(centre: Point, allowed: bool, ink: Ink) -> Shape:
    """A tick or a cross, 3 mm across."""
    strokes = "M-1.4,0.1 L-0.4,1.2 L1.5,-1.3" if allowed else "M-1.1,-1.1 L1.1,1.1 M-1.1,1.1 L1.1,-1.1"
    return Group([outline(strokes, pen(ink.line if allowed else ink.soft, 0.5))], *centre)
