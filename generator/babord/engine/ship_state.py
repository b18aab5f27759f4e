"""A ship during a game."""

from collections.abc import Mapping
from copy import copy

from babord.engine import combat
from babord.engine.scenario_rules import Abilities
from babord.hexes import Hex, Pose
from babord.model.scenario import Ship


class ShipState:
    """A ship or battery in play: where it lies, the points that it has left, and what it may do."""

    def __init__(self, ship: Ship, abilities: Abilities) -> None:
        self.ship = ship
        self._abilities = abilities
        self.side = abilities.side
        self.goal = abilities.goal
        self.sailing = abilities.sailing
        self.gunnery = abilities.gunnery
        self.counts_as_ship = abilities.counts_as_ship
        self.damage_rule = abilities.damage_rule
        self.wanted_by = abilities.wanted_by
        self.pose = ship.start
        self.pm = ship.pm
        self.pc = ship.pc
        self.reloading = False

    def __deepcopy__(self, _: object) -> "ShipState":
        return copy(self)  # all that it refers to is fixed for the game

    @property
    def has_surrendered(self) -> bool:
        return self.damage_rule.surrenders(self.pm, self.pc)

    @property
    def may_fire(self) -> bool:
        """Whether it may fire in its present action, or else in its next."""
        return self._abilities.fires and not self.reloading

    @property
    def has_reload_marker(self) -> bool:
        """Whether the marker lies beside it. To know what it may do, ask `may_fire`."""
        return self.reloading

    def may_board(self, target: "ShipState") -> bool:
        """Whether it may board that enemy, once the enemy is on its flank."""
        return self._abilities.boards and target._abilities.boardable

    def arc(self, pose: Pose) -> Mapping[Hex, int]:
        """The hexes that it could fire on from that pose, with the score that hits. Empty if it may not fire."""
        return self.gunnery.arc(pose) if self.may_fire else {}

    def is_lost_by(self, damage: combat.Damage) -> bool:
        """Whether it would surrender after that damage."""
        return self.damage_rule.surrenders(self.pm - damage.pm, self.pc - damage.pc)

    def suffer(self, damage: combat.Damage) -> None:
        self.pm = max(0, self.pm - damage.pm)
        self.pc = max(0, self.pc - damage.pc)
