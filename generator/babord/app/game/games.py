"""All the games that a core has open, by address."""

from collections.abc import Callable

from babord.app.dispatch import Json
from babord.app.files.drafts import DraftStore
from babord.app.files.store import FolderStore
from babord.app.game.address import read_address
from babord.app.game.saved import GameStore
from babord.app.game.session import GameSession
from babord.app.game.views import GamePage
from babord.checks.files import Checked
from babord.wording.phrases import Words

_Check = Callable[..., tuple[Checked, object]]
_MOST_SESSIONS = 4  # each remembers many moves, and another is soon made from the stored game


class Games:
    """`check` gives first the verdict on a subject: the same object, for as long as its files stay the same."""

    def __init__(self, store: FolderStore, drafts: DraftStore | None, check: _Check) -> None:
        self._store, self._kept, self._check = store, drafts and GameStore(drafts), check
        self._sessions: dict[str, GameSession] = {}

    def answer(self, words: Words, text: str, action: str, details: Json, stored: Json | None, shown: Json) -> GamePage:
        """The page at the address `text`, after an action."""
        subject, watched = read_address(text, self._store)
        checked, tables, view = self._check(words, **subject)[0], [], None
        if checked.event:
            titles = ((one.tables, one.playable.title[words.language]) for one in checked.scenarios)
            tables = [(numbers[0], f"{words.tables(numbers)} · {title}") for numbers, title in titles]
        else:
            session = self._sessions.pop(text, None)
            session = session if session and session.checked is checked else GameSession(checked, watched)
            self._sessions = dict([*self._sessions.items(), (text, session)][-_MOST_SESSIONS:])
            view = session.answer(words, action, details, self._kept.get(text) if self._kept else stored, shown)
            if self._kept and view["saved"]:
                self._kept.put(text, view["saved"])
        return {"title": checked.subject.title[words.language], "subject": subject, "tables": tables, "view": view}
