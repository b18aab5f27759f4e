"""What a playtest lays over a map: one game's tracks, broadsides and losses, and the fighting of all its games."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from babord.drawing.fonts import Font
from babord.drawing.ink import WHITE, Ink, tint
from babord.drawing.shapes import (
    Group,
    Path,
    Segment,
    Shape,
    Style,
    bearing_of,
    circle,
    line,
    outline,
    pen,
    polygon,
    towards,
)
from babord.drawing.typeset import centred
from babord.engine import permissions
from babord.engine.action import Action, Attack
from babord.hexes import Hex, Point
from babord.model.scenario import Scenario, Ship
from babord.printing.parts.art.curves import between
from babord.printing.parts.art.fleet_marks import FleetMark, mark_of
from babord.printing.parts.art.plan import hull_mark
from babord.printing.parts.chart.hex_field import HexField

FIGHTING_WASHES = ("#fbdcb9", "#f7bd8b", "#ec9666", "#d06a4b", "#9c4236")  # from few attacks to many
USUAL_HEX = 10.0  # millimetres: the signs below are drawn for hexes of this size
_FEWEST_ATTACKS = 0.02  # of those on the busiest hex; fewer are not shown
_MOST_WITH_TURNS = 4  # ships under way; with more, the turns' numbers would hide the tracks
_ROUND_ARROW = "M1.3,-0.9 C2.2,0.6 1,2 -0.3,1.6 C-2,1 -1.9,-1.3 -0.2,-1.6 M-1.1,-2.2 L-0.2,-1.6 L-0.8,-0.7"


def fighting(attacks: Mapping[Hex, int], field: HexField) -> list[Shape]:
    """A wash on each hex, the darker the more often something was attacked there."""
    most, by_wash = max(attacks.values(), default=0), dict[str, list[Hex]]()
    for at in sorted(at for at, count in attacks.items() if count >= _FEWEST_ATTACKS * most):
        # By the square root, or one ship at anchor would make all the rest look alike.
        step = math.ceil(len(FIGHTING_WASHES) * math.sqrt(attacks[at] / most))
        by_wash.setdefault(FIGHTING_WASHES[step - 1], []).append(at)
    return [
        field.fill(hexes, Style(wash, tint(FIGHTING_WASHES[-1], 0.25, wash), 0.1)) for wash, hexes in by_wash.items()
    ]


def hull(centre: Point, bearing: float, mark: FleetMark, number: str, ink: Ink, *, solid: bool) -> Shape:
    """A numbered ship: in outline where it started, and solid where it ended."""
    edge = ink.stroke(mark.colour)
    style = Style(mark.colour, ink.line, 0.2) if solid else Style(tint(mark.colour, 0.08, ink.panel), edge, 0.25)
    size = 7 if len(number) < 2 else 6 if len(number) < 3 else 4.5
    label = centred(towards(centre, bearing, -0.3), number, Font.BOLD, size, ink.on(mark.colour) if solid else edge)
    return Group([hull_mark(centre, bearing, 8.6, style), label])


def broadside(start: Point, target: Point, hit: bool, colour: str) -> Shape:
    """A puff of smoke at the guns, and the shot's flight: solid if it hit."""
    bearing, length = bearing_of(start, target), math.dist(start, target)
    muzzle, end = towards(start, bearing, 2.4), towards(start, bearing, max(4.5, length - 2))
    flight: Shape = line(muzzle, end, pen(colour, 0.22, (0.01, 0.7)))
    if hit:
        flight = polygon([towards(muzzle, bearing + 90, 0.3), end, towards(muzzle, bearing - 90, 0.3)], Style(colour))
    puffs = [(towards(muzzle, bearing + turn, 0.62), radius) for turn, radius in ((-95, 0.55), (95, 0.55), (0, 0.72))]
    smoke = [circle(centre, radius + 0.13, Style(colour)) for centre, radius in puffs]
    return Group([flight, *smoke, *(circle(centre, radius, Style(WHITE)) for centre, radius in puffs)])


