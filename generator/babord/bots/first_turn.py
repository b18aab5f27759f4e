"""A scenario's first turn, played by a bot and recorded action by action."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from babord.bots.match import SeededDice
from babord.bots.simple import Novice
from babord.bots.targets import Targets
from babord.engine.combat import Damage, count_hits
from babord.engine.game import Attack, Fight, Game
from babord.engine.sailing import Move, Step
from babord.engine.scenario_rules import ScenarioRules
from babord.engine.ship_state import ShipState
from babord.engine.turn_order import opening
from babord.hexes import Pose
from babord.model.scenario import Scenario, Ship

_SEED = "first turn"


class Roll(NamedTuple):
    """A broadside or a boarding. A boarding has no score to hit, and no hits."""

    attack: Attack
    target: Ship
    range: int
    dice: tuple[int, ...]
    to_hit: int = 0
    hits: int = 0


class Loss(NamedTuple):
    ship: Ship
    damage: Damage
    surrenders: bool


class Action(NamedTuple):
    ship: Ship
    tied: int  # how many ships had an equal claim to act, itself included
    before: dict[Ship, Pose]  # all that was on the map
    pm: int  # those that it had to spend
    move: Move
    steps: list[Step]  # in a collision, the last leads to the hex that is not entered
    struck: Ship | None
    collision_losses: list[Loss]
    is_safe: bool
    had_target: bool
    roll: Roll | None
    fight_losses: list[Loss]


class FirstTurn(NamedTuple):
    number: int  # 1, unless every ship is late
    actions: list[Action]
    is_whole: bool
    ends_game: bool


@lru_cache(maxsize=64)
def first_turn(scenario: Scenario, most_actions: int) -> FirstTurn:
    """The first turn that has anything on the map, or its first `most_actions`. It depends on no name."""
    rules = ScenarioRules(scenario)
    game, bot = Game(rules, SeededDice(_SEED)), Novice(Targets(rules), Random(_SEED))
    number, actions = game.turn, list[Action]()
    while not game.outcome() and game.turn == number and len(actions) < most_actions:
        tied = len(game.choices) if actions else len(opening(scenario)[1])
        actions.append(_act(game, bot, tied))
    is_over = game.outcome() is not None
    return FirstTurn(number, actions, is_over or game.turn > number, is_over)


def _act(game: Game, bot: Novice, tied: int) -> Action:
    active, others = game.active, game.others()
    before, pm, move = {one.ship: one.pose for one in game.afloat}, active.pm, bot.move(game)
    steps: list[Step] = []
    for helm in move.helms:
        steps += filter(None, [active.sailing.step(steps[-1].to if steps else active.pose, helm)])
    struck = others[move.collides_at] if move.collides_at else None
    points, safe = _points([active, struck] if struck else []), sum(game.safe)
    game.make(move)
    collision_losses, is_safe = _losses(points), sum(game.safe) > safe
    fights = game.legal_fights()
    fight = bot.fight(game, fights) if fights else None
    points = _points([fight.target] if fight else [])
    roll = _roll(game, fight) if fight else None
    if not fight:
        game.hold_fire()
    return Action(
        ship=active.ship,
        tied=tied,
        before=before,
        pm=pm,
        move=move,
        steps=steps,
        struck=struck.ship if struck else None,
        collision_losses=collision_losses,
        is_safe=is_safe,
        had_target=bool(fights),
        roll=roll,
        fight_losses=_losses(points),
    )


def _roll(game: Game, fight: Fight) -> Roll:
    """Play that fight."""
    pose, at = game.active.pose, fight.target.pose.at
    to_hit = game.active.arc(pose)[at] if fight.attack == Attack.FIRE else 0
    far, dice = game.scenario.mat.grid.distance(pose.at, at), tuple(game.fight(fight))
    return Roll(fight.attack, fight.target.ship, far, dice, to_hit, count_hits(dice, to_hit) if to_hit else 0)


def _points(ships: list[ShipState]) -> dict[ShipState, tuple[int, int]]:
    return {ship: (ship.pm, ship.pc) for ship in ships}


def _losses(points: dict[ShipState, tuple[int, int]]) -> list[Loss]:
    """What those ships have lost since they had those points."""
    return [
        Loss(ship.ship, Damage(pm - ship.pm, pc - ship.pc), ship.has_surrendered)
        for ship, (pm, pc) in points.items()
        if (pm, pc) != (ship.pm, ship.pc)
    ]
