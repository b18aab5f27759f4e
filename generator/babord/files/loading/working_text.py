"""A file's lines as the parser gets them, and the way back to positions in the file."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field, replace

from babord.files.loading.source import INVISIBLE, Source
from babord.problems import Place

_FALSE_BREAKS = re.compile("[\x0b\x0c\x85\u2028\u2029]")  # the parser would count lines that no text editor shows


@dataclass
class WorkingText:
    source: Source
    lines: list[str]
    dropped: dict[int, list[int]]  # by line, the columns where an invisible mark was taken out
    shifts: dict[int, list[tuple[int, int]]] = field(default_factory=dict)  # by line, where a repair added how much

    @classmethod
    def of(cls, source: Source) -> "WorkingText":
        lines, dropped = [_FALSE_BREAKS.sub(" ", line) for line in source.lines], {}
        for number, line in enumerate(lines if INVISIBLE.search(source.text) else ()):
            dropped[number] = [found.start() - count for count, found in enumerate(INVISIBLE.finditer(line))]
            lines[number] = INVISIBLE.sub("", line)
        return cls(source, lines, dropped)

    @property
    def joined(self) -> str:
        return "\n".join(self.lines) + "\n"

    def typed_column(self, line: int, column: int) -> int:
        for at, inserted in reversed(self.shifts.get(line, ())):
            if column > at:
                column = max(at, column - inserted)
        return column + bisect_right(self.dropped.get(line, ()), column)

    def place(self, line: int, column: int, length: int = 1) -> Place:
        return self.source.place(line, self.typed_column(line, column), length)

    def with_lines(self, new: dict[int, str], at: int = -1) -> "WorkingText":
        """A copy with those lines replaced. Each grew or shrank just after column `at`."""
        lines, shifts = list(self.lines), dict(self.shifts)
        for number, line in new.items():
            shifts[number] = [*shifts.get(number, ()), (at, len(line) - len(lines[number]))]
            lines[number] = line
        return replace(self, lines=lines, shifts=shifts)
