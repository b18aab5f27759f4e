"""Reading back what a PDF of ours says of itself, even once another program has removed or merged pages."""

import io
import logging
from typing import Any, NamedTuple

from pypdf import PdfReader

from babord.drawing.pdf_metadata import CREATOR

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it would tell the terminal of each flaw that it gets round


class DamagedPdf(Exception):
    """The bytes are not a whole PDF."""


class PdfRecords(NamedTuple):
    pages: list[str]  # each page's own record, in JSON; empty if it has none
    xmp: bytes
    is_ours: bool  # whether any version of babord wrote it


def read_records(pdf: bytes) -> PdfRecords:
    """Raises `DamagedPdf`."""
    try:
        reader = PdfReader(io.BytesIO(pdf))
        pages = [str(_under(page, "/PieceInfo", f"/{CREATOR}", "/Private") or "") for page in reader.pages]
        xmp = _under(reader.root_object, "/Metadata")
        return PdfRecords(pages, xmp.get_data() if xmp else b"", _under(reader.metadata, "/Creator") == CREATOR)
    except Exception as error:  # pypdf raises many kinds, Python's own too
        raise DamagedPdf from error


def _under(entries: Any, *keys: str) -> Any:
    for key in keys:
        if not (entries and key in entries):
            return None
        entries = entries[key]
    return entries
