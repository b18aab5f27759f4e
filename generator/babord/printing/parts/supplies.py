"""What a table needs besides paper."""

from typing import NamedTuple

from babord.engine import combat, permissions
from babord.hexes import Point
from babord.model.scenario import Scenario
from babord.printing.parts import card
from babord.printing.parts.card_tracks import DIE_FACES


class Supplies(NamedTuple):
    pm_dice: int
    pc_dice: int
    rolling_dice: int
    pencil: bool
    reload_markers: int
    space: tuple[int, int]  # centimetres, with a row of cards on each side of the map


def supplies(scenario: Scenario) -> Supplies:
    ships, rules = scenario.ships, scenario.rules
    gunners = [unit for unit in scenario.units if permissions.may_fire(unit.type, rules)]
    rolls = [combat.broadside_dice(ship.pc) for ship in gunners]
    rolls += [combat.BOARDING_DICE for ship in ships if permissions.may_board(ship.type, rules)]
    size: Point = scenario.mat.size
    return Supplies(
        pm_dice=sum(ship.pm <= DIE_FACES for ship in ships),
        pc_dice=sum(unit.pc <= DIE_FACES for unit in scenario.units),
        rolling_dice=max(rolls, default=0),
        pencil=any(max(unit.pm, unit.pc) > DIE_FACES for unit in scenario.units),
        reload_markers=len(gunners),
        space=(5 * -int(-(size[0] + 2 * min(card.SIZE)) // 50), 5 * -int(-size[1] // 50)),
    )
