"""The battle plan: the one page that `playtest --chart` writes."""

from babord.bots.estimate import minutes
from babord.bots.match import Match
from babord.bots.replay import Replay, replay, typical_game
from babord.bots.report import PlaytestReport, playtest_report
from babord.drawing.flow import Block, column_of, hanging, paragraph, row_of, side_by_side, stacked
from babord.drawing.fonts import Font
from babord.drawing.page import Page
from babord.drawing.shapes import Box, Group, Shape, Style, Text, rectangle
from babord.drawing.typeset import Type, escape
from babord.printing.parts.battle_plan.figures import fates, wins
from babord.printing.parts.battle_plan.maps import fighting_map, finding_letter, game_map, part_in_use
from babord.printing.parts.battle_plan.marks import FIGHTING_WASHES, SIGNS, GameMarks, key_sign
from babord.printing.parts.battle_plan.story import story
from babord.printing.parts.prose_page import GUTTER, PADDING, ProsePage
from babord.printing.parts.settings import PrintSettings

# Tried in turn: the findings' size in points, how many of one kind are told apart, and the most ships listed.
_LAYOUTS = ((9.5, 3, 14), (8.5, 1, 14), (8, 1, 8), (7, 1, 0))
_LEAST_MAP = 88.0  # the height of the game's map
_ASIDE, _FIGHTING = 47.0, 78.0  # the widths of the text beside that map, and of the other map
_GAP = 3.0


def battle_plan(match: Match, settings: PrintSettings) -> Page:
    """A page about a match that has at least one game."""
    return _BattlePlan(match, settings).page()


