"""Copies of the files that a kit was made from, laid out so that the kit can be made again from them alone."""

import contextlib
import os
import posixpath
from operator import methodcaller
from pathlib import Path, PureWindowsPath

from babord.checks.files import locate
from babord.files.loading.document import read_document
from babord.files.loading.forms import ClubKeys, EventKeys, TableKeys
from babord.files.loading.source import Source, read_source
from babord.files.loading.writing import quoted
from babord.files.rewriting.file_text import CannotChange, FileText, Trail, named_paths
from babord.files.writing import caseless
from babord.printing.contents import SOURCES
from babord.printing.folder.writing import Output
from babord.problems import Problems


def source_copies(path: Path) -> list[Output]:
    """The file, and every file that it names, under `sources/`. Only a path from the root of a disk is rewritten."""
    copies: dict[str, bytes] = {}
    _copy(path, path.name, copies)
    # Files above the first one keep their place, under as many of its own folders as that takes.
    depth = max(name.split("/").count("..") for name in copies)
    folders = [*["_"] * depth, *Path(os.path.abspath(path)).parent.parts[1:]][-depth:] if depth else []
    named = {posixpath.normpath(posixpath.join(SOURCES, *folders, name)): data for name, data in copies.items()}
    return [Output(name, methodcaller("write", data)) for name, data in named.items()]


def _copy(path: Path, name: str, copies: dict[str, bytes], is_yaml: bool = True) -> None:
    copies[name] = path.read_bytes()
    source = read_source(path, Problems()) if is_yaml else None
    if source is None:
        return
    document = read_document(source, Problems())
    for trail, key, typed in named_paths(document.record) if document.record else ():
        beside = document.beside(typed)
        target = locate(beside, typed) if key == TableKeys.scenario else beside
        if PureWindowsPath(typed).anchor:
            relative = _free_name(target, posixpath.dirname(name), copies)
            source = _renamed(source, document.kind, trail, key, relative)
            copies[name] = source.encoded()
        else:
            relative = posixpath.join(posixpath.dirname(typed.replace("\\", "/")), target.name)
        its_name = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
        if caseless(its_name) not in map(caseless, copies):
            _copy(target, its_name, copies, is_yaml=key != ClubKeys.logo)


def _free_name(target: Path, folder: str, copies: dict[str, bytes]) -> str:
    """A name for a file from elsewhere, in a folder of its own so that its stem stays the same."""
    names = (f"elsewhere-{number}/{target.name}" for number in range(1, len(copies) + 2))
    return next(name for name in names if posixpath.join(folder, name) not in copies)


def _renamed(source: Source, kind: str, trail: Trail, key: str, typed: str) -> Source:
    """The file with that path in place of its own; or unchanged, if it cannot be changed safely."""
    with contextlib.suppress(CannotChange):
        text = FileText(source, kind)
        if text.record(trail).node.kind == "mapping":
            text.set(trail, key, quoted(typed))
        elif isinstance(index := trail[-1], int) and len(text.items((), EventKeys.tables)) > index:
            text.replace_item((), EventKeys.tables, index, [quoted(typed)])
        return text.source
    return source
