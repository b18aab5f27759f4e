import pytest

from babord.engine.action import Attack
from babord.engine.game import Fight, Game, Phase
from babord.engine.outcome import Outcome, Termination
from babord.engine.scenario_rules import ScenarioRules
from babord.engine.wind import Helm
from babord.errors import UserError
from support import Scripted, battle, scenario

PORT, AHEAD, STARBOARD = Helm


def start(*fleets, dice=(), **options):
    game = Game(ScenarioRules(scenario(battle(*fleets, **options))), Scripted(dice))
    return game, {one.ship.name: one for one in game.afloat}


def act(game, *helms):
    name = game.active.ship.name
    game.sail(helms)
    if game.phase is Phase.FIGHT:
        game.hold_fire()
    return name


def state(ship):
    return str(ship.pose.at), ship.pose.heading, ship.pm, ship.pc


def test_fleets_follow_the_opener_and_those_with_no_ship_left_are_skipped():
    game, _ = start(["a1 cutter A5 S", "a2 cutter C3 S", "a3 cutter E7 S"], ["b cutter G1 S"], ["c cutter K9 S"])
    assert [act(game, AHEAD) for _ in range(5)] == ["b", "c", "a2", "a1", "a3"]
    assert game.turn == 2


def test_a_ship_may_act_last_and_then_first():
    game, _ = start(["a cutter A1 S"], ["b cutter K2 S"])
    assert [act(game, AHEAD, AHEAD, AHEAD), act(game, AHEAD), act(game, AHEAD)] == ["a", "b", "b"]


def test_a_player_settles_a_tie_within_a_fleet():
    game, ships = start(["a cutter A1 S"], ["b cutter C5 S", "c cutter G5 S", "far cutter K9 S"])
    act(game, AHEAD)
    assert (game.choices, game._dice.lots) == ([ships["b"], ships["c"]], [])
    with pytest.raises(UserError):
        game.choose(ships["far"])
    game.choose(ships["c"])
    assert [act(game, AHEAD) for _ in range(3)] == ["c", "b", "far"]


@pytest.mark.parametrize(("terrain", "attacks"), [("shoals", [Attack.FIRE, Attack.BOARD]), ("land", [])])
def test_what_blocks_fire_blocks_boarding(terrain, attacks):
    the_map, rules = f"columns: 9, rows: 9, {terrain}: [F4]", "rules: {boarding_hexes: [[2, 0]]}"
    game, _ = start(["a frigate E3 S"], ["b frigate G5 S"], the_map=the_map, more=rules)
    game.sail([AHEAD])
    assert [fight.attack for fight in game.legal_fights()] == attacks


def test_a_tie_to_open_is_drawn_by_lot():
    game, _ = start(["a cutter A1 S"], ["b cutter K1 S"])
    assert (game.active.ship.name, game._dice.lots) == ("b", [2])


@pytest.mark.parametrize("helms", [[], [AHEAD], [PORT, STARBOARD, PORT, PORT, PORT], [PORT, AHEAD, AHEAD, AHEAD]])
def test_an_illegal_move_is_refused_and_changes_nothing(helms):
    game, ships = start(["a merchant C3 N"], ["b cutter K9 S"])
    with pytest.raises(UserError):
        game.sail(helms)
    assert state(ships["a"]) == ("C3", 0, 3, 2)


def test_a_ship_moves_once_and_before_it_fights():
    game, ships = start(["a frigate E3 S"], ["b frigate F4 S"])
    for illegal in (game.hold_fire, lambda: game.pivot(PORT), lambda: game.fight(Fight(Attack.FIRE, ships["b"]))):
        with pytest.raises(UserError):
            illegal()
    game.sail([AHEAD])
    with pytest.raises(UserError):
        game.sail([AHEAD])


def test_a_collision_hurts_both_keeps_the_heading_and_leaves_the_fight():
    game, ships = start(["a frigate E3 S", "friend frigate F4 S"], ["b frigate D4 S"])
    with pytest.raises(UserError):
        game.sail([AHEAD, PORT, AHEAD])
    game.sail([AHEAD, PORT])
    assert (state(ships["a"]), state(ships["friend"])) == (("E4", 3, 4, 3), ("F4", 3, 4, 3))
    assert {fight.target for fight in game.legal_fights()} == {ships["b"]}


