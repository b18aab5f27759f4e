"""Unsaved work outlasts the server, stays with its own file, and never replaces newer work."""

import pytest

from babord.app.server.opening import core_for
from driving import Client, Home
from support import DUEL, edited

MINE, THEIRS = DUEL + "# mine\n", edited("Duel", "Theirs")


@pytest.fixture
def home(tmp_path):
    """A folder in which duel.yaml has unsaved work."""
    home = Home(tmp_path / "club", {"duel.yaml": DUEL, "other.yaml": THEIRS})
    home.type_in("duel.yaml", "mine")
    return home


def unsaved(home):
    return {file["name"]: file["text"] for file in home("files")["files"] if file["dirty"]}


def test_every_files_work_is_there_after_a_restart_until_it_is_saved_or_forgotten(home):
    home.type_in("other.yaml", "too")
    for _ in range(2):
        home.restart()
        assert unsaved(home) == {"duel.yaml": MINE, "other.yaml": THEIRS + "# too\n"}
    assert (home.tab("duel.yaml").view["resumed"], home.files["duel.yaml"]) == (True, DUEL.encode())
    home.tab("duel.yaml").ask("save")
    home.tab("other.yaml").ask("take-disk")
    home.restart()
    assert (unsaved(home), home.files) == ({}, {"duel.yaml": MINE.encode(), "other.yaml": THEIRS.encode()})
    assert list(home.folder.with_name("drafts").rglob("*.json")) == []


def test_a_file_that_changed_meanwhile_is_not_saved_over_unasked(home):
    (home.folder / "duel.yaml").write_bytes(THEIRS.encode())
    for _ in range(2):
        home.restart()
        tab = home.type_in("duel.yaml", "more")
        assert (bool(tab.ask("save")["conflict"]), home.files["duel.yaml"]) == (True, THEIRS.encode())
    tab.ask("keep-both")
    assert home.files["duel-2.yaml"].decode() == MINE + "# more\n" * 2


def test_a_draft_follows_a_rename_whether_here_or_in_a_file_manager(home):
    home("rename", name="duel.yaml", to="fight")
    home.restart()
    (home.folder / "fight.yaml").rename(home.folder / "battle.yaml")
    assert unsaved(home) == {"battle.yaml": MINE}
    home.restart()
    assert unsaved(home) == {"battle.yaml": MINE}


def test_a_deleted_files_draft_is_not_given_to_a_new_file_of_that_name(home):
    home("delete", name="duel.yaml")
    home.upload("duel.yaml", DUEL)
    home.restart()
    assert (unsaved(home), home.tab("duel.yaml").text) == ({}, DUEL)


def test_a_draft_whose_file_was_deleted_elsewhere_keeps_its_name_and_can_be_saved(home):
    (home.folder / "duel.yaml").unlink()
    home.restart()
    assert (home.upload("duel.yaml", THEIRS)["added"], unsaved(home)) == (["duel-2.yaml"], {"duel.yaml": MINE})
    assert home.tab("duel.yaml").ask("save")["gone"] is False
    assert home.files["duel.yaml"] == MINE.encode()


def test_a_draft_whose_file_was_deleted_elsewhere_does_not_pass_to_a_later_file_with_the_same_text(home):
    (home.folder / "duel.yaml").unlink()
    home.upload("later.yaml", DUEL)
    assert unsaved(home) == {"duel.yaml": MINE}


def test_two_servers_on_one_folder_each_keep_their_work(home):
    first = home.tab("duel.yaml")
    home.restart()
    home.type_in("duel.yaml", "second")
    first.change("replace-text", text=MINE + "# first\n")
    home.restart()
    assert sorted(unsaved(home).values()) == [MINE + "# first\n", MINE + "# second\n"]


def test_drafts_are_by_folder_however_it_is_named_and_wait_for_a_server_that_can_open_them(write, monkeypatch):
    path = write("club/notes.txt", DUEL)
    Client(path, core_for(str(path), "en")).change("replace-text", text=MINE)
    monkeypatch.chdir(path.parent)
    for typed, names in ((".", []), ("..", []), ("notes.txt", ["notes.txt"])):
        (core := core_for(typed, "en")).handle({"do": "files"})
        assert core.folder.unsaved() == names


def test_a_damaged_draft_or_no_room_for_one_stops_nothing(home, tmp_path):
    (draft,) = (tmp_path / "drafts").rglob("*.json")
    draft.with_name("cut.json").write_bytes(draft.read_bytes()[:40])
    home.restart()
    assert (unsaved(home), home.core.drafts.is_complete) == ({"duel.yaml": MINE}, True)
    draft.parent.rename(tmp_path / "moved")
    draft.parent.touch()
    assert (home.type_in("duel.yaml", "more").view["dirty"], home.core.drafts.is_complete) == (True, False)
