"""A sea fight from the side: sky, coast, ships, gun smoke and waves."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from babord.drawing.ink import WHITE, Ink, tint
from babord.drawing.shapes import Box, Group, Path, Segment, Shape, Style, lines, pen, rectangle
from babord.hexes import Point
from babord.printing.parts.art.curves import bow, stroke
from babord.printing.parts.art.profile import side_view
from babord.printing.parts.chart.chance import pick

_HORIZON = 21.0  # above the picture's foot
_SKY_BANDS = 28
_FAR_PLACES = (0.952, 0.045)  # across the picture


class Subject(NamedTuple):
    look: str
    colour: str
    furled: bool = False


def seascape(
    box: Box, tallest: float, near: Sequence[Subject], far: Sequence[Subject], coast: bool, fighting: bool, ink: Ink
) -> Shape:
    """Two `near` ships, up to `tallest` high, with up to two `far` ones on the horizon. All have the same wind."""
    width, height = box.width, box.height
    horizon = height - _HORIZON
    shapes = _sky(width, horizon, ink)
    shapes += _cloud((width * 0.1, horizon - 31), 46, 1, ink) + _cloud((width * 0.52, horizon - 27), 48, 2, ink)
    shapes += _cloud((width * 0.95, horizon - 26), 44, 3, ink)
    shapes += _gulls([(width * 0.44, horizon - 37), (width * 0.415, horizon - 34), (width * 0.91, horizon - 38)], ink)
    if coast:
        shapes += _headland(width, horizon, ink)
    shapes.append(rectangle(Box(-1, horizon, width + 2, _HORIZON + 1), Style(_water(0, ink), ink.wind, 0.15)))
    for subject, place in zip(far, _FAR_PLACES, strict=False):
        shapes.append(_ship(subject, Box(width * place - 8, horizon - 10.4, 16, 12), ink))
    shapes += _waves(width, horizon, (2.2, 3.6, 5.4, 7.6), ink)
    for subject, (place, foot, share) in zip(near[::-1], ((0.745, 7.5, 0.9), (0.265, 2, 1)), strict=False):
        tall, wide = tallest * share, width * 0.46 * share
        shapes.append(_ship(subject, Box(width * place - wide / 2, height - foot - tall, wide, tall), ink))
        if share < 1:
            shapes += _waves(width, horizon, (10.4,), ink)
            shapes += _smoke((width * 0.64, height - 14), ink) if fighting else []
            shapes += _waves(width, horizon, (13,), ink)
    shapes += _waves(width, horizon, (15.8, 19), ink)
    return Group(shapes, box.x, box.y, clip=Box(0, 0, width, height))


def _chance(index: int, row: int, subject: int) -> float:
    """A number from 0 to 1, always the same for those three."""
    return pick(1000, index, row, subject) / 1000


def _ship(subject: Subject, box: Box, ink: Ink) -> Shape:
    return side_view(subject.look, box, subject.colour, ink, furled=subject.furled)


def _sky(width: float, horizon: float, ink: Ink) -> list[Shape]:
    """A wash that warms towards the horizon, in bands too close to be told apart, under an engraver's ruling."""
    step = horizon / _SKY_BANDS
    bands: list[Shape] = [
        rectangle(
            Box(0, step * index, width, step + 0.5),
            Style(tint(ink.gold, 0.75 * (index / _SKY_BANDS) ** 1.6, ink.panel)),
        )
        for index in range(0 if ink.low else _SKY_BANDS)
    ]
    ruling = []
    for row in range(1, 30):
        y, reach = horizon - row * (0.8 + row * 0.014), width * 0.62 * (1 - row / 31) ** 1.5
        ruling += [
            [(0, y), (reach * (0.7 + 0.5 * _chance(row, 1, 0)), y)],
            [(width - reach * (0.7 + 0.5 * _chance(row, 2, 0)), y), (width, y)],
        ]
    return [*bands, lines(ruling, pen(ink.rule if ink.low else tint(ink.accent, 0.35, ink.gold), 0.07))]


def _billows(points: Sequence[Point], sag: float) -> list[Segment]:
    return [("M", *points[0]), *(bow(start, end, sag) for start, end in pairwise(points))]


