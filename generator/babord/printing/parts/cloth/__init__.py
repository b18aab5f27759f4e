"""What a table with its own hex mat needs: a set-up plan, strips for two edges, and the terrain to cut out."""

from collections.abc import Sequence

from babord.drawing.fonts import Font
from babord.drawing.page import Page, Slot
from babord.drawing.shapes import Box, Group, Shape
from babord.drawing.typeset import Type, paragraph
from babord.printing.parts.cloth.plan import plan_page
from babord.printing.parts.cloth.strips import edge_strips
from babord.printing.parts.cloth.terrain import TerrainPieces, hexes_to_cover, without_inland
from babord.printing.parts.kit import Kit
from babord.printing.parts.settings import PrintSettings
from babord.printing.sheets import CannotFit
from babord.printing.sheets.cutting import MARK_ROOM, CuttingSheet, Piece
from babord.printing.sheets.marks import corner_marks
from babord.printing.sheets.packing import Spot, pack

MOST_SHEETS = 16  # with more, printing the map itself is less work


def cloth_pages(kit: Kit) -> list[Page]:
    """The plan, then the sheets to cut. Too much land loses its inland hexes; failing that, no terrain is printed."""
    scenario, settings = kit.scenario, kit.settings
    sheet = _sheet(settings)
    room = sheet.room.inset(MARK_ROOM)
    if not sheet.holds_ruler:
        raise CannotFit
    strips = edge_strips(scenario.mat, room.width, settings)
    terrain, covered = TerrainPieces(scenario, settings), hexes_to_cover(scenario)
    for extent, hexes in (("all", covered), ("shore", without_inland(covered, scenario)), ("none", frozenset())):
        groups = terrain.groups(hexes, room)
        sizes = [strip.size for strip in strips] + [terrain.box(group)[2:] for group in groups]
        if spots := pack(sizes, room, MOST_SHEETS if hexes else len(sizes)):
            plan = plan_page(scenario, extent if covered else "open-sea", settings)
            return [plan, *_pages([*strips, *map(terrain.piece, groups)], spots, len(strips), sheet, settings)]
    raise CannotFit


def _sheet(settings: PrintSettings) -> CuttingSheet:
    """The paper lying on its side, under its instructions."""
    sheet = CuttingSheet((settings.paper[1], settings.paper[0]), settings.margin)
    style = Type(Font.SANS, 8, settings.ink.line, 1.12)
    shapes, bottom = paragraph(settings.words("cloth.cut"), sheet.printable, style)
    return sheet._replace(heading=shapes, heading_height=bottom - sheet.printable.y + 1)


def _pages(
    pieces: Sequence[Piece], spots: Sequence[Spot], strips: int, sheet: CuttingSheet, settings: PrintSettings
) -> list[Page]:
    """The first `strips` pieces get corner marks. The others are cut along their own outlines."""
    ruler, margin = sheet.ruler_and_slot(settings.say("ruler"), settings.ink)
    pages = []
    for number in range(1 + max(spot.sheet for spot in spots)):
        here = [(index, pieces[index], spot) for index, spot in enumerate(spots) if spot.sheet == number]
        shapes: list[Shape] = [Group(piece.shapes, spot.x, spot.y) for _, piece, spot in here]
        for box in (Box(spot.x, spot.y, *piece.size) for index, piece, spot in here if index < strips):
            shapes.append(corner_marks([box], box.inset(-MARK_ROOM), settings.ink))
        slots = [Slot(piece.slot.box.moved(spot.x, spot.y)) for _, piece, spot in here]
        pages.append(Page(sheet.size, [*shapes, *sheet.heading, ruler], margin, piece_slots=slots))
    return pages
