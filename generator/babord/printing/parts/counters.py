"""The counter sheets. Each has a wind strip, then rows of ships, each ship with two markers, then spare markers."""

import math
from functools import cache

from babord.drawing.fonts import Font
from babord.drawing.page import Page
from babord.drawing.shapes import Box
from babord.drawing.typeset import Type, paragraph
from babord.engine import permissions
from babord.printing.parts.flat_counter import counter_size, flat_counter
from babord.printing.parts.fold_up import SMALLEST_HEX, fold_up, fold_up_size, folded_sketch
from babord.printing.parts.kit import Kit
from babord.printing.parts.markers import LARGEST_MARKER, SMALLEST_MARKER, STRIP_HEIGHT, TURN_MARKER, marker, wind_strip
from babord.printing.parts.roster import roster
from babord.printing.parts.settings import PrintSettings
from babord.printing.sheets import CannotFit
from babord.printing.sheets.cutting import GUTTER, MARK_ROOM, CuttingSheet, Piece, Placed, fitting, sheet_of

_FEWEST_ROWS = 3  # of ships, if the sheet holds them: spare ships are of more use than yet more markers
_LONGEST_STRIP = 280.0


def counter_pages(kit: Kit) -> list[Page]:
    """Every sheet is laid out alike, so a stack is cut at once. Places left over get more copies of the ships."""
    scenario, settings = kit.scenario, kit.settings
    ink, hex_mm, entries = settings.ink, scenario.mat.hex_mm, roster(scenario, settings)
    folded = hex_mm >= SMALLEST_HEX
    sheet = _with_instructions(CuttingSheet(settings.paper, settings.margin), folded, settings)
    room = sheet.room.inset(MARK_ROOM)

    # A ship's column: its flat counter above two markers, and its fold-up beside them.
    flat_width, flat_height = counter_size(hex_mm)
    fold_width, fold_height = fold_up_size(hex_mm) if folded else (-GUTTER, 0)
    side = min(LARGEST_MARKER, max(SMALLEST_MARKER, hex_mm * 0.42))
    width = fold_width + GUTTER + max(flat_width, side)
    height = max(fold_height, flat_height + 2 * (GUTTER + side))
    columns, most_rows = fitting(room.width, width), fitting(room.height - STRIP_HEIGHT - GUTTER, height)
    if not sheet.holds_ruler or not columns * most_rows:
        raise CannotFit
    count = math.ceil(len(entries) / (columns * most_rows))
    rows = min(most_rows, max(_FEWEST_ROWS, math.ceil(len(entries) / count / columns)))

    @cache
    def pieces(index: int) -> tuple[Piece, Piece | None]:
        return flat_counter(entries[index], hex_mm, ink), fold_up(entries[index], hex_mm, ink) if folded else None

    fires = any(permissions.may_fire(entry.type, scenario.rules) for entry in entries)
    turn = marker("turn", TURN_MARKER, settings)
    reload = marker("reload", side, settings) if fires else turn
    strip = wind_strip(scenario, min(room.width, _LONGEST_STRIP), settings)
    step = (room.width - width) / (columns - 1) if columns > 1 else 0
    first_row = room.y + STRIP_HEIGHT + GUTTER
    spare_row = first_row + rows * (height + GUTTER)
    across = fitting(room.width, side)
    spares = [
        Placed(reload, room.x + column * (room.width - side) / (across - 1), spare_row + row * (side + GUTTER))
        for row in range(fitting(room.bottom - spare_row, side))
        for column in range(across)
    ]
    pages = []
    for first in range(0, count * rows * columns, rows * columns):
        placed = [Placed(strip, room.x, room.y)]
        for place in range(rows * columns):
            x, y = room.x + place % columns * step, first_row + place // columns * (height + GUTTER)
            flat, standing = pieces((first + place) % len(entries))
            placed += [Placed(standing, x, y)] if standing else []
            x += fold_width + GUTTER
            is_spare = first + place >= len(entries)
            placed.append(Placed(flat if is_spare else flat._replace(unit=entries[first + place].number), x, y))
            placed.append(Placed(reload, x, y + height - 2 * side - GUTTER))
            placed.append(Placed(reload if place % columns or place >= 2 * columns else turn, x, y + height - side))
        pages.append(sheet_of(placed + spares, sheet, settings.say("ruler"), ink))
    return pages


def _with_instructions(sheet: CuttingSheet, folded: bool, settings: PrintSettings) -> CuttingSheet:
    box = sheet.printable
    style, indent = Type(Font.SANS, 7.5, settings.ink.line, 1.12), 11.5 if folded else 0
    text = settings.words("pieces.cut-and-fold" if folded else "pieces.cut-flat")
    shapes, bottom = paragraph(text, box._replace(x=box.x + indent, width=box.width - indent), style)
    if folded:
        shapes.append(folded_sketch(Box(box.x + 0.2, box.y + 0.2, 10, 5.6), settings.ink))
    return sheet._replace(heading=shapes, heading_height=max(bottom - box.y, 5.9 * folded) + 0.7)
