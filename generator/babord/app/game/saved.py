"""A game in progress, as it is stored: in the browser for the single file, and beside the drafts for `babord edit`."""

import contextlib
import json
from typing import NamedTuple

from babord.app.dispatch import Json
from babord.app.files.drafts import DraftStore
from babord.cache import fingerprint
from babord.engine import permissions
from babord.engine.scenario_rules import ScenarioRules
from babord.model.rules import COST_KEYS

FORMAT = 1


class SavedGame(NamedTuple):
    """Later releases must be able to go on with it. It holds the bots' plays too, since bots may change."""

    format: int
    rules: str  # the `rules_stamp` that it is played under
    text: str  # a fingerprint of the scenario's text, when it was last shown
    seed: str
    number: int  # among the games of that seed
    players: list[str]  # for each fleet, `person` or a bot
    plays: list[str]


def rules_stamp(rules: ScenarioRules) -> str:
    """A text that changes with anything that bears on play. Saved games hold it, so it must not change otherwise."""
    scenario, mat, tables = rules.scenario, rules.scenario.mat, rules.scenario.rules
    facts = [
        [mat.wind, mat.columns, mat.rows, sorted(mat.land), sorted(mat.shoals), scenario.turns],
        [tables.to_hit.value, sorted(tables.arc.value), sorted(tables.boarding_hexes.value)],
        [text.texts for text in (scenario.victory, *scenario.special_rules)],
        [
            [side.goal.kind, side.goal.count, [prize.number for prize in side.prizes]] if side.goal else None
            for side in rules.sides.all
        ],
    ]
    for unit in scenario.units:
        able, costs = rules.abilities(unit), [unit.type.movement[key].value for key in COST_KEYS]
        may = [able.sailing.under_way, able.boards, able.counts_as_ship, permissions.first_turn(unit)]
        facts.append([unit.fleet, able.side, unit.start, unit.pm, unit.pc, sorted(able.goal), costs, may])
    return fingerprint(json.dumps(facts))


class GameStore:
    """Games by their address, each in a file. One that cannot be written lasts as long as the server."""

    def __init__(self, drafts: DraftStore) -> None:
        self._drafts = drafts
        self._games: dict[str, Json] = {}

    def get(self, address: str) -> Json | None:
        if address not in self._games:
            with contextlib.suppress(OSError, ValueError, TypeError):
                self._games[address] = {**json.loads(self._drafts.place.joinpath(_name(address)).read_bytes())}
        return self._games.get(address)

    def put(self, address: str, game: Json) -> None:
        if game != self._games.get(address):
            self._games[address] = game
            with contextlib.suppress(OSError):
                self._drafts.write(_name(address), json.dumps(game).encode())


def _name(address: str) -> str:
    return f"games/{fingerprint(address)}.json"
