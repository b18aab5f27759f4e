"""Whether the game can be played to an end: goals that can be met, and enemies able to meet."""

from itertools import islice

from babord import limits
from babord.engine import permissions
from babord.engine.outcome import losses_that_beat
from babord.engine.reachability import Reachability
from babord.engine.sides import Side, Sides, named_for_goal
from babord.files.loading.forms import FleetKeys, MapKeys, ScenarioKeys
from babord.files.loading.scenario import LoadedScenario
from babord.model.scenario import Goal, GoalKind, Scenario
from babord.problems import Place, Problems


def check_outcome(loaded: LoadedScenario, scenario: Scenario, problems: Problems) -> dict[int, int | None]:
    """Report goals that cannot be met and enemies that cannot meet.

    Returns, for each fleet with a goal, the turn on which it could be met unopposed: None unless it is a `reach`.
    """
    sides, reachability = Sides(scenario), Reachability(scenario)
    fewest: dict[int, int | None] = {}
    for index, fleet in enumerate(scenario.fleets):
        if goal := fleet.goal:
            side, place = sides.all[sides.of_fleet(index)], loaded.fleets[index][FleetKeys.goal].place(goal.kind)
            fewest[index] = None
            if goal.kind == GoalKind.REACH:
                fewest[index] = _check_reach(side, goal, scenario.turns, reachability, place, problems)
            elif goal.kind == GoalKind.CAPTURE:
                _check_capture(side, goal, reachability, place, problems)
            elif not losses_that_beat(side):
                problems.add("goal-unreachable.hold", place, fleet=side.name, count=goal.count, ships=len(side.ships))
    if all(side.aims_to(GoalKind.HOLD) for side in sides.all if side.goal) and not reachability.enemies_can_meet():
        _report_no_contact(loaded, scenario, bool(fewest), problems)
    return fewest


def _check_reach(
    side: Side, goal: Goal, allowed: int, reachability: Reachability, place: Place, problems: Problems
) -> int | None:
    """Report a `reach` that cannot be met in the turns allowed. Returns the earliest turn on which it can, if any."""
    safe_on = reachability.turns_to_goal(side.runners, limits.TURNS)
    needed = sorted(safe_on, key=safe_on.__getitem__)[: goal.count]
    if len(side.runners) < goal.count:
        ships = [ship.id for ship in named_for_goal(side) if ship not in side.runners]
        problems.add("goal-unreachable.anchored", place, fleet=side.name, ships=ships, count=len(ships))
        return None
    if len(needed) < goal.count:
        problems.add("goal-unreachable.never", place, fleet=side.name, limit=limits.TURNS)
        return None
    last, turns = needed[-1], safe_on[needed[-1]]
    if turns > allowed:
        details = {"fleet": side.name, "turns": turns, "allowed": allowed}
        if permissions.starts_on_map(last):
            problems.add("goal-unreachable", place, **details)
        else:
            problems.add("goal-unreachable.late", place, name=last.id, arrives=permissions.first_turn(last), **details)
    return turns


def _check_capture(side: Side, goal: Goal, reachability: Reachability, place: Place, problems: Problems) -> None:
    if len(side.prizes) < goal.count:
        problems.add("goal-unreachable.captures", place, fleet=side.name, count=goal.count, ships=len(side.prizes))
        return
    exposed = list(islice(reachability.can_surrender(side.prizes), goal.count))
    if len(exposed) < goal.count:
        first = next(ship for ship in side.prizes if ship not in exposed)
        problems.add("goal-unreachable.sheltered", place, fleet=side.name, name=first.id)


def _report_no_contact(loaded: LoadedScenario, scenario: Scenario, holding: bool, problems: Problems) -> None:
    the_map, fleets = loaded.record[ScenarioKeys.map], loaded.record.place(ScenarioKeys.fleets)
    if not any(map(permissions.may_move, scenario.ships)):
        problems.add("no-contact.anchored", fleets)
        return
    obstacle = next((key for key in (MapKeys.land, MapKeys.shoals) if the_map.get(key)), None)
    problems.add("no-contact.hold" if holding else "no-contact", the_map.place(obstacle) if obstacle else fleets)
