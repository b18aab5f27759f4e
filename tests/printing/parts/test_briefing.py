"""The briefing: one page, with only what this scenario uses."""

import re

import pytest

from babord import resources
from babord.drawing.shapes import Box
from babord.printing.parts import card
from babord.printing.parts.briefing import briefing_pages
from babord.printing.parts.kit import Kit
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.small_map import small_map
from babord.printing.parts.supplies import supplies
from babord.printing.sheets import CannotFit
from printed_battles import ALLIES, ROADSTEAD
from reading_back import assert_says, drawing, overprinted, pages, printed, texts
from support import DUEL, battle, edited, scenario

SHIPPED = {name: path.read_text(encoding="utf-8") for name, path in resources.shipped().items() if name != "festival"}
ONE_PAGE = SHIPPED | {"allies": ALLIES, "roadstead": ROADSTEAD}
TWO = ["a merchant C3 S", "c cutter F3 S"], ["b frigate N9 NW", "d frigate L9 NW"]
THREE = (*TWO, ["e cutter C9 NE"])


def says(text, said, unsaid="Nothing like it", language="en"):
    assert_says(text, ["briefing"], language, said, unsaid)


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("name", ONE_PAGE)
def test_a_usual_briefing_is_one_page(name, language):
    assert len(briefing_pages(Kit(scenario(ONE_PAGE[name]), PrintSettings(language, "Letter")))) == 1


@pytest.mark.parametrize("paper", ["A4", "A5"])
@pytest.mark.parametrize("text", [ALLIES, ROADSTEAD], ids=["allies", "roadstead"])
def test_no_text_lies_on_other_text_in_a_battle(text, paper):
    assert [clash for page in pages(printed(text, "briefing", "fr", paper)) for clash in overprinted(page)] == []


def test_a_margin_that_leaves_no_room_is_refused():
    with pytest.raises(CannotFit):
        briefing_pages(Kit(scenario(), PrintSettings("fr", "A5", blank_edge=40)))


def test_a_plain_duel_has_no_extension():
    unsaid = "Land|Shoals|Goal|House|Allies|anchor|Late ships|battery|Types of ship|Special|Rules for this scenario"
    says(DUEL, "Sylphe is nearest the wind edge|2 for PM, 2 of another colour for PC, 4 to roll|How to win†", unsaid)


def test_each_extension_in_use_is_explained_as_ours():
    said = "Rules for this scenario†|Allies.|Land cannot|At anchor,|Late ships|A battery|“corvette” play as the type"
    says(ROADSTEAD, f"{said}|4+ at range 1, 5+ at range 2, 6 at range 3|at anchor|arrives on turn 3", "Shoals|Goal.")
    says(battle(*TWO, the_map="columns: 15, rows: 11, shoals: [B1]"), "Shoals (shallow water) cannot", "Land")


@pytest.mark.parametrize(
    ("fleets", "goals", "said"),
    [
        (TWO, ["reach: south, ships: [a]"], "bring a to the south edge by the end of turn 30|if that ship surrenders"),
        (TWO, ["reach: south"], "bring any one ship to|has not met its goal by the end of turn 30"),
        (TWO, ["reach: south, count: 2"], "bring 2 ships to|if one of your ships surrenders"),
        (TWO, ["capture: 1"], "if 1 enemy ship surrenders by|has not met its goal"),
        (TWO, ["capture: [b, d]"], "if b and d surrender by"),
        (
            TWO,
            ["capture: 1", "capture: 2"],
            "by the end of turn 30, the game is a draw|meet their goals at the same moment",
        ),
        (TWO, ["hold: 2"], "have at least 2 ships at the end of turn 30|if 1 enemy ship surrenders by"),
        (TWO, ["capture: 1", "hold: 1"], "victory goes to F1"),
        (
            THREE,
            ["hold: 1"],
            "the sides that had a goal lose|F1. You win if yours is the last side|they are listed here",
        ),
    ],
)
def test_each_side_is_told_how_it_wins(fleets, goals, said):
    says(battle(*fleets, goals=goals), said)


@pytest.mark.parametrize("text", [DUEL, ROADSTEAD, DUEL + "victory: Most points.\n"], ids=["duel", "goals", "typed"])
def test_how_to_win_comes_before_the_fleets_and_the_rules(text):
    (page,) = texts(printed(text, "briefing"))
    assert page.index("How to win") < page.index("Start") < page.index("Who plays first") < page.index("What to bring")


