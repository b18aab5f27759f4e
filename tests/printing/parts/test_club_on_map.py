"""The club's name and logo in the map's border."""

import io
import itertools
from dataclasses import replace

import pytest
from PIL import Image

from babord.files.loading.pictures import decode_picture
from babord.model.club import Club
from babord.model.mat import BLEED
from babord.model.text import Localized
from babord.printing.parts.chart.border import Border
from babord.printing.parts.settings import PrintSettings
from reading_back import overprinted, pages, picture, texts
from support import battle, file_of, scenario

MAGENTA = (255, 0, 255)


def with_club(columns, wind="north", name="Club de la Rade"):
    file, heading = io.BytesIO(), "SE" if wind == "north" else "SW"
    Image.new("RGB", (30, 20), MAGENTA).save(file, "PNG")
    the_map = f"columns: {columns}, rows: 6, hex: 20"
    plain = scenario(battle([f"A cutter C1 {heading}"], ["B cutter C6 NW"], wind=wind, the_map=the_map))
    return replace(plain, club=Club(Localized.same(name), logo=decode_picture(file.getvalue())))


def magenta(image):
    return dict(map(reversed, image.getcolors(1 << 20))).get(MAGENTA, 0)


@pytest.mark.parametrize(("columns", "wind"), [(6, "north"), (6, "east"), (12, "north"), (16, "north"), (30, "east")])
def test_every_size_of_map_bears_the_club_in_every_file(columns, wind):
    game = with_club(columns, wind)
    whole, tiles, svg = (file_of(game, part) for part in ("map.pdf", "map-tiles.pdf", "map.svg"))
    assert "Table run by" in texts(whole)[0] and "Club de la Rade" in texts(whole)[0]
    assert any("Club de la Rade" in text for text in texts(tiles))
    assert b"Rade" in svg and b"<image" in svg
    image, sea = picture(whole, 0, 3), Border(game, PrintSettings("en")).sea.inset(-2).moved(BLEED, BLEED)
    assert magenta(image) > 100
    assert not magenta(image.crop([round(3 * edge) for edge in (sea.x, sea.y, sea.right, sea.bottom)]))


@pytest.mark.parametrize("columns", [6, 12, 16, 30])
def test_the_longest_name_lies_on_no_other_text(columns):
    assert overprinted(pages(file_of(with_club(columns, name="W" * 120), "map.pdf"))[0]) == []


def test_the_panels_keep_apart_at_every_width_with_a_club():
    game = with_club(6)
    for columns in range(3, 30):
        border = Border(replace(game, mat=replace(game.mat, columns=columns)), PrintSettings("en"))
        boxes = [border.sea.inset(-2), *filter(None, border.panels)]
        assert not any(one.meets(other) for one, other in itertools.combinations(boxes, 2))
