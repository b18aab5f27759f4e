"""The map on sheets of home paper."""

from functools import partial

from babord.drawing.fonts import Font
from babord.drawing.page import Page, Slot
from babord.drawing.shapes import Box, Group, Shape, Text, arrow, pen, rectangle, towards
from babord.hexes import Point
from babord.printing.parts.chart.map import Chart
from babord.printing.parts.chart.seam_marks import MARK_ARM, seam_mark, trim_line
from babord.printing.parts.kit import Kit
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.tile_guide import guide_page
from babord.printing.sheets import CannotFit
from babord.printing.sheets.marks import RULER, ruler
from babord.printing.sheets.tiling import Tiling, footer_height

_BEARINGS = {"north": 0, "east": 90, "south": 180, "west": 270}


def tile_pages(kit: Kit) -> list[Page]:
    """The guide, then the sheets. A map that fits one sheet has no guide."""
    tiling, tiles = kit.once(_tiles, kit.chart)  # a double-sided kit has the same sheets in two files
    return [guide_page(kit.chart, tiling, kit.double_sided), *tiles] if tiling.count > 1 else [*tiles]


def _tiles(chart: Chart) -> tuple[Tiling, list[Page]]:
    tiling = tiling_of(chart)
    return tiling, [_tile(chart, tiling, number) for number in range(1, tiling.count + 1)]


def tiling_of(chart: Chart) -> Tiling:
    """The sheets of a map. Raises `CannotFit`."""
    if tiling := chart.border.layout.tiling:
        return tiling
    raise CannotFit


def _harm(chart: Chart, at: Point) -> int:
    """The harm that a mark does there: 2 off the sea or on a name, 1 where a ship may start, or else 0."""
    room = Box(*at, 0, 0).inset(-MARK_ARM - 0.2)
    if not chart.border.sea.holds(room) or any(map(room.meets, chart.hex_names(room))):
        return 2
    return int(chart.is_mid_hex(at))


def _tile(chart: Chart, tiling: Tiling, number: int) -> Page:
    settings, window = chart.settings, tiling.window(number)
    shapes = chart.draw(window)
    shapes += [trim_line(*seam, settings) for side, seam in tiling.seams(number).items() if side in ("north", "west")]
    shapes += [shape for at in tiling.marks(number, partial(_harm, chart)) for shape in seam_mark(at, settings)]
    if settings.ink.low:
        # With no tint, nothing else shows where the map ends.
        shapes.append(rectangle(chart.box.inset(0.1), pen(settings.ink.rule, 0.15)))
    margin, (width, height) = tiling.margin, tiling.room
    foot = Box(margin, margin + height + 1, width, footer_height(width) - 1)
    the_map = Group(shapes, margin - window.x, margin - window.y, clip=window)
    slot = Slot(Box(foot.right - RULER, foot.bottom - 3.4, RULER, 3.4))
    return Page(tiling.sheet, [the_map, *_footer(tiling, number, foot, settings)], slot)


def _footer(tiling: Tiling, number: int, foot: Box, settings: PrintSettings) -> list[Shape]:
    """The sheet's number, its neighbours and north; and the ruler beside them, or under them on a narrow sheet."""
    ink, (x, y) = settings.ink, foot[:2]
    shapes: list[Shape] = [
        Text(x, y + 3.6, settings.say("sheet", number=number, count=tiling.count), Font.TITLE, 12, ink.line),
        arrow((x + 69.5, y + 8), (x + 69.5, y + 0.6), ink.line, 0.35, 1.8),
        Text(x + 71.3, y + 5.8, settings.say("north"), Font.ITALIC, 9, ink.line),
        ruler(settings.say("ruler"), ink)._replace(x=foot.right - RULER, y=foot.bottom - 8.8),
    ]
    if neighbours := tiling.neighbours(number):
        shapes.append(Text(x, y + 8, settings.say("neighbours"), Font.SANS, 7.5, ink.soft))
    for index, (side, neighbour) in enumerate(neighbours.items()):
        at = (x + 18 + index * 12.5, y + 7)
        shapes.append(arrow(towards(at, _BEARINGS[side], -1.6), towards(at, _BEARINGS[side], 1.6), ink.line, 0.3, 1.1))
        shapes.append(Text(at[0] + 2.6, y + 8, str(neighbour), Font.BOLD, 9, ink.line))
    return shapes
