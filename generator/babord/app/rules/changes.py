"""What the house-rules page can ask for. A value is written only if the user gave or confirmed it."""

from collections.abc import Iterable

from babord import limits
from babord.app.dispatch import BadRequest, Json, one_of
from babord.app.editing.edit import Changes, Edit, as_yaml, words_of
from babord.app.files.identities import ROOT
from babord.app.files.open_file import State
from babord.app.rules.diagram import covered
from babord.app.rules.values import COSTS, FORBIDDEN, HEX_LISTS, POINTS, TYPE, RuleValues, TypeRow, path_of
from babord.errors import UserError
from babord.files.loading.rules import type_identity
from babord.files.loading.writing import quoted
from babord.files.rewriting.rules_text import TYPES, RulesText, node_at
from babord.files.rewriting.splicing import in_flow
from babord.hexes import Axial
from babord.wording.phrases import Words
from babord.wording.vocabulary import LANGUAGES, fold, names

_OWN_VALUES = (*COSTS, *HEX_LISTS, "to_hit")
_TYPE_VALUES = (*COSTS, *POINTS)


class RulesEdit(Edit):
    text: RulesText

    def __init__(self, state: State, words: Words) -> None:
        super().__init__(state, words)
        self.text = RulesText(self.text.source)

    @property
    def values(self) -> RuleValues:
        return RuleValues(self.text.root)


def _row(edit: RulesEdit, item: str) -> TypeRow:
    if (row := edit.values.types.get(item)) is None or row.removed:
        raise UserError("app.gone")
    return row


def _check_value(edit: RulesEdit, item: str, key: str) -> None:
    one_of(key, _TYPE_VALUES if item != ROOT and _row(edit, item) else _OWN_VALUES)


def set_field(edit: RulesEdit, item: str, key: str, value: str, language: str = "") -> None:
    if (item, key) == (ROOT, "source"):
        if any(_texts(edit, None, key, value, language).values()):
            edit.set_words((), key, value, language)
        else:
            edit.text.put((key,), None)
    elif item != ROOT and key in ("name", "merchant", "looks_like"):
        edit.text.put(path_of(item, key), _trait(edit, _row(edit, item), key, value, language))
        if not edit.values.types.get(item):
            raise UserError("app.cannot-change")
    else:
        _check_value(edit, item, one_of(key, _TYPE_VALUES))
        edit.text.put(path_of(item, key), edit.text.word("cost", value) if value == FORBIDDEN else as_yaml(value))


def _texts(edit: RulesEdit, row: TypeRow | None, key: str, value: str, language: str) -> dict[str, str]:
    texts = words_of(row.given if row else edit.text.root, key, edit.text.document.language)
    return texts | {one_of(language, LANGUAGES): value.strip()}


def _trait(edit: RulesEdit, row: TypeRow, key: str, value: str, language: str) -> str | None:
    """The YAML for a type's name, picture or being a merchant; or None where the usual one is meant."""
    if key == "name":
        texts = _texts(edit, row, key, value, language)
        return edit.in_languages(texts) if any(texts.values()) else None
    if key == "merchant":
        is_usual = bool(value) == bool(row.usual and row.usual.merchant)
        return None if is_usual else edit.text.word("truth", "true" if value else "false")
    group = "type" if value in names("type") else "class"
    return quoted(edit.text.word(group, one_of(value, names(group)))) if value else None


def confirm(edit: RulesEdit, fields: list[list[str]]) -> None:
    """Write down those values, each an item and a key, as they now stand."""
    for field in fields:
        if len(field) != 2:
            raise BadRequest
        item, key = field
        _check_value(edit, item, key)
        if (values := edit.values).is_own(item, key):
            continue
        if key in HEX_LISTS:
            _put_hexes(edit, key, values.hexes(key).value)
        elif key == "to_hit":
            _put_scores(edit, values.rules.to_hit.value)
        else:
            set_field(edit, item, key, values.number(item, key).value)


def give_back(edit: RulesEdit, item: str, key: str) -> None:
    _check_value(edit, item, key)
    edit.text.put(path_of(item, key), None)


def _needs_room(edit: RulesEdit) -> None:
    if sum(not row.removed for row in edit.values.types.values()) >= limits.SHIP_TYPES:
        raise UserError("app-rules.too-many-types", limit=limits.SHIP_TYPES)


def add_type(edit: RulesEdit, name: str) -> None:
    """Its PM and PC are left empty: any that we chose would be printed as the club's."""
    name = " ".join(name.split())
    if not fold(name):
        raise UserError("app-rules.needs-name")
    if len(name) > limits.NAME:
        raise UserError("app-rules.long-name", limit=limits.NAME)
    edit.select = TYPE + type_identity(name)
    if (row := edit.values.types.get(edit.select)) and row.removed:
        return restore_type(edit, edit.select)
    if row:
        raise UserError("app-rules.type-exists", name=name)
    _needs_room(edit)
    return edit.text.put((*TYPES, name), edit.text.braced({"name": quoted(name), "pm": "null", "pc": "null"}))


def remove(edit: RulesEdit, item: str) -> None:
    if (row := edit.values.types.get(item)) and not row.removed:  # asking twice does no harm
        node = node_at(edit.text.root.node, path_of(item))
        edit.notes["removed", item] = node and in_flow(node)
        edit.text.put(path_of(item), edit.text.word("truth", "false") if row.usual else None)


def restore_type(edit: RulesEdit, item: str) -> None:
    """Bring back a usual type, with the values that it had when it was taken out here."""
    if (row := edit.values.types.get(item)) and row.removed:
        _needs_room(edit)
        edit.text.put(path_of(item), edit.notes.get(("removed", item)))


def _put_scores(edit: RulesEdit, scores: Iterable[int]) -> None:
    edit.text.put(("to_hit",), str(list(scores)))


def set_score(edit: RulesEdit, reach: int, score: int) -> None:
    """Set the score at that range, which may be the next one out. A score of 0 removes the last range."""
    scores = list(edit.values.rules.to_hit.value)
    if score and 1 <= reach <= min(len(scores) + 1, limits.RANGE):
        _put_scores(edit, [*scores[: reach - 1], score, *scores[reach:]])
    elif not score and 1 < reach == len(scores):
        _put_scores(edit, scores[:-1])


def _put_hexes(edit: RulesEdit, key: str, pairs: Iterable[Axial]) -> None:
    edit.text.put((key,), str([list(pair) for pair in pairs]))


def set_hex(edit: RulesEdit, key: str, pair: list[int], on: bool) -> None:
    """Add a hex and its mirror image to the arc or the boarding hexes, or take both out."""
    if len(pair) != 2:
        raise BadRequest
    clicked, pairs = (pair[0], pair[1]), edit.values.hexes(one_of(key, HEX_LISTS)).value
    others = [one for one in pairs if covered([one]) != covered([clicked])]
    _put_hexes(edit, key, [*others, clicked] if on else others)


def apply(edit: RulesEdit, change: Json) -> None:
    values: Changes = {"set": set_field, "confirm": confirm, "give-back": give_back, "score": set_score, "hex": set_hex}
    edit.apply({**values, "add-type": add_type, "remove": remove, "restore-type": restore_type}, change)
