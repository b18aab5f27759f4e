"""Finding the way: how far it is by sea to a hex, and how many PM to a goal. All of it is remembered."""

import heapq
from collections.abc import Mapping
from functools import lru_cache, partial

from babord.bots.distances import Obstacles, SeaDistances
from babord.engine.sailing import Sailing, is_water
from babord.engine.wind import Helm, turned
from babord.hexes import Hex, Pose, length
from babord.model.mat import Mat

# Over all the maps of each kind, so that memory has a ceiling on any mat.
_DISTANCES_REMEMBERED = 500_000
_COSTS_REMEMBERED = 1_000_000
MOVES_AHEAD = 4  # that a bot looks for a dead end

Ways = list[tuple[Hex, ...]]


class Pathfinder:
    def __init__(self, mat: Mat) -> None:
        self._mat, self._grid = mat, mat.grid
        hexes = mat.columns * mat.rows
        distances_to = partial(SeaDistances, Obstacles(mat))
        self.distances_to = lru_cache(maxsize=max(8, _DISTANCES_REMEMBERED // hexes))(distances_to)
        self.goal_costs = lru_cache(maxsize=max(4, _COSTS_REMEMBERED // (6 * hexes)))(self._goal_costs)
        self.free_turns = lru_cache(maxsize=1 << 14)(self._free_turns)
        self.ways_on = lru_cache(maxsize=1 << 14)(self._ways_on)
        self.within_two = lru_cache(maxsize=1 << 11)(self._within_two)

    def _within_two(self, at: Hex) -> frozenset[Hex]:
        span = range(-2, 3)
        return frozenset(self._grid.shifted(at, (q, r)) for q in span for r in span if length((q, r)) <= 2)

    def _ways_on(self, sailing: Sailing, pose: Pose, pm: int, moored: frozenset[Hex]) -> tuple[int, Ways]:
        """The `free_turns` that can be foreseen from the pose, and each way to take one step and then another."""
        ways: Ways = []
        for first in sailing.open_steps(pose, pm):
            ways += [(first.to.at, second.to.at) for second in sailing.open_steps(first.to, pm)] or [(first.to.at,)]
        return self.free_turns(sailing, pose, pm, moored, MOVES_AHEAD), ways

    def _free_turns(self, sailing: Sailing, pose: Pose, pm: int, moored: frozenset[Hex], moves: int) -> int:
        """The fewest free turns that a ship must take in so many moves from the pose, as in a dead end.

        Only the ships on the `moored` hexes are in its way. If they leave it no step, all its moves count.
        """
        if not moves:
            return 0
        if sailing.is_stuck(pose, pm):
            turns = sailing.moves(pose, pm, moored)
            return 1 + min(self.free_turns(sailing, turn.end, pm, moored, moves - 1) for turn in turns)
        fewest = moves
        for step in sailing.open_steps(pose, pm):
            if fewest and step.to.at not in moored:
                fewest = min(fewest, self.free_turns(sailing, step.to, pm, moored, moves - 1))
        return fewest

    def _goal_costs(self, sailing: Sailing, goal: frozenset[Hex], pm: int, by_turns: bool) -> Mapping[Pose, int]:
        """The PM from each pose to the goal, for a ship that has `pm` a turn. A pose with no way is absent.

        `by_turns` also counts the PM that are left over in a turn, when the next step is too dear for them.
        """
        costs: dict[Pose, int] = {}
        queue: list[tuple[int, Pose]] = []

        def plus(cost: int, more: int) -> int:
            spare = -cost % pm
            return cost + more + (spare if by_turns and more > spare else 0)

        def approach(pose: Pose, cost: int) -> None:
            behind = self._grid.neighbour(pose.at, pose.heading + 3)
            for before in (Pose(behind, turned(pose.heading, helm)) for helm in Helm if is_water(self._mat, behind)):
                for step in sailing.open_steps(before, pm) if before not in costs else ():
                    if step.to == pose:
                        heapq.heappush(queue, (plus(cost, step.cost), before))

        for at in goal:
            for heading in range(6):
                approach(Pose(at, heading), 0)
        while queue:
            cost, pose = heapq.heappop(queue)
            if pose in costs:
                continue
            costs[pose] = cost
            approach(pose, cost)
            for before in (Pose(pose.at, turned(pose.heading, side)) for side in (Helm.PORT, Helm.STARBOARD)):
                if before not in costs and sailing.is_stuck(before, pm):
                    heapq.heappush(queue, (plus(cost, pm), before))  # the free turn takes a whole move
        return costs
