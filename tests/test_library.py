"""The scenarios that ship."""

import re

import pytest

from babord import resources
from babord.bots.findings import findings
from babord.bots.match import Match
from babord.bots.record import Code
from babord.bots.recorded import bot_stamp, recorded_playtests
from babord.jobs.check import check
from support import ROOT
from support import scenario as read

CHECKED = {name: check(path) for name, path in resources.shipped().items()}
SCENARIOS = {name: checked.scenario for name, checked in CHECKED.items() if checked.kind == "scenario"}
PLAYTESTS = recorded_playtests()


def test_there_are_thirteen_with_every_wind_and_type_and_all_pass_strictly():
    assert [
        (name, checked.problems) for name, checked in CHECKED.items() if checked.problems or not checked.valid
    ] == []
    assert (len(SCENARIOS), PLAYTESTS.keys()) == (13, SCENARIOS.keys())
    assert len({scenario.mat.wind for scenario in SCENARIOS.values()}) == 4
    assert len({ship.type.key for scenario in SCENARIOS.values() for ship in scenario.ships}) == 4
    assert max(len(scenario.fleets) for scenario in SCENARIOS.values()) >= 3


@pytest.mark.parametrize("name", SCENARIOS)
def test_each_is_in_both_languages(name):
    shipped = SCENARIOS[name]
    assert shipped.title["fr"] != shipped.title["en"]
    assert shipped.briefing["fr"] != shipped.briefing["en"]


@pytest.mark.slow
@pytest.mark.parametrize("name", SCENARIOS)
def test_each_is_even_and_its_published_figures_are_current(name):
    match = Match(SCENARIOS[name])
    match.play_until(PLAYTESTS[name]["games"])
    assert {"stamp": bot_stamp(SCENARIOS[name])} | match.figures() == PLAYTESTS[name], (
        "run: python docs/refresh.py figures"
    )
    assert match.figures()["verdicts"] == ["even"]


@pytest.mark.slow
@pytest.mark.parametrize(("bot", "games"), [("novice", 600), ("captain", 400)])
@pytest.mark.parametrize("name", SCENARIOS)
def test_nobody_would_object_to_it_on_other_dice(name, bot, games):
    tally = Match(SCENARIOS[name], [bot], 2027).play_until(games)
    assert findings(tally) == []
    assert tally.facts[Code.FRIENDS_COLLIDE, ()] < 0.1 * games
    assert all(abs(tally.wins[side] / games - 1 / tally.sides) <= 0.1 for side in range(tally.sides))


@pytest.mark.parametrize("side", [0, 1])
def test_the_better_sailor_wins_the_first_lesson_from_either_side_with_no_shot(side):
    bots = ["novice", "novice"]
    bots[side] = "captain"
    tally = Match(SCENARIOS["lecon-vent"], bots, 2027).play_until(200)
    assert (tally.wins[side] >= 160, tally.attacks) == (True, {})


@pytest.mark.parametrize("name", [name for name, scenario in SCENARIOS.items() if len(scenario.side_names) == 2])
def test_the_published_shares_are_within_40_to_60_percent_under_both_bots(name):
    page = (ROOT / "docs" / "scenarios.md").read_text(encoding="utf-8")
    table = page.split(f"<!-- {name} -->")[1].split("<!-- end -->")[0]
    rows = re.findall(r"\| (novices|captains) \| (\d+)% \| (\d+)%", table)
    assert [bots for bots, one, other in rows if 0.4 <= int(one) / (int(one) + int(other)) <= 0.6] == [
        "novices",
        "captains",
    ]


def test_the_three_battles_are_for_a_group_within_an_hour_and_need_the_battle_rules():
    battles = {name: scenario for name, scenario in SCENARIOS.items() if scenario.players >= 4}
    assert battles.keys() == {"lissa", "algesiras", "cap-ortegal"}
    assert all(battle.players <= 6 and PLAYTESTS[name]["actions"]["median"] <= 60 for name, battle in battles.items())
    assert len(battles["lissa"].fleets) > len(battles["lissa"].side_names)
    assert battles["algesiras"].batteries and any(ship.anchored for ship in battles["algesiras"].ships)
    assert any(ship.arrives > 1 for ship in battles["cap-ortegal"].ships)


def test_every_coast_has_a_name():
    assert [name for name, scenario in SCENARIOS.items() if scenario.mat.land and not scenario.places] == []


def test_the_wind_decides_the_chase_of_the_droits_de_l_homme():
    text = resources.shipped()["droits-de-l-homme"].read_text(encoding="utf-8")
    every_step_costs_1 = (
        "rules: {movement: {in_irons: {ahead: 1}, close_hauled: {ahead: 1, luff: 1}, broad_reach: {luff: 1}}}"
    )
    match = Match(read(text + every_step_costs_1))
    match.play_until(200)
    assert match.figures()["wins"]["France"] > 0.8 * 200
