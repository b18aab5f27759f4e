"""The track on which turns are counted."""

from babord.drawing.fonts import Font, text_width
from babord.drawing.ink import tint
from babord.drawing.shapes import Box, Shape, Style, line, pen, rectangle
from babord.drawing.typeset import Type, centred, fit
from babord.printing.parts.settings import PrintSettings

_LARGEST_CELL = 16.0
_SMALLEST_CELL = 6.0
_CAPTION = 4.6
_FRAME = 0.7


def _layout(count: int, box: Box) -> tuple[float, int]:
    """The largest cell with which that many fit under the caption, and how many go in a row."""
    width, height = box.width - 2 * _FRAME, box.height - _CAPTION - 2 * _FRAME
    rows = max(range(1, 8), key=lambda rows: min(_LARGEST_CELL, height / rows, width / -(-count // rows)))
    columns = -(-count // rows)
    return min(_LARGEST_CELL, height / rows, width / columns), columns


def _labels(turns: int, box: Box, settings: PrintSettings) -> tuple[list[str], str]:
    """A label for each cell, and the caption."""
    labels = [str(turn) for turn in range(1, turns + 1)]
    if _layout(turns, box)[0] < _SMALLEST_CELL and turns > 30:
        return labels[:10] + [f"+{ten}" for ten in range(10, turns, 10)], settings.say("turn-track-tens", turns=turns)
    return labels, settings.say("turn-track", turns=turns)


def track_width(turns: int, box: Box, settings: PrintSettings) -> float:
    """How much of the box's width the track takes. It is centred."""
    labels, caption = _labels(turns, box, settings)
    cell, columns = _layout(len(labels), box)
    return min(box.width, max(cell * columns + 2 * _FRAME, text_width(caption, Font.ITALIC, 11)))


def turn_track(turns: int, box: Box, settings: PrintSettings) -> list[Shape]:
    """A cell for each turn. Where they would be too small, ten cells and a box to tick for each ten."""
    ink, (labels, caption) = settings.ink, _labels(turns, box, settings)
    cell, columns = _layout(len(labels), box)
    width, height = cell * columns, cell * -(-len(labels) // columns)
    cells = Box(box.centre[0] - width / 2, box.centre[1] + (_CAPTION - height) / 2, width, height)
    over = Box(box.x, cells.y - _FRAME - _CAPTION, box.width, _CAPTION - 0.3)
    shapes = fit(caption, over, Type(Font.ITALIC, 11, ink.line, 1.05), 7, "middle")
    shapes.append(rectangle(cells.inset(-_FRAME), Style(ink.wash(tint(ink.gold, 0.45, ink.paper)), ink.line, 0.3)))
    if (arm := min(22, (width - text_width(caption, Font.ITALIC, 11)) / 2 - 3)) > 3:
        (x, y), start = over.centre, text_width(caption, Font.ITALIC, 11) / 2 + 2
        shapes += [
            line((x + side * start, y + 0.3), (x + side * (start + arm), y + 0.3), pen(ink.accent, 0.15))
            for side in (-1, 1)
        ]
    for index, label in enumerate(labels):
        square = Box(cells.x + index % columns * cell, cells.y + index // columns * cell, cell, cell)
        last = label == str(turns)
        shapes.append(rectangle(square, Style(ink.wash(ink.gold) if last else ink.panel, ink.line, 0.12)))
        size = min(cell * 4.2 / len(label), max(cell * 0.95, min(10, cell * 1.3)))
        shapes.append(centred(square.centre, label, Font.BOLD if last else Font.SANS, size, ink.line))
    return shapes
