"""What holds for every printed page."""

import re

import pypdfium2
import pytest

from babord.model.event import PAPERS
from printed_battles import ROADSTEAD
from reading_back import MM, inked_box, overprinted, pages, pages_with_curves, picture, printed, size, texts
from support import EXTREME_RULES, ROOT, WIDEST, battle, edited

CONVOY = (ROOT / "scenarios" / "convoi.yaml").read_text(encoding="utf-8")
LONGEST = edited(
    "Test",
    "W" * 120,
    "F0",
    WIDEST + "F0",
    "F1",
    "Compagnie royale des Indes orientales II",
    text=battle(
        [f"{WIDEST}01 t0 AA10 SW", f"{WIDEST}02 u1 C3 SW pm: 6, pc: 6"],
        ["Notre-Dame-de-Bon-Secours-de-Guingamp-II u0 K5 NW", f"{'Щ' * 40} t3 N9 W"],
        wind="west",
        the_map="columns: 30, rows: 12, hex: 15, land: [A1], shoals: [B1]",
        more="turns: 200\n" + EXTREME_RULES,
        goals=["reach: east"],
    ),
)
HOME_PARTS = ("briefing", "rules", "cards", "counters", "map-tiles")
STAND_PARTS = ("host", "aid", "sign")


@pytest.mark.parametrize(
    ("paper", "part"),
    [(paper, "kit") for paper in PAPERS if paper != "A5"]
    + [("A5", part) for part in HOME_PARTS if part != "rules"]
    + [(paper, part) for paper in ("Letter", "A3") for part in STAND_PARTS],
)
@pytest.mark.parametrize("text", [CONVOY, LONGEST], ids=["usual", "longest"])
def test_pages_are_the_papers_size_with_no_ink_near_the_edge(text, paper, part):
    data = printed(text, part, "fr", paper)
    for page in pypdfium2.PdfDocument(data):
        width, height = (side * MM for side in page.get_size())
        assert sorted((width, height)) == pytest.approx(PAPERS[paper], abs=0.01)
        left, top, right, bottom = inked_box(page.render(scale=4 * MM, grayscale=True).to_pil(), 4)
        assert min(left, top, width - right, height - bottom) >= 6.75  # 7 mm, to the pixel


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("part", [*HOME_PARTS, *STAND_PARTS, "map"])
@pytest.mark.parametrize("text", [CONVOY, LONGEST], ids=["usual", "longest"])
def test_no_text_lies_on_other_text(text, part, language):
    shown = pages(printed(text, part, language, "Letter"))
    # A tile's names run on, unseen, past the edge of its window, and under its footer.
    assert [clash for page in (shown[:1] if part == "map-tiles" else shown) for clash in overprinted(page)] == []


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("part", ["cards", "counters"])
def test_no_text_lies_on_other_text_on_a_battles_pieces(part, language):
    assert [clash for page in pages(printed(ROADSTEAD, part, language)) for clash in overprinted(page)] == []


@pytest.mark.parametrize("part", [*HOME_PARTS, *STAND_PARTS, "map", "kit"])
def test_fonts_are_embedded_and_the_file_says_what_it_is(part):
    data = printed(CONVOY, part, "fr")
    fonts = re.findall(rb"/BaseFont /(\S+)", data)
    assert fonts and all(re.match(rb"[A-Z]{6}\+(FiraSans|Spectral)", font) for font in fonts)
    assert data.count(b"/FontFile2") == len(fonts)
    assert b"/PrintScaling /None" in data
    assert b"/Lang (fr)" in data
    document = pypdfium2.PdfDocument(data)
    assert document.get_metadata_value("Title").startswith("Le convoi des Glénan")
    assert list(document.get_toc())


@pytest.mark.parametrize("part", ["briefing", "rules", "cards", "host"])
def test_no_french_line_starts_with_its_punctuation(part):
    lines = [
        line
        for page in pypdfium2.PdfDocument(printed(CONVOY, part, "fr"))
        for line in page.get_textpage().get_text_range().splitlines()
    ]
    assert len(lines) > 30
    assert [line for line in lines if line.strip()[:1] in tuple(":;!?»")] == []


@pytest.mark.parametrize(
    "name",
    [
        "Żółć Łódź",
        "Пётр Великий",
        "Ελευθερία",
        "<b>R&D</b>",
        "<img src='x.png'/>",
        "{{ 7*7 }} {0}",
        "../../x",
        "&amp; &#65;",
    ],
)
def test_names_print_as_typed(name):
    text = (
        edited("Duel", f'"{name}"', "France", f'"{name}"', "Sylphe", f'"{name}"')
        + f'briefing: "{name}"\nrules: {{source: "{name}", to_hit: [4]}}'
    )
    for part, times in (("briefing", 6), ("cards", 2), ("map", 1), ("rules", 1)):
        assert " ".join(texts(printed(text, part))).count(name) == times


def test_a_character_that_the_fonts_lack_is_never_a_box():
    assert "A??Z" in texts(printed(edited("Sylphe", "A戦艦Z"), "cards"))[0]


@pytest.mark.parametrize("part", [*HOME_PARTS, *STAND_PARTS, "map"])
def test_low_ink_is_grey_has_no_area_fill_and_keeps_every_word(part):
    data = printed(CONVOY, part, ink="low")
    assert texts(data) == texts(printed(CONVOY, part))
    for page in pages_with_curves(data):
        for shape in page.curves + page.rects:
            assert len(set(shape["stroking_color"] or (0,))) == 1 or not shape["stroke"]
            if shape["fill"] and set(shape["non_stroking_color"]) != {1}:
                assert max(shape["width"], shape["height"]) * MM < (2.1 if part == "aid" else 1.2)  # a pip, or a mast


@pytest.mark.parametrize("part", ["cards", "counters", "map-tiles"])
def test_each_sheet_that_is_cut_has_a_true_ruler(part):
    for page in pages(printed(CONVOY, part))[part == "map-tiles" :]:
        assert any(abs(max(line["width"], line["height"]) * MM - 100) < 0.02 for line in page.lines)


def test_the_map_for_a_print_shop_has_its_bleed():
    data = printed(CONVOY, "map")
    page = pypdfium2.PdfDocument(data)[0]
    assert [side * MM for side in page.get_trimbox()] == pytest.approx(
        [3, 3, *(side - 3 for side in size(pages(data)[0]))], abs=0.06
    )
    assert page.get_bleedbox() == page.get_mediabox()
    assert picture(data).getpixel((1, 1)) != (255, 255, 255)
