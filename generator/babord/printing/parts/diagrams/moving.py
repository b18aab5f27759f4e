"""Diagrams of a step, of what steps cost, and of a collision."""

import math

from babord.drawing.fonts import Font, text_width
from babord.drawing.ink import WHITE
from babord.drawing.shapes import Box, Group, Shape, Style, Text, arrow, circle, lines, pen, polygon, towards
from babord.drawing.typeset import Type, centred, set_line
from babord.engine.wind import Helm, cost_key, into_the_wind, point_of_sail, step_costs, turned
from babord.hexes import Point, Pose
from babord.model.rules import CostTable, Origin, PointOfSail
from babord.printing.parts.art.wind import compass, price
from babord.printing.parts.diagrams.patch import THEIRS, Patch, wind_sign
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.worked_turn import MIDDLE

_ORBIT = 2.25  # hexes from the middle of the rose to each ship; at 2, the groups of hexes would touch
_LABEL = 4.4  # the room for a line of lettering round the rose
_NAME, _SIGN_ROOM = 3.6, 9.0  # the depth of a step's name, and the width of the wind's sign with its word


def step_ends(wind: str, heading: int) -> dict[Helm, Pose]:
    """Where each step from `MIDDLE` leads."""
    headings = {helm: turned(heading, helm) for helm in Helm}
    return {helm: Pose(compass(wind).neighbour(MIDDLE, way), way) for helm, way in headings.items()}


def _step_arrow(patch: Patch, heading: int, start: float, end: float) -> Shape:
    """An arrow out of `MIDDLE`, between those distances in hexes."""
    tail, tip = (towards(patch.centre(MIDDLE), patch.grid.bearing(heading), patch.size * far) for far in (start, end))
    return arrow(tail, tip, patch.ink.line, 0.3, patch.size * 0.11)


def three_steps(table: CostTable, wind: str, box: Box, settings: PrintSettings) -> list[Shape]:
    """A ship's three steps by name, with how it lies after each."""
    ink, heading = settings.ink, compass(wind).headings.index("NE")  # in every wind, it can both luff and bear away
    steps = step_ends(wind, heading)
    names = {helm: settings.say(cost_key(wind, heading, helm)[1]) for helm in Helm}
    flat = compass(wind).flat
    # Flat-topped hexes have a name above and two to the right. The others have two above and one below.
    right = max(text_width(names[helm], Font.ITALIC, 9) + 1 for helm in (Helm.AHEAD, Helm.STARBOARD)) * flat
    room = Box(box.x + _SIGN_ROOM, box.y + _NAME, box.width - _SIGN_ROOM - right, box.height - _NAME * (2 - flat))
    patch = Patch(wind, [MIDDLE, *(step.at for step in steps.values())], room, 17, ink)
    hexes = patch.box
    shapes: list[Shape] = [patch.sea(), patch.hexagons([MIDDLE], Style(WHITE, ink.grid, 0.15))]
    for helm, step in steps.items():
        x, y = patch.centre(step.at)
        is_open = step_costs(table, wind)[heading][helm] is not None
        shapes += patch.ghost(step) if is_open else price((x, y), patch.size * 0.25, None, 0, settings)
        name = Text(x, hexes.y - 1, names[helm], Font.ITALIC, 9, ink.line, "middle")
        if flat:
            name = name if helm == Helm.PORT else name._replace(x=hexes.right + 0.8, y=y + 1, anchor="start")
        elif helm == Helm.STARBOARD:
            name = name._replace(y=hexes.bottom + _NAME - 0.8)
        elif helm == Helm.PORT:
            name = name._replace(x=x + patch.size * 0.25, anchor="end")
        else:
            name = name._replace(x=x - patch.size * 0.25, anchor="start")
        shapes.append(name)
    shapes += patch.ship(Pose(MIDDLE, heading))
    shapes += [
        _step_arrow(patch, step.heading, 0.46 if helm == Helm.AHEAD else 0.3, 0.6) for helm, step in steps.items()
    ]
    x, y = hexes.x - _SIGN_ROOM / 2 + 1.5 * (not flat), hexes.bottom - 7 + _NAME * (not flat)
    return [*shapes, *wind_sign(wind, (x, y), 3, ink), _wind_label((x, y + 5.2), settings)]


def _wind_label(centre: Point, settings: PrintSettings) -> Shape:
    return centred(centre, settings.say("wind").upper(), Font.TITLE, 7.5, settings.ink.wind, 0.1)


