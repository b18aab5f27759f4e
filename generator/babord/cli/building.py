"""`babord build` and `babord blank`"""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from babord.checks.files import Checked, check_file
from babord.cli.diagnostics import outcome, show_language_notes, show_problems
from babord.cli.options import SIZE, Keyword, Measure, check_paths, fitted_mat, hex_option, language_option, wrong_call
from babord.cli.terminal import progress_bar, say, user_language, warn
from babord.files.loading.rules import default_rules
from babord.files.loading.values import length_mm
from babord.hexes import Point
from babord.model.event import BLANK_EDGE
from babord.model.rules import Rules
from babord.printing.contents import BLANK_FILES, EVENT_FILES, EXTRAS, SCENARIO_FILES, SOURCES
from babord.printing.sheets import CannotFit
from babord.problems import Term
from babord.wording.phrases import Words, terminal_safe, words_for
from babord.wording.vocabulary import meaning

if TYPE_CHECKING:
    from babord.printing.folder.writing import Output, Progress, Written


def _parts(_context: click.Context, option: click.Parameter, typed: str | tuple[str, ...] | None) -> tuple[str, ...]:
    """The parts named in `--only` or `--with`, in any language."""
    listed = typed if isinstance(typed, tuple) else () if typed is None else (typed,)
    known, parts = EXTRAS if option.name == "extras" else (*SCENARIO_FILES, *EVENT_FILES), []
    for word in (word.strip() for one in listed for word in one.strip(", ").split(",")):
        parts.append(meaning("part", word.lower().removesuffix(".pdf").removesuffix(".svg")) or "")
        if parts[-1] not in known:
            raise _no_such_part(word, known, option.opts[0])
    return tuple(parts)


def _no_such_part(part: str, parts: Sequence[str], option: str = "--only") -> click.BadParameter:
    choices = [Term("part", name) for name in dict.fromkeys(parts)]
    message = words_for(user_language())("terminal.no-part", part=part, parts=choices)
    return click.BadParameter(terminal_safe(message), param_hint=option)


def _files_of(checked: Checked) -> tuple[str, ...]:
    return {"scenario": SCENARIO_FILES, "event": EVENT_FILES, "rules": ()}[checked.kind]


def check_parts(files: Sequence[Checked], only: Sequence[str], of_tables_too: bool = False) -> None:
    """Refuse a name in `--only` that none of those files has."""
    possible = [*(part for checked in files for part in _files_of(checked)), *SCENARIO_FILES * of_tables_too]
    for part in only:
        if part not in possible:
            raise _no_such_part(part, possible)


def _margin(_context: click.Context, _option: click.Parameter, millimetres: float) -> float:
    if millimetres < BLANK_EDGE:
        raise click.BadParameter(words_for(user_language())("terminal.narrow-margin", least=BLANK_EDGE))
    return millimetres


_output_option = click.option("-o", "--output", type=Path, default="output", metavar="DIR")


