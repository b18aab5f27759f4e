"""The library's playtests, which ship with it because they take too long to play during a build."""

import json
from dataclasses import replace
from functools import cache

from babord import resources
from babord.bots.match import Json
from babord.engine.scenario_rules import ScenarioRules
from babord.engine.stamp import rules_stamp
from babord.model.scenario import Scenario
from babord.model.text import NO_TEXT

PLAYTESTS = resources.SCENARIOS / "playtests.json"


@cache
def recorded_playtests() -> dict[str, Json]:
    """For each shipped scenario, by name: what `playtest --json` prints, and the scenario's `stamp`."""
    found: dict[str, Json] = json.loads(PLAYTESTS.read_bytes())
    return found


def bot_stamp(scenario: Scenario) -> str:
    """A text that two scenarios share if bots play them alike. Bots do not read the organiser's own rules."""
    return rules_stamp(ScenarioRules(replace(scenario, victory=NO_TEXT, special_rules=())))


def recorded_playtest(scenario: Scenario) -> Json | None:
    """The playtest of the shipped scenario that plays exactly as this one does, if there is one."""
    stamp = bot_stamp(scenario)
    return next((figures for figures in recorded_playtests().values() if figures["stamp"] == stamp), None)
