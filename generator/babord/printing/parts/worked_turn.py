"""An example of one ship's action, played by the engine under the rules in force."""

from collections.abc import Sequence
from dataclasses import replace

from babord.engine import permissions
from babord.engine.action import Action, Attack
from babord.engine.game import Fight, Game
from babord.engine.scenario_rules import ScenarioRules
from babord.hexes import Hex, Pose
from babord.model.mat import Mat
from babord.model.rules import Rules
from babord.model.scenario import Fleet, Scenario, Ship
from babord.model.text import NO_TEXT

MIDDLE = Hex(21, 21)

_FAR_OFF = Hex(1, 1)
_MOST_STEPS = 3


class ExampleDice:
    """Dice that always show their `faces`, from the first."""

    faces: Sequence[int] = (6, 2, 5, 3, 1, 4, 2, 3, 6, 1, 4, 2)

    def roll(self, count: int) -> list[int]:
        return list(self.faces[:count])

    def draw_lot(self, count: int) -> int:
        return 0


def open_sea(wind: str) -> Mat:
    """A mat with no edge within a move or a shot of `MIDDLE`."""
    return Mat(wind, 2 * MIDDLE.column - 1, 2 * MIDDLE.row - 1)


def _game(rules: Rules, sea: Mat, start: Pose, enemy_at: Hex) -> Game:
    """A game in which our ship is to move. Its enemy lies at anchor, and has more points than any broadside takes."""
    kind = max(
        rules.ship_types,
        key=lambda kind: (kind.movement == rules.movement, kind.key == "frigate", permissions.may_board(kind, rules)),
    )
    ours = Ship("", 1, 0, kind, start, kind.pm.value, kind.pc.value, "", kind.look, kind.name, kind.key)
    enemy = replace(ours, number=2, fleet=1, start=Pose(enemy_at, 0), pm=99, pc=99, anchored=True)
    fleets = tuple(Fleet(NO_TEXT, "", (ship,), ship.fleet) for ship in (ours, enemy))
    game = Game(ScenarioRules(Scenario(NO_TEXT, "", NO_TEXT, 1, sea, rules, fleets, (NO_TEXT, NO_TEXT))), ExampleDice())
    if game.active.ship is enemy:
        game.end_move()
        game.hold_fire()
    return game


def worked_turn(rules: Rules, wind: str) -> Action:
    """A move of a few different steps and then a broadside if the rules allow one, chosen to lie across the page."""
    sea, moves = open_sea(wind), []
    for game in (_game(rules, sea, Pose(MIDDLE, heading), _FAR_OFF) for heading in range(6)):
        for move in (move for move in game.legal_moves() if 0 < len(move.helms) <= _MOST_STEPS):
            moves.append(game.make(move))
            game.take_back()

    def variety(action: Action) -> tuple[int, ...]:
        points, manoeuvres = zip(*action.cost_keys(wind), strict=True)
        return len(set(manoeuvres)), len(set(points)), len({step.cost for step in action.steps})

    def rank(action: Action, target: Hex | None) -> tuple[float, ...]:
        """A shot at middle range comes first, then a low picture, then a course from left to right."""
        grid, end = sea.grid, action.end.at
        ys = [grid.centre(at)[1] for at in (*action.course, target or end)]
        off_range = abs(grid.distance(end, target) - 2) if target else 99
        return -off_range, round(min(ys) - max(ys), 1), round(grid.centre(end)[0] + grid.centre(target or end)[0], 1)

    most = max(map(variety, moves))
    # An enemy on the course would have been in the way.
    varied, arc = (one for one in moves if variety(one) == most), game.active.arc
    choices = [(one, at) for one in varied for at in (None, *arc(one.end)) if at not in one.course]
    best, target = max(choices, key=lambda choice: rank(*choice))
    if target is None:
        return best
    game = _game(rules, sea, best.start, target)
    game.sail([step.helm for step in best.steps])
    return game.fight(Fight(Attack.FIRE, game.enemies()[0]))
