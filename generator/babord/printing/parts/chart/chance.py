"""Variation that depends on the place alone, so that every sheet shows the same coast and an edit stays local."""

import math
import random
from functools import lru_cache

_STARTS, _MOST = 8191, 80
_generator = random.Random(1770)
_TABLE = [_generator.random() * 2 - 1 for _ in range(_STARTS + _MOST)]


def pick(count: int, x: int, y: int, subject: int) -> int:
    """A whole number below `count`, always the same for that place and subject."""
    mixed = (x * 374761393 + y * 668265263 + subject * 2246822519) & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 13) * 1274126177 & 0xFFFFFFFF
    return (mixed ^ mixed >> 16) % count


def chances(count: int, x: int, y: int, subject: int) -> list[float]:
    """Up to 80 numbers from -1 to 1, always the same for that place and subject."""
    start = pick(_STARTS, x, y, subject)
    return _TABLE[start : start + count]


@lru_cache(maxsize=4096)
def _corners(x: int, y: int, subject: int) -> list[float]:
    return [_TABLE[pick(_STARTS, x + dx, y + dy, subject)] for dy in (0, 1) for dx in (0, 1)]


def noise(x: float, y: float, subject: int) -> float:
    """A number from -1 to 1 that changes smoothly, over about one unit of distance."""
    column, row = math.floor(x), math.floor(y)
    a, b, c, d = _corners(column, row, subject)
    x, y = x - column, y - row
    x, y = x * x * (3 - 2 * x), y * y * (3 - 2 * y)
    return (a + (b - a) * x) * (1 - y) + (c + (d - c) * x) * y
