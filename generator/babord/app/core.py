"""The app's one core. It answers the page's messages, under `babord edit` and in the single file alike."""

import pkgutil
from collections.abc import Callable, Mapping
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from babord import resources
from babord.app.dispatch import BadRequest, Json, dispatch, looked_up, one_of
from babord.app.editing.session import FileSession
from babord.app.editing.view import Asked
from babord.app.files.drafts import DraftStore
from babord.app.files.open_file import OpenFile
from babord.app.files.references import references_in, with_new_names
from babord.app.files.store import PICTURES, FolderStore, suffix_of
from babord.app.files.uploads import Uploads
from babord.app.files.user_folder import UserFolder
from babord.app.game.views import GamePage
from babord.app.home.my_files import MyFiles, starter
from babord.app.home.new_scenario import blank_mat
from babord.app.jobs.running import JobInput, RunningJob
from babord.app.messages import ACTIONS, MESSAGES, WORK, FileView, Hello, Refusal, Started, Stepped, Uploaded
from babord.app.words import AppWords
from babord.checks.files import SUFFIXES, Checked
from babord.errors import UserError
from babord.files.loading.document import Document
from babord.files.writing import CannotWrite, cannot_write
from babord.jobs.check import at_table, check
from babord.progress import Work
from babord.wording.phrases import Words
from babord.wording.vocabulary import LANGUAGES

if TYPE_CHECKING:
    from babord.app.game.games import Games

_MOST_JOBS = 8  # a tab that is closed never cancels its own


