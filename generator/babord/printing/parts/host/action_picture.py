"""One action of the host's example, drawn on the part of the map where it happens."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from babord.drawing.fonts import CAP_HEIGHT, POINT, Font, text_width
from babord.drawing.ink import WHITE, tint
from babord.drawing.shapes import Box, Group, Shape, Style, arrow, bearing_of, lines, pen, rectangle, towards
from babord.drawing.typeset import centred
from babord.engine import permissions
from babord.engine.action import Action
from babord.engine.sailing import is_water
from babord.hexes import Grid, Hex, Point, Pose
from babord.model.scenario import Ship
from babord.printing.parts.art.curves import between
from babord.printing.parts.art.fleet_marks import mark_of
from babord.printing.parts.art.plan import hull_mark
from babord.printing.parts.chart.hex_field import HexField
from babord.printing.parts.chart.scene import Scene
from babord.printing.parts.diagrams.action import ActionMarks
from babord.printing.parts.diagrams.patch import ship, wind_sign
from babord.printing.parts.host.example import extent
from babord.printing.parts.host.text import HostText

_LARGEST_HEX, _GOOD_HEX, _SMALLEST_NAMED_HEX = 16.0, 12.5, 8.0
_ROUND = 1.2  # hex widths, from the outermost centres to both edges of the picture
_SIGN = 3.0  # the radius of the sign for the wind
_HULL = 0.74  # its length, in hex widths
_NAME = 7.5  # points
_NAME_BEARINGS = (0, 300, 60, 270, 90, 240, 120, 180)  # where a name may go in its hex, the usual spot first


def least_height(action: Action, grid: Grid) -> float:
    """The height in which the action's hexes are large enough to read, within reason."""
    return min(42, max(34, (extent(action, grid)[1] + _ROUND) * _GOOD_HEX))


def action_picture(index: int, box: Box, text: HostText) -> list[Shape]:
    """The start in outline, each step's price on the side that it crosses, the ship where it ends, and its shot."""
    scenario, settings, ink, shown = text.scenario, text.settings, text.settings.ink, text.example.shown[index]
    action = shown.action
    field, window = _framed(action, shown.other_pose.at, box, text)
    scene, mark = Scene(scenario, field, window, settings, words=False), mark_of(scenario.fleets, action.ship.fleet)
    marks, colour, size = ActionMarks(action, field), ink.stroke(mark.colour), field.size
    shapes = [*scene.ground(window), *scene.sea.grid(window)]
    shapes += [field.fill(action.course, Style(WHITE, ink.grid, 0.15)), *scene.features(window)]
    tracks = [list(map(field.centre, action.course))]
    shapes.append(lines(tracks, pen(colour, 0.5)))
    if action.steps:
        shapes.append(marks.start(_HULL * 0.92, Style(ink.wash(tint(mark.colour, 0.08)), colour, 0.25)))
    units = [*((unit, unit.start) for unit in text.example.bystanders), (shown.other, shown.other_pose)]
    units = [(unit, pose) for unit, pose in units if window.inset(size / 5).meets(field.room(pose.at, 0, 0))]
    for unit, pose in (*units, (action.ship, action.end)):
        shapes += _hull(unit, pose, field, text)
    if action.roll:
        gun, target = field.centre(action.end.at), field.centre(action.roll.at)
        ends = [towards(one, bearing_of(one, other), size * 0.2) for one, other in ((gun, target), (target, gun))]
        shapes += [arrow(ends[0], ends[1], WHITE, 1.4, 2.2), arrow(ends[0], ends[1], ink.pc, 0.7, 2.2)]
        tracks.append([gun, target])
    shapes += marks.prices(0.5, min(2, size * 0.2), min(9, max(7, size * 0.7)), settings)
    for at, heading in (action.start, action.end, *(pose for _, pose in units)):
        tracks.append([towards(field.centre(at), field.grid.bearing(heading), size * way) for way in (-0.33, 0.3)])
    inked = [between(*leg, share / 8) for track in tracks for leg in pairwise(track) for share in range(9)]
    sign = _clearest_corner(window, inked)
    if size >= _SMALLEST_NAMED_HEX:
        shapes += _names(field, window, action.course, inked, sign, text)
    shapes += wind_sign(scenario.mat.wind, sign, _SIGN, ink)
    return [Group(shapes, -window.x, -window.y, clip=window), rectangle(box, pen(ink.line, 0.18))]


