"""`babord list`, `rules`, `schema` and `edit`"""

import json
import threading
from pathlib import Path

import click

from babord import resources
from babord.checks.files import check_file
from babord.cli.options import force_option, language_option, refuse_to_overwrite
from babord.cli.terminal import columns, say, say_json, speak
from babord.files.loading import forms
from babord.wording.phrases import terminal_safe


@click.command("list")
@language_option
def list_shipped(language: str | None) -> None:
    """Show the scenarios that ship with babord."""
    from babord.bots.report import minutes
    from babord.printing.parts.supplies import supplies

    words = speak(language)
    playtests = json.loads((resources.SCENARIOS / "playtests.json").read_bytes())
    rows, events = (
        [[words(f"terminal.list-{column}") for column in ("name", "players", "length", "table", "title")]],
        [],
    )
    for name, path in resources.shipped().items():
        checked = check_file(path)
        if scenario := checked.scenario:
            figures = playtests[name]
            length = words("terminal.list-time", turns=figures["turns"]["median"], minutes=minutes(figures))
            space = "{} × {} cm".format(*supplies(scenario).space)
            rows.append([name, str(scenario.players), length, space, scenario.title[words.language]])
        elif event := checked.event:
            events.append(words("terminal.list-event", name=name, title=event.name, tables=len(event.tables)))
    say("\n".join([columns(rows, ""), "", *events, words("terminal.list-note")]))


@click.command()
@language_option
@click.option("-o", "--output", type=Path, metavar="FILE")
@force_option
def rules(language: str | None, output: Path | None, force: bool) -> None:
    """The default tables, as a house-rules file to edit."""
    from babord.files.writing import write_file

    words = speak(language)
    text = resources.default_rules_file(words.language).read_text(encoding="utf-8")
    if output is None:
        say(text.rstrip())
        return
    refuse_to_overwrite(output, force)
    write_file(output, text.encode())
    say(terminal_safe(words("terminal.rules-written", file=str(output))))


@click.command()
@click.argument("kind", type=click.Choice(list(forms.FILES)), default="scenario")
def schema(kind: str) -> None:
    """Print a JSON Schema, for completion in text editors."""
    say_json(forms.json_schema(kind))


@click.command()
@click.argument("path", default=".")
@click.option("--port", type=click.IntRange(0, 65535), default=0)
@click.option("--no-browser", is_flag=True)
@language_option
def edit(path: str, port: int, no_browser: bool, language: str | None) -> None:
    """The app, in a browser, on your own files."""
    import webbrowser

    from babord.app.server.opening import core_for
    from babord.app.server.serving import Server

    words = speak(language)
    server = Server(core := core_for(path, words.language), port)
    core.page_language = language
    shown = core.store.path(core.opening) if core.opening else core.store.folder.resolve()
    say(terminal_safe(words("terminal.editing", file=str(shown), address=server.address)))
    if not no_browser:
        # In a thread, since `open` waits for a text browser to end, and the page needs the server.
        threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
    server.run()
    if core.unsaved:
        phrase = "terminal.unsaved-kept" if core.keeps_unsaved_work else "terminal.unsaved"
        say(terminal_safe(words(phrase, files=core.unsaved)), error=True)
