"""Bots in battles, each against the same battle without the rule that it must heed."""

import json

import pytest

from babord.bots.match import BOTS, Match
from babord.bots.report import playtest_report
from babord.wording.phrases import words_for
from support import battle, edited, scenario

MOORED = "anchored: true"
ROADS = battle(
    [f"a frigate D4 S {MOORED}", "fort battery B4"],
    ["a cutter E9 NE"],
    ["b frigate K3 SW", "late frigate K3 SW arrives: 3"],
    sides="XX",
    the_map="columns: 12, rows: 10, land: [A1-B10]",
    goals=["hold: 1", None, "capture: [a (F0)]"],
    more="turns: 9",
)
thinking = pytest.mark.parametrize("bot", ["novice", "captain"])


def actions(text, bots, games=20, like=None):
    match, chunks = Match(scenario(text), bots, like=like), []
    for _ in range(games):
        match.play(chunks.append)
    return [line for line in map(json.loads, "".join(chunks).splitlines()) if "ship" in line], match


def targets(lines, ship):
    return [line["fight"]["target"] for line in lines if line["fight"] and line["ship"] == ship]


@pytest.mark.parametrize("bot", BOTS)
def test_the_log_names_ids_and_gives_a_battery_no_heading_steps_or_pm(bot):
    lines, _ = actions(ROADS, [bot], 6)
    still = {(one["ship"], one["heading"], one["pivot"], *one["steps"]) for one in lines if one["at"] in ("B4", "D4")}
    assert {("fort", None, None), ("a (F0)", "S", None)} == {one for one in still if one[0] in ("fort", "a (F0)")}
    assert (list(lines[0]["state"]), lines[0]["state"]["fort"]) == (["a (F0)", "fort", "a (F1)", "b"], [0, 4])
    assert min(line["turn"] for line in lines if "late" in line["state"] and line["ship"] == "late") == 3


def test_a_ship_is_in_the_logs_state_only_once_it_has_come():
    lines, _ = actions(battle(["a frigate A1 S"], ["b frigate K5 S arrives: 3"], more="turns: 3"), ["novice"], 1)
    assert [(line["turn"], "b" in line["state"]) for line in lines] == [(1, False), (2, False), (3, True), (3, True)]


def test_figures_are_by_side_and_say_what_was_not_played():
    match = Match(scenario(ROADS + "special_rules: Fog\nvictory: Glory\n"), ["novice", "random", "novice"])
    match.play_until(5)
    figures = match.figures()
    assert (list(figures["wins"]), list(figures["bots"])) == (["X", "F2"], ["F0", "F1", "F2"])
    assert (figures["sides"], figures["not_played"]) == (
        {"X": ["F0", "F1"], "F2": ["F2"]},
        ["special_rules", "victory"],
    )
    report = playtest_report(match, words_for("en"))
    assert [name for name, _ in report.results] == ["X (novice, random)", "F2 (novice)", "Draws"]
    assert "ignored the special rules" in report.caveat
    assert "own victory conditions" in report.caveat
    assert "bots ignored" not in playtest_report(Match(scenario(ROADS)), words_for("en")).caveat


def test_with_no_move_and_no_target_an_action_takes_no_time():
    moored = [f"a{row} frigate A{row} S {MOORED}" for row in range(1, 9)]
    text = battle(moored, ["b merchant O1 S pm: 1, arrives: 28"], goals=["hold: 1"])
    lines, match = actions(text, ["novice"], 1)
    assert (len(lines), match.figures()["actions"]["median"]) == (8 * 30 + 3, 3)
    assert "too-long" not in match.figures()["verdicts"]


@thinking
def test_a_defender_of_a_hold_lasts_longer_than_one_that_charges(bot):
    def turns(goal):
        text = battle(["a frigate D6 SE"], ["b ship_of_the_line L6 SW"], goals=[goal], more="turns: 8")
        return sum(Match(scenario(text), [bot, "novice"]).play_until(40).turns.elements()) / 40

    assert turns("hold: 1") > turns(None) + 1


@thinking
def test_a_capture_goes_for_the_named_ship(bot):
    def first_targets(goal):
        enemies = [f"near merchant F6 S {MOORED}", f"flag merchant H10 S {MOORED}"]
        lines, _ = actions(battle(["a frigate H4 S"], enemies, goals=[goal], more="turns: 1"), [bot])
        return set(targets(lines, "a"))

    assert (first_targets("capture: [flag]"), first_targets("capture: [near]")) == ({"flag"}, {"near"})


@thinking
@pytest.mark.parametrize("prize", ["b", "fort"])
def test_ships_at_anchor_and_named_batteries_are_sought_out_and_taken(bot, prize):
    fleets = ["a ship_of_the_line M2 SW"], [f"b merchant C10 S {MOORED}", "fort battery B2 - pc: 2"]
    text = battle(*fleets, the_map="columns: 15, rows: 11, land: [A1-B11]", goals=[f"capture: [{prize}]", "hold: 1"])
    lines, match = actions(text, [bot], 10)
    assert (set(targets(lines, "a")), match.tally.wins[0] >= 9) == ({prize}, True)


def test_the_captain_attacks_from_where_a_battery_bears_least():
    fleets = ["a frigate L6 SW"], [f"b merchant E6 S {MOORED}", "fort battery E3 - pc: 6"]
    text = battle(*fleets, the_map="columns: 15, rows: 11, land: [A1-O3]")
    novice, captain = (len(targets(actions(text, [bot, "novice"], 40)[0], "fort")) for bot in ("novice", "captain"))
    assert captain < novice / 2


@thinking
def test_bots_leave_free_the_hex_of_a_late_friend_and_wait_for_a_late_enemy(bot):
    ours = ["a frigate H1 S pm: 1", "friend frigate H2 S arrives: 2"]
    lines, match = actions(battle(ours, ["b frigate H11 NE arrives: 4"]), [bot], 5)
    assert len([line for line in lines if (line["turn"], line["ship"]) == (2, "friend")]) == 5
    assert match.tally.first_shots.total() == 5


@pytest.mark.parametrize("swap", [("at: E9", "at: E8"), ("at: B4", "at: B6"), ("A1-B10", "A1-C9")])
def test_a_match_that_shares_what_another_knows_plays_the_same_games(swap):
    _, original = actions(ROADS, ["captain"], 3)
    variant = edited(*swap, text=ROADS)
    assert actions(variant, ["captain"], 3, original)[0] == actions(variant, ["captain"], 3)[0]
