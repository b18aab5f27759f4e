"""The marks that tell fleets apart without colour. The shape shows the side, and what is drawn in it the ally."""

from collections.abc import Sequence
from typing import NamedTuple

from babord.drawing.ink import WHITE, Ink, is_pale
from babord.drawing.shapes import Box, Group, Path, Shape, Style, circle, outline, pen, polygon, rectangle, towards
from babord.hexes import Point
from babord.model.scenario import Fleet

_CROSS = "M-4,-9.5 L4,-9.5 L4,-4 L9.5,-4 L9.5,4 L4,4 L4,9.5 L-4,9.5 L-4,4 L-9.5,4 L-9.5,-4 L-4,-4 Z"
_CRESCENT = "M5,-8.5 C-13,-13 -13,13 5,8.5 C-4,6 -4,-6 5,-8.5 Z"
# For a side's third fleet and those after it. Its second has a smaller copy of the shape.
_BARS = ("M-4.6,0 L4.6,0", "M-4.4,0 L4.4,0 M0,-4.4 L0,4.4", "M-3.6,-2.2 L3.6,-2.2 M-3.6,2.2 L3.6,2.2")


class FleetMark(NamedTuple):
    side: int  # from 0, in the order of the sides
    ally: int  # from 0, among the fleets of that side
    colour: str
    fleet: int | None = None  # from 0, among all the fleets; by default, the same as `side`


def mark_among(sides: Sequence[int], fleet: int, colour: str) -> FleetMark:
    """The mark of the fleet at that index, given every fleet's side."""
    return FleetMark(sides[fleet], sides[:fleet].count(sides[fleet]), colour, fleet)


def mark_of(fleets: Sequence[Fleet], fleet: int) -> FleetMark:
    """The mark of the fleet at that index."""
    return mark_among([one.side for one in fleets], fleet, fleets[fleet].colour)


def _shape(side: int, style: Style) -> Path:
    """About 20 across. None looks like a bow."""
    star = [towards((0, 0.6), 36 * index, 5.6 if index % 2 else 10.6) for index in range(10)]
    return (
        circle((0, 0), 8.6, style),
        polygon([(0, -10.4), (8, 0), (0, 10.4), (-8, 0)], style),
        polygon(star, style),
        rectangle(Box(-7.5, -7.5, 15, 15), style),
        outline(_CROSS, style),
        outline(_CRESCENT, style),
    )[side % 6]


def fleet_mark(mark: FleetMark, centre: Point, size: float, ink: Ink, *, on_colour: bool = False) -> Shape:
    """The mark in its fleet's colour; or, `on_colour`, in what can be read on a wash of that colour."""
    # With no fill to show its shape, it has a heavy outline, which takes a little of its room.
    scale = size / (21 if ink.low else 20)
    weight = max(0.14, size * (0.095 if ink.low else 0.05)) / scale
    if on_colour and not ink.low:
        fill = edge = ink.on(mark.colour)
        inner = mark.colour
    else:
        fill, edge = ink.wash(mark.colour), ink.stroke(mark.colour)
        inner = WHITE
    shapes: list[Shape] = [_shape(mark.side, Style(fill, edge, weight))]
    if mark.ally == 1:
        shapes.append(Group([_shape(mark.side, Style(inner, edge, weight * 2))], scale=0.42 if ink.low else 0.52))
    elif mark.ally:
        shapes.append(outline(_BARS[(mark.ally - 2) % 3], pen(edge if is_pale(fill) and fill != edge else inner, 2.2)))
    return Group(shapes, *centre, scale=scale)
