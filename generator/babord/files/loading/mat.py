"""A scenario's `map`."""

from collections.abc import Iterable
from dataclasses import replace

from babord import limits
from babord.files.loading.forms import MapKeys
from babord.files.loading.records import Record
from babord.files.loading.values import BadValue, Block
from babord.hexes import Grid, Hex, Point
from babord.model.mat import BLEED, DEFAULT_HEX_MM, NARROWEST, Mat
from babord.problems import Problems, Term


def read_mat(record: Record, wind: str | None, problems: Problems) -> Mat | None:
    """The mat, or None if its size is not known. With no usable wind, it still tells which hexes exist."""
    hex_mm = record.get(MapKeys.hex, DEFAULT_HEX_MM)
    counted = [key for key in ("columns", "rows") if key in record.nodes]
    if "size" in record.nodes:
        if counted:
            problems.add("bad-value.size-and-columns", record.place("size"))
        if counted or not wind or record.is_broken("size") or record.is_broken("hex"):
            return None
        mat = Mat.fitting(wind, record[MapKeys.size], hex_mm)
        if mat is None:
            width, height = record[MapKeys.size]
            problems.add("bad-value.too-small", record.place("size"), width=width, height=height, least=NARROWEST)
            return None
        if max(mat.columns, mat.rows) > limits.COLUMNS:
            problems.add("too-large.fitted", record.place("size"), limit=limits.COLUMNS)
            return None
    elif "columns" in record.values and "rows" in record.values:
        mat = Mat(wind or "north", record[MapKeys.columns], record[MapKeys.rows], hex_mm)
    else:
        strayed = any(key in ("columns", "rows", "size") for problem in problems for key in problem.strayed)
        if len(counted) < 2 and not strayed and not any(problem.cause == "line" for problem in problems):
            missing = [Term("key", key) for key in ("columns", "rows") if key not in counted]
            problems.add("missing-key.map", record.head, missing=missing)
        return None
    if wind and not record.is_broken("hex") and (side := printed_side(mat)) > limits.PAGE_MM:
        key = "size" if "size" in record.nodes else "columns" if mat.size[0] > mat.size[1] else "rows"
        problems.add("too-large.page", record.place(key), mm=round(side), limit=limits.PAGE_MM)
    land = hexes_in(record.get(MapKeys.land, ()), mat.grid, problems)
    return replace(mat, land=land, shoals=hexes_in(record.get(MapKeys.shoals, ()), mat.grid, problems) - land)


def largest_mat(wind: str, size: Point, hex_mm: float) -> Mat:
    """The mat that fills a table of that size. Raises `BadValue` if there is none, or if it is past the limits."""
    mat = Mat.fitting(wind, size, hex_mm)
    if mat is None:
        raise BadValue("bad-value.too-small", width=size[0], height=size[1], least=NARROWEST)
    if max(mat.columns, mat.rows) > limits.COLUMNS:
        raise BadValue("too-large.fitted", limit=limits.COLUMNS)
    if printed_side(mat) > limits.PAGE_MM:
        raise BadValue("too-large.page", mm=round(printed_side(mat)), limit=limits.PAGE_MM)
    return mat


def printed_side(mat: Mat) -> float:
    return max(mat.size) + 2 * BLEED


def hexes_in(items: Iterable[list[Block] | None], grid: Grid, problems: Problems) -> frozenset[Hex]:
    # A row is an integer, a bit for each column, so that a thousand overlapping blocks cost no more than one.
    rows = [0] * (grid.rows + 1)
    for first, last, place in (block for item in items for block in item or ()):
        if outside := [corner for corner in (first, last) if corner not in grid]:
            problems.add("off-map.hex", place, at=hex_name(outside[0]), last=str(grid.last))
            continue
        (west, east), (north, south) = sorted((first.column, last.column)), sorted((first.row, last.row))
        columns = (2 << east) - (1 << west)
        rows[north : south + 1] = [row | columns for row in rows[north : south + 1]]
    return frozenset(
        Hex(column, row) for row, bits in enumerate(rows) for column in range(bits.bit_length()) if bits >> column & 1
    )


def clipped(items: Iterable[list[Block] | None], grid: Grid) -> frozenset[Hex]:
    """What there is of those blocks on the map."""

    def cut(block: Block) -> Block:
        first, last = (Hex(*map(pick, block.first, block.last)) for pick in (min, max))
        return block._replace(first=first, last=Hex(*map(min, last, grid.last)))

    return hexes_in(([cut(block) for block in item or ()] for item in items), grid, Problems())


def hex_name(at: Hex) -> str:
    """A name even for column 0, which has no letter."""
    return str(at) if at.column else f"[{at.column}, {at.row}]"
