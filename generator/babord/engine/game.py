"""One game, from the first move to the result."""

from collections.abc import Collection, Iterable, Sequence
from copy import deepcopy
from enum import StrEnum
from typing import Any, NamedTuple, Protocol

from babord.engine import combat, permissions, turn_order
from babord.engine.action import Action, Attack, Loss, Roll
from babord.engine.outcome import Outcome, Standing, outcome
from babord.engine.sailing import Move, Step
from babord.engine.scenario_rules import ScenarioRules
from babord.engine.ship_state import ShipState
from babord.engine.wind import Helm, distance_from_wind, into_the_wind, turned
from babord.errors import UserError
from babord.hexes import Hex, Pose
from babord.model.scenario import Ship


class Dice(Protocol):
    def roll(self, count: int) -> list[int]: ...

    def draw_lot(self, count: int) -> int:
        """An index below `count`."""


class Phase(StrEnum):
    """What the game waits for."""

    MOVE = "move"  # the active ship's move, or the rest of it
    FIGHT = "fight"  # its fight, or that it holds its fire
    OVER = "over"


# A member is slow to look up in its class, and bots ask at every action.
MOVE, FIGHT, OVER, _FIRE, _BOARD = Phase.MOVE, Phase.FIGHT, Phase.OVER, Attack.FIRE, Attack.BOARD


class Precedence(StrEnum):
    """Why the active ship is the one to act."""

    OPENS = "opens"  # it is nearest the wind edge of all
    OPENS_BY_LOT = "opens-by-lot"
    NEAREST = "nearest"  # of its side's ships that are yet to act
    TIED = "tied"  # with others of those
    LAST_OF_SIDE = "last-of-side"  # no other ship of its side is yet to act


class Fight(NamedTuple):
    attack: Attack
    target: ShipState


class _Company:
    """What follows from who is on the map. Bots ask at every action, and it changes only when a ship comes or goes."""

    def __init__(self, afloat: list[ShipState], sides: int) -> None:
        self.friends = [[ship for ship in afloat if ship.side == side] for side in range(sides)]
        self.enemies = [[ship for ship in afloat if ship.side != side] for side in range(sides)]
        self.moored = frozenset([ship.pose.at for ship in afloat if not ship.sailing.under_way])
        self.winners_on_time: dict[tuple[ShipState, ...], int | None] = {}


