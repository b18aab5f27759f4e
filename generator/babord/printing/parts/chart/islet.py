"""An island of one hex. Led round the hex's corners like any other coast, it would be a rounded hexagon."""

import cmath
import math
from collections.abc import Sequence
from functools import lru_cache

from babord.hexes import Hex
from babord.printing.parts.chart.chance import chances
from babord.printing.parts.chart.hex_field import Side
from babord.printing.parts.chart.outline import STEPS, Contour, Outline, blurred, steps_of

_SHAPE, _ROUGHNESS = 500, 501  # seeds
_ROUND = 6 * STEPS  # the steps round the island, clockwise from north
_MEAN = 0.533  # the radius, in hex widths: with its bays and points, the island is about as large as the hex

# The bays and points: how far each reaches from the mean, and its half-width in degrees.
_FEATURES = ((-0.2, 21), (0.19, 11), (-0.12, 9), (0.11, 8), (-0.08, 7), (0.07, 16))


class Coast(Outline):
    """The outline of the land, in which an island of one hex has a shape of its own."""

    def points(self, side: Side) -> list[list[complex]]:
        field, (at, heading) = self.field, side
        if not self._is_islet(at):
            return super().points(side)
        centre, first = complex(*field.centre(at)), round(field.grid.bearing(heading) / 60 * STEPS)
        rings, lean = _islet(at, field.grid.flat, self.contours)
        lines = []
        for contour, radii in zip(self.contours, rings, strict=True):
            steps = [(first + step) % _ROUND for step in steps_of(contour)]
            turns = [math.tau * (step / _ROUND - 0.25) + lean[step] * (radii[step] - _MEAN) for step in steps]
            lines.append([centre + cmath.rect(radii[s] * field.size, t) for s, t in zip(steps, turns, strict=True)])
        return lines

    def landmarks(self, at: Hex) -> int:
        return 10 if self._is_islet(at) else super().landmarks(at)

    def _is_islet(self, at: Hex) -> bool:
        return not any(self.field.neighbour(at, way) in self.hexes for way in range(6))


@lru_cache(maxsize=64)
def _islet(at: Hex, flat: bool, contours: tuple[Contour, ...]) -> tuple[list[list[float]], list[float]]:
    """Each contour's distance from the centre at each step; and how far the bays and points lean there."""
    luck = chances(26, *at, _SHAPE)
    rings = {0.0: _clear_of_names(_shore(at, luck), flat)}
    for sign, outermost in ((1, max), (-1, min)):
        radii, last = rings[0], 0.0
        for distance in sorted((one.distance for one in contours if sign * one.distance > 0), key=abs):
            # Further out a line skips the bays, and further in the points.
            reach = 1 + int(abs(distance - last) * 70)
            kept = _smoothed(list(map(outermost, radii, _smoothed(radii, 2 * reach))), reach)
            radii = [outermost(new + distance - last, old) for new, old in zip(kept, radii, strict=True)]
            rings[distance], last = radii, distance
    lean = [1.1 * math.sin(2 * math.tau * step / _ROUND + 3 * luck[-1]) for step in range(_ROUND)]
    return [rings[contour.distance] for contour in contours], lean


def _shore(at: Hex, luck: Sequence[float]) -> list[float]:
    """An oval with bays and points of uneven sizes, in any order. None lies due north, where the name is."""
    radii = [_MEAN + 0.05 * math.cos(2 * math.tau * step / _ROUND + math.pi * luck[0]) for step in range(_ROUND)]
    features = sorted(_FEATURES, key=lambda one: luck[2 + _FEATURES.index(one)])
    for index, (reach, half) in enumerate(features):
        middle = (55 + 50 * index + 9 * luck[1] + 9 * luck[8 + index]) / 360 * _ROUND
        width = half * (1 + 0.25 * luck[14 + index]) / 360 * _ROUND
        for step in range(int(middle - 3 * width), int(middle + 3 * width) + 1):
            radii[step % _ROUND] += reach * math.exp(-(abs((step - middle) / width) ** (2.6 if reach < 0 else 1.6)))
    for count, height in ((12, 0.025), (32, 0.022), (64, 0.014)):
        jolts, gap = chances(count, *at, _ROUGHNESS + count), _ROUND // count
        for step in range(_ROUND):
            index, part = divmod(step, gap)
            radii[step] += height * (jolts[index - 1] + (jolts[index] - jolts[index - 1]) * part / gap)
    return _smoothed(radii, 1)


def _clear_of_names(radii: list[float], flat: bool) -> list[float]:
    """The same shore, outside the island's own name and short of the names of the hexes south of it."""
    kept = []
    for step, radius in enumerate(radii):
        from_north = 180 - abs(step * 360 / _ROUND - 180)
        from_neighbour = abs(from_north - (180 if flat else 131))
        least = 0.505 - 0.0006 * max(0, from_north - 9) ** 2
        most = (0.5 if flat else 0.55) + 0.0009 * max(0, from_neighbour - 9) ** 2
        kept.append(min(max(radius, least), most))
    return kept


def _smoothed(radii: list[float], reach: int) -> list[float]:
    return [one.real for one in blurred([*radii[-reach:], *radii, *radii[:reach]], reach)[reach:-reach]]
