"""The picture aid's pictures of what comes before an action: a card with its two dice, and who plays first."""

import math

from babord.drawing.ink import Ink
from babord.drawing.shapes import Box, Group, Shape, Style, arrow, rectangle, towards
from babord.engine.wind import into_the_wind
from babord.model.rules import Origin
from babord.printing.parts.aid.signs import Sign, column, figure, hull, points, row, sail, then, whose
from babord.printing.parts.art.profile import side_view
from babord.printing.parts.art.wind import compass
from babord.printing.parts.diagrams.patch import OURS, THEIRS


def card(look: str, pm: int, pc: int, box: Box, ink: Ink) -> list[Shape]:
    """A ship's card, with a die for its PM and one for its PC."""
    dice = row([points("PM", pm, 13, ink), points("PC", pc, 13, ink)])
    picture = Box(box.x + 1.5, box.y + 1.5, box.width - dice.width - 5.5, box.height - 3)
    return [
        rectangle(box, Style(ink.paper, ink.stroke(OURS.colour), 0.8)),
        side_view(look, picture, OURS.colour, ink),
        dice.at((box.right - 3 - dice.width / 2, box.centre[1])),
        *whose((box.x + 2.6, box.y + 3.4), ink, Origin.RECONSTRUCTED),
    ]


def order_of_play(wind: str, attack: Sign | None, box: Box, ink: Ink) -> list[Shape]:
    """The ship nearer the wind edge is first, and the other second. Each moves, then makes its attack."""
    side, depth, grid = box.height, 4.6, compass(wind)
    square, upwind = box._replace(width=side), grid.bearing(into_the_wind(wind))
    band: list[Shape] = [rectangle(Box(-side / 2, -side / 2, side, depth), Style(ink.wash(ink.wind), ink.wind, 0.3))]
    for x in (-0.36, -0.12, 0.12, 0.36):
        band.append(arrow((x * side, 0.8 - side / 2), (x * side, depth - 0.8 - side / 2), ink.on(ink.wind), 0.35, 1.3))
    shapes: list[Shape] = [rectangle(square, Style(ink.sea, ink.grid, 0.2)), Group(band, *square.centre, upwind)]
    rows = []
    for place, (mark, downwind, across) in enumerate(((OURS, -0.13, -1), (THEIRS, 0.3, 1)), 1):
        x, y = towards(towards(square.centre, upwind, -downwind * side), upwind + 90, across * side * 0.22)
        inwards = math.copysign(8 if grid.flat else 5.8, square.centre[0] - x)
        shapes.append(hull(mark, 10.5, ink, upwind - across * 120).at((x, y)))
        shapes.append(figure(str(place), 14, ink.line).at((x + inwards, y)))
        actions = [sail(8, ink), *([then(4.5, ink), attack.at_width(8)] if attack else [])]
        rows.append(row([figure(str(place), 16, ink.line), hull(mark, 10.5, ink), *actions], 1.6))
    return [
        *shapes,
        column(rows, side / 2).at(((square.right + box.right) / 2 + 1, box.centre[1]), box.width - side - 2),
    ]
