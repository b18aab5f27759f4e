"""Writing a kit's folder so that nothing is ever lost.

Files are made in a hidden folder, then swapped in together; if any swap fails, all are swapped back. The manifest
tells babord's own files from the user's, which are never destroyed.
"""

import hashlib
import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO, NamedTuple

from babord.files.locking import locked
from babord.files.writing import caseless, reported_as
from babord.printing.folder.manifest import MANIFEST, Manifest, WrittenFile, read_manifest
from babord.printing.folder.ownership import folder_for, source_name
from babord.printing.folder.staging import Swap, staging_folder
from babord.progress import Progress, Work


class Output(NamedTuple):
    name: str  # within the folder, with forward slashes
    write: Callable[[BinaryIO], None]


@dataclass
class Written:
    folder: Path
    files: list[Path] = field(default_factory=list)
    outdated: list[str] = field(default_factory=list)  # parts left in place that were made from other input
    set_aside: list[Path] = field(default_factory=list)  # the user's own files, renamed to make way


def write_folder(
    output: Path, outputs: Sequence[Output], source: Path | None, made_from: str, whole: bool
) -> Work[Written]:
    """Write all of the outputs, or none, to the folder of `source` in `output`. Raises `CannotWrite`.

    `whole` says that they are the whole kit, so that babord's other files there are obsolete.
    """
    with reported_as(output):
        folder = folder_for(output, source, made_from)
    with ExitStack() as stack:
        with reported_as(folder / (outputs[0].name if outputs else "")):
            stage = stack.enter_context(staging_folder(folder))
        staged: dict[str, Path] = {}
        for one in outputs:
            yield Progress(len(staged), len(outputs))
            staged[one.name] = stage / f"new-{len(staged)}"
            with reported_as(folder / one.name), staged[one.name].open("wb") as file:
                one.write(file)
        while True:
            with reported_as(folder):
                folder.mkdir(exist_ok=True)
                with locked(folder):
                    # Another build may have taken the folder while this one was drawing.
                    if (chosen := folder_for(output, source, made_from)) == folder:
                        written = _swap_in(folder, stage, staged, source, made_from, whole)
                        break
            folder = chosen
    yield Progress(len(outputs), len(outputs), written)


def _swap_in(
    folder: Path, stage: Path, staged: dict[str, Path], source: Path | None, made_from: str, whole: bool
) -> Written:
    old = read_manifest(folder).files
    new = {name: WrittenFile(_digest(path), made_from) for name, path in staged.items()}
    others = {name: entry for name, entry in old.items() if name not in new and os.path.isfile(folder / name)}
    kept = {
        name: entry
        for name, entry in others.items()
        if not (whole or any(_is_respelt(folder / name, folder / other) for other in new))
    }
    with reported_as(folder / MANIFEST):
        (stage / "manifest").write_bytes(Manifest(source_name(source, folder), kept | new).encoded())
    written = Written(folder, [folder / name for name in new])
    written.outdated = [name for name, entry in kept.items() if entry.made_from != made_from]
    with ExitStack() as undo:
        swap = Swap(stage, undo)
        # Obsolete files go first: where case is ignored, an old name may be that of a new file.
        for name, entry in others.items():
            if name not in kept and _holds(folder / name, [entry]):
                swap.remove(folder / name)
        for name, path in staged.items():
            target, ours = folder / name, [files[name] for files in (old, new) if name in files]
            if os.path.lexists(target) and not os.path.isdir(target) and not _holds(target, ours):
                written.set_aside.append(swap.set_aside(target))
            swap.replace(target, path)
        swap.replace(folder / MANIFEST, stage / "manifest")
        undo.pop_all()
    return written


def _is_respelt(old: Path, new: Path) -> bool:
    """Whether the two are spellings of one file's name on this disk."""
    return caseless(str(old)) == caseless(str(new)) and os.path.isfile(new) and old.samefile(new)


def _holds(path: Path, entries: Iterable[WrittenFile]) -> bool:
    """Whether the file has the bytes of one of those entries."""
    with reported_as(path):
        return os.path.isfile(path) and _digest(path) in (entry.digest for entry in entries)


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
