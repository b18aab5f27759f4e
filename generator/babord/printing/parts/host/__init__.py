"""The host's sheet: one page from which a volunteer sets out a table and teaches it."""

from babord.bots.first_turn import first_turn
from babord.drawing.flow import Block, Elastic, column_of, paragraph, row_of, stacked
from babord.drawing.fonts import Font
from babord.drawing.page import Page
from babord.drawing.typeset import Type
from babord.printing.parts.game_length import players_and_length
from babord.printing.parts.host.action_panel import action_panel
from babord.printing.parts.host.results import results_tally
from babord.printing.parts.host.text import HostText
from babord.printing.parts.kit import Kit
from babord.printing.parts.prose_page import GUTTER, PADDING, ProsePage
from babord.printing.sheets import CannotFit

_MOST_ACTIONS = 6

# Tried in turn: the text's size in points, how many actions are shown, and whether ships and sides are listed by name.
_LAYOUTS = (
    (10, 6, True),
    (9.5, 6, True),
    (9, 6, True),
    (8.5, 6, True),
    (9.5, 3, True),
    (8.5, 3, True),
    (8.5, 3, False),
    (8.5, 2, False),
    (8, 1, False),
)
_NARROWEST_PAGE = 150
_GAP = 2.6


def host_pages(kit: Kit) -> list[Page]:
    """The host's one page. Raises `CannotFit`."""
    scenario, settings = kit.scenario, kit.settings
    sheet = ProsePage(settings)
    facts = Type(Font.ITALIC, 11.5, settings.ink.accent)
    subtitle = paragraph(players_and_length(kit), sheet.body.width, facts, anchor="middle")
    head = sheet.masthead(settings.say("host"), scenario.title[settings.language], subtitle)
    for size, shown, in_full in _LAYOUTS if sheet.body.width >= _NARROWEST_PAGE else ():
        turn = kit.once(first_turn, scenario, _MOST_ACTIONS)
        if len(turn.actions) > shown:
            turn = turn._replace(actions=turn.actions[:shown], is_whole=False, ends_game=False)
        text = HostText(kit, turn, size, in_full)
        content = [head, _welcome(text), *_first_turn(text), _advice(text), results_tally(text)]
        foot = sheet.foot(text.passages["signs"][0])
        if column_of([*content, foot]).least <= sheet.body.height:
            return [sheet.filled(content, foot)]
    raise CannotFit


def _welcome(text: HostText) -> Elastic:
    """How to set out the table, beside what to say."""
    width = text.sheet.body.width
    left = width * 0.54
    right = width - left - GUTTER
    spoken = text.style._replace(font=Font.SERIF, size=text.style.size + 1)
    pitch = [text.heading("pitch", right, 2), *text.paragraphs("pitch", right, spoken)]
    setting_out = [text.heading("setting-out", left, 1), *text.items("setting-out", left)]
    return row_of([(0, stacked(setting_out)), (left + GUTTER, stacked(pitch))], _GAP)


def _first_turn(text: HostText) -> list[Block | Elastic]:
    """A panel for each action, then what comes next: in the last row if it has room."""
    sheet, width, count = text.sheet, text.sheet.body.width, len(text.turn.actions)
    across = min(count, 3)
    pitch = (width + _GAP) / across
    inside = pitch - _GAP - 2 * PADDING
    cells: list[Block | Elastic] = [
        sheet.panel([action_panel(index, inside, text)], pitch - _GAP) for index in range(count)
    ]
    spare = -count % across
    if spare:
        after = stacked([Block(0, []), *text.paragraphs("next", pitch * spare - _GAP - PADDING)])
        cells.append(row_of([(PADDING, after)]))
    rows = [
        row_of([(pitch * place, cell) for place, cell in enumerate(cells[first : first + across])], _GAP - 0.6)
        for first in range(0, len(cells), across)
    ]
    opening = stacked([text.heading("first-turn", width, 3), *text.paragraphs("first-turn", width)], _GAP)
    return [opening, *rows, *([] if spare else [stacked(text.paragraphs("next", width), 1.8)])]


def _advice(text: HostText) -> Elastic:
    """What beginners get wrong and where to practise, beside which side to give them and how to reset."""
    width = text.sheet.body.width
    left = width * 0.54
    right = width - left - GUTTER
    mistakes = [text.heading("mistakes", left), *text.items("mistakes", left)]
    if text.style.size > _LAYOUTS[-1][0]:  # the last layout has no line to spare
        mistakes += text.paragraphs("practise", left, gap=1.6)
    others = [
        block for name in ("lean", "reset") for block in (text.heading(name, right), *text.paragraphs(name, right))
    ]
    return row_of([(0, stacked(mistakes)), (left + GUTTER, stacked(others))], _GAP + 0.8)
