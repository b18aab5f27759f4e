"""The plan's two maps: a typical game, and the fighting over all the games."""

from collections.abc import Collection, Mapping, Sequence

from babord.drawing.flow import Block
from babord.drawing.fonts import Font, text_width
from babord.drawing.ink import WHITE, Ink
from babord.drawing.shapes import Box, Group, Shape, Style, Text, circle, pen, rectangle
from babord.drawing.typeset import Type, centred
from babord.hexes import Hex, Point
from babord.model.scenario import Scenario
from babord.printing.parts.art.wind import edge_band
from babord.printing.parts.battle_plan.marks import USUAL_HEX, GameMarks, fighting
from babord.printing.parts.chart.hex_field import HexField
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.small_map import SmallMap

_BAND, _INDEX, _FRAME = 4.6, 4.5, 0.7
_LARGEST_HEX = 15
_LEAST_PART, _SEA_ROOM = (13, 11), 2  # in hex widths


def finding_letter(index: int, centre: Point, radius: float, ink: Ink) -> Shape:
    """The sign of a finding. It is a letter, since the ships have the numbers."""
    letter = centred(centre, chr(ord("A") + index), Font.TITLE, radius * 3.7, WHITE)
    return Group([circle(centre, radius, Style(ink.line, WHITE, 0.2)), letter])


def part_in_use(scenario: Scenario, hexes: Collection[Hex]) -> Box:
    """The part of the map to draw, in hex widths: those hexes, with some room round them."""
    grid, spans = scenario.mat.grid, []
    for values, whole, least in zip(zip(*map(grid.centre, hexes), strict=True), grid.extent, _LEAST_PART, strict=True):
        length = max(least, max(values) - min(values) + 2 * _SEA_ROOM)
        length = whole if length > whole - _SEA_ROOM else length
        spans.append((min(whole - length, max(0, (min(values) + max(values) - length) / 2)), length))
    (x, width), (y, height) = spans
    return Box(x, y, width, height)


def _place_names(scenario: Scenario, field: HexField, window: Box, settings: PrintSettings) -> list[Shape]:
    """The map's own lettering keeps within a hex or two, which here would be too small to read."""
    shapes: list[Shape] = []
    taken, forts = list[Box](), {battery.start.at for battery in scenario.batteries}
    for place in scenario.places:
        name, (x, y) = place.name[settings.language], field.centre(place.at)
        is_land = place.at in scenario.mat.land
        font, colour = (Font.TITLE, settings.ink.coast) if is_land else (Font.ITALIC, settings.ink.sea_name)
        width, y = text_width(name, font, 7), y + (field.size * 0.62 + 1.8 if place.at in forts else 0)
        box = Box(min(window.right - width - 1, max(window.x + 1, x - width / 2)), y - 1.4, width, 2.8)
        if window.x < x < window.right and window.holds(box) and not any(map(box.meets, taken)):
            taken.append(box)
            ground = rectangle(box.inset(-0.4, 0), Style(settings.ink.land), 0.8)
            shapes += [ground] * (is_land and place.at not in forts) + [centred(box.centre, name, font, 7, colour)]
    return shapes


def game_map(
    scenario: Scenario,
    marks: GameMarks,
    lettered: Sequence[Sequence[Hex]],
    part: Box,
    room: Point,
    settings: PrintSettings,
) -> Block:
    """The game on its chart, centred in that width and no higher than that. `lettered` has each finding's hexes."""
    mat, ink, band = scenario.mat, settings.ink, _BAND + 2 * _FRAME
    extra = (_INDEX + (_FRAME if mat.grid.flat else band), _INDEX + (band if mat.grid.flat else _FRAME))
    size = min(_LARGEST_HEX, (room[0] - extra[0]) / part.width, (room[1] - extra[1]) / part.height)
    drawn, window = SmallMap(scenario, size, settings), Box(*(side * size for side in part))
    shapes: list[Shape] = [Group(drawn.sea(window), clip=window), *drawn.neatline(window)]
    shapes += _place_names(scenario, drawn.field, window, settings)
    shapes.append(edge_band(mat.wind, window.inset(-_FRAME), _FRAME, _BAND, settings)[1])
    above, left = mat.wind != "north", mat.wind != "west"
    outside = window.x - 2.8 if left else window.right + 2.8, window.y - 2.6 if above else window.bottom + 2.6
    shapes += [
        label
        for label in drawn.index(Hex(1, 1), outside, 4.2, Type(Font.SANS, 7, ink.soft))
        if isinstance(label, Text) and (window.x < label.x < window.right or window.y < label.y - 1 < window.bottom)
    ]
    shapes.append(Group([Group(marks.shapes, scale=size / USUAL_HEX)], clip=window))
    ring, firsts = max(2.5, size * 0.62), [hexes[0] for hexes in lettered]
    ringed = dict.fromkeys(at for hexes in lettered for at in hexes)
    dashes = pen(ink.line, 0.3, (1.2, 0.9))
    shapes.append(Group([circle(drawn.field.centre(at), ring, dashes) for at in ringed], clip=window))
    for index, at in enumerate(firsts):
        (x, y), across = drawn.field.centre(at), ring * 0.85 + 4.2 * firsts[:index].count(at)
        spot = x + (across if x < window.centre[0] else -across), y + ring * (0.85 if y < window.centre[1] else -0.85)
        shapes.append(finding_letter(index, spot, 2.1, ink))
    x = (room[0] - window.width - extra[0]) / 2 + (_INDEX if left else band)
    y = band if mat.wind == "north" else _INDEX
    return Block(window.height + extra[1], [Group(shapes, x - window.x, y - window.y)])


def fighting_map(
    scenario: Scenario, attacks: Mapping[Hex, int], part: Box, room: Point, settings: PrintSettings
) -> Block:
    """The washes of the fighting under the ships as they start, centred in that width and no higher than that."""
    size = min((room[0] - 2 * _FRAME) / part.width, (room[1] - 2 * _FRAME) / part.height)
    drawn, window = SmallMap(scenario, size, settings), Box(*(side * size for side in part))
    sea = drawn.sea(window)
    inside = [*sea, *fighting(attacks, drawn.field), *drawn.scene.features(window), *drawn.ships()]
    shapes = [Group(inside, clip=window), *drawn.neatline(window)]
    return Block(
        window.height + 2 * _FRAME, [Group(shapes, (room[0] - window.width) / 2 - window.x, _FRAME - window.y)]
    )
