"""The picture aid: one page with no sentence, whose figures are those of the rules in force."""

import math
import re
from dataclasses import replace

import pytest

from babord.drawing.shapes import Box, Group, Text, towards
from babord.engine.sailing import Sailing
from babord.hexes import EDGES
from babord.jobs.check import check
from babord.model.event import PAPERS
from babord.printing.parts.aid import fighting, moving
from babord.printing.parts.aid.example import example_course
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.worked_turn import open_sea
from reading_back import MM, inked_box, overprinted, pages, pages_with_curves, picture, printed, size, texts
from support import DUEL, EXTREME_RULES, babord, battle, file_of, scenario

SETTINGS = PrintSettings("en")
EXTREME = battle(["A u1 B2 SE", "B t0 B5 SE"], ["C u1 N9 NW"], wind="east", more=EXTREME_RULES)


def under(rules, wind="north"):
    return battle(["A cutter B2 SE"], ["B frigate N9 NW"], wind=wind, goals=["reach: east"], more=f"rules: {rules}")


def said(text, language="en"):
    (page,) = texts(printed(text, "aid", language))
    return "".join(page.split())


def figures(shapes, x=0.0, y=0.0):
    """Each text, with where it is. The groups that hold text are moved, and not turned."""
    for shape in shapes:
        if isinstance(shape, Group):
            yield from figures(shape.shapes, x + shape.x, y + shape.y)
        elif isinstance(shape, Text):
            yield shape.text, (x + shape.x, y + shape.y)


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "PICTURE AID reload added to the original rules"),
        ("fr", "AIDE EN IMAGES rechargement ajout à la règle d origine"),
    ],
)
def test_its_only_words_are_its_title_the_markers_label_and_the_key_to_the_dagger(language, words):
    (page,) = texts(printed(DUEL, "aid", language))
    letters = "".join(re.findall(r"[^\W\d]+", page))
    for word in sorted(["Bâbord", "toute", "PM", "PC", *words.split()], key=len, reverse=True):
        letters = letters.replace(word, "")
    assert letters == ""


@pytest.mark.parametrize(("wind", "upwind"), [("north", 0), ("east", 90), ("south", 180), ("west", 270)])
def test_each_price_is_in_the_hex_that_the_step_enters_in_this_wind(wind, upwind):
    table = scenario(under("{movement: {broad_reach: {ahead: 7}, running: {luff: 9}}}")).rules.movement
    found = list(figures(moving.prices(table, wind, Box(-37, -37, 74, 74), SETTINGS)))  # in hexes of 10 mm
    # By the angle off the wind: the prices to port, ahead and to starboard.
    prices = {0: "1-1", 60: "321", 120: "271", 180: "919", 240: "172", 300: "123"}
    for off, three in prices.items():
        ship = towards((0, 0), upwind + off, 22)
        hexes = [towards(ship, upwind + off + swing, 10) for swing in (-60, 0, 60)]
        assert "".join(next((text for text, at in found if math.dist(at, one) < 3), "-") for one in hexes) == three


@pytest.mark.parametrize("wind", EDGES)
@pytest.mark.parametrize(
    "movement",
    [
        "{}",
        "{close_hauled: {ahead: 1, luff: 1}, broad_reach: {luff: 1}}",
        "{close_hauled: {ahead: 12, luff: 12, bear_away: 12}, broad_reach: {ahead: forbidden}}",
    ],
)
def test_the_example_is_a_legal_move_and_its_crossed_step_is_too_dear(movement, wind):
    table = scenario(under(f"{{movement: {movement}}}")).rules.movement
    course, sailing = example_course(table, wind, 5), Sailing(open_sea(wind), table)
    pose, left = course.start, course.pm
    for step in course.steps:
        assert step in sailing.open_steps(pose, left)
        pose, left = step.to, left - step.cost
    assert course.too_dear in set(sailing.steps(pose)) - set(sailing.open_steps(pose, left))
    assert len({course.start.heading, *(step.to.heading for step in course.steps)}) > 1


