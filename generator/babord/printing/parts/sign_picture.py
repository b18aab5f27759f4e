"""What the picture on a sign shows: this scenario's ships, in a race, a chase or a fight, off its coast."""

import zlib
from collections.abc import Sequence
from statistics import mean
from typing import NamedTuple

from babord.engine import permissions
from babord.engine.sides import Side, Sides, is_race
from babord.model.mat import Mat
from babord.model.scenario import Scenario, Ship
from babord.printing.parts.art.fleet_marks import mark_of
from babord.printing.parts.art.rigs import RIGS
from babord.printing.parts.art.seascape import Land, Place, Seascape, Subject
from babord.printing.parts.art.sky import WEATHERS
from babord.printing.parts.chart.chance import pick
from babord.printing.parts.chart.hex_field import HexField

# For each side, the places of its ships, from its leading one. The picture is mirrored to suit the map.
_Places = Sequence[Sequence[Place]]
_DUEL = ([Place(0.33, 5, 0.74)], [Place(0.67, 16, 0.6)])
_DUEL_OFF_A_COAST = ([Place(0.2, 5, 0.68)], [Place(0.52, 17, 0.46)])
_BATTLE = (
    [Place(0.3, 5, 0.64), Place(0.07, 17, 0.38), Place(0.47, 26, 0.26), Place(0.17, 27, 0.2)],
    [Place(0.63, 16, 0.54), Place(0.9, 6, 0.42), Place(0.82, 26, 0.26), Place(0.96, 27, 0.2)],
)
_MELEE = (
    [Place(0.17, 5, 0.62), Place(0.03, 27, 0.2)],
    [Place(0.5, 16, 0.58), Place(0.66, 27, 0.2)],
    [Place(0.83, 5, 0.62), Place(0.97, 27, 0.2)],
    *([Place(across, 26, 0.28)] for across in (0.33, 0.74, 0.07)),
)
_CHASE = (
    [Place(0.82, 5, 0.8), Place(0.57, 9, 0.62), Place(0.41, 24, 0.34), Place(0.67, 28, 0.2)],
    [Place(0.24, 6, 0.48), Place(0.04, 21, 0.34), Place(0.3, 28, 0.18), Place(0.16, 28, 0.16)],
)
_LONE_CHASE = ([Place(0.76, 5, 0.74)], [Place(0.36, 12, 0.52), Place(0.1, 19, 0.38), *_CHASE[1][2:]])
_RACE = (
    [Place(0.27, 5, 0.8), Place(0.04, 24, 0.3)],
    [Place(0.6, 13, 0.68), Place(0.43, 27, 0.22)],
    *([Place(across, 24, 0.34)] for across in (0.8, 0.13, 0.94, 0.5)),
)
_MERCHANT = RIGS["merchant"].length  # a convoy's places are made for these, and longer ships shrink to fit
_BUOY = Place(0.9, 7, 0.7)
_FORT = Place(0.1, 22, 0.42)
_WEATHER = 37380  # the subject of its chance: with this one, the sample event has a different sky for each scenario


class _Staging(NamedTuple):
    teams: Sequence[Side]  # in the order of their places
    places: _Places
    mirrored: bool
    is_fight: bool = False


def sign_picture(scenario: Scenario) -> Seascape:
    """Its weather depends on the title alone, so that a small edit leaves it as it was."""
    seed, lands = zlib.crc32(scenario.title[scenario.language].encode()) % 10007, _lands(scenario.mat)
    teams, places, mirrored, is_fight = _staging(scenario, lands, seed)

    def placed(place: Place) -> Place:
        return place._replace(across=1 - place.across) if mirrored else place

    subjects = []
    for index, (side, own) in enumerate(zip(teams, places, strict=False)):
        has_fort = bool(side.batteries) and own[0].across < 0.4  # the side that lies next to its place
        spots = [own[0], _FORT, *own[2:]] if has_fort else own
        for unit, place in zip(_leading(side, has_fort), spots, strict=False):
            # Ships that run all go one way. Those that fight lie as they start on the map.
            heads_west = scenario.mat.grid.bearing(unit.start.heading) > 180
            to_the_left = heads_west if is_fight and place is not _FORT else mirrored
            fires = is_fight and index == 1 and place is own[0] and _has_broadside(unit, scenario)
            if own is _CHASE[0]:
                place = place._replace(scale=place.scale * min(1, _MERCHANT / RIGS[unit.look].length))
            mark, at_anchor = mark_of(scenario.fleets, unit.fleet), permissions.lies_at_anchor(unit)
            subjects.append(Subject(unit.look, mark, placed(place), to_the_left, at_anchor, fires))
    weather = WEATHERS[pick(len(WEATHERS), seed, 0, _WEATHER)]
    return Seascape(subjects, lands, weather, seed, placed(_BUOY) if places is _RACE else None)


