"""The front of the take-home game: the chart in a slim border, over a strip to cut off with the two ships."""

from dataclasses import replace

from babord.drawing.fonts import Font
from babord.drawing.ink import WHITE, tint
from babord.drawing.page import Page
from babord.drawing.shapes import Box, Group, Shape, Style, Text, circle, line, lines, pen, rectangle
from babord.drawing.typeset import Type, centred, escape, fit
from babord.engine import permissions
from babord.model.rules import Origin
from babord.model.scenario import Scenario
from babord.printing.parts.art.profile import side_view
from babord.printing.parts.art.symbols import pc_symbol, pm_symbol
from babord.printing.parts.art.wind import edge_band
from babord.printing.parts.chart.border import NEATLINE, neatline
from babord.printing.parts.chart.cartouche import cartouche
from babord.printing.parts.chart.cost_strip import STRIP_WIDTH, cost_strip, shown_costs
from babord.printing.parts.chart.hex_field import HexField
from babord.printing.parts.chart.scene import Scene
from babord.printing.parts.flat_counter import flat_counter
from babord.printing.parts.markers import SMALLEST_MARKER, marker
from babord.printing.parts.prose_page import ProsePage
from babord.printing.parts.roster import Entry, roster
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.turn_track import turn_track
from babord.printing.sheets import CannotFit
from babord.printing.sheets.cutting import CuttingSheet
from babord.printing.sheets.marks import RULER_HEIGHT, corner_marks

_CAPTION, _LOG = 6.0, 28.0  # the depths of the strip's instructions, and of a ship's log
_EDGE, _TITLE, _BAND, _COSTS = 2.4, 21.0, 6.5, 24.2  # of the chart's border, from the north
_SMALLEST_HEX = 17.0
_COUNTER_HEX = 24.0  # the smallest hex whose counter bears the ship's name


def cut_line(settings: PrintSettings) -> float:
    """How far down the paper the strip is cut off."""
    return settings.paper[1] - settings.margin - RULER_HEIGHT - (_CAPTION + _LOG + 1.6) * ProsePage(settings).scale


def front_page(scenario: Scenario, settings: PrintSettings) -> Page:
    """On large paper it is enlarged, all but the ruler. Raises `CannotFit`."""
    scale, sheet = ProsePage(settings).scale, CuttingSheet(settings.paper, settings.margin)
    page, cut = Box(*(length / scale for length in sheet.printable)), cut_line(settings) / scale
    chart, hex_mm = _chart(scenario, page._replace(height=cut - 2.4 - page.y), settings)
    strip = _strip(scenario, hex_mm, Box(page.x, cut, page.width, _CAPTION + _LOG), settings)
    ruler, slot = sheet.ruler_and_slot(settings.words("take-home.ruler"), settings.ink)
    return Page(settings.paper, [Group([*chart, *strip], scale=scale), ruler], slot)


def _chart(scenario: Scenario, box: Box, settings: PrintSettings) -> tuple[list[Shape], float]:
    """The chart in that box, and the size of its hexes."""
    ink, mat, inside = settings.ink, scenario.mat, box.inset(_EDGE)
    above, below = _TITLE + 1.6 + _BAND + 0.8 + NEATLINE, NEATLINE + 1.6 + _COSTS
    sea = Box(inside.x + NEATLINE, inside.y + above, inside.width - 2 * NEATLINE, inside.height - above - below)
    size = min(sea.width / mat.grid.extent[0], sea.height / mat.grid.extent[1])
    if size < _SMALLEST_HEX or inside.width < STRIP_WIDTH:
        raise CannotFit
    field = HexField(replace(mat, hex_mm=size))
    x, y = (middle - own for middle, own in zip(sea.centre, field.box.centre, strict=True))
    edge = sea.moved(-x, -y)
    scene = Scene(scenario, field, edge, settings)
    layers = (scene.ground, scene.sea.grid, scene.starts, scene.sea.names)
    title = Box(inside.x, inside.y, inside.width * 0.56, _TITLE)
    track = Box(title.right + 2, inside.y - 0.6, inside.width - title.width - 2, _TITLE + 0.6)
    costs = Box(inside.centre[0] - STRIP_WIDTH / 2, inside.bottom - _COSTS, STRIP_WIDTH, _COSTS)
    shapes = [
        rectangle(box, Style(ink.paper)),
        Group([shape for layer in layers for shape in layer(edge)], x, y),
        *(shape for _, shape in neatline(sea, ink)),
        edge_band(mat.wind, sea.inset(-NEATLINE), 0.8, _BAND, settings)[1],
        cartouche(scenario.title[settings.language], title, ink),
        *turn_track(scenario.turns, track, settings),
        *cost_strip(shown_costs(scenario), mat.wind, costs, 0, settings),
    ]
    return shapes, size


