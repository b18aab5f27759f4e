"""Counting results, in a space that does not grow with the number of games."""

import math
from collections import Counter
from dataclasses import dataclass, field

from babord.bots.record import Code, Fact, GameRecord
from babord.hexes import Hex

# An even scenario gives each side its fair share of the decided games, give or take this: 42–58% for two.
EVEN_WITHIN = 0.08
UNDECIDED_FROM = 0.15
LONG_FROM_TURNS = 20
LONG_FROM_ACTIONS = 60  # at a minute an action, an hour
_RECORDS_KEPT = 100


@dataclass
class Tally:
    sides: int
    wins: Counter[int | None] = field(default_factory=Counter)  # by side; None counts draws
    turns: Counter[int] = field(default_factory=Counter)
    actions: Counter[int] = field(default_factory=Counter)  # those that take time: with a move, or with a target
    first_shots: Counter[int] = field(default_factory=Counter)  # games with no shot are left out
    busy_turns: Counter[int] = field(default_factory=Counter)  # those with such an action
    facts: Counter[Fact] = field(default_factory=Counter)  # the games that show each
    first_games: dict[Fact, int] = field(default_factory=dict)
    attacks: Counter[Hex] = field(default_factory=Counter)  # by the target's hex
    records: list[GameRecord] = field(default_factory=list)  # of the first games, to choose a typical one from

    def add(self, record: GameRecord) -> None:
        self.wins[record.winner] += 1
        self.turns[record.turns] += 1
        self.busy_turns[record.busy_turns] += 1
        self.actions[record.actions] += 1
        if record.first_shot:
            self.first_shots[record.first_shot] += 1
        self.facts.update(record.facts)
        self.first_games |= dict.fromkeys(record.facts.difference(self.first_games), record.number)
        self.attacks.update(record.attacks)
        if len(self.records) < _RECORDS_KEPT:
            self.records.append(record._replace(attacks=[], log=""))

    def share_of(self, code: Code, ship: int) -> float:
        """The share of all games that show that of the ship with that number."""
        return self.facts[code, (ship,)] / max(1, self.games)

    @property
    def games(self) -> int:
        return self.wins.total()

    @property
    def draws(self) -> int:
        return self.wins[None]

    def share(self, side: int) -> float:
        """The side's share of the decided games."""
        return self.wins[side] / max(1, self.games - self.draws)

    def _excess(self, side: int) -> float:
        """How far the side's share is above a fair one. Rounded, so that equal gaps compare as equal."""
        return round(self.share(side) - 1 / self.sides, 9)

    def out_of_line(self) -> int | None:
        """The side that is farthest from a fair share, if that is too far and not by chance.

        Of two that are equally far, as two sides always are, it is the one that wins more.
        """
        decided, certain = self.games - self.draws, []
        for side in range(self.sides):
            low, high = interval(self.wins[side], decided)
            if abs(self._excess(side)) > EVEN_WITHIN and not low <= 1 / self.sides <= high:
                certain.append(side)
        return max(certain, key=lambda side: (abs(self._excess(side)), self._excess(side)), default=None)

    def verdicts(self) -> list[str]:
        """The verdicts that hold: `undecided`; one of `even`, `favours`, `disfavours` and `unsure`; `too-long`."""
        found, decided = [], self.games - self.draws
        if (side := self.out_of_line()) is not None:
            found.append("favours" if self._excess(side) > 0 else "disfavours")
        elif decided:
            even = decided >= 30 and all(abs(self._excess(side)) <= EVEN_WITHIN for side in range(self.sides))
            found.append("even" if even else "unsure")
        if self.games and self.draws >= UNDECIDED_FROM * self.games:
            found = ["undecided", *(verdict for verdict in found if verdict in ("favours", "disfavours"))]
        turns, actions = (percentile(counts, 50) or 0 for counts in (self.busy_turns, self.actions))
        if turns > LONG_FROM_TURNS or actions > LONG_FROM_ACTIONS:
            found.append("too-long")
        return found


def percentile(counts: Counter[int], percent: int) -> int | None:
    """That percentile of the values counted, by nearest rank, or None if there are none."""
    rank = -(-counts.total() * percent // 100)
    for value in sorted(counts):
        rank -= counts[value]
        if rank <= 0:
            return value
    return None


def interval(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays sound near 0% and 100%."""
    if not trials:
        return 0, 1
    z, rate = 1.96, successes / trials
    middle = rate + z * z / (2 * trials)
    spread = z * math.sqrt(rate * (1 - rate) / trials + z * z / (4 * trials * trials))
    return max(0, (middle - spread) / (1 + z * z / trials)), min(1, (middle + spread) / (1 + z * z / trials))
