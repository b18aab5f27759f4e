"""A name by which one file refers to another keeps meaning the same thing, or the user is told."""

import io
import unicodedata
import zipfile

import pytest
from PIL import Image

from babord.app.core import Core
from babord.app.files.store import FolderStore
from babord.files.archive import zipped
from babord.jobs.check import check
from driving import Client, Home
from support import DUEL, edited

RULED = DUEL + "rules: house-rules.yaml\n"


def rules(owner):
    return f"source: {owner}\nto_hit: [4, 5, 6]\n".encode()


def whose_rules(home, name):
    checked = check(home.folder / name)
    return (checked.scenario or checked.event).rules.source["en"]


def titles(home, name="show.yaml"):
    return [table.scenario.title["en"] for table in check(home.folder / name).event.tables]


@pytest.fixture
def home(tmp_path):
    event = "event: Show\nrules: house-rules.yaml\ntables: [convoi]\n"
    return Home(tmp_path / "club", {"house-rules.yaml": rules("Mine"), "show.yaml": event, "duel.yaml": DUEL})


def test_files_that_are_opened_together_stay_together(home):
    for _ in range(2):
        home.open_together({"friend.yaml": RULED, "house-rules.yaml": rules("Friend")})
        assert (whose_rules(home, "friend.yaml"), whose_rules(home, "show.yaml")) == ("Friend", "Mine")
        assert len(home.files) == 5


def test_files_that_come_apart_are_said_to_use_mine(home):
    assert (
        "friend.yaml needs a file called house-rules.yaml. None came with it"
        in home.upload("friend.yaml", RULED)["notice"]
    )
    assert "friend.yaml and show.yaml still use" in home.upload("house-rules.yaml", rules("Friend"))["notice"]


def test_each_folder_of_a_zip_keeps_its_own_files(tmp_path):
    files = {f"{one}/duel.yaml": edited("Duel", one, text=RULED).encode() for one in ("anne", "bob", "cyril")}
    files |= {f"{one}/house-rules.yaml": rules(one) for one in ("anne", "bob")}
    files["show.yaml"] = b"event: Show\ntables: [bob/duel, anne\\Duel.yaml]\n"
    home = Home(tmp_path / "club")
    told = home.upload("club.zip", zipped(files))["notice"]
    tables = check(home.folder / "show.yaml").event.tables
    assert [(one.scenario.title["en"], one.scenario.rules.source["en"]) for one in tables] == [
        ("bob",) * 2,
        ("anne",) * 2,
    ]
    assert "duel-3.yaml needs house-rules.yaml, which is not among your files" in told  # Cyril sent none


@pytest.mark.parametrize(("encoding", "form"), [("utf-8", "NFD"), ("utf-8", "NFC"), ("cp850", "NFC")])
def test_a_zip_from_a_mac_or_from_windows_opens_as_a_valid_event(tmp_path, encoding, form):
    Image.new("RGB", (8, 8)).save(logo := io.BytesIO(), "PNG")
    files = {
        "fête/fête.yaml": "event: Fête\nclub: {name: Club, logo: images/écu.png}\ntables: [jeux/Île.yaml]".encode(),
        "fête/jeux/Île.yaml": DUEL.encode(),
        "fête/images/écu.png": logo.getvalue(),
        "__MACOSX/fête/._fête.yaml": b"\0\5\26\7",
    }
    # zipfile would mark these names as UTF-8, which those systems do not: so each is swapped in afterwards.
    names = [unicodedata.normalize(form, name).encode(encoding) for name in files]
    stand_ins = [letter * len(name) for letter, name in zip("WXYZ", names, strict=True)]
    data = zipped(dict(zip(stand_ins, files.values(), strict=True)))
    for stand_in, name in zip(stand_ins, names, strict=True):
        data = data.replace(stand_in.encode(), name)
    assert not any(entry.flag_bits for entry in zipfile.ZipFile(io.BytesIO(data)).infolist())
    (home := Home(tmp_path / "club")).upload("fête.zip", data)
    assert (sorted(home.files), titles(home, "fête.yaml")) == (["fête.yaml", "Île.yaml", "écu.png"], ["Duel"])


