"""A fold-up ship: one strip of foot, side, side and foot, which stands like a tent with its feet turned out."""

from babord.drawing.fonts import Font, text_width
from babord.drawing.ink import WHITE, Ink, tint
from babord.drawing.page import Slot
from babord.drawing.shapes import Box, Group, Shape, Style, circle, lines, pen, polygon, rectangle
from babord.drawing.typeset import Type, centred, shortened
from babord.hexes import Point
from babord.printing.parts.art.fleet_marks import fleet_mark
from babord.printing.parts.art.profile import side_view
from babord.printing.parts.flat_counter import LARGEST_HEX, SMALLEST_TEXT
from babord.printing.parts.roster import Entry
from babord.printing.sheets.cutting import Piece

SMALLEST_HEX = 30.0  # in a smaller one, the feet would be too narrow to fold

# As shares of the hex's width. The slant makes a bow of about 75°, where a hex's corner has 120°.
_LENGTH, _SIDE, _FOOT, _SLANT = 0.85, 0.635, 0.19, 0.25


def fold_up_size(hex_mm: float) -> Point:
    unit = min(hex_mm, LARGEST_HEX)
    return _LENGTH * unit, 2 * (_SIDE + _FOOT) * unit


def fold_up(entry: Entry, hex_mm: float, ink: Ink) -> Piece:
    """The strip upright, with the bow to the right. The upper half is the port side, upside down."""
    unit, (length, height) = min(hex_mm, LARGEST_HEX), fold_up_size(hex_mm)
    ridge, foot = height / 2, _FOOT * unit
    shapes: list[Shape] = [
        Group(_half(entry, unit, ink, to_port=True), length, ridge, 180),
        Group(_half(entry, unit, ink, to_port=False), 0, ridge),
        lines([[(0, ridge), (length, ridge)]], pen(ink.soft, 0.15, (1.6, 0.7, 0.1, 0.7))),
        lines([[(0, y), (length, y)] for y in (foot, height - foot)], pen(ink.line, 0.15, (0.8, 0.8))),
    ]
    return Piece((length, height), shapes, Slot(Box(0.6, ridge + 0.5, length * 0.17, 2)))


def folded_sketch(box: Box, ink: Ink) -> Shape:
    """A fold-up ship as it stands, to go beside the instructions."""
    paper, shade = Style(WHITE, ink.line, 0.3), Style(ink.wash(tint(ink.soft, 0.35)), ink.line, 0.3)
    shapes = [
        polygon([(0, 8.4), (3.4, 9.2), (8, 8.6), (4, 7.7)], shade),
        polygon([(5.4, 1.2), (3.4, 9.2), (7, 8.7)], shade),
        polygon([(6.8, 10), (18, 8), (17.6, 9.7), (10.2, 11)], shade),
        polygon([(5.4, 1.2), (16.6, 0), (18, 8), (6.8, 10)], paper),
        polygon([(8.6, 7.8), (16.2, 6.5), (15, 7.8), (9.4, 8.8)], paper),
        polygon([(11.6, 1.8), (9.2, 6.8), (12.2, 6.3)], paper),
        polygon([(12.5, 2.2), (13, 6.2), (15.4, 5.8)], paper),
    ]
    return Group(shapes, box.x, box.y, scale=min(box.width / 18, box.height / 11))


def _half(entry: Entry, unit: float, ink: Ink, to_port: bool) -> list[Shape]:
    """A side and its foot, from the ridge down."""
    length, side, depth, colour = _LENGTH * unit, _SIDE * unit, _FOOT * unit, entry.mark.colour
    slant = 0 if entry.is_battery else _SLANT * unit

    def from_stern(x: float) -> float:
        return length - x if to_port else x

    foot = [(0, side), (length, side), (length - slant, side + depth), (0, side + depth)]
    on, number, middle = ink.on(colour), str(entry.number), side + depth / 2
    points = min(depth * 1.6, length * 0.17 / text_width(number, Font.BOLD, 1))
    taken, mark = text_width(number, Font.BOLD, points) + 1.8, depth * 0.46
    end = length - slant * 0.8 - mark * (1.4 if entry.is_battery else 0.7)
    name = Box(min(from_stern(taken), from_stern(end)), side + 0.6, end - taken, depth - 1.2)
    roundel, radius = (from_stern(length - unit * 0.085), unit * 0.09), unit * 0.066
    shapes: list[Shape] = [
        rectangle(Box(0, 0, length, side), Style(ink.wash(tint(ink.sea, 0.45)))),
        polygon([(from_stern(x), y) for x, y in foot], Style(ink.wash(colour))),
        side_view(
            entry.look,
            Box(0.4, 0.7, length - 0.8, side - 0.9),
            colour,
            ink,
            to_the_left=to_port,
            furled=entry.at_anchor,
        ),
        circle(roundel, radius, Style(ink.wash(colour), ink.stroke(colour), 0.2)),
        centred(roundel, number, Font.BOLD, min(radius * 4, radius * 1.7 / text_width(number, Font.BOLD, 1)), on),
        centred((from_stern(taken / 2), middle), number, Font.BOLD, points, on),
        fleet_mark(entry.mark, (from_stern(end + mark * 0.62), side + depth * 0.38), mark, ink, on_colour=True),
    ]
    if slant:
        shapes.append(lines([[(from_stern(x), y + 0.12) for x, y in foot[1:3]]], pen(ink.line, 0.15)))
    if not entry.name:
        return [*shapes, rectangle(name.inset(0.2, 0.5), Style(WHITE, ink.rule, 0.12), 0.6)]
    return shapes + shortened(entry.name, name, Type(Font.ITALIC, depth * 1.25, on, 1), SMALLEST_TEXT, "middle")
