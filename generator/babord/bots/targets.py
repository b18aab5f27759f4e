"""The engine's answers, turned round the way that bots ask: from where can that hex be attacked?"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from babord.bots.distances import FAR
from babord.bots.orders import Orders, Stance
from babord.bots.pathfinder import Pathfinder
from babord.engine.gunnery import Gunnery
from babord.engine.hex_bits import hex_bits, union
from babord.engine.sailing import Reach, Sailing
from babord.engine.scenario_rules import ScenarioRules
from babord.engine.ship_state import ShipState
from babord.hexes import Hex, Pose

_THREAT_HEXES = 40_000_000  # over all the threats remembered, at about a byte each
_WAITING_DISTANCE = 4  # hexes from where an enemy is to come
_SAFE_DISTANCE = 10  # hexes: a ship that evades gains nothing by being farther off


class Threat(NamedTuple):
    """The hexes that a ship's arc and flank could cover after its next move, were it alone on the map, as bit sets."""

    fire: Mapping[int, int]  # by score to hit, best first
    board: int
    either: int

    def score(self, bit: int) -> int | None:
        """The best score to hit that hex, or None if it is out of reach."""
        for score, hexes in self.fire.items():
            if hexes & bit:
                return score
        return None


class Targets:
    """What the bots of one match work out about its map, remembered from game to game."""

    def __init__(self, scenario_rules: ScenarioRules) -> None:
        mat = scenario_rules.scenario.mat
        self._grid, self.bits = mat.grid, hex_bits(mat)
        self.pathfinder = Pathfinder(mat)
        self.firing_poses = lru_cache(maxsize=2048)(self._firing_poses)
        most = min(1 << 15, _THREAT_HEXES // (mat.columns * mat.rows))
        self.threat = lru_cache(maxsize=most)(self._threat)
        self.around = lru_cache(maxsize=most)(self._around)

    def _around(self, at: Hex, radius: int) -> int:
        """A bit set that holds every hex within that distance, and may hold others."""
        hexes = 1 << self.bits.index(at)
        for _ in range(radius):
            hexes = self.bits.widened(hexes)
        return hexes

    def _firing_poses(self, gunnery: Gunnery, target: Hex) -> Mapping[int, set[Pose]]:
        """The poses that have the target in their arc, by the score that hits."""
        grid, offsets, firing = self._grid, gunnery.arc_offsets, {one: set[Pose]() for one in gunnery.scores}
        poses = (Pose(grid.shifted(target, (-q, -r)), heading) for heading in range(6) for q, r in offsets[heading])
        for pose in poses:
            if pose.at in grid and (score := gunnery.arc(pose).get(target)):
                firing[score].add(pose)
        return firing

    @staticmethod
    def _threat(sailing: Sailing, gunnery: Gunnery, pose: Pose, pm: int) -> Threat:
        ends = sailing.ends_alone(pose, pm)
        fire, board = gunnery.arcs_from(ends), gunnery.flanks_from(ends)
        return Threat(fire, board, union(fire.values()) | board)

    def to_goal(self, ship: ShipState, moves: Reach, by_turns: bool = False) -> Mapping[int, list[Pose]] | None:
        """The ends, by their `goal_costs` from the least. None if the ship has no goal, or no way there."""
        if not ship.goal:
            return None
        if (key := (ship.goal, by_turns)) not in moves.notes:
            costs = self.pathfinder.goal_costs(ship.sailing, ship.goal, ship.pm, by_turns)
            by_cost: dict[int, list[Pose]] = {}
            for end, move in moves.items():
                by_cost.setdefault(0 if move.path and end.at in ship.goal else costs.get(end, FAR), []).append(end)
            moves.notes[key] = dict(sorted(by_cost.items())) if ship.pose in costs else None
        return moves.notes[key]

    def off_station(self, orders: Orders, hexes: Iterable[Hex]) -> dict[Hex, int]:
        """How many hexes each of those is from where the orders want the ship."""
        distances = self.pathfinder.distances_to(orders.enemy.pose.at)
        if orders.stance == Stance.ATTACK:
            return {at: distances[at] for at in hexes}
        if orders.stance == Stance.AWAIT:
            return {at: abs(distances[at] - _WAITING_DISTANCE) for at in hexes}
        return {at: max(0, _SAFE_DISTANCE - self._grid.distance(at, orders.enemy.pose.at)) for at in hexes}
