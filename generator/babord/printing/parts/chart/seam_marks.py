"""What a sheet of the map has for joining it to the next."""

from babord.drawing.ink import WHITE
from babord.drawing.shapes import Shape, circle, line, lines, pen
from babord.hexes import Point
from babord.printing.parts.settings import PrintSettings

MARK_RADIUS = 2.0
MARK_ARM = 3.2


def seam_mark(at: Point, settings: PrintSettings) -> list[Shape]:
    """A round mark to line sheets up by, on a white halo so that it shows on any ground."""
    (x, y), arm = at, MARK_ARM
    cross = [[(x - arm, y), (x + arm, y)], [(x, y - arm), (x, y + arm)]]
    styles = (pen(WHITE, 0.55), pen(settings.ink.line, 0.15))
    return [shape for style in styles for shape in (circle(at, MARK_RADIUS, style), lines(cross, style))]


def trim_line(start: Point, end: Point, settings: PrintSettings) -> Shape:
    return line(start, end, pen(settings.ink.line, 0.15, (2.2, 1.6)))
