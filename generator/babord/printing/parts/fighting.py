"""What the printed prose needs to know about fighting under the rules in force, as the engine answers it."""

from typing import NamedTuple

from babord.engine import permissions
from babord.engine.gunnery import sectors
from babord.model.rules import Rules, ShipType


class Fighting(NamedTuple):
    arc: tuple[str, ...]  # the sectors in which ships fire: none if no ship does
    flank: tuple[str, ...]  # those in which they board: none if no ship does
    barred: list[ShipType]  # the types that may not board


def fighting(rules: Rules) -> Fighting:
    fires = any(permissions.may_fire(kind, rules) for kind in rules.ship_types)
    barred = [kind for kind in rules.ship_types if not permissions.may_board(kind, rules)]
    boards = len(barred) < len(rules.ship_types)
    return Fighting(
        sectors(rules.arc.value) if fires else (), sectors(rules.boarding_hexes.value) if boards else (), barred
    )
