"""A flat counter: the ship from above, on a field of its fleet's colour. Two straight cuts make its bow."""

import math

from babord.drawing.fonts import POINT, Font, text_width
from babord.drawing.ink import WHITE, Ink
from babord.drawing.page import LabelSlot
from babord.drawing.shapes import Box, Shape, Style, circle, polygon, rectangle
from babord.drawing.typeset import Type, centred, shortened
from babord.hexes import Point
from babord.printing.parts.art.fleet_field import fleet_field
from babord.printing.parts.art.fleet_marks import FleetMark, fleet_mark
from babord.printing.parts.art.plan import top_view
from babord.printing.parts.roster import Entry
from babord.printing.sheets.cutting import Piece
from babord.printing.sheets.grid import LINE

SMALLEST_TEXT = 5.0  # points
LARGEST_HEX = 60.0  # pieces are no easier to handle for being larger than they are in this hex

_BOW = 70  # degrees, where a hex's corner has 120
_NAMED_WIDTH = 12.0  # a narrower counter has room for its number only


def counter_size(hex_mm: float) -> Point:
    """A counter's width and height. Its diagonal is less than the hex's width, so it fits on any heading."""
    return min(hex_mm, LARGEST_HEX) * 0.5, min(hex_mm, LARGEST_HEX) * 0.76


def counter_outline(size: Point, has_bow: bool, inset: float = 0) -> list[Point]:
    """The corners of a counter once it is cut out, bow up, clockwise from the port side of the stern."""
    box, half = Box(0, 0, *size).inset(inset), math.radians(_BOW / 2)
    tip = inset / math.sin(half) if has_bow else inset
    shoulder = tip + box.width / 2 / math.tan(half) * has_bow
    bow = [(box.x, shoulder), *[(box.centre[0], tip)] * has_bow, (box.right, shoulder)]
    return [(box.x, box.bottom), *bow, (box.right, box.bottom)]


def badge(mark: FleetMark, centre: Point, size: float, ink: Ink) -> list[Shape]:
    """A fleet's mark on its own field. In low ink, a clear disc keeps the hatching off it."""
    clearing = [circle(centre, size * 0.62, Style(WHITE))] * ink.low
    return [*clearing, fleet_mark(mark, centre, size, ink, on_colour=True)]


def flat_counter(entry: Entry, hex_mm: float, ink: Ink) -> Piece:
    """Bow up, with its outline to cut along. A battery has no bow."""
    width, height = size = counter_size(hex_mm)
    border, named, has_bow = max(0.35, width * 0.03), width >= _NAMED_WIDTH, not entry.is_battery
    face = Box(0, 0, *size).inset(border)
    depth = max(3.8, height * 0.17) if named else height * 0.25
    plate = Box(face.x, face.bottom - depth, face.width, depth)
    field = [(x, min(y, plate.y)) for x, y in counter_outline(size, has_bow, border)]
    mark = width * 0.26
    if has_bow:
        length = plate.y - height * 0.09
        picture = top_view(entry.look, (width / 2, plate.y - length * 0.52), length, ink)
    else:
        picture = top_view(entry.look, (width / 2, face.y + face.width * 0.52), face.width * 0.94, ink)
    shapes: list[Shape] = [
        polygon(counter_outline(size, has_bow), Style(WHITE, ink.line, LINE)),
        fleet_field(entry.mark, field, ink),
        *badge(entry.mark, (face.x + mark * 0.55, plate.y - mark * 0.66), mark, ink) * named,
        picture,
        rectangle(plate, Style(WHITE, ink.stroke(entry.mark.colour), min(0.25, width * 0.02))),
    ]
    if named:
        shapes += number_and_name(entry, plate.inset(0.5, 0.1), width * 0.44, ink.line)
    else:
        mark, number = plate.height * 0.82, str(entry.number)
        left = plate.x + mark + 0.5
        points = min(plate.height * 0.95 / POINT, (plate.right - left - 0.3) / text_width(number, Font.BOLD, 1))
        shapes.append(fleet_mark(entry.mark, (plate.x + mark / 2 + 0.35, plate.centre[1]), mark, ink))
        shapes.append(centred(((left + plate.right) / 2, plate.centre[1]), number, Font.BOLD, points, ink.line))
    label = max(3.4, width * 0.22), max(1.9, width * 0.12)
    return Piece(size, shapes, LabelSlot(Box(face.right - label[0] - 0.2, plate.y - label[1] - 0.4, *label)))


def number_and_name(entry: Entry, box: Box, points: float, colour: str) -> list[Shape]:
    """The card's number, then the name in type no larger than `points`."""
    number = str(entry.number)
    size = min(box.height * 0.95 / POINT, box.width * 0.3 / text_width(number, Font.BOLD, 1))
    taken = text_width(number, Font.BOLD, size)
    name = box._replace(x=box.x + taken + 0.8, width=box.width - taken - 0.8)
    return [
        centred((box.x + taken / 2 + 0.1, box.centre[1]), number, Font.BOLD, size, colour),
        *shortened(entry.name, name, Type(Font.ITALIC, points, colour, 0.98), SMALLEST_TEXT, "middle"),
    ]
