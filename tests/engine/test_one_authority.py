"""A new rule is decided in `engine/permissions.py` alone, and all else obeys it."""

import json
import re

import pytest

from babord.bots.match import BOTS, Match
from babord.engine import permissions
from babord.printing.parts.chart.cost_strip import shown_costs
from babord.printing.parts.roster import roster
from babord.printing.parts.settings import PrintSettings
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


def restating(pattern, *but):
    """The files outside the engine, the model and the reader that have a match, other than those in `but`."""
    package = ROOT / "generator" / "babord"
    files = {path.relative_to(package).as_posix(): path for path in package.rglob("*.py")}
    files |= {path.name: path for path in (ROOT / "templates" / "print").glob("*.j2")}
    assert sum(name.startswith("printing/parts/") for name in files) > 80
    outside = (name for name in files if not name.startswith(("engine/", "model/", "files/loading/", *but)))
    return [name for name in outside if re.search(pattern, files[name].read_text(encoding="utf-8"))]


def test_nothing_else_says_who_are_enemies_or_who_may_fight():
    # The app's forms show and change what the file says.
    assert restating(r"\.merchant\b|\.reloading\b|\.(fleet|side) [!=]=", "app/rules/") == []


def test_nothing_else_tells_anchors_late_ships_or_batteries_apart():
    # A key of the file and the name of a phrase are not a ship's fields.
    field = r"""(?<![\w"'.-])(?!ShipKeys)[\w.]*[\w)\]]\.(ashore|anchored|arrives)\b"""
    assert restating(rf"\bBattery\b|{field}") == []


def test_printed_parts_obey_a_ship_that_cannot_move(immobile_hulk):
    assert [entry.at_anchor for entry in roster(scenario(SMALL), PrintSettings("en"))] == [True, False, False, False]
    slow = SMALL + "rules: {ship_types: {ship_of_the_line: {movement: {running: {ahead: 3}}}}}"
    assert shown_costs(scenario(slow)).exceptions == ()
