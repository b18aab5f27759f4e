"""A game as the page keeps it: a list of plays, from which the engine's game is made again.

A play is `choose N`, `port`, `ahead`, `starboard`, `pivot SIDE`, `stop`, `fire N`, `board N` or `hold`, where N is a
ship's number. Saved games hold them, so their meaning must not change.
"""

from collections.abc import Iterable
from typing import NamedTuple

from babord.app.dispatch import BadRequest, looked_up
from babord.bots.game_log import action_line, last_line
from babord.bots.match import SeededDice, draw_between_tied
from babord.engine.action import Action, Attack
from babord.engine.game import FIGHT, MOVE, Fight, Game
from babord.engine.scenario_rules import ScenarioRules
from babord.engine.wind import Helm
from babord.model.scenario import Ship

_HELMS = {helm.value: helm for helm in Helm}


class Done(NamedTuple):
    """An action that has ended."""

    action: Action
    first_play: int
    was_idle: bool  # there was nothing for a player to decide
    was_reloading: bool
    is_last: bool
    arrivals: list[Ship]  # the late ships that came on after it


class PlayedGame:
    """The engine's game after some plays. The same plays always meet the same dice."""

    def __init__(self, rules: ScenarioRules, seed: str, number: int, plays: Iterable[str] = ()) -> None:
        self.rules, self.seed, self.number = rules, seed, number
        self._dice = SeededDice.of_game(seed, number)
        self.game = game = Game(rules, self._dice)
        self.units = sorted(game.afloat + game.to_come, key=lambda unit: unit.ship.number)
        self._by_number = {str(unit.ship.number): unit for unit in self.units}
        self.plays: list[str] = []
        self.done: list[Done] = []
        self._begin_action()
        for play in plays:
            self.play(play)

    def up_to(self, count: int) -> "PlayedGame":
        """Another game, with only the first plays of this one."""
        return PlayedGame(self.rules, self.seed, self.number, self.plays[:count])

    @property
    def unconfirmed_steps(self) -> int:
        """How many of the last plays are steps of a move that has not ended."""
        return len(self.game.action.steps) if self.game.action and self.game.phase is MOVE else 0

    def _begin_action(self) -> None:
        game, self.first_play = self.game, len(self.plays)
        if not game.outcome():
            draw_between_tied(game, self._dice)  # whoever plays, so that the dice do not depend on that
        self.is_idle = game.may_end_move() and len(game.choices) == 1 and not game.fights_from_here()

    def play(self, play: str) -> None:
        """Make one play. If no fight is open after the move, the action ends there. Raises `UserError`."""
        game = self.game
        to_come, was_reloading = game.to_come, game.active.has_reload_marker
        action = self._call(*play.partition(" ")[::2])
        self.plays.append(str(play))
        if game.phase is FIGHT and not game.legal_fights():
            action = game.hold_fire()
        if action and not game.action:
            arrivals = [unit.ship for unit in to_come if unit in game.afloat]
            self.done.append(Done(action, self.first_play, self.is_idle, was_reloading, bool(game.outcome()), arrivals))
            self._begin_action()

    def _call(self, verb: str, word: str) -> Action | None:
        game = self.game
        match verb:
            case "choose":
                game.choose(looked_up(word, self._by_number))
                return None
            case "pivot":
                return game.pivot(looked_up(word, _HELMS))
            case "fire" | "board":
                return game.fight(Fight(Attack(verb), looked_up(word, self._by_number)))
            case _ if word:
                raise BadRequest
            case "stop":
                return game.end_move()
            case "hold":
                return game.hold_fire()
        return game.step(looked_up(verb, _HELMS))

    def log_lines(self) -> str:
        """The game so far, as `playtest --log` writes it."""
        again, scenario, lines = self.up_to(0), self.rules.scenario, list[str]()
        afloat = again.game.afloat
        for play in self.plays:
            again.play(play)
            if len(again.done) > len(lines):
                lines.append(action_line(self.number, again.done[-1].action, afloat, scenario.mat.grid))
                afloat = again.game.afloat
        if outcome := again.game.outcome():
            winner = None if outcome.winner is None else scenario.side_names[outcome.winner][scenario.language]
            lines.append(last_line(self.number, winner, again.game.turn))
        return "".join(lines)


def fight_play(attack: Attack, target: Ship) -> str:
    return f"{attack} {target.number}"


def pivot_play(side: Helm) -> str:
    return f"pivot {side}"


def choose_play(ship: Ship) -> str:
    return f"choose {ship.number}"


def open_fights(game: Game) -> list[Fight]:
    """The fights that the active ship can choose now, ending its move where it lies if need be."""
    return game.fights_from_here() if game.phase is FIGHT or game.may_end_move() else []
