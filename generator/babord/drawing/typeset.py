"""Breaking text into lines, by the fonts' own measures."""

import html
import math
import re
from functools import lru_cache
from typing import NamedTuple

from babord.drawing.fonts import CAP_HEIGHT, POINT, Font, printable, text_width
from babord.drawing.shapes import Anchor, Box, Shape, Text

Run = tuple[str, Font]
Line = list[Run]

# French puts a space before these and after «, and the line must not break there.
_CLINGING = re.compile(r" (?=[:;!?»%†])|(?<=«) |(?<=\d) (?=P[MC]\b|[cm]m\b|dés\b|dice\b)")


class Type(NamedTuple):
    font: Font
    size: float
    colour: str
    leading: float = 1.22

    @property
    def line_height(self) -> float:
        return self.size * self.leading * POINT

    @property
    def baseline(self) -> float:
        """The baseline's distance from the top of a line, so that capitals sit in its middle."""
        return (self.line_height + self.size * CAP_HEIGHT * POINT) / 2


def escape(text: str) -> str:
    """Users' text, made safe to put in markup."""
    return html.escape(text, quote=False)


@lru_cache(maxsize=512)  # a text is tried at several widths and sizes
def _words(markup: str, font: Font) -> list[Line]:
    """The words of markup, each as runs of one face. Markup knows only `<b>` and entities."""
    words: list[Line] = [[]]
    for index, part in enumerate(re.split("</?b>", _CLINGING.sub("\u00a0", markup))):
        text, face = printable(html.unescape(part), Font.BOLD if index % 2 else font)
        for position, word in enumerate(text.split(" ")):
            if position:
                words.append([])
            if word:
                words[-1].append((word, face))
    return [word for word in words if word]


def _width(runs: Line, size: float) -> float:
    return math.fsum([text_width(text, font, size) for text, font in runs])


def _pieces(word: Line, width: float, size: float) -> list[Line]:
    """A word too long for a line, cut after a hyphen if it can be, and otherwise where the line ends."""
    pieces: list[Line] = [[]]
    used = 0.0
    for text, font in word:
        for part in re.findall("[^-]+-?|-", text):
            for bit in [part] if text_width(part, font, size) <= width else part:
                step = text_width(bit, font, size)
                if used + step > width and pieces[-1]:
                    pieces.append([])
                    used = 0
                pieces[-1].append((bit, font))
                used += step
    return pieces


def wrap(markup: str, width: float, font: Font, size: float) -> list[Line]:
    found: list[Line] = []
    used = width
    for word in _words(markup, font):
        whole = _width(word, size)
        for index, piece in enumerate([word] if whole <= width else _pieces(word, width, size)):
            space: Line = [(" ", found[-1][-1][1])] if found else []
            own = whole if piece is word else _width(piece, size)
            step = _width(space, size) + own
            if index or not found or used + step > width:
                found.append(list(piece))
                used = own
            else:
                found[-1] += space + piece
                used += step
    return [_joined(runs) for runs in found]


def _joined(runs: Line) -> Line:
    joined: Line = []
    for text, font in runs:
        if joined and joined[-1][1] == font:
            joined[-1] = (joined[-1][0] + text, font)
        else:
            joined.append((text, font))
    return joined


def set_line(runs: Line, x: float, top: float, style: Type, anchor: Anchor = "start") -> list[Shape]:
    x -= _width(runs, style.size) * {"start": 0, "middle": 0.5, "end": 1}[anchor]
    shapes: list[Shape] = []
    for run, font in runs:
        for text in filter(None, run.replace("†", "\n†\n").split("\n")):
            # On the line, and in the sans, a † reads as a t, and 4† as the score 4+.
            dagger = text == "†"
            size, face = (max(8.5, style.size * 0.8), Font.TITLE) if dagger else (style.size, font)
            y = top + style.baseline - max(0, style.size - size) * POINT * 0.7
            shapes.append(Text(x, y, text.replace("\u00a0", " "), face, size, style.colour))
            x += text_width(text, font, size)
    return shapes


def paragraph(markup: str, box: Box, style: Type, anchor: Anchor = "start") -> tuple[list[Shape], float]:
    """The text wrapped to the box's width from its top, and the height on the page at which it ends."""
    x = {"start": box.x, "middle": box.centre[0], "end": box.right}[anchor]
    rows = wrap(markup, box.width, style.font, style.size)
    lines = (set_line(row, x, box.y + index * style.line_height, style, anchor) for index, row in enumerate(rows))
    return [shape for line in lines for shape in line], box.y + len(rows) * style.line_height


def try_to_fit(markup: str, box: Box, style: Type, smallest: float, anchor: Anchor = "start") -> list[Shape] | None:
    """The text centred on the box's height, as large as fits. It shrinks, wraps, and last breaks inside a word."""
    steps = round((style.size - smallest) * 2)
    sizes = [style.size - (style.size - smallest) * step / max(1, steps) for step in range(steps + 1)]
    words = _words(markup, style.font)
    whole_words = [size for size in sizes if all(_width(word, size) <= box.width for word in words)]
    for size in whole_words + sizes:
        sized = style._replace(size=size)
        rows = wrap(markup, box.width, style.font, size)
        if len(rows) * sized.line_height <= box.height + 1e-6:
            x = {"start": box.x, "middle": box.centre[0], "end": box.right}[anchor]
            top = box.centre[1] - len(rows) * sized.line_height / 2
            tops = (top + index * sized.line_height for index in range(len(rows)))
            return [shape for row, y in zip(rows, tops, strict=True) for shape in set_line(row, x, y, sized, anchor)]
    return None


def fit(markup: str, box: Box, style: Type, smallest: float = 7, anchor: Anchor = "start") -> list[Shape]:
    """As `try_to_fit`, but it goes below `smallest` rather than leave the box or lose a letter."""
    shapes = try_to_fit(markup, box, style, min(smallest, style.size), anchor)
    return shapes if shapes is not None else fit(markup, box, style._replace(size=smallest), smallest * 0.85, anchor)


def shortened(text: str, box: Box, style: Type, smallest: float, anchor: Anchor = "start") -> list[Shape]:
    """Plain text as large as fits with its words whole, or else cut short with an ellipsis. Empty if nothing fits."""
    rows = int(box.height / style._replace(size=smallest).line_height + 1e-6)
    for length in range(len(text), 1 if text[1:] else 0, -1):
        part = text if length == len(text) else text[:length].rstrip(" -'’") + "…"
        if text_width(part, style.font, smallest) > rows * box.width:
            continue
        whole = all(text_width(word, style.font, smallest) <= box.width for word in re.split("(?<=-)| ", part))
        largest = style if part == text else style._replace(size=smallest)
        if whole and (shapes := try_to_fit(escape(part), box, largest, smallest, anchor)):
            return shapes
    return []


def centred(at: tuple[float, float], text: str, font: Font, size: float, colour: str, spacing: float = 0) -> Text:
    """Text whose capitals are centred on a point."""
    return Text(at[0], at[1] + size * CAP_HEIGHT * POINT / 2, text, font, size, colour, "middle", spacing)
