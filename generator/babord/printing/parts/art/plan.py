"""A ship seen from above, bow up, and a battery."""

from functools import lru_cache

from babord.drawing.ink import Ink, tint
from babord.drawing.shapes import Box, Group, Path, Shape, Style, circle, lines, outline, polygon, rectangle, towards
from babord.hexes import Point
from babord.printing.parts.art.curves import panel
from babord.printing.parts.art.engraving import DECK, IRON, TIMBER, Engraving
from babord.printing.parts.art.rigs import BATTERY, RIGS, Mast, Rig

_HULL = "M0,-50 C17,-30 22,-8 21,14 Q20,36 15,50 L-15,50 Q-20,36 -21,14 C-22,-8 -17,-30 0,-50 Z"
_LENGTH = 100  # of every plan, from the bowsprit's end to the stern of the longest hull
_BRACE = 18  # degrees by which the yards are braced round, as on a ship under way
_STONE = "#e6dcc3"


def hull_mark(centre: Point, bearing: float, length: float, style: Style) -> Shape:
    """The plain hull that stands for any ship in a diagram."""
    scale = length / 100
    return Group([outline(_HULL, style._replace(width=style.width / scale))], *centre, bearing, scale)


def top_view(look: str, centre: Point, length: float, ink: Ink) -> Shape:
    """The picture for one of `rigs.LOOKS`. A ship is up to `length` long and 0.45 of that wide; a battery is round."""
    scale = length / _LENGTH
    engraving = Engraving(ink, round(max(0.42, 0.1 / scale), 1), scale > 0.16)
    return Group(_plan(look, engraving), *centre, scale=scale)


@lru_cache(maxsize=128)
def _plan(look: str, engraving: Engraving) -> list[Shape]:
    if look == BATTERY:
        return _battery(engraving)
    rig = RIGS[look]
    length = 44 + rig.length * 0.5
    stern = 45 + (length - 60) * 0.22
    stem, beam = stern - length, length * (0.04 + rig.beam * 0.52)
    count = min(9, max(rig.ports, default=0) * 2 // 3) + len(rig.ports) // 3 * 2
    guns = [stern - length * (0.08 + 0.64 * (index + 0.5) / count) for index in range(count)]
    oars = [stern - length * (0.2 + 0.5 * index / rig.oars) for index in range(rig.oars)]
    deck = _outline(rig, stem + 3.4, stern - 1.6, beam - 1.5 - 0.55 * len(rig.ports), engraving.outlined(DECK, 0.6))
    shapes: list[Shape] = [
        lines([[(-beam - 2, y), (beam + 2, y)] for y in guns], engraving.line(3.2 if engraving.fine else 1.6)),
        lines([[(-beam - 8, y + 4), (0, y - 2), (beam + 8, y + 4)] for y in oars], engraving.spar(1)),
        _outline(rig, stem, stern, beam, engraving.outlined(rig.paint.band if rig.ports else rig.paint.side, 1.3)),
        deck,
    ]
    if engraving.fine:
        planks = [[(x * beam, stem + length * (0.08 + abs(x) * 0.45)), (x * beam, stern - 2)] for x in (-0.4, 0, 0.4)]
        shapes.append(lines(planks, engraving.faint(DECK)))
        hatch = Box(-beam * 0.36, stern - length * 0.43, beam * 0.72, length * 0.1)
        shapes.append(rectangle(hatch, engraving.outlined(tint(TIMBER, 0.55, DECK), 0.6)))
    tip = max(-50, stem - (rig.bowsprit[0] or 10) * 0.85)
    shapes.append(lines([[(0, stem + 7), (0, tip)]], engraving.line(7, IRON) if rig.oars else engraving.spar(1.6)))
    canvas = engraving.outlined(rig.paint.canvas)
    if rig.jibs:
        shapes.append(Path(panel([(0, tip + 1), (6, stem + 9)], [0.2, -0.02]), canvas))
    for mast in rig.masts:
        y = stern - length * (0.06 + mast.along * 0.8)
        shapes.append(Group(_sails(mast, beam, canvas, engraving), 0, y))
    return shapes


def _outline(rig: Rig, stem: float, stern: float, beam: float, style: Style) -> Shape:
    """A trader's bow is bluff, and a warship's fine."""
    length, bluff = stern - stem, rig.bow == "bluff"
    cheek = (beam * (0.85 if bluff else 0.62), stem + length * (0.05 if bluff else 0.11))
    shoulder, waist, quarter = stem + length * 0.24, stem + length * 0.48, stem + length * 0.85
    transom = beam * (0.4 if rig.stern == "round" else 0.68)
    segments = [
        ("M", 0, stem),
        ("C", *cheek, beam, shoulder, beam, waist),
        ("C", beam, quarter - length * 0.15, beam * 0.95, quarter, transom, stern - 0.8),
        ("C", transom / 3, stern + 0.3, -transom / 3, stern + 0.3, -transom, stern - 0.8),
        ("C", -beam * 0.95, quarter, -beam, quarter - length * 0.15, -beam, waist),
        ("C", -beam, shoulder, -cheek[0], cheek[1], 0, stem),
        ("Z",),
    ]
    return Path(segments, style)


def _sails(mast: Mast, beam: float, canvas: Style, engraving: Engraving) -> list[Shape]:
    """One mast's sails, with the mast at the origin."""
    shapes: list[Shape] = []
    if mast.lower != "square":
        spar = mast.spread * (0.85 if mast.lower == "gaff" else 1.05)
        ahead = {"gaff": 0, "lug": 0.3, "lateen": 0.45}[mast.lower]
        ends = [towards((0, 0), -22, spar * ahead), towards((0, 0), 158, spar * (1 - ahead))]
        shapes += [Path(panel(ends, [0.26, 0]), canvas), lines([ends], engraving.spar(1))]
    if mast.lower == "square" or (mast.lower == "gaff" and mast.topsails):
        half = min(23, (beam + 7) * (0.5 + mast.height / 140))
        ends = [towards((0, 0), _BRACE + side, half) for side in (-90, 90)]
        shapes += [Path(panel(ends, [0.23, -0.03]), canvas), lines([ends], engraving.spar(1.1))]
    return [*shapes, circle((0, 0), 1.5, engraving.outlined(TIMBER))]


def _battery(engraving: Engraving) -> list[Shape]:
    """A fort of six bastions, with a gun in each, since it fires every way."""
    corners = ((-30, 30), (-15, 32), (-17, 39), (0, 50), (17, 39), (15, 32))
    wall = [towards((0, 0), 60 * bastion + turn, reach) for bastion in range(6) for turn, reach in corners]
    guns = [[towards((0, 0), 60 * bastion, reach) for reach in (27, 41)] for bastion in range(6)]
    return [
        polygon(wall, engraving.outlined(_STONE, 1.6)),
        polygon([(x * 0.84, y * 0.84) for x, y in wall], engraving.outlined(tint(TIMBER, 0.16, _STONE), 0.7)),
        lines(guns, engraving.line(2.5) if engraving.ink.low else Style(None, IRON, 4)),
        circle((0, 0), 15, engraving.outlined("#8b96a1")),
        lines([[towards((0, 0), 45 * n, far) for far in (-15, 15)] for n in range(4)], engraving.line(0.6)),
    ]
