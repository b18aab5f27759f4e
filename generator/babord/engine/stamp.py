"""Telling whether two scenarios play alike."""

import json

from babord.cache import fingerprint
from babord.engine import permissions
from babord.engine.scenario_rules import ScenarioRules
from babord.model.rules import COST_KEYS


def rules_stamp(rules: ScenarioRules) -> str:
    """A text that changes with anything that bears on play. Saved games hold it, so it must not change otherwise."""
    scenario, mat, tables = rules.scenario, rules.scenario.mat, rules.scenario.rules
    facts = [
        [mat.wind, mat.columns, mat.rows, sorted(mat.land), sorted(mat.shoals), scenario.turns],
        [tables.to_hit.value, sorted(tables.arc.value), sorted(tables.boarding_hexes.value)],
        [text.texts for text in (scenario.victory, *scenario.special_rules)],
        [
            [side.goal.kind, side.goal.count, [prize.number for prize in side.prizes]] if side.goal else None
            for side in rules.sides.all
        ],
    ]
    for unit in scenario.units:
        able, costs = rules.abilities(unit), [unit.type.movement[key].value for key in COST_KEYS]
        may = [able.sailing.under_way, able.boards, able.counts_as_ship, permissions.first_turn(unit)]
        facts.append([unit.fleet, able.side, unit.start, unit.pm, unit.pc, sorted(able.goal), costs, may])
    return fingerprint(json.dumps(facts))
