"""Gathering parts into one document, for one-sided or double-sided printing."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from babord.drawing.fonts import POINT, Font, text_width
from babord.drawing.ink import Ink
from babord.drawing.page import BoundPage, Page, Slot
from babord.drawing.shapes import Box, Group, Shape
from babord.drawing.typeset import Type, centred, escape, fit, try_to_fit
from babord.printing.contents import Stock


class Section(NamedTuple):
    title: str
    pages: Sequence[Page]
    cut_up: bool = False  # its sheets are cut or glued, so nothing may be printed on their backs
    part: str = ""


class Bundle(NamedTuple):
    """Pages that follow each other in one file, on one stock, and for one table."""

    file: str
    stock: Stock
    table: int  # 0 if they are for none
    bound_pages: list[BoundPage]
    double_sided: bool


def blank_back(front: BoundPage) -> BoundPage:
    return BoundPage(Page(front.page.size, ()), part=front.part)


def bind(sections: Sequence[Section], double_sided: bool = False, chapter: str = "") -> list[BoundPage]:
    """The sections' pages in order, bookmarked under `chapter` if any. Double-sided, each section starts a leaf."""
    bound_pages: list[BoundPage] = []
    for section in sections:
        for index, page in enumerate(section.pages):
            bookmarks = [(0, chapter)] if chapter and not bound_pages else []
            if index == 0 and section.title:
                bookmarks.append((1 if chapter else 0, section.title))
            bound_pages.append(BoundPage(page, tuple(bookmarks), part=section.part))
            if double_sided and len(bound_pages) % 2 and (section.cut_up or index == len(section.pages) - 1):
                bound_pages.append(blank_back(bound_pages[-1]))
    return bound_pages


def stamped(
    bound_pages: Sequence[BoundPage], name: str, detail: str, ink: Ink, short_name: str = ""
) -> list[BoundPage]:
    """Those pages, with the table's name on every printed page, and on every piece. Small pieces get `short_name`."""

    def stamp(page: Page) -> list[Shape]:
        pieces = [_piece_stamp(slot.box, name, short_name or name, ink) for slot in page.piece_slots]
        return [*(_stamp(page.slot, name, detail, ink) if page.slot else ()), *pieces]

    return [bound._replace(stamp=stamp(bound.page)) for bound in bound_pages]


def _piece_stamp(box: Box, name: str, short_name: str, ink: Ink) -> Shape:
    """The name at 7 pt if the box holds it, or else the short name as large as fits."""
    tallest = min(7, box.height / POINT)
    text = name if tallest == 7 and text_width(name, Font.BOLD, 7) <= box.width else short_name
    return centred(box.centre, text, Font.BOLD, min(tallest, box.width / text_width(text, Font.BOLD, 1)), ink.line)


@lru_cache(maxsize=64)
def _stamp(slot: Slot, name: str, detail: str, ink: Ink) -> list[Shape]:
    """The name and detail, set in a page's slot. The detail is cut short if the margin has no room for it all."""
    box, style = slot.box._replace(x=0, y=0), Type(Font.SANS, 8, ink.line, 1.1)
    shorter = (detail[:length].rstrip() + "…" for length in range(len(detail) - 4, 0, -4))
    for text in (f"<b>{escape(name)}</b> · {escape(part)}" for part in (detail, *shorter)):
        if shapes := try_to_fit(text, box._replace(height=min(box.height, 4)), style, 7, "end"):
            return [Group(shapes, slot.box.x, slot.box.y, slot.angle)]
    return [Group(fit(escape(name), box, style, anchor="end"), slot.box.x, slot.box.y, slot.angle)]
