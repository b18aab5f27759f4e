"""The ship cards, read back from the PDF."""

import io
import math
import re

import pytest

from babord.drawing.ink import INKS
from babord.drawing.page import BoundPage
from babord.drawing.pdf import write_pdf
from babord.drawing.pdf_content import PageContents
from babord.printing.binding import stamped
from babord.printing.parts.card import card_pages
from babord.printing.parts.counters import counter_pages
from babord.printing.parts.kit import Kit
from babord.printing.parts.settings import PrintSettings
from babord.printing.sheets import CannotFit
from printed_battles import ALLIES, ROADSTEAD
from reading_back import MM, inked_box, pages, picture, pieces, printed, texts, words_in
from support import DUEL, WIDEST, battle, scenario, verdict

TEN = battle([f"a{n} cutter {chr(65 + n)}1 S" for n in range(9)], ["b frigate N9 NW"])
ROSE_CENTRE = (103.5, 26.9)
ARC = (3, 47, 17.8, 35.4)


def cards(text, language="en", **settings):
    return [card for page in pages(printed(text, "cards", language, **settings)) for card in pieces(page) if card.chars]


def part_of(card, left, top, width, height):
    x, y = card.bbox[:2]
    return card.within_bbox((x + left / MM, y + top / MM, x + (left + width) / MM, y + (top + height) / MM))


def centre_of(thing, card):
    x, y = (thing["x0"] + thing["x1"]) / 2, (thing["top"] + thing["bottom"]) / 2
    return (x - card.bbox[0]) * MM, (y - card.bbox[1]) * MM


@pytest.mark.parametrize(
    ("paper", "each"), [("A4", 4), ("Letter", 4), ("Legal", 4), ("A3", 9), ("Tabloid", 8), ("A5", 2), ("SRA3", 9)]
)
def test_cards_are_true_size_as_many_as_fit_and_cut_alike_on_every_sheet(paper, each):
    places = [[card.bbox for card in pieces(sheet)] for sheet in pages(printed(TEN, "cards", paper=paper))]
    assert (len(places), len(places[0])) == (math.ceil(10 / each), each)
    for left, top, right, bottom in places[0]:
        assert ((right - left) * MM, (bottom - top) * MM) == pytest.approx((127, 89), abs=0.02)
    assert all(sheet == places[0] for sheet in places)


@pytest.mark.parametrize("draw", [card_pages, counter_pages])
def test_a_wide_margin_stays_blank_and_paper_too_small_is_refused(draw):
    file, (first, *_) = io.BytesIO(), draw(Kit(scenario(TEN), PrintSettings("en", blank_edge=12)))
    write_pdf(file, stamped([BoundPage(first)], "Table 1", "Test", INKS["colour"], "T1"), "", "en", PageContents())
    left, top, right, bottom = inked_box(picture(file.getvalue(), 0, 4), 4)
    assert min(left, top, first.size[0] - right, first.size[1] - bottom) >= 11.75
    assert len(first.piece_slots) >= 4
    with pytest.raises(CannotFit):
        draw(Kit(scenario(TEN), PrintSettings("en", "A5", blank_edge=35)))


@pytest.mark.parametrize(("pm", "pc", "cell"), [(6, 6, 17), (5, 2, 17), (12, 7, 8.5)])
def test_tracks_run_from_the_starting_value_down_to_one(pm, pc, cell):
    card = cards(battle([f"a frigate C3 NE pm: {pm}, pc: {pc}"], ["b cutter N9 NW"]))[0]
    squares = [r for r in card.rects if (r["width"] * MM, r["height"] * MM) == pytest.approx((cell, cell), abs=0.02)]
    squares.sort(key=lambda square: (round(square["top"]), square["x0"]))
    inside = [words_in(card.within_bbox([s[edge] for edge in ("x0", "top", "x1", "bottom")])) for s in squares]
    assert [int(re.search(r"\d+", words)[0]) for words in inside] == [*range(pm, 0, -1), *range(pc, 0, -1)]


@pytest.mark.parametrize("wind", ["north", "east", "south", "west"])
def test_the_rose_lies_as_the_map_does_and_prices_each_step_as_the_engine_does(wind):
    rules = "rules: {ship_types: {brig: {pm: 5, pc: 3, movement: {broad_reach: {ahead: 4, luff: 5}}}}}"
    text = battle(["a brig C3 NE"], ["b cutter N9 NW"], wind=wind, more=rules)
    card, grid = cards(text)[0], scenario(text).mat.grid
    prices = {}
    for char in (char for char in card.chars if char["text"].isdigit()):
        x, y = (one - other for one, other in zip(centre_of(char, card), ROSE_CENTRE, strict=True))
        if math.hypot(x, y) < 17:
            prices[math.degrees(math.atan2(x, -y))] = int(char["text"])
    for index, costs in enumerate(verdict(text)["ships"][0]["costs"].values()):
        off_the_bow = {(bearing - grid.bearing(index) + 180) % 360 - 180: cost for bearing, cost in prices.items()}
        drawn = {round(angle / 20): cost for angle, cost in off_the_bow.items() if abs(angle) < 30}
        assert [drawn.get(side) for side in (-1, 0, 1)] == [costs[helm] for helm in ("port", "ahead", "starboard")]


