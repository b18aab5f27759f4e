"""The front page of the rules: all that a first game needs."""

from babord.drawing.flow import Block, Elastic, column_of, paragraph, row_of, side_by_side, stacked
from babord.drawing.fonts import Font, text_width
from babord.drawing.ink import WHITE
from babord.drawing.shapes import Box, Group, Shape, Text
from babord.drawing.typeset import Type, fit
from babord.hexes import is_flat_topped
from babord.model.rules import Rules
from babord.printing.parts.art.profile import side_view
from babord.printing.parts.art.symbols import fired_gun, pc_symbol, pm_symbol
from babord.printing.parts.diagrams.combat import arcs, damage_table, to_hit_table
from babord.printing.parts.diagrams.moving import costs_by_heading, three_steps
from babord.printing.parts.diagrams.patch import OURS, THEIRS
from babord.printing.parts.diagrams.setting_up import order_of_play
from babord.printing.parts.fighting import fighting
from babord.printing.parts.prose_page import GAME, GUTTER, PADDING
from babord.printing.parts.rules.text import RulesProse

_HEADING = 16.0


def front_page(rules: Rules, wind: str, text: RulesProse) -> list[Block | Elastic]:
    """The title, then a row each for the turn, moving, firing and surrender."""
    settings, sheet, width = text.settings, text.sheet, text.sheet.column

    def row(left: list[Block | Elastic], right: Block | Elastic) -> Elastic:
        return row_of([(0, column_of(left)), (width + GUTTER, right)], text.gap * 3)

    order = text.panel("order", width, lambda box: order_of_play(wind, box, settings), (27, 30), beside=width * 0.5)
    step = text.panel("step", width, lambda box: three_steps(rules.movement, wind, box, settings), (20, 46))
    costs = text.panel("costs", width, lambda box: costs_by_heading(rules.movement, wind, box, settings), (62, 86))
    inside = width - 2 * PADDING
    victory = sheet.panel(
        [text.panel_title("victory", inside), text.body("victory", inside, text.caption_style)], width
    )
    return [
        _title(text),
        sheet.graduated_rule(0.4),
        row([text.section("turn", width, _HEADING), _points(text)], order),
        row([text.section("move", width, _HEADING, 1), step], costs),
        row(*_firing(rules, wind, text)),
        row([_surrender(text)], victory),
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

    return Elastic(17, 27, draw)


def _points(text: RulesProse) -> Block:
    """What PM and PC stand for, each after its symbol."""
    ink, parts, x = text.settings.ink, list[tuple[float, Block]](), 0.0
    for words, symbol, colour in zip(text.passages["points"], (pm_symbol, pc_symbol), (ink.pm, ink.pc), strict=True):
        room = text.sheet.column * (0.46 if x else 0.54)
        label = stacked(paragraph(words, room - 6.5, text.style._replace(size=9, colour=colour)))
        parts += [(x, Block(5, [symbol((2.5, 2.5), 5, ink)])), (x + 6.2, label)]
        x += room
    return side_by_side(parts, text.gap * 1.3)


def _surrender(text: RulesProse) -> Block:
    """The rule of surrender, beside a ship with its sails furled under a white flag."""
    picture, width = Box(0, 0, 20, 14.5), text.sheet.column
    beaten = Block(
        picture.height, [side_view("frigate", picture, WHITE, text.settings.ink, to_the_left=True, furled=True)]
    )
    words = text.section("win", width - picture.width - 2, _HEADING)
    return side_by_side([(0, words), (width - picture.width, beaten)])


def _firing(rules: Rules, wind: str, text: RulesProse) -> tuple[list[Block | Elastic], Block | Elastic]:
    """The two halves of the row on firing."""
    settings, width = text.settings, text.sheet.column
    words = text.section("fire", width, _HEADING, 2)
    if not fighting(rules).arc:
        return [words], Block(0, [])
    style = text.style._replace(size=text.style.size - 0.5)
    to_hit, damage = to_hit_table(rules, 36, style, settings), damage_table(width - 40, style, settings)
    tables = Block(max(to_hit.height, damage.height), [*to_hit.shapes, Group(damage.shapes, 40)], text.gap * 1.3)
    marker = Block(8, [fired_gun((6.5, 4), 13, settings.ink)])
    reloading = side_by_side(
        [(0, marker), (15, text.paragraphs(text.passages["reloading"], width - 15))], text.gap * 1.6
    )
    # Broadsides lie across the page on a flat-topped grid, and up and down it on the other.
    heights, beside = ((30, 44), 0.0) if is_flat_topped(wind) else ((44, 60), width * 0.54)
    return [words, tables, reloading], text.panel(
        "arcs", width, lambda box: arcs(rules, wind, box, settings), heights, beside
    )
