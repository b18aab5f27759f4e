"""The take-home game: a real and even duel, with its rules, on one leaf."""

from dataclasses import replace

import pytest
import zxingcpp

from babord.bots.match import Match
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.take_home.duel import duel
from babord.printing.parts.take_home.front import cut_line
from reading_back import assert_says, inked_box, overprinted, pages, picture, printed, size, texts
from support import EXTREME_RULES, battle, checked, scenario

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
    assert result.problems == ()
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
    ("rules", "more", "language", "paper"),
    [("default", "", "en", "A4"), ("extreme", LONGEST_CLUB, "fr", "Letter"), ("no-guns", "club: Rade", "fr", "A3")],
    ids=["usual", "longest", "large"],
)
def test_it_is_one_leaf_whose_strip_has_a_blank_back(rules, more, language, paper):
    data, settings = printed(under(rules, more), "take-home", language, paper), PrintSettings(language, paper)
    front, back = pages(data)
    cut, (width, height) = cut_line(settings), settings.paper
    assert size(front) == size(back) == (width, height)
    strip = front.crop((0, cut / height * front.height, front.width, front.height)).extract_text()
    assert "Hirondelle" in strip and "Albatros" in strip
    assert inked_box(picture(data, 1, 4), 4)[3] < cut - 3
    for page in (0, 1):
        left, top, right, bottom = inked_box(picture(data, page, 4), 4)
        assert min(left, top, width - right, height - bottom) >= 6.75
    assert overprinted(front) == overprinted(back) == []


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        (
            "default",
            "from your sides, up to 3 hexes|Boarding|Collisions|Arcs of fire†|The flank†|Frigate†",
            "*|play with us",
        ),
        ("no-guns", "no ship fires|Boarding|* House rule", "marker|reload|Arcs of fire"),
        ("no-boarding", "Fire ahead*, up to 2 hexes away*|Arcs of fire*", "board|Board|Arcs of fire†"),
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
