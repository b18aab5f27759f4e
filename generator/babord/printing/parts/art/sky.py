"""The sky behind a seascape, in several weathers."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from babord.drawing.ink import WHITE, Ink, tint
from babord.drawing.shapes import Box, Path, Shape, Style, circle, lines, pen, polygon, rectangle, towards
from babord.hexes import Point
from babord.printing.parts.art.curves import billows, bow, fraction, stroke

_BANDS = 28
_SUNLIGHT = "#fdf0b4"


class Weather(NamedTuple):
    """The top of every sky is pale, so that a title can be read on it."""

    glow: str  # the sky's colour at the horizon
    cloud: str
    water: str  # the nearest waves
    clouds: int
    sun: bool = False
    moon: bool = False
    rain: bool = False
    swell: float = 1  # the height of the waves


DAWN = Weather("#f0957a", "#fdeadb", "#4f7390", 1, sun=True)
NOON = Weather("#6fb4e0", WHITE, "#1f6f96", 5)
EVENING = Weather("#e8b84a", "#fdfaf0", "#3f7470", 2)
SQUALL = Weather("#7d8c92", "#aeb7b9", "#2f5650", 4, rain=True, swell=1.9)
MOONLIGHT = Weather("#5a5c9e", "#c3c1de", "#2b3a66", 1, moon=True, swell=0.7)
WEATHERS = (DAWN, NOON, EVENING, SQUALL, MOONLIGHT)


def sky(box: Box, clear: float, weather: Weather, light: float, seed: int, ink: Ink) -> list[Shape]:
    """The sky from the origin down to the horizon, with nothing drawn in its top `clear` millimetres.

    The sun or the moon stands `light` of the way across.
    """
    width, horizon = box.width, box.height
    shapes = [] if ink.low else _wash(box, weather.glow, ink)
    if weather.sun:
        shapes += _rising_sun((width * light, horizon), horizon - clear, weather, ink)
    elif weather.moon:
        shapes += _night((width * light, clear + 9), Box(0, clear, width, horizon - clear), seed, ink)
    elif weather.rain:
        shapes.append(_rain(Box(0, clear + 8, width, horizon - clear - 8), seed, ink))
    elif weather.clouds < 3:
        shapes.append(_ruling(box, weather, ink))
    for index in range(weather.clouds):
        across = (index + 0.2 + 0.6 * fraction(index, seed, 1)) / weather.clouds if index or not weather.sun else 0
        across = across if weather.clouds > 1 else (light + 0.5) % 1
        wide = 62 if weather.rain else 38 + 14 * fraction(index, seed, 2)
        drop = wide * 0.19 + (0 if weather.rain else 12 * fraction(index, seed, 3))
        shapes += _cloud((width * across, clear + drop), wide, seed + index, weather, ink)
    if not (weather.moon or weather.rain):
        x, y = width * light, clear + 4
        shapes.append(_gulls([(x + 3, y), (x - 3, y + 3), (x + 8, y + 4.5)], ink))
    return shapes


def _wash(box: Box, glow: str, ink: Ink) -> list[Shape]:
    """A wash that deepens towards the horizon, in bands too close to be told apart."""
    step = box.height / _BANDS
    colours = (tint(glow, min(0.9, 0.1 + 1.05 * (index / _BANDS) ** 1.4), ink.panel) for index in range(_BANDS))
    return [rectangle(Box(0, step * row, box.width, step + 0.5), Style(colour)) for row, colour in enumerate(colours)]


def _ruling(box: Box, weather: Weather, ink: Ink) -> Shape:
    """An engraver's level lines, which run in from both sides."""
    ruling = []
    for row in range(1, 26):
        y, reach = box.height - row * (0.8 + row * 0.014), box.width * 0.62 * (1 - row / 27) ** 1.5
        ruling += [
            [(0, y), (reach * (0.7 + 0.5 * fraction(row, 1, 0)), y)],
            [(box.width - reach * (0.7 + 0.5 * fraction(row, 2, 0)), y), (box.width, y)],
        ]
    return lines(ruling, pen(ink.rule if ink.low else tint(ink.accent, 0.35, weather.glow), 0.1))


def _rising_sun(centre: Point, room: float, weather: Weather, ink: Ink) -> list[Shape]:
    light = Style(WHITE, ink.soft, 0.2) if ink.low else Style(tint(_SUNLIGHT, 0.75, weather.glow))
    shapes: list[Shape] = []
    for bearing in range(-78, 79, 13):
        reach = min(62, room / math.cos(math.radians(bearing))) * (0.72 if bearing % 2 else 1)
        ray = [towards(centre, bearing - 4.5, 15), towards(centre, bearing, reach), towards(centre, bearing + 4.5, 15)]
        shapes.append(polygon(ray, light))
    return [*shapes, circle(centre, 13, Style(ink.wash(_SUNLIGHT), ink.accent, 0.3 if ink.low else 0.15))]


def _night(moon: Point, box: Box, seed: int, ink: Ink) -> list[Shape]:
    """A crescent moon, among stars."""
    style, (x, y) = Style(ink.wash(_SUNLIGHT), ink.line if ink.low else None, 0.2), moon
    horns = (x + 3, y - 7.5), (x + 4.5, y + 7)
    shapes: list[Shape] = []
    for index in range(22):
        at = (
            box.width * (index + fraction(index, seed, 4)) / 22,
            box.y + 2 + box.height * 0.6 * fraction(index, seed, 5),
        )
        if math.dist(at, moon) > 10:
            size = 1.1 + fraction(index, seed, 6)
            shapes.append(polygon([towards(at, 45 * n, size * (0.3 if n % 2 else 1)) for n in range(8)], style))
    return [*shapes, Path([("M", *horns[0]), bow(*horns, -0.62), bow(*horns[::-1], 0.26), ("Z",)], style)]


def _rain(box: Box, seed: int, ink: Ink) -> Shape:
    streaks = []
    for index in range(int(box.width / 1.5)):
        fall = box.height * (0.55 + 0.45 * fraction(index, seed, 7))
        if index % 22 < 15:
            streaks.append([(index * 1.5, box.y), (index * 1.5 + fall * 0.45, box.y + fall)])
    return lines(streaks, pen(ink.soft, 0.14))


def _cloud(foot: Point, width: float, seed: int, weather: Weather, ink: Ink) -> list[Shape]:
    """A flat-bottomed cloud, with a lower one before it."""
    shapes: list[Shape] = []
    style = Style(ink.wash(weather.cloud), ink.rule if ink.low else tint(ink.line, 0.3, weather.glow), 0.18)
    for layer, (shift, share, rise) in enumerate(((0, 1, 0.16), (0.13, 0.62, 0.1))):
        x, y, wide = foot[0] + shift * width, foot[1] + layer * 1.3, width * share
        along = [0, *((index + 0.55 * fraction(index, layer, seed)) / 8.5 for index in range(1, 8)), 1]
        top = [(x + wide * (t - 0.5), y - width * rise * math.sin(math.pi * t**0.85) ** 2) for t in along]
        shapes.append(Path([*billows(top, 0.3), ("Z",)], style))
    return shapes


def _gulls(places: Sequence[Point], ink: Ink) -> Shape:
    wings = [
        segment
        for x, y in places
        for segment in (*stroke((x - 2, y - 0.7), (x, y), 0.25), bow((x, y), (x + 1.8, y - 1.1), 0.25))
    ]
    return Path(wings, pen(ink.soft, 0.22))
