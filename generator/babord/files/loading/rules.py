"""The rules in force: the default tables, with house rules laid over them."""

from dataclasses import dataclass, field, replace
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

from babord import limits
from babord.files.loading.document import Document, looks_like_rules, read_document
from babord.files.loading.forms import COST_OF, COSTS_AT, RULES, RulesKeys, ScenarioKeys, ShipTypeKeys
from babord.files.loading.nodes import Node
from babord.files.loading.records import Record
from babord.files.loading.source import Source, read_source
from babord.files.loading.values import all_spellings, suggest
from babord.hexes import length
from babord.model.rules import COST_KEYS, Cost, CostKey, CostTable, Origin, Rules, ShipType, Sourced
from babord.model.ship_classes import look_by_pc, look_of
from babord.model.text import Localized
from babord.problems import Place, Problems, Term
from babord.resources import default_rules_file
from babord.wording.phrases import in_each_language
from babord.wording.vocabulary import fold, meaning, names, nearest

_TABLES = [key for key in RULES.keys if key not in (RulesKeys.format, RulesKeys.source)]


@dataclass
class LoadedRules:
    rules: Rules
    sound: bool = True
    excused: set[str] = field(default_factory=set)  # types whose fault has been reported already
    types_known: bool = True  # False if the house rules could not be read at all
    record: Record | None = None  # the house rules as typed
    source: Source | None = None  # their own file, if they have one
    of_event: bool = False  # they are an event's, and serve a scenario that names none

    def find_type(self, typed: str) -> ShipType | None:
        """The type with that key, in any language, or with that printed name."""
        types = self.rules.ship_types
        by_key = (kind for kind in types if type_identity(kind.key) == type_identity(typed))
        by_name = (kind for kind in types if fold(typed) in map(fold, kind.name.texts))
        real_kind = meaning("class", typed)
        by_kind = (kind for kind in types if real_kind and meaning("class", kind.key) == real_kind)
        return next(chain(by_key, by_name, by_kind), None)


def type_identity(typed: str) -> str:
    return meaning("type", typed) or fold(typed) or typed


@cache
def default_rules() -> Rules:
    path, problems = default_rules_file("en"), Problems()
    record = read_document(Source(str(path), path.read_text(encoding="utf-8")), problems).record
    assert record and not problems
    nothing: Sourced[Any] = Sourced((), Origin.RECONSTRUCTED)
    empty = Rules((), CostTable((nothing,) * len(COST_KEYS)), nothing, nothing, nothing)
    rules = amend(empty, record, problems, Origin.RECONSTRUCTED).rules
    return replace(rules, to_hit=Sourced(rules.to_hit.value, Origin.CLUB), amended=())


def read_rules(document: Document, problems: Problems, fallback: LoadedRules | None = None) -> LoadedRules:
    """The rules that a scenario or an event names, inline or by path."""
    record = document.record
    if record is None or "rules" not in record.nodes:
        return fallback or LoadedRules(default_rules())
    given, source = record.get(ScenarioKeys.rules), None
    if isinstance(given, str):
        path, place = document.beside(given), record.place("rules")
        source = read_source(path, problems, place, looks_like_rules)
        given = _included(document, source, place, problems) if source else None
    if given is None:
        return LoadedRules(default_rules(), sound=False, types_known=False)
    return replace(amend(default_rules(), given, problems), source=source)


def rules_of_event(event: Document | None, read: LoadedRules | None = None) -> LoadedRules | None:
    """The house rules that an event gives to each table whose scenario names none. Their faults are the event's.

    `read` is what `read_rules` gave for the event, if the caller has that already.
    """
    if not (event and event.record and "rules" in event.record.nodes):
        return None
    return replace(read or read_rules(event, Problems()), record=None, of_event=True)


def _included(document: Document, source: Source, place: Place, problems: Problems) -> Record | None:
    path = Path(source.path)
    if Path(document.source.path).exists() and path.samefile(document.source.path):
        problems.add("bad-value.itself", place, file=path.name)
        return None
    found = Problems()
    included = read_document(source, found)
    is_other_file = included.kind != "rules" and included.record and included.record.keys.keys() - {"format"}
    if is_other_file:
        problems.add("bad-value.not-rules", place, file=path.name)
        return None
    if included.kind != "rules" and included.record:
        found = Problems()
        included = read_document(source, found, kind="rules")
    problems += found
    return included.record


def amend(base: Rules, record: Record, problems: Problems, origin: Origin = Origin.HOUSE) -> LoadedRules:
    before = problems.errors
    movement = base.movement.amended(_costs(record.get(RulesKeys.movement), origin))
    rules = replace(
        base,
        ship_types=tuple(replace(kind, movement=movement) for kind in base.ship_types),
        movement=movement,
        source=record.get(RulesKeys.source, base.source),
        amended=tuple(str(table) for table in _TABLES if table in record.values),
    )
    loaded = LoadedRules(_with_gunnery(rules, record, problems, origin), record=record)
    loaded.types_known = not record.is_broken("ship_types")
    _amend_types(loaded, record, problems, origin)
    loaded.sound = record.sound and problems.errors == before
    return loaded


def _costs(record: Record | None, origin: Origin) -> dict[CostKey, Cost]:
    given = {key: point.get(COST_OF[key[1]]) for key in COST_KEYS if record and (point := record.get(COSTS_AT[key[0]]))}
    return {key: Sourced(None if isinstance(cost, str) else cost, origin) for key, cost in given.items() if cost}


