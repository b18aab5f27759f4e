"""The app's one core: it answers the page's messages, in either home."""

import pkgutil
from collections.abc import Callable
from functools import partial
from itertools import count

from babord import resources
from babord.app.dispatch import BadRequest, Json, called, looked_up, one_of
from babord.app.editing.changes import Refused
from babord.app.editing.session import ACTIONS, FileSession
from babord.app.editing.view import Asked
from babord.app.files.drafts import DraftStore
from babord.app.files.open_file import OpenFile
from babord.app.files.references import references_in, with_new_names
from babord.app.files.store import PICTURES, FolderStore, suffix_of
from babord.app.files.user_folder import UserFolder
from babord.app.home.mat_size import blank_mat
from babord.app.home.my_files import MyFiles, starter
from babord.app.jobs.running import Job, JobInput, Work
from babord.checks.files import SUFFIXES, Checked, check_file
from babord.files.writing import CannotWrite, cannot_write
from babord.wording.phrases import Words, words_for
from babord.wording.vocabulary import LANGUAGES

__all__ = ["LARGE_MESSAGES", "BadRequest", "Core"]

# The only messages that may be large: `{"do": "import", "name": …, "data": base64}` carries a logo or a zip.
LARGE_MESSAGES = frozenset({"import"})

# Each is named, not imported, so that the app starts without the code that only it needs.
WORK = {
    "playtest": "playtesting:playtest",
    "balance": "balancing:balance",
    "new-rules": "house_rules.own_file:new_rules_file",
    "rules-pages": "house_rules.pages:rules_pages",
    "invent": "inventing:invent",
    "preview": "printing:preview",
    "pdf": "printing:kit_pdf",
    "zip": "printing:kit_zip",
    "event-playtest": "event.playtesting:playtest",
    "event-sheets": "event.printing:sheets",
    "event-pdf": "event.printing:one_pdf",
    "event-zip": "event.printing:all_zipped",
    "reprint-choices": "reprinting:choices",
    "reprint": "reprinting:reprint",
}
_MOST_JOBS = 8  # a tab that is closed never cancels its own


