"""The land, shoals and goals as pieces of whole hexes, to cut out and lay on a mat."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from babord.drawing.fonts import POINT, Font, text_width
from babord.drawing.ink import WHITE
from babord.drawing.page import Slot
from babord.drawing.shapes import Box, Group, Path, Placed, Shape, Style, arrow, pen, rectangle, through
from babord.drawing.typeset import centred
from babord.hexes import PITCH, Hex
from babord.model.scenario import Scenario
from babord.printing.parts.chart.goals import Goals
from babord.printing.parts.chart.hex_field import HexField
from babord.printing.parts.chart.places import place_names
from babord.printing.parts.chart.scene import goal_areas
from babord.printing.parts.chart.starts import battery_marks
from babord.printing.parts.chart.terrain import Terrain
from babord.printing.parts.settings import PrintSettings
from babord.printing.sheets.cutting import Piece

Hexes = frozenset[Hex]

_RIM = 0.5  # room round a piece for the width of its lines


def hexes_to_cover(scenario: Scenario) -> Hexes:
    """Every hex that is not open sea."""
    return scenario.mat.land.union(scenario.mat.shoals, *(fleet.goal.hexes for fleet in scenario.fleets if fleet.goal))


def without_inland(hexes: Hexes, scenario: Scenario) -> Hexes:
    """Those hexes, less the land that touches no water and holds no battery."""
    field, land = HexField(scenario.mat), scenario.mat.land
    batteries = {battery.start.at for battery in scenario.batteries}

    def is_inland(at: Hex) -> bool:
        return all(one in land or one not in field.grid for one in (field.neighbour(at, side) for side in range(6)))

    return frozenset(at for at in hexes if at not in land or at in batteries or not is_inland(at))


class TerrainPieces:
    """Boxes are in millimetres from the mat's north-west corner."""

    def __init__(self, scenario: Scenario, settings: PrintSettings) -> None:
        self._scenario, self._settings, self._field = scenario, settings, HexField(scenario.mat)
        self._goals = goal_areas(scenario, settings.language)
        starts = (battery.start.at for battery in scenario.batteries)
        self._batteries = dict(zip(starts, battery_marks(self._field, scenario, (), settings), strict=True))

    def groups(self, hexes: Hexes, room: Box) -> list[Hexes]:
        """The hexes of each piece: neighbours stay together, as far as the room allows. A goal is kept apart."""
        field, mat = self._field, self._field.mat
        sides = [(side - 2 * _RIM) / field.size for side in room[2:]]
        across, along = sides if field.grid.flat else sides[::-1]
        files, ranks = max(1, int(across / PITCH - 1 / 3)), max(1, int(along - 0.5))
        columns, rows = (files, ranks) if field.grid.flat else (ranks, files)
        groups: list[Hexes] = []
        for whole in self._joined(hexes, lambda at: at in mat.land or at in mat.shoals):
            west, north = (min(values) for values in zip(*whole, strict=True))
            blocks: dict[tuple[int, int], set[Hex]] = defaultdict(set)
            for at in sorted(whole):
                blocks[(at.column - west) // columns, (at.row - north) // rows].add(at)
            groups += [group for block in blocks.values() for group in self._joined(frozenset(block), bool)]
        return groups

    def _joined(self, hexes: Hexes, kind: Callable[[Hex], bool]) -> Iterator[Hexes]:
        """Each set of neighbours of one kind."""
        left = set(hexes)
        for first in sorted(hexes):
            if first in left:
                left.remove(first)
                found = [first]
                for at in found:
                    near = (self._field.neighbour(at, side) for side in range(6))
                    new = [one for one in near if one in left and kind(one) == kind(first)]
                    left.difference_update(new)
                    found += new
                yield frozenset(found)

    def box(self, group: Hexes) -> Box:
        xs, ys = zip(*(corner for at in group for corner in self._field.hexagon(at)), strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-_RIM)

    def piece(self, group: Hexes) -> Piece:
        """The chart's own art, within the outline to cut along. One hex shows north, and has room for the table."""
        field, ink, box, hexes = self._field, self._settings.ink, self.box(group), sorted(group)
        marked = min(hexes, key=lambda at: (at in self._batteries, at.row, at.column))
        table = field.room(marked, 0.42, min(0.13, 3 / field.size), 0.365)
        areas = [area._replace(hexes=area.hexes & group) for area in self._goals if area.hexes & group]
        goals = Goals(field, areas, (), self._settings)
        features = [self._batteries[at] for at in hexes if at in self._batteries]
        features += self._places(group.difference(self._batteries, *(area.hexes for area in areas)), box)
        terrain = Terrain(field, ink, box, [table, *(place for place, _ in features)])
        art = [field.fill(hexes, Style(ink.sea)), *goals.wash(box), *terrain.draw(box)]
        outline = [
            part for loop in field.loops(hexes) for part in through((field.hexagon(at)[n] for at, n in loop), True)
        ]
        # Shapes are clipped to boxes only, so bare paper is laid over what lies outside the piece.
        outside = field.fill([at for at in field.near(box) if at not in group], Style(WHITE, WHITE, 0.1))
        shapes = [
            Group([Group(art, clip=box.inset(_RIM)), outside], clip=box),
            field.fill(hexes, pen(ink.grid, 0.2)),
            Path(outline, pen(ink.line, 0.3)),
            *goals.outlines(box),
            *goals.labels(box),
            *(feature for _, feature in features),
            *(shape for at in hexes for shape in self._name(at, at == marked)),
        ]
        return Piece(box[2:], [Group(shapes, -box.x, -box.y)], Slot(table.moved(-box.x, -box.y)))

    def _places(self, hexes: Hexes, box: Box) -> list[Placed]:
        """The place names on those hexes. None runs into the next hex, which may be on another piece."""
        places = [(one.at, one.name[self._settings.language]) for one in self._scenario.places if one.at in hexes]
        around = {self._field.neighbour(at, side) for at, _ in places for side in range(6)}
        return place_names(self._field, places, (), around, box, self._settings.ink)

    def _name(self, at: Hex, with_north: bool) -> list[Shape]:
        """A hex's name on a label, large enough to lay the piece by."""
        field, ink = self._field, self._settings.ink
        size = min(12, max(5.5, field.size * 0.26))
        height, width = size * POINT * 1.1, text_width(str(at), Font.BOLD, size)
        extra = height * 0.7 * with_north
        x, y = field.centre(at)
        y += height / 2 - field.size * (0.46 if field.grid.flat else 0.41)
        label = Box(x, y, 0, 0).inset(-(width + extra + height * 0.5) / 2, -height / 2)
        shapes: list[Shape] = [
            rectangle(label, Style(ink.panel, ink.line, 0.1), height * 0.2),
            centred((x + extra / 2, y), str(at), Font.BOLD, size, ink.line),
        ]
        if with_north:
            x = label.x + height * 0.48
            shapes.append(arrow((x, y + height * 0.32), (x, y - height * 0.32), ink.line, height * 0.07, height * 0.33))
        return shapes
