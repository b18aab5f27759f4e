"""How the bots rank and play battles, how the ship types fare, and how fair `babord new` is on unseen dice.

python benchmarks/bots.py [battles]    (a few minutes; the figures do not depend on the machine)
"""

import json
import sys
from collections.abc import Iterator
from itertools import combinations
from typing import Any
from unittest.mock import patch

from speed import TYPES, scenario

from babord.bots.match import Match
from babord.bots.tally import Tally, percentile
from babord.checks.files import check_source
from babord.engine.game import Game
from babord.files.loading.source import Source
from babord.hexes import Hex, column_number
from babord.jobs.invent import invent
from babord.progress import finish

MIRROR = scenario(15, 11, 40)
BATTLES = 500


def play(text: str, bots: list[str], games: int = 2000, seed: int = 1) -> Tally:
    return Match(check_source(Source("bots.yaml", text)).scenario, bots, seed).play_until(games)


def show(name: str, tally: Tally) -> None:
    drawn, turns = tally.draws / tally.games, percentile(tally.turns, 50)
    print(
        f"{name:52} first takes {tally.share(0):6.1%} of decided; {drawn:5.1%} drawn; median {turns} turns", flush=True
    )


def battle(ours: str, theirs: str, goal: str = "", turns: int = 8, land: str = "", batteries: str = "") -> str:
    """A scenario on 15 x 11 hexes, in which the first fleet has that goal and the second those batteries."""
    return (
        f"title: Battle\nwind: north\nturns: {turns}\nmap: {{columns: 15, rows: 11, land: [{land}]}}\nfleets:\n"
        f"  - {{name: A, ships: [{ours}], goal: {'{' + goal + '}' if goal else ''} }}\n"
        f"  - {{name: B, ships: [{theirs}]{batteries and f', batteries: [{batteries}]'}}}\n"
    )


def ship(name: str, kind: str, at: str, heading: str, anchored: bool = False) -> str:
    return f"{{name: {name}, type: {kind}, at: {at}, heading: {heading}, anchored: {anchored}}}"


def logs(text: str, bot: str) -> Iterator[list[dict[str, Any]]]:
    """The log of each game of that bot against a novice."""
    match = Match(check_source(Source("bots.yaml", text)).scenario, [bot, "novice"])
    for _ in range(BATTLES):
        chunks: list[str] = []
        match.play(chunks.append)
        yield [json.loads(line) for line in chunks[0].splitlines()]


def lasting(bot: str, goal: str) -> str:
    text = battle(ship("a", "frigate", "D6", "SE"), ship("b", "ship_of_the_line", "L6", "SW"), goal)
    tally = play(text, [bot, "novice"], BATTLES)
    return f"{sum(tally.turns.elements()) / BATTLES:.1f} turns, unbeaten in {1 - tally.wins[1] / BATTLES:.0%}"


def taking(bot: str, goal: str) -> str:
    theirs = f"{ship('near', 'frigate', 'G4', 'S', True)}, {ship('flag', 'frigate', 'D9', 'S', True)}"
    games = logs(battle(ship("a", "ship_of_the_line", "M5", "SW"), theirs, goal), bot)
    return f"the farther ship is taken in {sum('flag' not in log[-2]['state'] for log in games) / BATTLES:.0%}"


def attacking(bot: str) -> str:
    text = battle(ship("a", "frigate", "M5", "SW"), ship("b", "frigate", "C8", "S", True))
    return f"the ship at anchor is taken in {play(text, [bot, 'novice'], BATTLES).wins[0] / BATTLES:.0%}"


def hits_taken(bot: str) -> str:
    fleets = ship("a", "frigate", "L6", "SW"), ship("b", "merchant", "E6", "S", True)
    text = battle(*fleets, land="A1-O3", batteries="{name: fort, at: E3, pc: 6}")
    world, hits, wins = check_source(Source("bots.yaml", text)).scenario, 0, 0
    for *lines, result in logs(text, bot):
        at, wins = "L6", wins + (result["winner"] == "A")
        for line in lines:
            at = line["at"] if line["ship"] == "a" else at
            if line["ship"] == "fort" and line["fight"]:
                far = world.mat.grid.distance(world.batteries[0].start.at, Hex(column_number(at[0]), int(at[1:])))
                hits += sum(die >= world.rules.to_hit.value[far - 1] for die in line["fight"]["dice"])
    return f"{hits / BATTLES:.2f} hits a game, wins {wins / BATTLES:.0%}"


def battles() -> None:
    for bot in ("novice", "captain"):
        print(f"{bot}: with hold, {lasting(bot, 'hold: 1')}; without, {lasting(bot, '')}")
        print(f"{bot}: named, {taking(bot, 'capture: [flag]')}; not named, {taking(bot, '')}")
    for bot in ("random", "novice", "captain"):
        print(f"{bot}: {attacking(bot)}; from a battery, {hits_taken(bot)}", flush=True)
    enemies = Game.enemies

    def ships_only(game: Game) -> list[Any]:
        return [enemy for enemy in enemies(game) if enemy.counts_as_ship]

    with patch.object(Game, "enemies", ships_only):
        print(f"captain who does not see the battery: {hits_taken('captain')}", flush=True)


def main() -> None:
    battles()
    if sys.argv[1:] == ["battles"]:
        return
    for bots in (["random"], ["novice"], ["captain"], ["novice", "random"], ["captain", "novice"]):
        show(" v ".join(bots), play(MIRROR, bots))
    for bot in ("novice", "captain"):
        for one, other in combinations(TYPES, 2):
            text = MIRROR.replace("A0, type: frigate", f"A0, type: {one}").replace(
                "B0, type: frigate", f"B0, type: {other}"
            )
            show(f"{bot}: {one} v {other}", play(text, [bot], 500))
        twin = "rules: {ship_types: {twin: {pm: 5, pc: 4, merchant: true}}}\n"
        text = MIRROR.replace("B0, type: frigate", "B0, type: twin") + twin
        show(f"{bot}: frigate v a frigate that may not board", play(text, [bot], 1000))
    for kind in ("duel", "squadron", "convoy"):
        tallies = [
            play(finish(invent(kind, seed, None, None, 40, "en")).text, ["novice"], seed=999) for seed in range(10)
        ]
        shares, drawn = [tally.share(0) for tally in tallies], max(tally.draws / tally.games for tally in tallies)
        print(
            f"new {kind}, seeds 0 to 9: first takes {min(shares):.1%} to {max(shares):.1%}; at most {drawn:.1%} drawn",
            flush=True,
        )


if __name__ == "__main__":
    main()