class Core:
    """A message is `{"do": NAME, "language": …, …}`, and its other fields are the arguments of a method `do_NAME`.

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
        self.store, self.language, self.autosave, self._drafts = store, language, autosave, drafts
        self.page_language: str | None = None  # set to overrule the browser's
        self._folder = UserFolder(store)
        self._shipped = resources.shipped().get(opening) if opening and not store.accepts(opening) else None
        self.opening = self._folder.free_name(f"{opening}{SUFFIXES[0]}") if self._shipped else opening
        self._may_be_new = self.opening  # until it has been opened: once renamed or deleted, it must not come back
        self._sessions: dict[OpenFile, FileSession] = {}
        self._in_tabs: dict[tuple[str, str], OpenFile] = {}  # the file that a tab opened under a name
        self._files = MyFiles(self._folder)
        self._jobs: dict[int, Job] = {}
        self._job_numbers = count(1)
        self._handlers: dict[str, Callable[..., Json]] = {
            name[3:].replace("_", "-"): getattr(owner, name)
            for owner in (self, self._files)
            for name in dir(type(owner))
            if name.startswith("do_")
        }
        if drafts:
            self._resume(drafts)

    def _resume(self, drafts: DraftStore) -> None:
        for draft in drafts.load():
            try:
                if draft.name in self._folder.open:  # two servers each left one: the older goes beside the newer
                    self._open(self._folder.free_name(draft.name), self.language).resume(None, draft.content)
                else:
                    self._open(draft.name, self.language).resume(draft.started_from, draft.content)
            except (OSError, ValueError):  # the file is locked, or is not one that this server may touch
                drafts.leave(draft)

    @property
    def unsaved(self) -> list[str]:
        """The names of the files that have unsaved work."""
        return self._folder.unsaved()

    @property
    def keeps_unsaved_work(self) -> bool:
        return self._drafts is not None and self._drafts.is_complete

    def handle(self, message: object) -> Json:
        """The reply to a message. Raises `BadRequest` if the page would never send it."""
        if not isinstance(message, dict):
            raise BadRequest
        fields = dict(message)
        handler = looked_up(fields.pop("do", None), self._handlers)
        words = words_for(one_of(fields.pop("language", self.language), LANGUAGES))
        try:
            self._folder.look_at_store()
            return called(handler, fields, words)
        except Refused as refusal:
            notice = str(refusal)
        except CannotWrite as error:
            notice = cannot_write(error, words)
        except OSError as error:
            notice = words("terminal.cannot-read", file=error.filename)
        finally:
            if self._drafts:
                self._drafts.keep([draft for file in self._folder.open.values() if (draft := file.draft)])
        return {"refused": True, "notice": notice, "added": []}

    def do_hello(self, words: Words) -> Json:
        return {"opening": self.opening, "language": self.page_language}

    def _open(self, name: str, language: str) -> OpenFile:
        file = self._folder.open[name] = OpenFile(self.store, name, self._starter(name, language))
        self._may_be_new = None if name == self._may_be_new else self._may_be_new
        return file

    def _file(self, name: str, words: Words) -> OpenFile:
        """The file that now has that name."""
        file = self._folder.open.get(name)
        if file and (file.dirty or not file.is_gone):
            return file
        if not (self.store.has(name) or name == self._may_be_new) or suffix_of(name) in PICTURES:
            raise Refused(words("app.no-such-file", name=name))
        return self._open(name, words.language)

    def _file_in_tab(self, name: str, tab: str, version: int, words: Words) -> OpenFile:
        """The file that a tab shows, whatever it has been renamed to since."""
        file = self._in_tabs.get((tab, name)) if version else None
        if file is None:
            file = self._in_tabs[tab, name] = self._file(name, words)
        elif self._folder.open.get(file.name) is not file:  # even if another file now has its name
            raise Refused(words("app.deleted-elsewhere", name=file.name))
        return file

    def _session(self, file: OpenFile, words: Words) -> FileSession:
        if file not in self._sessions:
            self._sessions[file] = FileSession(file, words.language, self.autosave, self._folder.free_name)
        return self._sessions[file]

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
    ) -> Json:
        """The view of a file after an action. `version` is that of the view on which the tab acted."""
        folder, file = self._folder, self._file_in_tab(name, tab, version, words)
        self._in_tabs[tab, file.name] = file
        asked = Asked(words, shown or {}, partial(folder.of_kind, language=words.language), folder.stamp, self.unsaved)
        if action == "view" and file.is_new:
            file.start_with(self._starter(file.name, words.language))
        links = folder.links() if action == "save" and not self.store.has(file.name) else None
        named = file.state.references if action in ("undo", "redo") else None
        reply = self._session(file, words).answer(asked, one_of(action, ACTIONS), tab, version, details or {})
        told = [] if links is None else folder.changed_links(links, words)
        if named is not None:  # a name that has come back may have passed to another file meanwhile
            back = (folder.describe(one, words) for one in sorted(file.state.references - named))
            told += [words("app.link-other", files=[file.name], count=1, name=one) for one in back if one]
        return reply | {"notice": " ".join(told)} if told else reply

    def do_start(self, words: Words, work: str, subject: Json, options: Json) -> Json:
        function: Callable[..., Work] = pkgutil.resolve_name(f"babord.app.{looked_up(work, WORK)}")
        checked, is_current = called(self._subject, subject, words)
        number = next(self._job_numbers)
        self._jobs.pop(number - _MOST_JOBS, None)
        file = self._folder.open.get(subject.get("file", ""))
        source = self._session(file, words).view.source if file else None
        given = JobInput(checked, words, partial(self._files.add, words), source)
        self._jobs[number] = Job(called(function, options, given), is_current)
        return {"id": number}

    def _subject(
        self, words: Words, file: str | None = None, shipped: str | None = None, blank: Json | None = None
    ) -> tuple[Checked | None, Callable[[], bool]]:
        if file is not None:
            session = self._session(self._file(file, words), words)
            stamp = session.stamp
            return session.view.checked, lambda: session.stamp == stamp
        if shipped is not None:
            return check_file(looked_up(shipped, resources.shipped()), words.language), lambda: True
        return None if blank is None else blank_mat(blank, words), lambda: True

    def do_step(self, words: Words, id: int) -> Json:
        if id not in self._jobs:
            raise Refused(words("app.outdated"))
        job = self._jobs.pop(id)
        reply = job.step(words)
        if not reply["ended"]:
            self._jobs[id] = job
        return reply

    def do_cancel(self, words: Words, id: int) -> Json:
        self._jobs.pop(id, None)
        return {}
