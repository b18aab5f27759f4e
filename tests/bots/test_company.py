"""Bots that sail in company, and what the captain knows that the novice does not."""

from random import Random

import pytest

from babord.bots.match import BOTS, Match, SeededDice
from babord.bots.record import Code
from babord.bots.sea_room import COLLISION, SeaRoom
from babord.bots.targets import Targets
from babord.engine.game import Game
from babord.engine.scenario_rules import ScenarioRules
from babord.hexes import Pose
from support import at, battle, scenario

thinking = pytest.mark.parametrize("bot", ["novice", "captain"])
SOUTH = 3


def opened(text):
    rules = ScenarioRules(scenario(text))
    return Game(rules, SeededDice("")), Targets(rules)


def first_moves(text, bot):
    """The opener's moves, under many throws of the bot's own chance."""
    game, targets = opened(text)
    return [BOTS[bot](targets, Random(seed)).move(game) for seed in range(30)]


def test_an_end_forces_a_collision_if_it_takes_a_friends_last_way_out():
    text = battle(["a cutter C1 S", "friend frigate A2 SE pm: 1"], ["b frigate H8 NW"], the_map="columns: 8, rows: 8")
    game, targets = opened(text)
    room = SeaRoom(game, targets.pathfinder)
    assert room.forces(Pose(at("D4"), SOUTH)) == 0
    game, targets = opened(text.replace("rows: 8", "rows: 8, shoals: [A3]"))
    assert SeaRoom(game, targets.pathfinder).forces(Pose(at("B2"), SOUTH)) == COLLISION


@pytest.mark.parametrize(("bot", "best", "behind"), [("novice", "F4", "E4"), ("captain", "G4", "F3")])
def test_a_bot_leaves_room_for_a_friend_that_has_yet_to_act(bot, best, behind):
    def ends(friend):
        fleets = ["a cutter F1 S pm: 3", f"friend frigate {friend} NE pm: 1"], ["prey merchant G5 S anchored: true"]
        return {move.end.at for move in first_moves(battle(*fleets), bot)}

    # Close-hauled with 1 PM, the friend can only bear away, into the hex that the bot likes best.
    assert at(best) in ends("B8")
    assert at(best) not in ends(behind)


@thinking
def test_a_bot_does_not_sail_into_a_dead_end_for_nothing(bot):
    creek = "columns: 9, rows: 9, land: [D3-D7, F3-F7, E7]"
    text = battle(["a frigate E1 S"], ["b merchant E9 S anchored: true"], the_map=creek, more="turns: 3")
    assert Match(scenario(text), [bot]).play_until(20).facts[Code.OFTEN_STUCK, (1,)] == 0


@thinking
def test_with_only_collisions_open_a_bot_rams_an_enemy_and_not_a_friend(bot):
    text = battle(["a frigate A1 S", "friend frigate A2 S"], ["b frigate B1 S"])
    assert {move.collides_at for move in first_moves(text, bot)} == {at("B1")}


@thinking
def test_a_close_squadron_seldom_collides(bot):
    ours = [f"a{n} frigate {place} SE" for n, place in enumerate(["B2", "B3", "C3", "C4", "D4"])]
    theirs = [f"b{n} frigate {place} NW" for n, place in enumerate(["O11", "N10", "M10", "L9", "K9"])]
    tally = Match(scenario(battle(ours, theirs, more="turns: 6")), [bot]).play_until(30)
    assert tally.facts[Code.FRIENDS_COLLIDE, ()] <= 2


def test_the_captain_rams_the_last_enemy_when_that_takes_it_and_not_otherwise():
    def rams(ours, theirs):
        text = battle([f"a frigate D2 S pc: {ours}"], [f"b frigate D5 S pc: {theirs}"])
        return {move.collides_at for move in first_moves(text, "captain")} == {at("D5")}

    assert (rams(2, 1), rams(1, 1), rams(2, 2)) == (True, False, False)


def test_counted_by_turns_the_way_to_a_goal_includes_the_pm_left_over():
    game, targets = opened(battle(["a merchant A9 NE"], ["b frigate O1 S"], goals=["reach: [E3]"]))
    (runner,) = (ship for ship in game.afloat if ship.goal)
    plain, by_turns = (targets.pathfinder.goal_costs(runner.sailing, runner.goal, 4, way) for way in (False, True))

    def turns(pose):
        poses, count = {pose}, 0
        while not any(end.at in runner.goal for end in poses):
            poses, count = {move.end for one in poses for move in runner.sailing.moves(one, 4, ())}, count + 1
        return count

    fewest = {pose: turns(pose) for pose in Random(1).sample(sorted(plain), 30) if pose.at not in runner.goal}
    assert {pose: -(-by_turns[pose] // 4) for pose in fewest} == fewest
    assert {pose: -(-plain[pose] // 4) for pose in fewest} != fewest
