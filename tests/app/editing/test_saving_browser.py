"""No work is lost on the page: not by a conflict, another tab, a broken file or a server that stops."""

import json

import pytest

from driving import Person
from support import DUEL, edited, scenario

on_disk_only = pytest.mark.parametrize("app", ["disk"], indirect=True)
where_saves_are_asked_for = pytest.mark.parametrize("visit", ["disk"], indirect=True)

MOVED, THEIRS = edited("C3", "D4"), edited("Duel", "Theirs")


def test_a_change_made_elsewhere_is_not_written_over_by_a_half_typed_field(visit):
    me = visit({"duel.yaml": DUEL}, "duel.yaml")
    me.fill("title", "Half typ")
    me.tab.write("duel.yaml", edited("Half typ", "Theirs", text=me.saved()))
    me.page.wait_for_selector("h1:text-is('Theirs')")
    me.keys("End", "!")
    assert scenario(me.saved()).title["en"] == "Theirs!"
    me.keys("Control+z", "Control+z")
    assert me.field("title").input_value() == "Half typ"


def test_a_file_that_is_not_unicode_has_a_note_and_no_problem(visit):
    me = visit({"duel.yaml": edited("Sylphe", "Le cœur").encode("cp1252")}, "duel.yaml")
    assert ("using the Windows-1252" in me.page.inner_text(".banner"), me.codes()) == (True, [])


def test_the_text_box_stays_while_a_broken_line_is_retyped(visit):
    line = "      - {name: Alert, type: cutter, at: N9, heading: NW}\n"
    me = visit({"duel.yaml": edited("NW}", "NW")}, "duel.yaml")
    me.page.fill("#text", edited(line, ""))
    me.tab.settle()
    me.page.keyboard.type(line)
    me.press("#to-forms")
    assert (me.codes(), me.saved()) == ([], DUEL)


@where_saves_are_asked_for
def test_a_mistake_that_no_form_shows_is_mended_in_the_text(visit):
    me = visit({"duel.yaml": DUEL + "fog: 1\n"}, "duel.yaml")
    me.press("#problems button")
    assert me.tab.accessibility_faults() == []
    me.keys("Delete", "Escape")
    assert (me.codes(), me.saved()) == ([], DUEL + "\n")


@where_saves_are_asked_for
def test_a_conflict_neither_takes_the_focus_nor_is_answered_by_typing(visit):
    me = visit({"duel.yaml": DUEL}, "duel.yaml")
    me.fill("title", "My")
    me.tab.write("duel.yaml", THEIRS)
    me.page.wait_for_selector("#conflict")
    me.page.keyboard.type(" own")
    me.save()
    me.keys(" ", "Enter")
    assert (me.tab.accessibility_faults(), me.tab.names()) == ([], ["duel.yaml"])
    me.press("#keep-both")
    assert (me.tab.text("duel.yaml"), me.tab.text("duel-2.yaml")) == (THEIRS, edited("Duel", "My own"))


def test_a_tab_follows_a_rename_made_in_another(visit):
    me = visit({"duel.yaml": DUEL}, "duel.yaml")
    me.fill("title", "My")
    other = me.tab.second_tab()
    other.send({"do": "rename", "name": "duel.yaml", "to": "fight"})
    other.page.close()
    me.page.bring_to_front()
    me.page.keyboard.type(" own")
    assert (me.saved("fight.yaml"), me.tab.names()) == (edited("Duel", "My own"), ["fight.yaml"])
    assert me.page.url.endswith("#file=fight.yaml")


def test_a_file_that_is_deleted_elsewhere_says_so_and_can_be_brought_back(visit):
    me = visit({"duel.yaml": DUEL}, "duel.yaml")
    me.tab.delete("duel.yaml")
    me.tab.poll()
    me.press("#gone button")
    assert me.tab.text("duel.yaml") == DUEL


@where_saves_are_asked_for
def test_a_save_that_fails_offers_the_work(visit):
    me = visit({"duel.yaml": DUEL}, "duel.yaml")
    me.drag("C3", "D4")
    me.tab.delete("duel.yaml")
    (me.tab.folder / "duel.yaml").mkdir()
    me.save()
    (me.tab.folder / "duel.yaml").rmdir()
    assert me.tab.download("#failure .rescue") == ("duel.yaml", MOVED.encode())


