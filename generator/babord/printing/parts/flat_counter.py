"""A flat counter: the ship from above, on a field of its fleet's colour that is drawn out to a long bow."""

from babord.drawing.fonts import POINT, Font, text_width
from babord.drawing.ink import WHITE, Ink
from babord.drawing.page import Slot
from babord.drawing.shapes import Box, Path, Shape, Style, circle, rectangle
from babord.drawing.typeset import Type, centred, shortened
from babord.hexes import Point
from babord.printing.parts.art.fleet_marks import fleet_mark
from babord.printing.parts.art.plan import top_view
from babord.printing.parts.roster import Entry
from babord.printing.sheets.cutting import Piece

SMALLEST_TEXT = 5.0  # points
LARGEST_HEX = 60.0  # pieces are no easier to handle for being larger than they are in this hex

_NAMED_WIDTH = 12.0  # a narrower counter has room for its number only


def counter_size(hex_mm: float) -> Point:
    """A counter's width and height. Its diagonal is less than the hex's width, so it fits on any heading."""
    return min(hex_mm, LARGEST_HEX) * 0.5, min(hex_mm, LARGEST_HEX) * 0.8


def flat_counter(entry: Entry, hex_mm: float, ink: Ink) -> Piece:
    width, height = size = counter_size(hex_mm)
    face, colour, named = Box(0, 0, *size).inset(width * 0.03), entry.mark.colour, width >= _NAMED_WIDTH
    weight = min(0.3, width * 0.02)
    if named:
        table = Box(face.right - width * 0.27, face.y, width * 0.27, 2)
        plate = Box(face.x, face.bottom - max(3.8, height * 0.16), face.width, max(3.8, height * 0.16))
    else:
        table = Box(face.x, height - 1.8, face.width, 1.7)
        plate = Box(face.x, table.y - height * 0.2, face.width, height * 0.2)
    field = face._replace(height=plate.y - face.y)
    style = Style(ink.wash(colour), ink.stroke(colour), weight)
    if not entry.is_battery:
        shapes = [
            _bow_shape(field, style),
            top_view(entry.look, (width / 2, field.y + field.height * 0.54), field.height * 0.9, ink),
        ]
    else:
        centre, radius = (width / 2, field.bottom - field.width * 0.51), field.width / 2
        shapes = [circle(centre, radius, style), top_view(entry.look, centre, radius * 1.84, ink)]
    shapes.append(rectangle(plate, style._replace(fill=WHITE)))
    number = str(entry.number)
    if named:
        mark = width * 0.19
        shapes.append(fleet_mark(entry.mark, (face.x + mark * 0.52, face.y + mark * 0.52), mark, ink))
        points = min(plate.height * 0.8 / POINT, width * 0.26 / text_width(number, Font.BOLD, 1))
        name = plate.inset(0.5, 0.1)
        taken = text_width(number, Font.BOLD, points)
        shapes.append(centred((name.x + taken / 2 + 0.1, plate.centre[1]), number, Font.BOLD, points, ink.line))
        name = name._replace(x=name.x + taken + 0.9, width=name.width - taken - 0.9)
        shapes += shortened(entry.name, name, Type(Font.ITALIC, width * 0.44, ink.line, 0.98), SMALLEST_TEXT, "middle")
    else:
        mark = plate.height * 0.82
        left = plate.x + mark + 0.5
        points = min(plate.height * 0.95 / POINT, (plate.right - left - 0.5) / text_width(number, Font.BOLD, 1))
        shapes.append(fleet_mark(entry.mark, (plate.x + mark / 2 + 0.4, plate.centre[1]), mark, ink))
        shapes.append(centred(((left + plate.right) / 2, plate.centre[1]), number, Font.BOLD, points, ink.line))
    return Piece(size, shapes, Slot(table))


def _bow_shape(box: Box, style: Style) -> Shape:
    """A waterline, curved and much sharper than the 120° of a hex's corner."""
    x, waist, cheek = box.centre[0], box.y + box.width * 1.05, box.width * 0.22
    rise, shoulder = box.y + box.width * 0.28, box.y + box.width * 0.6
    segments = [
        ("M", x, box.y),
        ("C", x + cheek, rise, box.right, shoulder, box.right, waist),
        ("L", box.right, box.bottom),
        ("L", box.x, box.bottom),
        ("L", box.x, waist),
        ("C", box.x, shoulder, x - cheek, rise, x, box.y),
        ("Z",),
    ]
    return Path(segments, style)