def test_deleting_what_another_file_uses_asks_first_and_no_new_file_takes_its_place(home):
    reply = home("delete", name="house-rules.yaml", warn=True)
    assert ("show.yaml uses house-rules.yaml" in reply["warning"], "house-rules.yaml" in home.files) == (True, True)
    assert "show.yaml needs house-rules.yaml" in home("delete", name="house-rules.yaml")["notice"]
    (new,) = home("create", kind="rules")["added"]
    home.type_in(new, "newer", save=True)
    assert check(home.folder / "show.yaml").valid is False
    home("undo-files"), home("undo-files")
    assert (whose_rules(home, "show.yaml"), b"newer" in home.files[new]) == ("Mine", True)


def test_a_name_that_undo_brings_back_is_kept_from_new_files_and_else_told(home):
    tab = home.tab("show.yaml")
    tab.set("", "rules", "")
    tab.ask("save")
    home("delete", name="house-rules.yaml")
    assert home("create", kind="rules")["added"] == ["house-rules-2.yaml"]
    home.upload("house-rules.yaml", rules("Stranger"))
    assert tab.ask("undo")["notice"] == "show.yaml now uses house-rules.yaml (Stranger)."


def test_undo_follows_one_rename_after_another(home):
    tab = home.tab("show.yaml")
    tab.set("", "rules", "")
    for name, to in (("house-rules.yaml", "first"), ("first.yaml", "second")):
        home("rename", name=name, to=to)
    tab.ask("poll")
    assert tab.ask("undo")["rules"] == "second.yaml"


def test_a_file_that_names_itself_is_renamed_whole(home):
    home.tab("show.yaml").change("add-table", scenario="show")
    home.tab("show.yaml").ask("save")
    home("rename", name="show.yaml", to="fair")
    assert (home.core.folder.unsaved(), b"fair.yaml" in home.files["fair.yaml"]) == ([], True)


def test_a_missing_file_can_be_supplied_and_that_is_told(home):
    home("delete", name="house-rules.yaml")
    assert "show.yaml now uses house-rules.yaml" in home.upload("house-rules.yaml", rules("New"))["notice"]


@pytest.mark.parametrize("saved", [False, True])
def test_no_file_takes_the_place_of_a_library_scenario_that_an_event_plays(home, saved):
    tab = home.tab("show.yaml")
    tab.change("add-table", scenario="lissa")
    if saved:
        tab.ask("save")
    for name in ("convoi", "lissa"):
        assert "show.yaml" in home("rename", name="duel.yaml", to=name)["notice"]
        for reply in (home.upload(f"{name}.yml", DUEL), home("copy-shipped", name=name)):
            assert reply["added"][0].startswith(f"{name}-2.")
    assert Core(FolderStore(home.folder), "en", "convoi").opening == "convoi-3.yaml"
    tab.ask("save")
    assert ("Duel" in titles(home), "duel.yaml" in home.files) == (False, True)


def test_a_table_that_passes_between_a_file_and_the_library_is_told(home):
    assert "show.yaml now uses convoi.yaml" in Client(home.folder / "convoi.yaml").ask("save")["notice"]
    assert "show.yaml now uses the scenario convoi from the library" in home("delete", name="convoi.yaml")["notice"]


def test_a_copy_of_the_sample_event_plays_the_library_and_not_my_namesake(tmp_path):
    home = Home(tmp_path / "club", {"convoi.yaml": DUEL})
    assert "Duel" not in titles(home, *home("copy-shipped", name="festival")["added"])


def test_a_file_that_cannot_follow_a_rename_is_named(home):
    (home.folder / "show.yaml").chmod(0o444)
    assert "show.yaml needs house-rules.yaml" in home("rename", name="house-rules.yaml", to="ours")["notice"]


