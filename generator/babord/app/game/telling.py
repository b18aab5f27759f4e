"""A game in plain sentences."""

from babord.app.game.played import Done
from babord.app.game.views import LogEntry
from babord.engine import combat
from babord.engine.action import Action, Attack, Loss, Roll
from babord.engine.game import Fight, Game
from babord.engine.outcome import Outcome, Termination
from babord.engine.scenario_rules import ScenarioRules
from babord.engine.sides import Side
from babord.hexes import Pose
from babord.model.scenario import Ship
from babord.printing.parts.art.arc import score_text
from babord.wording.phrases import Words


class Teller:
    """The phrases of `play.*.yaml`, for one scenario in one language."""

    def __init__(self, rules: ScenarioRules, words: Words) -> None:
        self.scenario, self.words, self._sides = rules.scenario, words, rules.sides

    def __call__(self, phrase: str, /, **details: object) -> str:
        """That phrase. A ship among the details gives its name."""
        named = {key: self.name(value) for key, value in details.items() if isinstance(value, Ship)}
        return self.words(f"play.{phrase}", **details | named)

    def name(self, ship: Ship) -> str:
        return self.scenario.name_of(ship, self.words.language)

    def heading(self, pose: Pose) -> str:
        return self.words.heading(self.scenario.mat.grid.headings[pose.heading])

    def points(self, damage: combat.Damage) -> list[str]:
        """The points of some damage, as in `2 PC` and `1 PM`."""
        return [f"{count}\u00a0{name}" for name, count in (("PC", damage.pc), ("PM", damage.pm)) if count]

    def odds(self, game: Game, fight: Fight, brief: bool = False) -> str:
        """The dice of a fight that the active ship has, and what they must show."""
        active, suffix = game.active, "-brief" if brief else ""
        if fight.attack == Attack.BOARD:
            faces, pc = combat.BOARDING_FACES, combat.PC_AFTER_BOARDING
            if fight.target.pc <= pc and not brief:
                return self("board-in-vain", pc=pc)
            return self(f"board-odds{suffix}", dice=combat.BOARDING_DICE, faces=faces, pc=pc)
        score = score_text(active.arc(active.pose)[fight.target.pose.at])
        return self(f"fire-odds{suffix}", dice=combat.broadside_dice(active.pc), score=score)

    def entry(self, done: Done) -> LogEntry:
        return {
            "turn": done.action.turn,
            "fleet": done.action.ship.fleet,
            "text": self._done(done),
            "keep": done.first_play,
        }

    def _done(self, done: Done) -> str:
        """An action that has ended, and the ships that came on after it."""
        action = done.action
        told = self.action(action)
        if action.had_target and not action.roll:
            told.append(self("holds"))
        if done.is_last:
            return " ".join(told)
        if action.roll and action.roll.attack == Attack.FIRE:
            told.append(self("must-reload", ship=action.ship))
        elif done.was_reloading and action.ship not in action.left:
            told.append(self("has-reloaded", ship=action.ship))
        return " ".join(told + [self("arrives", ship=ship, at=ship.start.at) for ship in done.arrivals])

    def action(self, action: Action) -> list[str]:
        """What has happened in an action so far."""
        told = [self.move(action), *map(self._loss, action.collision_losses)]
        if roll := action.roll:
            told += [self._roll(action, roll), *map(self._loss, action.fight_losses)]
            if roll.attack == Attack.BOARD and combat.boarding_succeeds(roll.dice) and not action.fight_losses:
                told.append(self("boarded-in-vain", target=roll.target, pc=combat.PC_AFTER_BOARDING))
        if action.is_safe:
            told.append(self("safe"))
        gone = [ship for ship in action.left if ship not in action.surrendered and ship is not action.ship]
        beaten = dict.fromkeys(self._sides.all[self._sides.of(ship)].name for ship in gone)
        return told + [self("leaves", side=name) for name in beaten]

    def move(self, action: Action) -> str:
        end = action.end
        kind = "collides" if action.struck else "sails" if action.steps else "pivots" if action.pivot else "stays"
        if kind == "sails" and action.tacks(self.scenario.mat.wind):
            kind = "tacks"
        facts = {"start": action.start.at, "at": end.at, "heading": self.heading(end), "pm": action.spent}
        return self(kind, ship=action.ship, other=action.struck, **facts)

    def _roll(self, action: Action, roll: Roll) -> str:
        far, score = self.scenario.mat.grid.distance(action.end.at, roll.at), score_text(roll.to_hit)
        dice, result = ", ".join(map(str, roll.dice)), self.roll_result(roll)
        return self(f"{roll.attack}s", target=roll.target, range=far, score=score, dice=dice, result=result)

    def roll_result(self, roll: Roll) -> str:
        if roll.attack == Attack.BOARD:
            return self("boarded" if combat.boarding_succeeds(roll.dice) else "repelled")
        return self.words("print.hits", count=roll.hits) if roll.hits else self("no-hit")

    def fighting(self, action: Action) -> list[str]:
        """An action's collision and fight in brief, with their damage."""
        told = [self.move(action), *map(self._loss, action.collision_losses)] if action.struck else []
        if roll := action.roll:
            told.append(
                self(f"{roll.attack}-brief", ship=action.ship, target=roll.target, result=self.roll_result(roll))
            )
        return [*told, *map(self._loss, action.fight_losses)]

    def losses(self, action: Action) -> str:
        """The damage that an action has just done."""
        return " ".join(map(self._loss, action.last_losses))

    def _loss(self, loss: Loss) -> str:
        return self("surrenders" if loss.surrenders else "loses", ship=loss.ship, points=self.points(loss.damage))

    def result(self, outcome: Outcome, turn: int) -> tuple[str, str]:
        """Who has won, and why."""
        how, sides = outcome.termination, self._sides.all
        if outcome.winner is None:
            return self.words("playtest.story-drawn"), self(f"drawn-{how}", turn=turn)
        winner = sides[outcome.winner]
        if how == Termination.DEFEAT:
            why = " ".join(self._about("beaten", side, turn) for side in sides if side is not winner)
        else:
            why = self._about("won", winner, turn)
        return self.words("playtest.story-won", side=winner.name), why

    def _about(self, end: str, side: Side, turn: int) -> str:
        """Why a side has `won`, or is `beaten`. That depends on its kind of goal."""
        goal = side.goal
        return self(f"{end}-{goal.kind if goal else 'no-goal'}", side=side.name, count=goal and goal.count, turn=turn)
