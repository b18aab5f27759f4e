"""What the novice and the captain are trying to do with a ship: whom to close with, guard, or keep away from."""

from enum import Enum, auto
from typing import NamedTuple

from babord.bots.pathfinder import Pathfinder
from babord.engine.game import Game
from babord.engine.ship_state import ShipState

_DECIDES_NOTHING = 2  # the last priority


class Stance(Enum):
    ATTACK = auto()
    AWAIT = auto()  # the enemy is still to come
    EVADE = auto()  # the side wins by lasting, and this ship helps most by not being lost


class Orders(NamedTuple):
    stance: Stance
    enemy: ShipState
    urgent: bool  # there is no time to manoeuvre: the enemy is a prize, or wins by lasting


def is_prize(enemy: ShipState, side: int) -> bool:
    """Whether taking that enemy can decide the game for the side: it runs for a goal, or the side's goal names it."""
    return priority(enemy, side) == 0


def is_precious(ship: ShipState) -> bool:
    """Whether the ship is some enemy's prize."""
    return bool(ship.goal or ship.wanted_by)


def priority(enemy: ShipState, side: int) -> int:
    """The enemy's rank as a target, from 0: a prize, any other ship, and last what decides nothing."""
    return 0 if enemy.goal or side in enemy.wanted_by else 1 if enemy.counts_as_ship else _DECIDES_NOTHING


def orders(game: Game, pathfinder: Pathfinder) -> Orders:
    """The active ship's stance, and the enemy that it concerns."""
    active, side = game.active, game.active.side
    to_come = game.enemies_to_come() if game.to_come else []
    enemies = game.enemies() + to_come
    if len(enemies) == 1 and not game.has_goals and not game.to_come:
        return Orders(Stance.ATTACK, enemies[0], False)
    friends = game.friends()
    # While a ship runs for a goal, the game is a race and not a wait.
    waiting = game.has_goals and not any(ship.goal for ship in friends + enemies)
    leader = game.winner_on_time() if waiting else None
    ward = next(filter(is_precious, friends), None)
    if leader == side:
        ward = None if is_precious(active) else ward or _weak_friend(game, friends)
    elif ward and not ward.goal and any(is_prize(enemy, side) for enemy in enemies):
        ward = None
    distances = pathfinder.distances_to((ward or active).pose.at)

    def rank(enemy: ShipState) -> tuple[bool, bool, int, int]:
        place = priority(enemy, side)
        return place == _DECIDES_NOTHING, enemy in to_come, place, distances[enemy.pose.at]

    enemy = min(enemies, key=rank)
    if leader == side and not ward:
        return Orders(Stance.EVADE, enemy, False)
    stance = Stance.AWAIT if enemy in to_come else Stance.ATTACK
    return Orders(stance, enemy, is_prize(enemy, side) or leader not in (None, side))


def _weak_friend(game: Game, friends: list[ShipState]) -> ShipState | None:
    """A friend for the active ship to guard, if the side cannot spare those that are at anchor or weaker than it."""
    strength = game.active.ship.pm + game.active.ship.pc
    weak = [
        friend
        for friend in friends
        if friend.counts_as_ship and (not friend.sailing.under_way or friend.ship.pm + friend.ship.pc < strength)
    ]
    return weak[0] if weak and game.winner_on_time(losing=weak) != game.active.side else None
