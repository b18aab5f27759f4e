"""The PDF back end.

ReportLab makes the file and embeds the fonts. Page content is handed to it as finished operators: its call
for each line and label took most of a large map's time.
"""

import json
import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, BinaryIO

from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFString
from reportlab.pdfgen.canvas import Canvas

from babord.drawing.fonts import POINT, Font, face
from babord.drawing.page import BoundPage, Page
from babord.drawing.pdf_content import GAP, Content, PageContents, Run, content
from babord.drawing.pdf_metadata import CREATOR, metadata
from babord.drawing.shapes import Box, upright
from babord.model.club import Picture

_QUICK = 2  # zlib's usual level takes nearly three times as long, and saves about an eighth
_COLOUR_SPACES = {1: "DeviceGray", 3: "DeviceRGB", 4: "DeviceCMYK"}


def write_pdf(
    file: BinaryIO,
    bound_pages: Sequence[BoundPage],
    title: str,
    language: str,
    contents: PageContents,
    records: Sequence[Mapping[str, object]] = (),
) -> None:
    """`records` say what each page is. Each is stored on its page, with the page's `digest`."""
    rl_config.useA85 = 0
    face(Font.SANS)
    # Without a first font of our own, ReportLab names Helvetica, which it does not embed.
    canvas = Canvas(
        file, invariant=1, pageCompression=1, pdfVersion=(1, 7), lang=language, initialFontName=str(Font.SANS)
    )
    canvas.setTitle(title)
    canvas.setCreator(CREATOR)
    canvas.setAuthor("")
    canvas.setSubject("Bâbord toute !")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    painter, listed = _Painter(canvas), []
    # A page printed for several tables is stored once.
    counts = Counter(bound.page for bound in bound_pages if bound.page.shapes)
    forms = {page: f"page{index}" for index, page in enumerate(page for page in counts if counts[page] > 1)}
    for page, name in forms.items():
        canvas.beginForm(name, 0, 0, *_points(page))
        painter.paint(contents[page])
        canvas.endForm()
    for number, bound in enumerate(bound_pages):
        page, stamp = bound.page, content(bound.page, bound.stamp)
        _set_boxes(canvas, page)
        if page in forms:
            canvas.doForm(forms[page])
        else:
            painter.paint(contents[page])
        painter.paint(stamp)
        digests = contents.digests(bound, stamp)
        listed.append(digests.listed)
        for level, name in bound.bookmarks:
            canvas.bookmarkPage(key := f"{number}.{level}")
            canvas.addOutlineEntry(name, key, level)
        canvas.showPage()
        written = _document(canvas).Pages.pages[-1]
        _compress(written)
        if records:
            _record(written, {**records[number], "digest": digests.recorded})
    canvas.setCatalogEntry("Metadata", _stream(metadata(title, listed), Type="Metadata", Subtype="XML"))
    canvas.save()


def _compress(page: Any) -> None:
    """ReportLab would hold every page's text until the end, and then compress it slowly."""
    data = zlib.compress(page.stream.encode(), _QUICK)
    page.Contents, page.stream = _stream(data, Filter="FlateDecode"), None


def _record(page: Any, record: Mapping[str, object]) -> None:
    """PieceInfo is PDF's place for a program's own data. It needs a date, and ours is that of every file."""
    page.LastModified = PDFString("D:20000101000000+00'00'")
    own = {"LastModified": page.LastModified, "Private": PDFString(json.dumps(record, separators=(",", ":")))}
    page.PieceInfo = PDFDictionary({CREATOR: PDFDictionary(own)})


def _points(page: Page) -> tuple[float, float]:
    return (page.size[0] + 2 * page.bleed) / POINT, (page.size[1] + 2 * page.bleed) / POINT


def _set_boxes(canvas: Any, page: Page) -> None:
    width, height = _points(page)
    canvas.setPageSize((width, height))
    bleed = page.bleed / POINT
    canvas.setBleedBox((0, 0, width, height) if bleed else None)
    canvas.setTrimBox((bleed, bleed, width - bleed, height - bleed) if bleed else None)


def _stream(data: bytes, **entries: object) -> Any:
    """A stream that is stored as it is given. Entries that are strings are PDF names."""
    named = {key: PDFName(value) if isinstance(value, str) else value for key, value in entries.items()}
    return PDFStream(PDFDictionary(named), data, filters=[])


class _Painter:
    """Fills the gaps in a page's content with this file's own codes for text, and its pictures."""

    def __init__(self, canvas: Any) -> None:
        self._canvas = canvas
        self._shown: dict[Run, str] = {}

    def paint(self, page: Content) -> None:
        first, *rest = page.operators.split(GAP)
        out = [first]
        for gap, after in zip(page.gaps, rest, strict=True):
            if isinstance(gap, Picture):
                if gap.orientation > 1:  # turned here, so that a page's digest is the same with and without Pillow
                    turn = " ".join(f"{number:g}" for number in upright(gap, Box(0, 0, 1, 1)))
                    out.append(f"1 0 0 -1 0 1 cm {turn} cm 1 0 0 -1 0 1 cm")
                self._canvas.addLiteral("".join(out))
                self._canvas.doForm(self._embedded(gap))
                out = [after]
            else:
                out += (self._shown.get(gap) or self._show(gap), after)
        self._canvas.addLiteral("".join(out))

    def _show(self, run: Run) -> str:
        text, font, size = run
        subsets = encode_text(self._canvas, text, font)
        self._shown[run] = " ".join([f"{name} {size} Tf <{codes}> Tj" for name, codes in subsets])
        return self._shown[run]

    def _embedded(self, picture: Picture) -> str:
        """The picture's name in the file, which holds it once."""
        name, document = f"picture{picture.digest}", _document(self._canvas)
        if not self._canvas.hasForm(name):
            image = {"Type": "XObject", "Subtype": "Image", "Width": picture.width, "Height": picture.height}
            image |= {"BitsPerComponent": 8, "Filter": "FlateDecode" if picture.rgb else "DCTDecode"}
            if picture.alpha:
                image["SMask"] = document.Reference(_stream(picture.alpha, ColorSpace="DeviceGray", **image))
            if picture.components == 4:
                image["Decode"] = PDFArray([1, 0] * 4)  # JPEG stores inks inverted
            space = _COLOUR_SPACES.get(picture.components)
            if picture.profile:
                profile = document.Reference(_stream(picture.profile, N=picture.components, Alternate=space))
                space = PDFArray([PDFName("ICCBased"), profile])
            document.addForm(name, _stream(picture.rgb or picture.file, ColorSpace=space, **image))
        return name


def encode_text(canvas: Any, text: str, font: Font) -> list[tuple[str, str]]:
    """The name of each embedded subset of the font that the text draws on, with the text's hex codes in it."""
    loaded, document = face(font), _document(canvas)
    parts = loaded.splitString(text, document)
    return [(loaded.getSubsetInternalName(subset, document), codes.hex()) for subset, codes in parts]


def _document(canvas: Any) -> Any:
    """The canvas's document, which keeps the pages, font subsets and pictures. ReportLab has no public way to it."""
    return canvas._doc
