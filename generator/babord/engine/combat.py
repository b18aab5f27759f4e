"""What the dice do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

BOARDING_DICE = 4
BOARDING_FACES = (5, 6)  # a pair of either succeeds
PC_AFTER_BOARDING = 1


class Damage(NamedTuple):
    pm: int
    pc: int


COLLISION = Damage(pm=1, pc=1)


def broadside_dice(pc: int) -> int:
    return pc


def count_hits(dice: Sequence[int], to_hit: int) -> int:
    return len([die for die in dice if die >= to_hit])


def damage(hits: int) -> Damage:
    return Damage(pm=0, pc=hits) if hits < 2 else Damage(pm=1, pc=hits - 1)


def boarding_succeeds(dice: Sequence[int]) -> bool:
    return any(dice.count(face) >= 2 for face in BOARDING_FACES)


def surrenders(pm: int, pc: int) -> bool:
    return pm <= 0 or pc <= 0


@dataclass(frozen=True, eq=False, slots=True)
class DamageRule:
    """What a broadside's hits take from one kind of target, and with what PM and PC it surrenders."""

    damage: Callable[[int], Damage]
    surrenders: Callable[[int, int], bool]


SHIP_DAMAGE = DamageRule(damage, surrenders)
BATTERY_DAMAGE = DamageRule(lambda hits: Damage(pm=0, pc=hits), lambda _, pc: pc <= 0)
