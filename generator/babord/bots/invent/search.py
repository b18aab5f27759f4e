"""Trying random scenarios until one is fair."""

from collections.abc import Generator, Iterator
from random import Random

from babord.bots.invent.generator import GeneratorOptions, ScenarioGenerator, sea_for
from babord.bots.match import Match
from babord.bots.tally import Tally
from babord.checks.files import check_source
from babord.files.loading.source import Source

_MOST_CANDIDATES = 1500
# Games played, then how far from 50% a share may be, and how many draws there may be. A few games rule out most
# candidates. One that gets through may have been lucky, so it must pass again on new dice, well inside 42–58% and 10%.
_SCREENING = ((24, 0.22, 0.25), (100, 0.11, 0.13), (300, 0.06, 0.09), (800, 0.035, 0.075))
_CONFIRMATION = ((500, 0.05, 0.085), (1600, 0.03, 0.07))


class NoScenario(Exception):
    """No scenario could be made. The text says why: `too-small` or `none-fair`."""


def invent(options: GeneratorOptions) -> tuple[str, Tally]:
    """The file's text, and the games that show it to be fair."""
    return next(filter(None, search(options)))


def search(options: GeneratorOptions) -> Iterator[tuple[str, Tally] | None]:
    """None after each game or candidate, so that the caller can pause; and last, what `invent` returns."""
    chance = Random(f"invent {options.kind} {options.seed}")
    sea = sea_for(options, chance)
    if sea is None:
        raise NoScenario("too-small")
    generator = ScenarioGenerator(options, sea, chance)
    for attempt in range(_MOST_CANDIDATES):
        yield None
        text = generator.candidate()
        checked = check_source(Source("new.yaml", text))
        if checked.problems or not checked.scenario:
            continue
        if (yield from _is_fair(Match(checked.scenario, seed=f"screening {attempt}"), _SCREENING)):
            match = Match(checked.scenario, seed=f"confirmation {attempt}")
            if (yield from _is_fair(match, _CONFIRMATION)):
                yield text, match.tally
                return
    raise NoScenario("none-fair")


def _is_fair(match: Match, bars: tuple[tuple[int, float, float], ...]) -> Generator[None, None, bool]:
    tally = match.tally
    for games, tolerance, draws in bars:
        while tally.games < games:
            match.play()
            yield None
        if abs(tally.share(0) - 0.5) > tolerance or tally.draws > draws * games or "too-long" in tally.verdicts():
            return False
    return True