def _staging(scenario: Scenario, lands: Sequence[Land], seed: int) -> _Staging:
    """A race; a chase, if one side of two runs for a goal; or else a fight, in which the second side fires."""
    sides = Sides(scenario).all
    fleeing = [side for side in sides if side.runners]
    if is_race(sides):
        return _Staging(sides, _RACE, _runs_west(sides[0]))
    if len(fleeing) == 1 and len(sides) == 2:
        places = _CHASE if len(fleeing[0].ships) > 1 else _LONE_CHASE
        return _Staging(sorted(sides, key=lambda side: not side.runners), places, _runs_west(fleeing[0]))
    from_west = sorted(sides, key=lambda side: _column(side.ships))
    if len(sides) > 2:
        return _Staging(from_west, _MELEE, False, True)

    def claim_to_fire(side: Side) -> tuple[bool, ...]:
        return not side.batteries, _has_broadside(_leading(side)[0], scenario), side is not from_west[seed % 2]

    teams = sorted(sides, key=claim_to_fire)
    if len(scenario.units) == 2 and lands:
        coast = max(lands, key=lambda land: land.height)
        return _Staging(teams, _DUEL_OFF_A_COAST, coast.start + coast.end < 1, True)
    return _Staging(teams, _DUEL if len(scenario.units) == 2 else _BATTLE, teams[0] is not from_west[0], True)


def _column(ships: Sequence[Ship]) -> float:
    return mean(ship.start.at.column for ship in ships)


def _runs_west(side: Side) -> bool:
    return side.goal is not None and mean(at.column for at in side.goal.hexes) < _column(side.runners)


def _leading(side: Side, with_battery: bool = False) -> list[Ship]:
    """Its ships, with those that run for the goal first, then the strongest of each fleet. A battery comes second."""
    strongest = {max(fleet.ships, key=lambda ship: ship.pc) for fleet in side.fleets if fleet.ships}
    ships = sorted(side.ships, key=lambda ship: (ship not in side.runners, ship not in strongest, -ship.pc))
    return [*ships[:1], *side.batteries[:with_battery], *ships[1:]]


def _has_broadside(ship: Ship, scenario: Scenario) -> bool:
    return permissions.may_fire(ship.type, scenario.rules) and bool(RIGS[ship.look].ports)


def _lands(mat: Mat) -> list[Land]:
    """The map's three largest pieces of land, each as far across the picture as it is across the map."""
    shores = sorted(HexField(mat).loops(sorted(mat.land)), key=len, reverse=True)
    lands = []
    for shore in shores[:3]:
        columns = [at.column for at, _ in shore]
        west, east, tall = min(columns), max(columns), min(22, 9 + len(shore) * 0.3)
        start, end = (west - 0.5) / mat.columns - 0.13, (east - 0.5) / mat.columns + 0.13
        if west == 1 and east == mat.columns:
            # A shore right across the map would wall the picture in, so it is drawn as a cape at each side.
            middle = 0.35 if mean(columns) > mat.columns / 2 else 0.65
            lands += [Land(-0.3, middle - 0.1, tall * (0.35 + middle)), Land(middle + 0.1, 1.3, tall * (1.35 - middle))]
        else:
            lands.append(
                Land(-end * 0.8 if west == 1 else start, 1.8 - start * 0.8 if east == mat.columns else end, tall)
            )
    return lands