def print_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the options that fill a `BuildOptions`, but for its output."""
    options = (
        click.option("--paper", type=Keyword("paper")),
        language_option,
        click.option("--ink", type=Keyword("ink"), default="colour"),
        click.option("--only", metavar="PARTS", callback=_parts),
        click.option("--margin", type=Measure("length", length_mm), default=BLANK_EDGE, callback=_margin),
        click.option("--with", "extras", metavar="PARTS", multiple=True, callback=_parts),
        click.option("--print-shop", is_flag=True),
        click.option("--double-sided", is_flag=True),
    )
    for option in reversed(options):
        command = option(command)
    return command


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@_output_option
@print_options
def build(paths: tuple[str, ...], **options: Any) -> None:
    """Check, then write each kit to DIR/<file stem>/."""
    from babord.jobs.build import BuildOptions, build_file

    files, wanted = check_paths(paths), BuildOptions(**options)
    if all(checked.valid for checked in files):
        check_parts(files, wanted.only)
    failed = False
    for checked in files:
        words = words_for(checked.language)
        show_problems(checked, error=True)
        if not checked.valid:
            say(f"{outcome(checked)} {words('terminal.not-built')}", error=True)
            failed = True
        elif checked.kind == "rules":
            say(terminal_safe(words("terminal.only-rules", file=str(checked.path))))
            failed = failed or not any(map(_files_of, files))
        elif not wanted.only or set(wanted.only) & set(_files_of(checked)):
            failed |= not _write(partial(build_file, checked, wanted), checked.path.stem, wanted.margin, words)
            show_language_notes(checked, wanted.language)
        else:
            say(terminal_safe(words("terminal.no-such-parts", file=str(checked.path))), error=True)
    sys.exit(1 if failed else 0)


@click.command()
@click.option("--wind", type=Keyword("edge"), required=True)
@click.option("--size", type=SIZE, required=True)
@hex_option
@click.option("--rules", type=Path, metavar="FILE")
@_output_option
@print_options
def blank(wind: str, size: Point, hex_mm: float, rules: Path | None, **options: Any) -> None:
    """An empty map, write-in cards, counters and the rules."""
    from babord.jobs.build import BuildOptions, build_file
    from babord.printing.kit import blank_scenario

    wanted = BuildOptions(**options)
    for part in wanted.only + wanted.extras:
        if part not in BLANK_FILES:
            raise _no_such_part(part, BLANK_FILES, "--only" if part in wanted.only else "--with")
    mat, language = fitted_mat(wind, size, hex_mm), wanted.language or user_language()
    scenario = blank_scenario(mat, _house_rules(rules, language) if rules else default_rules(), language)
    sys.exit(
        0 if _write(partial(build_file, scenario, wanted), "blank", wanted.margin, words_for(scenario.language)) else 1
    )


def _house_rules(path: Path, language: str) -> Rules:
    checked = check_file(path, language)
    show_problems(checked, error=True)
    if not checked.valid:
        sys.exit(1)
    if not checked.rules:
        raise wrong_call("bad-value.not-rules", "--rules", file=path.name)
    return checked.rules


def _write(make: Callable[["Progress"], "Written"], stem: str, margin: float, words: Words) -> bool:
    """Build one kit and say what came of it. Returns whether it was written."""
    from babord.files.writing import cannot_write
    from babord.printing.folder.ownership import safe_name

    def with_a_bar(outputs: Sequence["Output"]) -> Iterator["Output"]:
        advance = bars.enter_context(progress_bar(stem, len(outputs)))
        for output in outputs:
            yield output
            advance()

    try:
        with ExitStack() as bars:
            written = make(with_a_bar)
    except OSError as error:
        say(f"{terminal_safe(cannot_write(error, words))} {words('terminal.kit-unchanged')}", error=True)
        return False
    except CannotFit as error:
        say(f"{cannot_fit(error, margin, words)} {words('terminal.kit-unchanged')}", error=True)
        return False
    names = _listed(path.relative_to(written.folder).as_posix() for path in written.files)
    say(terminal_safe(words("terminal.written", folder=str(written.folder), files=names)))
    notes = [words("terminal.set-aside", file=path.name) for path in written.set_aside]
    if written.folder.name != safe_name(stem):
        notes.append(words("terminal.other-folder", stem=stem))
    if written.outdated:
        notes.append(words("terminal.outdated", files=_listed(written.outdated)))
    if written.pages:
        pages, usual = written.pages
        notes.append(words("terminal.margin-adds", added=pages - usual, pages=pages, usual=usual))
    for note in notes:
        warn(note, words)
    return True


def _listed(names: Iterable[str]) -> list[str]:
    """Those files, with the copies of the sources as one folder."""
    return list(dict.fromkeys(f"{SOURCES}/" if name.startswith(f"{SOURCES}/") else name for name in names))


def cannot_fit(error: CannotFit, margin: float, words: Words) -> str:
    """What does not fit, and the paper on which it would."""
    what = words("terminal.cannot-fit", part=words(f"print.{error.part or 'kit'}"), paper=error.paper, margin=margin)
    remedy = "terminal.fits-on" if error.paper_that_fits else "terminal.fits-on-none"
    return f"{what} {words(remedy, paper=error.paper_that_fits)}"
