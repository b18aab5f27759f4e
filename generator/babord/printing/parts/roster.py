"""The ships and batteries that get a card and a counter: a scenario's own, or blanks to write in."""

from typing import NamedTuple

from babord.engine import permissions
from babord.hexes import Hex
from babord.model.rules import ShipType
from babord.model.scenario import COLOURS, Scenario, Ship
from babord.printing.parts.art.fleet_marks import FleetMark, mark_of
from babord.printing.parts.settings import PrintSettings


class Entry(NamedTuple):
    """What the pieces say of one ship or battery. On write-in pieces, the names are empty and there is no start."""

    number: int
    name: str
    mark: FleetMark
    look: str
    type: ShipType
    class_name: str = ""
    pm: int = 0
    pc: int = 0
    fleet_name: str = ""
    side_name: str = ""  # empty if the fleet is a side of its own
    at: Hex | None = None
    heading: str = ""
    is_battery: bool = False
    at_anchor: bool = False
    comes_on: int = 1  # the turn


def roster(scenario: Scenario, settings: PrintSettings) -> list[Entry]:
    """An entry for each ship and battery, by number. A blank kit gets one ship of each type for each of two sides."""
    if scenario.fleets:
        return [_entry(unit, scenario, settings) for unit in scenario.units]
    marks = [FleetMark(side, 0, colour) for side, colour in enumerate(list(COLOURS.values())[:2])]
    blanks = [(mark, kind) for mark in marks for kind in scenario.rules.ship_types]
    return [
        Entry(number, "", mark, kind.look, kind, kind.name[settings.language], kind.pm.value, kind.pc.value)
        for number, (mark, kind) in enumerate(blanks, 1)
    ]


def _entry(unit: Ship, scenario: Scenario, settings: PrintSettings) -> Entry:
    fleet, language = scenario.fleets[unit.fleet], settings.language
    side_name = scenario.side_names[fleet.side][language]
    heading = scenario.mat.grid.headings[unit.start.heading]
    return Entry(
        number=unit.number,
        name=unit.name,
        mark=mark_of(scenario.fleets, unit.fleet),
        look=unit.look,
        type=unit.type,
        class_name=unit.class_name[language],
        pm=unit.pm,
        pc=unit.pc,
        fleet_name=fleet.name[language],
        side_name="" if side_name == fleet.name[language] else side_name,
        at=unit.start.at,
        heading=settings.words.heading(heading) if permissions.has_heading(unit) else "",
        is_battery=not permissions.counts_as_ship(unit),
        at_anchor=permissions.lies_at_anchor(unit),
        comes_on=permissions.first_turn(unit),
    )
