"""The whole-map searches must agree with sailing the same ship move by move."""

from dataclasses import replace
from itertools import permutations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from babord.bots.match import SeededDice
from babord.engine.game import Game, Phase
from babord.engine.gunnery import Gunnery
from babord.engine.hex_bits import hex_bits
from babord.engine.reachability import Reachability
from babord.engine.sailing import NOWHERE, Sailing
from babord.engine.scenario_rules import ScenarioRules
from babord.hexes import EDGES, Hex, Pose
from babord.model.mat import Mat
from babord.model.rules import Origin, Sourced
from babord.model.scenario import Goal, GoalKind
from support import battle, scenario

BASE = scenario(battle(["a frigate A1 S"], ["b frigate F6 S"]))
hexes = st.builds(Hex, st.integers(1, 7), st.integers(1, 6))
ships = st.tuples(st.builds(Pose, hexes, st.integers(0, 5)), st.integers(1, 5))


def laid_out(wind, land, shoals, starts, goal=None):
    taken = {pose.at for pose, _ in starts}
    fleets = tuple(
        replace(fleet, ships=(replace(fleet.ships[0], start=pose, pm=pm),), goal=goal)
        for fleet, (pose, pm) in zip(BASE.fleets, starts, strict=False)
    )
    return replace(BASE, mat=Mat(wind, 7, 6, 40, land - taken, shoals - taken - land), fleets=fleets)


def turn_by_turn(world, ship, goal=frozenset()):
    """The moves of each turn from poses not seen before."""
    sailing, seen, front = Sailing(world.mat, ship.type.movement), {ship.start}, [ship.start]
    while front:
        moves = [move for pose in front for move in sailing.moves(pose, ship.pm, (), goal)]
        yield moves
        front = list({move.end for move in moves} - seen)
        seen.update(front)


@settings(max_examples=300)
@given(st.sampled_from(EDGES), st.frozensets(hexes, max_size=18), ships, st.frozensets(hexes, min_size=1, max_size=2))
def test_fewest_turns_to_a_goal(wind, land, start, goal):
    world = laid_out(wind, land, frozenset(), [start], Goal(GoalKind.REACH, 1, hexes=goal))
    ship = world.ships[0]
    turns = enumerate(turn_by_turn(world, ship, goal), 1)
    expected = next((turn for turn, moves in turns if any(m.path and m.end.at in goal for m in moves)), None)
    assert Reachability(world).turns_to_goal([ship], 200).get(ship) == expected


@pytest.mark.slow
@settings(max_examples=300)
@given(st.sampled_from(EDGES), st.frozensets(hexes, min_size=20), st.frozensets(hexes, max_size=9), ships, ships)
def test_enemies_that_can_fight_are_never_said_not_to(wind, land, shoals, one, other):
    world = laid_out(wind, land, shoals, [one, other])
    gunnery = Gunnery(world.mat, world.rules)
    ends = [{move.end for moves in turn_by_turn(world, ship) for move in moves} for ship in world.ships]
    can_fight = any(
        not {pose.at for pose in theirs}.isdisjoint(gunnery.arc(ours))
        for mine, theirs in (ends, ends[::-1])
        for ours in mine
    )
    assert Reachability(world).enemies_can_meet() or not can_fight


tables = st.lists(st.sampled_from([(1, 0), (0, 1), (1, 1), (2, 0), (0, 3), (2, -2), (-1, 1)]), max_size=2, unique=True)


def with_tables(world, arc, flank):
    arc, flank = (Sourced(tuple(table), Origin.HOUSE) for table in (arc, flank))
    return replace(world, rules=replace(world.rules, arc=arc, boarding_hexes=flank))


def every_pose(world, ship):
    """Where the ship can ever lie, alone, with all its PM or with one."""
    sailing, poses = Sailing(world.mat, ship.type.movement), [ship.start]
    for pose in poses:
        poses += {move.end for pm in (1, ship.pm) for move in sailing.moves(pose, pm, ())} - set(poses)
    return poses


@settings(max_examples=300)
@given(st.sampled_from(EDGES), st.randoms(use_true_random=False), ships, ships, tables, tables)
def test_enemies_are_said_to_meet_exactly_when_they_can(wind, chance, one, other, arc, flank):
    everywhere = list(Mat(wind, 7, 6).grid)
    land, shoals = (frozenset(chance.sample(everywhere, count)) for count in (16, 10))
    world = with_tables(laid_out(wind, land, shoals, [one, other]), arc, flank)
    gunnery, poses = Gunnery(world.mat, world.rules), [every_pose(world, ship) for ship in world.ships]
    can_fight = any(
        not {pose.at for pose in theirs}.isdisjoint({*gunnery.arc(ours), *gunnery.flank(ours)})
        for mine, theirs in (poses, poses[::-1])
        for ours in mine
    )
    assert Reachability(world).enemies_can_meet() == can_fight


