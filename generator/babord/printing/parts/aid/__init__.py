"""The picture aid: one page with no sentence, for a child or for a visitor who reads neither language."""

from babord.drawing.fonts import Font
from babord.drawing.ink import WHITE, Ink
from babord.drawing.page import Page
from babord.drawing.shapes import Box, Group, Shape, Style, Text, circle, line, pen, rectangle
from babord.engine import combat
from babord.model.rules import Origin, Rules
from babord.printing.parts.aid import fighting, moving, playing, signs
from babord.printing.parts.aid.example import Course, example_course, example_type
from babord.printing.parts.card_tracks import DIE_FACES
from babord.printing.parts.chart.cost_strip import Costs, shown_costs
from babord.printing.parts.fighting import fighting as ways_to_fight
from babord.printing.parts.kit import Kit
from babord.printing.parts.prose_page import GAME, ProsePage
from babord.printing.parts.roster import roster
from babord.printing.parts.settings import PrintSettings
from babord.printing.sheets import CannotFit

# The page is drawn at this size, and then scaled to the paper.
_WIDTH, _HEIGHT = 188.0, 275.0
_MOVE, _FIRE, _BOARD = Box(0, 29, _WIDTH, 108), Box(0, 140, _WIDTH, 88), Box(0, 140, _WIDTH, 72)
_RELOAD, _SURRENDER = Box(0, 231, 126, 40), Box(129, 231, 59, 40)
_SMALLEST_SCALE = 0.5


def aid_pages(kit: Kit) -> list[Page]:
    """The one page, which tables with the same rules, wind and strongest broadside share. Raises `CannotFit`."""
    scenario = kit.scenario
    most_dice = combat.broadside_dice(max(entry.pc for entry in roster(scenario, kit.settings)))
    return [kit.once(_page, scenario.rules, shown_costs(scenario), scenario.mat.wind, most_dice, kit.settings)]


def _page(rules: Rules, costs: Costs, wind: str, most_dice: int, settings: PrintSettings) -> Page:
    sheet, ink, kind, ways = ProsePage(settings), settings.ink, example_type(rules), ways_to_fight(rules)
    body = sheet.body
    scale = min(body.width / _WIDTH, body.height / _HEIGHT)
    if scale < _SMALLEST_SCALE:
        raise CannotFit
    course, pc = example_course(costs.table, wind, kind.pm.value), min(kind.pc.value, DIE_FACES, most_dice)
    pc -= pc == course.pm > 2  # two dice alike would not show which one gives the number to roll
    attack = signs.gun(10, ink) if ways.arc else signs.cutlasses(10, ink) if ways.flank else None
    key = settings.words("aid.ours") + ("   " + settings.words("aid.house")) * bool(rules.amended)
    shapes: list[Shape] = [
        Text(0, 12, GAME, Font.TITLE, 24, ink.line),
        Text(0, 20, settings.say("aid").upper(), Font.TITLE, 10.5, ink.accent, spacing=0.16),
        *playing.card(kind.look, course.pm, pc, Box(60, 0.5, 60, 25), ink),
        *playing.order_of_play(wind, attack, Box(125, 0, 63, 26), ink),
        *_panel(_MOVE, signs.sail(10, ink), ink),
        *_move(costs, course, wind, settings),
    ]
    if ways.arc:
        shapes += [*_panel(_FIRE, attack, ink), *_fire(rules, course.pm, pc, most_dice, ink)]
        shapes += [*_panel(_RELOAD, None, ink), *fighting.reload_turns(_RELOAD.inset(1, 2), settings)]
    elif ways.flank:
        shapes += [*_panel(_BOARD, attack, ink), *fighting.boarding(rules, pc, _BOARD.inset(6), ink)]
    last = _SURRENDER if ways.arc else _below(_BOARD if ways.flank else _MOVE)
    shapes += [
        *_panel(last, None, ink),
        *fighting.surrender(last.inset(last.height * 0.05), ink),
        Text(_WIDTH / 2, _HEIGHT - 0.6, key, Font.TITLE, 8, ink.soft, "middle"),
    ]
    left, top = body.centre[0] - _WIDTH * scale / 2, body.centre[1] - _HEIGHT * scale / 2
    return sheet.page([Group(shapes, left, top, scale=scale)])


def _below(panel: Box) -> Box:
    """The rest of the page."""
    return Box(0, panel.bottom + 3, _WIDTH, _SURRENDER.bottom - panel.bottom - 3)


def _panel(box: Box, symbol: signs.Sign | None, ink: Ink) -> list[Shape]:
    """A frame, with the symbol of its subject in a medallion at its top left corner."""
    shapes: list[Shape] = [rectangle(box, Style(ink.panel, ink.accent, 0.4), 2.5)]
    if symbol:
        centre = (box.x + 7.5, box.y + 7.5)
        shapes += [
            circle(centre, 7.5, Style(ink.wash(ink.gold), ink.accent, 0.3)),
            circle(centre, 6.6, Style(WHITE, ink.accent, 0.2)),
            symbol.at(centre),
        ]
    return shapes


def _move(costs: Costs, course: Course, wind: str, settings: PrintSettings) -> list[Shape]:
    ink, top, left, rule = settings.ink, _MOVE.y, 107.0, pen(settings.ink.rule, 0.2)
    width = _WIDTH - left - 2
    shapes = [
        *moving.prices(costs.table, wind, Box(2, top + 2.5, 103, 103), settings),
        *signs.whose((left - 5, top + 5), ink, Origin.RECONSTRUCTED, *(cost.origin for cost in costs.table.costs)),
        line((left, top + 2), (left, _MOVE.bottom - 2), rule),
        *moving.three_steps(costs.table, wind, Box(left + 2, top + 2, 40, 35), ink),
        *signs.whose((left + 41, top + 5), ink, Origin.RECONSTRUCTED),
        line((left + 44, top + 2), (left + 44, top + 38.5), rule),
        *moving.collision(wind, Box(left + 46, top + 2.5, width - 46, 34.5), ink),
        line((left, top + 38.5), (left + width, top + 38.5), rule),
        *moving.whole_move(course, wind, Box(left + 2, top + 40, width - 2, 36.5), settings),
        *moving.sums(course, Box(left + 2, top + 77.5, width - 25, 29), settings),
        line((left + width - 21, top + 78), (left + width - 21, _MOVE.bottom - 2), rule),
        moving.every_turn(course.pm, ink).at((left + width - 9.6, top + 92)),
        *signs.whose((left + width - 15, top + 92), ink, Origin.RECONSTRUCTED),
    ]
    if costs.exceptions:
        shapes.append(moving.other_prices(costs.exceptions, ink).at((12, _MOVE.bottom - 11), 20))
    return shapes


def _fire(rules: Rules, pm: int, pc: int, most_dice: int, ink: Ink) -> list[Shape]:
    top, shot, rule = _FIRE.y, fighting.example_shot(rules), pen(ink.rule, 0.2)
    return [
        *fighting.arc(shot, Box(15, top + 3, 70, 52), ink),
        *signs.whose((83, top + 4), ink, rules.arc.origin),
        line((87, top + 2), (87, top + 57), rule),
        *fighting.scores(shot, Box(88.5, top + 4, 49, 50), ink),
        *signs.whose((135, top + 4), ink, rules.to_hit.origin),
        line((139, top + 2), (139, top + 57), rule),
        *fighting.damage(most_dice, Box(141, top + 1.5, 45, 55), ink),
        line((2, top + 57), (_WIDTH - 2, top + 57), rule),
        fighting.broadside(shot, pm, pc, ink).at((_WIDTH / 2, top + 72.5), _WIDTH - 6),
    ]
