"""Playing a scenario many times."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from babord.bots.captain import Captain
from babord.bots.findings import findings
from babord.bots.game_log import action_line, last_line
from babord.bots.record import Code, GameRecord, Recorder
from babord.bots.simple import Bot, Novice, RandomBot, act
from babord.bots.tally import Tally, interval, percentile
from babord.bots.targets import Targets
from babord.engine.action import Action
from babord.engine.game import Game
from babord.engine.scenario_rules import ScenarioRules
from babord.engine.ship_state import ShipState
from babord.model.scenario import Scenario

BOTS: dict[str, Callable[[Targets, Random], Bot]] = {"random": RandomBot, "novice": Novice, "captain": Captain}
DEFAULT_GAMES = 2000
_ACTIONS_AT_A_TIME = 50  # a game of a large battle is too long to wait for

Json = dict[str, Any]
Log = Callable[[str], object]  # takes the lines of one game


class SeededDice:
    def __init__(self, seed: str) -> None:
        self._random = Random(seed)

    @classmethod
    def of_game(cls, seed: int | str, number: int) -> "SeededDice":
        """The dice of one game of a match. The app's saved games depend on them."""
        return cls(f"dice {seed} {number}")

    def roll(self, count: int) -> list[int]:
        return [int(self._random.random() * 6) + 1 for _ in range(count)]

    def draw_lot(self, count: int) -> int:
        return int(self._random.random() * count)


def draw_between_tied(game: Game, dice: SeededDice) -> None:
    """Draw lots for the active ship, if several have an equal claim. A player may then choose another."""
    if len(game.choices) > 1:
        game.choose(game.choices[dice.draw_lot(len(game.choices))])


class Match:
    """Bot games of one scenario, with their tally. A game depends only on the scenario, bots, seed and its number.

    `like` is a match on a variant of the scenario. Sharing what it knows of the mat saves time, and changes no game.
    """

    def __init__(
        self, scenario: Scenario, bots: Sequence[str] = ("novice",), seed: int | str = 1, like: "Match | None" = None
    ) -> None:
        self.scenario, self.seed = scenario, seed
        self.bot_names = list(bots) * (len(scenario.fleets) if len(bots) == 1 else 1)
        self.rules: ScenarioRules = ScenarioRules(scenario, like.rules if like else None)
        self._side_names = [side.name[scenario.language] for side in self.rules.sides.all]
        self.tally = Tally(len(self._side_names))
        targets = like.targets if like and like.scenario.mat == scenario.mat else Targets(self.rules)
        self.targets: Targets = targets

    @property
    def games(self) -> int:
        return self.tally.games

    def start(self, number: int) -> tuple[Game, Iterator[tuple[ShipState, list[ShipState], Action]]]:
        """The game of that number, and what plays it: for each action, who acted, what was afloat before, and it."""
        dice, chance = SeededDice.of_game(self.seed, number), Random(f"bots {self.seed} {number}")
        game, bots = Game(self.rules, dice), [BOTS[name](self.targets, chance) for name in self.bot_names]

        def actions() -> Iterator[tuple[ShipState, list[ShipState], Action]]:
            while not game.outcome():
                draw_between_tied(game, dice)
                yield game.active, game.afloat, act(bots[game.active.ship.fleet], game)

        return game, actions()

    def playing(
        self, number: int, logged: bool = False, pause: int = _ACTIONS_AT_A_TIME
    ) -> Iterator[GameRecord | None]:
        """Play that game. Yield None after every `pause` actions, and last its record, which is not yet counted."""
        game, actions = self.start(number)
        recorder, lines = Recorder(self.rules, game), []
        for count, (active, afloat, action) in enumerate(actions, 1):
            recorder.note(active, action)
            if logged:
                lines.append(action_line(number, action, afloat, self.scenario.mat.grid))
            if not count % pause:
                yield None
        if logged and (outcome := game.outcome()):
            winner = None if outcome.winner is None else self._side_names[outcome.winner]
            lines.append(last_line(number, winner, game.turn))
        yield recorder.record(number, "".join(lines))

    def add(self, record: GameRecord, log: Log | None = None) -> None:
        """Count the next game."""
        if log:
            log(record.log)
        self.tally.add(record)

    def play(self, log: Log | None = None) -> None:
        """Play one more game."""
        (record,) = deque(self.playing(self.games + 1, bool(log)), maxlen=1)
        assert record
        self.add(record, log)

    def play_until(self, games: int) -> Tally:
        while self.games < games:
            self.play()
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
            "units": {
                unit.id: {str(code): round(tally.share_of(code, unit.number), 4) for code in (Code.FOUGHT, Code.LOST)}
                for unit in self.scenario.units
            },
            "findings": finding_figures(tally, self.scenario),
        }
        if names != fleets:
            figures["sides"] = {
                name: [fleet.name[self.scenario.language] for fleet in side.fleets]
                for name, side in zip(names, self.rules.sides.all, strict=True)
            }
        texts = {"special_rules": self.scenario.special_rules, "victory": self.scenario.victory}
        if not_played := [key for key, text in texts.items() if text]:
            figures["not_played"] = not_played
        return figures


def finding_figures(tally: Tally, scenario: Scenario) -> list[Json]:
    """The findings of those games, as the JSON gives them."""
    ids = {unit.number: unit.id for unit in scenario.units}
    return [
        {"code": str(code), "ships": [ids[number] for number in ships], "share": round(share, 4), "game": game}
        for code, ships, share, game in findings(tally)
    ]
