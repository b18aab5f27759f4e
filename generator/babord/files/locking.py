"""Locks on folders, between builds that run at the same time.

The system releases them when a process dies, so none is ever stale. The browser and some network drives have none.
"""

import contextlib
import os
import sys
import time
from collections.abc import Iterator
from enum import Enum, auto
from pathlib import Path

from babord.files.writing import discard


class Lock(Enum):
    HELD = auto()
    BUSY = auto()  # another build holds it
    UNSUPPORTED = auto()


@contextlib.contextmanager
def try_lock(folder: Path) -> Iterator[Lock]:
    """Lock the folder if no one else has, and yield the result."""
    with contextlib.ExitStack() as release:
        try:
            # Not `FileLock`, which leaves a file in the folder, and may fall back on a lock that goes stale.
            from filelock import lock_descriptor

            if sys.platform == "win32":  # which locks only files, and removes none that another build has open
                release.callback(discard, folder / ".babord-lock")
                descriptor = os.open(folder / ".babord-lock", os.O_RDWR | os.O_CREAT)
            else:
                descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
            release.callback(os.close, descriptor)
            result = Lock.HELD if lock_descriptor(descriptor, blocking=False) else Lock.BUSY
        except (OSError, ImportError):
            result = Lock.UNSUPPORTED
        yield result


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Wait for the folder's lock, and hold it. Where there are no locks, go on without one."""
    while True:
        with try_lock(folder) as result:
            if result is not Lock.BUSY:
                yield
                return
        time.sleep(0.02)
