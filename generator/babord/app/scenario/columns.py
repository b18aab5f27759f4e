"""What each column of pasted rows means, and the ships that the rows then give."""

import re
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from babord.app.scenario.rows import FLEET, GUNS, RATE, Table, column_of, fleet_in, name_and_type
from babord.files.loading.forms import ShipKeys
from babord.files.loading.records import attempt, fits
from babord.files.loading.spreadsheets import cell_node
from babord.hexes import Grid, Hex
from babord.limits import POINTS
from babord.model.ship_classes import RATES
from babord.problems import Problems
from babord.wording.phrases import words_for
from babord.wording.vocabulary import meaning, spelling

MIXED = "mixed"  # a column in which each cell is taken for what it looks like
_MOST_GUNS = 150
PastedShip = dict[str, str]  # its cells by key, and its fleet's name


def hex_in(cell: str) -> Hex | None:
    return attempt(ShipKeys.at.kind, cell_node(cell), None, Problems())


def _rate(cell: str) -> str | None:
    """The rate that `3`, `3rd`, `3e` or `third rate` stands for."""
    kinds = (meaning("class", cell + word) for word in ("", " rate", " rang"))
    return next((kind for kind in kinds if kind in RATES), None)


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[0-9]{1,3}", cell))


class Columns(NamedTuple):
    """Reads a table for one scenario: with its types, the names of its fleets, its grid and its language."""

    is_type: Callable[[str], bool]
    fleets: Collection[str]
    grid: Grid
    language: str

    def _looks_like(self, cell: str) -> str:
        if fleet_in(cell, self.fleets):
            return FLEET
        if (at := hex_in(cell)) and (at in self.grid or not cell.isdigit()) and not self.is_type(cell):
            return "at"  # four digits off the map are a year
        if fits(ShipKeys.heading.kind, cell_node(cell)):
            return "heading"
        return "type" if self.is_type(cell) else RATE if _rate(cell) else ""

    def guess(self, table: Table) -> list[str]:
        """Each column's meaning: what its heading says, or with no headings what its cells look like."""
        cells = [[row.cells[at] for row in table.rows if row.cells[at]] for at in range(len(table.headings))]
        texts = [at for at, column in enumerate(cells) if any(re.search(r"[^\W\d]", cell) for cell in column)]
        if any(table.headings):
            meanings = list(map(column_of, table.headings))
            unnamed = [at for at in texts if not meanings[at]]
        else:
            unnamed, meanings = texts, [""] * len(cells)
            if at_fleet := [at for at in texts if self._names_fleets(cells, at, texts, len(table.rows))][:1]:
                meanings[at_fleet[0]] = FLEET
                unnamed.remove(at_fleet[0])
        if "name" not in meanings and unnamed:
            meanings[unnamed[0]] = "name"
        if not any(table.headings) and "name" in meanings:
            self._guess_by_cells(cells, meanings)
        return [one if one == MIXED or one not in meanings[:at] else "" for at, one in enumerate(meanings)]

    def _names_fleets(self, cells: list[list[str]], at: int, texts: list[int], rows: int) -> bool:
        """Whether a column has a fleet's name; or, before a column of names, merged cells or the same text again."""
        before_names = at == texts[0] and at + 1 in texts and not any(map(self._looks_like, cells[at + 1]))
        has_fleet = len(texts) > 1 and any(fleet_in(cell, self.fleets) for cell in cells[at])
        return has_fleet or (before_names and len(set(cells[at])) < len(set(cells[at + 1])) == rows)

    def _guess_by_cells(self, cells: list[list[str]], meanings: list[str]) -> None:
        free = [at for at in range(meanings.index("name") + 1, len(cells)) if cells[at] and not meanings[at]]
        largest = {at: max(map(int, cells[at])) for at in free if all(map(_is_number, cells[at]))}
        for at in free:
            kinds = set(map(self._looks_like, cells[at])) - {""}
            meanings[at] = "" if at in largest or not kinds else MIXED if len(kinds) > 1 else kinds.pop()
        small = [at for at, number in largest.items() if number <= POINTS]
        if small[1:] and small[-1] == small[-2] + 1:  # a lone number is never PM
            meanings[small[-2]], meanings[small[-1]] = "pm", "pc"
        numbers = [at for at, number in largest.items() if number <= _MOST_GUNS and not meanings[at]]
        if numbers:
            meanings[next((at for at in numbers if largest[at] > len(RATES)), numbers[0])] = GUNS
        for at in numbers:
            meanings[at] = meanings[at] or RATE * (largest[at] <= len(RATES))
        # A type that is not known is kept, for the checker to point at.
        if not {"type", GUNS, RATE, MIXED} & {*meanings}:
            for at in [at for at in free if not meanings[at] and not any(map(str.isdigit, cells[at]))][:1]:
                meanings[at] = "type"

    def ships(self, table: Table, meanings: Sequence[str]) -> tuple[list[PastedShip], list[str]]:
        """The ships, and what is left out: titles, whole columns by their heading or first cell, and single cells."""
        ships, left_out, fleet = [], list(table.left_out), ""
        for at, heading in enumerate(table.headings):
            if not meanings[at] and (column := [row.cells[at] for row in table.rows if row.cells[at]]):
                left_out.append(heading or column[0] + "…" * (len(column) > 1))
        for row in table.rows:
            ship: PastedShip = {}
            for key, cell in ((key, cell) for key, cell in zip(meanings, row.cells, strict=True) if key and cell):
                if (key := self._looks_like(cell) if key == MIXED else key) and key not in ship:
                    ship[key] = cell
                else:
                    left_out.append(cell)
            # A merged cell is copied in its first row alone.
            fleet = ship.pop(FLEET, "") or (fleet or row.fleet if FLEET in meanings else row.fleet or fleet)
            if ship:
                ships.append(self._with_type(ship, left_out) | {FLEET: fleet_in(fleet, self.fleets) or fleet})
        return ships, list(dict.fromkeys(left_out))

    def _with_type(self, ship: PastedShip, left_out: list[str]) -> PastedShip:
        """The ship, with its kind, guns and rate as one `type`. Guns come before a rate."""
        kind, guns, rate = (ship.pop(key, "") for key in ("type", GUNS, RATE))
        if not (kind or guns or rate) and "(" in ship.get("name", "").replace("[", "("):
            ship["name"], kind = name_and_type(ship["name"], self.is_type)
        if number := re.match(r"\D*([1-9][0-9]{0,2})(?![0-9])", guns):
            in_words = words_for(self.language)("classes.guns", guns=int(number[1]))
            kind = kind or ("" if _rate(rate) else rate)  # a Rate column may say `sloop`
            is_a_kind = kind and self.is_type(kind) and not (_rate(kind) or re.search(r"\d", kind))
            left_out += [kind] if kind and not self.is_type(kind) else []
            kind = f"{kind}, {in_words}" if is_a_kind else number[1]
        else:
            left_out += [guns] if guns else []
            kind = kind or (spelling("class", named, self.language) if (named := _rate(rate)) else rate)
        return ship | {"type": kind} if kind else ship
