"""Pouring paragraphs, tables and pictures into columns."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from babord.drawing.fonts import Font
from babord.drawing.shapes import Anchor, Box, Group, Shape, line, pen
from babord.drawing.typeset import Type, set_line, wrap


class Block(NamedTuple):
    """Something that is never split. Its shapes start at the column's left and the block's top."""

    height: float
    shapes: Sequence[Shape]
    before: float = 0  # space above it, dropped at the top of a column
    clings: bool = False  # to the block below


class Elastic(NamedTuple):
    """Something that can be drawn at any height from `least` up, and gains nothing above `most`."""

    least: float
    most: float
    draw: Callable[[float], Sequence[Shape]]
    before: float = 0

    def at(self, height: float) -> Block:
        return Block(height, self.draw(height), self.before)


_wrapped = lru_cache(maxsize=512)(wrap)  # a page is laid out several times before it fits
_MOST_GAP_GROWTH = 2


def paragraph(markup: str, width: float, style: Type, before: float = 0, anchor: Anchor = "start") -> list[Block]:
    """A block for each line, with no line left alone at either end of a column."""
    rows = _wrapped(markup, width, style.font, style.size)
    x = {"start": 0, "middle": width / 2, "end": width}[anchor]
    return [
        Block(
            style.line_height,
            set_line(row, x, 0, style, anchor),
            0 if index else before,
            clings=index < len(rows) - 1 and index in (0, len(rows) - 2),
        )
        for index, row in enumerate(rows)
    ]


def stacked(blocks: Sequence[Block], before: float | None = None, clings: bool = False) -> Block:
    """Several blocks as one, from top to bottom."""
    shapes, y = [], 0.0
    for index, block in enumerate(blocks):
        y += block.before if index else 0
        shapes.append(Group(block.shapes, 0, y))
        y += block.height
    return Block(y, shapes, before if before is not None else blocks[0].before if blocks else 0, clings)


def side_by_side(parts: Sequence[tuple[float, Block]], before: float = 0) -> Block:
    """Blocks at those distances from the left, centred on the tallest."""
    height = max(block.height for _, block in parts)
    return Block(height, [Group(block.shapes, x, (height - block.height) / 2) for x, block in parts], before)


def hanging(sign: Block, indent: float, lines: Sequence[Block]) -> list[Block]:
    """The lines indented, with a sign such as a bullet to the left of the first."""
    moved = [one._replace(shapes=[Group(one.shapes, indent)]) for one in lines]
    return [moved[0]._replace(shapes=[*sign.shapes, *moved[0].shapes]), *moved[1:]] if moved else []


def _elastic(item: Block | Elastic) -> Elastic:
    return item if isinstance(item, Elastic) else Elastic(item.height, item.height, lambda _: item.shapes, item.before)


def column_of(items: Sequence[Block | Elastic], before: float | None = None) -> Elastic:
    """The items from top to bottom. Spare height goes to those that can use it, and then to the gaps."""
    parts = [_elastic(item) for item in items]
    gaps = math.fsum(part.before for part in parts[1:])
    least, most = math.fsum(part.least for part in parts) + gaps, math.fsum(part.most for part in parts) + gaps

    def draw(height: float) -> Sequence[Shape]:
        share = min(1, (height - least) / (most - least)) if most > least else 0
        growth = min(_MOST_GAP_GROWTH, max(0, height - most) / gaps) if gaps else 0
        blocks = [part.at(part.least + (part.most - part.least) * share) for part in parts]
        return stacked([block._replace(before=block.before * (1 + growth)) for block in blocks]).shapes

    return Elastic(least, most, draw, parts[0].before if before is None else before)


def row_of(items: Sequence[tuple[float, Block | Elastic]], before: float = 0) -> Elastic:
    """The items at those distances from the left, all given the same height."""
    parts = [(x, _elastic(item)) for x, item in items]
    least, most = max(part.least for _, part in parts), max(part.most for _, part in parts)
    return Elastic(least, most, lambda height: [Group(part.draw(height), x) for x, part in parts], before)


def table(
    rows: Sequence[Sequence[str | Block]],
    widths: Sequence[float],
    style: Type,
    rule: str,
    left: int = 1,
    padding: float = 0.5,
) -> list[Block]:
    """A block for each row; the first row is the heading. The first `left` columns are set left, the rest centred."""
    blocks = []
    for index, row in enumerate(rows):
        cell_style = style if index else style._replace(font=Font.BOLD, size=max(7, style.size * 0.85))
        cells, x = [], 0.0
        for column, (cell, width) in enumerate(zip(row, widths, strict=True)):
            anchor: Anchor = "start" if column < left else "middle"
            cells.append(
                (x, stacked(paragraph(cell, width - 1, cell_style, 0, anchor)) if isinstance(cell, str) else cell)
            )
            x += width
        content = side_by_side(cells)
        height = content.height + 2 * padding
        under = line((0, height), (x, height), pen(rule, 0.1 if index else 0.3))
        blocks.append(Block(height, [Group(content.shapes, 0, padding), under], clings=not index))
    return blocks


def break_columns(blocks: Sequence[Block], heights: Sequence[float]) -> list[list[Block]]:
    """Fill columns of those heights in turn. The last height serves for as many more as are needed."""
    columns: list[list[Block]] = [[]]
    used = 0.0
    run: list[Block] = []
    for index, block in enumerate(blocks):
        run.append(block)
        if block.clings and index < len(blocks) - 1:
            continue
        needed = math.fsum(one.before + one.height for one in run)
        while True:
            gap = 0 if columns[-1] else run[0].before
            last = len(columns) >= len(heights)
            if used + needed - gap <= heights[min(len(columns), len(heights)) - 1] or (last and not columns[-1]):
                break
            columns.append([])
            used = 0
        columns[-1] += run
        used += needed - gap
        run = []
    return columns


def balanced(blocks: Sequence[Block], heights: Sequence[float]) -> list[list[Block]] | None:
    """The blocks spread evenly over columns of those heights, or None if they do not fit."""
    columns = None
    low, high = 0.0, max(heights)
    slack = 0.0
    for _ in range(10):
        attempt = break_columns(blocks, [height - slack for height in heights] + [1e9])
        if len(attempt) <= len(heights):
            columns, low = attempt, slack
        elif columns is None:
            return None
        else:
            high = slack
        slack = (low + high) / 2
    return columns


def set_column(blocks: Sequence[Block], box: Box) -> Shape:
    """The blocks, from the top left corner of the box down."""
    return Group(stacked(blocks).shapes, box.x, box.y)
