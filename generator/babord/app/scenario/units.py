"""Changes to ships and batteries."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, count

from babord import limits
from babord.app.dispatch import one_of
from babord.app.editing.changes import Refused, as_yaml
from babord.app.files.identities import Item
from babord.app.scenario.base import hex_of
from babord.app.scenario.fleets import FleetChanges
from babord.app.scenario.placing import first_heading, free_hexes, station
from babord.app.scenario.rows import FLEET, read_rows
from babord.files.loading.forms import SHIP, FleetKeys, ShipKeys
from babord.files.loading.nodes import Node
from babord.files.loading.records import Record, attempt
from babord.files.loading.ship_types import read_class
from babord.files.loading.writing import quoted
from babord.hexes import COMPASS, Hex
from babord.model.mat import Mat
from babord.problems import Place, Problems
from babord.wording.phrases import words_for
from babord.wording.vocabulary import fold, names, wording_file


def _cell(text: str) -> Node:
    return Node("scalar", Place(""), (0, 0), (0, 0), text)


class UnitChanges(FleetChanges):
    def _mat_with_room_for(self, more: int) -> Mat:
        if len(self.loaded.entries) + more > limits.SHIPS:
            raise Refused(self.words("app.too-many-ships", limit=limits.SHIPS))
        if self.loaded.mat is None:
            raise Refused(self.words("app.no-map"))
        return self.loaded.mat

    def _type(self, key: str) -> str:
        group = next((group for group in ("type", "class") if key in names(group)), None)
        return quoted(self.text.word(group, key)) if group else as_yaml(key) or ""

    def _fresh_names(self, usual: list[str]) -> Iterator[str]:
        taken = {entry.name for entry in self.loaded.entries}
        return (name for name in chain(usual, (f"{usual[0]} {number}" for number in count(2))) if name not in taken)

    def _ship_names(self, fleet: str, kind: str) -> Iterator[str]:
        """Names of the fleet's own navy, if it is called after one."""
        lore, name = wording_file("lore"), self.item(fleet).value.get(FleetKeys.name)
        navies = lore[self.text.document.language]["navies"]
        own = next((navy for navy, called in navies.items() if name and called in name.texts), None)
        navy = lore["ships"][own or list(navies)[self.index_of(fleet) % len(navies)]]
        return self._fresh_names(navy.get(kind, navy["frigate"]))

    def op_add_ship(self, fleet: str, type: str, at: list[int]) -> None:
        item, mat = self.item(fleet, "fleets"), self._mat_with_room_for(1)
        ship = {
            "name": quoted(next(self._ship_names(fleet, type))),
            "type": self._type(type),
            "at": str(hex_of(at)),
            "heading": self.text.word("heading", first_heading(mat, hex_of(at))),
        }
        self.select = self.add(item, item.trail, "ships", [ship]).id

    def op_add_battery(self, fleet: str, at: list[int]) -> None:
        item, _ = self.item(fleet, "fleets"), self._mat_with_room_for(1)
        name = next(self._fresh_names([words_for(self.text.document.language)("app.new-battery")]))
        self.select = self.add(item, item.trail, "batteries", [{"name": quoted(name), "at": str(hex_of(at))}]).id

    def set_unit(self, unit: Item, key: str, value: str) -> None:
        one_of(key, (*SHIP.keys, FLEET) if unit.key == "ships" else ("name", "pc"))
        if key == FLEET:
            self._transfer(unit, self.item(value, "fleets"))
        elif key == "name":
            if value.strip():
                self.text.set(unit.trail, key, quoted(value.strip()))
        elif key == "type":
            self.text.set(unit.trail, key, self._type(value))
        elif key == "heading":
            self.text.set(unit.trail, key, self.text.word("heading", one_of(value, COMPASS)))
        elif key == "anchored":
            self.text.set(unit.trail, key, self.text.word("truth", "true") if value else None)
        else:
            self.text.set(unit.trail, key, as_yaml(value, None))

    def _transfer(self, ship: Item, fleet: Item) -> None:
        if ship.owner == fleet.id:
            return
        ids = self.ids.moved(ship.id, fleet.id)
        self.text.move_item(ship.trail[:-2], "ships", int(ship.trail[-1]), fleet.trail)
        self.ids = ids

    def _is_type(self, typed: str) -> bool:
        record = Record(_cell(typed), {ShipKeys.type: typed})
        return read_class(record, self.loaded.rules, Problems()) is not None

    def op_paste(self, fleet: str, rows: str) -> None:
        """Add a ship for each row, to that fleet unless the row names another."""
        named = [(one.id, name) for one in self.fleets if (name := one.value.get(FleetKeys.name))]
        fleets = {fold(text): one for one, name in named for text in name.texts}
        ships, left_out = read_rows(rows, self._is_type, fleets)
        if not ships:
            raise Refused(self.words("app.no-rows"))
        mat, by_fleet = self._mat_with_room_for(len(ships)), defaultdict(list)
        for ship in ships:
            name = ship.pop(FLEET, "")
            if name and fold(name) not in fleets:
                fleets[fold(name)] = self.add_fleet(name).id
            by_fleet[fleets[fold(name)] if name else fleet].append(ship)
        given = {at for ship in ships if (at := _hex_in(ship))}
        placed = sum("at" not in ship for ship in ships)
        for owner, its_ships in by_fleet.items():
            self._add_rows(self.item(owner, "fleets"), its_ships, mat, given)
        told = [self.words("app.pasted", count=len(ships))]
        told += [self.words("app.placed", count=placed)] if placed else []
        told += [self.words("app.left-out", cells=list(dict.fromkeys(left_out))[:20])] if left_out else []
        self.notice = " ".join(told)

    def _add_rows(self, fleet: Item, ships: list[dict[str, str]], mat: Mat, given: set[Hex]) -> None:
        loaded, side = self.loaded, self.loaded.sides[self.index_of(fleet.id)]
        afloat = [entry for entry in loaded.entries if entry.at and not entry.is_battery]
        allied = (entry.at for entry in afloat if loaded.sides[entry.fleet] == side)
        near = next(allied, None) or station(mat, side, max(loaded.sides) + 1)
        wanted = sum("at" not in ship for ship in ships)
        hexes = free_hexes(mat, near, given | {entry.at for entry in afloat if entry.at}, wanted)
        if len(hexes) < wanted:
            raise Refused(self.words("app.no-room"))
        usual = loaded.rules.find_type("frigate") or next(iter(loaded.rules.rules.ship_types), None)
        fresh, items = self._ship_names(fleet.id, "frigate"), []
        for ship in ships:
            ship["at"] = ship["at"].upper() if "at" in ship else str(hexes.pop(0))
            item = {
                "name": quoted(ship.pop("name", "") or next(fresh)),
                "type": self._type(ship.pop("type", usual.key if usual else "frigate")),
                "at": "",
                "heading": self.text.word("heading", first_heading(mat, _hex_in(ship))),
            }
            items.append(item | {key: as_yaml(ship[key]) or "" for key in SHIP.keys if key in ship})
        self.add(fleet, fleet.trail, "ships", items)


def _hex_in(ship: dict[str, str]) -> Hex | None:
    return attempt(ShipKeys.at.kind, _cell(ship["at"]), None, Problems()) if "at" in ship else None
