"""Shoals, joined into stippled banks."""

import cmath
from collections.abc import Collection, Sequence

from babord.drawing.ink import Ink, tint
from babord.drawing.shapes import Box, Path, Segment, Shape, Style, pen
from babord.hexes import Hex
from babord.printing.parts.chart.chance import chances
from babord.printing.parts.chart.hex_field import FINEST_DETAIL, HexField
from babord.printing.parts.chart.outline import Contour, Outline

_BANK, _SAND = 200, 300  # seeds
_INSET = 0.025  # of the danger line, which makes it smoother than a coast
_UNEVEN = (3.1, 5.9, 2.2, 4.2, 7.4, 3.5, 2.6, 5.1, 6.6, 2.4, 4.6)  # gaps between dots, in dot widths


def stipple(colour: str, weight: float, spread: float) -> Style:
    """A pen that leaves dots at uneven gaps. A dashed line is far lighter to store than its dots one by one."""
    dot = 0.1 + 0.17 * weight
    return pen(colour, dot, tuple(length for gap in _UNEVEN for length in (0.01, gap * dot * spread)))


class Banks:
    """A bank runs in under the `land` that it touches. `steps` is how fine its edge is. No rock lies in `clear`."""

    def __init__(
        self,
        field: HexField,
        shoals: Collection[Hex],
        land: Collection[Hex],
        steps: int,
        ink: Ink,
        clear: Sequence[Box],
    ) -> None:
        self._field, self._shoals, self._ink, self._clear = field, shoals, ink, clear
        depths = (0.018, 0.034, 0.054, 0.08, 0.112) if field.size >= 28 else (0.05,) * (field.size >= FINEST_DETAIL)
        rings = [Contour(-_INSET - depth, max(4, steps // 2)) for depth in depths]
        self.danger_line = Outline(field, shoals, [Contour(-_INSET, steps), *rings] if steps else [], _BANK, land)

    def draw(self, window: Box) -> list[Shape]:
        """A dotted danger line, sand that thins out from it, and crosses for rocks."""
        ink, field, weight = self._ink, self._field, self._field.weight
        edge, *rings = self.danger_line.trace(window).contours
        if not edge:
            return []
        dot, hexes = 0.14 + 0.38 * weight, [at for at in field.near(window) if at in self._shoals and rings]
        shapes: list[Shape] = [
            Path(edge, Style(tint(ink.shoal, 0.55, ink.shallows), ink.coast, dot, (0.01, dot * 2.1)))
        ]
        for index, ring in enumerate(rings, 1):
            fill = tint(ink.shoal, 0.55 + 0.45 * index / len(rings), ink.shallows)
            shapes.append(
                Path(ring, stipple(ink.relief, weight, 0.5 + 0.2 * index)._replace(fill=None if ink.low else fill))
            )
        return [
            *shapes,
            Path([segment for at in hexes for segment in self._sand(at)], stipple(ink.relief, weight, 2.0)),
            Path([segment for at in hexes for segment in self._rocks(at)], pen(ink.coast, dot * 0.5)),
        ]

    def _sand(self, at: Hex) -> list[Segment]:
        """A zigzag for the stipple pen to follow. It reaches into the next hex where the bank goes on."""
        field, size = self._field, self._field.size
        centre, count = complex(*field.centre(at)), min(78, int(size * 0.7))
        luck = chances(count + 1, *at, _SAND)
        patches = [(centre, cmath.rect(size * 0.42, luck[-1] * 3), 1.0, count)]
        for side in range(3):
            if (other := field.neighbour(at, side)) in self._shoals:
                across = complex(*field.centre(other)) - centre
                patches.append((centre + across / 2, across * 0.3j, 0.33, count // 2))
        segments: list[Segment] = []
        for middle, axis, breadth, turns in patches:
            for index in range(turns):
                along = (index + 0.5 + 0.45 * luck[index]) * 2 / turns - 1
                point = middle + axis * complex(along, (-1) ** index * breadth * (1 - along * along) ** 0.5)
                segments.append(("L" if index else "M", point.real, point.imag))
        return segments

    def _rocks(self, at: Hex) -> list[Segment]:
        """Three or four along a line, as a reef lies."""
        field, luck = self._field, chances(14, *at, _SAND + 1)
        count, way = 3 + (luck[0] > 0.2), cmath.rect(field.size, luck[1] * 1.1)
        segments: list[Segment] = []
        for index in range(count):
            along = (index + 0.3 * luck[2 + index]) / (count - 1) - 0.5
            point = complex(*field.centre(at)) + way * complex(along * 0.44, 0.05 * luck[6 + index] + 0.1 * luck[10])
            x, y, arm = point.real, point.imag, (0.2 + 0.65 * field.weight) * (1 + 0.2 * luck[10 + index])
            if not any(map(Box(x, y, 0, 0).inset(-arm).meets, self._clear)):
                segments += (("M", x - arm, y), ("L", x + arm, y), ("M", x, y - arm), ("L", x, y + arm))
        return segments
