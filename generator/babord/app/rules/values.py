"""The values of house rules as the page names them, each with its place in the file and what it now is."""

from typing import NamedTuple

from babord.app.files.identities import ROOT
from babord.files.loading.forms import RulesKeys, ShipTypeKeys
from babord.files.loading.records import Key, Record
from babord.files.loading.rules import amend, default_rules, type_identity
from babord.files.rewriting.rules_text import TYPES, KeyPath, node_at
from babord.hexes import Axial
from babord.model.rules import COST_KEYS, CostKey, Origin, ShipType, Sourced
from babord.problems import Place, Problems

FORBIDDEN = "forbidden"
TYPE = "type-"  # starts the id of a ship type, which goes on with its identity
POINTS = (ShipTypeKeys.pm, ShipTypeKeys.pc)
COSTS: dict[str, CostKey] = {".".join(key): key for key in COST_KEYS}
HEX_LISTS: dict[str, Key[list[tuple[Axial, Place] | None]]] = {
    key: key for key in (RulesKeys.arc, RulesKeys.boarding_hexes)
}


def path_of(item: str, key: str = "") -> KeyPath:
    """Where the file has a field: of a ship type or, for `ROOT`, of the rules themselves."""
    above = () if item == ROOT else (*TYPES, item.removeprefix(TYPE))
    return above + (("movement", *COSTS[key]) if key in COSTS else (key,) if key else ())


def field_at(path: KeyPath) -> tuple[str, str]:
    """The item and key of the field that shows that place in the file."""
    item, keys = (TYPE + path[1], path[2:]) if path[:1] == TYPES and path[1:] else (ROOT, path)
    if keys[:1] == ("movement",):
        return item, next((key for key in COSTS if key.startswith(".".join(keys[1:]))), next(iter(COSTS)))
    return item, keys[0] if keys else ""


class TypeRow(NamedTuple):
    """A line of the ship table. `kind` is None if the type is taken out, or is new and still lacks a number."""

    key: str
    usual: ShipType | None
    given: Record | None
    kind: ShipType | None
    removed: bool


class RuleValues:
    """House rules as far as they can be read."""

    def __init__(self, record: Record) -> None:
        self.record, self.rules = record, amend(default_rules(), record, Problems()).rules
        usual = {kind.key: kind for kind in default_rules().ship_types}
        kinds = {type_identity(kind.key): kind for kind in self.rules.ship_types}
        listed: dict[str, tuple[str, object]] = {}
        for key, given, _ in record.get(RulesKeys.ship_types, ()):
            listed.setdefault(type_identity(key.text), (key.text, given))
        self.types: dict[str, TypeRow] = {}
        for identity in usual | listed:
            typed, value = listed.get(identity, (identity, None))
            own, removed = value if isinstance(value, Record) else None, value is False and identity in usual
            self.types[TYPE + identity] = TypeRow(typed, usual.get(identity), own, kinds.get(identity), removed)

    def is_own(self, item: str, key: str) -> bool:
        """Whether the file gives that value."""
        return node_at(self.record.node, path_of(item, key)) is not None

    def number(self, item: str, key: str) -> Sourced[str]:
        """A cost, a PM or a PC, as its menu has it. It is empty if a new type lacks it."""
        row = self.types.get(item)
        if key in COSTS:
            cost = (row.kind if row and row.kind else self.rules).movement[COSTS[key]]
            return Sourced(str(cost.value or FORBIDDEN), cost.origin)
        if row and row.kind:
            points = getattr(row.kind, key)
            return Sourced(str(points.value), points.origin)
        return Sourced(str(row.given.values.get(key, "")) if row and row.given else "", Origin.HOUSE)

    def hexes(self, key: str) -> Sourced[tuple[Axial, ...]]:
        """The arc or the boarding hexes. An arc that runs past the scores is given as typed, to be mended."""
        if (given := self.record.get(HEX_LISTS[key])) is not None:
            return Sourced(tuple(one[0] for one in given if one), Origin.HOUSE)
        return self.rules.arc if key == RulesKeys.arc else self.rules.boarding_hexes