def _cloud(foot: Point, width: float, seed: int, ink: Ink) -> list[Shape]:
    """A flat-bottomed cloud, with a lower one before it."""
    shapes: list[Shape] = []
    for layer, (shift, share, rise) in enumerate(((0, 1, 0.17), (0.13, 0.62, 0.1))):
        x, y, wide = foot[0] + shift * width, foot[1] + layer * 1.3, width * share
        along = [0, *((index + 0.55 * _chance(index, layer, seed)) / 8.5 for index in range(1, 8)), 1]
        top = [(x + wide * (t - 0.5), y - width * rise * math.sin(math.pi * t**0.85) ** 2) for t in along]
        shapes.append(Path([*_billows(top, 0.3), ("Z",)], Style(ink.panel, tint(ink.accent, 0.55, ink.panel), 0.15)))
    return shapes


def _gulls(places: Sequence[Point], ink: Ink) -> list[Shape]:
    wings = [
        segment
        for x, y in places
        for segment in (*stroke((x - 2, y - 0.7), (x, y), 0.25), bow((x, y), (x + 1.8, y - 1.1), 0.25))
    ]
    return [Path(wings, pen(ink.soft, 0.22))]


def _headland(width: float, horizon: float, ink: Ink) -> list[Shape]:
    """Two ridges that run out from the right, hatched on their seaward slopes."""
    shapes: list[Shape] = []
    for seed, (start, tall, colour) in enumerate(((0.53, 15, ink.woods), (0.72, 10, ink.shore))):
        along = [index / 14 for index in range(15)]
        ridge = [
            (width * (start + (1.01 - start) * t), horizon - tall * t**0.5 * (0.78 + 0.3 * _chance(index, seed, 7)))
            for index, t in enumerate(along)
        ]
        fill = ink.wash(tint(colour, 0.85, ink.panel))
        shapes.append(Path([*_billows(ridge, 0.07), ("L", width + 2, horizon), ("Z",)], Style(fill, ink.relief, 0.18)))
        hatching = [
            [(x + 0.9 * n, y + 1.2 + 0.3 * n), (x + 0.9 * n - (horizon - y) * 0.2, y + (horizon - y) * (0.7 - 0.1 * n))]
            for x, y in ridge[1:]
            for n in range(3)
        ]
        shapes.append(lines(hatching, pen(ink.relief, 0.1)))
    return shapes


def _water(depth: float, ink: Ink) -> str:
    """The sea's wash at that distance below the horizon."""
    return ink.wash(tint(ink.sea_name, 0.08 + 0.5 * (depth / _HORIZON) ** 1.5, ink.shallows))


def _waves(width: float, horizon: float, depths: Sequence[float], ink: Ink) -> list[Shape]:
    """A row of waves at each distance below the horizon. The nearer ones are larger and darker."""
    shapes: list[Shape] = []
    for depth in depths:
        length, row, y = 4 + depth * 0.62, round(depth * 10), horizon + depth
        crests = [
            (length * (index - 1 + 0.6 * _chance(index, row, 1)), y - depth * 0.07 * _chance(index, row, 2))
            for index in range(int(width / length) + 4)
        ]
        surface: list[Segment] = [("M", *crests[0]), *(bow(a, b, -0.03, -0.2) for a, b in pairwise(crests))]
        body = [*surface, ("L", crests[-1][0], horizon + _HORIZON + 1), ("L", -length, horizon + _HORIZON + 1), ("Z",)]
        foam = [one for x, top in crests for one in stroke((x - length * 0.3, top + 1.7), (x + 0.1, top + 0.6), -0.14)]
        shapes.append(Path(body, Style(_water(depth, ink), ink.wind, 0.08 + depth * 0.008)))
        if depth > 5:
            shapes.append(Path(foam, pen(ink.rule, 0.1) if ink.low else pen(ink.panel, 0.12 + depth * 0.012)))
    return shapes


def _smoke(muzzle: Point, ink: Ink) -> list[Shape]:
    """Puffs that grow as they roll away to the left of the guns."""
    shapes: list[Shape] = []
    puffs = ((21, -9, 6.2), (13, -8, 5.6), (25, -2, 5.2), (17, -1.5, 5.6), (9.5, -2, 4.6), (4, -1, 3.3), (0, -0.4, 2))
    for seed, (along, rise, radius) in enumerate(puffs):
        x, y = muzzle[0] - along, muzzle[1] + rise
        turns = [(index + 0.6 * _chance(index, seed, 3)) * math.tau / 7 for index in range(7)]
        rim = [(x + radius * math.cos(turn), y + radius * 0.8 * math.sin(turn)) for turn in turns]
        shapes.append(Path([*_billows([*rim, rim[0]], 0.33), ("Z",)], Style(WHITE, ink.soft, 0.18)))
        curl = [(x + (px - x) * 0.55, y + (py - y) * 0.55) for px, py in rim[:3]]
        shapes.append(Path(_billows(curl, 0.3), pen(ink.rule, 0.15)))
    return shapes
