"""Place names, in chart lettering: upright on land, italic at sea."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from babord.drawing.fonts import POINT, Font, text_width
from babord.drawing.ink import Ink
from babord.drawing.shapes import Box, Group, Placed
from babord.drawing.typeset import centred, escape, wrap
from babord.hexes import Hex
from babord.printing.parts.chart.hex_field import HexField

_LEADING = 1.08


def place_names(
    field: HexField,
    places: Iterable[tuple[Hex, str]],
    taken: Collection[Hex],
    goals: Collection[Hex],
    edge: Box,
    ink: Ink,
) -> list[Placed]:
    """Each name on its hex, and below the middle if the hex is `taken`. Names on one hex stand one above another."""
    by_hex: dict[Hex, list[str]] = defaultdict(list)
    for at, name in places:
        by_hex[at].append(name)
    placed = []
    for at, names in by_hex.items():
        room, on_land = _room(field, at, {*taken, *goals, *by_hex}, at in taken), at in field.mat.land
        room = room._replace(x=max(edge.x + 1, min(room.x, edge.right - 1 - room.width)))
        for index, name in enumerate(names):
            box = Box(room.x, room.y + room.height * index / len(names), room.width, room.height / len(names))
            placed.append(_lettering(name, box, on_land, min(20, 4.5 + field.size * 0.24), ink))
    return placed


def _room(field: HexField, at: Hex, busy: Collection[Hex], low: bool) -> Box:
    """A name runs into the hexes on either side if they are empty, and of its own kind."""
    beside = [field.neighbour(at, side) for side in ((1, 2, 4, 5) if field.grid.flat else (1, 4))]
    land = field.mat.land
    free = all(one not in busy and (one not in field.grid or (one in land) == (at in land)) for one in beside)
    if low:
        # Between pointed hexes, the names of the next row stand on either side.
        return field.room(at, (1.3 if free else 0.8) if field.grid.flat else 0.72, 0.22, 0.34)
    return field.room(at, 1.3 if free else 0.84, 0.5, 0.03)


def _lettering(name: str, box: Box, on_land: bool, size: float, ink: Ink) -> Placed:
    """A name as large as fits the box with its words whole, and the room that it then takes."""
    font, colour, spacing = (Font.TITLE, ink.line, 0.05) if on_land else (Font.ITALIC, ink.sea_name, 0.09)
    size *= 0.9 if on_land else 1.1
    while True:
        narrow = box.width / (1 + spacing * 2.4)  # wrapping knows nothing of the space between letters
        rows = ["".join(text for text, _ in row) for row in wrap(escape(name), narrow, font, size)]
        width = max((text_width(row, font, size, spacing) for row in rows), default=0)
        step = size * POINT * _LEADING
        whole = size < 5 or all(text_width(word, font, size) <= narrow for word in name.replace("-", "- ").split())
        if whole and width <= box.width and step * len(rows) <= box.height:
            break
        size *= 0.93
    x, y = box.centre
    shapes = [
        centred((x, y + (index - (len(rows) - 1) / 2) * step), row, font, size, colour, spacing)
        for index, row in enumerate(rows)
    ]
    return Box(x, y, 0, 0).inset(-width / 2 - 0.5, -step * len(rows) / 2 - 0.3), Group(shapes)
