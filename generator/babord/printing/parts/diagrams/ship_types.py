"""The types of ship side by side, each with its picture and its points."""

from babord.drawing.flow import Block, Elastic, column_of, paragraph, row_of, stacked
from babord.drawing.fonts import Font, text_width
from babord.drawing.shapes import Box, Shape
from babord.drawing.typeset import Type, escape, fit, set_line
from babord.engine import permissions
from babord.model.rules import Origin, Rules, ShipType
from babord.printing.parts.art.profile import side_view
from babord.printing.parts.art.symbols import pc_symbol, pm_symbol
from babord.printing.parts.diagrams.patch import OURS
from babord.printing.parts.settings import PrintSettings

_MOST_ABREAST = 4
_SYMBOL = 4.2


def ship_types(rules: Rules, width: float, name_barred: bool, settings: PrintSettings) -> Elastic:
    """One row of types, or two without pictures if they are many. `name_barred` labels those that cannot board."""
    kinds = rules.ship_types
    abreast = len(kinds) if len(kinds) <= _MOST_ABREAST else (len(kinds) + 1) // 2
    cell = width / abreast

    def entry(kind: ShipType) -> Elastic:
        words = [_name(kind, cell, settings), _points(kind, cell, settings)]
        if name_barred and not permissions.may_board(kind, rules):
            words += paragraph(settings.say("does-not-board"), cell, Type(Font.SANS, 8, settings.ink.line), 0, "middle")
        if abreast < len(kinds):
            return column_of(words)
        picture = Elastic(
            11, 26, lambda tall: [side_view(kind.look, Box(1, 0, cell - 2, tall), OURS.colour, settings.ink)]
        )
        return column_of([picture, stacked(words, 0.6)])

    rows = [kinds[first : first + abreast] for first in range(0, len(kinds), abreast)]
    return column_of(
        [row_of([(cell * place, entry(kind)) for place, kind in enumerate(row)], 0.6) for row in rows], 0.8
    )


def _name(kind: ShipType, width: float, settings: PrintSettings) -> Block:
    name, style = kind.name[settings.language], Type(Font.ITALIC, 10.5, settings.ink.line, 1.05)
    height = 4.2 if text_width(name, style.font, 8) < width - 2 else 8
    return Block(height, fit(escape(name), Box(1, 0, width - 2, height), style, 7, "middle"))


def _points(kind: ShipType, width: float, settings: PrintSettings) -> Block:
    """Its PM and PC after their symbols, centred on the width. A house rule's value has its star."""
    ink = settings.ink
    parts = [
        (f"{points.value}{'*' * (points.origin == Origin.HOUSE)} {name}", symbol, colour)
        for points, name, symbol, colour in ((kind.pm, "PM", pm_symbol, ink.pm), (kind.pc, "PC", pc_symbol, ink.pc))
    ]
    size = min(9.5, (width - 2 * _SYMBOL - 7) / sum(text_width(text, Font.BOLD, 1) for text, _, _ in parts))
    widths = [_SYMBOL + 1 + text_width(text, Font.BOLD, size) for text, _, _ in parts]
    x, shapes = (width - sum(widths) - 2.4) / 2, list[Shape]()
    for (text, symbol, colour), wide in zip(parts, widths, strict=True):
        shapes.append(symbol((x + _SYMBOL / 2, 2), _SYMBOL - 0.4, ink))
        shapes += set_line([(text, Font.BOLD)], x + _SYMBOL + 0.8, 0.2, Type(Font.BOLD, size, colour, 11.6 / size))
        x += wide + 2.4
    return Block(4.4, shapes)
