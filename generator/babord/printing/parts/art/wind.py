"""The wind made visible: its band, and the price of a step."""

from babord.drawing.fonts import Font, text_width
from babord.drawing.ink import tint
from babord.drawing.shapes import Box, Group, Shape, Style, arrow, circle, lines, pen, rectangle
from babord.drawing.typeset import centred
from babord.hexes import Grid, Point, is_flat_topped
from babord.printing.parts.settings import PrintSettings

_SPACING = 0.16  # between the letters of a band
_PRICE_STRENGTH = {1: 0.1, 2: 0.42}  # of the PM ink; dearer steps have it whole


def compass(wind: str) -> Grid:
    """The bearings and heading names that go with a wind."""
    return Grid(1, 1, is_flat_topped(wind))


def wind_band(
    length: float, depth: float, label: str, settings: PrintSettings, downwards: bool = True, alias: str = ""
) -> list[Shape]:
    """A band from the origin, with its name between arrows, repeated along it.

    Every other name is the `alias`. A short band has the two side by side, if they can be read.
    """
    ink = settings.ink
    colour, face = ink.on(ink.wind), Box(0, 0, length, depth)
    shapes: list[Shape] = [rectangle(face, Style(ink.wash(ink.wind), ink.wind, 0.3))]
    if depth > 8:
        colour = colour if ink.low else ink.paper
        shapes.append(rectangle(face.inset(0.8), pen(colour, 0.15)))
    size = min(max(7, depth * 1.75), 28, 0.72 * length / text_width(label, Font.TITLE, 1, _SPACING))
    repeats = max(1, int(length / (text_width(label, Font.TITLE, size, _SPACING) + 5.5 * depth)))
    span = length / repeats
    if alias and repeats == 1:
        both = f"{label} · {alias}"
        filling = length / text_width(both, Font.TITLE, 1, _SPACING)  # the size at which they would leave no arrow
        if filling * 0.85 >= 7:
            label, size = both, min(size, max(7, filling * 0.6))
    for index in range(repeats):
        middle, text = span * (index + 0.5), alias if alias and index % 2 else label
        name = text_width(text, Font.TITLE, size, _SPACING)
        if size >= 5:
            shapes.append(centred((middle, depth / 2), text, Font.TITLE, size, colour, _SPACING))
        room = max((span - name) / 2 - depth * 0.3, (span - name) * 0.4)
        count = max(1, int(room / (1.15 * depth)))
        scale = min(1, room / (0.5 * depth))
        for side in (-1, 1):
            for step in range(count):
                x = middle + side * (span / 2 - room * (step + 0.5) / count)
                shapes.append(Group(_wind_arrow(depth, colour), x, depth / 2, 0 if downwards else 180, scale))
    return shapes


def _wind_arrow(depth: float, colour: str) -> list[Shape]:
    """An arrow that points down, from the middle of a band. In a deep band it has feathers."""
    reach = depth * 0.32
    shapes: list[Shape] = [
        arrow((0, -reach * (0.8 if depth > 8 else 1)), (0, reach), colour, depth * 0.05, depth * 0.25)
    ]
    if depth > 8:
        tops = [reach * (step * 0.24 - 0.8) for step in range(3)]
        feathers = [((0, y), (side * reach * 0.28, y - reach * 0.26)) for y in tops for side in (-1, 1)]
        shapes.append(lines(feathers, pen(colour, depth * 0.025)))
    return shapes


def edge_band(wind: str, hexes: Box, gap: float, depth: float, settings: PrintSettings) -> tuple[Box, Shape]:
    """The band along the wind edge of those hexes, and the box that it fills."""
    label, alias = (settings.say(name).upper() for name in (f"wind-from-{wind}", "wind-edge"))
    if is_flat_topped(wind):
        box = Box(hexes.x, hexes.y - gap - depth if wind == "north" else hexes.bottom + gap, hexes.width, depth)
        return box, Group(wind_band(box.width, depth, label, settings, wind == "north", alias), box.x, box.y)
    box = Box(hexes.x - gap - depth if wind == "west" else hexes.right + gap, hexes.y, depth, hexes.height)
    corner, angle = ((box.x, box.bottom), -90) if wind == "west" else ((box.right, box.y), 90)
    return box, Group(wind_band(box.height, depth, label, settings, alias=alias), *corner, angle)


def price(centre: Point, radius: float, cost: int | None, size: float, settings: PrintSettings) -> list[Shape]:
    """A step's cost in a disc, or a cross if the step is forbidden."""
    ink, (x, y) = settings.ink, centre
    if cost is None:
        arm = radius * 0.6
        return [
            lines(
                [[(x - arm, y - arm), (x + arm, y + arm)], [(x - arm, y + arm), (x + arm, y - arm)]],
                pen(ink.soft, max(0.3, radius * 0.2)),
            )
        ]
    fill = ink.wash(tint(ink.pm, _PRICE_STRENGTH.get(cost, 1)))
    # With no washes, a dearer step has a heavier ring.
    ring = radius * (0.07 + 0.045 * (min(cost, 3) - 1) * ink.low)
    return [
        circle(centre, radius, Style(fill, ink.pm, max(0.15, ring))),
        centred(centre, str(cost), Font.BOLD, size if cost < 10 else min(size, radius * 4.3), ink.on(fill)),
    ]
