"""Whether the cost of bot games follows the work done, as ratios measured side by side. It runs on Linux and macOS.

python benchmarks/playtest.py [--runs N]
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path
from sys import executable

from speed import run, scenario

from babord.bots.match import Match
from babord.checks.files import check_source
from babord.files.loading.source import Source

MOST_MEGABYTES = 300


def cost(text: str, bot: str, games: int) -> tuple[float, int]:
    """The CPU seconds of a new match, and its number of ship actions."""
    checked = check_source(Source("benchmark.yaml", text))
    start = time.process_time()
    tally = Match(checked.scenario, [bot]).play_until(games)
    return time.process_time() - start, sum(actions * count for actions, count in tally.actions.items())


def one_land_hex() -> tuple[float, float]:
    """Seconds for 20 duels on 200 x 200 with a land hex midway between the ships, and with none."""
    maps = (scenario(200, 200, 20, terrain=terrain) for terrain in ("land: [CV100], ", ""))
    with_land, without = (cost(text, "novice", 20)[0] for text in maps)
    return with_land, without


def many_ships() -> tuple[float, float]:
    """Milliseconds for a captain's action with 40 ships and with 4, each over some thousands of actions."""
    costs = cost(scenario(38, 44, 20, 40), "captain", 20), cost(scenario(15, 11, 40, 4), "captain", 200)
    many, few = (1000 * seconds / actions for seconds, actions in costs)
    return many, few


def fast_ships(games: int) -> float:
    """Peak megabytes of a whole process that plays captain duels with 12 PM on 40 x 30."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "fast.yaml").write_text(scenario(40, 30, 20) + "rules: {ship_types: {frigate: {pm: 12}}}\n")
        arguments = f"playtest fast.yaml --bots captain --games {games}"
        return run(folder, [executable, "-m", "babord", *arguments.split()])[1]


def show(name: str, one: float, other: float, unit: str, target: float) -> None:
    ratio = one / other
    missed = "" if ratio < target else "  MISSED"
    print(f"{name:44} {one:7.2f} to {other:6.2f} {unit:2} {ratio:5.2f}  under {target}{missed}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs = parser.parse_args().runs
    # First, since a child's peak memory counts what its parent held when it started.
    few, many = fast_ships(100), fast_ships(400)
    show("100 captain duels with 12 PM / the ceiling", few, MOST_MEGABYTES, "MB", 1)
    show("400 of them / 100", many, few, "MB", 1.2)
    for name, measure, unit, target in (
        ("200 x 200, one land hex / none", one_land_hex, "s", 3),
        ("a captain's action, 40 ships / 4", many_ships, "ms", 4),
    ):
        one, other = map(statistics.median, zip(*(measure() for _ in range(runs)), strict=True))
        show(name, one, other, unit, target)


if __name__ == "__main__":
    main()
