"""A kit folder's hidden `.babord.json`: the file that the kit was built from, and each file that babord wrote."""

import json
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

MANIFEST = ".babord.json"


class WrittenFile(NamedTuple):
    digest: str  # of the bytes written, to tell whether the user has edited them
    made_from: str  # the fingerprint of the input and options


@dataclass(frozen=True)
class Manifest:
    source: str = ""  # as `ownership.source_name` gives it; empty for the blank kit
    files: dict[str, WrittenFile] = field(default_factory=dict)  # by name within the folder

    def encoded(self) -> bytes:
        return json.dumps({"source": self.source, "files": self.files}, indent=1, sort_keys=True).encode()


def read_manifest(folder: Path) -> Manifest:
    """The folder's manifest, less whatever is damaged: the files that it no longer lists count as the user's."""
    path = folder / MANIFEST
    try:
        data = json.loads(path.read_bytes()) if os.path.isfile(path) else None
    except (OSError, ValueError, RecursionError):
        data = None
    match data:
        case {"source": str(source), "files": dict(listed)}:
            files = {}
            for name, entry in listed.items():
                match entry:
                    case [str(digest), str(made_from)] if _is_inside(name, folder):
                        files[name] = WrittenFile(digest, made_from)
            return Manifest(source, files)
    return Manifest()


def _is_inside(name: str, folder: Path) -> bool:
    try:
        return Path(os.path.realpath(folder)) in Path(os.path.realpath(folder / name)).parents
    except (OSError, ValueError):  # a name that no file can have
        return False
