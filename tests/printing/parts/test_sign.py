import pytest
import zxingcpp
from PIL import Image, ImageChops, ImageFilter

from babord.jobs.check import check
from reading_back import MM, overprinted, pages, picture, printed, texts
from support import DUEL, build_folder, edited

LINK = "https://example.org/club?a=1&b=Île"


def with_club(link=LINK, name="Les <Gabiers>"):
    return DUEL + f"club:\n  name: {name}\n  contact: Le jeudi\n  link: {link}\n"


@pytest.mark.parametrize(
    ("link", "paper", "ink"), [(LINK, "A4", "colour"), (LINK, "A5", "low"), ("x" * 300, "Letter", "colour")]
)
def test_the_qr_code_on_each_face_is_the_link_as_typed(link, paper, ink):
    scanned = picture(printed(with_club(link), "sign", "en", paper, ink), 0, 10)
    assert [code.text for code in zxingcpp.read_barcodes(scanned)] == [link, link]


def test_the_club_hosts_and_the_games_own_club_is_credited():
    (page,) = texts(printed(with_club(), "sign"))
    for words in ("Your hosts: Les <Gabiers>", "Le jeudi", LINK, "a game by the club Jeux d’Histoire du Ponant"):
        assert page.count(words) == 2


def test_a_long_name_and_link_overprint_nothing():
    assert overprinted(pages(printed(with_club("x" * 300, "W" * 60), "sign"))[0]) == []


def test_both_faces_stand_upright_once_folded():
    data = printed(with_club(), "sign")
    drawn = picture(data).convert("L").filter(ImageFilter.GaussianBlur(2))
    assert ImageChops.difference(drawn, drawn.rotate(180)).getextrema()[1] < 60
    largest = [char for char in pages(data)[0].chars if char["text"] == "D"]
    assert {(char["top"] * MM > 148.5, char["matrix"][0] > 0) for char in largest} == {(True, True), (False, False)}
    assert min(char["height"] for char in largest) > 50  # points: capitals of 12 mm


def test_a_ships_name_is_not_on_it():
    assert printed(edited("Sylphe", "Hermione"), "sign") == printed(DUEL, "sign")


def test_each_table_has_its_number_and_name_on_one_stored_picture(write, tmp_path):
    write()
    Image.new("RGB", (30, 10), "#00ff00").save(tmp_path / "logo.png")
    tables = "tables: [{scenario: duel.yaml, name: Young hands}, duel.yaml]"
    event = check(write("e.yaml", f"event: E\nclub: {{logo: logo.png}}\n{tables}"))
    data = (build_folder(event, tmp_path, only=("card-stock",)).folder / "card-stock.pdf").read_bytes()
    first, second = (page for page in texts(data) if "minutes" in page)
    assert (first.count("TABLE 1 Young hands"), second.count("TABLE 2"), "Young" in second) == (2, 2, False)
    assert data.count(b"/Subtype /Form") == 3
    assert (0, 255, 0) in {colour for _, colour in picture(data, 2).getcolors(1 << 20)}
