"""The pictures of ships, and the fleets' marks."""

import io
from itertools import pairwise

import pytest
from PIL import ImageChops, ImageOps, ImageStat

from babord.drawing.ink import INKS
from babord.drawing.page import BoundPage, Page
from babord.drawing.pdf import write_pdf
from babord.drawing.pdf_content import PageContents
from babord.drawing.shapes import Box
from babord.model.ship_classes import PLAYS_AS, look_of
from babord.printing.parts.art.fleet_field import fleet_field
from babord.printing.parts.art.fleet_marks import FleetMark, fleet_mark, mark_among, mark_of
from babord.printing.parts.art.plan import top_view
from babord.printing.parts.art.profile import side_view
from babord.printing.parts.art.rigs import LOOKS
from printed_battles import ALLIES
from reading_back import inked_box, picture
from support import DUEL, scenario

LOW, BOX = INKS["low"], Box(5, 5, 40, 30)


def drawn(shape, pixels_per_mm=4):
    file = io.BytesIO()
    write_pdf(file, [BoundPage(Page((50, 40), [shape]))], "", "en", PageContents())
    return picture(file.getvalue(), 0, pixels_per_mm)


def test_every_kind_has_its_own_two_pictures_even_in_black():
    assert {*map(look_of, PLAYS_AS), "frigate", "cutter", "merchant", "battery"} == set(LOOKS)
    assert len({drawn(side_view(look, BOX, "#000000", LOW)).tobytes() for look in LOOKS}) == len(LOOKS)
    assert len({drawn(top_view(look, (25, 20), 24, LOW)).tobytes() for look in LOOKS}) == len(LOOKS)


@pytest.mark.parametrize("look", LOOKS)
def test_a_side_view_stays_in_its_box(look):
    for furled in (False, True):
        left, top, right, bottom = inked_box(drawn(side_view(look, BOX, "#1f4e9c", INKS["colour"], furled=furled)), 4)
        assert min(left - BOX.x, top - BOX.y, BOX.right - right, BOX.bottom - bottom) >= -0.25
        assert right - left > BOX.width / 2


def test_the_port_side_is_the_starboard_side_turned_over():
    port, starboard = (drawn(side_view("brig", BOX, "#000000", LOW, to_the_left=left), 10) for left in (True, False))

    def difference(other):
        return sum(ImageChops.difference(port.reduce(10), other.reduce(10)).convert("L").histogram()[40:])

    assert difference(ImageOps.mirror(starboard)) < 10 < difference(starboard)


def test_allies_share_a_shape_and_other_fleets_do_not():
    assert [mark_of(scenario(ALLIES).fleets, fleet)[:2] for fleet in range(3)] == [(0, 0), (0, 1), (1, 0)]
    assert [mark_of(scenario(DUEL).fleets, fleet)[:2] for fleet in range(2)] == [(0, 0), (1, 0)]


def test_every_mark_that_six_fleets_can_have_differs_in_black():
    marks = [FleetMark(side, ally, "#000000") for side in range(6) for ally in range(min(5, 6 - side))]
    assert len({drawn(fleet_mark(mark, (25, 20), 4, LOW)).tobytes() for mark in marks}) == len(marks)


def test_six_fleets_differ_in_low_ink_from_too_far_to_see_their_marks():
    corners, fields = [(0, 0), (50, 0), (50, 40), (0, 40)], []
    for fleet in range(6):
        picture = drawn(fleet_field(mark_among([0, 0, 1, 1, 2, 2], fleet, "#000000"), corners, LOW), 12)
        fields.append(ImageStat.Stat(picture.convert("L")).mean[0] / 255)
    assert fields[0] - fields[1] > 0.3  # the two fleets of a duel
    assert min(b - a for a, b in pairwise(sorted(fields))) > 0.05
