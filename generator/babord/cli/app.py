"""`babord app`"""

from pathlib import Path

import click

from babord.cli.terminal import say, speak
from babord.errors import UserError
from babord.files.writing import write_file
from babord.wording.phrases import terminal_safe

_NAME = "babord.html"


@click.command()
@click.option("-o", "--output", type=Path, default=f"output/{_NAME}", metavar="FILE")
def app(output: Path) -> None:
    """Write the app as one HTML file, which needs only a browser."""
    from babord.app.single_file.html import single_file

    path = output / _NAME if output.is_dir() else output
    if _is_another_file(path):
        raise UserError("single-file.another-file", file=str(path))
    write_file(path, data := single_file().encode())
    say(terminal_safe(speak(None)("single-file.written", file=str(path), size=len(data) / 1e6)))


def _is_another_file(path: Path) -> bool:
    """Whether a file is there that is neither empty nor an earlier copy of the app."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(2000)
    return bool(start) and b'<meta name="generator" content="babord ' not in start
