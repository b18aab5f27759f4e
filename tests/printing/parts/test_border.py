"""The map's border: its cost strips, and the room that each panel has."""

import itertools
import math

import pytest

from babord.drawing.shapes import Box
from babord.model.mat import BLEED, Mat
from babord.printing.parts.chart.cost_strip import cells
from babord.printing.parts.chart.map import Chart
from babord.printing.parts.settings import PrintSettings
from babord.wording.vocabulary import wording_file
from reading_back import MM, pages, picture, printed, texts
from support import battle, scenario

WIND_FROM = {"north": 0, "east": 90, "south": 180, "west": 270}
BEARINGS = (
    {"N": 0, "NE": 60, "SE": 120, "S": 180, "SW": 240, "NW": 300},
    {"NE": 30, "E": 90, "SE": 150, "SW": 210, "W": 270, "NW": 330},
)
# By the angle off the wind: the point of sail, and the cost of a step by the angle that it ends at.
RULES = {
    0: ("in irons", {60: 1}),
    60: ("close-hauled", {0: 3, 60: 2, 120: 1}),
    120: ("broad reach", {60: 2, 120: 1, 180: 1}),
    180: ("running", {120: 1, 180: 1}),
}


def duel(wind="north", the_map="columns: 13, rows: 5", **more):
    return battle(["a frigate A1 SE", "c frigate A3 SE"], ["b cutter C4 NW"], wind=wind, the_map=the_map, **more)


def border(text, paper="A4"):
    return Chart(scenario(text), PrintSettings("en", paper)).border


def middle(char):
    return (char["x0"] + char["x1"]) / 2 * MM - BLEED, (char["top"] + char["bottom"]) / 2 * MM - BLEED


def off_the_wind(bearing, wind):
    return abs((bearing - WIND_FROM[wind] + 180) % 360 - 180)


@pytest.mark.parametrize(("wind", "columns"), [("north", 15), ("east", 12), ("south", 9), ("west", 9)])
def test_each_strip_is_true_to_the_map_and_reads_from_its_seat(wind, columns):
    text = duel(wind, f"columns: {columns}, rows: 4")
    panels, page = border(text, "A3").panels, pages(printed(text, "map", paper="A3"))[0]
    assert (panels.south_strip.width > 245) == (columns > 10)  # so that both kinds of cell are read
    bearings = BEARINGS[wind in ("east", "west")]
    for strip, facing in ((panels.south_strip, 1), (panels.north_strip, -1)):
        seen = set()
        for cell in cells(strip)[::facing][1:]:
            chars = [char for char in page.chars if cell.holds(Box(*middle(char), 0, 0))]
            assert all(char["matrix"][0] * facing > 0 for char in chars)
            heading = "".join(char["text"] for char in chars if char["text"].isupper())
            point, costs = RULES[off_the_wind(bearings[heading], wind)]
            assert point.replace(" ", "") in "".join(char["text"] for char in chars).replace(" ", "")
            # Left to right along the ship's beam, the figures are its steps to port, ahead and to starboard.
            figures = [char for char in chars if char["text"].isdigit()]
            beam = math.radians(bearings[heading] + 90)
            figures.sort(key=lambda char: middle(char)[0] * math.sin(beam) - middle(char)[1] * math.cos(beam))
            wanted = [costs.get(off_the_wind(bearings[heading] + turn, wind)) for turn in (-60, 0, 60)]
            assert [int(char["text"]) for char in figures] == list(filter(None, wanted))
            assert all(char["size"] >= 10 for char in figures)
            seen.add(heading)
        assert seen == set(bearings)


def test_the_strips_show_what_most_ships_pay_and_name_the_others():
    def words(kind):
        rules = f"rules: {{ship_types: {{{kind}: {{movement: {{running: {{ahead: 7}}}}}}}}}}\nturns: 5"
        return texts(printed(duel(more=rules), "map"))[0]

    assert "For ship" not in texts(printed(duel(), "map"))[0]
    for kind, sevens in (("cutter", 0), ("frigate", 2)):
        assert words(kind).count("Ship 3 has other") == 2
        assert words(kind).split().count("7") == sevens


def test_costs_that_are_all_a_house_rule_have_no_dagger():
    table = "in_irons: {ahead: 4, bear_away: 2}, close_hauled: {ahead: 3, luff: 4, bear_away: 2}, "
    table += "broad_reach: {ahead: 2, luff: 3, bear_away: 2}, running: {ahead: 2, luff: 2}"
    assert texts(printed(duel(), "map"))[0].count("†") == 2
    assert "†" not in texts(printed(duel(more=f"rules: {{movement: {{{table}}}}}"), "map"))[0]


@pytest.mark.parametrize("wind", WIND_FROM)
def test_panels_keep_apart_and_off_the_sea_at_every_width(wind):
    for columns in range(3, 60):
        found = border(duel(wind, f"columns: {columns}, rows: 5, hex: 15"))
        boxes = [found.sea.inset(-2), *filter(None, found.panels)]
        assert all(found.box.inset(2).holds(box) for box in boxes)
        assert not any(one.meets(other) for one, other in itertools.combinations(boxes, 2))
        assert bool(found.panels.north_strip) == (found.box.width >= 253.2)


def test_the_clubs_spot_is_bare_paper():
    text = duel(the_map="columns: 19, rows: 4")
    box = border(text).club_slot.box
    spot = picture(printed(text, "map"), 0, 2).crop(
        [round((edge + BLEED) * 2) for edge in (box.x, box.y, box.right, box.bottom)]
    )
    assert box.width > 60
    assert len(spot.getcolors()) == 1


@pytest.mark.parametrize(
    ("wind", "added"), [("north", (14, 74)), ("south", (14, 74)), ("east", (31, 57)), ("west", (31, 57))]
)
def test_the_border_adds_what_saved_scenarios_count_on(wind, added):
    mat = Mat(wind, 15, 11)
    assert [whole - hexes for whole, hexes in zip(mat.size, mat.hexes_size, strict=True)] == pytest.approx(added)


def test_the_maps_labels_exist_in_both_languages():
    assert wording_file("chart.fr").keys() == wording_file("chart.en").keys()
