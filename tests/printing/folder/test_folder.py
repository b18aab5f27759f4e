"""Nothing is lost, whatever goes wrong."""

import errno
import json
import os
import sys
import threading

import pytest

from babord.files.locking import Lock, locked, try_lock
from babord.files.writing import CannotWrite
from babord.printing.folder import writing
from babord.printing.folder.manifest import MANIFEST, read_manifest
from babord.printing.folder.writing import Output
from babord.progress import finish


def write_folder(*arguments, **named):
    return finish(writing.write_folder(*arguments, **named))


def outputs(content, names=("a.pdf", "b.pdf", "large/c.pdf")):
    return [Output(name, lambda file: file.write(content)) for name in names]


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def kit(tmp_path):
    write_folder(tmp_path, outputs(b"old"), None, "first", whole=True)
    return tmp_path / "blank"


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "full"), KeyboardInterrupt(), RuntimeError()])
def test_a_failure_while_drawing_leaves_the_last_kit_whole(kit, failure):
    def fail(file):
        file.write(b"half")
        raise failure

    before = contents(kit)
    with pytest.raises(type(failure)) as raised:
        write_folder(kit.parent, [*outputs(b"new", ["a.pdf"]), Output("b.pdf", fail)], None, "second", whole=True)
    assert contents(kit) == before
    if isinstance(failure, OSError):
        assert (raised.value.filename, raised.value.errno) == (str(kit / "b.pdf"), errno.ENOSPC)


@pytest.mark.parametrize("failure", [PermissionError(errno.EACCES, "locked"), KeyboardInterrupt()])
@pytest.mark.parametrize("held", ["b.pdf", MANIFEST])
def test_a_locked_file_or_a_ctrl_c_while_swapping_puts_everything_back(kit, monkeypatch, failure, held):
    def replace(source, target, real=os.replace):
        if target.name == held and not source.name.startswith("old-"):
            raise failure
        real(source, target)

    (kit / "a.pdf").write_bytes(b"annotated")
    before = contents(kit)
    monkeypatch.setattr(os, "replace", replace)
    with pytest.raises((CannotWrite, KeyboardInterrupt)) as raised:
        write_folder(kit.parent, outputs(b"new", ["a.pdf", "extra.pdf", "b.pdf"]), None, "second", whole=True)
    assert contents(kit) == before
    if isinstance(failure, OSError):
        assert (raised.value.filename, raised.value.errno) == (str(kit / held), errno.EACCES)


def test_only_our_own_obsolete_files_are_removed(kit):
    (kit / "notes.txt").write_bytes(b"mine")
    (kit / "a.pdf").write_bytes(b"annotated")
    (kit / "b.pdf").write_bytes(b"annotated too")
    written = write_folder(kit.parent, outputs(b"new", ["a.pdf"]), None, "second", whole=True)
    after = contents(kit)
    del after[MANIFEST]
    assert after == {"a.pdf": b"new", "a-kept-1.pdf": b"annotated", "b.pdf": b"annotated too", "notes.txt": b"mine"}
    assert written.set_aside == [kit / "a-kept-1.pdf"]


def test_some_parts_keep_the_rest_and_say_if_it_came_from_other_input(kit):
    assert write_folder(kit.parent, outputs(b"old", ["a.pdf"]), None, "first", whole=False).outdated == []
    assert write_folder(kit.parent, outputs(b"new", ["a.pdf"]), None, "second", whole=False).outdated == [
        "b.pdf",
        "large/c.pdf",
    ]
    assert contents(kit)["b.pdf"] == b"old"


def test_a_first_build_that_fails_leaves_no_folder(tmp_path):
    with pytest.raises(ZeroDivisionError):
        write_folder(tmp_path, [Output("a.pdf", lambda _: 1 / 0)], None, "", whole=True)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("whole", [True, False])
@pytest.mark.parametrize(("old", "new"), [("Iroise.pdf", "iroise.pdf"), ("Gle\u0301nan.pdf", "Gl\u00e9nan.pdf")])
@pytest.mark.parametrize("content", [b"old", b"new"])
def test_a_file_whose_name_is_respelt_is_still_there(tmp_path, old, new, whole, content):
    write_folder(tmp_path, outputs(b"old", [old]), None, "first", whole=True)
    one_file = (tmp_path / "blank" / new).exists()  # on Windows or macOS
    written = write_folder(tmp_path, outputs(content, [new]), None, "second", whole)
    left = [] if whole or one_file else [old]
    assert (written.files[0].read_bytes(), written.set_aside, written.outdated) == (content, [], left)
    assert set(contents(written.folder)) == {MANIFEST, new, *left}


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows locks a file that is open")
def test_a_file_open_in_a_viewer_stops_the_build_and_changes_nothing(kit):
    before = contents(kit)
    with (kit / "b.pdf").open("rb"), pytest.raises(CannotWrite) as raised:
        write_folder(kit.parent, outputs(b"new"), None, "second", whole=True)
    assert raised.value.filename == str(kit / "b.pdf")
    assert contents(kit) == before


