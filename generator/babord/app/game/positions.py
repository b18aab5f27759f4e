"""The table as the page draws it: the ships, their last moves, the arcs and the dice."""

from babord.app.game.played import PlayedGame, open_fights
from babord.app.game.telling import Teller
from babord.app.game.views import At, Position, Shot, Trail, UnitNow
from babord.engine import combat, permissions
from babord.engine.action import Action, Attack, Roll
from babord.engine.game import MOVE, Game
from babord.engine.sailing import is_water
from babord.engine.ship_state import ShipState
from babord.engine.sides import is_race
from babord.engine.wind import point_of_sail
from babord.hexes import Pose
from babord.printing.parts.art.arc import score_text

_TRAILS = 3


def position(played: PlayedGame, tell: Teller, moment: str = "") -> Position:
    """The table now. At the moment of `damage`, it still shows the ship whose action has just ended."""
    game = played.game
    recent = [*(done.action for done in played.done[-_TRAILS:]), *filter(None, [game.action])][-_TRAILS:]
    latest = recent[-1] if recent else None
    looks_back = latest if moment == "damage" else None
    goes_on = not (looks_back or game.outcome() or moment == "setup")
    waiting = set(game.waiting) if goes_on else None
    targets = {fight.target.pose.at: fight for fight in reversed(open_fights(game))} if goes_on else {}
    return {
        "moment": moment,
        "turn": tell("turn", turn=looks_back.turn if looks_back else game.turn, turns=game.scenario.turns),
        "units": [_unit(unit, played, latest, waiting, tell) for unit in played.units],
        "active": looks_back.ship.number if looks_back else game.active.ship.number if goes_on else None,
        "why": tell(f"why-{game.precedence()}", ship=game.active.ship) if goes_on and game.phase is MOVE else "",
        "sail": _sail(game, tell) if goes_on else tell.losses(looks_back) if looks_back else "",
        "trails": [trail(action) for action in recent if action.steps],
        "arc": scores(played, game.active.pose) if goes_on else [],
        "goal": sorted(at for at in game.active.goal if is_water(game.scenario.mat, at)) if goes_on else [],
        "targets": [(at, tell.odds(game, fight, brief=True)) for at, fight in targets.items()],
        "shot": _shot(latest, latest.roll, tell) if latest and latest.roll else None,
    }


def play_in_frames(played: PlayedGame, play: str, tell: Teller) -> list[Position]:
    """Make a play, and return the frames that show it: a step; or the dice, and then the damage."""
    count, before = len(played.done), position(played, tell, "roll") if play.startswith(tuple(Attack)) else None
    played.play(play)
    if len(played.done) == count:
        return [] if play == "stop" else [position(played, tell, "step")]
    action = played.done[-1].action
    if not (before or action.is_safe or (action.struck and play != "hold")):
        return []
    after = position(played, tell, "damage")
    return [{**before, "shot": {**after["shot"], "result": ""}}, after] if before and after["shot"] else [after]


def trail(action: Action) -> Trail:
    prices = [step.cost for step in action.steps]
    return {"fleet": action.ship.fleet, "hexes": [*action.course], "prices": prices, "collides": bool(action.struck)}


def scores(played: PlayedGame, pose: Pose) -> list[tuple[At, str]]:
    """The active ship's arc from that pose. In a race it would only distract, unless an enemy is in it."""
    arc = played.game.active.arc(pose)
    if is_race(played.rules.sides.all) and not any(enemy.pose.at in arc for enemy in played.game.enemies()):
        return []
    return [(at, score_text(score)) for at, score in arc.items()]


def _sail(game: Game, tell: Teller) -> str:
    active = game.active
    if not active.sailing.under_way:
        return tell("sail-anchored" if permissions.lies_at_anchor(active.ship) else "sail-battery")
    point = tell.words(f"print.{point_of_sail(game.scenario.mat.wind, active.pose.heading)}").capitalize()
    facts = {"heading": tell.heading(active.pose), "left": game.pm_left, "pm": active.pm}
    return tell("sail" if game.phase is MOVE else "sail-ended", point=point, **facts)


def _unit(
    unit: ShipState, played: PlayedGame, latest: Action | None, waiting: set[ShipState] | None, tell: Teller
) -> UnitNow:
    game, ship, pose, has_bow = played.game, unit.ship, unit.pose, permissions.has_heading(unit.ship)
    is_safe = False
    if unit in game.afloat:
        state, place = "afloat", f"{pose.at} {tell.heading(pose)}" if has_bow else str(pose.at)
    elif unit in game.to_come:
        turn = max(permissions.first_turn(ship), game.turn + 1)
        state, place = "to-come", tell.words("print.arrives", turn=turn)
    else:
        is_safe = bool(unit.goal) and any(done.action.is_safe and done.action.ship is ship for done in played.done)
        state = "leaving" if latest and ship in latest.left else "gone"
        place = tell("is-surrendered" if unit.has_surrendered else "is-safe" if is_safe else "is-out")
    losses = [loss for loss in latest.last_losses if loss.ship is ship] if latest else []
    return {
        "at": pose.at,
        "bearing": game.scenario.mat.grid.bearing(pose.heading) if has_bow else 0,
        "place": place,
        "state": state,
        "pm": unit.pm,
        "pc": unit.pc,
        "has_reload_marker": state == "afloat" and unit.has_reload_marker,
        "has_acted": state == "afloat" and waiting is not None and unit not in waiting,
        "is_safe": is_safe,
        "loss": [f"−{points}" for loss in losses for points in tell.points(loss.damage)],
    }


def _shot(action: Action, roll: Roll, tell: Teller) -> Shot:
    def counts(face: int) -> bool:
        if roll.attack == Attack.FIRE:
            return bool(combat.count_hits([face], roll.to_hit))
        return combat.boarding_succeeds([face] * roll.dice.count(face))

    facts = {"score": score_text(roll.to_hit), "faces": combat.BOARDING_FACES}
    return {
        "hexes": (action.end.at, roll.at),
        "dice": [(face, counts(face)) for face in roll.dice],
        "caption": tell(f"{roll.attack}-caption", ship=action.ship, target=roll.target, **facts),
        "result": tell.roll_result(roll),
    }
