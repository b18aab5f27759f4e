"""Writing one file whole or not at all, and saying why a write failed."""

import contextlib
import errno
import os
import shutil
import stat
import sys
import time
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from babord.errors import UserError

_CAUSES = {
    **dict.fromkeys((errno.ENOSPC, errno.EFBIG, errno.EDQUOT), "full"),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS, errno.EBUSY), "denied"),
    errno.ELOOP: "loop",
}


class CannotWrite(OSError):
    """A failure to write. Its `filename` is the file as the user knows it."""


@contextlib.contextmanager
def reported_as(path: Path) -> Iterator[None]:
    """Turn any `OSError` inside into a `CannotWrite` that names that path, never a temporary one."""
    try:
        yield
    except CannotWrite:
        raise
    except OSError as error:
        raise CannotWrite(error.errno, error.strerror, str(path)) from error


def cannot_write(error: OSError) -> UserError:
    """Why a write failed, for the user. An error that names no file came from the standard output."""
    cause = _CAUSES.get(error.errno or 0, "other")
    if error.filename is None:
        return UserError("terminal.cannot-write-output-full" if cause == "full" else "terminal.cannot-write-output")
    path = Path(error.filename)
    if cause == "denied" and _is_read_only(path):
        cause = "read-only"
    elif cause == "other" and any(map(_is_link_loop, (path, *path.parents))):
        cause = "loop"  # `mkdir` reports one as a file that exists
    return UserError(f"terminal.cannot-write-{cause}", file=str(path))


def _is_read_only(path: Path) -> bool:
    return os.path.isfile(path) and not path.stat().st_mode & stat.S_IWUSR


def _is_link_loop(path: Path) -> bool:
    try:
        path.stat()
    except OSError as error:
        return error.errno == errno.ELOOP
    return False


def caseless(name: str) -> str:
    """A file's name without the differences that Windows or macOS ignores: case, and how accents are encoded."""
    return unicodedata.normalize("NFC", name).casefold()


def unique_name(prefix: str) -> str:
    """A name for a temporary file. It is random, since process ids repeat across runs and machines."""
    return prefix + os.urandom(4).hex()


def discard(path: Path) -> None:
    """Remove a temporary file of ours if possible, even a read-only one, which Windows refuses at first."""
    with contextlib.suppress(OSError):
        try:
            path.unlink()
        except PermissionError:
            path.chmod(stat.S_IRUSR | stat.S_IWUSR)
            path.unlink()


def move_over(new: Path, target: Path) -> None:
    """Replace the target. Windows refuses while anyone reads it, as a virus scanner or another build briefly may."""
    for _ in range(10 if sys.platform == "win32" else 0):
        with contextlib.suppress(PermissionError):
            return os.replace(new, target)
        time.sleep(0.03)
    return os.replace(new, target)


def write_file(path: Path, data: bytes) -> None:
    """Write a file whole or not at all. It keeps its permissions, and a link to it stays a link."""
    with reported_as(path):
        try:
            mode = path.stat().st_mode
        except FileNotFoundError:
            mode = None
        if mode is not None and not stat.S_ISREG(mode):
            path.write_bytes(data)  # a device or a pipe is written to, never replaced
            return
        target = Path(os.path.realpath(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(unique_name(".babord-draft-"))
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if mode is not None:
                with contextlib.suppress(OSError):  # FAT and some network drives have no permissions to keep
                    shutil.copymode(target, draft)
            move_over(draft, target)
        finally:
            discard(draft)
