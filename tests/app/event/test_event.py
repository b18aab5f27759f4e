"""The event page's changes, problems and long work, with no browser."""

import base64
import io
import json
import zipfile

import pytest

from babord import resources
from babord.app.core import Core
from babord.app.files.store import FolderStore
from babord.app.jobs import playtesting
from babord.jobs.check import check
from babord.jobs.playtest import playtest
from babord.printing.contents import EXTRAS
from babord.progress import finish
from babord.wording.phrases import words_for
from driving import Client
from support import DUEL, babord, build_folder, edited, file_of

SHOW = """event: Show  # ours
handouts: 2
tables:
  # for the children
  - duel  # by the door
  - scenario: convoi
    copies: 2
  - {scenario: duel.yaml, language: fr}
"""
SMALL = "event: Show\nhandouts: 1\ntables: [{scenario: duel, name: Door}, {scenario: duel, map: false}]\n"


@pytest.fixture
def event(tmp_path):
    def opened(text=SHOW):
        (tmp_path / "duel.yaml").write_text(DUEL, encoding="utf-8")
        (tmp_path / "show.yaml").write_bytes(text.encode())
        return Client(tmp_path / "show.yaml")

    return opened


def ids(tab):
    return [table["id"] for table in tab.view["tables"]]


def put(tab, item, key, value, **more):
    return tab.change("set", item=item, key=key, value=value, **more)


def content(download):
    return base64.b64decode(download["data"])


@pytest.mark.parametrize(("language", "printed_in"), [("en", "en"), ("fr", None)])
def test_a_new_event_takes_every_field(event, tmp_path, language, printed_in):
    tab = event()
    tab.language = language
    tab = Client(tmp_path / tab.send("create", kind="event")["added"][0], tab.core, language=language)
    assert [(one["item"], one["key"], "`" in one["hint"]) for one in tab.view["problems"]] == [("", "tables", False)]
    table = tab.change("add-table", scenario="convoi")["select"]
    for key, value in {"copies": "3", "own-mat": "true"}.items():
        put(tab, table, key, value)
    put(tab, table, "name", "A: b, #c", language=language)
    for key, value in {"paper": "A3", "handouts-fr": "4", "handouts-en": "5", "take_home-en": "6"}.items():
        put(tab, "", key, value)
    put(tab, "", "handouts-fr", "")
    put(tab, "", "club-name", "Gabiers", language=language)
    tab.ask("save")
    made = check(tab.path).event
    assert (made.paper, made.handouts, made.take_home) == ("A3", (("en", 5),), (("en", 6),))
    assert [(one.name[language], one.needs_map, one.language) for one in made.tables] == [
        ("A: b, #c", False, printed_in)
    ] * 3
    assert (made.club.name[language], tab.view["count"], tab.codes) == ("Gabiers", 3, [])


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_table_moves_with_its_id_and_its_comments(event, newline):
    tab = event(text := SHOW.replace("\n", newline))
    first, second, third = ids(tab)
    for _ in range(3):  # the last time, it is at the end already
        tab.change("move", item=first, later=True)
    assert ids(tab) == [second, third, first]
    assert [table["numbers"] for table in tab.view["tables"]] == [[1, 2], [3], [4]]
    assert tab.text.splitlines()[-2:] == ["  # for the children", "  - duel  # by the door"]
    for _ in range(2):
        tab.change("move", item=first, later=False)
    assert tab.text == text
    for _ in range(2):
        tab.change("remove", item=second)
    assert ids(tab) == [first, third]


@pytest.mark.parametrize(
    "tables",
    [" duel, convoi", " [duel, convoi]", "\n- duel\n- convoi", " duel", " {scenario: duel}", "\n  scenario: duel"],
)
def test_tables_can_be_changed_however_they_were_typed(event, tables):
    tab = event(f"event: Show\ntables:{tables}\n")
    before = ids(tab)
    put(tab, before[0], "copies", "2")
    added = tab.change("add-table", scenario="lissa")["select"]
    tab.change("move", item=added, later=False)
    assert ids(tab) == [*before[:-1], added, before[-1]]
    assert {table["scenario"]: table["copies"] for table in tab.view["tables"]}["duel"] == "2"
    assert (tab.view["count"], tab.view["valid"]) == (len(before) + 2, True)


def test_handouts_keep_their_language_when_the_events_changes(event):
    assert put(event(), "", "language", "fr")["handouts"] == {"fr": "", "en": "2"}


