"""A part is declared once."""

import subprocess
import sys

from babord.drawing.fonts import Font
from babord.drawing.page import Page
from babord.drawing.shapes import Text
from babord.jobs.check import check
from babord.printing import options
from babord.printing.contents import PARTS, Part, Stock
from reading_back import texts
from support import file_of, scenario


def test_the_command_line_starts_without_the_drawing_code():
    code = "import sys, babord.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "babord.cli.building" in loaded
    assert [name for name in loaded if name.startswith(("reportlab", "jinja2", "babord.printing.parts"))] == []


def test_one_line_puts_a_part_in_the_kit_and_its_stock(monkeypatch, write):
    def pages(kit):
        return [Page(kit.settings.paper, [Text(20, 20, "A new part", Font.SANS, 10, "#000000")])]

    monkeypatch.setattr(options, "PARTS", (*PARTS, Part("handouts", pages, Stock.CARD)))
    assert texts(file_of(scenario(), "handouts.pdf")) == texts(file_of(scenario(), "kit.pdf"))[-1:] == ["A new part"]
    event = check(write("e.yaml", "event: E\ntables: [convoi]")).event
    assert texts(file_of(event, "card-stock.pdf"))[-1] == "A new part"