class Game:
    """A game in progress.

    `active` acts. Before it moves, its player may `choose` another of `choices`. It moves with `make`, `sail` or
    `pivot`, or else `step` by step until `end_move`. Then it must `fight` or `hold_fire`, unless its move took it off
    the map or ended the game. Moving and fighting return the `Action` so far. Any call can be taken back. One that
    the rules forbid raises a `UserError`, with a code of `game.*.yaml`, and changes nothing.
    """

    # These are replaced and never changed in place, so that `take_back` need only put the earlier ones back.
    active: ShipState
    choices: list[ShipState]
    tied_to_open: list[ShipState]  # nearest the wind edge as this turn began
    action: Action | None  # the active ship's, once it has begun to move
    afloat: list[ShipState]  # all that is on the map, batteries included, by number
    to_come: list[ShipState]
    safe: list[int]  # how many ships of each side have reached its goal
    _company: _Company
    _waiting: list[ShipState]  # the ships yet to finish acting in this turn
    _surrendered: frozenset[int]  # by number
    _fights: list[Fight]
    _tied: int

    def __init__(self, scenario_rules: ScenarioRules, dice: Dice) -> None:
        self.scenario = scenario_rules.scenario
        self._sides = scenario_rules.sides.all
        self.has_goals = any(side.goal for side in self._sides)
        self._wind = self.scenario.mat.wind
        self._dice = dice
        self._rolled: dict[tuple[int, int, int], list[int]] = {}  # by turn, ship or 0 for a lot, and how many
        self._earlier: list[tuple[Any, ...]] = []  # for each call, what `take_back` restores
        self._fights, self._surrendered, self.safe = [], frozenset(), [0] * len(self._sides)
        self.to_come = [ShipState(ship, scenario_rules.abilities(ship)) for ship in self.scenario.units]
        self.phase, self.turn, self.action = MOVE, 0, None
        self._put_on_map([])
        self._outcome: Outcome | None = None
        self._start_turn()

    def copy(self, dice: Dice | None = None) -> "Game":
        """A game of its own, with the same past. It rolls those dice, or else a copy of this game's."""
        shared: dict[int, object] = {id(one): one for one in (self.scenario, self._sides, *self.scenario.units)}
        return deepcopy(self, (shared | {id(self._dice): dice, id(self._rolled): {}}) if dice else shared)

    def take_back(self) -> None:
        """Undo the last call that changed the game. The same call again gives the same dice."""
        if not self._earlier:
            raise UserError("game.nothing-to-take-back")
        ships, whose_go, fleets, self.tied_to_open, self._company = self._earlier.pop()
        self.phase, self.turn, self.active, self.choices, self._tied, self.action, self._fights = whose_go
        self.afloat, self.to_come, self._waiting, self.safe, self._surrendered, self._outcome = fleets
        for ship, *before in ships:
            ship.pose, ship.pm, ship.pc, ship.reloading = before
        self._by_hex = {ship.pose.at: ship for ship in self.afloat}

    def restart_turn(self, opener: ShipState) -> None:
        """Take back every call of this turn, and have that one of `tied_to_open` win the lot."""
        if opener not in self.tied_to_open:
            raise UserError("game.not-its-go", ship=opener.ship.id)
        turn = self.turn
        while self._earlier and self._earlier[-1][1][1] == turn:
            self.take_back()
        self.active, self.choices = opener, [opener]

    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        return self._outcome

    @property
    def waiting(self) -> list[ShipState]:
        """The ships yet to finish acting in this turn. Do not change the list."""
        return self._waiting

    def precedence(self) -> Precedence:
        """Why it is the active ship's go. Ask before its move has ended."""
        if self._waiting is self.afloat:
            return Precedence.OPENS_BY_LOT if self._tied > 1 else Precedence.OPENS
        if self._tied > 1:
            return Precedence.TIED
        friends_waiting = sum(ship.side == self.active.side for ship in self._waiting)
        return Precedence.NEAREST if friends_waiting > 1 else Precedence.LAST_OF_SIDE

    def others(self) -> dict[Hex, ShipState]:
        """All that is on the map but the active ship, by hex."""
        others = self._by_hex.copy()
        others.pop(self.active.pose.at, None)
        return others

    def enemies(self) -> list[ShipState]:
        """The active ship's enemies on the map. Do not change the list."""
        return self._company.enemies[self.active.side]

    def friends(self) -> list[ShipState]:
        """The ships of the active ship's side on the map, itself included. Do not change the list."""
        return self._company.friends[self.active.side]

    @property
    def moored(self) -> frozenset[Hex]:
        """The hexes of all that is on the map and never moves."""
        return self._company.moored

    def enemies_to_come(self) -> list[ShipState]:
        return [ship for ship in self.to_come if ship.side != self.active.side]

    def friends_to_come(self) -> list[ShipState]:
        return [ship for ship in self.to_come if ship.side == self.active.side]

    def winner_on_time(self, losing: Collection[ShipState] = ()) -> int | None:
        """The side that wins if those ships surrender and nothing else happens until the end. None is a draw."""
        if (key := tuple(losing)) not in (known := self._company.winners_on_time):
            result = outcome(self._standings(losing), turns_over=True)
            known[key] = result.winner if result else None
        return known[key]

    def acts_again_before(self, enemy: ShipState, ends: Iterable[Hex]) -> list[Hex]:
        """Those of the hexes from which the active ship, as between the two, would act again before that enemy."""
        if enemy in self._waiting:
            return []
        theirs = distance_from_wind(self._wind, enemy.pose.at)
        return [at for at in ends if distance_from_wind(self._wind, at) < theirs]

    @property
    def pm_left(self) -> int:
        """The PM that the active ship may still spend."""
        return self.active.pm - (self.action.spent if self.action else 0) if self.phase is MOVE else 0

    def legal_steps(self) -> list[Step]:
        """The steps that the active ship may take next. One at another ship is a collision."""
        return self.active.sailing.open_steps(self.active.pose, self.pm_left)

    def legal_moves(self) -> list[Move]:
        """One move for each way to finish the active ship's. Once it has taken a step, the first is to stop there."""
        if self.phase is not MOVE:
            return []
        active = self.active
        pm = self.pm_left if self.action else active.pm
        moves = active.sailing.moves(active.pose, pm, self.others(), active.goal)
        return [Move((), (), active.pose, 0), *(move for move in moves if move.helms)] if self.action else moves

    def may_end_move(self) -> bool:
        """Whether `end_move` is allowed now."""
        return self.phase is MOVE and bool(self.action or not self.active.sailing.under_way)

    def legal_fights(self) -> list[Fight]:
        return list(self._fights)

    def why_no_step(self, helm: Helm) -> UserError:
        """Why a step that is not among `legal_steps` is refused."""
        return self._no_step(self.active.pose, helm, self.pm_left)

    def choose(self, ship: ShipState) -> None:
        """Make one of `choices` the active ship."""
        self._expect(MOVE)
        if self.action or ship not in self.choices:
            raise UserError("game.not-its-go", ship=ship.ship.id)
        self._remember(ship)
        self.active = ship

    def make(self, move: Move) -> Action:
        return self.pivot(move.pivot) if move.pivot else self.sail(move.helms)

    def step(self, helm: Helm) -> Action:
        """Take one step. The move goes on, unless the ship collides or enters its goal."""
        return self.sail([helm], goes_on=True)

    def end_move(self) -> Action:
        """Stop after the steps that were taken. This is the whole move of a ship that may not move."""
        return self.sail([])

    def sail(self, helms: Sequence[Helm], goes_on: bool = False) -> Action:
        """Take those steps, and end the move unless it `goes_on`. Only the last may collide or enter the goal."""
        self._expect(MOVE)
        active, by_hex, steps = self.active, self._by_hex, list(self.action.steps) if self.action else []
        if not (helms or steps) and active.sailing.under_way:
            raise UserError("game.must-move", ship=active.ship.id)
        pose, pm, struck, is_safe = active.pose, self.pm_left if steps else active.pm, None, False
        for helm in helms:
            if struck or is_safe:
                raise UserError("game.move-ended", ship=active.ship.id)
            step = active.sailing.step(pose, helm)
            if step is None or step.cost > pm:
                raise self._no_step(pose, helm, pm)
            steps.append(step)
            pm, at = pm - step.cost, step.to.at
            if at in by_hex and by_hex[at] is not active:
                struck = by_hex[at]
            else:
                pose, is_safe = step.to, at in active.goal
        return self._move(pose, tuple(steps), None, struck, is_safe, goes_on and not struck)

    def pivot(self, helm: Helm) -> Action:
        """Make the free turn of a ship with no step open."""
        self._expect(MOVE)
        active = self.active
        if self.action or helm == Helm.AHEAD or not active.sailing.is_stuck(active.pose, active.pm):
            raise UserError("game.no-free-turn")
        return self._move(Pose(active.pose.at, turned(active.pose.heading, helm)), (), helm, None, False, False)

    def fight(self, fight: Fight) -> Action:
        """Fire or board, which ends the action."""
        self._expect(FIGHT)
        if fight not in self._fights:
            raise self.why_no_fight(fight)
        assert self.action
        active, (attack, target), at, to_hit, hits = self.active, fight, fight.target.pose.at, 0, 0
        self._remember(target)
        if attack == _FIRE:
            dice, to_hit = self._roll(combat.broadside_dice(active.pc)), active.arc(active.pose)[at]
            damage = target.damage_rule.damage(hits := combat.count_hits(dice, to_hit))
        else:
            dice = self._roll(combat.BOARDING_DICE)
            damage = combat.Damage(0, target.pc - combat.PC_AFTER_BOARDING if combat.boarding_succeeds(dice) else 0)
        roll, losses = Roll(attack, target.ship, at, tuple(dice), to_hit, hits), _hurt(target, damage)
        left = self.action.left + self._settle() if losses and losses[0].surrenders else self.action.left
        return self._end_action(Action._make((*self.action[:-3], left, roll, losses)), attack == _FIRE)

    def hold_fire(self) -> Action:
        """End the action with no fight."""
        self._expect(FIGHT)
        assert self.action
        self._remember(self.active)
        return self._end_action(self.action)

    def _expect(self, phase: Phase) -> None:
        if self.phase is not phase:
            code = {MOVE: "must-move", FIGHT: "move-ended", OVER: "over"}[self.phase]
            raise UserError(f"game.{code}", ship=self.active.ship.id)

    def _no_step(self, pose: Pose, helm: Helm, pm: int) -> UserError:
        """Why the active ship, with those PM left, cannot take that step."""
        sailing = self.active.sailing
        step, is_priced = sailing.step(pose, helm), sailing.costs[pose.heading][helm] is not None
        by_wind = "into-the-wind" if turned(pose.heading, helm) == into_the_wind(self._wind) else "against-the-wind"
        forbidden = by_wind if sailing.under_way else "never-moves"
        code = "too-few-pm" if step else "no-water" if is_priced else forbidden
        return UserError(f"game.{code}", ship=self.active.ship.id, cost=step and step.cost, pm=pm)

    def why_no_fight(self, fight: Fight) -> UserError:
        """Why a fight that is not among `fights_from_here` is refused."""
        active, target = self.active, fight.target
        if target not in self.enemies():
            code = "not-an-enemy"
        elif fight.attack == _FIRE:
            is_screened = active.gunnery.is_behind_land(active.pose, target.pose.at)
            code = "reloading" if active.reloading else "behind-land" if is_screened else "out-of-arc"
        else:
            code = "not-alongside" if active.may_board(target) else "may-not-board"
        return UserError(f"game.{code}", ship=active.ship.id, target=target.ship.id)

    def _remember(self, other: ShipState) -> None:
        """Note the game as it stands, before a change to it, to the active ship and to that one."""
        one = self.active
        ships = (one, one.pose, one.pm, one.pc, one.reloading), (other, other.pose, other.pm, other.pc, other.reloading)
        whose_go = self.phase, self.turn, self.active, self.choices, self._tied, self.action, self._fights
        fleets = self.afloat, self.to_come, self._waiting, self.safe, self._surrendered, self._outcome
        self._earlier.append((ships, whose_go, fleets, self.tied_to_open, self._company))

    def _roll(self, count: int) -> list[int]:
        key = self.turn, self.active.ship.number, count
        return self._rolled.get(key) or self._rolled.setdefault(key, self._dice.roll(count))

    def _draw_lot(self, count: int) -> int:
        key = self.turn, 0, count
        return (self._rolled.get(key) or self._rolled.setdefault(key, [self._dice.draw_lot(count)]))[0]

    def _move(
        self,
        end: Pose,
        steps: tuple[Step, ...],
        pivot: Helm | None,
        struck: ShipState | None,
        is_safe: bool,
        goes_on: bool,
    ) -> Action:
        """Carry out a move that was found legal, or a part of one."""
        active = self.active
        self._remember(struck or active)
        self._by_hex[end.at] = self._by_hex.pop(active.pose.at)
        start, pm, active.pose = self.action.start if self.action else active.pose, active.pm, end
        losses = _hurt(active, combat.COLLISION) + _hurt(struck, combat.COLLISION) if struck else ()
        left = self._settle(safe=active if is_safe else None) if struck or is_safe else ()
        is_last = self._outcome is not None or active.ship in left
        if not (goes_on or is_last):
            self.phase, self._fights = FIGHT, self.fights_from_here()
        hit, had_target = struck.ship if struck else None, bool(self._fights)
        self.action = Action(
            self.turn, active.ship, self._tied, pm, start, end, steps, pivot, hit, losses, is_safe, had_target, left
        )
        return self._end_action(self.action) if is_last else self.action

    def fights_from_here(self) -> list[Fight]:
        """The fights that the active ship has if its move ends where it now lies."""
        active, fights = self.active, []
        (column, row), far = active.pose.at, active.gunnery.range
        arc = flank = None
        for other in self.enemies():
            # An arc is dear to work out on a large map, and most enemies are too many columns or rows away.
            if -far <= (at := other.pose.at)[0] - column <= far and -far <= at[1] - row <= far:
                if arc is None or flank is None:
                    arc, flank = active.arc(active.pose), active.gunnery.flank(active.pose)
                if at in arc:
                    fights.append(Fight(_FIRE, other))
                if at in flank and active.may_board(other):
                    fights.append(Fight(_BOARD, other))
        return fights

    def _standings(self, losing: Collection[ShipState] = ()) -> list[Standing]:
        """How the sides stand, or would if those ships surrendered."""
        ships, runners = [0] * len(self._sides), [0] * len(self._sides)
        for ship in self.afloat + self.to_come:
            if ship not in losing:
                ships[ship.side] += ship.counts_as_ship
                runners[ship.side] += bool(ship.goal)
        lost = self._surrendered | {ship.ship.number for ship in losing}
        captured = [sum(prize.number in lost for prize in side.prizes) for side in self._sides]
        return list(map(Standing, self._sides, ships, runners, self.safe, captured))

    def _settle(self, safe: ShipState | None = None) -> tuple[Ship, ...]:
        """Take off and return the ship that is safe, those that surrender and those of beaten sides. Note any end."""
        before = self.afloat
        self.safe = [count + (safe is not None and safe.side == side) for side, count in enumerate(self.safe)]
        self._surrendered |= {ship.ship.number for ship in before if ship.has_surrendered}
        self.afloat = [ship for ship in before if not (ship.has_surrendered or ship is safe)]
        standings = self._standings()
        self._outcome = outcome(standings)
        beaten = [standing.is_beaten for standing in standings]
        self._put_on_map([ship for ship in self.afloat if not beaten[ship.side]])
        self.to_come = [ship for ship in self.to_come if not beaten[ship.side]]
        self._waiting = [ship for ship in self._waiting if ship in self.afloat]
        return tuple([ship.ship for ship in before if ship not in self.afloat])

    def _end_action(self, action: Action, fired: bool = False) -> Action:
        """Pass to the next ship, and return the action."""
        active = self.active
        active.reloading, self.action, self._fights = fired, None, []
        if not self._outcome:
            self._waiting = waiting = self._waiting.copy()
            if active in waiting:
                waiting.remove(active)
            if waiting:
                self.choices = turn_order.next_to_act(self._wind, waiting, active.side) if waiting[1:] else waiting
                self.active, self._tied = self.choices[0], len(self.choices)
            else:
                self._start_turn()
        self.phase = OVER if self._outcome else MOVE
        return action

    def _bring_in(self) -> None:
        """Put on the map, in file order, each ship that is due and whose hex is free."""
        on_map = self._by_hex.copy()
        for ship in self.to_come:
            if permissions.first_turn(ship.ship) <= self.turn:
                on_map.setdefault(ship.pose.at, ship)
        self.to_come = [ship for ship in self.to_come if on_map.get(ship.pose.at) is not ship]
        self._put_on_map(sorted(on_map.values(), key=lambda ship: ship.ship.number))

    def _put_on_map(self, afloat: list[ShipState]) -> None:
        self.afloat, self._company = afloat, _Company(afloat, len(self._sides))
        self._by_hex = {ship.pose.at: ship for ship in afloat}

    def _start_turn(self) -> None:
        """Start the next turn that has anything on the map, or end the game if the turns run out first."""
        while self.turn < self.scenario.turns:
            self.turn += 1
            if self.to_come:
                self._bring_in()
            if self.afloat:
                self._find_opener()
                return
        self._outcome = outcome(self._standings(), turns_over=True)

    def _find_opener(self) -> None:
        self._waiting, tied = self.afloat, turn_order.nearest_the_wind(self._wind, self.afloat)
        # The club's text draws lots for the opener, whoever owns the ships.
        self.active = tied[self._draw_lot(len(tied)) if len(tied) > 1 else 0]
        self.choices, self._tied, self.tied_to_open = [self.active], len(tied), tied


def _hurt(ship: ShipState, damage: combat.Damage) -> tuple[Loss, ...]:
    """Do that damage to the ship, and return its loss, if it has any."""
    pm, pc = ship.pm, ship.pc
    ship.suffer(damage)
    if pm == ship.pm and pc == ship.pc:
        return ()
    return (Loss(ship.ship, combat.Damage(pm - ship.pm, pc - ship.pc), ship.has_surrendered),)
