"""The parts for a table with its own mat."""

import itertools
import random
import re

import pytest

from babord.drawing.shapes import Box
from babord.jobs.check import check
from babord.printing.contents import Stock
from babord.printing.parts.cloth import MOST_SHEETS, cloth_pages
from babord.printing.parts.kit import Kit
from babord.printing.parts.settings import PrintSettings
from babord.printing.sheets.packing import pack
from babord.wording.vocabulary import wording_file
from printed_battles import ROADSTEAD
from reading_back import MM, hex_names, inked_box, overprinted, pages, picture, printed, size, texts
from support import at, battle, file_of, print_job, scenario

HEADINGS = {"north": ("SE", "NW"), "south": ("NE", "SW"), "east": ("SW", "NW"), "west": ("NE", "SE")}


def coast(wind="north", the_map="columns: 15, rows: 11, land: [A1-H1, D2, K6], shoals: [K7, F9]"):
    first, second = HEADINGS[wind]
    ships = [f"Sylphe frigate C4 {first}"], [f"Alert cutter M9 {second}"]
    return battle(*ships, wind=wind, the_map=the_map, goals=["reach: [N3, N4]"]).replace("F0", "France")


def laid(text, paper="A4"):
    """For each sheet, where the name of each hex of its pieces is."""
    return [hex_names(page) for page in pages(printed(text, "cloth", paper=paper))[1:]]


@pytest.mark.parametrize("wind", ["north", "west"])
def test_each_hex_that_is_not_open_sea_is_on_one_piece_at_true_scale(wind):
    mat, sheets = scenario(coast(wind)).mat, laid(coast(wind))
    assert sorted(at(name) for sheet in sheets for name in sheet) == sorted(
        {*mat.land, *mat.shoals, at("N3"), at("N4")}
    )
    (sheet,) = (sheet for sheet in sheets if "K6" in sheet)
    for axis in (0, 1):
        apart = mat.centre(at("K7"))[axis] - mat.centre(at("K6"))[axis]
        assert sheet["K7"][axis] - sheet["K6"][axis] == pytest.approx(apart, abs=1.7 if axis == 0 else 0.1)


@pytest.mark.parametrize("wind", HEADINGS)
def test_the_strips_name_every_column_and_row_at_true_scale_on_edges_that_the_wind_leaves_free(wind):
    data, mat = printed(coast(wind), "cloth"), scenario(coast(wind)).mat
    said = " ".join(texts(data)[1:])
    assert f"{wind.capitalize()} edge" not in said
    rows = sorted((int(a), int(b)) for a, b in re.findall(r"rows (\d+) to (\d+)", said))
    assert [row for first, last in rows for row in range(first, last + 1)] == list(range(1, 12))
    large = [c for page in pages(data)[1:] for c in page.chars if "Spectral-SemiBold" in c["fontname"]]
    letters = {c["text"]: (c["x0"] + c["x1"]) / 2 * MM for c in large if c["upright"] and c["size"] > 20}
    digits = {c["text"]: (c["x0"] + c["x1"]) / 2 * MM for c in large if c["text"] in "24"}
    assert sorted(letters) == list("ABCDEFGHIJKLMNO")
    assert letters["D"] - letters["A"] == pytest.approx(mat.centre(at("D1"))[0] - mat.centre(at("A1"))[0], abs=0.1)
    assert digits["4"] - digits["2"] == pytest.approx(mat.centre(at("A4"))[1] - mat.centre(at("A2"))[1], abs=0.1)


def test_the_plan_names_every_hex_and_says_where_each_ship_starts():
    data = printed(coast(), "cloth")
    assert set(map(str, scenario(coast()).mat.grid)) <= hex_names(pages(data)[0]).keys()
    assert "1 Sylphe C4 SE" in texts(data)[0]


@pytest.mark.parametrize(
    ("the_map", "said"),
    [
        ("columns: 40, rows: 22, land: [P1-AN22]", "Only the shore is printed"),
        ("columns: 40, rows: 22, shoals: [P1-AN22]", "no pieces"),
    ],
)
def test_a_large_map_takes_a_bounded_number_of_sheets_and_says_what_it_lacks(the_map, said):
    sheets = texts(printed(coast(the_map=the_map), "cloth"))
    assert said in sheets[0]
    assert len(sheets) <= 1 + MOST_SHEETS
    assert ("P9" in " ".join(sheets[1:])) == ("shore" in said)


@pytest.mark.parametrize(
    ("text", "language", "paper"),
    [
        (ROADSTEAD, "fr", "Letter"),
        (coast("east", "columns: 30, rows: 12, hex: 15, land: [A1-H1, K6], shoals: [K7]"), "en", "A5"),
        (coast("south", "columns: 14, rows: 9, hex: 150, land: [A1]"), "fr", "A3"),
    ],
    ids=["battle", "small-hexes", "large-hexes"],
)
def test_nothing_is_overprinted_or_near_the_edge(text, language, paper):
    data = printed(text, "cloth", language, paper)
    for number, page in enumerate(pages(data)):
        (width, height), (left, top, right, bottom) = size(page), inked_box(picture(data, number, 4), 4)
        assert min(left, top, width - right, height - bottom) >= 6.7
        assert overprinted(page) == []


def test_only_a_table_with_its_own_mat_gets_them_on_card_and_each_piece_names_it(write):
    write("coast.yaml", coast())
    event = check(write("e.yaml", "event: E\ntables: [coast.yaml, {scenario: coast.yaml, map: false}]")).event
    holders = {(one.table, one.stock) for file in print_job(event).files for one in file.bundles if one.part == "cloth"}
    assert holders == {(2, Stock.CARD)}
    sheets = [text for text in texts(file_of(event, "card-stock.pdf")) if "glue them end to end" in text]
    pieces = sum(len(page.piece_slots) for page in cloth_pages(Kit(scenario(coast()), PrintSettings("en"))))
    assert pieces == 10  # five lengths of strip, the coast in two, the island, the shoal and the goal
    assert sum(text.count("Table 2") for text in sheets) == pieces + len(sheets)


def test_packed_pieces_stay_in_the_room_and_apart():
    chance, room = random.Random(1), Box(10, 20, 280, 180)
    sizes = [(chance.uniform(5, 280), chance.uniform(5, 90)) for _ in range(60)]
    placed = [(spot.sheet, Box(spot.x, spot.y, *one)) for spot, one in zip(pack(sizes, room, 60), sizes, strict=True)]
    assert all(room.inset(-0.001).holds(box) for _, box in placed)
    assert not any(a == b and one.meets(other) for (a, one), (b, other) in itertools.combinations(placed, 2))
    assert pack(sizes, room, 2) is None and pack([(281, 5)], room, 9) is None


@pytest.mark.parametrize("file", ["cloth", "take-home"])
def test_the_labels_exist_in_both_languages(file):
    assert wording_file(f"{file}.fr").keys() == wording_file(f"{file}.en").keys()
