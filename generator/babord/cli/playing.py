"""`babord playtest`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from babord.checks.files import SUFFIXES
from babord.cli.diagnostics import show_tables_rules
from babord.cli.log_file import would_lose_something
from babord.cli.options import force_option, one_valid_file, refuse_to_replace_input, table_option
from babord.cli.running import ctrl_c, run
from babord.cli.terminal import columns, say, say_json, speak
from babord.errors import UserError
from babord.jobs.check import at_table
from babord.wording.phrases import Words, number_runs, terminal_safe

if TYPE_CHECKING:
    from babord.bots.event import EventPlaytest
    from babord.bots.match import Match


@click.command()
@click.argument("path")
@table_option
@click.option("--games", type=click.IntRange(min=1))
@click.option("--seed", type=int, default=1)
@click.option("--bots", default="novice", metavar="A,B")
@click.option("--json", "as_json", is_flag=True)
@click.option("--log", type=Path, metavar="FILE")
@force_option
def playtest(
    path: str, table: int | None, games: int | None, seed: int, bots: str, as_json: bool, log: Path | None, force: bool
) -> None:
    """Have bots play a scenario, or an event's tables, to see if it is fair and short."""
    from babord.bots.match import DEFAULT_GAMES, Match
    from babord.jobs import playtest as job

    given = one_valid_file(path, ["scenario", "event"], "terminal.one-scenario")
    checked = given if table is None else at_table(given, table)
    words, subject = speak(given.language), checked.subject
    title = subject.title[checked.language]
    if log and checked.scenario and would_lose_something(log):
        if log.samefile(checked.path):
            raise UserError("terminal.log-over-scenario", "--log")
        refuse_to_replace_input(log, given, "--log")
        if not force:
            raise UserError("terminal.exists", "--log" if log.suffix.lower() in SUFFIXES else None, file=str(log))
    show_tables_rules(given, table, error=as_json)
    with ctrl_c() as pressed:
        played, is_whole = run(job.playtest(subject, bots, games or DEFAULT_GAMES, seed, log), title, pressed)
    if not is_whole:
        say(words("terminal.interrupted", games=played.games), error=True)
    if as_json:
        say_json(played.figures())
        return
    say(click.style(terminal_safe(title), bold=True))
    if isinstance(played, Match):
        _show_match(played, path if table is None else f"{path} --table {table}", words)
    else:
        _show_event(played, words)


def _show_match(match: "Match", path: str, words: Words) -> None:
    from babord.bots.report import playtest_report

    report = playtest_report(match.figures(), words)
    say("\n".join([report.heading, "", columns(report.results), "", *report.length, ""]))
    say("\n".join([*(click.style(terminal_safe(verdict), bold=True) for verdict in report.verdicts), report.caveat]))
    if {"favours", "disfavours"} & {*match.tally.verdicts()}:
        say(terminal_safe(words("terminal.try-balance", file=path)))


def _show_event(played: "EventPlaytest", words: Words) -> None:
    heads = [words(f"terminal.column-{name}") for name in ("table", "scenario", "verdict", "wins", "length")]
    rows = [[number_runs(row.tables, "-"), *row[1:5]] for row in played.verdicts(words)]
    say(words("terminal.event-games", games=played.games, bot=played.bot, seed=played.seed) + "\n")
    say("\n".join([columns([heads, *rows]), "", words("terminal.event-length"), *played.caveats(words)]))
    say(words("terminal.try-table"))
