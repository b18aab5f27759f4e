"""`babord reprint`"""

import io
import os
import sys
from pathlib import Path
from typing import Any

import click

from babord.cli.building import cannot_fit, check_parts, print_options
from babord.cli.diagnostics import outcome, show_problems
from babord.cli.files import force_option, refuse_to_overwrite
from babord.cli.options import check_paths
from babord.cli.terminal import columns, say, warn
from babord.printing.sheets import CannotFit
from babord.wording.phrases import terminal_safe, words_for


@click.command()
@click.argument("path")
@click.option("--since", type=Path, multiple=True, metavar="PDF")
@click.option("--table", type=int, metavar="N")
@click.option("--ship", metavar="ID")
@click.option("-o", "--output", type=Path, required=True, metavar="FILE")
@force_option
@print_options
def reprint(
    path: str, since: tuple[Path, ...], table: int | None, ship: str | None, force: bool, **options: Any
) -> None:
    """Write only the sheets that have changed, or those of one table or ship."""
    from babord.files.writing import write_file
    from babord.jobs.build import BuildOptions, explaining_misfits
    from babord.printing.reprint import CannotReprint, Reprint

    (checked, *others), wanted = check_paths([path]), BuildOptions(**options)
    words = words_for(checked.language)
    if others or checked.kind == "rules":
        raise click.UsageError(words("reprint.one-file"))
    if not since and table is None and ship is None and not wanted.only:
        raise click.UsageError(words("reprint.what"))
    show_problems(checked, error=True)
    if not checked.valid:
        say(outcome(checked), error=True)
        sys.exit(1)
    check_parts([checked], wanted.only, of_tables_too=True)
    try:
        printed = _printed(since)
        with explaining_misfits(checked, wanted):
            job = Reprint(checked, wanted, printed, table, ship)
    except CannotFit as error:
        say(cannot_fit(error, wanted.margin, words), error=True)
        sys.exit(1)
    except CannotReprint as refusal:
        message = terminal_safe(words(refusal.phrase, **refusal.details))
        if "file" not in refusal.details:
            raise click.UsageError(message) from None
        say(message, error=True)
        sys.exit(1)
    if not job.sheets:
        say(words("reprint.nothing"))
        return
    if os.path.exists(wanted.output) and any(map(wanted.output.samefile, (checked.path, *since))):
        raise click.BadParameter(terminal_safe(words("reprint.own-input", file=str(wanted.output))), param_hint="-o")
    refuse_to_overwrite(wanted.output, force, words)
    job.write(file := io.BytesIO())
    write_file(wanted.output, file.getvalue())
    words = job.words
    heading = [words(f"reprint.column-{name}") for name in ("pages", "table", "part", "replaces", "stock")]
    rows = [heading, *job.replacements()]
    say(terminal_safe(words("reprint.written", file=str(wanted.output), count=len(job.sheets))))
    say(columns([[cell for index, cell in enumerate(row) if index != 1 or checked.event] for row in rows]))
    say(words("reprint.both-sides" if job.double_sided else "reprint.one-side"))
    for stock in job.whole_stocks if checked.event else ():
        warn(words("reprint.whole-stock", file=f"{stock}.pdf"), words)


def _printed(paths: tuple[Path, ...]) -> list[str]:
    """The digests of the pages in those files. A file that is named twice counts once."""
    from babord.printing.reprint import CannotReprint, printed_digests

    digests = []
    for path in {os.path.realpath(path): path for path in paths}.values():
        try:
            data = path.read_bytes() if os.path.isfile(path) else None
        except OSError:
            data = None
        if data is None:
            raise CannotReprint("no-file", file=str(path))
        digests += printed_digests(str(path), data)
    return digests
