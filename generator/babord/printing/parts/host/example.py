"""The example that a host shows: a few actions by two of the scenario's ships, played by the engine on its map."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import islice, product
from typing import NamedTuple

from babord.engine import combat, permissions
from babord.engine.action import Action, Attack
from babord.engine.game import Fight, Game
from babord.engine.sailing import Move, is_water
from babord.engine.scenario_rules import ScenarioRules
from babord.engine.ship_state import ShipState
from babord.engine.sides import is_race
from babord.engine.wind import Helm
from babord.hexes import Grid, Hex, Pose
from babord.model.scenario import Scenario, Ship
from babord.printing.parts.worked_turn import ExampleDice

MOST_ACTIONS = 3

_MOST_STEPS = 3
_FRAME = (3.5, 2.0)  # in hex widths: an action that spreads no further across and down can be drawn large
_BOARDING = (combat.BOARDING_FACES[0], 2, combat.BOARDING_FACES[0], 3)
# The search is bounded by counts, so that every machine finds the same example.
_PAIRS, _POSITIONS, _OPENINGS = 4, 40, 5


class Shown(NamedTuple):
    """One action of the example."""

    action: Action
    other: Ship
    other_pose: Pose
    opens_turn: bool
    was_reloading: bool


class Example(NamedTuple):
    """It has no action if no two enemies can move or fight."""

    ships: tuple[Ship, ...] = ()  # the two that play, as they are set out for it
    moved: Ship | None = None  # the one that is not on its starting hex
    bystanders: tuple[Ship, ...] = ()  # the rest of the table, which stays as it was set out
    shown: tuple[Shown, ...] = ()


def extent(action: Action, grid: Grid) -> tuple[float, float]:
    """How far the action's hexes spread across and down, in hex widths."""
    xs, ys = zip(*map(grid.centre, action.course + ([action.roll.at] if action.roll else [])), strict=True)
    return round(max(xs) - min(xs), 2), round(max(ys) - min(ys), 2)


def example(scenario: Scenario, on_map: Sequence[Ship]) -> Example:
    """The most instructive example found, for a table on which those units are set out. It depends on no name.

    Every action moves or fights. None collides, reaches a goal or makes a ship surrender. In a race, nobody fights.
    """
    rules, best, best_merit = ScenarioRules(scenario), Example(), tuple[bool, ...]()
    for pair in _pairs(rules, on_map)[:_PAIRS]:
        bystanders = tuple(unit for unit in on_map if unit not in pair)
        taken = {unit.start.at for unit in bystanders}
        for ships in islice(_positions(rules, pair, taken), _POSITIONS):
            lesson = _Lesson(rules, ships, taken)
            for shown in lesson.plays():
                if (merit := lesson.merit(shown)) > best_merit:
                    moved = next((ship for ship, own in zip(ships, pair, strict=True) if ship.start != own.start), None)
                    best, best_merit = Example(ships, moved, bystanders, shown), merit
                if all(merit):
                    return best
        if best_merit[:3] == (True, True, True):
            break
    return best


def _pairs(rules: ScenarioRules, on_map: Sequence[Ship]) -> list[tuple[Ship, Ship]]:
    """Pairs of enemy ships, the best first. The first of a pair stays on its hex, and the second may be brought up."""
    grid, sides, present = rules.scenario.mat.grid, rules.sides, set(on_map)

    def worth(ship: Ship) -> tuple[int, ...]:
        return ship in present, min(ship.pc, 4), permissions.may_move(ship)

    def rank(pair: tuple[Ship, Ship]) -> tuple[int, ...]:
        stays, comes = pair
        column, row = stays.start.at
        sea_room = min(column, row, grid.columns + 1 - column, grid.rows + 1 - row, 3)
        together = (one + other for one, other in zip(worth(stays), worth(comes), strict=True))
        can_meet = permissions.may_move(comes) or comes.start.at in rules.first_arc(stays)
        return (
            can_meet,
            permissions.may_move(comes),
            *together,
            sea_room,
            -grid.distance(stays.start.at, comes.start.at),
        )

    ships = [ship for side in sides.all for ship in sorted(side.ships, key=worth, reverse=True)[:12]]
    return sorted((pair for pair in product(ships, ships) if sides.are_enemies(*pair)), key=rank, reverse=True)


def _positions(rules: ScenarioRules, pair: tuple[Ship, Ship], taken: Collection[Hex]) -> Iterator[tuple[Ship, Ship]]:
    """The pair as it starts; then with the second brought near the first, from its own side and heading for it."""
    mat, (stays, comes) = rules.scenario.mat, (replace(ship, arrives=1) for ship in pair)
    grid, there = mat.grid, stays.start.at
    if there in taken:
        return
    if comes.start.at not in (there, *taken):
        yield stays, comes
    if not permissions.may_move(comes):
        return
    nearest_shot = min((grid.distance(there, at) for at in rules.first_arc(stays)), default=1)
    gap, goal = nearest_shot + 2 + permissions.may_move(stays), rules.sides.goal_hexes(comes)
    span = range(-gap, gap + 1)
    around = (Hex(there.column + across, there.row + down) for across in span for down in span)
    avoided = {there, comes.start.at, *taken, *goal}
    free = [at for at in around if is_water(mat, at) and at not in avoided]
    for at in sorted(free, key=lambda at: 3 * abs(grid.distance(at, there) - gap) + grid.distance(at, comes.start.at)):
        headings = sorted(range(6), key=lambda heading: grid.distance(grid.neighbour(at, heading), there))
        yield from ((stays, replace(comes, start=Pose(at, heading))) for heading in headings[:2])


