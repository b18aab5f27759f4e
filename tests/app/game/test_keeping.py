"""A game in progress: where it is kept, when it may go on, and the addresses that lead to it."""

import json

import pytest

from driving import Home
from gaming import GameTab
from support import ROOT, battle, edited

TEXT = battle(["a frigate C1 S", "fort battery A1"], ["b frigate N9 NW"], the_map="columns: 15, rows: 11, land: [A1]")
TEXT += "rules: club.yaml\n"
FILES = {"game.yaml": TEXT, "club.yaml": "ship_types: {frigate: {pm: 5, pc: 4}}\n"}


@pytest.fixture(params=["disk", "browser"])
def begun(request, tmp_path):
    """A folder in each home, and a tab on a game in it that has had one step."""
    home = Home(tmp_path / "files", FILES, autosave=request.param == "browser")
    tab = GameTab(home.core, "play=game.yaml")
    tab.ask("start", chosen=["person", "captain"])
    tab.let_bots_play()
    tab.play("ahead")
    return home, tab


def test_a_game_outlives_the_core_and_is_no_file_of_the_users(begun):
    home, tab = begun
    home.restart()
    again = GameTab(home.core, tab.address, {} if home.core.drafts else tab.storage)
    assert (again.view["saved"], again.game["position"]) == (tab.view["saved"], tab.game["position"])
    assert sorted(home.files) == ["club.yaml", "game.yaml"]


def test_a_tab_that_is_behind_is_brought_up_to_date_and_plays_nothing(begun):
    home, tab = begun
    other = GameTab(home.core, tab.address, tab.storage)
    tab.play("ahead")
    other.play("port")
    assert (other.view["from_elsewhere"], other.plays) == (True, tab.plays)


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("game.yaml", "wind: north", "wind: south"),
        ("game.yaml", "rows: 11", "rows: 12"),
        ("game.yaml", "[A1]", "[A1, H5]"),
        ("game.yaml", "[A1]", "[A1], shoals: [H5]"),
        ("game.yaml", "N9", "N8"),
        ("game.yaml", "heading: NW, ", "heading: NW, arrives: 2"),
        ("game.yaml", "heading: NW, ", "heading: NW, anchored: true"),
        ("game.yaml", "rules:", "turns: 9\nrules:"),
        ("game.yaml", "rules:", "special_rules: [Fog]\nrules:"),
        ("game.yaml", "name: F1", "name: F1\n    goal: {hold: 1}"),
        ("game.yaml", "name: F1", "name: F1\n    goal: {reach: south}"),
        ("club.yaml", "pc: 4", "pc: 3"),
        ("club.yaml", "pc: 4", "pc: 4, merchant: true"),
        ("club.yaml", "ship_types", "to_hit: [3, 5, 6]\nship_types"),
        ("club.yaml", "ship_types", "movement: {running: {luff: 2}}\nship_types"),
        ("club.yaml", "ship_types", "arc: [[1, 0]]\nship_types"),
        ("club.yaml", "ship_types", "boarding_hexes: [[1, 0]]\nship_types"),
    ],
)
def test_it_never_plays_on_under_other_rules_and_returns_with_its_own(begun, file, old, new):
    home, tab = begun
    plays = tab.plays
    (home.folder / file).write_text(edited(old, new, text=FILES[file]) + "# changed")
    tab.play("ahead")
    assert (tab.view["is_outdated"], tab.game, tab.plays) == (True, None, plays)
    (home.folder / file).write_text(FILES[file])
    assert (tab.ask("view")["is_outdated"], tab.plays, tab.orders["take_back"]) == (False, plays, len(plays) - 1)


def test_a_new_title_or_name_is_told_and_the_game_goes_on(begun):
    home, tab = begun
    (home.folder / "game.yaml").write_text(edited("Test", "Fog", "name: a", "name: Sylphe", text=TEXT))
    assert "do not affect play" in tab.ask("view")["notice"]
    tab.play("stop")
    assert (tab.view["notice"], tab.told[-1].split()[0]) == ("", "Sylphe")


def test_a_scenario_with_errors_is_not_played_and_its_game_waits(begun):
    home, tab = begun
    (home.folder / "game.yaml").write_text(edited("N9", "Z99", text=TEXT))
    assert "game.yaml has errors" in tab.ask("view")["notice"]
    (home.folder / "game.yaml").write_text(TEXT)
    assert tab.ask("view")["game"]


