"""Which hexes a ship or battery can fire on or board."""

from collections.abc import Collection, Iterable, Mapping
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from babord import limits
from babord.engine.hex_bits import Poses, hex_bits, shift, union
from babord.hexes import Axial, Grid, Hex, Pose, length
from babord.model.mat import Mat
from babord.model.rules import Rules

_SQUARE = limits.RANGE + 1  # hexes: land in no neighbouring square of this size is out of range


def both_sides(grid: Grid, heading: int, starboard: Iterable[Axial]) -> list[Axial]:
    """Turn a table's [f, a] pairs into offsets on the grid, to starboard and mirrored to port."""
    offsets = {}
    for fore, aft in starboard:
        for side in (1, -1):
            (q1, r1), (q2, r2) = grid.vector(heading + side), grid.vector(heading + 2 * side)
            offsets[fore * q1 + aft * q2, fore * r1 + aft * r2] = True
    return list(offsets)


def all_round(rules: Rules) -> list[Axial]:
    """The offsets that a battery fires on: every one that `to_hit` has a score for."""
    most = len(rules.to_hit.value)
    span = range(-most, most + 1)
    return [(q, r) for q in span for r in span if 0 < length((q, r)) <= most]


def sectors(starboard: Collection[Axial]) -> tuple[str, ...]:
    """Where a table's [f, a] pairs lie: any of `bow`, `sides` and `stern`, in that order; or `all-round` alone.

    That is only if they leave out no hex, as far as the farthest.
    """
    offsets = set(both_sides(Grid(1, 1, True), 0, starboard))
    if (far := max(map(length, offsets), default=0)) and len(offsets) == 3 * far * (far + 1):
        return ("all-round",)
    return tuple(sector for sector in ("bow", "sides", "stern") if sector in map(_sector, starboard))


def sectors_by_range(starboard: Collection[Axial]) -> list[tuple[int, tuple[str, ...]]]:
    """Each range at which some of a table's `sectors` stop, from the farthest, with those sectors."""
    by_range: dict[int, tuple[str, ...]] = {}
    for sector in sectors(starboard):
        far = max(length(pair) for pair in starboard if sector in ("all-round", _sector(pair)))
        by_range[far] = (*by_range.get(far, ()), sector)
    return sorted(by_range.items(), reverse=True)


def _sector(pair: Axial) -> str:
    fore, aft = pair
    return "sides" if fore * aft >= 0 else "bow" if fore > 0 else "stern"


def land_can_block(starboard: Iterable[Axial]) -> bool:
    """Whether any of a table's hexes is far enough off for land to lie between."""
    return any(map(screens, starboard))


