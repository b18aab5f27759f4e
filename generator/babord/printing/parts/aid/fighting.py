"""The picture aid's pictures of fighting: the arc, the dice, the damage and reloading; or boarding, with no guns."""

from typing import NamedTuple

from babord.drawing.fonts import Font
from babord.drawing.ink import WHITE, Ink, tint
from babord.drawing.shapes import Box, Group, Shape, Style, arrow, bearing_of, circle, line, pen, towards
from babord.drawing.typeset import centred
from babord.engine import combat
from babord.engine.gunnery import Gunnery
from babord.hexes import Hex, Pose
from babord.model.rules import Origin, Rules
from babord.printing.parts.aid import signs
from babord.printing.parts.aid.signs import ORIGIN, Sign, column, figure, hit, hull, points, rolled, row, then, verdict
from babord.printing.parts.art.arc import boarding_ring, hexagon, score_text
from babord.printing.parts.art.symbols import fired_gun
from babord.printing.parts.card_tracks import DIE_FACES
from babord.printing.parts.diagrams.patch import OURS, THEIRS, Patch, filled_out, within
from babord.printing.parts.markers import marker
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.worked_turn import MIDDLE, open_sea

# An arc turns with its ship whatever the wind, so it is drawn bow up, as on the cards.
_WIND, _BOW_UP = "north", Pose(MIDDLE, 0)
_ROLL = (6, 2, 5, 3, 1, 4)
_MOST_HITS = 6


class Shot(NamedTuple):
    """The arc of a ship in `MIDDLE`, with the score that hits in each hex, and the hex that it fires on."""

    arc: dict[Hex, int]
    target: Hex


def example_shot(rules: Rules) -> Shot:
    """A shot at middle range, as nearly abeam to starboard as the arc allows."""
    sea = open_sea(_WIND)
    arc, grid = dict(Gunnery(sea, rules).arc(_BOW_UP)), sea.grid

    def rank(at: Hex) -> tuple[float, ...]:
        return abs(grid.distance(MIDDLE, at) - 2), abs(bearing_of(grid.centre(MIDDLE), grid.centre(at)) - 90)

    return Shot(arc, min(arc, key=rank))


def _shade(score: int, ink: Ink) -> Style:
    """A hex of the arc is darker as it is easier to hit."""
    return Style(ink.wash(tint(ink.pc, min(0.45, 0.13 * (DIE_FACES + 1 - score)), ink.panel)), ink.pc, 0.3)


def _score(score: int, width: float, ink: Ink) -> list[Shape]:
    """The score in a hex of that width, on a ground that hides any shot across the hex."""
    ground = circle(ORIGIN, width * 0.26, Style(_shade(score, ink).fill))
    return [ground, centred(ORIGIN, score_text(score), Font.BOLD, max(7, width * 1.3), ink.line)]


def _scored_hex(score: int, width: float, ink: Ink) -> Sign:
    return Sign(width * 1.16, [hexagon(ORIGIN, width, _shade(score, ink)), *_score(score, width, ink)])


def _around(hexes: list[Hex], box: Box, ink: Ink) -> tuple[Patch, list[Shape]]:
    """Our ship, with a cross in each hex near it that is not one of those."""
    near = within(_WIND, max(open_sea(_WIND).grid.distance(MIDDLE, at) for at in hexes))
    patch = Patch(_WIND, [at for at in filled_out(_WIND, [*within(_WIND, 1), *hexes]) if at in near], box, 18, ink)
    crosses = [
        verdict(False, patch.size * 0.34, ink).at(patch.centre(at)) for at in patch.hexes if at not in (MIDDLE, *hexes)
    ]
    return patch, [patch.hexagons(patch.hexes, Style(WHITE, ink.grid, 0.15)), *crosses, *patch.ship(_BOW_UP)]


