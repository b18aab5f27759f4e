"""Choosing the variants to try next, and keeping only those that pass `check`."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import NamedTuple

from babord.bots.balance.applying import apply_changes
from babord.bots.balance.changes import Changes, combined, size_of
from babord.bots.balance.racing import BEST_KEPT, SIGHTING, Trial, error, gap
from babord.bots.tally import Tally
from babord.checks.files import Checked, check_source
from babord.files.rewriting.file_text import CannotChange, FileText
from babord.model.scenario import Scenario

_DOUBT = 100  # games: a change that was tried in this many is believed by half
_WELL_SHORT = 0.05  # of a fair share; the best of a few games is flattered, so the true shortfall is more


class Round(NamedTuple):
    """The size of the variants that are tried together."""

    points: int
    steps: tuple[int, ...]

    def holds(self, changes: Changes) -> bool:
        size = size_of(changes)
        return size.points == self.points and size.steps in self.steps


ROUNDS = (
    *(Round(0, steps) for steps in ((1,), (2,), (3, 4))),
    *(Round(points, steps) for points in (1, 2, 3) for steps in ((0,), (1, 2), (3, 4))),
)


def variants_for(
    this_round: Round, possible: Sequence[Changes], tried: Mapping[Changes, Trial], before: Tally, chance: Random
) -> list[Changes]:
    """The round's variants, likeliest first: a possible change, alone or added to one of the best so far."""
    good = [trial for trial in tried.values() if trial.is_even and not trial.other_miss]
    even = [set(trial.changes) for trial in good]
    sighted = [
        one for one in tried.values() if one.tally.games >= SIGHTING and not (one in good or one.has_new_finding)
    ]
    bases: list[tuple[Changes, Tally]] = [((), before)]
    for trial in sorted(sighted, key=lambda trial: trial.promise + 1.5 * error(trial.tally)):
        if len(bases) <= BEST_KEPT and any(this_round.holds(trial.changes + more) for more in possible):
            bases.append((trial.changes, trial.tally))
    forecasts: dict[Changes, float] = {}
    for base, tally in bases:
        for more in possible:
            changes = combined(base, more)
            if changes and this_round.holds(changes) and not any(found <= set(changes) for found in even):
                # A change by itself is the simplest to explain, so those come first. Chance spreads the rest.
                forecast = _forecast(tally, tried.get(more), before) if base else 0
                forecasts.setdefault(changes, forecast + 0.04 * chance.random())
    return sorted((changes for changes in forecasts if changes not in tried), key=forecasts.__getitem__)


def is_hopeless(this_round: Round, tried: Collection[Trial], before: Tally) -> bool:
    """Whether the best use of the round's points and the best use of its steps, added together, fall well short."""

    def gain(points: int, most_steps: int) -> float:
        sighted = ((size_of(one.changes), one) for one in tried if one.tally.games >= SIGHTING)
        gaps = [gap(one.tally) for size, one in sighted if size.points == points and size.steps <= most_steps]
        return gap(before) - min([gap(before), *gaps])

    steps = max(this_round.steps)
    is_mixed = bool(this_round.points and steps)
    return is_mixed and gap(before) - gain(this_round.points, 0) - gain(0, steps) > _WELL_SHORT


def _forecast(base: Tally, added: Trial | None, before: Tally) -> float:
    """The gap to expect if a change does to the base what it did to the scenario as it stands."""
    shares = [base.share(side) for side in range(base.sides)]
    if added:
        trust = added.tally.games / (added.tally.games + _DOUBT)
        shares = [share + trust * (added.tally.share(side) - before.share(side)) for side, share in enumerate(shares)]
    return max(abs(share - 1 / base.sides) for share in shares)


def checked_variant(original: Checked, changes: Changes) -> Scenario | None:
    """The scenario that the changed text holds, or None if it has an error or a warning that the original has not."""
    assert original.source
    try:
        text = FileText(original.source)
        apply_changes(text, changes)
    except CannotChange:
        return None
    checked = check_source(text.source, at_event=original.at_event)
    return None if _problems(checked) - _problems(original) else checked.scenario


def _problems(checked: Checked) -> Counter[tuple[str, str]]:
    return Counter((one.code, repr(one.details)) for problem in checked.problems for one in (problem, *problem.repeats))
