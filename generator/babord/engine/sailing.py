"""Where a ship can go in one move."""

from collections.abc import Collection
from functools import cached_property, lru_cache
from typing import NamedTuple

from babord.engine.hex_bits import Poses, hex_bits, shift
from babord.engine.placing import ground
from babord.engine.wind import Helm, step_costs, turned
from babord.hexes import Hex, Pose
from babord.model.mat import Mat
from babord.model.rules import CostTable

NOWHERE: frozenset[Hex] = frozenset()
MOVES_REMEMBERED = 300_000  # for a scenario: about 100 MB at most

Link = tuple[int, int, int]  # a step: the heading before, the heading after, its cost


class Step(NamedTuple):
    helm: Helm
    cost: int
    to: Pose


class Move(NamedTuple):
    """A whole move. It has no steps if it is the free turn, with `pivot` set, or if the ship may not move."""

    helms: tuple[Helm, ...]
    path: tuple[Hex, ...]  # the hexes entered
    end: Pose
    pm: int
    collides_at: Hex | None = None
    pivot: Helm | None = None


class Reach(dict[Pose, Move]):
    """The cheapest move to each pose in which a ship can end. Its other views are worked out once."""

    @cached_property
    def notes(self) -> dict[object, dict[int, list[Pose]] | None]:
        """A bot's rankings of the ends. Kept here, they are forgotten when the moves are."""
        return {}

    @cached_property
    def poses(self) -> frozenset[Pose]:
        return frozenset(self)

    @cached_property
    def by_hex(self) -> dict[Hex, list[Pose]]:
        ends: dict[Hex, list[Pose]] = {}
        for end in self:
            ends.setdefault(end.at, []).append(end)
        return ends


def is_water(mat: Mat, at: Hex) -> bool:
    return at in mat.grid and not ground(at, mat.land, mat.shoals)