@given(st.sampled_from(EDGES), st.frozensets(hexes, max_size=12), ships, tables, tables)
def test_one_move_and_its_attacks_are_the_same_as_bit_sets(wind, land, start, arc, flank):
    world = with_tables(laid_out(wind, land, frozenset(), [start]), arc, flank)
    sailing, gunnery = Sailing(world.mat, world.rules.movement), Gunnery(world.mat, world.rules)
    bits, ends, poses = hex_bits(world.mat), sailing.reach_alone(*start, NOWHERE), sailing.ends_alone(*start)
    assert poses == [bits.of(end.at for end in ends if end.heading == heading) for heading in range(6)]
    assert gunnery.flanks_from(poses) & bits.water == bits.of(at for end in ends for at in gunnery.flank(end))
    for score, covered in gunnery.arcs_from(poses).items():
        hit = (at for end in ends for at, needed in gunnery.arc(end).items() if needed == score)
        assert covered & bits.water == bits.of(hit)


FORTS = scenario(
    battle(
        ["a frigate A1 S", "c cutter C1 S", "x battery A9"],
        ["b frigate K1 S", "y battery O9"],
        the_map="columns: 15, rows: 11, land: [A9, O9]",
    )
)


def random_battle(wind, chance, goal=None):
    """Ships under way, at anchor or late, and batteries, in waters that are mostly land and shoals."""
    spots = chance.sample(list(Mat(wind, 9, 7).grid), 63)
    mat = Mat(wind, 9, 7, 40, frozenset(spots[:30]), frozenset(spots[30:40]))

    def placed(ship):
        how = {"anchored": chance.random() < 0.4, "arrives": chance.choice([1, 1, 2, 4]), "pm": chance.randint(1, 5)}
        return replace(ship, start=Pose(spots[40 + ship.number], chance.randrange(6)), pc=1, **how)

    fleets = [
        replace(
            fleet,
            ships=tuple(map(placed, fleet.ships)),
            batteries=tuple(
                replace(one, start=Pose(spots[one.number], 0), pc=1) for one in fleet.batteries if chance.random() < 0.5
            ),
        )
        for fleet in FORTS.fleets
    ]
    if goal:
        fleets[0] = replace(fleets[0], goal=Goal(GoalKind.REACH, 1, hexes=frozenset(spots[50:])))
    return replace(FORTS, mat=mat, fleets=tuple(fleets), turns=12)


@settings(max_examples=200)
@given(st.sampled_from(EDGES), st.integers(0, 10**6))
def test_in_a_battle_enemies_are_said_to_meet_exactly_when_they_can(wind, seed):
    world = random_battle(wind, Random(seed))
    rules = ScenarioRules(world)
    poses = {unit: every_pose(world, unit) if rules.sailing(unit).under_way else [unit.start] for unit in world.units}
    covered = {unit: {at for pose in poses[unit] for at in rules.abilities(unit).gunnery.arc(pose)} for unit in poses}
    exposed = {
        target
        for target in poses
        for gunner in poses
        if gunner.fleet != target.fleet and any(pose.at in covered[gunner] for pose in poses[target])
    }
    crowded = {
        one for one, other in permutations(poses, 2) if {at for at, _ in poses[one]} & {at for at, _ in poses[other]}
    }
    assert Reachability(world).enemies_can_meet() == bool(exposed)
    assert set(Reachability(world).can_surrender(world.units)) == exposed | crowded


@settings(max_examples=200)
@given(st.sampled_from(EDGES), st.integers(0, 10**6), st.booleans())
def test_nothing_happens_in_a_battle_that_the_searches_rule_out(wind, seed, goal):
    chance = Random(seed)
    world = random_battle(wind, chance, goal)
    rules, search = ScenarioRules(world), Reachability(world)
    if goal and not rules.sides.all[0].runners:
        return
    can_meet, exposed = search.enemies_can_meet(), set(search.can_surrender(world.units))
    safe_on = search.turns_to_goal(rules.sides.all[0].runners, 200)
    game = Game(rules, SeededDice(seed))
    units = game.afloat + game.to_come
    while not game.outcome():
        active = game.active
        game.make(chance.choice(game.legal_moves()))
        if game.safe[0]:
            assert safe_on[active.ship] <= game.turn
        if fights := game.legal_fights():
            assert can_meet
            game.fight(chance.choice(fights))
        elif game.phase is Phase.FIGHT:
            game.hold_fire()
    assert {unit.ship for unit in units if unit.has_surrendered} <= exposed
