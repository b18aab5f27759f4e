"""Reading options as they are typed, as forgivingly as the files. A wrong one raises a `UserError` that names it."""

from collections.abc import Callable
from typing import TypeVar

from babord.errors import UserError
from babord.files.loading import values
from babord.files.loading.mat import largest_mat
from babord.hexes import Point
from babord.model.event import BLANK_EDGE
from babord.model.mat import Mat
from babord.wording.vocabulary import meaning, names

T = TypeVar("T")


def keyword(group: str, typed: str, option: str) -> str:
    """The name of that word of the vocabulary."""
    if name := meaning(group, typed):
        return name
    raise UserError("problems.bad-value.keyword", option, typed=typed, key=option, choices=names(group))


def measure(parse: Callable[[str], T], typed: str, option: str) -> T:
    """A length or an area, as `parse` reads it."""
    try:
        return parse(typed)
    except values.BadValue as bad:
        raise UserError(f"problems.{bad.kind}", option, **{"typed": typed, **bad.details}) from None


def margin_mm(typed: str | float, option: str) -> float:
    millimetres = measure(values.length_mm, typed, option) if isinstance(typed, str) else typed
    if not millimetres >= BLANK_EDGE:
        raise UserError("terminal.narrow-margin", option, least=BLANK_EDGE)
    return millimetres


def fitted_mat(wind: str, size: Point, hex_mm: float) -> Mat:
    """The largest mat that fits in that area."""
    return measure(lambda _: largest_mat(wind, size, hex_mm), "", "--size")
