"""Ships at sea, seen from the side, before a sky and a coast."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from babord.drawing.ink import Ink, tint
from babord.drawing.shapes import Box, Group, Path, Segment, Shape, Style, lines, pen, polygon, rectangle
from babord.printing.parts.art.broadside import broadside
from babord.printing.parts.art.curves import billows, bounds, bow, fraction, mirrored, stroke
from babord.printing.parts.art.fleet_marks import FleetMark, fleet_mark
from babord.printing.parts.art.hulls import Hull
from babord.printing.parts.art.profile import FINE_SCALE, engraving_at, with_flags
from babord.printing.parts.art.rigs import BATTERY, RIGS
from babord.printing.parts.art.sky import Weather, sky

SEA = 29.0  # from the picture's foot up to the horizon

_FLAGS = 1.45  # times their usual size, so that their colours carry across a room
_WAVES = (1.5, 3.2, 5.2, 7.6, 10.4, 13.4, 16.6, 20, 23.4, 26.6)  # below the horizon


class Place(NamedTuple):
    across: float  # from 0 to 1
    rise: float  # of the waterline, above the picture's foot
    scale: float  # millimetres to the unit of a side view, if there is room under the title


class Subject(NamedTuple):
    """A ship or a battery in the picture."""

    look: str
    mark: FleetMark
    place: Place
    to_the_left: bool = False
    at_anchor: bool = False
    fires: bool = False


class Land(NamedTuple):
    """An island; or a coast, if it runs out of the picture."""

    start: float  # across the picture, from 0 to 1
    end: float
    height: float


class Seascape(NamedTuple):
    subjects: Sequence[Subject]
    lands: Sequence[Land]
    weather: Weather
    seed: int
    buoy: Place | None = None  # the mark that a race runs for


def seascape(view: Seascape, box: Box, clear: float, ink: Ink) -> Shape:
    """The picture in that box. Its top `clear` millimetres are bare sky."""
    width, height, weather = box.width, box.height, view.weather
    horizon = height - SEA
    shapes = sky(Box(0, 0, width, horizon), clear, weather, _widest_gap(view), view.seed, ink)
    for index, land in enumerate(view.lands):
        shapes += _land(land, width, horizon, view.seed + index, ink)
    shapes.append(rectangle(Box(-1, horizon, width + 2, SEA + 1), Style(_water(0, weather, ink), ink.wind, 0.15)))
    # From the horizon forward, each layer at its depth. A row of waves laps every hull.
    laps = {SEA - one.place.rise - 0.7 for one in view.subjects}
    depths = [*laps, *(depth for depth in _WAVES if all(abs(depth - lap) > 1.3 for lap in laps))]
    layers = [(depth, _waves(width, horizon, depth, weather, ink)) for depth in sorted(depths)]
    for subject in view.subjects:
        ship, gunfire = _subject(subject, box, clear, ink)
        layers += [(SEA - subject.place.rise - 0.8, [ship]), (SEA - subject.place.rise + 8.5, gunfire)]
    if view.buoy:
        layers.append((SEA - view.buoy.rise, [_buoy(view.buoy, box, ink)]))
    shapes += [shape for _, layer in sorted(layers, key=lambda layer: layer[0]) for shape in layer]
    return Group(shapes, box.x, box.y, clip=Box(0, 0, width, height))


def _widest_gap(view: Seascape) -> float:
    """Where, across the picture, the large ships and the coast hide the least of the sky."""
    taken = [one.place.across for one in view.subjects if one.place.scale > 0.3]
    taken += [min(1, max(0, end)) for land in view.lands for end in (land.start, land.end) if not 0 < end < 1]
    return max(range(7, 94), key=lambda at: min(abs(at - round(100 * one)) for one in taken)) / 100


def _subject(subject: Subject, box: Box, clear: float, ink: Ink) -> tuple[Shape, list[Shape]]:
    """Its picture, and its gunfire, which goes over the waves in front of it."""
    (across, rise, scale), mark = subject.place, subject.mark
    engraving = engraving_at(scale, ink)
    shapes, (flag_x, flag_y) = with_flags(subject.look, mark.colour, engraving, subject.at_anchor, _FLAGS)
    gunfire: list[Shape] = []
    if subject.look != BATTERY:
        hull = Hull(RIGS[subject.look], engraving)
        gunfire = broadside(hull, ink) if subject.fires else []
        if subject.at_anchor:
            x, y = hull.at(0.97, hull.rail - 1.5)
            shapes.append(Path(stroke((x, y), (x + 20, 2), -0.1), engraving.spar(0.9)))
    if subject.to_the_left:
        shapes, gunfire, flag_x = mirrored(shapes), mirrored(gunfire), -flag_x
    frame = bounds(shapes)
    scale = min(scale, (box.height - rise - clear) / -frame.y)
    if scale >= FINE_SCALE and (subject.look == BATTERY or RIGS[subject.look].ensign != "striped"):
        shapes.append(fleet_mark(mark, (flag_x, flag_y), 6, ink, on_colour=True))
    half = frame.width * scale / 2 + 1
    x, y = min(max(box.width * across, half), box.width - half) - frame.centre[0] * scale, box.height - rise
    return Group(shapes, x, y, scale=scale), [Group(gunfire, x, y, scale=scale)] if gunfire else []


def _buoy(place: Place, box: Box, ink: Ink) -> Shape:
    shapes = [
        lines([[(0, -8), (2.5, -34)]], pen(ink.line, 0.9)),
        polygon([(2.5, -34), (-13, -29), (1.6, -24)], Style(ink.wash(ink.boarding), ink.line, 0.4)),
        polygon([(-6, 0), (-2, -12), (3.6, -11.5), (6, 0.5)], Style(ink.panel, ink.line, 0.4)),
        polygon([(-4.7, -4), (-3.3, -8), (4.4, -7.5), (5.2, -3.5)], Style(ink.wash(ink.line), ink.line, 0.4)),
    ]
    return Group(shapes, box.width * place.across, box.height - place.rise, scale=place.scale)


def _land(land: Land, width: float, horizon: float, seed: int, ink: Ink) -> list[Shape]:
    """A far ridge and a near one, hatched on their slopes. A coast has a tower on it."""
    shapes: list[Shape] = []
    left, right = land.start * width, land.end * width
    count = max(6, round((right - left) / 7))
    for row, (inset, share, colour) in enumerate(((0, 1, "#93a56d"), (0.07, 0.55, ink.shore))):
        ridge = []
        for index in range(count + 1):
            along = index / count
            tall = land.height * share * math.sin(math.pi * along) ** 0.55 if 0 < index < count else 0
            x = left + (right - left) * (inset + (1 - 2 * inset) * along)
            ridge.append((x, horizon - tall * (0.74 + 0.26 * fraction(index, row, seed))))
        if not row and not (land.start > 0 and land.end < 1):
            shapes += _tower(*min(ridge[1:-1], key=lambda point: abs(abs(point[0] - width / 2) - width * 0.43)), ink)
        shapes.append(
            Path([*billows(ridge, 0.07), ("Z",)], Style(ink.wash(colour), ink.relief if ink.low else ink.coast, 0.2))
        )
        hatching = [
            [(x + 0.9 * n, y + 1.2 + 0.3 * n), (x + 0.9 * n - (horizon - y) * 0.2, y + (horizon - y) * (0.7 - 0.1 * n))]
            for x, y in ridge[1:-1]
            for n in range(3)
        ]
        shapes.append(lines(hatching, pen(ink.relief, 0.12)))
    return shapes


def _tower(x: float, y: float, ink: Ink) -> list[Shape]:
    stone = Style(ink.panel, ink.line, 0.2)
    return [
        polygon([(x - 2.2, y + 2), (x - 1.5, y - 6), (x + 1.5, y - 6), (x + 2.2, y + 2)], stone),
        rectangle(Box(x - 2.1, y - 6.8, 4.2, 0.9), stone),
        polygon([(x - 1.1, y - 6.8), (x - 1.1, y - 8.4), (x, y - 9.6), (x + 1.1, y - 8.4), (x + 1.1, y - 6.8)], stone),
    ]


def _water(depth: float, weather: Weather, ink: Ink) -> str:
    """The sea's wash at that distance below the horizon."""
    return ink.wash(tint(weather.water, 0.25 + 0.5 * (max(0, depth) / SEA) ** 1.3, ink.shallows))


