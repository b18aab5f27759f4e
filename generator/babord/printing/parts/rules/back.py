"""The back page of the rules: ships, set-up, collisions, boarding, a worked turn and our rulings."""

from functools import partial

from babord.drawing.flow import Block, Elastic, balanced, column_of, paragraph, row_of, side_by_side, stacked
from babord.drawing.fonts import Font
from babord.drawing.shapes import Box
from babord.drawing.typeset import Type
from babord.engine.action import Action
from babord.hexes import is_flat_topped
from babord.model.rules import Rules
from babord.printing.parts.diagrams.action import worked_action
from babord.printing.parts.diagrams.combat import boarding_rolls, flanks
from babord.printing.parts.diagrams.moving import collision, points_of_sail
from babord.printing.parts.diagrams.setting_up import placing
from babord.printing.parts.diagrams.ship_types import ship_types
from babord.printing.parts.fighting import fighting
from babord.printing.parts.prose_page import GUTTER, PADDING
from babord.printing.parts.rules.text import RulesProse, names_barred_types

_FEW_TYPES = 4  # more than these take the whole width of the page


def back_page(rules: Rules, wind: str, text: RulesProse, example: Action) -> list[Block | Elastic]:
    """The ships, then two columns of rules, then our rulings and the club's note."""
    settings, sheet, width = text.settings, text.sheet, text.sheet.column
    # A course across the wind lies across the page on a flat-topped grid, and up and down it on the other.
    heights, beside = ((21, 33), 0.0) if is_flat_topped(wind) else ((38, 50), width * 0.42)
    action = partial(worked_action, example, wind, settings=settings)
    many = len(rules.ship_types) > _FEW_TYPES
    left: list[Block | Elastic] = [
        *([text.section("ships", width)] if many else []),
        text.section("setting-up", width),
        Elastic(10, 14, lambda height: placing(wind, Box(0, 0, width, height), settings), text.gap * 1.3),
        text.section("points-of-sail", width),
        Elastic(13, 19, lambda height: points_of_sail(wind, Box(0, 0, width, height), settings), text.gap * 1.3),
        *_collisions(wind, text),
    ]
    right = [
        *_boarding(rules, wind, text),
        text.panel("example", width, action, heights, beside, below="example-shot"),
    ]
    note = paragraph(
        text.passages["note"][0], sheet.body.width, Type(Font.ITALIC, 10, settings.ink.accent, 1.1), 0, "middle"
    )
    return [
        sheet.running_head(settings.say("rules")),
        sheet.graduated_rule(0.4),
        _types(rules, sheet.body.width, text) if many else _ships(rules, text),
        row_of([(0, column_of(left)), (width + GUTTER, column_of(right))], text.gap * 2),
        _rulings(text),
        stacked(note, text.gap * 1.6),
    ]


def _ships(rules: Rules, text: RulesProse) -> Elastic:
    """What a game needs, beside the types of ship."""
    narrow = text.sheet.body.width * 0.265
    panel = _types(rules, text.sheet.body.width - narrow - 4, text)
    return row_of([(0, text.section("ships", narrow)), (narrow + 4, panel)], panel.before)


def _types(rules: Rules, width: float, text: RulesProse) -> Elastic:
    inside = width - 2 * PADDING
    types = ship_types(rules, inside, names_barred_types(rules), text.settings)
    return text.sheet.panel([text.panel_title("types", inside), types], width, text.gap * 2)


def _collisions(wind: str, text: RulesProse) -> list[Block]:
    width, picture = text.sheet.column, Box(0, 0, 22, 15)
    words = text.body("collisions", width - picture.width - 2)
    drawn = Block(picture.height, collision(wind, picture, text.settings))
    return [
        text.heading("collisions", width),
        side_by_side([(0, words), (width - picture.width, drawn)], text.gap * 0.5),
    ]


def _boarding(rules: Rules, wind: str, text: RulesProse) -> list[Block | Elastic]:
    """The club's rule, then the flank beside some rolls of the dice."""
    settings, width = text.settings, text.sheet.column
    if not fighting(rules).flank:
        return [text.section("boarding", width)]
    rolls, wide = boarding_rolls(settings), width - 28
    flank = text.panel("flank", wide, lambda box: flanks(rules, wind, box, settings), (16, 24), beside=24)
    dice = Elastic(rolls.height, rolls.height, lambda height: side_by_side([(0, rolls), (0, Block(height, []))]).shapes)
    return [text.section("boarding", width), row_of([(0, dice), (width - wide, flank)], text.gap + 0.8)]


def _rulings(text: RulesProse) -> Elastic:
    """One panel with all our rulings that no picture has given, in two columns."""
    sheet = text.sheet
    inside, width = sheet.body.width - 2 * PADDING, sheet.column - PADDING
    style = text.style._replace(leading=text.style.leading - 0.04)
    rulings = text.passages["rulings"][1:]
    blocks = [text.panel_title("rulings", width)._replace(clings=True)]
    blocks += [stacked(paragraph(ruling, width, style, text.gap * 0.6)) for ruling in rulings]
    columns = balanced(blocks, [stacked(blocks).height] * 2) or [blocks]
    both = row_of([(x, stacked(column)) for x, column in zip((0, inside - width), columns, strict=False)])
    return sheet.panel([both], sheet.body.width, text.gap * 2)
