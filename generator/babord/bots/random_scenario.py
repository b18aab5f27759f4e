"""One random scenario, as the text of its file. It may be unfair, or even invalid."""

import textwrap
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple, TypeVar

from babord.bots.simple import pick
from babord.engine.sailing import is_water
from babord.engine.wind import into_the_wind
from babord.files.loading.writing import as_blocks, quoted
from babord.hexes import EDGES, Hex, Point, is_flat_topped, opposite_edge
from babord.model.mat import Mat
from babord.wording.phrases import words_for
from babord.wording.prose import render
from babord.wording.vocabulary import spelling, wording_file

T = TypeVar("T")

_LINE, _FRIGATE, _CUTTER, _MERCHANT = "ship_of_the_line", "frigate", "cutter", "merchant"
# For each kind, the ships that the two fleets may have.
_FORCES = {
    "duel": [([_FRIGATE], [_FRIGATE])] * 3 + [([_LINE], [_LINE]), ([_LINE], [_FRIGATE]), ([_CUTTER], [_CUTTER])],
    "squadron": [
        ([_FRIGATE, _CUTTER], [_FRIGATE, _CUTTER]),
        ([_LINE, _CUTTER], [_FRIGATE, _FRIGATE]),
        ([_LINE, _FRIGATE], [_LINE, _FRIGATE]),
        ([_LINE, _FRIGATE], [_FRIGATE, _FRIGATE, _CUTTER]),
        ([_LINE, _FRIGATE, _CUTTER], [_LINE, _FRIGATE, _CUTTER]),
    ],
    "convoy": [
        ([_MERCHANT, _FRIGATE], [_FRIGATE]),
        ([_MERCHANT, _CUTTER], [_FRIGATE]),
        ([_MERCHANT, _MERCHANT, _CUTTER], [_FRIGATE, _CUTTER]),
        ([_MERCHANT, _MERCHANT, _CUTTER], [_FRIGATE, _FRIGATE]),
        ([_MERCHANT, _MERCHANT, _FRIGATE], [_FRIGATE, _FRIGATE]),
    ],
}
_USUAL_FLAT, _USUAL_POINTED = (15, 11), (12, 13)  # columns and rows: in the usual hexes, six sheets of A4
_LARGEST = (20, 16)  # on a larger table, since more sea only makes a longer game
_SMALLEST = {"duel": 5, "squadron": 6, "convoy": 6}


class GeneratorOptions(NamedTuple):
    kind: str
    seed: int
    wind: str | None
    size: Point | None
    hex_mm: float
    language: str


class _Ship(NamedTuple):
    name: str
    type: str
    at: Hex
    heading: str


def sea_for(options: GeneratorOptions, chance: Random) -> Mat | None:
    """The open sea that the options ask for, or None if the table is too small."""
    wind = options.wind or pick(chance, EDGES)
    if options.size is None:
        return Mat(wind, *(_USUAL_FLAT if is_flat_topped(wind) else _USUAL_POINTED), options.hex_mm)
    mat = Mat.fitting(wind, options.size, options.hex_mm)
    if mat is None or min(mat.columns, mat.rows) < _SMALLEST[options.kind]:
        return None
    return replace(mat, columns=min(mat.columns, _LARGEST[0]), rows=min(mat.rows, _LARGEST[1]))


