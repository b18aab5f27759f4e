"""`babord balance`"""

import contextlib
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from babord.cli.diagnostics import outcome, show_problems
from babord.cli.files import force_option, refuse_to_overwrite
from babord.cli.options import check_paths
from babord.cli.terminal import columns, progress_bar, say, say_json
from babord.files.loading.source import Source, read_source
from babord.problems import Problems
from babord.wording.phrases import Words, terminal_safe, words_for

if TYPE_CHECKING:
    from babord.bots.balance.search import Search

_SECONDS_AFTER_CTRL_C = 2  # to play the best so far on new dice


@click.command()
@click.argument("path")
@click.option("--bots", default="novice", metavar="A,B")
@click.option("--seed", type=int, default=1)
@click.option("--json", "as_json", is_flag=True)
@click.option("-o", "--output", type=Path, metavar="FILE")
@force_option
def balance(path: str, bots: str, seed: int, as_json: bool, output: Path | None, force: bool) -> None:
    """Find small changes that make a lopsided scenario even."""
    from babord.bots.balance.report import figures
    from babord.bots.balance.search import Search
    from babord.bots.match import BOTS

    checked, *others = check_paths([path])
    words, names = words_for(checked.language), [name.strip().lower() for name in bots.split(",")]
    if others or (checked.valid and not checked.scenario):
        raise click.UsageError(words("balance.one-scenario"))
    show_problems(checked, error=True)
    if not (checked.scenario and (source := read_source(checked.path, Problems()))):
        say(outcome(checked), error=True)
        sys.exit(1)
    fleets = len(checked.scenario.fleets)
    if len(names) not in (1, fleets) or not set(names) <= BOTS.keys():
        raise click.BadParameter(words("terminal.bots", bots=list(BOTS), fleets=fleets), param_hint="--bots")
    if output:
        _refuse_to_lose_a_file(source, output, force, words)
    search = Search(source, names, seed)
    _run(search, words)
    if as_json:
        say_json(figures(search))
    else:
        _show(search, words)
    if output and search.suggestions:
        _refuse_to_lose_a_file(source, output, force, words)  # the search takes a while
        _write_copy(search, source, output)
    if output:
        phrase = "balance.written" if search.suggestions else "balance.not-written"
        say(terminal_safe(words(phrase, file=str(output))), error=as_json)
    elif search.suggestions and not as_json:
        say(words("balance.how-to-write"))


def _run(search: "Search", words: Words) -> None:
    """Run the search to its end, or until Ctrl-C."""
    try:
        with progress_bar(words("balance.searching"), 100) as advance:
            shown = 0
            while search.advance():
                for _ in range(shown, shown := int(100 * search.progress)):
                    advance()
    except KeyboardInterrupt:
        search.stop()
        with contextlib.suppress(KeyboardInterrupt):
            say(words("balance.interrupted"), error=True)
            search.advance(_SECONDS_AFTER_CTRL_C)


def _show(search: "Search", words: Words) -> None:
    from babord.bots.balance.report import balance_report

    report = balance_report(search, words)
    say(click.style(terminal_safe(search.scenario.title[search.scenario.language]), bold=True))
    say("\n".join([*report.before.sentences, columns(report.before.results, "   "), ""]))
    say(click.style(report.verdict, bold=True) + "\n")
    for number, suggestion in enumerate(report.suggestions, 1):
        say(f"{number}. " + "\n   ".join(map(terminal_safe, suggestion.sentences)))
        say(columns(suggestion.results, "   ") + "\n")
    say("\n".join(report.notes))


def _refuse_to_lose_a_file(source: Source, output: Path, force: bool, words: Words) -> None:
    """Even `--force` replaces neither a file that the scenario needs, nor edits made to it during the search."""
    from babord.bots.balance.applying import named_files
    from babord.files.rewriting.file_text import FileText

    def is_output(path: Path) -> bool:
        return os.path.exists(output) and os.path.exists(path) and output.samefile(path)

    text = FileText(source)
    if any(is_output(text.document.beside(typed)) for typed in named_files(text).values()):
        raise click.BadParameter(terminal_safe(words("balance.needed-file", file=str(output))), param_hint="-o")
    refuse_to_overwrite(output, force, words)
    if is_output(Path(source.path)) and read_source(Path(source.path), Problems()) != source:
        say(terminal_safe(words("balance.edited-meanwhile", file=str(output))), error=True)
        sys.exit(1)


def _write_copy(search: "Search", source: Source, output: Path) -> None:
    from babord.bots.balance.applying import apply_changes, repoint_paths
    from babord.files.rewriting.file_text import FileText
    from babord.files.writing import reported_as, write_file

    text = FileText(source)
    apply_changes(text, search.suggestions[0].changes)
    with reported_as(output):
        repoint_paths(text, output.parent)
    write_file(output, text.source.encoded())
