import math
import re
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageFilter

from babord.drawing.short_svg import shortened
from babord.model.event import PAPERS
from babord.printing.parts.chart.seam_marks import MARK_RADIUS
from babord.printing.sheets.marks import MARGIN
from babord.printing.sheets.tiling import Tiling
from reading_back import MM, hex_names, pages, pages_with_curves, picture, printed, size, texts
from support import at, battle, edited, file_of, scenario

SVG = "{http://www.w3.org/2000/svg}"


def sea(wind, columns=15, rows=11, hex_mm=38.1, terrain="land: [E4-G6, A1], shoals: [H6],"):
    the_map = f"{terrain} columns: {columns}, rows: {rows}, hex: {hex_mm}"
    return battle(["a frigate A3 SE"], ["b frigate C1 SW"], wind=wind, the_map=the_map)


@pytest.mark.parametrize("wind", ["north", "east", "south", "west"])
def test_every_hex_is_named_and_its_neighbours_are_one_hex_away(wind):
    names, grid = hex_names(pages(printed(sea(wind), "map"))[0]), scenario(sea(wind)).mat.grid
    assert set(names) == set(map(str, grid))
    for name, place in names.items():
        for other in (grid.neighbour(at(name), side) for side in range(6)):
            assert other not in grid or math.dist(place[:2], names[str(other)][:2]) == pytest.approx(38.1, abs=0.01)


def test_the_svg_is_the_same_drawing_in_millimetres():
    text = edited("Test", '"<script>&x</script>"', text=sea("east"))
    svg = file_of(scenario(text), "map.svg")
    root, page = ElementTree.fromstring(svg), pages(printed(text, "map"))[0]
    width, height = (float(root.get(side).removesuffix("mm")) for side in ("width", "height"))
    assert (width + 6, height + 6) == pytest.approx(size(page), abs=0.06)
    assert [float(number) for number in root.get("viewBox").split()] == [0, 0, width, height]
    labels = {label.text: float(label.get("x")) for label in root.iter(f"{SVG}text")}
    assert labels["O1"] - labels["A1"] == pytest.approx(hex_names(page)["O1"][0] - hex_names(page)["A1"][0], abs=0.02)
    assert "<script>&x</script>" in labels
    assert not list(root.iter(f"{SVG}script"))
    assert b"data:font/ttf" in svg


def test_a_shortened_svg_goes_through_the_same_points():
    path = "M10.00 10.00L10.54 10.5 L20.0 9.0 C20.00 8.00 21.00 8.00 21.50 9.00ZM11.00 10.00L11.04 9.5"
    assert (
        shortened(f'<path d="{path}" id="M1" />') == '<path d="m10 10l.5.5 9.5-1.5c0-1 1-1 1.5 0zm1 0l0-.5" id="M1" />'
    )


def marks(page):
    """The round marks on a sheet, by the side that they are on."""
    rings = [
        c
        for c in page.curves
        if abs(c["width"] * MM - 2 * MARK_RADIUS) + abs(c["height"] * MM - 2 * MARK_RADIUS) < 0.01
    ]
    points = {
        (round((c["x0"] + c["x1"]) / 2 * MM, 2), round((c["top"] + c["bottom"]) / 2 * MM, 2))
        for c in rings
        if not c["fill"]
    }
    pairs = [(one, other) for one in points for other in points if one < other]
    upright = sorted(pair for pair in pairs if pair[0][0] == pair[1][0])
    level = sorted((pair for pair in pairs if pair[0][1] == pair[1][1]), key=lambda pair: pair[0][1])
    return upright, level


def joined(sheets):
    """Where each sheet's corner lies when it is laid on its neighbour by the marks, with sheet 1's at 0."""
    corners = [(0.0, 0.0)]
    footer = re.findall(r"\d+", sheets[0].extract_text(use_text_flow=True).split("Neighbours")[-1])
    columns = int(footer[0]) - 1  # the sheet under the first
    for index in range(1, len(sheets)):
        beside = index % columns > 0
        earlier = index - 1 if beside else index - columns
        theirs, ours = marks(sheets[earlier])[not beside][-1], marks(sheets[index])[not beside][0]
        shifts = [(a[0] - b[0], a[1] - b[1]) for a, b in zip(theirs, ours, strict=True)]
        assert shifts[0] == pytest.approx(shifts[1], abs=0.03)
        corners.append((corners[earlier][0] + shifts[0][0], corners[earlier][1] + shifts[0][1]))
    return corners, columns


