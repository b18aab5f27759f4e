"""The event page as a person uses it, in both homes."""

import io

import pytest
from PIL import Image
from pypdf import PdfWriter

from babord.jobs.check import check
from support import DUEL, file_of, print_job

MARKUP = "<img src=x onerror=alert(1)>"
SHOW = {"duel.yaml": DUEL, "event.yaml": "event: Show\ntake_home: 1\ntables: [{scenario: duel.yaml, map: false}]\n"}


def table(number):
    """The selector of a table's card, counting from 1."""
    return f".table:nth-child({number})"


def give(app, button, name, data):
    with app.page.expect_file_chooser() as chooser:
        app.page.click(button)
    chooser.value.set_files({"name": name, "mimeType": "", "buffer": data})


def test_a_new_events_tables_are_added_moved_and_removed(visit):
    me = visit({"duel.yaml": DUEL})
    me.press("#start-event", "#problems button")
    me.keys("Enter")  # on "Add a table", where the problem led
    me.press('[data-scenario="lecon-vent"]', "#add-table", '[data-scenario="duel.yaml"]')
    me.fill("name", MARKUP, table(2))
    me.press(f'{table(2)} [data-do="up"]')
    me.keys("Enter")  # the focus has followed the table, which goes down again
    me.press(f'{table(2)} [data-do="up"]')
    me.field("own-mat", table(1)).check()
    me.page.dblclick(f'{table(2)} [data-do="remove"]')
    me.fill("take_home-en", "1")
    assert (me.field("name", table(1)).input_value(), me.page.locator(".table, #app img").count()) == (MARKUP, 1)
    assert all(part in me.saved("event.yaml") for part in ("take_home: {en: 1}", "map: false"))


def test_a_tables_scenario_is_changed_from_its_event(visit):
    me = visit(SHOW, "event.yaml")
    me.press(f'{table(1)} [data-do="open"]')
    me.fill("title", "The bay")
    me.press("#go-home")
    if me.tab.home == "disk":
        assert (me.codes(), me.tab.accessibility_faults()) == (["unsaved"], [])
        me.press('[data-do="save"]')
    assert (me.page.inner_text(".table h3"), me.codes()) == ("The bay", [])


def test_an_events_pdfs_are_the_commands(visit, write, tmp_path):
    _, event = (write(name, text) for name, text in SHOW.items())
    show = check(event).subject
    me = visit(SHOW, "event.yaml")
    me.press("#print")
    assert me.page.locator("[data-pdf]").count() == len(print_job(show).files)
    name, pdf = me.tab.download('[data-pdf="take-home.pdf"]')
    assert pdf == file_of(show, name)


@pytest.mark.parametrize("visit", ["disk"], indirect=True)
def test_a_reprint_leaves_out_what_a_printed_pdf_holds(visit, write):
    files = SHOW | {"event.yaml": SHOW["event.yaml"].replace("take_home: 1", "")}
    _, event = (write(name, text) for name, text in files.items())
    pdf = PdfWriter(io.BytesIO(file_of(check(event).subject, "card-stock.pdf", ink="low")))
    pdf.add_attachment("padding", bytes(9_000_000))  # too large for one message
    pdf.write(padded := io.BytesIO())
    me = visit(files, "event.yaml")
    me.press("#reprint")
    give(me.tab, "#add-printed", "card-stock.pdf", padded.getvalue())
    me.tab.wait_for_result("#download-reprint:enabled")
    assert "Counters" not in (rows := me.page.inner_text(".replacements tbody")) and "Briefing" in rows
    assert (me.page.input_value("#ink"), "no sheets from paper.pdf" in me.page.inner_text(".desk")) == ("low", True)
    assert me.tab.download("#download-reprint")[0] == "event-reprint.pdf"
    assert me.tab.accessibility_faults() == []


def test_a_scenario_opened_from_its_event_keeps_its_rules_over_a_reload(visit):
    me = visit(SHOW | {"event.yaml": SHOW["event.yaml"] + "rules: {ship_types: {cutter: false}}"}, "event.yaml")
    me.press("#problems button")
    if me.tab.home == "disk":
        me.tab.reload()
    assert (me.codes(), "event’s house rules" in me.page.inner_text("#event-rules")) == (["unknown-type"], True)


def test_an_svg_logo_becomes_a_png(visit):
    me = visit({"show.yaml": "event: Show\ntables: [premier-duel]\n"}, "show.yaml")
    drawing = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 20"><rect width="30" height="20" fill="red"/></svg>'
    )
    give(me.tab, "#add-logo", "club.svg", drawing.encode())
    me.tab.wait_for_result("canvas.logo")
    kept = Image.open(io.BytesIO(me.tab.read("club.png")))
    assert (kept.size, kept.getpixel((390, 9)), kept.getpixel((410, 9))[3]) == ((800, 267), (255, 0, 0, 255), 0)


def test_a_large_logo_is_shrunk_and_keeps_its_transparency(visit):
    me = visit({"show.yaml": "event: Show\ntables: [premier-duel]\n"}, "show.yaml")
    app = me.tab
    large = Image.new("RGBA", (2400, 1200))
    large.paste("red", (0, 0, 1200, 1200))
    large.save(file := io.BytesIO(), "PNG")
    give(app, "#add-logo", "club.png", file.getvalue())
    app.wait_for_result("canvas.logo")
    kept = Image.open(io.BytesIO(app.read("club.png")))
    assert (kept.size, kept.getpixel((9, 9)), kept.getpixel((790, 9))[3]) == ((800, 400), (255, 0, 0, 255), 0)
    assert (me.field("club-logo").input_value(), me.codes()) == ("club.png", [])
