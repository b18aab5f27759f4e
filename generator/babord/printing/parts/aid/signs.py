"""The signs that the picture aid uses in place of words, and rows of them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from babord.drawing.fonts import Font, text_width
from babord.drawing.ink import WHITE, Ink, tint
from babord.drawing.shapes import (
    Box,
    Group,
    Shape,
    Style,
    Text,
    arrow,
    circle,
    outline,
    pen,
    polygon,
    rectangle,
    towards,
)
from babord.drawing.typeset import centred
from babord.engine.combat import Damage
from babord.hexes import Point
from babord.model.rules import Origin
from babord.printing.parts.art.emblems import die
from babord.printing.parts.art.fleet_marks import FleetMark
from babord.printing.parts.art.symbols import colour_and_symbol, hourglass, pc_symbol, pm_symbol
from babord.printing.parts.card_tracks import DIE_FACES
from babord.printing.parts.diagrams.patch import ship
from babord.printing.parts.origin_signs import SIGNS

ORIGIN = (0.0, 0.0)

_TICK, _CROSS = "M-4.4,0.4 L-1.4,3.8 L4.6,-4", "M-3.6,-3.6 L3.6,3.6 M-3.6,3.6 L3.6,-3.6"  # of 10
_CUTLASS = "M-1.3,6 L-1.3,-7.6 L0,-11.4 L1.3,-7.6 L1.3,6 Z"  # of 20
_FLAG = "M-7,-9 C-2,-12 2,-6 9,-9 L9,1.5 C2,4.5 -2,-1.5 -7,1.5 Z"  # of 20


class Sign(NamedTuple):
    """A small picture, centred on the origin."""

    width: float
    shapes: Sequence[Shape]

    def at(self, centre: Point, room: float | None = None) -> Shape:
        """The sign at that point, shrunk if it is wider than `room`."""
        return Group(self.shapes, *centre, scale=min(1, room / self.width) if room else 1)

    def at_width(self, width: float) -> "Sign":
        return Sign(width, [Group(self.shapes, scale=width / self.width)])


def row(signs: Sequence[Sign], gap: float = 1.2) -> Sign:
    """The signs from left to right, as one."""
    width = math.fsum(sign.width for sign in signs) + gap * (len(signs) - 1)
    x, shapes = -width / 2, []
    for sign in signs:
        shapes.append(sign.at((x + sign.width / 2, 0)))
        x += sign.width + gap
    return Sign(width, shapes)


def column(signs: Sequence[Sign], pitch: float) -> Sign:
    """The signs from top to bottom, as one. Their middles are `pitch` apart."""
    shapes = [sign.at((0, pitch * (index - (len(signs) - 1) / 2))) for index, sign in enumerate(signs)]
    return Sign(max(sign.width for sign in signs), shapes)


def figure(text: str, size: float, colour: str) -> Sign:
    return Sign(text_width(text, Font.BOLD, size), [centred(ORIGIN, text, Font.BOLD, size, colour)])


def then(length: float, ink: Ink) -> Sign:
    """An arrow from a cause to its effect."""
    return Sign(length, [arrow((-length / 2 + 0.3, 0), (length / 2 - 0.3, 0), ink.line, 0.6, min(2.4, length * 0.42))])


def verdict(allowed: bool, size: float, ink: Ink) -> Sign:
    """A tick or a cross."""
    return Sign(size, [Group([outline(_TICK if allowed else _CROSS, pen(ink.line, 1.6))], scale=size / 10)])


def sail(size: float, ink: Ink) -> Sign:
    return Sign(size, [pm_symbol(ORIGIN, size, ink)])


def gun(size: float, ink: Ink) -> Sign:
    return Sign(size, [pc_symbol(ORIGIN, size, ink)])


def cutlasses(size: float, ink: Ink) -> Sign:
    """Two crossed blades, which stand for boarding."""
    blade = [outline(_CUTLASS, Style(WHITE, ink.pc, 0.8)), outline("M-3,6 L3,6 M0,6 L0,10.6", pen(ink.pc, 1.5))]
    return Sign(size, [Group(blade, angle=angle, scale=size / 20) for angle in (-42, 42)])


def turn(number: int, size: float, ink: Ink) -> Sign:
    """The turn marker's hourglass, with a turn's number."""
    return row([Sign(size * 0.75, [hourglass(ORIGIN, size, ink)]), figure(str(number), size * 2.2, ink.line)], 0.6)


def hull(mark: FleetMark, length: float, ink: Ink, bearing: float = 0) -> Sign:
    """A ship of that fleet, bow up by default."""
    return Sign(length * 0.46, ship(ORIGIN, bearing, length, mark, ink))


def hit(size: float, ink: Ink) -> Sign:
    """A burst, which stands for one hit."""
    points = [towards(ORIGIN, 22.5 * index, size * (0.24 if index % 2 else 0.5)) for index in range(16)]
    return Sign(size, [polygon(points, Style(ink.wash(ink.boarding), ink.line, 0.25))])


def rolled(face: int, size: float, colour: str) -> Sign:
    """A die that is thrown, as against one that lies on a card."""
    return Sign(size, [die(face, ORIGIN, size, colour)])


def white_flag(size: float, ink: Ink) -> Sign:
    shapes = [
        outline(_FLAG, Style(WHITE, ink.line, 0.7)),
        outline("M-7,-10 L-7,10", pen(ink.line, 1.1)),
        circle((-7, -10.4), 0.9, Style(WHITE, ink.line, 0.7)),
    ]
    return Sign(size, [Group(shapes, scale=size / 20)])


def points(name: str, value: int, width: float, ink: Ink) -> Sign:
    """A cell of a card's "PM" or "PC" track, with the die that lies on it. It is 1.4 times as tall as it is wide."""
    colour, symbol = colour_and_symbol(name, ink)
    face = (0, -2.9)
    shapes = [
        rectangle(Box(-7, -9.8, 14, 19.6), Style(ink.wash(tint(colour, 0.2, ink.panel)), colour, 0.35)),
        die(value, face, 10.4, colour) if 0 < value <= DIE_FACES else centred(face, str(value), Font.BOLD, 27, colour),
        symbol((-3.1, 6), 5.6, ink),
        Text(0.6, 7.4, name, Font.BOLD, 10.5, colour),
    ]
    return Sign(width, [Group(shapes, scale=width / 14)])


def losses(damage: Damage, size: float, ink: Ink) -> list[Sign]:
    """The PC lost and the PM lost. What is not lost leaves a gap."""
    found = []
    for lost, symbol, colour in ((damage.pc, gun, ink.pc), (damage.pm, sail, ink.pm)):
        sign = row([figure(f"−{lost}", size * 2.4, colour), symbol(size, ink)], 0.5)
        found.append(sign if lost else Sign(sign.width, []))
    return found


def whose(at: Point, ink: Ink, *origins: Origin) -> list[Shape]:
    """A † if any of those values is ours, and a star if any is a house rule."""
    signs = "".join(sign for origin, sign in SIGNS.items() if origin in origins)
    return [centred(at, signs, Font.TITLE, 11, ink.soft)] if signs else []
