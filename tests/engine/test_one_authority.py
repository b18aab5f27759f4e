"""A new rule is decided in `engine/permissions.py` alone, and all else obeys it."""

import json
import re

import pytest

from babord.bots.match import BOTS, Match
from babord.engine import permissions
from support import ROOT, battle, codes, scenario, verdict

FLEETS = ["hulk ship_of_the_line D4 N", "a cutter B2 S"], ["b frigate G2 SW", "c frigate G6 NW"]
SMALL = battle(*FLEETS, the_map="columns: 8, rows: 7")


def actions(bot):
    match, chunks = Match(scenario(SMALL), [bot]), []
    for _ in range(25):
        match.play(chunks.append)
    return [line for line in map(json.loads, "".join(chunks).splitlines()) if "ship" in line]


def fights(bot):
    return {(line["ship"], line["fight"]["kind"], line["fight"]["target"]) for line in actions(bot) if line["fight"]}


@pytest.fixture
def immobile_hulk(monkeypatch):
    monkeypatch.setattr(permissions, "may_move", lambda ship: ship.name != "hulk")


@pytest.mark.parametrize("bot", BOTS)
def test_bots_obey_a_ship_that_cannot_move(immobile_hulk, bot):
    own = [line for line in actions(bot) if line["ship"] == "hulk"]
    assert {(line["at"], line["heading"], tuple(line["steps"]), line["pivot"]) for line in own} == {
        ("D4", "N", (), None)
    }
    assert any(line["fight"] for line in own)
    assert "hulk" in {target for _, _, target in fights(bot)}


def test_checks_obey_a_ship_that_cannot_move(immobile_hulk, monkeypatch):
    assert "starts-in-irons" not in codes(SMALL)
    assert verdict(SMALL)["ships"][0]["reach"] == []
    assert "goal-unreachable" in codes(battle(*FLEETS, goals=["reach: south, ships: [hulk]"]))
    monkeypatch.setattr(permissions, "may_move", lambda ship: False)
    assert codes(battle(["a frigate A1 S"], ["b frigate K9 S"])) == ["no-contact"]


@pytest.mark.parametrize("bot", BOTS)
def test_bots_obey_who_may_fire_and_who_may_be_boarded(monkeypatch, bot):
    monkeypatch.setattr(permissions, "may_fire", lambda kind, rules: kind.key != "frigate")
    monkeypatch.setattr(permissions, "may_be_boarded", lambda ship: ship.name != "hulk")
    assert {(kind, target) for ship, kind, target in fights(bot) if ship in "bc"} == {("board", "a")}


def test_no_bot_check_part_or_template_restates_a_rule():
    package = ROOT / "generator" / "babord"
    files = [
        path for part in ("playtest", "checks", "parts", "invent", "cli") for path in (package / part).glob("*.py")
    ]
    files += (ROOT / "templates" / "print").glob("*.j2")
    restated = re.compile(r"\.merchant\b|\.reloading\b|\.(fleet|side) [!=]=")
    assert [path.name for path in files if restated.search(path.read_text(encoding="utf-8"))] == []


def test_no_bot_or_check_tells_anchors_late_ships_or_batteries_apart_by_itself():
    files = [path for part in ("playtest", "checks") for path in (ROOT / "generator/babord" / part).glob("*.py")]
    restated = re.compile(r"\bBattery\b|\.ashore\b|\b(if|and|or|not) [\w.]+\.(anchored|arrives)\b")
    assert [path.name for path in files if restated.search(path.read_text(encoding="utf-8"))] == []
