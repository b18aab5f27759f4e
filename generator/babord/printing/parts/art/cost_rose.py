"""A ship's costs as a rose: the wind in the middle, and on each heading a ship with its three priced steps."""

import math
from functools import lru_cache

from babord.drawing.fonts import Font, text_width
from babord.drawing.ink import WHITE, Ink, tint
from babord.drawing.shapes import Group, Path, Shape, Style, Text, arrow, circle, line, lines, outline, pen, towards
from babord.engine.wind import into_the_wind, point_of_sail, step_costs, turned
from babord.hexes import Grid, Point, is_flat_topped
from babord.model.rules import CostTable
from babord.printing.parts.art.curves import panel
from babord.printing.parts.art.plan import hull_mark
from babord.printing.parts.art.wind import price
from babord.printing.parts.settings import PrintSettings

ROSE_RADIUS = 19.9  # with its labels, which are 7 pt at this size

_CENTRE = (0.0, 0.0)
_RIM, _HUB, _BOW, _STEP, _DISC = 16.9, 4.1, 9.4, 5.2, 1.8
_WIND_ARROW = "M0,3.3 L-2.3,0.1 L-0.8,0.5 L-1.2,-3 L0,-2.3 L1.2,-3 L0.8,0.5 L2.3,0.1 Z"


def cost_rose(
    table: CostTable, wind: str, centre: Point, settings: PrintSettings, *, scale: float = 1, wind_on_top: bool = False
) -> Shape:
    """The rose with north at the top, as the map lies; or with the wind at the top."""
    return Group(_rose(table, wind, settings, wind_on_top), *centre, scale=scale)


@lru_cache(maxsize=32)
def _rose(table: CostTable, wind: str, settings: PrintSettings, wind_on_top: bool) -> list[Shape]:
    ink, grid = settings.ink, Grid(1, 1, is_flat_topped(wind))
    upwind = grid.bearing(into_the_wind(wind))
    turn = -upwind if wind_on_top else 0
    spokes = [[towards(_CENTRE, grid.bearing(side) + turn + 30, far) for far in (_HUB, _RIM)] for side in range(6)]
    shapes: list[Shape] = [
        circle(_CENTRE, _RIM, Style(WHITE)),
        *(_sector(upwind + turn + side, Style(ink.wash(tint(ink.wind, 0.1, ink.sea)))) for side in (60, 180, 300)),
        circle(_CENTRE, _RIM, pen(ink.line, 0.2)),
        lines(spokes, pen(ink.soft, 0.15)),
        circle(_CENTRE, _HUB, Style(ink.wash(ink.wind), ink.wind, 0.2)),
        Group([outline(_WIND_ARROW, Style(WHITE, ink.on(ink.wind), 0.25))], angle=upwind + turn),
    ]
    for heading, costs in enumerate(step_costs(table, wind)):
        bearing = grid.bearing(heading) + turn
        bow = towards(_CENTRE, bearing, _BOW)
        for helm, cost in costs.items():
            way = grid.bearing(turned(heading, helm)) + turn
            start, end = towards(bow, way, 0.9), towards(bow, way, _STEP - _DISC - 0.3)
            shapes.append(arrow(start, end, ink.line, 0.2, 0.8) if cost else line(start, end, pen(ink.rule, 0.15)))
            shapes += price(towards(bow, way, _STEP), _DISC, cost, 7.5 if (cost or 0) < 10 else 7, settings)
        hull = Style(ink.wash(ink.line), ink.line, 0.2)
        shapes.append(hull_mark(towards(_CENTRE, bearing, _BOW - 2.1), bearing, 4.8, hull))
        name, point = settings.words.heading(grid.headings[heading]), settings.say(point_of_sail(wind, heading))
        shapes += _label(name, point, bearing % 360, ink)
    return shapes


def _sector(bearing: float, style: Style) -> Shape:
    """A sixth of the rose. Every other one is washed, so that each ship's three prices are seen to go together."""
    return Path(panel([_CENTRE, *(towards(_CENTRE, bearing + side, _RIM) for side in (-30, 30))], [0, 0.134, 0]), style)


def _label(name: str, point: str, bearing: float, ink: Ink) -> list[Shape]:
    """A heading and its point of sail, lettered round the rim and never upside down."""
    letters = [(letter, Font.BOLD, 7.0) for letter in name] + [(letter, Font.ITALIC, 7.0) for letter in f" {point}"]
    widths = [text_width(*letter) for letter in letters]
    below = 90 < bearing < 270
    y = _RIM + 2.3 if below else -_RIM - 0.85
    along, shapes = -math.fsum(widths) / 2, list[Shape]()
    for (letter, font, size), width in zip(letters, widths, strict=True):
        angle = bearing - 180 * below - math.degrees((along + width / 2) / y)
        shapes.append(Group([Text(0, y, letter, font, size, ink.line, "middle")], angle=angle))
        along += width
    return shapes
