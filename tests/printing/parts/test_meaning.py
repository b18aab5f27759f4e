"""What the map shows, measured on the printed page. These hold however it is drawn."""

import math

import pytest
from PIL import ImageChops, ImageStat

from babord.model.mat import BLEED
from reading_back import MM, overprinted, pages, pages_with_curves, picture, printed, texts
from support import at, battle, edited, scenario

PIXELS_PER_MM = 3
DOWNWIND = {"north": (0, 1), "east": (-1, 0), "south": (0, -1), "west": (1, 0)}


def sea(wind, terrain="", goal=None, first="A1 SE"):
    the_map = f"{terrain} columns: 8, rows: 7, hex: 30"
    return battle([f"a frigate {first}"], ["b frigate H7 NW"], wind=wind, the_map=the_map, goals=[goal])


def change(one, other, ink):
    """A picture that is black wherever the two maps are alike."""
    return ImageChops.difference(*(picture(printed(text, "map", ink=ink), 0, PIXELS_PER_MM) for text in (one, other)))


def inside(image, mat, where, share):
    """The square round a hex's centre that is that share of the hex's width."""
    (x, y), half = mat.centre(where), mat.hex_mm * share / 2
    return image.crop([round((edge + BLEED) * PIXELS_PER_MM) for edge in (x - half, y - half, x + half, y + half)])


@pytest.mark.parametrize("ink", ["colour", "low"])
@pytest.mark.parametrize("wind", ["north", "east"])
@pytest.mark.parametrize("kind", ["land", "shoals", "goal"])
def test_land_shoals_and_goals_lie_on_their_hexes(kind, wind, ink):
    hexes = ["C2", "D2", "F5", "A6"]
    listed = f"[{', '.join(hexes)}]"
    text = sea(wind, goal=f"reach: {listed}") if kind == "goal" else sea(wind, f"{kind}: {listed},")
    mat, changed = scenario(text).mat, change(text, sea(wind), ink).convert("L")
    marked = {where: ImageStat.Stat(inside(changed, mat, where, 0.5)).mean[0] for where in mat.grid}
    faintest = min(marked.pop(at(name)) for name in hexes)
    assert faintest > 1
    assert max(marked.values()) < faintest / 2


def arrowheads(page):
    """The way that each open arrowhead on a page points."""
    for curve in page.curves:
        if len(curve["pts"]) == 3 and not curve["fill"]:
            left, tip, right = curve["pts"]
            if math.dist(left, tip) == pytest.approx(math.dist(right, tip), rel=0.02) and math.dist(left, tip) * MM > 2:
                x, y = (tip[axis] - (left[axis] + right[axis]) / 2 for axis in (0, 1))
                yield round(x / math.hypot(x, y), 1), round(y / math.hypot(x, y), 1)


@pytest.mark.parametrize("wind", DOWNWIND)
def test_the_winds_arrows_point_downwind(wind):
    heads = list(arrowheads(pages_with_curves(printed(sea(wind), "map"))[0]))
    assert len(heads) >= 4
    assert set(heads) == {DOWNWIND[wind]}


BEARINGS = {
    "north": {"N": 0, "NE": 60, "SE": 120, "S": 180, "SW": 240, "NW": 300},
    "east": {"NE": 30, "E": 90, "SE": 150, "SW": 210, "W": 270, "NW": 330},
}


@pytest.mark.parametrize(("wind", "heading"), [(wind, heading) for wind in BEARINGS for heading in BEARINGS[wind]])
def test_a_start_mark_faces_its_heading(wind, heading):
    text = sea(wind, first=f"D4 {heading}")
    mark = inside(change(text, sea(wind), "colour").convert("L"), scenario(text).mat, at("D4"), 0.9)
    upright = mark.rotate(BEARINGS[wind][heading]).point(lambda value: 255 * (value > 25))
    left, top, right, bottom = upright.getbbox()
    end = (bottom - top) // 8

    def width(y):
        box = upright.crop((left, y, right, y + end)).getbbox()
        return box[2] - box[0]

    assert bottom - top > 1.5 * (right - left)
    assert width(top) < 0.75 * width(bottom - end)


ROADSTEAD = """
title: Test
wind: WIND
map:
  columns: 9
  rows: 7
  hex: HEX
  land: [A1-B7]
  places:
    - {name: Cape, at: A4}
    - {name: Roads, at: E6}
    - {name: Saint-Mathieu-de-Fine-Terre, at: B2}
    - {name: Anchorage, at: D3}
    - {name: Offing, at: H2}
fleets:
  - name: Compagnie royale des Indes orientales II
    goal: {reach: [I6, I7, H7], ships: [Mutine]}
    ships:
      - {name: Neptune, type: frigate, at: D3, heading: SE, anchored: true}
      - {name: Mutine, type: cutter, at: D5, heading: SE}
    batteries: [{name: Fort, at: B2}]
  - name: Britain
    ships:
      - {name: Neptune, type: frigate, at: H2, heading: SW}
      - {name: Harrier, type: cutter, at: H2, heading: SW, arrives: 13}
"""


def roadstead(wind="east", hex_mm=40):
    return edited("WIND", wind, "HEX", str(hex_mm), text=ROADSTEAD)


def words_on(text, name):
    """The words whose middles are on that hex, with their fonts."""
    mat, found = scenario(text).mat, {}
    for word in pages(printed(text, "map"))[0].extract_words(extra_attrs=["fontname"], use_text_flow=True):
        middle = [(word[one] + word[other]) / 2 * MM - BLEED for one, other in (("x0", "x1"), ("top", "bottom"))]
        if math.dist(middle, mat.centre(at(name))) < mat.hex_mm / 2:
            found[word["text"]] = word["fontname"]
    return found


def test_places_are_upright_on_land_and_italic_at_sea():
    assert "Italic" not in words_on(roadstead(), "A4")["Cape"]
    assert "Italic" in words_on(roadstead(), "E6")["Roads"]


def test_start_marks_give_each_number_and_a_late_ships_turn():
    assert "1" in words_on(roadstead(), "D3")
    assert "3" in words_on(roadstead(), "B2")
    assert {"4", "5", "turn", "13"} <= words_on(roadstead(), "H2").keys()


@pytest.mark.parametrize("ink", ["colour", "low"])
def test_an_anchor_shows_on_its_ships_hex_alone(ink):
    text = roadstead()
    changed, mat = change(text, edited(", anchored: true", "", text=text), ink).convert("L"), scenario(text).mat
    assert sum(changed.histogram()[40:]) == sum(inside(changed, mat, at("D3"), 0.7).histogram()[40:]) > 20


def test_a_goal_says_whose_it_is_once():
    words = texts(printed(roadstead(), "map"))[0]
    assert words.count("GOAL Compagnie royale des Indes orientales II") == 1


@pytest.mark.parametrize("hex_mm", [15, 25, 40])
@pytest.mark.parametrize("wind", ["north", "east"])
def test_labels_that_share_a_hex_do_not_overprint(wind, hex_mm):
    assert overprinted(pages(printed(roadstead(wind, hex_mm), "map"))[0]) == []
