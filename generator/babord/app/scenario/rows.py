"""Ships from rows pasted out of a spreadsheet, with tabs, semicolons or commas between their cells."""

import csv
import io
from collections.abc import Callable, Collection

from babord import limits
from babord.files.loading.forms import SHIP, ShipKeys
from babord.files.loading.nodes import Node
from babord.files.loading.records import fits
from babord.problems import Place
from babord.wording.vocabulary import LANGUAGES, fold, meaning, wording_file

FLEET = "fleet"  # a column that says whose ship it is
Row = dict[str, str]  # a ship's cells, by key


def read_rows(text: str, is_type: Callable[[str], bool], fleets: Collection[str]) -> tuple[list[Row], list[str]]:
    """The ships, and the cells or headings that mean nothing. With no header, a cell goes to the first key it fits."""
    first = next((line for line in text.splitlines() if line.strip()), "")
    separator = next((sign for sign in "\t;," if sign in first), "\t")
    try:
        table = csv.reader(io.StringIO(text.lstrip("\ufeff"), newline=None), delimiter=separator, skipinitialspace=True)
        rows = [[" ".join(cell.split()) for cell in row] for row in table if "".join(row).strip()]
    except csv.Error:
        rows = []
    header = [_column(cell) for cell in rows[0]] if rows else []
    if ShipKeys.name in header or len(set(filter(None, header))) > 1:
        columns = list(enumerate(header))[::-1]  # of two columns for one key, the first counts
        ships = [{key: row[at] for at, key in columns if key and row[at : at + 1] > [""]} for row in rows[1:]]
        unused = [cell for at, cell in enumerate(rows[0]) if cell and (not header[at] or header[at] in header[:at])]
        return list(filter(None, ships)), unused
    left_out: list[str] = []
    ships = [_by_content(row, is_type, set(map(fold, fleets)), left_out) for row in rows[: limits.SHIPS + 1]]
    return [ship for ship in ships if ShipKeys.name in ship], left_out


def cell_node(cell: str) -> Node:
    return Node("scalar", Place(""), (0, 0), (0, 0), cell)


def _column(heading: str) -> str:
    if (key := meaning("key", heading)) in SHIP.keys:
        return str(key)
    for language in LANGUAGES:
        for key in (ShipKeys.name, ShipKeys.type, ShipKeys.at, FLEET):
            if fold(heading) in map(fold, wording_file(f"app.{language}")[f"column-{key}"].split(",")):
                return str(key)
    return ""


def _by_content(row: list[str], is_type: Callable[[str], bool], fleets: Collection[str], left_out: list[str]) -> Row:
    ship: Row = {}
    strays = []
    for cell in filter(None, row):
        node = cell_node(cell)
        if fold(cell) in fleets and FLEET not in ship:
            keys = [FLEET]
        elif ShipKeys.name not in ship:
            keys = [] if cell.isdigit() else [ShipKeys.name]
        else:
            keys = [key for key in (ShipKeys.at, ShipKeys.heading, ShipKeys.pm, ShipKeys.pc) if fits(key.kind, node)]
            keys += [ShipKeys.type] if is_type(cell) else []
        if key := next((key for key in keys if key not in ship), None):
            ship[str(key)] = cell
        else:
            strays.append(cell)
    # A type that is not known is kept, for the checker to point at.
    if ShipKeys.type not in ship and (unknown := next((cell for cell in strays if not cell.isdigit()), None)):
        ship[str(ShipKeys.type)] = unknown
        strays.remove(unknown)
    left_out += strays
    return ship
