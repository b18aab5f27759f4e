"""Telling which of many variants are even, in few games: most are dropped after a handful."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from babord.bots.balance.changes import Changes
from babord.bots.findings import MARGIN, has_new_finding
from babord.bots.match import Match
from babord.bots.pool import Pool
from babord.bots.tally import EVEN_WITHIN, Tally

# We aim within 5 points, so this leaves room for luck.
_TOLERANCE = 0.03
_TOLERANCE_FOR_MORE_SIDES = 0.04  # several shares must fall right at once, which few variants manage
MORE_DRAWS = 0.03  # the most that a suggestion may add to the share of drawn games
PROOF = 1300  # games
SIGHTING = 140  # games: enough to tell which variants to build on
BEST_KEPT = 3
_FIRST_HEAT = 12
_OTHER_WEIGHT = 0.25  # of the other bots' unevenness, in choosing which variants play on


class _Heat(NamedTuple):
    games: int  # that each variant has played after it
    other_games: int  # between the other bots, for a variant that may be even
    places: int
    kept: int  # of them go to the best, even if they fall short: the next round adds a change to those


_HEATS = (
    _Heat(30, 0, 12, 9),
    _Heat(70, 0, 8, 5),
    _Heat(SIGHTING, 0, 6, BEST_KEPT),
    _Heat(320, 50, 4, 0),
    _Heat(600, 100, 3, 0),
    _Heat(900, 100, 3, 0),
    _Heat(PROOF, 150, 3, 0),
)


class Result(NamedTuple):
    """How a scenario plays with some changes, or with none."""

    changes: Changes
    chosen: Tally  # between the chosen bots
    other: Tally  # between the other kind
    fresh: bool = True  # False while the figures are still those of the search, which flatter it


def gap(tally: Tally) -> float:
    """How far from a fair share of the decided games the side is that is farthest from it."""
    return max(abs(tally.share(side) - 1 / tally.sides) for side in range(tally.sides))


def drawn(tally: Tally) -> float:
    """The share of the games that were drawn."""
    return tally.draws / max(1, tally.games)


def excess_draws(tally: Tally, before: Tally) -> float:
    """By how much the share of drawn games has grown more than is allowed."""
    return max(0, drawn(tally) - drawn(before) - MORE_DRAWS)


def miss(tally: Tally, before: Tally) -> float:
    """How far a variant is from even. Too many draws count against it too."""
    return gap(tally) + excess_draws(tally, before)


def error(tally: Tally) -> float:
    """The standard error of a share, at most."""
    return 0.5 / math.sqrt(max(1, tally.games - tally.draws))


@dataclass(eq=False)
class Trial:
    """A variant, with the games that the search has played on it."""

    changes: Changes
    match: Match
    other: Match  # between the other bots
    before: Result  # the scenario as it stands
    for_both: bool = True  # False for a handicap, which is not meant to be even between equals

    @property
    def tally(self) -> Tally:
        return self.match.tally

    @property
    def tolerance(self) -> float:
        """The largest `miss` that counts as even."""
        return _TOLERANCE if self.tally.sides == 2 else _TOLERANCE_FOR_MORE_SIDES

    @property
    def miss(self) -> float:
        return miss(self.tally, self.before.chosen)

    @property
    def likely_miss(self) -> float:
        """`miss`, with less trust in a variant that has played few games."""
        return self.miss + 1.5 * error(self.tally)

    @property
    def other_miss(self) -> float:
        """How far the other bots find it from even, beyond what a playtest allows. Until they play, it is as before."""
        tally = self.other.tally if self.other.games else self.before.other
        return max(0, gap(tally) - EVEN_WITHIN) if self.for_both else 0

    @property
    def promise(self) -> float:
        """Its rank in a heat: the less, the better."""
        return self.miss + _OTHER_WEIGHT * self.other_miss

    @property
    def may_be_even(self) -> bool:
        return self.miss - error(self.tally) <= self.tolerance

    @property
    def is_one_sided(self) -> bool:
        """Whether the other bots have played it, and plainly do not find it even."""
        return bool(self.other.games) and self.other_miss > error(self.other.tally)

    @property
    def has_new_finding(self) -> bool:
        """Under either kind of bot. A few games only rule out what is plain."""
        return any(
            has_new_finding(tally, before, MARGIN if self.tally.games >= PROOF else -error(tally))
            for tally, before in ((self.tally, self.before.chosen), (self.other.tally, self.before.other))
        )

    @property
    def spoils_the_game(self) -> bool:
        """Whether it is drawn too often, has become too long, or has a new finding."""
        before = self.before.chosen
        too_long = "too-long" in self.tally.verdicts() and "too-long" not in before.verdicts()
        return excess_draws(self.tally, before) > 0 or too_long or self.has_new_finding

    @property
    def is_even(self) -> bool:
        return self.tally.games >= PROOF and self.miss <= self.tolerance and not self.spoils_the_game


def race(trials: list[Trial], pool: Pool, has_even: bool) -> Iterator[None]:
    """Play the trials in heats, and yield often. Those that may still be even go on to the next heat.

    One that is even for the chosen bots alone is a last resort. Only one such plays on, and none once the search
    `has_even` one.
    """
    yield from pool.play((trial.match, _FIRST_HEAT) for trial in trials)
    for heat in _HEATS:
        ranked = sorted((trial for trial in trials if not trial.has_new_finding), key=lambda trial: trial.promise)
        trials = [trial for place, trial in enumerate(ranked) if place < heat.kept or trial.may_be_even][: heat.places]
        one_sided = sorted((trial for trial in trials if trial.is_one_sided), key=lambda trial: trial.miss)
        trials = [trial for trial in trials if trial not in one_sided[0 if has_even else 1 :]]
        others = [(trial.other, heat.other_games) for trial in trials if trial.may_be_even]
        yield from pool.play([*others, *((trial.match, heat.games) for trial in trials)])
