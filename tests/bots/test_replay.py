"""Playtest logs, replayed by a referee that shares no code with the engine."""

import json
from collections import Counter
from copy import deepcopy

import pytest
from click.testing import CliRunner

from babord import resources
from babord.cli import babord
from referee import IllegalError, replay
from referee_battles import BATTLES
from referee_chart import Chart
from referee_setup import Setup

SHIPPED = {name: path.read_text(encoding="utf-8") for name, path in resources.shipped().items() if name != "festival"}
TEXTS = SHIPPED | {name: text for name, (text, _) in BATTLES.items()}


def run(*arguments):
    result = CliRunner().invoke(babord, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def refereed(path, **games_by_bot):
    """The events of that many games by each bot, all legal, whose results add up to the report's."""
    seen = Counter()
    for bot, games in games_by_bot.items():
        log = path.with_name(f"{bot}.jsonl")
        report = run("playtest", path, "--bots", bot, "--games", games, "--log", log, "--json")
        lines = [json.loads(line) for line in log.read_bytes().splitlines()]
        seen += replay(path.read_text(encoding="utf-8"), lines)
        results = Counter(line["winner"] for line in lines if "winner" in line)
        assert results == Counter(report["wins"] | {None: report["draws"]})
    assert seen["game"] == sum(games_by_bot.values())
    return seen


@pytest.mark.parametrize("name", SHIPPED)
def test_every_action_in_a_shipped_scenario_is_legal(name, write):
    refereed(write(content=SHIPPED[name]), random=4, novice=10, captain=2)


@pytest.mark.parametrize("name", BATTLES)
def test_every_action_in_a_corner_case_is_legal(name, write):
    text, events = BATTLES[name]
    seen = refereed(write(content=text), random=120, novice=25, captain=5)
    assert [event for event in events if not seen[event]] == []


@pytest.mark.parametrize("name", TEXTS)
def test_check_reports_the_position_that_the_referee_starts_from(name, write):
    (report,) = run("check", write(content=TEXTS[name]), "--json")["files"]
    setup = Setup(TEXTS[name])
    chart, pieces = setup.chart, {piece.id: piece for piece in setup.pieces}
    assert {entry["id"] for entry in report["ships"] + report["batteries"]} == pieces.keys()
    for entry in report["ships"]:
        ship = pieces[entry["id"]]
        keys = ("side", "type", "pm", "pc", "anchored", "arrives")
        assert [entry[key] for key in keys] == [getattr(ship, key) for key in keys]
        targets = chart.sea | {piece.at for piece in setup.pieces if piece.side != ship.side}
        arc = chart.abeam(ship.at, ship.heading, setup.arc) & targets
        assert {chart.hex(cell["at"]) for cell in entry["arc"]} == {c for c in arc if not chart.blocked(ship.at, c)}


@pytest.mark.parametrize(
    ("wind", "centre", "neighbours"),
    [
        ("north", "C3", "C2 D2 D3 C4 B3 B2"),
        ("south", "D3", "D2 E3 E4 D4 C4 C3"),
        ("east", "C3", "C2 D3 C4 B4 B3 B2"),
        ("west", "C4", "D3 D4 D5 C5 B4 C3"),
    ],
)
def test_the_referee_knows_a_hex_s_neighbours(wind, centre, neighbours):
    chart = Chart(wind, 6, 6)
    assert [chart.step(chart.hex(centre), heading) for heading in range(6)] == [*map(chart.hex, neighbours.split())]


@pytest.mark.parametrize(
    ("land", "target", "blocked"),
    [("D3", "E4", True), ("D3", "E3", False), ("D2", "E3", False), ("D2 D3", "E3", True), ("C3 E4", "E4", False)],
)
def test_the_referee_knows_what_land_blocks(land, target, blocked):
    chart = Chart("north", 6, 6, land.split())
    assert chart.blocked(chart.hex("C3"), chart.hex(target)) == blocked


SKIRMISH = """
title: Skirmish
wind: north
turns: 2
map: {columns: 8, rows: 8, land: [A4, D5]}
fleets:
  - name: France
    goal: {hold: 1}
    ships: [{name: Sylphe, type: frigate, at: C3, heading: NE}]
    batteries: [{name: Fort, at: A4}]
  - name: Britain
    ships:
      - {name: Hulk, type: merchant, at: C4, heading: N, anchored: true, pc: 5}
      - {name: Alert, type: cutter, at: F6, heading: N, arrives: 2}
"""


def action(turn, ship, steps, end, fight, state):
    at, _, heading = end.partition(" ")
    fight = fight and dict(zip(("kind", "target", "dice"), fight, strict=True))
    line = {"game": 1, "turn": turn, "ship": ship, "steps": steps.split(), "pivot": None, "at": at}
    return line | {"heading": heading or None, "fight": fight, "state": state}


FIRST = {"Sylphe": [5, 4], "Fort": [0, 4], "Hulk": [2, 4]}
SECOND = FIRST | {"Fort": [0, 2]}
THIRD = SECOND | {"Alert": [6, 2]}
SKIRMISH_LOG = [
    action(1, "Sylphe", "starboard", "D3 SE", ("fire", "Hulk", [4, 6, 3, 1]), FIRST),
    action(1, "Hulk", "", "C4 N", ("fire", "Fort", [5, 6, 4, 1]), SECOND),
    action(1, "Fort", "", "A4", ("fire", "Hulk", [4, 1]), SECOND),
    action(2, "Sylphe", "starboard", "D4 S", ("board", "Hulk", [5, 6, 1, 1]), THIRD),
    action(2, "Hulk", "", "C4 N", None, THIRD),
    action(2, "Fort", "", "A4", None, THIRD),
    action(2, "Alert", "port", "E6 NW", None, THIRD),
    {"game": 1, "winner": "France", "turns": 2},
]


def shot(target, *dice, kind="fire"):
    return {"fight": {"kind": kind, "target": target, "dice": list(dice)}}


def test_the_referee_accepts_a_game_worked_out_on_paper():
    assert replay(SKIRMISH, SKIRMISH_LOG)["won: hold"] == 1


@pytest.mark.parametrize(
    ("number", "change", "complaint"),
    [
        (0, {"ship": "Hulk"}, "out of order"),
        (1, {"ship": "Fort"}, "out of order"),
        (1, {"ship": "Alert"}, "out of order"),
        (2, {"turn": 2}, "it is turn 1"),
        (0, {"steps": []}, "must move"),
        (0, {"steps": [], "pivot": "port"}, "no free turn"),
        (0, {"steps": ["ahead"] * 3}, "too dear"),
        (6, {"steps": ["ahead"]}, "forbidden"),
        (3, {"steps": ["starboard", "ahead"]}, "aground"),
        (6, {"steps": ["starboard", "ahead", "ahead"]}, "off the map"),
        (0, {"at": "E4"}, "ends elsewhere"),
        (0, {"heading": "S"}, "ends elsewhere"),
        (1, {"steps": ["port"]}, "never moves"),
        (1, {"pivot": "port"}, "never moves"),
        (0, shot("Alert", 1, 1, 1, 1), "not on the map"),
        (0, shot("Fort", 1, 1, 1, 1), "a friend"),
        (0, shot("Hulk", 4, 6, 3), "one die for each PC"),
        (0, shot("Hulk", 4, 7, 3, 1), "six sides"),
        (0, shot("Hulk", 4, 6, 4, 1), "the state is"),
        (0, {"steps": ["ahead"], "at": "D2", "heading": "NE"} | shot("Hulk", 4, 1, 1, 1), "outside the arcs"),
        (1, shot("Sylphe", 5, 5, 1, 1, kind="board"), "merchant may not board"),
        (2, shot("Hulk", 5, 5, 1, 1, kind="board"), "neither boards"),
        (3, shot("Hulk", 1, 1, 1, 1), "still reloading"),
        (3, shot("Hulk", 5, 5, 1, 1, kind="board"), "the state is"),
        (3, shot("Hulk", 5, 6, 1, kind="board"), "four dice"),
        (3, shot("Alert", 5, 6, 1, 1, kind="board"), "not on the flank"),
        (3, {"state": SECOND}, "the state is"),
        (6, {"steps": ["port", "starboard", "port", "starboard"]}, "a collision or a goal ends the move"),
        (6, {"steps": ["starboard", "ahead"], "at": "H5", "heading": "NE"} | shot("Sylphe", 1, 1), "out of range"),
        (6, {"steps": ["port", "port"], "at": "D6", "heading": "SW"} | shot("Sylphe", 1, 1), "land is in the way"),
        (6, {"winner": "France", "turns": 2}, "not over"),
        (7, {"winner": None}, "the winner is France"),
        (7, {"turns": 3}, "ends in turn 2"),
    ],
)
def test_the_referee_catches_a_doctored_line(number, change, complaint):
    lines = deepcopy(SKIRMISH_LOG)
    lines[number] |= change
    with pytest.raises(IllegalError, match=f"{complaint}.*: line {number + 1},"):
        replay(SKIRMISH, lines)


def test_the_referee_misses_no_line_dropped_from_a_real_log_or_repeated_in_it(write):
    text, _ = BATTLES["an anchorage under batteries"]
    path = write(content=text)
    refereed(path, random=2)
    lines = [json.loads(line) for line in path.with_name("random.jsonl").read_bytes().splitlines()]
    for number, line in enumerate(lines):
        for copies in (0, 2):
            with pytest.raises(IllegalError):
                replay(text, lines[:number] + [line] * copies + lines[number + 1 :])
