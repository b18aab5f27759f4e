"""No work is lost or overwritten unasked, whatever happens to the file meanwhile."""

import errno
import os
import sys
from pathlib import Path

import pytest

from babord import resources
from babord.app.server.opening import core_for
from babord.errors import UserError
from driving import Client
from support import DUEL, babord, edited

MOVED = edited("C3", "D4")


@pytest.fixture
def page(opened):
    """A tab with one unsaved change."""
    page = opened()
    page.set("Sylphe", "at", "D4")
    return page


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_saving_keeps_the_bytes_of_all_that_was_not_changed(opened, encoding):
    text = ("# Cœur\n" + DUEL).replace("\n", "\r\n")
    page = opened(text.encode(encoding))
    page.set("Sylphe", "at", "D4")
    page.ask("save")
    assert page.path.read_bytes() == text.replace("C3", "D4").encode(encoding)


def test_a_name_that_the_old_encoding_lacks_is_not_lost(opened):
    page = opened(edited("Duel", "Cœur").encode("cp1252"))
    page.set("Sylphe", "name", "Россия")
    page.ask("save")
    again = Client(page.path)
    assert (again.view["title"], again.find("Россия")["hex"]) == ("Cœur", "C3")


def test_keystrokes_in_one_field_are_undone_together(opened):
    page = opened()
    for value in ("a", "ab"):
        page.set("", "title", value, typing=1, language="en")
    assert (page.ask("undo")["title"], page.view["dirty"], page.ask("redo")["title"]) == ("Duel", False, "ab")


def test_undo_in_a_field_whose_keystrokes_changed_nothing_undoes_nothing_else(page):
    page.set("Sylphe", "name", "", typing=7)
    assert page.ask("undo", typing=7)["text"] == MOVED
    page.set("Sylphe", "name", "Other", typing=8)
    assert page.ask("undo", typing=8)["text"] == MOVED


def test_a_change_on_disk_is_picked_up_and_can_be_undone(page):
    page.ask("save")
    assert page.ask("poll") == {"unchanged": True}
    page.path.write_text(edited("Duel", "Other"))
    assert page.ask("poll")["title"] == "Other"
    assert [page.ask("undo")["text"] for _ in range(2)] == [MOVED, DUEL]


def test_changed_house_rules_are_picked_up_and_end_a_playtest(opened, write):
    rules = write("house.yaml", "ship_types: {frigate: {pm: 2}}")
    page = opened(DUEL + "rules: house.yaml")
    stamp, job = page.view["stamp"], page.send("start", work="playtest", subject={"file": page.path.name}, options={})
    rules.write_text("ship_types: {frigate: {pm: 3} }")
    assert page.ask("poll")["stamp"] != stamp
    assert page.find("Sylphe")["usual"]["pm"] == 3
    assert "changed" in page.send("step", **job)["refusal"]


def test_when_both_sides_changed_nothing_is_overwritten_unasked(page):
    page.path.write_text(edited("Duel", "Other"))
    conflict = page.ask("save")["conflict"]
    page.path.write_text(edited("Duel", "Yet another"))
    assert page.ask("save", over=conflict)["conflict"] not in ("", conflict)
    assert "Yet another" in page.path.read_text()
    page.ask("save", over=page.view["conflict"])
    assert page.path.read_text() == MOVED


def test_a_conflict_can_keep_both_versions(page):
    page.path.write_text(other := edited("Duel", "Other"))
    page.ask("poll")
    view = page.ask("keep-both")
    assert (view["title"], view["conflict"], view["dirty"]) == ("Other", "", False)
    assert sorted(path.read_text() for path in page.path.parent.iterdir()) == [MOVED, other]


def test_a_change_made_without_seeing_another_tabs_is_refused(page):
    other = Client(page.path, page.core, tab="other")
    page.set("", "title", "Mine", language="en")
    assert other.set("", "title", "Duel!", language="en")["title"] == "Mine"
    assert other.set("", "title", "Mine!", language="en")["title"] == "Mine!"


@pytest.mark.parametrize("content", [edited("NW}", "NW").encode(), b"\x89PNG\0\0"])
def test_a_file_that_forms_cannot_show_is_left_alone(opened, content):
    page = opened(content)
    assert page.change("add-fleet")["refused"]
    assert (page.ask("save")["editable"], page.path.read_bytes()) == (False, content)


