from babord.drawing.fonts import Font
from babord.drawing.page import Page
from babord.drawing.pdf_content import PageContents
from babord.drawing.shapes import Group, Path, Style, Text
from babord.drawing.svg import to_svg


def page(nearly_zero):
    line = Path([("M", nearly_zero, -0.05), ("L", 5, nearly_zero)], Style(stroke="#000000"))
    label = Text(nearly_zero, nearly_zero, "-0.00", Font.SANS, 9, "#000000")
    return Page((10, 10), [Group([line, label], nearly_zero, nearly_zero, clip=(nearly_zero, 0, 9, 9))])


def test_the_sign_of_a_rounding_error_changes_no_byte():
    above, below = page(1e-15), page(-1e-15)
    assert PageContents()[above] == PageContents()[below]
    assert to_svg(above, "", "en", "map") == to_svg(below, "", "en", "map")


def test_small_numbers_and_texts_keep_their_minus():
    svg = to_svg(page(-1e-15), "", "en", "map")
    assert "0.000 -0.050 m" in PageContents()[page(-1e-15)].operators
    assert ("M0.00 -0.05" in svg, ">-0.00<" in svg) == (True, True)
