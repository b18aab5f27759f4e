"""A page, ready for a back end."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from babord.drawing.shapes import Box, Shape
from babord.hexes import Point


class Slot(NamedTuple):
    """Where an event writes the table's name: a box, turned about its top left corner."""

    box: Box
    angle: float = 0


class LabelSlot(Slot):
    """A slot on a piece's artwork, where the name needs a white label under it."""


@dataclass(frozen=True, eq=False)
class Page:
    size: Point
    shapes: Sequence[Shape]
    slot: Slot | None = None
    bleed: float = 0  # how far the shapes run beyond `size`, for a print shop to trim
    piece_slots: Sequence[Slot] = ()  # one on each piece that is cut out, for the table's name alone
    units: frozenset[int] = frozenset()  # the numbers of the ships whose cards or counters are on it


class BoundPage(NamedTuple):
    """A page in a document. One page may be printed many times, each with its own stamp."""

    page: Page
    bookmarks: tuple[tuple[int, str], ...] = ()  # a level from 0, and a title
    stamp: Sequence[Shape] = ()
