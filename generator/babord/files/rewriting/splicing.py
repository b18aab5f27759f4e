"""The smallest change to a file's text that sets a key, or adds or removes an item. The rest is left as typed."""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from babord.files.loading.nodes import Node, Position
from babord.files.loading.records import entries
from babord.files.loading.writing import quoted
from babord.problems import Problems
from babord.wording.vocabulary import fold, meaning

_ANCHOR = re.compile(r"&[\w-]+(?:\s+|\Z)")
_COMMENT = re.compile(r"\s+#[^\r\n]*")


class Splice(NamedTuple):
    start: int
    end: int
    text: str  # with \n for a line break, whatever the file uses


def in_flow(node: Node) -> str:
    """A node on one line, with its aliases written out."""
    if node.kind == "list":
        return f"[{', '.join(map(in_flow, node.items))}]"
    if node.kind == "mapping":
        return f"{{{', '.join(f'{in_flow(key)}: {in_flow(value)}' for key, value in _effective(node))}}}"
    return node.text if not node.style and re.fullmatch(r"\w[\w .-]*", node.text) else quoted(node.text)


def _identity(key: Node) -> str:
    return meaning("key", key.text) or fold(key.text)


def _effective(mapping: Node) -> list[tuple[Node, Node]]:
    """The mapping's own pairs, then those that merges add."""
    pairs: dict[str, tuple[Node, Node]] = {}
    for key, value, _ in entries(mapping, Problems()):
        pairs.setdefault(_identity(key), (key, value))
    return list(pairs.values())


