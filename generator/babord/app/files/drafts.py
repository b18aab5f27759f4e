"""Unsaved work, kept outside the user's folder so that it outlasts the server."""

import base64
import contextlib
import hashlib
import json
import os
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from babord.files.writing import discard, write_file


class Draft(NamedTuple):
    """A file's unsaved content, and what the file held when that work began: None if it did not exist."""

    name: str
    started_from: bytes | None
    content: bytes


class DraftStore:
    """The drafts of one folder, somewhere under `root`.

    Each is a file named after its own content, so two servers on one folder never write over each other's.
    """

    def __init__(self, root: Path, folder: Path) -> None:
        self._root, self._folder = root, os.path.realpath(folder)
        self.place = root / hashlib.sha256(os.fsencode(os.path.normcase(self._folder))).hexdigest()[:16]
        self._paths: dict[Draft, Path] = {}  # the drafts that this server answers for
        self.is_complete = True  # whether all that it was last given is on disk

    def load(self) -> list[Draft]:
        """The drafts that were left, newest first. The next `keep` removes those that it is not given."""
        found = []
        for path in self.place.glob("*.json"):
            with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
                kept = json.loads(path.read_bytes())
                start = None if kept["started_from"] is None else base64.b64decode(kept["started_from"])
                draft = Draft(kept["name"], start, base64.b64decode(kept["content"]))
                found.append((path.stat().st_mtime, path, draft))
        self._paths = {draft: path for _, path, draft in sorted(found, reverse=True)}
        return list(self._paths)

    def leave(self, draft: Draft) -> None:
        """Leave a loaded draft on disk, for a later server."""
        del self._paths[draft]

    def keep(self, drafts: Collection[Draft]) -> None:
        """Keep those drafts in place of the last. If one cannot be written, none is removed."""
        try:
            for draft in drafts:
                if draft not in self._paths or not self._paths[draft].exists():
                    self._paths[draft] = self._write(draft)
        except OSError:
            self.is_complete = False
            return
        self.is_complete = True
        for draft in self._paths.keys() - set(drafts):
            discard(self._paths.pop(draft))

    def _write(self, draft: Draft) -> Path:
        start, content = (None if one is None else base64.b64encode(one).decode() for one in draft[1:])
        kept = {"format": 1, "folder": self._folder, "name": draft.name, "started_from": start, "content": content}
        data = json.dumps(kept).encode()
        return self.write(f"{hashlib.sha256(data).hexdigest()[:16]}.json", data)

    def write(self, name: str, data: bytes) -> Path:
        """Write a file in the `place` of this folder's drafts, which only the user can read, and return its path."""
        self._root.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_file(path := self.place / name, data)
        return path
