"""The types of ship side by side, each with its picture and its points."""

import math

from babord.drawing.flow import Block, Elastic, column_of, paragraph, row_of, stacked
from babord.drawing.fonts import Font, text_width
from babord.drawing.ink import Ink
from babord.drawing.shapes import Box, Group, Shape
from babord.drawing.typeset import Type, escape, fit, set_line
from babord.engine import permissions
from babord.model.rules import Origin, Rules, ShipType, Sourced
from babord.printing.parts.art.profile import side_view
from babord.printing.parts.art.symbols import colour_and_symbol
from babord.printing.parts.diagrams.patch import OURS
from babord.printing.parts.settings import PrintSettings

_SYMBOL = 4.2
_ONE_LINE = 31.0  # the width from which a type's PM and PC stand side by side


def ship_types(rules: Rules, width: float, name_barred: bool, settings: PrintSettings) -> Elastic:
    """The types in one row. `name_barred` labels those that cannot board."""
    kinds, ink = rules.ship_types, settings.ink
    cell = width / len(kinds)
    longest = max(text_width(kind.name[settings.language], Font.ITALIC, 8) for kind in kinds)
    lines = math.ceil(longest / (cell - 2))

    def pictures(height: float) -> list[Shape]:
        box = Box(1, 0, cell - 2, height)
        return [Group([side_view(kind.look, box, OURS.colour, ink)], cell * place) for place, kind in enumerate(kinds)]

    def words(kind: ShipType) -> Block:
        name = Box(1, 0, cell - 2, 1.2 + 3 * min(lines, 5))
        style = Type(Font.ITALIC, 10.5, ink.line, 1.05)
        blocks = [Block(name.height, fit(escape(kind.name[settings.language]), name, style, 7, "middle"))]
        points = [("PM", kind.pm), ("PC", kind.pc)]
        blocks += [_points(row, cell, ink) for row in ([points] if cell >= _ONE_LINE else [points[:1], points[1:]])]
        if name_barred and not permissions.may_board(kind, rules):
            blocks += paragraph(settings.say("does-not-board"), cell, Type(Font.SANS, 8, ink.line), 0, "middle")
        return stacked(blocks)

    captions = row_of([(cell * place, words(kind)) for place, kind in enumerate(kinds)], 0.6)
    return column_of([Elastic(11, min(24, cell * 0.8), pictures), captions], 0.8)


def _points(points: list[tuple[str, Sourced[int]]], width: float, ink: Ink) -> Block:
    """Those PM or PC after their symbols, centred on the width. A house rule's value has its star."""
    parts = [
        (f"{value}{'*' * (origin == Origin.HOUSE)} {name}", *colour_and_symbol(name, ink))
        for name, (value, origin) in points
    ]
    size = min(
        9.5, (width - len(parts) * (_SYMBOL + 3.5)) / math.fsum(text_width(text, Font.BOLD, 1) for text, _, _ in parts)
    )
    widths = [_SYMBOL + 1 + text_width(text, Font.BOLD, size) for text, _, _ in parts]
    x, shapes = (width - math.fsum(widths) - 2.4 * (len(parts) - 1)) / 2, list[Shape]()
    for (text, colour, symbol), wide in zip(parts, widths, strict=True):
        shapes.append(symbol((x + _SYMBOL / 2, 2), _SYMBOL - 0.4, ink))
        shapes += set_line([(text, Font.BOLD)], x + _SYMBOL + 0.8, 0.2, Type(Font.BOLD, size, colour, 11.6 / size))
        x += wide + 2.4
    return Block(4.4, shapes)
