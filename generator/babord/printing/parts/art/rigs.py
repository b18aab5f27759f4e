"""What each kind of ship looks like. The side view and the view from above are both drawn from this.

Lengths are in the drawing's own units, in which a three-decker is about 110 long with its bowsprit. Small craft are
drawn larger than life beside it, so that their rig can be read.
"""

from typing import Literal, NamedTuple

Sail = Literal["square", "gaff", "lug", "lateen"]
Ensign = Literal["plain", "swallowtail", "striped", "triangle"]

BATTERY = "battery"


class Mast(NamedTuple):
    along: float  # from the stern (0) to the stem (1)
    height: float  # above the water
    lower: Sail = "square"  # its lowest sail
    topsails: int = 2  # the square sails above that, or a lug topsail above a lug
    spread: float = 20  # the lowest sail's width
    rake: float = 0.03  # how far aft it leans, as a share of its height


class Paint(NamedTuple):
    side: str
    band: str  # along the gun ports
    upper: str  # the rail, the forecastle and the quarterdeck
    canvas: str = "#fffaea"


class Rig(NamedTuple):
    length: float
    ports: tuple[int, ...]  # on each gun deck, from the lowest up
    masts: tuple[Mast, ...]  # from the stern forward
    paint: Paint
    stern: Literal["flush", "quarterdeck", "poop", "overhang", "round"] = "flush"
    bow: Literal["head", "plain", "beak", "bluff"] = "plain"
    bowsprit: tuple[float, float] = (20, 9)  # how far it reaches beyond the stem, and how much it rises
    jibs: int = 2
    hold: float = 0  # bare side under the guns, in a ship built for cargo
    beam: float = 0.27  # as a share of the length
    ensign: Ensign = "plain"
    ensign_size: float = 11
    flagship: bool = False  # a square flag at the main, in place of a pennant
    oars: int = 0


_BLACK, _OCHRE, _BUFF, _OAK = "#33302f", "#dcb263", "#ecd9a8", "#a87a48"
_BRICK, _SLATE, _OLIVE, _UMBER = "#96553f", "#55687a", "#6c7558", "#654630"
_TANNED, _WEATHERED = "#d9a273", "#efdcb4"


def _ship(mizzen: float, main: float, fore: float, spread: float, topsails: int = 2) -> tuple[Mast, ...]:
    """The three masts of a full-rigged ship, by their heights."""
    return (
        Mast(0.2, mizzen, "gaff", topsails, spread * 0.8, 0.05),
        Mast(0.51, main, "square", topsails, spread),
        Mast(0.85, fore, "square", topsails, spread * 0.9, 0.01),
    )


