"""What is printed round the pieces: rulers and cut marks."""

from collections.abc import Sequence

from babord.drawing.fonts import Font
from babord.drawing.ink import Ink
from babord.drawing.shapes import Box, Group, Shape, Text, lines, pen
from babord.hexes import Point

MARGIN = 7.3  # home printers leave 7 mm bare; the rest is for the width of a line
RULER = 100
RULER_HEIGHT = 5.2
MARK_LENGTH = 5.0

_MARK_WIDTH = 0.12


def ruler(caption: str, ink: Ink) -> Group:
    """A ruler that runs 100 mm from its origin, with its caption under it."""
    ticks = [((mm, 0), (mm, 2.2 if mm % 50 == 0 else 1.6 if mm % 10 == 0 else 0.9)) for mm in range(0, RULER + 1, 5)]
    scale = lines([((0, 0), (RULER, 0)), *ticks], pen(ink.line, 0.15))
    return Group([scale, Text(RULER / 2, 4.6, caption, Font.SANS, 7, ink.soft, "middle")])


def corner_marks(pieces: Sequence[Box], room: Box, ink: Ink) -> Shape:
    """Marks that run along each piece's edges from its corners, just outside it, and on into the room's free margin.

    Each cut is thus marked on the waste that it takes away itself, so the cuts can be made in any order.
    """
    left, right = min(box.x for box in pieces), max(box.right for box in pieces)
    top, bottom = min(box.y for box in pieces), max(box.bottom for box in pieces)
    strokes: list[list[Point]] = []
    for piece in pieces:
        box, arm = piece.inset(-_MARK_WIDTH), min(MARK_LENGTH, piece.width / 4, piece.height / 4)
        west = max(room.x, box.x - arm) if piece.x < left + 0.01 else box.x
        east = min(room.right, box.right + arm) if piece.right > right - 0.01 else box.right
        north = max(room.y, box.y - arm) if piece.y < top + 0.01 else box.y
        south = min(room.bottom, box.bottom + arm) if piece.bottom > bottom - 0.01 else box.bottom
        for y in (box.y, box.bottom):
            strokes += [[(west, y), (box.x + arm, y)], [(box.right - arm, y), (east, y)]]
        for x in (box.x, box.right):
            strokes += [[(x, north), (x, box.y + arm)], [(x, box.bottom - arm), (x, south)]]
    return lines(strokes, pen(ink.line, _MARK_WIDTH))
