"""What is printed on a fold-up's two pieces."""

from babord.drawing.fonts import Font, text_width
from babord.drawing.ink import WHITE, Ink, tint
from babord.drawing.page import LabelSlot
from babord.drawing.shapes import Box, Group, Shape, Style, line, lines, pen, polygon, rectangle
from babord.drawing.typeset import centred
from babord.printing.parts.art.fleet_field import fleet_field
from babord.printing.parts.art.fleet_marks import fleet_mark
from babord.printing.parts.art.profile import side_view
from babord.printing.parts.flat_counter import badge, counter_outline, number_and_name
from babord.printing.parts.fold_up.geometry import SLOT, FoldUp, Panel
from babord.printing.parts.roster import Entry
from babord.printing.sheets.cutting import Piece
from babord.printing.sheets.grid import LINE

FOLD = (1.2, 0.9)  # the dashes of a fold

_BORDER = 0.5  # left white, so that a cut that strays takes no colour from the next piece


def sides_piece(entry: Entry, shape: FoldUp, ink: Ink) -> Piece:
    length, ridge = shape.length, shape.ridge
    foot = _under_base(entry, shape, ink)
    shapes: list[Shape] = [
        Group([foot, *side_art(entry, shape, ink, to_port=True)], length, ridge, 180),
        Group([foot, *side_art(entry, shape, ink, to_port=False)], 0, ridge),
        line((0, ridge), (length, ridge), pen(ink.line, 0.2, FOLD)),
        *slot_lines(shape.port, ink),
        *slot_lines(shape.starboard, ink),
    ]
    return Piece(shape.sides_size, shapes, LabelSlot(Box(1, ridge + 0.8, length * 0.16, 2.4)))


def base_piece(entry: Entry, shape: FoldUp, ink: Ink) -> Piece:
    """The mark is on the bow and the number on each edge, where the sides leave them in view."""
    length, beam, has_bow = shape.length, shape.beam, not entry.is_battery
    field = [(length - y, x) for x, y in counter_outline((beam, length), has_bow, _BORDER)]
    to_port, to_starboard = shape.base.slots
    edge, number = to_port.y - _BORDER - 0.3, str(entry.number)
    points = min(10, edge * 3, length * 0.2 / text_width(number, Font.BOLD, 1))
    clear = text_width(number, Font.BOLD, points) + 1.4
    label = [rectangle(Box(-clear / 2, -edge / 2 - 0.25, clear, edge + 0.5), Style(WHITE))] * ink.low
    label_and_number: list[Shape] = [*label, centred((0, 0), number, Font.BOLD, points, ink.on(entry.mark.colour))]
    covered = Box(0.1, to_port.y, length * 0.6, to_starboard.bottom - to_port.y)  # by the sides: it needs no hatching
    shapes: list[Shape] = [
        polygon(shape.base.corners, Style(WHITE, ink.line, LINE)),
        fleet_field(entry.mark, field, ink),
        *[rectangle(covered, Style(WHITE))] * ink.low,
        Group(label_and_number, length * 0.15, _BORDER + edge / 2, 180),
        Group(label_and_number, length * 0.15, beam - _BORDER - edge / 2),
        *badge(entry.mark, (length - beam * (0.27 if has_bow else 0.19), beam / 2), beam * 0.17, ink),
        *slot_lines(shape.base, ink),
    ]
    table = Box(length * 0.33, beam - _BORDER - edge * 0.92, length * 0.18, edge * 0.84)
    return Piece(shape.base_size, shapes, LabelSlot(table))


def side_art(entry: Entry, shape: FoldUp, ink: Ink, to_port: bool) -> list[Shape]:
    """What a side shows above the base, upright, from its top left corner."""
    length, colour = shape.length, entry.mark.colour
    slot = shape.starboard.slots[0].y - shape.ridge
    depth, mark = max(3.9, length * 0.145), length * 0.19
    sky = Box(_BORDER, 0, length - 2 * _BORDER, slot - depth)
    band = sky._replace(y=sky.bottom, height=depth)
    corner = sky.x + mark * 0.62
    shapes: list[Shape] = [
        rectangle(sky, Style(ink.wash(tint(ink.sea, 0.45)))),
        side_view(
            entry.look, sky.inset(0.1, 0.4).moved(0, 0.3), colour, ink, to_the_left=to_port, furled=entry.at_anchor
        ),
        fleet_mark(entry.mark, (corner if to_port else length - corner, mark * 0.68), mark, ink),
        rectangle(band, Style(ink.wash(colour))),
    ]
    words = band.inset(0.8, 0.2).moved(0, -0.2)
    shapes += number_and_name(entry, words, depth * 2.1, ink.on(colour))
    if not entry.name:
        blank = Style(WHITE, ink.rule, 0.12)
        shapes.append(rectangle(Box(words.x + depth, words.y + 0.5, words.width - depth, depth - 1.2), blank, 0.6))
    return shapes


def _under_base(entry: Entry, shape: FoldUp, ink: Ink) -> Shape:
    """What a side shows below the base: sea for the base to stand out against, or in low ink the fleet's hatching."""
    top = shape.starboard.slots[0].y - shape.ridge
    box = Box(_BORDER, top, shape.length - 2 * _BORDER, shape.ridge - _BORDER - top)
    if not ink.low:
        return rectangle(box, Style(ink.sea))
    x, y, right, bottom = box.x, box.y + 0.4, box.right, box.bottom
    return fleet_field(entry.mark, [(x, y), (right, y), (right, bottom), (x, bottom)], ink)


def slot_lines(panel: Panel, ink: Ink) -> list[Shape]:
    """A thick line as wide as each slot, edged with white so that it shows on any colour or hatching."""
    slots = [slot.inset(SLOT / 2) for slot in panel.slots]
    strokes = [[(slot.x, slot.y), (slot.right, slot.y)] for slot in slots]
    return [lines(strokes, pen(WHITE, SLOT + (1.6 if ink.low else 0.7))), lines(strokes, pen(ink.line, SLOT))]
