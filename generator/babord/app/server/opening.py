"""What the PATH of `babord edit` or `babord play` opens."""

import os
from pathlib import Path
from urllib.parse import urlencode

import click

from babord import resources
from babord.app.core import Core
from babord.app.files.drafts import DraftStore
from babord.app.files.store import FolderStore
from babord.checks.files import SUFFIXES, locate
from babord.errors import UserError


def _core(store: FolderStore, language: str, opening: str | None = None) -> Core:
    drafts = os.environ.get("BABORD_DRAFTS") or Path(click.get_app_dir("babord", roaming=False), "drafts")
    return Core(store, language, opening, drafts=DraftStore(Path(drafts), store.folder))


def core_for(typed: str, language: str) -> Core:
    """A PATH means what it means to the other commands. One that means nothing yet starts a new scenario."""
    path = locate(Path(typed), typed)
    if os.path.isdir(path):
        return _core(FolderStore(path), language)
    if path != Path(typed) and path in resources.shipped().values():
        return _core(FolderStore(Path()), language, path.stem)
    try:
        if not os.path.lexists(path):
            path = path if path.suffix.lower() in SUFFIXES else Path(f"{path}{SUFFIXES[0]}")
        if path.exists() and not path.is_file():
            raise UserError("terminal.not-a-file", file=typed)
        store = FolderStore(path.parent, named=path.name)
        store.read(path.name)
    except PermissionError:
        raise UserError("terminal.cannot-read", file=typed) from None
    except (OSError, ValueError):
        raise UserError("terminal.not-a-file", file=typed) from None
    return _core(store, language, path.name)


def core_playing(path: Path, table: int | None, language: str) -> Core:
    """A core whose page opens on a game of that scenario, or of that table of an event."""
    is_shipped = path in resources.shipped().values()
    core = _core(FolderStore(Path()) if is_shipped else FolderStore(path.parent, named=path.name), language)
    core.first_game = urlencode({"play": path.stem if is_shipped else path.name} | ({"table": table} if table else {}))
    return core
