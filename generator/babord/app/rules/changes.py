"""What the house-rules page can ask for. A value is written only if the user gave or confirmed it."""

from collections.abc import Iterable

from babord import limits
from babord.app.dispatch import BadRequest, one_of
from babord.app.editing.changes import Changes, Refused, as_yaml, words_of
from babord.app.files.identities import ROOT
from babord.app.files.open_file import State
from babord.app.rules.diagram import covered
from babord.app.rules.values import COSTS, FORBIDDEN, HEX_TABLES, POINTS, TYPE, Tables, TypeRow, path_of
from babord.files.loading.rules import type_identity
from babord.files.loading.writing import quoted
from babord.files.rewriting.rules_text import TYPES, RulesText, node_at
from babord.files.rewriting.splicing import in_flow
from babord.hexes import Axial
from babord.wording.phrases import Words
from babord.wording.vocabulary import LANGUAGES, fold, names

_OWN_VALUES = (*COSTS, *HEX_TABLES, "to_hit")
_TYPE_VALUES = (*COSTS, *POINTS)


class RulesChanges(Changes):
    text: RulesText

    def __init__(self, state: State, words: Words) -> None:
        super().__init__(state, words)
        self.text = RulesText(self.text.source)

    @property
    def tables(self) -> Tables:
        return Tables(self.text.root)

    def _row(self, item: str) -> TypeRow:
        if (row := self.tables.types.get(item)) is None or row.removed:
            raise Refused(self.words("app.gone"))
        return row

    def _check_value(self, item: str, key: str) -> None:
        one_of(key, _TYPE_VALUES if item != ROOT and self._row(item) else _OWN_VALUES)

    def op_set(self, item: str, key: str, value: str, language: str = "") -> None:
        if (item, key) == (ROOT, "source"):
            if any(self._texts(None, key, value, language).values()):
                self.set_words((), key, value, language)
            else:
                self.text.put((key,), None)
        elif item != ROOT and key in ("name", "merchant", "looks_like"):
            self.text.put(path_of(item, key), self._trait(self._row(item), key, value, language))
            if not self.tables.types.get(item):
                raise Refused(self.words("app.cannot-change"))
        else:
            self._check_value(item, one_of(key, _TYPE_VALUES))
            self.text.put(path_of(item, key), self.text.word("cost", value) if value == FORBIDDEN else as_yaml(value))

    def _texts(self, row: TypeRow | None, key: str, value: str, language: str) -> dict[str, str]:
        texts = words_of(row.given if row else self.text.root, key, self.text.document.language)
        return texts | {one_of(language, LANGUAGES): value.strip()}

    def _trait(self, row: TypeRow, key: str, value: str, language: str) -> str | None:
        """The YAML for a type's name, picture or being a merchant; or None where the usual one is meant."""
        if key == "name":
            texts = self._texts(row, key, value, language)
            return self.in_languages(texts) if any(texts.values()) else None
        if key == "merchant":
            is_usual = bool(value) == bool(row.usual and row.usual.merchant)
            return None if is_usual else self.text.word("truth", "true" if value else "false")
        group = "type" if value in names("type") else "class"
        return quoted(self.text.word(group, one_of(value, names(group)))) if value else None

    def op_confirm(self, fields: list[list[str]]) -> None:
        """Write down those values, each an item and a key, as they now stand."""
        for field in fields:
            if len(field) != 2:
                raise BadRequest
            item, key = field
            self._check_value(item, key)
            if (tables := self.tables).is_own(item, key):
                continue
            if key in HEX_TABLES:
                self._put_hexes(key, tables.hexes(key).value)
            elif key == "to_hit":
                self._put_scores(tables.rules.to_hit.value)
            else:
                self.op_set(item, key, tables.number(item, key).value)

    def op_give_back(self, item: str, key: str) -> None:
        self._check_value(item, key)
        self.text.put(path_of(item, key), None)

    def _needs_room(self) -> None:
        if sum(not row.removed for row in self.tables.types.values()) >= limits.SHIP_TYPES:
            raise Refused(self.words("app-rules.too-many-types", limit=limits.SHIP_TYPES))

    def op_add_type(self, name: str) -> None:
        """Its PM and PC are left empty: any that we chose would be printed as the club's."""
        name = " ".join(name.split())
        if not fold(name):
            raise Refused(self.words("app-rules.needs-name"))
        if len(name) > limits.NAME:
            raise Refused(self.words("app-rules.long-name", limit=limits.NAME))
        self.select = TYPE + type_identity(name)
        if (row := self.tables.types.get(self.select)) and row.removed:
            return self.op_restore_type(self.select)
        if row:
            raise Refused(self.words("app-rules.type-exists", name=name))
        self._needs_room()
        return self.text.put((*TYPES, name), self.text.braced({"name": quoted(name), "pm": "null", "pc": "null"}))

    def op_remove(self, item: str) -> None:
        if (row := self.tables.types.get(item)) and not row.removed:  # asking twice does no harm
            node = node_at(self.text.root.node, path_of(item))
            self.notes["removed", item] = node and in_flow(node)
            self.text.put(path_of(item), self.text.word("truth", "false") if row.usual else None)

    def op_restore_type(self, item: str) -> None:
        """Bring back a usual type, with the values that it had when it was taken out here."""
        if (row := self.tables.types.get(item)) and row.removed:
            self._needs_room()
            self.text.put(path_of(item), self.notes.get(("removed", item)))

    def _put_scores(self, scores: Iterable[int]) -> None:
        self.text.put(("to_hit",), str(list(scores)))

    def op_score(self, reach: int, score: int) -> None:
        """Set the score at that range, which may be the next one out. A score of 0 removes the last range."""
        scores = list(self.tables.rules.to_hit.value)
        if score and 1 <= reach <= min(len(scores) + 1, limits.RANGE):
            self._put_scores([*scores[: reach - 1], score, *scores[reach:]])
        elif not score and 1 < reach == len(scores):
            self._put_scores(scores[:-1])

    def _put_hexes(self, key: str, pairs: Iterable[Axial]) -> None:
        self.text.put((key,), str([list(pair) for pair in pairs]))

    def op_hex(self, key: str, pair: list[int], on: bool) -> None:
        """Add a hex and its mirror image to the arc or the boarding hexes, or take both out."""
        if len(pair) != 2:
            raise BadRequest
        clicked, pairs = (pair[0], pair[1]), self.tables.hexes(one_of(key, HEX_TABLES)).value
        others = [one for one in pairs if covered([one]) != covered([clicked])]
        self._put_hexes(key, [*others, clicked] if on else others)
