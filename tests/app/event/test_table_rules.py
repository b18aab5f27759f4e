"""A table plays under its event's rules, wherever it is opened, checked or played from."""

import base64
import json

import pytest

from babord.app.jobs import playtesting
from babord.jobs.check import check
from babord.model.event import PAPERS, TOO_SMALL_FOR_A_TABLE
from driving import Home
from support import DUEL, babord, edited, file_of

RULES = "# Ours\nship_types: {frigate: {pc: 1}, galley: {pm: 2, pc: 2}}\n"
FILES = {
    "duel.yaml": DUEL,
    "own.yaml": DUEL + "rules: {to_hit: [3]}\n",
    "club.yaml": RULES,
    "show.yaml": "event: Show\nrules: club.yaml\ntables: [own, {scenario: duel, copies: 2}]\n",
}


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "files", FILES, autosave=True)


def pc(tab):
    return tab.find("Sylphe")["usual"]["pc"]


def test_the_page_shows_them_and_says_so_only_when_opened_from_the_event(home):
    alone, there = home.tab("duel.yaml"), home.tab("duel.yaml", "two", "show.yaml")
    assert (pc(alone), alone.view["event_rules"], pc(there)) == (4, None, 1)
    assert (
        "“Show”, this scenario is played under the event’s house rules (club.yaml)" in there.view["event_rules"]["told"]
    )
    assert pc(home.tab("own.yaml", "three", "show.yaml")) == 4
    assert [table["rules"] for table in home.tab("show.yaml").view["tables"]] == [
        "Plays under the scenario’s own house rules",
        "Plays under the event’s house rules (club.yaml)",
    ]


@pytest.mark.parametrize("event", ["gone.yaml", "own.yaml", "../show.yaml", "logo.png", "other.yaml"])
def test_what_is_not_its_event_gives_no_rules(home, event):
    home.upload("other.yaml", "event: Other\nrules: club.yaml\ntables: [own]\n")
    assert pc(home.tab("duel.yaml", event=event)) == 4


def test_the_page_follows_the_events_rules_as_they_change(home):
    tab = home.tab("duel.yaml", event="show.yaml")
    for name, text, codes in [
        ("club.yaml", "ship_types: {cutter: false}", ["unknown-type"]),
        ("club.yaml", "ship_types: {cutter: {pm: 99}}", ["bad-value"]),
        ("show.yaml", "event: Show\ntables: [duel]", []),
    ]:
        home.tab(name, "two").change("replace-text", text=text)
        tab.ask("poll")
        assert (tab.codes, tab.view["valid"]) == (codes, not codes)


def test_a_removed_type_is_named_in_the_pages_language(home):
    (home.folder / "club.yaml").write_text("ship_types: {cutter: false}")
    for tab in (home.tab("show.yaml"), home.tab("duel.yaml", "two", "show.yaml")):
        tab.language = "fr"
        assert tab.ask("view")["problems"][0]["message"].startswith("Alert est du type « Cotre »")


def test_changes_playtests_and_kits_use_them(home, monkeypatch):
    monkeypatch.setattr(playtesting, "DEFAULT_GAMES", 30)
    tab = home.tab("duel.yaml", event="show.yaml")
    tab.change("paste", fleet=tab.id("France"), rows="Oar;H5;galley")
    assert (tab.codes, tab.find("Oar")["usual"]) == ([], {"pm": 2, "pc": 2})
    wins = json.loads(babord("playtest", home.folder / "show.yaml", "--table", 3, "--games", 30, "--json").stdout)[
        "wins"
    ]
    assert [round(30 * one["share"]) for one in tab.run("playtest")["news"][-1]["results"][:2]] == [*wins.values()]
    cards = base64.b64decode(tab.run("pdf", part="cards")["news"][-1]["data"])
    assert cards == file_of(check(home.folder / "show.yaml").event.tables[1].scenario, "cards.pdf")


@pytest.mark.parametrize("rules", ["club.yaml", "{ship_types: {frigate: {pc: 1}}}"])
def test_a_tables_own_rules_start_from_the_events(home, rules):
    (home.folder / "show.yaml").write_text(edited("club.yaml", rules, text=FILES["show.yaml"]))
    name = home.tab("duel.yaml", event="show.yaml").run("new-rules")["news"][0]["name"]
    assert check(home.folder / name).rules.ship_type("frigate").pc.value == 1


def test_the_command_line_plays_one_table(home):
    def run(*arguments):
        return babord(*arguments, cwd=home.folder)

    (home.folder / "same.yaml").write_text(DUEL + "rules: club.yaml")
    table = run("playtest", "show.yaml", "--table", 2, "--games", 40, "--json")
    assert table.stdout == run("playtest", "same.yaml", "--games", 40, "--json").stdout
    assert table.stdout != run("playtest", "duel.yaml", "--games", 40, "--json").stdout
    assert table.stderr == "Table 2 plays under the event’s house rules (club.yaml).\n"
    assert "Tables 2-3 play under the event’s house rules (club.yaml)." in run("check", "show.yaml").stdout
    for call, said in {
        "playtest show.yaml --table 4": "no table 4",
        "balance duel.yaml --table 1": "Only an event has tables",
        "balance show.yaml": "--table N",
        "balance show.yaml --table 2 -o club.yaml --force": "would overwrite club.yaml",
        "playtest show.yaml --table 2 --log club.yaml --force": "files that this command reads",
    }.items():
        assert (run(*call.split()).returncode, said in run(*call.split()).stderr) == (2, True)


def test_balance_tries_its_changes_under_them(home):
    from babord.bots.balance.changes import Change
    from babord.bots.balance.variants import checked_variant
    from babord.jobs.check import at_table

    table = at_table(check(home.folder / "show.yaml"), 2)
    variant = checked_variant(table, (Change(1, "Sylphe", "at", "C3", "C4", 1),))
    assert (str(variant.ships[0].start.at), variant.ships[0].pc) == ("C4", 1)


@pytest.mark.parametrize("paper", PAPERS)
def test_an_event_is_warned_of_a_paper_that_it_cannot_be_printed_on(write, paper):
    write()
    codes = [one.code for one in check(write("e.yaml", f"event: E\npaper: {paper}\ntables: [duel]")).problems]
    refused = babord("build", write(), "--paper", paper, "--only", "rules", "-o", write().parent).returncode
    assert (codes, bool(refused)) == (["small-paper"] * refused, paper in TOO_SMALL_FOR_A_TABLE)
