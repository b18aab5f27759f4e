"""`babord check`"""

import sys

import click

from babord.checks.files import Checked
from babord.checks.report import report
from babord.cli.diagnostics import outcome, show_language_notes, show_overview, show_problems
from babord.cli.terminal import columns, say, say_json, user_language
from babord.engine import permissions
from babord.engine.scenario_rules import ScenarioRules
from babord.engine.sides import Side
from babord.engine.turn_order import opening
from babord.engine.wind import Helm, point_of_sail
from babord.jobs.check import check_paths
from babord.model.rules import Origin
from babord.model.scenario import GoalKind, Ship
from babord.wording.phrases import Words, terminal_safe, words_for


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True)
@click.option("--strict", is_flag=True)
def check(paths: tuple[str, ...], as_json: bool, strict: bool) -> None:
    """Show every problem, then each ship's costs and who opens."""
    files = check_paths(paths, user_language())
    if as_json:
        entries = [entry for checked in files for entry in report(checked)]
        say_json({"files": entries}, 1 if sys.stdout.isatty() else None)
    else:
        for checked in files:
            show_problems(checked)
            _describe(checked)
            show_overview(checked)
            show_language_notes(checked)
            say(outcome(checked) + "\n" * (checked is not files[-1]))
    warned = any(one.problems for checked in files for one in (checked, *checked.scenarios))
    sys.exit(0 if all(checked.valid for checked in files) and not (strict and warned) else 1)


def _describe(checked: Checked) -> None:
    words, scenario = words_for(checked.language), checked.scenario
    if not scenario:
        return
    mat, (width, height) = scenario.mat, scenario.mat.size
    say(click.style(terminal_safe(scenario.title[checked.language]), bold=True))
    wind = words(f"print.wind-from-{mat.wind}")
    say(words("terminal.mat", wind=wind, mat=mat, width=width / 10, height=height / 10, turns=scenario.turns) + "\n")
    rules = ScenarioRules(scenario)
    by_costs: dict[object, list[Ship]] = {}
    for ship in scenario.units:
        say(f"{click.style(terminal_safe(ship.name), bold=True)} {terminal_safe(_about(rules, ship, words))}")
        if permissions.may_move(ship):
            by_costs.setdefault(tuple(cost.value for cost in ship.type.movement.costs), []).append(ship)
    for ships in by_costs.values():
        phrase = "terminal.costs-of" if len(by_costs) > 1 or len(ships) == 1 else "terminal.costs-of-all"
        say(f"\n{terminal_safe(words(phrase, ships=[ship.id for ship in ships]))}\n{_cost_table(rules, ships, words)}")
    say()
    under_way = filter(permissions.may_move, scenario.ships)
    if any(cost.origin == Origin.RECONSTRUCTED for ship in under_way for cost in ship.type.movement.costs):
        say(words("terminal.reconstructed"))
    lines = [
        words("terminal.allies", side=side.name, fleets=[fleet.name for fleet in side.fleets])
        for side in rules.sides.all
        if len(side.fleets) > 1
    ]
    turn, openers = opening(scenario)
    if turn > 1:
        lines.append(words("terminal.empty-until", turn=turn))
    phrase = (
        "opens-by-lot" if len(openers) > 1 else "opens" if permissions.counts_as_ship(openers[0]) else "battery-opens"
    )
    lines.append(words(f"terminal.{phrase}", ships=[ship.id for ship in openers]))
    for index, turns in checked.fewest_turns.items():
        lines.append(_goal(rules.sides.all[rules.sides.of_fleet(index)], turns, scenario.turns, words))
    say("\n".join(map(terminal_safe, lines)))


def _goal(side: Side, fewest_turns: int | None, allowed: int, words: Words) -> str:
    assert side.goal
    if side.goal.kind == GoalKind.REACH:
        return words("terminal.fewest-turns", fleet=side.name, turns=fewest_turns, allowed=allowed)
    if named := [ship.id for ship in side.named_prizes]:
        return words("terminal.goal-capture-named", side=side.name, ships=named, allowed=allowed)
    return words(f"terminal.goal-{side.goal.kind}", side=side.name, count=side.goal.count, allowed=allowed)


def _about(rules: ScenarioRules, ship: Ship, words: Words) -> str:
    """What follows the name of a ship or battery: its fleet, what it plays as, and how it starts."""
    scenario, fleet = rules.scenario, rules.scenario.fleets[ship.fleet].name
    if not permissions.has_heading(ship):
        return words("terminal.battery", fleet=fleet, ship=ship, range=rules.abilities(ship).gunnery.range)
    called, plays_as = (words.in_a_sentence(name[words.language]) for name in (ship.class_name, ship.type.name))
    kind = called if called == plays_as else words("terminal.plays-as", called=called, type=plays_as)
    heading = words.heading(scenario.mat.grid.headings[ship.start.heading])
    parts = [words("terminal.ship", fleet=fleet, type=kind, ship=ship, heading=heading)]
    if not permissions.may_move(ship):
        parts.append(words("terminal.anchored"))
    if not permissions.starts_on_map(ship):
        parts.append(words("terminal.arrives", turn=permissions.first_turn(ship)))
    return ", ".join(parts)


def _cost_table(rules: ScenarioRules, ships: list[Ship], words: Words) -> str:
    """The costs that those ships share. Each heading names those that start on it."""
    mat, costs = rules.scenario.mat, rules.sailing(ships[0]).costs
    heads = [words("print.heading"), *(words(f"terminal.{name}") for name in ("point-of-sail", *Helm))]
    rows = [[*heads, ""]]
    for heading, name in enumerate(map(words.heading, mat.grid.headings)):
        prices = (str(cost) if cost else words("terminal.forbidden") for cost in costs[heading].values())
        point = words(f"print.{point_of_sail(mat.wind, heading)}")
        starting = ", ".join(ship.id for ship in ships if ship.start.heading == heading)
        rows.append([name, point, *prices, starting and f"< {starting}"])
    return columns(rows)
