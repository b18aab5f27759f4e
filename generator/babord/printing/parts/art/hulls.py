"""A hull from the side, with its stern at x = 0 and its waterline at y = 0."""

from babord.drawing.shapes import Box, Path, Segment, Shape, circle, lines, polygon, rectangle, through
from babord.hexes import Point
from babord.printing.parts.art.curves import bow, panel, stroke
from babord.printing.parts.art.engraving import DECK, GILT, IRON, TIMBER, Engraving
from babord.printing.parts.art.rigs import Rig

_DECK_HEIGHT, _BAND, _PORT = 3.9, 2.5, 1.6
_CASTLE = 2.3  # the height of a forecastle, a quarterdeck or a poop
# For each kind of stern: how far forward each raised deck runs, from the lowest up.
_RAISED = {"flush": (), "quarterdeck": (0.4,), "poop": (0.45, 0.21), "overhang": (0.24,), "round": (0.36, 0.17)}
_GLASS = "#dfe9ea"


class Hull:
    """A place on the side is given as `along`, from the stern (0) to the stem (1), and a height amidships."""

    def __init__(self, rig: Rig, engraving: Engraving) -> None:
        self.rig, self.engraving = rig, engraving
        self.sill = 2.3 + rig.hold  # the foot of the lowest gun deck's band
        self.rail = self.sill + (len(rig.ports) * _DECK_HEIGHT - 0.4 if rig.ports else 2)
        self.raised = _RAISED[rig.stern]
        self.sheer = rig.length * (0.05 if rig.stern in ("overhang", "round") else 0.026)

    def at(self, along: float, height: float) -> Point:
        rig, low = self.rig, min(1.2, max(0.0, 1 - height / self.rail))
        stern = 3.5 * low**2 - height * (0.55 if rig.stern == "overhang" else 0.17)
        if rig.stern == "round":
            stern = 9 * (low - 0.45) ** 2 - 2 - max(0.0, height - self.rail) * 0.25
        stem = rig.length - {"head": 4 * low**2, "bluff": 5 * low**3, "plain": 5 * low**1.4, "beak": 8 * low}[rig.bow]
        return stern + (stem - stern) * along, -height - self.sheer * 4 * (along - 0.54) ** 2

    def highest(self, along: float) -> float:
        """The height of the highest deck at or aft of that place."""
        return self.rail + _CASTLE * len(self.raised) + (self.sheer * 0.5 if along < 0.4 else 0)

    @property
    def taffrail(self) -> Point:
        return self.at(0, self.rail + _CASTLE * len(self.raised))

    def gun_port(self, along: float) -> Point:
        """That place on the highest gun deck."""
        return self.at(along, self.sill + (len(self.rig.ports) - 1) * _DECK_HEIGHT + _BAND / 2)

    def _run(self, start: float, end: float, height: float) -> Segment:
        """A plank's curve from `start` to `end`, which follows the sheer."""
        (x0, y0), (xm, ym), (x1, y1) = (self.at(along, height) for along in (start, (start + end) / 2, end))
        cx, cy = 2 * xm - (x0 + x1) / 2, 2 * ym - (y0 + y1) / 2
        return ("C", (x0 + 2 * cx) / 3, (y0 + 2 * cy) / 3, (x1 + 2 * cx) / 3, (y1 + 2 * cy) / 3, x1, y1)

    def _plank(self, height: float, start: float = 0, end: float = 1) -> list[Segment]:
        return [("M", *self.at(start, height)), self._run(start, end, height)]

    def _strake(self, low: float, high: float, start: float = 0, end: float = 1) -> list[Segment]:
        steps = max(1, round((high - low) / 1.6))
        heights = [low + (high - low) * step / steps for step in range(steps + 1)]
        return [
            *self._plank(high, start, end),
            *(("L", *self.at(end, height)) for height in heights[-2::-1]),
            self._run(end, start, low),
            *(("L", *self.at(start, height)) for height in heights[1:-1]),
            ("Z",),
        ]

    def _ports(self, count: int, height: float, start: float, end: float, size: float) -> list[Segment]:
        places = (self.at(start + (end - start) * (index + 0.5) / count, height) for index in range(count))
        boxes = (Box(x - size / 2, y - size / 2, size, size) for x, y in places)
        return [part for box in boxes for part in rectangle(box, self.engraving.line()).segments]

    def shapes(self) -> list[Shape]:
        engraving, paint = self.engraving, self.rig.paint
        side = self._strake(-2.6, self.rail)
        return [
            *self._on_deck(),
            *self._bow(),
            *self._upper_works(),
            Path(side, engraving.outlined(paint.side)),
            *self._bands(),
            Path(side, engraving.line(1.1)),
            *self._stern(),
            *self._fittings(),
        ]

    def _bands(self) -> list[Shape]:
        rig, engraving = self.rig, self.engraving
        shapes: list[Shape] = [Path(self._strake(self.rail - 0.9, self.rail), engraving.wash(rig.paint.upper))]
        if rig.hold:
            planks = [part for step in range(1, int(self.sill / 1.2) + 1) for part in self._plank(step * 1.2)]
            shapes.append(Path(planks, engraving.faint(rig.paint.side)))
            shapes.append(Path(self._strake(2, 3.1), engraving.wash(IRON)))
        if not rig.ports:
            shapes.append(Path(self._strake(self.sill - 0.5, self.sill + 0.7), engraving.wash(rig.paint.band)))
        for deck, count in enumerate(rig.ports):
            low, shift = self.sill + deck * _DECK_HEIGHT, deck % 2 * 0.025
            ports = self._ports(count, low + _BAND / 2, 0.08 + shift, 0.93 + shift, _PORT)
            shapes.append(Path(self._strake(low, low + _BAND), engraving.wash(rig.paint.band)))
            shapes.append(Path(ports, engraving.line(1.2) if engraving.ink.low else engraving.wash(IRON)))
        return shapes

    def _upper_works(self) -> list[Shape]:
        rig, engraving = self.rig, self.engraving
        decks = [(0.0, end, self.rail + level * _CASTLE) for level, end in enumerate(self.raised)][::-1]
        if self.raised and rig.bow != "beak":
            decks.append((0.8, 0.99, self.rail - 0.5))
        shapes: list[Shape] = []
        for start, end, low in decks:
            shapes.append(Path(self._strake(low - 0.3, low + _CASTLE, start, end), engraving.outlined(rig.paint.upper)))
            shapes.append(Path(self._plank(low + _CASTLE - 0.5, start + 0.005, end - 0.005), engraving.line(0.9, GILT)))
            if rig.ports and low <= self.rail:
                ports = self._ports(round((end - start) * 11), low + 1, max(start, 0.09), end - 0.01, 0.9)
                shapes.append(Path(ports, engraving.wash(rig.paint.band)))
        return shapes

    def _bow(self) -> list[Shape]:
        rig, engraving = self.rig, self.engraving
        (x, y), foot = self.at(1, self.rail), self.at(0.97, -1)
        if rig.bow == "beak":
            spur = panel([(x - 3, y + 0.2), (x + 13, y - 2.6), (x - 4, y + 4)], [-0.03, -0.06, 0])
            return [Path(spur, engraving.outlined(rig.paint.side))]
        if rig.bow != "head":
            post = panel([(x - 1, y - 1.6), (x + 1.2, y - 1.9), (foot[0] + 2, foot[1]), foot], [0, 0.13, 0, 0])
            return [Path(post, engraving.outlined(rig.paint.upper))]
        reach, y = 5 + self.rail * 0.24, y + self.rail * 0.1
        figure = (x + reach, y - 0.4)
        knee = [("M", x - 3, y + 2), bow((x - 3, y + 2), figure, -0.16), bow(figure, (foot[0] + 2.6, 1), 0.13, -0.16)]
        rails = [part for drop in (-1.6, 0.6, 3) for part in stroke((x - 1, y + drop), figure, -0.2)]
        carving = panel([(figure[0] + 0.7, y - 2.4), (figure[0] - 0.7, y + 2.2)], [0.28, 0.14])
        return [
            Path([*knee, ("L", *foot), ("Z",)], engraving.outlined(rig.paint.side)),
            Path(rails, engraving.line(2.4 if not engraving.ink.low else 0.8)),
            Path(rails, engraving.line(1.2, GILT) if not engraving.ink.low else engraving.line(0.8)),
            Path(carving, engraving.outlined(GILT, 0.7)),
        ]

    def _stern(self) -> list[Shape]:
        """The quarter gallery and the lantern; or a xebec's overhanging grating."""
        rig, engraving, (x, y) = self.rig, self.engraving, self.taffrail
        if rig.stern == "overhang":
            grating = [(x + 3, y), (x - 6, y - 2), (x - 6, y - 0.6), (x + 3, y + 3.4)]
            return [polygon(grating, engraving.outlined(GILT))]
        if not self.raised:
            return []
        floors = max(1, len(rig.ports)) if rig.stern == "poop" else 1
        top = self.rail + (2 if rig.stern != "quarterdeck" else 0.4)
        shapes: list[Shape] = []
        if rig.bow == "head":
            low = top - floors * 3.3
            bracket = panel([self.at(-0.008, low), self.at(0.072, low), self.at(0.025, low - 2.4)], [0, 0.15, 0.15])
            shapes.append(Path(bracket + self._strake(low, top, -0.008, 0.072), engraving.outlined(GILT, 0.7)))
        for floor in range(floors):
            windows = self._ports(3, top - 1.5 - floor * 3.3, 0 if rig.bow == "head" else 0.02, 0.066, 1.25)
            shapes.append(Path(windows, engraving.outlined(_GLASS, 0.55)))
        lantern = [(x - 1.6, y - 1), (x - 2, y - 3), (x - 1, y - 4.1), (x, y - 3), (x - 0.4, y - 1)]
        return [
            *shapes,
            lines([[(x, y), (x - 1, y - 1)]], engraving.line()),
            polygon(lantern, engraving.outlined(GILT)),
        ]

    def _on_deck(self) -> list[Shape]:
        """A trader's casks, or a gunboat's one great gun."""
        rig, engraving = self.rig, self.engraving
        if rig.oars:
            x, y = self.at(0.82, self.rail + 3.2)
            barrel = panel([(x, y - 1.4), (x + 14, y - 3.6), (x + 14.3, y - 2), (x + 0.4, y + 1.5)], [0, 0, 0, 0.5])
            slide = rectangle(Box(x + 0.5, y + 0.4, 6, 4), engraving.outlined(TIMBER))
            return [slide, Path(barrel, engraving.outlined(IRON))]
        if rig.ports:
            return []
        casks = [self.at(0.45 + index * 0.062, self.rail + 1.2) for index in range(3)]
        casks.append(self.at(0.481, self.rail + 3.9))
        return [
            circle(at, radius, engraving.outlined(DECK, weight))
            for at in casks
            for radius, weight in ((1.7, 1), (1.0, 0.5))
        ]

    def _fittings(self) -> list[Shape]:
        rig, engraving = self.rig, self.engraving
        tholes = [self.at(0.2 + 0.6 * index / rig.oars, self.rail - 0.6) for index in range(rig.oars)]
        oars: list[Segment] = [part for x, y in tholes for part in through([(x, y), (x - 6, 1.5)])]
        if not oars or engraving.ink.low:
            return [Path(oars, engraving.line(1.4))]
        return [Path(oars, engraving.line(3)), Path(oars, engraving.line(1.7, DECK))]