def arc(shot: Shot, box: Box, ink: Ink) -> list[Shape]:
    """The score in each hex of the arc, and a shot at an enemy in one of them."""
    patch, shapes = _around(list(shot.arc), box, ink)
    size, ours, theirs = patch.size, patch.centre(MIDDLE), patch.centre(shot.target)
    way, (x, y) = bearing_of(ours, theirs), theirs
    others = [(patch.centre(at), score) for at, score in shot.arc.items() if at != shot.target]
    return [
        *shapes,
        *(hexagon(centre, size, _shade(score, ink)) for centre, score in others),
        hexagon(theirs, size, _shade(shot.arc[shot.target], ink)._replace(width=size * 0.06)),
        arrow(towards(ours, way, size * 0.3), towards(theirs, way, -size * 0.48), ink.line, size * 0.06, size * 0.2),
        *(Group(_score(score, size, ink), *centre) for centre, score in others),
        hull(THEIRS, size * 0.8, ink).at((x - size * 0.19, y)),
        figure(score_text(shot.arc[shot.target]), size * 1.05, ink.line).at((x + size * 0.25, y)),
    ]


def scores(shot: Shot, box: Box, ink: Ink) -> list[Shape]:
    """For each score in the arc, the faces of a die that make a hit."""
    found = sorted(set(shot.arc.values()))
    pitch = min(16, box.height / len(found))
    size, rows = min(10.5, pitch * 0.85), []
    faces = [[face for face in range(1, DIE_FACES + 1) if combat.count_hits([face], score)] for score in found]
    for score, hitting in zip(found, faces, strict=True):
        # Without the strokes, three dice in a row would read as one roll.
        dice = [sign for face in hitting for sign in (figure("/", 13, ink.soft), rolled(face, 6.2, ink.line))][1:]
        rows.append((_scored_hex(score, size, ink), row(dice, 0.3)))
    widest = max(dice.width for _, dice in rows)
    whole = [
        row([scored, dice._replace(width=widest), figure("=", 13, ink.line), hit(6.4, ink)], 1) for scored, dice in rows
    ]
    return [column(whole, pitch).at(box.centre, box.width)]


def damage(most_dice: int, box: Box, ink: Ink) -> list[Shape]:
    """What the enemy loses for each number of hits that a broadside at this table can make."""
    count = min(_MOST_HITS, most_dice)
    pitch = min(11, (box.height - 11 - 3 * (most_dice > count)) / count)
    size, middle, top = min(6, pitch * 0.8), box.x + box.width * 0.38, box.y + 11
    shapes = [hull(THEIRS, 15, ink, 90).at(((middle + box.right) / 2, box.y + 5.5))]
    for hits in range(1, count + 1):
        y, bursts = top + pitch * (hits - 0.5), row([hit(size * 0.9, ink)] * hits, 0)
        bursts = bursts if hits <= 3 else row([figure(f"{hits} ×", size * 2.3, ink.line), hit(size * 0.9, ink)], 0.8)
        shapes += [
            line((box.x, y - pitch / 2), (box.right, y - pitch / 2), pen(ink.rule, 0.15)),
            bursts.at(((box.x + middle) / 2 - 1, y), middle - box.x - 3.6),
            row([then(4, ink), *signs.losses(combat.damage(hits), size, ink)]).at(
                ((middle + box.right) / 2 - 1, y), box.right - middle + 2
            ),
        ]
    if most_dice > count:
        shapes.append(figure("…", 13, ink.line).at((box.centre[0], top + pitch * count)))
    return shapes


def broadside(shot: Shot, pm: int, pc: int, ink: Ink) -> Sign:
    """The shot from start to end: our PC, as many dice, those that hit, and the enemy's points before and after."""
    score, roll = shot.arc[shot.target], _ROLL[: combat.broadside_dice(pc)]
    hits = combat.count_hits(roll, score)
    lost = combat.damage(hits)
    guns = row([signs.gun(7.4, ink)._replace(width=9)] * len(roll))
    dice = row([rolled(face, 9, ink.line) for face in roll])
    outcomes = (hit(7.4, ink) if combat.count_hits([face], score) else verdict(False, 4, ink) for face in roll)
    results = row([outcome._replace(width=9) for outcome in outcomes])
    changes = [
        row([points(name, before, 12, ink), then(4.5, ink), points(name, max(0, before - loss), 12, ink)], 0.5)
        for name, before, loss in (("PC", pc, lost.pc), ("PM", pm, lost.pm))
    ]
    ours = [hull(OURS, 15, ink), points("PC", pc, 14, ink), figure("=", 18, ink.line)]
    thrown = [column([guns, dice, results], 9), _scored_hex(score, 10, ink), then(6, ink)]
    theirs = [column([row([hit(5.5, ink)] * hits, 0), hull(THEIRS, 15, ink)], 11), row(changes, 3.5)]
    return row([*ours, *thrown, *theirs], 2)


