"""Distances by sea, round land and shoals, at a cost that follows the question and not the size of the map."""

from collections import defaultdict

from babord.engine.hex_bits import hex_bits
from babord.hexes import Hex
from babord.model.mat import Mat

FAR = 10_000

Cube = tuple[int, int, int]  # q, r and -q-r: along a straight line of hexes, one of the three is constant


class Obstacles:
    """A mat's land and shoals, listed by the straight lines of hexes that they lie on."""

    def __init__(self, mat: Mat) -> None:
        self.grid, self.bits = mat.grid, hex_bits(mat)
        self.hexes = mat.land | mat.shoals
        self._lines: dict[tuple[int, int], list[int]] = defaultdict(list)
        for cube in map(self.cube, self.hexes):
            for axis in range(3):
                self._lines[axis, cube[axis]].append(cube[axis - 1])

    def cube(self, at: Hex) -> Cube:
        q, r = self.grid.axial(at)
        return q, r, -q - r

    def has_clear_course(self, one: Hex, other: Hex) -> bool:
        """Whether a shortest course of one or two straight legs joins those hexes, all of it on water."""
        start, end = self.cube(one), self.cube(other)
        first, second, longest = sorted(range(3), key=lambda axis: abs(start[axis] - end[axis]))
        for out, back in ((first, second), (second, first)):
            bend = {out: start[out], back: end[back], longest: -start[out] - end[back]}
            corner = bend[0], bend[1], bend[2]
            if (
                self._is_clear(out, start, corner)
                and self._is_clear(back, corner, end)
                and self.grid.shifted(one, (corner[0] - start[0], corner[1] - start[1])) in self.grid
            ):
                return True
        return False

    def _is_clear(self, axis: int, start: Cube, end: Cube) -> bool:
        places = self._lines.get((axis, start[axis]))
        if not places:
            return True
        low, high = sorted((start[axis - 1], end[axis - 1]))
        return not any(low <= place <= high for place in places)

    def in_line(self, one: Hex, other: Hex) -> bool:
        return any(ours == theirs for ours, theirs in zip(self.cube(one), self.cube(other), strict=True))


class SeaDistances(dict[Hex, int]):
    """The hexes to sail from any hex to one target. From another body of water it is as the shot flies, plus FAR."""

    def __init__(self, obstacles: Obstacles, target: Hex) -> None:
        self._obstacles, self._target = obstacles, target
        # A flood from the target, taken only as far as is needed. `_digits[n]` is the set of the hexes flooded whose
        # distance has binary digit n set.
        self._flooded = self._radius = 0
        self._digits: list[int] = []

    def __missing__(self, at: Hex) -> int:
        self[at] = distance = self._measure(at)
        return distance

    def _measure(self, at: Hex) -> int:
        obstacles, target, grid = self._obstacles, self._target, self._obstacles.grid
        straight = grid.distance(at, target)
        if not obstacles.hexes:
            return straight
        if not self._flooded:
            if obstacles.has_clear_course(at, target):
                return straight
            # A straight line is the only shortest course, so a way round that is one hex longer is the best.
            if obstacles.in_line(at, target):
                for beside in (grid.neighbour(at, side) for side in range(6)):
                    level = beside in grid and grid.distance(beside, target) == straight
                    if level and obstacles.has_clear_course(beside, target):
                        return straight + 1
        bit = 1 << obstacles.bits.index(at)
        if not self._flood_to(bit):
            return FAR + straight
        return sum(1 << digit for digit, hexes in enumerate(self._digits) if hexes & bit)

    def _flood_to(self, bit: int) -> bool:
        """Flood until that hex is reached. Returns False if it never is."""
        bits = self._obstacles.bits
        self._flooded = self._flooded or 1 << bits.index(self._target)
        while not self._flooded & bit:
            wider = bits.widened(self._flooded) & bits.water | self._flooded
            if wider == self._flooded:
                return False
            ring, self._flooded, self._radius = wider ^ self._flooded, wider, self._radius + 1
            if self._radius >> len(self._digits):
                self._digits.append(0)
            for digit in range(len(self._digits)):
                if self._radius >> digit & 1:
                    self._digits[digit] |= ring
        return True