def boarding(start: Point, target: Point, colour: str) -> Shape:
    """A grapnel, thrown at the target."""
    length = math.dist(start, target) - 3.6
    iron = f"M0,{length - 2} L0,-2 M-1.2,-0.7 Q-1.2,-2 0,-2 Q1.2,-2 1.2,-0.7"
    bearing = bearing_of(start, target)
    return Group([outline(iron, pen(colour, 0.3))], *towards(start, bearing, length), bearing)


def collision(centre: Point, ink: Ink) -> Shape:
    points = [towards(centre, 22.5 * index, 1.2 if index % 2 else 2.7) for index in range(16)]
    return polygon(points, Style(ink.boarding, ink.line, 0.2))


def stuck(centre: Point, ink: Ink) -> Shape:
    return Group([circle((0, 0), 2.5, Style(ink.panel)), outline(_ROUND_ARROW, pen(ink.line, 0.3))], *centre, scale=0.8)


def surrender(centre: Point, ink: Ink) -> Shape:
    """A white flag, planted there."""
    flag = outline(
        "M0,-6.2 Q1.1,-6.9 2.1,-6.2 Q3.1,-5.5 4.2,-6.2 L4.2,-3.6 Q3.1,-2.9 2.1,-3.6 Q1.1,-4.3 0,-3.6 Z",
        Style(WHITE, ink.line, 0.25),
    )
    return Group([line((0, -1.3), (0, -6.7), pen(ink.line, 0.32)), flag], *centre)


def track(points: Sequence[Point], colour: str) -> Path:
    """A line through those points, with its corners rounded."""
    segments: list[Segment] = [("M", *points[0])]
    for (before, corner), after in zip(pairwise(points), points[2:], strict=False):
        start, end = between(corner, before, 0.5), between(corner, after, 0.5)
        segments += [("L", *start), ("C", *between(start, corner, 0.8), *between(end, corner, 0.8), *end)]
    return Path([*segments, ("L", *points[-1])], pen(colour, 0.42))


