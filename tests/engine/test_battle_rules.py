"""Sides, anchors, late ships, batteries, `capture` and `hold`: a test for each sentence of their rules."""

import pytest

from babord.engine.action import Attack
from babord.engine.game import Fight, Game, Phase
from babord.engine.outcome import Outcome, Termination, losses_that_beat, winner_after_last_turn
from babord.engine.scenario_rules import ScenarioRules
from babord.engine.sides import Sides
from babord.engine.wind import Helm
from babord.errors import UserError
from support import Scripted, at, battle, scenario

PORT, AHEAD, STARBOARD = Helm
MOORED = "anchored: true"
ISLAND = "columns: 15, rows: 11, land: [E4]"


def start(*fleets, dice=(), **options):
    game = Game(ScenarioRules(scenario(battle(*fleets, **options))), Scripted(dice))
    return game, {one.ship.id: one for one in game.afloat + game.to_come}


def act(game, attack=None, target=None):
    """One step ahead, if the active ship moves at all, then that fight or none. Returns the turn and who acted."""
    acted = game.turn, game.active.ship.id
    game.sail([AHEAD] if game.active.sailing.under_way else [])
    if attack or game.phase is Phase.FIGHT:
        game.fight(Fight(attack, target)) if attack else game.hold_fire()
    return acted


def play_out(game):
    acted = []
    while not game.outcome():
        acted.append(act(game))
    return acted


def fights(game):
    game.sail([AHEAD] if game.active.sailing.under_way else [])
    return {(fight.attack, fight.target.ship.id) for fight in game.legal_fights()}


def names(ships):
    return [ship.ship.id for ship in ships]


def test_allies_are_no_targets():
    game, _ = start(["a frigate E3 S"], ["ally frigate F4 S"], ["b frigate C4 S"], sides=["X", "x"])
    assert fights(game) == {(Attack.FIRE, "b")}


def test_a_side_takes_its_goes_as_one_fleet_and_sides_come_in_the_order_of_their_first_fleets():
    fleets = ["a cutter A5 S"], ["b cutter E6 S"], ["ally cutter I3 S"], ["c cutter M1 S"]
    game, _ = start(*fleets, sides=["X", None, "X"], more="turns: 1")
    assert [name for _, name in play_out(game)] == ["c", "ally", "b", "a"]


def test_a_side_is_unbeaten_while_an_ally_has_a_ship():
    game, ships = start(["a frigate F4 S pc: 1"], ["ally cutter A9 S"], ["b frigate E3 S"], sides="XX", dice=[6] * 4)
    act(game, Attack.FIRE, ships["a"])
    assert (game.outcome(), names(game.afloat)) == (None, ["ally", "b"])


@pytest.mark.parametrize(("named", "winner"), [("", None), (", ships: [ally]", Outcome(Termination.GOAL, 0))])
def test_a_reach_is_for_its_own_fleet_unless_it_names_an_ally(named, winner):
    fleets = ["a cutter C3 S"], ["ally cutter E1 S"], ["b cutter N9 S"]
    game, _ = start(*fleets, sides="XX", goals=[f"reach: [E2]{named}"])
    act(game)
    assert game.outcome() == winner


def test_a_ship_at_anchor_never_moves_or_turns_but_acts_in_its_place_and_fights():
    game, _ = start([f"a frigate E3 N {MOORED}"], ["b frigate F3 S"])
    assert [(move.helms, move.pivot, move.end) for move in game.legal_moves()] == [((), None, game.active.pose)]
    for illegal in (lambda: game.sail([PORT]), lambda: game.pivot(PORT)):
        with pytest.raises(UserError):
            illegal()
    assert fights(game) == {(Attack.FIRE, "b"), (Attack.BOARD, "b")}


