"""A file being edited, of any kind: its text, its history, and what the store holds."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from babord import limits
from babord.app.files.drafts import Draft
from babord.app.files.identities import Identities
from babord.app.files.references import Reference, references_of, source_with_new_names
from babord.app.files.store import FolderStore
from babord.files.loading.document import Document, parsed
from babord.files.loading.source import Source, decode
from babord.files.writing import reported_as

_LONGEST_HISTORY = 500
_STORE = ""  # the author of a change that came from the store

_versions = count(1)  # shared by all files, so that a tab never takes a new file for the one that had its name


@dataclass(frozen=True)
class State:
    """One step of the history. `source` is None if the file is not text.

    `notes` hold what the text cannot, such as the hexes of a goal that is of another kind for now.
    """

    source: Source | None
    ids: Identities = field(default_factory=Identities)
    notes: Mapping[tuple[str, str], Any] = field(default_factory=dict)

    @property
    def references(self) -> set[Reference]:
        return set(references_of(parsed(self.source)[0])) if self.source else set()

    def replaced(self, source: Source | None) -> "State":
        """The state after the whole text was changed."""
        return State(source, self.ids.carried_to(parsed(source)[0].record if source else None, by_name=True))


class OpenFile:
    """A file being edited.

    `starter` is the text of a file that is new or empty. `version` goes up whenever the page must be redrawn.
    """

    def __init__(self, store: FolderStore, name: str, starter: str) -> None:
        self.store, self.name, self._starter = store, name, starter
        self.version = next(_versions)
        self.is_gone = False  # deleted or moved elsewhere
        self.is_resumed = False  # its unsaved work dates from an earlier run of the server
        self.conflict = ""  # names the stored content that clashes with unsaved work
        self.done: list[State] = []
        self.undone: list[State] = []
        self._authors = {_STORE: self.version}  # the last version at which each tab, or the store, changed the text
        self._run: object = None
        self.started_from = store.read(name)  # what the store held when the file was last read or saved
        self.state = State(None).replaced(self._decoded(self.started_from))
        self._saved = self.content
        self.references = self.state.references  # in any state that it has had, since Undo may bring one back

    def _decoded(self, data: bytes | None) -> Source | None:
        path = str(self.store.path(self.name))
        if not (data and data.strip()):
            return Source(path, self._starter)
        return decode(path, data) if len(data) <= limits.FILE_BYTES else None

    @property
    def content(self) -> bytes | None:
        """What a save would write."""
        return self.state.source.encoded() if self.state.source else None

    @property
    def document(self) -> Document | None:
        return parsed(self.state.source)[0] if self.state.source else None

    @property
    def draft(self) -> Draft | None:
        """The unsaved work, if there is any."""
        content = self.content
        return Draft(self.name, self.started_from, content) if content is not None and self.dirty else None

    def resume(self, started_from: bytes | None, content: bytes) -> None:
        """Take up unsaved work. If the store has changed since it began, the next look there finds a conflict."""
        self.started_from, self.is_resumed = started_from, True
        self.state = State(None).replaced(self._decoded(self.started_from))
        self._saved = None if self.started_from is None else self.content
        self.references |= self.state.references
        self._push(self.state.replaced(decode(str(self.store.path(self.name)), content)), _STORE)

    @property
    def is_new(self) -> bool:
        return not (self.started_from or b"").strip()

    @property
    def dirty(self) -> bool:
        return self.content not in (self._saved, None)

    def start_with(self, starter: str) -> None:
        """Take another starter, as when the page's language changes, if the file is new and untouched."""
        if starter != self._starter and self.is_new and not (self.done or self.undone or self.dirty):
            self._starter = starter
            self.state = State(None).replaced(self._decoded(None))
            self._saved, self.version = self.content, next(_versions)

    def follow_renaming(self, renamed: Mapping[Reference, str], rewritten: tuple[bytes, bytes] | None) -> None:
        """Name other files by their new names, in unsaved work and in the history too.

        `rewritten` is what the store held before and after, if the renaming changed this file there.
        """

        def followed(state: State) -> State:
            new = state.source and source_with_new_names(state.source, renamed)
            if new is None or new == state.source:
                return state
            return State(new, state.ids.carried_to(parsed(new)[0].record), state.notes)

        if self.references.isdisjoint(renamed) and not rewritten:
            return
        self.references = {one._replace(typed=renamed.get(one, one.typed)) for one in self.references}
        was_saved, state = not self.dirty, followed(self.state)
        self.done, self.undone = [*map(followed, self.done)], [*map(followed, self.undone)]
        if rewritten and self.started_from == rewritten[0]:
            self.started_from = self._saved = rewritten[1]
            state = state.replaced(self._decoded(self.started_from)) if was_saved else state
        elif self.is_gone and was_saved:
            self._saved = state.source.encoded() if state.source else None
        if state is not self.state:
            self._become(state, _STORE)

    def changed_elsewhere(self, tab: str, version: int) -> bool:
        """Whether anyone but that tab has changed the text since that version."""
        return any(last > version for author, last in self._authors.items() if author != tab)

    def must_be_redrawn(self) -> None:
        self.version = next(_versions)

    def reloaded_since(self, version: int) -> bool:
        return self._authors[_STORE] > version

    def _become(self, state: State, author: str) -> None:
        self.state, self._run, self.version = state, None, next(_versions)
        self._authors[author] = self.version
        self.references |= state.references

    def _push(self, state: State, author: str) -> None:
        self.done, self.undone = [*self.done[-_LONGEST_HISTORY:], self.state], []
        self._become(state, author)

    def look_at_store(self) -> None:
        """Load a change made elsewhere; or note a conflict, if there is unsaved work.

        Raises `OSError` if the file cannot be read, as when another program has locked it.
        """
        data, conflict = self.store.read(self.name), ""
        if data not in (self.started_from, None):
            if self.dirty and data != self.content:
                conflict = hashlib.sha256(data or b"").hexdigest()
            else:
                self.take_stored()
        is_gone = data is None and self.started_from is not None
        if (conflict, is_gone) != (self.conflict, self.is_gone):
            self.conflict, self.is_gone, self.version = conflict, is_gone, next(_versions)

    def take_stored(self) -> None:
        """Show what the store holds. Undo brings back what was shown before."""
        self.started_from = self.store.read(self.name)
        self._push(self.state.replaced(self._decoded(self.started_from)), _STORE)
        self._saved, self.conflict, self.is_resumed = self.content, "", False

    def change(self, make: Callable[[State], State], tab: str, typing: int = 0) -> None:
        """Make one change. `typing` numbers a run of keystrokes in one field, which are undone together."""
        run = (tab, typing) if typing else None
        # Each keystroke starts again from where the run began, so that what was typed on the way leaves no trace.
        if run and run == self._run:
            self._become(make(self.done[-1]), tab)
        elif (new := make(self.state)).source != self.state.source:
            self._push(new, tab)
        else:
            # Only the notes may differ, as when a box is ticked for one of two namesakes.
            self.state, self.version = new, self.version if new.notes == self.state.notes else next(_versions)
            return
        self._run = run

    def step(self, back: bool, tab: str, typing: int = 0) -> None:
        """Undo or redo. In a field whose run of keystrokes has changed nothing, there is nothing to undo."""
        if typing and self._run != (tab, typing):
            return
        origin, destination = (self.done, self.undone) if back else (self.undone, self.done)
        if origin:
            destination.append(self.state)
            self._become(origin.pop(), tab)

    @property
    def needs_saving(self) -> bool:
        return self.dirty or self.is_new or self.is_gone

    def save(self, over: str = "") -> bool:
        """Write the file and return True, unless there is a conflict other than `over`. Raises `CannotWrite`.

        `over` is the conflict that the user was shown, and chose to overwrite.
        """
        with reported_as(self.store.path(self.name)):
            self.look_at_store()  # a file that cannot be read may have changed, so it is not replaced
        if self.conflict and self.conflict != over:
            return False
        if self.needs_saving and (data := self.content):
            self.store.write(self.name, data)
            self.started_from, self._saved, self.conflict = data, data, ""
            self.is_gone, self.is_resumed, self.version = False, False, next(_versions)
        return True
