"""The table of the damage that a broadside deals."""

import math
from collections.abc import Sequence
from itertools import accumulate

from babord.drawing.flow import Block, stacked
from babord.drawing.fonts import Font, text_width
from babord.drawing.ink import WHITE, Ink
from babord.drawing.shapes import Box, Shape, Style, line, pen, rectangle
from babord.drawing.typeset import Type, centred
from babord.engine import combat
from babord.printing.parts.settings import PrintSettings

_MOST_HITS = 6
_INDENT = 0.7  # between a label and the lines on either side of it


def _figures(hits: int, ink: Ink) -> list[tuple[str, str]]:
    """The hits, and the PC and PM that they take, each with its ink."""
    loss = combat.damage(hits)
    return [(str(hits), ink.line), (f"−{loss.pc}" * bool(loss.pc), ink.pc), (f"−{loss.pm}" * bool(loss.pm), ink.pm)]


def _labels(settings: PrintSettings) -> list[str]:
    return [settings.say("total-hits"), *(settings.say("enemy-points", points=points) for points in ("PC", "PM"))]


def _label_width(size: float, settings: PrintSettings) -> float:
    return max(text_width(label, Font.SANS, size) for label in _labels(settings)) + 2 * _INDENT


def _ruled(width: float, height: float, heading: float, ink: Ink) -> list[Shape]:
    """A table's ground, with its heading washed."""
    return [
        rectangle(Box(0, 0, width, height), Style(WHITE)),
        rectangle(Box(0, 0, width, heading), Style(ink.wash(ink.land))),
        rectangle(Box(0, 0, width, height), pen(ink.rule, 0.15)),
    ]


def _across(hits: Sequence[int], width: float, style: Type, pitch: float, more: bool, settings: PrintSettings) -> Block:
    """A column for each of those numbers of hits, and an ellipsis if there are `more`."""
    ink, size, rule = settings.ink, style.size, pen(settings.ink.rule, 0.15)
    left, tail = _label_width(size, settings), more * text_width(" …", Font.SANS, size)
    cell = (width - left - tail) / len(hits)
    shapes = _ruled(width, 3 * pitch, pitch, ink)
    shapes += [line((0, pitch * row), (width, pitch * row), rule) for row in (1, 2)]
    shapes += [line((x, 0), (x, 3 * pitch), rule) for x in (left + cell * index for index in range(len(hits) + more))]
    rows = zip(*(_figures(count, ink) for count in hits), strict=True)
    for index, (label, row) in enumerate(zip(_labels(settings), rows, strict=True)):
        y = (index + 0.5) * pitch
        shapes.append(centred((_INDENT, y), label, Font.SANS, size, row[0][1])._replace(anchor="start"))
        shapes += [
            centred((left + cell * (column + 0.5), y), text, Font.BOLD, size, colour)
            for column, (text, colour) in enumerate(row)
            if text
        ]
    if more:
        shapes.append(centred((width - tail / 2, pitch / 2), "…", Font.SANS, size, ink.line))
    return Block(3 * pitch, shapes)


def damage_by_hits(width: float, style: Type, padding: float, settings: PrintSettings) -> Block:
    """A column for each number of hits that there is room for, so that a player reads one and adds nothing up."""
    room = width - _label_width(style.size, settings) - text_width(" …", Font.SANS, style.size)
    most = max(3, min(_MOST_HITS, int(room / text_width("−2 ", Font.BOLD, style.size))))
    return _across(range(1, most + 1), width, style, style.line_height + 2 * padding, True, settings)


def damage_across(most: int, tiers: int, style: Type, settings: PrintSettings) -> tuple[float, Block]:
    """The table up to that many hits, in so many tiers of columns, and its width."""
    each = -(-most // tiers)
    widest = max(text_width(text, Font.BOLD, style.size) for text, _ in _figures(most, settings.ink))
    left, cell = _label_width(style.size, settings), widest + 0.4 * style.size - 2.2  # small tables are set close
    runs = [range(first, min(first + each, most + 1)) for first in range(1, most + 1, each)]
    blocks = [_across(run, left + cell * len(run), style, style.line_height, False, settings) for run in runs]
    return left + cell * each, stacked([block._replace(before=0.6) for block in blocks], 0)


def damage_upright(most: int, style: Type, settings: PrintSettings) -> tuple[float, Block]:
    """The table up to that many hits at its narrowest, with a row for each, and its width."""
    ink, pitch, rule = settings.ink, style.line_height, pen(settings.ink.rule, 0.15)
    heads = [(settings.say("total-hits"), ink.line), ("PC", ink.pc), ("PM", ink.pm)]
    rows = [(heads, Font.SANS), *((_figures(hits, ink), Font.BOLD) for hits in range(1, most + 1))]
    widths = [max(text_width(row[column][0], font, style.size) for row, font in rows) + 0.45 for column in range(3)]
    whose = settings.words("card.enemy-loses")
    widths[0] += max(0, text_width(whose, Font.SANS, style.size) - math.fsum(widths))
    edges, height = [0, *accumulate(widths)], len(rows) * pitch
    shapes = _ruled(edges[-1], height, pitch, ink)
    shapes += [line((x, 0), (x, height), rule) for x in edges[1:-1]]
    shapes += [line((0, pitch * index), (edges[-1], pitch * index), rule) for index in range(1, len(rows))]
    for index, (row, font) in enumerate(rows):
        shapes += [
            centred((x + width / 2, (index + 0.5) * pitch), text, font, style.size, colour)
            for x, width, (text, colour) in zip(edges, widths, row, strict=False)
            if text
        ]
    title = centred((edges[-1] / 2, pitch / 2), whose, Font.SANS, style.size, ink.line)
    return edges[-1], stacked([Block(pitch, [title]), Block(height, shapes)])
