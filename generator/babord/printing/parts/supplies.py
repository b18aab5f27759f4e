"""What a table needs besides paper."""

import math
from typing import NamedTuple

from babord.engine import combat, permissions
from babord.model.scenario import Scenario
from babord.printing.parts import card
from babord.printing.parts.card_tracks import DIE_FACES

_CARD_GAP = 5
_TABLE_DEPTH = 750  # of a usual folding table
_ROUNDED_TO = 50


class Supplies(NamedTuple):
    pm_dice: int
    pc_dice: int
    rolling_dice: int
    pencil: bool
    reload_markers: int
    space: tuple[int, int]  # centimetres, for the map and all the cards


def supplies(scenario: Scenario) -> Supplies:
    ships, rules = scenario.ships, scenario.rules
    gunners = [unit for unit in scenario.units if permissions.may_fire(unit.type, rules)]
    rolls = [combat.broadside_dice(ship.pc) for ship in gunners]
    rolls += [combat.BOARDING_DICE for ship in ships if permissions.may_board(ship.type, rules)]
    return Supplies(
        pm_dice=sum(ship.pm <= DIE_FACES for ship in ships),
        pc_dice=sum(unit.pc <= DIE_FACES for unit in scenario.units),
        rolling_dice=max(rolls, default=0),
        pencil=any(max(unit.pm, unit.pc) > DIE_FACES for unit in scenario.units),
        reload_markers=len(gunners),
        space=_table_space(scenario),
    )


def _table_space(scenario: Scenario) -> tuple[int, int]:
    """The width and depth in centimetres of the map, with the cards in as many columns to its left as to its right."""
    (width, depth), cards = scenario.mat.size, len(scenario.units)
    card_width, card_depth = (side + _CARD_GAP for side in card.SIZE)
    columns = 2 * math.ceil(cards / (2 * (max(depth, _TABLE_DEPTH) // card_depth)))
    depth = max(depth, math.ceil(cards / columns) * card_depth) if cards else depth
    wide, deep = (math.ceil(side / _ROUNDED_TO) * _ROUNDED_TO // 10 for side in (width + columns * card_width, depth))
    return wide, deep