def test_a_new_file_follows_the_pages_language_and_is_written_only_when_saved(tmp_path):
    page = Client(tmp_path / "new.yaml")
    page.language = "fr"
    assert (page.ask("view")["title"], list(tmp_path.iterdir())) == ("Nouveau scénario", [])
    page.ask("save")
    assert list(tmp_path.iterdir()) == [page.path]


def test_a_write_protected_file_is_replaced_only_when_asked(page):
    page.path.chmod(0o444)
    assert (page.ask("save")["protected"], page.path.read_text()) == (True, DUEL)
    copy = page.path.with_name(page.ask("save-copy")["go_to"])
    assert (copy.read_text(), page.path.read_text()) == (MOVED, DUEL)
    page.ask("undo")
    view = page.ask("save", force=True)
    assert view["failure"] if sys.platform == "win32" and view["dirty"] else page.path.read_text() == MOVED


def test_a_drive_that_refuses_permissions_takes_every_save_and_build(page, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(errno.EPERM, "not on this drive")

    for function in ("chmod", "link"):
        monkeypatch.setattr(os, function, refuse)
    for at in ("D4", "E5"):
        page.set("Sylphe", "at", at)
        assert (page.ask("save")["failure"], page.path.read_text()) == ("", edited("C3", at))
        assert babord("build", page.path, "--only", "cards", "-o", page.path.parent).returncode == 0


@pytest.fixture
def lock(monkeypatch):
    """Locks a file as another program would, and returns the function that unlocks it."""

    def on_windows(path):
        import _winapi

        handle = _winapi.CreateFile(str(path), _winapi.GENERIC_READ, 0, 0, _winapi.OPEN_EXISTING, 0, 0)
        return lambda: _winapi.CloseHandle(handle)

    def elsewhere(path, real=Path.open):
        def refusing(self, *arguments, **options):
            if self == path:
                raise PermissionError(errno.EACCES, "locked", str(path))
            return real(self, *arguments, **options)

        monkeypatch.setattr(Path, "open", refusing)
        return monkeypatch.undo

    return on_windows if sys.platform == "win32" else elsewhere


def test_work_goes_on_while_the_file_is_locked_and_is_saved_afterwards(opened, lock):
    page = opened()
    unlock = lock(page.path)
    assert page.set("Sylphe", "at", "D4")["dirty"]
    assert ("Cannot write" in page.ask("save")["failure"], page.view["dirty"]) == (True, True)
    assert ("Cannot read" in page.ask("take-disk")["failure"], page.view["dirty"]) == (True, True)
    unlock()
    page.ask("save")
    assert page.path.read_text() == MOVED


@pytest.mark.parametrize(
    ("typed", "saved", "start"),
    [
        ("duel", "duel.yaml", DUEL),
        ("notes.txt", "notes.txt", DUEL),
        ("premier-duel", "premier-duel.yaml", resources.shipped()["premier-duel"].read_text(encoding="utf-8")),
        ("Premier Duel", "premier-duel.yaml", resources.shipped()["premier-duel"].read_text(encoding="utf-8")),
        ("convoi.yaml", "convoi.yaml", "format: 1\ntitle: New scenario"),
        ("club/mine", "club/mine.yaml", "format: 1\ntitle: New scenario"),
    ],
    ids=range(6),
)
def test_a_path_means_what_it_means_to_the_other_commands(write, tmp_path, monkeypatch, typed, saved, start):
    monkeypatch.chdir(tmp_path)
    write("duel.yaml", DUEL), write("notes.txt", DUEL)
    core = core_for(typed, "en")
    Client(core.store.path(core.opening), core).ask("save")
    assert (tmp_path / saved).read_text(encoding="utf-8").startswith(start)
    assert {path for path in tmp_path.rglob("*") if path.is_file()} == {
        tmp_path / name for name in (saved, "duel.yaml", "notes.txt")
    }


def test_a_folder_opens_on_the_home_screen_and_a_path_through_a_file_is_refused(write, tmp_path):
    assert core_for(str(tmp_path), "en").handle({"do": "hello"})["opening"] is None
    if sys.platform != "win32":  # which reports such a path as merely missing
        with pytest.raises(UserError):
            core_for(str(write() / "inside.yaml"), "en")
