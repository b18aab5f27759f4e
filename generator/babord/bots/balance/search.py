"""The search for small changes that make a scenario even."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from random import Random
from typing import NamedTuple

from babord.bots.balance.changes import Changes, possible_changes, size_of
from babord.bots.balance.racing import PROOF, SIGHTING, Trial, gap, miss, race
from babord.bots.balance.variants import ROUNDS, Round, checked_variant, variants_for
from babord.bots.match import DEFAULT_GAMES, Match
from babord.bots.tally import Tally
from babord.checks.files import Checked
from babord.model.scenario import Scenario

MOST_SUGGESTIONS = 3
OTHER_GAMES = 500  # between the other kind of bot
_TIE_GAMES = 120  # between them too, to choose among equally small variants
_MOST_VARIANTS = 40  # in a round
_ENOUGH_GAMES = 12_000  # once something is found, no round starts after this many
_FEWEST_DECIDED = 0.1
# If nothing is even, a variant is still offered when it comes within the first of these, and gains the second.
_NEAR, _GAIN = 0.1, 0.04
_SEARCH_PART = 0.7  # of the progress


class Verdict(StrEnum):
    ALREADY_EVEN = "already-even"
    UNDECIDED = "undecided"  # too few games have a winner to tell
    EVENED = "evened"
    NEARER = "nearer"  # the suggestions help, but were not shown to be even
    NOTHING_HELPS = "nothing-helps"
    STOPPED = "stopped"  # too early to tell


class Result(NamedTuple):
    """How a scenario plays with some changes, or with none."""

    changes: Changes
    chosen: Tally  # between the chosen bots
    other: Tally  # between the other kind
    fresh: bool = True  # False while the figures are still those of the search, which flatter it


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
        self.progress = 0.0  # from 0 to 1; it leaps when rounds prove needless
        self.stopped = False
        first = Match(self.scenario, bots, seed)
        self._before = _Retest((), first, Match(self.scenario, [self.other_bot], seed, like=first))
        self._tried: dict[Changes, Trial] = {}
        self._other_misses: dict[Changes, float] = {}
        self._retests: list[_Retest] | None = None
        self._is_over = False  # every round that was needed has been played

    def stop(self) -> Iterator[None]:
        """Look no further. Play the best so far on new dice, and yield after each game."""
        self.stopped = True
        return self._retest()

    @property
    def before(self) -> Result:
        """The scenario as it stands: the games of a playtest with the same seed."""
        return self._before.result

    @property
    def suggestions(self) -> list[Result]:
        """The best so far, smallest first. Of two as small, the first is nearer even between the other bots."""
        if self._retests is None or not all(retest.chosen.tally.games for retest in self._retests):
            return [Result(trial.changes, trial.tally, Tally(trial.tally.sides), False) for trial in self._best()]
        results = (retest.result for retest in self._retests)
        return sorted(results, key=lambda result: (size_of(result.changes), miss(result.other, self.before.other)))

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

    def _match(self, variant: Scenario, bots: Sequence[str], seed: int | str) -> Match:
        return Match(variant, bots, seed, like=self._before.chosen)

    def games(self) -> Iterator[None]:
        """Do the search, and yield after each game."""
        for _ in self._before.chosen.games_until(DEFAULT_GAMES):
            self.progress = 0.05 * self.before.chosen.games / DEFAULT_GAMES
            yield
        if self.verdict not in (Verdict.ALREADY_EVEN, Verdict.UNDECIDED):
            for _ in self._search():
                # How many rounds it will take is not known, so each game covers a part of what is left.
                self.progress += (_SEARCH_PART - self.progress) / _ENOUGH_GAMES
                yield
        self._is_over = True
        yield from self._retest()

    def _search(self) -> Iterator[None]:
        before, chance = self.before.chosen, Random(f"balance {self.seed}")
        possible = possible_changes(self.scenario, before)
        for this_round in ROUNDS:
            if self._has_enough(this_round):
                break
            trials: list[Trial] = []
            for changes in variants_for(this_round, possible, self._tried, before, chance):
                if variant := checked_variant(self._checked, changes):
                    match = self._match(variant, self.bots, f"search {self.seed} {len(self._tried)}")
                    self._tried[changes] = Trial(changes, match, before)
                    trials.append(self._tried[changes])
                yield
                if len(trials) == _MOST_VARIANTS:
                    break
            yield from race(trials)
        if not self._even():
            for trial in sorted(self._tried.values(), key=lambda trial: trial.likely_miss)[:MOST_SUGGESTIONS]:
                if trial.miss <= _NEAR:
                    yield from trial.match.games_until(PROOF)
        yield from self._break_tie()

    def _even(self) -> list[Trial]:
        """The variants shown to be even, best first."""
        even = (trial for trial in self._tried.values() if trial.is_even)
        return sorted(even, key=lambda one: (size_of(one.changes), self._other_misses.get(one.changes, 0), one.miss))

    def _has_enough(self, next_round: Round) -> bool:
        even, games = self._even(), sum(trial.tally.games for trial in self._tried.values())
        return bool(even) and (
            len(even) >= MOST_SUGGESTIONS
            or games >= _ENOUGH_GAMES
            or next_round.points > size_of(even[0].changes).points
        )

    def _break_tie(self) -> Iterator[None]:
        """Have the other bots play the variants that tie for the last place."""
        even = self._even()
        sizes = [size_of(trial.changes) for trial in even]
        if len(even) > MOST_SUGGESTIONS and (last := sizes[MOST_SUGGESTIONS - 1]) == sizes[MOST_SUGGESTIONS]:
            yield from self._before.other.games_until(OTHER_GAMES)
            for trial in (trial for trial in even if size_of(trial.changes) == last):
                match = self._match(trial.match.scenario, [self.other_bot], f"tie {self.seed}")
                yield from match.games_until(_TIE_GAMES)
                self._other_misses[trial.changes] = miss(match.tally, self.before.other)

    def _best(self) -> list[Trial]:
        """The variants to offer: those that are even, or else the one that comes nearest, if it clearly helps."""
        if even := self._even():
            return even[:MOST_SUGGESTIONS]
        helpful = [
            trial
            for trial in self._tried.values()
            if trial.tally.games >= (PROOF if self._is_over else SIGHTING)
            and trial.likely_miss <= gap(trial.before) - _GAIN
            and (trial.miss <= _NEAR or not self._is_over)
            and not trial.spoils_the_game
        ]
        return sorted(helpful, key=lambda trial: trial.likely_miss)[:1]

    def _retest(self) -> Iterator[None]:
        """Play what will be offered on dice that had no part in choosing it."""
        if self._retests is None:
            self._retests = [self._new_retest(trial) for trial in self._best()]
        retests, start = [self._before, *self._retests], self.progress
        for games in range(1, DEFAULT_GAMES + 1):
            for retest in retests:
                yield from retest.chosen.games_until(games)
                yield from retest.other.games_until(games * OTHER_GAMES // DEFAULT_GAMES)
            self.progress = start + (1 - start) * games / DEFAULT_GAMES

    def _new_retest(self, trial: Trial) -> _Retest:
        # With the user's own seed, `playtest` on the copy shows these very figures.
        variant = trial.match.scenario
        chosen, other = (self._match(variant, bots, self.seed) for bots in (self.bots, [self.other_bot]))
        return _Retest(trial.changes, chosen, other)
