"""Rows pasted out of a spreadsheet, as a table: its headings, its titles, and the rows that hold ships."""

import csv
import io
import re
from collections.abc import Callable, Collection
from functools import cache
from typing import NamedTuple

from babord import limits
from babord.files.loading.forms import SHIP, ShipKeys
from babord.model.text import LIST_ITEM
from babord.wording.vocabulary import LANGUAGES, fold, meaning, wording_file

FLEET, GUNS, RATE = "fleet", "guns", "rate"
COLUMNS = ("name", "type", GUNS, RATE, "at", "heading", "pm", "pc", "arrives", "anchored", FLEET)
_MOST_ROWS, _MOST_COLUMNS = 2 * limits.SHIPS, 40
_MOST_ABOVE = 6  # the headings are looked for in that many lines
_NAME_AND_TYPE = re.compile(r"(.+?) ?[(\[]([^()\[\]]+)[)\]]|(.+?)[ ,:–—-]+(\d{2,3}|\d{1,3}[ -]?[^\W\d]+)")


class Row(NamedTuple):
    cells: list[str]  # as many as the table has columns
    fleet: str  # the title that it stands under, if that names a fleet


class Table(NamedTuple):
    headings: list[str]  # one for each column; all empty if there are none
    rows: list[Row]
    left_out: list[str]  # titles and totals


def read_table(text: str, is_type: Callable[[str], bool], fleets: Collection[str]) -> Table:
    """The table in that text. `fleets` are the names of those that the scenario has."""
    lines = _cells(text)
    if all(len(_filled(line)) == 1 for line in lines):
        lines = [list(name_and_type(_filled(line)[0], is_type)) for line in lines]
    width = max((at + 1 for line in lines for at, cell in enumerate(line) if cell), default=0)
    lines = [(line + [""] * width)[:width] for line in lines]
    known = [len(set(map(column_of, line)) - {""}) * _are_headings(line, is_type) for line in lines[:_MOST_ABOVE]]
    first = known.index(max(known)) if any(known) else 0
    headings = lines[first] if any(known) else [""] * width
    columns = list(map(column_of, headings))
    titles = _titles(lines, first, columns, fleets)
    # A lone title that names no fleet is the title of the table.
    name_fleets = len([at for at in titles if at + 1 not in titles]) > 1
    table, fleet = Table(headings, [], []), ""
    for at, line in enumerate(lines):
        if at in titles:
            title = _filled(line)[0].rstrip(" :")
            if named := fleet_in(title, fleets) or (title if name_fleets and at + 1 not in titles else ""):
                fleet = named
            else:
                table.left_out.append(title)
        elif _is_one_of(_filled(line)[0], "row-total"):
            table.left_out.append(" ".join(_filled(line)))
        elif line != headings:
            table.rows.append(Row(line, fleet))
    return table


def _cells(text: str) -> list[list[str]]:
    text = text.lstrip("\ufeff")
    if stated := re.match(r'\s*"?sep=(.)"?\s*?\n', text, re.I):  # a line for Excel
        separator, text = stated[1], text[stated.end() :]
    else:
        filled = [line for line in text.splitlines() if line.strip()]
        shares = {sign: sum(sign in line for line in filled) / (len(filled) or 1) for sign in "\t;|,"}
        separator = max(shares, key=lambda sign: min(shares[sign], 0.5))  # a cell's text may hold another sign
    try:
        table = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
        lines = [[" ".join(cell.split()) for cell in line[:_MOST_COLUMNS]] for line in table]
    except (csv.Error, ValueError):
        return []
    lines = [[cell if cell.strip("-–—?:") else "" for cell in line] for line in lines]
    return [
        [LIST_ITEM.sub("", cell, 1) if LIST_ITEM.match(cell) else cell for cell in line] for line in lines if any(line)
    ][:_MOST_ROWS]


def _filled(line: list[str]) -> list[str]:
    return list(filter(None, line))


def name_and_type(cell: str, is_type: Callable[[str], bool]) -> tuple[str, str]:
    """The two parts of `Oak (74)` or `Oak, 74 guns`. Any other text is all name."""
    found = _NAME_AND_TYPE.fullmatch(cell[:200])
    name, kind = filter(None, found.groups()) if found else (cell, "")
    return (name, kind) if kind and is_type(kind) else (cell, "")


@cache
def _listed(label: str) -> set[str]:
    """The words under that label in any language, with commas between, folded."""
    return {fold(word) for one in LANGUAGES for word in wording_file(f"app.{one}").get(label, "").split(",")} - {""}


def _is_one_of(text: str, label: str) -> bool:
    return fold(text) in _listed(label)


def column_of(heading: str) -> str:
    """Which of `COLUMNS` a heading names: by its key in a file, its label in a form, or a usual word. Else empty."""
    if (key := meaning("key", heading)) in SHIP.keys:
        return str(key)
    named = (one for one in COLUMNS if _is_one_of(heading, one) or _is_one_of(heading, f"column-{one}"))
    counts_guns = not re.search(r"\d", heading) and any(_is_one_of(word, "column-guns") for word in heading.split())
    return next(named, GUNS * counts_guns)


def _are_headings(line: list[str], is_type: Callable[[str], bool]) -> bool:
    known = set(map(column_of, line)) - {""}
    has_values = any(is_type(cell) or re.search(r"\d", cell) for cell in line if cell and not column_of(cell))
    return len(known) > 1 or (bool(known) and not has_values and (len(_filled(line)) > 1 or ShipKeys.name in known))


def fleet_in(title: str, fleets: Collection[str]) -> str:
    """The fleet that a text names, alone or as in `Fleet of France`. Else empty."""
    words = [
        word
        for word in re.findall(r"\w+", title)
        if not (_is_one_of(word, "column-fleet") or _is_one_of(word, "row-of"))
    ]
    return next((name for name in fleets if fold(name) in (fold(title), fold("".join(words)))), "")


def _titles(lines: list[list[str]], headings_at: int, columns: list[str], fleets: Collection[str]) -> set[int]:
    """Which lines are titles. Each has one cell, as a ship with only a name has."""
    alone = {at: _filled(line)[0] for at, line in enumerate(lines) if len(_filled(line)) == 1}
    if FLEET in columns:  # then the fleets are named there
        return set(range(headings_at))

    def is_surely_one(at: int) -> bool:
        has_fleet_word = any(_is_one_of(word, "column-fleet") for word in alone[at].split()) and " " in alone[at]
        return bool(fleet_in(alone[at], fleets)) or has_fleet_word or alone[at].endswith(":")

    titles = {*range(headings_at), *(at for at in alone if is_surely_one(at) and at + 1 < len(lines))}
    over_ships = {at for at in alone if at + 1 < len(lines) and at + 1 not in alone}
    ships = [at for at in range(headings_at + any(columns), len(lines)) if at not in alone]
    # Titles head the ships from the first one on, and few ships have only a name when the others have more.
    if ships and {*range(ships[0])} & over_ships and (titles or len(ships) > len(over_ships)):
        titles |= over_ships | {at for at in alone if at < ships[0]}
    return titles
