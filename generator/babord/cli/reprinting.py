"""`babord reprint`"""

import contextlib
import io
import os
from pathlib import Path
from typing import Any

import click

from babord.cli.building import print_job_options, printing_options
from babord.cli.options import force_option, is_same_file, one_valid_file, refuse_to_overwrite
from babord.cli.running import run
from babord.cli.terminal import columns, say, speak, warn
from babord.errors import UserError
from babord.files.writing import write_file
from babord.wording.phrases import terminal_safe


@click.command()
@click.argument("path")
@click.option("--since", type=Path, multiple=True, metavar="PDF")
@click.option("--table", type=int, metavar="N")
@click.option("--ship", metavar="ID")
@click.option("-o", "--output", type=Path, required=True, metavar="FILE")
@force_option
@printing_options
def reprint(
    path: str, since: tuple[Path, ...], table: int | None, ship: str | None, output: Path, force: bool, **typed: Any
) -> None:
    """Write only the sheets that have changed, or those of one table or ship."""
    from babord.jobs import reprint as job
    from babord.printing.print_job import PrintJob

    checked = one_valid_file(path, ["scenario", "event"], "reprint.one-file")
    if not since and table is None and ship is None and typed["only"] is None:
        raise UserError("reprint.what", "")
    speak(None)  # as for a wrong option of `build`
    printing = PrintJob(checked.subject, print_job_options([checked.kind, "scenario"], **typed))
    words = speak(checked.language)
    printed = {os.path.realpath(pdf): (str(pdf), _read(pdf)) for pdf in since}  # one that is named twice counts once
    found, _ = run(job.reprint(printing, printed.values(), table, ship), checked.path.stem)
    if not found.sheets:
        say(words("reprint.nothing"))
        return
    if any(is_same_file(output, one) for one in (checked.path, *since)):
        raise UserError("reprint.own-input", "-o", file=str(output))
    refuse_to_overwrite(output, force)
    found.write(file := io.BytesIO())
    write_file(output, file.getvalue())
    words = found.words
    heading = [words(f"reprint.column-{name}") for name in ("pages", "table", "part", "replaces", "stock")]
    rows = [heading, *found.replacements()]
    say(terminal_safe(words("reprint.written", file=str(output), count=len(found.sheets))))
    say(columns([[cell for index, cell in enumerate(row) if index != 1 or checked.event] for row in rows]))
    say(words("reprint.both-sides" if found.double_sided else "reprint.one-side"))
    for stock in found.whole_stocks if checked.event else ():
        warn(words("reprint.whole-stock", file=f"{stock}.pdf"), words)


def _read(pdf: Path) -> bytes:
    with contextlib.suppress(OSError):
        if os.path.isfile(pdf):  # a pipe or a device could block
            return pdf.read_bytes()
    raise UserError("reprint.no-file", file=str(pdf))
