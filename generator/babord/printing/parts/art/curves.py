"""Bowed lines, from which sails, hulls and flags are built."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from babord.drawing.shapes import Box, Path, Segment, Shape
from babord.hexes import Point
from babord.printing.parts.chart.chance import pick


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def fraction(index: int, row: int, subject: int) -> float:
    """A number from 0 to 1, always the same for those three."""
    return pick(1000, index, row, subject) / 1000


def bow(start: Point, end: Point, sag: float, second_sag: float | None = None) -> Segment:
    """A curve to `end` that bulges to its left by `sag` times its length. An opposite `second_sag` makes an S."""
    if not sag:
        return ("L", *end)
    (x1, y1), (x2, y2) = between(start, end, 1 / 3), between(start, end, 2 / 3)
    dx, dy = (end[1] - start[1]) * 4 / 3, (start[0] - end[0]) * 4 / 3
    late = sag if second_sag is None else second_sag
    return ("C", x1 + dx * sag, y1 + dy * sag, x2 + dx * late, y2 + dy * late, *end)


def stroke(start: Point, end: Point, sag: float = 0) -> list[Segment]:
    return [("M", *start), bow(start, end, sag)]


def billows(points: Sequence[Point], sag: float) -> list[Segment]:
    """A line that bulges between each point and the next, as the edge of a cloud does."""
    return [("M", *points[0]), *(bow(start, end, sag) for start, end in pairwise(points))]


def panel(corners: Sequence[Point], sags: Sequence[float]) -> list[Segment]:
    """A closed outline with a sag for each side. With the corners in clockwise order, a positive sag bulges out."""
    sides = zip(corners, [*corners[1:], corners[0]], sags, strict=True)
    return [("M", *corners[0]), *(bow(*side) for side in sides), ("Z",)]


def _paths(shapes: Iterable[Shape]) -> Iterator[Path]:
    return (shape for shape in shapes if isinstance(shape, Path))


def bounds(shapes: Iterable[Shape]) -> Box:
    """The box round the ends of the paths' segments."""
    ends = [segment[-2:] for path in _paths(shapes) for segment in path.segments if len(segment) > 1]
    xs, ys = zip(*ends, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def mirrored(shapes: Iterable[Shape]) -> list[Shape]:
    """The paths, turned over left to right about x = 0."""

    def turned(segment: Segment) -> Segment:
        return tuple([-value if index % 2 else value for index, value in enumerate(segment)])

    return [Path([turned(segment) for segment in path.segments], path.style) for path in _paths(shapes)]
