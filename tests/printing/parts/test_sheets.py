"""How the map is shared out over sheets: where the seams run, and what an edit changes."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageChops, ImageFilter, ImageStat

from babord.drawing.shapes import Box
from babord.model.event import PAPERS
from babord.printing.parts.chart.map import Chart
from babord.printing.parts.kit import Kit
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.tiles import tile_pages, tiling_of
from babord.printing.sheets import CannotFit
from babord.printing.sheets.tiling import OVERLAP, Tiling
from reading_back import drawing, inked_box, picture, printed
from support import ROOT, at, edited, scenario


def shipped(name):
    return (ROOT / "scenarios" / f"{name}.yaml").read_text(encoding="utf-8")


def chart(text, paper="A4", ink="colour"):
    return Chart(scenario(text), PrintSettings("en", paper, ink))


def is_cut(box, tiling):
    return any(box.x < x < box.right for x in tiling.across) or any(box.y < y < box.bottom for y in tiling.down)


@pytest.mark.parametrize("name", ["convoi", "belle-poule", "flamborough", "droits-de-l-homme", "lecon-vent"])
def test_no_seam_cuts_a_name_the_title_the_track_or_a_price(name):
    the_map = chart(shipped(name))
    whole = [*the_map.hex_names(the_map.box), the_map.border.panels.title, the_map.border.track]
    # A strip is 168 mm wide, so a seam may have to pass between two of its cells.
    whole += [box for box in the_map.border.keep_whole() if box.width < 25]
    assert [box for box in whole if is_cut(box, tiling_of(the_map))] == []


def test_the_usual_maps_cost_strips_are_each_on_one_sheet():
    the_map = chart(shipped("convoi"))
    tiling, panels = tiling_of(the_map), the_map.border.panels
    assert tiling.count == 6
    assert not is_cut(panels.south_strip, tiling)
    assert not is_cut(panels.north_strip, tiling)


@given(
    st.tuples(st.floats(180, 2500), st.floats(70, 2500)),
    st.sampled_from(sorted(PAPERS)),
    st.floats(7.3, 20),
    st.lists(st.tuples(st.floats(0, 2500), st.floats(1, 200)), max_size=12),
)
def test_moving_the_seams_adds_no_sheet_and_loses_no_strip(size, paper, margin, spans):
    avoid = [(Box(start, start, length, length), 1) for start, length in spans]
    tiling, even = (Tiling.fewest(size, PAPERS[paper], margin, boxes) for boxes in (avoid, ()))
    assert tiling.count == even.count
    for number in range(1, tiling.count + 1):
        window, neighbours = tiling.window(number), tiling.neighbours(number)
        assert 2 * OVERLAP < window.width <= tiling.room[0] + 1e-4
        assert 2 * OVERLAP < window.height <= tiling.room[1] + 1e-4
        east = tiling.window(neighbours["east"]).x + OVERLAP if "east" in neighbours else size[0]
        south = tiling.window(neighbours["south"]).y + OVERLAP if "south" in neighbours else size[1]
        assert (window.right, window.bottom) == pytest.approx((east, south))


def changed_sheets(one, other):
    """The numbers of the sheets that are not drawn with the very same shapes."""
    before, after = (tile_pages(Kit(scenario(text), PrintSettings("en")))[1:] for text in (one, other))
    return [number for number, (a, b) in enumerate(zip(before, after, strict=True), 1) if a.shapes != b.shapes]


@pytest.mark.parametrize(
    ("edit", "sheets"),
    [
        (("Sylphe", "Hirondelle"), []),
        (("land: [", "land: [C2, "), [1]),
        (("land: [", "land: [H10, "), [5]),
        (("land: [", "land: [C10, "), [4]),  # where a compass rose was
        (("M1-O1, ", "M1-N1, "), [3]),
        (("shoals: [", "shoals: [N10, "), [6]),
        (("at: N3", "at: N4"), [3]),
        (("turns: 12", "turns: 11"), [6]),
        (("The Glénan convoy", "A convoy"), [4]),
    ],
)
def test_a_small_edit_changes_only_the_sheets_that_it_touches(edit, sheets):
    assert changed_sheets(shipped("convoi"), edited(*edit, text=shipped("convoi"))) == sheets


def test_a_new_land_hex_leaves_the_rest_of_its_coast_as_it_was():
    text = shipped("belle-poule")
    longer = edited("land: [", "land: [B12, ", text=text)
    difference = ImageChops.difference(*(picture(printed(one, "map"), 0, 1).convert("L") for one in (text, longer)))
    left, top, right, bottom = difference.point(lambda value: 255 * (value > 110)).getbbox()
    x, y = scenario(text).mat.centre(at("B12"))
    assert Box(x + 3, y + 3, 0, 0).inset(-80).holds(Box(left, top, right - left, bottom - top))


@pytest.mark.parametrize("ink", ["colour", "low"])
@pytest.mark.parametrize("name", ["convoi", "belle-poule"])
def test_a_window_shows_what_the_whole_map_shows_there(name, ink):
    the_map = chart(shipped(name), ink=ink)
    tiling = tiling_of(the_map)
    for window in map(tiling.window, range(1, tiling.count + 1)):
        alone, whole = (drawing(the_map.draw(box), window) for box in (window, the_map.box))
        difference = ImageChops.difference(*(image.filter(ImageFilter.BoxBlur(2)) for image in (alone, whole)))
        # Stipple may fall differently, since a dashed line starts where its path does.
        assert difference.convert("L").getextrema()[1] < 60
        assert ImageStat.Stat(difference.convert("L")).mean[0] < 0.3


@pytest.mark.parametrize("blank_edge", [7, 10])
@pytest.mark.parametrize("paper", PAPERS)
def test_the_guide_and_the_sheets_keep_their_margin_on_every_paper(paper, blank_edge):
    settings = PrintSettings("fr", paper, blank_edge=blank_edge)
    pages = tile_pages(Kit(scenario(shipped("convoi")), settings))
    for page in (*pages[:2], pages[-1]):
        sheet = Box(0, 0, *page.size)
        left, top, right, bottom = inked_box(drawing(page.shapes, sheet, 4), 4)
        assert min(left, top, sheet.right - right, sheet.bottom - bottom) >= blank_edge - 0.25


def test_a_margin_that_leaves_no_room_for_the_ruler_is_refused():
    assert Tiling.fewest((500, 500), PAPERS["A5"], 30).sheet == (210, 148)
    with pytest.raises(CannotFit):
        Tiling.fewest((500, 500), PAPERS["A5"], 56)
