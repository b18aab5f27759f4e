"""The home screen's files, and the long work that starts from it."""

import base64
import errno
import io
import random
import sys
import zipfile
from functools import partial

import pytest

from babord.app.dispatch import BadRequest
from babord.files.archive import zipped
from babord.files.writing import CannotWrite
from babord.jobs.invent import invent
from babord.progress import finish
from driving import Home
from reading_back import printed
from support import DUEL, edited

RULES, EVENT = (
    "ship_types: {frigate: {pm: 2}}\n",
    "event: Show  # ours\ntables: [duel, {scenario: duel.yaml}, convoi]\n",
)
CLUB = {"duel.yaml": (DUEL + "rules: house.yaml\n").encode(), "house.yaml": RULES.encode(), "show.yaml": EVENT.encode()}
CLUB["logo.png"] = b"\x89PNG\r\n\x1a\n"


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "club", CLUB)


def test_files_are_listed_with_their_kinds_and_titles(home):
    (home.folder / "letter.txt").write_text("Dear members")
    listed = [(one["name"], one["kind"], one["title"]) for one in home("files")["files"]]
    assert listed == [
        ("duel.yaml", "scenario", "Duel"),
        ("house.yaml", "rules", ""),
        ("logo.png", "picture", ""),
        ("show.yaml", "event", "Show"),
    ]


def test_each_operation_is_undone_in_turn(home):
    states = []
    for do, fields in [
        ("create", {"kind": "scenario"}),
        ("copy-shipped", {"name": "convoi"}),
        ("copy", {"name": "duel.yaml"}),
        ("rename", {"name": "house.yaml", "to": "Nos règles"}),
        ("delete", {"name": "duel.yaml"}),
    ]:
        states.append(home.files)
        home(do, **fields)
        assert home.files not in states
    states.append(home.files)
    for step, way in (("undo-files", states[-2::-1]), ("redo-files", states[1:])):
        for state in way:
            assert (".yaml" in home(step)["notice"], home.files) == (True, state)
        assert "There is nothing" in home(step)["notice"]


def test_a_rename_is_followed_in_the_files_that_name_it(home):
    home("rename", name="duel.yaml", to="fight")
    assert home.files["show.yaml"] == b"event: Show  # ours\ntables: [fight.yaml, {scenario: fight.yaml}, convoi]\n"


def test_undo_never_takes_work_done_since(home):
    (copy,) = home("copy", name="duel.yaml")["added"]
    (home.folder / copy).write_text(edited("Duel", "Better"))
    assert (home("undo-files")["refused"], b"Better" in home.files[copy]) == (True, True)


@pytest.mark.parametrize("saved", [False, True])
@pytest.mark.parametrize("name", ["duel.yaml", "house.yaml", "show.yaml"])
def test_undo_is_all_or_nothing(tmp_path, name, saved):
    home = Home(tmp_path / "empty")
    home("create", kind="rules")
    home.upload("club.zip", zipped(CLUB))
    home.type_in(name, "mine", save=saved)
    before = home.files
    assert (f"{name} has been changed in the meantime" in home("undo-files")["notice"], home.files) == (True, before)
    assert home("undo-files")["notice"] == "Undone: house-rules.yaml has been deleted."  # it is not barred


@pytest.mark.parametrize("message", [{"do": "undo-files"}, {"do": "rename", "name": "house.yaml", "to": "ours"}])
def test_an_operation_that_fails_half_way_changes_nothing_and_can_be_tried_again(tmp_path, monkeypatch, message):
    home = Home(tmp_path / "empty")
    home.upload("club.zip", zipped(files := CLUB | {"other.yaml": CLUB["duel.yaml"]}))

    def failing(real, name, *more):
        if name == "other.yaml":
            raise CannotWrite(errno.ENOSPC, "full", name)
        real(name, *more)

    for method in ("write", "delete"):
        monkeypatch.setattr(home.core.store, method, partial(failing, getattr(home.core.store, method)))
    assert (home.core.handle(message)["refused"], home.files) == (True, files)
    monkeypatch.undo()
    assert (home.core.handle(message)["changed"], "house.yaml" in home.files) == (True, False)