class GameMarks:
    """One game, on hexes of `USUAL_HEX`. `signs` names the kinds of mark that it has, for a key."""

    def __init__(self, scenario: Scenario, actions: Sequence[Action], ink: Ink) -> None:
        self._scenario, self._actions, self._ink = scenario, actions, ink
        self._own: dict[int, list[Action]] = {}
        self._lies = {unit.number: unit.start.at for unit in scenario.units}
        self.signs = {"start", "end"}
        for action in actions:
            self._own.setdefault(action.ship.number, []).append(action)
        events = list(self._events())
        self.shapes = [*self._tracks(), *(shape for below, shape in events if below), *self._hulls()]
        self.shapes += [shape for below, shape in events if not below]

    def _spot(self, ship: Ship, at: Hex) -> Point:
        """Where the ship is drawn in that hex. Each keeps a little to its own side, so that tracks do not merge."""
        x, y = self._scenario.mat.grid.centre(at)
        return towards((x * USUAL_HEX, y * USUAL_HEX), 137.5 * ship.number, 1.1 if permissions.may_move(ship) else 0)

    def _mark(self, ship: Ship) -> FleetMark:
        return mark_of(self._scenario.fleets, ship.fleet)

    def _tracks(self) -> Iterator[Shape]:
        sailed = [actions for actions in self._own.values() if permissions.may_move(actions[0].ship)]
        for actions in sailed:
            ship = actions[0].ship
            hexes = [ship.start.at, *(at for one in actions for at in one.course[1 : -1 if one.struck else None])]
            yield track([self._spot(ship, at) for at in hexes], self._ink.stroke(self._mark(ship).colour))
        for action in (action for actions in sailed for action in actions[:-1]):
            centre, colour = self._spot(action.ship, action.end.at), self._ink.stroke(self._mark(action.ship).colour)
            if len(sailed) > _MOST_WITH_TURNS:
                self.signs.add("stop")
                yield circle(centre, 0.6, Style(colour))
            else:
                self.signs.add("turn")
                yield turn_number(centre, action.turn, colour, self._ink)

    def _hulls(self) -> Iterator[Shape]:
        """Each ship where it started, and then where it ended. A battery is on the map already."""
        ships = [ship for ship in self._scenario.ships if ship.number in self._own or permissions.starts_on_map(ship)]
        ends = [self._own[ship.number][-1].end if ship.number in self._own else ship.start for ship in ships]
        for solid, poses in ((False, [ship.start for ship in ships]), (True, ends)):
            for ship, pose in zip(ships, poses, strict=True):
                bearing, centre = self._scenario.mat.grid.bearing(pose.heading), self._spot(ship, pose.at)
                yield hull(centre, bearing, self._mark(ship), str(ship.number), self._ink, solid=solid)

    def _events(self) -> Iterator[tuple[bool, Shape]]:
        """The mark of each fight, collision, free turn and surrender, after whether it lies below the hulls."""
        ink = self._ink
        for action in self._actions:
            ship, roll = action.ship, action.roll
            self._lies[ship.number] = action.end.at
            here, colour = self._spot(ship, action.end.at), ink.stroke(self._mark(ship).colour)
            if action.struck:
                self.signs.add("collision")
                yield False, collision(between(here, self._spot(action.struck, action.course[-1]), 0.5), ink)
            if action.pivot:
                self.signs.add("stuck")
                yield False, stuck((here[0] - 2.6, here[1] + 2.6), ink)
            if roll and roll.attack == Attack.FIRE:
                self.signs.add("hit" if roll.hits else "miss")
                yield True, broadside(here, self._spot(roll.target, roll.at), bool(roll.hits), colour)
            elif roll:
                self.signs.add("boarding")
                yield False, boarding(here, self._spot(roll.target, roll.at), colour)
            for lost in action.surrendered:
                self.signs.add("lost")
                yield False, surrender(self._spot(lost, self._lies[lost.number]), ink)


def turn_number(centre: Point, turn: int, colour: str, ink: Ink) -> Shape:
    """The mark of where a ship lay at the end of its move in that turn."""
    number = centred(centre, str(turn), Font.SANS, 5.5 if turn < 10 else 4.5, colour)
    return Group([circle(centre, 1.35, Style(ink.panel, colour, 0.2)), number])


def key_sign(sign: str, ink: Ink) -> Shape:
    """The mark of that name, for a key: some 10 mm wide, with its middle at the origin."""
    mark, left, right = FleetMark(0, 0, ink.soft), (-5.0, 0.0), (5.0, 0.0)
    return {
        "start": hull((0, 0), 90, mark, "", ink, solid=False),
        "end": Group([track([(-6.5, 0), (0, 0)], ink.soft), hull((1, 0), 90, mark, "", ink, solid=True)]),
        "turn": Group([track([left, right], ink.soft), turn_number((0, 0), 2, ink.soft, ink)]),
        "stop": Group([track([left, right], ink.soft), circle((0, 0), 0.6, Style(ink.soft))]),
        "hit": broadside((-6.5, 0), (7, 0), True, ink.soft),
        "miss": broadside((-6.5, 0), (7, 0), False, ink.soft),
        "boarding": boarding((-5, 0), (6, 0), ink.soft),
        "collision": collision((0, 0), ink),
        "stuck": stuck((0, 0), ink),
        "lost": Group([surrender((-2, 4.2), ink)], scale=0.75),
    }[sign]


SIGNS = (
    "start",
    "end",
    "turn",
    "stop",
    "hit",
    "miss",
    "boarding",
    "collision",
    "stuck",
    "lost",
)  # in the order of a key