def _strip(scenario: Scenario, hex_mm: float, box: Box, settings: PrintSettings) -> list[Shape]:
    """The line to cut along, then for each ship its log, and its counter over its reload marker."""
    ink, half = settings.ink, (box.width - 4) / 2
    fires = permissions.may_fire(scenario.ships[0].type, scenario.rules)
    caption = settings.words("take-home.cut" if fires else "take-home.cut-no-markers")
    shapes: list[Shape] = [
        line((box.x + 7, box.y), (box.right, box.y), pen(ink.line, 0.2, (1.6, 1.2))),
        Group(_scissors(ink.line), box.x + 3.2, box.y),
        *fit(caption, Box(box.x + 7, box.y + 0.8, box.width - 7, 4), Type(Font.SANS, 8.5, ink.line)),
    ]
    scale = min(1, hex_mm / _COUNTER_HEX * 1.05)  # a counter's diagonal is 94% of its hex
    for index, entry in enumerate(roster(scenario, settings)):
        room = Box(box.x + index * (half + 4), box.y + _CAPTION, half, _LOG)
        counter = flat_counter(entry, _COUNTER_HEX, ink)
        width, height = (side * scale for side in counter.size)
        top = room.centre[1] - height / 2
        places = [Box(room.right - 0.4 - width, top, width, height)]
        shapes.append(Group(counter.shapes, places[0].x, top, scale=scale))
        if fires:
            side = SMALLEST_MARKER
            places.append(Box(places[0].x - 2 - side, top + height - side, side, side))
            shapes.append(Group(marker("reload", side, settings).shapes, places[1].x, places[1].y))
        shapes += [corner_marks([place], place.inset(-0.3), ink) for place in places]
        shapes += _log(entry, room._replace(width=places[-1].x - 2 - room.x), settings)
    return shapes


def _log(entry: Entry, box: Box, settings: PrintSettings) -> list[Shape]:
    """A ship's picture and name, with a box to cross off for each of its points. A † says that the points are ours."""
    ink, colour = settings.ink, entry.mark.colour
    picture = Box(box.x + 1.2, box.y + 1.2, box.width * 0.36, box.height - 6.4)
    right = Box(picture.right + 1, box.y + 1, box.right - picture.right - 2.8, 7)
    ours = any(
        points.origin == Origin.RECONSTRUCTED or points.value != own
        for points, own in ((entry.type.pm, entry.pm), (entry.type.pc, entry.pc))
    )
    kind = Box(picture.x, picture.bottom + 0.4, picture.width, 4)
    shapes: list[Shape] = [
        rectangle(box, Style(ink.panel, ink.stroke(colour), 0.35), 1.5),
        side_view(entry.look, picture, colour, ink, to_the_left=entry.number == 2),
        *fit(escape(entry.class_name) + "†" * ours, kind, Type(Font.SANS, 7.5, ink.soft, 1), 6, "middle"),
        *fit(escape(entry.name), right, Type(Font.ITALIC, 15, ink.stroke(colour), 1.1)),
    ]
    cell = min(7, (right.width - 6.4) / max(entry.pm, entry.pc))
    tracks = (("PM", entry.pm, ink.pm, pm_symbol), ("PC", entry.pc, ink.pc, pc_symbol))
    for row, (name, start, shade, symbol) in enumerate(tracks):
        y = right.bottom + 1.2 + row * 9
        shapes += [symbol((right.x + 2.5, y + 2.1), 4.2, ink)]
        shapes += [Text(right.x + 2.5, y + 7.2, name, Font.BOLD, 7, shade, "middle")]
        for index in range(start):
            square = Box(right.x + 6.4 + index * cell, y, cell, 7.4)
            shapes.append(rectangle(square, Style(WHITE if index else ink.wash(tint(shade, 0.12)), shade, 0.25)))
            shapes.append(centred(square.centre, str(start - index), Font.BOLD, min(11, cell * 2.2), shade))
    return shapes


def _scissors(colour: str) -> list[Shape]:
    blades = lines([[(-1.4, side * 0.7), (3, -side * 1.0)] for side in (-1, 1)], pen(colour, 0.3))
    return [blades, *(circle((-2.1, side * 1.0), 0.75, pen(colour, 0.25)) for side in (-1, 1))]
