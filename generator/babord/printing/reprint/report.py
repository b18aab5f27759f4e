"""What a reprint tells the user: what each sheet replaces, and all that might surprise."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from itertools import groupby
from pathlib import PurePath
from typing import NamedTuple

from babord.printing.binding import Bundle
from babord.printing.contents import Stock
from babord.printing.options import PrintOptions
from babord.printing.page_records import unusual
from babord.printing.reprint.sheets import Reprint, Reprinted
from babord.wording.phrases import Words, number_runs

_FLAGS = {"language": "lang", "extras": "with"}  # the others are spelt as in `PrintOptions`


class Replacement(NamedTuple):
    """Sheets of one part that follow each other in a reprint's PDF."""

    pages: str  # in that PDF
    table: str
    part: str
    replaces: str
    stock: str


def replacements(reprint: Reprint, sheets: Iterable[Reprinted], words: Words) -> list[Replacement]:
    """What each run of pages in one of the reprint's files is, what it replaces, and what it is printed on."""
    rows, done, files = [], 0, reprint.box.files
    unnamed = words("reprint.new" if files and not any(file.listed for file in files) else "reprint.any-copy")

    def row_of(one: Reprinted) -> tuple[Bundle, bool]:
        """New sheets have a row apart from those that replace others, but a large map is one page for all."""
        return one.sheet.bundle, one.sheet.bundle.stock == Stock.LARGE or bool(one.replaces)

    for (bundle, _), run in groupby(sheets, row_of):
        alike = list(run)
        count = 1 if bundle.stock == Stock.LARGE else sum(len(reprint.pages_of(one)) for one in alike)
        tables, part, stock = reprint.labels(alike, words)
        replaces = _pages((page for one in alike for page in one.replaces), words) or unnamed
        rows.append(Replacement(number_runs(range(done + 1, done + count + 1)), tables, part, replaces, stock))
        done += count
    return rows


def _pages(pages: Iterable[tuple[str, int]], words: Words) -> str:
    by_file = defaultdict(set)
    for file, number in pages:
        by_file[file].add(number)
    told = (words("reprint.pages", file=f, count=len(n), pages=number_runs(sorted(n))) for f, n in by_file.items())
    return " + ".join(told)


def options_kept(reprint: Reprint, words: Words) -> str:
    """A sentence on the options that are those of the printed file, if any is not the default."""
    if not (last := reprint.box.last_printed):
        return ""
    now = unusual(reprint.job.recorder.options)
    kept = {name: value for name, value in unusual(last[1]).items() if now.get(name) == value}
    return words("reprint.options-kept", file=last[0], options=_as_typed(PrintOptions(**kept), words)) if kept else ""


def _as_typed(options: PrintOptions, words: Words) -> str:
    typed = []
    for name, value in unusual(options).items():
        typed.append(f"--{_FLAGS.get(name, name.replace('_', '-'))}")
        if value is not True:
            typed.append(",".join(value) if name == "extras" else f"{value:g}mm" if name == "margin" else value)
    return " ".join(typed) or words("reprint.no-option")


def files_not_given(reprint: Reprint) -> list[str]:
    """The build's files that were most likely left out by mistake: none of their sheets is printed, and others are."""
    given = {PurePath(file.name).name for file in reprint.box.files}
    files = dict.fromkeys(one.file for one in reprint.sheets if reprint.files_printed)
    return [file for file in files if file not in reprint.files_printed and PurePath(file).name not in given]


def warnings(reprint: Reprint, words: Words) -> Iterator[str]:
    box, recorder = reprint.box, reprint.job.recorder
    if (last := box.last_printed) and (now := recorder.options) != last[1]:
        yield words("reprint.options-changed", file=last[0], then=_as_typed(last[1], words), now=_as_typed(now, words))
    titles = {page.title: page.file for page in box.pages}
    if titles and recorder.title not in titles:
        title, file = titles.popitem()
        yield words("reprint.other-title", file=file, then=title, now=recorder.title)
    for printed in box.files:
        if unknown := printed.unknown:
            yield words("reprint.unknown-pages", file=printed.name, count=len(unknown), pages=number_runs(unknown))
        if 0 < printed.page_count < len(printed.listed):
            yield words("reprint.pages-removed", file=printed.name)
    if reprint.sheets and not last and box.files:
        yield words("reprint.options-unknown", file=box.files[0].name)
    if moved := _renumbered(reprint):
        then_numbers, now_numbers = (number_runs(numbers) for numbers in zip(*moved, strict=True))
        yield words("reprint.renumbered", count=len(moved), then=then_numbers, now=now_numbers)
    yield from (words("reprint.not-given", file=file) for file in files_not_given(reprint))
    if reprint.spare:
        pages = _pages(((page.file, page.number) for page in reprint.spare), words)
        yield words("reprint.take-out" if reprint.sheets else "reprint.set-aside", pages=pages)


def _renumbered(reprint: Reprint) -> list[tuple[int, int]]:
    """The old and the new number of each table that has moved, if the reprint has sheets for any of them."""
    # A table that was printed again in part has pages of two scenarios: the commoner one counts.
    counts = Counter((page.position.table, page.scenario) for page in reprint.box.pages if page.position.table)
    then = dict(sorted(counts, key=lambda pair: (pair[0], counts[pair])))
    now = reprint.job.recorder.scenarios
    blocks = SequenceMatcher(None, [*then.values()], [*now.values()], autojunk=False).get_matching_blocks()
    pairs = [([*then][old + n], [*now][new + n]) for old, new, size in blocks for n in range(size)]
    tables = {one.sheet.table for one in reprint.sheets}
    moved = [(old, new) for old, new in pairs if old != new]
    return moved if any(new in tables for _, new in moved) else []
