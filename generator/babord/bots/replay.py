"""One game of a playtest, played again so that it can be drawn; and which game is typical."""

from typing import NamedTuple

from babord.bots.findings import findings
from babord.bots.match import Match
from babord.bots.record import GameRecord
from babord.bots.tally import Tally, percentile
from babord.engine.action import Action


class Replay(NamedTuple):
    number: int
    actions: list[Action]
    winner: int | None  # a side
    turns: int


def replay(match: Match, number: int) -> Replay:
    game, playing = match.start(number)
    actions, outcome = [action for _, _, action in playing], game.outcome()
    assert outcome
    return Replay(number, actions, outcome.winner, game.turn)


def typical_game(tally: Tally) -> int:
    """The number of the one among the first games that is most like the rest. It shows the findings, if one does."""
    shown, median = {(one.code, one.ships) for one in findings(tally)}, percentile(tally.turns, 50) or 1

    def oddness(record: GameRecord) -> tuple[int, float]:
        # Each fact counts for it if most games show that too, and against it if few do.
        facts = sum(tally.games - 2 * tally.facts[fact] for fact in record.facts) / max(1, len(record.facts))
        length = abs(record.turns - median) / median
        return len(shown - record.facts), (facts - tally.wins[record.winner]) / tally.games + 2 * length

    return min(tally.records, key=oddness).number
