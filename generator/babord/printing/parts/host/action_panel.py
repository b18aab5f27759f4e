"""A panel for each action of the example: the part of the map where it happens, its steps, and its dice."""

from babord.drawing.flow import Block, Elastic, column_of, hanging, paragraph, row_of, side_by_side, stacked
from babord.drawing.fonts import Font
from babord.drawing.shapes import Box
from babord.drawing.typeset import Type
from babord.engine import combat
from babord.engine.action import Roll
from babord.engine.wind import Helm
from babord.printing.parts.art.fleet_marks import fleet_mark, mark_of
from babord.printing.parts.art.wind import price
from babord.printing.parts.diagrams.combat import DICE_PITCH, dice_row
from babord.printing.parts.host.action_picture import action_picture, least_height
from babord.printing.parts.host.text import HostText
from babord.printing.parts.prose_page import PADDING

_GAP = 2.2
_DIE = 5.0
_TALLEST_PICTURE = 58


def action_panels(text: HostText, before: float) -> Elastic:
    """The panels in a row, with their pictures level and of one size."""
    shown, sheet = text.example.shown, text.sheet
    pitch = (sheet.body.width + _GAP) / len(shown)
    width = pitch - _GAP - 2 * PADDING
    titles = _equally_tall([_title(index, width, text) for index in range(len(shown))])
    words = _equally_tall([stacked(_words(index, width, text), 1.3) for index in range(len(shown))])
    least = max(least_height(one.action, text.scenario.mat.grid) for one in shown)

    def panel(index: int) -> Elastic:
        picture = Elastic(
            least, _TALLEST_PICTURE, lambda tall: action_picture(index, Box(0, 0, width, tall), text), 0.7
        )
        return sheet.panel([column_of([titles[index], picture, words[index]])], pitch - _GAP)

    return row_of([(pitch * index, panel(index)) for index in range(len(shown))], before)


def _equally_tall(blocks: list[Block]) -> list[Block]:
    return [block._replace(height=max(one.height for one in blocks)) for block in blocks]


def _title(index: int, width: float, text: HostText) -> Block:
    """Its fleet's mark, and what the ship does."""
    ship, ink = text.example.shown[index].action.ship, text.settings.ink
    style = Type(Font.TITLE, text.style.size + 1.5, ink.line, 1.1)
    mark = fleet_mark(mark_of(text.scenario.fleets, ship.fleet), (1.8, style.line_height / 2), 3.4, ink)
    return stacked(hanging(Block(0, [mark]), 4.8, text.paragraphs(f"title {index}", width - 4.8, style)))


def _words(index: int, width: float, text: HostText) -> list[Block]:
    action, settings = text.example.shown[index].action, text.settings
    style = text.style._replace(size=min(text.style.size, max(9, text.style.size - 0.5)), leading=1.15)
    blocks = text.paragraphs(f"before {index}", width, style, 0)
    for step in action.steps:
        phrase = "host.step" if step.helm == Helm.AHEAD else "host.turning-step"
        told = settings.words(phrase, at=step.to.at, cost=step.cost, heading=text.heading_name(step.to.heading))
        disc = Block(0, price((1.7, style.line_height / 2), 1.7, step.cost, 7.5, settings))
        blocks += hanging(disc, 4.4, paragraph(told, width - 4.4, style, 0.4))
    blocks += text.paragraphs(f"after {index}", width, style, 0.6)
    if action.roll:
        blocks += [_dice(action.roll, width, text), *text.paragraphs(f"result {index}", width, style, 0.7)]
    return blocks


def _dice(roll: Roll, width: float, text: HostText) -> Block:
    """The dice rolled, in the middle of the panel. Those that count for nothing are pale."""
    counted = [
        bool(combat.count_hits([face], roll.to_hit)) if roll.to_hit else face in combat.BOARDING_FACES
        for face in roll.dice
    ]
    size = min(_DIE, width / len(roll.dice) / DICE_PITCH)
    row = dice_row(roll.dice, counted, text.settings.ink, size)
    return side_by_side([((width - size * DICE_PITCH * len(roll.dice)) / 2, row)], 0.8)
