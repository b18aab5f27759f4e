"""The fold-up, put together in space from the geometry that it is cut by."""

import math
from itertools import pairwise, product

import pytest

from babord.drawing.fonts import CAP_HEIGHT, POINT, text_width
from babord.drawing.ink import INKS
from babord.drawing.shapes import Group, Path, Text, towards
from babord.printing.parts.flat_counter import flat_counter
from babord.printing.parts.fold_up.geometry import SLOT, fold_up_for
from babord.printing.parts.fold_up.pieces import base_piece, sides_piece
from babord.printing.parts.fold_up.steps import seen, standing
from babord.printing.parts.roster import roster
from babord.printing.parts.settings import PrintSettings
from support import DUEL, scenario

CARD = 0.3  # millimetres: card of 200 g/m² is thinner
INK, SIZES = INKS["colour"], [30, 40, 60]
SHIP = roster(scenario(DUEL), PrintSettings("en"))[0]._replace(number=104, name="Bonne Espérance jyp")

each_size = pytest.mark.parametrize("hex_mm", SIZES)


def edges(corners):
    return pairwise([*corners, corners[0]])


def inside(point, corners):
    x, y = point
    crossings = [
        a[0] + (b[0] - a[0]) * (y - a[1]) / (b[1] - a[1]) for a, b in edges(corners) if (a[1] > y) != (b[1] > y)
    ]
    return sum(crossing > x for crossing in crossings) % 2 == 1


def corners_of(box):
    return [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]


def panels(shape, drawn_out=0):
    return list(zip((shape.port, shape.starboard, shape.base), shape.poses(drawn_out), strict=True))


def in_space(shape):
    return [pose(point) for panel, pose in panels(shape) for point in panel.outline]


def is_card(point, panel, pose):
    """Whether that point in space lies within the thickness of the panel."""
    x, y, z = (a - b for a, b in zip(point, pose.origin, strict=True))
    _, dy, dz = pose.down
    return abs(y * dz - z * dy) < CARD / 2 and inside((x, y * dy + z * dz), panel.outline)


def jams(shape, drawn_out=0, shift=(0, 0)):
    """Which sides the base runs into, when it is that far from home and shifted to starboard and upwards."""
    *sides, (base, pose) = panels(shape, drawn_out)
    near_slots = [slot.centre[1] + step * 0.1 for slot in base.slots for step in range(-9, 10)]
    points = [(x + 0.25, y) for x in range(int(shape.length)) for y in near_slots]
    places = [pose(point) for point in points if inside(point, base.outline)]
    solid = [(x, y + shift[0], z + shift[1] + face * CARD / 2) for x, y, z in places for face in (-1, 0, 1)]
    return [any(is_card(point, *side) for point in solid) for side in sides]


def lettering(shapes, place=lambda point: point):
    """Each text, with its corners on the piece: foot left, foot right, top right and top left."""
    for shape in shapes:
        if isinstance(shape, Group):
            turn = shape.scale * complex(math.cos(math.radians(shape.angle)), math.sin(math.radians(shape.angle)))

            def within(point, shape=shape, turn=turn):
                moved = complex(*point) * turn + complex(shape.x, shape.y)
                return place((moved.real, moved.imag))

            yield from lettering(shape.shapes, within)
        elif isinstance(shape, Text):
            width, size = text_width(shape.text, shape.font, shape.size), shape.size * POINT
            left = shape.x - width * (shape.anchor == "middle") / 2
            foot, top = shape.y + size * 0.2 * (not shape.text.isdigit()), shape.y - size * CAP_HEIGHT
            corners = [(left, foot), (left + width, foot), (left + width, top), (left, top)]
            yield shape.text, [place(corner) for corner in corners]


@each_size
def test_it_is_folded_without_stretching_and_stands_level_on_the_edges_of_its_sides(hex_mm):
    shape = fold_up_for(hex_mm)
    for panel, pose in panels(shape):
        for a, b in product(panel.outline, repeat=2):
            assert math.dist(pose(a), pose(b)) == pytest.approx(math.dist(a, b))
    port, starboard, base = shape.poses()
    for x in (0, shape.length):
        assert port((x, shape.ridge)) == pytest.approx(starboard((x, shape.ridge)))
        assert (port((x, 0))[2], starboard((x, 2 * shape.ridge))[2]) == pytest.approx((0, 0))
    assert min(z for *_, z in in_space(shape)) == pytest.approx(0)
    assert len({base(corner)[2] for corner in shape.base.outline}) == 1
    # Its weight lies lower than half its height, so it rights itself from a tilt of more than this.
    height, stance = port((0, shape.ridge))[2], starboard((0, 2 * shape.ridge))[1]
    assert math.degrees(math.atan2(stance, height / 2)) > 24 and height > 20


@pytest.mark.parametrize("has_bow", [True, False])
@pytest.mark.parametrize("hex_mm", [*SIZES, 150])
def test_it_fits_its_hex_on_every_heading(hex_mm, has_bow):
    hexagon = [towards((0, 0), 60 * corner, (hex_mm - 1) / math.sqrt(3)) for corner in range(6)]  # a side faces +x
    for heading, (x, y, _) in product(range(6), in_space(fold_up_for(hex_mm, has_bow))):
        turned = complex(x, y) * complex(math.cos(heading * math.pi / 3), math.sin(heading * math.pi / 3))
        assert inside((turned.real, turned.imag), hexagon)


@each_size
def test_the_slots_meet_end_to_end_and_the_base_slides_all_the_way_in(hex_mm):
    shape = fold_up_for(hex_mm)
    *sides, (base, pose) = panels(shape)
    for (side, side_pose), slot in zip(sides, base.slots, strict=True):
        (own,) = side.slots
        assert side_pose((own.x, own.centre[1])) == pytest.approx(pose((slot.right, slot.centre[1])))
    assert [jams(shape, share * shape.length) for share in (0.6, 0.3, 0)] == [[False, False]] * 3
    assert jams(shape, -1) == [True, True]


