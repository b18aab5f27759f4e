"""The PM and PC tracks of a ship card."""

from functools import lru_cache

from babord.drawing.fonts import Font
from babord.drawing.ink import WHITE, tint
from babord.drawing.shapes import Box, Shape, Style, Text, rectangle
from babord.drawing.typeset import Type, centred, fit
from babord.printing.parts.art.symbols import pc_symbol, pm_symbol
from babord.printing.parts.settings import PrintSettings

DIE_FACES = 6
DIE_CELL, PENCIL_BOX = 17.0, 8.5


def track_length(start: int) -> float:
    return start * DIE_CELL if start <= DIE_FACES else DIE_FACES * DIE_CELL


@lru_cache(maxsize=64)
def track(points: str, start: int, settings: PrintSettings) -> list[Shape]:
    """The "PM" or "PC" track, from `start` down to 1: cells for a die, or above 6, boxes for a pencil."""
    ink = settings.ink
    colour, symbol = (ink.pm, pm_symbol) if points == "PM" else (ink.pc, pc_symbol)
    ground = WHITE if points == "PM" else tint(ink.paper, 0.6)  # over white, pale brown turns pink
    shapes: list[Shape] = []
    if start > DIE_FACES:
        shapes += [symbol((2.6, 3.7), 4.6, ink), Text(5.8, 4.8, points, Font.BOLD, 9, colour)]
        shapes += fit(settings.words("card.pencil"), Box(13, 1.9, 80, 4), Type(Font.SANS, 7, ink.soft))
    for index in range(start):
        style = Style(ink.wash(tint(colour, 0.2 if index == 0 else 0.04, ground)), colour, 0.25)
        if start > DIE_FACES:
            box = Box(index * PENCIL_BOX, 7, PENCIL_BOX, PENCIL_BOX)
            shapes.append(rectangle(box, style._replace(fill=WHITE)))
            shapes.append(centred(box.centre, str(start - index), Font.BOLD, 11, colour))
        else:
            x = index * DIE_CELL
            shapes += [
                rectangle(Box(x, 0, DIE_CELL, DIE_CELL), style),
                centred((x + DIE_CELL / 2, 7.6), str(start - index), Font.TITLE, 24, colour),
                symbol((x + 6, 13.4), 3.7, ink),
                Text(x + 8.5, 14.3, points, Font.BOLD, 7.5, colour),
            ]
    if 0 < start <= DIE_FACES:
        shapes.append(Text(DIE_CELL / 2, 3, settings.words("card.die-here"), Font.SANS, 7, colour, "middle"))
    return shapes
