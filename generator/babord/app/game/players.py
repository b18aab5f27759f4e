"""Who plays each fleet: a person, or a bot by its name."""

from babord.app.dispatch import BadRequest, one_of
from babord.app.game.played import PlayedGame
from babord.bots.match import BOTS
from babord.model.scenario import Scenario

PERSON = "person"


def usual(scenario: Scenario) -> list[str]:
    """A person for the first side, and novices for the others."""
    return ["novice" if fleet.side else PERSON for fleet in scenario.fleets]


def checked(scenario: Scenario, players: list[str]) -> list[str]:
    """Those players. Raises `BadRequest` unless there is a known one for each fleet."""
    if len(players) != len(scenario.fleets):
        raise BadRequest
    return [one_of(player, (PERSON, *BOTS)) for player in players]


def people(players: list[str]) -> list[int]:
    """The fleets that a person plays."""
    return [fleet for fleet, player in enumerate(players) if player == PERSON]


def other_side(scenario: Scenario, players: list[str]) -> list[str] | None:
    """The players, each moved on by one side; or None if no person would change sides."""
    sides = [fleet.side for fleet in scenario.fleets]
    by_side = [
        [player for player, its in zip(players, sides, strict=True) if its == side] for side in range(max(sides) + 1)
    ]
    moved = [PERSON if PERSON in by_side[side - 1] else by_side[side - 1][0] for side in sides]
    return moved if people(moved) != people(players) else None


def undo_point(played: PlayedGame, players: list[str]) -> int | None:
    """How many plays came before the last action that a person decided; or before the last of all, among bots."""
    if len(played.plays) > played.first_play:
        return played.first_play
    fleets = people(players)
    own = (
        done for done in reversed(played.done) if not fleets or (done.action.ship.fleet in fleets and not done.was_idle)
    )
    return next((done.first_play for done in own), None)
