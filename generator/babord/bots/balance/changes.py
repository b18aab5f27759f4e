"""The small changes that a scenario allows, and how large each one is."""

from collections.abc import Iterator
from typing import NamedTuple

from babord import limits
from babord.bots.tally import Tally
from babord.engine import permissions
from babord.engine.sides import Sides
from babord.hexes import EDGES, Hex
from babord.model.scenario import Scenario, Ship

_LARGEST_FLEET_MOVED = 4
_FEWEST_GAMES_AFFECTED = 0.03  # by another number of turns


class Size(NamedTuple):
    """How much is changed. Sizes compare in this order, so any number of steps is smaller than one point."""

    points: int  # PC and PM
    steps: int  # hexes, sixths of a circle, and turns
    values: int


class Change(NamedTuple):
    """One value of the file. Hexes and headings are named as in the JSON."""

    number: int  # of the ship or battery, or 0 for the number of turns
    ship: str | None  # its id
    key: str
    old: str | int
    new: str | int
    amount: int


Changes = tuple[Change, ...]


def size_of(changes: Changes) -> Size:
    points = sum(change.amount for change in changes if change.key in ("pc", "pm"))
    return Size(points, sum(change.amount for change in changes) - points, len(changes))


def combined(first: Changes, second: Changes) -> Changes | None:
    """Both lots of changes in the order of the file, or None if they set the same value."""
    by_place = {(change.number, change.key): change for change in first + second}
    return tuple(by_place[place] for place in sorted(by_place)) if len(by_place) == len(first + second) else None


def possible_changes(scenario: Scenario, before: Tally) -> list[Changes]:
    """Each change worth trying: one value, or a small fleet moved by a hex in formation. Some will fail `check`."""
    sides = Sides(scenario)
    singles = list(_turns(scenario, before))
    for unit in scenario.units:
        if permissions.may_move(unit):
            singles += _starts(scenario, sides, unit)
            singles += _headings(scenario, unit)
        singles += _arrivals(unit)
        singles += _points(unit, sides.of(unit), before)
    return [(change,) for change in singles] + list(_fleet_moves(scenario, set(singles)))


def _move(scenario: Scenario, ship: Ship, to: Hex) -> Change:
    return Change(
        ship.number, ship.id, "at", str(ship.start.at), str(to), scenario.mat.grid.distance(ship.start.at, to)
    )


def _starts(scenario: Scenario, sides: Sides, ship: Ship) -> Iterator[Change]:
    """Moves of a hex or two. A ship never starts in its goal, and one that arrives at an edge still does."""
    grid, at = scenario.mat.grid, ship.start.at
    edges = [edge for edge in map(grid.edge, EDGES) if at in edge] if not permissions.starts_on_map(ship) else []
    for to in (grid.shifted(at, (q, r)) for q in range(-2, 3) for r in range(-2, 3)):
        is_near = to in grid and 1 <= grid.distance(at, to) <= 2
        if is_near and to not in sides.goal_hexes(ship) and (not edges or any(to in edge for edge in edges)):
            yield _move(scenario, ship, to)


def _fleet_moves(scenario: Scenario, allowed: set[Change]) -> Iterator[Changes]:
    for fleet in scenario.fleets:
        ships = [ship for ship in fleet.ships if permissions.may_move(ship) and permissions.starts_on_map(ship)]
        for heading in range(6) if 1 < len(ships) <= _LARGEST_FLEET_MOVED else ():
            moves = tuple(_move(scenario, ship, scenario.mat.grid.neighbour(ship.start.at, heading)) for ship in ships)
            if allowed.issuperset(moves):
                yield moves


def _headings(scenario: Scenario, ship: Ship) -> Iterator[Change]:
    names, heading = scenario.mat.grid.headings, ship.start.heading
    for sixths in (-1, 1, -2, 2):
        yield Change(ship.number, ship.id, "heading", names[heading], names[(heading + sixths) % 6], abs(sixths))


def _arrivals(ship: Ship) -> Iterator[Change]:
    """Other turns for a late ship, which stays late."""
    due = permissions.first_turn(ship)
    for turns in () if permissions.starts_on_map(ship) else (-1, 1, -2, 2):
        if due + turns > 1:
            yield Change(ship.number, ship.id, "arrives", due, due + turns, abs(turns))


def _turns(scenario: Scenario, before: Tally) -> Iterator[Change]:
    """Other numbers of turns, if enough games last that long. With no goal they would only change the draws."""
    for more in (-1, 1, -2, 2, -3, 3) if any(fleet.goal for fleet in scenario.fleets) else ():
        turns = scenario.turns + more
        affected = sum(games for last, games in before.turns.items() if last >= min(turns + 1, scenario.turns))
        if 1 <= turns <= limits.TURNS and affected >= _FEWEST_GAMES_AFFECTED * before.games:
            yield Change(0, None, "turns", scenario.turns, turns, abs(more))


def _points(unit: Ship, side: int, before: Tally) -> Iterator[Change]:
    """A PC or two, or one PM: more for a side that wins too little, and fewer for one that wins too much."""
    sign = 1 if before.share(side) < 1 / before.sides else -1
    for key, old, amount in (("pc", unit.pc, 1), ("pc", unit.pc, 2), ("pm", unit.pm, 1)):
        if 1 <= old + sign * amount <= limits.POINTS and (key == "pc" or permissions.may_move(unit)):
            yield Change(unit.number, unit.id, key, old, old + sign * amount, amount)
