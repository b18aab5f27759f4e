"""One action of the first turn: the part of the map where it happens, and its steps with their prices."""

from dataclasses import replace

from babord.drawing.flow import Block, Elastic, column_of, hanging, paragraph, row_of, side_by_side, stacked
from babord.drawing.fonts import Font
from babord.drawing.ink import WHITE, tint
from babord.drawing.shapes import Box, Group, Shape, Style, lines, pen, rectangle
from babord.drawing.typeset import Type, centred, escape
from babord.engine import permissions
from babord.engine.wind import Helm
from babord.hexes import Hex, Pose
from babord.model.scenario import Ship
from babord.printing.parts.art.fleet_marks import fleet_mark, mark_of
from babord.printing.parts.art.wind import price
from babord.printing.parts.chart.hex_field import HexField
from babord.printing.parts.chart.scene import Scene
from babord.printing.parts.diagrams.action import ActionMarks
from babord.printing.parts.diagrams.patch import ship, wind_sign
from babord.printing.parts.host.text import HostText

_WIDE = 120  # from this width, the words go beside the picture
_LARGEST_HEX, _SMALLEST_NAMED_HEX = 13.0, 7.0
_SIGN = 2.5  # the radius of the sign for the wind


def action_panel(index: int, width: float, text: HostText) -> Elastic:
    wide = width >= _WIDE
    across = width * 0.47 if wide else width
    words = stacked(_words(index, width - across - 2.5 if wide else width, text), 1.2)
    least, most = (34, 52) if wide else (21, min(52, width * 0.85))
    picture = Elastic(least, most, lambda height: _picture(index, Box(0, 0, across, height), text), 0.8)
    title = _title(index, width, text)
    if wide:
        return column_of([title, row_of([(0, picture), (across + 2.5, words)], 1)])
    # Room that the picture cannot use stays at the foot, so that the pictures of a row start level.
    column = column_of([title, picture, words])
    return column._replace(draw=lambda height: column.draw(min(height, column.most)))


def _title(index: int, width: float, text: HostText) -> Block:
    """Its place in the order, its fleet's mark and its name."""
    unit, ink = text.turn.actions[index].ship, text.settings.ink
    style = Type(Font.ITALIC, text.style.size + 2.5, ink.line, 1.05)
    rank = text.settings.words("host.ordinals").split()[index]
    mark = Block(4, [fleet_mark(mark_of(text.scenario.fleets, unit.fleet), (1.8, 2), 3.4, ink)])
    place = paragraph(rank, 9, Type(Font.TITLE, text.style.size + 1, ink.accent), anchor="end")
    name = paragraph(escape(text.scenario.name_of(unit, text.settings.language)), width - 14, style)
    return side_by_side([(0, mark), (4.8, stacked(name)), (width - 9, stacked(place))])


def _words(index: int, width: float, text: HostText) -> list[Block]:
    action, settings = text.turn.actions[index], text.settings
    style = text.style._replace(size=max(8, text.style.size - 0.5), leading=1.15)
    blocks, keys = text.paragraphs(f"before {index}", width, style, 0), action.cost_keys(text.scenario.mat.wind)
    for step, (point, manoeuvre) in zip(action.steps, keys, strict=True):
        told = settings.words(
            "host.step" if step.helm == Helm.AHEAD else "host.turning-step",
            point=settings.say(point).capitalize(),
            manoeuvre=settings.words(f"host.{manoeuvre}"),
            at=step.to.at,
            heading=text.heading_name(step.to.heading),
        )
        disc = Block(0, price((1.7, style.line_height / 2), 1.6, step.cost, 7, settings))
        blocks += hanging(disc, 4.4, paragraph(told, width - 4.4, style, 0.15))
    return blocks + text.paragraphs(f"after {index}", width, style, 0.3)


def _framed(hexes: list[Hex], box: Box, text: HostText) -> tuple[HexField, Box]:
    """The mat at the largest scale that shows those hexes in the box, and the window on it."""
    mat = text.scenario.mat
    xs, ys = zip(*map(mat.grid.centre, hexes), strict=True)
    size = min(
        _LARGEST_HEX, (box.width - 4 * _SIGN) / (max(xs) - min(xs) + 1.1), box.height / (max(ys) - min(ys) + 1.2)
    )
    x, y = ((min(values) + max(values)) / 2 * size for values in (xs, ys))
    return HexField(replace(mat, hex_mm=size)), Box(x - box.width / 2 - _SIGN, y - box.height / 2, *box[2:])


def _picture(index: int, box: Box, text: HostText) -> list[Shape]:
    """The start in outline, each step's price on the side that it crosses, and the ship where it ends."""
    scenario, settings, ink, action = text.scenario, text.settings, text.settings.ink, text.turn.actions[index]
    field, window = _framed(action.course + ([action.roll.at] if action.roll else []), box, text)
    scene, mark = Scene(scenario, field, window, settings, words=False), mark_of(scenario.fleets, action.ship.fleet)
    marks, colour, size = ActionMarks(action, field), ink.stroke(mark.colour), field.size
    shapes = [*scene.ground(window), *scene.sea.grid(window)]
    if action.steps:
        shapes.append(field.fill(action.course[: -1 if action.struck else None], Style(WHITE, ink.grid, 0.15)))
    shapes += scene.features(window)
    if size >= _SMALLEST_NAMED_HEX:
        shapes += [
            centred(name.centre, str(at), Font.SANS, field.name_size, ink.hex_name)
            for at in field.on_map(window)
            if window.inset(0.3).holds(name := field.name_box(at))
        ]
    shapes.append(lines([list(map(field.centre, action.course))], pen(colour, 0.45)))
    if action.end != action.start:
        shapes.append(marks.start(0.7, Style(ink.wash(tint(mark.colour, 0.08)), colour, 0.25)))
    shapes += marks.line_of_fire(0, pen(ink.pc, 0.7, (0.01, 1.2)))
    for unit, pose in (text.turn.positions[index] | {action.ship: action.end}).items():
        if window.inset(size * 0.3).meets(Box(*field.centre(pose.at), 0, 0)):
            shapes += _hull(unit, pose, field, text)
    shapes += marks.prices(0.45, min(1.7, size * 0.27), min(7.5, size * 1.2), settings)
    return [
        Group(shapes, -window.x, -window.y, clip=window),
        rectangle(box, pen(ink.line, 0.18)),
        *wind_sign(scenario.mat.wind, (_SIGN + 0.8, _SIGN + 0.8), _SIGN, ink),
    ]


def _hull(unit: Ship, pose: Pose, field: HexField, text: HostText) -> list[Shape]:
    """Nothing for a battery, which the map shows."""
    if not permissions.has_heading(unit):
        return []
    mark, bearing = mark_of(text.scenario.fleets, unit.fleet), field.grid.bearing(pose.heading)
    return ship(field.centre(pose.at), bearing, field.size * 0.78, mark, text.settings.ink)
