"""Pictures of a fold-up being made, worked out from the geometry that it is cut by."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence

from babord.drawing.ink import WHITE, Ink
from babord.drawing.shapes import Box, Group, Path, Shape, Style, arrow, line, pen, polygon, rectangle
from babord.hexes import Point
from babord.printing.parts.art.curves import bounds
from babord.printing.parts.fold_up.geometry import FoldUp, Panel, Pose, Vector, fold_up_for
from babord.printing.parts.fold_up.pieces import FOLD, base_piece, side_art, sides_piece
from babord.printing.parts.roster import Entry

_AHEAD, _ABOVE = math.radians(38), math.radians(33)  # where the eye is, from the starboard beam
_PICTURED_HEX = 40.0
_EDGE = 0.3  # the width of the card's edge, before a picture is scaled


def seen(point: Vector) -> Point:
    """Where a point in space is drawn."""
    x, y, z = point
    nearer = x * math.sin(_AHEAD) + y * math.cos(_AHEAD)
    return x * math.cos(_AHEAD) - y * math.sin(_AHEAD), nearer * math.sin(_ABOVE) - z * math.cos(_ABOVE)


def step_pictures(entry: Entry, boxes: Sequence[Box], ink: Ink) -> list[Shape]:
    """A picture in each of four boxes: the pieces cut out, the sides folded, the base going in, and the whole."""
    shape = fold_up_for(_PICTURED_HEX)
    drawings = [
        _cut_out(entry, shape, ink),
        standing(entry, shape, ink, None),
        standing(entry, shape, ink, shape.length * 0.95),
        standing(entry, shape, ink, 0),
    ]
    return [_fitted(shapes, box) for shapes, box in zip(drawings, boxes, strict=True)]


def standing(entry: Entry, shape: FoldUp, ink: Ink, drawn_out: float | None) -> list[Shape]:
    """The folded sides, with the base that far short of home, or with none. Lettering is left out."""
    port, starboard, base = shape.poses(drawn_out or 0)
    art, card = side_art(entry, shape, ink, to_port=False), Style(WHITE, ink.line, _EDGE)
    inside, edge = card._replace(fill=ink.wash(ink.paper)), card._replace(fill=None)

    def on(pose: Pose, shapes: Iterable[Shape]) -> Iterator[Shape]:
        return _moved(shapes, lambda point: seen(pose(point)))

    def near_side(shapes: list[Shape], outline: list[Point]) -> Iterator[Shape]:
        return on(starboard, [polygon(outline, card), Group(shapes, 0, shape.ridge), polygon(outline, edge)])

    # From above, the base hides all that is under it, and is hidden by all that is over it.
    shapes = [
        *on(port, [polygon(shape.port.outline, inside)]),
        *near_side([] if drawn_out == 0 else art, shape.starboard.outline),
    ]
    if drawn_out is None:
        return [*shapes, *on(starboard, _slots(shape.starboard, ink))]
    shapes += on(base, [*base_piece(entry, shape, ink).shapes, polygon(shape.base.corners, edge)])
    if drawn_out:
        start, end = (seen(base((shape.length * share, shape.beam * 1.35))) for share in (0.6, -0.25))
        shapes += [*on(base, _slots(shape.base, ink)), *on(starboard, _slots(shape.starboard, ink))]
        return [*shapes, arrow(start, end, ink.line, 3 * _EDGE, 3.5)]
    port_top = [(x, max(y, shape.port.slots[0].centre[1])) for x, y in shape.port.corners]
    starboard_top = [(x, min(y, shape.starboard.slots[0].centre[1])) for x, y in shape.starboard.corners]
    return [*shapes, *on(port, [polygon(port_top, inside)]), *near_side(art, starboard_top)]


def _cut_out(entry: Entry, shape: FoldUp, ink: Ink) -> list[Shape]:
    """The two pieces, side by side."""
    edge, (length, height) = pen(ink.line, 1.5 * _EDGE), shape.sides_size
    sides = [
        *sides_piece(entry, shape, ink).shapes,
        rectangle(Box(0, 0, length, height), edge),
        line((0, shape.ridge), (length, shape.ridge), edge._replace(dash=tuple(2 * dash for dash in FOLD))),
        *_slots(shape.port, ink),
        *_slots(shape.starboard, ink),
    ]
    base = [*base_piece(entry, shape, ink).shapes, polygon(shape.base.corners, edge), *_slots(shape.base, ink)]
    return list(_moved([*sides, Group(base, length * 1.12, height - shape.beam)], lambda point: point))


def _slots(panel: Panel, ink: Ink) -> list[Shape]:
    """The slots, drawn wide enough to be seen in a small picture."""
    wide = [slot.inset(0, -0.45) for slot in panel.slots]
    return [rectangle(slot, Style(WHITE, ink.line, _EDGE)) for slot in wide]


def _moved(shapes: Iterable[Shape], move: Callable[[Point], Point], scale: float = 1) -> Iterator[Shape]:
    """The paths among those shapes, with each point moved. Text cannot be slanted, and is left out."""
    # Every move here keeps lines straight and parallel, so three points are enough to know it.
    (x0, y0), (x1, y1), (x2, y2) = map(move, ((0, 0), (1, 0), (0, 1)))
    a, b, c, d = x1 - x0, y1 - y0, x2 - x0, y2 - y0
    for shape in shapes:
        if isinstance(shape, Group):
            yield from _moved(shape.shapes, _within(shape, move), scale * shape.scale)
        elif isinstance(shape, Path) and shape.segments:
            segments = []
            for kind, *numbers in shape.segments:
                for index in range(0, len(numbers), 2):
                    x, y = numbers[index : index + 2]
                    numbers[index : index + 2] = x0 + a * x + c * y, y0 + b * x + d * y
                segments.append((kind, *numbers))
            yield Path(segments, shape.style._replace(width=shape.style.width * scale))


def _within(group: Group, move: Callable[[Point], Point]) -> Callable[[Point], Point]:
    cos, sin = (group.scale * part(math.radians(group.angle)) for part in (math.cos, math.sin))
    return lambda at: move((group.x + at[0] * cos - at[1] * sin, group.y + at[0] * sin + at[1] * cos))


def _fitted(shapes: list[Shape], box: Box) -> Shape:
    frame = bounds(shapes).inset(-2 * _EDGE)
    scale = min(box.width / frame.width, box.height / frame.height)
    x, y = (middle - own * scale for middle, own in zip(box.centre, frame.centre, strict=True))
    return Group(shapes, x, y, scale=scale)