@pytest.mark.parametrize("damage", [{"plays": ["stop"]}, {"plays": [3]}, {"players": []}, {"format": 2}, {"more": 1}])
def test_a_stored_game_that_cannot_be_read_gives_way_to_a_new_one(home, damage):
    saved = GameTab(home.core, "play=premier-duel").start().view["saved"]
    tab = GameTab(home.core, "play=premier-duel", {"play=premier-duel": saved | damage})
    assert (tab.view["is_outdated"], tab.game) == (True, None)
    assert tab.start().game


def test_a_game_saved_in_format_1_goes_on(tmp_path):
    saved = ROOT / "tests" / "saved"
    home = Home(tmp_path / "files", {"battle.yaml": (saved / "battle-1.yaml").read_bytes()}, autosave=True)
    kept = json.loads((saved / "game-1.json").read_bytes())
    tab = GameTab(home.core, "play=battle.yaml", {"play=battle.yaml": kept["game"]})
    assert (tab.view["notice"], tab.download().splitlines()) == ("", kept["log"])


@pytest.mark.parametrize("address", ["play=show.yaml&table=2", "play=duel.yaml&from=show.yaml"])
def test_an_events_house_rules_are_played(tmp_path, address):
    event = "event: Show\nrules: club.yaml\ntables: [premier-duel, duel.yaml]"
    files = {"show.yaml": event, "club.yaml": "movement: {running: {ahead: 4}}"}
    home = Home(
        tmp_path / "files", files | {"duel.yaml": battle(["a frigate C1 S"], ["b frigate N9 NW"])}, autosave=True
    )
    tab, alone = (GameTab(home.core, one).start() for one in (address, "play=duel.yaml"))
    assert [one.orders["steps"][1]["cost"] for one in (tab, alone)] == [4, 1]
    assert ("event’s house rules (club.yaml)" in tab.setup["house_rules"], alone.setup["house_rules"]) == (True, "")


def test_a_table_stops_when_its_scenarios_own_rules_change_or_its_event_cannot_be_read(tmp_path):
    home = Home(tmp_path / "files", FILES | {"show.yaml": "event: Show\ntables: [game.yaml]"}, autosave=True)
    tab = GameTab(home.core, "play=show.yaml&table=1").start()
    (home.folder / "club.yaml").write_text("to_hit: [2]")
    assert tab.ask("view")["is_outdated"]
    (home.folder / "show.yaml").write_text("event: Show\ntables: [[")
    assert "show.yaml has errors" in tab.ask("view")["notice"]


def test_a_scenario_is_played_as_it_stands_in_the_editor(tmp_path):
    home = Home(tmp_path / "files", FILES)
    home.tab("game.yaml").set("a", "at", "E5")
    assert GameTab(home.core, "play=game.yaml").view["start"]["units"][0]["place"] == "E5 S"


def test_an_event_offers_its_tables(home):
    tables = GameTab(home.core, "play=festival").reply["tables"]
    assert len(tables) > 3
    assert all(GameTab(home.core, f"play=festival&table={number}").view["start"] for number, _ in tables)


@pytest.mark.parametrize(
    ("address", "told"),
    [
        ("play=trafalgar", "no scenario called “trafalgar”"),
        ("play=", "no scenario called"),
        ("play=../secret.yaml", "no scenario called"),
        ("play=gone.yaml", "gone.yaml is not among your files"),
        ("play=club.yaml", "club.yaml is not a scenario"),
        ("play=convoi&game=0", "“game” must be a whole number"),
        ("play=convoi&seed=x", "“seed” must be a whole number"),
        ("play=convoi&bots=admiral", "random, novice or captain"),
        ("play=convoi&table=1", "Only an event has tables"),
        ("play=festival&table=99", "no table 99"),
    ],
)
def test_a_wrong_address_says_what_is_wrong(tmp_path, address, told):
    assert told in GameTab(Home(tmp_path / "files", FILES).core, address).reply["notice"]


def test_a_library_name_may_be_typed_loosely(home):
    assert GameTab(home.core, "play=Algésiras").view["start"]
