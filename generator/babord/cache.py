"""Results kept between runs, in the user's cache folder. Losing any of them costs only time."""

import contextlib
import hashlib
import os
import sys
import zlib
from collections.abc import Callable
from pathlib import Path


def cache_folder() -> Path:
    """`BABORD_CACHE`, or else babord's folder in the place where this system keeps caches."""
    if chosen := os.environ.get("BABORD_CACHE"):
        return Path(chosen)
    usual = "~/Library/Caches" if sys.platform == "darwin" else "~/.cache"
    root = os.environ.get("LOCALAPPDATA" if os.name == "nt" else "XDG_CACHE_HOME") or os.path.expanduser(usual)
    return Path(root, "babord")


def cached(name: str, made_from: object, make: Callable[[], bytes]) -> bytes:
    """What `make` returns, read from the cache if it was last made from the same input, by the same Python."""
    path, stamp = cache_folder() / name, repr((sys.version, made_from)).encode()
    with contextlib.suppress(OSError):
        kept = path.read_bytes()
        if kept[:4] == _checksum(stamp, kept[4:]):
            return kept[4:]
    data = make()
    with contextlib.suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.write_bytes(_checksum(stamp, data) + data)  # a file that is cut short fails its checksum
    return data


def fingerprint(*inputs: object) -> str:
    """A short hash of those values, to tell whether something that was made from them is out of date."""
    return hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]


def _checksum(stamp: bytes, data: bytes) -> bytes:
    return zlib.crc32(data, zlib.crc32(stamp)).to_bytes(4, "big")
