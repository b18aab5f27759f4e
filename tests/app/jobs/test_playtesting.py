"""A playtest in the app: its findings, and what it lays over the map."""

import json

import pytest

from babord.app.jobs import playtesting
from flawed import FLAWED
from support import babord, edited

MARKUP = "<img src=x onerror=alert(1)>"
RACE = edited("name: a,", f'name: "{MARKUP}",', text=FLAWED["decided-by-lot"])


def test_the_last_news_has_the_commands_findings_and_a_picture_of_each_ones_game(opened, monkeypatch):
    monkeypatch.setattr(playtesting, "DEFAULT_GAMES", 100)
    page = opened(FLAWED["out-early"])
    *earlier, last = page.run("playtest")["news"]
    found = json.loads(babord("playtest", page.path, "--games", 100, "--json").stdout)["findings"]
    assert [(one["findings"], one["verdicts"], "plan" in one) for one in earlier] == [([], [], False)]
    assert [one["game"] for one in last["findings"]] == [one["game"] for one in found] != []
    assert {one["game"] for one in found} <= {game["number"] for game in last["plan"]["games"]}
    assert last["plan"]["fighting"].count("<path") > 1


def test_the_balance_tab_lays_a_game_over_the_map_until_the_scenario_changes(visit):
    me = visit({"duel.yaml": RACE}, "duel.yaml")
    page = me.page
    me.press("#tab-balance")
    page.dblclick("#playtest")
    me.tab.wait_for_result("#plan")
    assert MARKUP in page.inner_text(".findings")
    assert ("needs work" in page.inner_text("#verdict h3"), page.locator("#app img").count()) == (True, 0)
    assert page.locator("#tracks svg").bounding_box() == page.locator("#overlay").bounding_box()
    assert me.tab.accessibility_faults() == []
    page.uncheck("#show-tracks")
    assert page.locator("#tracks").count() == 0
    me.press(".findings .show-game")
    assert (page.locator("#tracks").count(), "1" in page.inner_text("#plan label:has(#show-tracks)")) == (1, True)
    me.click("A1")
    me.press("#tab-balance")
    assert page.eval_on_selector("#overlay .chosen", "hex => getComputedStyle(hex).fill") == "none"
    me.press("#tab-fleets")
    assert page.locator("#tracks").count() == 0
    me.press("#tab-balance")
    assert page.locator("#tracks").count() == 1
    me.drag("A1", "B1")
    me.press("#tab-balance")
    assert page.locator("#tracks, #fighting, .findings").count() == 0


@pytest.mark.parametrize("visit", ["disk"], indirect=True)
def test_an_events_table_shows_its_findings(visit):
    me = visit({"race.yaml": RACE, "show.yaml": "event: Show\ntables: [race.yaml]"}, "show.yaml")
    me.page.click("#playtest")
    me.tab.wait_for_result(".findings")
    assert "tie for going first" in me.page.inner_text(".findings")
    assert "needs work" in me.page.inner_text(".verdict.warning")
