"""Changes to goals. A goal holds its ships by their ids, and its text is made to follow their names."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from babord.app.dispatch import one_of
from babord.app.editing.edit import as_yaml
from babord.app.files.identities import Identities, Item
from babord.app.scenario import terrain
from babord.app.scenario.edit import ScenarioEdit, hex_of, items_of
from babord.files.loading.forms import FleetKeys, GoalKeys, ShipKeys
from babord.files.loading.goals import GoalReader
from babord.files.loading.records import Record
from babord.files.loading.scenario import LoadedScenario
from babord.files.loading.sides import UNNAMED
from babord.files.loading.writing import as_blocks, quoted
from babord.files.rewriting.splicing import in_flow
from babord.hexes import EDGES
from babord.model.scenario import GoalKind
from babord.model.text import Localized
from babord.problems import Problems

UNKNOWN = "?"  # in place of an id, it starts a name that no one ship bears


def kind_of(fleet: Record) -> str:
    """`reach`, `capture` or `hold`; or nothing if the fleet has no goal."""
    goal = fleet.get(FleetKeys.goal)
    return next((str(key) for key in goal.keys if key in tuple(GoalKind)), "reach") if goal else ""


def _name(fleet: Item) -> Localized:
    name: Localized = fleet.value.get(FleetKeys.name, UNNAMED)
    return name


def _named_in_text(loaded: LoadedScenario, ids: Identities, fleet: int) -> list[str]:
    by_entry = {id(entry): unit.id for entry, unit in zip(loaded.entries, items_of(loaded, ids)[1], strict=True)}
    named = GoalReader(loaded.fleets, loaded.sides, loaded.entries, Problems()).named_by(fleet) if loaded.sides else []
    # Of two ships with one name in one fleet, the text cannot say which is meant.
    bearers = Counter(entry.id for entry in loaded.entries)
    named = [one if isinstance(one, str) or bearers[one.id] == 1 else one.id for one in named]
    return list(dict.fromkeys(UNKNOWN + one if isinstance(one, str) else by_entry[id(one)] for one in named))


def members(loaded: LoadedScenario, ids: Identities, notes: Mapping[tuple[str, str], Any], fleet: int) -> list[str]:
    """The ids of the ships that a fleet's goal names. Notes come first: for a while, two ships may share a name."""
    item = items_of(loaded, ids)[0][fleet]
    noted = notes.get((f"{kind_of(item.value)} members", item.id))
    return list(_named_in_text(loaded, ids, fleet) if noted is None else noted)


def note_members(edit: ScenarioEdit) -> dict[str, str]:
    """Note the ships of each goal before a change, and return every ship's name, by its id."""
    with_goals = [(index, fleet) for index, fleet in enumerate(edit.fleets) if kind_of(fleet.value)]
    for index, fleet in with_goals:
        edit.notes[f"{kind_of(fleet.value)} members", fleet.id] = members(edit.loaded, edit.ids, edit.notes, index)
    return _names(edit) if with_goals else {}


def _names(edit: ScenarioEdit) -> dict[str, str]:
    return {unit.id: entry.id for unit, entry in zip(edit.units, edit.loaded.entries, strict=True)}


def write_members(edit: ScenarioEdit, old_names: Mapping[str, str]) -> None:
    """After a change, make each goal's text name the ships that were noted."""
    for index, fleet in enumerate(edit.fleets):
        kind = kind_of(fleet.value)
        if (noted := edit.notes.get((f"{kind} members", fleet.id))) is None:
            continue
        names = _names(edit)
        wanted = [one for one in noted if one in names or one.startswith(UNKNOWN)]
        # Emptying the list would let any ship count. The last name stays, for the checker to point at.
        wanted = wanted or [UNKNOWN + old_names[one] for one in noted if one in old_names][-1:]
        found = _named_in_text(edit.loaded, edit.ids, index)
        if wanted != found:
            texts = [names.get(one) or one.removeprefix(UNKNOWN) for one in wanted]
            _write_names(edit, fleet, kind, texts, [a != b for a, b in zip(wanted, found, strict=False)])
            edit.follow_text()
            found = _named_in_text(edit.loaded, edit.ids, index)
        if len(found) == len(wanted):  # a name that meant no ship may mean one now
            wanted = [new if old.startswith(UNKNOWN) else old for old, new in zip(wanted, found, strict=True)]
        edit.notes[f"{kind} members", fleet.id] = wanted
        if lost := [old_names[one] for one in noted if one in old_names and one not in wanted]:
            edit.tell("goal-lost-ships", fleet=_name(fleet), ships=lost, count=len(lost))
        if gained := [_with_hex(edit, one, names) for one in wanted if one in names and one not in noted]:
            edit.tell("goal-gained-ships", fleet=_name(fleet), ships=gained)


