"""Gathering pages into files, for one-sided or double-sided printing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from babord.drawing.fonts import POINT, Font, text_width
from babord.drawing.ink import WHITE, Ink
from babord.drawing.page import BoundPage, LabelSlot, Page, Slot
from babord.drawing.shapes import Group, Shape, Style, rectangle
from babord.drawing.typeset import Type, centred, escape, fit, try_to_fit
from babord.printing.contents import Part, Stock
from babord.printing.parts.kit import Kit


@dataclass(eq=False)
class Bundle:
    """The pages of one part, for one table, as they lie in a file. They are drawn when first asked for."""

    part: str
    stock: Stock
    draw: Callable[[], list[BoundPage]]
    double_sided: bool = False
    table: int = 0  # 0 if they are for none
    copies: int = 1
    language: str = ""
    other_tables: tuple[int, ...] = ()  # those that have a copy of the same large map

    @property
    def tables(self) -> tuple[int, ...]:
        return self.table, *self.other_tables

    @cached_property
    def pages(self) -> list[BoundPage]:
        return self.draw()

    @property
    def sheets(self) -> int:
        return len(self.pages) // (2 if self.double_sided else 1)


class PrintFile(NamedTuple):
    """One file of a print job."""

    name: str  # within the job's folder, with forward slashes
    title: str
    language: str
    bundles: Sequence[Bundle]
    printed: Sequence[Bundle] = ()  # what is printed from it: nothing if other files repeat it, or copies of a map

    @property
    def stem(self) -> str:
        """The word for it in `--only`: its name with no suffix, or else its folder's."""
        return self.name.replace("/", ".").partition(".")[0]

    @property
    def pages(self) -> list[BoundPage]:
        return [bound for bundle in self.bundles for bound in bundle.pages]


def blank_back(front: BoundPage) -> BoundPage:
    return BoundPage(Page(front.page.size, ()))


def bind(part: Part, kit: Kit, double_sided: bool, *bookmarks: tuple[int, str]) -> list[BoundPage]:
    """The part's pages, the first with those bookmarks. Double-sided, they fill whole leaves."""
    pages, bound = part.pages(kit, double_sided), list[BoundPage]()
    for index, page in enumerate(pages):
        bound.append(BoundPage(page, () if index else bookmarks))
        if double_sided and len(bound) % 2 and (part.cut_up or index == len(pages) - 1):
            bound.append(blank_back(bound[-1]))
    return bound


def stamped(
    bound_pages: Sequence[BoundPage], name: str, detail: str, ink: Ink, short_name: str = ""
) -> list[BoundPage]:
    """Those pages, with the table's name on every printed page, and on every piece. Small pieces get `short_name`."""
    in_slot = cache(lambda slot: _stamp(slot, name, detail, ink))

    def stamp(page: Page) -> list[Shape]:
        pieces = [_piece_stamp(slot, name, short_name or name, ink) for slot in page.piece_slots]
        return [*(in_slot(page.slot) if page.slot else ()), *pieces]

    return [bound._replace(stamp=stamp(bound.page)) for bound in bound_pages]


def _piece_stamp(slot: Slot, name: str, short_name: str, ink: Ink) -> Shape:
    """The name at 7 pt if the box holds it, or else the short name as large as fits."""
    box, on_art = slot.box._replace(x=0, y=0), isinstance(slot, LabelSlot)
    label = [rectangle(box, Style(WHITE), box.height / 4)] * on_art
    tallest, width = min(7, box.height / POINT), box.width - 0.4 * on_art
    text = name if tallest == 7 and text_width(name, Font.BOLD, 7) <= width else short_name
    written = centred(box.centre, text, Font.BOLD, min(tallest, width / text_width(text, Font.BOLD, 1)), ink.line)
    return Group([*label, written], slot.box.x, slot.box.y, slot.angle)


def _stamp(slot: Slot, name: str, detail: str, ink: Ink) -> list[Shape]:
    """The name and detail, set in a page's slot. The detail is cut short if the margin has no room for it all."""
    box, style = slot.box._replace(x=0, y=0), Type(Font.SANS, 8, ink.line, 1.1)
    shorter = (detail[:length].rstrip() + "…" for length in range(len(detail) - 4, 0, -4))
    for text in (f"<b>{escape(name)}</b> · {escape(part)}" for part in (detail, *shorter)):
        if shapes := try_to_fit(text, box._replace(height=min(box.height, 4)), style, 7, "end"):
            return [Group(shapes, slot.box.x, slot.box.y, slot.angle)]
    return [Group(fit(escape(name), box, style, anchor="end"), slot.box.x, slot.box.y, slot.angle)]