class _BattlePlan:
    def __init__(self, match: Match, settings: PrintSettings) -> None:
        self._match, self._scenario, self._settings = match, match.scenario, settings
        self._sheet, self._words, self._ink = ProsePage(settings), settings.words, settings.ink
        self._width = self._sheet.body.width
        self._game: Replay = replay(match, typical_game(match.tally))
        sailed = [at for action in self._game.actions for at in action.course]
        starts = [unit.start.at for unit in self._scenario.units]
        self._part = part_in_use(self._scenario, [*starts, *sailed, *match.tally.attacks])

    def page(self) -> Page:
        sheet, words, match = self._sheet, self._words, self._match
        bots = [words(f"playtest.bots-{name}") for name in dict.fromkeys(match.bot_names)]
        facts = words(
            "playtest.subtitle",
            games=match.games,
            bots=bots,
            minutes=minutes(match.figures()),
        )
        subtitle = paragraph(facts, self._width, Type(Font.ITALIC, 11.5, self._ink.accent), anchor="middle")
        head = sheet.masthead(words("playtest.kind"), self._scenario.title[words.language], subtitle)
        heading = self._heading(words("playtest.typical-game", game=self._game.number), self._width)
        for size, most_alike, rows in _LAYOUTS:
            report = playtest_report(match, words, most_alike, self._game.number)
            foot = sheet.foot(escape(words("playtest.foot", seed=match.seed, caveat=report.caveat)))
            below = [self._all_games(rows), self._findings(report, size)]
            room = sheet.body.height - column_of([head, heading, *below, foot]).least - 2
            if room >= _LEAST_MAP:
                break
        return sheet.filled([head, heading, self._one_game(report, room), *below], foot)

    def _heading(self, text: str, width: float) -> Block:
        return self._sheet.heading(text, width, 12, 2.4)

    def _one_game(self, report: PlaytestReport, height: float) -> Block:
        """The game's map, beside its story and the key to its signs."""
        scenario, marks = self._scenario, GameMarks(self._scenario, self._game.actions, self._ink)
        starts = {unit.number: unit.start.at for unit in scenario.units}
        lettered = [[starts[ship] for ship in finding.ships] for finding in report.findings]
        across = self._width - _ASIDE - _GAP
        picture = game_map(scenario, marks, lettered, self._part, (across, height), self._settings)
        style = Type(Font.SANS, 7.5, self._ink.soft, 1.15)
        key = stacked(
            [
                side_by_side(
                    [(0, Block(4.3, [Group([key_sign(sign, self._ink)], 5.5, 2.15, scale=0.85)])), (12.5, label)]
                )
                for sign in SIGNS
                if sign in marks.signs
                for label in [stacked(paragraph(self._words(f"playtest.key-{sign}"), _ASIDE - 12.5, style))]
            ],
            _GAP,
        )
        told = self._story(height - key.height - _GAP)
        aside = stacked([told, key._replace(before=max(_GAP, picture.height - told.height - key.height))])
        row = row_of([(0, picture), (across + _GAP, aside)], 1.2)
        return row.at(row.least)

    def _story(self, height: float) -> Block:
        """As many of the game's turns as fit, and always its result."""

        def set_turn(turn: int, sentences: list[str]) -> Block:
            markup = f"<b>{self._words('playtest.turn', turn=turn)}.</b> {escape(' '.join(sentences))}"
            return stacked(paragraph(markup, _ASIDE, Type(Font.SERIF, 9, self._ink.line, 1.14)), 1.4)

        for in_full in (True, False):
            told = list(story(self._scenario, self._game, self._words, in_full).items())
            if stacked(turns := [set_turn(*one) for one in told]).height <= height:
                return stacked(turns)
        turns[-1] = set_turn(told[-1][0], ["…", told[-1][1][-1]])
        while len(turns) > 1 and stacked(turns).height > height:
            del turns[-2]
        return stacked(turns)

    def _all_games(self, most_rows: int) -> Block:
        """Where the fighting falls, beside who wins and how each ship fares."""
        scenario, tally, words, settings = self._scenario, self._match.tally, self._words, self._settings
        across = self._width - _FIGHTING - GUTTER
        right = stacked(
            [
                self._heading(words("playtest.fates"), across),
                fates(scenario, tally, across, most_rows, settings),
                self._heading(words("playtest.wins"), across),
                wins(self._match, across, settings),
            ]
        )
        heading, key = self._heading(words("playtest.fighting"), _FIGHTING), self._fighting_key()
        room = _FIGHTING, max(52, right.height - heading.height - key.height - 2.4)
        picture = fighting_map(scenario, tally.attacks, self._part, room, settings)
        row = row_of([(0, stacked([heading, picture._replace(before=1.2), key])), (_FIGHTING + GUTTER, right)], 2.4)
        return row.at(row.least)

    def _fighting_key(self) -> Block:
        words, style = self._words, Type(Font.SANS, 7.5, self._ink.soft)
        if not self._match.tally.attacks:
            return stacked(paragraph(words("playtest.no-fighting"), _FIGHTING, style, anchor="middle"), 1.2)
        left = _FIGHTING / 2 - 2.5 * len(FIGHTING_WASHES)
        shapes: list[Shape] = [
            rectangle(Box(left + 5 * index, 0.4, 5, 2.4), Style(wash)) for index, wash in enumerate(FIGHTING_WASHES)
        ]
        shapes.append(Text(left - 1.5, 2.6, words("playtest.few-attacks"), *style[:3], "end"))
        shapes.append(Text(_FIGHTING - left + 1.5, 2.6, words("playtest.many-attacks"), *style[:3]))
        return Block(3.2, shapes, 1.2)

    def _findings(self, report: PlaytestReport, size: float) -> Block:
        """The findings and then the verdict, in a panel."""
        words, ink, width = self._words, self._ink, self._width - 2 * PADDING
        style, count = Type(Font.SANS, size, ink.line, 1.18), len(report.findings)
        blocks = [self._heading(words("playtest.to-mend") if count else words("playtest.no-findings"), width)]
        for index, finding in enumerate(report.findings):
            markup = (
                f"<b>{escape(finding.sentence)}</b> {words('playtest.see-game', game=finding.game)} {finding.remedy}"
            )
            letter = Block(0, [finding_letter(index, (2.1, style.line_height / 2 + 0.1), 1.9, ink)])
            blocks += hanging(letter, 5.8, paragraph(markup, width - 5.8, style, 1.1))
        if not count:
            blocks += paragraph(words("playtest.no-findings-told"), width, style, 0.8)
        blocks += paragraph(escape(" ".join(report.verdicts)), width, Type(Font.TITLE, size + 1, ink.line, 1.15), 1.6)
        panel = self._sheet.panel(blocks, self._width, _GAP)
        return panel.at(panel.least)
