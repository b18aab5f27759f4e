"""The words of the host's sheet."""

from babord.bots.estimate import estimate
from babord.bots.first_turn import FirstTurn
from babord.drawing.flow import Block, hanging, paragraph
from babord.drawing.fonts import Font
from babord.drawing.shapes import Style, circle
from babord.drawing.typeset import Type
from babord.engine import permissions
from babord.engine.sides import Sides, is_race
from babord.printing.parts.kit import Kit
from babord.printing.parts.prose_page import ProsePage
from babord.printing.parts.supplies import supplies
from babord.wording.prose import passages

_MOST_LISTED = 20  # ships; more are found on the briefing


class HostText:
    """The passages of templates/print/host.*.j2, set at one size. `in_full` lists the ships and sides by name."""

    def __init__(self, kit: Kit, turn: FirstTurn, size: float, in_full: bool) -> None:
        scenario, settings = kit.scenario, kit.settings
        self.scenario, self.turn, self.settings, self.sheet = scenario, turn, settings, ProsePage(settings)
        self.style = Type(Font.SANS, size, settings.ink.line, 1.2 if size > 9 else 1.15)
        self.sides, rules = Sides(scenario).all, scenario.rules
        self.passages = passages(
            "host",
            settings.language,
            scenario=scenario,
            say=settings.say,
            join=settings.words.join,
            name=lambda ship: scenario.name_of(ship, settings.language),
            heading=self.heading_name,
            has_heading=permissions.has_heading,
            may_move=permissions.may_move,
            first_turn=permissions.first_turn,
            sides=self.sides,
            in_full=in_full,
            placed=list(turn.positions[0]),
            late=[unit for unit in scenario.units if unit not in turn.positions[0]],
            listed=in_full and len(scenario.units) <= _MOST_LISTED,
            anchored=any(not permissions.may_move(ship) for ship in scenario.ships),
            ships_fire=any(permissions.may_fire(ship.type, rules) for ship in scenario.ships),
            race=is_race(self.sides),
            supplies=supplies(scenario),
            estimate=estimate(scenario),
            turn=turn,
        )

    def heading_name(self, heading: int) -> str:
        return self.settings.words.heading(self.scenario.mat.grid.headings[heading])

    def heading(self, passage: str, width: float, number: int = 0) -> Block:
        title = self.settings.words(f"host.{passage}", turn=self.turn.number)
        return self.sheet.heading(title, width, self.style.size + 3, 2, number)

    def paragraphs(self, passage: str, width: float, style: Type | None = None, gap: float = 1) -> list[Block]:
        return [block for part in self.passages[passage] for block in paragraph(part, width, style or self.style, gap)]

    def items(self, passage: str, width: float) -> list[Block]:
        """The passage's paragraphs, each with a bullet."""
        ink = self.settings.ink
        bullet = Block(0, [circle((1, self.style.line_height / 2 + 0.2), 0.5, Style(ink.accent))])
        return [
            block
            for part in self.passages[passage]
            for block in hanging(bullet, 3.2, paragraph(part, width - 3.2, self.style, 0.7))
        ]
