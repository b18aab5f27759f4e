"""`babord playtest` and `babord new`"""

import contextlib
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from pathlib import Path

import click

from babord.checks.files import SUFFIXES
from babord.cli.diagnostics import number_runs, outcome, show_problems
from babord.cli.files import force_option, refuse_to_overwrite
from babord.cli.log_file import would_lose_something
from babord.cli.options import SIZE, Keyword, check_paths, hex_option, language_option
from babord.cli.terminal import columns, progress_bar, say, say_json, user_language
from babord.hexes import Point
from babord.model.event import Event
from babord.wording.phrases import terminal_safe, words_for


@contextlib.contextmanager
def _until_interrupted() -> Iterator[Callable[[], bool]]:
    """Yield a test of whether Ctrl-C was pressed, so that it never falls between a game's count and its log."""
    interrupted = threading.Event()
    before = signal.signal(signal.SIGINT, lambda *_: interrupted.set())
    try:
        yield interrupted.is_set
    finally:
        signal.signal(signal.SIGINT, before)


@click.command()
@click.argument("path")
@click.option("--games", type=click.IntRange(min=1))
@click.option("--seed", type=int, default=1)
@click.option("--bots", default="novice", metavar="A,B")
@click.option("--json", "as_json", is_flag=True)
@click.option("--log", type=Path, metavar="FILE")
@click.option("--force", is_flag=True)
def playtest(path: str, games: int | None, seed: int, bots: str, as_json: bool, log: Path | None, force: bool) -> None:
    """Have bots play a scenario, or an event's tables, to see if it is fair and short."""
    from babord.bots.match import BOTS, DEFAULT_GAMES, Match
    from babord.bots.report import playtest_report
    from babord.files.writing import reported_as

    checked, *others = check_paths([path])
    words, scenario, names = (
        words_for(checked.language),
        checked.scenario,
        [name.strip().lower() for name in bots.split(",")],
    )
    if others or (checked.valid and not (scenario or checked.event)):
        raise click.UsageError(words("terminal.one-scenario"))
    show_problems(checked, error=True)
    if checked.event:
        if len(names) > 1 or names[0] not in BOTS:
            raise click.BadParameter(words("terminal.one-bot", bots=list(BOTS)), param_hint="--bots")
        if log:
            raise click.BadParameter(words("terminal.no-event-log"), param_hint="--log")
        _playtest_event(checked.event, games or DEFAULT_GAMES, names[0], seed, as_json)
        return
    if not scenario:
        say(outcome(checked), error=True)
        sys.exit(1)
    if len(names) not in (1, len(scenario.fleets)) or not set(names) <= BOTS.keys():
        raise click.BadParameter(
            words("terminal.bots", bots=list(BOTS), fleets=len(scenario.fleets)), param_hint="--bots"
        )
    if log and would_lose_something(log):
        if log.samefile(checked.path):
            raise click.BadParameter(words("terminal.log-over-scenario"), param_hint="--log")
        if log.suffix.lower() in SUFFIXES and not force:
            raise click.BadParameter(terminal_safe(words("terminal.exists", file=str(log))), param_hint="--log")
        refuse_to_overwrite(log, force, words)
    match, games = Match(scenario, names, seed), games or DEFAULT_GAMES
    with contextlib.ExitStack() as stack:
        write = None
        if log:
            stack.enter_context(reported_as(log))
            write = stack.enter_context(log.open("w", encoding="utf-8", newline="\n")).write
        stop = stack.enter_context(_until_interrupted())
        advance = stack.enter_context(progress_bar(scenario.title[scenario.language], games))
        while match.tally.games < games and match.play(write, stop):
            advance()
    if match.tally.games < games:
        say(words("terminal.interrupted", games=match.tally.games), error=True)
    if as_json:
        say_json(match.figures())
        return
    report = playtest_report(match.figures(), words)
    say(click.style(terminal_safe(scenario.title[scenario.language]), bold=True))
    say("\n".join([report.heading, "", columns(report.results), "", *report.length, ""]))
    say("\n".join([*(click.style(terminal_safe(verdict), bold=True) for verdict in report.verdicts), report.caveat]))
    if {"favours", "disfavours"} & {*match.tally.verdicts()}:
        say(terminal_safe(words("terminal.try-balance", file=path)))


def _playtest_event(event: Event, games: int, bot: str, seed: int, as_json: bool) -> None:
    from babord.bots.event import EventPlaytest

    words, played, name = words_for(event.language), EventPlaytest(event, bot, seed), event.name[event.language]
    with _until_interrupted() as stop, progress_bar(name, games * len(played.matches)) as advance:
        while played.games < games and played.play(stop):
            advance()
    if played.games < games:
        say(words("terminal.interrupted", games=played.games), error=True)
    if as_json:
        say_json(played.figures())
        return
    heads = [words(f"terminal.column-{name}") for name in ("table", "scenario", "verdict", "wins", "length")]
    rows = [[number_runs(row.tables), row.title, row.verdict, row.shares, row.length] for row in played.verdicts(words)]
    say(click.style(terminal_safe(name), bold=True))
    say(words("terminal.event-games", games=played.games, bot=bot, seed=seed) + "\n")
    say("\n".join([columns([heads, *rows]), "", words("terminal.event-length"), *played.caveats(words)]))


@click.command()
@click.option("--kind", type=Keyword("kind"), default="duel")
@click.option("--seed", type=int)
@click.option("--wind", type=Keyword("edge"))
@click.option("--size", type=SIZE)
@hex_option
@language_option
@click.option("-o", "--output", type=Path, required=True, metavar="FILE")
@force_option
def new(
    kind: str,
    seed: int | None,
    wind: str | None,
    size: Point | None,
    hex_mm: float,
    language: str | None,
    output: Path,
    force: bool,
) -> None:
    """Write a fresh scenario that bot games show to be fair."""
    from babord.bots.invent.generator import GeneratorOptions
    from babord.bots.invent.search import NoScenario, invent
    from babord.files.writing import write_file

    words = words_for(language or user_language())
    refuse_to_overwrite(output, force, words)
    seed = int.from_bytes(os.urandom(2), "big") if seed is None else seed
    try:
        with progress_bar(words("terminal.inventing"), None):
            text, tally = invent(GeneratorOptions(kind, seed, wind, size, hex_mm, words.language))
    except NoScenario as failure:
        raise click.BadParameter(words(f"terminal.{failure}"), param_hint="--size") from None
    refuse_to_overwrite(output, force, words)  # the search takes a while
    write_file(output, text.encode())
    shares = {"first": 100 * tally.share(0), "second": 100 * tally.share(1)}
    say(terminal_safe(words("terminal.invented", file=str(output), seed=seed, games=tally.games, **shares)))
