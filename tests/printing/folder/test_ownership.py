"""A kit never replaces that of another file, and keeps its own folder."""

import json
import shutil

import pytest

from babord import resources
from babord.printing.folder import writing
from babord.printing.folder.manifest import MANIFEST, read_manifest
from babord.printing.folder.writing import Output
from babord.progress import finish
from support import ROOT

# Written by the first release for /tmp/club/a/duel.yaml, with `--only cards`. It must never be edited.
SAVED = ROOT / "tests" / "saved" / "manifest-1.json"


def build(source, output, made_from=""):
    """The name of the folder that the kit went in."""
    work = writing.write_folder(output, [Output("cards.pdf", lambda file: file.write(b""))], source, made_from, True)
    return finish(work).folder.name


def as_first_released(folder, source):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / MANIFEST).write_text(json.dumps(json.loads(SAVED.read_bytes()) | {"source": str(source)}))


@pytest.fixture(params=["today", "by the first release"])
def club(request, write, tmp_path):
    """A folder with a/duel.yaml and b/duel.yaml, and their kits in output/duel and output/duel-2."""
    for name, folder in (("a", "duel"), ("b", "duel-2")):
        source = write(f"club/{name}/duel.yaml")
        assert build(source, tmp_path / "club" / "output", name) == folder
        if request.param != "today":
            as_first_released(tmp_path / "club" / "output" / folder, source)
    return tmp_path / "club"


def folders(sources, output):
    return [build(sources / name / "duel.yaml", output) for name in "baba"]


def test_two_files_with_one_stem_keep_their_own_folders(club):
    assert folders(club, club / "output") == ["duel-2", "duel"] * 2


def test_and_still_do_when_the_whole_folder_has_moved(club, tmp_path):
    moved = club.rename(tmp_path / "elsewhere")
    assert folders(moved, moved / "output") == ["duel-2", "duel"] * 2


def test_or_only_the_kits(club, tmp_path):
    assert folders(club, (club / "output").rename(tmp_path / "kits")) == ["duel-2", "duel"] * 2


def test_or_when_the_other_file_is_gone(club):
    shutil.rmtree(club / "a")
    assert build(club / "b" / "duel.yaml", club / "output") == "duel-2"


def test_a_moved_kit_is_not_taken_by_a_file_that_had_none(club, tmp_path):
    shutil.rmtree(club / "output" / "duel-2")
    moved = club.rename(tmp_path / "elsewhere")
    assert build(moved / "b" / "duel.yaml", moved / "output") == "duel-2"


def test_files_whose_folders_were_renamed_are_known_by_their_content(write, tmp_path):
    for name in "ab":
        build(write(f"{name}/duel.yaml"), tmp_path / "output", name)
    for name in "ab":
        (tmp_path / name).rename(tmp_path / f"new-{name}")
    assert build(tmp_path / "new-b" / "duel.yaml", tmp_path / "output", "b") == "duel-2"


def test_a_file_moved_alone_keeps_its_folder(write, tmp_path):
    build(write("a/duel.yaml"), tmp_path / "output")
    assert build((tmp_path / "a").rename(tmp_path / "b") / "duel.yaml", tmp_path / "output") == "duel"


def test_the_manifest_names_no_place_on_this_machine(write, tmp_path):
    for source in (write("a/duel.yaml"), resources.shipped()["convoi"]):
        build(source, tmp_path / "output")
    assert [read_manifest(tmp_path / "output" / name).source for name in ("duel", "convoi")] == [
        "../../a/duel.yaml",
        "babord:convoi.yaml",
    ]


def test_a_scenario_that_ships_keeps_its_folder_in_any_installation(write, tmp_path):
    earlier = write("venv/lib/site-packages/babord/scenarios/convoi.yaml")
    as_first_released(tmp_path / "output" / "convoi", earlier)
    sources = (write("convoi.yaml"), resources.shipped()["convoi"], earlier)
    assert [build(source, tmp_path / "output") for source in sources] == ["convoi-2", "convoi", "convoi"]


def test_a_manifest_of_the_first_release_is_read_whole(write, tmp_path):
    manifest = read_manifest(write(f"output/duel/{MANIFEST}", SAVED.read_bytes()).parent)
    assert (manifest.source, list(manifest.files)) == ("/tmp/club/a/duel.yaml", ["cards.pdf"])
    assert len(manifest.files["cards.pdf"].digest) == 64


def test_the_blank_kit_and_a_file_named_blank_keep_apart(write, tmp_path):
    sources = (None, write("blank.yaml"), None, write("...yaml"))
    assert [build(source, tmp_path / "output") for source in sources] == ["blank", "blank-2", "blank", "scenario"]
