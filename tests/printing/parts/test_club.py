import io
import os
import random
import struct
import sys
import zlib

import pytest
import zxingcpp
from PIL import Image, ImageCms, ImageOps

from babord.drawing.page import BoundPage, Page
from babord.drawing.pdf import write_pdf
from babord.drawing.pdf_content import PageContents
from babord.drawing.shapes import Box, Style, rectangle
from babord.files.loading.pictures import decode_picture
from babord.jobs.check import check
from babord.printing.parts.art.club import logo, qr_code
from reading_back import picture, printed, texts
from support import DUEL, babord, scenario

BOX = Box(0, 0, 40, 40)


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def on_green(shape):
    page = Page((40, 40), [rectangle(BOX, Style("#00ff00")), shape])
    write_pdf(file := io.BytesIO(), [BoundPage(page)], "", "en", PageContents())
    return file.getvalue()


def colours(decoded, *points):
    drawn = picture(on_green(logo(decoded, BOX)), 0, 1)
    return [
        "".join(name for name, value in zip("rgb", drawn.getpixel(at), strict=True) if value > 128) for at in points
    ]


@pytest.fixture(params=["with Pillow", "without"])
def decode(request):
    def decode(data):
        with pytest.MonkeyPatch.context() as patch:
            if request.param == "without":
                patch.setitem(sys.modules, "PIL", None)
            return decode_picture(data)

    return decode


def red_corner(mode, ground):
    image = Image.new(mode, (80, 40), ground)
    image.paste("red", (0, 0, 40, 20))
    return image


@pytest.mark.parametrize("mode", ["RGBA", "P"])
def test_a_logo_keeps_its_proportions_and_its_transparency(decode, mode):
    decoded = decode(saved(red_corner("RGBA", (0, 0, 255, 0)).convert(mode), "PNG"))
    assert colours(decoded, (9, 8), (9, 12), (9, 22), (22, 12)) == ["g", "r", "g", "g"]


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photograph_stays_upright(decode, orientation):
    exif = Image.Exif()
    exif[0x112], exif[0x10F] = orientation, "A phone"
    data = saved(red_corner("RGB", "blue"), "JPEG", exif=exif)
    expected = ImageOps.pad(ImageOps.exif_transpose(Image.open(io.BytesIO(data))), (40, 40), color="#00ff00")
    points = [(x, y) for x in (4, 15, 25, 36) for y in (4, 15, 25, 36)]
    assert colours(decode(data), *points) == [
        "rgb"[pixel.index(max(pixel))] for pixel in map(expected.getpixel, points)
    ]
    assert b"A phone" not in decode(data).file


@pytest.mark.parametrize(("mode", "kind", "shown"), [("CMYK", "JPEG", "r"), ("L", "JPEG", ""), ("I;16", "PNG", "")])
def test_other_colour_spaces(decode, mode, kind, shown):
    image = Image.new(mode, (9, 9), 9000) if mode == "I;16" else Image.new("RGB", (9, 9), "red").convert(mode)
    assert colours(decode(saved(image, kind)), (20, 20)) == [shown]


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_photograph_does_not_bloat_the_pdf(kind):
    grain = Image.frombytes("RGB", (200, 150), random.Random(1).randbytes(90_000)).resize((2400, 1800))
    assert len(on_green(logo(decode_picture(saved(grain, kind, compress_level=1)), BOX))) < 500_000


def swapping_red_and_green():
    """An ICC profile in which the first channel is green, and the second red."""
    usual = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = usual.replace(b"rXYZ", b"....").replace(b"gXYZ", b"rXYZ").replace(b"....", b"gXYZ")
    return swapped.replace("sRGB".encode("utf-16-be"), "sGRB".encode("utf-16-be"))


@pytest.mark.parametrize(("kind", "mode"), [("JPEG", "RGB"), ("PNG", "RGBA"), ("PNG", "P")])
def test_a_colour_profile_is_followed_and_a_damaged_one_ignored(decode, kind, mode):
    image = Image.new("RGB", (9, 9), "red").convert(mode)
    for profile, shown in ((swapping_red_and_green(), "g"), (b"damaged" * 30, "r")):
        assert colours(decode(saved(image, kind, icc_profile=profile)), (20, 20)) == [shown]
    assert colours(
        decode(saved(Image.new("RGB", (9, 9), "lime"), kind, icc_profile=swapping_red_and_green())), (20, 20)
    ) == ["r"]


def test_inks_with_no_profile_are_not_taken_for_light():
    for inks, expected in (((255, 255, 0, 77), (32, 34, 102)), ((255, 0, 255, 0), (0, 166, 81))):
        shown = Image.open(io.BytesIO(decode_picture(saved(Image.new("CMYK", (9, 9), inks), "JPEG")).file))
        assert shown.getpixel((4, 4)) == pytest.approx(expected, abs=6)


