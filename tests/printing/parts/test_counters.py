"""The counter sheets, read back from the PDF."""

import math
from collections import Counter

import pytest

from babord.drawing.ink import INKS
from babord.drawing.shapes import Group, Path, Text
from babord.printing.parts.counters import counter_pages
from babord.printing.parts.flat_counter import counter_size, flat_counter
from babord.printing.parts.fold_up.geometry import fold_up_for
from babord.printing.parts.kit import Kit
from babord.printing.parts.markers import STRIP_HEIGHT
from babord.printing.parts.roster import roster
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.supplies import supplies
from babord.printing.sheets.grid import LINE
from printed_battles import ROADSTEAD
from reading_back import MM, cut_marks, grid_lines, guillotined, pages, pieces, printed, words_in
from support import DUEL, WIDEST, battle, edited, scenario


def fleet_of(count, hex_mm):
    ships = [f"s{n}x cutter {chr(65 + n % 20)}{1 + n // 20} S" for n in range(count)]
    return battle(ships[1:], ships[:1], the_map=f"columns: 20, rows: 12, hex: {hex_mm}")


def of_size(sheets, size):
    def has_it(piece):
        return (piece.width * MM, piece.height * MM) == pytest.approx(size, abs=0.03)

    return [words_in(piece) for sheet in sheets for piece in pieces(sheet) if has_it(piece)]


def flat_size(hex_mm):
    return counter_size(hex_mm)[::-1]


def laid_out(text, paper="A4", language="en", margin=7):
    return counter_pages(Kit(scenario(text), PrintSettings(language, paper, blank_edge=margin)))


def lettering(shapes):
    """The texts among those shapes, however deep."""
    for shape in shapes:
        if isinstance(shape, Group):
            yield from lettering(shape.shapes)
        elif isinstance(shape, Text):
            yield shape


def written(shapes):
    return [text.text for text in lettering(shapes)]


def rules_across(sheet):
    """How far down each line of the grid is."""
    (grid,) = (one for one in sheet.shapes if isinstance(one, Path) and one.style.width == LINE)
    return sorted({a[2] for a, b in zip(grid.segments[::2], grid.segments[1::2], strict=True) if a[2] == b[2]})


@pytest.mark.parametrize("hex_mm", [15, 29, 30, 150])
def test_each_ship_has_its_pieces_and_small_hexes_get_flat_counters_alone(hex_mm):
    sheets = pages(printed(fleet_of(5, hex_mm), "counters"))
    assert math.hypot(*counter_size(hex_mm)) < 0.95 * hex_mm
    small, standing = of_size(sheets, flat_size(hex_mm)), of_size(sheets, fold_up_for(hex_mm).sides_size)
    numbers = [str(number) for number in range(1, 6)]
    names = [f" s{n % 5}x" * (hex_mm > 15) for n in range(1, 6)]
    flats = [number + name for number, name in zip(numbers, names, strict=True)]
    bases = [f"{number} {number}" for number in numbers] * (hex_mm >= 30)
    assert set(small) - {"", "reload"} == {*flats, *bases}
    assert set(standing) - {""} == {f"{flat} {flat}" for flat in flats if hex_mm >= 30}
    assert min(text.size for sheet in laid_out(fleet_of(5, hex_mm)) for text in lettering(sheet.shapes)) >= 5


@pytest.mark.parametrize(
    ("paper", "ships", "count"), [("A4", 12, 1), ("A4", 13, 2), ("Letter", 9, 1), ("Letter", 10, 2), ("A3", 25, 1)]
)
def test_only_ships_start_a_sheet(paper, ships, count):
    sheets = laid_out(fleet_of(ships, 40), paper, "fr")
    assert len(sheets) == count and all(sheet.units for sheet in sheets)
    assert sorted(number for sheet in sheets for number in sheet.units) == list(range(1, ships + 1))


