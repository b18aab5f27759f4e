"""The strongest bot. It weighs each move by its own attack, the enemy's reply, the reload and the wind."""

from collections.abc import Collection
from math import inf, sqrt
from random import Random

from babord.bots.odds import BOARD, NO_ATTACK, harm, points_of, reply
from babord.bots.orders import Stance, is_precious, is_prize, orders
from babord.bots.sea_room import SeaRoom
from babord.bots.simple import pick
from babord.bots.targets import Targets
from babord.engine.action import Attack
from babord.engine.combat import COLLISION
from babord.engine.game import Fight, Game
from babord.engine.sailing import Move
from babord.engine.ship_state import ShipState
from babord.engine.wind import distance_from_wind
from babord.hexes import Hex, Pose
from babord.model.mat import Mat

# Weights, in PC, found by playing the captain against the novice.
_CAUTION = 0.8  # of the enemy's reply
_LOADED = 0.15  # of a point-blank broadside: what keeping the guns loaded is worth
_WEATHER_GAGE = 0.45  # of the reply that is left when we shall act twice running
_TEMPO = 0.35  # of the broadside that acting twice would give us
_TO_WINDWARD = 0.03  # for each half hex upwind of the enemy pursued, up to four hexes
_APPROACH = 0.04  # for each hex from the enemy pursued
_IMPATIENCE = 0.006  # more, each turn: two cautious captains must still meet
_EVASION = 0.1  # for each hex too near an enemy evaded, too near an edge, or to leeward
_SEA_ROOM = 3  # hexes from an edge
_HASTE = 1.2  # for each PM between a runner and its goal
_FORCED = 2.0  # for each free turn that an end forces; a collision counts as several
_WITHIN = 20  # hexes: no ship farther off can matter this turn


class Captain:
    def __init__(self, targets: Targets, chance: Random) -> None:
        self.targets, self.chance = targets, chance

    def move(self, game: Game) -> Move:
        active, room = game.active, SeaRoom(game, self.targets.pathfinder)
        moves = room.moves
        to_goal = self.targets.to_goal(active, moves, by_turns=True)
        if to_goal and (safe := room.clear(to_goal.get(0, ()))):
            return moves[safe[0]]
        if ramming := _ramming_to_win(game):
            return ramming
        clear = room.clear(moves)
        hexes = {end.at for end in clear}
        if to_goal:
            costs = {end: _HASTE * left for left, ends in to_goal.items() for end in room.clear(ends)}
        else:
            away = self._pursuit_costs(game, hexes)
            costs = {end: away[end.at] for end in clear}
        weighing = _Weighing(game, self.targets, hexes)
        # Weighing an end is the dear part, so the most hopeful come first, and those with no hope are left out.
        at_most = {at: weighing.at_most(at) for at in hexes}
        hopes = {end: cost - at_most[end.at] for end, cost in costs.items()}
        scores, least = {}, inf
        for end in sorted(hopes, key=hopes.__getitem__):
            if hopes[end] > least + 1e-5:
                break
            if (score := round(costs[end] - weighing.best(end)[0], 6)) <= least:
                scores[end] = round(score + _FORCED * room.forces(end), 6)
                least = min(least, scores[end])
        return moves[pick(self.chance, [end for end, score in scores.items() if score == least])]

    def _pursuit_costs(self, game: Game, hexes: Collection[Hex]) -> dict[Hex, float]:
        """The cost of ending in each hex, for being far from the enemy pursued or to leeward of it."""
        given, wind = orders(game, self.targets.pathfinder), game.scenario.mat.wind
        pursued, distances = given.enemy, self.targets.off_station(given, hexes)
        pull = _APPROACH + _IMPATIENCE * game.turn
        if given.stance == Stance.EVADE:
            return {at: _EVASION * (distances[at] + _lack_of_room(game.scenario.mat, at)) for at in hexes}
        if given.urgent:
            return {at: pull * 6 * distances[at] for at in hexes}
        theirs = distance_from_wind(wind, pursued.pose.at)
        return {
            at: pull * distances[at] + _TO_WINDWARD * max(-8, min(8, distance_from_wind(wind, at) - theirs))
            for at in hexes
        }

    def fight(self, game: Game, fights: list[Fight]) -> Fight | None:
        pose = game.active.pose
        return _Weighing(game, self.targets, [pose.at]).best(pose)[1]


def _ramming_to_win(game: Game) -> Move | None:
    """A collision that takes the last enemy, and that the active ship survives."""
    enemy, *others = game.enemies() + game.enemies_to_come()
    if others or not enemy.is_lost_by(COLLISION) or game.active.is_lost_by(COLLISION):
        return None
    rammings = (move for move in game.legal_moves() if move.collides_at == enemy.pose.at)
    return next(rammings, None) if enemy in game.afloat else None


def _lack_of_room(mat: Mat, at: Hex) -> float:
    """How far to leeward the hex is, plus how near the edges, in hexes. A ship that runs there cannot run again."""
    to_edges = min(at.column - 1, mat.columns - at.column), min(at.row - 1, mat.rows - at.row)
    return distance_from_wind(mat.wind, at) / 2 + sum(max(0, _SEA_ROOM - room) for room in to_edges)


