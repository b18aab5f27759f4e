"""The table that a blank mat or a random scenario must fit, as its fields give it."""

from pathlib import Path
from typing import NamedTuple

from babord.app.dispatch import Json, called, one_of
from babord.app.editing.changes import Refused
from babord.app.editing.on_screen import worded
from babord.checks.files import Checked
from babord.files.loading import values
from babord.files.loading.mat import largest_mat
from babord.files.loading.rules import default_rules
from babord.hexes import EDGES, Point
from babord.problems import Place, Problems
from babord.wording.phrases import Words


class TableSize(NamedTuple):
    wind: str | None
    size: Point | None
    hex_mm: float


def _refusal(bad: values.BadValue, typed: str, words: Words) -> Refused:
    problems = Problems()
    problems.add(bad.kind, Place(""), **{"typed": typed, **bad.details})
    return Refused(". ".join(worded(problems[0], words)))


def table_size(words: Words, wind: str, width: str, height: str, hex: str) -> TableSize:
    """Sides are in centimetres, and the hex in millimetres. Raises `Refused`."""
    typed = hex
    try:
        hex_mm, typed = values.hex_size(hex), f"{width} x {height} cm"
        size = values.area(typed) if (width + height).strip() else None
    except values.BadValue as bad:
        raise _refusal(bad, typed, words) from None
    return TableSize(one_of(wind, EDGES) if wind else None, size, hex_mm)


def blank_mat(fields: Json, words: Words) -> Checked:
    """The blank kit's scenario for that table. Raises `Refused`."""
    from babord.printing.kit import blank_scenario

    wind, size, hex_mm = called(table_size, fields, words)
    try:
        mat = largest_mat(one_of(wind, EDGES), size or (0, 0), hex_mm)
    except values.BadValue as bad:
        raise _refusal(bad, "", words) from None
    return Checked(Path("blank"), words.language, scenario=blank_scenario(mat, default_rules(), words.language))
