"""Laying out pieces that will be cut apart."""

from collections.abc import Sequence
from typing import NamedTuple

from babord.drawing.ink import Ink
from babord.drawing.page import Page, Slot
from babord.drawing.shapes import Box, Group, Shape
from babord.hexes import Point
from babord.printing.sheets import CannotFit
from babord.printing.sheets.marks import RULER, RULER_HEIGHT, corner_marks, ruler

GUTTER = 2.0  # between two pieces: the waste that carries their marks
MARK_ROOM = 0.2  # the least that is left for them round a block of pieces

_NARROWEST_GUTTER = 0.8
_RULER_ROOM = RULER_HEIGHT + 0.4
_SHORTEST_SLOT = 15


class Piece(NamedTuple):
    """A drawing from its own top left corner, and where on it an event names the table."""

    size: Point
    shapes: Sequence[Shape]
    slot: Slot
    unit: int = 0  # the number of the ship that it stands for, unless it is a spare

    def turned(self) -> "Piece":
        """The same piece, a quarter turn clockwise."""
        (width, height), box = self.size, self.slot.box
        slot = self.slot._replace(box=box._replace(x=height - box.y, y=box.x), angle=self.slot.angle + 90)
        return Piece((height, width), [Group(self.shapes, height, 0, 90)], slot, self.unit)


class Placed(NamedTuple):
    piece: Piece
    x: float
    y: float


class CuttingSheet(NamedTuple):
    """Home paper for pieces: its blank edge, a ruler at its foot or up its left side, and any instructions on top."""

    size: Point
    margin: float
    upright_ruler: bool = False
    heading: Sequence[Shape] = ()
    heading_height: float = 0

    @property
    def printable(self) -> Box:
        return Box(0, 0, *self.size).inset(self.margin)

    @property
    def room(self) -> Box:
        """What is left for the pieces and their marks."""
        x, y, width, height = self.printable
        left, foot = (_RULER_ROOM, 0) if self.upright_ruler else (0, _RULER_ROOM)
        return Box(x + left, y + self.heading_height, width - left, height - foot - self.heading_height)

    @property
    def _ruler_edge(self) -> float:
        return self.printable.height if self.upright_ruler else self.printable.width

    @property
    def holds_ruler(self) -> bool:
        return self._ruler_edge >= RULER + _SHORTEST_SLOT

    def ruler_and_slot(self, caption: str, ink: Ink) -> tuple[Shape, Slot]:
        """The ruler, and beyond its end the place where an event names the table."""
        box, scale, length = self.printable, ruler(caption, ink), self._ruler_edge - RULER - 3
        if self.upright_ruler:
            slot = Slot(Box(box.x, box.y + length, length, RULER_HEIGHT), -90)
            return scale._replace(x=box.x, y=box.bottom, angle=-90), slot
        y = box.bottom - RULER_HEIGHT
        return scale._replace(x=box.x, y=y), Slot(Box(box.right - length, y, length, RULER_HEIGHT))


def fitting(room: float, size: float, gutter: float = GUTTER) -> int:
    """How many of that size go in a row."""
    return max(0, int((room + gutter + 1e-6) // (size + gutter)))


def sheet_of(placed: Sequence[Placed], marks: Shape, sheet: CuttingSheet, caption: str, ink: Ink) -> Page:
    """The pieces, the marks to cut them by, and the ruler."""
    scale, margin = sheet.ruler_and_slot(caption, ink)
    shapes = [*(Group(piece.shapes, x, y) for piece, x, y in placed), marks, *sheet.heading, scale]
    slots = [piece.slot._replace(box=piece.slot.box.moved(x, y)) for piece, x, y in placed]
    return Page(sheet.size, shapes, margin, piece_slots=slots, units=frozenset(one.piece.unit for one in placed) - {0})


def card_sheets(cards: Sequence[Piece], paper: Point, margin: float, caption: str, ink: Ink) -> list[Page]:
    """Sheets of as many cards as fit, upright or across. All have the same marks, so a stack is cut at once."""
    width, height = cards[0].size

    def places_on(sheet: CuttingSheet) -> list[Box]:
        room = sheet.room.inset(MARK_ROOM)
        across, down = _spread(room.x, room.width, width), _spread(room.y, room.height, height)
        return [Box(x, y, width, height) for y in down for x in across]

    sheets = [
        CuttingSheet(size, margin, upright) for upright in (False, True) for size in (paper, (paper[1], paper[0]))
    ]
    sheet = max((one for one in sheets if one.holds_ruler), key=lambda one: len(places_on(one)), default=None)
    if not (sheet and (places := places_on(sheet))):
        raise CannotFit
    pages, marks = [], corner_marks(places, sheet.room, ink)
    for first in range(0, len(cards), len(places)):
        placed = [Placed(card, box.x, box.y) for card, box in zip(cards[first:], places, strict=False)]
        pages.append(sheet_of(placed, marks, sheet, caption, ink))
    return pages


def _spread(start: float, room: float, size: float) -> list[float]:
    """Where each piece of a row starts, with as many as fit, centred in the room."""
    count = fitting(room, size, _NARROWEST_GUTTER)
    gutter = min(2 * GUTTER, (room - count * size) / max(1, count - 1))
    first = start + (room - count * size - (count - 1) * gutter) / 2
    return [first + index * (size + gutter) for index in range(count)]
