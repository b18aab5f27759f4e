"""Naming files that come in together, so that none replaces a file and each still names the same others."""

import posixpath
import re
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from babord.app.files.references import Reference, references_in, with_new_names
from babord.app.files.store import PICTURES, suffix_of, unnumbered
from babord.app.files.user_folder import UserFolder, claimed_by
from babord.files.loading.document import parsed
from babord.files.loading.source import decode
from babord.files.writing import caseless
from babord.wording.phrases import Words

_PICTURE_MARKS = (b"\x89PNG", b"\xff\xd8\xff")


class Incoming(NamedTuple):
    """A file that comes in. `path` is its name, or its path in the zip named by `archive`."""

    path: str
    content: bytes
    archive: str = ""

    @property
    def name(self) -> str:
        return unicodedata.normalize("NFC", posixpath.basename(self.path))

    @property
    def is_readable(self) -> bool:
        """Whether it holds what its suffix says."""
        if suffix_of(self.name) in PICTURES:
            return self.content.startswith(_PICTURE_MARKS)
        return decode(self.name, self.content) is not None

    @property
    def references(self) -> tuple[Reference, ...]:
        return () if suffix_of(self.name) in PICTURES else references_in(self.content)


@dataclass
class ImportPlan:
    names: dict[Incoming, str] = field(default_factory=dict)  # what each file is called here
    new: dict[str, bytes] = field(default_factory=dict)  # the files to write: the others are here already
    told: list[str] = field(default_factory=list)


def plan_import(
    folder: UserFolder,
    files: Sequence[Incoming],
    claimed: Collection[str],
    words: Words,
    copied: Incoming | None = None,
) -> ImportPlan:
    """No file takes a `claimed` name. One that is here already is not added again, unless it is the one `copied`."""
    files = list(dict.fromkeys(files))
    plan, here = ImportPlan(), [name for name in folder.store.names() if name not in folder.unsaved()]
    links = {file: {one: _meant(one, file, files) for one in file.references} for file in files}
    # A name that meant none of these files must not come to mean one, now that they share a folder.
    unmet = [name for found in links.values() for one, meant in found.items() if not meant for name in claimed_by(one)]
    taken, own_names = [*claimed, *unmet, *folder.unsaved()], {file.name for file in files}
    for file in sorted(links, key=_depth):
        named = {one: plan.names[meant] for one, meant in links[file].items() if meant in plan.names and meant}
        content = with_new_names(file.content, {one: to for one, to in named.items() if to not in one.spellings[:2]})
        wanted = _storable(file.name, folder)
        alike = (name for name in sorted(here, key=wanted.__ne__) if unnumbered(name) == unnumbered(wanted))
        if file != copied and (same := next((name for name in alike if folder.store.read(name) == content), None)):
            plan.names[file] = same
            here.remove(same)
            continue
        name = plan.names[file] = folder.store.free_name(wanted, [*taken, *plan.new, *own_names - {file.name}])
        plan.new[name] = content
        if name != file.name and file != copied:
            plan.told.append(words("app.imported-as", name=file.path, new=name))
            if wanted in folder.store.names() and (users := folder.users_of(wanted)):
                plan.told.append(words("app.link-kept", name=wanted, files=users, count=len(users)))
        for one in links[file].keys() - named.keys():
            if own := folder.own_name(one.target(folder.store.folder)):
                plan.told.append(words("app.link-yours", file=name, name=own))
    return plan


def _storable(name: str, folder: UserFolder) -> str:
    return name if folder.store.accepts(name) else "_" + re.sub(r"\W", "_", Path(name).stem)[:40] + suffix_of(name)


def _meant(reference: Reference, naming: Incoming, files: Sequence[Incoming]) -> Incoming | None:
    """The file that a reference meant where its own file came from, if that came too."""
    for spelling in reference.spellings:
        path = posixpath.normpath(posixpath.join(posixpath.dirname(naming.path), spelling))
        namesakes = [file for file in files if caseless(file.name) == caseless(posixpath.basename(path))]
        found = [file for file in namesakes if (file.archive, caseless(file.path)) == (naming.archive, caseless(path))]
        if found:
            return min(found, key=lambda file: file.path != path)
        # Files that are picked one by one, or gathered in a zip, have lost their folders.
        if len(namesakes) == 1 and (namesakes[0].archive != naming.archive or "/" in posixpath.normpath(spelling)):
            return namesakes[0]
    return None


def _depth(file: Incoming) -> int:
    """0 for a file that names no other, 1 for a scenario, and 2 for an event: the named come before the naming."""
    source = decode("", file.content) if file.references else None
    return 0 if source is None else 2 if parsed(source)[0].kind == "event" else 1
