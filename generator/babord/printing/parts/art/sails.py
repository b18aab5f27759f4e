"""Masts, rigging and sails from the side. The ship sails to the right, and the waterline is y = 0."""

from collections.abc import Sequence
from itertools import pairwise

from babord.drawing.ink import tint
from babord.drawing.shapes import Path, Segment, Shape, lines, polygon
from babord.hexes import Point
from babord.printing.parts.art.curves import between, panel, stroke
from babord.printing.parts.art.engraving import TIMBER, Engraving
from babord.printing.parts.art.hulls import Hull
from babord.printing.parts.art.rigs import Mast, Rig

# By the number of topsails: where the yards cross, as shares of the mast's height above the deck.
_SQUARE_YARDS = {1: (0.47, 0.88), 2: (0.37, 0.7, 0.91)}
_GAFF_YARDS = {0: (0.72,), 1: (0.6, 0.88), 2: (0.42, 0.72, 0.91)}
# By the number of jibs: how far up the foremast, and how far out on the bowsprit, each one's stay is made fast.
_JIBS = {0: (), 1: ((0.8, 0.95),), 2: ((0.84, 0.97), (0.64, 0.52)), 3: ((0.88, 0.98), (0.73, 0.68), (0.58, 0.3))}
_BRACE = 0.07  # the slope of a yard, which is braced round towards us


