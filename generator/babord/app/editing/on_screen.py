"""Where the page shows a problem: at the ship, fleet or field at fault, and never by its line."""

from typing import NamedTuple

from babord.app.files.identities import ROOT, Identities, Item
from babord.app.words import OF_THE_TEXT
from babord.files.loading.nodes import Node, Position
from babord.files.loading.records import Record
from babord.problems import Problem, Term


class FaultyField(NamedTuple):
    """The innermost item that holds a problem, and the keys that lead on from it. No item means the file's text."""

    item: Item | None
    keys: tuple[str, ...]


def spot_of(problem: Problem, ids: Identities) -> FaultyField:
    if problem.code in OF_THE_TEXT:
        return FaultyField(None, ())
    at = (problem.place.line - 1, problem.place.column - 1)
    spot = _within(ids.items[ROOT], ids.items[ROOT].value, (), at, ids)
    missing = problem.details.get("key")
    return spot._replace(keys=(missing.name,)) if problem.code == "missing-key" and isinstance(missing, Term) else spot


def _holds(node: Node, at: Position) -> bool:
    return node.start <= at <= node.end


def _within(item: Item, record: Record, keys: tuple[str, ...], at: Position, ids: Identities) -> FaultyField:
    for key, name in record.keys.items():
        node, value = record.nodes.get(key, name), record.values.get(key)
        if not name.start <= at <= node.end:
            continue
        if isinstance(value, Record) and _holds(node, at):
            return _within(item, value, (*keys, key), at, ids)
        nodes = [one for one in node.items if not one.is_blank] if node.kind == "list" else [node]
        for inner in ids.under(item.id, key) if isinstance(value, list) else ():
            if isinstance(inner.value, Record) and _holds(inner.value.node, at):
                return _within(inner, inner.value, (), at, ids)
            if not isinstance(inner.value, Record) and _holds(nodes[int(inner.trail[-1])], at):
                return FaultyField(inner, ("text",))
        return FaultyField(item, (*keys, key))
    return FaultyField(item, keys)
