"""The scenario page as a person uses it, in both homes, or in one where only the page itself is at stake."""

import re

import pytest

from driving import Person, fleet
from reading_back import printed
from support import DUEL, at, edited, scenario

MARKUP = "<img src=x onerror=alert(1)>"
on_disk_only = pytest.mark.parametrize("app", ["disk"], indirect=True)
one_home = pytest.mark.parametrize("visit", ["disk"], indirect=True)


def test_a_new_scenario_takes_its_texts_as_text(visit):
    me = visit()
    me.press("#start-scenario")
    me.fill("title", MARKUP + " bay", language="en")
    me.fill("title", "La baie", language="fr")
    me.press("#add-rule")
    me.page.keyboard.type("No quarter.")
    me.add("France", "ship:frigate", "D4")
    me.add("Britain", "ship:cutter", "K8")
    battle = scenario(me.saved("scenario.yaml"))
    assert (battle.title.texts, battle.special_rules[0]["en"]) == (["La baie", MARKUP + " bay"], "No quarter.")
    assert me.page.locator("#app img").count() == 0


def test_the_tools_make_a_coast_a_battery_a_place_and_a_ship_at_anchor(visit):
    me = visit({"duel.yaml": DUEL}, "duel.yaml")
    me.press('[data-tool="land"]')
    me.drag("A1", "A4")
    me.add("France", "battery", "A2")
    me.add("France", "ship:frigate", "D6")
    me.field("anchored").check()
    me.add("France", "place", "A4")
    me.page.keyboard.type("Cape Grey")
    battle = scenario(me.saved())
    assert (battle.mat.land, battle.places[0].name["en"]) == (set(map(at, ["A1", "A2", "A3", "A4"])), "Cape Grey")
    assert (len(battle.fleets[0].batteries), [ship.anchored for ship in battle.ships]) == (1, [False, True, False])


def test_pasted_rows_become_ships(visit):
    me = visit({"duel.yaml": DUEL}, "duel.yaml")
    me.press("#tab-fleets", f"{fleet(2)} .paste")
    me.page.fill("#rows", f"name\tguns\tarrives\n{MARKUP}\t32\t\nSwift\t14\t2")
    me.keys("Escape")  # by mistake
    me.press(f"{fleet(2)} .paste", "#paste-add")
    assert [(ship.name, ship.arrives) for ship in scenario(me.saved()).ships[2:]] == [(MARKUP, 1), ("Swift", 2)]
    assert me.page.locator("#app img").count() == 0


@one_home
def test_rows_pasted_on_the_map_are_shown_first_and_a_column_can_be_changed(visit):
    me = visit({"duel.yaml": DUEL}, "duel.yaml")
    me.page.evaluate(
        """() => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", "Swift\\t3");
          document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }"""
    )
    me.tab.settle()
    assert ("3 guns" in me.page.inner_text("#pasted-ships"), me.tab.accessibility_faults()) == (True, [])
    assert me.page.is_disabled("#undo")
    me.page.select_option("#column-1", "rate")
    me.tab.settle()
    assert "Third rate" in me.page.inner_text("#pasted-ships")
    me.press("#paste-add")
    assert scenario(me.saved()).ships[1].class_as_typed == "third rate"


@one_home
def test_the_print_dialog_starts_from_the_scenarios_language(visit):
    me = visit({"duel.yaml": edited("title", "titre")}, "duel.yaml")
    for _ in range(2):
        me.page.click("#print")
        assert me.page.input_value("#kit-language") == "fr"
        me.page.select_option("#kit-language", "en")
        me.press("#close")


def test_a_problem_leads_to_its_remedy(visit):
    me = visit({"duel.yaml": DUEL}, "duel.yaml")
    me.press("#tab-fleets", "#add-fleet")
    me.choose("ally", fleet(3), label="Allied with France")
    assert me.codes() == ["bad-value"]
    me.press("#problems button")
    me.keys("Enter")  # on the fleet's "Add a ship", where the problem led
    me.click("D8")
    me.choose("goal", fleet(1), value="hold")
    assert (me.codes(), [one.side for one in scenario(me.saved()).fleets]) == ([], [0, 1, 0])


@one_home
def test_the_page_is_accessible(visit):
    me = visit({"duel.yaml": DUEL}, "duel.yaml")
    me.click("C3")
    assert me.tab.accessibility_faults() == []


