"""The plan's bars: who wins, and how each ship fares."""

from collections.abc import Sequence
from statistics import fmean

from babord.bots.match import Match
from babord.bots.record import Code
from babord.bots.report import percent
from babord.bots.tally import Tally
from babord.drawing.flow import Block, stacked
from babord.drawing.fonts import Font
from babord.drawing.ink import tint
from babord.drawing.shapes import Box, Shape, Style, Text, pen, rectangle
from babord.drawing.typeset import Type, shortened
from babord.engine.sides import Sides
from babord.model.scenario import Scenario, Ship
from babord.printing.parts.art.fleet_marks import FleetMark, fleet_mark, mark_of
from babord.printing.parts.settings import PrintSettings

_ROW = 4.1
_BAR, _FIGURE = 15.0, 9.0  # the widths of a bar, and of the percentage after it


def wins(match: Match, width: float, settings: PrintSettings) -> Block:
    """A bar for each side, with its bots if they are not all alike; and one for the draws, if there are any."""
    scenario, tally, rows = match.scenario, match.tally, list[tuple[FleetMark | None, str, int]]()
    for index, side in enumerate(Sides(scenario).all):
        name, fleet = side.name[settings.language], side.ships[0].fleet
        if len(set(match.bot_names)) > 1:
            bots = dict.fromkeys(match.bot_names[ship.fleet] for ship in side.ships)
            name += f" ({', '.join(settings.words(f'playtest.bots-{bot}') for bot in bots)})"
        rows.append((mark_of(scenario.fleets, fleet), name, tally.wins[index]))
    rows += [(None, settings.words("terminal.draws"), tally.draws)] if tally.draws else []
    bar = 2 * _BAR + _FIGURE + 2
    return stacked(
        [_row(mark, "", name, [count / tally.games], width, settings, bar) for mark, name, count in rows], 0.6
    )


def fates(scenario: Scenario, tally: Tally, width: float, most_rows: int, settings: PrintSettings) -> Block:
    """How often each ship fought and surrendered; or, if there are too many, each fleet's ships on average."""
    words, ink, language = settings.words, settings.ink, settings.language
    groups: list[tuple[str, str, Sequence[Ship]]] = [
        (str(unit.number), scenario.name_of(unit, language), [unit]) for unit in scenario.units
    ]
    by_fleet = len(groups) > most_rows
    if by_fleet:
        groups = [("", fleet.name[language], fleet.units) for fleet in scenario.fleets]
    heads: list[Shape] = [
        Text(0, 2.9, words("playtest.fleets-key" if by_fleet else "playtest.fates-key"), Font.SANS, 7.5, ink.soft)
    ]
    for place, code in enumerate((Code.FOUGHT, Code.LOST)):
        x = width - (2 - place) * (_BAR + _FIGURE + 2) + 2
        heads.append(Text(x, 2.9, words(f"playtest.{code}"), Font.BOLD, 7.5, ink.soft))
    rows = [Block(_ROW, heads)]
    for number, name, units in groups:
        shares = [fmean(tally.share_of(code, unit.number) for unit in units) for code in (Code.FOUGHT, Code.LOST)]
        rows.append(_row(mark_of(scenario.fleets, units[0].fleet), number, name, shares, width, settings))
    return stacked(rows, 0.4)


def _row(
    mark: FleetMark | None,
    number: str,
    name: str,
    shares: Sequence[float],
    width: float,
    settings: PrintSettings,
    bar: float = _BAR,
) -> Block:
    """A fleet's mark, a number and a name, and then a bar for each share."""
    ink, start = settings.ink, width - len(shares) * (bar + _FIGURE + 2)
    colour, indent = mark.colour if mark else ink.rule, 9.5 if number else 4.4
    shapes: list[Shape] = [fleet_mark(mark, (1.5, _ROW / 2), 2.8, ink)] if mark else []
    shapes += [Text(indent - 1.4, 3, number, Font.BOLD, 8, ink.line, "end")] if number else []
    style = Type(Font.ITALIC if number else Font.SERIF, 9.5, ink.line, 1.1)
    shapes += shortened(name, Box(indent, 0, start - indent, _ROW), style, 7)
    for place, share in enumerate(shares):
        frame = Box(start + 2 + place * (bar + _FIGURE + 2), 0.95, bar, _ROW - 1.9)
        filled = Style(tint(colour, 0.45) if place else colour)
        shapes += [rectangle(frame._replace(width=bar * share), filled)] if share else []
        figure = settings.words("terminal.drawn", share=percent(share))
        shapes += [
            rectangle(frame, pen(ink.soft, 0.12)),
            Text(frame.right + _FIGURE, 3, figure, Font.SANS, 8, ink.line, "end"),
        ]
    return Block(_ROW, shapes)
