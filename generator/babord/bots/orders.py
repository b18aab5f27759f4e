"""What the novice and the captain are trying to do with a ship: whom to close with, guard, or keep away from."""

from enum import Enum, auto
from typing import NamedTuple

from babord.bots.pathfinder import Pathfinder
from babord.engine.game import Game
from babord.engine.ship_state import ShipState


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
    return bool(enemy.goal) or side in enemy.wanted_by


def is_precious(ship: ShipState) -> bool:
    """Whether the ship is some enemy's prize."""
    return bool(ship.goal or ship.wanted_by)


def priority(enemy: ShipState, side: int) -> int:
    """The enemy's rank as a target, from 0: a prize, any other ship, and last what decides nothing."""
    return 0 if is_prize(enemy, side) else 1 if enemy.counts_as_ship else 2


def orders(game: Game, pathfinder: Pathfinder) -> Orders:
    """The active ship's stance, and the enemy that it concerns."""
    active, side = game.active, game.active.side
    enemies = game.enemies() + game.enemies_to_come()
    if len(enemies) == 1 and not game.has_goals and not game.to_come:
        return Orders(Stance.ATTACK, enemies[0], False)
    friends = game.friends()
    # While a ship runs for a goal, the game is a race and not a wait.
    waiting = game.has_goals and not any(ship.goal for ship in friends + enemies)
    leader = game.winner_on_time() if waiting else None
    ward = next((friend for friend in friends if is_precious(friend)), None)
    if leader == side:
        ward = None if is_precious(active) else ward or _weak_friend(game, friends)
    elif ward and not ward.goal and any(is_prize(enemy, side) for enemy in enemies):
        ward = None
    distances = pathfinder.distances_to((ward or active).pose.at)

    def rank(enemy: ShipState) -> tuple[bool, bool, int, int]:
        return (
            not (enemy.counts_as_ship or is_prize(enemy, side)),
            enemy in game.to_come,
            priority(enemy, side),
            distances[enemy.pose.at],
        )

    enemy = min(enemies, key=rank)
    if leader == side and not ward:
        return Orders(Stance.EVADE, enemy, False)
    stance = Stance.AWAIT if enemy in game.to_come else Stance.ATTACK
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
