"""The pictures of the home screen."""

from dataclasses import replace

from babord.cache import fingerprint
from babord.drawing.ink import INKS
from babord.drawing.page import Page
from babord.drawing.shapes import Box, Group, Shape
from babord.drawing.svg import to_svg
from babord.model.scenario import COLOURS, Scenario
from babord.printing.parts.art.profile import side_view
from babord.printing.parts.chart.map import Chart
from babord.printing.parts.settings import PrintSettings

_INK = INKS["colour"]
_MOST_SHIPS = 16
_MOST_HEXES = 1500  # a larger map is not worth its drawing time


def squadron(colour: str, to_the_left: bool) -> str:
    """Three ships in line ahead, the largest leading."""
    line = (("cutter", 0, 22), ("frigate", 22, 33), ("three_decker", 55, 41))
    boxes = [(look, Box(96 - x - width if to_the_left else x, 0, width, 34)) for look, x, width in line]
    ships = [side_view(look, box, COLOURS[colour], _INK, to_the_left=to_the_left) for look, box in boxes]
    return to_svg(Page((96, 34), ships), "", "en", f"squadron-{colour}")


def thumbnail(scenario: Scenario) -> str | None:
    """The scenario's sea, with its ships seen from the side as on a battle plan of the time. It is 3 wide by 2 high."""
    mat = scenario.mat
    if mat.columns * mat.rows > _MOST_HEXES:
        return None
    chart = Chart(replace(scenario, places=()), PrintSettings(scenario.language))
    (left, top), (width, height) = mat.origin, mat.hexes_size
    wide = min(width, 1.5 * height) - mat.hex_mm * 0.6
    frame = Box(0, 0, wide, wide / 1.5)
    ships = sorted(scenario.ships[:: -(-len(scenario.ships) // _MOST_SHIPS)], key=lambda ship: ship.start.at.row)
    spots = [mat.centre(ship.start.at) for ship in ships]
    middle = [(min(side) + max(side)) / 2 for side in zip(*spots, strict=True)]
    x = _within(middle[0] - frame.width / 2, left + mat.hex_mm * 0.3, left + width - mat.hex_mm * 0.3 - frame.width)
    y = _within(middle[1] - frame.height / 2, top + mat.hex_mm * 0.2, top + height - mat.hex_mm * 0.2 - frame.height)
    size = wide * max(0.16, 0.42 - 0.04 * len(ships))
    shapes: list[Shape] = [Group(chart.ground(Box(x, y, frame.width, frame.height)), -x, -y)]
    for ship, (across, down) in zip(ships, spots, strict=True):
        # A ship that lies outside the picture is brought to its edge.
        corner = (
            _within(across - x - size / 2, 0, frame.width - size),
            _within(down - y - size * 0.5, size * 0.03, frame.height - size * 0.75),
        )
        colour, to_the_left = scenario.fleets[ship.fleet].colour, mat.grid.bearing(ship.start.heading) > 180
        shapes.append(side_view(ship.look, Box(*corner, size, size * 0.7), colour, _INK, to_the_left=to_the_left))
    return to_svg(Page((frame.width, frame.height), shapes), "", "en", f"thumbnail{fingerprint(mat)[:8]}")


def _within(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))
