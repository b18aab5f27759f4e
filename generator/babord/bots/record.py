"""What one game leaves to be counted, noted as it is played."""

from enum import StrEnum
from typing import NamedTuple

from babord.engine.action import Action, Attack
from babord.engine.game import Game, Phase
from babord.engine.scenario_rules import ScenarioRules
from babord.engine.ship_state import ShipState
from babord.hexes import Hex


class Code(StrEnum):
    """What a game can show. All but the last two are findings, if enough games show them."""

    FRIENDS_COLLIDE = "friends-collide"
    NEVER_FIGHTS = "never-fights"
    OFTEN_STUCK = "often-stuck"
    DECIDED_BY_LOT = "decided-by-lot"
    NOTHING_TO_MOVE = "nothing-to-move"
    OUT_EARLY = "out-early"
    FOUGHT = "fought"
    LOST = "lost"


Fact = tuple[Code, tuple[int, ...]]  # with the numbers of the ships concerned, in order
# These count for a game whichever ships they befall. The game then also has the fact with no ship.
OF_ANY_SHIPS = (Code.FRIENDS_COLLIDE, Code.DECIDED_BY_LOT, Code.OUT_EARLY)


class GameRecord(NamedTuple):
    number: int
    winner: int | None  # a side
    turns: int
    actions: int  # those that take time: with a move, or with a target
    busy_turns: int  # those with such an action
    first_shot: int  # its turn, or 0
    facts: frozenset[Fact]
    attacks: list[Hex]  # where each target lay
    log: str = ""


class Recorder:
    """It is told of each action of a game, and then gives the game's record."""

    def __init__(self, rules: ScenarioRules, game: Game) -> None:
        self._rules, self._game = rules, game
        self._played = self._timed = self._first_shot = 0
        self._busy_turns, self._fought, self._facts = set[int](), set[int](), set[Fact]()
        self._attacks: list[Hex] = []
        self._opening: Action | None = None  # of the latest turn
        self._to_move = {ship.side for ship in game.afloat if ship.sailing.under_way}
        self._out_after: dict[int, int] = {}  # by fleet, how many actions were played when it had nothing left

    def note(self, active: ShipState, action: Action) -> None:
        self._played += 1
        if not self._opening or self._opening.turn != action.turn:
            self._opening = action
            self._to_move.update([ship.side for ship in (active, *self._game.afloat) if ship.sailing.under_way])
        if action.had_target or active.sailing.under_way:
            self._timed += 1
            self._busy_turns.add(action.turn)
        if roll := action.roll:
            self._fought.update((action.ship.number, roll.target.number))
            self._attacks.append(roll.at)
            if not self._first_shot and roll.attack == Attack.FIRE:
                self._first_shot = action.turn
        if action.pivot:
            self._facts.add((Code.OFTEN_STUCK, (action.ship.number,)))
        if action.struck and not self._rules.sides.are_enemies(action.ship, action.struck):
            self._facts.add((Code.FRIENDS_COLLIDE, _in_order(action.ship.number, action.struck.number)))
        if action.left:
            self._facts.update([(Code.LOST, (ship.number,)) for ship in action.surrendered])
            left = {ship.ship.fleet for ship in self._game.afloat + self._game.to_come}
            self._out_after |= {ship.fleet: self._played for ship in action.left if ship.fleet not in left}

    def record(self, number: int, log: str) -> GameRecord:
        """The record of the game, which must be over. The game is of no use afterwards."""
        rules, facts, outcome, turns = self._rules, self._facts, self._game.outcome(), self._game.turn
        assert outcome
        for unit in rules.scenario.units:
            if unit.number in self._fought:
                facts.add((Code.FOUGHT, (unit.number,)))
            elif not rules.abilities(unit).goal:
                facts.add((Code.NEVER_FIGHTS, (unit.number,)))
        for index, side in enumerate(rules.sides.all):
            if index not in self._to_move:
                facts.add((Code.NOTHING_TO_MOVE, tuple(ship.number for ship in side.ships)))
        for fleet, played in self._out_after.items():
            if 2 * played < self._played:
                facts.add((Code.OUT_EARLY, tuple(unit.number for unit in rules.scenario.fleets[fleet].units)))
        if pair := self._decided_by_lot(outcome.winner):
            facts.add((Code.DECIDED_BY_LOT, pair))
        whole = frozenset(facts).union([(code, ()) for code, _ in facts if code in OF_ANY_SHIPS])
        busy = len(self._busy_turns)
        return GameRecord(number, outcome.winner, turns, self._timed, busy, self._first_shot, whole, self._attacks, log)

    def _decided_by_lot(self, winner: int | None) -> tuple[int, ...]:
        """The winner's ship that opened the last turn by lot, and one whose side would have won by opening; or none."""
        game, opening, sides = self._game, self._opening, self._rules.sides
        if not opening or opening.turn != game.turn or sides.of(opening.ship) != winner:
            return ()
        for rival in game.tied_to_open:
            if sides.are_enemies(opening.ship, rival.ship) and sides.all[rival.side].runners:
                game.restart_turn(rival)
                if _winner_under_sail(game) == rival.side:
                    return _in_order(opening.ship.number, rival.ship.number)
        return ()


def _winner_under_sail(game: Game) -> int | None:
    """The side that wins in this turn if each ship that can reaches its goal, and no die is rolled.

    The game is left in this turn.
    """
    turn = game.turn
    while game.turn == turn and not game.outcome():
        goal, moves = game.active.goal, game.legal_moves()
        game.make(min(moves, key=lambda move: (move.collides_at is not None, goal.isdisjoint(move.path))))
        if game.phase is Phase.FIGHT:
            game.hold_fire()
    if game.turn > turn:
        game.take_back()
    outcome = game.outcome()
    return outcome.winner if outcome else None


def _in_order(*numbers: int) -> tuple[int, ...]:
    return tuple(sorted(numbers))