@pytest.mark.parametrize("autosave", [False, True])
def test_a_tab_follows_a_rename_made_in_another_even_if_a_new_file_takes_the_name(tmp_path, autosave):
    home = Home(tmp_path / "club", {"scenario.yaml": DUEL}, autosave)
    tab = home.tab("scenario.yaml")
    if autosave:
        home.restart()  # each tab of the single file has a core of its own
    home("rename", name="scenario.yaml", to="fight")
    tab.core.handle({"do": "hello"})
    home("create", kind="scenario")
    assert tab.set("Sylphe", "at", "D4")["name"] == "fight.yaml"
    tab.ask("save")
    assert (home.files["fight.yaml"].decode(), len(home.files)) == (edited("C3", "D4"), 2)
    assert b"Sylphe" not in home.files["scenario.yaml"]


def test_the_file_that_the_command_opened_does_not_come_back_once_deleted(opened):
    tab = opened()
    tab.send("delete", name="duel.yaml")
    assert ("deleted in another tab" in tab.ask("poll")["notice"], tab.send("file", name="duel.yaml")["refused"]) == (
        True,
        True,
    )


def test_a_tab_does_not_change_a_new_file_that_has_its_deleted_files_name(home):
    home.type_in("show.yaml", "older than the tab")
    tab = home.tab("duel.yaml", "other")
    home("delete", name="duel.yaml")
    home("rename", name="show.yaml", to="duel")
    assert (tab.set("", "language", "fr")["refused"], home.tab("duel.yaml").view["language"]) == (True, "en")


def test_a_card_is_out_of_date_when_any_file_that_it_needs_changes(tmp_path):
    files = {"show.yaml": "event: Show\ntables: [duel]", "duel.yaml": RULED, "house-rules.yaml": rules("Mine")}
    home = Home(tmp_path / "club", files)
    before = {file["stamp"] for file in home("files")["files"]}
    (home.folder / "house-rules.yaml").unlink()
    assert before.isdisjoint(file["stamp"] for file in home("files")["files"])


@pytest.fixture
def with_subfolder(tmp_path):
    """An event whose table lies in a subfolder, and takes its house rules from the event's folder."""
    files = {"club.yaml": rules("Club"), "trial.yaml": rules("Trial"), "show.yaml": "event: Show\ntables: [sub/duel]\n"}
    home = Home(tmp_path / "club", files)
    (home.folder / "sub").mkdir()
    (home.folder / "sub/duel.yaml").write_text(DUEL + "rules: ../club.yaml\n")
    return home


def test_a_table_in_another_folder_is_named_when_its_rules_go_or_change(with_subfolder):
    home = with_subfolder
    stamps = [file["stamp"] for file in home("files")["files"] if file["name"] == "show.yaml"]
    assert "sub/duel uses club.yaml" in home("delete", name="club.yaml", warn=True)["warning"]
    assert "sub/duel needs club.yaml" in home("rename", name="club.yaml", to="old")["notice"]
    assert stamps != [file["stamp"] for file in home("files")["files"] if file["name"] == "show.yaml"]
    assert "sub/duel now uses club.yaml" in home("rename", name="trial.yaml", to="club")["notice"]


def test_a_download_names_what_it_needs_and_does_not_hold(home):
    assert home("export", name="show.yaml")["notice"].startswith("show.yaml also needs house-rules.yaml, which")
    assert (home("export", name="duel.yaml")["notice"], home("export")["notice"]) == ("", "")


def test_download_all_names_a_table_that_lies_in_another_folder(with_subfolder):
    assert with_subfolder("export")["notice"] == "show.yaml also needs sub/duel, which is not in this download."


@pytest.mark.parametrize("is_saved", [True, False])
def test_undoing_a_rename_leaves_alone_a_file_that_gave_the_new_name_already(home, is_saved):
    (tab := home.tab("duel.yaml")).change("replace-text", text=(text := DUEL + "rules: absent.yaml\n"))
    tab.ask("save" if is_saved else "view")
    before = home.files
    assert "duel.yaml now uses absent.yaml" in home("rename", name="house-rules.yaml", to="absent")["notice"]
    assert "duel.yaml needs absent.yaml" in home("undo-files")["notice"]
    assert (home.files, tab.ask("view")["text"]) == (before, text)
