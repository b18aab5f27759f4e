"""What a person who watched the games would object to."""

from typing import NamedTuple

from babord.bots.record import OF_ANY_SHIPS, Code, Fact
from babord.bots.tally import Tally

# The share of games from which a fact is a finding, in the order of a report.
_FROM = {
    Code.FRIENDS_COLLIDE: 0.2,
    Code.NEVER_FIGHTS: 0.9,
    Code.OFTEN_STUCK: 0.4,
    Code.DECIDED_BY_LOT: 0.5,
    Code.NOTHING_TO_MOVE: 1,
    Code.OUT_EARLY: 0.3,
}
MARGIN = 0.03  # for a scenario that we make: about three standard errors in 2,000 games


class Finding(NamedTuple):
    code: Code
    ships: tuple[int, ...]  # by number
    share: float  # of the games that show it; for a lot, of those that were decided
    game: int  # the first that shows it with those ships


def findings(tally: Tally) -> list[Finding]:
    found = []
    for fact, excess in _excesses(tally).items():
        if excess >= 0:
            code = fact[0]
            shown = [one for one in tally.facts if one[0] == code and one[1]] if code in OF_ANY_SHIPS else [fact]
            commonest = min(shown, key=lambda one: (-tally.facts[one], one))
            found.append(Finding(code, commonest[1], _share(tally, fact), tally.first_games[commonest]))
    return sorted(found, key=lambda finding: (list(_FROM).index(finding.code), finding.ships))


def has_new_finding(tally: Tally, before: Tally | None = None, margin: float = 0) -> bool:
    """Whether the games have a finding that those `before` had not.

    With a `margin`, a share that has risen to within that of the mark counts too, since other dice could carry it over.
    With one below zero, which is for a few games, the share must be that far past the mark, or be all of them.
    """
    earlier = _excesses(before) if before else {}
    for fact, excess in _excesses(tally).items():
        was = earlier.get(fact, -1)
        least = min(0, max(-margin, was + margin)) if margin > 0 else min(-margin, round(1 - _FROM[fact[0]], 9))
        if was < 0 and excess >= least:
            return True
    return False


def _share(tally: Tally, fact: Fact) -> float:
    return tally.facts[fact] / (tally.games - tally.draws if fact[0] == Code.DECIDED_BY_LOT else tally.games)


def _excesses(tally: Tally) -> dict[Fact, float]:
    """For each fact that can be a finding, how far its share is above the mark. Rounded, so that the mark counts."""
    return {
        (code, ships): round(_share(tally, (code, ships)) - _FROM[code], 9)
        for code, ships in tally.facts
        if code in _FROM and not (ships and code in OF_ANY_SHIPS)
    }
