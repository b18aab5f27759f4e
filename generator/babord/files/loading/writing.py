"""Values as YAML text that reads back the same, here and in any other YAML tool."""

import json
import re
from collections.abc import Collection

from babord.hexes import Hex

_PLAIN = re.compile(r"[^\W\d_](?:[\w .'’()-]*[\w.'’)])?")
_TAKEN = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}  # other tools read these as not text


def quoted(text: str) -> str:
    """The text as YAML, in quotation marks only if it needs them."""
    return text if _PLAIN.fullmatch(text) and text.lower() not in _TAKEN else json.dumps(text, ensure_ascii=False)


def block_name(first: Hex, last: Hex) -> str:
    return str(first) if first == last else f"{first}-{last}"


def as_blocks(hexes: Collection[Hex]) -> list[str]:
    """Those hexes as a few rectangles, in reading order."""
    left, blocks = set(hexes), []
    for first in sorted(hexes, key=lambda at: (at.row, at.column)):
        if first not in left:
            continue
        east, south = first
        while Hex(east + 1, first.row) in left:
            east += 1
        columns = range(first.column, east + 1)
        while all(Hex(column, south + 1) in left for column in columns):
            south += 1
        left -= {Hex(column, row) for column in columns for row in range(first.row, south + 1)}
        blocks.append(block_name(first, Hex(east, south)))
    return blocks
