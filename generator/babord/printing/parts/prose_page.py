"""What the pages of prose share: their margins, masthead, headings, panels and foot."""

from collections.abc import Sequence
from dataclasses import dataclass

from babord.drawing.flow import Block, Elastic, column_of, paragraph, stacked
from babord.drawing.fonts import Font, text_width
from babord.drawing.page import Page, Slot
from babord.drawing.shapes import Box, Group, Shape, Style, Text, circle, line, lines, outline, pen, rectangle
from babord.drawing.typeset import Type, centred, escape, set_line
from babord.model.event import PAPERS
from babord.printing.parts.settings import PrintSettings

GAME = "Bâbord toute !"
GUTTER = 6.0
PADDING = 2.6  # inside a panel

_SIDE, _TOP = 11.0, 9.5
_STAMP = 4.0  # the depth of the line at the foot where an event writes the table's name
_POSTER = 250.0  # the width of paper from which a page is enlarged
_DEGREE = 5.5  # roughly, one division of the graduated rule


@dataclass(frozen=True)
class ProsePage:
    """On paper from Tabloid up, the page is laid out at A4's width and enlarged, which makes it a poster."""

    settings: PrintSettings
    reduction: float = 1  # below 1, a page with too little room is laid out larger and then reduced

    @property
    def scale(self) -> float:
        width, a4 = self.settings.paper[0], PAPERS["A4"][0]
        poster = max(1, min(width / a4, (width - 2 * self.settings.margin) / (a4 - 2 * _SIDE)))
        return self.reduction * (poster if width > _POSTER else 1)

    @property
    def body(self) -> Box:
        """The room for the page's content, before it is enlarged."""
        width, height, margin = (side / self.scale for side in (*self.settings.paper, self.settings.margin))
        side, top, foot = max(_SIDE, margin), max(_TOP, margin), max(_TOP, margin + (_STAMP + 0.4) / self.scale)
        return Box(side, top, width - 2 * side, height - top - foot)

    @property
    def column(self) -> float:
        """The width of one column of two."""
        return (self.body.width - GUTTER) / 2

    def page(self, shapes: Sequence[Shape]) -> Page:
        (width, height), side = self.settings.paper, self.body.x * self.scale
        slot = Slot(Box(side, height - self.settings.margin - _STAMP, width - 2 * side, _STAMP))
        return Page((width, height), [Group(shapes, scale=self.scale)], slot)

    def filled(self, content: Sequence[Block | Elastic], foot: Block) -> Page:
        """A page with the content spread down it, and the foot at its bottom."""
        body = self.body
        spread = column_of(content).draw(body.height - foot.height - foot.before)
        return self.page([Group(spread, body.x, body.y), Group(foot.shapes, body.x, body.bottom - foot.height)])

    def masthead(self, kind: str, title: str, subtitle: Sequence[Block] = ()) -> Block:
        """The game's name and what this page is, over its title and a graduated rule."""
        ink, width = self.settings.ink, self.body.width
        size = max(16, min(28, width / max(1, text_width(title, Font.TITLE, 1))) - 0.1)
        name = stacked(paragraph(escape(title), width, Type(Font.TITLE, size, ink.line, 1.15), anchor="middle"), 0.4)
        return stacked([self.running_head(kind), name, *subtitle, self.graduated_rule()])

    def running_head(self, kind: str) -> Block:
        """The game's name on the left, and what this page is on the right."""
        ink, width = self.settings.ink, self.body.width
        name = Text(0, 3.8, GAME, Font.ITALIC, 12, ink.accent)
        return Block(4.8, [name, Text(width, 3.8, kind.upper(), Font.TITLE, 8.5, ink.accent, "end", 0.16)])

    def graduated_rule(self, before: float = 1.2) -> Block:
        """A rule across the page, divided like the border of a chart."""
        ink, width = self.settings.ink, self.body.width
        count = 2 * round(width / _DEGREE / 2) + 1
        step = width / count
        bars = [[(step * index, 0.55), (step * (index + 1), 0.55)] for index in range(0, count, 2)]
        ticks = [[(step * index, 0), (step * index, 1.1)] for index in range(1, count)]
        shapes = [
            rectangle(Box(0, 0, width, 1.1), Style(ink.wash(ink.gold), ink.line, 0.18)),
            lines(bars + ticks, pen(ink.line, 0.14)),
            line((0, 1.8), (width, 1.8), pen(ink.line, 0.35)),
        ]
        return Block(2, shapes, before)

    def heading(self, text: str, width: float, size: float = 13, before: float = 3.2, number: int = 0) -> Block:
        """A heading with a rule to the end of its line, and its number in a medallion if it has one."""
        ink, style = self.settings.ink, Type(Font.TITLE, size, self.settings.ink.accent, 1.2)
        middle, radius = style.line_height / 2, style.line_height * 0.47
        start = 2 * radius + 2 if number else 0
        end = start + text_width(text, Font.TITLE, size) + 2.2
        shapes: list[Shape] = []
        if number:
            shapes += [
                circle((radius, middle), radius, Style(ink.wash(ink.accent), ink.accent, 0.2)),
                circle((radius, middle), radius - 0.45, pen(ink.on(ink.accent), 0.12)),
                centred((radius, middle), str(number), Font.TITLE, size * 0.75, ink.on(ink.accent)),
            ]
        shapes += set_line([(text, Font.TITLE)], start, 0, style)
        if end < width:
            shapes.append(line((end, middle + 0.3), (width, middle + 0.3), pen(ink.rule, 0.2)))
        return Block(style.line_height, shapes, before, clings=True)

    def panel(self, content: Sequence[Block | Elastic], width: float, before: float = 0) -> Elastic:
        """The content in a frame with notched corners. It must be `2 * PADDING` narrower than the panel."""
        # Something alone in the panel is given its whole height, even if it has no use for it.
        alone = content[0] if len(content) == 1 else None
        ink, inside = self.settings.ink, alone if isinstance(alone, Elastic) else column_of(content)
        top, foot = PADDING - 0.9, PADDING - 0.6

        def draw(height: float) -> list[Shape]:
            x, y, n = width - 0.1, height, 1.5
            frame = (
                f"M{n},0 L{x - n},0 Q{x - n},{n} {x},{n} L{x},{y - n} Q{x - n},{y - n} {x - n},{y} "
                f"L{n},{y} Q{n},{y - n} 0.1,{y - n} L0.1,{n} Q{n},{n} {n},0 Z"
            )
            return [
                outline(frame, Style(ink.panel, ink.accent, 0.2)),
                Group(inside.draw(height - top - foot), PADDING, top),
            ]

        return Elastic(inside.least + top + foot, inside.most + top + foot, draw, before)

    def foot(self, markup: str, before: float = 2) -> Block:
        """Small print across the page, under a fine rule."""
        ink, width = self.settings.ink, self.body.width
        rule = Block(0.9, [line((0, 0), (width, 0), pen(ink.line, 0.15))])
        return stacked([rule, *paragraph(markup, width, Type(Font.SANS, 8, ink.soft, 1.18), anchor="middle")], before)
