"""The diagram of one ship's action: its steps, then its broadside."""

from string import ascii_uppercase

from babord.drawing.ink import WHITE, Ink
from babord.drawing.shapes import Box, Group, Shape, Style, bearing_of, circle, line, pen, towards
from babord.engine import combat
from babord.hexes import Pose
from babord.printing.parts.art.plan import hull_mark
from babord.printing.parts.art.wind import price
from babord.printing.parts.diagrams.combat import DICE_PITCH, dice_row
from babord.printing.parts.diagrams.patch import OURS, THEIRS, Patch, filled_out, wind_sign
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.worked_turn import WorkedTurn

_SIGN = 3.0  # the radius of the sign for the wind
_PUFFS = ((0, 0.3, 0.06), (-12, 0.42, 0.09), (14, 0.46, 0.1), (-13, 0.6, 0.12), (9, 0.66, 0.14))  # angle, reach, radius
_DICE = 9.6  # the width of two dice


def action(turn: WorkedTurn, box: Box, settings: PrintSettings) -> list[Shape]:
    """The start in outline, each step lettered from A with its price, and the shot with its dice."""
    ink, shot, end = settings.ink, turn.broadside, turn.legs[-1].to
    used = [turn.start.at, *(leg.to.at for leg in turn.legs), *([shot.target] if shot else [])]
    wide = box.width > 1.6 * box.height
    room = box.inset(_DICE + 2, 0) if wide else box._replace(height=box.height - 2 * _SIGN - 1.5)
    patch = Patch(turn.wind, filled_out(turn.wind, used), room, 14, ink)
    size, dotted = patch.size, Style(None, ink.stroke(OURS.colour), 0.25, (3, 7))
    shapes: list[Shape] = [
        patch.sea(),
        hull_mark(patch.centre(turn.start.at), patch.grid.bearing(turn.start.heading), size * 0.76, dotted),
    ]
    for letter, leg in zip(ascii_uppercase, turn.legs, strict=False):
        shapes += patch.ship(end, label=letter) if leg is turn.legs[-1] else patch.ghost(leg.to, letter)
    for leg in turn.legs:
        side = towards(patch.centre(leg.to.at), patch.grid.bearing(leg.to.heading), -size * 0.52)
        shapes += price(side, 1.7, leg.cost, 7, settings)
    if shot:
        gun, target = patch.centre(end.at), patch.centre(shot.target)
        aim = bearing_of(gun, target)
        shapes.append(line(towards(gun, aim, size * 0.4), target, pen(ink.pc, 0.6, (0.01, 1.1))))
        # Every puff's outline first, so that their faces hide the lines between them.
        for style in (pen(ink.pc, 0.35), Style(WHITE)):
            shapes += [circle(towards(gun, aim + off, size * far), size * radius, style) for off, far, radius in _PUFFS]
        shapes += patch.ship(Pose(shot.target, (end.heading + 3) % 6), THEIRS)
    return shapes + _wind_and_dice(turn, patch.box, wide, ink)


def _wind_and_dice(turn: WorkedTurn, hexes: Box, at_the_sides: bool, ink: Ink) -> list[Shape]:
    """The wind's sign and the dice rolled: to the left and right of the hexes, or else under them."""
    shot = turn.broadside
    faces = shot.dice if shot else ()
    hits = [bool(combat.count_hits([face], shot.to_hit)) for face in shot.dice] if shot else []
    if not at_the_sides:
        y, size = hexes.bottom + _SIGN + 1.2, min(4, (hexes.width - 8) / max(1, len(faces)) / DICE_PITCH)
        row = Group(dice_row(faces, hits, ink, size).shapes, hexes.right - len(faces) * size * DICE_PITCH, y - size / 2)
        return [*wind_sign(turn.wind, (hexes.x + _SIGN, y), _SIGN, ink), row]
    shapes = wind_sign(turn.wind, (hexes.x - _SIGN - 2, hexes.centre[1]), _SIGN, ink)
    pairs = (len(faces) + 1) // 2
    pitch = min(_DICE / 2, hexes.height / max(1, pairs))
    for index in range(pairs):
        pair = dice_row(faces[2 * index :][:2], hits[2 * index :][:2], ink, pitch / DICE_PITCH)
        shapes.append(Group(pair.shapes, hexes.right + 2, hexes.centre[1] + pitch * (index - pairs / 2)))
    return shapes
