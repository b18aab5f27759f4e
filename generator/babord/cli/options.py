"""Arguments that several commands share."""

import os
import sys
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import Any

import click

from babord.checks.files import Checked
from babord.cli.diagnostics import outcome, show_problems
from babord.cli.terminal import say, speak, user_language
from babord.errors import UserError
from babord.files.loading import values
from babord.jobs.check import check_paths
from babord.jobs.options import keyword, measure
from babord.model.mat import DEFAULT_HEX_MM
from babord.wording.vocabulary import names


class Typed(click.ParamType):  # type: ignore[type-arg,unused-ignore]
    """A value that is read by a function of `jobs.options`."""

    def __init__(self, name: str, read: Callable[[str, str], object], metavar: str | None = None) -> None:
        self.name, self._read, self._metavar = name, read, metavar

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str | None:
        return self._metavar

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._read(value, param.opts[0] if param else "") if isinstance(value, str) else value
        except UserError as error:
            raise click.BadParameter(speak(None).error(error)) from None


def word_of(group: str) -> Typed:
    return Typed(group, partial(keyword, group), f"[{'|'.join(names(group))}]")


SIZE = Typed("size", partial(measure, values.area))
hex_option = click.option(
    "--hex", "hex_mm", type=Typed("length", partial(measure, values.hex_size)), default=DEFAULT_HEX_MM
)
language_option = click.option("--lang", "language", type=word_of("language"))
table_option = click.option("--table", type=int, metavar="N")
force_option = click.option("--force", is_flag=True)


def one_valid_file(path: str, kinds: Collection[str], otherwise: str) -> Checked:
    """The verdict on a valid file of one of those kinds, once its warnings are shown. Any other ends the command."""
    checked, *others = check_paths([path], user_language())
    speak(checked.language)
    if others or (checked.valid and checked.kind not in kinds):
        raise UserError(otherwise, "")
    show_problems(checked, error=True)
    if not checked.valid:
        say(outcome(checked), error=True)
        sys.exit(1)
    return checked


def refuse_to_overwrite(path: Path, force: bool) -> None:
    if os.path.lexists(path) and not force:
        raise UserError("terminal.exists", file=str(path))


def refuse_to_replace_input(path: Path, checked: Checked, option: str, others: Collection[Path] = ()) -> None:
    """Even `--force` replaces no file that the command reads: a scenario, an event, house rules, a logo or `others`."""
    if any(is_same_file(path, one) for one in (*checked.files, *others)):
        raise UserError("terminal.own-input", option, file=str(path))


def is_same_file(one: Path, other: Path) -> bool:
    return os.path.exists(one) and os.path.exists(other) and one.samefile(other)