def _with_gunnery(rules: Rules, record: Record, problems: Problems, origin: Origin) -> Rules:
    scores, usual_scores = record.get(RulesKeys.to_hit), len(rules.to_hit.value)
    if scores and None not in scores:
        # With no arc of its own, the default wedge runs as far as the scores do.
        wedge = tuple((fore, reach - fore) for reach in range(1, len(scores) + 1) for fore in range(reach, -1, -1))
        rules = replace(
            rules, to_hit=Sourced(tuple(filter(None, scores)), origin), arc=Sourced(wedge, rules.arc.origin)
        )
    elif "to_hit" in record.nodes:
        return rules
    if "arc" in record.values:
        arc = [item for item in record[RulesKeys.arc] if item]
        beyond = [(offset, place) for offset, place in arc if length(offset) > len(rules.to_hit.value)]
        if beyond:
            problems.add("bad-value.beyond", beyond[0][1], range=length(beyond[0][0]), scores=len(rules.to_hit.value))
        else:
            rules = replace(rules, arc=Sourced(tuple(dict.fromkeys(offset for offset, _ in arc)), origin))
            # A shorter arc may keep the usual scores, but a score that was added was meant to serve.
            farthest = max(map(length, rules.arc.value), default=0)
            if origin == Origin.HOUSE and len(rules.to_hit.value) > max(farthest, usual_scores):
                problems.add("unused-score", record.place("to_hit"), scores=len(rules.to_hit.value), range=farthest)
    if "boarding_hexes" in record.values:
        hexes = dict.fromkeys(item[0] for item in record[RulesKeys.boarding_hexes] if item)
        rules = replace(rules, boarding_hexes=Sourced(tuple(hexes), origin))
    return rules


def _amend_types(loaded: LoadedRules, record: Record, problems: Problems, origin: Origin) -> None:
    types = {type_identity(kind.key): kind for kind in loaded.rules.ship_types}
    seen: dict[str, Node] = {}
    for key, given, merged in record.get(RulesKeys.ship_types, ()):
        identity = type_identity(key.text)
        if identity in seen:
            if not merged:
                earlier = seen[identity]
                problems.add("duplicate-key", key.place, key=key.text, earlier=earlier.text, line=earlier.place.line)
            continue
        seen[identity] = key
        if given is False and identity in types:
            del types[identity]
        elif isinstance(given, Record) and (kind := _ship_type(key, given, types.get(identity), loaded.rules, origin)):
            if identity not in types and "name" not in given.values and origin == Origin.HOUSE:
                _report_lookalike(key, problems)
            types[identity] = kind
        elif identity not in types:
            loaded.excused.add(identity)
            _report_incomplete(key, given, problems)
    loaded.rules = replace(loaded.rules, ship_types=tuple(types.values()))
    if len(types) > limits.SHIP_TYPES:
        problems.add("too-large.ship-types", seen[list(types)[limits.SHIP_TYPES]].place, limit=limits.SHIP_TYPES)
        loaded.rules, loaded.types_known = replace(loaded.rules, ship_types=()), False
    elif not types and not loaded.excused:
        problems.add("bad-value.no-types", record.place("ship_types"))
        loaded.types_known = False
    idle = [identity for identity, kind in types.items() if (kind.movement.cheapest or 99) > kind.pm.value]
    for identity in [name for name in idle if name in seen] or idle[:1] if record.sound else ():
        place = seen[identity].place if identity in seen else record.place("movement")
        problems.add("bad-value.never-moves", place, type=types[identity].name, pm=types[identity].pm.value)


def _ship_type(key: Node, given: Record, base: ShipType | None, rules: Rules, origin: Origin) -> ShipType | None:
    points = {key: Sourced(given[key], origin) for key in (ShipTypeKeys.pm, ShipTypeKeys.pc) if key in given}
    if base is None:
        if len(points) < 2:
            return None
        if usual := meaning("type", key.text):
            name = in_each_language(f"print.{usual}")
        else:
            spaced = key.text.replace("_", " ")
            name = Localized.same(spaced[:1].upper() + spaced[1:])
        pm, pc = points.values()
        kind = next(
            filter(None, (meaning("class", text) for text in (key.text, *given.get(ShipTypeKeys.name, name).texts))),
            None,
        )
        look = usual or kind or look_by_pc(pc.value, given.get(ShipTypeKeys.merchant, False))
        base = ShipType(usual or key.text, name, pm, pc, False, rules.movement, look_of(look))
    return replace(
        base,
        name=given.get(ShipTypeKeys.name, base.name),
        pm=points.get(ShipTypeKeys.pm, base.pm),
        pc=points.get(ShipTypeKeys.pc, base.pc),
        look=look_of(given.get(ShipTypeKeys.looks_like, base.look)),
        merchant=given.get(ShipTypeKeys.merchant, base.merchant),
        movement=base.movement.amended(_costs(given.get(ShipTypeKeys.movement), origin)),
    )


def _report_lookalike(key: Node, problems: Problems) -> None:
    """Warn of a new type spelt like a usual one: `fregatte` would quietly leave the frigate as it was."""
    if meant := nearest(key.text, all_spellings("type"), cutoff=0.8):
        problems.add("similar-type", key.place, type=key.text, meant=meant)


def _report_incomplete(key: Node, given: Record | bool | None, problems: Problems) -> None:
    meant = suggest(key.text, all_spellings("type"), problems)
    if isinstance(given, bool):
        choices = [Term("type", name) for name in names("type")]
        problems.add("unknown-type.in-rules", key.place, typed=key.text, choices=choices, meant=meant)
    elif given and given.sound:
        missing = [name for name in ("pm", "pc") if name not in given.values]
        problems.add("missing-key.new-type", key.place, type=key.text, missing=missing, meant=meant)
