"""Laying pieces of any size on few sheets."""

from collections.abc import Sequence
from typing import NamedTuple

from babord.drawing.shapes import Box
from babord.hexes import Point
from babord.printing.sheets.cutting import GUTTER


class Spot(NamedTuple):
    """Where a piece's top left corner goes."""

    sheet: int  # from 0
    x: float
    y: float


def pack(sizes: Sequence[Point], room: Box, most_sheets: int) -> list[Spot] | None:
    """A spot for each size, with none turned; or None if one is larger than the room, or they need more sheets.

    The tallest go first, each into the first gap that holds it.
    """
    whole = room._replace(width=room.width + GUTTER + 1e-6, height=room.height + GUTTER + 1e-6)
    gaps: list[tuple[int, Box]] = [(sheet, whole) for sheet in range(most_sheets)]
    spots: dict[int, Spot] = {}
    for index in sorted(range(len(sizes)), key=lambda index: -round(sizes[index][1], 3)):
        width, height = (side + GUTTER for side in sizes[index])
        at = next((at for at, (_, gap) in enumerate(gaps) if gap.width >= width and gap.height >= height), None)
        if at is None:
            return None
        sheet, gap = gaps[at]
        spots[index] = Spot(sheet, gap.x, gap.y)
        beside = Box(gap.x + width, gap.y, gap.width - width, height + 1e-6)
        below = Box(gap.x, gap.y + height, gap.width, gap.height - height)
        gaps[at : at + 1] = [(sheet, rest) for rest in (beside, below) if min(rest[2:]) > GUTTER]
    return [spots[index] for index in range(len(sizes))]
