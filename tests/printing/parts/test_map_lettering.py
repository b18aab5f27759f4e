"""The lettering of a map: names that stay legible, the rose's letters, and the wind band."""

import pytest

from babord.drawing.shapes import Box, Text
from babord.printing.parts.art.wind import wind_band
from babord.printing.parts.chart.map import Chart
from babord.printing.parts.settings import PrintSettings
from reading_back import pages, picture, printed
from support import at, battle, scenario

SETTINGS = PrintSettings("en")


def island(wind):
    the_map = "columns: 15, rows: 11, land: [C5-E7, G9], shoals: [F6]"
    return battle(["a frigate A3 SE"], ["b frigate C1 SW"], wind=wind, the_map=the_map)


@pytest.mark.parametrize("wind", ["north", "east"])
def test_no_coast_runs_through_a_name(wind):
    chart, scale = Chart(scenario(island(wind)), SETTINGS), 5
    image = picture(printed(island(wind), "map"), 0, scale)
    for name in (f"{column}{row}" for column in "BCDEFGH" for row in range(5, 11)):
        box = chart.field.name_box(at(name)).moved(*chart.mat.origin).moved(3, 3)
        under = image.crop([round(edge * scale) for edge in (box.x, box.y, box.right, box.bottom)])
        # The coast and its shaded band are brown, and a name is slate.
        assert not [name for _, (red, _, blue) in under.getcolors(9999) if red < 215 and red - blue > 50]


def test_each_i_in_a_name_has_two_serifs():
    chart = Chart(scenario(island("north")), SETTINGS)
    *names, serifs = chart.scene.sea.names(chart.field.box)
    bars = [segment for segment in serifs.segments if segment[0] == "M"]
    assert len(bars) == 2 * sum(name.text.count("I") for name in names) == 22
    assert all(
        any(chart.field.name_box(at(f"I{row}")).meets(Box(x, y, 0.1, 0)) for row in range(1, 12)) for _, x, y in bars
    )


@pytest.mark.parametrize(("language", "letters"), [("fr", "NESO"), ("en", "NESW")])
def test_the_rose_has_its_cardinal_points(language, letters):
    page = pages(printed(island("north"), "map", language))[0]
    serif = "".join(char["text"] for char in page.chars if char["fontname"].endswith("Spectral-Regular"))
    assert letters in serif


def test_a_short_band_names_the_wind_and_the_edge():
    band = wind_band(160, 10, "WEST WIND", SETTINGS, alias="WIND EDGE")
    assert [shape.text for shape in band if isinstance(shape, Text)] == ["WEST WIND · WIND EDGE"]
