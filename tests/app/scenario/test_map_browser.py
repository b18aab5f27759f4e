"""What the map shows, measured on the screen and held to the scenario and to `check --json`."""

import io
import math

import pytest
from PIL import Image, ImageChops

from support import DUEL, battle, edited, verdict

pytestmark = pytest.mark.parametrize("visit", ["disk"], indirect=True)  # both homes draw with the same code

BOXES = """(nodes) => nodes.map((node) => {
  const { left, top, right, bottom } = node.getBoundingClientRect();
  return { left, top, right, bottom, hex: node.closest("[data-hex]")?.dataset.hex, text: node.textContent };
})"""
# On the screen: the middle of a ship, and the way from there to the top of its drawing.
BOW = """(piece) => {
  const middle = new DOMPoint(0, 0).matrixTransform(piece.getScreenCTM());
  const bow = new DOMPoint(0, -10).matrixTransform(piece.firstElementChild.getScreenCTM());
  return [middle.x, middle.y, bow.x - middle.x, bow.y - middle.y];
}"""


def boxes(me, selector):
    return me.page.eval_on_selector_all(selector, BOXES)


def hexes(me, selector):
    return sorted(box["hex"] for box in boxes(me, selector))


def overlap(one, other):
    sides = (("left", "right"), ("top", "bottom"))
    return all(min(one[end], other[end]) - max(one[start], other[start]) > 0.5 for start, end in sides)


@pytest.mark.parametrize(
    ("wind", "ahead"),
    [
        ("north", {"C3 N": "C2", "C7 NE": "D6", "G3 SE": "H3", "G7 S": "G8", "K3 SW": "J3", "K7 NW": "J6"}),
        ("west", {"C3 NE": "C2", "C7 E": "D7", "G3 SE": "G4", "G7 SW": "F8", "K3 W": "J3", "K7 NW": "J6"}),
    ],
)
def test_each_ship_stands_on_its_hex_with_its_bow_to_the_hex_ahead(visit, wind, ahead):
    ships = [f"S{number} frigate {start}" for number, start in enumerate(ahead)]
    me = visit({"duel.yaml": battle(ships[:3], ships[3:], wind=wind)}, "duel.yaml")
    for start, next_hex in ahead.items():
        here, there = me.spot(name := start.split()[0]), me.spot(next_hex)
        x, y, right, down = me.page.locator(f'.piece[data-hex="{name}"]').evaluate(BOW)
        assert (x, y) == pytest.approx(here, abs=0.5)
        assert math.atan2(right, -down) % math.tau == pytest.approx(
            math.atan2(there[0] - here[0], here[1] - there[1]) % math.tau, abs=0.02
        )


def test_a_ships_drawing_has_its_pointed_end_forward(visit):
    me = visit({"duel.yaml": edited("heading: NE", "heading: N")}, "duel.yaml")
    red, _, blue = Image.open(io.BytesIO(me.page.locator('.piece[data-hex="C3"]').screenshot())).convert("RGB").split()
    drawn = ImageChops.subtract(blue, red).point(lambda bluer: 255 * (bluer > 70))  # what is in the fleet's colour
    drawn = drawn.crop(drawn.getbbox())

    def width(top):
        left, _, right, _ = drawn.crop((0, top, drawn.width, top + 3)).getbbox()
        return right - left

    assert width(0) < 0.75 * width(drawn.height - 3)


def test_late_and_anchored_ships_and_batteries_are_marked(visit):
    french = ["A frigate C3 SE", "B frigate E3 SE anchored: true", "Fort battery A1"]
    text = battle(french, ["C cutter N9 NW", "D cutter N7 NW arrives: 3"], the_map="columns: 15, rows: 11, land: [A1]")
    me = visit({"duel.yaml": text}, "duel.yaml")
    assert hexes(me, ".piece") == ["A1", "C3", "E3", "N7", "N9"]
    assert [hexes(me, f".piece{kind}") for kind in (".late", ":has(.flag)", ".battery")] == [
        ["N7"],
        ["E3", "N7"],
        ["A1"],
    ]
    assert len({path.get_attribute("d") for path in me.page.locator(".flag path").all()}) == 2


def test_a_selected_ship_shows_the_reach_and_the_arcs_of_check(visit):
    me, (sylphe, _) = visit({"duel.yaml": DUEL}, "duel.yaml"), verdict(DUEL)["ships"]
    me.click("C3")
    least = {one["at"]: one["pm"] for one in sorted(sylphe["reach"], key=lambda one: -one["pm"])}
    assert {box["hex"]: int(box["text"]) for box in boxes(me, "#rules .cost text")} == least
    assert hexes(me, "#rules .arc") == hexes(me, "#scores text") == sorted(one["at"] for one in sylphe["arc"])
    by_range = {
        (one["range"], box["text"]) for one in sylphe["arc"] for box in boxes(me, f"[data-hex={one['at']}].score")
    }
    assert len(by_range) == len({distance for distance, _ in by_range}) > 1
    assert hexes(me, "#rules .chosen") == ["C3"]


def test_a_problem_and_a_stroke_show_on_their_hexes(visit):
    me = visit({"duel.yaml": DUEL}, "duel.yaml")
    me.press('[data-tool="land"]')
    me.page.mouse.move(*me.spot("C2"))
    me.page.mouse.down()
    me.page.mouse.move(*me.spot("C4"))
    assert hexes(me, "#stroke .land") == ["C2", "C3", "C4"]
    me.page.mouse.up()
    assert (me.codes(), hexes(me, "#faults .fault.error")) == (["aground"], ["C3"])


@pytest.mark.parametrize(("wind", "headings"), [("north", "N NE SE"), ("west", "NE E SE")])
def test_no_arrow_hides_a_score_to_hit(visit, wind, headings):
    me = visit({"duel.yaml": battle(["A frigate G6 NE"], ["B cutter N9 NW"], wind=wind)}, "duel.yaml")
    me.click("G6")
    for heading in headings.split():
        me.choose("heading", value=heading)
        scores, arrows = boxes(me, "#scores text"), boxes(me, ".handle path")
        for score in scores:  # its box has a whole line's height, and its digits only the middle of that
            spare = (score["bottom"] - score["top"]) * 0.2
            score |= {"top": score["top"] + spare, "bottom": score["bottom"] - spare}
        assert (len(arrows), [one["hex"] for one in scores if any(overlap(one, other) for other in arrows)]) == (6, [])


def test_the_zoom_buttons_cover_no_hex(visit):
    me = visit({"duel.yaml": edited("columns: 15", "columns: 40", "rows: 11", "rows: 30")}, "duel.yaml")
    me.press("#zoom-in")
    assert not overlap(*boxes(me, "#map, #zoom"))
