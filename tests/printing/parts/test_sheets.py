"""How the map is shared out over sheets: where the seams run, and what an edit changes."""

import math
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageChops, ImageFilter, ImageStat

from babord.bots.random_scenario import GeneratorOptions, sea_for
from babord.drawing.shapes import Box
from babord.hexes import EDGES
from babord.jobs.check import check_paths
from babord.model.event import PAPERS
from babord.model.mat import DEFAULT_HEX_MM
from babord.printing.parts.chart.map import Chart
from babord.printing.parts.kit import Kit
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.tiles import tile_pages, tiling_of
from babord.printing.sheets import CannotFit
from babord.printing.sheets.tiling import OVERLAP, Tiling
from reading_back import drawing, inked_box, picture, printed
from support import ROOT, at, battle, edited, scenario

ON_SEAMS = {"convoi": ["H2", "C4"], "belle-poule": ["G3"]}  # hexes that a seam crosses near the middle


def shipped(name):
    return (ROOT / "scenarios" / f"{name}.yaml").read_text(encoding="utf-8")


def chart(text, paper="A4", ink="colour"):
    return Chart(scenario(text), PrintSettings("en", paper, ink))


def is_cut(box, tiling):
    return any(box.x < x < box.right for x in tiling.across) or any(box.y < y < box.bottom for y in tiling.down)


def shipped_maps():
    for file in check_paths([str(ROOT / "scenarios")], "en"):
        scenarios = [table.scenario for table in file.event.tables] if file.event else [file.scenario]
        yield from (Chart(one, PrintSettings("en")) for one in scenarios)


def test_every_shipped_map_takes_at_most_six_well_filled_sheets_whose_seams_cut_nothing():
    maps = list(shipped_maps())
    assert len(maps) >= 18
    for the_map in maps:
        tiling, panels, field = tiling_of(the_map), the_map.border.panels, the_map.field
        assert tiling.count <= 6
        for window in map(tiling.window, range(1, tiling.count + 1)):
            assert window.width * window.height > 0.55 * math.prod(tiling.room)
        forts = [field.room(one.start.at, 0.5, 0.5).moved(*the_map.mat.origin) for one in the_map.scenario.batteries]
        whole = [*the_map.hex_names(the_map.box), panels.title, panels.track, *panels.strips, *forts]
        assert [box for box in whole if is_cut(box, tiling)] == []
        assert [strip.width > 0.48 * the_map.box.width and strip.height > 23.5 for strip in panels.strips] == [True] * 2


@pytest.mark.parametrize("wind", EDGES)
def test_an_invented_scenario_takes_at_most_six_sheets(wind):
    sea = sea_for(GeneratorOptions("duel", 1, wind, None, DEFAULT_HEX_MM, "en"), Random(1))
    assert Tiling.fewest(sea.size, PAPERS["A4"]).count <= 6


@pytest.mark.parametrize("paper", ["A4", "Letter", "A3"])
@pytest.mark.parametrize("wind", ["north", "west"])
def test_the_panels_slide_off_the_seams_of_any_wide_map(wind, paper):
    game = scenario(battle(["a frigate A1 SE"], ["b frigate C3 SW"], wind=wind))
    for columns in range(9, 31):
        the_map = Chart(replace(game, mat=replace(game.mat, columns=columns)), PrintSettings("en", paper))
        assert [box for box in filter(None, the_map.border.panels) if is_cut(box, tiling_of(the_map))] == []


def test_a_seam_that_must_cross_a_strip_runs_between_two_headings():
    the_map = chart(battle(["a frigate A1 SE"], ["b frigate C3 SW"], the_map="columns: 5, rows: 7"), "A5")
    tiling, panels = tiling_of(the_map), the_map.border.panels
    assert is_cut(panels.south_strip, tiling)
    assert [box for box in panels.keep_whole if is_cut(box, tiling)] == [panels.south_strip]


@pytest.mark.parametrize("more", ["", ", anchored: true", ", arrives: 3"])
@pytest.mark.parametrize("name", ["convoi", "belle-poule"])
def test_a_start_mark_moves_aside_from_a_seam(name, more):
    mat = scenario(shipped(name)).mat
    the_map = f"columns: {mat.columns}, rows: {mat.rows}, hex: {mat.hex_mm}"
    ships = ", ".join(f"{{name: {where}x, type: cutter, at: {where}, heading: SE{more}}}" for where in ON_SEAMS[name])
    fleets = f"[{{name: A, ships: [{ships}]}}, {{name: B, ships: [{{name: b, type: cutter, at: A1, heading: SE}}]}}]"
    full = chart(f"title: T\nwind: {mat.wind}\nmap: {{{the_map}}}\nfleets: {fleets}")
    empty, tiling = Chart(replace(full.scenario, fleets=()), full.settings), tiling_of(full)
    for where in map(at, ON_SEAMS[name]):
        room = Box(*mat.centre(where), 0, 0).inset(-mat.hex_mm / 2)
        assert is_cut(room.inset(mat.hex_mm * 0.33), tiling)
        marked, bare = (drawing(one.draw(room), room, 4).convert("L") for one in (full, empty))
        left, top, right, bottom = ImageChops.difference(marked, bare).point(lambda value: 255 * (value > 90)).getbbox()
        assert not is_cut(Box(room.x + left / 4, room.y + top / 4, (right - left) / 4, (bottom - top) / 4), tiling)


@given(
    st.tuples(st.floats(180, 2500), st.floats(70, 2500)),
    st.sampled_from(sorted(PAPERS)),
    st.floats(7.3, 20),
    st.lists(st.tuples(st.floats(0, 2500), st.floats(1, 200)), max_size=12),
)
def test_moving_the_seams_adds_no_sheet_and_loses_no_strip(size, paper, margin, spans):
    avoid = [(Box(start, start, length, length), 1) for start, length in spans]
    even = Tiling.fewest(size, PAPERS[paper], margin)
    tiling = even.avoiding(avoid)[1]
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
        (("land: [", "land: [K10, "), [6]),
        (("land: [", "land: [C10, "), [5]),  # where a compass rose was
        (("M1-O1, ", "M1-N1, "), [2]),
        (("shoals: [", "shoals: [N10, "), [6]),
        (("at: N3", "at: M3"), [2]),
        (("at: C3", "at: C4"), [1, 3]),  # onto a seam, which stays where it is
        (("turns: 12", "turns: 11"), [1]),
        (("The Glénan convoy", "A convoy"), [5]),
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


@pytest.mark.parametrize("ink", ["colour", pytest.param("low", marks=pytest.mark.slow)])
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
