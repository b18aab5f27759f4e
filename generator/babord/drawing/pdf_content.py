"""Shapes as PDF operators, apart from any one file, so that a page is worked out once and can be recognised later."""

import hashlib
from collections.abc import Iterable
from functools import cache
from math import cos, radians, sin
from typing import NamedTuple

from babord.drawing.fonts import POINT, Font, printable, text_width
from babord.drawing.numbers import unsigned_zeros
from babord.drawing.page import BoundPage, Page
from babord.drawing.shapes import Group, Image, Path, Shape, Style, Text
from babord.model.club import Picture

GAP = "\0"
_OPERATORS = {"M": "%.3f %.3f m", "L": "%.3f %.3f l", "C": "%.3f %.3f %.3f %.3f %.3f %.3f c", "Z": "h", "P": "%s"}
_UNPACK = str.maketrans("MLC", "   ")
_ALIGN = {"start": 0.0, "middle": 0.5, "end": 1.0}
_UPRIGHT = f"{POINT:.6f} 0 0 {-POINT:.6f}"  # the page is drawn in millimetres with y downwards; text is not

Run = tuple[str, Font, str]  # a text, its face and its size


class Content(NamedTuple):
    """Operators with a `GAP` for each run of text and each picture, since each file numbers those in its own way."""

    operators: str
    gaps: list[Run | Picture]
    digest: bytes  # counts a picture by the user's file
    embedded_digest: bytes  # counts it by what is embedded


class Digests(NamedTuple):
    """Short names for what a page shows. They are empty for a blank back, and differ only if it has a picture."""

    recorded: str  # for the page's own record
    listed: str  # for the file's list, which is all that a PDF from the first release has


class PageContents(dict[Page, Content]):
    """The content of each page, worked out when it is first asked for."""

    def __missing__(self, page: Page) -> Content:
        return self.setdefault(page, content(page, page.shapes))

    def digests(self, bound: BoundPage, stamp: Content | None = None) -> Digests:
        if not bound.page.shapes:
            return Digests("", "")
        page, stamp = self[bound.page], stamp or content(bound.page, bound.stamp)
        both = page.digest + stamp.digest, page.embedded_digest + stamp.embedded_digest
        return Digests(*(hashlib.sha256(one).hexdigest()[:16] for one in both))


def content(page: Page, shapes: Iterable[Shape]) -> Content:
    """Those shapes, on a page of that size."""
    bleed, top = page.bleed / POINT, (page.size[1] + page.bleed) / POINT
    writer = _Writer(f"q {1 / POINT:.7f} 0 0 {-1 / POINT:.7f} {bleed:.4f} {top:.4f} cm 1 J 1 j")
    writer.add(shapes)
    operators = "\n".join([*map(unsigned_zeros, writer.out), "Q"])  # by piece, to spare a copy of a large map
    gaps = writer.gaps
    del writer
    digest = hashlib.sha256(f"{page.size[0]:.2f}".encode())
    digest.update(operators.encode())
    embedded = digest.copy()
    names = [GAP.join(gap) if isinstance(gap, tuple) else gap for gap in gaps]
    digest.update("".join([name if isinstance(name, str) else name.source for name in names]).encode())
    embedded.update("".join([name if isinstance(name, str) else name.digest for name in names]).encode())
    return Content(operators, gaps, digest.digest(), embedded.digest())


@cache
def _rgb(colour: str) -> str:
    return " ".join(f"{int(colour[index : index + 2], 16) / 255:.3g}" for index in (1, 3, 5))


@cache
def _brush(style: Style) -> tuple[str, str]:
    """What goes before a path, and what paints it."""
    fill = f"{_rgb(style.fill)} rg " if style.fill else ""
    dash = " ".join(f"{length:.3f}" for length in style.dash)
    stroke = f"{_rgb(style.stroke)} RG {style.width:.3f} w [{dash}] 0 d" if style.stroke else ""
    return fill + stroke, "B" if fill and stroke else "f" if fill else "S" if stroke else "n"


class _Writer:
    def __init__(self, first: str) -> None:
        self.out = [first]
        self.gaps: list[Run | Picture] = []
        self._paths: dict[int, tuple[str, Path]] = {}

    def add(self, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            if isinstance(shape, Path):
                if shape.segments:
                    self.out.append((self._paths.get(id(shape)) or self._path(shape))[0])
            elif isinstance(shape, Text):
                self._text(shape)
            elif isinstance(shape, Image):
                self._image(shape)
            else:
                self._group(shape)

    def _path(self, path: Path) -> tuple[str, Path]:
        """Its operators, kept for when the same picture is drawn again; and itself, so that its id stays its own."""
        before, after = _brush(path.style)
        steps = "\n".join([_OPERATORS[segment[0]] % segment[1:] for segment in path.segments])
        return self._paths.setdefault(id(path), (f"{before}\n{steps.translate(_UNPACK)}\n{after}", path))

    def _group(self, group: Group) -> None:
        a, b = group.scale * cos(radians(group.angle)), group.scale * sin(radians(group.angle))
        self.out.append(f"q {a:.6f} {b:.6f} {-b:.6f} {a:.6f} {group.x:.3f} {group.y:.3f} cm")
        if group.clip:
            self.out.append("{:.3f} {:.3f} {:.3f} {:.3f} re W n".format(*group.clip))
        self.add(group.shapes)
        self.out.append("Q")

    def _text(self, shape: Text) -> None:
        x, y, text, font, size, colour, anchor, spacing = shape
        if anchor != "start":
            x -= text_width(text, font, size, spacing) * _ALIGN[anchor]
        shown = f"{spacing * size:.3f} Tc {GAP} 0 Tc" if spacing else GAP
        self.out.append(f"BT {_rgb(colour)} rg {_UPRIGHT} {x:.3f} {y:.3f} Tm {shown} ET")
        self.gaps.append((*printable(text, font), f"{size:.2f}"))

    def _image(self, image: Image) -> None:
        x, y, width, height = image.box
        matrix = " ".join(f"{number:.3f}" for number in (width, 0, 0, height, x, y))
        self.out.append(f"q {matrix} cm 1 0 0 -1 0 1 cm {GAP} Q")
        self.gaps.append(image.picture)
