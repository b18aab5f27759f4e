"""What a drawing is made of. Lengths are millimetres, y grows downwards, and angles run clockwise in degrees."""

import math
import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple, TypeAlias

from babord.drawing.fonts import Font
from babord.hexes import Point
from babord.model.club import Picture

Anchor = Literal["start", "middle", "end"]
# ("M", x, y), ("L", x, y), ("C", x1, y1, x2, y2, x, y), ("Z",), or ("P", text) from `packed`
Segment: TypeAlias = tuple[Any, ...]

_KAPPA = 0.5523  # makes four Bézier curves a circle


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float, vertically: float | None = None) -> "Box":
        down = by if vertically is None else vertically
        return Box(self.x + by, self.y + down, self.width - 2 * by, self.height - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.width, self.height)

    def within(self, other: "Box") -> "Box":
        """The part that it shares with a box that it meets."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Box(x, y, min(self.right, other.right) - x, min(self.bottom, other.bottom) - y)

    def holds(self, other: "Box") -> bool:
        return self.x <= other.x and other.right <= self.right and self.y <= other.y and other.bottom <= self.bottom

    def meets(self, other: "Box") -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom


class Style(NamedTuple):
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.2
    dash: tuple[float, ...] = ()


class Path(NamedTuple):
    segments: Sequence[Segment]
    style: Style


class Text(NamedTuple):
    """One line. `y` is its baseline, `size` is in points, and `spacing` is in ems between letters."""

    x: float
    y: float
    text: str
    font: Font
    size: float
    colour: str
    anchor: Anchor = "start"
    spacing: float = 0


class Image(NamedTuple):
    """A picture that fills a box, once upright."""

    picture: Picture
    box: Box


class Group(NamedTuple):
    """Shapes clipped, then scaled, turned and moved."""

    shapes: Sequence["Shape"]
    x: float = 0
    y: float = 0
    angle: float = 0
    scale: float = 1
    clip: Box | None = None


Shape: TypeAlias = Path | Text | Image | Group
Placed: TypeAlias = tuple[Box, Shape]  # a shape with the room that it takes, so that a tile can leave it out


def pen(colour: str, width: float = 0.2, dash: tuple[float, ...] = ()) -> Style:
    return Style(None, colour, width, dash)


def through(points: Iterable[Point], closed: bool = False) -> list[Segment]:
    segments: list[Segment] = [("L", x, y) for x, y in points]
    segments[0] = ("M", *segments[0][1:])
    return [*segments, ("Z",)] if closed else segments


def packed(segments: Sequence[Segment], decimals: int = 2) -> Segment:
    """Many M, L and C segments as one, already written out.

    A coast has millions of points, and is written to four files. Packed, they take a sixth of the memory and are
    formatted once. SVG puts a letter before its numbers and PDF after, so the text has both, and each drops one.
    """
    letters = "".join([segment[0] for segment in segments])
    return "P", _template(letters, decimals) % tuple([number for segment in segments for number in segment[1:]])


def packed_points(letters: str, points: Iterable[complex], decimals: int = 2) -> Segment:
    """As `packed`, from an M or an L for each point, and the points as x + yj."""
    return "P", _template(letters, decimals) % tuple(
        [number for point in points for number in (point.real, point.imag)]
    )


@lru_cache(maxsize=512)
def _template(letters: str, decimals: int) -> str:
    return "".join(letter + f"%.{decimals}f " * (6 if letter == "C" else 2) + letter.lower() for letter in letters)


def polygon(points: Iterable[Point], style: Style) -> Path:
    return Path(through(points, closed=True), style)


def lines(strokes: Iterable[Iterable[Point]], style: Style) -> Path:
    return Path([segment for points in strokes for segment in through(points)], style)


def line(start: Point, end: Point, style: Style) -> Path:
    return Path(through((start, end)), style)


def rectangle(box: Box, style: Style, radius: float = 0) -> Path:
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    if not radius:
        return polygon(((x, y), (right, y), (right, bottom), (x, bottom)), style)
    r, k = radius, radius * (1 - _KAPPA)
    segments: list[Segment] = [
        ("M", x + r, y),
        ("L", right - r, y),
        ("C", right - k, y, right, y + k, right, y + r),
        ("L", right, bottom - r),
        ("C", right, bottom - k, right - k, bottom, right - r, bottom),
        ("L", x + r, bottom),
        ("C", x + k, bottom, x, bottom - k, x, bottom - r),
        ("L", x, y + r),
        ("C", x, y + k, x + k, y, x + r, y),
        ("Z",),
    ]
    return Path(segments, style)


def circle(centre: Point, radius: float, style: Style) -> Path:
    box = Box(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius)
    return Path([segment for segment in rectangle(box, style, radius).segments if segment[0] != "L"], style)


@cache
def _parsed(outline: str) -> list[Segment]:
    segments: list[Segment] = []
    for letter, numbers in re.findall(r"([MLCQZ])([^MLCQZ]*)", outline):
        values = [float(number) for number in numbers.replace(",", " ").split()]
        if letter == "Q":
            (x0, y0), (cx, cy, x, y) = segments[-1][-2:], values
            segments.append(("C", (x0 + 2 * cx) / 3, (y0 + 2 * cy) / 3, (x + 2 * cx) / 3, (y + 2 * cy) / 3, x, y))
        else:
            segments.append((letter, *values))
    return segments


def outline(commands: str, style: Style) -> Path:
    """A path written with SVG's absolute M, L, C, Q and Z."""
    return Path(_parsed(commands), style)


def upright(picture: Picture, box: Box) -> tuple[float, ...]:
    """The matrix that takes a picture, stored in a square of 1 from its top left corner, into that box."""
    turn = picture.orientation
    mirrored_x, mirrored_y = turn in (2, 3, 6, 7), turn in (3, 4, 7, 8)
    width, height = -box.width if mirrored_x else box.width, -box.height if mirrored_y else box.height
    corner = (box.right if mirrored_x else box.x, box.bottom if mirrored_y else box.y)
    return (0, height, width, 0, *corner) if turn > 4 else (width, 0, 0, height, *corner)


def towards(centre: Point, bearing: float, distance: float) -> Point:
    angle = math.radians(bearing)
    return centre[0] + distance * math.sin(angle), centre[1] - distance * math.cos(angle)


def bearing_of(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))


def arrow(start: Point, end: Point, colour: str, width: float = 0.3, head: float = 1.2) -> Path:
    """An arrow with an open head, which needs no variant for low ink."""
    back = bearing_of(end, start)
    barbs = (towards(end, back - 30, head), end, towards(end, back + 30, head))
    return lines(((start, end), barbs), pen(colour, width))
