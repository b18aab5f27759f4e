"""The picture of one ship's action: its steps, then its broadside."""

from itertools import pairwise
from string import ascii_uppercase

from babord.drawing.ink import WHITE, Ink
from babord.drawing.shapes import Box, Group, Shape, Style, bearing_of, circle, line, pen, towards
from babord.engine import combat
from babord.engine.action import Action, Roll
from babord.hexes import Pose
from babord.printing.parts.art.curves import between
from babord.printing.parts.art.plan import hull_mark
from babord.printing.parts.art.wind import price
from babord.printing.parts.chart.hex_field import HexField
from babord.printing.parts.diagrams.combat import DICE_PITCH, dice_row
from babord.printing.parts.diagrams.patch import OURS, THEIRS, Patch, filled_out, wind_sign
from babord.printing.parts.settings import PrintSettings

_SIGN = 3.0  # the radius of the sign for the wind
_PUFFS = ((0, 0.3, 0.06), (-12, 0.42, 0.09), (14, 0.46, 0.1), (-13, 0.6, 0.12), (9, 0.66, 0.14))  # angle, reach, radius
_DICE = 9.6  # the width of two dice


class ActionMarks:
    """What every picture of an action has, on hexes that have that `centre`, `grid` and `size`."""

    def __init__(self, action: Action, hexes: Patch | HexField) -> None:
        self._action, self._hexes = action, hexes

    def start(self, length: float, style: Style) -> Shape:
        """The hull as it lay before it moved. Its `length` is in hexes."""
        hexes, (at, heading) = self._hexes, self._action.start
        return hull_mark(hexes.centre(at), hexes.grid.bearing(heading), hexes.size * length, style)

    def prices(self, along: float, radius: float, points: float, settings: PrintSettings) -> list[Shape]:
        """Each step's price, that share of the way `along` it."""
        spots = (between(*ends, along) for ends in pairwise(map(self._hexes.centre, self._action.course)))
        priced = zip(spots, self._action.steps, strict=True)
        return [shape for at, step in priced for shape in price(at, radius, step.cost, points, settings)]

    def line_of_fire(self, gap: float, style: Style) -> list[Shape]:
        """The line to its target, if it fought, from a `gap` of so many hexes off its centre."""
        if not (roll := self._action.roll):
            return []
        gun, target = map(self._hexes.centre, (self._action.end.at, roll.at))
        return [line(towards(gun, bearing_of(gun, target), self._hexes.size * gap), target, style)]


def worked_action(action: Action, wind: str, box: Box, settings: PrintSettings) -> list[Shape]:
    """The rules' example: the start in outline, each step lettered from A with its price, the shot and its dice."""
    ink, shot, end = settings.ink, action.roll, action.end
    wide = box.width > 1.6 * box.height
    room = box.inset(_DICE + 2, 0) if wide else box._replace(height=box.height - 2 * _SIGN - 1.5)
    patch = Patch(wind, filled_out(wind, action.course + ([shot.at] if shot else [])), room, 14, ink)
    marks, size = ActionMarks(action, patch), patch.size
    shapes = [patch.sea(), marks.start(0.76, Style(None, ink.stroke(OURS.colour), 0.25, (3, 7)))]
    for letter, step in zip(ascii_uppercase, action.steps, strict=False):
        shapes += patch.ship(end, label=letter) if step is action.steps[-1] else patch.ghost(step.to, letter)
    shapes += marks.prices(0.48, 1.7, 7, settings) + marks.line_of_fire(0.4, pen(ink.pc, 0.6, (0.01, 1.1)))
    if shot:
        gun = patch.centre(end.at)
        aim = bearing_of(gun, patch.centre(shot.at))
        # Every puff's outline first, so that their faces hide the lines between them.
        for style in (pen(ink.pc, 0.35), Style(WHITE)):
            shapes += [circle(towards(gun, aim + off, size * far), size * radius, style) for off, far, radius in _PUFFS]
        shapes += patch.ship(Pose(shot.at, (end.heading + 3) % 6), THEIRS)
    return shapes + _wind_and_dice(shot, wind, patch.box, wide, ink)


def _wind_and_dice(shot: Roll | None, wind: str, hexes: Box, at_the_sides: bool, ink: Ink) -> list[Shape]:
    """The wind's sign and the dice rolled: to the left and right of the hexes, or else under them."""
    faces = shot.dice if shot else ()
    hits = [bool(combat.count_hits([face], shot.to_hit)) for face in shot.dice] if shot else []
    if not at_the_sides:
        y, size = hexes.bottom + _SIGN + 1.2, min(4, (hexes.width - 8) / max(1, len(faces)) / DICE_PITCH)
        row = Group(dice_row(faces, hits, ink, size).shapes, hexes.right - len(faces) * size * DICE_PITCH, y - size / 2)
        return [*wind_sign(wind, (hexes.x + _SIGN, y), _SIGN, ink), row]
    shapes = wind_sign(wind, (hexes.x - _SIGN - 2, hexes.centre[1]), _SIGN, ink)
    pairs = (len(faces) + 1) // 2
    pitch = min(_DICE / 2, hexes.height / max(1, pairs))
    for index in range(pairs):
        pair = dice_row(faces[2 * index :][:2], hits[2 * index :][:2], ink, pitch / DICE_PITCH)
        shapes.append(Group(pair.shapes, hexes.right + 2, hexes.centre[1] + pitch * (index - pairs / 2)))
    return shapes
