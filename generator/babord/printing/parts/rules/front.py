"""The front page of the rules: all that a first game needs."""

from functools import partial

from babord.drawing.flow import Block, Elastic, column_of, row_of, side_by_side
from babord.drawing.fonts import Font, text_width
from babord.drawing.ink import WHITE
from babord.drawing.shapes import Box, Shape, Text
from babord.drawing.typeset import Type, fit
from babord.engine import combat
from babord.engine.action import Action
from babord.hexes import is_flat_topped
from babord.model.rules import Rules, ShipType
from babord.printing.parts.art.damage import damage_by_hits
from babord.printing.parts.art.profile import side_view
from babord.printing.parts.art.symbols import fired_gun
from babord.printing.parts.diagrams.combat import arcs, to_hit_table
from babord.printing.parts.diagrams.moving import costs_by_heading, three_steps
from babord.printing.parts.diagrams.patch import OURS, THEIRS
from babord.printing.parts.diagrams.points import LOWERING_WIDTH, card_with_dice, lowering, needs_pencil
from babord.printing.parts.diagrams.setting_up import order_of_play
from babord.printing.parts.fighting import fighting
from babord.printing.parts.prose_page import GAME, GUTTER
from babord.printing.parts.rules.text import RulesProse

_HEADING = 15.0
_TO_HIT = 36.0  # the width of that table
_HITS_SHOWN = 2  # the fewest that lower both dice


def front_page(rules: Rules, wind: str, text: RulesProse, example: Action) -> list[Block | Elastic]:
    """The title, then a row each for the ship and the turn, moving, firing, and damage and winning."""
    settings, width = text.settings, text.sheet.column
    kind = min((example.ship.type, *rules.ship_types), key=needs_pencil)

    def row(left: list[Block | Elastic], right: list[Block | Elastic]) -> Elastic:
        return row_of([(0, column_of(left)), (width + GUTTER, column_of(right))], text.gap * 2 + 1.6)

    card = text.panel("card", width, lambda box: card_with_dice(kind, box, settings), (30, 36), width * 0.56)
    order = text.panel("order", width, lambda box: order_of_play(wind, box, settings), (23, 27), width * 0.5)
    steps = partial(three_steps, rules.movement, wind, settings=settings)
    step = text.panel("step", width, steps, (26, 36), 44, below="spending")
    costs = text.panel("costs", width, lambda box: costs_by_heading(rules.movement, wind, box, settings), (56, 78))
    return [
        _title(text),
        text.sheet.graduated_rule(0.4),
        row([text.section("points", width, _HEADING), card], [text.section("turn", width, _HEADING), order]),
        row([text.section("move", width, _HEADING, 1), step], [costs]),
        row(*_firing(rules, wind, text)),
        row(_damage(rules, kind, text), [text.section("surrender", width, _HEADING), _victory(text)]),
    ]


def _title(text: RulesProse) -> Elastic:
    """The game's name and motto, between two ships that close on each other."""
    ink, width = text.settings.ink, text.sheet.body.width

    def draw(height: float) -> list[Shape]:
        size = min(44, height * 1.9, width * 0.56 / text_width(GAME, Font.TITLE, 1))
        ship = Box(0, 0, width * 0.21, height)
        motto = Box(ship.right, height - 6.4, width - 2 * ship.width, 5.4)
        return [
            side_view("frigate", ship, OURS.colour, ink),
            side_view("two_decker", ship._replace(x=width - ship.width), THEIRS.colour, ink, to_the_left=True),
            Text(width / 2, motto.y - 2, GAME, Font.TITLE, size, ink.line, "middle"),
            *fit(text.passages["motto"][0], motto, Type(Font.ITALIC, 12.5, ink.accent, 1.1), 9, "middle"),
        ]

    return Elastic(15, 25, draw)


def _firing(rules: Rules, wind: str, text: RulesProse) -> tuple[list[Block | Elastic], list[Block | Elastic]]:
    """The two halves of the row on firing."""
    settings, width = text.settings, text.sheet.column
    if not fighting(rules).arc:
        return [text.section("fire", width, _HEADING, 2)], [Block(0, [])]
    to_hit = to_hit_table(rules, _TO_HIT, text.style._replace(size=text.style.size - 0.5), settings)
    words = side_by_side([(0, text.body("fire", width - _TO_HIT - 3)), (width - _TO_HIT, to_hit)], text.gap * 0.7)
    marker = Block(8, [fired_gun((6, 4), 12, settings.ink)])
    reloading = side_by_side([(0, marker), (14, text.paragraphs(text.passages["reloading"], width - 14))], text.gap * 2)
    # Broadsides lie across the page on a flat-topped grid, and up and down it on the other.
    heights, beside = ((24, 38), 0.0) if is_flat_topped(wind) else ((40, 52), width * 0.54)
    panel = text.panel("arcs", width, lambda box: arcs(rules, wind, box, settings), heights, beside)
    return [text.heading("fire", width, _HEADING, 2), words, reloading], [panel]


def _damage(rules: Rules, kind: ShipType, text: RulesProse) -> list[Block | Elastic]:
    """What hits take, beside a ship's dice being lowered. Where no ship fires, a collision lowers them."""
    settings, width = text.settings, text.sheet.column
    narrow = width - LOWERING_WIDTH - 3
    if not fighting(rules).arc:
        dice = lowering(kind, combat.COLLISION, settings.say("after-collision"), settings)
        both = side_by_side([(0, text.body("damage", narrow)), (narrow + 3, dice)], text.gap)
        return [text.heading("damage", width, _HEADING, 3), both]
    cause = settings.say("after-hits", count=_HITS_SHOWN)
    dice = lowering(kind, combat.damage(_HITS_SHOWN), cause, settings)
    table = damage_by_hits(narrow, text.style._replace(size=text.style.size - 0.5), 0.6, settings)
    return [text.section("damage", width, _HEADING, 3), side_by_side([(0, table), (narrow + 3, dice)], text.gap)]


def _victory(text: RulesProse) -> Elastic:
    """Who wins, beside a ship with its sails furled under a white flag."""

    def beaten(box: Box) -> list[Shape]:
        return [side_view("frigate", box, WHITE, text.settings.ink, to_the_left=True, furled=True)]

    return text.panel("victory", text.sheet.column, beaten, (11, 15), 14)
