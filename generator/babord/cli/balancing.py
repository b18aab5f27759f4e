"""`babord balance`"""

import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from babord.checks.files import Checked
from babord.cli.diagnostics import show_tables_rules
from babord.cli.options import force_option, is_same_file, one_valid_file, refuse_to_overwrite, table_option
from babord.cli.playing import show_findings
from babord.cli.running import ctrl_c, run
from babord.cli.terminal import columns, say, say_json
from babord.errors import UserError
from babord.files.loading.source import Source, read_source
from babord.files.rewriting.file_text import FileText
from babord.files.writing import reported_as, write_file
from babord.jobs.check import at_table
from babord.problems import Problems
from babord.wording.phrases import Words, terminal_safe, words_for

if TYPE_CHECKING:
    from babord.bots.balance.search import Search

_SECONDS_AFTER_CTRL_C = 2  # to play the best so far on new dice


@click.command()
@click.argument("path")
@table_option
@click.option("--bots", default="novice", metavar="A,B")
@click.option("--seed", type=int, default=1)
@click.option("--json", "as_json", is_flag=True)
@click.option("-o", "--output", type=Path, metavar="FILE")
@force_option
def balance(
    path: str, table: int | None, bots: str, seed: int, as_json: bool, output: Path | None, force: bool
) -> None:
    """Find small changes that make a lopsided scenario even."""
    from babord.bots.balance.applying import apply_changes, repoint_paths
    from babord.bots.balance.report import figures
    from babord.bots.balance.search import Verdict
    from babord.jobs import balance as job

    given = one_valid_file(path, ["scenario"] if table is None else ["scenario", "event"], "balance.one-scenario")
    checked = given if table is None else at_table(given, table)
    words, source, work = words_for(given.language), checked.source, job.balance(checked, bots, seed)
    assert source
    if output:
        _refuse_to_lose_a_file(given, source, output, force)
    show_tables_rules(given, table, error=as_json)
    with ctrl_c() as pressed:
        search, is_whole = run(work, words("balance.searching"), pressed)
    if not is_whole:
        say(words("balance.interrupted"), error=True)
        deadline = time.monotonic() + _SECONDS_AFTER_CTRL_C
        with ctrl_c() as pressed:
            run(job.retest(search), words("balance.searching"), lambda: pressed() or time.monotonic() > deadline)
    if as_json:
        say_json(figures(search))
    else:
        _show(search, words)
    if output and search.suggestions:
        _refuse_to_lose_a_file(given, source, output, force)  # the search takes a while
        apply_changes(text := FileText(source), search.suggestions[0].changes)
        with reported_as(output):
            repoint_paths(text, output.parent)
        write_file(output, text.source.encoded())
    if output:
        why_not = {Verdict.ALREADY_EVEN: "no-need", Verdict.STOPPED: "stopped-too-soon"}
        phrase = "written" if search.suggestions else why_not.get(search.verdict, "none-found")
        say(terminal_safe(words(f"balance.{phrase}", file=str(output))), error=as_json)
    elif search.suggestions and not as_json:
        say(words("balance.how-to-write"))


def _show(search: "Search", words: Words) -> None:
    from babord.bots.balance.report import balance_report

    report = balance_report(search, words)
    say(click.style(terminal_safe(search.scenario.title[search.scenario.language]), bold=True))
    say("\n".join([*report.before.sentences, columns(report.before.results, "   "), ""]))
    show_findings(words("playtest.to-mend"), report.findings, words)
    say(click.style(report.verdict, bold=True) + "\n")
    for number, suggestion in enumerate(report.suggestions, 1):
        say(f"{number}. " + "\n   ".join(map(terminal_safe, suggestion.sentences)))
        say(columns(suggestion.results, "   ") + (suggestion.warning and f"\n   {suggestion.warning}") + "\n")
    say("\n".join(report.notes))


def _refuse_to_lose_a_file(given: Checked, source: Source, output: Path, force: bool) -> None:
    """Even `--force` replaces neither a file that the scenario needs, nor edits made to it during the search."""
    path = Path(source.path)
    if not is_same_file(output, path) and any(is_same_file(output, one) for one in given.files):
        raise UserError("balance.needed-file", "-o", file=str(output))
    refuse_to_overwrite(output, force)
    if is_same_file(output, path) and read_source(path, Problems()) != source:
        raise UserError("balance.edited-meanwhile", file=str(output))
