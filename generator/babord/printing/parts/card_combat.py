"""What a ship card says of fighting: the arc under its title, the damage table, and a few sentences."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

from babord.drawing import flow
from babord.drawing.flow import Block
from babord.drawing.fonts import POINT, Font, text_width
from babord.drawing.shapes import Box, Shape
from babord.drawing.typeset import Type, wrap
from babord.engine import combat, permissions
from babord.engine.gunnery import all_round
from babord.hexes import length
from babord.model.rules import Rules, ShipType
from babord.printing.parts.art.arc import SMALLEST_SCORED_HEX, ArcPicture, boarding_ring, score_text
from babord.printing.parts.art.damage import damage_across, damage_upright
from babord.printing.parts.origin_signs import dagger
from babord.printing.parts.settings import PrintSettings

LARGEST_HEX = 10.0

_LEADING = 1.1
_ROOM_FOR_RING = "\u00a0" * 5
_UNDER_TITLE = 0.5


class Panel(NamedTuple):
    """Something to be placed on the card, drawn from its own top left corner."""

    width: float
    block: Block


def scores_by_range(rules: Rules) -> list[tuple[int, str]]:
    """Each range at which the arc has a hex, with the score that hits there."""
    ranges = sorted({length(offset) for offset in rules.arc.value})
    return [(reach, score_text(rules.to_hit.value[reach - 1])) for reach in ranges]


class Arc:
    """The hexes that one type fires on and boards, under their title."""

    def __init__(self, kind: ShipType, rules: Rules, settings: PrintSettings) -> None:
        battery, boards = permissions.fires_all_round(kind), permissions.may_board(kind, rules)
        hexes = all_round(rules) if battery else rules.arc.value
        scores = {offset: rules.to_hit.value[length(offset) - 1] for offset in hexes}
        self.picture = ArcPicture(scores, rules.boarding_hexes.value if boards else (), battery=battery)
        fires_from, boards_from = (rules.arc.origin,) * bool(scores), (rules.boarding_hexes.origin,) * boards
        self.dagger = "†" if battery else dagger(*fires_from, *boards_from)
        title = "card.arc-battery" if battery else "card.arc" if scores else "card.flank"
        if title == "card.arc" and self.dagger != dagger(*fires_from):
            title = "card.arc-and-flank"  # so that the † is not on a house rule
        self._title, self._settings = settings.words(title, dagger=self.dagger), settings
        self.title_widths, self.heading = cache(self._title_widths), cache(self._heading)

    def _title_widths(self, size: float) -> tuple[float, float]:
        """The least in which the title has no word broken, and enough to set it on one line."""
        rows = [wrap(part, math.inf, Font.SANS, size)[0] for part in (*self._title.split(" "), self._title)]
        *words, whole = (math.fsum(text_width(text, font, size) for text, font in row) + 0.1 for row in rows)
        return max(words), whole

    def _heading(self, width: float, size: float, scored: bool) -> Block:
        """The title; and, if the hexes do not hold the scores, a list of them."""
        style, words = Type(Font.SANS, size, self._settings.ink.line, _LEADING), self._settings.words
        lines = flow.paragraph(self._title, width, style, anchor="middle")
        if not scored:
            by_range = sorted({length(offset): score for offset, score in self.picture.scores.items()}.items())
            scores = [
                words("card.next-score" if index else "card.first-score", score=score_text(score), range=reach)
                for index, (reach, score) in enumerate(by_range)
            ]
            in_brown = style._replace(colour=self._settings.ink.pc)
            lines += flow.paragraph(words("card.scores", scores=scores), width, in_brown, 0.8, "middle")
        block = flow.stacked(lines)
        return block._replace(height=block.height + _UNDER_TITLE)

    def hex_width(self, box: Box, size: float, scored: bool = True) -> float:
        """That of the largest hexes that fit in the box, under the heading."""
        below = box._replace(height=box.height - self.heading(box.width, size, scored).height)
        return min(LARGEST_HEX, self.picture.hex_width(below))

    def draw(self, box: Box, size: float, scored: bool) -> list[Shape]:
        """The heading in text of that size, and the largest picture that fits under it."""
        heading = self.heading(box.width, size, scored)
        width = self.hex_width(box, size, scored)
        height = width * self.picture.extent.height
        top = box.centre[1] - (heading.height + height) / 2
        centre = (box.centre[0], top + heading.height + height / 2)
        picture = self.picture.draw(centre, width, self._settings.ink, scored=scored)
        return [flow.set_column([heading], box._replace(y=top)), picture]

    def filling(self, box: Box, size: float) -> list[Shape]:
        """As `draw`, with the scores in the hexes if they are large enough."""
        return self.draw(box, size, not self.picture.scores or self.hex_width(box, size) >= SMALLEST_SCORED_HEX)


@lru_cache(maxsize=32)
def arc_of(kind: ShipType, rules: Rules, settings: PrintSettings) -> Arc | None:
    """None if that type neither fires nor boards."""
    fights = permissions.may_fire(kind, rules) or permissions.may_board(kind, rules)
    return Arc(kind, rules, settings) if fights else None


@lru_cache(maxsize=128)
def damage_tables(dice: int, size: float, settings: PrintSettings) -> list[Panel]:
    """The damage table of a ship with that many dice, in each of its shapes, the plainest first."""
    style = Type(Font.SANS, size, settings.ink.line, 1.25)
    shapes = [damage_across(dice, 1, style, settings)]
    if dice > 6:
        shapes.append(damage_across(dice, 2, style._replace(leading=1.08), settings))
    if dice > 3:
        shapes.append(damage_upright(dice, style._replace(leading=1.12), settings))
    return [Panel(*shape) for shape in shapes]


def sentences(kind: ShipType, rules: Rules, settings: PrintSettings) -> tuple[str, ...]:
    """Firing with its reloading, then boarding."""
    words, fires = settings.words, permissions.may_fire(kind, rules)
    if permissions.fires_all_round(kind):
        return words("card.fire"), words("card.battery-means", pc=combat.BATTERY_DAMAGE.damage(1).pc)
    details = {"dice": combat.BOARDING_DICE, "faces": combat.BOARDING_FACES, "pc": combat.PC_AFTER_BOARDING}
    if permissions.may_board(kind, rules):
        return words("card.fire" if fires else "card.no-firing"), _ROOM_FOR_RING + words("card.boarding", **details)
    return (words("card.fire"), words("card.no-boarding")) if fires else (words("card.no-fighting"),)


@lru_cache(maxsize=1024)
def text_panel(paragraphs: tuple[str, ...], width: float, size: float, settings: PrintSettings) -> Panel:
    """Some of the `sentences`. The one on boarding starts with the ring that marks its hexes in the arc."""
    style, lines = Type(Font.SANS, size, settings.ink.line, _LEADING), list[Block]()
    for markup in paragraphs:
        first, *rest = flow.paragraph(markup, width, style, size * POINT * 0.25)
        if markup.startswith(_ROOM_FOR_RING):
            centre = (text_width(_ROOM_FOR_RING, Font.SANS, size) * 0.38, style.line_height / 2)
            first = first._replace(shapes=[boarding_ring(centre, size * POINT * 0.9, settings.ink), *first.shapes])
        lines += [first, *rest]
    return Panel(width, flow.stacked(lines))
