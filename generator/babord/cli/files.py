"""`babord list`, `rules`, `new` and `schema`"""

from pathlib import Path
from typing import Any

import click

from babord import resources
from babord.cli.options import SIZE, force_option, hex_option, language_option, refuse_to_overwrite, word_of
from babord.cli.running import run
from babord.cli.terminal import columns, say, say_json, speak
from babord.files.loading import forms
from babord.files.writing import write_file
from babord.jobs.check import library
from babord.model.event import Event
from babord.wording.phrases import terminal_safe


@click.command("list")
@language_option
def list_shipped(language: str | None) -> None:
    """Show the scenarios that ship with babord."""
    from babord.bots.estimate import minutes
    from babord.printing.parts.supplies import supplies

    words = speak(language)
    heads = [words(f"terminal.list-{column}") for column in ("name", "players", "length", "table", "title")]
    rows, events = [heads], []
    for name, subject, figures in library():
        if isinstance(subject, Event):
            events.append(words("terminal.list-event", name=name, title=subject.name, tables=len(subject.tables)))
        else:
            length = words("terminal.list-time", turns=figures["turns"]["median"], minutes=minutes(figures))
            space = "{} × {} cm".format(*supplies(subject).space)
            rows.append([name, str(subject.players), length, space, subject.title[words.language]])
    say("\n".join([columns(rows, ""), "", *events, words("terminal.list-note")]))


@click.command()
@language_option
@click.option("-o", "--output", type=Path, metavar="FILE")
@force_option
def rules(language: str | None, output: Path | None, force: bool) -> None:
    """The default tables, as a house-rules file to edit."""
    words = speak(language)
    text = resources.default_rules_file(words.language).read_text(encoding="utf-8")
    if output is None:
        say(text.rstrip())
        return
    refuse_to_overwrite(output, force)
    write_file(output, text.encode())
    say(terminal_safe(words("terminal.rules-written", file=str(output))))


@click.command()
@click.option("--kind", type=word_of("kind"), default="duel")
@click.option("--seed", type=int)
@click.option("--wind", type=word_of("edge"))
@click.option("--size", type=SIZE)
@hex_option
@language_option
@click.option("-o", "--output", type=Path, required=True, metavar="FILE")
@force_option
def new(language: str | None, output: Path, force: bool, **options: Any) -> None:
    """Write a fresh scenario that bot games show to be fair."""
    from babord.jobs.invent import invent

    words = speak(language)
    refuse_to_overwrite(output, force)
    (text, seed, tally), _ = run(invent(language=words.language, **options), words("terminal.inventing"))
    refuse_to_overwrite(output, force)  # the search takes a while
    write_file(output, text.encode())
    shares = {"first": 100 * tally.share(0), "second": 100 * tally.share(1)}
    say(terminal_safe(words("terminal.invented", file=str(output), seed=seed, games=tally.games, **shares)))


@click.command()
@click.argument("kind", type=click.Choice(list(forms.FILES)), default="scenario")
def schema(kind: str) -> None:
    """Print a JSON Schema, for completion in text editors."""
    say_json(forms.json_schema(kind))
