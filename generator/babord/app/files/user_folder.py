"""The user's files as the user sees them, saved or not, and the links between them."""

import contextlib
import os
import posixpath
from collections import defaultdict
from collections.abc import Collection
from functools import lru_cache
from pathlib import Path

from babord import resources
from babord.app.editing.view import title_of
from babord.app.files.open_file import OpenFile
from babord.app.files.references import Reference, references_in
from babord.app.files.store import PICTURES, FolderStore, largest, stamp_of, suffix_of
from babord.errors import UserError
from babord.files.loading.document import read_document
from babord.files.loading.source import read_source
from babord.files.writing import caseless
from babord.problems import Problems
from babord.wording.phrases import Words

Links = dict[tuple[str, Reference], Path | None]  # for a file and a reference in it, the file that is meant, if any


@lru_cache(maxsize=2048)
def _kind_and_title(path: Path, stamp: str, language: str) -> tuple[str, str]:
    if suffix_of(path.name) in PICTURES:
        return "picture", ""
    source = read_source(path, Problems())
    document = source and read_document(source, Problems())
    return (document.kind, title_of(document.record, language)) if document else ("scenario", "")


class UserFolder:
    """A store, and those of its files that are `open`, by name. An open file may hold unsaved work."""

    def __init__(self, store: FolderStore) -> None:
        self.store = store
        self.open: dict[str, OpenFile] = {}
        self._listed = set(store.names())

    def unsaved(self) -> list[str]:
        return [name for name, file in self.open.items() if file.dirty]

    def names(self) -> list[str]:
        return sorted({*self.store.names(), *self.unsaved()}, key=str.casefold)

    def kind_and_title(self, name: str, language: str) -> tuple[str, str]:
        if name in self.open and not self.store.has(name) and (document := self.open[name].document):
            return document.kind, title_of(document.record, language)
        return _kind_and_title(self.store.path(name), stamp_of(self.store.path(name)), language)

    def of_kind(self, kind: str, language: str) -> list[str]:
        return [name for name in self.store.names() if self.kind_and_title(name, language)[0] == kind]

    def content(self, name: str) -> bytes:
        """The file as the user last saw it, saved or not. Raises `UserError` if it is missing or too large."""
        file = self.open.get(name)
        data = self.store.read(name) if self.store.has(name) else None
        if file and (file.dirty or data is None):
            data = file.content
        if data is None:
            raise UserError("app.no-such-file", name=name)
        if len(data) > largest(name):
            raise UserError("app.too-large", name=name, limit=largest(name) / 1e6)
        return data

    def look_at_store(self) -> None:
        """Bring the open files in line with the store. One that was renamed elsewhere is known by its content."""
        names = set(self.store.names())
        appeared, self._listed = sorted(names - self._listed), names
        for name, file in list(self.open.items()):
            with contextlib.suppress(OSError):  # locked by another program: the work goes on, and saving will say so
                if name not in names and not file.is_gone:
                    others = (one for one in appeared if one not in self.open)
                    if to := next((one for one in others if self.store.read(one) == file.started_from), None):
                        self.rename_open(name, to)
                file.look_at_store()

    def rename_open(self, name: str, to: str) -> None:
        self.open.pop(to, None)
        if file := self.open.pop(name, None):
            self.open[to], file.name = file, to
            file.must_be_redrawn()

    def stored_text(self, name: str) -> bytes:
        """The bytes of a file that may name others, as saved. Empty for a picture, or if there are none to read."""
        with contextlib.suppress(OSError):
            return (self.store.has(name) and suffix_of(name) not in PICTURES and self.store.read(name)) or b""
        return b""

    def links(self) -> Links:
        """What each reference means now: in the saved files, in unsaved work, and in tables kept in other folders."""
        texts = [(name, self.stored_text(name)) for name in self.store.names()]
        texts += [(name, self.open[name].content or b"") for name in self.unsaved()]
        named = [(name, one) for name, text in texts for one in references_in(text)]
        named += [(table.typed, one) for _, table in named for one in self._named_from_elsewhere(table)]
        return {(name, one): one.target(self.store.folder) for name, one in named}

    def _named_from_elsewhere(self, table: Reference) -> list[Reference]:
        """The files of this folder that a table's scenario names, if that scenario lies in another folder."""
        here = self.store.folder
        path = table.target(here) if table.is_table and not claimed_by(table) else None
        if not (path and (source := read_source(path, Problems()))):
            return []
        paths = (path.parent / one.spellings[0] for one in references_in(source.encoded()))
        return [Reference(one.name) for one in paths if os.path.isdir(one.parent) and one.parent.samefile(here)]

    def own_name(self, path: Path | None) -> str | None:
        """The name under which that file is listed, if it is one of the folder's."""
        if path is None or path.parent.resolve() != self.store.folder.resolve():
            return None
        names = self.store.names()
        return path.name if path.name in names else next((n for n in names if caseless(n) == caseless(path.name)), None)

    def users_of(self, name: str) -> list[str]:
        """The other files that name that one."""
        users = (user for (user, _), target in self.links().items() if user != name and self.is_file(target, name))
        return list(dict.fromkeys(users))

    def is_file(self, path: Path | None, name: str) -> bool:
        """Whether that path is the folder's file of that name."""
        return path is not None and caseless(path.name) == caseless(name) and self.own_name(path) == name

    def claimed(self, missing_too: bool = True) -> list[str]:
        """The names that a new file must not take, since a file that names one would silently get the new file.

        Without `missing_too`, only those that mean some file now, such as a scenario of the library.
        """
        return [name for (_, one), target in self.links().items() if target or missing_too for name in claimed_by(one)]

    def free_name(self, name: str) -> str:
        """That name, or else the first like it that no file has or names, or would name after an undo."""
        earlier = (one for file in self.open.values() for reference in file.references for one in claimed_by(reference))
        return self.store.free_name(name, [*self.unsaved(), *self.claimed(), *earlier])

    def stamp(self, name: str, depth: int = 2) -> str:
        """A text that changes when the file does, or any file that it needs."""
        stamps = [stamp_of(self.store.path(name))]
        for reference in references_in(self.stored_text(name)) if depth else ():
            target = reference.target(self.store.folder)
            is_own = target and target.parent == self.store.folder and self.store.has(target.name)
            stamps.append("" if not target else self.stamp(target.name, depth - 1) if is_own else stamp_of(target))
            stamps += [stamp_of(self.store.folder / one.typed) for one in self._named_from_elsewhere(reference)]
        return "/".join(stamps)

    def describe(self, reference: Reference, words: Words) -> str:
        """The name and title of the user's file that a reference means. Empty if it means none of them."""
        name = self.own_name(reference.target(self.store.folder))
        title = name and self.kind_and_title(name, words.language)[1]
        return f"{name} ({title})" if title else name or ""

    def missing_from(self, names: Collection[str], words: Words) -> list[str]:
        """A sentence for each file that those need, and that is neither among them nor in the library."""
        users: dict[str, dict[str, None]] = defaultdict(dict)
        for (user, reference), target in self.links().items():
            is_needed = user in names and target and target not in resources.shipped().values()
            if is_needed and self.own_name(target) not in names:
                users[reference.typed][user] = None
        return [
            words("app.not-downloaded", name=name, files=list(files), count=len(files)) for name, files in users.items()
        ]

    def changed_links(self, before: Links, words: Words) -> list[str]:
        """A sentence for each name that has come to mean another file, or none, since the links were those."""
        users: dict[tuple[str, str], list[str]] = defaultdict(list)
        for (user, reference), target in self.links().items():
            # A reference that is new is worth a word only if its file is missing.
            if target != before[user, reference] if (user, reference) in before else target is None:
                label = "library" if target in resources.shipped().values() else "other" if target else "missing"
                files = users[label, target.name if target and label == "other" else reference.typed]
                if user not in files:
                    files.append(user)
        return [
            words(f"app.link-{label}", name=name, files=files, count=len(files))
            for (label, name), files in users.items()
        ]


def claimed_by(reference: Reference) -> Collection[str]:
    """The names of the files, beside its own, that a reference can mean."""
    return [name for name in map(posixpath.normpath, reference.spellings) if "/" not in name]
