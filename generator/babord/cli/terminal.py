"""Writing to the terminal, or to a pipe."""

import contextlib
import json
import locale
import os
import sys
from collections.abc import Iterator, Sequence
from typing import Any

import click

from babord.cli.streams import colour_works
from babord.errors import UserError
from babord.wording.phrases import Words, terminal_safe, words_for
from babord.wording.vocabulary import BASE_LANGUAGE, LANGUAGES

_PLAIN = str.maketrans({"’": "'", "“": '"', "”": '"', "…": "...", "–": "-", "—": "-", "œ": "oe", "×": "x", "†": "+"})


def user_language() -> str:
    """The system's language, for messages that concern no file in particular."""
    setting = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if setting is None:
        with contextlib.suppress(ValueError):
            setting = locale.getlocale()[0]
    return next((language for language in LANGUAGES if (setting or "").lower().startswith(language)), BASE_LANGUAGE)


def speak(language: str | None) -> Words:
    """The words of that language, or else of the system's. From here on, the command's errors are told in them."""
    words = click.get_current_context().meta["words"] = words_for(language or user_language())
    return words


@contextlib.contextmanager
def errors_told() -> Iterator[None]:
    """End the command with the message of any `UserError` inside: with status 2 for a wrong call, and else 1."""
    try:
        yield
    except UserError as error:
        message = (click.get_current_context().meta.get("words") or speak(None)).error(error)
        if error.option:
            raise click.BadParameter(terminal_safe(message), param_hint=error.option) from None
        if error.option is not None:
            raise click.UsageError(terminal_safe(message)) from None
        say("\n".join(map(terminal_safe, message.splitlines())), error=True)
        sys.exit(1)


def _can_show(text: str) -> bool:
    try:
        text.encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return False
    return True


def say(text: str = "", error: bool = False) -> None:
    """Print a line. Colour is dropped in a pipe and with NO_COLOR."""
    plain = bool(os.environ.get("NO_COLOR")) or os.environ.get("TERM") == "dumb" or not colour_works()
    click.echo(text if _can_show(text) else text.translate(_PLAIN), err=error, color=False if plain else None)


def say_json(data: Any, indent: int | None = 1) -> None:
    is_utf8 = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
    click.echo(json.dumps(data, ensure_ascii=not is_utf8, indent=indent))


def columns(rows: Sequence[Sequence[str]], indent: str = "  ") -> str:
    cells = [[terminal_safe(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join(indent + "  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)


def warn(text: str, words: Words) -> None:
    """Show a warning that is about no line of a file, on the standard error."""
    say(f"{click.style(words('terminal.warning'), fg='yellow', bold=True)}: {terminal_safe(text)}", error=True)