def reload_turns(box: Box, settings: PrintSettings) -> list[Shape]:
    """Three turns of one ship: it fires and takes the marker; it only moves, and the marker goes; it may fire again."""
    ink, width = settings.ink, box.width / 3
    piece, ours = marker("reload", 14, settings), hull(OURS, 14, ink)
    marked = row([ours, Sign(14, [Group(piece.shapes, -7, -7)])], 0.2)
    firing = row([ours, Sign(11, [fired_gun(ORIGIN, 12, ink)])], 0.6)
    turns = ((True, [firing, then(5, ink), marked]), (False, [marked, then(6, ink), ours]), (True, [firing]))
    shapes = signs.whose((box.x + 2 * width - 2.2, box.bottom - 2), ink, Origin.RECONSTRUCTED)
    for index, (fires, change) in enumerate(turns):
        left = box.x + index * width
        actions = [
            column([symbol, verdict(allowed, 5, ink)], 7.8)
            for symbol, allowed in ((signs.sail(8, ink), True), (signs.gun(9, ink), fires))
        ]
        shapes += [
            row([signs.turn(index + 1, 8, ink), *actions], 3).at((left + width / 2, box.y + 8.5), width - 3),
            row(change).at((left + width / 2, box.bottom - 8), width - 3),
        ]
        if index:
            shapes.append(line((left, box.y), (left, box.bottom), pen(ink.rule, 0.2)))
    return shapes


def boarding(rules: Rules, pc: int, box: Box, ink: Ink) -> list[Shape]:
    """The hexes that can be boarded, rolls that succeed and fail, and what is left of the enemy's PC."""
    flank = sorted(Gunnery(open_sea(_WIND), rules).flank(_BOW_UP))
    left = box._replace(width=box.width * 0.36)
    patch, shapes = _around(flank, left, ink)
    shapes += [boarding_ring(patch.centre(at), patch.size, ink) for at in flank]
    shapes += [
        hull(THEIRS, patch.size * 0.8, ink).at(patch.centre(flank[-1])),
        *signs.whose((left.right - 2, left.y + 3), ink, rules.boarding_hexes.origin),
    ]
    (low, high), rows = combat.BOARDING_FACES, []
    for roll in ((low, low, 1, 3), (high, high, 2, 4), (low, high, 4, 4)):
        dice = [rolled(face, 10, ink.line if face in combat.BOARDING_FACES else ink.rule) for face in roll]
        rows.append(row([row(dice), verdict(combat.boarding_succeeds(roll), 7, ink)], 3))
    before, after = (points("PC", value, 14, ink) for value in (pc, combat.PC_AFTER_BOARDING))
    result = row([then(8, ink), hull(THEIRS, 15, ink), before, then(5, ink), after])
    return [
        *shapes,
        row([column(rows, 16), Sign(result.width, [result.at((0, -8))])], 3).at(
            ((left.right + box.right) / 2, box.centre[1]), box.right - left.right - 6
        ),
    ]


def surrender(box: Box, ink: Ink) -> list[Shape]:
    """Either die at 0 makes a ship hoist the white flag, and leave its hex."""
    either = column([points(name, 0, 11.5, ink) for name in ("PC", "PM")], 18.4)
    leads = Sign(6, [arrow((-3, side * 9), (3, side * 4), ink.line, 0.6, 2.4) for side in (-1, 1)])
    leaving = [
        hexagon((-6, 7), 19, Style(ink.sea, ink.grid, 0.15)),
        hull(THEIRS, 17, ink, 90).at((-6, 7)),
        signs.white_flag(22, ink).at((1.7, -4)),
        then(10, ink).at((10, 7)),
        *signs.whose((13, 13), ink, Origin.RECONSTRUCTED),
    ]
    whole = row([either, leads, Sign(33, leaving)])
    return [whole.at_width(whole.width * box.height / 36).at(box.centre, box.width)]
