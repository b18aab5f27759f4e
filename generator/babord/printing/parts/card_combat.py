"""What a ship card says of firing, damage and boarding: a few lines, and the arc."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from babord.drawing.fonts import Font
from babord.drawing.shapes import Box, Group, Shape, line, pen
from babord.drawing.typeset import Type, paragraph
from babord.engine import combat, permissions
from babord.engine.gunnery import all_round
from babord.hexes import Axial, length
from babord.model.rules import Origin, Rules, ShipType
from babord.printing.parts.art.arc import ArcPicture, arc_picture, score_text
from babord.printing.parts.art.damage import damage_by_hits
from babord.printing.parts.settings import PrintSettings

_LEADING = 1.09
_GAP = 0.7
_FLANK_HEIGHT = 10.2


def scores_by_range(rules: Rules) -> list[tuple[int, str]]:
    """Each range at which the arc has a hex, with the score that hits there."""
    ranges = sorted({length(offset) for offset in rules.arc.value})
    return [(reach, score_text(rules.to_hit.value[reach - 1])) for reach in ranges]


def dagger(*origins: Origin) -> str:
    """A † if any of those values is ours."""
    return "†" if Origin.RECONSTRUCTED in origins else ""


@lru_cache(maxsize=32)
def combat_lines(kind: ShipType, rules: Rules, text: Box, settings: PrintSettings) -> list[Shape]:
    """Firing, damage and boarding in brief."""
    words, style = settings.words, Type(Font.SANS, 7, settings.ink.line, _LEADING)
    fires = permissions.may_fire(kind, rules)
    boards = permissions.may_board(kind, rules)
    shapes, y = paragraph(words("card.fire" if fires else "card.no-firing"), text, style)
    if fires:
        table = damage_by_hits(text.width - 0.6, style, 0.1, settings)
        top, y = y + _GAP, y + _GAP + table.height
        shapes += [line((text.x, top), (text.right - 0.6, top), pen(settings.ink.rule, 0.15))]
        shapes += [Group(table.shapes, text.x, top)]
    if boards:
        name = "card.boarding" if fires else "card.boarding-alone"
        last = words(name, dice=combat.BOARDING_DICE, faces=combat.BOARDING_FACES, pc=combat.PC_AFTER_BOARDING)
    elif permissions.fires_all_round(kind):
        last = words("card.battery-damage", pc=combat.BATTERY_DAMAGE.damage(1).pc)
    else:
        last = words("card.no-boarding")
    return shapes + paragraph(last, text._replace(y=y + _GAP), style)[0]


@lru_cache(maxsize=32)
def arc_panel(kind: ShipType, rules: Rules, box: Box, settings: PrintSettings) -> list[Shape]:
    """The arc of fire, and under it the hexes that can be boarded. They are apart, since boarding needs no score."""
    words, shapes = settings.words, list[Shape]()
    if permissions.fires_all_round(kind):
        return _arc(tuple(all_round(rules)), words("card.arc-battery") + "†", True, rules, box, settings)
    fires = permissions.may_fire(kind, rules)
    if permissions.may_board(kind, rules):
        height = _FLANK_HEIGHT if fires else box.height / 2
        shapes += _flank(rules, box._replace(y=box.bottom - height, height=height), settings)
        box = box._replace(height=box.height - height - 0.3)
    if fires:
        title = words("card.arc", dagger=dagger(rules.arc.origin))
        shapes += _arc(rules.arc.value, title, False, rules, box, settings)
    return shapes


def _arc(
    arc: Sequence[Axial], title: str, battery: bool, rules: Rules, box: Box, settings: PrintSettings
) -> list[Shape]:
    """The hexes fired on, under their title. The scores are listed if the hexes are too small to hold them."""
    ink, style = settings.ink, Type(Font.SANS, 7, settings.ink.line, _LEADING)
    scores = {offset: rules.to_hit.value[length(offset) - 1] for offset in arc}
    shapes, top = paragraph(title, box, style, "middle" if battery else "start")

    def picture_from(y: float) -> ArcPicture:
        return arc_picture(scores, (), Box(box.x, y + 0.3, box.width, box.bottom - y - 0.3), ink, battery=battery)

    if scores and not picture_from(top).shows_scores:
        rows, top = paragraph(_listed(scores, settings), box._replace(y=top), style)
        shapes += rows
    return [*shapes, *picture_from(top).shapes]


def _flank(rules: Rules, box: Box, settings: PrintSettings) -> list[Shape]:
    """The hexes that can be boarded, on both sides, under their title."""
    title = settings.words("card.flank", dagger=dagger(rules.boarding_hexes.origin))
    shapes, top = paragraph(title, box, Type(Font.SANS, 7, settings.ink.line, _LEADING))
    hexes = [offset for f, a in rules.boarding_hexes.value for offset in ((f, a), (-a, -f))]
    below = Box(box.x, top + 0.3, box.width, box.bottom - top - 0.3)
    return [*shapes, *arc_picture({}, hexes, below, settings.ink).shapes]


def _listed(scores: Mapping[Axial, int], settings: PrintSettings) -> str:
    """The scores by range, as text."""
    by_range = sorted({length(offset): score for offset, score in scores.items()}.items())
    return ", ".join(
        settings.words("card.next-score" if index else "card.first-score", score=score_text(score), range=reach)
        for index, (reach, score) in enumerate(by_range)
    )
