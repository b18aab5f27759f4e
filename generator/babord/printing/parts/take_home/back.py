"""The back of the take-home game: the rules in their shortest form, the club and the credit."""

from babord.drawing.flow import Block, Elastic, column_of, paragraph, row_of, side_by_side, stacked
from babord.drawing.fonts import Font
from babord.drawing.page import Page
from babord.drawing.shapes import Box, Group, Shape, Text
from babord.drawing.typeset import Type, escape, fit
from babord.engine import combat, permissions
from babord.engine.gunnery import sectors, sectors_by_range
from babord.model.club import Club
from babord.model.rules import Origin
from babord.model.scenario import Scenario
from babord.printing.parts.art.club import logo, qr_code
from babord.printing.parts.art.profile import side_view
from babord.printing.parts.card_combat import scores_by_range
from babord.printing.parts.diagrams.combat import arcs, boarding_rolls, damage_table, flanks, to_hit_table
from babord.printing.parts.diagrams.moving import collision, three_steps
from babord.printing.parts.origin_signs import SIGNS
from babord.printing.parts.prose_page import GAME, GUTTER, PADDING
from babord.printing.parts.rules.text import CLUB_ADDRESS, RulesProse, TypeSizes
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.take_home.strip import SMALLEST_TEXT
from babord.printing.sheets import CannotFit
from babord.wording.prose import passages

# From the largest type to the smallest. The first size that fits is used.
_TYPE = (
    *(TypeSizes(size, size - 0.5, 1.2) for size in (12, 11.5, 11, 10.5, 10)),
    *(TypeSizes(size, size - 0.5, 1.14) for size in (10, 9.5, 9, 8.5)),
    TypeSizes(8, 8, 1.1),
    TypeSizes(7.5, 7.5, 1.1),
    TypeSizes(7, 7, 1.1),
)
_ILLUSTRATED = 9.5  # rather than set smaller type than this, the page does without the picture of the three steps
_PICTURE = 25.0  # the width of one beside a section
_DRIFT = 4.0  # how far a printer may shift the back of a leaf against its front
_CLUB, _LONG_LINK = 21.0, 100  # the depth of the club's panel; a link of more letters gets a larger code


def back_page(scenario: Scenario, club: Club | None, cut: float, settings: PrintSettings) -> Page:
    """Nothing is printed below `cut`, where the strip is. Raises `CannotFit`."""
    words = _passages(scenario, settings)
    for sizes in _TYPE:
        text = RulesProse(words, sizes, settings)
        sheet, body = text.sheet, text.sheet.body
        height = (cut - _DRIFT) / sheet.scale - body.y
        inside = body.width - 2 * PADDING
        duel = [text.panel_title("duel", inside), text.body("duel", inside, text.caption_style)]
        whole = column_of(
            [
                _title(scenario, text),
                sheet.graduated_rule(0.4),
                sheet.panel(duel, body.width, text.gap * 2 + 0.6),
                _columns(scenario, text),
                *([_club(club, text)] if club else []),
                sheet.foot(" ".join(words["credit"])),
            ]
        )
        if whole.least <= height:
            return Page(settings.paper, [Group([Group(whole.draw(height), body.x, body.y)], scale=sheet.scale)])
    raise CannotFit


def _passages(scenario: Scenario, settings: PrintSettings) -> dict[str, list[str]]:
    rules, ship = scenario.rules, scenario.ships[0]
    kind = ship.type
    return passages(
        "take-home",
        settings.language,
        rules=rules,
        ships=scenario.ships,
        turns=scenario.turns,
        combat=combat,
        sign=SIGNS,
        arc=sectors(rules.arc.value) if permissions.may_fire(kind, rules) else (),
        flank=sectors(rules.boarding_hexes.value) if permissions.may_board(kind, rules) else (),
        where=lambda sectors: settings.words.join([settings.say(f"sector-{one}") for one in sectors], "or"),
        house_costs=any(cost.origin == Origin.HOUSE for cost in kind.movement.costs),
        farthest=max((reach for reach, _ in scores_by_range(rules)), default=0),
        arc_by_range=sectors_by_range(rules.arc.value),
        source=rules.source[settings.language],
        address=CLUB_ADDRESS,
    )


def _title(scenario: Scenario, text: RulesProse) -> Elastic:
    """The game's name and motto, between the two ships."""
    ink, width = text.settings.ink, text.sheet.body.width

    def draw(height: float) -> list[Shape]:
        box = Box(0, 0, width * 0.2, height)
        motto = Box(box.right, height - 5.8, width - 2 * box.width, 5)
        return [
            *(
                side_view(fleet.ships[0].look, box._replace(x=x), fleet.colour, ink, to_the_left=bool(x))
                for fleet, x in zip(scenario.fleets, (0, motto.right), strict=True)
            ),
            Text(width / 2, motto.y - 1.6, GAME, Font.TITLE, min(40, height * 1.8), ink.line, "middle"),
            *fit(text.passages["motto"][0], motto, Type(Font.ITALIC, 12, ink.accent, 1.1), 9, "middle"),
        ]

    return Elastic(14, 24, draw)