def test_undo_does_only_what_the_page_offered(home):
    home("copy", name="duel.yaml")
    offered = home("files")["undo"]
    home("copy", name="house.yaml")  # in another tab
    assert (offered, home("undo-files", offered=offered)["refused"]) == ("Delete duel-2.yaml", True)


def test_a_deleted_file_comes_back_beside_one_that_has_taken_its_name(home):
    home("delete", name="show.yaml")
    (home.folder / "show.yaml").write_text("event: Other")
    assert "show-2.yaml" in home("undo-files")["notice"]
    assert (home.files["show.yaml"], home.files["show-2.yaml"]) == (b"event: Other", CLUB["show.yaml"])


def test_unsaved_work_goes_with_its_file(home):
    change = {"op": "set", "item": "", "key": "turns", "value": "9"}
    home("file", name="duel.yaml", action="change", details={"change": change})
    home("rename", name="duel.yaml", to="fight")
    home("delete", name="fight.yaml")
    home("undo-files")
    assert home("file", name="fight.yaml")["turns"] == "9"
    assert "not saved" in home("delete", name="fight.yaml", warn=True)["warning"]
    assert b"turns: 9" in base64.b64decode(home("export", name="fight.yaml")["data"])


@pytest.mark.parametrize("to", ["../out", "sub/in", "a\\b", ".hidden", "", "con", "HOUSE", "x" * 300])
def test_a_name_that_is_taken_or_leaves_the_folder_is_refused(home, to):
    assert (home("rename", name="duel.yaml", to=to)["refused"], home.files) == (True, CLUB)


@pytest.mark.parametrize("do", ["file", "export", "copy", "delete"])
@pytest.mark.parametrize("name", ["../other.yaml", "letter.txt", "missing.yaml"])
def test_only_the_folders_own_files_can_be_named(home, do, name):
    (home.folder.parent / "other.yaml").write_text(DUEL)
    (home.folder / "letter.txt").write_text(DUEL)
    assert home(do, name=name)["refused"]


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_nothing_is_written_through_a_link_to_another_folder(home, write):
    (home.folder / "link.yaml").symlink_to(outside := write())
    home("file", name="link.yaml", action="change", details={"change": {"op": "add-fleet"}})
    assert (bool(home("file", name="link.yaml", action="save")["failure"]), outside.read_text()) == (True, DUEL)


def test_a_zip_of_all_the_files_opens_again_and_only_once(home, tmp_path):
    data, other = base64.b64decode(home("export")["data"]), Home(tmp_path / "other")
    for _ in range(2):
        other.upload("babord.zip", data)
        assert other.files == CLUB


@pytest.mark.parametrize("many", [False, True])
def test_all_the_files_open_again_however_large_or_many(tmp_path, many):
    noise = CLUB["logo.png"] + random.Random(1).randbytes(13_000_000)
    more = {f"{n}.yaml": b"#" for n in range(500)} if many else {"a.png": noise, "b.png": noise + b"b"}
    home, other = Home(tmp_path / "club", CLUB | more), Home(tmp_path / "other")
    parts = [home("export", part=part) for part in range(home("export")["parts"])]
    other.open_together({part["name"]: base64.b64decode(part["data"]) for part in parts})
    assert (other.files == home.files, "2 ZIP files" in parts[0]["notice"]) == (True, True)


def test_what_could_not_be_opened_again_is_left_out_of_the_zip_and_named(tmp_path):
    home = Home(tmp_path / "club", CLUB | {"huge.yaml": b"#" * 1_000_001, "photo.jpg": b"RIFF"})
    reply = home("export")
    assert sorted(zipfile.ZipFile(io.BytesIO(base64.b64decode(reply["data"]))).namelist()) == sorted(CLUB)
    assert ("huge.yaml" in reply["notice"], "photo.jpg" in reply["notice"]) == (True, True)


