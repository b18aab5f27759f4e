"""A club's own tables, entered from a scenario and then played by it, in both homes."""

import pytest

from babord.checks.files import check_source
from babord.files.loading.source import Source
from babord.model.rules import Origin
from reading_back import texts
from support import DUEL

MARKUP = "<img src=x>"
RULES = "source: Our sheet\nto_hit: [4, 5, 5]\n"


def test_a_club_enters_its_sheet_from_a_scenario(visit):
    me = visit({"duel.yaml": DUEL + "rules: {to_hit: [4, 5, 5]}\n"}, "duel.yaml")
    app, page = me.tab, me.page
    me.press("#tab-story", "#new-rules")
    page.wait_for_selector("#house")
    me.fill("source", "Our sheet", "#house", "en")
    me.choose("pm", '[data-type="type-frigate"]', value="6")
    page.dblclick('[data-type="type-cutter"] [data-do="confirm"]')
    page.fill("#new-type", MARKUP)
    me.keys("Enter")
    assert (me.codes(), page.locator("#app img").count()) == (["missing-key"], 0)
    me.keys("5")
    me.press("#problems button")
    me.keys("3")
    me.press("#confirm-costs", '#house-movement [data-do="give-back"]')
    page.focus('#diagram-boarding_hexes [tabindex="0"]')
    me.keys("ArrowLeft", " ")
    me.press("#back-to-scenario")

    rules = check_source(Source("rules", app.text("house-rules.yaml"))).rules
    own = [
        (kind.key, points.value)
        for kind in rules.ship_types
        for points in (kind.pm, kind.pc)
        if points.origin == Origin.HOUSE
    ]
    assert own == [("frigate", 6), ("cutter", 6), (MARKUP, 5), (MARKUP, 3)]
    assert [cost.origin for cost in rules.movement.costs] == [Origin.RECONSTRUCTED] + [Origin.HOUSE] * 9
    assert (rules.to_hit.value, rules.arc.origin) == ((4, 5, 5), Origin.RECONSTRUCTED)
    assert set(rules.boarding_hexes.value) == {(1, 0), (0, 1), (1, -1)}


@pytest.mark.parametrize("visit", ["disk"], indirect=True)
def test_the_page_is_accessible(visit):
    assert visit({"rules.yaml": RULES}, "rules.yaml").tab.accessibility_faults() == []


def test_the_rules_pages_credit_the_clubs_sheet(visit):
    me = visit({"rules.yaml": RULES}, "rules.yaml")
    me.press("#print")
    assert "Our sheet" in " ".join(texts(me.tab.download("#download-pdf")[1]))


def test_a_search_for_balance_can_be_stopped_and_goes_with_a_change(visit):
    me = visit({"duel.yaml": DUEL + "rules: rules.yaml\n", "rules.yaml": RULES}, "duel.yaml")
    page = me.page
    me.fill("turns", "20")
    me.press("#tab-balance")
    page.click("#balance")
    me.tab.wait_for_result("#suggestions .result")
    me.press(".progress .cancel")
    assert "stopped early" in page.inner_text("#balance-verdict")
    me.press("#undo")
    assert page.locator("#suggestions, #balance-verdict h3").count() == 0
