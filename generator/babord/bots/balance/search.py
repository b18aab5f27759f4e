"""The search for small changes that make a scenario even."""

import math
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from enum import StrEnum
from random import Random
from typing import NamedTuple

from babord.bots.balance.changes import Changes, possible_changes, size_of
from babord.bots.balance.racing import PROOF, SIGHTING, Result, Trial, error, gap, miss, race
from babord.bots.balance.variants import ROUNDS, Round, checked_variant, is_hopeless, variants_for
from babord.bots.findings import has_new_finding
from babord.bots.match import DEFAULT_GAMES, Match
from babord.bots.pool import Pool
from babord.bots.tally import Tally
from babord.checks.files import Checked
from babord.model.scenario import Scenario

MOST_SUGGESTIONS = 3
OTHER_GAMES = 300  # between the other kind of bot
_MOST_VARIANTS = 28  # in a round
_ENOUGH_GAMES = 8000  # once something is found, no round starts after this many
_FEWEST_DECIDED = 0.1
_FEWEST_FOR_FINDINGS = 50  # games
# If nothing is even, a variant is still offered when it comes within the first of these, and gains the second.
_NEAR, _GAIN = 0.1, 0.04
_FIRST_PART, _SEARCH_PART = 0.1, 0.7  # the progress once the scenario is played as it stands, and after the search


class Verdict(StrEnum):
    ALREADY_EVEN = "already-even"
    UNDECIDED = "undecided"  # too few games have a winner to tell
    EVENED = "evened"
    NEARER = "nearer"  # the suggestions help, but were not shown to be even
    NOTHING_HELPS = "nothing-helps"
    STOPPED = "stopped"  # too early to tell


class _Retest(NamedTuple):
    changes: Changes
    chosen: Match
    other: Match

    @property
    def result(self) -> Result:
        return Result(self.changes, self.chosen.tally, self.other.tally)


