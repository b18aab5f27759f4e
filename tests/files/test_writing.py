import errno
import os
import stat
import sys
from pathlib import Path

import pytest

from babord.files.writing import CannotWrite, cannot_write, write_file
from babord.wording.phrases import words_for
from support import DUEL


def test_one_file_is_written_whole_or_not_at_all(write, monkeypatch):
    path = write(content="old")
    monkeypatch.setattr(os, "fsync", lambda _: (_ for _ in ()).throw(OSError(errno.ENOSPC, "full")))
    with pytest.raises(CannotWrite) as raised:
        write_file(path, b"new")
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], b"old")
    assert words_for("en").error(cannot_write(raised.value)) == f"Cannot write {path}: the disk is full."


def test_a_read_only_file_on_windows_is_named_as_such_and_leaves_no_draft(write, monkeypatch):
    """Windows' refusal is imitated, since neither Linux nor Wine makes it."""

    def refusing(real, position):
        def call(*paths, **options):
            if os.path.exists(paths[position]) and not os.stat(paths[position]).st_mode & stat.S_IWUSR:
                raise PermissionError(errno.EACCES, "read-only")
            return real(*paths, **options)

        return call

    monkeypatch.setattr(os, "replace", refusing(os.replace, 1))
    monkeypatch.setattr(Path, "unlink", refusing(Path.unlink, 0))
    path = write()
    path.chmod(0o444)
    with pytest.raises(CannotWrite) as raised:
        write_file(path, b"new")
    assert "read-only" in words_for("en").error(cannot_write(raised.value))
    assert (list(path.parent.iterdir()), path.read_text()) == ([path], DUEL)
    path.chmod(0o644)
    write_file(path, b"new")
    assert path.read_bytes() == b"new"


def test_a_file_with_the_longest_name_can_be_saved(tmp_path):
    path = tmp_path / ("x" * (100 if sys.platform == "win32" else 250) + ".yaml")
    write_file(path, b"new")
    assert path.read_bytes() == b"new"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a named pipe")
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_file(pipe, b"new")
        assert (reader.read(), pipe.is_fifo()) == (b"new", True)
