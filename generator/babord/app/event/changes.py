"""What the event page can ask for."""

from babord import limits
from babord.app.dispatch import one_of
from babord.app.editing.changes import Changes, Refused, as_yaml
from babord.app.editing.club import CLUB_FIELDS, set_club
from babord.app.files.identities import ROOT, Item
from babord.checks.files import locate
from babord.files.loading.document import read_document
from babord.files.loading.forms import EventKeys, TableKeys
from babord.files.loading.records import Record
from babord.files.loading.source import read_source
from babord.files.loading.writing import quoted
from babord.files.rewriting.splicing import in_flow
from babord.model.event import PAPERS
from babord.problems import Problems
from babord.wording.vocabulary import LANGUAGES

GIVEAWAYS = ("handouts", "take_home")
_GIVEAWAY_FIELDS = {f"{key}-{language}": (key, language) for key in GIVEAWAYS for language in LANGUAGES}


class EventChanges(Changes):
    def op_set(self, item: str, key: str, value: str, language: str = "") -> None:
        """Set a field of the event, or of one of its tables. `language` says which version of a text."""
        if item != ROOT:
            self._set_table(self._as_mapping(item), key, value, language)
        elif key == "event":
            self.set_words((), key, value, language, required=True)
        elif key in CLUB_FIELDS:
            set_club(self, key, value, language)
        elif key in _GIVEAWAY_FIELDS:
            self._set_copies(*_GIVEAWAY_FIELDS[key], value)
        elif key == "language":
            for giveaway in GIVEAWAYS:  # a bare number would pass to the new language
                self._by_language(giveaway)
            self.set_main_language(value)
        elif key == "paper":
            self.text.set((), key, one_of(value, PAPERS))
        else:
            self.text.set((), one_of(key, ["rules"]), as_yaml(value, None))

    def _by_language(self, key: str) -> None:
        """Write a bare number of copies under the event's language."""
        node = self.text.root.nodes.get(key)
        if node and node.kind == "scalar":
            self.text.set((), key, f"{{{self.text.document.language}: {in_flow(node)}}}" if node.text else None)

    def _set_copies(self, key: str, language: str, value: str) -> None:
        self._by_language(key)
        count = as_yaml(value, None)
        if not isinstance(self.text.root.values.get(key), Record):
            self.text.set((), key, count and f"{{{language}: {count}}}")
        elif count or self.text.record((key,)).keys.keys() - {language}:
            self.text.set((key,), language, count)
        else:
            self.text.set((), key, None)

    def _set_table(self, table: Item, key: str, value: str, language: str) -> None:
        if key == "name":
            self.set_words(table.trail, key, value, language)
        elif key == "own-mat":
            self.text.set(table.trail, "map", "false" if value else None)
        elif key == "language":
            self.text.set(table.trail, key, one_of(value, LANGUAGES) if value else None)
        else:
            self.text.set(table.trail, one_of(key, ("copies", "scenario")), as_yaml(value, None))

    def _list_tables(self) -> None:
        """Write the tables one under another, if the file has a lone one, or names with commas between."""
        node = self.text.root.nodes.get("tables")
        if node and node.kind != "list" and (tables := self.ids.under(ROOT, "tables")):
            self.text.set((), "tables", "".join(f"\n  - {in_flow(table.value.node)}" for table in tables))
            self.follow_text()

    def _table(self, id: str) -> Item:
        self._list_tables()
        return self.item(id, "tables")

    def _as_mapping(self, id: str) -> Item:
        """The table, written so that it can take keys: it may have been given by its scenario alone."""
        table = self._table(id)
        if table.value.node.kind != "mapping":
            braced = self.text.braced({"scenario": in_flow(table.value.node)})
            self.text.replace_item((), "tables", int(table.trail[-1]), [braced])
        return self.item(id)

    def op_add_table(self, scenario: str) -> None:
        """Add a table, which prints in the event's language whatever its scenario's."""
        self._list_tables()
        listed = filter(None, self.text.root.get(EventKeys.tables, ()))
        if sum(entry.get(TableKeys.copies, 1) for entry in listed) >= limits.TABLES:
            raise Refused(self.words("app-event.too-many-tables", limit=limits.TABLES))
        event, table = self.text.document, {"scenario": quoted(scenario)}
        source = read_source(locate(event.beside(scenario), scenario), Problems())
        if source and read_document(source, Problems()).language != event.language:
            table["language"] = event.language
        self.select = self.add(self.item(ROOT), (), "tables", [table]).id

    def op_move(self, item: str, later: bool) -> None:
        """Exchange a table with the one after it, or before it."""
        table, tables = self._table(item), self.ids.under(ROOT, "tables")
        place = [one.id for one in tables].index(item) + (1 if later else -1)
        if 0 <= place < len(tables):
            self.text.swap_items((), "tables", int(table.trail[-1]), int(tables[place].trail[-1]))
            self.ids = self.ids.swapped(item, tables[place].id)

    def op_remove(self, item: str) -> None:
        if item in self.ids.items:  # asking twice does no harm
            self.remove(self._table(item))