def test_a_ship_at_anchor_is_rammed_boarded_and_damaged_like_any_other():
    game, ships = start(["a frigate E3 S"], [f"b frigate E4 S {MOORED}"])
    act(game)
    assert (ships["b"].pm, ships["b"].pc) == (4, 3)
    game, ships = start(["a frigate E3 S"], [f"b frigate F4 S {MOORED}"], dice=[5, 5, 1, 1])
    act(game, Attack.BOARD, ships["b"])
    assert ships["b"].pc == 1
    game, ships = start(["a frigate E3 S"], [f"b frigate F4 S pm: 1, {MOORED}"], dice=[6, 6, 1, 1])
    act(game, Attack.FIRE, ships["b"])
    assert game.outcome() == Outcome(Termination.DEFEAT, 0)


def test_a_ship_at_anchor_cannot_count_for_a_reach():
    fleets = ["a cutter F4 S", f"hulk frigate A9 S {MOORED}"], ["b frigate E3 S"]
    game, ships = start(*fleets, goals=["reach: south"], dice=[6] * 4)
    act(game, Attack.FIRE, ships["a"])
    assert game.outcome() == Outcome(Termination.DEFEAT, 1)


def test_a_late_ship_is_off_the_map_until_its_turn_and_may_open_it():
    game, _ = start(["a cutter E3 S", "late cutter F1 S arrives: 2"], ["b cutter K5 S"], more="turns: 2")
    assert (names(game.afloat), names(game.to_come)) == (["a", "b"], ["late"])
    assert play_out(game) == [(1, "a"), (1, "b"), (2, "late"), (2, "b"), (2, "a")]


def test_a_late_ship_is_neither_a_target_nor_in_the_way():
    game, ships = start(["a frigate E3 S"], ["b cutter E4 S arrives: 2", "c cutter F4 S arrives: 2"])
    assert (fights(game), ships["a"].pose.at, ships["a"].pc) == (set(), at("E4"), 4)


def test_late_ships_come_in_file_order_and_wait_for_their_hex():
    fleets = ["a cutter E3 S", "first cutter E4 SE arrives: 2"], ["second cutter E4 S arrives: 2"]
    acted = play_out(start(*fleets, more="turns: 4")[0])
    assert {name: turn for turn, name in reversed(acted)} == {"a": 1, "first": 3, "second": 4}


def test_a_ship_to_come_keeps_its_side_unbeaten_and_can_count_for_its_goal():
    fleets = ["a cutter F4 S", "late cutter A9 S arrives: 2"], ["b frigate E3 S"]
    game, ships = start(*fleets, goals=["reach: [A10]"], dice=[6] * 4)
    act(game, Attack.FIRE, ships["a"])
    assert play_out(game) == [(2, "b"), (2, "late")]
    assert game.outcome() == Outcome(Termination.GOAL, 0)


def test_the_late_ships_of_a_beaten_side_never_come():
    fleets = ["a cutter F4 S", "late cutter A1 S arrives: 2"], ["b frigate E3 S"], ["c cutter N5 S"]
    game, ships = start(*fleets, goals=["reach: south, ships: [a]"], dice=[6] * 4, more="turns: 3")
    act(game, Attack.FIRE, ships["a"])
    assert {name for _, name in play_out(game)} == {"b", "c"}


def test_a_turn_with_nothing_on_the_map_passes_and_counts():
    game, _ = start(["a cutter A1 S arrives: 3"], ["b cutter K5 S arrives: 4"], more="turns: 4")
    assert play_out(game) == [(3, "a"), (4, "a"), (4, "b")]
    late = "arrives: 5"
    game, _ = start(["a cutter E3 S pc: 1", f"c cutter A1 S {late}"], ["b cutter E4 S pc: 1", f"d cutter K5 S {late}"])
    act(game)
    assert (game.outcome(), game.turn, game.active.ship.id) == (None, 5, "c")


def test_a_battery_acts_in_the_order_and_never_moves():
    game, _ = start(["a cutter A6 S", "fort battery E4"], ["b cutter N1 S"], the_map=ISLAND, more="turns: 1")
    act(game)
    with pytest.raises(UserError):
        game.sail([PORT])
    assert play_out(game) == [(1, "fort"), (1, "a")]


