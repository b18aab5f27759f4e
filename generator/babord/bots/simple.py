"""The two simple bots. A bot has its own chance, and never sees the game's dice."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from random import Random
from typing import Protocol, TypeVar

from babord.bots.orders import orders, priority
from babord.bots.sea_room import COLLISION, FRIEND_KEPT_OUT, SeaRoom
from babord.bots.targets import Targets
from babord.engine import combat
from babord.engine.action import Action, Attack
from babord.engine.game import FIGHT, Fight, Game
from babord.engine.sailing import Move, Reach
from babord.hexes import Pose

T = TypeVar("T")

_KEEP_CLEAR = 5  # hexes


class Bot(Protocol):
    def move(self, game: Game) -> Move:
        """The move of a ship that is under way."""

    def fight(self, game: Game, fights: list[Fight]) -> Fight | None:
        """One of `fights`, which is never empty, or None to hold fire."""


def pick(chance: Random, choices: Sequence[T]) -> T:
    # Only `random()` is promised to give the same numbers in every version of Python.
    return choices[int(chance.random() * len(choices))]


def act(bot: Bot, game: Game) -> Action:
    """Have the bot play the active ship's whole action."""
    action = game.make(bot.move(game)) if game.active.sailing.under_way else game.end_move()
    if game.phase is not FIGHT:
        return action
    fight = bot.fight(game, game.legal_fights()) if action.had_target else None
    return game.fight(fight) if fight else game.hold_fire()


class RandomBot:
    """A bot that takes any legal action, collisions and boarding included."""

    def __init__(self, _: Targets, chance: Random) -> None:
        self.chance = chance

    def move(self, game: Game) -> Move:
        return pick(self.chance, game.legal_moves())

    def fight(self, game: Game, fights: list[Fight]) -> Fight | None:
        return pick(self.chance, [*fights, None])


class Novice:
    """A first-time player: runs for a goal, takes the best shot there is, and otherwise closes in."""

    def __init__(self, targets: Targets, chance: Random) -> None:
        self.targets, self.chance = targets, chance

    def move(self, game: Game) -> Move:
        active, room = game.active, SeaRoom(game, self.targets.pathfinder)
        moves = room.moves
        if to_goal := self.targets.to_goal(active, moves):
            if safe := room.clear(to_goal.get(0, ())):
                return moves[pick(self.chance, safe)]
            # Free turns are allowed, since the way to the goal already counts them.
            ranks = (ends for equals in to_goal.values() for ends in _by_safety(game, equals))
            return moves[self._best(room, ranks, FRIEND_KEPT_OUT - 1)[1]]
        if active.may_fire:
            forced, end = self._best(room, self._shots(game, moves))
            if forced <= 1:  # a shot is worth one free turn, since the ship must reload anyway
                return moves[end]
        by_hex = moves.by_hex
        distances = self.targets.off_station(orders(game, self.targets.pathfinder), by_hex)
        ranks = ([end for at in hexes for end in by_hex[at]] for hexes in _ranked(distances))
        return moves[self._best(room, ranks)[1]]

    def _best(self, room: SeaRoom, ranks: Iterable[list[Pose]], allowed: int = 0) -> tuple[int, Pose]:
        """What the chosen end forces, and that end: the best that forces at most `allowed`, or the least harmful."""
        least = COLLISION + 1, next(iter(room.moves))
        for ends in map(room.clear, ranks):
            while ends:
                end = ends.pop(int(self.chance.random() * len(ends)))
                if (forced := room.forces(end)) <= allowed:
                    return forced, end
                if forced < least[0]:
                    least = forced, end
        return least

    def _shots(self, game: Game, moves: Reach) -> Iterator[list[Pose]]:
        """The ends that have a target, in ranks from the best. The target's priority comes before the score to hit."""
        active, by_priority = game.active, dict[int, list[Mapping[int, set[Pose]]]]()
        gunnery, side, (column, row) = active.gunnery, active.side, active.pose.at
        far, reached = active.pm + gunnery.range, moves.poses
        for enemy in game.enemies():
            x, y = at = enemy.pose.at
            if -far <= x - column <= far and -far <= y - row <= far:
                by_priority.setdefault(priority(enemy, side), []).append(self.targets.firing_poses(gunnery, at))
        for rank in sorted(by_priority):
            for score in gunnery.scores:
                if ends := [end for poses in by_priority[rank] for end in reached & poses[score]]:
                    yield sorted(ends)  # a set's order differs from one machine to another

    def fight(self, game: Game, fights: list[Fight]) -> Fight | None:
        arc, side = game.active.arc(game.active.pose), game.active.side
        if shots := [fight for fight in fights if fight.attack == Attack.FIRE]:
            return min(shots, key=lambda shot: (priority(shot.target, side), arc[shot.target.pose.at], shot.target.pc))
        strongest = max(fights, key=lambda fight: fight.target.pc)
        return strongest if strongest.target.pc > combat.PC_AFTER_BOARDING else None


def _ranked(scores: dict[T, int]) -> Iterator[list[T]]:
    """The choices in ranks of equal score, from the least."""
    score = scores.__getitem__
    return (list(alike) for _, alike in groupby(sorted(scores, key=score), score))


def _by_safety(game: Game, ends: list[Pose]) -> Iterable[list[Pose]]:
    """The ends in ranks, from the farthest from an enemy. Beyond `_KEEP_CLEAR`, all are alike."""
    hexes = {end.at: 0 for end in ends}
    if len(hexes) == 1:
        return [ends]
    grid = game.scenario.mat.grid
    for enemy in game.enemies():
        x, y = enemy.pose.at
        for at, nearness in hexes.items():
            if max(abs(x - at[0]), abs(y - at[1])) < _KEEP_CLEAR - nearness:
                hexes[at] = max(nearness, _KEEP_CLEAR - grid.distance(at, enemy.pose.at))
    return ([end for end in ends if end.at in alike] for alike in _ranked(hexes))
