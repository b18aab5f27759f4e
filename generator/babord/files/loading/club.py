"""A scenario's or an event's `club`."""

import os
from functools import lru_cache
from pathlib import Path

from babord import limits
from babord.files.loading.document import Document
from babord.files.loading.forms import ClubKeys, ScenarioKeys
from babord.model.club import Club, Picture
from babord.model.text import NO_TEXT
from babord.problems import Place, Problems
from babord.wording.vocabulary import nearest


def read_club(document: Document, problems: Problems) -> Club | None:
    """The club that the file names, or None if it names none."""
    record = document.record and document.record.get(ScenarioKeys.club)
    if not (record and record.values):
        return None
    typed = record.get(ClubKeys.logo)
    logo = _read_logo(document.beside(typed), record.place(ClubKeys.logo), problems) if typed else None
    name, contact = record.get(ClubKeys.name, NO_TEXT), record.get(ClubKeys.contact, NO_TEXT)
    return Club(name, contact, record.get(ClubKeys.link, ""), logo)


def _read_logo(path: Path, place: Place, problems: Problems) -> Picture | None:
    try:
        if not os.path.lexists(path):
            beside = os.listdir(path.parent) if os.path.isdir(path.parent) else []
            pictures = sorted(name for name in beside if name.lower().endswith((".png", ".jpg", ".jpeg")))
            problems.add("unreadable.no-logo", place, file=path.name, meant=nearest(path.name, pictures))
            return None
        # A pipe or a device could block, or never end.
        status = path.stat() if os.path.isfile(path) else None
        logo = _logo(path, status.st_mtime_ns, status.st_size) if status else "unreadable.not-a-picture"
    except OSError:
        logo = "unreadable.denied"
    if isinstance(logo, str):
        problems.add(logo, place, file=path.name)
        return None
    return logo


@lru_cache(maxsize=8)
def _logo(path: Path, _modified: int, size: int) -> Picture | str:
    """The picture, or the kind of its problem. It is remembered, since the app checks a file at each keystroke."""
    from babord.files.loading.pictures import NotAPicture, decode_picture, pixel_size

    if size > limits.LOGO_BYTES:
        return "too-large.logo"
    data = path.read_bytes()
    try:
        width, height = pixel_size(data)
        return "too-large.logo" if width * height > limits.LOGO_PIXELS else decode_picture(data)
    except NotAPicture:
        return "unreadable.svg" if b"<svg" in data[:5000] else "unreadable.not-a-picture"
