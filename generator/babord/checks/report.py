"""A verdict as data: what `check --json` prints."""

from pathlib import Path
from typing import Any, TypedDict

from babord.checks.files import Checked
from babord.engine import permissions
from babord.engine.scenario_rules import ScenarioRules
from babord.engine.turn_order import first_order
from babord.engine.wind import point_of_sail
from babord.model.scenario import Scenario, Ship
from babord.problems import Problem
from babord.wording.phrases import Words, words_for

Json = dict[str, Any]


class Note(TypedDict):
    code: str
    path: str
    message: str
    hint: str


def report(checked: Checked) -> list[Json]:
    """An entry for the file, and for an event one more for each scenario that it plays."""
    entry: Json = {
        "path": str(checked.path),
        "kind": checked.kind,
        "valid": checked.valid,
        "problems": [_with_repeats(problem, checked.language) for problem in checked.problems],
    }
    if notes := encoding_notes(checked, words_for(checked.language)):
        entry["notes"] = notes
    if checked.tables:
        entry |= {"tables": checked.tables, "rules": checked.house_rules[0] or "usual"}
    if scenario := checked.scenario:
        entry |= _scenario(scenario)
        entry["goals"] = [
            _allegiance(scenario, index) | {"kind": goal.kind, "fewest_turns": checked.fewest_turns[index]}
            for index, fleet in enumerate(scenario.fleets)
            if (goal := fleet.goal)
        ]
    return [entry, *(inner for one in checked.scenarios for inner in report(one))]


def encoding_notes(checked: Checked, words: Words) -> list[Note]:
    """For each file that is not Unicode, the encoding that it was read in, and how to save it as UTF-8."""
    notes = []
    for source in checked.not_unicode:
        details = {"file": Path(source.path).name, "encoding": source.old_encoding}
        message, hint = (words(f"terminal.not-unicode-{part}", **details) for part in ("message", "hint"))
        notes.append(Note(code="not-unicode", path=source.path, message=message, hint=hint))
    return notes


def describe(problem: Problem, language: str) -> Json:
    message, hint = words_for(language).problem(problem)
    return {
        "code": problem.code,
        "severity": "error" if problem.is_error else "warning",
        "path": problem.place.path,
        "line": problem.place.line,
        "column": problem.place.column,
        "message": message,
        "hint": hint,
    }


def _with_repeats(problem: Problem, language: str) -> Json:
    repeats = [describe(one, language) for one in problem.repeats]
    return describe(problem, language) | ({"repeats": repeats} if repeats else {})


def _scenario(scenario: Scenario) -> Json:
    mat, scenario_rules = scenario.mat, ScenarioRules(scenario)
    return {
        "scenario": {
            "title": scenario.title[scenario.language],
            "wind": mat.wind,
            "columns": mat.columns,
            "rows": mat.rows,
            "hex_mm": int(mat.hex_mm) if mat.hex_mm == int(mat.hex_mm) else mat.hex_mm,
        },
        "windward": [[ship.id for ship in tied] for tied in first_order(scenario)],
        "ships": [describe_ship(scenario_rules, ship) for ship in scenario.ships],
        "batteries": [
            {
                "id": battery.id,
                "name": battery.name,
                **_allegiance(scenario, battery.fleet),
                "at": str(battery.start.at),
                "pc": battery.pc,
            }
            for battery in scenario.batteries
        ],
    }


def _allegiance(scenario: Scenario, index: int) -> Json:
    """The names of that fleet and of its side."""
    fleet, language = scenario.fleets[index], scenario.language
    return {"fleet": fleet.name[language], "side": scenario.side_names[fleet.side][language]}


def describe_ship(scenario_rules: ScenarioRules, ship: Ship) -> Json:
    scenario = scenario_rules.scenario
    wind, grid, headings = scenario.mat.wind, scenario.mat.grid, scenario.mat.grid.headings
    return {
        "id": ship.id,
        "name": ship.name,
        **_allegiance(scenario, ship.fleet),
        "type": ship.type.key,
        "class": ship.class_as_typed,
        "anchored": permissions.lies_at_anchor(ship),
        "arrives": permissions.first_turn(ship),
        "at": str(ship.start.at),
        "heading": headings[ship.start.heading],
        "pm": ship.pm,
        "pc": ship.pc,
        "point_of_sail": point_of_sail(wind, ship.start.heading),
        "costs": dict(zip(headings, map(dict, scenario_rules.sailing(ship).costs), strict=True)),
        "reach": [
            {"at": str(pose.at), "heading": headings[pose.heading], "pm": move.pm}
            for pose, move in sorted(scenario_rules.first_reach(ship).items(), key=lambda item: (item[1].pm, item[0]))
        ],
        "arc": [
            {"at": str(at), "range": far}
            for far, at in sorted((grid.distance(ship.start.at, at), at) for at in scenario_rules.first_arc(ship))
        ],
    }


def rules_in_words(checked: Checked, words: Words) -> str:
    """Which rules a scenario was checked under, as in "the event's house rules (club.yaml)"."""
    whose, file = checked.house_rules
    return words(f"terminal.rules-{whose or 'usual'}", file=f" ({file})" if file else "")
