"""Trying random scenarios until one is fair."""

import os
from collections.abc import Generator
from random import Random
from typing import NamedTuple

from babord.bots.match import Match
from babord.bots.random_scenario import GeneratorOptions, ScenarioGenerator, sea_for
from babord.bots.tally import Tally
from babord.checks.files import check_source
from babord.errors import UserError
from babord.files.loading.source import Source
from babord.hexes import Point
from babord.progress import Progress, Work

_MOST_CANDIDATES = 1500
# Games played, then how far from 50% a share may be, and how many draws there may be. A few games rule out most
# candidates. One that gets through may have been lucky, so it must pass again on new dice, well inside 42–58% and 10%.
_SCREENING = ((24, 0.22, 0.25), (100, 0.11, 0.13), (300, 0.06, 0.09), (800, 0.035, 0.075))
_CONFIRMATION = ((500, 0.05, 0.085), (1600, 0.03, 0.07))


class Invented(NamedTuple):
    text: str
    seed: int
    tally: Tally  # of the games that show it to be fair


def invent(
    kind: str, seed: int | None, wind: str | None, size: Point | None, hex_mm: float, language: str
) -> Work[Invented]:
    """A fair random scenario. What is None is left to chance, or to the kind."""
    seed = int.from_bytes(os.urandom(2)) if seed is None else seed
    options, chance = GeneratorOptions(kind, seed, wind, size, hex_mm, language), Random(f"invent {kind} {seed}")
    sea = sea_for(options, chance)
    if sea is None:
        raise UserError("terminal.too-small", "--size")
    generator = ScenarioGenerator(options, sea, chance)
    for attempt in range(_MOST_CANDIDATES):
        yield Progress()
        text = generator.candidate()
        checked = check_source(Source("new.yaml", text))
        if checked.problems or not checked.scenario:
            continue
        if (yield from _is_fair(Match(checked.scenario, seed=f"screening {attempt}"), _SCREENING)):
            match = Match(checked.scenario, seed=f"confirmation {attempt}")
            if (yield from _is_fair(match, _CONFIRMATION)):
                yield Progress(result=Invented(text, seed, match.tally))
                return
    raise UserError("terminal.none-fair", "--size")


def _is_fair(match: Match, bars: tuple[tuple[int, float, float], ...]) -> Generator[Progress[Invented], None, bool]:
    tally = match.tally
    for games, tolerance, draws in bars:
        yield from (Progress() for _ in match.games_until(games))
        if abs(tally.share(0) - 0.5) > tolerance or tally.draws > draws * games or "too-long" in tally.verdicts():
            return False
    return True