class Core:
    """The files that are open and the work under way. `handle` answers each of the `MESSAGES`.

    `opening` is what the page shows first: a file of the store, which may be new, or the name of a scenario that ships,
    which opens as a copy. Without it, the home screen. With `autosave`, each change is saved at once.
    With `drafts`, unsaved work is kept there after each message, and what an earlier core left there is taken up.
    """

    def __init__(
        self,
        store: FolderStore,
        language: str,
        opening: str | None = None,
        autosave: bool = False,
        drafts: DraftStore | None = None,
    ) -> None:
        self.store, self.language, self.autosave, self.drafts = store, language, autosave, drafts
        self.page_language: str | None = None  # set to overrule the browser's
        self.first_game: str | None = None  # set to the address of a game, for the page to open on
        self.folder = UserFolder(store)
        self._shipped = resources.shipped().get(opening) if opening and not store.accepts(opening) else None
        self.opening = self.folder.free_name(f"{opening}{SUFFIXES[0]}") if self._shipped else opening
        self._may_be_new = self.opening  # until it has been opened: once renamed or deleted, it must not come back
        self._sessions: dict[tuple[OpenFile, str | None], FileSession] = {}  # by the event that it is opened from
        self._in_tabs: dict[tuple[str, str], OpenFile] = {}  # the file that a tab opened under a name
        self._files = MyFiles(self.folder)
        self._uploads = Uploads()
        self._jobs: dict[int, RunningJob] = {}
        self._job_numbers = count(1)
        self._library: dict[tuple[str, str], Checked] = {}  # by name and language
        self._games: Games | None = None
        if drafts:
            self._resume(drafts)

    def _resume(self, drafts: DraftStore) -> None:
        for draft in drafts.load():
            try:
                if draft.name in self.folder.open:  # two servers each left one: the older goes beside the newer
                    self._open(self.folder.free_name(draft.name), self.language).resume(None, draft.content)
                else:
                    self._open(draft.name, self.language).resume(draft.started_from, draft.content)
            except (OSError, ValueError):  # the file is locked, or is not one that this server may touch
                drafts.leave(draft)

    def handle(self, message: object) -> Mapping[str, object]:
        """The reply to a message. Raises `BadRequest` if the page would never send it."""
        if not isinstance(message, dict):
            raise BadRequest
        fields = dict(message)
        name = "do_" + one_of(fields.pop("do", None), MESSAGES).replace("-", "_")
        handler: Callable[..., Json] = getattr(self, name, None) or getattr(self._files, name)
        words = AppWords(one_of(fields.pop("language", self.language), LANGUAGES))
        try:
            self.folder.look_at_store()
            return dispatch(handler, fields, words)
        except UserError as error:
            notice = words.error(error)
        except CannotWrite as error:
            notice = words.error(cannot_write(error))
        except OSError as error:
            notice = words("terminal.cannot-read", file=error.filename)
        finally:
            if self.drafts:
                self.drafts.keep([draft for file in self.folder.open.values() if (draft := file.draft)])
        return Refusal(refused=True, notice=notice, added=[])

    def do_hello(self, words: Words) -> Hello:
        return {"opening": self.opening, "game": self.first_game, "language": self.page_language}

    def _open(self, name: str, language: str) -> OpenFile:
        file = self.folder.open[name] = OpenFile(self.store, name, self._starter(name, language))
        self._may_be_new = None if name == self._may_be_new else self._may_be_new
        return file

    def _file(self, name: str, words: Words) -> OpenFile:
        """The file that now has that name."""
        file = self.folder.open.get(name)
        if file and (file.dirty or not file.is_gone):
            return file
        if not (self.store.has(name) or name == self._may_be_new) or suffix_of(name) in PICTURES:
            raise UserError("app.no-such-file", name=name)
        return self._open(name, words.language)

    def _file_in_tab(self, name: str, tab: str, version: int, words: Words) -> OpenFile:
        """The file that a tab shows, whatever it has been renamed to since."""
        file = self._in_tabs.get((tab, name)) if version else None
        if file is None:
            file = self._in_tabs[tab, name] = self._file(name, words)
        elif self.folder.open.get(file.name) is not file:  # even if another file now has its name
            raise UserError("app.deleted-elsewhere", name=file.name)
        return file

    def _session(self, file: OpenFile, event: str | None, words: Words) -> FileSession:
        if (file, event) not in self._sessions:
            its_event = partial(self._event_of, file, event, words)
            self._sessions[file, event] = FileSession(
                file, words.language, self.autosave, self.folder.free_name, its_event
            )
        return self._sessions[file, event]

    def _event_of(self, file: OpenFile, name: str | None, words: Words) -> Document | None:
        """The event of that name, saved or not, if the file is the scenario of one of its tables."""
        if not name or suffix_of(name) in PICTURES or not (self.store.has(name) or name in self.folder.open):
            return None
        opened = self.folder.open.get(name) or self._open(name, words.language)
        event, path = opened.document, self.store.path(file.name)
        played = (one.target(path.parent) for one in opened.state.references if one.is_table)
        return event if event and event.kind == "event" and path in played else None

    def _starter(self, name: str, language: str) -> str:
        if self._shipped and name == self.opening:
            # Nothing is written before a save, so its logo is named where it lies.
            data, folder = self._shipped.read_bytes(), self._shipped.parent
            logos = {one: (folder / one.typed).as_posix() for one in references_in(data) if not one.is_table}
            return with_new_names(data, logos).decode()
        return starter("scenario", language)

    def do_file(
        self,
        words: Words,
        name: str,
        action: str = "view",
        tab: str = "tab",
        version: int = 0,
        shown: Json | None = None,
        details: Json | None = None,
        event: str | None = None,
    ) -> FileView:
        """The view of a file after an action. `version` is that of the view on which the tab acted.

        A scenario that was opened from an `event` plays under the rules that it has there.
        """
        folder, file = self.folder, self._file_in_tab(name, tab, version, words)
        self._in_tabs[tab, file.name] = file
        asked = Asked(
            words, shown or {}, partial(folder.of_kind, language=words.language), folder.stamp, folder.unsaved()
        )
        if action == "view" and file.is_new:
            file.start_with(self._starter(file.name, words.language))
        links = folder.links() if action == "save" and not self.store.has(file.name) else None
        named = file.state.references if action in ("undo", "redo") else None
        reply = self._session(file, event, words).answer(asked, one_of(action, ACTIONS), tab, version, details or {})
        told = [] if links is None else folder.changed_links(links, words)
        if named is not None:  # a name that has come back may have passed to another file meanwhile
            back = (folder.describe(one, words) for one in sorted(file.state.references - named))
            told += [words("app.link-other", files=[file.name], count=1, name=one) for one in back if one]
        return {**reply, "notice": " ".join(told)} if told else reply

    def do_game(
        self,
        words: Words,
        address: str,
        action: str = "view",
        details: Json | None = None,
        stored: Json | None = None,
        shown: Json | None = None,
    ) -> GamePage:
        """The game at that address, after an action. `stored` is the browser's copy, for a core that keeps none."""
        from babord.app.game.games import Games  # so that the app starts without the bots' code

        self._games = self._games or Games(self.store, self.drafts, self._subject)
        return self._games.answer(words, address, action, details or {}, stored, shown or {})

    def do_upload(self, words: Words, key: str, name: str, data: str) -> Uploaded:
        self._uploads.add(key, name, data)
        return {}

    def do_start(self, words: Words, work: str, subject: Json, options: Json) -> Started:
        function: Callable[..., Work[Json]] = pkgutil.resolve_name(f"babord.app.{looked_up(work, WORK)}")
        checked, is_current = dispatch(self._subject, subject, words)
        number = next(self._job_numbers)
        self._jobs.pop(number - _MOST_JOBS, None)
        given = JobInput(checked, words, partial(self._files.add, words), self._uploads)
        self._jobs[number] = RunningJob(dispatch(function, options, given), is_current)
        return {"id": number}

    def _subject(
        self,
        words: Words,
        file: str | None = None,
        shipped: str | None = None,
        blank: Json | None = None,
        event: str | None = None,
        table: int | None = None,
    ) -> tuple[Checked, Callable[[], bool]]:
        """The verdict on what a message is about, and a function that says whether that still holds."""
        if table is not None:
            checked, is_current = self._subject(words, file, shipped)
            return at_table(checked, table) if checked.valid or checked.scenarios else checked, is_current
        if file is not None:
            session = self._session(self._file(file, words), event, words)
            stamp = session.stamp
            return session.view.checked, lambda: session.stamp == stamp
        if shipped is not None:
            if (key := (shipped, words.language)) not in self._library:
                self._library[key] = check(looked_up(shipped, resources.shipped()), words.language)
            return self._library[key], lambda: True
        return Checked(Path(), words.language) if blank is None else dispatch(blank_mat, blank, words), lambda: True

    def do_step(self, words: Words, id: int) -> Stepped:
        if id not in self._jobs:
            raise UserError("app.outdated")
        job = self._jobs.pop(id)
        reply = job.step(words)
        if not reply["ended"]:
            self._jobs[id] = job
        return reply

    def do_cancel(self, words: Words, id: int) -> Stepped:
        self._jobs.pop(id, None)
        return {}
