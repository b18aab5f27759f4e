"""The names by which one file refers to others: finding them, what they mean, and changing them."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from babord.checks.files import SUFFIXES, locate
from babord.files.loading.document import Document, parsed
from babord.files.loading.nodes import Node
from babord.files.loading.source import Source, as_named_on_disk, decode, read_source
from babord.files.loading.writing import quoted
from babord.files.rewriting.splicing import Splice, Splicer
from babord.problems import Problems
from babord.wording.vocabulary import meaning

_NAMING_KEYS = ("rules", "scenario", "tables", "logo")


class Reference(NamedTuple):
    """A path as typed in a file. A table's may lack its suffix, and may then mean a scenario of the library."""

    typed: str
    is_table: bool = False

    @property
    def spellings(self) -> list[str]:
        """The paths that it can mean, from the folder of its file. The first that exists counts."""
        path = self.typed.replace("\\", "/")
        return [path, *(path + suffix for suffix in SUFFIXES if self.is_table)]

    def target(self, folder: Path) -> Path | None:
        """The file that it means in a file of that folder, or None if there is none."""
        path = as_named_on_disk(folder, self.spellings[0])
        path = locate(path, self.typed) if self.is_table else path
        return path if os.path.isfile(path) else None


def _naming_values(node: Node, key: str | None = None) -> Iterator[tuple[Node, list[Reference]]]:
    """Each value that names files, and its references: `tables` may have several, with commas between."""
    if node.alias:
        return
    if node.kind == "mapping":
        for name, value in node.pairs:
            yield from _naming_values(value, meaning("key", name.text))
    elif node.kind == "list":
        for item in node.items:
            yield from _naming_values(item, "scenario" if key == "tables" else key)
    elif key in _NAMING_KEYS and not node.is_blank:
        names = node.text.split(",") if key == "tables" and not node.style else [node.text]
        yield node, [Reference(name.strip(), key in ("scenario", "tables")) for name in names if name.strip()]


def references_of(document: Document) -> tuple[Reference, ...]:
    values = _naming_values(document.record.node) if document.record else ()
    return tuple(dict.fromkeys(reference for _, references in values for reference in references))


@lru_cache(maxsize=1024)
def references_in(data: bytes) -> tuple[Reference, ...]:
    """The references in a file's bytes, each once. They are remembered, since the home screen asks every second."""
    source = decode("", data)
    return references_of(parsed(source)[0]) if source else ()


def named_files(document: Document) -> list[Path]:
    """The files that a document names or could come to mean by a bare name, and those that an event's tables name."""
    paths: list[Path] = []
    for reference in references_of(document):
        paths += map(document.beside, reference.spellings)
        path = reference.target(Path(document.source.path).parent) if document.kind == "event" else None
        source = read_source(path, Problems()) if path and reference.is_table and path in paths else None
        if source and (table := parsed(source)[0]).kind == "scenario":
            paths += named_files(table)
    return paths


def source_with_new_names(source: Source, renamed: Mapping[Reference, str]) -> Source:
    """A file's text, with each of those references changed to its new name."""
    record, splicer, splices = parsed(source)[0].record, Splicer(source.text), []
    for node, references in _naming_values(record.node) if record else ():
        new = [renamed.get(reference, reference.typed) for reference in references]
        if new != [reference.typed for reference in references]:
            text = f"[{', '.join(map(quoted, new))}]" if new[1:] else quoted(new[0])
            splices.append(Splice(splicer.after_anchor(node), splicer.end(node), text))
    return replace(source, text=splicer.applied(splices))


def with_new_names(data: bytes, renamed: Mapping[Reference, str]) -> bytes:
    """A file's bytes, with each of those references changed to its new name."""
    source = decode("", data) if renamed.keys() & references_in(data) else None
    new = source and source_with_new_names(source, renamed)
    return new.encoded() if new and new != source else data
