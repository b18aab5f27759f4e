"""The compass rose."""

from babord.drawing.ink import Ink, tint
from babord.drawing.shapes import Group, Path, Segment, Shape, Style, circle, lines, outline, pen, through, towards
from babord.hexes import Point

_ORIGIN = (0.0, 0.0)
_LILY = (
    "M0,-30 C6,-22 6.5,-15 2,-6 L-2,-6 C-6.5,-15 -6,-22 0,-30 Z "
    "M3,-6 C4,-18 15,-19 15,-11 C15,-7 11,-5.5 9.5,-8 C11,-12 6,-12 5,-6 Z "
    "M-3,-6 C-4,-18 -15,-19 -15,-11 C-15,-7 -11,-5.5 -9.5,-8 C-11,-12 -6,-12 -5,-6 Z "
    "M-6.5,-6 L6.5,-6 L6.5,-3.4 L-6.5,-3.4 Z "
    "M-4,-3.4 C-4,0 -7,1 -8,0 C-7,4 -2,2 -1.6,-1 L0,4 L1.6,-1 C2,2 7,4 8,0 C7,1 4,0 4,-3.4 Z"
)


def compass_rose(centre: Point, radius: float, ink: Ink, strength: float = 1, ground: str = "") -> Shape:
    """A rose whose lily, at the north, reaches to 1.33 radii. Below a `strength` of 1 it fades into the `ground`."""
    scale, ground = radius / 100, ground or ink.paper
    dark, gold = tint(ink.accent, strength, ground), ink.wash(tint(ink.gold, strength, ground))
    light, weight = tint(ink.paper, strength, ground), min(0.16, radius * 0.012) / scale
    fine = radius > 14
    ticks = [
        (towards(_ORIGIN, step * 2.8125, 84), towards(_ORIGIN, step * 2.8125, 88))
        for step in range(0, 128, 1 if fine else 4)
    ]
    shapes: list[Shape] = [
        circle(_ORIGIN, 86, pen(light, 7)),
        circle(_ORIGIN, 90.5, pen(dark, weight * 1.8)),
        *(circle(_ORIGIN, ring, pen(dark, weight)) for ring in ((88, 84, 50, 47.5) if fine else (84,))),
        lines(ticks, pen(dark, weight * 0.8)),
    ]
    # From the back: how many points, the first one's bearing, their length and half their width.
    for count, first, length, waist in ((16, 11.25, 62, 3.4), (8, 22.5, 72, 6), (4, 45, 83, 9.5), (4, 0, 102, 12))[
        (not fine) + (radius < 7) :
    ]:
        shaded = gold if count in (16, 8) or first else ink.wash(tint(ink.wind, strength * 0.6, ground))
        for side, fill in ((-1, shaded), (1, light)):
            halves: list[Segment] = []
            for index in range(count):
                bearing = first + index * 360 / count
                shoulder = towards(
                    towards(_ORIGIN, bearing, waist * max(1, count // 8 * 4)), bearing + side * 90, waist
                )
                halves += through([_ORIGIN, shoulder, towards(_ORIGIN, bearing, length)], closed=True)
            shapes.append(Path(halves, Style(fill, dark, weight)))
    shapes += [circle(_ORIGIN, 5.5, Style(light, dark, weight)), circle(_ORIGIN, 2.4, Style(gold, dark, weight))]
    shapes.append(Group([outline(_LILY, Style(gold, dark, weight))], 0, -103))
    return Group(shapes, *centre, scale=scale)
