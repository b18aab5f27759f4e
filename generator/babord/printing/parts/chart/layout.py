"""The map's seams and its border's panels, chosen together so that each misses the other."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from babord.drawing.shapes import Box
from babord.model.mat import Mat
from babord.printing.parts.chart.cost_strip import STRIP_WIDTH
from babord.printing.parts.chart.hex_field import HexField
from babord.printing.parts.chart.panels import SEAM_CLEARANCE, Panels, arrange
from babord.printing.parts.settings import PrintSettings
from babord.printing.sheets import CannotFit
from babord.printing.sheets.tiling import Obstacle, Tiling

# How bad it is for a seam to cross a panel, a hex's name, and the middle of a hex, where a ship may start.
_PANEL, _NAME, _MIDDLE = 8.0, 1.0, 0.001
_START_MARK = 0.42  # its width, in hex widths


class Layout(NamedTuple):
    tiling: Tiling | None  # None if the margin leaves the paper no room for a sheet of the map
    panels: Panels


def lay_out(mat: Mat, north: Box, south: Box, has_club: bool, settings: PrintSettings) -> Layout:
    """The fewest sheets, turned so that the seams cross the least and then so that the strips are widest.

    Terrain, fleets and turns have no say: if an edit moved a seam, every sheet would change.
    """
    try:
        tilings = Tiling.each_way(mat.size, settings.paper, settings.margin)
    except CannotFit:
        return Layout(None, arrange(north, south, (), has_club))
    hexes, choices = _hexes(mat), []
    for even in tilings:
        for strip in _narrowest_strips(even, south):
            panels = arrange(north, south, even.avoiding([*hexes, (strip, _PANEL)])[1].across, has_club)
            crossed, tiling = even.avoiding([*hexes, *((box, _PANEL) for box in panels.keep_whole)])
            choices.append((crossed, -round(panels.merit), Layout(tiling, panels)))
    return min(choices, key=lambda choice: choice[:2])[2]


def _hexes(mat: Mat) -> Sequence[Obstacle]:
    """The hexes' names and middles. The last two rows and columns stand for all, since they have the longest names."""
    field, last = HexField(mat), mat.grid.last
    obstacles = []
    for at in mat.grid:
        count = max((at.row >= last.row - 1) * mat.rows, (at.column >= last.column - 1) * mat.columns) / 2
        if count:
            obstacles.append((field.name_box(at).moved(*mat.origin), count * _NAME))
            obstacles.append((field.room(at, _START_MARK, _START_MARK).moved(*mat.origin), count * _MIDDLE))
    return obstacles


def _narrowest_strips(even: Tiling, row: Box) -> Iterator[Box]:
    """The least room that a strip needs, on the middle sheet of the row or on each of the middle two."""
    sheets, width = list(pairwise((0, *even.across, even.size[0]))), STRIP_WIDTH + 2 * SEAM_CLEARANCE
    for left, right in reversed(sheets[(len(sheets) - 1) // 2 : len(sheets) // 2 + 1]):
        x = max(row.x - SEAM_CLEARANCE, min((left + right - width) / 2, row.right + SEAM_CLEARANCE - width))
        yield row._replace(x=x, width=width)
