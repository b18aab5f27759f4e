"""A scenario's first turn, played by a bot and recorded action by action."""

from random import Random
from typing import NamedTuple

from babord.bots.match import SeededDice
from babord.bots.simple import Novice, act
from babord.bots.targets import Targets
from babord.engine.action import Action
from babord.engine.game import Game
from babord.engine.scenario_rules import ScenarioRules
from babord.engine.sides import is_race
from babord.hexes import Pose
from babord.model.scenario import Scenario, Ship

_SEED = "first turn"


class FirstTurn(NamedTuple):
    number: int  # 1, unless every ship is late
    actions: list[Action]
    positions: list[dict[Ship, Pose]]  # of all that was on the map before each action
    is_whole: bool
    ends_game: bool


def first_turn(scenario: Scenario, most_actions: int) -> FirstTurn:
    """The first turn that has anything on the map, or its first `most_actions`.

    It depends on no name. In a race, nobody fights.
    """
    rules = ScenarioRules(scenario)
    game, bot = Game(rules, SeededDice(_SEED)), Novice(Targets(rules), Random(_SEED))
    number, actions, positions = game.turn, list[Action](), []
    fights = not is_race(rules.sides.all)
    while not game.outcome() and game.turn == number and len(actions) < most_actions:
        positions.append({one.ship: one.pose for one in game.afloat})
        actions.append(act(bot, game, fights))
    is_over = game.outcome() is not None
    return FirstTurn(number, actions, positions, is_over or game.turn > number, is_over)
