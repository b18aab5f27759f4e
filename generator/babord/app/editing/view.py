"""What the page shows of any kind of file, worked out here so that the page holds no rule of its own."""

from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, cast

from babord import limits
from babord.app.dispatch import Json
from babord.app.editing.on_screen import FaultyField, spot_of
from babord.app.files.open_file import State
from babord.app.files.references import named_files
from babord.app.messages import FileView
from babord.checks.report import describe, encoding_notes
from babord.files.loading.document import Document, parsed
from babord.files.loading.forms import ScenarioKeys
from babord.files.loading.records import Record
from babord.files.rewriting.file_text import is_editable
from babord.jobs.check import check
from babord.model.text import Localized
from babord.problems import Problem
from babord.wording.phrases import Words
from babord.wording.vocabulary import BASE_LANGUAGE

_MOST_PROBLEMS = 100


class Asked(NamedTuple):
    """What a view is for. `shown` is the page's own account of what it has and what is selected."""

    words: Words
    shown: Json
    files_of_kind: Callable[[str], list[str]]
    stamp: Callable[[str], str]  # for a file of the user's, a text that changes when it or a file that it needs does
    unsaved: Collection[str] = ()  # the files that have changes which their store lacks


class PageView:
    """One state of a file, read and checked. A kind of file that has a page overrides `details`.

    A scenario that was opened from an `event` is checked under the rules that it plays there.
    """

    def __init__(self, path: Path, state: State, language: str, event: Document | None = None) -> None:
        source = state.source and replace(state.source, path=str(path))
        self.path, self.source, self.ids, self.notes = path, source, state.ids, state.notes
        document, problems = parsed(source) if source else (None, ())
        self.document = document if document and is_editable(document, problems, document.kind) else None  # for forms
        self.checked = check(source or path, BASE_LANGUAGE if self.document else language, event)
        # The other files whose change makes this view, and any result, out of date.
        self.depends_on = named_files(self.document) if self.document else []
        rules = event.record.get(ScenarioKeys.rules) if event and event.record else None
        if event and isinstance(rules, str) and self.checked.house_rules[0] == "event":
            self.depends_on.append(event.beside(rules))

    @property
    def record(self) -> Record:
        """The file's keys, for a page that shows them in forms."""
        assert self.document and self.document.record
        return self.document.record

    def details(self, asked: Asked) -> Json:
        """What the kind's own page shows."""
        return {}

    def on_screen(self, problem: Problem, spot: FaultyField, words: Words) -> Json:
        """What the kind's page adds to a problem, or changes in it: its `key`, `hexes` to mark, or a way to `mend`."""
        return {}

    def other_problems(self, asked: Asked) -> list[Json]:
        """What the page lists after the file's own problems: by default, house rules that have unsaved changes."""
        found, words = [], asked.words
        for file in dict.fromkeys(self.own_name(path) for path in self.depends_on if path != self.path):
            if file in asked.unsaved:
                told = (words(f"app-rules.unsaved-{part}", file=file) for part in ("message", "hint"))
                found.append(listed_problem("unsaved", False, *told) | {"file": file})
        return found

    def own_name(self, path: Path) -> str | None:
        """The name of another file, if the app can open it."""
        return path.name if path.parent == self.path.parent and path.is_file() else None

    def view(self, asked: Asked) -> FileView:
        words, checked = asked.words, self.checked
        problems = checked.problems[:_MOST_PROBLEMS]
        own = [  # a repeat marks its ship and its field, but is not listed
            self._problem(one, words) | {"repeat": one is not problem}
            for problem in (problems if self.document else ())
            for one in (problem, *problem.repeats[: limits.SHIPS])
        ]
        return {
            **cast(FileView, self.details(asked) if self.document else {}),
            "kind": checked.kind,
            "title": title_of(self.document.record if self.document else None, words.language),
            "text": self.source.text if self.source else None,
            "valid": checked.valid,
            "editable": self.document is not None,
            "problems": own + self.other_problems(asked),
            "notes": encoding_notes(checked, words),
            "text_problems": [
                describe(problem, words.language) for problem in problems if problem.place.path == str(self.path)
            ],
        }

    def _problem(self, problem: Problem, words: Words) -> Json:
        other, (message, hint) = Path(problem.place.path), words.problem(problem)
        spot = spot_of(problem, self.ids) if other == self.path else FaultyField(None, ())
        if other == self.path:
            label = spot.item.label if spot.item and isinstance(spot.item.value, Record) else None
            leads_to: Json = {"where": _where(label, message, words), "line": problem.place.line}
            leads_to |= {"item": spot.item and spot.item.id, "key": spot.keys[-1] if spot.keys else ""}
        else:
            message = words("app.in-other-file", file=other.name, message=message)
            leads_to = {"file": other.name if other.parent == self.path.parent else None}
        leads_to |= self.on_screen(problem, spot, words)
        return listed_problem(problem.code, problem.is_error, message, hint) | leads_to


def listed_problem(code: str, is_error: bool, message: str, hint: str) -> Json:
    """A problem as the page lists it, leading nowhere yet."""
    told = {"code": code, "severity": "error" if is_error else "warning", "message": message, "hint": hint}
    return told | {"where": "", "item": None, "key": "", "line": 1, "file": None, "hexes": []}


def _where(label: object, message: str, words: Words) -> str:
    name = label[words.language] if isinstance(label, Localized) else str(label or "")
    return "" if name in message else name


def title_of(record: Record | None, language: str) -> str:
    titles = (record.values.get(key) for key in ("title", "event", "source")) if record else ()
    return next((title[language] for title in titles if isinstance(title, Localized)), "")


def as_typed(record: Record | None, key: str) -> str:
    """A key's value as the file has it, so that a wrong one stays in its field, to be mended."""
    return record.nodes[key].text if record and key in record.nodes else ""