def _waves(width: float, horizon: float, depth: float, weather: Weather, ink: Ink) -> list[Shape]:
    """A row of waves at that distance below the horizon. The nearer ones are larger and darker."""
    length, row, y, foot = 4 + depth * 0.45, round(depth * 10), horizon + depth, horizon + SEA + 1
    crests = [
        (
            length * (index - 1 + 0.6 * fraction(index, row, 1)),
            y - depth * 0.04 * weather.swell * fraction(index, row, 2),
        )
        for index in range(int(width / length) + 4)
    ]
    surface: list[Segment] = [("M", *crests[0]), *(bow(a, b, -0.03, -0.14) for a, b in pairwise(crests))]
    body = [*surface, ("L", crests[-1][0], foot), ("L", -length, foot), ("Z",)]
    # With no washes, the waves are grey and bare, so that the ships stand out.
    style = Style(_water(depth, weather, ink), ink.ripple if ink.low else ink.wind, 0.08 + depth * 0.005)
    shapes: list[Shape] = [Path(body, style)]
    if depth > 6 and not ink.low:
        foam = [one for x, top in crests for one in stroke((x - length * 0.3, top + 1.7), (x + 0.1, top + 0.6), -0.14)]
        shapes.append(Path(foam, pen(ink.panel, (0.1 + depth * 0.008) * weather.swell)))
    return shapes
