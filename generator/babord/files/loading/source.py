"""A file's text, however it was saved."""

import codecs
import errno
import math
import os
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from charset_normalizer import from_bytes

from babord import limits, resources
from babord.problems import Place, Problems
from babord.wording.vocabulary import nearest

# Direction marks, soft hyphens and spaces of no width, which come along with text copied from a page or a chat.
INVISIBLE = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202c\u2060\u2066-\u2069\ufeff]")

_LINE_END = re.compile(r"\r\n|\r|\n")
_OLD_ENCODINGS = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman"}
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", *_OLD_ENCODINGS]
_MARKS = {codecs.BOM_UTF8: "utf_8", codecs.BOM_UTF16_BE: "utf_16_be"}  # those that a save would not write back
_DOCUMENTS = (b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8\xff")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f]")
_ESCAPED_PATH = re.compile(r'"[^"\\]*\\[^\\"xu]')


@dataclass(frozen=True)
class Source:
    path: str
    text: str
    encoding: str = "utf_8"
    mark: bytes = b""

    @property
    def old_encoding(self) -> str | None:
        """The name of its encoding, if that is not Unicode, and so may have been guessed wrongly."""
        return _OLD_ENCODINGS.get(self.encoding)

    @cached_property
    def lines(self) -> list[str]:
        return _LINE_END.split(self.text)

    def place(self, line: int = 0, column: int = 0, length: int = 1) -> Place:
        """That place in the file. `line` and `column` count from 0 here, as in the parser."""
        line = min(line, len(self.lines) - 1)
        quote = self.lines[line]
        column = max(0, min(column, len(quote)))
        return Place(self.path, line + 1, column + 1, max(1, min(length, len(quote.rstrip()) - column)), quote)

    def encoded(self) -> bytes:
        """The bytes to save: in the encoding that the file came in, unless that cannot hold the text."""
        try:
            return self.mark + self.text.encode(self.encoding)
        except UnicodeEncodeError:
            return self.text.encode("utf_8_sig")


def decode(path: str, data: bytes) -> Source | None:
    """The text in those bytes, or None if they are not text."""
    # One chunk, no reading too messy, and no weight for language: the usual settings misread short French files.
    readings = from_bytes(data, 1, len(data), math.inf, _ENCODINGS, preemptive_behaviour=False, language_threshold=2)
    texts = (one for one in readings if len(_CONTROLS.findall(str(one))) <= max(2, len(str(one)) // 30))
    # Valid UTF-8 is UTF-8, though one direction mark pasted from a chat is enough to rank it below Mac Roman.
    reading = min(texts, key=lambda one: one.encoding != "utf_8", default=None)
    if reading is None or data.startswith(_DOCUMENTS):
        return None
    mark = next((mark for mark in _MARKS if reading.bom and data.startswith(mark)), b"")
    return Source(path, str(reading), _MARKS.get(mark, reading.encoding), mark)


def as_named_on_disk(folder: Path, typed: str) -> Path:
    """That path from the folder, each name spelt as on disk if it differs only in how its accents are stored."""
    for name in Path(typed).parts:
        others = [] if os.path.lexists(folder / name) else _names_in(folder)
        folder /= next((other for other in others if _as_read(other) == _as_read(name)), name)
    return folder


def _as_read(name: str) -> str:
    return unicodedata.normalize("NFC", INVISIBLE.sub("", name))


def _names_in(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except OSError:
        return []


def read_source(
    path: Path, problems: Problems, named_at: Place | None = None, is_rules: Callable[[Source], bool] | None = None
) -> Source | None:
    """The file's text, or None once its problem is recorded.

    `named_at` is where another file names this one. `is_rules` is given if house rules are wanted, to tell which
    other file could be offered in place of a missing one.
    """
    place = named_at or Place(str(path))
    try:
        if path.is_dir():
            cause = "folder"
        elif not path.is_file():
            # A pipe or a device could block, or never end.
            cause = "binary" if path.exists() else "missing" if path.parent.exists() else "no-folder"
        else:
            with path.open("rb") as file:
                data = file.read(limits.FILE_BYTES + 1)
            if len(data) > limits.FILE_BYTES:
                problems.add("too-large.file", place, file=path.name)
                return None
            if source := decode(str(path), data):
                return source
            cause = "binary"
    except OSError as error:
        cause = "denied" if error.errno in (errno.EACCES, errno.EPERM) else "missing"
    if cause in ("missing", "no-folder") and _ESCAPED_PATH.search(place.quote):
        if not any(problem.cause == "backslash" and problem.place.line == place.line for problem in problems):
            problems.add("syntax.backslash", place)
        return None
    meant = _neighbour(path, Path(place.path), is_rules) if cause == "missing" else None
    cause = "missing-rules" if cause == "missing" and is_rules else cause
    problems.add(f"unreadable.{cause}", place, file=path.name, meant=meant)
    return None


def _neighbour(path: Path, naming: Path, is_rules: Callable[[Source], bool] | None) -> str | None:
    """A file beside the missing one with nearly its name, such as Notepad's `.yaml.txt`; or a scenario that ships."""
    beside = [name for name in _names_in(path.parent) if ".y" in name.lower() and path.parent / name != naming]
    if not is_rules:
        return nearest(path.name, beside) or nearest(path.stem, resources.shipped())
    files = [name for name in beside if nearest(path.name, [name]) and os.path.isfile(path.parent / name)]
    near = {name: read_source(path.parent / name, Problems()) for name in files}
    return nearest(path.name, [name for name, source in near.items() if source and is_rules(source)])