class Sailing:
    """How ships with one cost table move on one mat. Answers are remembered: do not change them."""

    under_way = True

    def __init__(self, mat: Mat, table: CostTable, most_remembered: int = MOVES_REMEMBERED) -> None:
        self.mat = mat
        self.costs = step_costs(table, mat.wind)
        self.steps = lru_cache(maxsize=most_remembered // 5)(self._steps)
        self.links = lru_cache(maxsize=None)(self._links)
        self._bits = hex_bits(mat)
        self._reaches: dict[tuple[Pose, int, frozenset[Hex]], Reach] = {}
        self._remembered, self._most_remembered = 0, most_remembered

    def _steps(self, pose: Pose) -> tuple[Step, ...]:
        """The steps that the wind and the mat allow, whatever they cost and whoever is there."""
        steps = []
        for helm, cost in self.costs[pose.heading].items():
            heading = turned(pose.heading, helm)
            to = self.mat.grid.neighbour(pose.at, heading)
            if cost is not None and is_water(self.mat, to):
                steps.append(Step(helm, cost, Pose(to, heading)))
        return tuple(steps)

    def step(self, pose: Pose, helm: Helm) -> Step | None:
        """That one of `steps`, or None if the wind or the mat forbids it."""
        for step in self.steps(pose):
            if step.helm == helm:
                return step
        return None

    def open_steps(self, pose: Pose, pm: int) -> list[Step]:
        """The steps that a ship with that many PM can take from the pose. A step at another ship counts as open."""
        return [step for step in self.steps(pose) if step.cost <= pm]

    def is_stuck(self, pose: Pose, pm: int) -> bool:
        """Whether a ship that starts its move there takes the free turn."""
        for step in self.steps(pose):
            if step.cost <= pm:
                return False
        return self.under_way

    def reach(self, start: Pose, pm: int, others: Collection[Hex] = NOWHERE, goal: Collection[Hex] = NOWHERE) -> Reach:
        """The cheapest move to each pose in which one or more steps can end, with no collision."""
        best = Reach()
        by_cost: list[list[Move]] = [[] for _ in range(pm + 1)]
        by_cost[0].append(Move((), (), start, 0))
        for spent, moves in enumerate(by_cost[:pm]):
            for move in moves:
                if spent and (best[move.end] is not move or move.end.at in goal):
                    continue
                for helm, cost, to in self.steps(move.end):
                    total = spent + cost
                    if total <= pm and to.at not in others and (to not in best or total < best[to].pm):
                        best[to] = longer = Move((*move.helms, helm), (*move.path, to.at), to, total)
                        by_cost[total].append(longer)
        return best

    def reach_alone(self, start: Pose, pm: int, goal: frozenset[Hex]) -> Reach:
        """`reach` with no other ship on the map."""
        reach = self._reaches.get((start, pm, goal))
        if reach is None:
            # Moves are counted, not answers: one for 12 PM is ten times the size of one for 5.
            if self._remembered > self._most_remembered:
                self._reaches, self._remembered = {}, 0
            reach = self._reaches[start, pm, goal] = self.reach(start, pm, NOWHERE, goal)
            self._remembered += len(reach) + 1
        return reach

    def moves(self, start: Pose, pm: int, others: Collection[Hex], goal: frozenset[Hex] = NOWHERE) -> list[Move]:
        """One move for each outcome that the rules allow: every end, every collision, or else the two free turns."""
        if self.is_stuck(start, pm):
            sides = (Helm.PORT, Helm.STARBOARD)
            return [Move((), (), Pose(start.at, turned(start.heading, side)), 0, pivot=side) for side in sides]
        reach = self.reach_alone(start, pm, goal)
        if not others or {pose.at for pose in reach}.isdisjoint(others):
            return list(reach.values())
        moves = list(self.reach(start, pm, others, goal).values())
        unfinished = [Move((), (), start, 0), *(move for move in moves if move.end.at not in goal)]
        return moves + [
            Move((*move.helms, helm), move.path, move.end, move.pm + cost, to.at)
            for move in unfinished
            for helm, cost, to in self.steps(move.end)
            if to.at in others and move.pm + cost <= pm
        ]

    def _links(self, pm: int) -> tuple[Link, ...]:
        """The steps that cost no more than `pm`, wherever they are taken."""
        return tuple(
            (heading, turned(heading, helm), cost)
            for heading, costs in enumerate(self.costs)
            for helm, cost in costs.items()
            if cost is not None and cost <= pm
        )

    def stuck_poses(self, pm: int) -> Poses:
        """`is_stuck` for the whole map at once."""
        water = self._bits.water
        stuck = [water if self.under_way else 0] * 6
        for before, after, _ in self.links(pm):
            stuck[before] &= ~shift(water, -self._bits.forward[after])
        return stuck

    def ends_alone(self, start: Pose, pm: int) -> Poses:
        """The ends of `reach_alone` with no goal, as bit sets."""
        water, forward, links = self._bits.water, self._bits.forward, self.links(pm)
        ends, by_cost = [0] * 6, [[0] * 6 for _ in range(pm + 1)]
        by_cost[0][start.heading] = 1 << self._bits.index(start.at)
        for spent, poses in enumerate(by_cost[:pm]):
            for before, after, cost in links:
                if poses[before] and spent + cost <= pm:
                    entered = shift(poses[before], forward[after]) & water
                    by_cost[spent + cost][after] |= entered
                    ends[after] |= entered
        return ends


class Stationary(Sailing):
    """The sailing of a ship that may not move: it has no step, and its one move is to stay as it lies."""

    under_way = False

    def __init__(self, mat: Mat, table: CostTable) -> None:
        super().__init__(mat, table)
        self.costs = tuple(dict.fromkeys(costs) for costs in self.costs)

    def reach_alone(self, start: Pose, pm: int, goal: frozenset[Hex]) -> Reach:
        return Reach({start: Move((), (), start, 0)})

    def ends_alone(self, start: Pose, pm: int) -> Poses:
        return [1 << self._bits.index(start.at) if heading == start.heading else 0 for heading in range(6)]
