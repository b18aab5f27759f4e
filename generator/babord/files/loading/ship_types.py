"""What a ship's `type` names: a type in the rules, a real kind of ship, or a number of guns."""

from typing import NamedTuple

from babord.files.loading.forms import ShipKeys
from babord.files.loading.records import Record
from babord.files.loading.rules import LoadedRules, type_identity
from babord.files.loading.ship_descriptions import Description, describe_type
from babord.files.loading.values import all_spellings, suggest
from babord.model.rules import ShipType
from babord.model.ship_classes import PLAYS_AS, RATES, SHOT_WEIGHTS, look_by_guns, look_of
from babord.model.text import Localized
from babord.problems import Problems, Term
from babord.wording.phrases import in_each_language
from babord.wording.vocabulary import names, spellings


class ShipClass(NamedTuple):
    """What a ship plays as, what it is called, and what it looks like."""

    type: ShipType
    name: Localized
    look: str


def read_class(record: Record, rules: LoadedRules, problems: Problems) -> ShipClass | None:
    """The class of the ship in that record, or None once its problem is reported."""
    typed = record[ShipKeys.type]
    if found := class_of(typed, rules):
        return found
    plays_as = describe_type(typed).plays_as
    if rules.types_known and rules.excused.isdisjoint((type_identity(typed), plays_as)):
        _report_unknown(record, plays_as, rules, problems)
    return None


def class_of(typed: str, rules: LoadedRules) -> ShipClass | None:
    """The class that a `type` names under those rules, if it names one."""
    if own := rules.find_type(typed) or _with_same_guns(describe_type(typed), rules):
        return ShipClass(own, own.name, own.look)
    kind, guns, _, words, plays_as = described = describe_type(typed)
    name: Localized | None
    if own := (words and rules.find_type(words)) or (plays_as and kind and rules.find_type(kind)) or None:
        name, look = own.name, own.look
    elif plays_as and (own := rules.find_type(plays_as)):
        name, look = in_each_language(f"classes.{kind}") if kind else None, look_of(kind or look_by_guns(guns))
    else:
        return None
    if guns and kind == "ship_of_the_line" and look_by_guns(guns) == "three_decker":
        look = "three_decker"
    return ShipClass(own, _with_numbers(name, described), look)


def _with_same_guns(ship: Description, rules: LoadedRules) -> ShipType | None:
    """A house type that is named by the ship's guns or shot: `74 canons` is the type of a `74`, or a `74-gun ship`."""
    if not (ship.plays_as and (ship.guns or ship.pounds)) or (ship.kind in PLAYS_AS and rules.find_type(ship.kind)):
        return None
    for own in rules.rules.ship_types:
        for house in map(describe_type, (own.key, *own.name.texts)):
            same_numbers = house.guns == ship.guns if house.guns else house.pounds == ship.pounds != 0
            same_kind = house.kind not in PLAYS_AS or ship.kind not in PLAYS_AS or house.kind == ship.kind
            if same_numbers and same_kind and house.plays_as == ship.plays_as:
                return own
    return None


def _with_numbers(name: Localized | None, described: Description) -> Localized:
    kind, guns, pounds, *_ = described
    if name is None:
        return in_each_language("classes.guns", guns=guns)
    if pounds:
        name = in_each_language("classes.with-shot", name=name, pounds=pounds)
    # In French, `de 74` would follow another number, or be read as the weight of her shot.
    in_full = pounds or kind in RATES or (kind == "frigate" and guns in SHOT_WEIGHTS)
    phrase = "classes.with-guns-in-full" if in_full else "classes.with-guns"
    return in_each_language(phrase, name=name, guns=guns) if guns else name


def _report_unknown(record: Record, plays_as: str, rules: LoadedRules, problems: Problems) -> None:
    typed, keys = record[ShipKeys.type], [kind.key for kind in rules.rules.ship_types]
    place, choices = record.place(ShipKeys.type), [Term("type", key) for key in keys]
    if plays_as:
        kind = "unknown-type.removed-by-event" if rules.of_event else "unknown-type.removed"
        removed = in_each_language(f"print.{plays_as}")
        problems.add(kind, place, name=record.get(ShipKeys.name, "?"), type=removed, choices=choices)
        return
    words = [word for key in keys for word in (spellings("type", key) if key in names("type") else [key])]
    kinds = [Term("class", kind) for kind, type_key in PLAYS_AS.items() if type_key in keys and kind not in RATES]
    meant = suggest(describe_type(typed).words or typed, words + all_spellings("class"), problems)
    kind = "unknown-type" if kinds else "unknown-type.in-rules"
    problems.add(kind, place, typed=typed, choices=choices, kinds=kinds, meant=meant)
