"""Locks on folders, between builds that run at the same time.

The system releases them when a process dies, so none is ever stale. Pyodide and some network drives have none.
"""

import contextlib
import errno
import os
import sys
import time
from collections.abc import Iterator
from enum import Enum, auto
from pathlib import Path


class Lock(Enum):
    HELD = auto()
    BUSY = auto()  # another build holds it
    UNSUPPORTED = auto()


@contextlib.contextmanager
def try_lock(folder: Path) -> Iterator[Lock]:
    """Lock the folder if no one else has, and yield the result."""
    with contextlib.ExitStack() as release:
        try:
            result = _acquire(folder, release)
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


if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _GENERIC_WRITE, _SHARE_NOTHING, _OPEN_ALWAYS, _SHARING_VIOLATION = 0x40000000, 0, 4, 32

    def _acquire(folder: Path, release: contextlib.ExitStack) -> Lock:
        # The lock is a file opened with no sharing. One that a killed build left is simply opened again.
        path, kernel32 = folder / ".babord-lock", ctypes.WinDLL("kernel32", use_last_error=True)
        kernel32.CreateFileW.restype = wintypes.HANDLE
        handle = kernel32.CreateFileW(str(path), _GENERIC_WRITE, _SHARE_NOTHING, None, _OPEN_ALWAYS, 0, None)
        if handle == wintypes.HANDLE(-1).value:
            return Lock.BUSY if ctypes.get_last_error() == _SHARING_VIOLATION else Lock.UNSUPPORTED
        release.callback(_remove_unless_open, path)
        release.callback(kernel32.CloseHandle, wintypes.HANDLE(handle))
        return Lock.HELD

    def _remove_unless_open(path: Path) -> None:
        with contextlib.suppress(OSError):
            path.unlink()

else:

    def _acquire(folder: Path, release: contextlib.ExitStack) -> Lock:
        import fcntl

        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
        release.callback(os.close, descriptor)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            return Lock.BUSY if error.errno == errno.EWOULDBLOCK else Lock.UNSUPPORTED
        return Lock.HELD