class Search:
    """A search on the text of a valid scenario. The same bots and seed give the same answer.

    `progress`, `before`, `suggestions` and `verdict` may be read at any time.
    """

    def __init__(self, checked: Checked, bots: Sequence[str] = ("novice",), seed: int = 1) -> None:
        assert checked.scenario
        self._checked = checked
        self.scenario, self.bots, self.seed = checked.scenario, tuple(bots), seed
        self.other_bot = "novice" if "captain" in bots else "captain"
        self.for_both = len(set(bots)) == 1  # a handicap is not meant to be even between the other bots too
        self.progress = 0.0  # from 0 to 1; it leaps when rounds prove needless
        self.stopped = False
        first = Match(self.scenario, bots, seed)
        self._before = _Retest((), first, Match(self.scenario, [self.other_bot], seed, like=first))
        self._tried: dict[Changes, Trial] = {}
        self._retests: list[_Retest] | None = None
        self._is_over = False  # every round that was needed has been played

    def stop(self) -> Generator[None, None, None]:
        """Look no further. Play the best so far on new dice, and yield often."""
        self.stopped = True
        return self._retest(Pool(1))  # there is no time to start workers

    @property
    def before(self) -> Result:
        """The scenario as it stands: the games of a playtest with the same seed."""
        return self._before.result

    @property
    def suggestions(self) -> list[Result]:
        """The best so far: first those that are even for both kinds of bot, then the smallest, then the nearest."""
        if self._retests is None or not all(retest.chosen.games for retest in self._retests):
            return [Result(trial.changes, trial.tally, Tally(trial.tally.sides), False) for trial in self._best()]
        results = (retest.result for retest in self._retests if not self._has_new_finding(retest))
        return sorted(
            results, key=lambda one: (self.is_one_sided(one), size_of(one.changes), miss(one.other, self.before.other))
        )

    def is_one_sided(self, result: Result) -> bool:
        """Whether the other bots find that uneven, when it is meant to be even for them too."""
        return self.for_both and result.other.out_of_line() is not None

    def _has_new_finding(self, retest: _Retest) -> bool:
        """Whether a playtest of the copy would show one. Until all its games are played, only a plain one counts."""
        matches = (retest.chosen, self.before.chosen, DEFAULT_GAMES), (retest.other, self.before.other, OTHER_GAMES)
        return any(
            has_new_finding(match.tally, before, 0 if match.games >= games else -3 * error(match.tally))
            for match, before, games in matches
            if match.games >= _FEWEST_FOR_FINDINGS and before.games
        )

    @property
    def verdict(self) -> Verdict:
        if suggestions := self.suggestions:
            return Verdict.EVENED if self._tried[suggestions[0].changes].is_even else Verdict.NEARER
        before = self.before.chosen
        if before.games >= DEFAULT_GAMES and before.games - before.draws < _FEWEST_DECIDED * before.games:
            return Verdict.UNDECIDED
        if before.games >= DEFAULT_GAMES and before.out_of_line() is None:
            return Verdict.ALREADY_EVEN
        return Verdict.NOTHING_HELPS if self._is_over else Verdict.STOPPED

    def _matches(self, variant: Scenario, seed: int | str) -> tuple[Match, Match]:
        """Between the chosen bots, and between the other kind."""
        like = self._before.chosen
        return Match(variant, self.bots, seed, like), Match(variant, [self.other_bot], seed, like)

    def games(self) -> Generator[None, None, None]:
        """Do the search, and yield often."""
        with closing(Pool()) as pool:
            for _ in pool.play([(self._before.chosen, DEFAULT_GAMES), (self._before.other, OTHER_GAMES)]):
                self.progress = _FIRST_PART * self.before.chosen.games / DEFAULT_GAMES
                yield
            if self.verdict not in (Verdict.ALREADY_EVEN, Verdict.UNDECIDED):
                start = pool.played
                for _ in self._search(pool):
                    # How many rounds it will take is not known, so each game covers a part of what is left.
                    done = 1 - math.exp((start - pool.played) / _ENOUGH_GAMES)
                    self.progress = _FIRST_PART + (_SEARCH_PART - _FIRST_PART) * done
                    yield
            self._is_over = True
            yield from self._retest(pool)

    def _search(self, pool: Pool) -> Iterator[None]:
        before, chance = self.before.chosen, Random(f"balance {self.seed}")
        possible = possible_changes(self.scenario, before)
        for this_round in ROUNDS:
            if self._has_enough(this_round):
                break
            if is_hopeless(this_round, self._tried.values(), before):
                continue
            trials: list[Trial] = []
            for changes in variants_for(this_round, possible, self._tried, before, chance):
                if variant := checked_variant(self._checked, changes):
                    matches = self._matches(variant, f"search {self.seed} {len(self._tried)}")
                    self._tried[changes] = Trial(changes, *matches, self.before, self.for_both)
                    trials.append(self._tried[changes])
                yield
                if len(trials) == _MOST_VARIANTS:
                    break
            yield from race(trials, pool, bool(self._even()))
        if not self._even():
            unspoilt = (trial for trial in self._tried.values() if not trial.has_new_finding)
            nearest = sorted(unspoilt, key=lambda trial: trial.likely_miss)[:MOST_SUGGESTIONS]
            yield from pool.play((trial.match, PROOF) for trial in nearest if trial.miss <= _NEAR)

    def _even(self) -> list[Trial]:
        """The variants shown to be even, best first."""
        even = (trial for trial in self._tried.values() if trial.tally.games >= PROOF and trial.is_even)
        return sorted(even, key=lambda one: (one.other_miss > 0, size_of(one.changes), one.other_miss, one.miss))

    def _has_enough(self, next_round: Round) -> bool:
        even, games = self._even(), sum(trial.tally.games for trial in self._tried.values())
        for_both = [trial for trial in even if not trial.other_miss]
        return (
            (bool(even) and games >= _ENOUGH_GAMES)
            or len(for_both) >= MOST_SUGGESTIONS
            or (bool(for_both) and next_round.points > size_of(for_both[0].changes).points)
        )

    def _best(self) -> list[Trial]:
        """The variants to offer: those that are even, or else the one that comes nearest, if it clearly helps."""
        if even := self._even():
            return [one for one in even if one is even[0] or not one.is_one_sided][:MOST_SUGGESTIONS]
        helpful = [
            trial
            for trial in self._tried.values()
            if trial.tally.games >= (PROOF if self._is_over else SIGHTING)
            and trial.likely_miss <= gap(self.before.chosen) - _GAIN
            and (trial.miss <= _NEAR or not self._is_over)
            and not trial.spoils_the_game
        ]
        return sorted(helpful, key=lambda trial: trial.likely_miss)[:1]

    def _retest(self, pool: Pool) -> Generator[None, None, None]:
        """Play what will be offered on dice that had no part in choosing it."""
        if self._retests is None:
            # With the user's own seed, `playtest` on the copy shows these very figures.
            self._retests = [
                _Retest(one.changes, *self._matches(one.match.scenario, self.seed)) for one in self._best()
            ]
        retests, start = [self._before, *self._retests], self.progress
        wanted = [pair for one in retests for pair in ((one.chosen, DEFAULT_GAMES), (one.other, OTHER_GAMES))]
        first, left = pool.played, sum(games - match.games for match, games in wanted)
        for _ in pool.play(wanted):
            self.progress = start + (1 - start) * (pool.played - first) / left
            yield
        self.progress = 1
