"""Adding the ships in pasted rows, and showing them first."""

from collections import Counter, defaultdict
from collections.abc import Collection
from functools import cache

from babord.app.dispatch import Json, one_of
from babord.app.editing.edit import as_yaml
from babord.app.editing.view import as_typed
from babord.app.files.identities import Item
from babord.app.scenario.columns import MIXED, Columns, PastedShip, hex_in
from babord.app.scenario.edit import ScenarioEdit
from babord.app.scenario.fleets import append_fleet
from babord.app.scenario.placing import first_heading, free_hexes, station
from babord.app.scenario.rows import COLUMNS, FLEET, Table, read_table
from babord.app.scenario.units import mat_with_room_for, ship_names, type_as_yaml
from babord.checks.placement import check_placement
from babord.errors import UserError
from babord.files.loading.forms import SHIP, FleetKeys, ShipKeys
from babord.files.loading.ship_types import class_of
from babord.files.loading.units import ShipEntry
from babord.files.loading.writing import quoted
from babord.hexes import Hex
from babord.model.mat import Mat
from babord.model.text import NO_TEXT
from babord.problems import Problems
from babord.wording.phrases import Words
from babord.wording.vocabulary import fold

_ROWS_SHOWN, _MOST_LEFT_OUT = 3, 20
_FILLED_IN = {"unnamed": "name", "untyped": "type", "placed": "at"}  # the note for the ships that lack each key


def paste(edit: ScenarioEdit, fleet: str, rows: str, columns: list[str] | None = None) -> None:
    """Add a ship for each row, to that fleet unless the rows name another. `columns` are guessed unless given."""
    rules, before = edit.loaded.rules, {item.id for item in (*edit.fleets, *edit.units)}
    fleets = {text: one.id for one in edit.fleets for text in one.value.get(FleetKeys.name, NO_TEXT).texts if text}
    is_type = cache(lambda typed: class_of(typed, rules) is not None)
    reader = Columns(is_type, list(fleets), mat_with_room_for(edit, 0).grid, edit.text.document.language)
    table = read_table(rows, is_type, reader.fleets)
    chosen = [one_of(one, ("", MIXED, *COLUMNS)) for one in columns or ()]
    meanings = chosen if len(chosen) == len(table.headings) else reader.guess(table)
    ships, left_out = reader.ships(table, meanings)
    notes = [edit.words("app.left-out", cells=left_out[:_MOST_LEFT_OUT])] if left_out else []
    edit.preview = _columns_shown(table, meanings, edit.words) | {"notes": notes}
    if not ships:
        raise UserError("app.no-rows")
    lacking = Counter(label for label, key in _FILLED_IN.items() for ship in ships if key not in ship)
    _add_ships(edit, ships, fleet, {fold(name): one for name, one in fleets.items()})
    notes += [edit.words(f"app.{label}", count=count) for label, count in lacking.items()]
    edit.preview["ships"] = _ships_shown(edit, before)
    edit.notice = " ".join([edit.words("app.pasted", count=len(ships)), *notes])


def _add_ships(edit: ScenarioEdit, ships: list[PastedShip], usual_fleet: str, fleets: dict[str, str]) -> None:
    """`fleets` has the id of each, by its folded name."""
    mat, by_fleet = mat_with_room_for(edit, len(ships)), defaultdict(list)
    for ship in ships:
        name = ship.pop(FLEET)
        if name and fold(name) not in fleets:
            fleets[fold(name)] = append_fleet(edit, name).id
        by_fleet[fleets[fold(name)] if name else usual_fleet].append(ship)
    given = {at for ship in ships if (at := hex_in(ship.get("at", "")))}
    for owner, its_ships in by_fleet.items():
        _add_rows(edit, edit.item(owner, "fleets"), its_ships, mat, given)


def _add_rows(edit: ScenarioEdit, fleet: Item, ships: list[PastedShip], mat: Mat, given: set[Hex]) -> None:
    loaded, side = edit.loaded, edit.loaded.sides[edit.index_of(fleet.id)]
    afloat = [entry for entry in loaded.entries if entry.at and not entry.is_battery]
    allied = (entry.at for entry in afloat if loaded.sides[entry.fleet] == side)
    near = next(allied, None) or station(mat, side, max(loaded.sides) + 1)
    wanted = sum("at" not in ship for ship in ships)
    hexes = free_hexes(mat, near, given | {entry.at for entry in afloat if entry.at}, wanted)
    if len(hexes) < wanted:
        raise UserError("app.no-room")
    usual = loaded.rules.find_type("frigate") or next(iter(loaded.rules.rules.ship_types), None)
    fresh, items = ship_names(edit, fleet.id, "frigate"), []
    for ship in ships:
        ship["at"] = ship["at"].upper() if "at" in ship else str(hexes.pop(0))
        item = {
            "name": quoted(ship.pop("name", "") or next(fresh)),
            "type": type_as_yaml(edit, ship.pop("type", usual.key if usual else "frigate")),
            "at": "",
            "heading": edit.text.word("heading", first_heading(mat, hex_in(ship["at"]))),
        }
        items.append(item | {key: as_yaml(ship[key]) or "" for key in SHIP.keys if key in ship})
    edit.add(fleet, fleet.trail, "ships", items)


def _columns_shown(table: Table, meanings: list[str], words: Words) -> Json:
    labels = {"": "paste-unused", "guns": "paste-guns", "rate": "paste-rate", MIXED: "paste-mixed"}
    columns = [
        {"heading": heading, "meaning": meanings[at], "cells": [row.cells[at] for row in table.rows[:_ROWS_SHOWN]]}
        for at, heading in enumerate(table.headings)
    ]
    choices = [(one, words(f"app.{labels.get(one, one)}")) for one in (*COLUMNS, MIXED, "")]
    return {"columns": columns, "meanings": choices}


def _ships_shown(edit: ScenarioEdit, before: Collection[str]) -> list[Json]:
    """The ships that were added, as the file now reads. A column's `…_note` and `…_fault` go beside its text."""
    added = [
        (item, entry) for item, entry in zip(edit.units, edit.loaded.entries, strict=True) if item.id not in before
    ]
    check_placement(edit.loaded, problems := Problems())
    faults = {problem.details["name"]: edit.words.problem(problem)[0] for problem in problems}
    return [
        _ship_shown(entry, edit.words)
        | {
            "fleet": edit.loaded.fleets[entry.fleet].get(FleetKeys.name, NO_TEXT)[edit.words.language],
            "fleet_note": "" if item.owner in before else edit.words("app.paste-new-fleet"),
            "name_fault": faults.get(entry.id, ""),
        }
        for item, entry in added
    ]


def _ship_shown(entry: ShipEntry, words: Words) -> Json:
    record, kind = entry.record, entry.ship_class
    shown = {key: as_typed(record, key) for key in SHIP.keys}
    wrong = [key for key in SHIP.keys if record.is_broken(key) or (key is ShipKeys.type and not kind)]
    if heading := record.get(ShipKeys.heading):
        shown[ShipKeys.heading] = words.heading(heading)
    if kind:
        shown[ShipKeys.type], plays_as = kind.name[words.language], kind.type.name[words.language]
        if kind.name != kind.type.name:
            shown["type_note"] = words("app.paste-plays-as", type=words.in_a_sentence(plays_as))
    return shown | {f"{key}_fault": words("app.paste-not-understood") for key in wrong}