@pytest.mark.parametrize(("rules", "hexes"), [("{}", 36), ("{to_hit: [4, 5]}", 18), ("{arc: []}", 36)])
def test_a_battery_fires_in_every_direction_as_far_as_to_hit_goes(rules, hexes):
    _, ships = start(["a cutter A9 S", "fort battery E4"], ["b cutter N9 S"], the_map=ISLAND, more=f"rules: {rules}")
    arc = ships["fort"].arc(ships["fort"].pose)
    assert (len(arc), arc[at("E3")], arc[at("E6")]) == (hexes, 4, 5)


def test_a_battery_has_a_ships_dice_and_reloading():
    fleets = [f"a cutter A9 S {MOORED}", "fort battery E4 - pc: 3"], [f"b frigate E6 S {MOORED}"]
    game, ships = start(*fleets, the_map=ISLAND, dice=[5, 5, 4])
    act(game, Attack.FIRE, ships["b"])
    assert (ships["b"].pm, ships["b"].pc, game._dice.faces) == (4, 3, [])
    for expected in (set(), {(Attack.FIRE, "b")}):
        assert [act(game)[1], act(game)[1]] == ["b", "a"]
        assert fights(game) == expected
        game.hold_fire()


@pytest.mark.parametrize(("land", "clear"), [("E4", True), ("E4, E5", False)])
def test_a_batterys_own_hex_blocks_nothing_but_other_land_does(land, clear):
    fleets = ["a cutter A9 S", "fort battery E4"], [f"b frigate E6 NE {MOORED}"]
    game, _ = start(*fleets, the_map=f"columns: 15, rows: 11, land: [{land}]")
    assert fights(game) == ({(Attack.FIRE, "b")} if clear else set())
    game.hold_fire()
    assert fights(game) == ({(Attack.FIRE, "fort")} if clear else set())


def test_a_battery_blocks_a_shot_across_it_and_may_fire_on_another():
    fleets = [f"a frigate E3 NE {MOORED}", "ours battery G4"], [f"b frigate E5 NE {MOORED}", "fort battery E4"]
    game, ships = start(*fleets, the_map="columns: 15, rows: 11, land: [E4, G4]")
    assert fights(game) == {(Attack.FIRE, "fort")}
    assert at("G4") in ships["fort"].arc(ships["fort"].pose)


@pytest.mark.parametrize(("dice", "left"), [([4, 1, 1, 1], 3), ([4, 4, 1, 1], 2), ([4, 4, 4, 1], 1), ([4] * 4, 0)])
def test_each_hit_costs_a_battery_one_pc_and_at_none_it_surrenders(dice, left):
    game, ships = start([f"a frigate E3 NE {MOORED}"], ["b cutter N9 S", "fort battery E4"], the_map=ISLAND, dice=dice)
    act(game, Attack.FIRE, ships["fort"])
    assert (ships["fort"].pm, ships["fort"].pc, ships["fort"] in game.afloat) == (0, left, left > 0)


def test_a_battery_neither_boards_nor_is_boarded():
    game, _ = start([f"a frigate D3 S {MOORED}"], ["b cutter N9 S", "fort battery E4"], the_map=ISLAND)
    assert fights(game) == {(Attack.FIRE, "fort")}
    game.hold_fire()
    assert fights(game) == {(Attack.FIRE, "a")}


def test_a_side_with_only_batteries_left_is_beaten_and_they_leave():
    game, ships = start(["a frigate K2 S"], ["b cutter L3 S", "fort battery E4"], the_map=ISLAND, dice=[6] * 4)
    act(game, Attack.FIRE, ships["b"])
    assert (game.outcome(), names(game.afloat)) == (Outcome(Termination.DEFEAT, 0), ["a"])


@pytest.mark.parametrize(("goal", "won"), [("1", True), ("2", False), ("[b]", True), ("[c]", False), ("[b, c]", False)])
def test_a_capture_wins_at_once_at_its_number_or_with_all_its_names(goal, won):
    game, ships = start(
        ["a frigate E3 S"], ["b cutter F4 S", "c cutter N9 S"], goals=[f"capture: {goal}"], dice=[6] * 4
    )
    act(game, Attack.FIRE, ships["b"])
    assert game.outcome() == (Outcome(Termination.GOAL, 0) if won else None)


