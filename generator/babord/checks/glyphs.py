"""Characters that the fonts cannot print, reported before anything is printed."""

import re
from collections.abc import Iterator

from babord.files.loading.forms import RulesKeys
from babord.files.loading.records import Key, Record
from babord.model.text import Localized
from babord.problems import Place, Problems

# The fonts are known to hold these, which spares most checks the time that it takes to open them.
BEYOND_THE_USUAL = re.compile("[^\n -~\u00a0-\u017f‘’“”–—…€†\u202f]")


def check_glyphs(record: Record, problems: Problems) -> None:
    for text, place in _printed_texts(record):
        if unusual := BEYOND_THE_USUAL.findall(text):
            from babord.drawing.fonts import unprintable

            if missing := unprintable("".join(dict.fromkeys(unusual))):
                problems.add("unprintable", place, characters=[f"{c} (U+{ord(c):04X})" for c in missing[:5]])


def _printed_texts(value: object) -> Iterator[tuple[str, Place]]:
    """Each text under a key that is declared as printed, however deep, with its place."""
    if isinstance(value, Record):
        for name, _, _ in value.get(RulesKeys.ship_types, ()):
            yield name.text, name.place
        for key, inner in value.values.items():
            if isinstance(key, Key) and key.printed:
                for one in filter(None, inner if isinstance(inner, list) else [inner]):
                    yield "".join(one.texts) if isinstance(one, Localized) else one, value.place(key)
            else:
                yield from _printed_texts(inner)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _printed_texts(item)
