"""Who acts next."""

from collections.abc import Sequence

from babord.engine import permissions
from babord.engine.ship_state import ShipState
from babord.engine.wind import distance_from_wind, windward
from babord.hexes import Hex
from babord.model.scenario import Scenario, Ship


def first_order(scenario: Scenario) -> list[list[Ship]]:
    """All that is on the map in turn 1, nearest the wind edge first. Those that tie share a list."""
    return windward(scenario.mat, filter(permissions.starts_on_map, scenario.units))


def opening(scenario: Scenario) -> tuple[int, list[Ship]]:
    """The first turn that has anything on the map, and what opens it: one ship or battery, or those that draw lots."""
    turn = min(map(permissions.first_turn, scenario.units))
    placed: dict[Hex, Ship] = {}
    for unit in scenario.units:
        if permissions.first_turn(unit) == turn:
            placed.setdefault(unit.start.at, unit)
    return turn, windward(scenario.mat, placed.values())[0]


def nearest_the_wind(wind: str, ships: Sequence[ShipState]) -> list[ShipState]:
    """The ship nearest the wind edge, with any that tie with it."""
    nearest, least = list[ShipState](), 0
    for ship in ships:
        distance = distance_from_wind(wind, ship.pose.at)
        if not nearest or distance < least:
            nearest, least = [ship], distance
        elif distance == least:
            nearest.append(ship)
    return nearest


def next_to_act(wind: str, waiting: Sequence[ShipState], last_side: int) -> list[ShipState]:
    """Of the ships yet to act in a turn, those that may go after an action by that side. All are of one side."""
    by_side: dict[int, list[ShipState]] = {}
    for ship in waiting:
        by_side.setdefault(ship.side, []).append(ship)
    return nearest_the_wind(wind, by_side[min([side for side in by_side if side > last_side] or by_side)])
