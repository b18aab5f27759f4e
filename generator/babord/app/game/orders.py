"""The legal actions that a person is offered."""

from collections.abc import Collection

from babord.app.game.coaching import coaching
from babord.app.game.played import PlayedGame, choose_play, fight_play, open_fights, pivot_play
from babord.app.game.telling import Teller
from babord.app.game.views import Choice, Orders, StepChoice
from babord.engine.game import MOVE, Fight, Game
from babord.engine.wind import Helm, cost_key, turned
from babord.hexes import Hex

_RECAP = 2  # actions


def orders(played: PlayedGame, tell: Teller, coached: Collection[int]) -> Orders:
    """What the active ship may do. `coached` are the fleets whose players get coaching."""
    game, active = played.game, played.game.active
    moves = game.legal_moves() if active.sailing.under_way else []
    choices = [
        _choice(
            tell(f"pivot-{move.pivot}"), [pivot_play(move.pivot)], tell("pivot-detail", heading=tell.heading(move.end))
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
        "recap": ""
        if game.action
        else " ".join(told for done in played.done[-_RECAP:] for told in tell.fighting(done.action)),
        "steps": [_step(game, helm, tell) for helm in Helm] if sails else [],
        "reach": sorted({move.end.at for move in moves if move.path}),
        "choices": choices,
        "take_back": len(played.plays) - 1 if sails and game.action else None,
        "coaching": coaching(played, tell, coached) if coached else [],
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
    step = game.active.sailing.step(pose, helm)
    is_legal, side = step in game.legal_steps(), "" if helm == Helm.AHEAD else tell(f"to-{helm}")
    struck = game.others().get(at) if is_legal else None
    if step and is_legal:
        told = tell("step-collides", other=struck.ship, pm=step.cost) if struck else tell("step", at=at, pm=step.cost)
    else:
        told = tell.words.error(game.why_no_step(helm))
    return {
        "play": helm,
        "manoeuvre": tell.words(f"print.{cost_key(mat.wind, pose.heading, helm)[1]}").capitalize(),
        "side": tell("collides-brief") if struck else side,
        "at": at,
        "bearing": mat.grid.bearing(turned(pose.heading, helm)),
        "cost": step.cost if step else None,
        "is_legal": is_legal,
        "collides": bool(struck),
        "told": told,
    }
