"""The record of one ship's action: its move, and then its fight."""

from enum import StrEnum
from typing import NamedTuple

from babord.engine.combat import Damage
from babord.engine.sailing import Step
from babord.engine.wind import Helm, cost_key, into_the_wind
from babord.hexes import Hex, Pose
from babord.model.rules import CostKey
from babord.model.scenario import Ship


class Attack(StrEnum):
    FIRE = "fire"
    BOARD = "board"


class Roll(NamedTuple):
    """A broadside or a boarding. A boarding has no score to hit, and no hits."""

    attack: Attack
    target: Ship
    at: Hex  # the target's
    dice: tuple[int, ...]
    to_hit: int
    hits: int


class Loss(NamedTuple):
    ship: Ship
    damage: Damage  # the points that it really lost, which are never more than it had
    surrenders: bool


class Action(NamedTuple):
    """What a ship did in its action, or has done so far."""

    turn: int
    ship: Ship
    tied: int  # how many ships had an equal claim to act, itself included
    pm: int  # those that it had to spend
    start: Pose
    end: Pose
    steps: tuple[Step, ...]  # in a collision, the last leads to the hex that is not entered
    pivot: Helm | None  # the side of the free turn, if it took that
    struck: Ship | None
    collision_losses: tuple[Loss, ...]
    is_safe: bool  # it reached its goal
    had_target: bool
    left: tuple[Ship, ...]  # all that left the map: safe, surrendered, or with a beaten side
    roll: Roll | None = None
    fight_losses: tuple[Loss, ...] = ()

    @property
    def spent(self) -> int:
        return sum(step.cost for step in self.steps)

    @property
    def surrendered(self) -> list[Ship]:
        """Those that its collision or its fight made surrender."""
        return [loss.ship for loss in self.collision_losses + self.fight_losses if loss.surrenders]

    @property
    def last_losses(self) -> tuple[Loss, ...]:
        """Those of its fight; or of its collision, if it has not fought."""
        return self.fight_losses if self.roll else self.collision_losses

    @property
    def course(self) -> list[Hex]:
        """Its starting hex, then the hex that each step leads to."""
        return [self.start.at, *(step.to.at for step in self.steps)]

    def tacks(self, wind: str) -> bool:
        """Whether its bow passed through the wind, from one side to the other."""
        headings = [self.start.heading, *(step.to.heading for step in self.steps[: -1 if self.struck else None])]
        return any(
            between == into_the_wind(wind) and between != before != after != between
            for before, between, after in zip(headings, headings[1:], headings[2:], strict=False)
        )

    def cost_keys(self, wind: str) -> list[CostKey]:
        """The entry of the cost table that priced each step."""
        before = [self.start, *(step.to for step in self.steps)]
        return [cost_key(wind, pose.heading, step.helm) for pose, step in zip(before, self.steps, strict=False)]