def _columns(scenario: Scenario, text: RulesProse) -> Elastic:
    """The club's rules, and beside them ours. The last sections go to the right if that makes the page shorter."""
    sections, panels, right = _club_rules(scenario, text), _our_rules(scenario, text), text.sheet.column + GUTTER
    layouts = [
        row_of([(0, column_of(sections[:kept])), (right, column_of([*panels, *sections[kept:]]))], text.gap * 2 + 0.6)
        for kept in range(len(sections), len(sections) - 3, -1)
    ]
    return min(layouts, key=lambda layout: layout.least)


def _club_rules(scenario: Scenario, text: RulesProse) -> list[Block]:
    settings, width, rules = text.settings, text.sheet.column, scenario.rules
    fire = [text.section("fire", width, number=2)]
    if permissions.may_fire(scenario.ships[0].type, rules):
        style = text.style._replace(size=max(SMALLEST_TEXT, min(9.5, text.style.size - 0.5)))
        to_hit, damage = to_hit_table(rules, 36, style, settings), damage_table(width - 39, style, settings)
        fire.append(Block(max(to_hit.height, damage.height), [*to_hit.shapes, Group(damage.shapes, 39)], text.gap))
    blocks = [text.section("turn", width), text.section("move", width, number=1), stacked(fire)]
    if "boarding" in text.passages:
        blocks.append(_illustrated("boarding", boarding_rolls(settings), text))
    struck = collision(scenario.mat.wind, Box(0, 0, _PICTURE, 13), settings)
    return [*blocks, _illustrated("collisions", Block(13, struck), text), text.section("win", width)]


def _illustrated(name: str, picture: Block, text: RulesProse) -> Block:
    """A section with a small picture to the right of its words."""
    width = text.sheet.column
    row = side_by_side([(0, text.body(name, width - _PICTURE - 2)), (width - _PICTURE, picture)], text.gap * 0.5)
    return stacked([text.heading(name, width), row])


def _our_rules(scenario: Scenario, text: RulesProse) -> list[Elastic]:
    """The panels, each with a † on its title."""
    settings, sheet, width = text.settings, text.sheet, text.sheet.column
    rules, wind, inside = scenario.rules, scenario.mat.wind, width - 2 * PADDING
    costs = scenario.ships[0].type.movement
    if text.style.size >= _ILLUSTRATED:
        panels = [text.panel("step", width, lambda box: three_steps(costs, wind, box, settings), (21, 30))]
    else:
        panels = [sheet.panel([text.panel_title("step", inside), text.body("step", inside, text.caption_style)], width)]
    if "arcs" in text.passages:
        panels.append(text.panel("arcs", width, lambda box: arcs(rules, wind, box, settings), (24, 34), width * 0.42))
    if "flank" in text.passages:
        panels.append(text.panel("flank", width, lambda box: flanks(rules, wind, box, settings), (15, 19), 18))
    return panels


def _club(club: Club, text: RulesProse) -> Elastic:
    """Who gave the sheet away, and how to find them."""
    ink, language, inside = text.settings.ink, text.settings.language, text.sheet.body.width - 2 * PADDING
    code = (_CLUB + 9 * (len(club.link.encode()) > _LONG_LINK)) * bool(club.link)
    badge = min(40, _CLUB * club.logo.aspect) if club.logo else 0
    left = badge + 4 * bool(badge)
    width = inside - left - code - 3
    lines = [
        (text.passages["club"][0], Type(Font.ITALIC, 10.5, ink.accent, 1.15)),
        (escape(club.name[language]), Type(Font.TITLE, 15 if len(club.name[language]) < 45 else 10, ink.line, 1.15)),
        (escape(club.contact[language]), text.caption_style),
        (escape(club.link), Type(Font.SANS, 8 if len(club.link) <= _LONG_LINK else 7, ink.soft, 1.15)),
    ]
    parts = [(left, stacked([row for words, style in lines for row in paragraph(words, width, style)]))]
    if club.logo:
        parts.append((0, Block(_CLUB, [logo(club.logo, Box(0, 0, badge, _CLUB))])))
    if club.link:
        parts.append((inside - code, Block(code, [qr_code(club.address, Box(0, 0, code, code))])))
    return text.sheet.panel([side_by_side(parts)], text.sheet.body.width, text.gap * 2 + 0.6)
