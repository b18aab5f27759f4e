"""Which folder a file's kit goes in, so that it never replaces the kit of another file with the same stem."""

import math
import os
import re
from itertools import count
from pathlib import Path

from babord.printing.folder.manifest import read_manifest

_SHIPPED = "babord:"


def safe_name(stem: str) -> str:
    """The stem as the name of a file or folder."""
    return stem.strip(". ") or "scenario"


def source_name(source: Path | None, folder: Path) -> str:
    """What a manifest records of its source: a path from the kit's folder, or `babord:<file>` for one that ships.

    Neither changes when the user's whole folder is moved, or when babord is installed elsewhere.
    """
    if source is None:
        return ""
    path = Path(os.path.realpath(source))
    if _is_shipped(path):
        return _SHIPPED + path.name
    try:
        return Path(os.path.relpath(path, os.path.realpath(folder))).as_posix()
    except ValueError:  # on another drive
        return path.as_posix()


def _is_shipped(path: Path) -> bool:
    """Whether the path is that of a scenario in any installation or checkout of babord."""
    above = path.parent.parent
    return path.parent.name == "scenarios" and (
        above.parts[-2:] == ("site-packages", "babord")
        or any(os.path.isfile(package / "resources.py") for package in (above, above / "generator" / "babord"))
    )


def folder_for(output: Path, source: Path | None, made_from: str) -> Path:
    """The folder for the kit of `source`, or for the blank kit: `output/<stem>`, or else `<stem>-2`, and so on.

    It is the one that already holds this kit, or else the first that holds the kit of no file that still exists.
    """
    stem = safe_name(source.stem) if source else "blank"
    claims: dict[Path, tuple[float, bool]] = {}
    for number in count(1):
        folder = output / (f"{stem}-{number}" if number > 1 else stem)
        manifest = read_manifest(folder)
        if manifest.source:
            certainty = _certainty(manifest.source, folder, source)
        elif manifest.files:
            certainty = None if source else math.inf  # the blank kit
        else:
            certainty = 0
        if certainty is not None:
            claims[folder] = certainty, any(entry.made_from == made_from for entry in manifest.files.values())
        if not os.path.lexists(folder):
            break
    return max(claims, key=claims.__getitem__)


def _certainty(recorded: str, folder: Path, source: Path | None) -> float | None:
    """How sure it is that the recorded source is `source`: None if it is another file, and 0 if it is gone."""
    folder = Path(os.path.realpath(folder))
    path = folder / recorded  # the first release recorded an absolute path
    if _is_shipped(Path(os.path.normpath(path))):
        recorded = _SHIPPED + path.name
    if recorded.startswith(_SHIPPED):
        return math.inf if recorded == source_name(source, folder) else None
    if os.path.isfile(path):
        return math.inf if source and os.path.samefile(path, source) else None
    # Something has moved. Look for the longest end of the recorded path, above the kit and above the source.
    steps = [step for step in re.split(r"[/\\]", recorded) if step not in ("", ".", "..")]
    places = [*folder.parents, *(Path(os.path.realpath(source)).parents if source else ())]
    for length in range(min(len(steps), 16), 0, -1):
        for place in places:
            if os.path.isfile(moved := place.joinpath(*steps[-length:])):
                # The file's name alone proves nothing: every candidate has it.
                return length - 1 if source and os.path.samefile(moved, source) else None
    return 0
