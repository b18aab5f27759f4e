"""Who plays with whom, and for what goal."""

from collections.abc import Iterable
from typing import NamedTuple

from babord.engine import permissions
from babord.hexes import Hex
from babord.model.scenario import Fleet, Goal, GoalKind, Scenario, Ship
from babord.model.text import Localized


class Side(NamedTuple):
    """Ships that take their goes together, and win or lose together."""

    name: Localized
    ships: tuple[Ship, ...]
    goal: Goal | None
    runners: tuple[Ship, ...]  # the ships that can count for a `reach` goal
    prizes: tuple[Ship, ...] = ()  # the enemies whose surrender counts for a `capture` goal
    batteries: tuple[Ship, ...] = ()
    fleets: tuple[Fleet, ...] = ()

    def aims_to(self, kind: GoalKind) -> bool:
        """Whether it has a goal of that kind."""
        return self.goal is not None and self.goal.kind == kind

    @property
    def named_prizes(self) -> tuple[Ship, ...]:
        """Its prizes if its goal names them, and none if any enemy ship will do."""
        return self.prizes if self.goal and self.goal.ships else ()


class Sides:
    """A scenario's sides, in order of play. A side is known by its index."""

    def __init__(self, scenario: Scenario) -> None:
        self._of_fleet = [fleet.side for fleet in scenario.fleets]
        self.all = tuple(_side(scenario, index) for index in range(len(scenario.side_names)))
        self._goals = {ship.number: side.goal.hexes for side in self.all if side.goal for ship in side.runners}

    def of_fleet(self, fleet: int) -> int:
        return self._of_fleet[fleet]

    def of(self, ship: Ship) -> int:
        return self.of_fleet(ship.fleet)

    def are_enemies(self, one: Ship, other: Ship) -> bool:
        return self.of(one) != self.of(other)

    def goal_hexes(self, ship: Ship) -> frozenset[Hex]:
        """The hexes in which that ship would leave the map safe."""
        return self._goals.get(ship.number, frozenset())


def named_for_goal(side: Side) -> tuple[Ship, ...]:
    """The ships that a `reach` goal applies to, whether or not they can count for it."""
    carrier = next((fleet for fleet in side.fleets if fleet.goal), None)
    if not (carrier and side.goal and side.aims_to(GoalKind.REACH)):
        return ()
    return tuple(ship for ship in side.ships if ship.id in side.goal.ships) if side.goal.ships else carrier.ships


def _side(scenario: Scenario, index: int) -> Side:
    fleets = tuple(fleet for fleet in scenario.fleets if fleet.side == index)
    goal = next((fleet.goal for fleet in fleets if fleet.goal), None)
    prizes: tuple[Ship, ...] = ()
    if goal and goal.kind == GoalKind.CAPTURE:
        enemies = (unit for fleet in scenario.fleets if fleet.side != index for unit in fleet.units)
        prizes = tuple(
            one for one in enemies if (one.id in goal.ships if goal.ships else permissions.counts_as_ship(one))
        )
    ships = tuple(ship for fleet in fleets for ship in fleet.ships)
    batteries = tuple(battery for fleet in fleets for battery in fleet.batteries)
    side = Side(scenario.side_names[index], ships, goal, (), prizes, batteries, fleets)
    return side._replace(runners=tuple(filter(permissions.may_move, named_for_goal(side))))


def is_race(sides: Iterable[Side]) -> bool:
    """Whether every ship of every side runs for a goal, so that none need fight."""
    return all(side.runners == side.ships and not side.batteries for side in sides)
