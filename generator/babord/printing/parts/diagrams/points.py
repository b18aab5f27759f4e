"""Diagrams of a ship's PM and PC: its card with the two dice, and how damage lowers them."""

from babord.drawing.flow import Block
from babord.drawing.fonts import Font
from babord.drawing.ink import WHITE, Ink, tint
from babord.drawing.shapes import Box, Group, Shape, Style, Text, arrow, polygon, rectangle
from babord.drawing.typeset import Type, centred, escape, fit
from babord.engine.combat import Damage
from babord.model.rules import ShipType
from babord.printing.parts.art.emblems import die
from babord.printing.parts.art.fleet_marks import fleet_mark
from babord.printing.parts.art.profile import side_view
from babord.printing.parts.art.symbols import colour_and_symbol
from babord.printing.parts.card_tracks import DIE_FACES
from babord.printing.parts.diagrams.patch import OURS
from babord.printing.parts.settings import PrintSettings

LOWERING_WIDTH = 35.0

_CARD_SHAPE = 127 / 89
_STUB = 6.4  # the room for a track's name
_LARGEST_DIE = 6.2  # larger pips would be area fills in low ink


def needs_pencil(kind: ShipType) -> bool:
    """Whether it has more PM or PC than a die can show."""
    return max(kind.pm.value, kind.pc.value) > DIE_FACES


def card_with_dice(kind: ShipType, box: Box, settings: PrintSettings) -> list[Shape]:
    """A card of that type, with only its name, its picture and its two tracks, and a die at the start of each."""
    ink, height = settings.ink, min(box.height, box.width / _CARD_SHAPE)
    width = min(box.width, height * _CARD_SHAPE * 1.15)
    card = Box(box.centre[0] - width / 2, box.centre[1] - height / 2, width, height)
    face = card.inset(1.8)
    cell = min(face.height * 0.3, (face.width - _STUB) / min(DIE_FACES, max(kind.pm.value, kind.pc.value)))
    head = face._replace(height=face.height - 2 * cell - 1.4)
    picture = head._replace(x=head.right - head.height * 1.35, width=head.height * 1.35)
    name = Box(head.x + _STUB, head.y, picture.x - head.x - _STUB, head.height)
    x, top, foot = face.x + 2.4, card.y + 0.3, card.y + 9.4
    ribbon = [(x - 2.2, top), (x + 2.2, top), (x + 2.2, foot), (x, foot - 1.3), (x - 2.2, foot)]
    edge = Style(ink.wash(OURS.colour), ink.stroke(OURS.colour), 0.15)
    return [
        rectangle(card, edge),
        rectangle(card.inset(0.6), edge._replace(fill=ink.wash(tint(ink.paper, 0.75)))),
        polygon(ribbon, edge),
        centred((x, top + 2.4), "1", Font.BOLD, 8, ink.on(OURS.colour)),
        fleet_mark(OURS, (x, top + 5.7), 2.4, ink, on_colour=True),
        *fit(escape(kind.name[settings.language]), name, Type(Font.ITALIC, 13, ink.line, 1)),
        side_view(kind.look, picture, OURS.colour, ink),
        *_track("PM", kind.pm.value, Box(face.x, face.bottom - 2 * cell - 0.7, face.width, cell), ink),
        *_track("PC", kind.pc.value, Box(face.x, face.bottom - cell, face.width, cell), ink),
    ]


def _track(points: str, start: int, row: Box, ink: Ink, lost: int = 0) -> list[Shape]:
    """The "PM" or "PC" track, its die `lost` cells from the start. One too long for a die has empty boxes."""
    colour, symbol = colour_and_symbol(points, ink)
    middle, size = row.centre[1], min(row.height, (row.width - _STUB) / start)
    left = row.right - start * size  # as on a real card, the tracks end together
    shapes: list[Shape] = [centred((left - 3.9, middle + (0 if lost else 1.8)), points, Font.BOLD, 8, colour)]
    if not lost:
        shapes.append(symbol((left - 3.9, middle - 1.5), 3.4, ink))
    cells = [Box(left + index * size, middle - size / 2, size, size) for index in range(start)]
    shapes += [rectangle(cell, Style(WHITE, colour, 0.2)) for cell in cells]
    if start > DIE_FACES:
        return shapes
    for index, cell in enumerate(cells):
        x, value = cell.centre[0], start - index
        if index < lost:
            low = middle + size * 0.27
            shapes.append(centred((x, middle - size * 0.16), str(value), Font.TITLE, size * 1.5, colour))
            shapes.append(arrow((cell.x + size * 0.2, low), (cell.right - 0.2, low), ink.line, 0.3, 1.2))
        elif index == lost:
            drawn = die(value, (0, 0), min(size * 0.8, _LARGEST_DIE), colour, solid=not ink.low)
            shapes.append(Group([drawn], x, middle, -7))
        else:
            shapes.append(centred((x, middle), str(value), Font.TITLE, size * 1.7, colour))
    return shapes


def lowering(kind: ShipType, loss: Damage, cause: str, settings: PrintSettings) -> Block:
    """Under the words for its `cause`, the tracks of a ship of that type with their dice moved down by a loss."""
    ink = settings.ink
    # A die needs a cell to leave and one to reach, whatever the house rules give the ship.
    pm, pc = (max(lost + 1, min(own.value, DIE_FACES)) for own, lost in ((kind.pm, loss.pm), (kind.pc, loss.pc)))
    row = Box(0, 3.8, LOWERING_WIDTH, min(6, (LOWERING_WIDTH - _STUB) / max(pm, pc)))
    lower = row._replace(y=row.bottom + 0.7)
    title = Text(_STUB, 2.6, cause, Font.ITALIC, 9.5, ink.line)
    # PC come first, as in the table of damage.
    return Block(lower.bottom, [title, *_track("PC", pc, row, ink, loss.pc), *_track("PM", pm, lower, ink, loss.pm)])
