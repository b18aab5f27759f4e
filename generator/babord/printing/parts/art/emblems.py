"""Small pictures for maps and diagrams: a die, an anchorage, a fort and the north star."""

from babord.drawing.fonts import Font
from babord.drawing.ink import WHITE, Ink, tint
from babord.drawing.shapes import Box, Group, Shape, Style, circle, lines, outline, pen, polygon, rectangle, towards
from babord.drawing.typeset import centred
from babord.hexes import Point

_ORIGIN = (0.0, 0.0)
_PIPS = {1: "e", 2: "cg", 3: "ceg", 4: "acgi", 5: "acegi", 6: "acdfgi"}  # on a 3 × 3 grid, a to i


def die(face: int, centre: Point, size: float, colour: str, *, solid: bool = False) -> Shape:
    """A white die drawn in that colour, or a `solid` one with white pips."""
    body, pips = (colour, WHITE) if solid else (WHITE, colour)
    shapes: list[Shape] = [rectangle(Box(-5, -5, 10, 10), Style(body, colour, 0.55), 1.8)]
    for pip in _PIPS[face]:
        row, column = divmod(ord(pip) - ord("a"), 3)
        shapes.append(circle(((column - 1) * 2.6, (row - 1) * 2.6), 0.95, Style(pips)))
    return Group(shapes, *centre, scale=size / 10)


def anchor(centre: Point, size: float, colour: str) -> Shape:
    """The sign of a ship at anchor."""
    iron = "M0,-6 L0,9 M-4.4,-3.6 L4.4,-3.6 M-7.4,2.4 C-6.4,7 -2.6,7.4 0,9.4 C2.6,7.4 6.4,7 7.4,2.4 "
    iron += "M-8.2,5.2 L-7.4,2.4 L-4.8,3.8 M8.2,5.2 L7.4,2.4 L4.8,3.8"
    return Group([outline(iron, pen(colour, 1.35)), circle((0, -7.8), 1.8, pen(colour, 1.1))], *centre, scale=size / 20)


def fort(centre: Point, size: float, colour: str, ink: Ink) -> Shape:
    """The sign of a battery: a fort of five bastions seen from above, with a gun on each wall."""
    bastion = ((-15, 5.9), (-17, 7.3), (0, 10.2), (17, 7.3), (15, 5.9))  # a bearing and a distance for each corner
    wall = [towards(_ORIGIN, 72 * index + bearing, out) for index in range(5) for bearing, out in bastion]
    guns = [[towards(_ORIGIN, 72 * index + 36, out) for out in (5.2, 7.2)] for index in range(5)]
    yard = [towards(_ORIGIN, 72 * index, 5.4) for index in range(5)]
    weight, edge = max(0.3, 3 / size), ink.stroke(colour)
    shapes: list[Shape] = [
        lines(guns, pen(ink.line, 0.65)),
        polygon(wall, Style(ink.wash(tint(colour, 0.35, ink.panel)), edge, weight * 1.3)),
        polygon(yard, Style(ink.panel, edge, weight * 0.6)),
    ]
    return Group(shapes, *centre, scale=size / 20)


def north_star(centre: Point, radius: float, ink: Ink) -> Shape:
    """A compass rose of eight points, with N above it. `radius` leaves out the letter."""
    rings = [circle(_ORIGIN, radius * share, pen(ink.line, 0.15)) for share in (0.66, 0.72)]
    points: list[Shape] = []
    for bearing in (45, 135, 225, 315, 90, 180, 270, 0):
        tip = towards(_ORIGIN, bearing, radius * (0.62 if bearing % 90 else 1))
        for side, fill in ((-45, ink.wash(ink.line if bearing else ink.accent)), (45, WHITE)):
            shoulder = towards(_ORIGIN, bearing + side, radius * 0.17)
            points.append(polygon([_ORIGIN, shoulder, tip], Style(fill, ink.line, 0.15)))
    size = max(7, radius * 1.05)
    return Group([*rings, *points, centred((0, -radius - size * 0.2), "N", Font.TITLE, size, ink.line)], *centre)