def test_a_surrender_counts_whatever_its_cause_and_whichever_enemy_it_is():
    fleets = ["a cutter A9 S"], ["b cutter E3 S pc: 1", "d cutter N9 S"], ["c cutter E4 S pc: 1"]
    game, _ = start(*fleets, goals=["capture: 2"])
    act(game)
    assert game.outcome() == Outcome(Termination.GOAL, 0)


@pytest.mark.parametrize(("goal", "won"), [("1", False), ("[fort]", True)])
def test_only_a_name_counts_a_battery(goal, won):
    fleets = [f"a frigate E3 NE {MOORED}"], ["b cutter N9 S", "fort battery E4"]
    game, ships = start(*fleets, the_map=ISLAND, goals=[f"capture: {goal}"], dice=[6] * 4)
    act(game, Attack.FIRE, ships["fort"])
    assert game.outcome() == (Outcome(Termination.GOAL, 0) if won else None)


def test_a_ship_that_is_safe_has_not_surrendered_and_a_side_whose_capture_is_impossible_plays_on():
    fleets = ["a cutter A5 S"], ["b cutter E1 S", "c cutter G2 S"]
    game, _ = start(*fleets, goals=["capture: [b]", "reach: [E2, G9], count: 2"])
    act(game)
    assert (game.outcome(), names(game.afloat), game.active.ship.id) == (None, ["a", "c"], "a")


def test_a_ship_that_leaves_with_its_beaten_side_has_not_surrendered():
    fleets = ["a frigate E3 S"], ["b cutter F4 S", "c cutter A9 S"], ["d cutter N9 S"]
    game, ships = start(*fleets, goals=["capture: 2", "hold: 2"], dice=[6] * 4)
    act(game, Attack.FIRE, ships["b"])
    assert (game.outcome(), names(game.afloat)) == (None, ["a", "d"])


@pytest.mark.parametrize(("theirs", "winner"), [("capture: 1", None), (None, 0)])
def test_a_capture_made_with_the_last_ship_wins_unless_the_enemy_makes_one_too(theirs, winner):
    game, _ = start(["a cutter E3 S pc: 1"], ["b cutter E4 S pc: 1", "c cutter N9 S"], goals=["capture: 1", theirs])
    act(game)
    assert game.outcome() == Outcome(Termination.GOAL, winner)


@pytest.mark.parametrize(("count", "beaten"), [(3, True), (2, False)])
def test_a_hold_is_beaten_as_soon_as_it_has_too_few_ships_on_the_map_or_to_come(count, beaten):
    holders = ["b cutter L3 S", "c cutter A9 S", "late cutter N9 S arrives: 5", "fort battery E4"]
    game, ships = start(["a frigate K2 S"], holders, the_map=ISLAND, goals=[None, f"hold: {count}"], dice=[6] * 4)
    act(game, Attack.FIRE, ships["b"])
    assert game.outcome() == (Outcome(Termination.DEFEAT, 0) if beaten else None)


@pytest.mark.parametrize(
    ("goals", "winner"),
    [(["hold: 1"], 0), (["capture: 1", "hold: 1"], 1), (["hold: 1"] * 2, None), (["capture: 1"], 1)],
)
def test_a_hold_that_lasts_wins_after_the_last_turn_and_an_unmet_capture_loses(goals, winner):
    game, _ = start(["a cutter A1 S"], ["b cutter K5 S"], goals=goals, more="turns: 2")
    assert (len(play_out(game)), game.outcome()) == (4, Outcome(Termination.LAST_TURN, winner))
    assert winner_after_last_turn(Sides(game.scenario).all) == winner


@pytest.mark.parametrize(
    ("goal", "losses"), [(None, 3), ("hold: 2", 2), ("capture: 1", 3), ("reach: south, ships: [a]", 1)]
)
def test_the_losses_that_beat_a_side(goal, losses):
    ours = ["a cutter A1 S", "b cutter C1 S", "c cutter G1 S", "fort battery E4"]
    assert (
        losses_that_beat(Sides(scenario(battle(ours, ["d cutter N9 S"], the_map=ISLAND, goals=[goal]))).all[0])
        == losses
    )
