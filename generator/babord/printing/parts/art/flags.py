"""Ensigns and pennants, which stream to the left of their staff."""

from babord.drawing.ink import WHITE, is_pale
from babord.drawing.shapes import Path, Segment, Shape
from babord.hexes import Point
from babord.printing.parts.art.curves import between, bow
from babord.printing.parts.art.engraving import Engraving
from babord.printing.parts.art.rigs import Ensign

_WAVE = 0.2


def _bunting(top: Point, bottom: Point, fly: list[Point], wave: float = _WAVE) -> list[Segment]:
    """The outline from the hoist's top, out to the points of the fly, and back to the hoist's foot."""
    out, back = bow(top, fly[0], wave, -wave), bow(fly[-1], bottom, wave, -wave)
    return [("M", *top), out, *(("L", *point) for point in fly[1:]), back, ("Z",)]


def ensign(kind: Ensign, top: Point, size: float, lean: float, colour: str, engraving: Engraving) -> list[Shape]:
    """A flag `size` long, on a staff that leans to the left by `lean`."""
    (x, y), depth = top, size * 0.64
    bottom = (x + depth * lean, y + depth)
    upper, lower = (x - size, y + size * 0.2), (bottom[0] - size, bottom[1] + size * 0.2)
    middle = between(upper, lower, 0.5)
    flies = {"swallowtail": [upper, (middle[0] + size * 0.33, middle[1] - 0.6), lower], "triangle": [middle]}
    edge = _bunting(top, bottom, flies.get(kind, [upper, lower]))
    shapes: list[Shape] = [Path(edge, engraving.outlined(colour))]
    if kind == "striped":
        stripe = engraving.wash(engraving.ink.soft if is_pale(colour) else WHITE)
        for start, end in ((0.2, 0.4), (0.6, 0.8)):
            fly = [between(upper, lower, start), between(upper, lower, end)]
            shapes.append(Path(_bunting(between(top, bottom, start), between(top, bottom, end), fly), stripe))
        shapes.append(Path(edge, engraving.line()))
    return shapes


def ensign_middle(top: Point, size: float) -> Point:
    """Where a badge goes on that ensign, whatever its cut."""
    return top[0] - size * 0.42, top[1] + size * 0.4


def pennant(top: Point, length: float, colour: str, engraving: Engraving) -> Shape:
    x, y = top
    return Path(_bunting(top, (x, y + 2.1), [(x - length, y + 1.6)], 0.17), engraving.outlined(colour, 0.6))
