"""A gesture does only what the user saw, however quick the hand."""

import pytest

from driving import Person, fleet
from support import DUEL, at, battle, edited, scenario

on_disk_only = pytest.mark.parametrize("app", ["disk"], indirect=True)

FOUR = battle(
    ["Sylphe frigate C3 NE", "Marie merchant E3 SE"],
    ["Alert cutter N9 NW", "Swift cutter N8 NW"],
    ["Fama cutter N3 SW"],
    ["Argo cutter H1 S"],
    goals=["reach: south"],
)
# After a first click, puts a box that sends a change under the pointer, as a form that opens or closes may.
SLIDE = """() => addEventListener("click", ({ clientX, clientY }) => {
  const box = document.querySelector("fieldset input");
  box.style.cssText = `position: fixed; z-index: 9; margin: 0; left: ${clientX - 5}px; top: ${clientY - 5}px`;
}, { once: true })"""


def double_click(me, selector):
    """As a person's, in which the page has answered the first click before the second."""
    (target := me.page.locator(selector).first).scroll_into_view_if_needed()
    box = target.bounding_box()
    me.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    for count in (1, 2):
        me.page.mouse.down(click_count=count)
        me.page.mouse.up(click_count=count)
        me.tab.settle()


@pytest.mark.parametrize(("target", "ships"), [("#remove-piece", 5), (".piece-row", 6)])
def test_the_second_click_ticks_no_box_that_slid_under_it(visit, target, ships):
    me = visit({"duel.yaml": FOUR}, "duel.yaml")
    me.click("H1")
    me.page.evaluate(SLIDE)
    double_click(me, target)
    assert (me.page.locator(".piece-row").count(), "goal: {reach: south}" in me.saved()) == (ships, True)


def test_a_double_click_removes_one_fleet(visit):
    me = visit({"duel.yaml": FOUR}, "duel.yaml")
    me.press("#tab-fleets")
    double_click(me, f'{fleet(3)} [data-do="remove"]')
    assert [one.name["en"] for one in scenario(me.saved()).fleets] == ["F0", "F1", "F3"]


def test_a_double_click_that_closes_a_dialog_does_not_paint_the_map_under_it(visit):
    me = visit({"duel.yaml": DUEL}, "duel.yaml")
    me.press('[data-tool="land"]', "#zoom-in", "#tab-fleets", ".paste")
    double_click(me, "#close")
    assert me.saved() == DUEL


def test_enter_twice_pastes_once(visit):
    me = visit({"duel.yaml": DUEL}, "duel.yaml")
    me.press("#tab-fleets", ".paste")
    me.page.fill("#rows", "Swift; cutter")
    me.page.evaluate("() => { for (const _ of 'ab') document.querySelector('#paste-add').click(); }")  # as Enter does
    me.tab.settle()
    assert [ship.name for ship in scenario(me.saved()).ships] == ["Sylphe", "Swift", "Alert"]


def test_quick_typing_and_clicking_reach_the_ship_that_was_shown(visit):
    me = visit({"duel.yaml": FOUR}, "duel.yaml")
    me.click("C3")
    me.field("name").press_sequentially("La ")
    me.click("N9")
    assert me.field("name").input_value() == "Alert"
    me.drag("N8", "M8")  # beside the selected ship, under where its arrow would be
    me.choose("goal", fleet(1), value="capture")
    me.page.evaluate("for (const box of [...document.querySelectorAll('fieldset input')].slice(0, 2)) box.click()")
    read = scenario(me.saved())
    assert (read.fleets[0].goal.ships, read.ships[3].start.at) == (("Alert", "Swift"), at("M8"))
    assert read.ships[2].start == scenario(FOUR).ships[2].start


@pytest.mark.parametrize("leave", ["menu", "undo"])
def test_the_goal_brush_is_put_down_with_its_kind_of_goal(visit, leave):
    me = visit({"duel.yaml": edited("name: France", "name: France\n    goal: {hold: 1}")}, "duel.yaml")
    me.press("#tab-fleets")
    me.choose("goal", fleet(1), value="hexes")
    me.choose("goal", fleet(1), value="hold") if leave == "menu" else me.press("#undo")
    me.click("H6")
    assert scenario(me.saved()).fleets[0].goal.kind == "hold"


