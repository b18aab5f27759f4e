"""Sharing the room that a card's tracks leave between the arc, the damage table and the sentences."""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from babord.drawing.fonts import POINT
from babord.drawing.shapes import Box, Group, Shape
from babord.printing.parts.art.arc import SMALLEST_SCORED_HEX
from babord.printing.parts.card_combat import LARGEST_HEX, Arc, Panel, damage_tables, text_panel
from babord.printing.parts.settings import PrintSettings

_GAP = 2.2  # beside anything that is placed; above and below it, half as much
_NARROWEST_TEXT, _WIDEST_COLUMN = 24, 36
_SMALLEST_TEXT, _COMFORTABLE_TEXT, _LARGEST_TEXT, _LARGEST_TITLE = 7.0, 8.0, 10.0, 9.0
_SMALLEST_HEX, _COMFORTABLE_HEX = 1.2, 5.6

Rooms = tuple[tuple[Box, ...], ...]  # each is the boxes that are free, as from `without`


class Contents(NamedTuple):
    """What is to be placed."""

    arc: Arc | None
    dice: int  # at which the damage table stops; 0 for no table
    sentences: tuple[str, ...]


class Layout(NamedTuple):
    shapes: list[Shape]
    taken: list[Box]
    hex_width: float
    is_large: bool  # whether the arc and the text are large enough to spare some room


class _Freedom(IntEnum):
    """How far an arrangement may go from the plainest, which has the arc at the top and the table set across."""

    NONE = 0
    ANY_TABLE = 1
    ARC_BELOW = 2
    SENTENCES_APART = 3


class _Sizes(NamedTuple):
    hex_width: float  # in millimetres
    text: float = _SMALLEST_TEXT
    table: float = _SMALLEST_TEXT

    @property
    def title(self) -> float:
        """The arc's title grows with its hexes, but never outgrows the text."""
        return max(_SMALLEST_TEXT, min(self.text, _LARGEST_TITLE, round(self.hex_width * 2.6) / 2))


_LARGEST = _Sizes(LARGEST_HEX, _LARGEST_TEXT, _LARGEST_TEXT)
_Placed = tuple[Box, Panel | None]  # None is the arc, which is drawn once its size is settled


def without(free: Iterable[Box], taken: Iterable[Box], gap: float = _GAP) -> tuple[Box, ...]:
    """The largest boxes that are left free, which may overlap one another, from the top left."""
    left = tuple(free)
    for box in taken:
        left = _without_one(left, box.inset(-gap, -gap / 2))
    return left


@lru_cache(maxsize=1024)
def _without_one(free: tuple[Box, ...], hole: Box) -> tuple[Box, ...]:
    left, top, right, bottom = hole.x, hole.y, hole.right, hole.bottom
    parts = set()  # each as its top, left, right and bottom
    for x, y, width, height in free:
        far, low = round(x + width, 6), round(y + height, 6)
        if left < far and x < right and top < low and y < bottom:
            parts |= {(y, x, left, low), (y, x, far, top), (y, right, far, low), (bottom, x, far, low)}
        else:
            parts.add((y, x, far, low))
    kept: list[tuple[float, float, float, float]] = []
    # In this order, a part comes after any that holds it.
    for y, x, far, low in sorted(parts, key=lambda part: (part[0], part[1], -part[2], -part[3])):
        if min(far - x, low - y) > 3 and not any(one[1] <= x and far <= one[2] and low <= one[3] for one in kept):
            kept.append((y, x, far, low))
    return tuple(Box(x, y, far - x, low - y) for y, x, far, low in kept)


@lru_cache(maxsize=64)
def lay_out(contents: Contents, rooms: Rooms, settings: PrintSettings) -> Layout:
    """The contents as large as they can be in one of the rooms, each of which leaves less for the ship's picture.

    A less plain arrangement, or a later room, is used only if the text or the arc would otherwise be small. The last
    room is for what fits no other.
    """
    *usual, last = rooms
    needs_scores = bool(contents.arc and contents.arc.picture.scores)
    for choices, scored in ((usual, True), (usual, not needs_scores), ([last], not needs_scores)):
        best = None
        for room, freedom in product(choices, _Freedom):
            search = _Search(contents, room, freedom, scored, settings)
            if (found := search.largest()) and (not best or _ease(found[0]) > _ease(best[1])):
                best = (search, *found)
            if best and _ease(best[1]) == _ease(_LARGEST):
                break
        if best:
            search, sizes, placed = best
            return search.draw(sizes, placed)
    raise AssertionError("the last room holds any card's contents")


def _ease(sizes: _Sizes) -> float:
    return min(sizes.text, _COMFORTABLE_TEXT) + min(sizes.hex_width, _COMFORTABLE_HEX)


