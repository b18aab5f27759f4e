"""A small map with the ships in place, and the keys to its signs, for the briefing."""

from dataclasses import replace

from babord.drawing.flow import Block
from babord.drawing.fonts import Font
from babord.drawing.ink import WHITE, tint
from babord.drawing.shapes import Box, Group, Shape, Style, pen, polygon, rectangle, towards
from babord.drawing.typeset import centred
from babord.hexes import Hex, Point, column_letters
from babord.model.mat import Mat
from babord.model.scenario import Scenario, Ship
from babord.printing.parts.art.emblems import anchor, fort, north_star
from babord.printing.parts.art.fleet_marks import FleetMark, fleet_mark, mark_of
from babord.printing.parts.art.plan import hull_mark
from babord.printing.parts.art.wind import edge_band
from babord.printing.parts.chart.goals import Goals
from babord.printing.parts.chart.hex_field import HexField
from babord.printing.parts.chart.scene import Scene, goal_areas
from babord.printing.parts.chart.starts import by_start
from babord.printing.parts.chart.terrain import Terrain
from babord.printing.parts.settings import PrintSettings

_BAND, _INDEX, _STAR = 5.0, 5.0, 11.0
_FRAME = 0.7
_KEY = 9.0  # the width of a key's hex


def framed_scene(scenario: Scenario, field: HexField, edge: Box, settings: PrintSettings) -> list[Shape]:
    """The sea, terrain and goals in a plain neatline, with no lettering. A map merely shrunk would be all specks."""
    scene, ink = Scene(scenario, field, edge, settings, words=False), settings.ink
    frame = [rectangle(edge, pen(ink.line, 0.12)), rectangle(edge.inset(-_FRAME + 0.15), pen(ink.line, 0.3))]
    return [*scene.ground(edge), *scene.sea.grid(edge), *scene.features(edge), *frame]


def small_map(scenario: Scenario, width: float, height: float, settings: PrintSettings) -> Block:
    """The map with its ships in place, at most that size and centred on the width."""
    mat, ink, band = scenario.mat, settings.ink, _BAND + 2 * _FRAME
    extra = (_INDEX + _STAR + (0 if mat.grid.flat else band), _INDEX + (band if mat.grid.flat else _FRAME))
    size = min(16, (width - extra[0]) / mat.grid.extent[0], (height - extra[1]) / mat.grid.extent[1])
    field = HexField(replace(mat, hex_mm=size))
    box = field.box
    shapes = framed_scene(scenario, field, box, settings)
    shapes.append(edge_band(mat.wind, box.inset(-_FRAME), _FRAME, _BAND, settings)[1])
    # The index of columns and rows goes on the sides that the wind leaves free.
    index_above, index_left = mat.wind != "north", mat.wind != "west"
    every = int(4.2 // size) + 1 if size < 4.2 else 1
    for column in range(1, mat.columns + 1, every):
        at = (field.centre(Hex(column, 1 if index_above else mat.rows))[0], -2.8 if index_above else box.bottom + 2.8)
        shapes.append(centred(at, column_letters(column), Font.SANS, 7, ink.soft))
    for row in range(1, mat.rows + 1, every):
        at = (-3 if index_left else box.right + 3, field.centre(Hex(1 if index_left else mat.columns, row))[1])
        shapes.append(centred(at, str(row), Font.SANS, 7, ink.soft))
    shapes += ships_in_place(scenario, field, settings)
    left = _INDEX if index_left else band
    shapes.append(north_star((box.right + extra[0] - left - 4.5, 8), 4, ink))
    whole = Box(0, 0, box.width + extra[0], max(box.height, 13) + extra[1])
    x = (width - whole.width + _STAR) / 2 + left if whole.width + _STAR < width else left
    return Block(whole.height, [Group(shapes, x, band if mat.wind == "north" else _INDEX)])


def terrain_key(terrain: str, scenario: Scenario, settings: PrintSettings) -> Block:
    """One hex of `land`, `shoals`, `goal`, `battery`, `anchor` or `late`, as the map shows it."""
    ink, only = settings.ink, frozenset({Hex(1, 1)})
    land, shoals = (only if terrain in kinds else frozenset() for kinds in (("land", "battery"), ("shoals",)))
    field = HexField(Mat(scenario.mat.wind, 1, 1, _KEY, land, shoals))
    centre, hexagon, around = field.centre(Hex(1, 1)), field.hexagon(Hex(1, 1)), field.box.inset(-_KEY)
    shapes: list[Shape] = [polygon(hexagon, Style(ink.sea, ink.grid, 0.15))]
    if land or shoals:
        # A little smaller than its hex, so that the coast stays inside it.
        clear = [field.box] if terrain == "battery" else []
        drawn = Group(Terrain(field, ink, clear=clear).draw(around), -centre[0], -centre[1])
        shapes.append(Group([drawn], centre[0], centre[1] + 0.15, scale=0.78))
    if terrain == "goal":
        goals = Goals(
            field, [area._replace(hexes=only) for area in goal_areas(scenario, settings.language)], (), settings
        )
        shapes += [*goals.wash(around), *goals.outlines(around), *goals.labels(around, words=False)]
    elif terrain == "battery":
        shapes.append(fort(centre, _KEY * 0.56, ink.soft, ink))
    elif terrain == "anchor":
        shapes.append(anchor(centre, _KEY * 0.6, ink.line))
    elif terrain == "late":
        shapes.append(hull_mark(centre, 60, _KEY * 0.8, Style(WHITE, ink.line, 0.2, (6, 7))))
    return Block(field.box.height, shapes)


def ships_in_place(scenario: Scenario, field: HexField, settings: PrintSettings) -> list[Shape]:
    """Each ship on its starting hex. Ships that share a hex lie abreast."""
    shapes: list[Shape] = []
    for at, ships in by_start(scenario).items():
        length = max(2.2, field.size * min(0.98, 1.9 / len(ships)))
        abeam = field.grid.bearing(ships[0].start.heading) + 90
        for index, ship in reversed(list(enumerate(ships))):
            aside = (index - (len(ships) - 1) / 2) * min(length * 0.5, field.size / len(ships))
            centre, bearing = towards(field.centre(at), abeam, aside), field.grid.bearing(ship.start.heading)
            shapes += _ship(ship, mark_of(scenario.fleets, ship.fleet), centre, bearing, length, settings)
    return shapes


def _ship(
    ship: Ship, mark: FleetMark, centre: Point, bearing: float, length: float, settings: PrintSettings
) -> list[Shape]:
    """A late ship is pale and dashed."""
    ink, colour, late = settings.ink, mark.colour, ship.arrives > 1
    fill = tint(colour, 0.15) if late else colour
    edge = Style(ink.wash(fill), ink.stroke(colour) if late else ink.line, 0.2, (6, 7) if late else ())
    shapes = [hull_mark(centre, bearing, length, edge)]
    if length >= 5:
        size = min(8, length * (0.95, 0.8, 0.58)[len(str(ship.number)) - 1])
        shapes.append(centred(centre, str(ship.number), Font.BOLD, size, ink.on(fill)))
        shapes.append(fleet_mark(mark, towards(centre, bearing, -length * 0.34), length * 0.2, ink, on_colour=not late))
        if ship.anchored:
            shapes.append(anchor(towards(centre, bearing + 60, length * 0.43), length * 0.36, ink.line))
    return shapes
