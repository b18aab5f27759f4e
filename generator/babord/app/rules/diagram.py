"""The hexes round a ship whose bow is up, on which an arc or the boarding hexes are clicked."""

from collections.abc import Collection, Sequence

from babord.app.dispatch import Json
from babord.engine.gunnery import both_sides
from babord.hexes import Axial, Grid, Hex, length
from babord.printing.parts.art.arc import score_text

_GRID, _SHIP, _UP = Grid(1, 1, flat=True), Hex(1, 1), 0
_FEWEST_RINGS = 3


def covered(pairs: Collection[Axial]) -> set[Axial]:
    """The hexes that a table's pairs stand for, on both sides of the ship."""
    return set(both_sides(_GRID, _UP, pairs))


def diagram(pairs: Collection[Axial], scores: Sequence[int] = ()) -> Json:
    """Each hex with its centre in hex widths from the ship, and the pair that names it or its mirror image."""
    rings, on = max(_FEWEST_RINGS, len(scores), *map(length, pairs)), covered(pairs)
    span, (left, top) = range(-rings, rings + 1), _GRID.centre(_SHIP)
    starboard = [(fore, aft) for fore in span for aft in span if fore + aft >= 0 and 0 < length((fore, aft)) <= rings]
    cells = []
    for pair in starboard:
        for offset in both_sides(_GRID, _UP, [pair]):
            (x, y), reach = _GRID.centre(_GRID.shifted(_SHIP, offset)), length(pair)
            score = score_text(scores[reach - 1]) if reach <= len(scores) else ""
            place = {"x": round(x - left, 3), "y": round(y - top, 3)}
            cells.append(place | {"pair": pair, "range": reach, "on": offset in on, "score": score})
    return {"rings": rings, "corners": [_GRID.corner(index) for index in range(6)], "cells": cells}
