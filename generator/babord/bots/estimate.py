"""A scenario's length and lean, as every part of its kit gives them."""

from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from babord.bots.match import Json, Match
from babord.bots.recorded import recorded_playtest
from babord.bots.tally import Tally
from babord.model.scenario import Scenario

ENOUGH_GAMES = 200  # fewer cannot tell a lean from luck

# Work is counted in actions and not in seconds, so that every machine prints the same figures.
_ACTIONS, _GAMES = 1000, 60
_SECOND_LOOK = 4  # times the work, at most, for a scenario that does not look even


class Estimate(NamedTuple):
    games: int  # 0 if the bots could not finish one
    minutes: int | None
    wins: tuple[int, ...]  # by side
    favoured: int | None  # the side that wins most, if enough games show a lean


@lru_cache(maxsize=32)
def estimate(scenario: Scenario) -> Estimate:
    """What novice bots make of the scenario: in the library's playtest if one applies, or else in a few games."""
    figures = recorded_playtest(scenario) or _few_games(scenario)
    games, wins = figures["games"], tuple(figures["wins"].values())
    tally = Tally(len(wins))
    tally.wins.update(dict(enumerate(wins)))
    leans = games >= ENOUGH_GAMES and tally.out_of_line() is not None
    return Estimate(games, minutes(figures) if games else None, wins, wins.index(max(wins)) if leans else None)


def minutes(figures: Json) -> int:
    """A guess at a game between people: a minute for each action that moves or has a target, rounded up to five."""
    return max(5, int(-(-figures["actions"]["median"] // 5) * 5))


def _few_games(scenario: Scenario) -> Json:
    """The figures of as many games as a fixed amount of work allows."""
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
    return match.figures()


def _weight(scenario: Scenario) -> int:
    """Roughly how many usual actions one action costs here: more with many ships, fast ones, or a long way round."""
    mat = scenario.mat
    detours = mat.columns * mat.rows // 1200 if mat.land or mat.shoals else 0
    return (1 + len(scenario.units) // 10 + detours) * max(1, max(unit.pm for unit in scenario.units) ** 2 // 36)
