"""The hexes that a ship fires on and boards, with the score that hits in each."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from babord.drawing.fonts import Font
from babord.drawing.ink import WHITE, Ink, tint
from babord.drawing.shapes import Box, Path, Shape, Style, circle, pen, polygon, towards
from babord.drawing.typeset import centred
from babord.hexes import PITCH, Axial, Point, length
from babord.printing.parts.art.plan import hull_mark

_SMALLEST_SCORED_HEX = 4.2  # millimetres across, to hold a score of 7 pt


class ArcPicture(NamedTuple):
    shapes: list[Shape]
    shows_scores: bool  # False if the hexes came out too small to hold them


def score_text(score: int) -> str:
    return f"{score}+" if score < 6 else "6"


def hexagon(centre: Point, width: float, style: Style) -> Path:
    """Flat-topped, and `width` across its flats."""
    return polygon([towards(centre, 30 + 60 * corner, width / 2 / PITCH) for corner in range(6)], style)


def boarding_ring(centre: Point, width: float, ink: Ink) -> Shape:
    """What marks a hex of that width as one that can be boarded."""
    return hexagon(centre, width * 0.88, pen(ink.line, min(0.4, width * 0.085)))


def arc_picture(
    scores: Mapping[Axial, int], boarding: Collection[Axial], box: Box, ink: Ink, *, battery: bool = False
) -> ArcPicture:
    """A ship with its bow up, and hexes given as the rules' [f, a] pairs to starboard. It is centred in the box."""
    places = {(f, a): ((f + a) * PITCH, (a - f) / 2) for f, a in (*scores, *boarding)}
    xs = [-0.24, 0.24, *(x + side / 2 / PITCH for x, _ in places.values() for side in (-1, 1))]
    ys = [-0.6, 0.6, *(y + side / 2 for _, y in places.values() for side in (-1, 1))]
    width = min(box.width / (max(xs) - min(xs)), box.height / (max(ys) - min(ys)), 12)
    x0, y0 = box.centre[0] - width * (max(xs) + min(xs)) / 2, box.centre[1] - width * (max(ys) + min(ys)) / 2
    centres = {offset: (x0 + x * width, y0 + y * width) for offset, (x, y) in places.items()}
    shapes: list[Shape] = []
    for offset, at in centres.items():
        fill = ink.wash(tint(ink.pc, 0.26 / length(offset), ink.paper)) if offset in scores else WHITE
        shapes.append(hexagon(at, width, Style(fill, ink.pc if offset in scores else ink.rule, 0.13)))
    shapes += [boarding_ring(centres[offset], width, ink) for offset in boarding]
    shows_scores = width >= _SMALLEST_SCORED_HEX
    if shows_scores:
        size = max(7, width * 1.3)
        shapes += [centred(centres[at], score_text(score), Font.BOLD, size, ink.line) for at, score in scores.items()]
    solid = Style(ink.wash(ink.line), ink.line, 0.2)
    shapes.append(circle((x0, y0), width * 0.3, solid) if battery else hull_mark((x0, y0), 0, width * 1.1, solid))
    return ArcPicture(shapes, shows_scores)
