"""The strip to cut off the take-home game: for each ship, a card to cross off, a reload marker and a counter."""

from babord.drawing.fonts import Font
from babord.drawing.ink import WHITE, Ink
from babord.drawing.shapes import Box, Group, Shape, Style, circle, line, lines, pen, polygon, rectangle
from babord.drawing.typeset import Type, centred, escape, fit, set_line
from babord.engine import permissions
from babord.hexes import PITCH, Point
from babord.model.scenario import Scenario
from babord.printing.parts.art.fleet_field import fleet_field
from babord.printing.parts.art.fleet_marks import fleet_mark
from babord.printing.parts.art.plan import top_view
from babord.printing.parts.art.profile import side_view
from babord.printing.parts.art.symbols import colour_and_symbol
from babord.printing.parts.flat_counter import badge, counter_outline
from babord.printing.parts.markers import marker
from babord.printing.parts.origin_signs import SIGNS
from babord.printing.parts.roster import Entry, roster
from babord.printing.parts.settings import PrintSettings

SMALLEST_TEXT = 7.0  # points, on either side of the leaf
MARKER = 18.0  # the least that holds its word at that size

_CAPTION, _CARD = 5.6, 26.0
STRIP_DEPTH = _CAPTION + _CARD

_GAP = 2.0  # between two pieces, for the scissors
_LABEL, _CELL = 8.0, 5.8  # the widths of a track's label and of its narrowest usual box
_NAMED_COUNTER = 12.0  # the width that a name needs
_SMALLEST_PICTURE = 13.0


def strip(scenario: Scenario, hex_mm: float, box: Box, settings: PrintSettings) -> list[Shape]:
    """The line to cut along at the top of the box, and the pieces under it."""
    ink, half = settings.ink, (box.width - 2 * _GAP) / 2
    fires = permissions.may_fire(scenario.ships[0].type, scenario.rules)
    caption = settings.words("take-home.cut" if fires else "take-home.cut-no-markers")
    shapes: list[Shape] = [
        line((box.x + 7, box.y), (box.right, box.y), pen(ink.line, 0.2, (1.6, 1.2))),
        Group(_scissors(ink.line), box.x + 3.2, box.y),
        *fit(caption, Box(box.x + 7, box.y + 0.7, box.width - 7, 4), Type(Font.SANS, 8.5, ink.line)),
    ]
    width, length = counter_size(hex_mm)
    for index, entry in enumerate(roster(scenario, settings)):
        room = Box(box.x + index * (half + 2 * _GAP), box.y + _CAPTION, half, _CARD)
        left = room.right - width
        shapes.append(Group(_counter(entry, hex_mm, ink), left, room.centre[1] - length / 2))
        if fires:
            left -= MARKER + _GAP
            shapes.append(Group(marker("reload", MARKER, settings).shapes, left, room.centre[1] - MARKER / 2))
        shapes += _card(entry, room._replace(width=left - _GAP - room.x), ink)
    return shapes


def counter_size(hex_mm: float) -> Point:
    """The width and length of a counter. These hexes are small, so it fills more of one than a kit's counter does."""
    width = max(_NAMED_COUNTER, hex_mm * 0.66)
    return width, 2 * (hex_mm - width * PITCH)  # its stern's corners are on the hex's sides


def _counter(entry: Entry, hex_mm: float, ink: Ink) -> list[Shape]:
    """As a kit's flat counter, but with the plate left to the name alone."""
    width, length = size = counter_size(hex_mm)
    plate = Box(0, length - 3.6, width, 3.6)
    field = [(x, min(y, plate.y)) for x, y in counter_outline(size, True, 0.4)]
    return [
        polygon(counter_outline(size, True), Style(WHITE, ink.line, 0.2)),
        fleet_field(entry.mark, field, ink),
        *badge(entry.mark, (0.4 + width * 0.13, plate.y - width * 0.15), width * 0.2, ink),
        top_view(entry.look, (width / 2, plate.y * 0.56), plate.y * 0.84, ink),
        centred(plate.centre, entry.name, Font.ITALIC, SMALLEST_TEXT, ink.line),
    ]


def _card(entry: Entry, box: Box, ink: Ink) -> list[Shape]:
    """A ship's number and name, with a box to cross off for each of its points; and its picture, if there is room."""
    colour, most, inside = entry.mark.colour, max(entry.pm, entry.pc), box.inset(1.4)
    picture = inside._replace(width=min(26, inside.width - _LABEL - most * _CELL))
    shapes: list[Shape] = [rectangle(box, Style(WHITE, ink.stroke(colour), 0.35), 1.5)]
    if picture.width >= _SMALLEST_PICTURE:
        shapes.append(side_view(entry.look, picture, colour, ink, to_the_left=entry.number == 2))
        inside = inside._replace(x=picture.right, width=inside.width - picture.width)
    name = Box(inside.x + _LABEL, inside.y - 0.6, inside.width - _LABEL, 7)
    shapes += [
        fleet_mark(entry.mark, (inside.x + 2.2, name.centre[1]), 3.4, ink),
        centred((inside.x + 5.6, name.centre[1]), str(entry.number), Font.BOLD, 11, ink.line),
        *fit(escape(entry.name), name, Type(Font.ITALIC, 15, ink.stroke(colour), 1.1)),
    ]
    cell = min(7.4, name.width / most)
    tracks = (("PM", entry.pm, entry.type.pm), ("PC", entry.pc, entry.type.pc))
    for row, (label, start, usual) in enumerate(tracks):
        shade, symbol = colour_and_symbol(label, ink)
        y = name.bottom + 0.4 + row * 8.6
        sign = SIGNS[usual.origin]
        shapes.append(symbol((inside.x + 3.4, y + 2.1), 4.2, ink))
        style = Type(Font.BOLD, SMALLEST_TEXT, shade, 1)
        shapes += set_line([(label + sign, Font.BOLD)], inside.x + 1.4, y + 5, style)
        for index in range(start):
            square = Box(name.x + index * cell, y, cell, 7.6)
            shapes.append(rectangle(square, Style(WHITE, shade, 0.25)))
            size = max(SMALLEST_TEXT, min(11, cell * 2.2))
            shapes.append(centred(square.centre, str(start - index), Font.BOLD, size, shade))
    return shapes


def _scissors(colour: str) -> list[Shape]:
    blades = lines([[(-1.4, side * 0.7), (3, -side * 1.0)] for side in (-1, 1)], pen(colour, 0.3))
    return [blades, *(circle((-2.1, side * 1.0), 0.75, pen(colour, 0.25)) for side in (-1, 1))]
