"""A fleet's `goal`, with the ships that it names found among the file's."""

import re
from collections.abc import Sequence

from babord import limits
from babord.files.loading.forms import FleetKeys, GoalKeys, ShipKeys
from babord.files.loading.mat import hexes_in
from babord.files.loading.records import Record
from babord.files.loading.sides import UNNAMED
from babord.files.loading.units import ShipEntry
from babord.files.loading.values import suggest
from babord.model.mat import Mat
from babord.model.scenario import Goal, GoalKind
from babord.problems import Place, Problems, Term
from babord.wording.vocabulary import fold


class GoalReader:
    """Reads the goals of one scenario's fleets."""

    def __init__(
        self, fleets: Sequence[Record], sides: Sequence[int], entries: Sequence[ShipEntry], problems: Problems
    ) -> None:
        self._fleets, self._sides, self._entries, self._problems = fleets, sides, entries, problems

    def read(self, fleet: int, mat: Mat | None) -> Goal | None:
        """The fleet's goal. None if it has none, or if too little of it can be read."""
        record = self._fleets[fleet].get(FleetKeys.goal)
        if record is None or not (kinds := [key for key in record.nodes if key in tuple(GoalKind)]):
            return None
        self._report_second_goal(fleet)
        if len(kinds) > 1:
            first, second = (Term("key", kind) for kind in kinds[:2])
            self._problems.add("bad-value.goal-kinds", record.keys[kinds[1]].place, first=first, second=second)
            return None
        if kinds[0] == GoalKind.REACH:
            return self._reach(fleet, record, mat)
        for key in (key for key in (GoalKeys.ships, GoalKeys.count) if key in record.nodes):
            place = record.keys[key].place
            self._problems.add(f"bad-value.only-reach-{kinds[0]}", place, key=record.keys[key].text)
        if held := record.get(GoalKeys.hold):
            return Goal(GoalKind.HOLD, held)
        wanted = record.get(GoalKeys.capture)
        if isinstance(wanted, int):
            return Goal(GoalKind.CAPTURE, wanted)
        enemies = [index for index, side in enumerate(self._sides) if side != self._sides[fleet]]
        named = [one.id for item in wanted or () if item for one in self._named(*item, enemies, "goal-enemy")]
        ids = tuple(dict.fromkeys(named))
        return Goal(GoalKind.CAPTURE, len(ids), ids) if ids else None

    def named_by(self, fleet: int) -> list[ShipEntry | str]:
        """Each unit that the fleet's goal names, in order; or the name as typed, where it means no single one."""
        record = self._fleets[fleet].get(FleetKeys.goal)
        if record is None:
            return []
        captures, side = GoalKeys.capture in record.keys, self._sides[fleet]
        among = [entry for entry in self._entries if (self._sides[entry.fleet] != side) == captures]
        listed = record.get(GoalKeys.capture) if captures else record.get(GoalKeys.ships)
        items = [item[0] for item in listed if item] if isinstance(listed, list) else []
        parts = (part for typed in items for part in self._parts(typed, among))
        return [found[0] if len(found := self._matches(part, among)) == 1 else part for part in parts]

    def _report_second_goal(self, fleet: int) -> None:
        earlier = (
            one for one, side in zip(self._fleets[:fleet], self._sides, strict=False) if side == self._sides[fleet]
        )
        if ally := next((one for one in earlier if FleetKeys.goal in one), None):
            place, line = self._fleets[fleet].keys[FleetKeys.goal].place, ally.keys[FleetKeys.goal].place.line
            self._problems.add("bad-value.two-goals", place, ally=ally.get(FleetKeys.name, UNNAMED), line=line)

    def _reach(self, fleet: int, record: Record, mat: Mat | None) -> Goal | None:
        problems, before = self._problems, self._problems.errors
        allies = [index for index, side in enumerate(self._sides) if side == self._sides[fleet]]
        ids: list[str] = []
        for typed, place in (item for item in record.get(GoalKeys.ships, ()) if item):
            found = self._named(typed, place, allies, "goal-ship")
            ids = list(dict.fromkeys([*ids, *(entry.id for entry in found)]))
            for entry in (entry for entry in found if entry.is_battery):
                problems.add("bad-value.goal-battery", place, name=entry.id)
            if len(found) > 1 and re.search(" et | and ", typed) and GoalKeys.count not in record.nodes:
                # `A and B` sounds like both, and by default either is enough.
                problems.add("missing-key.count", place, count=len(ids))
        reach, count = record.get(GoalKeys.reach), record.get(GoalKeys.count, 1)
        able = len(ids) or sum(entry.fleet == fleet and not entry.is_battery for entry in self._entries)
        if self._all_names_read([fleet]) and count > able > 0 and problems.errors == before:
            problems.add("bad-value.goal-count", record.place(GoalKeys.count), count=count, able=able)
        if reach == []:
            problems.add("bad-value.no-goal", record.place(GoalKeys.reach))
        if mat is None or not reach:
            return None
        if isinstance(reach, str):
            return Goal(GoalKind.REACH, count, tuple(ids), mat.grid.edge(reach), reach)
        return Goal(GoalKind.REACH, count, tuple(ids), hexes_in(reach, mat.grid, problems))

    def _named(self, typed: str, place: Place, fleets: list[int], cause: str) -> list[ShipEntry]:
        """The units of those fleets that one item names: one, or several if it is `A, B and C`."""
        among = [entry for entry in self._entries if entry.fleet in fleets]
        found = []
        for part in self._parts(typed, among):
            matches = self._matches(part, among)
            if len(matches) == 1:
                found += matches
            elif matches:
                self._problems.add("bad-value.goal-namesakes", place, typed=part, ids=[one.id for one in matches])
            elif part.isdigit() and cause == "goal-ship":
                self._problems.add("bad-value.goal-number", place, typed=part)
            elif self._all_names_read(fleets):
                meant = suggest(part, (entry.id for entry in among), self._problems)
                self._problems.add(f"bad-value.{cause}", place, typed=part, meant=meant)
        return found

    def _parts(self, typed: str, among: list[ShipEntry]) -> list[str]:
        parts = [typed] if self._matches(typed, among) else re.split(",| et | and ", typed)
        return [part.strip() for part in parts[: limits.SHIPS]]

    def _matches(self, typed: str, among: list[ShipEntry]) -> list[ShipEntry]:
        """Those with exactly that id; or else that name; or else either, whatever its case and accents."""
        if exact := [one for one in among if one.id == typed][:1] or [one for one in among if one.name == typed]:
            return exact
        return [one for one in among if fold(typed) and fold(typed) in map(fold, self._spellings(one))]

    def _spellings(self, entry: ShipEntry) -> list[str]:
        fleet = self._fleets[entry.fleet].get(FleetKeys.name, UNNAMED)
        return [entry.name, *(f"{entry.name} ({text})" for text in fleet.texts)]

    def _all_names_read(self, fleets: list[int]) -> bool:
        """False if a name that is not found may be one that could not be read."""
        records = [self._fleets[index] for index in fleets]
        lists = [[*one.get(FleetKeys.ships, ()), *one.get(FleetKeys.batteries, ())] or [None] for one in records]
        lost = any(problem.cause in ("line", "among-fleets") for problem in self._problems)
        return not lost and all(unit and ShipKeys.name in unit for units in lists for unit in units)
