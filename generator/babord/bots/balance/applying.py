"""Putting changes into a scenario's text. All else stays as typed."""

import os
from pathlib import Path

from babord.bots.balance.changes import Changes
from babord.files.loading.forms import FleetKeys, ScenarioKeys
from babord.files.loading.writing import quoted
from babord.files.rewriting.file_text import FileText, Trail, named_paths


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


def repoint_paths(text: FileText, folder: Path) -> None:
    """Rewrite each path that would no longer lead to its file from a copy in that folder."""
    if folder.resolve() == Path(text.source.path).parent.resolve():
        return
    for trail, key, typed in list(named_paths(text.root)):
        if not Path(typed.replace("\\", "/")).is_absolute():
            text.set(trail, key, quoted(_path_from(folder, text.document.beside(typed))))


def _path_from(folder: Path, file: Path) -> str:
    # Links to folders are followed first, since `..` leaves the folder that a link leads to.
    target = file.parent.resolve() / file.name
    try:
        return Path(os.path.relpath(target, folder.resolve())).as_posix()
    except ValueError:  # on another Windows drive
        return target.as_posix()