def _framed(action: Action, other: Hex, box: Box, text: HostText) -> tuple[HexField, Box]:
    """The mat at the largest scale that shows the action, and the window on it. It has the other ship if it can."""
    mat = text.scenario.mat

    def scale(hexes: Sequence[Hex]) -> tuple[float, float, float]:
        xs, ys = zip(*map(mat.grid.centre, hexes), strict=True)
        size = min(_LARGEST_HEX, box.width / (max(xs) - min(xs) + _ROUND), box.height / (max(ys) - min(ys) + _ROUND))
        return size, (min(xs) + max(xs)) / 2 * size, (min(ys) + max(ys)) / 2 * size

    both = scale([*action.course, other])
    size, x, y = both if action.roll or both[0] >= _GOOD_HEX - 1 else scale(action.course)
    return HexField(replace(mat, hex_mm=size)), Box(x - box.width / 2, y - box.height / 2, box.width, box.height)


def _clearest_corner(window: Box, inked: Sequence[Point]) -> Point:
    inside = window.inset(_SIGN + 0.8)
    corners = [(x, y) for y in (inside.y, inside.bottom) for x in (inside.x, inside.right)]
    return max(corners, key=lambda corner: round(min(11, *(math.dist(corner, point) for point in inked)), 1))


def _names(
    field: HexField, window: Box, course: Sequence[Hex], inked: Sequence[Point], sign: Point, text: HostText
) -> list[Shape]:
    """The names of the water hexes, bold along the course. Each keeps off the ships and lines in its hex."""
    ink, shapes, under_sign = text.settings.ink, list[Shape](), Box(*sign, 0, 0).inset(-_SIGN - 0.3)
    for at in field.on_map(window):
        if not is_water(field.mat, at):
            continue
        font, centre = Font.BOLD if at in course else Font.SANS, field.centre(at)
        half = text_width(str(at), font, _NAME) / 2, _NAME * POINT * CAP_HEIGHT / 2
        near = [point for point in inked if math.dist(point, centre) < field.size * 0.7]
        is_crossed = any(math.dist(point, centre) < field.size * 0.3 for point in near)
        spots = [towards(centre, bearing, field.size * 0.34) for bearing in _NAME_BEARINGS]
        boxes = [Box(*spot, 0, 0).inset(-half[0], -half[1]) for spot in spots[: None if is_crossed else 1]]
        if seen := [one for one in boxes if window.inset(0.4).holds(one) and not one.meets(under_sign)]:
            best = max(seen, key=lambda one: _clearance(one, near, field.size * 0.18))
            if at in course or _clearance(best, near, field.size) > field.size * 0.1:
                shapes.append(centred(best.centre, str(at), font, _NAME, ink.line if at in course else ink.hex_name))
    return shapes


def _clearance(box: Box, points: Sequence[Point], enough: float) -> float:
    """The distance from the box to the nearest point, up to `enough`."""
    gaps = (math.hypot(max(box.x - x, 0, x - box.right), max(box.y - y, 0, y - box.bottom)) for x, y in points)
    return round(min([enough, *gaps]), 2)


def _hull(unit: Ship, pose: Pose, field: HexField, text: HostText) -> list[Shape]:
    """A ship that takes no part is grey. A battery is left to the map, which shows it."""
    if not permissions.has_heading(unit):
        return []
    mark, bearing = mark_of(text.scenario.fleets, unit.fleet), field.grid.bearing(pose.heading)
    ink, centre = text.settings.ink, field.centre(pose.at)
    if unit in text.example.bystanders:
        return [hull_mark(centre, bearing, field.size * _HULL, Style(ink.wash(ink.grid), ink.grid, 0.2))]
    return ship(centre, bearing, field.size * _HULL, mark, ink)
