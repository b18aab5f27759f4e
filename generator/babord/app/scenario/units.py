"""Changes to ships and batteries."""

from collections.abc import Iterator
from itertools import chain, count

from babord import limits
from babord.app.dispatch import one_of
from babord.app.editing.edit import as_yaml
from babord.app.files.identities import Item
from babord.app.scenario.edit import ScenarioEdit, hex_of
from babord.app.scenario.placing import first_heading
from babord.app.scenario.rows import FLEET
from babord.errors import UserError
from babord.files.loading.forms import SHIP, FleetKeys
from babord.files.loading.writing import quoted
from babord.hexes import COMPASS
from babord.model.mat import Mat
from babord.wording.phrases import words_for
from babord.wording.vocabulary import names, wording_file


def mat_with_room_for(edit: ScenarioEdit, more: int) -> Mat:
    if len(edit.loaded.entries) + more > limits.SHIPS:
        raise UserError("app.too-many-ships", limit=limits.SHIPS)
    if edit.loaded.mat is None:
        raise UserError("app.no-map")
    return edit.loaded.mat


def type_as_yaml(edit: ScenarioEdit, key: str) -> str:
    group = next((group for group in ("type", "class") if key in names(group)), None)
    return quoted(edit.text.word(group, key)) if group else as_yaml(key) or ""


def _fresh_names(edit: ScenarioEdit, usual: list[str]) -> Iterator[str]:
    taken = {entry.name for entry in edit.loaded.entries}
    return (name for name in chain(usual, (f"{usual[0]} {number}" for number in count(2))) if name not in taken)


def ship_names(edit: ScenarioEdit, fleet: str, kind: str) -> Iterator[str]:
    """Names of the fleet's own navy, if it is called after one."""
    lore, name = wording_file("lore"), edit.item(fleet).value.get(FleetKeys.name)
    navies = lore[edit.text.document.language]["navies"]
    own = next((navy for navy, called in navies.items() if name and called in name.texts), None)
    navy = lore["ships"][own or list(navies)[edit.index_of(fleet) % len(navies)]]
    return _fresh_names(edit, navy.get(kind, navy["frigate"]))


def add_ship(edit: ScenarioEdit, fleet: str, type: str, at: list[int]) -> None:
    item, mat = edit.item(fleet, "fleets"), mat_with_room_for(edit, 1)
    ship = {
        "name": quoted(next(ship_names(edit, fleet, type))),
        "type": type_as_yaml(edit, type),
        "at": str(hex_of(at)),
        "heading": edit.text.word("heading", first_heading(mat, hex_of(at))),
    }
    edit.select = edit.add(item, item.trail, "ships", [ship]).id


def add_battery(edit: ScenarioEdit, fleet: str, at: list[int]) -> None:
    item, _ = edit.item(fleet, "fleets"), mat_with_room_for(edit, 1)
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
        edit.text.set(unit.trail, key, type_as_yaml(edit, value))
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
