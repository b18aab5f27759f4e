"""Building whatever a checked file holds, into its own folder."""

import contextlib
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from babord.checks.files import Checked
from babord.model.event import BLANK_EDGE, PAPERS
from babord.model.scenario import Scenario
from babord.printing.contents import COMBINED
from babord.printing.event import EventJob
from babord.printing.folder.sources import source_copies
from babord.printing.folder.writing import Output, Progress, Written, fingerprint, write_folder
from babord.printing.kit import Kit, KitOptions
from babord.printing.parts.settings import PrintSettings
from babord.printing.sheets import CannotFit


@dataclass(frozen=True)
class BuildOptions:
    """What the user asks for. What is None is left to the file."""

    output: Path
    paper: str | None = None
    language: str | None = None
    ink: str = "colour"
    only: tuple[str, ...] = ()
    double_sided: bool = False
    margin: float = BLANK_EDGE
    extras: tuple[str, ...] = ()  # optional parts
    print_shop: bool = False


def print_job(subject: Checked | Scenario, options: BuildOptions) -> Kit | EventJob:
    """All that there is to print for a scenario, or for a valid file. Nothing is drawn until it is asked for."""
    what = subject if isinstance(subject, Scenario) else subject.scenario or subject.event
    assert what, "only a valid file is printed"
    paper = options.paper or (None if isinstance(what, Scenario) else what.paper) or "A4"
    settings = PrintSettings(options.language or what.language, paper, options.ink, options.margin)
    kit_options = KitOptions(frozenset(options.extras + options.only), options.double_sided, options.print_shop)
    if isinstance(what, Scenario):
        return Kit(what, settings, kit_options)
    return EventJob(what, settings, options.language, kit_options)


def outputs_of(subject: Checked | Scenario, options: BuildOptions) -> list[Output]:
    """The files that a build writes, less the copies of its sources."""
    return print_job(subject, options).outputs(options.only + options.extras if options.only else None)


def build_file(subject: Checked | Scenario, options: BuildOptions, progress: Progress = iter) -> Written:
    """Write the folder of a valid file, or the blank kit of a bare scenario. Raises `CannotWrite` or `CannotFit`."""
    job, outputs = print_job(subject, options), outputs_of(subject, options)
    if isinstance(job, Kit):
        made_from = fingerprint(job.scenario, job.settings)
    else:
        made_from = fingerprint(job.event, job.settings, options.language, options.double_sided, options.print_shop)
    source = subject.path if isinstance(subject, Checked) else None
    copies = source_copies(source) if source and not options.only else []
    with explaining_misfits(subject, options):
        written = write_folder(options.output, outputs + copies, source, made_from, not options.only, progress)
    if options.margin != BLANK_EDGE:
        pages, usual = _pages(outputs), _pages(outputs_of(subject, replace(options, margin=BLANK_EDGE)))
        written.pages = (pages, usual) if pages > usual else None
    return written


@contextlib.contextmanager
def explaining_misfits(subject: Checked | Scenario, options: BuildOptions) -> Iterator[None]:
    """A `CannotFit` raised inside learns the paper that was tried, and the smallest on which all would fit."""
    try:
        yield
    except CannotFit as error:
        # Of two papers of much the same size, the A series comes first.
        by_area = sorted(PAPERS, key=lambda name: math.prod(PAPERS[name]) * (1 if name[0] == "A" else 2))
        fitting = (name for name in by_area if _fits(outputs_of(subject, replace(options, paper=name))))
        error.paper, error.paper_that_fits = print_job(subject, options).settings.paper_name, next(fitting, None)
        raise


def _pages(outputs: list[Output]) -> int:
    """How many pages there are to print. The combined file repeats the others."""
    combined = [output for output in outputs if output.name == f"{COMBINED}.pdf"]
    return sum(output.count_pages() for output in combined or outputs)


def _fits(outputs: list[Output]) -> bool:
    try:
        for output in outputs:
            output.count_pages()
    except CannotFit:
        return False
    return True
