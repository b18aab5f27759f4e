"""A broadside fired towards the viewer, in the units of a ship's side view."""

import math
from itertools import pairwise

from babord.drawing.ink import WHITE, Ink
from babord.drawing.shapes import Path, Shape, Style, pen, polygon, towards
from babord.hexes import Point
from babord.printing.parts.art.curves import between, billows, fraction
from babord.printing.parts.art.hulls import Hull

_FLAME, _CORE = "#ee7d22", "#ffe27a"
_LENGTH_PER_GUN = 13  # of the hull, for each gun that is seen to fire


def broadside(hull: Hull, ink: Ink) -> list[Shape]:
    """A flash at every few gun ports, each with its smoke rolling out below. Nothing passes the bow or the stern."""
    count = max(3, round(hull.rig.length / _LENGTH_PER_GUN) - 1)
    ports = [hull.gun_port(0.2 + 0.62 * index / (count - 1)) for index in range(count)]
    shapes: list[Shape] = []
    for row, (drop, radius) in enumerate(((8, 5.6), (13.5, 7.6))):
        # The nearer row billows out between the guns, which joins the puffs into one bank.
        spots = [between(*pair, 0.5) for pair in pairwise(ports)] if row else ports
        for index, (x, y) in enumerate(spots):
            spread, size = (x - hull.rig.length / 2) * 0.1 * (row + 1), 0.85 + 0.35 * fraction(index, row, 8)
            shapes += _puff((x + spread, y + drop + 2.4 * fraction(index, row, 9)), radius * size, index + 7 * row, ink)
    for port in ports:
        shapes.append(_flash(port, 1, Style(ink.wash(_FLAME), ink.line, 0.6 if ink.low else 0.2)))
        shapes += [] if ink.low else [_flash(port, 0.55, Style(_CORE))]
    return shapes


def _flash(port: Point, size: float, style: Style) -> Shape:
    """A star of flame, longest where it points down towards the viewer."""
    reaches = (3.2, 4, 4.8, 6.4, 9, 6.4, 4.8, 4)
    points = [
        (45 * index + turn, far) for index, reach in enumerate(reaches) for turn, far in ((0, reach), (22.5, 2.3))
    ]
    return polygon([towards(port, bearing, far * size) for bearing, far in points], style)


def _puff(centre: Point, radius: float, seed: int, ink: Ink) -> list[Shape]:
    (x, y), turns = centre, [(index + 0.6 * fraction(index, seed, 3)) * math.tau / 7 for index in range(7)]
    rim = [(x + radius * math.cos(turn), y + radius * 0.68 * math.sin(turn)) for turn in turns]
    curl = [(x + (px - x) * 0.55, y + (py - y) * 0.55) for px, py in rim[:3]]
    return [
        Path([*billows([*rim, rim[0]], 0.33), ("Z",)], Style(WHITE, ink.soft, 0.6 if ink.low else 0.35)),
        Path(billows(curl, 0.3), pen(ink.rule, 0.3)),
    ]
