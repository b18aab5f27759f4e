"""The hexes that a ship fires on and boards, on their grid, with the score that hits in each."""

from collections.abc import Collection, Mapping
from itertools import product

from babord.drawing.fonts import Font
from babord.drawing.ink import WHITE, Ink, tint
from babord.drawing.shapes import Box, Group, Path, Shape, Style, circle, pen, polygon, towards
from babord.drawing.typeset import centred
from babord.hexes import PITCH, Axial, Point, length
from babord.printing.parts.art.plan import hull_mark

SMALLEST_SCORED_HEX = 4.2  # millimetres across, to hold a score of 7 pt

_ORIGIN = (0.0, 0.0)


def score_text(score: int) -> str:
    return f"{score}+" if score < 6 else "6"


def hexagon(centre: Point, width: float, style: Style) -> Path:
    """Flat-topped, and `width` across its flats."""
    return polygon([towards(centre, 30 + 60 * corner, width / 2 / PITCH) for corner in range(6)], style)


def boarding_ring(centre: Point, width: float, ink: Ink) -> Shape:
    """What marks a hex of that width as one that can be boarded."""
    return hexagon(centre, width * 0.88, pen(ink.line, min(0.4, width * 0.085)))


def _centre(offset: Axial, width: float = 1) -> Point:
    fore, aft = offset
    return (fore + aft) * PITCH * width, (aft - fore) / 2 * width


class ArcPicture:
    """A ship with its bow up, or a battery, among hexes given as the rules' [f, a] pairs to starboard."""

    def __init__(self, scores: Mapping[Axial, int], boarding: Collection[Axial], *, battery: bool = False) -> None:
        self.scores, self._boarding, self._battery = scores, boarding, battery
        # The hexes abeam keep it a grid, even if the rest are in line.
        marked = [(0, 0), (1, 0), (0, 1), *scores, *boarding]
        xs, ys = zip(*map(_centre, marked), strict=True)
        centres = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        self.extent = centres.inset(-0.5 / PITCH, -0.5)  # in hex widths, from the ship
        reach = max(map(length, marked))
        span = range(-2 * reach, 2 * reach + 1)
        self._empty = [
            at
            for at in product(span, span)
            if at not in scores and centres.inset(-0.01).holds(Box(*_centre(at), 0, 0))
            if not battery or length(at) <= reach
        ]

    def hex_width(self, box: Box) -> float:
        """That of the largest hexes with which it fits the box."""
        return min(box.width / self.extent.width, box.height / self.extent.height)

    def draw(self, centre: Point, width: float, ink: Ink, *, scored: bool = True) -> Shape:
        """The picture in hexes of that width. Without its scores, each hex that is fired on has a dot."""
        shapes: list[Shape] = [hexagon(_centre(at, width), width, Style(WHITE, ink.rule, 0.12)) for at in self._empty]
        for at, score in self.scores.items():
            middle, fill = _centre(at, width), ink.wash(tint(ink.pc, 0.03 + 0.26 / length(at), ink.paper))
            shapes.append(hexagon(middle, width, Style(fill, ink.pc, min(0.2, width * 0.05))))
            if scored:
                shapes.append(centred(middle, score_text(score), Font.BOLD, max(7, width * 1.35), ink.line))
            else:
                shapes.append(circle(middle, min(0.4, width * 0.13), Style(ink.pc)))
        shapes += [boarding_ring(_centre(at, width), width, ink) for at in self._boarding]
        solid = Style(ink.wash(ink.line), ink.line, 0.25)
        shapes.append(
            circle(_ORIGIN, width * 0.3, solid) if self._battery else hull_mark(_ORIGIN, 0, width * 0.88, solid)
        )
        x, y = self.extent.centre
        return Group(shapes, centre[0] - x * width, centre[1] - y * width)