def scores_by_column(card):
    """The arc's scores from the ship outwards, each column from the bow aft."""
    columns = {}
    for word in part_of(card, *ARC).extract_words(x_tolerance=0.3, y_tolerance=0.5):
        if word["text"][0].isdigit():
            columns.setdefault(round(centre_of(word, card)[0]), []).append(word["text"])
    return [columns[x] for x in sorted(columns)]


def test_the_arc_holds_the_scores_of_the_rules_in_force():
    assert scores_by_column(cards(DUEL)[0]) == [["4+"] * 2, ["5+"] * 3, ["6"] * 4]
    narrow = DUEL + "rules: {to_hit: [3, 6], arc: [[1, 0], [0, 1], [1, 1]]}"
    assert scores_by_column(cards(narrow)[0]) == [["3+"] * 2, ["6"]]


def test_an_arc_too_large_for_its_scores_lists_them():
    text = words_in(cards(DUEL + "rules: {to_hit: [2, 3, 4, 5, 5, 6], arc: [[1, 0], [2, 2], [6, 0]]}")[0])
    assert "2+ at range 1, 5+ at 4, 6 at 6" in text


def test_a_card_offers_only_what_the_ship_may_do():
    warship, merchant = map(words_in, cards(battle(["a frigate C3 NE"], ["b merchant N9 NW"])))
    assert all(said in warship for said in ("1 die per PC", "reloading", "pair of 5s", "Boarding"))
    assert "may not board" in merchant and "Boarding" not in merchant
    unarmed = words_in(cards(DUEL + "rules: {arc: []}")[0])
    assert "may not fire" in unarmed and "Board: roll 4 dice" in unarmed
    assert not any(said in unarmed for said in ("reloading", "hit", "4+"))


def test_a_card_gives_the_whole_damage_for_each_number_of_hits():
    table = words_in(part_of(cards(DUEL)[0], 3, 25, 33.5, 11))
    assert "Hits rolled 1 2 3 4 5" in table
    assert "EnemyPC−1−1−2−3−4" in table.replace(" ", "") and "EnemyPM−1−1−1−1" in table.replace(" ", "")


def test_a_card_says_to_lay_a_die_only_on_a_track_that_takes_one():
    small, large = map(words_in, cards(battle(["a frigate C3 NE"], ["b frigate N9 NW pm: 8, pc: 8"])))
    assert (small.count("lay a die here"), "Only damage moves" in small) == (2, True)
    assert "die here" not in large and "Only damage moves" not in large


def test_a_dagger_is_on_what_is_ours_and_goes_when_house_rules_give_it():
    ours = ("Frigate†", "step†", "fire†", "Boarding†")
    usual = words_in(cards(DUEL)[0]).replace(" †", "†")
    costs = "{in_irons: {ahead: 4, bear_away: 1}, close_hauled: {ahead: 2, luff: 3, bear_away: 1}, "
    costs += "broad_reach: {ahead: 1, luff: 2, bear_away: 1}, running: {ahead: 1, luff: 1}}"
    rules = "ship_types: {frigate: {pm: 5, pc: 4}}, arc: [[1, 0]], boarding_hexes: [[1, 0]]"
    house = words_in(cards(f"{DUEL}rules: {{{rules}, movement: {costs}}}")[0]).replace(" †", "†")
    assert [(thing in usual, thing in house) for thing in ours] == [(True, False)] * 4


@pytest.mark.parametrize("language", ["fr", "en"])
def test_the_longest_names_stay_whole_inside_the_card_at_seven_points_or_more(language):
    rules = f"rules: {{to_hit: [2, 3, 4, 5, 5, 5], ship_types: {{t: {{name: {WIDEST}TT, pm: 12, pc: 12}}}}}}"
    text = battle([f"{WIDEST}SS t AA100 NW"], ["b cutter N9 NW"], the_map="columns: 30, rows: 100", more=rules)
    card = cards(text.replace("F0", WIDEST + "FF"), language)[0]
    assert min(char["size"] for char in card.chars if char["upright"] and not char["matrix"][1]) >= 6.99
    assert len(part_of(card, 2, 2, 123, 85).chars) == len(card.chars)
    heading = "".join(char["text"] for char in part_of(card, 14, 2, 69, 19).chars).replace(" ", "")
    assert heading == f"{WIDEST}SS{WIDEST}TT·{WIDEST}FF"


def test_a_card_says_who_and_where():
    text = texts(printed(DUEL, "cards", "fr"))[0]
    assert all(said in text for said in ("Sylphe", "Frégate", "France", "Capitaine", "C3", "N9, cap NO"))


def test_a_card_says_that_it_is_anchored_late_or_a_battery():
    said = [words_in(card) for card in cards(ROADSTEAD)]
    signs = ("At anchor", "PM for one step", "Arrives turn 3", "the battery surrenders", "Allies")
    assert [[sign in text for sign in signs] for text in said] == [
        [True, False, False, False, True],
        [False, True, False, False, True],
        [False, False, False, True, True],
        [False, True, False, False, False],
        [False, True, True, False, False],
    ]
    assert (said[2].count("4+"), said[2].count("5+")) == (6, 12)


def test_namesakes_differ_by_number_fleet_and_class():
    first, second = (words_in(card) for card in cards(ALLIES) if "Neptune" in words_in(card))
    assert first.startswith("1 Neptune") and "France" in first and "80" in first
    assert second.startswith("4 Neptune") and "Britain" in second and "98" in second
