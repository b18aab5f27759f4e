"""A shore battery from the side: a stone work and its tower, on a rock. The waterline is y = 0."""

from babord.drawing.ink import tint
from babord.drawing.shapes import Box, Path, Shape, lines, outline, polygon, rectangle
from babord.printing.parts.art.curves import panel
from babord.printing.parts.art.engraving import IRON, TIMBER, Engraving

FLAG_TOP = (27.0, -58.0)

_STONE, _ROCK, _TURF, _SLATE = "#e6dcc3", "#bfae8c", "#b4b887", "#76828e"
_SHORE = "M-4,1 Q-2,-6 3,-8 L6,-12 L72,-11 L76,-8 L81,-7 L84,-3 L89,-2 L92,1 Z"
_GRASS = "M3,-8 L6,-12 L72,-11 L76,-8 Q66,-6 58,-8 Q48,-5.5 38,-8 Q28,-6 20,-8.5 Q10,-6 3,-8 Z"
_CRACKS = (
    "M10,-6 L8,-1 M14,-5 L15,-2 L13,0 M27,-5 L24,0 M31,-5 L32,-2 M44,-5 L41,-1 M48,-5 L50,-2 L48,0 "
    "M62,-5 L60,0 M68,-5 L70,-1 M77,-6 L76,-2 L78,0 M83,-2.5 L82,0"
)
_SMOKE = (
    "M84,-23.6 C85,-27 87,-28 89,-27.5 C89,-33 96,-34 98,-30 C101,-30.6 103,-28.6 103,-26.4 "
    "Q103,-24 101,-23 C103,-18 96,-16 94,-19 C91,-17 87,-19 87.5,-21.5 Z"
)
_CURLS = "M91,-26 C92,-29 96,-29 96.5,-26 M94,-22 C96,-20.5 99,-21.5 99,-24"


def _masonry(left: float, right: float, top: float, bottom: float, engraving: Engraving) -> Shape:
    """Broken courses of stone, as an engraver suggests them."""
    joints = []
    for course in range(1, int((bottom - top) / 2.2) + 1):
        y = top + course * 2.2
        for stone in range(int((right - left - 3) / 5)):
            x = left + stone * 5 + course % 2 * 2.5
            if (stone * 3 + course * 5) % 7 < 4:
                joints += [[(x, y), (x + 5, y)], [(x + 2.5, y), (x + 2.5, y - 2.2)]]
    return lines(joints, engraving.faint(_STONE))


def battery_shapes(engraving: Engraving) -> list[Shape]:
    stone, shade = engraving.outlined(_STONE), engraving.wash(tint(TIMBER, 0.2, _STONE))
    parapet = [(6.0, -10.0), (9.0, -25.0)]
    for x in (17, 30, 43, 56):
        parapet += [(x, -25), (x + 1, -20.5), (x + 5, -20.5), (x + 6, -25)]
    parapet += [(67, -25), (68, -20.5), (71, -20.5), (73.5, -9)]
    muzzles = [rectangle(Box(x + 1.5, -23.7, 3, 3), engraving.outlined(IRON), 1.5) for x in (17, 30, 43, 56)]
    bores = [rectangle(Box(x + 2.3, -22.9, 1.4, 1.4), engraving.line(0.8, _STONE), 0.7) for x in (17, 30, 43, 56)]
    gun = panel([(64, -24), (82, -24.4), (82, -22.4), (64, -20.6)], [0, 0, 0, 0.5])
    slits = [rectangle(Box(x, -36, 1.6, 4), engraving.outlined(IRON, 0.5)) for x in (21, 26.2, 31.4)]
    return [
        lines([[(27, -45), FLAG_TOP]], engraving.spar(0.8)),
        polygon([(42, -22), (42, -29), (58, -29), (58, -22)], stone),
        polygon([(40.5, -29), (44, -34), (56, -34), (59.5, -29)], engraving.outlined(_SLATE)),
        polygon([(16, -20), (17.5, -40), (36.5, -40), (38, -20)], stone),
        polygon([(16.3, -20), (17.8, -39.8), (20, -39.8), (19.5, -20)], shade),
        _masonry(18, 37, -32, -24, engraving),
        *slits,
        polygon([(15, -40), (27, -47), (39, -40)], engraving.outlined(_SLATE)),
        outline(_SMOKE, engraving.outlined("#ffffff", 0.8)),
        outline(_CURLS, engraving.faint("#ffffff")),
        Path(gun, engraving.outlined(IRON)),
        *muzzles,
        *bores,
        polygon(parapet, stone),
        polygon([(6.4, -10), (9.2, -24.8), (12.5, -24.8), (11, -10)], shade),
        _masonry(10, 71, -18.5, -11, engraving),
        lines([[(7.4, -18.6), (71.8, -18.6)]], engraving.line(1.5)),
        outline(_SHORE, engraving.outlined(_ROCK)),
        outline(_GRASS, engraving.outlined(_TURF, 0.7)),
        outline(_CRACKS, engraving.line(0.7)),
    ]
