"""What an attack is worth on average. The engine says what each roll does; this only weighs the rolls."""

from functools import cache, lru_cache
from itertools import product
from math import comb

from babord.engine import combat
from babord.engine.ship_state import ShipState

Points = tuple[int, int, combat.DamageRule]  # PM, PC, and how they are lost
BOARD, NO_ATTACK = -1, 0  # any other attack is a broadside, given as its score to hit


def points_of(ship: ShipState) -> Points:
    return ship.pm, ship.pc, ship.damage_rule


def worth(points: Points, prize: bool) -> float:
    """A ship's value to its side. A prize is the game itself, and its speed matters."""
    pm, pc, rule = points
    if rule.surrenders(pm, pc):
        return 0
    return 8 + pc + pm if prize else 2 + pc + 0.3 * pm


@cache
def _boarding_odds() -> float:
    rolls = list(product(range(1, 7), repeat=combat.BOARDING_DICE))
    return sum(map(combat.boarding_succeeds, rolls)) / len(rolls)


@cache
def outcomes(attack: int, attacker_pc: int, target: Points) -> list[tuple[float, Points]]:
    """Each state that the target can be left in, with its chance."""
    pm, pc, rule = target
    if attack == NO_ATTACK:
        return [(1.0, target)]
    if attack == BOARD:
        return [(_boarding_odds(), (pm, combat.PC_AFTER_BOARDING, rule)), (1 - _boarding_odds(), target)]
    dice, hit = combat.broadside_dice(attacker_pc), combat.count_hits(range(1, 7), attack) / 6
    losses = (rule.damage(hits) for hits in range(dice + 1))
    return [
        (comb(dice, hits) * hit**hits * (1 - hit) ** (dice - hits), (pm - loss.pm, pc - loss.pc, rule))
        for hits, loss in enumerate(losses)
    ]


@lru_cache(maxsize=1 << 16)
def harm(attack: int, attacker: Points, target: Points, prize: bool) -> float:
    """The worth that the attack takes from the target, on average."""
    pm, pc, rule = attacker
    if rule.surrenders(pm, pc):
        return 0
    return worth(target, prize) - sum(odds * worth(left, prize) for odds, left in outcomes(attack, pc, target))


@lru_cache(maxsize=1 << 16)
def reply(attack: int, ours: Points, theirs: Points, answers: tuple[int, ...], prize: bool) -> float:
    """The harm of the enemy's best answer, from whatever our attack leaves of it."""
    return sum(
        odds * max((harm(answer, left, ours, prize) for answer in answers), default=0)
        for odds, left in outcomes(attack, ours[1], theirs)
    )
