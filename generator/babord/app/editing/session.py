"""The page's messages about one open file."""

import hashlib
from collections.abc import Callable
from dataclasses import replace

from babord import limits
from babord.app.dispatch import Json, called
from babord.app.editing.changes import Refused
from babord.app.editing.kinds import KINDS, FileKind
from babord.app.editing.view import Asked, FileView
from babord.app.files.open_file import OpenFile, State
from babord.app.files.store import stamp_of
from babord.files.loading.source import Source
from babord.files.rewriting.file_text import CannotChange, parsed
from babord.files.writing import CannotWrite, cannot_write
from babord.wording.phrases import Words

# `draw` is `view`, asked at a pause for what is too slow to come with each change.
ACTIONS = ("view", "draw", "poll", "change", "undo", "redo", "save", "save-copy", "take-disk", "keep-both")


def _kind(source: Source | None) -> FileKind:
    return KINDS.get(parsed(source)[0].kind if source else "", FileKind())


def _retyped(state: State, op: str, text: str) -> State:
    if state.source is None:
        raise CannotChange
    newline = "\r\n" if "\r\n" in state.source.text else "\n"
    return state.replaced(replace(state.source, text=text.replace("\r\n", "\n").replace("\n", newline)))


class FileSession:
    """An open file and its latest view. With `autosave`, each change is saved at once. `free_name` names a copy."""

    def __init__(self, file: OpenFile, language: str, autosave: bool, free_name: Callable[[str], str]) -> None:
        self.file, self._language, self._autosave, self._free_name = file, language, autosave, free_name
        self._view: FileView | None = None
        self._made_from: object = None
        self._stamps: list[str] = []

    @property
    def view(self) -> FileView:
        file = self.file
        if self._view and self._stamps != [stamp_of(path) for path in self._view.depends_on]:
            file.must_be_redrawn()
        if self._view is None or self._made_from != (file.name, file.version):
            self._view = _kind(file.state.source).view(file.store.path(file.name), file.state, self._language)
            self._made_from = file.name, file.version
            self._stamps = [stamp_of(path) for path in self._view.depends_on]
        return self._view

    @property
    def stamp(self) -> str:
        """A text that changes whenever a result worked out from the file may no longer be true."""
        source = self.view.source
        return hashlib.sha256(repr((source and source.text, self._stamps)).encode()).hexdigest()[:16]

    def answer(self, asked: Asked, action: str, tab: str, version: int, details: Json) -> Json:
        """Do what is asked, if anything, and describe the result."""
        file, words = self.file, asked.words
        reply: Json = {"notice": words("app.reloaded") if version and file.reloaded_since(version) else ""}
        reply["failure"] = ""
        elsewhere = file.changed_elsewhere(tab, version)
        if action == "poll" and self.view and version == file.version:
            return {"unchanged": True}
        try:
            if version and elsewhere and action in ("change", "undo", "redo"):
                raise Refused(words("app.stale"))
            reply |= self._act(action, tab, words, details)
            if self._autosave and action not in ("view", "draw", "poll"):
                file.save()
        except (Refused, CannotChange) as refusal:
            reply |= {"notice": str(refusal) or words("app.cannot-change"), "refused": True}
        except CannotWrite as error:
            reply["failure"] = cannot_write(error, words)
        except OSError:
            reply["failure"] = words("terminal.cannot-read", file=file.name)
        return {
            **self.view.view(asked),
            **reply,
            "name": file.name,
            "path": str(self.view.path),
            "stamp": self.stamp,
            "version": file.version,
            "from_elsewhere": elsewhere,
            "dirty": file.dirty,
            "unsaved_files": list(asked.unsaved),
            "new": file.is_new,
            "gone": file.is_gone,
            "resumed": file.is_resumed and file.dirty,
            "conflict": file.conflict,
            "can_undo": bool(file.done),
            "can_redo": bool(file.undone),
        }

    def _act(self, action: str, tab: str, words: Words, details: Json) -> Json:
        if action == "change":
            return called(self._change, details, tab, words)
        if action == "save":
            return called(self._save, details)
        if action in ("undo", "redo"):
            called(self.file.step, details, action == "undo", tab)
        elif action == "take-disk":
            self.file.take_stored()
        elif action in ("keep-both", "save-copy") and (content := self.file.content):
            name = self._free_name(self.file.name)
            self.file.store.write(name, content)
            self.file.take_stored()
            if action == "save-copy":
                return {"go_to": name}
            return {"notice": words("app.kept-both", file=name)}
        return {}

    def _change(self, tab: str, words: Words, change: Json, typing: int = 0) -> Json:
        reply: Json = {}

        def make(state: State) -> State:
            if change.get("op") == "replace-text":
                new = called(_retyped, change, state)
            elif state.source is None:
                raise CannotChange
            else:
                changes = _kind(state.source).changes(state, words)
                new = changes.apply(change)
                reply.update(notice=changes.notice, select=changes.select)
            if new.source and len(new.source.encoded()) > limits.FILE_BYTES:
                raise Refused(words("app.too-large", name=self.file.name, limit=limits.FILE_BYTES / 1e6))
            return new

        self.file.change(make, tab, typing)
        return reply

    def _save(self, over: str = "", force: bool = False) -> Json:
        file = self.file
        if file.needs_saving and file.conflict in ("", over) and file.store.is_protected(file.name) and not force:
            return {"protected": True}
        file.save(over)
        return {}
