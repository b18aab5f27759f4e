"""Labels and messages, filled in for one language."""

import string
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import Any

from babord.errors import UserError
from babord.model.text import Localized
from babord.problems import Problem, Term
from babord.wording.vocabulary import LANGUAGES, spelling, wording_file

_LONGEST_QUOTE = 60


class Words(string.Formatter):
    """`words("card.start", at=…)` gives the phrase of that name.

    In a phrase, `{n:die|dice}` agrees with a number, and `{items:or}` and `{items:and}` join a list.
    """

    def __init__(self, language: str) -> None:
        self.language = language
        self._grammar = wording_file("languages")[language]

    def __call__(self, phrase: str, /, **details: object) -> str:
        file, _, name = phrase.partition(".")
        return self.vformat(wording_file(f"{file}.{self.language}")[name], (), details)

    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" in format_spec:
            return format_spec.split("|")[0 if str(value) in self._grammar["singular"] else 1]
        if format_spec in ("or", "and"):
            return self.join([self.format_field(item, "") for item in value], format_spec)
        if isinstance(value, Term):
            return spelling(value.group, value.name, self.language)
        if isinstance(value, Localized):
            return value[self.language]
        if isinstance(value, float):
            return self.number(value)
        return str(value)

    def number(self, value: float) -> str:
        text = f"{value:.1f}".removesuffix(".0")
        return text.replace(".", self._grammar["decimal_mark"])

    def join(self, items: list[str], conjunction: str = "and") -> str:
        if len(items) < 2:
            return "".join(items)
        return f"{', '.join(items[:-1])} {self(f'print.{conjunction}')} {items[-1]}"

    @staticmethod
    def in_a_sentence(name: str) -> str:
        """A type's name without its capital, unless it has others: `Frigate`, but not `East Indiaman`."""
        return name[0].lower() + name[1:] if name[1:].islower() else name

    def tables(self, numbers: Sequence[int]) -> str:
        """The name of some of an event's tables, such as `Tables 1–3, 7`. It is empty if there are none."""
        return self("print.tables", count=len(numbers), numbers=number_runs(numbers)) if numbers else ""

    def heading(self, compass: str) -> str:
        return spelling("heading", compass, self.language)

    def error(self, error: UserError) -> str:
        """The error's message. One that a file could have too is worded as there, with what to do about it."""
        file, _, name = error.code.partition(".")
        return ". ".join(self.explain(name, error.details)) if file == "problems" else self(error.code, **error.details)

    def problem(self, problem: Problem) -> tuple[str, str]:
        """Its message and its hint. The message says where else the same mistake is made."""
        message, hint = self.explain(problem.name, problem.details)
        if lines := sorted({one.place.line for one in problem.repeats}):
            details = {"count": len(problem.repeats), "lines": len(lines), "numbers": _brief(number_runs(lines, "-"))}
            message = self("terminal.repeated", message=message, **details)
        return message, hint

    def explain(self, name: str, details: Mapping[str, object]) -> tuple[str, str]:
        """What is wrong, and what to do about it, for the problem of that name."""
        details = {key: _brief(value) for key, value in details.items()}
        message, hint = (self.vformat(text, (), details) for text in wording_file(f"problems.{self.language}")[name])
        if details.get("meant"):
            hint = f"{self('terminal.meant', meant=details['meant'])} {hint}"
        return terminal_safe(message), terminal_safe(hint)


def number_runs(numbers: Iterable[int], dash: str = "–") -> str:
    """Rising numbers in short, as in `1–3, 7`."""
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return ", ".join(f"{run[0]}{dash}{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def _brief(value: object) -> object:
    return value[:_LONGEST_QUOTE] + "…" if isinstance(value, str) and len(value) > _LONGEST_QUOTE else value


def terminal_safe(text: str) -> str:
    """The text with nothing in it that a terminal would obey. Its length is unchanged."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in "\u00a0\u202f" else " " if c.isspace() else "\ufffd" for c in text)


@cache
def words_for(language: str) -> Words:
    return Words(language)


def in_each_language(phrase: str, /, **details: object) -> Localized:
    return Localized.of({language: words_for(language)(phrase, **details) for language in LANGUAGES})
