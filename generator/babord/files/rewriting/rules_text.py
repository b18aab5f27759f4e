"""The text of house rules, changed value by value, however deep a value lies and whether or not its table is there."""

from collections.abc import Iterable

from babord.files.loading.nodes import Node
from babord.files.loading.records import entries
from babord.files.loading.rules import type_identity
from babord.files.loading.source import Source
from babord.files.loading.writing import quoted
from babord.files.rewriting.file_text import FileText
from babord.files.rewriting.splicing import Splice, in_flow
from babord.problems import Problems
from babord.wording.vocabulary import meaning

KeyPath = tuple[str, ...]  # the keys that lead to a value, such as ("ship_types", "frigate", "pm")

TYPES = ("ship_types",)


def _name(typed: str, above: KeyPath) -> str | None:
    return type_identity(typed) if above == TYPES else meaning("key", typed)


def _pairs(mapping: Node) -> Iterable[tuple[Node, Node]]:
    return ((key, value) for key, value, _ in entries(mapping, Problems())) if mapping.kind == "mapping" else ()


def pairs_along(root: Node, path: KeyPath) -> list[tuple[Node, Node]]:
    """The key and value at each step of that path, as far as the file has them."""
    found: list[tuple[Node, Node]] = []
    for depth, step in enumerate(path):
        above = path[:depth]
        pairs = _pairs(found[-1][1] if found else root)
        if not (pair := next((one for one in pairs if _name(one[0].text, above) == _name(step, above)), None)):
            break
        found.append(pair)
    return found


def node_at(root: Node, path: KeyPath) -> Node | None:
    """The value at the end of that path, or None if it is left out or blank."""
    found = pairs_along(root, path)
    return found[-1][1] if len(found) == len(path) and not found[-1][1].is_blank else None


def path_to(node: Node, at: tuple[int, int], above: KeyPath = ()) -> KeyPath:
    """The keys that lead to a line and column, both counted from 0."""
    for key, value in node.pairs if node.kind == "mapping" and not node.alias else ():
        if key.start <= at <= value.end and (name := _name(key.text, above)):
            return path_to(value, at, (*above, name))
    return above


class RulesText(FileText):
    def __init__(self, source: Source) -> None:
        super().__init__(source, "rules")

    def put(self, path: KeyPath, new: str | None) -> None:
        """Set a value, given as YAML. None takes it out, and with it each mapping that is left empty."""
        for depth in range(1, len(path)):
            self._change(lambda above=path[:depth]: self._written_out(above))  # type: ignore[misc]
        self._change(lambda: self._removal(path) if new is None else self._insertion(path, new))
        if new is None and path[1:]:
            holder = node_at(self.root.node, path[:-1])
            if holder is None or (holder.kind == "mapping" and not holder.items):
                self.put(path[:-1], None)

    def _written_out(self, path: KeyPath) -> list[Splice]:
        """What is to change must not be an alias, nor take its keys from another mapping."""
        node = node_at(self.root.node, path)
        if node and node.kind == "mapping" and (node.alias or any(key.text == "<<" for key, _ in node.pairs)):
            return [self._splicer.set_value(*pairs_along(self.root.node, path)[-1], in_flow(node))]
        return []

    def _removal(self, path: KeyPath) -> list[Splice]:
        found = pairs_along(self.root.node, path)
        if len(found) < len(path):
            return []
        key, value = found[-1]
        if path[1:]:
            return [self._splicer.remove_key(found[-2][1], key, value)]
        # A table's own key stays, empty: with none left, the file would no longer read as house rules.
        colon = self.source.text.index(":", self._splicer.end(key)) + 1
        return [] if value.is_blank else [Splice(colon, self._splicer.end(value), "")]

    def _insertion(self, path: KeyPath, new: str) -> list[Splice]:
        found = pairs_along(self.root.node, path)
        holders = [self.root.node, *(value for _, value in found)]
        keys = [self._spelt(path[: depth + 1]) for depth in range(len(path))]

        def value_at(depth: int) -> str:
            if depth == len(path) - 1:
                return new
            pair = f"{keys[depth + 1]}: {value_at(depth + 1)}"
            return f"\n  {pair}" if not depth and not self.root.node.style else f"{{{pair}}}"

        depth = len(found)
        if depth < len(path) and holders[-1].kind == "mapping":
            return [self._splicer.add_key(holders[-1], None, keys[depth], value_at(depth))]
        return [self._splicer.set_value(*found[-1], value_at(depth - 1))]

    def _spelt(self, path: KeyPath) -> str:
        return quoted(self.word("type", path[-1])) if path[:-1] == TYPES else self.word("key", path[-1])