def test_problems_lead_to_the_field_or_to_the_scenario(event, tmp_path):
    tab = event()
    first, second, _ = ids(tab)
    put(tab, second, "copies", "many")
    put(tab, "", "handouts-fr", "lots")
    put(tab, second, "scenario", "lost.yaml")
    (tmp_path / "duel.yaml").write_text(edited("type: frigate", "type: canoe"), encoding="utf-8")
    problems = tab.ask("poll")["problems"]
    assert {(one["item"], one["key"], one["file"]) for one in problems} == {
        ("", "handouts-fr", None),
        (second, "copies", None),
        (second, "scenario", None),
        (first, "scenario", "duel.yaml"),
    }
    assert problems[-1]["where"] == "Tables 1, 3"
    assert "line" not in json.dumps([(one["message"], one["hint"]) for one in problems])


def test_a_result_ends_when_any_file_behind_it_changes(event, tmp_path):
    tab = event()
    stamps = [tab.view["stamp"]]
    for name, text in [
        ("duel.yaml", DUEL + "rules: house.yaml\n"),
        ("house.yaml", "ship_types: {frigate: {pm: 2}}\n"),
        ("convoi.yaml", DUEL),
    ]:
        (tmp_path / name).write_text(text, encoding="utf-8")
        stamps.append(tab.ask("view")["stamp"])
    assert (len(set(stamps)), tab.view["hidden"]) == (4, ["convoi"])


def test_a_table_says_that_its_scenario_is_not_saved(event, tmp_path):
    tab = event()
    Client(tmp_path / "duel.yaml", tab.core).set("", "turns", "9")
    tab.ask("view")
    assert tab.codes == ["unsaved"]


def test_an_event_says_that_its_house_rules_are_not_saved(event, tmp_path):
    (tmp_path / "house.yaml").write_text("ship_types: {frigate: {pm: 4}}\n", encoding="utf-8")
    tab = event(SMALL + "rules: house.yaml\n")
    Client(tmp_path / "house.yaml", tab.core).change("replace-text", text="ship_types: {frigate: {pm: 5}}\n")
    assert [(one["code"], one["file"]) for one in tab.ask("view")["problems"]] == [("unsaved", "house.yaml")]


def test_a_copy_from_the_library_never_takes_its_place_at_a_table(event):
    tab = event()
    assert tab.send("copy-shipped", name="convoi")["added"] == ["convoi-2.yaml"]
    assert tab.ask("view")["tables"][1]["shipped"] == "convoi"


def test_the_sample_is_copied_with_its_logo(event, tmp_path):
    tab = event()
    (tmp_path / "festival-logo.png").write_bytes(b"mine")
    copy = check(tmp_path / tab.send("copy-shipped", name="festival")["added"][0])
    assert copy.event == check(resources.shipped()["festival"]).event
    assert (tmp_path / "festival-logo.png").read_bytes() == b"mine"


def test_the_sample_opens_by_name_with_its_logo(tmp_path):
    tab = Client(tmp_path / "festival.yaml", Core(FolderStore(tmp_path), "en", "festival"))
    assert (tab.view["valid"], tab.view["count"], list(tmp_path.iterdir())) == (True, 5, [])


@pytest.mark.parametrize("text", [SHOW, "event: Show\ntables: convoi, duel\n"])
def test_a_rename_is_followed_in_unsaved_work_and_in_undo(event, tmp_path, text):
    tab = event(text)
    put(tab, "", "paper", "A3")
    (tmp_path / "convoi.png").write_bytes(b"")
    tab.send("rename", name="convoi.png", to="logo")
    tab.send("rename", name="duel.yaml", to="fight")
    view = tab.ask("view")
    assert (view["valid"], view["conflict"], view["paper"], "duel" in tab.text) == (True, "", "A3", False)
    assert (tab.ask("undo")["valid"], tab.view["dirty"]) == (True, False)
    tab.ask("redo")
    tab.send("undo-files")
    view = tab.ask("view")
    assert (view["valid"], view["conflict"], view["paper"], tab.path.read_text()) == (True, "", "A3", text)


def test_the_downloads_are_those_of_build(event, tmp_path):
    tab = event(SMALL)
    options = {"double_sided": True, "print_shop": True, "ink": "low"}
    folder = build_folder(check(tab.path), tmp_path / "out", **options).folder
    built = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.pdf")}
    with zipfile.ZipFile(io.BytesIO(content(tab.run("event-zip", **options)["news"][-1]))) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == built
    assert content(tab.run("event-pdf", file="paper.pdf", **options)["news"][-1]) == built["paper.pdf"]
    sheets = {news["file"]: news["sheets"] for news in tab.run("event-sheets", **options)["news"] if "file" in news}
    assert sheets.keys() == built.keys()
    assert sheets["card-stock.pdf"] * 2 == built["card-stock.pdf"].count(b"/Type /Page\n")


