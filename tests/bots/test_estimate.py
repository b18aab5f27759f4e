"""A scenario has one length, wherever it is shown; and a lean only if enough games show one."""

import re

import pytest

from babord import resources
from babord.bots import estimate as estimating
from babord.bots.estimate import ENOUGH_GAMES, estimate, minutes
from babord.bots.match import Match
from babord.bots.recorded import recorded_playtest, recorded_playtests
from babord.jobs.check import check, library
from babord.model.event import Event
from reading_back import printed, texts
from support import DUEL, ROOT, babord, battle, edited, scenario

FIRST_DUEL = resources.shipped()["premier-duel"].read_text(encoding="utf-8")


def test_each_shipped_scenario_has_the_same_players_and_minutes_in_the_list_the_docs_and_the_kit():
    listed, docs = babord("list").stdout, (ROOT / "docs" / "scenarios.md").read_text(encoding="utf-8")
    for name, subject, figures in library():
        if not isinstance(subject, Event):
            assert recorded_playtest(subject) is figures, "run: python docs/refresh.py figures"
            expected = str(subject.players), str(estimate(subject).minutes)
            assert re.search(rf"{name} +(\d+) .*?(\d+) min", listed).groups() == expected
            assert re.search(rf"(?s)<!-- {name} -->.*?(\d+) players, about (\d+) min", docs).groups() == expected


@pytest.mark.parametrize("part", ["sign", "host"])
def test_the_kit_prints_the_librarys_minutes_where_a_few_games_give_others(part):
    assert minutes(estimating._few_games(scenario(FIRST_DUEL))) == 15
    assert "2 players · 10 minutes" in texts(printed(FIRST_DUEL, part))[0]


def test_every_table_of_the_sample_event_has_its_recorded_playtest():
    event = check(resources.shipped()["festival"]).subject
    assert [recorded_playtest(table.scenario) for table in event.tables] == [
        recorded_playtests()[table.stem] for table in event.tables
    ]


@pytest.mark.parametrize(
    ("old", "new", "applies"),
    [
        ("Hermione", "Zélée", True),
        ("rows: 11", "rows: 11, hex: 25", True),
        ("turns: 20", "turns: 20\nspecial_rules: [Fog]\nplayers: 4\nrules: {to_hit: [4, 5, 6]}", True),
        ("turns: 20", "turns: 19", False),
        ("at: B6", "at: B5", False),
        ("heading: SE", "heading: SE, pc: 5", False),
        ("rows: 11", "rows: 11, shoals: [H6]", False),
        ("turns: 20", "turns: 20\nrules: {to_hit: [3, 5, 6]}", False),
        ("turns: 20", "turns: 20\nrules: {movement: {running: {ahead: 2}}}", False),
    ],
)
def test_a_copy_keeps_the_recorded_playtest_until_it_plays_differently(old, new, applies):
    assert (recorded_playtest(scenario(edited(old, new, text=FIRST_DUEL))) is not None) == applies


def test_names_do_not_change_the_estimate():
    renamed = edited("Sylphe", "Zélée", "France", "Zanzibar", "Duel", "Other")
    assert estimate(scenario(renamed)) == estimate(scenario(DUEL))


def test_a_lean_needs_enough_games(monkeypatch):
    assert (estimate(scenario(DUEL)).favoured, estimate(scenario(DUEL)).games >= ENOUGH_GAMES) == (0, True)
    monkeypatch.setattr(estimating, "_GAMES", 12)
    few = estimate.__wrapped__(scenario(DUEL))
    assert (few.games, few.wins[0] > 3 * few.wins[1], few.favoured) == (48, True, None)


def test_a_battle_too_long_for_the_bots_costs_few_actions_and_has_no_minutes(monkeypatch):
    class Counted(Match):
        def playing(self, *arguments, **options):
            return map(asked.append, super().playing(*arguments, **options))

    asked, lines = [], (("B", "SE"), ("S", "SW"))
    fleets = ([f"{side}{row} frigate {side}{row} {to}" for row in range(1, 101)] for side, to in lines)
    monkeypatch.setattr(estimating, "Match", Counted)
    assert estimate.__wrapped__(scenario(battle(*fleets, the_map="columns: 20, rows: 100, hex: 15"))).minutes is None
    assert 0 < len(asked) < 300
