"""Running long work in the terminal: its progress bar, and Ctrl-C."""

import contextlib
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from typing import TypeVar

from babord.progress import Progress, Work
from babord.wording.phrases import terminal_safe

T = TypeVar("T")


def run(work: Work[T], label: str, until: Callable[[], bool] = bool) -> tuple[T, bool]:
    """The work's result, and whether it ran to its end. It is stopped once it has a result and `until` is true."""
    progress, shown = Progress[T](), None
    with _progress_bar(label) as show, contextlib.closing(work):
        for progress in work:
            if progress.result is not None and until():
                return progress.result, False
            if progress.done != shown:
                show(shown := progress.done, progress.of)
    assert progress.result is not None
    return progress.result, True


@contextlib.contextmanager
def ctrl_c() -> Iterator[Callable[[], bool]]:
    """Yield a test of whether Ctrl-C was pressed, which meanwhile interrupts nothing: work stops between its steps."""
    pressed = threading.Event()
    before = {number: signal.signal(number, lambda *_: pressed.set()) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield pressed.is_set
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@contextlib.contextmanager
def _progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Show a progress bar, except in a pipe, and yield the function that moves it."""
    if not (sys.stdout.isatty() and sys.stderr.isatty()):
        yield lambda done, of: None
        return
    from rich import progress as rich
    from rich.console import Console

    text = rich.TextColumn("{task.description}", markup=False)
    columns = text, rich.BarColumn(), rich.TaskProgressColumn(), rich.TimeElapsedColumn()
    with rich.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(terminal_safe(label), total=None)
        bar.refresh()
        yield lambda done, of: bar.update(task, completed=done, total=of or None)
