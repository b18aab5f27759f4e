"""The front of the take-home game: the chart in a slim border, over a strip to cut off with the two ships."""

from dataclasses import replace

from babord.drawing.page import Page
from babord.drawing.shapes import Box, Group, Shape
from babord.model.scenario import Scenario
from babord.printing.parts.art.fleet_marks import mark_of
from babord.printing.parts.art.wind import edge_band
from babord.printing.parts.chart.border import NEATLINE, neatline
from babord.printing.parts.chart.cartouche import cartouche
from babord.printing.parts.chart.cost_strip import STRIP_WIDTH, cost_strip, shown_costs
from babord.printing.parts.chart.hex_field import HexField
from babord.printing.parts.chart.scene import Scene
from babord.printing.parts.chart.starts import MARK_LENGTH, start_mark
from babord.printing.parts.prose_page import ProsePage
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.take_home.sparing import SparingSettings
from babord.printing.parts.take_home.strip import SMALLEST_TEXT, STRIP_DEPTH, strip
from babord.printing.parts.turn_track import turn_track
from babord.printing.sheets import CannotFit
from babord.printing.sheets.cutting import CuttingSheet
from babord.printing.sheets.marks import RULER_HEIGHT

_TITLE, _BAND, _COSTS = 21.0, 6.5, 24.2  # the depths of the chart's border, from the north
_LOW_TITLE = 17.4  # on a short page: the least at which its lettering and the turn track's keep 7 pt
_NARROWEST = STRIP_WIDTH * 0.92  # the cost strip may shrink as far as keeps its prices at 10 pt
_SMALLEST_HEX = 17.0
_ROSE_HEX = 19.0  # in smaller hexes, the rose's letters would be under 7 pt


def cut_line(settings: PrintSettings) -> float:
    """How far down the paper the strip is cut off."""
    return settings.paper[1] - settings.margin - RULER_HEIGHT - (STRIP_DEPTH + 1.2) * ProsePage(settings).scale


def front_page(scenario: Scenario, settings: SparingSettings) -> Page:
    """On large paper it is enlarged, all but the ruler. Raises `CannotFit`."""
    scale, sheet = ProsePage(settings).scale, CuttingSheet(settings.paper, settings.margin)
    page, cut = Box(*(length / scale for length in sheet.printable)), cut_line(settings) / scale
    chart, hex_mm = _chart(scenario, page._replace(height=cut - 3 - page.y), settings)
    pieces = strip(scenario, hex_mm, Box(page.x, cut, page.width, STRIP_DEPTH), settings)
    ruler, slot = sheet.ruler_and_slot(settings.words("take-home.ruler"), settings.ink)
    return Page(settings.paper, [Group([*chart, *pieces], scale=scale), ruler], slot)


def _chart(scenario: Scenario, box: Box, settings: SparingSettings) -> tuple[list[Shape], float]:
    """The chart in that box, and the size of its hexes."""
    ink, mat, (wide, tall) = settings.ink, scenario.mat, scenario.mat.grid.extent
    borders, across = 1.6 + _BAND + 0.8 + 2 * NEATLINE + 1.6 + _COSTS, (box.width - 2 * NEATLINE) / wide
    title_depth = min(_TITLE, max(_LOW_TITLE, box.height - borders - across * tall))
    size = min(across, (box.height - borders - title_depth) / tall)
    if size < _SMALLEST_HEX or box.width < _NARROWEST:
        raise CannotFit
    # The sea stops at its hexes, since what is out of play is ruled, and that takes ink.
    top = box.y + (box.height - borders - title_depth - size * tall) / 2
    title = Box(box.x, top, box.width * 0.58, title_depth)
    track = Box(title.right + 2, top, box.width - title.width - 2, title_depth)
    sea = Box(box.centre[0] - size * wide / 2, title.bottom + 1.6 + _BAND + 0.8 + NEATLINE, size * wide, size * tall)
    shrink = min(1, box.width / STRIP_WIDTH)
    width = max(STRIP_WIDTH, sea.width + 2 * NEATLINE)
    costs = cost_strip(shown_costs(scenario), mat.wind, Box(-width / 2, 0, width, _COSTS), 0, settings)
    shapes = [
        Group(_sea(scenario, size, settings), sea.x, sea.y),
        *(shape for _, shape in neatline(sea, ink)),
        edge_band(mat.wind, sea.inset(-NEATLINE + 0.15), 0.95, _BAND, settings.in_outline)[1],
        cartouche(scenario.title[settings.language], title, ink),
        *turn_track(scenario.turns, track, settings),
        Group(costs, box.centre[0], sea.bottom + NEATLINE + 1.6, scale=shrink),
    ]
    return shapes, size


def _sea(scenario: Scenario, size: float, settings: SparingSettings) -> list[Shape]:
    """All that lies within the neatline, with names and start marks larger than a map's hexes of that size get."""
    field = HexField(replace(scenario.mat, hex_mm=size))
    field.name_size = SMALLEST_TEXT
    scene = Scene(scenario, field, field.box, settings, words=size >= _ROSE_HEX)
    shapes = [*scene.ground(field.box), *scene.sea.grid(field.box, 1.4), *scene.sea.names(field.box)]
    for ship in scenario.ships:
        mark, bearing = mark_of(scenario.fleets, ship.fleet), field.grid.bearing(ship.start.heading)
        outline = start_mark(ship, mark, (0, 0), bearing, MARK_LENGTH, settings, solid=False)
        shapes.append(Group(outline, *field.centre(ship.start.at), scale=size * 0.68 / MARK_LENGTH))
    return shapes
