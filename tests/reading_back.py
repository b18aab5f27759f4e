"""Reading PDFs back, in millimetres."""

import io
import math
import re
from functools import cache, lru_cache
from itertools import pairwise

import pdfplumber
import pypdfium2
from pdfminer import pdfinterp
from pdfminer.pdftypes import resolve1

from babord.drawing.page import BoundPage, Page
from babord.drawing.pdf import write_pdf
from babord.drawing.pdf_content import PageContents
from babord.drawing.shapes import Group
from quick_tokens import ContentParser
from support import file_of, scenario

pdfinterp.PDFContentParser = ContentParser

MM = 25.4 / 72
_MARK = 0.12  # the width of a cut mark, and how far outside its piece it lies
_GRID = 0.16  # the width of a line of a grid, which lies between two pieces
_RUN = re.compile(rb"\s[-\d.]++ [-\d.]++ m(?:[-\d.\s]++[lc](?=\s))++(?:\s++h)?")  # from one lift of the pen to the next


@cache
def printed(text, part, language="en", paper="A4", ink="colour", double_sided=False):
    options = {"language": language, "paper": paper, "ink": ink, "double_sided": double_sided}
    return file_of(scenario(text), f"{part}.pdf", extras=(part,), **options)


def pages_with_curves(data):
    return pdfplumber.open(io.BytesIO(data)).pages


class _PageWithoutCurves(pdfplumber.page.Page):
    @property
    def curves(self):
        raise AttributeError("use pages_with_curves")


@lru_cache(maxsize=4)
def pages(data):
    """Each page's letters, rectangles and straight lines. Curves, which are most of the reading, are left out."""
    found = pages_with_curves(data)
    for page in found:
        forms = resolve1(page.page_obj.resources.get("XObject", {})).values()
        for stream in map(resolve1, (*page.page_obj.contents, *forms)):
            if "Width" not in stream:  # which only a picture has
                stream.data = _RUN.sub(_unless_curved, stream.get_data())
    return [_PageWithoutCurves(page.pdf, page.page_obj, page.page_number, page.initial_doctop) for page in found]


def _unless_curved(run):
    return b"\n" if b"c" in run[0] or run[0].count(b"l") > 4 else run[0]


def texts(data):
    """Each page's text, in the order in which it was drawn."""
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(data)]


def size(page):
    return round(float(page.width) * MM, 1), round(float(page.height) * MM, 1)


def hex_names(page):
    """Where the middle of each hex's name is."""
    words = page.extract_words(extra_attrs=["size"], y_tolerance=0.5, use_text_flow=True)
    names = [word for word in words if re.fullmatch(r"[A-Z]{1,2}\d+", word["text"])]
    return {w["text"]: ((w["x0"] + w["x1"]) / 2 * MM, w["top"] * MM, (w["x1"] - w["x0"]) * MM) for w in names}


def picture(data, page=0, pixels_per_mm=2):
    return pypdfium2.PdfDocument(data)[page].render(scale=pixels_per_mm * MM).to_pil().convert("RGB")


def drawing(shapes, window, pixels_per_mm=2):
    """A picture of the shapes that lie in that box."""
    file, page = io.BytesIO(), Page(window[2:], [Group(shapes, -window.x, -window.y)])
    write_pdf(file, [BoundPage(page)], "", "en", PageContents())
    return picture(file.getvalue(), 0, pixels_per_mm)


def inked_box(image, pixels_per_mm):
    return [edge / pixels_per_mm for edge in image.convert("L").point(lambda value: 255 * (value < 235)).getbbox()]


