"""A ship or a battery seen from the side, on a strip of sea."""

from functools import lru_cache
from itertools import pairwise

from babord.drawing.ink import WHITE, Ink, tint
from babord.drawing.shapes import Box, Group, Path, Segment, Shape, Style, lines
from babord.hexes import Point
from babord.printing.parts.art.battery import FLAG_TOP, battery_shapes
from babord.printing.parts.art.curves import between, bounds, bow, mirrored, stroke
from babord.printing.parts.art.engraving import Engraving
from babord.printing.parts.art.flags import ensign, ensign_middle, pennant
from babord.printing.parts.art.hulls import Hull
from babord.printing.parts.art.rigs import BATTERY, RIGS
from babord.printing.parts.art.sails import SailPlan

_SMALLEST_FRAME = (102, 75)  # small craft are not enlarged past this, so that they still look small
_SEA = 5.5
FINE_SCALE = 0.33  # millimetres to the unit, from which seams and ratlines can be printed


def engraving_at(scale: float, ink: Ink) -> Engraving:
    """The lines for a side view that is printed at that many millimetres to the unit."""
    return Engraving(ink, round(max(0.3, 0.095 / scale), 1), scale >= FINE_SCALE)


def side_view(look: str, box: Box, colour: str, ink: Ink, *, to_the_left: bool = False, furled: bool = False) -> Shape:
    """The picture for one of `rigs.LOOKS`, with flags of that colour. It stands on the foot of the box, centred."""
    engraving = engraving_at(min(box.width / 120, box.height / 90), ink)
    shapes, frame = _picture(look, colour, engraving, to_the_left, furled)
    scale = min(box.width / max(frame.width, _SMALLEST_FRAME[0]), box.height / max(frame.height, _SMALLEST_FRAME[1]))
    return Group(shapes, box.centre[0] - frame.centre[0] * scale, box.bottom - frame.bottom * scale, scale=scale)


@lru_cache(maxsize=256)
def _picture(look: str, colour: str, engraving: Engraving, to_the_left: bool, furled: bool) -> tuple[list[Shape], Box]:
    if to_the_left:
        shapes, frame = _picture(look, colour, engraving, False, furled)
        return mirrored(shapes), frame._replace(x=-frame.right)
    shapes, _ = with_flags(look, colour, engraving, furled)
    above = bounds(shapes).inset(-1)
    return [*shapes, *_sea(above.x + 1, above.right - 1, engraving)], above._replace(height=_SEA - above.y)


def with_flags(
    look: str, colour: str, engraving: Engraving, furled: bool, enlarged: float = 1
) -> tuple[list[Shape], Point]:
    """A ship or battery that faces right, with no sea; and the middle of its ensign. The flags may be `enlarged`."""
    if look == BATTERY:
        flag = ensign("plain", FLAG_TOP, 15 * enlarged, 0, colour, engraving)
        return [*flag, *battery_shapes(engraving)], ensign_middle(FLAG_TOP, 15 * enlarged)
    rig = RIGS[look]
    size = rig.ensign_size * enlarged
    hull = Hull(rig, engraving)
    sails = SailPlan(rig, hull, engraving, furled)
    aftmost, main = rig.masts[0], max(rig.masts, key=lambda mast: mast.height)
    flags: list[Shape] = []
    if aftmost.lower != "lateen" and rig.stern != "poop":
        x, y = sails.peak(aftmost)
        top = (x - 0.3, y + 0.6)
        flags += ensign(rig.ensign, top, size, -0.2, colour, engraving)
    else:
        x, y = hull.taffrail
        staff = size * 1.5
        top = (x - staff * 0.16, y - staff)
        flags.append(lines([[(x + 0.6, y + 1), between((x, y), top, 1.05)]], engraving.spar(0.6)))
        flags += ensign(rig.ensign, top, size, 0.16, colour, engraving)
    x, y = sails.peak(main) if main.lower == "lateen" else sails.on(main, 1)
    heads: list[Shape] = [lines([[(x, y), (x, y - 2.6)]], engraving.spar(0.45))]
    if rig.flagship:
        heads += ensign("plain", (x, y - 2.4), 8, 0, colour, engraving)
    else:
        heads.append(pennant((x, y - 2.2), (22 if rig.ports else 10) * enlarged, colour, engraving))
    return [*sails.shapes(), *heads, *flags, *hull.shapes()], ensign_middle(top, size)


def _sea(left: float, right: float, engraving: Engraving) -> list[Shape]:
    """A wash that hides the keel and fades out at both ends, under an engraver's wavy strokes."""
    ink, width = engraving.ink, right - left
    count = round(width / 7.5)
    crests = [(left + width * index / count, -0.5 + 0.35 * (index * 7 % 3 - 1)) for index in range(count + 1)]
    surface: list[Segment] = [("M", *crests[0])]
    surface += [bow(start, end, -0.2, -0.02) for start, end in pairwise(crests)]
    body = [*surface, ("C", right - 4, _SEA + 1, right - 20, _SEA - 0.4, left + width / 2, _SEA - 0.4)]
    body += [("C", left + 20, _SEA - 0.4, left + 4, _SEA + 1, *crests[0]), ("Z",)]
    ripples: list[Segment] = []
    for row, y in enumerate((1.7, 2.9, 4)):
        inset, strokes = 5 + row * 7, count // 2 - row
        step = (width - 2 * inset) / strokes
        for index in range(strokes):
            x = left + inset + step * index + (index * 5 + row * 3) % 4
            ripples += stroke((x, y), (x + step * 0.55, y), -0.05)
    return [
        Path(body, Style(WHITE if ink.low else tint(ink.wind, 0.1, ink.sea))),
        Path(surface, engraving.line(1, ink.wind)),
        Path(ripples, engraving.line(0.6, ink.wind)),
    ]
