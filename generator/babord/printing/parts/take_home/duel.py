"""The duel of the take-home game. Each half mirrors the other, so it is even under any house rules."""

from dataclasses import replace
from itertools import product

from babord.engine import permissions
from babord.engine.reachability import Reachability
from babord.engine.scenario_rules import ScenarioRules
from babord.hexes import Hex, Pose
from babord.model.mat import Mat
from babord.model.rules import Rules, ShipType
from babord.model.scenario import COLOURS, Fleet, Scenario, Ship
from babord.model.text import NO_TEXT
from babord.wording.phrases import in_each_language

TURNS = 20

# The wind blows down the middle column, and the ships start further apart than any gun reaches.
_MAT = Mat("north", 9, 7, land=frozenset({Hex(5, 4), Hex(1, 7), Hex(2, 7), Hex(8, 7), Hex(9, 7)}))
_ROW = 4
_HEADINGS = ("NE", "SE", "S")  # the western ship's, tried in turn
_SHIPS = (("Hirondelle", "blue"), ("Albatros", "red"))


def duel(rules: Rules, language: str) -> Scenario:
    """Two frigates; or, if house rules leave those unable to fight, the first type and heading that can."""
    kinds = sorted(rules.ship_types, key=lambda kind: (not permissions.may_board(kind, rules), kind.key != "frigate"))
    choices = list(product(kinds, _HEADINGS))
    duels = (_duel(rules, language, *choice) for choice in choices)
    return next(filter(_can_be_fought, duels), None) or _duel(rules, language, *choices[0])


def _duel(rules: Rules, language: str, kind: ShipType, heading: str) -> Scenario:
    way = _MAT.grid.headings.index(heading)
    starts = Pose(Hex(1, _ROW), way), Pose(Hex(_MAT.columns, _ROW), -way % 6)
    fleets, pm, pc = [], kind.pm.value, kind.pc.value
    for side, ((name, colour), start) in enumerate(zip(_SHIPS, starts, strict=True)):
        ship = Ship(name, side + 1, side, kind, start, pm, pc, name, kind.look, kind.name, kind.key)
        fleets.append(Fleet(in_each_language(f"take-home.{colour}"), COLOURS[colour], (ship,), side))
    scenario = Scenario(in_each_language("take-home.title"), language, NO_TEXT, TURNS, _MAT, rules, tuple(fleets))
    return replace(scenario, side_names=tuple(fleet.name for fleet in fleets))


def _can_be_fought(scenario: Scenario) -> bool:
    ship = scenario.ships[0]
    is_stuck = ScenarioRules(scenario).sailing(ship).is_stuck(ship.start, ship.pm)
    return not is_stuck and Reachability(scenario).enemies_can_meet()
