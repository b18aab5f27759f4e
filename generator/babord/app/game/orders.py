"""The legal actions that a person is offered, and the coaching that goes with them in a lesson."""

from collections.abc import Collection

from babord.app.game.played import Done, PlayedGame, choose_play, fight_play, open_fights
from babord.app.game.telling import Teller
from babord.app.game.views import Choice, Orders, StepChoice
from babord.engine.action import Attack
from babord.engine.game import MOVE, Fight, Game
from babord.engine.wind import Helm, can_tack, cost_key, point_of_sail, turned
from babord.hexes import Hex
from babord.model.rules import Manoeuvre, PointOfSail

_TIMES_COACHED = 3  # on the wind, unless the person has tacked before that


def orders(played: PlayedGame, tell: Teller, coached: Collection[int]) -> Orders:
    """What the active ship may do. `coached` are the fleets whose players get coaching."""
    game, active = played.game, played.game.active
    moves = game.legal_moves() if active.sailing.under_way else []
    choices = [
        _choice(
            tell(f"pivot-{move.pivot}"), [f"pivot {move.pivot}"], tell("pivot-detail", heading=tell.heading(move.end))
        )
        for move in moves
        if move.pivot
    ]
    is_stuck, sails, fights = bool(choices), bool(moves) and not choices, open_fights(game)
    if sails:
        choices.append({**_choice(tell("stop"), ["stop"]), "is_legal": game.may_end_move()})
    choices += [fight_choice(game, fight, tell) for fight in fights]
    if not moves:
        plays = ["stop"] * (game.phase is MOVE) + ["hold"] * bool(fights)
        choices.append(_choice(tell("hold" if fights else "pass"), plays))
    tied = [] if game.action else [other.ship for other in game.choices if other is not active]
    choices += [_choice(tell("choose", ship=ship), [choose_play(ship)]) for ship in tied]
    if sails:
        prompt = "first-step" if not game.action else "next-step" if game.legal_steps() else "no-step"
    else:
        prompt = "stuck" if is_stuck else "fight" if fights else "pass"
    return {
        "prompt": tell(f"prompt-{prompt}"),
        "steps": [_step(game, helm, tell) for helm in Helm] if sails else [],
        "reach": sorted({move.end.at for move in moves if move.path}),
        "choices": choices,
        "take_back": len(played.plays) - 1 if sails and game.action else None,
        "coaching": _coaching(played, tell, coached) if coached else [],
    }


def fight_choice(game: Game, fight: Fight, tell: Teller) -> Choice:
    """A fight from where the active ship lies, with the end of its move if that is still to come."""
    stops = "stop-and-" if game.phase is MOVE and game.action else ""
    plays = ["stop"] * (game.phase is MOVE) + [fight_play(fight.attack, fight.target.ship)]
    return _choice(tell(f"{stops}{fight.attack}", target=fight.target.ship), plays, tell.odds(game, fight))


def _choice(label: str, plays: list[str], detail: str = "") -> Choice:
    return {"label": label, "detail": detail, "plays": plays, "is_legal": True}


def hex_ahead(game: Game, helm: Helm) -> Hex:
    """The hex that such a step leads to, whether or not it may be taken."""
    pose = game.active.pose
    return game.scenario.mat.grid.neighbour(pose.at, turned(pose.heading, helm))


def _step(game: Game, helm: Helm, tell: Teller) -> StepChoice:
    pose, mat, at = game.active.pose, game.scenario.mat, hex_ahead(game, helm)
    step, other = game.active.sailing.step(pose, helm), game.others().get(at)
    manoeuvre = tell.words(f"print.{cost_key(mat.wind, pose.heading, helm)[1]}").capitalize()
    side = "" if helm == Helm.AHEAD else tell(f"to-{helm}")
    if step and step in game.legal_steps():
        is_legal, told = (
            True,
            tell("step-collides" if other else "step", at=at, pm=step.cost, other=other and other.ship),
        )
    else:
        is_legal, told = False, tell.words.error(game.why_no_step(helm))
    return {
        "play": helm,
        "manoeuvre": manoeuvre,
        "side": side,
        "at": at,
        "bearing": mat.grid.bearing(turned(pose.heading, helm)),
        "cost": step.cost if step else None,
        "is_legal": is_legal,
        "told": told,
    }


def _coaching(played: PlayedGame, tell: Teller, coached: Collection[int]) -> list[str]:
    """A line for each thing that the person now meets for the first time."""
    game, active, wind = played.game, played.game.active, played.game.scenario.mat.wind
    past = [done for done in played.done if done.action.ship.fleet in coached]
    point, table = point_of_sail(wind, active.pose.heading), active.ship.type.movement
    attacks = {fight.attack for fight in open_fights(game)}

    def met_wind(done: Done) -> bool:
        poses = (done.action.start, *(step.to for step in done.action.steps))
        return any(point_of_sail(wind, pose.heading) == PointOfSail.CLOSE_HAULED for pose in poses)

    is_new_to_wind = sum(map(met_wind, past)) < _TIMES_COACHED and not any(one.action.tacks(wind) for one in past)
    sails = game.phase is MOVE and active.sailing.under_way and can_tack(table)
    tried = {done.action.roll.attack for done in past if done.action.roll}
    due = {
        "start": not past and not game.action,
        "close-hauled": sails and is_new_to_wind and point == PointOfSail.CLOSE_HAULED,
        "in-irons": sails and point == PointOfSail.IN_IRONS and not any(one.action.tacks(wind) for one in past),
        "reload": active.has_reload_marker and not any(done.was_reloading for done in past),
        "fire": Attack.FIRE in attacks - tried,
        "board": Attack.BOARD in attacks - tried,
    }
    luff = table[PointOfSail.CLOSE_HAULED, Manoeuvre.LUFF].value
    bear_away = table[PointOfSail.IN_IRONS, Manoeuvre.BEAR_AWAY].value
    return [tell(f"coach-{topic}", ship=active.ship, luff=luff, bear_away=bear_away) for topic in due if due[topic]]
