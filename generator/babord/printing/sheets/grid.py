"""Small pieces in rows, parted by lines that each take one cut.

The lines lie between the pieces and run on into the margin. Once the rows are cut apart, each still bears the lines
that cross it, so the last cut is as well guided as the first.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from babord.drawing.ink import Ink
from babord.drawing.page import Page
from babord.drawing.shapes import lines, pen
from babord.hexes import Point
from babord.printing.sheets.cutting import CuttingSheet, Piece, Placed, sheet_of

LINE = 0.16  # the width of a line to cut along, which is all that lies between two pieces
OVERRUN = 1.0  # the least by which the lines run on beyond the grid

_LONGEST_OVERRUN = 5.0


class Row(NamedTuple):
    """Cells from left to right. A cell holds one piece, several that lie one under another, or none."""

    height: float
    widths: Sequence[float]
    cells: Sequence[Sequence[Piece]] = ()


def span(sizes: Sequence[float]) -> float:
    """The length of those cells end to end, with the lines between them."""
    return math.fsum(sizes) + LINE * (len(sizes) - 1)


def grid_sheet(rows: Sequence[Row], sheet: CuttingSheet, caption: str, ink: Ink) -> Page:
    """The rows, which are all as wide, centred at the top of the sheet's room."""
    room, width = sheet.room, span(rows[0].widths)
    left, y = room.centre[0] - width / 2, room.y + OVERRUN
    overrun = min(_LONGEST_OVERRUN, left - room.x)
    placed: list[Placed] = []
    across: list[list[Point]] = []
    down: dict[float, list[list[Point]]] = {}

    def rule_across(start: float, end: float, above: float) -> None:
        across.append([(start, above - LINE / 2), (end, above - LINE / 2)])

    for row in rows:
        edges = [left + span(row.widths[:count]) + LINE for count in range(len(row.widths) + 1)]
        top = room.y if row is rows[0] else y - LINE / 2
        bottom = y + row.height + LINE / 2
        rule_across(left - overrun, left + width + overrun, y)
        for x in (round(edge - LINE / 2, 4) for edge in edges):
            strokes = down.setdefault(x, [])
            start = strokes.pop()[0] if strokes and abs(strokes[-1][1][1] - top) < 1e-6 else (x, top)
            strokes.append([start, (x, y + row.height + OVERRUN if row is rows[-1] else bottom)])
        for x, cell in zip(edges, row.cells, strict=False):
            under = y
            for piece in cell:
                placed.append(Placed(piece, x, under))
                if (under := under + piece.size[1] + LINE) < bottom:
                    rule_across(x - LINE / 2, x + piece.size[0] + LINE / 2, under)
        y += row.height + LINE
    rule_across(left - overrun, left + width + overrun, y)
    marks = lines([*across, *(stroke for strokes in down.values() for stroke in strokes)], pen(ink.line, LINE))
    return sheet_of(placed, marks, sheet, caption, ink)
