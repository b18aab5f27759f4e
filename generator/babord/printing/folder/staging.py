"""The hidden folder in which a build makes its files, and the swap that puts them in place or undoes itself."""

import contextlib
import os
import shutil
import sys
import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from babord.files.locking import Lock, locked, try_lock
from babord.files.writing import discard, move_over, reported_as, unique_name

_PREFIX = ".babord-building-"
_ABANDONED_AFTER = 24 * 3600  # seconds, where no lock can tell


@contextlib.contextmanager
def staging_folder(folder: Path) -> Iterator[Path]:
    """A new hidden folder inside `folder`, locked while in use and then removed.

    Those of killed builds are removed too, and so is `folder` if it was made for this and is left empty.
    """
    with contextlib.ExitStack() as cleanup:
        if not os.path.isdir(folder):
            cleanup.callback(_remove_if_empty, folder)
        folder.mkdir(parents=True, exist_ok=True)
        with locked(folder):  # so that no other build sees ours before it is locked
            for other in filter(_is_abandoned, list(folder.glob(f"{_PREFIX}*"))):
                _remove(other)
            # Not `mkdtemp`: on Windows its private permissions would follow the files out.
            stage = folder / unique_name(_PREFIX)
            cleanup.callback(_remove, stage)
            stage.mkdir(parents=True)
            cleanup.enter_context(try_lock(stage))
        yield stage


def _is_abandoned(stage: Path) -> bool:
    if os.path.islink(stage) or not os.path.isdir(stage):
        return False
    with try_lock(stage) as result, contextlib.suppress(OSError):
        if result is Lock.UNSUPPORTED:
            return time.time() - stage.stat().st_mtime > _ABANDONED_AFTER
    return result is Lock.HELD


def _remove(stage: Path) -> None:
    with contextlib.suppress(OSError):
        for path in list(stage.iterdir()):
            discard(path)
    shutil.rmtree(stage, ignore_errors=True)


def _remove_if_empty(folder: Path) -> None:
    with contextlib.suppress(OSError):
        folder.rmdir()


class Swap:
    """Changes to a folder's files. Each puts the step that undoes it on the `undo` stack."""

    def __init__(self, stage: Path, undo: contextlib.ExitStack) -> None:
        self._backups, self._undo = (stage / f"old-{number}" for number in count()), undo

    def replace(self, target: Path, new: Path) -> None:
        with reported_as(target):
            target.parent.mkdir(parents=True, exist_ok=True)
            if os.path.isfile(target):
                self._back_up(target)
            elif not os.path.lexists(target):
                self._undo.callback(discard, target)
            move_over(new, target)

    def remove(self, target: Path) -> None:
        with reported_as(target):
            self._back_up(target)
            target.unlink()

    def set_aside(self, target: Path) -> Path:
        """Rename the file to `<stem>-kept-<number>`, and return its new path."""
        names = (target.with_stem(f"{target.stem}-kept-{number}") for number in count(1))
        aside = next(name for name in names if not os.path.lexists(name))
        with reported_as(target):
            self._undo.callback(_put_back, aside, target)
            os.replace(target, aside)
        return aside

    def _back_up(self, target: Path) -> None:
        """Keep a second link to the file, or a copy, so that it is never missing, even for an instant."""
        backup = next(self._backups)
        # Pyodide has no links. Windows could not remove one to a file that is read-only or open in a viewer.
        if hasattr(os, "link") and sys.platform != "win32":
            with contextlib.suppress(OSError):
                os.link(target, backup)
        if not os.path.lexists(backup):
            shutil.copyfile(target, backup)
            with contextlib.suppress(OSError):  # FAT and some network drives have no permissions to keep
                shutil.copystat(target, backup)
        self._undo.callback(_put_back, backup, target)


def _put_back(backup: Path, target: Path) -> None:
    # This fails for the locked file that stopped the build, which was never replaced.
    with contextlib.suppress(OSError):
        os.replace(backup, target)
