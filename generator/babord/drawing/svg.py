"""The SVG back end, and the only module that knows svgwrite."""

import base64
from collections.abc import Iterable
from itertools import groupby
from typing import Any

import svgwrite

from babord.drawing.fonts import POINT, Font, font_file, printable
from babord.drawing.numbers import unsigned_zeros
from babord.drawing.page import Page
from babord.drawing.shapes import Group, Image, Path, Shape, Text, upright

_COMMANDS = {"M": "M%.2f %.2f", "L": "L%.2f %.2f", "C": "C%.2f %.2f %.2f %.2f %.2f %.2f", "Z": "Z", "P": "%s"}
_UNPACK = str.maketrans("", "", "mlc")
_FACES = {
    Font.SANS: ("Fira Sans", "sans-serif", 400, "normal"),
    Font.BOLD: ("Fira Sans", "sans-serif", 600, "normal"),
    Font.SERIF: ("Spectral", "serif", 400, "normal"),
    Font.TITLE: ("Spectral", "serif", 600, "normal"),
    Font.ITALIC: ("Spectral", "serif", 500, "italic"),
}


def font_face(font: Font, url: str) -> str:
    family, _, weight, slant = _FACES[font]
    return f"@font-face{{font-family:'{family}';font-weight:{weight};font-style:{slant};src:url({url})}}"


def to_svg(page: Page, title: str, language: str, inline_as: str = "") -> str:
    """A file with its fonts inside; or, given `inline_as`, a part of a web page, whose ids start with that name."""
    width, height = (f"{side:.2f}" for side in page.size)
    drawing = svgwrite.Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False)
    drawing.update({"xml:lang": language, "stroke-linecap": "round", "stroke-linejoin": "round"})
    if title:
        drawing.set_desc(title=title)
    writer = _Writer(drawing, inline_as)
    writer.add(drawing, page.shapes)
    if inline_as:
        return str(drawing.tostring())
    # Text was measured with no kerning and no ligature, as the PDF sets it.
    drawing.embed_stylesheet("text{font-kerning:none;font-variant-ligatures:none;white-space:pre}")
    # The fonts are megabytes, which svgwrite would copy many times, so they join the style sheet afterwards.
    before, end, after = drawing.tostring().partition("]]>")
    urls = {font: base64.b64encode(font_file(font).read_bytes()).decode() for font in sorted(writer.fonts)}
    faces = ("\n" + font_face(font, f"data:font/ttf;base64,{data}") for font, data in urls.items())
    return "".join([before, *faces, end, after])


class _Writer:
    def __init__(self, drawing: Any, prefix: str) -> None:
        self._drawing = drawing
        self._prefix = prefix
        self._clips = 0
        self.fonts: set[Font] = set()

    def add(self, parent: Any, shapes: Iterable[Shape]) -> None:
        # Labels set alike, such as the hex names, share one group and its attributes.
        for setting, run in groupby(shapes, _setting):
            holder = parent.add(self._typeface(*setting)) if setting else parent
            for shape in run:
                if isinstance(shape, Text):
                    text = printable(shape.text, shape.font)[0]
                    holder.add(self._drawing.text(text, insert=unsigned_zeros(f"{shape.x:.2f} {shape.y:.2f}").split()))
                elif isinstance(shape, Group):
                    self._group(holder, shape)
                elif isinstance(shape, Image):
                    holder.add(self._image(shape))
                elif shape.segments:
                    holder.add(self._path(shape))

    def _typeface(self, font: Font, size: float, colour: str, anchor: str, spacing: float) -> Any:
        self.fonts.add(font)
        family, generic, weight, slant = _FACES[font]
        return self._drawing.g(
            font_family=f"'{family}', {generic}",
            font_size=f"{size * POINT:.3f}",
            font_weight=weight,
            font_style=slant,
            fill=colour,
            text_anchor=anchor,
            letter_spacing=f"{spacing * size * POINT:.3f}" if spacing else None,
        )

    def _path(self, path: Path) -> Any:
        style = path.style
        commands = "".join([_COMMANDS[segment[0]] % segment[1:] for segment in path.segments])
        return self._drawing.path(
            unsigned_zeros(commands.translate(_UNPACK)),
            fill=style.fill or "none",
            stroke=style.stroke,
            stroke_width=f"{style.width:.3f}" if style.stroke else None,
            stroke_dasharray=" ".join(f"{length:.3f}" for length in style.dash) or None,
        )

    def _image(self, image: Image) -> Any:
        kind, data = "png" if image.picture.rgb else "jpeg", base64.b64encode(image.picture.file).decode()
        matrix = f"matrix({' '.join(f'{number:.3f}' for number in upright(image.picture, image.box))})"
        return self._drawing.image(
            f"data:image/{kind};base64,{data}",
            size=(1, 1),
            transform=unsigned_zeros(matrix),
            preserveAspectRatio="none",
        )

    def _group(self, parent: Any, group: Group) -> None:
        moved = f"translate({group.x:.3f} {group.y:.3f}) rotate({group.angle:g}) scale({group.scale:.5f})"
        element = parent.add(self._drawing.g(transform=unsigned_zeros(moved)))
        if group.clip:
            self._clips += 1
            clip = self._drawing.defs.add(self._drawing.clipPath(id=f"{self._prefix}clip{self._clips}"))
            x, y, width, height = (unsigned_zeros(f"{value:.3f}") for value in group.clip)
            clip.add(self._drawing.rect((x, y), (width, height)))
            element["clip-path"] = f"url(#{self._prefix}clip{self._clips})"
        self.add(element, group.shapes)


def _setting(shape: Shape) -> tuple[Any, ...]:
    if not isinstance(shape, Text):
        return ()
    return printable(shape.text, shape.font)[1], shape.size, shape.colour, shape.anchor, shape.spacing
