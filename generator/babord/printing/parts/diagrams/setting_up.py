"""Diagrams of how a ship is placed, and of the order of play."""

from babord.drawing.fonts import Font
from babord.drawing.ink import WHITE
from babord.drawing.shapes import Box, Group, Shape, Style, arrow, line, pen, rectangle, towards
from babord.drawing.typeset import Type, centred, fit
from babord.engine.wind import distance_from_wind, into_the_wind
from babord.hexes import Hex, Pose, is_flat_topped
from babord.model.mat import Mat
from babord.printing.parts.art.fleet_marks import FleetMark
from babord.printing.parts.art.wind import wind_band
from babord.printing.parts.diagrams.patch import OURS, THEIRS, Patch, ship, verdict
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.worked_turn import MIDDLE

_BAND = 4.2


def placing(wind: str, box: Box, settings: PrintSettings) -> list[Shape]:
    """A bow that faces a side, and one that faces a corner."""
    ink, half = settings.ink, box.width / 2
    shapes: list[Shape] = []
    for left, allowed in ((box.x, True), (box.x + half, False)):
        patch = Patch(wind, [MIDDLE], Box(left, box.y, min(18, box.height * 1.16), box.height), 15, ink)
        centre, bearing = patch.centre(MIDDLE), patch.grid.bearing(1) - (0 if allowed else 30)
        shapes += [
            patch.sea(),
            *ship(towards(centre, bearing, -patch.size * 0.08), bearing, patch.size * 0.72, OURS, ink),
        ]
        bow, ahead = (towards(centre, bearing, patch.size * far) for far in (0.34, 0.5))
        shapes.append(arrow(bow, ahead, ink.line, 0.25, 1))
        words = Box(patch.box.right + 6, box.y, left + half - patch.box.right - 7, box.height)
        shapes.append(verdict((words.x - 3, centre[1]), allowed, ink))
        caption = settings.say("placing-side" if allowed else "placing-corner")
        shapes += fit(caption, words, Type(Font.ITALIC, 9.5, ink.line, 1.1))
    return shapes


def ships_in_order(wind: str) -> tuple[Mat, list[tuple[Hex, FleetMark]]]:
    """A small mat, and two ships a side in the order in which they act. One side has both nearest the wind edge."""
    flat = is_flat_topped(wind)
    hexes = (Hex(1, 1), Hex(4, 1), Hex(5, 2), Hex(2, 2)) if flat else (Hex(1, 1), Hex(2, 3), Hex(3, 1), Hex(4, 3))
    first, second, third, last = sorted(hexes, key=lambda at: distance_from_wind(wind, at))
    return Mat(wind, *((5, 2) if flat else (4, 3))), [(first, OURS), (third, THEIRS), (second, OURS), (last, THEIRS)]


def order_of_play(wind: str, box: Box, settings: PrintSettings) -> list[Shape]:
    """The wind edge, and four ships, each tagged with its place in the order of play."""
    (mat, ships), flat, room = ships_in_order(wind), is_flat_topped(wind), _BAND + 0.6
    sea = Box(
        box.x + room * (wind == "west"),
        box.y + room * (wind == "north"),
        box.width - room * (not flat),
        box.height - room * flat,
    )
    patch = Patch(wind, mat.grid, sea, 11, settings.ink)
    hexes, label = patch.box, settings.say("wind-edge").upper()
    if flat:
        band = wind_band(hexes.width, _BAND, label, settings, downwards=wind == "north")
        edge = Group(band, hexes.x, hexes.y - room if wind == "north" else hexes.bottom + room - _BAND)
    else:
        band = wind_band(box.height, _BAND, label, settings)
        edge = (
            Group(band, hexes.x - room, box.bottom, -90)
            if wind == "west"
            else Group(band, hexes.right + room, box.y, 90)
        )
    shapes: list[Shape] = [edge, patch.sea()]
    for number, (at, mark) in enumerate(ships, 1):
        # The tag has an empty hex to itself. On the hull, it would be taken for the ship's own number.
        beside = Hex(at.column, 3 - at.row) if flat else Hex(at.column + (1 if at.row == 1 else -1), at.row)
        ink, (x, y) = settings.ink, patch.centre(beside)
        tag = Box(x - 2.7, y - 1.8, 5.4, 3.6)
        shapes += [
            line(tag.centre, patch.centre(at), pen(ink.stroke(mark.colour), 0.3)),
            *patch.ship(Pose(at, (into_the_wind(wind) + (2 if mark == OURS else -1)) % 6), mark),
            rectangle(tag, Style(WHITE, ink.stroke(mark.colour), 0.3), 1.2),
            centred(tag.centre, settings.say(f"place-{number}"), Font.BOLD, 8, ink.line),
        ]
    return shapes
