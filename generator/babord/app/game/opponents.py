"""What the bots play on the page."""

from collections.abc import Iterator
from random import Random

from babord.app.game.played import PlayedGame, fight_play, pivot_play
from babord.bots.match import BOTS, Match
from babord.engine.action import Action
from babord.engine.game import MOVE


def bot_plays(name: str, match: Match, played: PlayedGame) -> Iterator[str]:
    """That bot's plays for the rest of the action, whose move is either not begun or over. Make each as it comes."""
    game, count = played.game, len(played.done)
    # Its chance depends on the game and the action alone, so that it does the same again after an undo.
    bot = BOTS[name](match.targets, Random(f"{played.seed} {played.number} {count}"))
    if game.phase is MOVE and game.active.sailing.under_way:
        move = bot.move(game)
        yield from [pivot_play(move.pivot)] if move.pivot else map(str, move.helms)
    if len(played.done) == count and game.phase is MOVE:
        yield "stop"
    if len(played.done) == count:
        fight = bot.fight(game, game.legal_fights())
        yield fight_play(fight.attack, fight.target.ship) if fight else "hold"


class CountedGame:
    """One game of a playtest, played only as far as it is asked for."""

    def __init__(self, match: Match, number: int) -> None:
        self._actions = (action for _, _, action in match.start(number)[1])
        self._ends: dict[int, int] = {}  # for each action's first play, the next action's
        self._plays: list[str] = []

    def next_action(self, plays: list[str]) -> list[str] | None:
        """The plays of its action after those: none at its end, and None if it does not begin so."""
        known, count, agreed = self._plays, len(plays), 0
        while known[agreed:count] == plays[agreed : len(known)]:
            agreed = len(known)
            if agreed > count or not (action := next(self._actions, None)):
                if count in self._ends:
                    return known[count : self._ends[count]]
                return [] if count == len(known) else None  # its end; or a point inside an action, or past the end
            known += _plays_of(action)
            self._ends[agreed] = len(known)
        return None


def _plays_of(action: Action) -> list[str]:
    has_stopped = not (action.pivot or action.struck or action.is_safe)
    move = [pivot_play(action.pivot)] if action.pivot else [str(step.helm) for step in action.steps]
    fight = [fight_play(action.roll.attack, action.roll.target)] if action.roll else ["hold"] * action.had_target
    return move + ["stop"] * has_stopped + fight
