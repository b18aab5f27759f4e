"""The cartouche: the title in a frame of scrollwork."""

from babord.drawing.fonts import Font, text_width
from babord.drawing.ink import Ink, tint
from babord.drawing.shapes import Box, Group, Shape, Style, circle, line, outline, pen
from babord.drawing.typeset import Type, centred, escape, fit

GAME = "Bâbord toute !"

# The upper half of the ornament at the right-hand end of a frame 24 mm deep, from the middle of that end.
_SCROLL = (
    "M-9,-11 C-4,-12.6 1.6,-11.4 2.6,-7 C3.2,-4 0.6,-2.2 -1.2,-3.2 C-2.8,-4.2 -2,-6.4 -0.4,-6 "
    "C-1.4,-5.6 -1.3,-4.4 -0.4,-4.1 C1,-3.8 1.7,-5.4 1.2,-7 C0.2,-10.2 -4,-11.4 -9,-11 Z"
)
_LEAVES = (
    "M2.4,-7.6 C3.6,-10.4 6,-11.4 8.4,-10.2 C6.8,-10 6.6,-9.2 6.2,-8.6 C5.4,-7.2 3.8,-6.6 2.7,-6 Z "
    "M2.6,-5.4 C4.4,-7.2 7,-7.6 9,-6 C7.6,-6 7.2,-5.4 6.4,-4.9 C5,-4 3.4,-4.4 2.1,-3.9 Z"
)
_VEINS = "M2.8,-6.9 C4,-8.4 5,-9.6 7,-10.2 M2.8,-4.7 C4.4,-5.6 6,-6.4 7.8,-6.2"
_SHELL = (
    "M0.4,0 L4.4,-3.7 C6,-4.6 7.2,-3.6 6.8,-2.7 C8.6,-3 9.2,-1.4 8.3,-0.95 C10,-0.7 10,0.7 8.3,0.95 "
    "C9.2,1.4 8.6,3 6.8,2.7 C7.2,3.6 6,4.6 4.4,3.7 Z"
)
_RIBS = "M0.4,0 L6.8,-2.7 M0.4,0 L8.3,-0.95 M0.4,0 L8.3,0.95 M0.4,0 L6.8,2.7"
_ORNAMENT = 10.0  # its width


def _frame(half: float, inset: float, style: Style) -> Shape:
    x, y, shoulder = half - inset, 11 - inset, half - 8
    ends = [
        f"L{s * shoulder},{-s * y} C{s * (x - 2)},{-s * y} {s * x},{-s * y * 0.85} {s * x},{-s * y * 0.5} "
        f"L{s * x},{s * y * 0.5} C{s * x},{s * y * 0.85} {s * (x - 2)},{s * y} {s * shoulder},{s * y}"
        for s in (1, -1)
    ]
    return outline(f"M0,{-y} {' '.join(ends)} Z", style)


def _ornament(ink: Ink) -> list[Shape]:
    gilt, fine = Style(ink.wash(ink.gold), ink.line, 0.16), pen(ink.line, 0.1)
    pale = gilt._replace(fill=ink.wash(tint(ink.gold, 0.45, ink.paper)))
    upper = [outline(_LEAVES, pale), outline(_VEINS, fine), outline(_SCROLL, gilt)]
    lower = [
        path._replace(segments=[(s[0], *(v * (-1) ** i for i, v in enumerate(s[1:]))) for s in path.segments])
        for path in upper
    ]
    return [outline(_SHELL, pale), outline(_RIBS, fine), *upper, *lower, circle((0.3, 0), 1.3, gilt)]


def cartouche_box(title: str, box: Box) -> Box:
    """What the cartouche fills of that box: no more of its width than the title needs."""
    wanted = 2 * (max(42, text_width(title, Font.TITLE, 27) / 2 + 12) + _ORNAMENT) * box.height / 24
    return box.inset(max(0, box.width - wanted) / 2, 0)


def cartouche(title: str, box: Box, ink: Ink) -> Shape:
    """The game's name over the title, centred in the box."""
    scale = box.height / 24
    half = cartouche_box(title, box).width / scale / 2 - _ORNAMENT
    rule = text_width(GAME, Font.ITALIC, 10, 0.04) / 2 + 2
    shapes = [
        _frame(half, 0, Style(ink.wash(tint(ink.gold, 0.45, ink.paper)), ink.line, 0.35)),
        _frame(half, 1.1, Style(ink.panel, ink.line, 0.12)),
        Group(_ornament(ink), half),
        Group(_ornament(ink), -half, angle=180),
        centred((0, -6.7), GAME, Font.ITALIC, 10, ink.accent, 0.04),
        *(
            line((side * rule, -6.4), (side * min(rule + 14, half - 6), -6.4), pen(ink.accent, 0.15))
            for side in (-1, 1)
        ),
        *fit(escape(title), Box(4 - half, -4.3, 2 * half - 8, 13.4), Type(Font.TITLE, 27, ink.line, 1.05), 7, "middle"),
    ]
    return Group(shapes, *box.centre, scale=scale)
