"""A part is declared once."""

import subprocess
import sys
from types import SimpleNamespace

from babord.printing.event import EventJob

from babord.checks.files import check_file
from babord.drawing.fonts import Font
from babord.drawing.page import Page
from babord.drawing.shapes import Text
from babord.printing import kit as assembly
from babord.printing.contents import PARTS, Part, Stock
from babord.printing.parts.settings import PrintSettings
from reading_back import printed, texts
from support import DUEL


def test_the_command_line_starts_without_the_drawing_code():
    code = "import sys, babord.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "babord.printing.contents" in loaded
    assert [name for name in loaded if name.startswith(("reportlab", "jinja2", "babord.printing.parts"))] == []


def test_one_line_puts_a_part_in_the_kit_and_its_stock(monkeypatch, write):
    def pages(settings):
        return [Page(settings.paper, [Text(20, 20, "A new part", Font.SANS, 10, "#000000")])]

    monkeypatch.setitem(sys.modules, "babord.printing.parts.extra", SimpleNamespace(pages=pages))
    monkeypatch.setattr(assembly, "PARTS", (*PARTS, Part("handouts", "extra:pages", Stock.CARD)))
    settings, text = PrintSettings("en"), DUEL + "# printed nowhere else, since `printed` keeps its results"
    assert texts(printed(text, "handouts")) == texts(printed(text, "kit"))[-1:] == ["A new part"]
    job = EventJob(
        check_file(write("e.yaml", "event: E\ntables: [convoi]")).event, settings, "en", assembly.KitOptions()
    )
    with (path := write("card.pdf")).open("wb") as file:
        job.outputs([Stock.CARD])[0].write(file)
    assert texts(path.read_bytes())[-1] == "A new part"
