"""Playing a scenario many times."""

import json
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from babord.bots.captain import Captain
from babord.bots.simple import Bot, Novice, RandomBot, act
from babord.bots.tally import Tally, interval, percentile
from babord.bots.targets import Targets
from babord.engine import permissions
from babord.engine.action import Action, Attack
from babord.engine.game import Game
from babord.engine.scenario_rules import ScenarioRules
from babord.engine.ship_state import ShipState
from babord.hexes import Grid
from babord.model.scenario import Scenario

BOTS: dict[str, Callable[[Targets, Random], Bot]] = {"random": RandomBot, "novice": Novice, "captain": Captain}
DEFAULT_GAMES = 2000

Json = dict[str, Any]
Log = Callable[[str], object]  # takes the lines of one game


class SeededDice:
    def __init__(self, seed: str) -> None:
        self._random = Random(seed)

    def roll(self, count: int) -> list[int]:
        return [int(self._random.random() * 6) + 1 for _ in range(count)]

    def draw_lot(self, count: int) -> int:
        return int(self._random.random() * count)


class Match:
    """Bot games of one scenario, with their tally. The same bots and seed give the same games, in the same order.

    `like` is a match on a variant of the scenario. Sharing what it knows of the mat saves time, and changes no game.
    """

    def __init__(
        self, scenario: Scenario, bots: Sequence[str] = ("novice",), seed: int | str = 1, like: "Match | None" = None
    ) -> None:
        self.scenario, self.seed = scenario, seed
        self.bot_names = list(bots) * (len(scenario.fleets) if len(bots) == 1 else 1)
        self._rules: ScenarioRules = ScenarioRules(scenario, like._rules if like else None)
        self._side_names = [side.name[scenario.language] for side in self._rules.sides.all]
        self.tally = Tally(len(self._side_names))
        self._dice = SeededDice(f"dice {seed}")
        targets = like._targets if like and like.scenario.mat == scenario.mat else Targets(self._rules)
        self._targets: Targets = targets
        self._bots = [BOTS[name](targets, Random(f"bot {index} {seed}")) for index, name in enumerate(self.bot_names)]

    @property
    def games(self) -> int:
        return self.tally.games

    def play(self, log: Log | None = None) -> None:
        """Play one more game."""
        deque(self.actions(log), maxlen=0)

    def actions(self, log: Log | None = None) -> Iterator[None]:
        """Play one more game, and yield before each action. A game that is dropped is neither counted nor logged."""
        game, number = Game(self._rules, self._dice), self.tally.games + 1
        lines: list[Json] = []
        actions, first_shot, busy_turns = 0, 0, set()
        while not (outcome := game.outcome()):
            yield
            if len(game.choices) > 1:  # a player would choose; a bot draws lots
                game.choose(game.choices[self._dice.draw_lot(len(game.choices))])
            active, afloat = game.active, game.afloat
            action = act(self._bots[active.ship.fleet], game)
            if not first_shot and action.roll and action.roll.attack == Attack.FIRE:
                first_shot = action.turn
            if action.had_target or active.sailing.under_way:  # with no move and no target, an action takes no time
                actions += 1
                busy_turns.add(action.turn)
            if log:
                lines.append({"game": number} | _log_line(action, afloat, self.scenario.mat.grid))
        if log:
            winner = None if outcome.winner is None else self._side_names[outcome.winner]
            lines.append({"game": number, "winner": winner, "turns": game.turn})
            log("".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines))
        self.tally.wins[outcome.winner] += 1
        self.tally.turns[game.turn] += 1
        self.tally.busy_turns[len(busy_turns)] += 1
        self.tally.actions[actions] += 1
        if first_shot:
            self.tally.first_shots[first_shot] += 1

    def games_until(self, games: int) -> Iterator[None]:
        """Play until there are that many games, and yield after each."""
        while self.games < games:
            self.play()
            yield

    def play_until(self, games: int) -> Tally:
        deque(self.games_until(games), maxlen=0)
        return self.tally

    def figures(self) -> Json:
        """What `playtest --json` prints."""
        tally, names = self.tally, self._side_names
        verdicts, side = tally.verdicts(), tally.out_of_line()
        out_of_line = None if side is None else names[side]
        fleets = [fleet.name[self.scenario.language] for fleet in self.scenario.fleets]
        figures: Json = {
            "games": tally.games,
            "seed": self.seed,
            "bots": dict(zip(fleets, self.bot_names, strict=True)),
            "wins": {name: tally.wins[index] for index, name in enumerate(names)},
            "draws": tally.draws,
            "turns": {name: percentile(tally.turns, at) for name, at in (("p10", 10), ("median", 50), ("p90", 90))},
            "intervals": {
                name: [round(end, 4) for end in interval(tally.wins[index], tally.games)]
                for index, name in enumerate(names)
            },
            "first_shot": {
                "median": percentile(tally.first_shots, 50),
                "never": tally.games - tally.first_shots.total(),
            },
            "actions": {"median": percentile(tally.actions, 50)},
            "verdicts": verdicts,
            "favours": out_of_line if "favours" in verdicts else None,
            "disfavours": out_of_line if "disfavours" in verdicts else None,
        }
        if names != fleets:
            figures["sides"] = {
                name: [fleet.name[self.scenario.language] for fleet in side.fleets]
                for name, side in zip(names, self._rules.sides.all, strict=True)
            }
        texts = {"special_rules": self.scenario.special_rules, "victory": self.scenario.victory}
        if not_played := [key for key, text in texts.items() if text]:
            figures["not_played"] = not_played
        return figures


def _log_line(action: Action, afloat: list[ShipState], grid: Grid) -> Json:
    """The log's account of an action that has just ended. `afloat` is what was on the map before it."""
    roll = action.roll
    return {
        "turn": action.turn,
        "ship": action.ship.id,
        "steps": [step.helm for step in action.steps],
        "pivot": action.pivot,
        "at": str(action.end.at),
        "heading": grid.headings[action.end.heading] if permissions.has_heading(action.ship) else None,
        "fight": {"kind": roll.attack, "target": roll.target.id, "dice": roll.dice} if roll else None,
        "state": {one.ship.id: [one.pm, one.pc] for one in afloat if one.ship not in action.left},
    }
