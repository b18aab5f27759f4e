"""The counter sheets, read back from the PDF."""

import math
from collections import Counter

import pytest

from babord.printing.parts.flat_counter import counter_size
from babord.printing.parts.fold_up import fold_up_size
from babord.printing.parts.supplies import supplies
from printed_battles import ROADSTEAD
from reading_back import MM, cut_marks, pages, pieces, printed, words_in
from support import DUEL, WIDEST, battle, edited, scenario


def fleet_of(count, hex_mm):
    ships = [f"s{n}x cutter {chr(65 + n % 20)}{1 + n // 20} S" for n in range(count)]
    return battle(ships[1:], ships[:1], the_map=f"columns: 20, rows: 12, hex: {hex_mm}")


def of_size(sheets, size):
    def has_it(piece):
        return (piece.width * MM, piece.height * MM) == pytest.approx(size, abs=0.03)

    return [words_in(piece) for sheet in sheets for piece in pieces(sheet) if has_it(piece)]


@pytest.mark.parametrize("hex_mm", [15, 29, 30, 40, 150])
def test_each_ship_has_its_pieces_and_they_fit_the_hexes(hex_mm):
    sheets = pages(printed(fleet_of(10, hex_mm), "counters"))
    assert math.hypot(*counter_size(hex_mm)) < 0.95 * hex_mm
    assert fold_up_size(hex_mm)[0] < 0.9 * hex_mm
    flats, standing = of_size(sheets, counter_size(hex_mm)), of_size(sheets, fold_up_size(hex_mm))
    assert {text.split()[0] for text in flats} == {str(number) for number in range(1, 11)}
    assert any("s8x" in text for text in flats) == (hex_mm > 15)
    assert {text.count(f"s{n}x") for n in range(10) for text in standing} == ({0, 2} if hex_mm >= 30 else set())
    assert all(any(f"s{n}x" in text for text in standing) for n in range(10)) == (hex_mm >= 30)
    markers = Counter(words_in(piece) for sheet in sheets for piece in pieces(sheet))
    assert markers["reload"] >= 10 and markers["turn"] >= 1
    assert min(char["size"] for sheet in sheets for char in sheet.chars if not char["matrix"][1]) >= 4.99


@pytest.mark.parametrize(("ships", "count"), [(2, 1), (9, 1), (10, 2)])
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_only_ships_start_a_sheet_and_every_sheet_is_full_and_cut_alike(ships, count, paper):
    sheets = pages(printed(fleet_of(ships, 40), "counters", "fr", paper))
    places = [[piece.bbox for piece in pieces(sheet)] for sheet in sheets]
    assert len(sheets) == count and all(sheet == places[0] for sheet in places)
    assert (sheets[0].height - max(bottom for *_, bottom in places[0])) * MM < 7.3 + 5.2 + 17  # no room for a marker


@pytest.mark.parametrize("part", ["cards", "counters"])
def test_each_cut_is_marked_outside_the_piece_on_waste_that_no_other_cut_takes(part):
    (sheet, *_) = pages(printed(ROADSTEAD, part))
    marks, boxes = cut_marks(sheet), [[edge * MM for edge in piece.bbox] for piece in pieces(sheet)]
    assert len(boxes) >= 4
    for left, top, right, bottom in boxes:
        assert not [m for m in marks if m[0] < right and m[2] > left and m[1] < bottom and m[3] > top]
        for y in (top, bottom):
            along = [min(m[2], right) - max(m[0], left) for m in marks if m[1] == m[3] and abs(m[1] - y) < 0.15]
            assert sum(length > 1.5 for length in along) == 2
        for x in (left, right):
            along = [min(m[3], bottom) - max(m[1], top) for m in marks if m[0] == m[2] and abs(m[0] - x) < 0.15]
            assert sum(length > 1.5 for length in along) == 2


@pytest.mark.parametrize("name", ["Notre-Dame-de-Bon-Secours-de-Guingamp-II", WIDEST])
def test_a_long_name_is_shortened_and_never_lost(name):
    sheets = pages(printed(edited("Sylphe", name, "40 mm", "30 mm"), "counters"))
    for size in (counter_size(30), fold_up_size(30)):
        text = next(text for text in of_size(sheets, size) if "Alert" not in text)
        assert name[:5] in text and "…" in text


def test_three_digits_fit_a_counter_in_the_smallest_hex():
    sheet = pages(printed(fleet_of(104, 15), "counters"))[-1]
    counter = next(piece for piece in pieces(sheet) if words_in(piece) == "104")
    assert min(char["size"] for char in counter.chars) >= 4.99


def test_the_wind_strip_has_the_rose_and_the_turns():
    text = words_in(pieces(pages(printed(DUEL + "turns: 7", "counters"))[0])[0])
    assert all(said in text.replace(" ", "") for said in ("NORTHWIND", "northedge", "1234567", "broadreach"))


def test_a_battery_has_its_pieces_and_is_counted_in_what_to_bring():
    sheets = pages(printed(ROADSTEAD, "counters"))
    assert "3 North Fort" in of_size(sheets, counter_size(40))
    needs = supplies(scenario(ROADSTEAD))
    assert (needs.pm_dice, needs.pc_dice, needs.reload_markers) == (4, 5, 5)
