"""The address of a game: `play=NAME`, and what may follow it."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl

from babord.app.dispatch import Json
from babord.app.files.store import FolderStore
from babord.checks.files import shipped_file
from babord.errors import UserError


class Watched(NamedTuple):
    """One game of a playtest."""

    bots: str
    seed: str
    number: int


class Address(NamedTuple):
    subject: Json  # as for the message `start`
    watched: Watched | None


def read_address(text: str, store: FolderStore) -> Address:
    """What an address names. A club may have typed it, so a fault is a `UserError`."""
    fields = {key: value.strip() for key, value in parse_qsl(text)}
    name = fields.get("play", "")
    if store.accepts(name):
        subject: Json = {"file": name, "event": fields.get("from")}
    elif path := shipped_file(name):
        subject = {"shipped": path.stem}
    else:
        raise UserError("play.no-such-scenario", name=name[:60])

    def number(key: str, pattern: str = "0*[1-9][0-9]{0,8}") -> int:
        if not re.fullmatch(pattern, typed := fields.get(key, "1")):
            raise UserError("play.not-a-number", key=key, typed=typed[:60])
        return int(typed)

    watched = None
    if fields.keys() & {"bots", "seed", "game"}:
        watched = Watched(fields.get("bots", "novice"), str(number("seed", "-?[0-9]{1,100}")), number("game"))
    return Address(subject | ({"table": number("table")} if "table" in fields else {}), watched)
