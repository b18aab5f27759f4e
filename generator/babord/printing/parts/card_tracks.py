"""The PM and PC tracks of a ship card."""

import math
from functools import lru_cache

from babord.drawing.fonts import Font
from babord.drawing.ink import WHITE, tint
from babord.drawing.shapes import Box, Shape, Style, Text, rectangle
from babord.drawing.typeset import centred
from babord.printing.parts.art.symbols import colour_and_symbol
from babord.printing.parts.settings import PrintSettings

DIE_FACES = 6
DIE_CELL = 17.0

_PENCIL_BOX = DIE_CELL / 2


def track_length(start: int) -> float:
    return start * DIE_CELL if start <= DIE_FACES else (1 + math.ceil(start / 2)) * _PENCIL_BOX


@lru_cache(maxsize=64)
def track(points: str, start: int, settings: PrintSettings) -> list[Shape]:
    """The "PM" or "PC" track, from `start` down to 1: cells for a die, or above 6, two rows of boxes for a pencil."""
    ink = settings.ink
    colour, symbol = colour_and_symbol(points, ink)
    ground = WHITE if points == "PM" else tint(ink.paper, 0.6)  # over white, pale brown turns pink
    first, others = (Style(ink.wash(tint(colour, strength, ground)), colour, 0.25) for strength in (0.2, 0.04))
    shapes: list[Shape] = []
    if start > DIE_FACES:
        label, columns = Box(0, 0, _PENCIL_BOX, DIE_CELL), math.ceil(start / 2)
        shapes += [rectangle(label, first), symbol((label.centre[0], 6), 5.4, ink)]
        shapes.append(centred((label.centre[0], 12), points, Font.BOLD, 9, colour))
        for index in range(start):
            row, column = divmod(index, columns)
            box = Box((column + 1) * _PENCIL_BOX, row * _PENCIL_BOX, _PENCIL_BOX, _PENCIL_BOX)
            shapes.append(rectangle(box, others._replace(fill=WHITE)))
            shapes.append(centred(box.centre, str(start - index), Font.TITLE, 14, colour))
        return shapes
    for index in range(start):
        x = index * DIE_CELL
        shapes += [
            rectangle(Box(x, 0, DIE_CELL, DIE_CELL), others if index else first),
            centred((x + DIE_CELL / 2, 7.6), str(start - index), Font.TITLE, 24, colour),
            symbol((x + 5.8, 13.6), 3.9, ink),
            Text(x + 8.4, 14.6, points, Font.BOLD, 8.5, colour),
        ]
    shapes.append(Text(DIE_CELL / 2, 3, settings.words("card.die-here"), Font.SANS, 7.5, colour, "middle"))
    return shapes
