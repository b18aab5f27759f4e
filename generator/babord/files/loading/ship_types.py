"""What a ship's `type` names: a type in the rules, a real kind of ship, or a number of guns."""

import re
from typing import NamedTuple

from babord.files.loading.forms import ShipKeys
from babord.files.loading.records import Record
from babord.files.loading.rules import LoadedRules, type_identity
from babord.files.loading.values import all_spellings, suggest
from babord.model.rules import ShipType
from babord.model.ship_classes import PLAYS_AS, look_by_guns
from babord.model.text import Localized
from babord.problems import Problems, Term
from babord.wording.phrases import in_each_language
from babord.wording.vocabulary import meaning, names, spellings

# `74`, `74 canons`, `vaisseau de 74`, `32-gun frigate`
_WITH_GUNS = re.compile(r"(\D{0,40}?)\b(?:de |of )?([1-9]\d{0,2})(?!\d)[ -]?([^\W\d]*)\.?(\D{0,40})", re.I)


class ShipClass(NamedTuple):
    """What a ship plays as, what it is called, and what it looks like."""

    type: ShipType
    name: Localized
    look: str


def read_class(record: Record, rules: LoadedRules, problems: Problems) -> ShipClass | None:
    """The class of the ship in that record, or None once its problem is reported."""
    typed = record[ShipKeys.type]
    if own := rules.find_type(typed):
        return ShipClass(own, own.name, own.look)
    words, guns = _words_and_guns(typed)
    kind = (meaning("class", words) or meaning("type", words) or "") if words else look_by_guns(guns)
    plays_as = PLAYS_AS.get(kind, kind)
    if words and (own := rules.find_type(words)):
        name, look = own.name, own.look
    elif plays_as and (own := rules.find_type(plays_as)):
        name, look = in_each_language(f"classes.{kind}") if words else own.name, kind
    else:
        if rules.types_known and rules.excused.isdisjoint((type_identity(typed), plays_as)):
            _report_unknown(record, plays_as, rules, problems)
        return None
    if guns:
        name = in_each_language("classes.with-guns" if words else "classes.guns", name=name, guns=guns)
    if guns and kind == "ship_of_the_line" and look_by_guns(guns) == "three_decker":
        look = "three_decker"
    return ShipClass(own, name, look)


def _words_and_guns(typed: str) -> tuple[str, int]:
    """The text without its number of guns, and that number, or 0."""
    found = _WITH_GUNS.fullmatch(typed)
    if not found or meaning("class", typed):
        return typed, 0
    return f"{found[1]} {'' if meaning('guns', found[3]) else found[3]}{found[4]}".strip(" ,()-"), int(found[2])


def _report_unknown(record: Record, plays_as: str, rules: LoadedRules, problems: Problems) -> None:
    typed, keys = record[ShipKeys.type], [kind.key for kind in rules.rules.ship_types]
    words = [word for key in keys for word in (spellings("type", key) if key in names("type") else [key])]
    kinds = [Term("class", kind) for kind, type_key in PLAYS_AS.items() if type_key in keys]
    cause = ".removed" if meaning("type", typed) else ".kind-removed" if plays_as else "" if kinds else ".in-rules"
    problems.add(
        f"unknown-type{cause}",
        record.place(ShipKeys.type),
        typed=typed,
        plays_as=Term("type", plays_as),
        choices=[Term("type", key) for key in keys],
        kinds=kinds,
        meant=None if plays_as else suggest(typed, words + all_spellings("class"), problems),
    )
