"""A mat's hexes as shapes, in millimetres from their north-west corner."""

import math
from collections.abc import Collection, Iterable, Iterator

from babord.drawing.fonts import CAP_HEIGHT, POINT, Font, text_width
from babord.drawing.shapes import Box, Path, Style, through
from babord.hexes import PITCH, Grid, Hex, Point
from babord.model.mat import Mat

FINEST_DETAIL = 5  # millimetres: hexes smaller than this get plain shapes

Side = tuple[Hex, int]  # a hex, and the heading that leaves it by that side


def name_top(flat: bool) -> float:
    """How far above a hex's centre its name starts, in hex widths."""
    return 0.468 if flat else 0.445


class HexField:
    def __init__(self, mat: Mat) -> None:
        self.mat, self.grid, self.size = mat, mat.grid, mat.hex_mm
        self.box = Box(0, 0, *mat.hexes_size)
        self.corners = [(x * self.size, y * self.size) for x, y in map(self.grid.corner, range(6))]
        # At most 9 pt, so that a name is narrower than the overlap of two sheets, and whole on one of them.
        self.name_size = min(9, max(4.5, self.size * 0.2))
        self.weight = min(1.4, math.sqrt(self.size / 40))  # of lines and dots: 1 in the usual hex
        self.decimals = 1 if self.size >= 15 else 2  # of a millimetre, in freehand lines: more only swell the files
        self._steps = [
            [(to.column - 2 - odd, to.row - 2 - odd) for to in (self.grid.neighbour(at, side) for side in range(6))]
            for odd, at in enumerate((Hex(2, 2), Hex(3, 3)))
        ]

    def centre(self, at: Hex) -> Point:
        x, y = self.grid.centre(at)
        return x * self.size, y * self.size

    def neighbour(self, at: Hex, side: int) -> Hex:
        """As `Grid.neighbour`, from a table: a long coast asks a million times."""
        across, down = self._steps[at[not self.grid.flat] % 2][side % 6]
        return Hex(at[0] + across, at[1] + down)

    def hexagon(self, at: Hex) -> list[Point]:
        x, y = self.centre(at)
        return [(x + dx, y + dy) for dx, dy in self.corners]

    def fill(self, hexes: Iterable[Hex], style: Style) -> Path:
        return Path([segment for at in hexes for segment in through(self.hexagon(at), closed=True)], style)

    def room(self, at: Hex, width: float, height: float, drop: float = 0) -> Box:
        """A box centred `drop` below a hex's centre. All three are in hex widths."""
        x, y = self.centre(at)
        return Box(x, y + drop * self.size, 0, 0).inset(-width * self.size / 2, -height * self.size / 2)

    def name_box(self, at: Hex) -> Box:
        """Where a hex's name is printed."""
        (x, y), width = self.centre(at), text_width(str(at), Font.SANS, self.name_size)
        top = y - name_top(self.grid.flat) * self.size
        return Box(x - width / 2, top, width, self.name_size * POINT * CAP_HEIGHT)

    def near(self, window: Box, reach: float = 0.6) -> list[Hex]:
        """The hexes, on the map or off it, whose centres may be within `reach` hex widths of the window."""
        columns, rows = self._span(window, reach)
        return [Hex(column, row) for row in rows for column in columns]

    def on_map(self, window: Box, reach: float = 0.6) -> list[Hex]:
        """Those of `near` that are on the map."""
        (columns, rows), grid = self._span(window, reach), self.grid
        columns = range(max(1, columns.start), min(grid.columns + 1, columns.stop))
        return [Hex(column, row) for row in rows if 0 < row <= grid.rows for column in columns]

    def _span(self, window: Box, reach: float) -> tuple[range, range]:
        box = window.inset(-reach * self.size)
        sides = [(box.x / self.size, box.right / self.size), (box.y / self.size, box.bottom / self.size)]
        across, along = sides if self.grid.flat else sides[::-1]
        files = range(math.ceil(across[0] / PITCH + 1 / 3), math.floor(across[1] / PITCH + 1 / 3) + 1)
        ranks = range(math.ceil(along[0]), math.floor(along[1] + 0.5) + 1)
        return (files, ranks) if self.grid.flat else (ranks, files)

    def loops(self, hexes: Iterable[Hex]) -> Iterator[list[Side]]:
        """The outlines of those hexes, each as its sides in turn, with the hexes on the right hand."""
        inside = dict.fromkeys(hexes)
        seen: set[Side] = set()
        for at in inside:
            for heading in range(6):
                side, loop = (at, heading), []
                if side in seen or self.neighbour(at, heading) in inside:
                    continue
                while side not in seen:
                    seen.add(side)
                    loop.append(side)
                    side = self.next_side(side, inside)
                yield loop

    def next_side(self, side: Side, inside: Collection[Hex] | Grid) -> Side:
        """The side that follows on the outline of `inside`."""
        at, heading = side
        ahead = self.neighbour(at, heading + 1)
        return (ahead, (heading - 1) % 6) if ahead in inside else (at, (heading + 1) % 6)