@pytest.mark.parametrize(("ink", "alpha", "ground"), [("white", 0, ""), ("navy", 0, "g"), ("white", 255, "rgb")])
def test_only_a_pale_logo_with_no_ground_of_its_own_gets_a_dark_one(decode, ink, alpha, ground):
    image = Image.new("RGBA", (40, 40), (255, 255, 255, alpha))
    image.paste(ink, (15, 15, 25, 25))
    assert colours(decode(saved(image, "PNG")), (6, 6)) == [ground]


@pytest.mark.parametrize(("kind", "orientation"), [("JPEG", 1), ("JPEG", 6), ("PNG", 1)])
def test_a_page_is_the_same_page_with_and_without_pillow(kind, orientation, monkeypatch):
    exif = Image.Exif()
    exif[0x112] = orientation
    data = saved(red_corner("RGB", "blue").resize((1234, 77)), kind, exif=exif)

    def digest(data):
        return PageContents().digests(BoundPage(Page((40, 40), [logo(decode_picture(data), BOX)]))).recorded

    with_pillow, other = digest(data), digest(saved(Image.new("RGB", (1234, 77)), kind, exif=exif))
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert digest(data) == with_pillow != other


@pytest.mark.parametrize(
    ("link", "before"),
    [
        ("https://example.org/club?a=1&b=2#jeudi", ""),
        ("example.org/Île-Verte/cœur", "https://"),
        ("club.example.org", "https://"),
        ("club@example.org", "mailto:"),
        ("mailto:club@example.org", ""),
        ("x" * 300, ""),
    ],
)
def test_the_qr_code_is_an_address_that_a_phone_opens(link, before):
    club = scenario(DUEL + f"club:\n  nom: Les Gabiers\n  lien: {link}\n").club
    assert zxingcpp.read_barcode(picture(on_green(qr_code(club.address, BOX)), 0, 12)).text == before + link


@pytest.mark.parametrize(("part", "page"), [("sign", 0), ("take-home", 1)])
def test_the_link_is_printed_as_typed(part, page):
    pdf = printed(DUEL + "club: {link: club.example.org}", part)
    assert zxingcpp.read_barcodes(picture(pdf, page, 8))[0].text == "https://club.example.org"
    assert "https://club" not in texts(pdf)[page] and "club.example.org" in texts(pdf)[page]


def test_an_svg_logo_is_told_how_to_become_a_png(write):
    write("logo.svg", '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>')
    assert "Export it as a PNG" in babord("check", write(content=DUEL + "club: {logo: logo.svg}")).stdout


def png_header(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + struct.pack(">I", zlib.crc32(header))


BAD_LOGOS = {
    "missing": (None, "unreadable"),
    "text": (b"secret: 1", "unreadable"),
    "gif": (saved(Image.new("P", (9, 9)), "GIF"), "unreadable"),
    "cut short": (saved(red_corner("RGB", "blue"), "JPEG")[:-60], "unreadable"),
    "no pixels": (png_header(9, 9), "unreadable"),
    "too many pixels": (png_header(10_000, 5001), "too-large"),
    "too many bytes": (png_header(9, 9).ljust(20_000_001), "too-large"),
}


@pytest.mark.parametrize("name", BAD_LOGOS)
def test_a_bad_logo_is_a_located_problem(name, write):
    data, code = BAD_LOGOS[name]
    if data:
        write("logo.png", data)
    problems = check(write(content=DUEL + "club:\n  name: A\n  logo: logo.png\n")).problems
    assert [(problem.code, problem.place.line) for problem in problems] == [(code, 19)]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no named pipes in folders")
def test_a_pipe_is_never_opened_as_a_logo(write, tmp_path):
    os.mkfifo(tmp_path / "logo.png")
    assert not check(write(content=DUEL + "club: {logo: logo.png}")).valid


def test_the_events_club_comes_before_a_scenarios(write):
    write(content=DUEL + "club: Les Mousses\n")
    tables = "tables: [{scenario: duel.yaml, nom: Les petits}]\nà emporter: 30\n"
    own = check(write("e.yaml", f"événement: E\n{tables}")).event
    assert (own.tables[0].scenario.club.name["fr"], own.tables[0].name["en"]) == ("Les Mousses", "Les petits")
    assert own.take_home == (("fr", 30),)
    event = check(write("e.yaml", f"événement: E\n{tables}club:\n  contact: Le jeudi : 20 h, salle #2\n")).event
    assert event.tables[0].scenario.club.contact["fr"] == "Le jeudi : 20 h, salle #2"
