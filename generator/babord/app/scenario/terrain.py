"""Changes to the map: its size, its wind, and what is painted on it."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from babord.app.dispatch import one_of
from babord.app.editing.changes import as_yaml
from babord.app.scenario.base import ANY_GRID, MAP, ScenarioBase, hex_of
from babord.app.scenario.coasts import bridges, pieces_of
from babord.app.scenario.placing import inwards
from babord.engine.placing import legal_headings
from babord.files.loading.forms import FleetKeys, GoalKeys, MapKeys, ShipKeys
from babord.files.loading.mat import clipped, hexes_in
from babord.files.loading.records import Key, Record
from babord.files.loading.writing import as_blocks
from babord.files.rewriting.file_text import Trail
from babord.hexes import COMPASS, EDGES, Hex
from babord.model.mat import Mat
from babord.problems import Problems

MAP_KEYS = ("columns", "rows", "size", "hex")
_LAYERS = (MapKeys.land, MapKeys.shoals)
_USUAL = {"columns": 15, "rows": 11}


class TerrainChanges(ScenarioBase):
    def set_map(self, key: str, value: str) -> None:
        if "map" not in self.text.root:
            self.text.set((), "map", self.text.braced({name: str(count) for name, count in _USUAL.items()}))
        mat, by_size = self.loaded.mat, "size" in self.text.record(MAP).nodes
        if key == "size" and value.strip():
            self.text.set(MAP, key, as_yaml(value))
            for count in _USUAL:
                self.text.set(MAP, count, None)
            return
        if key != "hex" and by_size:
            for count, usual in _USUAL.items():
                self.text.set(MAP, count, str(getattr(mat, count, usual)))
            self.text.set(MAP, "size", None)
        bare = key == "hex" and re.fullmatch(r"[\d.,]+", value.strip())
        if key != "size":
            self.text.set(MAP, key, as_yaml(f"{value.strip()} mm".replace(",", ".") if bare else value))

    def set_wind(self, wind: str) -> None:
        before = self._with_all_terrain()
        self.text.set((), "wind", self.text.word("edge", one_of(wind, EDGES)))
        after = self._with_all_terrain()
        told = [self._turn_ships(wind)]
        if before and after and before.grid.flat != after.grid.flat:
            told += self._keep_coasts(before, after)
        self.notice = " ".join(filter(None, told))

    def _with_all_terrain(self) -> Mat | None:
        mat = self.loaded.mat
        return mat and with_all_terrain(mat, self.text.record(MAP))

    def _turn_ships(self, wind: str) -> str:
        legal, turned, told, words = legal_headings(wind), {}, [], self.words
        for unit, entry in zip(self.units, self.loaded.entries, strict=True):
            if (heading := entry.record.get(ShipKeys.heading)) and heading not in legal:
                either_side = [COMPASS[(COMPASS.index(heading) + side) % 8] for side in (1, -1)]
                nearest = inwards(self.loaded.mat, entry.at, either_side)
                turned[unit.trail] = self.text.word("heading", nearest)
                told.append(f"{entry.id} ({words.heading(heading)} → {words.heading(nearest)})")
        self.text.set_each("heading", turned)
        return words("app.headings-turned", ships=told) if told else ""

    def _keep_coasts(self, before: Mat, after: Mat) -> list[str]:
        """Hexes that touched may not once the grid has turned. Join them again, and say what could not be kept."""
        ships = {entry.at for entry in self.loaded.entries if entry.at}
        land = bridges(after.land, before.grid, after.grid, ships | self._goal_hexes())
        ground = after.land | after.shoals
        shoals = bridges(ground | land, before.grid, after.grid, ships | self._goal_hexes(), among=ground)
        self._paint(MAP, MapKeys.land, land, on=True)
        self._paint(MAP, MapKeys.shoals, shoals, on=True)
        told = []
        if (before.columns, before.rows) != (after.columns, after.rows):
            told.append(self.words("app.resized", columns=after.columns, rows=after.rows))
        if added := sorted(land | shoals):
            told.append(self.words("app.coast-joined", hexes=[str(at) for at in added]))
        counts = [
            (len(pieces_of(solid, mat.grid)), len(pieces_of(set(mat.grid) - solid - mat.shoals - more, mat.grid)))
            for mat, solid, more in ((before, before.land, set()), (after, after.land | land, shoals))
        ]
        return [*told, self.words("app.coast-changed") if counts[0] != counts[1] else ""]

    def _goal_hexes(self) -> set[Hex]:
        fleets = self.loaded.scenario.fleets if self.loaded.scenario else ()
        return {at for fleet in fleets if fleet.goal and not fleet.goal.edge for at in fleet.goal.hexes}

    def paint_terrain(self, brush: str, hexes: list[list[int]]) -> None:
        stroke = set(map(hex_of, hexes))
        if brush == "sea":
            # Land painted over a goal comes off first, and leaves the goal.
            covered = (self.text.record(MAP).get(layer, ()) for layer in _LAYERS)
            self._erase_goals(stroke.difference(*(hexes_in(items, ANY_GRID, Problems()) for items in covered)))
        for layer in _LAYERS:
            self._paint(MAP, layer, stroke, brush == layer)

    def op_trim(self) -> None:
        """Remove the land, shoals and goal hexes that are off the map, where no brush can reach them."""
        outside = set(ANY_GRID) - set(self.loaded.mat.grid if self.loaded.mat else ANY_GRID)
        for layer in _LAYERS:
            self._paint(MAP, layer, outside, on=False)
        self._erase_goals(outside)

    def _erase_goals(self, hexes: set[Hex]) -> None:
        for fleet in self.fleets:
            if (goal := fleet.value.get(FleetKeys.goal)) and isinstance(goal.get(GoalKeys.reach), list):
                self._paint((*fleet.trail, "goal"), GoalKeys.reach, hexes, on=False)

    def _paint(self, trail: Trail, key: Key[Any], stroke: Collection[Hex], on: bool) -> None:
        """Add the hexes to a list, or take them out. Only the items that they touch are written again."""
        items = [hexes_in([item], ANY_GRID, Problems()) for item in self.text.record(trail).get(key, ())]
        if on:
            if fresh := as_blocks(set(stroke).difference(*items)):
                self.text.append(trail, key, fresh)
            return
        for index, hexes in reversed(list(enumerate(items))):
            if not hexes.isdisjoint(stroke):
                self.text.replace_item(trail, key, index, as_blocks(hexes.difference(stroke)))


def with_all_terrain(mat: Mat, the_map: Record) -> Mat:
    """A block that runs off the map is refused whole, but a coast must not vanish when the map shrinks by a row."""
    land, shoals = (clipped(the_map.get(layer, ()), mat.grid) for layer in _LAYERS)
    return replace(mat, land=land, shoals=shoals - land)
