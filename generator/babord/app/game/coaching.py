"""The lines of coaching in a lesson."""

from collections.abc import Collection

from babord.app.game.played import PlayedGame, open_fights
from babord.app.game.telling import Teller
from babord.engine import combat
from babord.engine.action import Action, Attack
from babord.engine.game import MOVE
from babord.engine.wind import can_tack, point_of_sail
from babord.model.rules import Manoeuvre, PointOfSail

_TIMES_ON_THE_WIND = 3  # actions, unless the person has tacked before that
_MOST_LINES = 2


def coaching(played: PlayedGame, tell: Teller, fleets: Collection[int]) -> list[str]:
    """A line for what the person who plays those fleets now meets, and has not yet done."""
    game, active, wind = played.game, played.game.active, played.game.scenario.mat.wind
    own = [done for done in played.done if done.action.ship.fleet in fleets]
    actions, table = [done.action for done in own], active.ship.type.movement

    def was_close_hauled(action: Action) -> bool:
        poses = (action.start, *(step.to for step in action.steps))
        return any(point_of_sail(wind, pose.heading) == PointOfSail.CLOSE_HAULED for pose in poses)

    may_tack = game.phase is MOVE and active.sailing.under_way and can_tack(table)
    is_new_to_tacking = may_tack and not any(action.tacks(wind) for action in actions)
    has_just_tacked = is_new_to_tacking and bool(game.action and game.action.tacks(wind))
    point = point_of_sail(wind, active.pose.heading) if is_new_to_tacking and not has_just_tacked else None
    untried = {fight.attack for fight in open_fights(game)} - {one.roll.attack for one in actions if one.roll}
    first_hit = next((done.first_play for done in played.done if done.action.fight_losses), None)
    due = {
        "start": not own and not game.action,
        "reload": active.has_reload_marker and not any(done.was_reloading for done in own),
        "fire": Attack.FIRE in untried,
        "board": Attack.BOARD in untried,
        "tacked": has_just_tacked,
        "in-irons": point == PointOfSail.IN_IRONS,
        "damage": first_hit is not None and all(done.first_play <= first_hit for done in own),
        "close-hauled": point == PointOfSail.CLOSE_HAULED and sum(map(was_close_hauled, actions)) < _TIMES_ON_THE_WIND,
    }
    facts = {
        "ship": active.ship,
        "luff": table[PointOfSail.CLOSE_HAULED, Manoeuvre.LUFF].value,
        "bear_away": table[PointOfSail.IN_IRONS, Manoeuvre.BEAR_AWAY].value,
        "hits": [tell.points(combat.damage(hits)) for hits in (1, 2, 3)],
        "pc": combat.PC_AFTER_BOARDING,
    }
    return [tell(f"coach-{topic}", **facts) for topic in due if due[topic]][:_MOST_LINES]