@pytest.mark.parametrize(
    ("ships", "sets", "reloads"), [(2, 2, 5), (5, 2, 8), (6, 2, 9), (7, 1, 10), (12, 1, 12), (14, 1, 17)]
)
def test_there_is_a_spare_of_every_ship_or_of_none_and_only_a_few_spare_markers(ships, sets, reloads):
    said = Counter(text for sheet in laid_out(fleet_of(ships, 40)) for text in written(sheet.shapes))
    assert {said[f"s{n}x"] for n in range(ships)} == {3 * sets}  # on two sides and a counter
    assert said["reload"] == reloads and said["turn"] >= 1


def test_there_is_no_reload_marker_if_no_ship_fires():
    said = set(written(laid_out(DUEL + "rules: {arc: []}")[0].shapes))
    assert "turn" in said and "reload" not in said


@pytest.mark.parametrize("hex_mm", [20, 40, 60])
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_lines_are_at_the_same_place_on_every_sheet_of_every_table(paper, hex_mm):
    full, *others = laid_out(fleet_of(16, hex_mm), paper) + laid_out(fleet_of(2, hex_mm), paper, "fr")
    for lines in map(rules_across, others):
        assert len(lines) >= 5 and lines == rules_across(full)[: len(lines)]


def test_the_grid_runs_right_across_and_on_into_the_margin_and_crosses_nothing():
    (sheet,) = pages(printed(ROADSTEAD, "counters"))
    lines, cells = grid_lines(sheet), guillotined(sheet)
    left, top, right, bottom = (extreme(cell[n] for cell in cells) for n, extreme in enumerate((min, min, max, max)))
    rows = [line for line in lines if line[1] == line[3] and line[2] - line[0] > 11]  # not those of the turn markers
    assert len(rows) == 9 and all(line[0] < left - 0.9 and line[2] > right + 0.9 for line in rows)
    columns = [line for line in lines if line[0] == line[2] and line[3] > bottom + 0.9]
    assert len(columns) == 7 and all(line[1] < top + STRIP_HEIGHT + 0.2 for line in columns)
    for a, b, c, d in cells:
        assert not [line for line in lines if line[0] < c and line[2] > a and line[1] < d and line[3] > b]
    on_grid = sheet.within_bbox([edge / MM for edge in (left, top, right, bottom)])
    assert len(on_grid.chars) == sum(len(piece.chars) for piece in pieces(sheet))


def test_the_largest_pieces_fit_the_smallest_paper():
    strip, *rest = laid_out(fleet_of(2, 60), "A5", "fr", margin=16)
    assert "tour" in written(strip.shapes) and {number for sheet in rest for number in sheet.units} == {1, 2}


def test_each_cut_of_a_card_is_marked_outside_it_on_waste_that_no_other_cut_takes():
    (sheet, *_) = pages(printed(ROADSTEAD, "cards"))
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
    for size in (flat_size(30), fold_up_for(30).sides_size):
        text = next(text for text in of_size(sheets, size) if name[:3] in text)
        assert name[:5] in text and "…" in text


def test_three_digits_fit_a_counter_in_the_smallest_hex():
    entry = roster(scenario(DUEL), PrintSettings("en"))[0]._replace(number=104)
    (number,) = (one for one in flat_counter(entry, 15, INKS["colour"]).shapes if isinstance(one, Text))
    assert number.text == "104" and number.size >= 5


def test_the_wind_strip_has_the_rose_and_the_turns():
    text = words_in(pieces(pages(printed(DUEL + "turns: 7", "counters"))[0])[0])
    assert all(said in text.replace(" ", "") for said in ("NORTHWIND", "northedge", "1234567", "broadreach"))


def test_a_battery_has_its_pieces_and_is_counted_in_what_to_bring():
    sheets = pages(printed(ROADSTEAD, "counters"))
    assert "3 North Fort" in of_size(sheets, flat_size(40))
    needs = supplies(scenario(ROADSTEAD))
    assert (needs.pm_dice, needs.pc_dice, needs.reload_markers) == (4, 5, 5)
