"""The club's name and logo in the border. They say who runs the table, and stand apart from the game's name."""

from babord.drawing.fonts import Font, text_width
from babord.drawing.shapes import Anchor, Box, Shape
from babord.drawing.typeset import Type, escape, fit, shortened
from babord.model.club import Club
from babord.printing.parts.art.club import logo
from babord.printing.parts.settings import PrintSettings

_NAME, _SMALLEST = 17.0, 5.0  # points
_LOWEST_PANEL = 10.0  # a lower box holds one line


def club_signature(club: Club, size: tuple[float, float], settings: PrintSettings) -> list[Shape]:
    """The logo with the name beside it, in a box of that size from the origin: centred, unless it is one line."""
    ink, box, name = settings.ink, Box(0, 0, *size), club.name[settings.language]
    caption, one_line = settings.words("chart.run-by"), box.height < _LOWEST_PANEL
    box = box if one_line else box.inset(0, 2.2)
    badge = min(box.height * club.logo.aspect, box.width * (0.32 if name else 1)) if club.logo else 0
    indent = badge + min(3, badge * 0.25) * bool(name)
    wanted = max(text_width(name, Font.TITLE, _NAME), text_width(caption, Font.ITALIC, 10)) + 0.5 if name else 0
    width = min(box.width - indent, wanted)
    left = 0 if one_line else (box.width - indent - width) / 2
    shapes: list[Shape] = [logo(club.logo, box._replace(x=left, width=badge))] if club.logo else []
    if not name:
        return shapes
    if one_line:
        room = box._replace(x=indent, width=box.width - indent)
        return shapes + shortened(f"{caption} {name}", room, Type(Font.ITALIC, 9, ink.line, 1.05), _SMALLEST)
    depth, points = (7.0, _NAME) if width >= wanted else (min(13, box.height - 4.4), _NAME * 0.8)
    above = Box(left + indent, box.centre[1] - (depth + 4.4) / 2, width, 4.4)
    anchor: Anchor = "start" if club.logo else "middle"
    return [
        *shapes,
        *fit(caption, above, Type(Font.ITALIC, 10, ink.accent, 1.1), 6, anchor),
        *fit(
            escape(name),
            above._replace(y=above.bottom, height=depth),
            Type(Font.TITLE, points, ink.line, 1.05),
            7,
            anchor,
        ),
    ]