class ScenarioGenerator:
    def __init__(self, options: GeneratorOptions, sea: Mat, chance: Random) -> None:
        self.options, self.sea, self.chance = options, sea, chance
        self.lore = wording_file("lore")
        # Chosen once, so that the search does not favour open water for being easier to balance.
        self.has_coast = chance.random() < 0.55 and min(sea.columns, sea.rows) >= 8

    def candidate(self) -> str:
        options, chance = self.options, self.chance
        lee = opposite_edge(self.sea.wind)
        abeam = [edge for edge in EDGES if edge not in (lee, self.sea.wind)]
        goal = pick(chance, [lee, *abeam]) if options.kind == "convoy" else None
        # The fleets start at two opposite ends of the map. A coast lies along one of the other two edges.
        far = goal or pick(chance, [*abeam, *abeam, lee])
        near = opposite_edge(far)
        mat = self._with_coast(pick(chance, [e for e in EDGES if e not in (near, far)])) if self.has_coast else self.sea
        forces = self._shuffled(pick(chance, _FORCES[options.kind]), unless=bool(goal))
        navies = self._shuffled(["france", pick(chance, ["britain", "britain", "holland", "spain"])])
        taken: set[Hex] = set()
        fleets = [
            self._fleet(mat, navy, types, edge, taken)
            for navy, types, edge in zip(navies, forces, (near, far), strict=True)
        ]
        return self._text(mat, navies, fleets, goal)

    def _shuffled(self, items: Sequence[T], unless: bool = False) -> list[T]:
        return list(items) if unless else sorted(items, key=lambda _: self.chance.random())

    def _inward(self, edge: str, depth: int, along: int) -> Hex:
        """The hex that far in from an edge, and that far along it, both from 0."""
        columns, rows = self.sea.columns, self.sea.rows
        return {
            "north": Hex(along + 1, depth + 1),
            "south": Hex(along + 1, rows - depth),
            "west": Hex(depth + 1, along + 1),
            "east": Hex(columns - depth, along + 1),
        }[edge]

    def _length(self, edge: str) -> int:
        return self.sea.columns if edge in ("north", "south") else self.sea.rows

    def _with_coast(self, edge: str) -> Mat:
        land: set[Hex] = set()
        shoals: set[Hex] = set()
        depth = 1
        for along in range(self._length(edge)):
            depth = max(0, min(2, depth + pick(self.chance, (-1, 0, 0, 1))))
            land |= {self._inward(edge, inland, along) for inland in range(depth)}
            if self.chance.random() < 0.2:
                shoals.add(self._inward(edge, depth, along))
        if self.chance.random() < 0.6:
            islet = self._inward(
                edge, pick(self.chance, (4, 5)), self._length(edge) // 2 + pick(self.chance, (-1, 0, 1))
            )
            land.add(islet)
            shoals.add(self.sea.grid.neighbour(islet, pick(self.chance, range(6))))
        return replace(self.sea, land=frozenset(land), shoals=frozenset(shoals - land))

    def _fleet(self, mat: Mat, navy: str, types: list[str], edge: str, taken: set[Hex]) -> list[_Ship]:
        """Ships placed near that edge, sailing together towards the far one."""
        grid, length = mat.grid, self._length(edge)
        across = self._length(EDGES[(EDGES.index(edge) + 1) % 4])
        anchor = self._inward(
            edge, pick(self.chance, range(max(1, across // 5))), pick(self.chance, range(1, length - 1))
        )
        middle = Hex((mat.columns + 1) // 2, (mat.rows + 1) // 2)
        courses = [heading for heading in range(6) if heading != into_the_wind(mat.wind)]
        ahead = {h: grid.distance(grid.neighbour(anchor, h), middle) + self.chance.random() for h in courses}
        heading = grid.headings[min(courses, key=ahead.__getitem__)]
        names = {kind: self._shuffled(self.lore["ships"][navy][kind]) for kind in dict.fromkeys(types)}
        ships = []
        for kind in types:
            free = [at for at in grid if is_water(mat, at) and all(grid.distance(at, other) > 1 for other in taken)]
            at = min(free or grid, key=lambda at: grid.distance(at, anchor) + 0.9 * self.chance.random())
            taken.add(at)
            ships.append(_Ship(names[kind].pop(), kind, at, heading))
        return ships

    def _text(self, mat: Mat, navies: list[str], fleets: list[list[_Ship]], goal: str | None) -> str:
        options, language = self.options, self.options.language
        words, lore = words_for(language), self.lore[language]
        place = pick(self.chance, self.lore["places"])[language]
        facts = {
            "place": place,
            "year": pick(self.chance, self.lore["wars"][next(navy for navy in navies if navy != "france")]),
            "one": fleets[0][0].name,
            "other": fleets[1][0].name,
        }
        briefing = " ".join(pick(self.chance, lore[part]) for part in ("opening", options.kind)).format(**facts)
        return render(
            "scenario.j2",
            options=options,
            mat=mat,
            notes=lore["notes"],
            key=lambda name: spelling("key", name, language),
            word=lambda group, name: spelling(group, name, language),
            title=quoted(pick(self.chance, lore[f"{options.kind}-title"]).format(**facts)),
            briefing=textwrap.wrap(f"{briefing} {lore['invented']}", 100, break_on_hyphens=False),
            hex=f"{mat.hex_mm:g}".replace(".", words.number(0.5)[1]),
            land=as_blocks(mat.land),
            shoals=as_blocks(mat.shoals),
            turns=15 if goal else 25,
            goal=goal,
            fleets=[
                (quoted(lore["navies"][navy]), [ship._replace(name=quoted(ship.name)) for ship in ships])
                for navy, ships in zip(navies, fleets, strict=True)
            ],
        )
