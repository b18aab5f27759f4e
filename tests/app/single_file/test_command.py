"""`babord app`, and how it gets Pyodide."""

import base64
import hashlib
import io
import json
import os
import re
import shutil
import sys
import tarfile

import pytest

from babord import resources
from babord.app.single_file.contents import LIBRARIES, PYODIDE, licences, python_files
from babord.app.single_file.npm import Package
from babord.errors import UserError
from babord.wording.vocabulary import wording_file
from support import ROOT, babord

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a shell script to stand for npm")


def tarball(content):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        member = tarfile.TarInfo("package/index.js")
        member.size = len(content)
        archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


GENUINE = tarball(b"genuine")
PACKAGE = Package("thing", "1.0.0", f"sha512-{base64.b64encode(hashlib.sha512(GENUINE).digest()).decode()}")


@pytest.fixture
def npm_gives(tmp_path, monkeypatch):
    """Puts on the PATH an npm that gives those bytes, or that fails if there are none."""
    monkeypatch.setenv("BABORD_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")

    def give(data):
        (tmp_path / "given").write_bytes(data or b"")
        action = f"cp '{tmp_path}/given' thing.tgz" if data else "echo 'npm error network' >&2; exit 1"
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{action}\n")
        (tmp_path / "npm").chmod(0o755)

    return give


@posix
def test_a_package_is_fetched_once(npm_gives):
    npm_gives(GENUINE)
    assert PACKAGE.files() == {"index.js": b"genuine"}
    npm_gives(None)
    assert PACKAGE.files() == {"index.js": b"genuine"}


@posix
def test_a_package_with_another_hash_is_neither_used_nor_kept(npm_gives, tmp_path):
    npm_gives(tarball(b"other"))
    with pytest.raises(UserError, match="wrong-hash"):
        PACKAGE.files()
    assert not (tmp_path / "cache").exists()


@posix
def test_a_damaged_cache_is_fetched_again(npm_gives, tmp_path):
    npm_gives(GENUINE)
    PACKAGE.files()
    (tmp_path / "cache/thing-1.0.0.tgz").write_bytes(tarball(b"other"))
    assert PACKAGE.files() == {"index.js": b"genuine"}


@posix
def test_a_failed_download_says_why(npm_gives, tmp_path):
    npm_gives(None)
    result = babord("app", cwd=tmp_path)
    assert (result.returncode, result.stderr.splitlines()[-1]) == (1, "npm error network")
    assert f"pyodide {PYODIDE.version}" in result.stderr


@pytest.mark.parametrize(("system", "advice"), [("C.UTF-8", "install Node.js"), ("fr_FR.UTF-8", "installez Node.js")])
def test_without_npm_it_says_what_to_install(tmp_path, system, advice):
    result = babord("app", cwd=tmp_path, PATH=str(tmp_path), BABORD_CACHE=str(tmp_path / "cache"), LC_ALL=system)
    assert (result.returncode, advice in result.stderr, list(tmp_path.iterdir())) == (1, True, [])


def test_another_file_is_left_alone(write):
    path = write("index.html", "<h1>Our club</h1>")
    assert (babord("app", "-o", path).returncode, path.read_text()) == (1, "<h1>Our club</h1>")


def test_the_file_is_small_and_carries_its_licences(single_file):
    assert single_file.stat().st_size < 15_000_000
    names = re.findall("<summary>(.*?)</summary>", single_file.read_text(encoding="utf-8"))
    assert {"Pyodide", "Python", "Emscripten", *LIBRARIES} <= {name.split()[0] for name in names}
    assert [name for name, text in licences().items() if len(text) < 500] == []


def test_a_package_laid_out_as_a_wheel_writes_the_same_file_over_an_earlier_one(single_file, app_cache, tmp_path):
    shutil.copytree(ROOT / "generator/babord", tmp_path / "babord")
    for folder in (resources.TEMPLATES, resources.SCENARIOS):
        shutil.copytree(folder, tmp_path / "babord" / folder.name)
    (tmp_path / "output").mkdir()
    (tmp_path / "output/babord.html").write_bytes(single_file.read_bytes()[:5000])
    assert babord("app", cwd=tmp_path, PYTHONPATH=str(tmp_path), BABORD_CACHE=app_cache).returncode == 0
    assert (tmp_path / "output/babord.html").read_bytes() == single_file.read_bytes()


def test_nothing_of_the_terminal_or_the_server_goes_in():
    sources = b"".join(data for name, data in python_files().items() if name.startswith("babord/"))
    assert re.findall(rb"(?m)^\s*(?:from|import) (?:click|flask|rich|waitress)\b", sources) == []


def test_both_languages_say_the_same_things():
    french, english = (
        {key: sorted(re.findall(r'\{\w+|"[\w-]+":', json.dumps(said))) for key, said in wording_file(name).items()}
        for name in ("single-file.fr", "single-file.en")
    )
    assert french == english
