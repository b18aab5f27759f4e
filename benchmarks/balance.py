"""How often `babord balance` evens a lopsided scenario between novices, and at what cost. It runs on Linux and macOS.

python benchmarks/balance.py [--each N]    (about ten minutes; only the costs depend on the machine)
"""

import argparse
import statistics
import tempfile
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from random import Random
from sys import executable

from speed import run

from babord.bots.match import Match
from babord.bots.random_scenario import GeneratorOptions, ScenarioGenerator, sea_for
from babord.checks.files import check_source
from babord.files.loading.source import Source
from babord.jobs.check import check
from babord.model.scenario import Scenario

MOST_PLAYTESTS = 30  # what balancing a duel may cost
UNSEEN_SEED = 999


def lopsided(kind: str) -> Iterator[tuple[int, str]]:
    """The first draft that `new` makes with each seed, if it is valid and outside 35–65% in 2,000 games."""
    for seed in count():
        options, chance = GeneratorOptions(kind, seed, None, None, 40, "en"), Random(f"benchmark {kind} {seed}")
        text = ScenarioGenerator(options, sea_for(options, chance), chance).candidate()
        if scenario := check_source(Source("draft.yaml", text)).scenario:
            match = Match(scenario)
            if all(abs(match.play_until(games).share(0) - 0.5) > gap for games, gap in ((200, 0.1), (2000, 0.15))):
                yield seed, text


def differences(old: Scenario, new: Scenario) -> tuple[int, int]:
    """The ships whose start has changed, and the PC and PM that have."""
    pairs = list(zip(old.ships, new.ships, strict=True))
    points = sum(abs(one.pc - other.pc) + abs(one.pm - other.pm) for one, other in pairs)
    return sum(one.start != other.start for one, other in pairs), points


def measure(name: str, text: str) -> tuple[bool, float]:
    """Whether the copy is within 45–55% on other dice, and the CPU time of `balance` over that of `playtest`."""
    with tempfile.TemporaryDirectory() as folder:
        old, new = Path(folder, "old.yaml"), Path(folder, "new.yaml")
        old.write_text(text, encoding="utf-8")
        playtest = run(folder, [executable, "-m", "babord", "playtest", old.name])[0]
        balance = run(folder, [executable, "-m", "babord", "balance", old.name, "-o", new.name])[0]
        scenarios = [check(path).scenario for path in (old, new if new.exists() else old)]
    before, after = (Match(scenario, seed=UNSEEN_SEED).play_until(2000) for scenario in scenarios)
    is_even, (starts, points) = abs(after.share(0) - 0.5) <= 0.05, differences(*scenarios)
    print(
        f"{name:12} {before.share(0):5.1%} to {after.share(0):5.1%}; drawn {before.draws / before.games:5.1%} to "
        f"{after.draws / after.games:5.1%}; {starts} starts, {points} points; {balance:5.1f} s, "
        f"{balance / playtest:4.1f} playtests{'' if is_even else '  MISSED'}",
        flush=True,
    )
    return is_even, balance / playtest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=10, help="how many duels, and how many squadrons")
    each = parser.parse_args().each
    duels, squadrons = (
        [measure(f"{kind} {seed}", text) for seed, text in islice(lopsided(kind), each)]
        for kind in ("duel", "squadron")
    )
    even = sum(is_even for is_even, _ in duels + squadrons)
    print(f"{even} of {2 * each} end within 45–55%; the target is 4 in 5{'' if even >= 1.6 * each else '  MISSED'}")
    costs = [cost for _, cost in duels]
    missed = "" if max(costs) < MOST_PLAYTESTS else "  MISSED"
    median = statistics.median(costs)
    print(f"a duel costs {median:.1f} playtests, {max(costs):.1f} at most; under {MOST_PLAYTESTS}{missed}")


if __name__ == "__main__":
    main()