def costs_by_heading(table: CostTable, wind: str, box: Box, settings: PrintSettings) -> list[Shape]:
    """The cards' rose drawn large: the wind in the middle, and on each heading a ship with its three priced hexes."""
    ink, grid = settings.ink, compass(wind)
    long, short = 2 * (_ORBIT + 1.5), 2 * ((_ORBIT + 1) * math.sqrt(3) / 2 + 0.58)
    wide, tall = (short, long) if grid.flat else (long, short)
    size = min(12.5, (box.width - 2 * _LABEL * (not grid.flat)) / wide, (box.height - 2 * _LABEL) / tall)
    hub = size * (_ORBIT - 0.95)
    ticks = [[towards(box.centre, 10 * index, hub - far) for far in (0, 0.9)] for index in range(36)]
    spokes = [[towards(box.centre, grid.bearing(way), far) for far in (hub, size * _ORBIT)] for way in range(6)]
    shapes: list[Shape] = [
        lines(spokes, pen(ink.accent, 0.2)),
        circle(box.centre, hub, Style(ink.wash(ink.gold), ink.accent, 0.25)),
        lines(ticks, pen(ink.accent, 0.15)),
        circle(box.centre, hub - 0.9, Style(WHITE, ink.accent, 0.15)),
        *wind_sign(wind, (box.centre[0], box.centre[1] - 1.6), hub - 5, ink),
        _wind_label((box.centre[0], box.centre[1] + hub - 4.6), settings),
    ]
    for heading in range(6):
        at = towards(box.centre, grid.bearing(heading), size * _ORBIT)
        shapes += _priced_steps(table, wind, heading, at, size, settings)
        shapes.append(_heading_label(wind, heading, at, size, settings))
    return shapes


def _priced_steps(
    table: CostTable, wind: str, heading: int, at: Point, size: float, settings: PrintSettings
) -> list[Shape]:
    """A ship at that point, and the price in each of its three hexes. A house rule's price has its star."""
    ink, steps = settings.ink, step_ends(wind, heading)
    patch = Patch(wind, [MIDDLE], Box(*at, 0, 0).inset(-size), size, ink)
    shapes: list[Shape] = [
        # The hexes drawn next hide this line wherever it is not the outline of all four.
        patch.hexagons([MIDDLE, *(step.at for step in steps.values())], pen(ink.soft, 0.55)),
        patch.hexagons([MIDDLE], Style(WHITE, ink.grid, 0.15)),
        patch.hexagons([step.at for step in steps.values()], Style(ink.sea, ink.grid, 0.15)),
    ]
    radius = size * 0.28
    for helm, step in steps.items():
        cost, (x, y) = table[cost_key(wind, heading, helm)], patch.centre(step.at)
        shapes += price((x, y), radius, cost.value, max(7, radius * 3.9), settings)
        if cost.value is not None:
            shapes.append(_step_arrow(patch, step.heading, 0.47 if helm == Helm.AHEAD else 0.34, 0.68))
        if cost.origin == Origin.HOUSE:
            shapes.append(Text(x + radius * 0.95, y - radius * 0.2, "*", Font.BOLD, 8, ink.line))
    return [*shapes, *patch.ship(Pose(MIDDLE, heading))]


def _heading_label(wind: str, heading: int, at: Point, size: float, settings: PrintSettings) -> Shape:
    """A heading and its point of sail, on the outer side of the hexes of the ship at that point."""
    grid = compass(wind)
    bearing, name = grid.bearing(heading), settings.words.heading(grid.headings[heading])
    runs = [(f"{name} ", Font.BOLD), (settings.say(point_of_sail(wind, heading)), Font.ITALIC)]
    style = Type(Font.ITALIC, 9, settings.ink.line)
    words = set_line(runs, 0, -style.line_height / 2, style, "middle")
    if bearing % 90 == 0:
        return Group(words, *towards(at, bearing, size * 1.5 + 2.4), {90: 90, 270: -90}.get(bearing, 0))
    east, south = (1 if bearing < 180 else -1), (1 if 90 < bearing < 270 else -1)
    half = math.fsum(text_width(text, font, style.size) for text, font in runs) / 2
    across = half - size * 0.28 if grid.flat else max(size * 0.25, half + 3 - size * _ORBIT / 2)
    return Group(words, at[0] + east * across, at[1] + south * (size * (1.5 if grid.flat else 1.44) + 2.4))


def points_of_sail(wind: str, box: Box, settings: PrintSettings) -> list[Shape]:
    """The wind, then a ship on each point of sail over its name."""
    ink, left = settings.ink, 7.0
    cell, height = (box.width - left) / len(PointOfSail), box.height - _LABEL
    shapes = wind_sign(wind, (box.x + 3.1, box.y + height / 2), 3, ink)
    for index, heading in enumerate((into_the_wind(wind) + off) % 6 for off in range(len(PointOfSail))):
        patch = Patch(wind, [MIDDLE], Box(box.x + left + cell * index, box.y, cell, height), 13, ink)
        name = settings.say(point_of_sail(wind, heading))
        shapes += [patch.sea(), *patch.ship(Pose(MIDDLE, heading))]
        shapes.append(Text(patch.box.centre[0], patch.box.bottom + 3.4, name, Font.ITALIC, 9, ink.line, "middle"))
    return shapes


def collision(wind: str, box: Box, settings: PrintSettings) -> list[Shape]:
    """A ship stopped at the side of another's hex."""
    ink, heading = settings.ink, 1
    struck = compass(wind).neighbour(MIDDLE, heading)
    patch = Patch(wind, [MIDDLE, struck], box, 13, ink)
    point = towards(patch.centre(MIDDLE), patch.grid.bearing(heading), patch.size * 0.6)
    burst = [towards(point, 22.5 * index, patch.size * (0.1 if index % 2 else 0.24)) for index in range(16)]
    return [
        patch.sea(),
        *patch.ship(Pose(MIDDLE, heading)),
        *patch.ship(Pose(struck, heading + 2), THEIRS),
        polygon(burst, Style(ink.wash(ink.gold), ink.line, 0.18)),
    ]
