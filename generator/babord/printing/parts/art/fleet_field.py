"""An area that shows whose a piece is from across the table: its fleet's colour, or in low ink its fleet's hatching."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from babord.drawing.ink import Ink
from babord.drawing.shapes import Shape, Style, lines, pen, polygon
from babord.hexes import Point
from babord.printing.parts.art.fleet_marks import FleetMark


class _Hatching(NamedTuple):
    angles: tuple[float, ...]
    pitch: float = 0
    width: float = 0
    dotted: bool = False


# They differ in tone and grain, not just in direction, since pieces turn. The first two differ most.
_HATCHINGS = (
    _Hatching(()),
    _Hatching((45,), 1.2, 0.45),
    _Hatching((45,), 1.5, 0.72, dotted=True),
    _Hatching((45, 135), 1.7, 0.24),
    _Hatching((90,), 1.3, 0.12),
    _Hatching((0, 90), 1.5, 0.5),
)


def fleet_field(mark: FleetMark, corners: Sequence[Point], ink: Ink) -> Shape:
    """A convex area."""
    if not ink.low:
        return polygon(corners, Style(mark.colour))
    angles, pitch, width, dotted = _HATCHINGS[(mark.side if mark.fleet is None else mark.fleet) % len(_HATCHINGS)]
    strokes = [stroke for angle in angles for stroke in _strokes(corners, angle, pitch, dotted)]
    return lines(strokes, pen(ink.line, width, (0.001, pitch - 0.001) if dotted else ()))


def _strokes(corners: Sequence[Point], angle: float, pitch: float, in_step: bool) -> Iterator[list[Point]]:
    """Parallel lines across the area. `in_step` starts each on a multiple of the pitch, so that its dots line up."""
    turn = complex(math.cos(math.radians(angle)), math.sin(math.radians(angle)))
    level = [complex(*corner) / turn for corner in corners]
    sides = list(zip(level, [*level[1:], level[0]], strict=True))
    low, high = min(point.imag for point in level), max(point.imag for point in level)
    for step in range(math.floor(low / pitch), math.ceil(high / pitch)):
        y = (step + 0.5) * pitch
        xs = [
            a.real + (b.real - a.real) * (y - a.imag) / (b.imag - a.imag)
            for a, b in sides
            if (a.imag < y) != (b.imag < y)
        ]
        if xs and (start := math.ceil(min(xs) / pitch) * pitch if in_step else min(xs)) < max(xs):
            yield [(end.real, end.imag) for end in (complex(start, y) * turn, complex(max(xs), y) * turn)]
