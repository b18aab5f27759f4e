"""Diagrams and tables of firing and boarding."""

from collections.abc import Sequence

from babord.drawing.flow import Block, side_by_side, stacked, table
from babord.drawing.fonts import Font
from babord.drawing.ink import Ink, tint
from babord.drawing.shapes import Box, Shape, Style, pen
from babord.drawing.typeset import Type, centred, set_line
from babord.engine import combat
from babord.engine.gunnery import Gunnery
from babord.hexes import Pose, is_flat_topped
from babord.model.rules import Rules
from babord.printing.parts.art.arc import score_text
from babord.printing.parts.art.damage import damage_by_hits
from babord.printing.parts.art.emblems import die
from babord.printing.parts.card_combat import scores_by_range
from babord.printing.parts.diagrams.patch import Patch, filled_out, verdict, within
from babord.printing.parts.origin_signs import SIGNS
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.worked_turn import MIDDLE, open_sea

DICE_PITCH = 1.17  # from one die to the next, in widths of a die

_SMALLEST_SCORED_HEX = 4.4  # millimetres across, to hold a score of 7 pt
_DIE = 4.0
_MOST_DICE_SHOWN = 3


def _square_to_the_page(wind: str) -> Pose:
    """A ship that heads north or east, whichever faces a side."""
    return Pose(MIDDLE, 0 if is_flat_topped(wind) else 1)


def arcs(rules: Rules, wind: str, box: Box, settings: PrintSettings) -> list[Shape]:
    """The hexes that a ship fires on, darker as they are nearer, with the score that hits in each."""
    ink, pose, sea = settings.ink, _square_to_the_page(wind), open_sea(wind)
    arc = Gunnery(sea, rules).arc(pose)
    ranges = {at: sea.grid.distance(MIDDLE, at) for at in arc}
    near = set(within(wind, max(ranges.values(), default=1)))
    patch = Patch(wind, [at for at in filled_out(wind, [*within(wind, 1), *arc]) if at in near], box, 12, ink)
    shapes: list[Shape] = [patch.sea()]
    for far in sorted(set(ranges.values())):
        style = Style(ink.wash(tint(ink.pc, 0.42 / far)), ink.pc, 0.3 if ink.low else 0.2)
        shapes.append(patch.hexagons([at for at in arc if ranges[at] == far], style))
    if patch.size >= _SMALLEST_SCORED_HEX:
        size = max(7, min(12, patch.size * 1.25))
        shapes += [centred(patch.centre(at), score_text(score), Font.BOLD, size, ink.line) for at, score in arc.items()]
    return [*shapes, *patch.ship(pose)]


def flanks(rules: Rules, wind: str, box: Box, settings: PrintSettings) -> list[Shape]:
    """The hexes that a ship can board, ringed as on the cards."""
    ink, pose, sea = settings.ink, _square_to_the_page(wind), open_sea(wind)
    flank = sorted(Gunnery(sea, rules).flank(pose))
    patch = Patch(wind, within(wind, max((sea.grid.distance(MIDDLE, at) for at in flank), default=1)), box, 11, ink)
    return [
        patch.sea(),
        patch.hexagons(flank, Style(ink.wash(tint(ink.pc, 0.3)), ink.pc, 0.15)),
        patch.hexagons(flank, pen(ink.line, min(0.45, patch.size * 0.085)), 0.84),
        *patch.ship(pose),
    ]


def dice_row(faces: Sequence[int], counted: Sequence[bool], ink: Ink, size: float = _DIE) -> Block:
    """Dice side by side. Those that do not count are pale."""
    shapes = [
        die(face, (size * (0.55 + index * DICE_PITCH), size / 2 + 0.1), size, ink.line if counts else ink.rule)
        for index, (face, counts) in enumerate(zip(faces, counted, strict=True))
    ]
    return Block(size + 0.2, shapes)


def boarding_rolls(settings: PrintSettings) -> Block:
    """A roll that succeeds with each face, and one that fails with one of each. It is 25 mm wide."""
    ink, (low, high) = settings.ink, combat.BOARDING_FACES
    rows = []
    for roll in ((low, low, 1, 3), (high, high, 2, 4), (low, high, 4, 4)):
        success = combat.boarding_succeeds(roll)
        dice = dice_row(roll, [face in combat.BOARDING_FACES for face in roll], ink)
        rows.append(side_by_side([(0, dice), (22, Block(0, [verdict((0, 0), success, ink)]))], 0.9))
    return stacked(rows)


def to_hit_table(rules: Rules, width: float, style: Type, settings: PrintSettings) -> Block:
    """The score that hits at each range, with the faces that make it if they are few."""
    ink, to_hit = settings.ink, rules.to_hit
    rows: list[list[str | Block]] = [[settings.say("range"), settings.say("to-hit") + SIGNS[to_hit.origin]]]
    for reach, score in scores_by_range(rules):
        faces = [face for face in range(1, 7) if combat.count_hits([face], to_hit.value[reach - 1])]
        cell = Block(style.line_height, set_line([(score, Font.BOLD)], 0, 0, style))
        if len(faces) <= _MOST_DICE_SHOWN:
            cell = side_by_side([(0, cell), (6, dice_row(faces, [True] * len(faces), ink))])
        rows.append([str(reach), cell])
    return stacked(table(rows, (width - 25, 25), style, ink.rule, 2, 0.45))


def damage_table(width: float, style: Type, settings: PrintSettings) -> Block:
    """What the target loses, by the number of hits."""
    title = table([[settings.say("damage")]], [width], style, settings.ink.rule, 1, 0.45)
    return stacked([*title, damage_by_hits(width, style._replace(size=min(style.size, 9)), 0.6, settings)])
