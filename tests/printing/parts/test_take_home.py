"""The take-home game: a real and even duel, with its rules, on one leaf."""

from dataclasses import replace

import pytest
import zxingcpp

from babord.bots.match import Match
from babord.drawing.shapes import towards
from babord.printing.parts.flat_counter import counter_outline
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.take_home.duel import duel
from babord.printing.parts.take_home.front import cut_line
from babord.printing.parts.take_home.strip import counter_size
from reading_back import (
    MM,
    assert_says,
    inked_box,
    overprinted,
    pages,
    pages_with_curves,
    picture,
    printed,
    size,
    texts,
)
from support import EXTREME_RULES, babord, battle, checked, file_of, scenario

HOUSE_RULES = {
    "default": "",
    "no-frigate": "rules: {ship_types: {frigate: false}}",
    "slow": "rules: {ship_types: {frigate: {pm: 2, pc: 9}}, movement: {close_hauled: {ahead: forbidden}}}",
    "dear": "rules: {movement: {close_hauled: {ahead: 6, luff: 6, bear_away: 6}}}",
    "no-guns": "rules: {arc: []}",
    "no-boarding": "rules: {boarding_hexes: [], to_hit: [3, 4], arc: [[1, -1], [2, -2]]}",
    "extreme": EXTREME_RULES,
}
LONGEST_CLUB = f"club: {{name: {'W' * 120}, contact: {'Wm ' * 40}, link: 'https://example.org/{'x' * 280}'}}"


def under(rules, more=""):
    kind = "u1" if rules == "extreme" else "cutter"
    return battle([f"A {kind} B2 SE"], [f"B {kind} N9 NW"], more=f"{HOUSE_RULES[rules]}\n{more}")


def as_a_file(game, rules):
    mat = game.mat
    ships = (
        [f"{s.name} {s.type.key} {s.start.at} {mat.grid.headings[s.start.heading]} pm: {s.pm}, pc: {s.pc}"]
        for s in game.ships
    )
    the_map = f"columns: {mat.columns}, rows: {mat.rows}, land: [{', '.join(map(str, mat.land))}]"
    return battle(*ships, wind=mat.wind, the_map=the_map, more=f"turns: {game.turns}\n{HOUSE_RULES[rules]}")


@pytest.mark.parametrize("rules", HOUSE_RULES)
def test_the_duel_has_no_problem_and_each_half_mirrors_the_other(rules):
    game = duel(scenario(under(rules)).rules, "en")
    result = checked(as_a_file(game, rules))
    assert {problem.code for problem in result.problems} <= {"above-one-die"}  # its points are crossed off in pencil
    assert [(ship.pm, ship.pc) for ship in game.ships] == [
        (ship.type.pm.value, ship.type.pc.value) for ship in game.ships
    ]
    assert result.scenario.mat == game.mat

    def mirrored(at):
        return at._replace(column=game.mat.columns + 1 - at.column)

    west, east = game.ships
    assert game.mat.wind == "north" and game.mat.columns % 2
    assert set(map(mirrored, game.mat.land)) == game.mat.land
    assert (mirrored(west.start.at), -west.start.heading % 6) == east.start
    assert replace(east, name=west.name, id=west.id, number=1, fleet=0, start=west.start) == west


@pytest.mark.parametrize("rules", ["default", "no-frigate", "extreme"])
def test_the_duel_is_even_in_bot_games(rules):
    assert Match(duel(scenario(under(rules)).rules, "en")).play_until(400).verdicts() == ["even"]


@pytest.mark.parametrize("rules", ["slow", "no-guns", "no-boarding"])
def test_rules_that_make_draws_common_favour_neither_ship(rules):
    tally = Match(duel(scenario(under(rules)).rules, "en")).play_until(200)
    assert tally.draws < tally.games and tally.out_of_line() is None


