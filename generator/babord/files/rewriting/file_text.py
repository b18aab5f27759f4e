"""A file's text, changed key by key."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import takewhile

from babord.errors import UserError
from babord.files.loading import forms
from babord.files.loading.document import Document, parsed
from babord.files.loading.forms import ClubKeys, EventKeys, ScenarioKeys, TableKeys
from babord.files.loading.nodes import Node
from babord.files.loading.records import Record
from babord.files.loading.source import Source
from babord.files.loading.writing import quoted
from babord.files.rewriting.splicing import Splice, Splicer, in_flow
from babord.problems import Problem
from babord.wording.vocabulary import language_of_keys, meaning, spelling

Trail = tuple[str | int, ...]  # the way to a mapping, such as ("fleets", 0, "ships", 1)


class CannotChange(UserError):
    """The change could not be made without harm to the file, which is left as it was."""

    def __init__(self) -> None:
        super().__init__("app.cannot-change")


def is_editable(document: Document, problems: Iterable[Problem], kind: str = "scenario") -> bool:
    """Whether the file is of that kind, and well enough laid out to be changed safely."""
    return bool(document.record) and document.kind == kind and all(p.code != "syntax" for p in problems)


def named_paths(record: Record) -> Iterator[tuple[Trail, str, str]]:
    """Each place where a scenario or an event names another file: its mapping, its key, and the path as typed."""
    if isinstance(rules := record.get(ScenarioKeys.rules), str):
        yield (), ScenarioKeys.rules, rules
    if (club := record.get(ScenarioKeys.club)) and (logo := club.get(ClubKeys.logo)):
        yield (ScenarioKeys.club,), ClubKeys.logo, logo
    for index, table in enumerate(record.get(EventKeys.tables, ())):
        if table:
            yield (EventKeys.tables, index), TableKeys.scenario, table[TableKeys.scenario]


class FileText:
    """The text of a scenario, an event or house rules. Each method changes `source`, or raises `CannotChange`."""

    def __init__(self, source: Source, kind: str = "scenario") -> None:
        self.kind = kind
        self._read(source)

    def _read(self, source: Source) -> None:
        document, problems = parsed(source)
        if not (document.record and is_editable(document, problems, self.kind)):
            raise CannotChange
        self.source, self.document, self.root = source, document, document.record
        self._splicer = Splicer(source.text)
        # What is added is spelt as the file's own keys are, whatever language it prints in.
        self.spelt_in = language_of_keys((key.text for key in self.root.keys.values()), 2)

    def word(self, group: str, name: str) -> str:
        return spelling(group, name, self.spelt_in)

    def record(self, trail: Trail) -> Record:
        """The mapping at the end of that trail."""
        found: object = self.root
        for step in trail:
            if isinstance(step, str):
                found = found.values.get(step) if isinstance(found, Record) else None
            else:
                found = found[step] if isinstance(found, list) and 0 <= step < len(found) else None
        if not isinstance(found, Record):
            raise CannotChange
        return found

    def pairs(self, values: Mapping[str, str], between: str) -> str:
        return between.join(f"{self.word('key', key)}: {value}" for key, value in values.items())

    def braced(self, values: Mapping[str, str]) -> str:
        return f"{{{self.pairs(values, ', ')}}}"

    def _change(self, plan: Callable[[], list[Splice]]) -> None:
        """The plan is made again after each alias in its way is written out, since positions have moved."""
        for _ in range(8):
            splices = plan()
            unsharing = self._splicer.unsharing(self.root.node, splices)
            self._read(replace(self.source, text=self._splicer.applied(unsharing or splices)))
            if not unsharing:
                return
        raise CannotChange

    def _setting(self, mapping: Node, key: str, new: str | None) -> list[Splice]:
        own = {meaning("key", typed.text): (typed, value) for typed, value in reversed(list(mapping.pairs))}
        if key in own:
            typed, value = own[key]
            splicer = self._splicer
            return [splicer.remove_key(mapping, typed, value) if new is None else splicer.set_value(typed, value, new)]
        if new is None:
            return []
        # A new key goes where its form has it: after the last of those that come before it there.
        forms_with_key = (form for form in (forms.FILES[self.kind], *forms.NESTED[self.kind]) if key in form.keys)
        order = [*max(forms_with_key, key=lambda form: len(own.keys() & form.keys), default=forms.TEXTS).keys]
        earlier = [name for name in takewhile(key.__ne__, order) if name in own]
        return [self._splicer.add_key(mapping, own[earlier[-1]][1] if earlier else None, self.word("key", key), new)]

    def set(self, trail: Trail, key: str, new: str | None) -> None:
        """Give the key that value, which is YAML. None removes the key."""
        self.set_each(key, {trail: new})
        if new is None and key in self.record(trail).nodes:
            self.set_each(key, {trail: "null"})  # a merge still supplies it

    def set_each(self, key: str, values: Mapping[Trail, str | None]) -> None:
        self._change(
            lambda: [s for trail, new in values.items() for s in self._setting(self.record(trail).node, key, new)]
        )

    def set_text(self, trail: Trail, key: str, text: str, language: str) -> None:
        """Text given in both languages changes in that one only, and an empty one is taken out."""

        def plan() -> list[Splice]:
            record = self.record(trail)
            node = record.nodes.get(key)
            mapping, name = (node, language) if node and node.kind == "mapping" and node.items else (record.node, key)
            if not text and mapping is node:
                return self._setting(mapping, name, None)
            if "\n" in text and not mapping.style and all(c.isprintable() or c in "\n\u00a0\u202f" for c in text):
                return self._setting(
                    mapping, name, "\n".join(["|", *(f"  {line.strip()}".rstrip() for line in text.split("\n"))])
                )
            return self._setting(mapping, name, quoted(text) if text else json.dumps(""))

        self._change(plan)

    def append(self, trail: Trail, key: str, flow: list[str], block: list[str] | None = None) -> None:
        """Add items to the key's list. `block` is the same items as they should look in a list with dashes."""

        def plan() -> list[Splice]:
            record = self.record(trail)
            node = record.nodes.get(key)
            if node and node.kind == "list" and node.items:
                return [self._splicer.append(node, flow if node.style else block or flow)]
            old = [in_flow(node)] if node and node.kind != "list" else []
            if block and not record.node.style:
                dashed = "".join("\n  - " + item.replace("\n", "\n    ") for item in old + block)
                return self._setting(record.node, key, dashed)
            return self._setting(record.node, key, f"[{', '.join(old + flow)}]")

        # A lone item is written again, on one line.
        lone = self.record(trail).nodes.get(key)
        comments = self._splicer.comments(lone, lone) if lone and lone.kind == "mapping" else []
        self._change(plan)
        self._add_comments(trail, key, 0, comments)

    def _add_comments(self, trail: Trail, key: str, index: int, comments: list[re.Match[str]]) -> None:
        if texts := [one[0] for one in comments]:
            self._change(lambda: [self._splicer.add_comments(self.items(trail, key)[index], texts)])

    def items(self, trail: Trail, key: str) -> list[Node]:
        """The nodes of a list's items, in step with its values."""
        node = self.record(trail).nodes.get(key)
        return (
            []
            if node is None
            else [item for item in node.items if not item.is_blank]
            if node.kind == "list"
            else [node]
        )

    def swap_items(self, trail: Trail, key: str, one: int, other: int) -> None:
        def plan() -> list[Splice]:
            items = self.items(trail, key)
            return self._splicer.swap_items(self.record(trail).nodes[key], items[one], items[other])

        self._change(plan)

    def replace_item(self, trail: Trail, key: str, index: int, items: list[str]) -> None:
        def plan() -> list[Splice]:
            record, item = self.record(trail), self.items(trail, key)[index]
            node = record.nodes[key]
            if node is item or (len(node.items) == 1 and not items):
                return self._setting(record.node, key, f"[{', '.join(items)}]")
            return [self._splicer.replace_item(node, item, items)]

        self._change(plan)

    def move_item(self, trail: Trail, key: str, index: int, to: Trail) -> None:
        """Move an item to the end of another mapping's list of that key. It takes one line there, with its comments."""
        item = self.items(trail, key)[index]
        comments = self._splicer.comments(self.record(trail).nodes[key], item)
        self._read(replace(self.source, text=self._splicer.applied([Splice(*one.span(), "") for one in comments])))
        self.replace_item(trail, key, index, [])
        self.append(to, key, [in_flow(item)], [in_flow(item)])
        self._add_comments(to, key, -1, comments)