def test_the_kit_is_the_commands(visit):
    me = visit({"duel.yaml": DUEL}, "duel.yaml")
    me.press("#print")
    assert me.tab.download("#download-pdf") == ("duel-kit.pdf", printed(DUEL, "kit"))


@one_home
def test_the_print_preview_follows_a_change_made_elsewhere(visit):
    me = visit({"duel.yaml": DUEL}, "duel.yaml")
    me.press("#print")
    me.tab.write("duel.yaml", edited("Duel", "Renamed"))
    me.tab.poll()
    me.page.wait_for_selector(".sheet text:text-is('Renamed')", state="attached")


def test_the_map_works_from_the_keyboard(visit):
    me = visit({"duel.yaml": DUEL}, "duel.yaml")
    me.page.focus("#map")
    me.keys("ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown", "Enter")
    me.keys("Shift+ArrowRight", "Shift+ArrowDown", "r", "r")
    assert me.saved() == edited("C3", "D4", "heading: NE", "heading: S")


@one_home
def test_a_result_goes_when_the_scenario_changes_or_the_games_are_cancelled(visit):
    me = visit({"duel.yaml": edited("C3", "D4", "heading: NE", "heading: S")}, "duel.yaml")
    me.press("#tab-map")
    me.choose("wind", value="west")
    assert "Sylphe (S → SE)" in me.tab.notice()
    me.press("#tab-balance")
    me.page.click("#playtest")
    me.tab.wait_for_result("#results")
    assert not re.search("p10|seed|interval", me.page.inner_text("#results"))
    me.press("#undo")
    assert me.page.locator("#results, #notice .toast, progress").count() == 0
    me.page.click("#playtest")
    me.press(".progress .cancel")
    assert me.page.locator("#verdict h3, progress").count() == 0


@one_home
def test_a_link_that_looks_incomplete_gets_a_hint(visit):
    me = visit({"duel.yaml": DUEL}, "duel.yaml")
    for link, hints in (("www.gabiers", 1), ("https://www.gabiers/", 1), ("www.example.org/club", 0), ("", 0)):
        me.fill("club-link", link)
        assert (me.page.locator("#odd-link").count(), me.codes()) == (hints, [])


def in_view(page, selector):
    box, panel = (page.locator(one).first.bounding_box() for one in (selector, "#forms"))
    return panel["y"] <= box["y"] <= panel["y"] + panel["height"] - box["height"]


@on_disk_only
@pytest.mark.slow
def test_a_suggestion_comes_into_view_in_plain_words(app):
    unfair = edited("type: cutter, at: N9", "type: frigate, pc: 6, at: G6")
    me, page = Person(app.open({"duel.yaml": unfair}, "duel.yaml", size=(1366, 640))), app.page
    me.press("#tab-balance")
    page.click("#balance")
    app.wait_for_result(".suggestion")
    assert (in_view(page, ".progress"), in_view(page, ".apply")) == (True, True)
    assert "of the games that had a winner" in page.inner_text("#suggestions")
    me.press(".progress .cancel", ".suggestion:first-child .apply")
    assert "provisional" in app.notice()


@one_home
def test_a_new_fleet_comes_into_view_and_the_tools_take_its_colour(visit):
    me = visit({"duel.yaml": DUEL}, "duel.yaml")
    me.press("#tab-fleets", "#add-fleet")
    assert (in_view(me.page, f"{fleet(3)} h2"), in_view(me.page, f"{fleet(3)} [data-field$=':goal']")) == (True, True)
    flag = me.page.locator('[data-tool="ship:frigate"] [fill="currentColor"]').first
    colour = me.page.locator("#for-fleet").evaluate("(menu) => getComputedStyle(menu).borderLeftColor")
    assert flag.evaluate("(flag) => getComputedStyle(flag).fill") == colour


@on_disk_only
def test_moving_a_ship_touches_nothing_that_would_restyle_the_whole_page(app):
    me, page = Person(app.open({"duel.yaml": DUEL}, "duel.yaml")), app.page
    me.drag("C3", "D4")
    page.evaluate("""() => {
      window.touched = [];
      const note = (changes) => touched.push(...changes.map(({ target }) => target.localName));
      new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["lang", "value", "transform"] });
    }""")
    me.drag("D4", "E5")
    assert set(page.evaluate("touched")) == {"g"}
