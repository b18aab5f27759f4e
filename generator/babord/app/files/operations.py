"""Adding, removing and renaming files. Each is done whole or not at all, and returns its undoing and a sentence."""

import contextlib
import os
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from babord.app.files.open_file import OpenFile
from babord.app.files.references import Reference, references_in, with_new_names
from babord.app.files.user_folder import UserFolder, claimed_by
from babord.errors import UserError
from babord.files.writing import caseless
from babord.wording.phrases import Words


class HeldFile(NamedTuple):
    """All of a file: what is saved of it, if anything, and its unsaved work and history, if it was open."""

    stored: bytes | None
    open: OpenFile | None = None


def _write_all(folder: UserFolder, files: Mapping[str, bytes | None]) -> None:
    """Write those files, or with None delete them. If one fails, the others are put back."""

    def put(name: str, data: bytes | None) -> None:
        folder.store.delete(name) if data is None else folder.store.write(name, data)

    with contextlib.ExitStack() as rollback:
        for name, data in files.items():
            if (before := folder.store.read(name)) != data:
                put(name, data)
                rollback.callback(put, name, before)
        rollback.pop_all()


@dataclass(frozen=True)
class Addition:
    """Adds files. One whose name has been taken meanwhile gets another."""

    files: Mapping[str, HeldFile]

    def offer(self, words: Words) -> str:
        return words("app.offer-addition", names=list(self.files))

    def perform(self, folder: UserFolder, words: Words) -> tuple["Operation", str]:
        names: dict[str, str] = {}
        used = set(map(caseless, folder.names()))
        for name in self.files:
            taken = [*folder.unsaved(), *folder.claimed(missing_too=False)] if caseless(name) in used else []
            names[name] = folder.store.free_name(name, [*taken, *names.values(), *self.files.keys() - {name}])
        _write_all(folder, {names[name]: file.stored for name, file in self.files.items()})
        for name, file in self.files.items():
            folder.open.pop(names[name], None)
            if file.open:
                folder.open[names[name]], file.open.name = file.open, names[name]
        told = [words("app.brought-back", names=list(names.values()), count=len(names))]
        told += [words("app.imported-as", name=name, new=new) for name, new in names.items() if name != new]
        return Removal.of(folder, *names.values()), " ".join(told)


@dataclass(frozen=True)
class Removal:
    """Removes files, unless one no longer holds what was `seen` in it: what was saved, and any unsaved work."""

    seen: Mapping[str, tuple[bytes | None, bytes | None]]

    @staticmethod
    def of(folder: UserFolder, *names: str) -> "Removal":
        """The removal of those files, as they are now."""
        unsaved = {name: folder.open[name].content for name in folder.unsaved()}
        return Removal({name: (folder.store.read(name), unsaved.get(name)) for name in names})

    def offer(self, words: Words) -> str:
        return words("app.offer-removal", names=list(self.seen))

    def perform(self, folder: UserFolder, words: Words) -> tuple["Operation", str]:
        for name, now in Removal.of(folder, *self.seen).seen.items():
            if now != self.seen[name]:
                raise UserError("app.changed-since", name=name)
            if folder.store.is_protected(name):
                raise UserError("app.protected", name=name)
        _write_all(folder, dict.fromkeys(self.seen))
        files = {name: HeldFile(stored, folder.open.pop(name, None)) for name, (stored, _) in self.seen.items()}
        return Addition(files), words("app.deleted", names=list(files), count=len(files))


@dataclass(frozen=True)
class Renaming:
    """Renames a file, and follows it in those that name it, saved or not.

    `put_back` holds, for each of those, what the opposite renaming left in it and what it held before. `left_alone`
    holds the files, each with its text, that gave this name already before that renaming, and so keep it.
    """

    name: str
    to: str
    put_back: Mapping[tuple[str, bytes], bytes] = field(default_factory=dict)
    left_alone: Collection[tuple[str, bytes]] = ()

    def offer(self, words: Words) -> str:
        return words("app.offer-renaming", name=self.name, to=self.to)

    def perform(self, folder: UserFolder, words: Words) -> tuple["Operation", str]:
        store, name, to = folder.store, self.name, self.to
        self._check(folder)
        references = {one for _, one in folder.links()}.union(*(file.references for file in folder.open.values()))
        renamed = {one: to for one in references if self._means_it(folder, one)}
        writable = [one for one in store.names() if not store.is_protected(one)]
        before = {to if one == name else one: folder.stored_text(one) for one in writable}
        changing = [(one, text) for one, text in before.items() if (one, text) not in self.left_alone]
        followed = {one: new for one, text in changing if (new := with_new_names(text, renamed)) != text}
        followed = {one: self.put_back.get((one, before[one]), new) for one, new in followed.items()}
        with contextlib.ExitStack() as rollback:
            if store.has(name):
                store.rename(name, to)
                rollback.callback(store.rename, to, name)
            _write_all(folder, followed)
            rollback.pop_all()
        folder.rename_open(name, to)
        shown = {one: file.content or b"" for one, file in folder.open.items()}
        left_alone = [
            (one, text)
            for one, text in (*before.items(), *shown.items())
            if with_new_names(text, renamed) == text and any(to in claimed_by(named) for named in references_in(text))
        ]
        for one, file in folder.open.items():
            if (one, shown[one]) not in self.left_alone:
                file.follow_renaming(renamed, (before[one], followed[one]) if one in followed else None)
        told = words("app.renamed-in" if followed else "app.renamed", name=name, to=to, others=list(followed))
        put_back = {(one, new): before[one] for one, new in followed.items()}
        return Renaming(to, name, put_back, left_alone), told

    def _means_it(self, folder: UserFolder, reference: Reference) -> bool:
        if target := reference.target(folder.store.folder):
            return folder.is_file(target, self.name)
        return self.name in claimed_by(reference)  # the file exists only as unsaved work

    def _check(self, folder: UserFolder) -> None:
        name, to = self.name, self.to
        if name not in folder.names():
            raise UserError("app.no-such-file", name=name)
        if not folder.store.accepts(to):
            raise UserError("app.bad-name")
        is_own = caseless(to) == caseless(name)
        others = [caseless(other) for other in folder.names() if other != name]
        if caseless(to) in others or (not is_own and os.path.lexists(folder.store.path(to))):
            raise UserError("app.name-taken", name=to)
        for (user, reference), target in folder.links().items():
            if target and caseless(to) in map(caseless, claimed_by(reference)) and not folder.is_file(target, name):
                raise UserError("app.name-in-use", file=user, name=reference.typed)


Operation = Addition | Removal | Renaming