class _Weighing:
    """The worth of ending the active ship's move in a pose, in one of the given hexes."""

    def __init__(self, game: Game, targets: Targets, hexes: Collection[Hex]) -> None:
        self._active = active = game.active
        self._targets, self._points, self._runner = targets, points_of(active), bool(active.goal)
        self._precious = is_precious(active)
        # An enemy fires only once, perhaps on a friend. A squadron whose ships each feared every enemy would hide.
        self._exposure = 1.0 if self._precious else 1 / sqrt(len(game.friends()))
        self._best_score = min(active.gunnery.to_hit)
        self._bits = {at: targets.around(at, 0) for at in hexes}
        self._feared = dict.fromkeys(hexes, 0.0)  # the harm of all the enemies' replies, if we do nothing
        self._replies: dict[tuple[Hex, ShipState], tuple[float, tuple[int, ...]]] = {}  # their weight, and the attacks
        self._shot_next: dict[Hex, list[ShipState]] = {at: [] for at in hexes}  # enemies that we act again before
        self._in_range: dict[Hex, list[ShipState]] = {at: [] for at in hexes}
        self._most_now = dict.fromkeys(hexes, 0.0)  # the most that a fight there could be worth
        self._most_next = dict.fromkeys(hexes, 0.0)  # and the next broadside
        self._anywhere = sum(self._bits.values())
        for enemy in game.enemies():
            distance = game.scenario.mat.grid.distance(active.pose.at, enemy.pose.at)
            reach = max(active.pm + active.gunnery.range, enemy.pm + enemy.gunnery.range)
            if distance <= min(_WITHIN, active.pm + reach):
                self._add(enemy, set(game.acts_again_before(enemy, hexes)))

    def _add(self, enemy: ShipState, twice: set[Hex]) -> None:
        """Note what that enemy means for each hex. From those in `twice`, we act again before it does."""
        active, theirs, prize = self._active, points_of(enemy), is_prize(enemy, self._active.side)
        threat = self._targets.threat(enemy.sailing, enemy.gunnery, enemy.pose, enemy.pm)
        fires, boards = enemy.may_fire, enemy.may_board(active)
        dangerous = self._anywhere & (threat.either if fires else threat.board if boards else 0)
        near = self._anywhere & self._targets.around(enemy.pose.at, active.gunnery.range)
        point_blank = harm(self._best_score, self._points, theirs, prize)
        most_now = max(point_blank if active.may_fire else 0, harm(BOARD, self._points, theirs, prize))
        for at, bit in self._bits.items() if dangerous or near else ():
            feared = 0.0
            if dangerous & bit:
                score = threat.score(bit) if fires else None
                answers = ((score,) if score else ()) + ((BOARD,) if boards and threat.board & bit else ())
                fear = (_WEATHER_GAGE if at in twice else _CAUTION) * self._exposure
                feared = fear * reply(NO_ATTACK, self._points, theirs, answers, self._precious)
                self._feared[at] += feared
                self._replies[at, enemy] = fear, answers
            if near & bit:
                self._in_range[at].append(enemy)
                self._most_now[at] = max(self._most_now[at], most_now + feared)
        if twice and not self._runner:
            soon = self._targets.around(enemy.pose.at, active.pm + active.gunnery.range)
            most_next = _TEMPO * point_blank
            for at in twice:
                if soon & self._bits[at]:
                    self._shot_next[at].append(enemy)
                    if most_next > self._most_next[at]:
                        self._most_next[at] = most_next

    def at_most(self, at: Hex) -> float:
        """A worth that no pose in that hex can exceed."""
        return self._most_now[at] + self._most_next[at] - self._feared[at]

    def best(self, end: Pose) -> tuple[float, Fight | None]:
        """The worth of that end, and the fight that gives it."""
        active, points, runner = self._active, self._points, self._runner
        next_shot = self._next_shot(end)
        gain, best = next_shot, None
        for enemy in self._in_range[end.at]:
            at, theirs, arc, prize = enemy.pose.at, points_of(enemy), active.arc(end), is_prize(enemy, active.side)
            attacks = [arc[at]] if at in arc else []
            if at in active.gunnery.flank(end) and active.may_board(enemy):
                attacks.append(BOARD)
            for attack in attacks:
                value = harm(attack, points, theirs, prize)
                if (end.at, enemy) in self._replies:
                    fear, answers = self._replies[end.at, enemy]
                    unchecked = reply(NO_ATTACK, points, theirs, answers, self._precious)
                    value += fear * (unchecked - reply(attack, points, theirs, answers, self._precious))
                if attack == BOARD:
                    value += next_shot
                elif not runner:
                    value -= _LOADED * harm(self._best_score, points, theirs, prize)
                if value > gain + 1e-9:
                    gain, best = value, Fight(Attack.BOARD if attack == BOARD else Attack.FIRE, enemy)
        return gain - self._feared[end.at], best

    def _next_shot(self, end: Pose) -> float:
        """The worth of the best broadside that acting twice would give from that end."""
        active, enemies, worth = self._active, self._shot_next[end.at], 0.0
        if enemies:
            threat = self._targets.threat(active.sailing, active.gunnery, end, active.pm)
            for enemy in enemies:
                if score := threat.score(self._targets.around(enemy.pose.at, 0)):
                    prize = is_prize(enemy, active.side)
                    worth = max(worth, _TEMPO * harm(score, self._points, points_of(enemy), prize))
        return worth
