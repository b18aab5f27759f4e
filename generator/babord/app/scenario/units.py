"""Changes to ships and batteries."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import chain, count

from babord import limits
from babord.app.dispatch import one_of
from babord.app.editing.edit import as_yaml
from babord.app.files.identities import Item
from babord.app.scenario.edit import ScenarioEdit, hex_of
from babord.app.scenario.fleets import append_fleet
from babord.app.scenario.placing import first_heading, free_hexes, station
from babord.app.scenario.rows import FLEET, cell_node, read_rows
from babord.errors import UserError
from babord.files.loading.forms import SHIP, FleetKeys, ShipKeys
from babord.files.loading.records import Record, attempt
from babord.files.loading.ship_types import read_class
from babord.files.loading.writing import quoted
from babord.hexes import COMPASS, Hex
from babord.model.mat import Mat
from babord.problems import Problems
from babord.wording.phrases import words_for
from babord.wording.vocabulary import fold, names, wording_file


def _mat_with_room_for(edit: ScenarioEdit, more: int) -> Mat:
    if len(edit.loaded.entries) + more > limits.SHIPS:
        raise UserError("app.too-many-ships", limit=limits.SHIPS)
    if edit.loaded.mat is None:
        raise UserError("app.no-map")
    return edit.loaded.mat


def _type(edit: ScenarioEdit, key: str) -> str:
    group = next((group for group in ("type", "class") if key in names(group)), None)
    return quoted(edit.text.word(group, key)) if group else as_yaml(key) or ""


def _fresh_names(edit: ScenarioEdit, usual: list[str]) -> Iterator[str]:
    taken = {entry.name for entry in edit.loaded.entries}
    return (name for name in chain(usual, (f"{usual[0]} {number}" for number in count(2))) if name not in taken)


def _ship_names(edit: ScenarioEdit, fleet: str, kind: str) -> Iterator[str]:
    """Names of the fleet's own navy, if it is called after one."""
    lore, name = wording_file("lore"), edit.item(fleet).value.get(FleetKeys.name)
    navies = lore[edit.text.document.language]["navies"]
    own = next((navy for navy, called in navies.items() if name and called in name.texts), None)
    navy = lore["ships"][own or list(navies)[edit.index_of(fleet) % len(navies)]]
    return _fresh_names(edit, navy.get(kind, navy["frigate"]))


def add_ship(edit: ScenarioEdit, fleet: str, type: str, at: list[int]) -> None:
    item, mat = edit.item(fleet, "fleets"), _mat_with_room_for(edit, 1)
    ship = {
        "name": quoted(next(_ship_names(edit, fleet, type))),
        "type": _type(edit, type),
        "at": str(hex_of(at)),
        "heading": edit.text.word("heading", first_heading(mat, hex_of(at))),
    }
    edit.select = edit.add(item, item.trail, "ships", [ship]).id


def add_battery(edit: ScenarioEdit, fleet: str, at: list[int]) -> None:
    item, _ = edit.item(fleet, "fleets"), _mat_with_room_for(edit, 1)
    name = next(_fresh_names(edit, [words_for(edit.text.document.language)("app.new-battery")]))
    edit.select = edit.add(item, item.trail, "batteries", [{"name": quoted(name), "at": str(hex_of(at))}]).id


def set_unit(edit: ScenarioEdit, unit: Item, key: str, value: str) -> None:
    one_of(key, (*SHIP.keys, FLEET) if unit.key == "ships" else ("name", "pc"))
    if key == FLEET:
        _transfer(edit, unit, edit.item(value, "fleets"))
    elif key == "name":
        if value.strip():
            edit.text.set(unit.trail, key, quoted(value.strip()))
    elif key == "type":
        edit.text.set(unit.trail, key, _type(edit, value))
    elif key == "heading":
        edit.text.set(unit.trail, key, edit.text.word("heading", one_of(value, COMPASS)))
    elif key == "anchored":
        edit.text.set(unit.trail, key, edit.text.word("truth", "true") if value else None)
    else:
        edit.text.set(unit.trail, key, as_yaml(value, None))


def _transfer(edit: ScenarioEdit, ship: Item, fleet: Item) -> None:
    if ship.owner == fleet.id:
        return
    ids = edit.ids.moved(ship.id, fleet.id)
    edit.text.move_item(ship.trail[:-2], "ships", int(ship.trail[-1]), fleet.trail)
    edit.ids = ids


def _is_type(edit: ScenarioEdit, typed: str) -> bool:
    record = Record(cell_node(typed), {ShipKeys.type: typed})
    return read_class(record, edit.loaded.rules, Problems()) is not None


def paste(edit: ScenarioEdit, fleet: str, rows: str) -> None:
    """Add a ship for each row, to that fleet unless the row names another."""
    named = [(one.id, name) for one in edit.fleets if (name := one.value.get(FleetKeys.name))]
    fleets = {fold(text): one for one, name in named for text in name.texts}
    ships, left_out = read_rows(rows, partial(_is_type, edit), fleets)
    if not ships:
        raise UserError("app.no-rows")
    mat, by_fleet = _mat_with_room_for(edit, len(ships)), defaultdict(list)
    for ship in ships:
        name = ship.pop(FLEET, "")
        if name and fold(name) not in fleets:
            fleets[fold(name)] = append_fleet(edit, name).id
        by_fleet[fleets[fold(name)] if name else fleet].append(ship)
    given = {at for ship in ships if (at := _hex_in(ship))}
    placed = sum("at" not in ship for ship in ships)
    for owner, its_ships in by_fleet.items():
        _add_rows(edit, edit.item(owner, "fleets"), its_ships, mat, given)
    told = [edit.words("app.pasted", count=len(ships))]
    told += [edit.words("app.placed", count=placed)] if placed else []
    told += [edit.words("app.left-out", cells=list(dict.fromkeys(left_out))[:20])] if left_out else []
    edit.notice = " ".join(told)


def _add_rows(edit: ScenarioEdit, fleet: Item, ships: list[dict[str, str]], mat: Mat, given: set[Hex]) -> None:
    loaded, side = edit.loaded, edit.loaded.sides[edit.index_of(fleet.id)]
    afloat = [entry for entry in loaded.entries if entry.at and not entry.is_battery]
    allied = (entry.at for entry in afloat if loaded.sides[entry.fleet] == side)
    near = next(allied, None) or station(mat, side, max(loaded.sides) + 1)
    wanted = sum("at" not in ship for ship in ships)
    hexes = free_hexes(mat, near, given | {entry.at for entry in afloat if entry.at}, wanted)
    if len(hexes) < wanted:
        raise UserError("app.no-room")
    usual = loaded.rules.find_type("frigate") or next(iter(loaded.rules.rules.ship_types), None)
    fresh, items = _ship_names(edit, fleet.id, "frigate"), []
    for ship in ships:
        ship["at"] = ship["at"].upper() if "at" in ship else str(hexes.pop(0))
        item = {
            "name": quoted(ship.pop("name", "") or next(fresh)),
            "type": _type(edit, ship.pop("type", usual.key if usual else "frigate")),
            "at": "",
            "heading": edit.text.word("heading", first_heading(mat, _hex_in(ship))),
        }
        items.append(item | {key: as_yaml(ship[key]) or "" for key in SHIP.keys if key in ship})
    edit.add(fleet, fleet.trail, "ships", items)


def _hex_in(ship: dict[str, str]) -> Hex | None:
    return attempt(ShipKeys.at.kind, cell_node(ship["at"]), None, Problems()) if "at" in ship else None
