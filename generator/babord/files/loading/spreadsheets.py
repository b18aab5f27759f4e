"""Rows pasted from a spreadsheet where a list was expected, and how to type them instead."""

import csv
import re

from babord.files.loading.forms import SHIP, SHIP_TYPE, TABLE, RulesKeys, ShipKeys
from babord.files.loading.nodes import Node
from babord.files.loading.records import Form, fits
from babord.files.loading.writing import quoted
from babord.model.text import BULLETS, Localized
from babord.problems import Place
from babord.wording.vocabulary import LANGUAGES, meaning, spelling

ROW_FORMS = {form.name: form for form in (SHIP, SHIP_TYPE, TABLE)}


def as_item(list_key: str, lines: list[str]) -> Localized | None:
    """The first row as it should be typed under that key, or None if these lines do not start with a row."""
    form, cells = ROW_FORMS[list_key], _cells(lines[0])
    if len(cells) < 2 or not re.search(r"[^\W\d]", cells[0]):
        return None
    header = [meaning("key", cell) or "" for cell in cells]
    if sum(key in form.keys for key in header) >= 2:
        header = [ShipKeys.name if form is SHIP_TYPE and key == ShipKeys.type else key for key in header]
        row = {key: cell for key, cell in zip(header, _cells(lines[-1]), strict=False) if key in form.keys and cell}
    elif not (row := _by_content(form, [cell for cell in cells if cell])):
        return None
    name = row.pop(ShipKeys.name, "…") if list_key == RulesKeys.ship_types else None
    typed = {key: cell if cell.isdigit() else quoted(cell) for key, cell in row.items()}
    pairs = {one: ", ".join(f"{spelling('key', key, one)}: {cell}" for key, cell in typed.items()) for one in LANGUAGES}
    return Localized.of({one: f"{name}: {{{text}}}" if name else f"- {{{text}}}" for one, text in pairs.items()})


def cell_node(cell: str) -> Node:
    """A cell as a value that a key's kind can read."""
    return Node("scalar", Place(""), (0, 0), (0, 0), cell)


def _cells(line: str) -> list[str]:
    line = re.sub(rf"^[-{BULLETS}]\s+", "", line.strip()[:300])
    separator = next((sign for sign in "\t;|," if sign in line), None)
    if not separator or ":" in line or line[:1] in "[{":
        return []
    return [cell.strip() for cell in next(csv.reader([line.strip("|")], delimiter=separator))]


def _by_content(form: Form, cells: list[str]) -> dict[str, str]:
    """With no header, each cell goes to the first key that can hold it. Empty unless that makes a whole item."""
    keys = sorted(form.keys.values(), key=lambda key: key.kind.is_text)
    row: dict[str, str] = {}
    for index, cell in enumerate(cells):
        node = cell_node(cell)
        key = next((key for key in keys if key not in row and (index or key.kind.is_text) and fits(key.kind, node)), "")
        row[key] = cell
    is_whole = "" not in row and row.keys() >= {*form.required} and any(not form.keys[k].kind.is_text for k in row)
    return row if is_whole else {}
