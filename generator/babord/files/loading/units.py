"""The ships and batteries of a scenario, as typed and as read."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from babord.files.loading.forms import BatteryKeys, FleetKeys, ShipKeys
from babord.files.loading.records import Record
from babord.files.loading.rules import LoadedRules
from babord.files.loading.ship_types import ShipClass, read_class
from babord.files.loading.sides import UNNAMED
from babord.hexes import Hex, Pose
from babord.model.rules import Origin, ShipType, Sourced
from babord.model.scenario import BATTERY_PC, Battery, Ship
from babord.model.text import Localized
from babord.problems import Place, Problems
from babord.wording.phrases import in_each_language
from babord.wording.vocabulary import LANGUAGES


class ShipEntry(NamedTuple):
    """A ship or battery as typed. `ship` is None if any of it is missing or wrong."""

    record: Record
    fleet: int
    id: str
    is_battery: bool
    ship_class: ShipClass | None
    ship: Ship | None

    @property
    def name(self) -> str:
        return self.record.get(ShipKeys.name, "?")

    @property
    def at(self) -> Hex | None:
        return self.record.get(ShipKeys.at)

    @property
    def type(self) -> ShipType | None:
        return self.ship_class.type if self.ship_class else None


def unit_records(fleet: Record) -> list[tuple[Record, bool]]:
    """The fleet's ships, then its batteries, each with whether it is a battery."""
    keys = (FleetKeys.ships, FleetKeys.batteries)
    return [(record, key is FleetKeys.batteries) for key in keys for record in fleet.get(key, ()) if record]


def read_units(
    fleets: Sequence[Record], rules: LoadedRules, headings: Sequence[str], language: str, problems: Problems
) -> list[ShipEntry]:
    """Every ship and battery, in the order of their numbers. `headings` is empty if the wind is not known."""
    typed = [(index, *unit) for index, fleet in enumerate(fleets) for unit in unit_records(fleet)]
    names = {(index, _spaced(record.get(ShipKeys.name, "?"))) for index, record, _ in typed}
    fleets_with = Counter(name for _, name in names)
    entries = []
    for number, (index, record, is_battery) in enumerate(typed, 1):
        name, fleet_name = record.get(ShipKeys.name, "?"), fleets[index].get(FleetKeys.name, UNNAMED)[language]
        its_id = f"{name} ({fleet_name})" if fleets_with[_spaced(name)] > 1 else name
        ship_class = read_class(record, rules, problems) if ShipKeys.type in record else None
        ship_class = _battery_class(rules) if is_battery else ship_class
        entry = ShipEntry(record, index, its_id, is_battery, ship_class, None)
        entries.append(entry._replace(ship=_unit(entry, number, headings)))
    report_namesakes([(entry.record, Localized.same(entry.id)) for entry in entries], problems)
    return entries


def _battery_class(rules: LoadedRules) -> ShipClass:
    name, (pm, pc) = in_each_language("classes.battery"), (Sourced(n, Origin.RECONSTRUCTED) for n in (0, BATTERY_PC))
    return ShipClass(ShipType("battery", name, pm, pc, False, rules.rules.movement, "battery"), name, "battery")


def _unit(entry: ShipEntry, number: int, headings: Sequence[str]) -> Ship | None:
    record, heading = entry.record, entry.record.get(ShipKeys.heading, "")
    if not (entry.ship_class and entry.at and ShipKeys.name in record and (entry.is_battery or heading in headings)):
        return None
    kind, class_name, look = entry.ship_class
    return (Battery if entry.is_battery else Ship)(
        name=entry.name,
        number=number,
        fleet=entry.fleet,
        type=kind,
        start=Pose(entry.at, 0 if entry.is_battery else headings.index(heading)),
        pm=record.get(ShipKeys.pm, kind.pm.value),
        pc=record.get(BatteryKeys.pc, kind.pc.value),
        id=entry.id,
        look=look,
        class_name=class_name,
        class_as_typed=record.get(ShipKeys.type, kind.key),
        anchored=record.get(ShipKeys.anchored, False),
        arrives=record.get(ShipKeys.arrives, 1),
    )


def _spaced(name: str) -> str:
    return " ".join(name.split())


def report_namesakes(named: Sequence[tuple[Record, Localized]], problems: Problems) -> None:
    """Report each record whose name, in some language, is that of an earlier one."""
    seen: dict[tuple[str, str], Place] = {}
    for record, name in (one for one in named if ShipKeys.name in one[0]):
        place = record.head if record.node.alias else record.place(ShipKeys.name)
        keys = [(language, _spaced(name[language])) for language in LANGUAGES]
        if clash := next((key for key in keys if key in seen), None):
            problems.add("duplicate-name", place, name=clash[1], line=seen[clash].line)
        else:
            seen |= dict.fromkeys(keys, place)