class _Lesson:
    """A game of those two ships alone. They keep out of the hexes that are `taken`, and out of their goals."""

    def __init__(self, whole: ScenarioRules, ships: Sequence[Ship], taken: Collection[Hex]) -> None:
        scenario, by_fleet = whole.scenario, {ship.fleet: (ship,) for ship in ships}
        fleets = tuple(
            replace(fleet, ships=by_fleet.get(index, ()), batteries=(), goal=None)
            for index, fleet in enumerate(scenario.fleets)
        )
        self._whole, self._taken, self._grid, self._dice = whole, taken, scenario.mat.grid, ExampleDice()
        self._rules = ScenarioRules(replace(scenario, fleets=fleets), whole)
        able = [whole.abilities(ship) for ship in ships]
        attack = Attack.FIRE if any(one.fires for one in able) else Attack.BOARD
        self._attack = attack if any(one.fires or one.boards for one in able) and not is_race(whole.sides.all) else None

    def plays(self) -> Iterator[tuple[Shown, ...]]:
        """For each of the best opening moves, that action and the best ones to follow it."""
        for move in self._ranked(Game(self._rules, self._dice), opening=True)[:_OPENINGS]:
            game = Game(self._rules, self._dice)
            shown = [self._play(game, move)]
            while len(shown) < MOST_ACTIONS and (moves := self._ranked(game, opening=False)):
                shown.append(self._play(game, moves[0]))
            yield tuple(shown)

    def merit(self, shown: Sequence[Shown]) -> tuple[bool, ...]:
        """What those actions teach, from what matters most. The first two must do alone on a crowded page."""
        actions, peaceful = [one.action for one in shown], self._attack is None
        first, second = actions[0], actions[:2][-1]
        return (
            peaceful or bool(first.roll or second.roll),
            _turns(first) or _turns(second),
            len(actions) > 1,
            all(map(self._fits, actions)),
            peaceful or bool(second.fight_losses or first.fight_losses),
            len(actions) == MOST_ACTIONS,
            peaceful or all(action.tied == 1 for action in actions),
            not first.steps or _is_varied(first),
            not (first.steps and first.roll),
            peaceful or bool(actions[-1].roll),
        )

    def _fits(self, action: Action) -> bool:
        return all(spread <= most for spread, most in zip(extent(action, self._grid), _FRAME, strict=True))

    def _ranked(self, game: Game, opening: bool) -> list[Move]:
        """The active ship's moves that are worth showing, the best first."""
        goal, ranked = self._whole.sides.goal_hexes(game.active.ship), []
        for move in game.legal_moves():
            is_clear = not any(at in self._taken or at in goal for at in move.path)
            if not is_clear or move.collides_at or move.pivot or len(move.helms) > _MOST_STEPS:
                continue
            action = self._play(game, move).action
            game.take_back()
            game.take_back()
            if (action.steps or action.roll) and not action.left:
                ranked.append((self._rank(action, goal, game, opening), move))
        return [move for _, move in sorted(ranked, key=lambda one: one[0], reverse=True)]

    def _rank(self, action: Action, goal: Collection[Hex], game: Game, opening: bool) -> tuple[int, ...]:
        """The opening action shows how to move, and those that follow it how to fight."""
        grid, steps, fits = self._grid, len(action.steps), self._fits(action)
        has_way = bool(game.active.sailing.step(action.end, Helm.AHEAD))
        if goal and not self._attack:
            to_go = min(grid.distance(grid.neighbour(*action.end), at) for at in goal)
            return fits, opening and _turns(action), has_way, -to_go, steps
        far = grid.distance(action.end.at, game.enemies()[0].pose.at)
        if opening or not self._attack:
            return fits, _turns(action), has_way, not action.roll, _is_varied(action), -max(2, far), steps
        harm = sum(loss.damage.pc for loss in action.fight_losses)
        return bool(action.roll), fits, harm, has_way, -abs(steps - 2), _turns(action), -abs(far - 2)

    def _play(self, game: Game, move: Move) -> Shown:
        """Make the move, then fight if there is a target. That is two calls to take back."""
        active, other, opens = game.active, game.enemies()[0], len(game.waiting) > 1
        was_reloading = active.has_reload_marker
        game.make(move)
        # Once a broadside has been shown, a ship that is down to one die does better to board.
        attacks = [Attack.BOARD] if game.turn > 1 and active.pc == 1 and not was_reloading else []
        for attack in (*attacks, self._attack) if self._attack else ():
            if (fight := Fight(attack, other)) in game.legal_fights():
                self._dice.faces = self._broadside(active, other) if attack == Attack.FIRE else _BOARDING
                return Shown(game.fight(fight), other.ship, other.pose, opens, was_reloading)
        return Shown(game.hold_fire(), other.ship, other.pose, opens, was_reloading)

    def _broadside(self, active: ShipState, target: ShipState) -> list[int]:
        """Faces that give up to two hits, or one from a ship that has lost PC, but never too many to survive."""
        wanted = range(3 if active.pc == active.ship.pc else 2)
        hits = max(count for count in wanted if not target.is_lost_by(target.damage_rule.damage(count)))
        scores = self._rules.scenario.rules.to_hit.value
        faces = [max(1, min(miss, min(scores) - 1)) for miss in (3, 2, 1, 3, 2, 1)] * active.pc
        for place, face in ((0, 6), (2 if active.pc > 2 else 1, 5))[:hits]:
            faces[place] = face
        return faces


def _turns(action: Action) -> bool:
    return action.end.heading != action.start.heading


def _is_varied(action: Action) -> bool:
    """Whether it has a step straight on and a turn, and steps of different prices."""
    helms, prices = {step.helm for step in action.steps}, {step.cost for step in action.steps}
    return Helm.AHEAD in helms and len(helms) > 1 and len(prices) > 1
