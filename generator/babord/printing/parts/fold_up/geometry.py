"""A fold-up's shape: its panels as they are cut out, and where each lies once it is put together.

The two sides are one piece, folded once along the ridge. Each has a slot that opens at the bow, and under it a tab.
The base has two slots that open at the stern. It slides in from the bow until the ends of the slots meet. Each side
then stands in a slot of the base, which stops it from spreading, and its tab lies under the base and lifts it.
The piece stands on the cut edges of its sides, so no springy fold can make it rock.

On the sheet, both pieces have the bow to the right. In space, x runs to the bow, y to starboard and z upwards, from the
table under the middle of the piece.
"""

import math
from typing import NamedTuple

from babord.drawing.shapes import Box
from babord.hexes import Point
from babord.printing.parts.flat_counter import LARGEST_HEX, counter_outline, counter_size

Vector = tuple[float, float, float]

SMALLEST_HEX = 30.0  # in a smaller one, the base would be too narrow beside its slots
SLOT = 0.5  # its width: twice the thickness of card of 200 g/m², since the sides cross the base at a slant

_SMALLEST_TAB = 3.5
# As shares of the hex's width:
_SIDE, _TAB = 0.72, 0.1  # from the ridge to the table, and from the slot to the table
_GAUGE = 0.28  # between the base's slots
_BASE_SLOT, _SIDE_SLOT = 0.27, 0.29  # their lengths


class Panel(NamedTuple):
    """A flat part of a piece, measured from that piece's top left corner."""

    corners: list[Point]  # before its slots are cut
    slots: list[Box]

    @property
    def outline(self) -> list[Point]:
        """Its corners once the slots are cut. Each slot opens on an upright edge, so scissors reach it."""
        points: list[Point] = []
        for (x, y), (next_x, next_y) in zip(self.corners, [*self.corners[1:], self.corners[0]], strict=True):
            points.append((x, y))
            for slot in sorted(self.slots, key=lambda slot: abs(slot.y - y)):
                mouth, end = sorted((slot.x, slot.right), key=lambda edge: abs(edge - x))
                if math.isclose(x, next_x) and math.isclose(x, mouth, abs_tol=1e-9):
                    near, far = sorted((slot.y, slot.bottom), reverse=next_y < y)
                    points += [(x, near), (end, near), (end, far), (x, far)]
        return points


class Pose(NamedTuple):
    """Where a panel lies in space: the place of its piece's top left corner, and the way that down the sheet goes."""

    origin: Vector
    down: Vector

    def __call__(self, point: Point) -> Vector:
        (x, y, z), (across, down) = self.origin, point
        return x + across, y + down * self.down[1], z + down * self.down[2]


class Poses(NamedTuple):
    port: Pose
    starboard: Pose
    base: Pose


class FoldUp(NamedTuple):
    """The port side lies above the ridge on the sheet, and the starboard side below it."""

    length: float  # of both pieces
    ridge: float  # how far down the piece the fold lies, which is the height of a side
    beam: float  # of the base
    port: Panel
    starboard: Panel
    base: Panel

    @property
    def sides_size(self) -> Point:
        return self.length, 2 * self.ridge

    @property
    def base_size(self) -> Point:
        return self.length, self.beam

    def poses(self, drawn_out: float = 0) -> Poses:
        """The piece put together, or with its base that far short of home. The slots alone decide it."""
        slot, (to_port, to_starboard) = self.starboard.slots[0], self.base.slots
        reach = slot.centre[1] - self.ridge
        out = (to_starboard.centre[1] - to_port.centre[1]) / 2 / reach
        drop = math.sqrt(1 - out**2)
        top, lead = self.ridge * drop, slot.x - to_starboard.right
        stern = -(self.length + lead) / 2
        return Poses(
            port=Pose((stern, -self.ridge * out, 0), (0, out, drop)),
            starboard=Pose((stern, -self.ridge * out, 2 * top), (0, out, -drop)),
            base=Pose((stern + lead + drawn_out, -self.beam / 2, top - reach * drop), (0, 1, 0)),
        )


def fold_up_for(hex_mm: float, has_bow: bool = True) -> FoldUp:
    """The base has the outline of a flat counter."""
    unit, (beam, length) = min(hex_mm, LARGEST_HEX), counter_size(hex_mm)
    ridge, tab = _SIDE * unit, max(_SMALLEST_TAB, _TAB * unit)

    def side(top: float, slot_top: float) -> Panel:
        corners = [(0, top), (length, top), (length, top + ridge), (0, top + ridge)]
        return Panel(corners, [Box(length - _SIDE_SLOT * unit, slot_top, _SIDE_SLOT * unit, SLOT)])

    base = Panel(
        [(length - y, x) for x, y in counter_outline((beam, length), has_bow)],
        [Box(0, (beam + way * _GAUGE * unit - SLOT) / 2, _BASE_SLOT * unit, SLOT) for way in (-1, 1)],
    )
    return FoldUp(length, ridge, beam, side(0, tab), side(ridge, 2 * ridge - tab - SLOT), base)
