"""Sailing in company: the moves that hit nothing, and the ends that leave every ship of the side a way on."""

from collections.abc import Iterable, Mapping

from babord.bots.pathfinder import MOVES_AHEAD, Pathfinder, Ways
from babord.engine.game import Game
from babord.engine.sailing import NOWHERE, Reach
from babord.engine.ship_state import ShipState
from babord.hexes import Hex, Pose

# What a move may force is counted in free turns. Each of these counts as more than can be foreseen.
FRIEND_KEPT_OUT = MOVES_AHEAD + 1  # it ends where a late friend is to come
COLLISION = MOVES_AHEAD + 2


class SeaRoom:
    """The room that the active ship has, if the others stay where they are and late friends come.

    `moves` holds the cheapest way to each end, and at least one is `clear` of other ships. Dearer ways round them are
    looked for only if none is, since that would cost more than all else.
    """

    def __init__(self, game: Game, pathfinder: Pathfinder) -> None:
        self._active, self._pathfinder = (active := game.active), pathfinder
        others = game.others()
        self._afloat = self._taken = afloat = set(others)
        self._friends, self._moored, self._late = game.friends(), game.moored, NOWHERE
        self.moves = active.sailing.reach_alone(active.pose, active.pm, active.goal)
        for move in self.moves.values():
            if afloat.isdisjoint(move.path):
                break
        else:
            self.moves = _least_harmful(game, others)
        if game.to_come and (late := game.friends_to_come()):
            self._late = frozenset([ship.pose.at for ship in late])
            self._taken, self._friends = afloat | self._late, self._friends + late

    def clear(self, ends: Iterable[Pose]) -> list[Pose]:
        """Those of the ends that have no ship on the way to them."""
        is_free, moves = self._afloat.isdisjoint, self.moves
        return [end for end in ends if is_free(moves[end].path)]

    def forces(self, end: Pose) -> int:
        """The worst that ending there forces on the ship or on a friend: so many free turns, or worse."""
        active, at, ways_on = self._active, end.at, self._pathfinder.ways_on
        forced, ways = ways_on(active.sailing, end, active.pm, self._moored)
        forced = max(FRIEND_KEPT_OUT if at in self._late else forced, _collision(ways, self._taken))
        near = self._pathfinder.within_two(at)
        for friend in self._friends:
            if friend.pose.at in near and friend is not active:
                _, ways = ways_on(friend.sailing, friend.pose, friend.pm, self._moored)
                theirs = _collision(ways, self._taken | {at})
                if theirs > forced and theirs > _collision(ways, self._taken):
                    forced = theirs
        return forced


def _collision(ways: Ways, taken: set[Hex]) -> int:
    """`COLLISION` if the first step of each way is at a ship; half that if none is clear to its end; or else 0."""
    for way in ways:
        if taken.isdisjoint(way):
            return 0
    return 0 if not ways else COLLISION if all(way[0] in taken for way in ways) else COLLISION // 2


def _least_harmful(game: Game, others: Mapping[Hex, ShipState]) -> Reach:
    """When no cheapest way is clear: the ways round, or the free turn; or else ramming an enemy; and last a friend."""
    enemies, by_harm = game.enemies(), dict[int, Reach]()
    for move in game.legal_moves():
        harm = 0 if move.collides_at is None else 1 if others[move.collides_at] in enemies else 2
        by_harm.setdefault(harm, Reach())[move.end] = move
    return by_harm[min(by_harm)]
