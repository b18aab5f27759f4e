"""The lines of a playtest's log."""

import json

from babord.engine import permissions
from babord.engine.action import Action
from babord.engine.ship_state import ShipState
from babord.hexes import Grid


def action_line(game: int, action: Action, afloat: list[ShipState], grid: Grid) -> str:
    """The line of an action that has just ended. `afloat` is what was on the map before it."""
    roll = action.roll
    return _line(
        game=game,
        turn=action.turn,
        ship=action.ship.id,
        steps=[step.helm for step in action.steps],
        pivot=action.pivot,
        at=str(action.end.at),
        heading=grid.headings[action.end.heading] if permissions.has_heading(action.ship) else None,
        fight={"kind": roll.attack, "target": roll.target.id, "dice": roll.dice} if roll else None,
        state={one.ship.id: [one.pm, one.pc] for one in afloat if one.ship not in action.left},
    )


def last_line(game: int, winner: str | None, turns: int) -> str:
    return _line(game=game, winner=winner, turns=turns)


def _line(**fields: object) -> str:
    return json.dumps(fields, ensure_ascii=False) + "\n"