def test_the_sums_and_the_damage_are_right_and_stop_at_the_tables_strongest_broadside():
    page = said(under("{}"))
    assert "0=02=22+1+2=52+1+2+1=6" in page
    assert "−1−1−1−2−14×−3−1" in page and "5×" not in page
    assert "6×−5−1…" in said(EXTREME)


def test_the_arc_has_the_scores_in_force():
    def scores(rules):
        shot = fighting.example_shot(scenario(under(rules)).rules)
        return sorted(text for text, _ in figures(fighting.arc(shot, Box(0, 0, 70, 50), SETTINGS.ink)))

    assert scores("{}") == ["4+"] * 4 + ["5+"] * 6 + ["6"] * 8
    assert scores("{to_hit: [2, 3], arc: [[1, -1], [2, 0]]}") == ["2+", "3+", "3+"]


@pytest.mark.parametrize("rules", ["{arc: []}", "{arc: [], boarding_hexes: []}"])
def test_with_no_guns_it_has_no_score_and_no_reloading(rules):
    assert "4+" in said(under("{}")) and "reload" in said(under("{}"))
    assert "4+" not in said(under(rules)) and "reload" not in said(under(rules))


def test_a_house_rule_takes_the_place_of_our_dagger():
    usual, house = said(under("{}")), said(under("{arc: [[1, 0]]}"))
    assert (usual.count("*"), house.count("*")) == (0, 2)  # on the arc, and in the key
    assert house.count("†") == usual.count("†") - 1


def test_ships_with_prices_of_their_own_are_listed_by_number():
    ships = [f"S{row} {'cutter' if row == 8 else 'frigate'} B{row} SE" for row in range(1, 9)]
    rules = "rules: {ship_types: {cutter: {movement: {running: {ahead: 9}}}}}"
    page = said(battle(ships, ["B frigate N9 NW"], more=rules))
    assert "8" in page and "9" not in page and "8" not in said(under("{}"))


@pytest.mark.parametrize(
    ("text", "paper", "margin"),
    [(DUEL, "A4", 7), (EXTREME, "Letter", 20), (DUEL, "A5", 7), (under("{arc: []}", "west"), "A3", 7)],
    ids=["usual", "extreme", "small", "large"],
)
def test_it_is_one_page_within_the_margin_with_no_text_on_text(text, paper, margin):
    data = file_of(scenario(text), "aid.pdf", extras=("aid",), paper=paper, margin=margin)
    (page,), (width, height) = pages(data), PAPERS[paper]
    left, top, right, bottom = inked_box(picture(data, 0, 4), 4)
    assert size(page) == (width, height)
    assert min(left, top, width - right, height - bottom) >= margin - 0.25
    assert overprinted(page) == []


def test_low_ink_keeps_every_figure_and_fills_nothing_but_the_pips():
    data = printed(DUEL, "aid", ink="low")
    assert texts(data) == texts(printed(DUEL, "aid"))
    (page,) = pages_with_curves(data)
    filled = [one for one in page.curves + page.rects if one["fill"] and set(one["non_stroking_color"]) != {1}]
    assert max(max(one["width"], one["height"]) for one in filled) * MM < 2.1


def test_it_comes_only_when_asked_for_in_a_kit_a_blank_kit_and_an_event(write, tmp_path):
    def has_it(subject, file, **options):
        return sum("AIDE EN IMAGES" in page for page in texts(file_of(subject, file, language="fr", **options)))

    small = scenario(battle(["A cutter A1 SE"], ["B cutter D4 NW"], the_map="columns: 4, rows: 4"))
    assert (has_it(small, "kit.pdf"), has_it(small, "kit.pdf", extras=("aid",))) == (0, 1)
    assert has_it(replace(small, fleets=()), "aid.pdf", extras=("aid",)) == 1
    event = check(write("e.yaml", "event: E\ntables: [{scenario: premier-duel, copies: 2, map: false}]")).event
    assert (has_it(event, "paper.pdf"), has_it(event, "paper.pdf", extras=("aid",))) == (0, 2)
    babord("build", "premier-duel", "--only", "aide", "-o", tmp_path / "out")
    assert [file.name for file in tmp_path.glob("out/*/*.pdf")] == ["aid.pdf"]
