"""Arguments that several commands share. They are as forgiving as the files."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from babord.checks.files import Checked, check_file, files_in, locate
from babord.cli.terminal import user_language
from babord.files.loading import values
from babord.files.loading.mat import largest_mat
from babord.hexes import Point
from babord.model.mat import DEFAULT_HEX_MM, Mat
from babord.problems import Place, Problems
from babord.wording.phrases import words_for
from babord.wording.vocabulary import meaning, names


def wrong_call(kind: str, option: str | None = None, /, **details: object) -> click.BadParameter:
    """An option's fault, in the words used for the same fault in a file."""
    problems = Problems()
    problems.add(kind, Place(""), **details)
    return click.BadParameter(". ".join(words_for(user_language()).explain(problems[0])), param_hint=option)


class Keyword(click.ParamType):  # type: ignore[type-arg,unused-ignore]
    def __init__(self, group: str) -> None:
        self.group = group
        self.name = group

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return f"[{'|'.join(names(self.group))}]"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if name := meaning(self.group, value):
            return name
        raise wrong_call(
            "bad-value.keyword", typed=value, key=param.opts[0] if param else "", choices=names(self.group)
        )


class Measure(click.ParamType):  # type: ignore[type-arg,unused-ignore]
    def __init__(self, name: str, parse: Callable[[str], object]) -> None:
        self.name, self._parse = name, parse

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._parse(value) if isinstance(value, str) else value
        except values.BadValue as bad:
            raise wrong_call(bad.kind, None, typed=value, **bad.details) from None


SIZE = Measure("size", values.area)
hex_option = click.option("--hex", "hex_mm", type=Measure("length", values.hex_size), default=DEFAULT_HEX_MM)
language_option = click.option("--lang", "language", type=Keyword("language"))


def fitted_mat(wind: str, size: Point, hex_mm: float) -> Mat:
    try:
        return largest_mat(wind, size, hex_mm)
    except values.BadValue as bad:
        raise wrong_call(bad.kind, "--size", **bad.details) from None


def check_paths(arguments: Sequence[str]) -> list[Checked]:
    """Each file once, in the order given; a folder stands for the files in it."""
    located = (locate(Path(argument), argument) for argument in arguments)
    paths = dict.fromkeys(file for path in located for file in files_in(path) or [path])
    return [check_file(path, user_language()) for path in paths]
