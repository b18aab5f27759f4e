"""The symbols of the cards and markers: a sail for PM, a gun for PC, an anchor, a gun that has fired, an hourglass."""

from collections.abc import Callable

from babord.drawing.ink import WHITE, Ink
from babord.drawing.shapes import Group, Shape, Style, circle, outline, pen
from babord.hexes import Point

_SAILS = (
    "M-0.6,-10 Q0.8,-2 -0.4,4.4 L-8.6,4.4 Q-3,-1.6 -0.6,-10 Z M2.2,-7.6 Q8.4,-2.6 8.6,4.4 L2.4,4 Q3.8,-1.6 2.2,-7.6 Z"
)
_HULL = "M-8.6,7 L9.4,6.6 Q8,9.2 5.6,9.4 L-6.4,9.4 Z"
_BARREL = "M-7,-1.2 L8.2,-5.2 L8.2,-5.8 L9.6,-6.1 L10.5,-2.3 L9.1,-2 L8.8,-2.5 L-5.4,3.8 C-9.2,4.8 -10.4,-0.2 -7,-1.2 Z"
_CARRIAGE = "M-8.6,6 L-8.6,4.4 L-4,3 L-1,0.6 L3.4,-0.4 L4.6,6 Z"
_PUFF = (
    "M0,0 C0.4,-2.6 2,-3.4 3.4,-3.2 C2.6,-8.4 9,-10 10.6,-6.4 C15,-7.4 16.4,-2.2 13.4,-0.6 "
    "C14,3.4 9,4.6 7.4,2.2 C5.4,3.8 2.8,3 2.8,1 Z M6,-3.4 C6.6,-5.4 9,-5.4 9.4,-3.6"
)
_ANCHOR = "M0,-6.4 L0,9 M-4.6,-4.2 L4.6,-4.2 M-7.4,2.4 C-6.4,7.4 -2,7.6 0,9.4 C2,7.6 6.4,7.4 7.4,2.4"
_FLUKES = "M-8.4,4.8 L-7.7,0.8 L-4.8,3.6 Z M8.4,4.8 L7.7,0.8 L4.8,3.6 Z"
_CABLE = "M0.8,-7 C7,-5 3.6,-1.4 0,-0.6 C-4,0.4 -3.6,3.2 0,3.8 C3,4.4 3.6,8 6.6,9.4"
_GLASS = "M-4,-7 C-4,-2 -0.8,-1.6 -0.8,0 C-0.8,1.6 -4,2 -4,7 L4,7 C4,2 0.8,1.6 0.8,0 C0.8,-1.6 4,-2 4,-7 Z"
_GLASS_FRAME = "M-6,-7.6 L6,-7.6 M-6,7.6 L6,7.6"
_SAND = "M-2.7,-3.6 L2.7,-3.6 L0,-0.6 Z M-3.3,6.5 L0,3.4 L3.3,6.5 Z"


def pm_symbol(centre: Point, size: float, ink: Ink) -> Shape:
    """A boat under sail, in PM ink."""
    shapes = [outline(f"{_SAILS} {_HULL}", Style(ink.wash(ink.pm), ink.pm, 0.9 if ink.low else 0.5))]
    return Group(shapes, *centre, scale=size / 20)


def _gun(colour: str, ink: Ink) -> list[Shape]:
    metal = Style(ink.wash(colour), colour, 0.9)
    wheels = [circle((x, 6.2), 2.1, Style(WHITE, colour, 1)) for x in (-5.6, 1.8)]
    return [outline(_CARRIAGE, metal), outline(_BARREL, metal), *wheels]


def pc_symbol(centre: Point, size: float, ink: Ink) -> Shape:
    """A gun on its carriage, in PC ink."""
    return Group(_gun(ink.pc, ink), centre[0], centre[1] - size * 0.05, scale=size / 20)


def colour_and_symbol(points: str, ink: Ink) -> tuple[str, Callable[[Point, float, Ink], Shape]]:
    """The colour of "PM" or "PC", and what draws its symbol."""
    return (ink.pm, pm_symbol) if points == "PM" else (ink.pc, pc_symbol)


def fired_gun(centre: Point, size: float, ink: Ink) -> Shape:
    """The sign of a ship that must reload. `size` is its width."""
    puff = Group([outline(_PUFF, Style(WHITE, ink.pc, 0.8))], 4, -1.6)
    return Group([Group(_gun(ink.pc, ink), -8, 2.6), puff], *centre, scale=size / 37)


def anchor(centre: Point, size: float, ink: Ink) -> Shape:
    shapes = [
        outline(_CABLE, pen(ink.soft, 0.4)),
        outline(_ANCHOR, pen(ink.line, 0.9)),
        outline(_FLUKES, Style(ink.wash(ink.line), ink.line, 0.5)),
        circle((0, -8), 1.5, pen(ink.line, 0.7)),
    ]
    return Group(shapes, *centre, scale=size / 20)


def hourglass(centre: Point, size: float, ink: Ink) -> Shape:
    shapes = [
        outline(_GLASS, Style(WHITE, ink.line, 0.6)),
        outline(_SAND, Style(ink.wash(ink.accent), ink.accent, 0.4)),
        outline(_GLASS_FRAME, pen(ink.line, 1.2)),
    ]
    return Group(shapes, *centre, scale=size / 16)