@pytest.mark.parametrize("paper", ["A4", pytest.param("Letter", marks=pytest.mark.slow)])
@pytest.mark.parametrize("wind", ["north", "west"])
def test_tiles_joined_by_their_marks_are_the_map(wind, paper):
    data, whole = printed(sea(wind), "map-tiles", paper=paper), printed(sea(wind), "map", paper=paper)
    sheets, expected = pages_with_curves(data)[1:], hex_names(pages(whole)[0])
    (corners, columns), (width, height) = joined(sheets), scenario(sea(wind)).mat.size
    scale = 4
    patchwork = Image.new("RGB", (round(width * scale), round(height * scale)))
    whole_on_a_sheet = set()
    for index, (sheet, (x, y)) in enumerate(zip(sheets, corners, strict=True)):
        # Each shows 10 mm of its neighbour.
        right = MARGIN - x + (corners[index + 1][0] + 10 if (index + 1) % columns else width)
        bottom = MARGIN - y + (corners[index + columns][1] + 10 if index + columns < len(sheets) else height)
        for name, (middle, top, wide) in hex_names(sheet).items():
            if middle - wide / 2 > MARGIN and middle + wide / 2 < right and MARGIN < top < bottom - 3:
                whole_on_a_sheet.add(name)
                assert (middle + x - MARGIN + 3, top + y - MARGIN + 3) == pytest.approx(expected[name][:2], abs=0.1)
        window = picture(data, index + 1, scale).crop([round(edge * scale) for edge in (MARGIN, MARGIN, right, bottom)])
        patchwork.paste(window.crop((2, 2, *window.size)), (round(x * scale) + 2, round(y * scale) + 2))
    assert whole_on_a_sheet == set(expected)
    original = picture(whole, 0, scale).crop(
        (3 * scale, 3 * scale, 3 * scale + patchwork.width, 3 * scale + patchwork.height)
    )
    blurred = [
        image.convert("L").filter(ImageFilter.BoxBlur(5)).crop((8, 8, image.width - 8, image.height - 8))
        for image in (patchwork, original)
    ]
    # Marks and trim lines are too fine to show through the blur. A lost strip, or a coast out of place, is not.
    assert ImageChops.difference(*blurred).getextrema()[1] < 70


def test_the_guide_comes_first_and_each_sheet_says_where_it_goes():
    guide, *sheets = texts(printed(sea("north", hex_mm=40), "map-tiles"))
    assert "54.5 × 53.4 cm" in guide
    assert f"{len(sheets)} sheets of A4: 2 across and 3 down" in guide
    assert all(f"Sheet {number} of 6" in sheet and "North" in sheet for number, sheet in enumerate(sheets, 1))
    assert re.search(r"Neighbours 3 2 6\b", sheets[3])


@pytest.mark.parametrize("wind", ["north", "east"])
def test_twenty_by_sixteen_takes_at_most_sixteen_sheets(wind):
    assert len(texts(printed(sea(wind, 20, 16, 40), "map-tiles"))) - 1 <= 16


def test_a_map_that_fits_one_sheet_gets_one():
    assert len(texts(printed(sea("north", 9, 9, 20), "map-tiles"))) == 1


def test_the_paper_is_turned_if_that_saves_sheets():
    for the_map, sheet, count in (((270, 180), (297, 210), 1), ((190, 500), (210, 297), 2)):
        tiling = Tiling.fewest(the_map, PAPERS["A4"])
        assert (tiling.sheet, tiling.count) == (sheet, count)


@pytest.mark.parametrize("hex_mm", [15, 40])
def test_open_sea_in_low_ink_is_under_six_percent_inked(hex_mm):
    data = printed(sea("north", 1000 // hex_mm, 1000 // hex_mm, hex_mm, ""), "map-tiles", ink="low")
    tiling = Tiling.fewest(scenario(sea("north", 1000 // hex_mm, 1000 // hex_mm, hex_mm, "")).mat.size, PAPERS["A4"])
    shades = picture(data, tiling.columns + 2, 8).convert("L").histogram()
    assert sum(shades[:245]) / sum(shades) < 0.06
