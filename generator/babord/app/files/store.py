"""The user's files: one folder, and the only thing in the app that writes there."""

import errno
import os
import re
import stat
from collections.abc import Collection
from itertools import count
from pathlib import Path

from babord import limits
from babord.checks.files import SUFFIXES
from babord.files.writing import CannotWrite, caseless, discard, reported_as, write_file

PICTURES = (".png", ".jpg", ".jpeg")
LARGEST = dict.fromkeys(SUFFIXES, limits.FILE_BYTES) | dict.fromkeys(PICTURES, limits.LOGO_BYTES)  # bytes, by suffix

# What no file may be called on one system or another.
_NOT_IN_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]|^[. ]|^(?:con|prn|aux|nul|com\d|lpt\d)\.', re.I)
_LONGEST_NAME = 200  # bytes


def suffix_of(name: str) -> str:
    return Path(name).suffix.lower()


def largest(name: str) -> int:
    """The most bytes that a file of that name may have."""
    return LARGEST.get(suffix_of(name), limits.FILE_BYTES)


def unnumbered(name: str) -> str:
    """A name's stem, without the number that tells it from a namesake."""
    return re.sub(r"-\d{1,2}$", "", Path(name).stem)[:48]


def stamp_of(path: Path) -> str:
    """A text that changes when the file does."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ""
    return f"{status.st_mtime_ns} {status.st_size}"


class FolderStore:
    """babord's own kinds of file, directly in one folder.

    `named` is a file there that the user named to `babord edit`: it alone may have any suffix, or be a link to another
    folder.
    """

    def __init__(self, folder: Path, named: str | None = None) -> None:
        self.folder, self._named = folder, named

    def accepts(self, name: str) -> bool:
        """Whether a file of that name can be one of the store's."""
        if name == self._named:
            return True
        return suffix_of(name) in LARGEST and not _NOT_IN_NAMES.search(name) and len(name.encode()) <= _LONGEST_NAME

    def path(self, name: str) -> Path:
        if not self.accepts(name):
            raise ValueError(name)
        return self.folder / name

    def has(self, name: str) -> bool:
        return self.accepts(name) and os.path.isfile(self.path(name))

    def names(self) -> list[str]:
        try:
            return sorted(filter(self.has, os.listdir(self.folder)), key=str.casefold)
        except OSError:
            return []

    def free_name(self, name: str, taken: Collection[str] = ()) -> str:
        """That name, or else the first like it that no file has, whatever its case."""
        used, stem = {*map(caseless, (*self.names(), *taken))}, unnumbered(name)
        suffix = Path(name).suffix if suffix_of(name) in LARGEST else SUFFIXES[0]
        names = (f"{stem}-{number}{suffix}" if number > 1 else name for number in count(1))
        return next(one for one in names if caseless(one) not in used and not os.path.lexists(self.folder / one))

    def read(self, name: str) -> bytes | None:
        """The file's bytes, up to one past its limit, or None if it does not exist. Raises `OSError`."""
        try:
            with self.path(name).open("rb") as file:
                return file.read(largest(name) + 1)
        except FileNotFoundError:
            return None

    def is_protected(self, name: str) -> bool:
        path = self.path(name)
        return self.has(name) and not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK))

    def write(self, name: str, data: bytes) -> None:
        """Write the file whole or not at all. Raises `CannotWrite`."""
        path = self.path(name)
        if name != self._named and Path(os.path.realpath(path)).parent != Path(os.path.realpath(self.folder)):
            raise CannotWrite(errno.EACCES, "a link to another folder", str(path))
        write_file(path, data)

    def rename(self, name: str, to: str) -> None:
        with reported_as(self.path(name)):
            self.path(name).rename(self.path(to))

    def delete(self, name: str) -> None:
        discard(self.path(name))
        if self.has(name):
            raise CannotWrite(errno.EACCES, "cannot be removed", str(self.path(name)))
