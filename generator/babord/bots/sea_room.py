"""Sailing in company: the moves that hit nothing, and the ends that leave every ship of the side a way on."""

from collections.abc import Mapping

from babord.bots.pathfinder import Pathfinder
from babord.engine.game import Game
from babord.engine.sailing import Move
from babord.engine.ship_state import ShipState
from babord.hexes import Hex, Pose

_MOVES_AHEAD = 4
# What an end may force is counted in free turns. A collision counts as more than can be foreseen.
COLLISION = _MOVES_AHEAD + 2


class SeaRoom:
    """The room that the active ship has, if the others stay where they are and late friends come."""

    def __init__(self, game: Game, pathfinder: Pathfinder) -> None:
        self._free_turns = pathfinder.free_turns
        self._active = active = game.active
        self._taken = taken = game.others()
        self._friends = game.friends()
        self._moored = frozenset([at for at, other in taken.items() if not other.sailing.under_way])
        moves = active.sailing.reach_alone(active.pose, active.pm, active.goal).avoiding(taken)
        self.moves: Mapping[Pose, Move] = moves or _least_harmful(game, taken)
        if game.to_come and (late := {ship.pose.at: ship for ship in game.friends_to_come()}):
            self.moves = {end: move for end, move in self.moves.items() if end.at not in late} or self.moves
            self._taken, self._friends = late | taken, [*self._friends, *late.values()]

    def forces(self, end: Pose) -> int:
        """The worst that ending there forces on the ship or on a friend: so many free turns, or a collision."""
        active, at, (column, row) = self._active, end.at, end.at
        free_turns = self._free_turns(active.sailing, end, active.pm, self._moored, _MOVES_AHEAD)
        forced = max(free_turns, self._collision(active, end, None))
        for friend in self._friends:
            x, y = friend.pose.at
            if -2 <= x - column <= 2 and -2 <= y - row <= 2 and friend is not active:
                theirs = self._collision(friend, friend.pose, at)
                if theirs > forced and theirs > self._collision(friend, friend.pose, None):
                    forced = theirs
        return forced

    def _collision(self, ship: ShipState, pose: Pose, also_taken: Hex | None, worst: int = COLLISION) -> int:
        """`COLLISION` if each step open from the pose is at a ship; half that if each second step is; or else 0."""
        least = 0
        for _, cost, to in ship.sailing.steps(pose):
            if cost <= ship.pm:
                if to.at in self._taken or to.at == also_taken:
                    least = least or worst
                elif worst < COLLISION or not (least := self._collision(ship, to, also_taken, COLLISION // 2)):
                    return 0
        return least


def _least_harmful(game: Game, others: Mapping[Hex, ShipState]) -> dict[Pose, Move]:
    """When no cheapest way is clear: the ways round, or the free turn; or else ramming an enemy; and last a friend."""
    enemies, by_harm = game.enemies(), dict[int, dict[Pose, Move]]()
    for move in game.legal_moves():
        harm = 0 if move.collides_at is None else 1 if others[move.collides_at] in enemies else 2
        by_harm.setdefault(harm, {})[move.end] = move
    return by_harm[min(by_harm)]
