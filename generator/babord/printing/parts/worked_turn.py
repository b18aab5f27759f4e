"""An example of one ship's action, played by the engine under the rules in force."""

from functools import lru_cache
from typing import NamedTuple

from babord.engine import combat, permissions
from babord.engine.gunnery import Gunnery
from babord.engine.sailing import Move, Sailing
from babord.engine.wind import cost_key, turned
from babord.hexes import Hex, Pose
from babord.model.mat import Mat
from babord.model.rules import CostKey, Rules, ShipType

MIDDLE = Hex(21, 21)

_DICE = (6, 2, 5, 3, 1, 4, 2, 3, 6, 1, 4, 2)
_MOST_STEPS = 3


class Leg(NamedTuple):
    """One step of a move."""

    key: CostKey
    cost: int
    to: Pose


class Broadside(NamedTuple):
    target: Hex
    range: int
    to_hit: int
    dice: tuple[int, ...]
    hits: int
    damage: combat.Damage


class WorkedTurn(NamedTuple):
    wind: str
    type: ShipType
    start: Pose
    legs: list[Leg]
    broadside: Broadside | None  # None if the rules leave nothing to fire on


def open_sea(wind: str) -> Mat:
    """A mat with no edge within a move or a shot of `MIDDLE`."""
    return Mat(wind, 2 * MIDDLE.column - 1, 2 * MIDDLE.row - 1)


def legs_of(move: Move, start: Pose, kind: ShipType, wind: str) -> list[Leg]:
    """The steps of a move, each with its entry in the cost table."""
    legs, heading = [], start.heading
    for helm, at in zip(move.helms, move.path, strict=False):
        key, heading = cost_key(wind, heading, helm), turned(heading, helm)
        legs.append(Leg(key, kind.movement[key].value or 0, Pose(at, heading)))
    return legs


@lru_cache(maxsize=16)
def worked_turn(rules: Rules, wind: str) -> WorkedTurn:
    """A move of a few different steps and then a broadside, chosen to lie across the page."""
    kind = max(
        rules.ship_types,
        key=lambda kind: (kind.movement == rules.movement, kind.key == "frigate", permissions.may_board(kind, rules)),
    )
    sea = open_sea(wind)
    sailing, gunnery, grid = Sailing(sea, kind.movement), Gunnery(sea, rules), sea.grid
    moves = [
        (start, legs_of(move, start, kind, wind))
        for start in (Pose(MIDDLE, heading) for heading in range(6))
        for move in sailing.reach(start, kind.pm.value).values()
        if len(move.helms) <= _MOST_STEPS
    ]

    def variety(legs: list[Leg]) -> tuple[int, ...]:
        return len({leg.key[1] for leg in legs}), len({leg.key[0] for leg in legs}), len({leg.cost for leg in legs})

    def targets(legs: list[Leg]) -> list[Hex]:
        """Where an enemy could be fired on at the end, and not have been in the way."""
        track = {MIDDLE, *(leg.to.at for leg in legs)}
        return [at for at in gunnery.arc(legs[-1].to) if at not in track] if permissions.may_fire(kind, rules) else []

    def rank(legs: list[Leg], target: Hex | None) -> tuple[float, ...]:
        """A shot at middle range comes first, then a low picture, then a course from left to right."""
        end = legs[-1].to.at
        ys = [grid.centre(at)[1] for at in (MIDDLE, *(leg.to.at for leg in legs), target or end)]
        off_range = abs(grid.distance(end, target) - 2) if target else 99
        return -off_range, round(min(ys) - max(ys), 1), round(grid.centre(end)[0] + grid.centre(target or end)[0], 1)

    most = max(variety(legs) for _, legs in moves)
    choices = [
        (start, legs, target) for start, legs in moves if variety(legs) == most for target in (None, *targets(legs))
    ]
    start, legs, target = max(choices, key=lambda choice: rank(*choice[1:]))
    if target is None:
        return WorkedTurn(wind, kind, start, legs, None)
    end, dice = legs[-1].to, _DICE[: combat.broadside_dice(kind.pc.value)]
    to_hit = gunnery.arc(end)[target]
    hits = combat.count_hits(dice, to_hit)
    shot = Broadside(target, grid.distance(end.at, target), to_hit, dice, hits, combat.damage(hits))
    return WorkedTurn(wind, kind, start, legs, shot)
