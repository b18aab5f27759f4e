"""Trying random scenarios until one is fair."""

import os
from collections.abc import Generator
from contextlib import closing
from random import Random
from typing import NamedTuple

from babord.bots.findings import MARGIN, has_new_finding
from babord.bots.match import Match
from babord.bots.pool import Pool
from babord.bots.random_scenario import GeneratorOptions, ScenarioGenerator, sea_for
from babord.bots.tally import Tally
from babord.checks.files import check_source
from babord.errors import UserError
from babord.files.loading.source import Source
from babord.hexes import Point
from babord.model.scenario import Scenario
from babord.progress import Progress, Work

_MOST_CANDIDATES = 1500
# Games played, then how far from 50% a share may be, and how many draws there may be. A few games rule out most
# candidates. One that gets through may have been lucky, so it must pass again on new dice, well inside 42–58% and 10%.
_SCREENING = ((24, 0.22, 0.25), (100, 0.11, 0.13), (300, 0.06, 0.09), (800, 0.035, 0.075))
_CONFIRMATION = ((500, 0.05, 0.085), (1600, 0.03, 0.07))
_CAPTAIN_GAMES = 300  # to look for findings in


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
    with closing(Pool()) as pool:
        for attempt in range(_MOST_CANDIDATES):
            yield Progress()
            text = generator.candidate()
            checked = check_source(Source("new.yaml", text))
            if (
                checked.scenario
                and not checked.problems
                and (tally := (yield from _trial(checked.scenario, attempt, pool)))
            ):
                yield Progress(result=Invented(text, seed, tally))
                return
    raise UserError("terminal.none-fair", "--size")


def _trial(scenario: Scenario, attempt: int, pool: Pool) -> Generator[Progress[Invented], None, Tally | None]:
    """The games that show a candidate to be fair and to have no finding under either bot; or None if it is not so."""
    match = None
    for stage, bars in (("screening", _SCREENING), ("confirmation", _CONFIRMATION)):
        match = Match(scenario, seed=f"{stage} {attempt}", like=match)
        tally = match.tally
        for games, tolerance, draws in bars:
            yield from (Progress() for _ in pool.play([(match, games)]))
            is_unfair = abs(tally.share(0) - 0.5) > tolerance or tally.draws > draws * games
            if is_unfair or "too-long" in tally.verdicts() or has_new_finding(tally, margin=MARGIN):
                return None
    captains = Match(scenario, ["captain"], f"captains {attempt}", like=match)
    yield from (Progress() for _ in pool.play([(captains, _CAPTAIN_GAMES)]))
    return None if has_new_finding(captains.tally, margin=2 * MARGIN) else tally
