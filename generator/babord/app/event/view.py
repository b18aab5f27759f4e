"""All that the event page shows."""

from pathlib import Path

from babord import resources
from babord.app.dispatch import Json
from babord.app.editing.club import club_view
from babord.app.editing.edit import words_of
from babord.app.editing.on_screen import Spot
from babord.app.editing.view import ELSEWHERE, Asked, PageView, as_typed
from babord.app.event.changes import GIVEAWAYS
from babord.app.files.identities import ROOT, Item
from babord.checks.files import Checked, ListedTables, locate
from babord.files.loading.document import Document
from babord.files.loading.forms import EventKeys, TableKeys
from babord.files.loading.records import Record
from babord.printing.parts.checklist import number_runs
from babord.printing.parts.supplies import supplies
from babord.problems import Problem
from babord.wording.phrases import Words
from babord.wording.vocabulary import LANGUAGES

_MOST_PROBLEMS = 3  # of each table's scenario: its own page has them all


class EventView(PageView):
    def _tables(self) -> list[tuple[Item, ListedTables | None]]:
        """Each table, with what the checker made of it."""
        listed = iter(self.checked.listed)
        tables = self.ids.under(ROOT, "tables")
        return [(table, next(listed, None) if "scenario" in table.value.values else None) for table in tables]

    def details(self, asked: Asked) -> Json:
        assert self.document and self.document.record
        record, main = self.document.record, self.document.language
        named, tables = as_typed(record, "rules"), self._tables()
        scenarios = [one.checked.scenario for _, one in tables if one and one.checked for _ in one.numbers]
        return {
            "names": words_of(record, "event", main),
            "language": main,
            "paper": record.get(EventKeys.paper) or as_typed(record, "paper") or "A4",
            "rules": None if isinstance(record.get(EventKeys.rules), Record) else named,
            "rules_files": sorted({*asked.files_of_kind("rules"), named} - {""}),
            **{key: _copies(record, key, main) for key in GIVEAWAYS},
            "club": club_view(self.document, asked),
            "tables": [self._table(self.document, *table, asked) for table in tables],
            "count": sum(len(one.numbers) for one in self.checked.listed),
            "players": sum(scenario.players for scenario in scenarios if scenario),
            # A file of the user's takes the place of the library's scenario of the same name.
            "hidden": [name for name, path in resources.shipped().items() if _file(self.document, name) != path],
        }

    def other_problems(self, asked: Asked) -> list[Json]:
        """The problems of each table's scenario, then unsaved house rules."""
        found, told = [], set()
        for table, listed in self._tables() if self.document else ():
            if listed and listed.checked and listed.checked.path not in told:
                told.add(listed.checked.path)
                found += self._problems_of(table, listed.checked, asked)
        return found + [one for one in super().other_problems(asked) if self.path.with_name(one["file"]) not in told]

    def _problems_of(self, table: Item, checked: Checked, asked: Asked) -> list[Json]:
        """The problems of a table's scenario. Each leads to that file, or else to the table."""
        words, file = asked.words, self.own_name(checked.path)
        gravest = sorted(checked.problems, key=lambda problem: not problem.is_error)[:_MOST_PROBLEMS]
        found = [
            (one.code, "error" if one.is_error else "warning", *words.explain(one.name, one.details)) for one in gravest
        ]
        if file in asked.unsaved:
            found.append(("unsaved", "warning", words("app-event.table-unsaved"), words("app-event.save-hint")))
        where = words("print.tables", count=len(checked.tables), numbers=number_runs(checked.tables))
        leads_to = ELSEWHERE | {"where": where, "item": table.id, "key": "scenario", "file": file}
        return [dict(zip(("code", "severity", "message", "hint"), one, strict=True)) | leads_to for one in found]

    def _table(self, document: Document, table: Item, listed: ListedTables | None, asked: Asked) -> Json:
        record, typed = table.value, as_typed(table.value, "scenario")
        path, checked = _file(document, typed), listed and listed.checked
        scenario, file = checked and checked.scenario, self.own_name(path) if checked else None
        return {
            "id": table.id,
            "numbers": list(listed.numbers) if listed else [],
            "name": words_of(record, "name", document.language),
            "copies": as_typed(record, "copies"),
            "language": record.get(TableKeys.language) or as_typed(record, "language"),
            "own_mat": not record.get(TableKeys.map, True),
            "scenario": typed,
            "title": scenario.title[asked.words.language] if scenario else typed,
            "written_in": checked.language if checked else None,
            "players": scenario.players if scenario else None,
            "space": supplies(scenario).space if scenario else None,
            "valid": bool(scenario),
            "file": file,
            "stamp": asked.stamp(file) if file else "",
            "unsaved": file in asked.unsaved,
            "shipped": path.stem if not file and path in resources.shipped().values() else None,
        }

    def on_screen(self, problem: Problem, spot: Spot, words: Words) -> Json:
        item, keys = spot
        if item is None or keys[:1] == ("format",) or (keys[:1] == ("rules",) and keys[1:]):
            return {"item": None}
        if item.id != ROOT:
            numbers = next((one.numbers for table, one in self._tables() if one and table.id == item.id), ())
            where = words("print.tables", count=len(numbers), numbers=number_runs(numbers)) if numbers else ""
            return {"key": {"map": "own-mat"}.get(keys[0], keys[0]) if keys else "scenario", "where": where}
        if keys and keys[0] in GIVEAWAYS:
            return {"key": f"{keys[0]}-{keys[1] if keys[1:] else self.checked.language}"}
        return {"key": "-".join(keys[:2]) if keys[:1] == ("club",) else keys[0] if keys else "event"}


def _file(document: Document, typed: str) -> Path:
    return locate(document.beside(typed), typed)


def _copies(record: Record, key: str, main: str) -> dict[str, str]:
    """How many to give away in each language, as typed. A bare number is in the event's language."""
    given = record.values.get(key)
    if isinstance(given, Record):
        return {language: as_typed(given, language) for language in LANGUAGES}
    return {language: as_typed(record, key) if language == main else "" for language in LANGUAGES}
