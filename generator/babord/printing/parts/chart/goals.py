"""Goals: each is one outlined area that says whose it is."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from babord.drawing.fonts import POINT, Font, text_width
from babord.drawing.ink import tint
from babord.drawing.shapes import Box, Path, Shape, Style, pen, through
from babord.drawing.typeset import Type, centred, escape, try_to_fit
from babord.engine.sailing import is_water
from babord.hexes import Hex
from babord.printing.parts.art.fleet_marks import FleetMark, fleet_mark
from babord.printing.parts.chart.hex_field import HexField
from babord.printing.parts.settings import PrintSettings

_EVERY = 4  # about one hex in so many has the words; the others have the fleet's mark
_SMALLEST_TEXT = 4.5


class GoalArea(NamedTuple):
    mark: FleetMark
    owner: str
    hexes: frozenset[Hex]


class Goals:
    """The middle of each hex in `taken` holds something else."""

    def __init__(
        self, field: HexField, areas: Sequence[GoalArea], taken: Collection[Hex], settings: PrintSettings
    ) -> None:
        self._field, self._taken, self._settings = field, taken, settings
        self.areas = [
            area._replace(hexes=frozenset(at for at in area.hexes if is_water(field.mat, at))) for area in areas
        ]

    def wash(self, window: Box) -> list[Shape]:
        ink = self._settings.ink
        hexes = self._field.on_map(window) if self.areas and not ink.low else []
        return [
            self._field.fill([at for at in hexes if at in area.hexes], Style(tint(area.mark.colour, 0.08, ink.sea)))
            for area in self.areas
        ]

    def outlines(self, window: Box) -> list[Shape]:
        """A goal that shares hexes with earlier ones is dashed, so that their lines show through its own."""
        field, ink = self._field, self._settings.ink
        width, period = min(0.7, 0.2 + field.size * 0.012) * (1.25 if ink.low else 1), field.size * 0.19
        shapes: list[Shape] = []
        for index, area in enumerate(self.areas):
            under = sum(not area.hexes.isdisjoint(other.hexes) for other in self.areas[:index])
            dash = period * 0.8 / (under + 1)
            loops = field.loops(at for at in field.on_map(window, 0.75) if at in area.hexes)
            path = [
                part for loop in loops for part in through((field.hexagon(at)[side] for at, side in loop), closed=True)
            ]
            shapes.append(Path(path, pen(ink.stroke(area.mark.colour), width, (dash, period - dash) if under else ())))
        return shapes

    def labels(self, window: Box, words: bool = True) -> list[Shape]:
        field, ink = self._field, self._settings.ink
        sharing: dict[Hex, list[GoalArea]] = defaultdict(list)
        for at in field.on_map(window) if self.areas else ():
            sharing[at] += [area for area in self.areas if at in area.hexes]
        shapes: list[Shape] = []
        for at, areas in sharing.items():
            named = [area for area in areas if words and self._has_words(area, at)]
            low = at in self._taken
            room = field.room(at, 0.52, 0.17, 0.335) if low else field.room(at, 0.8, 0.5, 0.02)
            for index, area in enumerate(named):
                row = Box(room.x, room.y + room.height * index / len(named), room.width, room.height / len(named))
                shapes += self._label(area, row)
            marked = [] if named else areas
            for index, area in enumerate(marked):
                size = field.size * min(0.1 if words else 0.3, 0.5 / len(marked))
                x, y = room.centre[0] + (index - (len(marked) - 1) / 2) * size * 1.15, room.centre[1]
                shapes.append(fleet_mark(area.mark, (x, y), size, ink))
        return shapes

    def _has_words(self, area: GoalArea, at: Hex) -> bool:
        """Whether that hex carries the label. Only the hexes near it decide, so that an edit stays local."""

        def rank(one: Hex) -> tuple[bool, int, Hex]:
            return one in self._taken, (one.column + one.row) % _EVERY, one

        first = {self._field.neighbour(at, side) for side in range(6)} & area.hexes
        second = {self._field.neighbour(one, side) for one in first for side in range(6)} & area.hexes
        return min(first | second | {at}, key=rank) == at

    def _label(self, area: GoalArea, box: Box) -> list[Shape]:
        """The fleet's mark, the word "goal" and the owner. A low box has room for the last two only."""
        ink, word = self._settings.ink, self._settings.words("chart.goal").upper()
        colour, roomy = ink.stroke(area.mark.colour), box.height > box.width / 2
        mark = box.height * 0.24 * roomy
        size = min(box.height * (0.5 if roomy else 1.1) + 1.2, box.width / text_width(word, Font.TITLE, 1, 0.14))
        line = size * POINT * 1.15
        shapes: list[Shape] = [
            centred((box.centre[0], box.y + mark + line * 0.62), word, Font.TITLE, size, colour, 0.14)
        ]
        if roomy:
            shapes.append(fleet_mark(area.mark, (box.centre[0], box.y + mark * 0.4), mark * 0.85, ink))
        under = Box(box.x, box.y + mark + line, box.width, max(box.height - mark - line, _SMALLEST_TEXT * POINT))
        style = Type(Font.ITALIC, max(_SMALLEST_TEXT, size * 1.2), colour, 1)
        shorter = (area.owner[:length].rstrip() + "…" for length in range(len(area.owner) - 2, 0, -2))
        tries = (try_to_fit(escape(name), under, style, _SMALLEST_TEXT, "middle") for name in (area.owner, *shorter))
        return [*shapes, *next(filter(None, tries), ())]
