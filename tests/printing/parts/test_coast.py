"""The coast: it does not trace the hexes, yet leaves none of them in doubt."""

import cmath
import itertools
import math
import random
from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat

from babord.drawing.ink import INKS
from babord.drawing.shapes import Path, Style, rectangle
from babord.hexes import Hex
from babord.model.mat import Mat
from babord.printing.parts.chart.hex_field import HexField
from babord.printing.parts.chart.terrain import Terrain
from reading_back import drawing

PIXELS_PER_MM = 2


def ragged(wind, hex_mm, seed=1):
    lot, mat = random.Random(seed), Mat(wind, 18, 16, hex_mm)
    return HexField(Mat(wind, 18, 16, hex_mm, frozenset(at for at in mat.grid if lot.random() < 0.45)))


def filled(outline, field, window=None):
    """A picture that is white inside the outline."""
    path = Path(outline.trace(window or field.box).contours[0], Style("#000000"))
    return ImageChops.invert(drawing([path], window or field.box, PIXELS_PER_MM).convert("L"))


def share(image, corners):
    """How much of that polygon is white."""
    mask = Image.new("1", image.size)
    ImageDraw.Draw(mask).polygon([(x * PIXELS_PER_MM, y * PIXELS_PER_MM) for x, y in corners], 1)
    box = mask.getbbox()
    return ImageStat.Stat(image.crop(box), mask.crop(box)).mean[0] / 255


@pytest.mark.parametrize("hex_mm", [20, 40])
@pytest.mark.parametrize("wind", ["north", "east"])
def test_a_land_hex_is_nearly_all_land_and_a_sea_hex_nearly_all_sea(wind, hex_mm):
    field = ragged(wind, hex_mm)
    land = filled(Terrain(field, INKS["colour"], field.box).coast, field)
    shares = {at: share(land, field.hexagon(at)) for at in field.grid}
    right = [part if at in field.mat.land else 1 - part for at, part in shares.items()]
    assert min(right) > 0.78
    assert 0.9 < sum(right) / len(right) < 0.97  # at 1, the coast would trace the hexes


@pytest.mark.parametrize("lone", [False, True])
@pytest.mark.parametrize("wind", ["north", "east"])
def test_the_coast_never_crosses_a_name(wind, lone):
    field = islets(wind) if lone else ragged(wind, 40)
    land = filled(Terrain(field, INKS["colour"], field.box).coast, field)
    crossed = []
    for at in field.grid:
        box = field.name_box(at)
        under = land.crop([round(edge * PIXELS_PER_MM) for edge in (box.x, box.y, box.right, box.bottom)])
        if abs(ImageStat.Stat(under).mean[0] / 255 - (at in field.mat.land)) > 0.03:
            crossed.append(str(at))
    assert crossed == []


def islets(wind):
    mat = Mat(wind, 18, 15)
    return HexField(replace(mat, land=frozenset(at for at in mat.grid if at.column % 3 == at.row % 3 == 2)))


def radii(coast, at):
    """How far an island's shore is from its hex's centre, in hex widths, at every ten degrees."""
    points = [(point - complex(*coast.field.centre(at))) / coast.field.size for point in coast.beside(at)]
    ways = [cmath.rect(1, math.radians(angle)) for angle in range(0, 360, 10)]
    return [abs(min(points, key=lambda point: abs(cmath.phase(point / way)))) for way in ways]


@pytest.mark.parametrize("wind", ["north", "east"])
def test_an_island_of_one_hex_has_bays_and_points_of_its_own_yet_keeps_to_its_hex(wind):
    field = islets(wind)
    coast = Terrain(field, INKS["colour"]).coast
    land, shores = filled(coast, field), [radii(coast, at) for at in field.mat.land]
    # A hexagon's run from 0.5 to 0.58.
    assert all(min(shore) < 0.43 and max(shore) > 0.6 for shore in shores)
    assert min(math.dist(*pair) for pair in itertools.combinations(shores, 2)) > 0.15
    for at in field.grid:
        part = share(land, field.hexagon(at))
        assert part > 0.8 if at in field.mat.land else part < 0.12


@pytest.mark.parametrize("ink", ["colour", "low"])
@pytest.mark.parametrize("hex_mm", [4, 9, 40])
def test_shoals_are_much_darker_than_the_sea_on_a_map_of_any_scale(hex_mm, ink):
    field = HexField(Mat("north", 3, 3, hex_mm, shoals=frozenset({Hex(2, 2)})))
    middle = field.room(Hex(2, 2), 0.6, 0.6)
    water = [rectangle(field.box, Style(INKS[ink].sea))]
    sea, bank = (
        ImageStat.Stat(drawing(shapes, middle, 12).convert("L")).mean[0]
        for shapes in (water, water + Terrain(field, INKS[ink]).draw(field.box))
    )
    assert sea - bank > (20 if ink == "low" else 45)


def test_neighbouring_shoals_are_one_bank():
    mat = Mat("north", 9, 9)
    shoals = frozenset(at for at in mat.grid if at in ((3, 3), (3, 4), (4, 4), (7, 7)))
    field = HexField(Mat("north", 9, 9, shoals=shoals))
    danger_line = Terrain(field, INKS["colour"]).banks.danger_line.trace(field.box).contours[0]
    assert danger_line.count(("Z",)) == 2


@pytest.mark.parametrize("wind", ["north", "east"])
def test_land_at_the_edge_runs_on_to_the_neatline(wind):
    grid = Mat(wind, 3, 4).grid
    field = HexField(Mat(wind, 3, 4, 20, frozenset(grid)))
    neatline = field.box.inset(-50, 0)  # as on a map that is narrower than its border
    assert filled(Terrain(field, INKS["colour"], neatline).coast, field, neatline).getextrema()[0] == 255
    assert filled(Terrain(field, INKS["colour"]).coast, field, neatline).getextrema()[0] == 0