@on_disk_only
def test_each_unsaved_file_is_offered_when_the_server_stops_and_again_by_the_next(app):
    me = Person(app.open({"duel.yaml": DUEL, "other.yaml": THEIRS}))
    for name in ("duel.yaml", "other.yaml"):
        me.press(f'[data-file="{name}"] a')
        me.drag("C3", "D4")
        me.press("#go-home")
    app.stop()
    offered = [app.download(f"#offline .rescue:nth-of-type({number})") for number in (1, 2)]
    assert offered == [("duel.yaml", MOVED.encode()), ("other.yaml", edited("C3", "D4", text=THEIRS).encode())]
    app.page.close()
    app.start(same_port=False)
    me = Person(app.second_tab())
    assert me.page.locator(".file em").all_inner_texts() == ["Not saved"] * 2
    me.press('[data-file="duel.yaml"] a', "#draft button")
    assert app.text("duel.yaml") == MOVED


@on_disk_only
def test_a_change_that_the_server_never_got_is_offered_and_made_later(app):
    me, page = Person(app.open({"duel.yaml": DUEL}, "duel.yaml")), app.page
    me.drag("C3", "D4")
    me.press("#tab-story")
    held = []  # the next poll, which must not find the server gone before the words are typed
    page.route("**/message", lambda route: held.append(route) if held is not None else route.continue_())
    while not held:
        page.wait_for_timeout(20)
    app.stop()
    me.field("title").fill("Last words")
    waiting, held = held, None
    for route in waiting:
        route.abort()
    page.wait_for_selector("#offline")
    assert (page.inner_text("#saved"), page.locator("[inert] #map").count()) == ("Not saved", 1)
    rescued = app.download("#offline .rescue")[1].decode()
    assert (rescued.startswith(MOVED), rescued.endswith("# - Title (en): Last words\n")) == (True, True)
    app.start()
    warnings = []
    page.on("dialog", lambda dialog: (warnings.append(dialog.type), dialog.accept()))
    app.reload()
    assert (me.saved(), warnings) == (edited("Duel", "Last words", text=MOVED), ["beforeunload"])


def test_a_draft_that_format_1_left_in_the_browser_becomes_a_file_and_replaces_nothing(visit):
    me = visit({"duel.yaml": THEIRS})
    key = "babord.draft." + me.tab.send({"do": "file", "name": "duel.yaml"})["path"]
    me.page.evaluate(
        "([key, draft]) => localStorage.setItem(key, draft)", [key, json.dumps({"text": MOVED, "changes": []})]
    )
    me.tab.poll()
    me.press('[data-file="duel.yaml"] a')
    assert ("duel-2.yaml" in me.tab.notice(), me.saved(), me.tab.text("duel-2.yaml")) == (True, THEIRS, MOVED)


def test_a_pasted_text_that_is_too_long_is_kept_whole_and_marked(visit):
    me = visit({"duel.yaml": DUEL}, "duel.yaml")
    me.field("title").select_text()
    me.page.keyboard.insert_text(title := "A long title. " * 10 + "The end")
    assert (title in me.saved(), me.field("title").input_value(), me.codes()) == (True, title, ["too-large"])


@on_disk_only
def test_rows_that_are_typed_outlive_a_reload_until_they_are_added(app):
    me = Person(app.open({"duel.yaml": DUEL}, "duel.yaml"))
    me.press("#tab-fleets", ".paste")
    me.page.fill("#rows", "Swift; cutter")
    app.reload()
    me.press("#tab-fleets", ".paste", "#paste-add")
    assert "Swift" in me.saved()
    app.reload()
    me.press("#tab-fleets", ".paste")
    assert me.page.input_value("#rows") == ""


@where_saves_are_asked_for
def test_the_notice_of_a_dropped_keystroke_outlasts_the_next_ones(visit):
    me = visit({"duel.yaml": DUEL}, "duel.yaml")
    me.field("title").click()
    me.tab.rest()
    me.tab.write("duel.yaml", THEIRS)
    me.keys("A")
    me.keys("End", "B")
    assert ("your change was not made" in me.tab.notice(), me.field("title").input_value()) == (True, "TheirsB")