def overprinted(page):
    """Pairs of letters that lie on one another."""
    cells, clashes = {}, []
    for char in page.chars:
        if not char["text"].strip():
            continue
        wide, tall = char["x1"] - char["x0"], char["bottom"] - char["top"]
        box = (char["x0"] + wide * 0.2, char["top"] + tall * 0.2, char["x1"] - wide * 0.2, char["bottom"] - tall * 0.2)
        if all(char["matrix"][:2]):
            # The upright box round a slanting letter is far too large: take a square at its middle.
            half = 0.25 * char["adv"] * math.hypot(*char["matrix"][:2])
            x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
            box = (x - half, y - half, x + half, y + half)
        column, row = int(box[0] // 20), int(box[1] // 20)
        for other, text in (
            one for c in (-1, 0, 1) for r in (-1, 0, 1) for one in cells.get((column + c, row + r), ())
        ):
            if box[0] < other[2] and other[0] < box[2] and box[1] < other[3] and other[1] < box[3]:
                clashes.append((text, char["text"], round(box[0] * MM), round(box[1] * MM)))
        cells.setdefault((column, row), []).append((box, char["text"]))
    return clashes


def cut_marks(page, width=_MARK):
    """Each cut mark's left, top, right and bottom."""
    marks = [line for line in page.lines if abs(line["linewidth"] * MM - width) < 1e-4]
    return [tuple(round(line[edge] * MM, 3) for edge in ("x0", "top", "x1", "bottom")) for line in marks]


def grid_lines(page):
    return cut_marks(page, _GRID)


def guillotined(page):
    """The edges of each cell of a grid, when every cut follows a line that runs right across what is being cut."""
    drawn = grid_lines(page)

    def cut(box, axis):
        start, end = box[1 - axis], box[3 - axis]
        along = (
            m for m in drawn if m[axis] == m[axis + 2] and m[1 - axis] <= start + 0.01 and m[3 - axis] >= end - 0.01
        )
        at = sorted(m[axis] for m in along if box[axis] - 0.01 <= m[axis] <= box[axis + 2] + 0.01)
        return [(box[0], a, box[2], b) if axis else (a, box[1], b, box[3]) for a, b in pairwise(at)]

    xs = [m[0] for m in drawn if m[0] == m[2]]
    rows = cut((min(xs), 0, max(xs), math.inf), 1)
    cells = (cell for row in rows for column in cut(row, 0) for cell in cut(column, 1))
    return [(a + _GRID / 2, b + _GRID / 2, c - _GRID / 2, d - _GRID / 2) for a, b, c, d in cells]


@lru_cache(maxsize=8)
def pieces(page):
    """What is left of a sheet once it is cut along its grid, or else its marks. A piece has eight, drawn together."""
    marks, found = cut_marks(page), []
    printed_on = page.filter(lambda thing: thing["object_type"] in ("char", "rect"))
    if not marks and grid_lines(page):
        return [printed_on.within_bbox([edge / MM for edge in edges]) for edges in guillotined(page)]
    for first in range(0, len(marks), 8):
        own = marks[first : first + 8]
        xs, ys = [m[0] for m in own if m[0] == m[2]], [m[1] for m in own if m[1] == m[3]]
        edges = (min(xs) + _MARK, min(ys) + _MARK, max(xs) - _MARK, max(ys) - _MARK)
        found.append(printed_on.within_bbox([edge / MM for edge in edges]))
    return found


def words_in(part):
    """The text on a part of a page, in the order in which it was drawn, with a space between two runs."""
    text, last = "", None
    for char in part.chars:
        gap = last and math.dist(last["matrix"][4:], char["matrix"][4:]) - last["adv"] * math.hypot(*last["matrix"][:2])
        text += " " * (gap is not None and abs(gap) > 1.5) + char["text"]
        last = char
    return " ".join(text.split())


def assert_says(text, parts, language, said, unsaid):
    """Those parts hold each phrase of `said`, and none of `unsaid`. Phrases are separated by `|`."""
    page = "".join("".join(sheet for part in parts for sheet in texts(printed(text, part, language))).split())
    assert [one for one in said.split("|") if "".join(one.split()) not in page] == []
    assert [one for one in unsaid.split("|") if "".join(one.split()) in page] == []