def _with_hex(edit: ScenarioEdit, unit: str, names: Mapping[str, str]) -> str:
    return f"{names[unit]} ({edit.item(unit).value.get(ShipKeys.at) or '?'})"


def goal_holders(edit: ScenarioEdit) -> dict[str, Item | None]:
    """For each fleet, by its id, the fleet that holds the goal of its side."""
    sides = list(zip(edit.fleets, edit.loaded.sides, strict=False))
    holders = {side: fleet for fleet, side in reversed(sides) if kind_of(fleet.value)}
    return {fleet.id: fleet if kind_of(fleet.value) else holders.get(side) for fleet, side in sides}


def tell_of_shared_goals(edit: ScenarioEdit, before: Mapping[str, Item | None]) -> None:
    """Say which fleets have gained or lost the goal of an ally."""
    for fleet, new in goal_holders(edit).items():
        old = before.get(fleet, new)
        if (holder := new or old) and (new and new.id) != (old and old.id):
            edit.tell("goal-shared" if new else "goal-unshared", fleet=_name(edit.item(fleet)), ally=_name(holder))


def _write_names(edit: ScenarioEdit, fleet: Item, kind: str, names: list[str], differs: list[bool]) -> None:
    trail, key = (*fleet.trail, "goal"), "capture" if kind == "capture" else "ships"
    goal = edit.text.record(trail)
    if not names:
        edit.text.set(trail, key, "1" if kind == "capture" else None)
    elif key in goal and goal.nodes[key].kind == "list" and len(goal.values[key]) == len(names) == len(differs):
        for index in (index for index, one in enumerate(differs) if one):
            edit.text.replace_item(trail, key, index, [quoted(names[index])])
    else:
        # In brackets, a lone number is a ship's name and not a count.
        edit.text.set(trail, key, f"[{', '.join(map(quoted, names))}]")


def count_ship(edit: ScenarioEdit, fleet: str, ship: str, on: bool) -> None:
    key = f"{kind_of(edit.item(fleet, 'fleets').value)} members", fleet
    if key in edit.notes:
        others = [one for one in edit.notes[key] if one != ship]
        edit.notes[key] = [*others, edit.item(ship, "ships", "batteries").id] if on else others


def set_count(edit: ScenarioEdit, fleet: Item, value: str) -> None:
    kind = kind_of(fleet.value)
    edit.text.set((*fleet.trail, "goal"), "count" if kind == "reach" else kind, as_yaml(value, "1"))


def set_goal(edit: ScenarioEdit, fleet: Item, choice: str) -> None:
    """Change the kind of goal. What it held is noted, and comes back with its kind."""
    kind = choice if one_of(choice, ("none", "hexes", "capture", "hold", *EDGES)) in tuple(GoalKind) else "reach"
    old_kind, goal = kind_of(fleet.value), fleet.value.get(FleetKeys.goal)
    if goal:
        edit.notes[old_kind, fleet.id] = {key: in_flow(node) for key, node in goal.nodes.items()}
        if isinstance(goal.get(GoalKeys.reach), list) and goal[GoalKeys.reach]:
            edit.notes["hexes", fleet.id] = in_flow(goal.nodes["reach"])
    keys = dict(edit.notes.get((kind, fleet.id), {kind: "1"}))
    if kind == "reach":
        keys[kind] = edit.notes.get(("hexes", fleet.id), "[]") if choice == "hexes" else edit.text.word("edge", choice)
    if choice == "none":
        edit.text.set(fleet.trail, "goal", None)
    elif kind == old_kind:
        edit.text.set((*fleet.trail, "goal"), kind, keys[kind])
    else:
        edit.text.set(fleet.trail, "goal", edit.text.braced(keys))


def paint(edit: ScenarioEdit, brush: str, hexes: list[list[int]], fleet: str = "") -> None:
    if not one_of(brush, ("land", "shoals", "sea", "goal", "no-goal")).endswith("goal"):
        return terrain.paint_terrain(edit, brush, hexes)
    item, mat = edit.item(fleet, "fleets"), edit.loaded.mat
    goal = item.value.get(FleetKeys.goal)
    reach = goal.get(GoalKeys.reach) if goal else None
    if not isinstance(reach, list):
        if goal and not reach:
            edit.tell("goal-replaced", fleet=_name(item))
        set_goal(edit, item, "hexes")
        if mat and reach:
            edit.text.set((*item.trail, "goal"), "reach", f"[{', '.join(as_blocks(mat.grid.edge(reach)))}]")
    return terrain.paint_list(edit, (*item.trail, "goal"), GoalKeys.reach, set(map(hex_of, hexes)), brush == "goal")
