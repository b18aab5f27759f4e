"""A scenario's length and lean, from the few bot games that a build has time for."""

from itertools import islice
from typing import NamedTuple

from babord.bots.match import Match
from babord.bots.report import minutes
from babord.model.scenario import Scenario

# Work is counted in actions and not in seconds, so that every machine prints the same figures.
_ACTIONS, _GAMES = 1000, 60
_SECOND_LOOK = 4  # times the work, at most, for a scenario that does not look even


class Estimate(NamedTuple):
    games: int  # 0 if the bots could not finish one
    minutes: int | None
    wins: tuple[int, ...]  # by side
    favoured: int | None  # the side that wins most, if the games show a lean that is not chance


def estimate(scenario: Scenario) -> Estimate:
    """What novice bots make of the scenario, within a fixed amount of work."""
    match, done = Match(scenario), 0
    tally, allowed = match.tally, _ACTIONS // _weight(scenario)
    while tally.games < _SECOND_LOOK * _GAMES and done <= _SECOND_LOOK * allowed:
        for record in islice(match.playing(tally.games + 1, pause=1), _SECOND_LOOK * allowed - done + 1):
            if record:
                match.add(record)
            else:
                done += 1
        if (done >= allowed or tally.games >= _GAMES) and "even" in tally.verdicts():
            break
    wins = tuple(tally.wins[side] for side in range(tally.sides))
    favoured = None if tally.out_of_line() is None else wins.index(max(wins))
    return Estimate(tally.games, max(5, minutes(match.figures())) if tally.games else None, wins, favoured)


def _weight(scenario: Scenario) -> int:
    """Roughly how many usual actions one action costs here: more with many ships, fast ones, or a long way round."""
    mat = scenario.mat
    detours = mat.columns * mat.rows // 1200 if mat.land or mat.shoals else 0
    return (1 + len(scenario.units) // 10 + detours) * max(1, max(unit.pm for unit in scenario.units) ** 2 // 36)
