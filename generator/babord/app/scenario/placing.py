"""A good first place and heading for a ship that the user has given none."""

import math
from collections.abc import Collection, Sequence

from babord.engine.placing import ground, legal_headings
from babord.engine.wind import into_the_wind
from babord.hexes import Hex
from babord.model.mat import Mat


def inwards(mat: Mat | None, at: Hex | None, choices: Sequence[str]) -> str:
    """Of those headings, the one that best faces the middle of the map."""
    if not (mat and at):
        return choices[0]
    grid = mat.grid
    (x, y), (width, height) = grid.centre(at), grid.extent

    def outwards(name: str) -> float:
        ahead = grid.centre(grid.neighbour(at, grid.headings.index(name)))
        return (ahead[0] - x) * (x - width / 2) + (ahead[1] - y) * (y - height / 2)

    return min(choices, key=outwards)


def first_heading(mat: Mat, at: Hex | None) -> str:
    """A heading towards the middle of the map, and never into the wind."""
    headings = [name for index, name in enumerate(legal_headings(mat.wind)) if index != into_the_wind(mat.wind)]
    return inwards(mat, at, headings)


def station(mat: Mat, side: int, sides: int) -> Hex:
    """Where a side gathers: near the edge, and of two sides neither to windward."""
    angle = 2 * math.pi * side / max(2, sides) + (0 if mat.grid.flat else math.pi / 2)
    column, row = (0.5 - 0.38 * math.cos(angle)) * mat.columns, (0.5 - 0.38 * math.sin(angle)) * mat.rows
    return Hex(int(column) + 1, int(row) + 1)


def free_hexes(mat: Mat, near: Hex, taken: Collection[Hex], count: int) -> list[Hex]:
    """Up to that many hexes of open water round that one, with a hex between ships while there is room for it."""
    grid = mat.grid
    water = [at for at in grid if at not in taken and not ground(at, mat.land, mat.shoals)]
    # Spread along the wind rather than towards the enemy.
    across = 0 if grid.flat else 1
    water.sort(key=lambda at: grid.distance(at, near) + 1.5 * abs(at[across] - near[across]))
    crowded = {grid.neighbour(at, heading) for at in taken for heading in range(6)}
    spaced: list[Hex] = []
    for at in water:
        if at not in crowded and len(spaced) < count:
            spaced.append(at)
            crowded.update(grid.neighbour(at, heading) for heading in range(6))
    return list(dict.fromkeys([*spaced, *water]))[:count]
