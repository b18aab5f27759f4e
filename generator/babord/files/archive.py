"""Zip files, made and opened in memory."""

import io
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import PurePosixPath

from babord.errors import UserError

LARGEST_ZIP = 25_000_000  # bytes
_LARGEST_UNPACKED = 50_000_000
_MOST_FILES = 500
_LARGEST_PART = LARGEST_ZIP - 1_000_000  # bytes before packing, which leaves room for the zip's own records


def zipped(files: Mapping[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return buffer.getvalue()


def zipped_in_parts(files: Mapping[str, bytes], wanted: int) -> tuple[int, bytes]:
    """How many zips it takes for `unzipped` to accept each, and the one that is wanted, counting from 0."""
    parts: list[dict[str, bytes]] = [{}]
    for name, data in files.items():
        if len(parts[-1]) == _MOST_FILES or sum(map(len, parts[-1].values())) + len(data) > _LARGEST_PART:
            parts.append({})
        parts[-1][name] = data
    return len(parts), zipped(parts[wanted] if 0 <= wanted < len(parts) else {})


def _opened(data: bytes) -> zipfile.ZipFile:
    """A Mac writes names in UTF-8 and French Windows in code page 850, and neither says so."""
    try:
        return zipfile.ZipFile(io.BytesIO(data), metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return zipfile.ZipFile(io.BytesIO(data), metadata_encoding="cp850")


def unzipped(zip_name: str, data: bytes, largest: Mapping[str, int]) -> list[tuple[str, bytes]]:
    """The files in a zip whose suffix has a `largest` size, by path. None is unpacked unless all are within limits."""
    if data.count(b"PK\x01\x02") > 4 * _MOST_FILES:  # its entries, counted without the time that listing them takes
        raise UserError("app.zip-too-large", name=zip_name)
    try:
        with _opened(data) as archive:
            entries = [(PurePosixPath(one.filename.replace("\\", "/")), one) for one in archive.infolist()]
            ours = [(path, one) for path, one in entries if path.suffix.lower() in largest and path.name[0] != "."]
            too_large = any(one.file_size > largest[path.suffix.lower()] for path, one in ours)
            if too_large or len(ours) > _MOST_FILES or sum(one.file_size for _, one in ours) > _LARGEST_UNPACKED:
                raise UserError("app.zip-too-large", name=zip_name)
            if any(one.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for _, one in ours):
                raise UserError("app.bad-zip", name=zip_name)  # no other method can be told to stop at the stated size
            return [(str(path), archive.open(one).read(one.file_size + 1)) for path, one in ours]
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError):
        raise UserError("app.bad-zip", name=zip_name) from None