def test_the_free_turn_is_only_for_a_ship_with_no_step_open():
    game, ships = start(["a frigate A1 N"], ["b frigate K9 S"])
    assert [move.pivot for move in game.legal_moves()] == [PORT, STARBOARD]
    game.pivot(STARBOARD)
    assert state(ships["a"]) == ("A1", 1, 5, 4)
    game, _ = start(["a frigate A1 NE"], ["b frigate B1 S"])
    assert [str(move.collides_at) for move in game.legal_moves()] == ["B1"]


def test_a_ship_that_fired_may_board_but_not_fire_in_its_next_action():
    game, ships = start(["a frigate E3 S"], ["b ship_of_the_line F4 S"], dice=[6, 4, 3, 1, 5, 5, 1, 1])
    game.sail([AHEAD])
    assert game.fight(Fight(Attack.FIRE, ships["b"])).roll.dice == (6, 4, 3, 1)
    assert state(ships["b"])[2:] == (3, 5)
    act(game, AHEAD)
    game.sail([AHEAD])
    assert game.legal_fights() == [Fight(Attack.BOARD, ships["b"])]
    game.fight(Fight(Attack.BOARD, ships["b"]))
    assert (state(ships["b"])[2:], ships["a"].reloading) == ((3, 1), False)


def test_a_merchant_fires_but_never_boards():
    game, _ = start(["a merchant E3 S"], ["b frigate F4 S"])
    game.sail([AHEAD])
    assert [fight.attack for fight in game.legal_fights()] == [Attack.FIRE]


def test_a_ship_with_no_pm_surrenders_and_the_last_fleet_wins_with_its_goal_unmet():
    game, ships = start(["a frigate E3 S"], ["b frigate F4 S pm: 1"], dice=[6, 6, 1, 1], goals=["reach: south"])
    game.sail([AHEAD])
    game.fight(Fight(Attack.FIRE, ships["b"]))
    assert (game.outcome(), game.afloat) == (Outcome(Termination.DEFEAT, 0), [ships["a"]])
    with pytest.raises(UserError):
        game.sail([AHEAD])


def test_the_last_fleets_falling_together_is_a_draw():
    game, _ = start(["a frigate E3 S pc: 1"], ["b frigate E4 S pc: 1"])
    game.sail([AHEAD])
    assert game.outcome() == Outcome(Termination.DEFEAT, None)


def test_a_goal_takes_the_ship_off_and_wins_at_its_count():
    game, ships = start(["a cutter A3 S", "b cutter E4 S"], ["c cutter K9 S"], goals=["reach: [A4, E5], count: 2"])
    with pytest.raises(UserError):
        game.sail([AHEAD, AHEAD])
    act(game, AHEAD)
    assert (ships["a"] in game.afloat, game.outcome()) == (False, None)
    act(game, AHEAD)
    game.sail([AHEAD])
    assert game.outcome() == Outcome(Termination.GOAL, 0)


def test_colliding_in_a_goal_hex_is_not_reaching_it():
    game, _ = start(["a frigate A3 S"], ["b frigate A4 S"], goals=["reach: [A3, A4]"])
    game.sail([AHEAD])
    assert (game.safe, game.outcome()) == ([0, 0], None)


def test_a_fleet_that_can_no_longer_meet_its_goal_leaves_the_map():
    fleets = ["prize merchant F4 S", "escort frigate A9 S"], ["b frigate E3 S"], ["c frigate N9 S"]
    game, ships = start(*fleets, dice=[6, 6, 6, 6], goals=["reach: south, ships: [prize]"])
    game.sail([AHEAD])
    game.fight(Fight(Attack.FIRE, ships["prize"]))
    assert (game.afloat, game.outcome(), game.active) == ([ships["b"], ships["c"]], None, ships["c"])


@pytest.mark.parametrize(("goals", "winner"), [([], None), (["reach: south"], 1), (["reach: south"] * 2, None)])
def test_after_the_last_turn(goals, winner):
    game, _ = start(["a cutter A6 S"], ["b cutter K7 S"], more="turns: 1", goals=goals)
    act(game, AHEAD)
    act(game, AHEAD)
    assert (game.outcome(), game.turn) == (Outcome(Termination.LAST_TURN, winner), 1)
