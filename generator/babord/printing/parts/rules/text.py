"""The words of the rules, and the paragraphs and panels that they are set in."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from babord.drawing.flow import Block, Elastic, paragraph, row_of, stacked
from babord.drawing.fonts import Font
from babord.drawing.shapes import Box, Group, Shape
from babord.drawing.typeset import Type
from babord.engine import combat
from babord.engine.action import Action
from babord.engine.gunnery import sectors_by_range
from babord.engine.wind import can_tack
from babord.model.rules import Rules
from babord.printing.parts.card_combat import scores_by_range
from babord.printing.parts.diagrams.points import needs_pencil
from babord.printing.parts.fighting import fighting
from babord.printing.parts.origin_signs import SIGNS, dagger
from babord.printing.parts.prose_page import PADDING, ProsePage
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.worked_turn import open_sea
from babord.wording.prose import passages
from babord.wording.vocabulary import names

CLUB_ADDRESS = "https://jhp29.blogspot.com/p/babord-toute.html"

Picture = Callable[[Box], Sequence[Shape]]


class TypeSizes(NamedTuple):
    body: float  # in points
    caption: float
    leading: float
    reduction: float = 1  # of the whole page, pictures and all


def names_barred_types(rules: Rules) -> bool:
    """Whether house rules keep some types from boarding, other than the club's merchant alone."""
    fight = fighting(rules)
    return bool(fight.flank and fight.barred) and [kind.key for kind in fight.barred] != ["merchant"]


def rules_passages(rules: Rules, wind: str, example: Action, settings: PrintSettings) -> dict[str, list[str]]:
    """The passages of templates/print/rules.*.j2 for those rules."""
    language = settings.language
    return passages(
        "rules",
        language,
        rules=rules,
        combat=combat,
        sign=SIGNS,
        say=settings.say,
        fight=fighting(rules),
        names_barred=names_barred_types(rules),
        where=lambda sectors: settings.words.join([settings.say(f"sector-{one}") for one in sectors], "or"),
        farthest=max((reach for reach, _ in scores_by_range(rules)), default=0),
        arc_by_range=sectors_by_range(rules.arc.value),
        costs_sign=dagger(*(cost.origin for cost in rules.movement.costs)),
        types_sign=dagger(*(points.origin for kind in rules.ship_types for points in (kind.pm, kind.pc))),
        usual_types={kind.key for kind in rules.ship_types} == set(names("type")),
        own_costs=any(kind.movement != rules.movement for kind in rules.ship_types),
        can_tack=can_tack(rules.movement),
        pencil=any(map(needs_pencil, rules.ship_types)),
        forbidden=any(cost.value is None for cost in rules.movement.costs),
        example=example,
        example_range=example.roll and open_sea(wind).grid.distance(example.end.at, example.roll.at),
        wind=wind,
        listed=lambda dice: settings.words.join([str(face) for face in dice], "and"),
        motto=settings.words("chart.motto"),
        source=rules.source[language],
        address=CLUB_ADDRESS,
    )


class RulesProse:
    """The passages, set at one size. The first paragraph of each is its title.

    The club's rules are set as sections on the bare page, and ours in panels, so that a † on a panel's title covers
    exactly what is ours.
    """

    def __init__(self, text: dict[str, list[str]], sizes: TypeSizes, settings: PrintSettings) -> None:
        self.passages, self.settings, self.sheet = text, settings, ProsePage(settings, sizes.reduction)
        self.style = Type(Font.SANS, sizes.body, settings.ink.line, sizes.leading)
        self.caption_style = self.style._replace(size=sizes.caption, leading=sizes.leading - 0.04)
        self.gap = (sizes.leading - 1) * 6.4  # between paragraphs

    def paragraphs(self, parts: Sequence[str], width: float, style: Type | None = None) -> Block:
        gap = self.gap * (0.2 if style else 1)
        blocks = [line for part in parts for line in paragraph(part, width, style or self.style, gap)]
        return stacked(blocks, self.gap)

    def heading(self, name: str, width: float, size: float = 13, number: int = 0) -> Block:
        return self.sheet.heading(self.passages[name][0], width, size, self.gap * 2.2, number)

    def body(self, name: str, width: float, style: Type | None = None) -> Block:
        """The paragraphs of a passage, without its title."""
        return self.paragraphs(self.passages[name][1:], width, style)

    def section(self, name: str, width: float, size: float = 13, number: int = 0) -> Block:
        return stacked(
            [self.heading(name, width, size, number), self.body(name, width)._replace(before=self.gap * 0.7)]
        )

    def panel_title(self, name: str, width: float) -> Block:
        return stacked(paragraph(self.passages[name][0], width, Type(Font.TITLE, 11, self.settings.ink.line, 1.15)))

    def panel(
        self,
        name: str,
        width: float,
        picture: Picture,
        heights: tuple[float, float],
        beside: float = 0,
        below: str = "",
    ) -> Elastic:
        """A titled panel with a picture over its caption; or, given the width of the picture, `beside` it.

        The passage named `below` comes last, across the whole panel.
        """
        inside = width - 2 * PADDING
        content: list[Block | Elastic]
        if beside:
            narrow = inside - beside - 2
            words = stacked([self.panel_title(name, narrow), self.body(name, narrow, self.caption_style)])
            centred = Elastic(
                words.height, words.height, lambda height: [Group(words.shapes, 0, (height - words.height) / 2)]
            )
            drawn = Elastic(*heights, lambda height: picture(Box(0, 0.3, beside, height - 0.3)))
            content = [row_of([(0, centred), (narrow + 2, drawn)])]
        else:
            drawn = Elastic(*heights, lambda height: picture(Box(0, 0, inside, height)), 0.6)
            content = [self.panel_title(name, inside), drawn, self.body(name, inside, self.caption_style)]
        if below:
            content.append(self.paragraphs(self.passages[below], inside, self.caption_style))
        return self.sheet.panel(content, width, self.gap + 1.2)