@pytest.mark.parametrize(
    ("rules", "more", "language", "paper", "margin"),
    [
        ("default", "", "en", "A4", 20),
        ("default", "club: Rade", "fr", "Letter", 20),
        ("extreme", LONGEST_CLUB, "fr", "Letter", 7),
        ("no-guns", "club: Rade", "fr", "A3", 7),
    ],
    ids=["wide-margin", "short-page", "longest", "large"],
)
def test_it_is_one_leaf_whose_strip_has_a_blank_back_and_whose_text_can_be_read(rules, more, language, paper, margin):
    data = file_of(
        scenario(under(rules, more)),
        "take-home.pdf",
        extras=("take-home",),
        language=language,
        paper=paper,
        margin=margin,
    )
    (front, back), settings = pages(data), PrintSettings(language, paper, blank_edge=margin)
    cut, (width, height) = cut_line(settings), settings.paper
    assert size(front) == size(back) == (width, height)
    strip = front.crop((0, cut / height * front.height, front.width, front.height)).extract_text()
    assert "Hirondelle" in strip and "Albatros" in strip
    assert inked_box(picture(data, 1, 4), 4)[3] < cut - 3
    for page in (0, 1):
        left, top, right, bottom = inked_box(picture(data, page, 4), 4)
        assert min(left, top, width - right, height - bottom) >= margin - 0.25
    assert overprinted(front) == overprinted(back) == []
    assert [char["text"] for char in front.chars + back.chars if char["size"] < 6.99] == []


def test_a_margin_that_is_too_wide_is_refused_with_a_paper_that_works(tmp_path):
    told = babord("build", "premier-duel", "--only", "take-home", "--margin", "28mm", "-o", tmp_path)
    assert told.returncode == 1
    assert [one for one in ("Jeu à emporter", "28 mm", "--paper A3") if one not in " ".join(told.stderr.split())] == []


def test_the_sea_is_bare_paper():
    front = picture(printed(under("default"), "take-home"), 0, 4).convert("L")
    assert sum(front.histogram()[250:]) > 0.75 * front.width * front.height


def test_the_markers_and_counters_are_large_enough_to_handle():
    front = pages_with_curves(printed(under("default"), "take-home"))[0]
    below = [one for one in front.curves if one["top"] * MM > cut_line(PrintSettings("en")) and one["stroke"]]
    sides = [sorted((one["width"] * MM, one["height"] * MM)) for one in below]
    assert sum(short >= 15 and long < 21 for short, long in sides) >= 4  # two of each


@pytest.mark.parametrize("hex_mm", [17, 20, 24])
def test_a_counter_lies_within_its_hex(hex_mm):
    width, length = counter_size(hex_mm)
    corners = [(x - width / 2, y - length / 2) for x, y in counter_outline((width, length), True)]
    sides = [towards((0, 0), 60 * side, 1) for side in range(6)]
    assert max(x * across + y * down for x, y in corners for across, down in sides) <= hex_mm / 2 + 1e-9


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        (
            "default",
            "from your sides, up to 3 hexes|Boarding|Collisions|Arcs of fire†|The flank†|PM†|PC†",
            "Frigate†|*|play with us",
        ),
        ("no-guns", "no ship fires|Boarding|* House rule", "marker|reload|Arcs of fire"),
        ("no-boarding", "You fire ahead*, up to 2 hexes away*|Arcs of fire*", "board|Board|Arcs of fire†"),
    ],
)
def test_the_rules_are_those_in_force(rules, said, unsaid):
    assert_says(under(rules), ["take-home"], "en", said, unsaid)


@pytest.mark.parametrize("link", ["https://example.org/rade?é=1&b=<2>", "https://example.org/" + "x" * 280])
def test_the_club_is_named_apart_from_the_credit_and_its_code_decodes(link):
    data = printed(under("default", f"club: {{name: A <b> & Co, contact: Fridays, link: '{link}'}}"), "take-home")
    club, credit = texts(data)[1].split("is a game by the club")
    assert "Come and play with us. A <b> & Co Fridays" in club
    assert credit.startswith(" Jeux d’Histoire du Ponant") and "& Co" not in credit
    assert zxingcpp.read_barcode(picture(data, 1, 12)).text == link
