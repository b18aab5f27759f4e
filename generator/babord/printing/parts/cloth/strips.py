"""Strips of column letters and row numbers at the mat's scale, for two edges that the wind strip leaves free."""

import math
from collections.abc import Sequence

from babord.drawing.fonts import Font, text_width
from babord.drawing.ink import WHITE, tint
from babord.drawing.page import Slot
from babord.drawing.shapes import Box, Group, Shape, Style, line, pen, polygon, rectangle
from babord.drawing.typeset import Type, centred, fit
from babord.hexes import PITCH, column_letters
from babord.model.mat import Mat
from babord.printing.parts.settings import PrintSettings
from babord.printing.sheets import CannotFit
from babord.printing.sheets.cutting import Piece

_CELLS, _CAPTION = 13.0, 4.0  # their depths
_TAB = 10.0  # what the next length is glued over
_SHORTEST = 80.0  # what the caption and the table's name need
_TABLE = 15.0


def strip_edges(mat: Mat) -> tuple[str, str]:
    """The edge that takes the letters, and the one that takes the numbers."""
    return "south" if mat.wind == "north" else "north", "east" if mat.wind == "west" else "west"


def edge_strips(mat: Mat, longest: float, settings: PrintSettings) -> list[Piece]:
    """The letters, then the numbers, each in lengths that end between two hexes. Raises `CannotFit`."""
    pitches = (PITCH * mat.hex_mm, mat.hex_mm) if mat.grid.flat else (mat.hex_mm, PITCH * mat.hex_mm)
    labels = [column_letters(n + 1) for n in range(mat.columns)], [str(n + 1) for n in range(mat.rows)]
    pieces = []
    for names, pitch, edge in zip(labels, pitches, strip_edges(mat), strict=True):
        if pitch + _TAB > longest:
            raise CannotFit
        each = math.ceil(len(names) / math.ceil(len(names) / ((longest - _TAB) // pitch)))
        pieces += [_length(names, first, each, pitch, edge, settings) for first in range(0, len(names), each)]
    return pieces


def _length(names: Sequence[str], first: int, count: int, pitch: float, edge: str, settings: PrintSettings) -> Piece:
    """Those cells from left to right. Numbers lie on their side, to be upright once the strip runs north to south."""
    ink, own, following = settings.ink, names[first : first + count], names[first + count : first + count + 1]
    of_rows, points_up = edge in ("west", "east"), edge in ("south", "west")
    cells = Box(0, 0 if points_up else _CAPTION, pitch * len(own), _CELLS)
    whole = Box(0, 0, cells.width + _TAB if following else max(cells.width, _SHORTEST), _CELLS + _CAPTION)
    caption = Box(1, _CELLS if points_up else 0, max(cells.width, whole.width - _TAB * len(following)) - 2, _CAPTION)
    tip, inwards = (cells.y, 1) if points_up else (cells.bottom, -1)
    size = min(24, ((_CELLS - 4.6) if of_rows else pitch - 2) / max(text_width(name, Font.TITLE, 1) for name in names))
    shapes: list[Shape] = [rectangle(whole, Style(ink.paper))]
    for index, name in enumerate(own):
        cell = cells._replace(x=index * pitch, width=pitch)
        x, wash = cell.centre[0], ink.wash(tint(ink.gold, 0.45, ink.paper)) if (first + index) % 2 else ink.panel
        label = centred((0, 0), name, Font.TITLE, size, ink.line)
        shapes += [
            rectangle(cell.inset(0, 0.1), Style(wash, ink.line, 0.15)),
            polygon(
                [(x, tip + inwards * 0.3), *((x + dx, tip + inwards * 2.6) for dx in (-1.3, 1.3))], Style(ink.line)
            ),
            Group([label], x, cell.centre[1] + inwards * 1.3, -90 * of_rows),
        ]
    if following:
        tab = Box(cells.right, 0, _TAB, whole.height)
        words = settings.words("cloth.tab", name=following[0])
        lettering = fit(words, Box(-8, -4.5, 16, 9), Type(Font.SANS, 7, ink.soft, 1.1), anchor="middle")
        shapes += [
            rectangle(tab, Style(WHITE)),
            line((tab.x, 0), (tab.x, tab.bottom), pen(ink.line, 0.15)),
            Group(lettering, *tab.centre, -90),
        ]
    where = settings.words(f"cloth.strip-{edge}", first=own[0], last=own[-1])
    shapes += fit(where, caption._replace(width=caption.width - _TABLE), Type(Font.SANS, 7.5, ink.line))
    return Piece(whole[2:], shapes, Slot(caption._replace(x=caption.right - _TABLE, width=_TABLE)))
