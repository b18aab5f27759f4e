"""`balance` in the app: the command's search, and a suggestion applied as one step."""

import pytest

from babord.bots.balance import search
from babord.bots.balance.variants import Round
from support import edited, scenario

UNFAIR = """\
title: Unfair   # so far
wind: north
map: {columns: 15, rows: 11}
fleets:
  - {name: France, ships: [{name: Sylphe, type: frigate, at: D3, heading: SE}]}
  - {name: Britain, ships: [{name: Alert, type: ship_of_the_line, at: L8, heading: NW, pc: 6}]}
"""


@pytest.fixture
def few_games(monkeypatch):
    monkeypatch.setattr(search, "DEFAULT_GAMES", 200)
    monkeypatch.setattr(search, "ROUNDS", [Round(2, (0,))])


def test_a_suggestion_for_unsaved_work_is_one_step_to_undo_and_fits_no_other_text(opened, few_games):
    page = opened(edited("pc: 6", "pc: 2", text=UNFAIR))
    page.set("Alert", "pc", "6")
    job = page.send("start", work="balance", subject={"file": page.path.name}, options={})
    reports = (news for _ in range(2000) for news in page.send("step", **job)["news"])
    first = next(report["suggestions"][0] for report in reports if report["suggestions"])  # the best so far
    assert len(first["results"][0]["shares"]) == 2

    assert "briefing" in page.change(**first["change"])["notice"]
    ships = scenario(page.text).ships
    points = [value for value in first["change"]["values"] if value["key"] == "pc"]
    assert points
    assert [ships[value["number"] - 1].pc for value in points] == [value["new"] for value in points]
    assert "# so far" in page.text
    assert page.change(**first["change"])["refused"]
    assert page.ask("undo")["text"] == UNFAIR


def test_a_search_reports_from_its_first_step_and_ends_when_the_scenario_changes(opened):
    page = opened(UNFAIR)
    job = page.send("start", work="balance", subject={"file": page.path.name}, options={})
    assert page.send("step", **job)["news"][0]["before"]["results"]
    page.set("Alert", "pc", "x")
    assert "changed" in page.send("step", **job)["refusal"]
    assert "errors" in page.run("balance")["refusal"]
