"""`babord edit` and `play`"""

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from babord.cli.diagnostics import show_tables_rules
from babord.cli.options import language_option, one_valid_file, table_option
from babord.cli.terminal import say, speak
from babord.jobs.check import at_table
from babord.wording.phrases import terminal_safe

if TYPE_CHECKING:
    from babord.app.core import Core

port_option = click.option("--port", type=click.IntRange(0, 65535), default=0)
browser_option = click.option("--no-browser", is_flag=True)


@click.command()
@click.argument("path", default=".")
@port_option
@browser_option
@language_option
def edit(path: str, port: int, no_browser: bool, language: str | None) -> None:
    """The app, in a browser, on your own files."""
    from babord.app.server.opening import core_for

    words = speak(language)
    core = core_for(path, words.language)
    shown = core.store.path(core.opening) if core.opening else core.store.folder.resolve()
    _serve(
        core, port, no_browser, language, lambda address: words("terminal.editing", file=str(shown), address=address)
    )


@click.command()
@click.argument("path")
@table_option
@port_option
@browser_option
@language_option
def play(path: str, table: int | None, port: int, no_browser: bool, language: str | None) -> None:
    """The app, opened on a game of that scenario."""
    from babord.app.server.opening import core_playing

    kinds = ["scenario"] if table is None else ["scenario", "event"]
    given = one_valid_file(path, kinds, "play.one-scenario")
    title = (given if table is None else at_table(given, table)).playable.title
    show_tables_rules(given, table)
    words = speak(language or given.language)
    core = core_playing(given.path, table, words.language)
    _serve(core, port, no_browser, language, lambda address: words("terminal.playing", title=title, address=address))


def _serve(core: "Core", port: int, no_browser: bool, language: str | None, greeting: Callable[[str], str]) -> None:
    """Serve the app until Ctrl-C. `greeting` words the line that gives its address."""
    import webbrowser

    from babord.app.server.serving import Server

    server, core.page_language = Server(core, port), language
    say(terminal_safe(greeting(server.address)))
    if not no_browser:
        # In a thread, since `open` waits for a text browser to end, and the page needs the server.
        threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
    server.run()
    if unsaved := core.folder.unsaved():
        phrase = "terminal.unsaved-kept" if core.drafts and core.drafts.is_complete else "terminal.unsaved"
        say(terminal_safe(speak(core.language)(phrase, files=unsaved)), error=True)
