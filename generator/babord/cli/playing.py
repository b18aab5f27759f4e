"""`babord playtest`"""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from babord.checks.files import SUFFIXES
from babord.cli.diagnostics import show_tables_rules
from babord.cli.log_file import would_lose_something
from babord.cli.options import (
    force_option,
    is_same_file,
    one_valid_file,
    refuse_to_overwrite,
    refuse_to_replace_input,
    table_option,
)
from babord.cli.running import ctrl_c, run
from babord.cli.terminal import columns, say, say_json, speak
from babord.errors import UserError
from babord.files.writing import caseless, write_file
from babord.jobs.check import at_table
from babord.wording.phrases import Words, number_runs, terminal_safe

if TYPE_CHECKING:
    from babord.bots.event import EventPlaytest
    from babord.bots.match import Match
    from babord.bots.report import ToldFinding


@click.command()
@click.argument("path")
@table_option
@click.option("--games", type=click.IntRange(min=1))
@click.option("--seed", type=int, default=1)
@click.option("--bots", default="novice", metavar="A,B")
@click.option("--json", "as_json", is_flag=True)
@click.option("--log", type=Path, metavar="FILE")
@click.option("--chart", type=Path, metavar="FILE")
@force_option
def playtest(
    path: str,
    table: int | None,
    games: int | None,
    seed: int,
    bots: str,
    as_json: bool,
    log: Path | None,
    chart: Path | None,
    force: bool,
) -> None:
    """Have bots play a scenario, or an event's tables, to see if it is fair, short and worth playing."""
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
    if chart:
        if not checked.scenario:
            raise UserError("playtest.no-event-chart", "--chart")
        if log and (is_same_file(chart, log) or caseless(os.path.realpath(chart)) == caseless(os.path.realpath(log))):
            raise UserError("playtest.same-file", "--chart")
        refuse_to_replace_input(chart, given, "--chart")
        refuse_to_overwrite(chart, force)
    show_tables_rules(given, table, error=as_json)
    with ctrl_c() as pressed:
        played, is_whole = run(job.playtest(subject, bots, games or DEFAULT_GAMES, seed, log), title, pressed)
    if not is_whole:
        say(words("terminal.interrupted", games=played.games), error=True)
    if as_json:
        say_json(played.figures())
    else:
        say(click.style(terminal_safe(title), bold=True))
        if isinstance(played, Match):
            _show_match(played, path if table is None else f"{path} --table {table}", bool(chart), words)
        else:
            _show_event(played, words)
    if chart and isinstance(played, Match):
        if played.games:
            refuse_to_overwrite(chart, force)  # the games take a while
            write_file(chart, job.chart(played, words.language))
        phrase = "playtest.written" if played.games else "playtest.no-game"
        say(terminal_safe(words(phrase, file=str(chart))), error=as_json)


def _show_match(match: "Match", path: str, has_chart: bool, words: Words) -> None:
    from babord.bots.report import playtest_report

    report = playtest_report(match, words)
    say("\n".join([columns(report.results), "", *report.length, ""]))
    show_findings(words("playtest.to-mend"), report.findings, words)
    say("\n".join(click.style(terminal_safe(verdict), bold=True) for verdict in report.verdicts))
    say(f"\n{report.heading}\n{report.caveat}")
    if {"favours", "disfavours"} & {*match.tally.verdicts()}:
        say(terminal_safe(words("terminal.try-balance", file=path)))
    if report.findings and not has_chart:
        say(words("playtest.try-chart"))


def show_findings(heading: str, findings: "Sequence[ToldFinding]", words: Words) -> None:
    """Show each finding with its game and its remedy, under a heading; or nothing, if there are none."""
    if findings:
        say(click.style(terminal_safe(heading), fg="yellow", bold=True))
        for finding in findings:
            see = words("playtest.see-game", game=finding.game)
            say(f"  - {terminal_safe(finding.sentence)} {see}\n    {finding.remedy}")
        say()


def _show_event(played: "EventPlaytest", words: Words) -> None:
    verdicts = played.verdicts(words)
    rows = [
        [words(f"terminal.column-{name}") for name in ("table", "scenario", "findings", "verdict", "wins", "length")]
    ]
    for row in verdicts:
        briefs = ", ".join(dict.fromkeys(finding.brief for finding in row.findings))
        rows.append([number_runs(row.tables, "-"), row.title, briefs, row.verdict, row.shares, row.length])
    if not any(row.findings for row in verdicts):
        rows = [row[:2] + row[3:] for row in rows]
    say(words("terminal.event-games", games=played.games, bot=played.bot, seed=played.seed) + "\n")
    say(columns(rows) + "\n")
    for row in verdicts:
        show_findings(f"{words.tables(row.tables)}, {row.title}", row.findings, words)
    say("\n".join([words("terminal.event-length"), *played.caveats(words), words("terminal.try-table")]))
