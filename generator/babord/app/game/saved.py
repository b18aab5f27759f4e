"""A game in progress, as it is stored: in the browser for the single file, and beside the drafts for `babord edit`."""

import contextlib
import json
from typing import NamedTuple

from babord.app.dispatch import Json
from babord.app.files.drafts import DraftStore
from babord.cache import fingerprint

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
