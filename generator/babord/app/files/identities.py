"""Stable ids for the items of a file's lists, such as fleets and ships: names repeat, and positions shift."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple

from babord.files.loading.records import Record
from babord.files.rewriting.file_text import Trail
from babord.model.text import Localized

ROOT = ""  # the id of the file's own mapping

_numbers = count(1)


class Item(NamedTuple):
    """One item of a list. `owner` is the id of the item that holds the list, and `value` a `Record` or a text."""

    id: str
    owner: str
    trail: Trail
    value: Any

    @property
    def key(self) -> str:
        """The key of its list, such as `ships`."""
        return str(self.trail[-2]) if self.trail else ""

    @property
    def label(self) -> object:
        if isinstance(self.value, Record):
            return self.value.values.get("name") or self.value.values.get("scenario")
        return self.value


@dataclass(frozen=True)
class Identities:
    """The items of one state of a file, in file order."""

    items: Mapping[str, Item] = field(default_factory=dict)

    def under(self, owner: str, key: str) -> list[Item]:
        return [item for item in self.items.values() if item.owner == owner and item.key == key]

    def without(self, removed: str) -> "Identities":
        return Identities({id: item for id, item in self.items.items() if id != removed})

    def moved(self, moved: str, owner: str) -> "Identities":
        """With that item last in another owner's list."""
        return Identities({**self.without(moved).items, moved: self.items[moved]._replace(owner=owner)})

    def swapped(self, one: str, other: str) -> "Identities":
        """With each of two items of a list in the other's place."""
        order = ({one: other, other: one}.get(id, id) for id in self.items)
        return Identities({id: self.items[id] for id in order})

    def carried_to(self, root: Record | None, by_name: bool = False) -> "Identities":
        """The ids in a new state of the file. Each list keeps its order, unless the file changed elsewhere."""
        if root is None:
            return self
        found = [Item(ROOT, "-", (), root), *self._walk(root, ROOT, (), by_name)]
        return Identities({item.id: item for item in found})

    def _walk(self, record: Record, owner: str, trail: Trail, by_name: bool) -> Iterator[Item]:
        for key, value in record.values.items():
            if isinstance(value, Record):
                yield from self._walk(value, owner, (*trail, key), by_name)
            elif isinstance(value, list):
                listed = [(index, one) for index, one in enumerate(value) if isinstance(one, Record | Localized)]
                items = [Item("", owner, (*trail, key, index), one) for index, one in listed]
                for item in _matched(items, self.under(owner, key), by_name) if items else ():
                    yield item
                    if isinstance(item.value, Record):
                        yield from self._walk(item.value, item.id, item.trail, by_name)


def _matched(items: list[Item], earlier: list[Item], by_name: bool) -> list[Item]:
    ids: dict[int, str] = {}
    for index, item in enumerate(items if by_name else ()):
        if namesake := next((old for old in earlier if old.label == item.label), None):
            ids[index] = namesake.id
            earlier.remove(namesake)
    others = [index for index in range(len(items)) if index not in ids]
    if not by_name or len(others) == len(earlier):  # as many went as came: they were renamed
        ids |= {index: old.id for index, old in zip(others, earlier, strict=False)}
    return [item._replace(id=ids.get(index) or f"i{next(_numbers)}") for index, item in enumerate(items)]
