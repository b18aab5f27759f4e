"""A game as a screen plays it: by phases and steps, with records, reasons, copies and second thoughts."""

from random import Random

import pytest

from babord.bots.match import SeededDice
from babord.engine.action import Attack, Loss
from babord.engine.game import Fight, Game, Phase
from babord.engine.scenario_rules import ScenarioRules
from babord.engine.wind import Helm
from babord.errors import UserError
from babord.wording.phrases import words_for
from babord.wording.vocabulary import LANGUAGES, wording_file
from support import Scripted, battle, scenario

PORT, AHEAD, STARBOARD = Helm
CROWDED = battle(
    ["a frigate B2 S", "b cutter D2 S", "runner merchant F2 S", "fort battery A4"],
    ["c frigate B5 NE", "d cutter D5 NW", "moored frigate F5 N anchored: true", "late cutter G6 NW arrives: 2"],
    the_map="columns: 7, rows: 6, land: [A4]",
    goals=["reach: south, ships: [runner]"],
)


def start(*fleets, dice=(), **options):
    game = Game(ScenarioRules(scenario(battle(*fleets, **options))), Scripted(dice))
    return game, {one.ship.name: one for one in game.afloat}


def seen(game):
    """All that a player can see of a game."""
    ships = [(one.ship.id, one.pose, one.pm, one.pc, one.reloading) for one in game.afloat + game.to_come]
    fights = [(fight.attack, fight.target.ship.id) for fight in game.legal_fights()]
    whose_go = game.active.ship.id, [one.ship.id for one in game.choices], game.action
    return game.phase, game.turn, game.outcome(), game.safe, ships, whose_go, fights, game.legal_moves()


def any_call(game, chance):
    """Make one legal call, by lot."""
    if game.phase is Phase.FIGHT:
        fight = chance.choice([*game.legal_fights(), None])
        return game.fight(fight) if fight else game.hold_fire()
    if game.choices[1:] and not game.action and chance.random() < 0.5:
        return game.choose(chance.choice(game.choices))
    if game.legal_steps() and chance.random() < 0.6:
        return game.step(chance.choice(game.legal_steps()).helm)
    return game.make(chance.choice(game.legal_moves()))


def test_each_phase_offers_only_what_it_allows():
    game, _ = start(["a frigate E3 S"], ["b frigate F4 S pm: 1"], dice=[6, 6, 1, 1])

    def offers():
        return game.phase, bool(game.legal_steps()), bool(game.legal_moves()), bool(game.legal_fights())

    assert offers() == (Phase.MOVE, True, True, False)
    game.sail([AHEAD])
    assert offers() == (Phase.FIGHT, False, False, True)
    game.fight(game.legal_fights()[0])
    assert offers() == (Phase.OVER, False, False, False)


def test_a_move_made_step_by_step_is_the_same_move():
    game = Game(ScenarioRules(scenario(CROWDED)), SeededDice("1"))
    assert any(move.collides_at for move in game.legal_moves())
    for move in game.legal_moves():
        whole, by_steps = game.copy(), game.copy()
        for helm in move.helms:
            action = by_steps.step(helm)
        assert (action if move.collides_at else by_steps.end_move()) == whole.make(move)
        assert (seen(by_steps), action.spent) == (seen(whole), move.pm)


def test_after_a_step_the_moves_are_those_that_the_pm_left_allow():
    game, _ = start(["a merchant C3 S"], ["b cutter K9 S"])
    first = game.step(AHEAD)
    stop, *further = game.legal_moves()
    assert (game.phase, game.pm_left, stop.helms, stop.end) == (Phase.MOVE, 3 - first.spent, (), first.end)
    assert max(move.pm for move in further) == game.pm_left
    while game.legal_steps():
        game.step(game.legal_steps()[0].helm)
    assert [(move.helms, move.pivot) for move in game.legal_moves()] == [((), None)]


def test_the_record_tells_the_steps_the_collision_the_dice_and_who_left():
    fleets = ["a frigate E3 S", "friend cutter F4 S pc: 1"], ["b frigate D4 S pc: 1", "c frigate K9 S"]
    game, ships = start(*fleets, dice=[6, 1, 1])
    a, friend, b = (ships[name].ship for name in ("a", "friend", "b"))
    moved = game.sail([AHEAD, PORT])
    assert ([str(at) for at in moved.course], str(moved.end.at), moved.struck) == (["E3", "E4", "F4"], "E4", friend)
    assert moved.collision_losses == (Loss(a, (1, 1), False), Loss(friend, (1, 1), True))
    action = game.fight(Fight(Attack.FIRE, ships["b"]))
    assert action.roll == (Attack.FIRE, b, b.start.at, (6, 1, 1), 4, 1)
    assert (action.steps, action.fight_losses, action.left) == (moved.steps, (Loss(b, (0, 1), True),), (friend, b))


def test_a_ship_that_reaches_its_goal_has_finished_its_action():
    game, ships = start(["a cutter A3 S", "b cutter E4 S"], ["c cutter K9 S"], goals=["reach: [A4, E5], count: 2"])
    action = game.step(AHEAD)
    assert (action.is_safe, action.left, game.phase, game.active) == (True, (ships["a"].ship,), Phase.MOVE, ships["c"])


