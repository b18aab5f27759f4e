"""A kind of ship as books give it, such as `104-gun first-rate ship of the line` or `frégate de 18`, in its parts."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from babord.files.loading.values import all_spellings
from babord.model.ship_classes import PLAYS_AS, RATES, SHOT_WEIGHTS, look_by_guns
from babord.wording.vocabulary import meaning, nearest

_WORD = re.compile(r"[0-9]+|[^\W\d_]+")
_MOST_WORDS, _LONGEST_SPELLING = 30, 7  # words


class Description(NamedTuple):
    kind: str = ""  # the real kind or the type that it names
    guns: int = 0
    pounds: int = 0  # the weight of her shot
    words: str = ""  # all but those two numbers, which may be the name of a house type
    plays_as: str = ""  # empty if it is not understood


@lru_cache(maxsize=512)
def describe_type(typed: str) -> Description:
    words = _WORD.findall(unicodedata.normalize("NFKC", typed))
    parts = list(_parts(words)) if len(words) <= _MOST_WORDS else []
    kinds = [name for group, name, _ in parts if group == "kind"]
    kind, roles = min(kinds, key=_rank, default=""), [name for _, name, _ in parts]
    guns, pounds, used = list[int](), 0, set[int]()
    for at in (at for at, (group, _, _) in enumerate(parts) if group == "number"):
        number, follows_of, unit = int(roles[at]), roles[at - 1 : at] == ["of"], "".join(roles[at + 1 : at + 2])
        # `frégate de 18` is by her shot, but the English `frigate of 24` by her guns.
        is_shot = (
            kind == "frigate"
            and follows_of
            and parts[at - 1][2].lower() != "of"
            and number in SHOT_WEIGHTS
            and not pounds
        )
        if unit == "pounds" or (is_shot and unit != "guns"):
            pounds = number
        else:
            guns.append(number)
        used |= {at, at - follows_of, at + (unit in ("guns", "pounds"))}
    rest = " ".join(text for at, (_, _, text) in enumerate(parts) if at not in used)
    unknown = [text for group, _, text in parts if not group]
    # Any words may stand round `74 guns`, but for one that looks like a misspelt kind.
    is_clear = not unknown or (bool(guns) and "guns" in roles and not any(map(_is_misspelt, unknown)))
    agree = len({PLAYS_AS.get(one, one) for one in kinds if _rank(one) < 2}) < 2
    plays_as = kind or (look_by_guns(guns[0]) if guns else "")
    plays_as = PLAYS_AS.get(plays_as, plays_as) if is_clear and agree and len(guns) < 2 else ""
    return Description(kind, guns[0] if guns else 0, pounds, rest, plays_as)


def _parts(words: list[str]) -> Iterator[tuple[str, str, str]]:
    """The words in runs, the longest first: what each is (nothing, if it is not known), its meaning, and its text."""
    at = 0
    while at < len(words):
        runs = (words[at : at + count] for count in range(_LONGEST_SPELLING, 0, -1))
        run = next((run for run in runs if _kind(" ".join(run))), words[at : at + 1])
        text, at = " ".join(run), at + len(run)
        if kind := _kind(text):
            yield "kind", kind, text
        elif re.fullmatch(r"[1-9][0-9]{0,2}", text):
            yield "number", text, text
        else:
            role = meaning("guns", text) or ""
            yield role and "word", role, text


def _kind(text: str) -> str | None:
    return meaning("class", text) or meaning("type", text)


def _rank(kind: str) -> int:
    """Of several in one description, the lowest says most: `frégate de 1er rang` is a frigate."""
    return 3 if kind == "ship_of_the_line" else 2 if kind in RATES else 0 if kind in PLAYS_AS else 1


def _is_misspelt(word: str) -> bool:
    return bool(nearest(word, all_spellings("type") + all_spellings("class"), cutoff=0.8))
