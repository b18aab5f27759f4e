"""What is wrong and where. The words for it are in `wording`."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

_MOST_TOLD = 1000
_MOST_ALIKE = 3  # a mistake that is made more often is told once
# The details that say only where a mistake is made, and with which other ship.
_OF_THE_PLACE = frozenset({"name", "at", "line", "earlier", "others", "enemy", "fixed"})

WARNINGS = frozenset(
    {
        "starts-in-irons",
        "starts-stuck",
        "forced-collision",
        "starts-under-fire",
        "above-one-die",
        "battery-idle",
        "needs-quotes",
        "unprintable",
        "similar-type",
        "key-in-briefing",
        "unused-score",
        "small-paper",
    }
)


@dataclass(frozen=True, slots=True)
class Place:
    """A stretch of one line of a file. Lines and columns count from 1."""

    path: str
    line: int = 1
    column: int = 1
    length: int = 1
    quote: str = field(default="", compare=False)  # the whole line, as typed


@dataclass(frozen=True, slots=True)
class Term:
    """A parameter that has a word in each language, such as the key `heading` or the type `frigate`."""

    group: str
    name: str


@dataclass(frozen=True, slots=True)
class Problem:
    """One error or warning. `cause` picks its message among those of its `code`, and `details` fill it."""

    code: str
    cause: str
    place: Place
    details: Mapping[str, object]
    repeats: tuple["Problem", ...] = ()  # the same mistake, further on

    @property
    def name(self) -> str:
        """The name of its phrases: `code`, or `code.cause`."""
        return f"{self.code}.{self.cause}".rstrip(".")

    @property
    def is_error(self) -> bool:
        return self.code not in WARNINGS

    @property
    def strayed(self) -> list[object]:
        """The keys that this mistake kept from being read where they belong. They are not missing as well."""
        lost = self.details.get("lost")
        known = [self.details.get("known")] if self.code == "unknown-key" else []
        return [*known, *lost] if isinstance(lost, list) else known


class Problems(list[Problem]):
    """The problems of one file, gathered so that they can all be told at once."""

    def add(self, kind: str, place: Place, /, **details: object) -> None:
        """Record a problem. `kind` is a code, or `code.cause`."""
        code, _, cause = kind.partition(".")
        self.append(Problem(code, cause, place, details))

    @property
    def errors(self) -> int:
        return sum(problem.is_error for problem in self)


def in_reading_order(problems: Iterable[Problem], path: str) -> tuple[Problem, ...]:
    """The file's own problems first, top to bottom. A mistake that is met through an alias, or often, is told once."""
    # Past a thousand, the gravest are kept: nobody reads that far, and wording them all would take seconds.
    gravest = sorted(problems, key=lambda p: (p.code != "too-large", not p.is_error))[:_MOST_TOLD]
    distinct = {(problem.place, problem.code, problem.cause, repr(problem.details)): problem for problem in gravest}
    in_order = sorted(
        distinct.values(), key=lambda p: (p.place.path != path, p.place.path, p.place.line, p.place.column)
    )
    mistakes, alike = list(map(_mistake, in_order)), defaultdict(list)
    for mistake, problem in zip(mistakes, in_order, strict=True):
        alike[mistake].append(problem)
    told = []
    for mistake, problem in zip(mistakes, in_order, strict=True):
        if len(same := alike[mistake]) <= _MOST_ALIKE:
            told.append(problem)
        elif problem is same[0]:
            told.append(replace(problem, repeats=tuple(same[1:])))
    return tuple(told)


def _mistake(problem: Problem) -> tuple[str, ...]:
    """What is the same wherever a mistake is made. Each hex is typed differently, however it is mistyped."""
    left_out = _OF_THE_PLACE | {"meant", "typed" if problem.cause == "hex" else ""}
    details = {key: value for key, value in problem.details.items() if key not in left_out}
    return problem.place.path, problem.name, repr(details)
