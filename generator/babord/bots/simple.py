"""The two simple bots. A bot has its own chance, and never sees the game's dice."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Protocol, TypeVar

from babord.bots.orders import orders, priority
from babord.bots.targets import Targets
from babord.engine import combat
from babord.engine.action import Action, Attack
from babord.engine.game import FIGHT, Fight, Game
from babord.engine.sailing import Move
from babord.hexes import Pose

T = TypeVar("T")


class Bot(Protocol):
    def move(self, game: Game) -> Move: ...

    def fight(self, game: Game, fights: list[Fight]) -> Fight | None:
        """One of `fights`, which is never empty, or None to hold fire."""


def pick(chance: Random, choices: Sequence[T]) -> T:
    # Only `random()` is promised to give the same numbers in every version of Python.
    return choices[int(chance.random() * len(choices))]


def pick_least(chance: Random, scores: dict[T, float] | dict[T, int]) -> T:
    least = min(scores.values())
    return pick(chance, [choice for choice, score in scores.items() if score == least])


def act(bot: Bot, game: Game) -> Action:
    """Have the bot play the active ship's whole action."""
    action = game.make(bot.move(game))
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
        targets, active = self.targets, game.active
        moves = targets.plain_moves(game)
        if not active.sailing.under_way:
            return moves[active.pose]
        scores = targets.to_goal(active, moves)
        if scores is None and active.may_fire:
            scores = self._shots(game, moves)
        if not scores:
            distances = targets.off_station(orders(game, targets.pathfinder), {end.at for end in moves})
            # Ending with no step open would lose the next move: even a novice sees that.
            is_stuck, pm = active.sailing.is_stuck, active.pm
            near = {end: distances[end.at] for end in moves}
            nearest = min(near.values()) + 1
            scores = {end: far + (2 if is_stuck(end, pm) else 0) for end, far in near.items() if far <= nearest}
        return moves[pick_least(self.chance, scores)]

    def _shots(self, game: Game, moves: Mapping[Pose, Move]) -> dict[Pose, int]:
        """The score to hit from each end that has a target. The target's priority comes before the score."""
        shots: dict[Pose, int] = {}
        gunnery, side = game.active.gunnery, game.active.side
        for enemy in game.enemies():
            rank, firing = 10 * priority(enemy, side), self.targets.firing_poses(gunnery, enemy.pose.at)
            for _, end, score in sorted(filter(None, map(firing.get, moves))):
                shots[end] = min(shots.get(end, 99), rank + score)
        return shots

    def fight(self, game: Game, fights: list[Fight]) -> Fight | None:
        arc, side = game.active.arc(game.active.pose), game.active.side
        if shots := [fight for fight in fights if fight.attack == Attack.FIRE]:
            return min(shots, key=lambda shot: (priority(shot.target, side), arc[shot.target.pose.at], shot.target.pc))
        strongest = max(fights, key=lambda fight: fight.target.pc)
        return strongest if strongest.target.pc > combat.PC_AFTER_BOARDING else None
