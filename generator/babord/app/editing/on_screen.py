"""Problems as the page tells them: by the ship, fleet or field at fault, and never by lines and keys."""

import re
from typing import NamedTuple

from babord.app.files.identities import ROOT, Identities, Item
from babord.files.loading.nodes import Node, Position
from babord.files.loading.records import Record
from babord.problems import Problem, Term
from babord.wording.phrases import Words
from babord.wording.vocabulary import wording_file

# Faults in how the file was typed, which no field can show.
_OF_THE_TEXT = ("syntax", "unknown-key", "duplicate-key", "needs-quotes", "key-in-briefing")


class Spot(NamedTuple):
    """The innermost item that holds a problem, and the keys that lead on from it. No item means the file's text."""

    item: Item | None
    keys: tuple[str, ...]


def spot_of(problem: Problem, ids: Identities) -> Spot:
    if problem.code in _OF_THE_TEXT:
        return Spot(None, ())
    at = (problem.place.line - 1, problem.place.column - 1)
    spot = _within(ids.items[ROOT], ids.items[ROOT].value, (), at, ids)
    missing = problem.details.get("key")
    return spot._replace(keys=(missing.name,)) if problem.code == "missing-key" and isinstance(missing, Term) else spot


def _holds(node: Node, at: Position) -> bool:
    return node.start <= at <= node.end


def _within(item: Item, record: Record, keys: tuple[str, ...], at: Position, ids: Identities) -> Spot:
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
                return Spot(inner, ("text",))
        return Spot(item, (*keys, key))
    return Spot(item, keys)


def speaks_of_text(phrase: str) -> bool:
    """Whether a phrase of `problems.*.yaml` names a line or a key, or shows what to type in a file."""
    return bool(re.search(r"`|\{(?:line|key|keys)\b", re.sub(r"`\{(?:typed|file|type)\}`", "", phrase)))


def worded(problem: Problem, words: Words) -> tuple[str, str]:
    """The message and the hint of `check`, or those of `on-screen.*.yaml` where they speak of the file's text."""
    name = f"{problem.code}.{problem.cause}".rstrip(".")
    own, usual = (wording_file(f"{file}.{words.language}") for file in ("on-screen", "problems"))
    told = list(words.explain(problem))
    details = {key: value[:60] if isinstance(value, str) else value for key, value in problem.details.items()}
    in_general = own["of-the-text" if problem.code in _OF_THE_TEXT else "of-a-field"]
    for part in (0, 1):
        if phrase := own.get(name, ("", ""))[part]:
            told[part] = words.vformat(phrase, (), details)
        elif problem.code in _OF_THE_TEXT or speaks_of_text(usual[name][part]):
            told[part] = in_general[part]
    return told[0][:1].upper() + told[0][1:], told[1]