@pytest.mark.parametrize("seed", range(12))
def test_a_whole_game_is_taken_back_call_by_call_and_plays_again_with_the_same_dice(seed):
    game, chance, states = Game(ScenarioRules(scenario(CROWDED)), SeededDice(str(seed))), Random(seed), []
    while game.phase is not Phase.OVER:
        states.append(seen(game))
        any_call(game, chance)
    end = seen(game)
    for state in reversed(states):
        game.take_back()
        assert seen(game) == state
    chance = Random(seed)
    for _ in states:
        any_call(game, chance)
    assert seen(game) == end


def test_a_copy_shares_nothing_with_its_original_not_even_the_dice():
    def played_out(game):
        chance = Random(2)
        return [any_call(game, chance) for _ in iter(lambda: game.phase, Phase.OVER)]

    game, chance = Game(ScenarioRules(scenario(CROWDED)), SeededDice("1")), Random(1)
    any_call(game, chance)
    before = seen(game)
    any_call(game, chance)
    now, copy = seen(game), game.copy()
    actions, with_other_dice = played_out(copy), played_out(game.copy(SeededDice("2")))
    (back := game.copy()).take_back()
    assert (seen(game), seen(back)) == (now, before)
    assert any(action and action.roll for action in actions)
    assert played_out(game) == actions != with_other_dice


def fight(attack, name):
    return lambda game, ships: game.fight(Fight(attack, ships[name]))


def step(helm):
    return lambda game, ships: game.step(helm)


def sail(*helms):
    return lambda game, ships: game.sail(helms)


def hold(game, ships):
    game.hold_fire()


# By its code: our ship, and the calls of which the last is refused; then any change to the scenario.
REFUSALS = {
    "nothing-to-take-back": ("frigate E3 S", [lambda game, ships: game.take_back()]),
    "not-its-go": ("frigate E3 S", [lambda game, ships: game.choose(ships["b"])]),
    "must-move": ("frigate E3 S", [hold]),
    "move-ended": ("frigate E3 S", [sail(AHEAD), step(AHEAD)]),
    "never-moves": ("frigate E3 S anchored: true", [step(AHEAD)]),
    "into-the-wind": ("frigate E3 N", [step(AHEAD)]),
    "against-the-wind": (
        "frigate E3 SE",
        [step(AHEAD)],
        {"more": "rules: {movement: {broad_reach: {ahead: forbidden}}}"},
    ),
    "behind-land": (
        "frigate H3 S",
        [sail(AHEAD), fight(Attack.FIRE, "b")],
        {"the_map": "columns: 15, rows: 11, land: [G4, G5]"},
    ),
    "no-water": ("frigate A3 SW", [step(AHEAD)]),
    "too-few-pm": ("frigate A3 S pm: 1", [step(AHEAD), step(AHEAD)]),
    "no-free-turn": ("frigate E3 S", [lambda game, ships: game.pivot(PORT)]),
    "not-an-enemy": ("frigate E3 S", [sail(AHEAD), fight(Attack.FIRE, "a")]),
    "out-of-arc": ("frigate A3 S", [sail(AHEAD), fight(Attack.FIRE, "b")]),
    "not-alongside": ("frigate A3 S", [sail(AHEAD), fight(Attack.BOARD, "b")]),
    "may-not-board": ("merchant E3 S", [sail(AHEAD), fight(Attack.BOARD, "b")]),
    "reloading": (
        "frigate E3 S",
        [sail(AHEAD), fight(Attack.FIRE, "b"), sail(AHEAD), hold, sail(AHEAD), fight(Attack.FIRE, "b")],
    ),
    "over": ("frigate F3 S pc: 1", [step(AHEAD), hold]),
}


@pytest.mark.parametrize("code", wording_file("game.en"))
def test_a_refusal_says_why_in_each_language_and_changes_nothing(code):
    ours, (*legal, illegal), *setting = REFUSALS[code]
    game, ships = start([f"a {ours}"], ["b frigate F4 S"], dice=[1] * 4, **dict(*setting))
    for call in legal:
        call(game, ships)
    before = seen(game)
    with pytest.raises(UserError) as refusal:
        illegal(game, ships)
    assert (refusal.value.code, seen(game)) == (f"game.{code}", before)
    assert len({words_for(language).error(refusal.value) for language in LANGUAGES}) == len(LANGUAGES)


def test_a_turn_can_be_played_again_with_another_of_those_that_tied_to_open():
    text = battle(["a cutter A1 S", "b cutter A5 S"], ["c cutter C1 S"], the_map="columns: 5, rows: 9")
    game = Game(ScenarioRules(scenario(text)), Scripted([]))
    a, b, c = game.afloat
    assert (game.tied_to_open, game.active) == ([a, c], c)
    game.sail([AHEAD])
    game.hold_fire()
    with pytest.raises(UserError):
        game.restart_turn(b)
    assert c.pose != c.ship.start
    game.restart_turn(a)
    assert (game.active, game.choices, game.turn, c.pose) == (a, [a], 1, c.ship.start)