def uploaded(tab, name, data):
    for piece in (data[:1000], data[1000:]):
        assert tab.send("upload", key=name, name=name, data=base64.b64encode(piece).decode()) == {}
    return {"name": name, "upload": name}


def test_a_reprint_is_that_of_the_command(event, tmp_path):
    tab = event(SMALL)
    zipped = content(tab.run("event-zip", ink="low")["news"][-1])
    printed = [uploaded(tab, "show.zip", zipped)]
    (told,) = tab.run("reprint", printed=printed, usual={"margin": "12"})["news"]
    assert (told["sheets"], told["warnings"], told["options"]["ink"], told["options"]["margin"]) == (0, [], "low", "")
    put(tab, ids(tab)[1], "name", "Window", language="en")
    tab.ask("save")
    told, pdf, *_ = tab.run("reprint", printed=printed)["news"]
    (tmp_path / "show.zip").write_bytes(zipped)
    babord("reprint", "show.yaml", "--since", "show.zip", "-o", "again.pdf", cwd=tmp_path)
    assert ({row["table"] for row in told["rows"]}, content(pdf)) == (
        {"Table 2"},
        (tmp_path / "again.pdf").read_bytes(),
    )
    assert "add it once more" in tab.run("reprint", printed=[{"name": "a.pdf", "upload": "gone"}])["refusal"]


def test_what_was_lost_is_reprinted_though_it_was_printed(event):
    tab = event(SMALL)
    printed = [uploaded(tab, "show.zip", content(tab.run("event-zip")["news"][-1]))]

    def parts(**asked):
        return [(row["table"], row["part"]) for row in tab.run("reprint", **asked)["news"][0]["rows"]]

    assert parts(printed=printed, table=2) == parts(printed=[], table=2) != []
    assert parts(printed=printed, table=1, ship="Alert") == [("Table 1", "Ship cards"), ("Table 1", "Counters")]


def test_the_maps_in_a_zip_count_only_once_they_go_to_a_print_shop(event, tmp_path):
    tab = event(SMALL)
    printed = [uploaded(tab, "show.zip", content(tab.run("event-zip")["news"][-1]))]
    (tmp_path / "duel.yaml").write_text(edited("C3", "C4"))
    at_home, at_shop = (tab.run("reprint", printed=printed, **more)["news"][0] for more in ({}, {"print_shop": True}))
    assert (at_home["warnings"], at_home["sheets"] - at_home["at_home"]) == ([], 0)
    assert (at_shop["not_given"], at_shop["rows"][-1]["replaces"]) == ([], "large-format/duel-en.pdf, page 1")


def test_a_program_may_still_send_only_an_excerpt_of_a_pdf(event):
    tab = event(SMALL)
    pdfs = {name: content(tab.run("event-pdf", file=name)["news"][-1]) for name in ("paper.pdf", "card-stock.pdf")}
    printed = [{"name": name, "excerpt": data.decode("latin-1")} for name, data in pdfs.items()]
    assert tab.run("reprint", printed=printed)["news"][0]["sheets"] == 0
    assert "not an original babord PDF" in tab.run("reprint", printed=[{"name": "scan.pdf", "excerpt": ""}])["refusal"]


def test_a_scenarios_ship_is_reprinted_on_the_chosen_paper(opened):
    tab = opened()
    (table,) = tab.run("reprint-choices")["news"][0]["tables"]
    rows = tab.run("reprint", printed=[], ship=table["ships"][0][0], kit_language="fr", paper="A3")["news"][0]["rows"]
    assert [row["stock"] for row in rows] == ["A3 card"] * 2


def test_a_scenarios_optional_parts_are_those_of_build(opened):
    tab, options = opened(), {"kit_language": "en", "extras": list(EXTRAS)}
    assert [part for part, _ in tab.run("preview", **options)["news"][-1]["apart"]] == ["take-home"]
    for part in ("kit", "take-home"):
        assert content(tab.run("pdf", part=part, **options)["news"][-1]) == file_of(
            check(tab.path).subject, f"{part}.pdf", extras=EXTRAS
        )


def test_each_tables_verdict_is_that_of_playtest(event, monkeypatch):
    monkeypatch.setattr(playtesting, "DEFAULT_GAMES", 6)
    tab = event("event: Show\ntables: [duel, premier-duel, duel]\n")
    games = finish(playtest(check(tab.path).event, games=6))
    told = [(one["tables"], one["shares"]) for one in tab.run("event-playtest")["news"][-1]["verdicts"]]
    assert told == [(one.tables, one.shares) for one in games.verdicts(words_for("en"))]