class _Search:
    """The ways to place the contents in one room. Unless the arc is `scored`, its scores are listed above it."""

    def __init__(
        self, contents: Contents, room: Sequence[Box], freedom: _Freedom, scored: bool, settings: PrintSettings
    ) -> None:
        self._freedom, apart = freedom, freedom >= _Freedom.SENTENCES_APART
        self._groups = [(one,) for one in contents.sentences] if apart else [contents.sentences]
        self._contents, self._room, self._scored, self._settings = contents, room, scored, settings

    def largest(self) -> tuple[_Sizes, list[_Placed]] | None:
        """The arc, the text and the table grow a step in turn, until none can. None if even the smallest do not fit."""
        arc = self._contents.arc
        sizes = _Sizes(SMALLEST_SCORED_HEX if self._scored and arc and arc.picture.scores else _SMALLEST_HEX)
        if (placed := self._place(sizes)) is None:
            return None
        # A large arc gains as much room with a step as a small one.
        rows = max(4, arc.picture.extent.height) if arc else 4
        steps = {"hex_width": 2.4 / rows, "text": 0.5, "table": 0.5}
        while steps:
            for name, step in list(steps.items()):
                larger = sizes._replace(**{name: getattr(sizes, name) + step})
                allowed = getattr(larger, name) <= getattr(_LARGEST, name) and larger.table <= larger.text + 0.5
                found = self._place(larger) if allowed else None
                # A narrower column of sentences is a price worth paying only for what is still small.
                may_narrow = sizes.table < _COMFORTABLE_TEXT if name == "table" else sizes.text <= _COMFORTABLE_TEXT
                if found and (may_narrow or found[0][0].width > 0.75 * placed[0][0].width):
                    sizes, placed = larger, found
                elif name == "hex_width" and step > 0.2:
                    steps[name] = step / 2
                else:
                    del steps[name]
        return sizes, placed

    def _place(self, sizes: _Sizes) -> list[_Placed] | None:
        """The first arrangement that fits, starting with its sentences."""
        for arc in self._arcs(sizes):
            free = without(self._room, (box for box, _ in arc))
            for table in self._tables(free, sizes.table):
                if text := self._texts(self._groups, without(free, (box for box, _ in table)), sizes.text):
                    return [*text, *table, *arc]
        return None

    def _arcs(self, sizes: _Sizes) -> Iterator[list[_Placed]]:
        """The arc at the top left or the bottom left, under a title that is narrow or on one line."""
        if not (arc := self._contents.arc):
            yield []
            return
        width, height = (side * sizes.hex_width for side in arc.picture.extent[2:])
        top, bottom = min(box.y for box in self._room), max(box.bottom for box in self._room)
        narrow, wide = (max(width, title) for title in arc.title_widths(sizes.title))
        for box in (box for box in self._room if box.width >= narrow):
            for across in dict.fromkeys((narrow, min(wide, box.width))):
                down = height + arc.heading(across, sizes.title, self._scored).height
                if down <= box.height:
                    if box.y == top:
                        yield [(Box(box.x, top, across, down), None)]
                    if self._freedom >= _Freedom.ARC_BELOW and box.bottom > bottom - 0.01:
                        yield [(Box(box.x, bottom - down, across, down), None)]

    def _tables(self, free: Sequence[Box], size: float) -> Iterator[list[_Placed]]:
        if not self._contents.dice:
            yield []
            return
        tables = damage_tables(self._contents.dice, size, self._settings)
        for table in tables if self._freedom >= _Freedom.ANY_TABLE else tables[:1]:
            for box in free:
                if table.width <= box.width and table.block.height <= box.height:
                    for y in (box.y, box.bottom - table.block.height):
                        yield [(Box(box.x, y, table.width, table.block.height), table)]

    def _texts(self, groups: Sequence[tuple[str, ...]], free: Sequence[Box], size: float) -> list[_Placed] | None:
        """Each group of sentences in a box of its own, none above the one before."""
        if not groups:
            return []
        least = sum(map(len, groups[0])) * 0.4 * (size * POINT) ** 2  # an area, which saves setting most of the text
        for box in sorted(free, key=lambda box: -box.width):
            if box.width >= _NARROWEST_TEXT and box.width * box.height >= least:
                panel = text_panel(groups[0], int(box.width), size, self._settings)
                if panel.block.height <= box.height:
                    taken = box._replace(height=panel.block.height)
                    below = [one for one in without(free, [taken]) if one.y >= taken.y]
                    if (rest := self._texts(groups[1:], below, size)) is not None:
                        return [(taken, panel), *rest]
        return None

    def draw(self, sizes: _Sizes, placed: Sequence[_Placed]) -> Layout:
        """The contents, each in the middle of the height that the others leave it, and of its column if it has one."""
        boxes, shapes = [box for box, _ in placed], list[Shape]()
        for index in (*reversed(range(len(boxes))), *range(len(boxes))):
            box, free = boxes[index], without(self._room, boxes[:index] + boxes[index + 1 :])
            around = max((one for one in free if one.inset(-0.01).holds(box)), key=lambda one: one.height, default=box)
            spare = around.right - box.right if around.width < _WIDEST_COLUMN and abs(around.x - box.x) < 0.01 else 0
            boxes[index] = box._replace(x=box.x + spare / 2, y=around.centre[1] - box.height / 2)
        for box, (_, panel) in zip(boxes, placed, strict=True):
            if panel:
                shapes.append(Group(panel.block.shapes, box.x, box.y))
            elif self._contents.arc:
                shapes += self._contents.arc.draw(box, sizes.title, self._scored)
        return Layout(shapes, boxes, sizes.hex_width, sizes.text >= 9 and sizes.hex_width >= 7)