class Splicer:
    def __init__(self, text: str) -> None:
        self.text = text
        self._lines = list(accumulate((len(line) for line in re.findall(r"[^\r\n]*(?:\r\n|\r|\n)", text)), initial=0))

    def applied(self, splices: list[Splice]) -> str:
        text, newline = self.text, "\r\n" if "\r\n" in self.text else "\n"
        for start, end, new in sorted(splices, reverse=True):
            text = text[:start] + new.replace("\n", newline) + text[end:]
        return text

    def _offset(self, position: Position) -> int:
        line, column = position
        return min(len(self.text), self._lines[line] + column) if line < len(self._lines) else len(self.text)

    def start(self, node: Node) -> int:
        return self._offset(node.start)

    def end(self, node: Node) -> int:
        return self._offset(node.end)

    def _line_start(self, offset: int) -> int:
        return max(self.text.rfind("\n", 0, offset), self.text.rfind("\r", 0, offset)) + 1

    def _line_end(self, offset: int) -> int:
        found = re.compile(r"[\r\n]").search(self.text, offset)
        return found.start() if found else len(self.text)

    def _lines_removed(self, start: int, end: int) -> Splice:
        end = self._line_end(end)
        return Splice(self._line_start(start), end + (2 if self.text[end : end + 2] == "\r\n" else 1), "")

    def _after_colon(self, key: Node) -> int:
        return self.text.index(":", self.end(key)) + 1

    def after_anchor(self, node: Node) -> int:
        """Where a node's own text starts, after its `&name` if it has one."""
        anchor = _ANCHOR.match(self.text, self.start(node), self.end(node))
        return anchor.end() if anchor else self.start(node)

    def set_value(self, key: Node, value: Node, new: str) -> Splice:
        """`new` may run over several lines, indented as if its key began a line. An anchor stays."""
        new = new.replace("\n", "\n" + " " * key.start[1])
        new = re.sub(r"\n +(?=\n)", "\n", new)
        start, end = self.after_anchor(value), self.end(value)
        if anchor := self.text[self.start(value) : start].strip():
            new = anchor + ("" if new[:1] == "\n" else " ") + new
        if "\n" in new or value.style in ("|", ">"):
            # A comment after the old value stays on the key's line, and out of the new value.
            comment, (first, newline, rest) = self.text[end : self._line_end(end)].rstrip(), new.partition("\n")
            if value.style in ("|", ">"):
                comment = self.text[start : self._line_end(start)].lstrip("|>+-0123456789").rstrip()
            return Splice(
                self._after_colon(key), self._line_end(end), f"{' ' * bool(first)}{first}{comment}{newline}{rest}"
            )
        if start < end and (value.kind == "scalar" or value.style or value.alias):
            return Splice(self.start(value), end, new)
        return Splice(self._after_colon(key), max(end, self._after_colon(key)), f" {new}")

    def add_key(self, mapping: Node, after: Node | None, key: str, new: str) -> Splice:
        """The splice that adds a key after that value, or else after the mapping's last."""
        if not mapping.items:
            return Splice(self.end(mapping) - 1, self.end(mapping) - 1, f"{key}: {new}")
        first, end = mapping.items[0], self.end(after or mapping.items[-1])
        pair = key + self.text[self.end(first) : self._after_colon(first)] + ("" if new[:1] == "\n" else " ") + new
        if mapping.style:
            return Splice(end, end, f", {pair}")
        indented = re.sub(r"\n(?!\n)", "\n" + " " * first.start[1], "\n" + pair)
        return Splice(self._line_end(end), self._line_end(end), indented)

    def remove_key(self, mapping: Node, key: Node, value: Node) -> Splice:
        start, end = self.start(key), max(self.end(value), self._after_colon(key))
        if mapping.style:
            return self._without_comma(start, end)
        if self.text[end : self._line_end(end)].strip():
            return Splice(self._after_colon(key), end, "")  # the key stays, empty, to hold its comment
        if value.style in ("|", ">") and "#" in self.text[self.start(value) : self._line_end(self.start(value))]:
            return self.set_value(key, value, '""')  # likewise, where the comment follows the block's sign
        if not self.text[self._line_start(start) : start].strip():
            return self._lines_removed(start, end)
        # The key shares its line with a dash, which the next key takes over.
        return Splice(start, self.start(mapping.items[2]), "") if len(mapping.items) > 2 else Splice(start, end, "{}")

    def _without_comma(self, start: int, end: int) -> Splice:
        if after := re.compile(r"\s*,[ \t]*").match(self.text, end):
            return Splice(start, after.end(), "")
        before = re.search(r",[ \t]*\Z", self.text[self._line_start(start) : start])
        return Splice(start - len(before[0]) if before else start, end, "")

    def _dash(self, item: Node) -> int:
        return len(self.text[: self.start(item)].rstrip().removesuffix("-")) if item.start[1] else self.start(item)

    def _as_items(self, listing: Node, like: Node, items: list[str]) -> str:
        """Each with what must go before it."""
        if listing.style:
            return "".join(f", {item}" for item in items)
        indent = " " * (self._dash(like) - self._line_start(self._dash(like)))
        return "".join(f"\n{indent}- " + item.replace("\n", f"\n{indent}  ") for item in items)

    def append(self, listing: Node, items: list[str]) -> Splice:
        """The splice that adds items to a list that is not empty."""
        last = listing.items[-1]
        end = self.end(last) if listing.style else self._line_end(self.end(last))
        return Splice(end, end, self._as_items(listing, last, items))

    def replace_item(self, listing: Node, item: Node, items: list[str]) -> Splice:
        start, end = self.start(item), self.end(item)
        if items:
            return Splice(self.after_anchor(item), end, items[0] + self._as_items(listing, item, items[1:]))
        return self._without_comma(start, end) if listing.style else self._lines_removed(self._dash(item), end)

    def _item_span(self, listing: Node, item: Node) -> tuple[int, int]:
        """Where an item starts and ends. In a list with dashes, that includes the comments above and after it."""
        if listing.style or listing is item:
            return self.start(item), self.end(item)
        start = self._line_start(self._dash(item))
        while self.text[(above := self._line_start(len(self.text[:start].rstrip()))) : start].lstrip()[:1] == "#":
            start = above
        return start, self._line_end(self.end(item))

    def swap_items(self, listing: Node, one: Node, other: Node) -> list[Splice]:
        """Exchange two items of a list, with their comments."""
        spans = self._item_span(listing, one), self._item_span(listing, other)
        return [Splice(*old, self.text[slice(*new)].replace("\r\n", "\n")) for old, new in (spans, spans[::-1])]

    def comments(self, listing: Node, item: Node) -> list[re.Match[str]]:
        """An item's comments, each with the blank space before it."""
        (start, end), text = self._item_span(listing, item), self.text
        for one in (one for holder in _holders(item) for one in holder.items if one.kind == "scalar"):
            text = text[: self.start(one)].ljust(self.end(one), "x") + text[self.end(one) :]  # a value may hold a #
        return list(_COMMENT.finditer(text, len(text[:start].rstrip()), end))

    def add_comments(self, node: Node, comments: list[str]) -> Splice:
        """The splice that puts comments at the end of a node's last line."""
        end = self._line_end(self.end(node))
        return Splice(end, end, "".join(f"  {comment.strip()}" for comment in comments))

    def unsharing(self, root: Node, splices: list[Splice]) -> list[Splice]:
        """Writes out each alias that those splices would change from afar, or leave with nothing to name."""
        return [splice for holder in _holders(root) for splice in self._unshared(holder, splices)]

    def _touches(self, splice: Splice, node: Node) -> bool:
        end = self.end(node)
        if splice.start == splice.end and node.kind != "scalar" and not node.style:
            # An insertion at the end of a block belongs to it only if it is indented as far as its items.
            indent = len(splice.text.lstrip("\n")) - len(splice.text.lstrip())
            inner = node.items[0].start[1] - 2 * (node.kind == "list")
            return self.start(node) <= splice.start <= self._line_end(end) and (splice.start < end or indent >= inner)
        return splice.start < end and self.start(node) < splice.end

    def _unshared(self, holder: Node, splices: list[Splice]) -> Iterator[Splice]:
        own = {_identity(key) for key, _ in holder.pairs} if holder.kind == "mapping" else set()
        for index, item in enumerate(holder.items):
            if not (own and index % 2 and holder.items[index - 1].text == "<<"):
                if item.alias and any(self._touches(splice, item.alias) for splice in splices):
                    yield Splice(self.start(item), self.end(item), in_flow(item))
                continue
            targets = [one.alias for one in (item.items if item.kind == "list" else [item]) if one.alias]
            hidden = [value for target in targets for key, value in _effective(target) if _identity(key) in own]
            felt = [s for s in splices if not any(self.start(v) <= s.start < s.end <= self.end(v) for v in hidden)]
            if any(self._touches(splice, target) for splice in felt for target in targets):
                merge = holder.items[index - 1]
                pairs = [f"{in_flow(k)}: {in_flow(v)}" for k, v in _effective(holder) if _identity(k) not in own]
                between = ", " if holder.style else "\n" + " " * merge.start[1]
                yield (
                    Splice(self.start(merge), self.end(item), between.join(pairs))
                    if pairs
                    else self.remove_key(holder, merge, item)
                )


def _holders(node: Node) -> Iterator[Node]:
    if node.items and not node.alias:
        yield node
        for index, item in enumerate(node.items):
            if not (index and node.kind == "mapping" and node.items[index - 1].text == "<<"):
                yield from _holders(item)
