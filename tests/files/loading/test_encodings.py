"""A file that is not Unicode gets a note, and one that is never does."""

import json

import pytest

from babord.files.loading.source import decode
from driving import Client
from support import babord, edited

TEXT = edited("Sylphe", "Le cœur de la Vipère")


@pytest.mark.parametrize(
    "odd", ["\u200b\u202a", "\u200e" * 20, "─" * 200, "⚓⛵", "Ναυαρίνο", "Ã©", "coding: latin-1 é"]
)
def test_utf8_stays_utf8_whatever_it_holds(odd):
    text = edited("Duel", f"Duel  # {odd}")
    assert decode("", text.encode()).text == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_unicode_gets_no_note(write, encoding):
    path = write(content=TEXT.encode(encoding))
    assert "notes" not in json.loads(babord("check", "--json", path).stdout)["files"][0]
    assert (Client(path).view["notes"], Client(path).text) == ([], TEXT)


@pytest.mark.parametrize(("encoding", "name"), [("cp1252", "Windows-1252"), ("mac_roman", "Mac Roman")])
def test_check_build_and_the_app_name_an_old_encoding(write, tmp_path, encoding, name):
    path = write(content=TEXT.encode(encoding))
    checking, building = babord("check", "--strict", path), babord("build", path, "--only", "cards", "-o", tmp_path)
    (entry,), (shown,) = json.loads(babord("check", "--json", path).stdout)["files"], Client(path).view["notes"]
    assert (checking.returncode, building.returncode, entry["problems"], entry["notes"]) == (0, 0, [], [shown])
    for told in (checking.stdout, building.stderr, shown["message"] + shown["hint"]):
        assert f"duel.yaml is not saved as Unicode text, so babord has read it using the {name}" in told
        assert "UTF-8" in told


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_text_is_saved_with_the_mark_and_byte_order_that_it_came_with(mark, encoding):
    source = decode("", data := (mark + TEXT).encode(encoding))
    assert (source.text, source.encoded()) == (TEXT, data)


def test_a_whole_scenario_in_mac_roman_is_told_from_windows_1252():
    text = edited("Duel", "Ouessant : la Sémillante au cœur du grain", "Sylphe", "Tempête", "Alert", "L’Épervier")
    assert [decode("", text.encode(encoding)).text for encoding in ("mac_roman", "cp1252")] == [text, text]


def test_an_event_tells_once_of_each_file_that_it_needs(write):
    write("house.yaml", "source: Règle du club".encode("cp1252"))
    write("other.yaml", "source: Règle du cœur".encode("cp1252"))
    write(content=TEXT.encode("cp1252"))
    write("own.yaml", TEXT + "rules: other.yaml")
    told = babord("check", write("e.yaml", "event: E\nrules: house.yaml\ntables: [duel, duel, own]")).stdout
    notes = [line.split()[1] for line in told.splitlines() if line.startswith("note:")]
    assert notes == ["house.yaml", "duel.yaml", "other.yaml"]