def _nearest(q: float, r: float) -> Axial:
    """The hex that holds a point."""
    corners = [(int(q // 1) + dq, int(r // 1) + dr) for dq in (0, 1) for dr in (0, 1)]
    return min(corners, key=lambda c: (c[0] - q) ** 2 + (c[0] - q) * (c[1] - r) + (c[1] - r) ** 2)


@cache
def screens(offset: Axial) -> frozenset[frozenset[Axial]]:
    """The screens that can block fire or boarding to that offset. A screen blocks if all its hexes are land.

    A screen is one hex that the line crosses, or the two hexes along whose common side it runs.
    """
    q, r = offset
    # Two lines, a hair to either side of the true one. They can pass into another hex only where one of these three
    # measures is a whole number, so one point between each two such places tells all.
    hair_q, hair_r = -(q + 2 * r) * 1e-7, (2 * q + r) * 1e-7
    spans = [abs(span) for span in (2 * q + r, q + 2 * r, q - r) if span]
    found = set()
    for start, end in pairwise(sorted({step / span for span in spans for step in range(span + 1)})):
        along = (start + end) / 2
        found.add(frozenset(_nearest(q * along + side * hair_q, r * along + side * hair_r) for side in (1, -1)))
    return frozenset(screen for screen in found if screen.isdisjoint({(0, 0), offset}))


class _Line(NamedTuple):
    """One offset of an arc or a flank, for bit sets."""

    headings: list[int]  # those that have it
    span: int
    clear: int  # the hexes from which land does not block it


class Gunnery:
    """Arcs and flanks on one mat. Answers are remembered: do not change them.

    `batteries` are the land hexes that can be fired on. With `ashore`, the guns are a battery's and not a ship's.
    """

    def __init__(self, mat: Mat, rules: Rules, batteries: frozenset[Hex] = frozenset(), ashore: bool = False) -> None:
        self.mat, self._batteries = mat, batteries
        self.to_hit = rules.to_hit.value
        self.scores = sorted(set(self.to_hit))  # from the best
        self.arc_offsets = [
            all_round(rules) if ashore else both_sides(mat.grid, heading, rules.arc.value) for heading in range(6)
        ]
        flank = () if ashore else rules.boarding_hexes.value
        self.flank_offsets = [both_sides(mat.grid, heading, flank) for heading in range(6)]
        self.range = max(map(length, (*self.arc_offsets[0], *flank)), default=0)
        self.arc = lru_cache(maxsize=1 << 14)(self._arc)
        self.flank = lru_cache(maxsize=1 << 14)(self._flank)
        self._bits = hex_bits(mat)

    def _arc(self, pose: Pose) -> Mapping[Hex, int]:
        """Each hex that a broadside can reach, with the score that hits there."""
        in_sight = self._in_sight(pose.at, self.arc_offsets[pose.heading], self._batteries)
        return {target: self._score(offset) for offset, target in in_sight}

    def _flank(self, pose: Pose) -> frozenset[Hex]:
        """Each hex that can be boarded."""
        return frozenset(target for _, target in self._in_sight(pose.at, self.flank_offsets[pose.heading]))

    def is_behind_land(self, pose: Pose, target: Hex) -> bool:
        """Whether land keeps out of the arc a hex that would otherwise be in it."""
        offsets = (one for one in self.arc_offsets[pose.heading] if self.mat.grid.shifted(pose.at, one) == target)
        return any(self._is_blocked(pose.at, offset) for offset in offsets)

    def _score(self, offset: Axial) -> int:
        return self.to_hit[length(offset) - 1]

    def _in_sight(self, at: Hex, offsets: Iterable[Axial], ashore: Collection[Hex] = ()) -> list[tuple[Axial, Hex]]:
        """Each offset, with its hex, that is on the map, is at sea or one of `ashore`, and is not behind land."""
        grid, land = self.mat.grid, self.mat.land
        on_map = [(offset, target) for offset in offsets if (target := grid.shifted(at, offset)) in grid]
        if (at.column // _SQUARE, at.row // _SQUARE) not in self._squares_near_land:
            return on_map
        return [
            (offset, target)
            for offset, target in on_map
            if (target not in land or target in ashore) and not self._is_blocked(at, offset)
        ]

    @cached_property
    def _squares_near_land(self) -> set[tuple[int, int]]:
        squares = {(column // _SQUARE, row // _SQUARE) for column, row in self.mat.land}
        return {(x + dx, y + dy) for x, y in squares for dx in (-1, 0, 1) for dy in (-1, 0, 1)}

    def _is_blocked(self, at: Hex, offset: Axial) -> bool:
        grid, land = self.mat.grid, self.mat.land
        return any(all(grid.shifted(at, part) in land for part in screen) for screen in screens(offset))

    def arcs_from(self, poses: Poses) -> dict[int, int]:
        """`arc` for many poses at once: for each score, best first, a bit set whose water and batteries it hits."""
        return {score: self._covered(poses, lines) for score, lines in self._lines_of_fire.items()}

    def flanks_from(self, poses: Poses) -> int:
        """`flank` for many poses at once: a bit set whose water hexes can be boarded."""
        return self._covered(poses, self._boarding_lines)

    @staticmethod
    def _covered(poses: Poses, lines: Iterable[_Line]) -> int:
        covered = 0
        for headings, span, clear in lines:
            ships = 0
            for heading in headings:
                ships |= poses[heading]
            covered |= shift(ships & clear, span)
        return covered

    @cached_property
    def _lines_of_fire(self) -> dict[int, list[_Line]]:
        return {
            score: self._lines([[one for one in offsets if self._score(one) == score] for offsets in self.arc_offsets])
            for score in self.scores
        }

    @cached_property
    def _boarding_lines(self) -> list[_Line]:
        return self._lines(self.flank_offsets)

    def _lines(self, by_heading: list[list[Axial]]) -> list[_Line]:
        bits, lines = self._bits, []
        for offset in {offset for offsets in by_heading for offset in offsets}:
            # A screen lets the line through from wherever one of its hexes is not land.
            clear = bits.water | bits.land
            for screen in screens(offset) if bits.land else ():
                clear &= union(~shift(bits.land, -bits.span(part)) for part in screen)
            headings = [heading for heading, offsets in enumerate(by_heading) if offset in offsets]
            lines.append(_Line(headings, bits.span(offset), clear))
        return lines