@each_size
def test_the_base_holds_the_sides_from_spreading_and_the_tabs_lift_it(hex_mm):
    shape = fold_up_for(hex_mm)
    for shift in ((0.5, 0), (-0.5, 0), (0, 0.5), (0, -0.5)):
        assert jams(shape, shift=shift) == [True, True]
    slot, tab = shape.base.slots[0], shape.port.slots[0]
    # The card between each slot and the edge, which takes the strain, is wide and short.
    assert min(slot.y, tab.y) >= 3 and min(slot.width, tab.width) >= 8
    assert max(slot.width / slot.y, tab.width / tab.y) < 3.5 and SLOT > CARD


@each_size
def test_scissors_reach_each_slot_from_an_edge_and_it_is_printed_where_it_is_cut(hex_mm):
    shape = fold_up_for(hex_mm)
    for draw, own in ((sides_piece, (shape.port, shape.starboard)), (base_piece, (shape.base,))):
        thick = [one for one in draw(SHIP, shape, INK).shapes if isinstance(one, Path) and one.style.width == SLOT]
        slots = [slot for panel in own for slot in panel.slots]
        ends = [(x, slot.centre[1]) for slot in slots for x in (slot.x + SLOT / 2, slot.right - SLOT / 2)]
        assert [end[1:] for path in thick for end in path.segments] == [pytest.approx(end) for end in ends]
        for panel in own:
            assert len(panel.outline) == len(panel.corners) + 4 * len(panel.slots)
            assert not any(inside(slot.centre, panel.outline) for slot in panel.slots)


@each_size
def test_it_has_one_bow_which_stands_out_ahead_and_is_no_corner_of_a_hex(hex_mm):
    points = sorted({(round(x, 6), round(y, 6)) for x, y, _ in in_space(fold_up_for(hex_mm))}, reverse=True)
    assert points[0][1] == 0 and points[0][0] - points[1][0] > hex_mm / 6
    for corners in (fold_up_for(hex_mm).base.corners, [end[1:] for end in cut_out(SHIP, hex_mm)]):
        before, tip, after = (complex(*corner) for corner in corners[1:4])
        angle = (after - tip) / (before - tip)
        assert len(corners) == 5 and abs(math.degrees(math.atan2(angle.imag, angle.real))) < 75


@each_size
def test_each_side_faces_outwards_with_its_number_and_name_upright_above_the_base(hex_mm):
    shape = fold_up_for(hex_mm)
    piece, deck = sides_piece(SHIP, shape, INK), shape.poses().base((0, 0))[2]
    for (panel, pose), outwards in zip(panels(shape), (-1, 1), strict=False):
        own = [(text, corners) for text, corners in lettering(piece.shapes) if inside(corners[0], panel.corners)]
        assert own[0][0] == "104" and own[1][0].startswith("Bonne")
        for _, corners in own:
            assert all(inside(corner, panel.outline) and pose(corner)[2] > deck + CARD for corner in corners)
            start, end, _, top = map(pose, corners)
            # From starboard, the bow is on the right.
            assert top[2] > start[2] and (end[0] - start[0]) * outwards > 0 and start[1] * outwards > top[1] * outwards
    table = corners_of(piece.slot.box)
    assert all(inside(at, shape.starboard.outline) and shape.poses().starboard(at)[2] > deck for at in table)


@each_size
def test_what_names_the_base_is_in_view_from_above(hex_mm):
    shape = fold_up_for(hex_mm)
    piece, (_, starboard, base) = base_piece(SHIP, shape, INK), shape.poses()
    front, width, _ = starboard((shape.length, shape.starboard.slots[0].y))
    mark = next(one for one in reversed(piece.shapes) if isinstance(one, Group))
    round_mark = [towards((mark.x, mark.y), bearing, 10 * mark.scale) for bearing in range(0, 360, 30)]
    numbers = list(lettering(piece.shapes))
    assert [text for text, _ in numbers] == ["104", "104"]
    for point in [*round_mark, *corners_of(piece.slot.box), *(at for _, corners in numbers for at in corners)]:
        x, y, _ = base(point)
        assert inside(point, shape.base.outline) and (x > front or abs(y) > width)


def cut_out(entry, hex_mm):
    return flat_counter(entry, hex_mm, INK).shapes[0].segments[:-1]


@pytest.mark.parametrize("hex_mm", [15, 23, 24, *SIZES])
def test_cutting_a_flat_counters_bow_leaves_its_mark_number_name_and_table(hex_mm):
    piece, outline = flat_counter(SHIP, hex_mm, INK), [end[1:] for end in cut_out(SHIP, hex_mm)]
    mark = min((one for one in piece.shapes if isinstance(one, Group)), key=lambda group: group.x)
    round_mark = [towards((mark.x, mark.y), bearing, 10 * mark.scale) for bearing in range(0, 360, 30)]
    words = list(lettering(piece.shapes))
    assert words[0][0] == "104" and (len(words) > 1) == (hex_mm >= 24)
    points = [*round_mark, *corners_of(piece.slot.box), *(at for _, corners in words for at in corners)]
    assert all(inside(point, outline) for point in points)


def test_the_picture_of_it_shows_the_geometry_that_is_cut():
    shape = fold_up_for(40)
    drawn = {end[-2:] for path in standing(SHIP, shape, INK, 0) for end in path.segments if end[1:]}
    corners = [seen(pose(corner)) for panel, pose in panels(shape) for corner in panel.corners]
    assert [corner for corner in corners if min(math.dist(corner, end) for end in drawn) > 1e-9] == []
