"""What a person is told before anything is played: for a click on a hex, a collision, or a hint."""

from babord.app.game.opponents import bot_plays
from babord.app.game.orders import fight_choice, hex_ahead
from babord.app.game.played import PlayedGame, choose_play, open_fights
from babord.app.game.positions import scores, trail
from babord.app.game.telling import Teller
from babord.app.game.views import Answer, Offer, Trail
from babord.bots.match import Match
from babord.engine import combat
from babord.engine.action import Attack
from babord.engine.game import FIGHT, MOVE, Fight, Game
from babord.engine.sailing import Move, is_water
from babord.engine.ship_state import ShipState
from babord.engine.wind import Helm, distance_from_wind
from babord.errors import UserError
from babord.hexes import Hex, Pose

_FARTHEST_PRICED = 14  # PM


def pointed_at(played: PlayedGame, at: Hex, tell: Teller) -> list[str] | Answer:
    """What a click on that hex means: plays to make at once, or an answer. Raises `UserError` to refuse it."""
    game = played.game
    active, other = game.active, game.others().get(at)
    sails = game.phase is MOVE and active.sailing.under_way
    helm = next((helm for helm in Helm if sails and hex_ahead(game, helm) == at), None)
    if other in game.enemies():
        return _at_enemy(game, other, helm, tell)
    if other in game.choices and not game.action:
        return [choose_play(other.ship)]
    if helm:
        return [helm]
    if other:
        raise UserError("game.not-its-go", ship=other.ship.id)
    if not sails:
        raise UserError("game.move-ended" if active.sailing.under_way else "game.never-moves", ship=active.ship.id)
    if at == active.pose.at:
        if not game.action:
            raise UserError("play.no-turning", ship=active.ship.id)
        return {
            "kind": "offer",
            "text": tell("click-again", choice=tell("stop")),
            "offers": [_offer(tell("stop"), ["stop"])],
        }
    routes = [move for move in game.legal_moves() if move.path[-1:] == (at,) and not move.collides_at]
    if not routes:
        raise _too_far(game, at)
    offers = [_route(played, move, tell) for move in sorted(routes, key=lambda move: move.pm)]
    return {"kind": "offer", "text": tell("route-to-goal" if at in active.goal else "route", at=at), "offers": offers}


def _offer(label: str, plays: list[str]) -> Offer:
    return {"label": label, "plays": plays, "keep": None, "trail": None, "bearing": 0, "arc": []}


def _along(played: PlayedGame, offer: Offer, way: Trail, end: Pose) -> Offer:
    """The offer, with the way that it takes the active ship, and the arc that it has at the end."""
    bearing = played.game.scenario.mat.grid.bearing(end.heading)
    return {**offer, "trail": way, "bearing": bearing, "arc": scores(played, end)}


def _route(played: PlayedGame, move: Move, tell: Teller) -> Offer:
    active, pose, prices = played.game.active, played.game.active.pose, []
    for helm in move.helms:
        step = active.sailing.step(pose, helm)
        assert step
        pose = step.to
        prices.append(step.cost)
    way: Trail = {
        "fleet": active.ship.fleet,
        "hexes": [active.pose.at, *move.path],
        "prices": prices,
        "collides": False,
    }
    label = tell("take-route", at=pose.at, heading=tell.heading(pose), pm=move.pm)
    return _along(played, _offer(label, [*move.helms]), way, pose)


def _too_far(game: Game, at: Hex) -> UserError:
    active, mat = game.active, game.scenario.mat
    if not is_water(mat, at):
        return UserError("game.no-water", ship=active.ship.id)
    reach = active.sailing.reach(active.pose, _FARTHEST_PRICED, game.others(), active.goal)
    cost = min((reach[end].pm for end in reach.by_hex.get(at, ())), default=0)
    is_upwind = distance_from_wind(mat.wind, at) < distance_from_wind(mat.wind, active.pose.at)
    code = ("too-dear-upwind" if is_upwind else "too-dear") if cost else "too-far"
    return UserError(f"play.{code}", ship=active.ship.id, at=at, cost=cost, pm=game.pm_left)


def _at_enemy(game: Game, enemy: ShipState, helm: Helm | None, tell: Teller) -> list[str] | Answer:
    """The fights that are open against it, why any other is not, and the collision if it lies ahead."""
    fights, broadside = [fight for fight in game.fights_from_here() if fight.target is enemy], Fight(Attack.FIRE, enemy)
    is_next_to = game.scenario.mat.grid.distance(game.active.pose.at, enemy.pose.at) == 1
    tried = [broadside, Fight(Attack.BOARD, enemy)] if is_next_to and not fights else [broadside]
    told = [tell.words.error(game.why_no_fight(fight)) for fight in tried if fight not in fights]
    if fights and not open_fights(game):
        fights, told = [], [*told, tell.words("game.must-move", ship=game.active.ship.id)]
    choices = [fight_choice(game, fight, tell) for fight in fights]
    if game.phase is FIGHT and fights == [broadside]:
        return choices[0]["plays"]
    kind, offers = "refusal" if told else "offer", [_offer(one["label"], one["plays"]) for one in choices]
    told += [tell("click-again", choice=one["label"]) for one in choices[:1]]
    if helm and any(step.helm == helm for step in game.legal_steps()):
        offers.append(_offer(tell("ram", other=enemy.ship), [helm]))
    return {"kind": kind, "text": " ".join(told), "offers": offers}


def collision_question(game: Game, play: str, tell: Teller) -> Answer | None:
    """What to ask before that play, if it is a step at another ship."""
    step = next((step for step in game.legal_steps() if step.helm == play), None)
    if not (step and (other := game.others().get(step.to.at))):
        return None
    told = [tell("collision", ship=game.active.ship, other=other.ship, points=tell.points(combat.COLLISION))]
    told += [tell("would-surrender", ship=one.ship) for one in (game.active, other) if one.is_lost_by(combat.COLLISION)]
    return {"kind": "collision", "text": " ".join(told), "offers": [_offer(tell("ram", other=other.ship), [play])]}


def hint(played: PlayedGame, match: Match, tell: Teller) -> Answer:
    """What the captain would do: with the whole action, or with its fight once the move has ended."""
    game = played.game
    keep = len(played.plays) - played.unconfirmed_steps
    trial = played.up_to(keep)
    for play in bot_plays("captain", match, trial):
        trial.play(play)
    action, told = trial.done[-1].action, []
    offer: Offer = {**_offer(tell("follow-hint"), trial.plays[keep:]), "keep": keep}
    if game.phase is MOVE and (action.steps or action.pivot):
        kind = "collide" if action.struck else "pivot" if action.pivot else "sail"
        facts = {"at": action.end.at, "heading": tell.heading(action.end), "pm": action.spent}
        told.append(tell(f"hint-{kind}", start=action.start.at, other=action.struck, **facts))
        offer = _along(played, offer, trail(action), action.end)
    if action.roll:
        told.append(tell(f"hint-{'then-' if told else ''}{action.roll.attack}", target=action.roll.target))
    elif action.had_target or not told:
        told.append(tell("hint-hold"))
    return {"kind": "hint", "text": " ".join(told), "offers": [offer]}