def test_with_a_brush_in_hand_keys_leave_the_selected_ship_alone(visit):
    me = visit({"duel.yaml": DUEL}, "duel.yaml")
    me.click("C3")
    me.press('[data-tool="land"]')
    me.keys("r", "Shift+ArrowDown", "Delete")
    assert me.saved() == DUEL


def test_r_just_after_adding_a_ship_turns_that_ship(visit):
    me = visit({"duel.yaml": DUEL}, "duel.yaml")
    me.click("C3")
    me.press('[data-tool="ship:cutter"]')
    me.keys("ArrowDown", "ArrowDown")
    me.keys_at_once("Enter", "r")
    sylphe, turned, _ = scenario(me.saved()).ships
    me.press("#undo")
    assert sylphe.start == scenario(DUEL).ships[0].start
    assert turned.start.heading == (scenario(me.saved()).ships[1].start.heading + 1) % 6


def test_undo_in_an_emptied_name_brings_back_the_name_and_nothing_else(visit):
    me = visit({"duel.yaml": DUEL}, "duel.yaml")
    me.drag("C3", "D4")
    me.fill("name", "")
    me.keys("Control+z")
    assert (me.field("name").input_value(), me.saved()) == ("Sylphe", edited("C3", "D4"))


def test_undo_in_a_box_that_is_not_sent_yet_is_that_boxs_own(visit):
    me = visit({"rules.yaml": "source: Ours\nto_hit: [4, 5, 6]\n"}, "rules.yaml")
    me.fill("source", "Changed", "#house", "en")
    me.page.locator("#new-type").press_sequentially("Brig")
    me.keys("Control+z")
    assert (me.page.input_value("#new-type"), "Changed" in me.saved("rules.yaml")) == ("", True)


def test_the_winds_that_arrow_keys_pass_through_leave_no_trace(visit):
    text = edited("heading: NE", "heading: S", "  hex:", "  land: [F5, G5, H4, I4, E7, F7, G8]\n  hex:")
    me = visit({"duel.yaml": text}, "duel.yaml")
    me.press("#tab-map")
    me.field("wind").focus()
    me.keys("ArrowDown")
    assert "Sylphe (S → " in me.tab.notice()
    me.keys("ArrowDown")
    assert me.saved() == edited("north", "south", text=text)
    me.keys("Control+z")
    assert me.saved() == text


class Tablet(Person):
    def __init__(self, app):
        super().__init__(app.open({"duel.yaml": DUEL}, "duel.yaml", size=(820, 1180), has_touch=True))
        self.screen = app.context.new_cdp_session(app.page)

    def touch(self, *moments, held=False):
        for index, points in enumerate([*moments, []]):
            kind = "touchMove" if index and points else "touchStart" if points else "touchEnd"
            fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
            self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
            if held and not index:
                self.page.wait_for_selector("#stroke polygon")
        self.tab.settle()


@on_disk_only
def test_on_a_tablet_a_tap_paints_and_a_scroll_or_a_pinch_does_not(app):
    me, page = Tablet(app), app.page
    page.tap('[data-tool="land"]')
    me.touch([me.spot("H6")])
    me.touch([me.spot("A8")], [me.spot("A9")], [me.spot("A10")], held=True)
    me.touch(*([me.spot(name)] for name in ("E4", "F4", "G4", "J4")))
    (x, y), address = me.spot("B4"), page.url
    me.touch(*([(x + 55 * step, y)] for step in range(12)))  # long enough for the browser's own gesture of going back
    page.wait_for_timeout(500)
    assert page.url == address
    width = page.locator("#sheet").bounding_box()["width"]
    me.touch(*([me.spot(f"{one}5"), me.spot(f"{other}5")] for one, other in ("GI", "FJ", "EK", "DL")))
    assert page.locator("#sheet").bounding_box()["width"] > width
    assert scenario(me.saved()).mat.land == set(map(at, ["H6", "A8", "A9", "A10"]))
    assert page.evaluate("document.documentElement.scrollWidth") == 820


@on_disk_only
def test_after_a_drag_by_touch_the_hex_field_shows_the_new_hex(app):
    me = Tablet(app)
    me.touch([me.spot("C3")])
    me.fill("at", "D4")
    me.touch(*([me.spot(name)] for name in ("D4", "E5", "F6")))
    assert (me.field("at").input_value(), me.saved()) == ("F6", edited("C3", "F6"))
