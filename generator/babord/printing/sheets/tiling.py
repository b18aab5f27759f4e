"""How a map is shared out over sheets."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from babord.drawing.shapes import Box
from babord.hexes import Point
from babord.printing.sheets import CannotFit
from babord.printing.sheets.marks import MARGIN, RULER

OVERLAP = 10.0
ONE_LINE_FOOTER = 182.0  # the width that a footer needs to hold the ruler beside the rest

_LEAST_ROOM = 5 * OVERLAP
_STEP = 0.5  # between the places that are tried for a seam
_CLEARANCE = 0.6  # between a seam and what it avoids
_MOST_UNEVEN = 0.25  # how far a seam may stray from an even share, in shares: no sheet is left half blank

Obstacle = tuple[Box, float]  # what a seam should not cross, and how much it matters


def footer_height(width: float) -> float:
    """Under the map on a sheet with that width of ink: its number, its neighbours, north and the ruler."""
    return 10.0 if width >= ONE_LINE_FOOTER else 19.0


@dataclass(frozen=True)
class Tiling:
    """Sheets are numbered from 1, in reading order. A seam runs down the middle of each overlap."""

    size: Point  # of the map
    sheet: Point
    margin: float
    across: tuple[float, ...]  # the seams between columns of sheets, from the west
    down: tuple[float, ...]  # between rows, from the north

    @classmethod
    def fewest(cls, size: Point, paper: Point, margin: float = MARGIN) -> "Tiling":
        """The fewest sheets, with even seams. Raises `CannotFit`."""
        return cls.each_way(size, paper, margin)[0]

    @classmethod
    def each_way(cls, size: Point, paper: Point, margin: float) -> list["Tiling"]:
        """As `fewest`: portrait, landscape, or both if they take as many sheets."""
        rooms = {sheet: cls(size, sheet, margin, (), ()).room for sheet in (paper, paper[::-1])}
        even = [
            cls._even(size, sheet, margin)
            for sheet, room in rooms.items()
            if room[0] >= RULER and room[1] >= _LEAST_ROOM
        ]
        if not even:
            raise CannotFit
        count = min(one.count for one in even)
        return [one for one in even if one.count == count]

    @classmethod
    def _even(cls, size: Point, sheet: Point, margin: float) -> "Tiling":
        seams = []
        for length, room in zip(size, cls(size, sheet, margin, (), ()).room, strict=True):
            count = max(1, math.ceil((length - OVERLAP) / (room - OVERLAP) - 1e-9))
            seams.append(tuple(OVERLAP / 2 + (length - OVERLAP) * index / count for index in range(1, count)))
        return cls(size, sheet, margin, *seams)

    def avoiding(self, obstacles: Sequence[Obstacle]) -> tuple[int, "Tiling"]:
        """The weight of what the best seams still cross, and the tiling that has them."""
        wide = ((box.x, box.right, weight) for box, weight in obstacles)
        tall = ((box.y, box.bottom, weight) for box, weight in obstacles)
        one, across = _best_seams(self.across, self.size[0], self.room[0], wide)
        other, down = _best_seams(self.down, self.size[1], self.room[1], tall)
        return int(one + other), replace(self, across=across, down=down)

    @property
    def room(self) -> Point:
        """The most of the map that a sheet holds."""
        width = self.sheet[0] - 2 * self.margin
        return width, self.sheet[1] - 2 * self.margin - footer_height(width)

    @property
    def columns(self) -> int:
        return len(self.across) + 1

    @property
    def rows(self) -> int:
        return len(self.down) + 1

    @property
    def count(self) -> int:
        return self.columns * self.rows

    def window(self, number: int) -> Box:
        """The part of the map on that sheet."""
        (row, column), half = divmod(number - 1, self.columns), OVERLAP / 2
        left, right = (half, *self.across, self.size[0] - half)[column : column + 2]
        top, bottom = (half, *self.down, self.size[1] - half)[row : row + 2]
        return Box(left, top, right - left, bottom - top).inset(-half)

    def neighbours(self, number: int) -> dict[str, int]:
        row, column = divmod(number - 1, self.columns)
        sides = {
            "west": (column > 0, -1),
            "north": (row > 0, -self.columns),
            "south": (row < self.rows - 1, self.columns),
            "east": (column < self.columns - 1, 1),
        }
        return {side: number + step for side, (exists, step) in sides.items() if exists}

    def seams(self, number: int) -> dict[str, tuple[Point, Point]]:
        """That sheet's seams, in the map's own coordinates."""
        box, half = self.window(number), OVERLAP / 2
        seams = {
            "west": ((box.x + half, box.y), (box.x + half, box.bottom)),
            "east": ((box.right - half, box.y), (box.right - half, box.bottom)),
            "north": ((box.x, box.y + half), (box.right, box.y + half)),
            "south": ((box.x, box.bottom - half), (box.right, box.bottom - half)),
        }
        return {side: seams[side] for side in self.neighbours(number)}

    def marks(self, number: int, harm: Callable[[Point], int]) -> list[Point]:
        """Two on each seam, slid along it to the least harm. The neighbour finds the same two points of the map."""
        marks = []
        for (x1, y1), (x2, y2) in self.seams(number).values():
            for first, step in ((0.14, 0.025), (0.86, -0.025)):
                points = [
                    (x1 + (x2 - x1) * along, y1 + (y2 - y1) * along) for along in (first + step * i for i in range(12))
                ]
                marks.append(next((point for point in points if not harm(point)), None) or min(points, key=harm))
        return marks


def _best_seams(
    even: Sequence[float], length: float, room: float, obstacles: Iterable[tuple[float, float, float]]
) -> tuple[float, tuple[float, ...]]:
    """The seams along one side that cross the least weight, and that weight. Of equals, the nearest to `even`.

    Each seam lies some steps short of the furthest that the sheets before it can reach. That lag can only grow from one
    seam to the next, up to the slack of the whole side.
    """
    if not even:
        return 0, ()
    spans: dict[tuple[float, float], float] = {}
    for start, end, weight in obstacles:
        spans[start, end] = spans.get((start, end), 0) + weight
    reach, share = room - OVERLAP, (length - OVERLAP) / (len(even) + 1)
    lags = range(int((reach - share) * (len(even) + 1) / _STEP + 1e-6) + 1)
    best: list[tuple[float, tuple[float, ...]]] = [(0.0, ()) for _ in lags]  # for each lag or less
    for index, wanted in enumerate(even, 1):
        places = [OVERLAP / 2 + reach * index - lag * _STEP for lag in lags]
        costs = [abs(place - wanted) * 1e-5 + 1e9 * (abs(place - wanted) > share * _MOST_UNEVEN) for place in places]
        for (start, end), weight in spans.items():
            first, last = (places[0] - end - _CLEARANCE) / _STEP, (places[0] - start + _CLEARANCE) / _STEP
            for lag in range(max(0, math.ceil(first)), min(len(lags), math.floor(last) + 1)):
                costs[lag] += weight
        longer = (
            (total + cost, (*seams, place)) for (total, seams), cost, place in zip(best, costs, places, strict=True)
        )
        best = list(accumulate(longer, min))
    return best[-1]
