"""The fleets as the scenario page shows them, with their ships, batteries and goals."""

from babord.app.dispatch import Json
from babord.app.editing.edit import words_of
from babord.app.editing.pictures import counter_picture, mark_picture
from babord.app.editing.view import PageView, as_typed
from babord.app.files.identities import Item
from babord.app.scenario.edit import items_of
from babord.app.scenario.goals import UNKNOWN, kind_of, members
from babord.files.loading.forms import FleetKeys, GoalKeys, ShipKeys
from babord.files.loading.mat import clipped, hex_name
from babord.files.loading.records import Record
from babord.files.loading.rules import default_rules
from babord.files.loading.scenario import LoadedScenario
from babord.files.loading.sides import UNNAMED
from babord.files.loading.units import ShipEntry
from babord.hexes import COMPASS, Hex
from babord.model.mat import Mat
from babord.model.scenario import COLOURS
from babord.printing.parts.art.fleet_marks import FleetMark, mark_among
from babord.printing.parts.roster import Entry
from babord.wording.vocabulary import meaning


def goal_hexes(fleet: Record, mat: Mat) -> frozenset[Hex]:
    """What there is on the map of the hexes that a fleet must reach."""
    goal = fleet.get(FleetKeys.goal)
    reach = goal.get(GoalKeys.reach, []) if goal else []
    return mat.grid.edge(reach) if isinstance(reach, str) else clipped(reach, mat.grid)


def standing(item: Item, mat: Mat | None) -> Json:
    """Where a ship, battery or place stands: `at` if that is on the map, and `hex` for its field."""
    at = item.value.get(ShipKeys.at)
    return {
        "id": item.id,
        "at": at if at and mat and at in mat.grid else None,
        "hex": hex_name(at) if at else as_typed(item.value, "at"),
    }


class FleetsView:
    def __init__(self, view: PageView, loaded: LoadedScenario, language: str) -> None:
        self._loaded, self._language = loaded, language
        self._checked, self._ids, self._notes = view.checked, view.ids, view.notes
        self._fleets, units = items_of(loaded, view.ids)
        self._units = list(zip(units, loaded.entries, strict=True))
        # Past the limits, the reader gives neither.
        self._sides = loaded.sides or list(range(len(self._fleets)))
        self._colours = loaded.colours or [COLOURS["black"]] * len(self._fleets)

    def fleets(self) -> list[Json]:
        units = [self._unit(unit, entry, number) for number, (unit, entry) in enumerate(self._units, 1)]
        return [self._fleet(index, fleet, units) for index, fleet in enumerate(self._fleets)]

    def _fleet(self, index: int, fleet: Item, units: list[Json]) -> Json:
        record, main, side = fleet.value, self._checked.language, self._sides[index]
        allies = [
            one.id for one, its in zip(self._fleets, self._sides, strict=True) if its == side and one is not fleet
        ]
        return {
            "id": fleet.id,
            "label": record.get(FleetKeys.name, UNNAMED)[self._language],
            "name": words_of(record, "name", main),
            "side": words_of(record, "side", main) if "side" in record.nodes else None,
            "ally": next(iter(allies), ""),
            "colour": self._colours[index],
            "mark": mark_picture(self._mark(index)),
            "goal": self._goal(index, record),
            "ships": [unit for unit in units if (unit["fleet"], unit["kind"]) == (fleet.id, "ship")],
            "batteries": [unit for unit in units if (unit["fleet"], unit["kind"]) == (fleet.id, "battery")],
        }

    def _goal(self, index: int, fleet: Record) -> Json:
        goal, kind, mat = fleet.get(FleetKeys.goal), kind_of(fleet), self._loaded.mat
        if goal is None:
            return {"kind": "none", "count": None, "ships": [], "hexes": [], "fewest_turns": None}
        named, reach = members(self._loaded, self._ids, self._notes, index), goal.get(GoalKeys.reach)
        # What can no longer count keeps its box, so that it can be unticked.
        ships = [
            (unit.id, entry.id) for unit, entry in self._units if self._may_count(index, entry) or unit.id in named
        ]
        ships += [(one, one.removeprefix(UNKNOWN)) for one in named if one.startswith(UNKNOWN)]
        return {
            "kind": kind if kind != "reach" else reach if isinstance(reach, str) else "hexes",
            "count": None if kind == "capture" and named else as_typed(goal, "count" if kind == "reach" else kind),
            "ships": [{"id": one, "label": label, "counts": one in named} for one, label in ships],
            "hexes": sorted(goal_hexes(fleet, mat)) if mat else [],
            "fewest_turns": self._checked.fewest_turns.get(index),
        }

    def _may_count(self, fleet: int, entry: ShipEntry) -> bool:
        allied, kind = self._sides[entry.fleet] == self._sides[fleet], kind_of(self._fleets[fleet].value)
        return not allied if kind == "capture" else kind == "reach" and allied and not entry.is_battery

    def _unit(self, unit: Item, entry: ShipEntry, number: int) -> Json:
        record, kind, mat = entry.record, entry.type, self._loaded.mat
        heading, typed = record.get(ShipKeys.heading), as_typed(record, "type")
        own = (
            kind if entry.ship_class and kind and entry.ship_class.name == kind.name and not entry.is_battery else None
        )
        shown = standing(unit, mat) | {
            "kind": "battery" if entry.is_battery else "ship",
            "fleet": unit.owner,
            "number": number,
            "name": record.get(ShipKeys.name) or as_typed(record, "name"),
            "label": entry.name,
            "type": own.key if own else meaning("class", typed) or typed,
            "type_name": entry.ship_class.name[self._language] if entry.ship_class else typed,
            "heading": heading,
            **{key: as_typed(record, key) for key in ("pm", "pc", "arrives")},
            "usual": {"pm": kind.pm.value, "pc": kind.pc.value} if kind else {},
            "anchored": record.get(ShipKeys.anchored, False),
            "late": record.get(ShipKeys.arrives, 1) > 1,
        }
        if mat and self._loaded.scenario and shown["at"]:
            legal = mat.grid.headings
            # A bow on a corner is drawn on that corner.
            bearing = mat.grid.bearing(legal.index(heading)) if heading in legal else 45 * COMPASS.index(heading or "N")
            shown["bearing"] = bearing
            look = entry.ship_class.look if entry.ship_class else "frigate"
            kind = kind or default_rules().ship_types[0]
            drawn = Entry(number, entry.name, self._mark(entry.fleet), look, kind, is_battery=entry.is_battery)
            shown["counter"] = counter_picture(drawn, mat.hex_mm)
        return shown

    def _mark(self, fleet: int) -> FleetMark:
        return mark_among(self._sides, fleet, self._colours[fleet])
