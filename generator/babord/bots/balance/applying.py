"""Putting changes into a scenario's text. All else stays as typed."""

import os
from pathlib import Path

from babord.bots.balance.changes import Changes
from babord.files.loading.forms import FleetKeys, ScenarioKeys
from babord.files.loading.records import Record
from babord.files.loading.writing import quoted
from babord.files.rewriting.file_text import FileText, Trail

# Where a scenario may name another file, by a path from its own folder.
_PATH_KEYS: tuple[tuple[tuple[str, ...], str], ...] = (((), "rules"), (("club",), "logo"))


def apply_changes(text: FileText, changes: Changes) -> None:
    """Make a suggestion's changes in the text that it was found for. May raise `CannotChange`."""
    trails = _unit_trails(text)
    for change in changes:
        new = text.word("heading", str(change.new)) if change.key == "heading" else str(change.new)
        text.set(trails[change.number - 1] if change.number else (), change.key, new)


def _unit_trails(text: FileText) -> list[Trail]:
    """The way to each ship and battery, in the order of their numbers."""
    return [
        (ScenarioKeys.fleets, fleet_index, key, index)
        for fleet_index, fleet in enumerate(text.root.get(ScenarioKeys.fleets, ()))
        if fleet
        for key in (FleetKeys.ships, FleetKeys.batteries)
        for index, unit in enumerate(fleet.get(key, ()))
        if unit
    ]


def named_files(text: FileText) -> dict[tuple[Trail, str], str]:
    """The paths of the other files that the scenario needs, as typed, by where they are typed."""
    found: dict[tuple[Trail, str], str] = {}
    for trail, key in _PATH_KEYS:
        holder = text.root.values.get(trail[0]) if trail else text.root
        if isinstance(holder, Record) and isinstance(typed := holder.values.get(key), str):
            found[trail, key] = typed
    return found


def repoint_paths(text: FileText, folder: Path) -> None:
    """Rewrite each path that would no longer lead to its file from a copy in that folder."""
    if folder.resolve() == Path(text.source.path).parent.resolve():
        return
    for (trail, key), typed in named_files(text).items():
        if not Path(typed.replace("\\", "/")).is_absolute():
            text.set(trail, key, quoted(_path_from(folder, text.document.beside(typed))))


def _path_from(folder: Path, file: Path) -> str:
    # Links to folders are followed first, since `..` leaves the folder that a link leads to.
    target = file.parent.resolve() / file.name
    try:
        return Path(os.path.relpath(target, folder.resolve())).as_posix()
    except ValueError:  # on another Windows drive
        return target.as_posix()
