"""Warnings about the opening position: legal, but probably not what was meant."""

from babord.engine.scenario_rules import ScenarioRules
from babord.engine.wind import point_of_sail
from babord.files.loading.units import ShipEntry
from babord.model.rules import PointOfSail
from babord.problems import Problems

DIE_FACES = 6


def check_opening(scenario_rules: ScenarioRules, entries: list[ShipEntry], problems: Problems) -> None:
    units = [entry.ship for entry in entries if entry.ship]
    gunners = {target.number: ship for ship in reversed(units) for target in scenario_rules.first_targets(ship, units)}
    for entry in entries:
        record, ship = entry.record, entry.ship
        if ship is None:
            continue
        sailing, ships = scenario_rules.sailing(ship), scenario_rules.first_company(ship, units)
        steps = sailing.open_steps(ship.start, ship.pm)
        if sailing.under_way and point_of_sail(sailing.mat.wind, ship.start.heading) == PointOfSail.IN_IRONS:
            problems.add("starts-in-irons", record.place("heading"), name=ship.id)
        if sailing.is_stuck(ship.start, ship.pm):
            problems.add("starts-stuck", record.place("heading"), name=ship.id)
        elif steps and all(step.to.at in ships for step in steps):
            others = [ships[step.to.at].id for step in steps]
            problems.add("forced-collision", record.place("at"), name=ship.id, others=others)
        if gunner := gunners.get(ship.number):
            problems.add("starts-under-fire", record.place("at"), name=ship.id, enemy=gunner.id)
        if scenario_rules.is_idle(ship):
            reach = scenario_rules.abilities(ship).gunnery.range
            problems.add("battery-idle", record.place("at"), name=ship.id, at=str(ship.start.at), range=reach)
        if high := {key: value for key, value in (("pm", ship.pm), ("pc", ship.pc)) if value > DIE_FACES}:
            place = record.place(next((key for key in high if key in record.nodes), "type"))
            problems.add("above-one-die", place, name=ship.id, points=[f"{n} {k.upper()}" for k, n in high.items()])
