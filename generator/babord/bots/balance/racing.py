"""Telling which of many variants are even, in few games: most are dropped after a handful."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from babord.bots.balance.changes import Changes
from babord.bots.match import Match
from babord.bots.tally import Tally

# Half of the 5 points that we aim within, which leaves two standard errors for luck.
_TOLERANCE = 0.025
_TOLERANCE_FOR_MORE_SIDES = 0.04  # several shares must fall right at once, which few variants manage
MORE_DRAWS = 0.03  # the most that a suggestion may add to the share of drawn games
PROOF = 1600  # games
SIGHTING = 240  # games: enough to tell which variants to build on
BEST_KEPT = 3
# How many games each variant has played after a heat, and how many variants at most take part in it.
_HEATS = ((100, 16), (SIGHTING, 9), (600, 6), (PROOF, 4))
_FIRST_HEAT = 36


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


@dataclass(eq=False)
class Trial:
    """A variant, with the games that the search has played on it."""

    changes: Changes
    match: Match
    before: Tally  # of the scenario as it stands

    @property
    def tally(self) -> Tally:
        return self.match.tally

    @property
    def tolerance(self) -> float:
        """The largest `miss` that counts as even."""
        return _TOLERANCE if self.tally.sides == 2 else _TOLERANCE_FOR_MORE_SIDES

    @property
    def error(self) -> float:
        """The standard error of a share, at most."""
        return 0.5 / math.sqrt(max(1, self.tally.games - self.tally.draws))

    @property
    def miss(self) -> float:
        return miss(self.tally, self.before)

    @property
    def likely_miss(self) -> float:
        """`miss`, with less trust in a variant that has played few games."""
        return self.miss + 1.5 * self.error

    @property
    def spoils_the_game(self) -> bool:
        """Whether it is drawn too often, or has become too long."""
        return excess_draws(self.tally, self.before) > 0 or (
            "too-long" in self.tally.verdicts() and "too-long" not in self.before.verdicts()
        )

    @property
    def is_even(self) -> bool:
        return self.tally.games >= PROOF and self.miss <= self.tolerance and not self.spoils_the_game


def race(trials: list[Trial]) -> Iterator[None]:
    """Play the trials in heats, and yield after each game. Those that may still be even go on to the next heat."""
    for trial in trials:
        yield from trial.match.games_until(_FIRST_HEAT)
    for games, places in _HEATS:
        ranked = sorted(trials, key=lambda trial: trial.miss)[:places]
        # The best few play on for a while even if they fall short: the next round adds a change to them.
        kept = 2 * BEST_KEPT if games < SIGHTING else BEST_KEPT if games == SIGHTING else 0
        trials = ranked[:kept] + [trial for trial in ranked[kept:] if trial.miss - 1.3 * trial.error <= trial.tolerance]
        for trial in trials:
            yield from trial.match.games_until(games)