@pytest.mark.parametrize(
    "damaged",
    [
        b"",
        b"\xff\xfe\x00",
        b"[]",
        pytest.param(b"[" * 100_000, id="deep"),
        {"source": 3, "files": []},
        {"source": "a\0b", "files": {}},
        {"source": "\ud800" + "x" * 5000, "files": {}},
        {"source": "", "files": {"a.pdf": [[], {}], "b.pdf": None, "\0": ["", ""], "x" * 5000: ["", ""]}},
    ],
)
def test_with_a_damaged_manifest_every_file_counts_as_the_users(kit, damaged):
    (kit / MANIFEST).write_bytes(damaged if isinstance(damaged, bytes) else json.dumps(damaged).encode())
    written = write_folder(kit.parent, outputs(b"new", ["a.pdf"]), None, "second", whole=True)
    after = contents(kit)
    assert (after["a.pdf"], after["a-kept-1.pdf"], after["b.pdf"]) == (b"new", b"old", b"old")
    assert list(read_manifest(written.folder).files) == ["a.pdf"]


def test_a_manifest_cannot_have_a_file_outside_its_folder_removed(kit, write):
    outside = write("outside.pdf", b"old")
    entry = read_manifest(kit).files["a.pdf"]
    (kit / MANIFEST).write_text(json.dumps({"source": "", "files": {"../outside.pdf": entry, str(outside): entry}}))
    write_folder(kit.parent, outputs(b"new"), None, "second", whole=True)
    assert outside.exists()


@pytest.fixture(params=["with locks and links", "with neither, as in Pyodide"])
def system(request, monkeypatch):
    if "neither" in request.param:
        monkeypatch.delattr(os, "link")
        monkeypatch.setitem(sys.modules, "filelock", None)  # as in the browser


def overtaken_by(other_build, content):
    """Outputs whose drawing is interrupted by the whole of another build."""
    return [*outputs(content, ["a.pdf"]), Output("b.pdf", lambda file: (other_build(), file.write(content)))]


def test_two_builds_of_one_kit_at_once_both_end_and_the_last_one_stays(kit, system):
    quick = lambda: write_folder(kit.parent, outputs(b"quick"), None, "quick", whole=True)  # noqa: E731
    write_folder(kit.parent, overtaken_by(quick, b"slow"), None, "slow", whole=True)
    after = contents(kit)
    del after[MANIFEST]
    assert after == {"a.pdf": b"slow", "b.pdf": b"slow"}


def test_two_files_with_one_stem_built_at_once_get_a_folder_each(write, tmp_path, system):
    quick = lambda: write_folder(tmp_path, outputs(b"quick"), write("a/duel.yaml"), "", whole=True)  # noqa: E731
    write_folder(tmp_path, overtaken_by(quick, b"slow"), write("b/duel.yaml"), "", whole=True)
    assert [(tmp_path / name / "a.pdf").read_bytes() for name in ("duel", "duel-2")] == [b"quick", b"slow"]


def test_builds_of_one_kit_swap_their_files_in_one_at_a_time(kit):
    def builds(number):
        for _ in range(5):
            write_folder(kit.parent, outputs(b"%d" % number), None, str(number), whole=True)
        ended.append(number)

    with locked(kit), try_lock(kit) as second:
        assert second is Lock.BUSY
    ended, threads = [], [threading.Thread(target=builds, args=[number]) for number in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    after = contents(kit)
    del after[MANIFEST]
    assert (len(ended), sorted(after), len(set(after.values()))) == (4, ["a.pdf", "b.pdf", "large/c.pdf"], 1)


def test_what_a_killed_build_left_is_removed(kit, write, system):
    left = write("blank/.babord-building-123/new-0", b"half").parent
    os.utime(left, (0, 0))
    write_folder(kit.parent, outputs(b"new"), None, "second", whole=True)
    assert not left.exists()