class SailPlan:
    """Everything above a rig's deck. With `furled`, the sails are stowed on their spars, as at anchor."""

    def __init__(self, rig: Rig, hull: Hull, engraving: Engraving, furled: bool) -> None:
        self.rig, self.hull, self.engraving, self.furled = rig, hull, engraving, furled
        self.heel = hull.at(0.94, hull.rail - 0.6)
        stem = hull.at(1, hull.rail)
        self.tip = (stem[0] + rig.bowsprit[0], stem[1] - rig.bowsprit[1])

    def on(self, mast: Mast, share: float, forward: float = 0) -> Point:
        """A point of the mast, from the deck (0) to its head (1)."""
        rise = (mast.height - self.hull.rail) * share
        return mast.along * self.rig.length - rise * mast.rake + forward, -self.hull.rail - rise

    def peak(self, mast: Mast) -> Point:
        """The upper end of the mast's gaff, or of its lug or lateen yard."""
        if mast.lower == "lateen":
            x, y = between(self._lateen_tack(mast), self.on(mast, 0.86), 1.72)
            return x - 1.5, y + 2
        if mast.lower == "lug":
            x, y = self.on(mast, 0.6 if mast.topsails else 0.8)
            return x - mast.spread * 0.52, y - mast.spread * 0.25
        x, y = self.on(mast, _GAFF_YARDS[mast.topsails][0] - 0.04)
        return x - mast.spread * 0.66, y - mast.spread * 0.42

    def shapes(self) -> list[Shape]:
        shapes = [self._stays(), *self._jibs()]
        draw = {"square": self._square_mast, "gaff": self._gaff_mast, "lug": self._lug_mast, "lateen": self._lateen}
        for mast in self.rig.masts:
            shapes += draw[mast.lower](mast)
        if self.rig.jibs:
            shapes.append(lines([[self.heel, self.tip]], self.engraving.spar(0.7)))
            shapes.append(lines([[self.heel, between(self.heel, self.tip, 0.6)]], self.engraving.spar(1.3)))
        return shapes

    def _stays(self) -> Shape:
        masts, ropes = self.rig.masts, []
        for mast, ahead in pairwise(masts):
            if mast.lower in ("square", "gaff"):
                for high, low in ((0.95, 0.7), (0.72, 0.42), (0.42, 0.04)):
                    ropes += stroke(self.on(mast, high), self.on(ahead, low), -0.02)
        for mast in masts:
            for share, aft in ((0.95, 11), (0.72, 9.5)):
                foot = self.hull.at(max(0.0, mast.along - aft / self.rig.length), self.hull.rail)
                ropes += stroke(self.on(mast, share), foot)
        if self.rig.jibs:
            cap = between(self.heel, self.tip, 0.6)
            ropes += stroke(self.on(masts[-1], 0.95), self.tip, -0.015) + stroke(cap, self.hull.at(1, 1.5))
            ropes += stroke(self.on(masts[-1], 0.7), cap, -0.015)
        return Path(ropes, self.engraving.line(0.55, self.engraving.ink.soft))

    def _mast(self, mast: Mast, top: float) -> list[Shape]:
        """The mast, and its shrouds up to the top."""
        engraving, head = self.engraving, self.on(mast, top)
        count = 4 if mast.topsails > 1 else 3
        step = min(1.9, self.on(mast, 0)[0] / count)
        feet = [(self.on(mast, 0)[0] - step * (index + 0.8), 1 - self.hull.rail) for index in range(count)]
        ropes = [[head, foot] for foot in feet]
        if engraving.fine and mast.lower in ("square", "gaff"):
            rungs = round((feet[0][1] - head[1]) / 1.7)
            ropes += [[between(head, foot, n / rungs) for foot in (feet[0], feet[-1])] for n in range(3, rungs)]
        return [
            lines(ropes, engraving.line(0.5)),
            lines([[head, self.on(mast, 1)]], engraving.spar(0.65)),
            lines([[self.on(mast, -0.03), self.on(mast, top + 0.06)]], engraving.spar(1.15)),
        ]

    def _cloth(self, corners: Sequence[Point], sags: Sequence[float], reefs: Sequence[float] = ()) -> list[Shape]:
        """A sail, from its four corners clockwise from the upper left: shaded along its left, with seams and reefs."""
        engraving, canvas = self.engraving, self.rig.paint.canvas
        (a, b, c, d), (_, right, foot, left) = corners, sags

        def seam(share: float) -> tuple[Point, Point, float]:
            x, y = between(d, c, share)
            end = (x, y + foot * (c[0] - d[0]) * 4 * share * (1 - share))
            return between(a, b, share), end, -left + (right + left) * share

        edge = panel(corners, sags)
        shapes: list[Shape] = [Path(edge, engraving.outlined(canvas)._replace(stroke=None))]
        if not engraving.ink.low:
            for share, strength in ((0.45, 0.08), (0.2, 0.19)):
                top, bottom, sag = seam(share)
                shade = panel([a, between(a, top, 0.6), bottom, d], [0, sag - 0.05, foot * share, left])
                shapes.append(Path(shade, engraving.wash(tint(TIMBER, strength, canvas))))
        if engraving.fine:
            cloths = max(3, round((c[0] - d[0]) / 3.1))
            seams: list[Segment] = [part for n in range(1, cloths) for part in stroke(*seam(n / cloths))]
            shapes.append(Path(seams, engraving.faint(canvas)))
            bands: list[Segment] = []
            for share in reefs:
                (x1, y1), (x2, y2), belly = between(a, d, share), between(b, c, share), 4 * share * (1 - share)
                start, end = (x1 - left * belly * (d[1] - a[1]), y1), (x2 + right * belly * (c[1] - b[1]), y2)
                bands += stroke(start, end, -foot * share)
            shapes.append(Path(bands, engraving.line(0.7, TIMBER)._replace(dash=(0.1, 0.8))))
        return [*shapes, Path(edge, engraving.line(0.85))]

    def _spar(self, start: Point, end: Point, width: float = 0.7, sag: float = 0) -> list[Shape]:
        """A yard or a gaff, with its sail rolled under it when the sails are furled."""
        spar = Path(stroke(start, end, sag), self.engraving.spar(width))
        if not self.furled:
            return [spar]
        ties = [between(start, end, share) for share in (0.05, 0.27, 0.5, 0.73, 0.95)]
        roll = panel(ties[::-1], [0.3, 0.38, 0.38, 0.3, sag])
        return [Path(roll, self.engraving.outlined(self.rig.paint.canvas, 0.7)), spar]

    def _yard(self, mast: Mast, share: float, half: float) -> tuple[Point, Point]:
        x, y = self.on(mast, share, 0.6)
        return (x - half, y - half * _BRACE), (x + half, y + half * _BRACE)

    def _square_sail(self, mast: Mast, low: float, high: float, foot: float, head: float, reefed: bool) -> list[Shape]:
        (a, b), (d, c) = self._yard(mast, high, head), self._yard(mast, low + 0.008, foot)
        reefs = (0.16, 0.3) if reefed else ()
        cloth = [] if self.furled else self._cloth([a, b, c, d], [0, 0.13, -0.1, -0.1], reefs)
        return [*cloth, *self._spar(*self._yard(mast, high, head + 1))]

    def _topsails(self, mast: Mast, yards: Sequence[float], half: float) -> list[Shape]:
        x, y = self.on(mast, yards[0] + 0.022)
        top = [(x - 2.8, y - 0.4), (x + 2, y - 0.4), (x + 1.4, y + 0.5), (x - 2.2, y + 0.5)]
        shapes: list[Shape] = [polygon(top, self.engraving.outlined(TIMBER, 0.5))]
        for index, (low, high) in enumerate(pairwise(yards)):
            shapes += self._square_sail(mast, low, high, half, half * 0.71, index == 0)
            half *= 0.71
        return shapes

    def _square_mast(self, mast: Mast) -> list[Shape]:
        yards, half = _SQUARE_YARDS[mast.topsails], mast.spread / 2
        course = self._square_sail(mast, 0.1, yards[0], half * 0.98, half, False)
        return [*self._mast(mast, yards[0]), *self._topsails(mast, yards, half), *course]

    def _gaff_mast(self, mast: Mast) -> list[Shape]:
        yards, peak = _GAFF_YARDS[mast.topsails], self.peak(mast)
        boom = self.hull.highest(mast.along) - self.hull.rail + 2.6
        throat, (x, y) = self.on(mast, yards[0] - 0.04, -0.5), self.on(mast, 0, -0.8)
        tack, clew = (x, y - boom), (x - mast.spread, y - boom - mast.spread * 0.09)
        shapes = [] if self.furled else self._cloth([peak, throat, tack, clew], [0, 0, -0.03, -0.05], (0.74, 0.86))
        halyard = [[peak, self.on(mast, yards[0] + 0.14), between(peak, throat, 0.45)], [peak, clew]]
        shapes += [
            lines(halyard[: 1 + self.furled], self.engraving.line(0.55, self.engraving.ink.soft)),
            lines([[throat, peak]], self.engraving.spar(0.7)),
            *self._spar(between(tack, clew, 1.04), tack, 0.8),
            *self._mast(mast, yards[0]),
        ]
        if mast.topsails:
            half = min(mast.spread * 0.45, 10.5) if mast.topsails > 1 else 10
            shapes += self._topsails(mast, yards, half)
            shapes.append(lines([self._yard(mast, yards[0], half + 1)], self.engraving.spar(0.7)))
        return shapes

    def _lug_mast(self, mast: Mast) -> list[Shape]:
        shapes, width = self._mast(mast, 0.6), mast.spread
        tack, clew = self.on(mast, 0.07, width * 0.27), self.on(mast, 0.09, -width * 0.73)
        for share in (0.6, 0.87) if mast.topsails else (0.8,):
            x, y = self.on(mast, share)
            peak, throat = (x - width * 0.52, y - width * 0.25), (x + width * 0.24, y + width * 0.115)
            if not self.furled:
                reefs = (0.74, 0.86) if width == mast.spread else ()
                shapes += self._cloth([peak, throat, tack, clew], [0, 0.07, -0.07, -0.06], reefs)
            shapes += self._spar(between(throat, peak, 1.05), between(peak, throat, 1.05))
            tack, clew, width = (throat[0], throat[1] - 0.8), (peak[0], peak[1] - 0.8), width * 0.68
        return shapes

    def _lateen_tack(self, mast: Mast) -> Point:
        return self.on(mast, 0.86)[0] + mast.spread * 0.56, -self.hull.highest(mast.along) - 6.5

    def _lateen(self, mast: Mast) -> list[Shape]:
        tack, peak = self._lateen_tack(mast), self.peak(mast)
        clew = (tack[0] - mast.spread * 0.98, tack[1] + 3)
        cloth = [] if self.furled else self._cloth([peak, peak, tack, clew], [0, 0.045, -0.07, -0.09])
        yard = self._spar(between(tack, peak, 1.04), between(peak, tack, 1.04), 0.85, 0.045)
        return [*self._mast(mast, 0.9), *cloth, *yard]

    def _jibs(self) -> list[Shape]:
        fore, shapes = self.rig.masts[-1], list[Shape]()
        for height, out in () if self.furled else _JIBS[self.rig.jibs]:
            top, foot = self.on(fore, height), between(self.heel, self.tip, out)
            head, tack = between(top, foot, 0.12), between(top, foot, 0.97)
            clew = (top[0] + (foot[0] - top[0]) * (0.52 * out - 0.03), foot[1] - 3.4 + out * 1.5)
            shapes.append(lines([[top, foot]], self.engraving.line(0.55)))
            shapes += self._cloth([head, head, tack, clew], [0, 0.012, -0.07, -0.07])
        return shapes