@pytest.mark.parametrize("name", [*ONE_PAGE, "crowd"])
def test_the_table_holds_the_map_and_every_card(name):
    crowd = battle(*([f"s{row}x{n} cutter {'ACEGIKMO'[n % 8]}{row + n // 8} S" for n in range(20)] for row in (1, 8)))
    played = scenario(ONE_PAGE.get(name, crowd))
    (width, depth), (map_width, map_depth) = (10 * side for side in supplies(played).space), played.mat.size
    beside_the_map = 2 * ((width - map_width) / 2 // card.SIZE[0]) * (depth // card.SIZE[1])
    assert beside_the_map >= len(played.units)
    assert map_depth <= depth <= 750


def test_a_short_side_is_not_split_between_columns():
    fleets = ([f"s{column}{row} cutter {column}{row} S" for row in range(1, 9)] for column in "ACEGIK")
    data = printed(battle(*fleets, more="briefing: " + "A long story. " * 600), "briefing")
    words = [word | {"page": page.page_number} for page in pages(data) for word in page.extract_words()]
    words = [word for word in words if re.fullmatch(r"s[A-K][2-8],", word["text"])]  # row 1 is also named as tied
    assert len(words) == 42
    assert len({(word["text"][1], word["page"], round(word["x0"])) for word in words}) == 6


def test_ships_too_small_for_their_numbers_still_show_their_fleet_in_low_ink():
    def plan(*fleets):
        played = scenario(battle(*fleets, the_map="columns: 40, rows: 30"))
        block = small_map(played, 150, 100, PrintSettings("en", ink_name="low"))
        return drawing(block.shapes, Box(0, 0, 150, 100), 6).tobytes()

    assert plan(["a frigate C3 S"], ["b frigate N9 S"]) != plan(["b frigate N9 S"], ["a frigate C3 S"])


def test_no_goal_hex_that_is_land_is_named():
    says(battle(*TWO, the_map="columns: 15, rows: 11, land: H6", goals=["reach: [H5-H7]"]), "H5 or H7")


@pytest.mark.parametrize(
    ("language", "unsaid"),
    [("en", " wins|You win|lose|has lost|a draw|victory"), ("fr", " gagne.|gagnez|perdez|perdu|nulle")],
)
@pytest.mark.parametrize(
    "text",
    [DUEL, ROADSTEAD, battle(*THREE, goals=["reach: south", "hold: 1"])],
    ids=["no goal", "capture and hold", "reach"],
)
def test_the_organisers_victory_replaces_every_word_of_ours(text, language, unsaid):
    says(text + "victory: Most points at dusk.\n", "Most points at dusk.", unsaid, language)


def test_a_goal_is_still_placed_under_the_organisers_victory():
    text = battle(*TWO, goals=["reach: south, ships: [a]"], more="victory: Most points.")
    says(text, "The goal of a is the south edge.|is safe: it leaves the map")


def test_fleets_are_grouped_by_side_and_namesakes_are_told_apart():
    fleets = ["Neptune frigate C2 S"], ["Neptune frigate N9 NW"], ["c cutter F5 S"]
    text = edited(
        "name: F0", "name: F0\n    side: League", "name: F2", "name: F2\n    side: League", text=battle(*fleets)
    )
    page = texts(printed(text, "briefing"))[0]
    assert "Neptune (F0) is nearest" in page
    assert page.index("League") < page.index("F0 PM") < page.index("F2 ") < page.index("F1 PM")


def test_a_late_ship_does_not_open_but_a_battery_may():
    late = battle(
        ["a frigate C1 S arrives: 2", "c cutter C5 S"], ["b frigate N9 NW"], the_map="columns: 15, rows: 11, land: H2"
    )
    says(late, "c is nearest")
    says(late + "    batteries: [{name: Fort, at: H2}]\n", "Fort is nearest")


@pytest.mark.parametrize("key", ["briefing", "victory", "special_rules"])
def test_lists_stay_lists_and_hang_from_their_markers(key):
    text = f"{DUEL}{key}: |\n  Orders:\n  - alpha {'omega ' * 16}\n  - beta\n  1. gamma\n  2) <b>delta</b>\n"
    words = pages(printed(text, "briefing"))[0].extract_words(use_text_flow=True)
    first = next(index for index, word in enumerate(words) if word["text"] == "alpha")
    bullet, alpha, *item = words[first - 1 : first + 17]
    second_line = next(word for word in item if word["top"] > alpha["top"] + 1)
    assert (bullet["text"], second_line["x0"]) == ("•", pytest.approx(alpha["x0"]))
    says(text, "• beta 1. gamma 2) <b>delta</b>")


def test_special_rules_are_listed_as_typed():
    rules = f'special_rules: ["Fog <b>falls</b>.", "— Fire!", "{"- " * 40}end"]'
    says(DUEL + rules, f"Special rules • Fog <b>falls</b>. — Fire! • {'- ' * 39}end", "Special rules†")


@pytest.mark.parametrize("paper", ["A4", "A5"])
def test_a_long_briefing_runs_on_and_loses_no_word(paper):
    words = [f"word{n}" for n in range(2500)]
    sheets = texts(printed(DUEL + "briefing: " + " ".join(words), "briefing", paper=paper))
    assert len(sheets) > 1
    assert [word for word in " ".join(sheets).split() if word.startswith("word")] == words


def test_two_hundred_ships_are_all_listed():
    fleets = [[f"s{f}x{n} cutter {'ACEGIKMOQS'[n % 10]}{f * 14 + n // 10 + 1} S" for n in range(100)] for f in (0, 1)]
    data = printed(battle(*fleets, the_map="columns: 20, rows: 26, hex: 15"), "briefing")
    listed = " ".join(texts(data))
    assert all(f"s{f}x{n}," in listed for f in (0, 1) for n in range(100))
    assert overprinted(pages(data)[-1]) == []


@pytest.mark.parametrize(
    ("rules", "language", "said", "unsaid"),
    [
        ("{}", "en", "It blocks fire if|do not block fire.", "boarding"),
        ("{boarding_hexes: [[2, 0]]}", "en", "It blocks fire and boarding if", "blocks fire if"),
        ("{boarding_hexes: [[2, 0]]}", "fr", "bloque le tir et empêche l’abordage si", "le tir si"),
        (
            "{arc: [], boarding_hexes: []}",
            "en",
            "Land cannot be entered.|2 of another colour for PC.",
            "block|reload|to roll",
        ),
    ],
)
def test_the_briefing_says_what_land_blocks(rules, language, said, unsaid):
    race = edited("  - name: France\n", "  - name: France\n    goal: {reach: south}\n")
    text = edited("  rows: 11", "  rows: 11\n  land: [A1]\n  shoals: [B1]", text=race) + f"rules: {rules}"
    assert_says(text, ("briefing",), language, said, unsaid)