def test_files_that_come_in_replace_none_and_still_name_each_other(home):
    theirs = {f"../their club/{name}": data for name, data in CLUB.items()}
    home.upload("theirs.zip", zipped(theirs | {"../their club/house.yaml": b"to_hit: [3, 4, 5]", "run.exe": b"MZ"}))
    new = {name: data for name, data in home.files.items() if CLUB.get(name) != data}
    assert sorted(new) == ["duel-2.yaml", "house-2.yaml", "show-2.yaml"]
    assert b"rules: house-2.yaml" in new["duel-2.yaml"]
    assert b"[duel-2.yaml, {scenario: duel-2.yaml}, convoi]" in new["show-2.yaml"]


@pytest.mark.parametrize(
    ("name", "data", "told"),
    [
        ("big.yaml", b"#" * 1_000_001, "limit of 1 MB"),
        ("big.zip", zipped({"a.yaml": b"title: A", "b.yaml": b"#" * 1_000_001}), "The limits are"),
        ("many.zip", zipped({f"{number}.yaml": b"#" for number in range(501)}), "The limits are"),
        ("cut.zip", zipped(CLUB)[:-30], "damaged"),
        ("kit.zip", zipped({"kit.pdf": b"%PDF"}), "cannot be opened"),
        ("letter.yaml", b"%PDF-1.4", "cannot be opened"),
        ("logo.jpg", b"text", "cannot be opened"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_past_the_limits_or_not_ours_is_refused_whole(home, name, data, told):
    assert (told in home.upload(name, data)["notice"], home.files) == (True, CLUB)


@pytest.mark.parametrize(
    "message",
    [
        [],
        {},
        {"do": "files", "more": 1},
        {"do": "files", "language": "x"},
        {"do": "copy"},
        {"do": "import", "name": "a.yaml", "data": "é"},
    ],
)
def test_a_malformed_message_is_a_bad_request(home, message):
    with pytest.raises(BadRequest):
        home.core.handle(message)


def test_downloads_are_the_kit_that_build_makes(opened):
    page, options = opened(), {"paper": "Letter", "kit_language": "fr", "ink": "low", "double_sided": True}
    pdf, archive = (base64.b64decode(page.run(work, **options)["news"][-1]["data"]) for work in ("pdf", "zip"))
    assert (
        pdf == zipfile.ZipFile(io.BytesIO(archive)).read("kit.pdf") == printed(DUEL, "kit", "fr", "Letter", "low", True)
    )


@pytest.mark.parametrize("work", ["playtest", "preview", "pdf", "zip"])
def test_an_invalid_scenario_is_neither_played_nor_printed(opened, work):
    options = {} if work == "playtest" else {"kit_language": "en"}
    assert "Correct the errors" in opened(edited("C3", "N9")).run(work, **options)["refusal"]


@pytest.mark.parametrize(
    ("width", "hex_mm", "told"),
    [("5", "40", "too small"), ("x", "40", "not a width"), ("60", "4", "outside the limits")],
)
def test_a_blank_mat_that_cannot_be_made_says_why(opened, width, hex_mm, told):
    table = {"wind": "north", "width": width, "height": "50", "hex": hex_mm}
    assert told in opened().run("preview", {"blank": table}, kit_language="en")["notice"]


def test_a_random_scenario_is_that_of_the_command(opened, monkeypatch):
    for bars in ("_SCREENING", "_CONFIRMATION"):
        monkeypatch.setattr(f"babord.jobs.invent.{bars}", ((10, 0.2, 0.2),))
    page, table = opened(), {"wind": "", "width": "", "height": "", "hex": "40"}
    (made,) = page.run("invent", {}, kind="duel", table=table, seed=3)["news"]
    expected = finish(invent("duel", 3, None, None, 40, "en")).text
    assert page.path.with_name(made["name"]).read_text(encoding="utf-8") == expected
