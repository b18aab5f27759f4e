"""YAML as a tree of strings, each with its position. Nothing is converted, merged or dropped."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import yaml

from babord import limits
from babord.files.loading.working_text import WorkingText
from babord.problems import Place

Position = tuple[int, int]  # line and column in the file as typed, from 0


@dataclass(slots=True)
class Node:
    """A scalar, a list or a mapping. A mapping's `items` are its keys and values in turn."""

    kind: str
    place: Place
    start: Position
    end: Position
    text: str = ""
    items: list["Node"] = field(default_factory=list)
    style: str = ""  # a scalar's quote or block sign; "flow" for brackets and braces
    shared: bool = False  # an alias names it
    alias: "Node | None" = None  # what it is an alias of; `start` and `end` are then those of the `*name`
    size: int = 1
    depth: int = 0

    @property
    def pairs(self) -> Iterator[tuple["Node", "Node"]]:
        return zip(self.items[::2], self.items[1::2], strict=True)

    @property
    def is_blank(self) -> bool:
        if self.kind != "scalar":
            return False
        return not self.text.strip() or (not self.style and self.text in ("~", "null", "Null", "NULL"))


class Unreadable(Exception):
    """The text is YAML, but not of a kind that can be read."""

    def __init__(self, kind: str, place: Place, **details: object) -> None:
        self.kind, self.place, self.details = kind, place, details


def compose(text: WorkingText, events: Iterable[Any]) -> Node | None:
    """The tree of a parser's events, or None if the file holds nothing. Raises `Unreadable`, or the parser's error."""
    root: Node | None = None
    open_nodes: list[Node] = []
    anchors: dict[str, Node] = {}
    values = 0
    for event in events:
        if isinstance(event, yaml.CollectionEndEvent):
            node = open_nodes.pop()
            node.end = _position(text, event.end_mark) if node.style or not node.items else node.items[-1].end
            node.size += sum(item.size for item in node.items)
            node.depth = 1 + max((item.depth for item in node.items), default=0)
            continue
        if not isinstance(event, yaml.NodeEvent):
            continue
        node = _node(text, event)
        if isinstance(event, yaml.AliasEvent):
            node = _follow(node, anchors.get(str(event.anchor)), open_nodes, str(event.anchor))
        elif event.anchor:
            anchors[event.anchor] = node
        values += node.size
        if values > limits.VALUES:
            raise Unreadable("too-large.values", node.place, limit=limits.VALUES)
        starts = isinstance(event, yaml.CollectionStartEvent)
        if len(open_nodes) + node.depth + starts > limits.DEPTH:
            raise Unreadable("too-large.depth", node.place, limit=limits.DEPTH)
        if open_nodes:
            open_nodes[-1].items.append(node)
        elif not node.is_blank:
            if root:
                raise Unreadable("syntax.documents", node.place)
            root = node
        if starts:
            open_nodes.append(node)
    return root


def _position(text: WorkingText, mark: Any) -> Position:
    return mark.line, text.typed_column(mark.line, mark.column)


def _node(text: WorkingText, event: Any) -> Node:
    start, end = _position(text, event.start_mark), _position(text, event.end_mark)
    if isinstance(event, yaml.CollectionStartEvent):
        kind = "mapping" if isinstance(event, yaml.MappingStartEvent) else "list"
        return Node(kind, text.source.place(*start), start, end, style="flow" if event.flow_style else "")
    place = text.source.place(*start, end[1] - start[1] if end[0] == start[0] else limits.TITLE)
    while end[1] == 0 and end[0] > start[0]:
        # The parser runs a block of text on over the blank lines below it.
        end = (end[0] - 1, len(text.source.lines[end[0] - 1]) if text.lines[end[0] - 1].strip() else 0)
    node = Node("scalar", place, start, end)
    if isinstance(event, yaml.ScalarEvent):
        node.text, node.style = unicodedata.normalize("NFC", event.value), event.style or ""
    return node


def _follow(alias: Node, target: Node | None, open_nodes: list[Node], name: str) -> Node:
    if target is None:
        raise Unreadable("syntax.alias", alias.place, name=name)
    if any(target is node for node in open_nodes):
        raise Unreadable("too-large.endless", alias.place, limit=limits.VALUES)
    target.shared = True
    return replace(target, place=alias.place, start=alias.start, end=alias.end, alias=target)