# fmt: off
RIGS = {
    "three_decker": Rig(
        76, (14, 14, 13), _ship(68, 84, 77, 26), Paint(_BLACK, _OCHRE, _BLACK), "poop", "head",
        bowsprit=(20, 13), beam=0.31, ensign_size=13, flagship=True,
    ),
    "two_decker": Rig(
        74, (13, 13), _ship(63, 80, 72, 25), Paint(_BLACK, _OCHRE, _SLATE), "poop", "head",
        bowsprit=(20, 13), beam=0.29, ensign_size=13,
    ),
    "frigate": Rig(
        72, (13,), _ship(57, 73, 66, 23), Paint(_BLACK, _BUFF, _BLACK), "quarterdeck", "head",
        bowsprit=(22, 12), jibs=3, beam=0.25, ensign_size=12,
    ),
    "razee": Rig(
        75, (14,), _ship(63, 80, 72, 25), Paint(_BLACK, _OCHRE, _SLATE), "quarterdeck", "head",
        bowsprit=(20, 13), hold=1.5, beam=0.29, ensign_size=12,
    ),
    "corvette": Rig(
        62, (9,), _ship(47, 62, 56, 19.5), Paint(_BLACK, _BRICK, _BLACK), bow="head", bowsprit=(22, 10), beam=0.25,
    ),
    "sloop_of_war": Rig(
        58, (8,), _ship(45, 60, 54, 18.5), Paint(_UMBER, _OCHRE, _SLATE), "quarterdeck", "head", ensign_size=10,
    ),
    "xebec": Rig(
        66, (9,),
        (Mast(0.1, 33, "lateen", 0, 21, 0.04), Mast(0.49, 47, "lateen", 0, 36, 0),
         Mast(0.84, 42, "lateen", 0, 31, -0.16)),
        Paint(_BRICK, _BUFF, _BLACK), "overhang", "beak", bowsprit=(0, 0), jibs=0, beam=0.22, ensign="triangle",
    ),
    "brig": Rig(
        54, (8,), (Mast(0.36, 63, "gaff", 2, 24, 0.07), Mast(0.77, 59, "square", 2, 21)),
        Paint(_BLACK, _OCHRE, _BLACK), bowsprit=(23, 9), ensign_size=10,
    ),
    "schooner": Rig(
        54, (5,), (Mast(0.38, 60, "gaff", 0, 27, 0.13), Mast(0.76, 57, "gaff", 1, 18, 0.11)),
        Paint(_BLACK, "#f7f1e1", _BLACK), bowsprit=(22, 6), beam=0.23, ensign="swallowtail", ensign_size=10,
    ),
    "cutter": Rig(
        44, (5,), (Mast(0.6, 66, "gaff", 1, 33, 0.06),),
        Paint(_OAK, _BUFF, _BLACK), bowsprit=(26, 2), jibs=2, beam=0.33, ensign="swallowtail", ensign_size=10,
    ),
    "sloop": Rig(
        42, (3,), (Mast(0.66, 56, "gaff", 0, 33, 0.1),),
        Paint(_OLIVE, _BUFF, _UMBER), bowsprit=(20, 7), beam=0.3, ensign_size=8,
    ),
    "lugger": Rig(
        54, (4,),
        (Mast(0.05, 33, "lug", 0, 15, 0.14), Mast(0.47, 56, "lug", 1, 24, 0.1), Mast(0.87, 49, "lug", 1, 20, 0.05)),
        Paint(_BLACK, _OAK, _BLACK, _TANNED), bowsprit=(19, 2), jibs=1, beam=0.25, ensign="triangle", ensign_size=9,
    ),
    "gunboat": Rig(
        56, (), (Mast(0.45, 39, "lateen", 0, 37, 0),),
        Paint(_UMBER, _OCHRE, _OAK, _WEATHERED), bowsprit=(0, 0), jibs=0, ensign="swallowtail", ensign_size=9, oars=7,
    ),
    "fireship": Rig(
        54, (6,), _ship(41, 55, 50, 17, 1), Paint(_BLACK, _BRICK, _BRICK, _TANNED), "quarterdeck", "bluff",
        bowsprit=(17, 10), jibs=1, hold=1.5, beam=0.3, ensign="swallowtail", ensign_size=9,
    ),
    "bomb_vessel": Rig(  # a ketch: the mortars stand where a foremast would
        54, (4,), (Mast(0.16, 43, "gaff", 1, 16, 0.05), Mast(0.5, 62, "square", 2, 22)),
        Paint(_UMBER, _OCHRE, _BLACK), "quarterdeck", "head", bowsprit=(18, 11), beam=0.35, ensign_size=9,
    ),
    "indiaman": Rig(
        70, (9,), _ship(58, 73, 67, 22), Paint(_OAK, _BUFF, _BLACK, "#f8edd0"), "poop", "head",
        bowsprit=(20, 13), hold=4, beam=0.33, ensign="striped", ensign_size=13,
    ),
    "flute": Rig(
        60, (),
        (Mast(0.19, 39, "lateen", 0, 19), Mast(0.52, 61, "square", 1, 22), Mast(0.86, 53, "square", 1, 18, 0)),
        Paint(_OAK, _UMBER, _OLIVE, _WEATHERED), "round", "bluff",
        bowsprit=(16, 11), jibs=1, hold=4.5, beam=0.36, ensign="striped", ensign_size=10,
    ),
    "transport": Rig(
        62, (), _ship(46, 59, 54, 20, 1), Paint(_UMBER, _BUFF, _BLACK, _WEATHERED), "quarterdeck", "bluff",
        bowsprit=(18, 10), hold=4.5, beam=0.34, ensign_size=9,
    ),
    "gabare": Rig(
        52, (), (Mast(0.2, 38, "gaff", 0, 16), Mast(0.6, 57, "square", 1, 23)),
        Paint(_OAK, _BLACK, _BRICK, _WEATHERED), bow="bluff",
        bowsprit=(16, 8), hold=3.5, beam=0.36, ensign="triangle", ensign_size=9,
    ),
    "merchant": Rig(
        52, (), (Mast(0.35, 54, "gaff", 1, 21, 0.04), Mast(0.78, 52, "square", 1, 21, 0)),
        Paint(_OAK, _UMBER, _OLIVE, _WEATHERED), "quarterdeck", "bluff",
        bowsprit=(17, 9), jibs=1, hold=4, beam=0.38, ensign="striped", ensign_size=9,
    ),
}
# fmt: on

LOOKS = (*RIGS, BATTERY)
