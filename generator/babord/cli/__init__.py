"""The `babord` command: arguments, terminal output and exit status.

Each command imports what is heavy only when it runs, so that `check` stays quick.
"""

import atexit
import contextlib
import gc
import signal
import sys

import click

from babord import __version__
from babord.cli import app, balancing, building, checking, files, playing, reprinting, serving
from babord.cli.help_texts import set_help_language
from babord.cli.streams import drop_unwritten_output, set_up_streams
from babord.cli.terminal import errors_told, say, user_language
from babord.files.writing import cannot_write
from babord.wording.phrases import terminal_safe, words_for


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="babord", message="%(prog)s %(version)s")
def babord() -> None:
    """The group of all commands. What `--help` says of each is in templates/wording/help.*.yaml."""


_JOBS = checking.check, building.build, building.blank, reprinting.reprint, playing.playtest, balancing.balance
_APP = serving.edit, serving.play, app.app
for _command in (*_JOBS, *_APP, files.new, files.list_shipped, files.rules, files.schema):
    assert _command.callback
    _command.callback = errors_told()(_command.callback)
    babord.add_command(_command)


def main() -> None:
    set_up_streams()
    atexit.register(gc.freeze)  # Python need not look for cycles among all the drawings as it exits
    set_help_language(babord, user_language())
    try:
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that a build or the app ends as on Ctrl-C
        if signal.getsignal(signal.SIGINT) is signal.SIG_DFL:  # see __main__.py
            signal.signal(signal.SIGINT, signal.default_int_handler)
        babord(prog_name="babord")
    except KeyboardInterrupt:  # before click is there to catch it
        sys.exit(1)
    except OSError as error:
        with contextlib.suppress(OSError):  # the standard error may be what failed
            say(terminal_safe(words_for(user_language()).error(cannot_write(error))), error=True)
        drop_unwritten_output()
        sys.exit(1)
