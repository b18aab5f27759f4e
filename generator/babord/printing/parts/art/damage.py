"""The table of the damage that a broadside deals."""

from babord.drawing.flow import Block
from babord.drawing.fonts import Font, text_width
from babord.drawing.shapes import Shape, Text, line, pen
from babord.drawing.typeset import Type
from babord.engine import combat
from babord.printing.parts.settings import PrintSettings

_MOST_HITS = 6


def damage_by_hits(width: float, style: Type, padding: float, settings: PrintSettings) -> Block:
    """A column for each number of hits that there is room for, so that a player reads one and adds nothing up."""
    ink, size, pitch = settings.ink, style.size, style.line_height + 2 * padding
    labels = [settings.say("total-hits"), *(settings.say("enemy-points", points=points) for points in ("PC", "PM"))]
    left = max(text_width(label, Font.SANS, size) for label in labels) + 0.5
    room = width - left - text_width("…", Font.SANS, size)
    most = max(3, min(_MOST_HITS, int(room / text_width("−2 ", Font.BOLD, size))))
    losses = [combat.damage(hits) for hits in range(1, most + 1)]
    rows = (
        (ink.line, [str(hits) for hits in range(1, most + 1)]),
        (ink.pc, [f"−{loss.pc}" if loss.pc else "" for loss in losses]),
        (ink.pm, [f"−{loss.pm}" if loss.pm else "" for loss in losses]),
    )
    edges, rule = [left + room * column / most for column in range(most + 1)], pen(ink.rule, 0.15)
    shapes: list[Shape] = [line((x, 0), (x, 3 * pitch), rule) for x in edges]
    shapes.append(Text(width, padding + style.baseline, "…", Font.SANS, size, ink.line, "end"))
    for index, (label, (colour, cells)) in enumerate(zip(labels, rows, strict=True)):
        y, bottom = index * pitch + padding + style.baseline, (index + 1) * pitch
        shapes += [Text(0, y, label, Font.SANS, size, colour), line((0, bottom), (width, bottom), rule)]
        shapes += [
            Text(x + room / most / 2, y, cell, Font.BOLD, size, colour, "middle")
            for x, cell in zip(edges, cells, strict=False)
            if cell
        ]
    return Block(3 * pitch, shapes)
