"""Which changes are tried, and how they are put into the text."""

from collections import Counter

import pytest

from babord.bots.balance.applying import apply_changes, repoint_paths
from babord.bots.balance.changes import Change, possible_changes, size_of
from babord.bots.balance.report import in_words
from babord.bots.balance.variants import checked_variant
from babord.bots.tally import Tally
from babord.checks.files import check_source
from babord.files.loading.source import Source
from babord.files.rewriting.file_text import FileText
from babord.wording.phrases import words_for
from babord.wording.vocabulary import wording_file
from support import DUEL, battle, checked, edited, scenario

ROADSTEAD = """\
titre: La rade   # à refaire
vent: est
tours: 10
carte: {colonnes: 15, lignes: 11, terre: [A1-B11, C1-E1]}
flottes:
  - nom: Espagne
    camp: Alliés
    batteries:
      - {nom: Fort, case: E1}
    navires:
      - {nom: Neptune, type: vaisseau, case: D4, cap: NE, au mouillage: oui}
  - nom: France
    camp: Alliés
    objectif: {tenir: 1}
    navires:
      - &mutine {nom: Mutine, type: corvette, case: D7, cap: SE}
      - {<<: *mutine, nom: Railleuse, case: F9}
  - nom: Angleterre
    navires:
      - nom: Neptune
        type: vaisseau
        case: M6   # au vent
        cap: O
      - {nom: Harrier, type: frégate, case: O8, cap: O, arrivée: 3}
"""


def changes_for(text, last_turn=10):
    """What is tried when the first side wins three games in four, all in that turn."""
    before = Tally(2, Counter({0: 75, 1: 25}), Counter({last_turn: 100}))
    return possible_changes(scenario(text), before)


def new_values(text, ship, key, **options):
    singles = (changes[0] for changes in changes_for(text, **options) if len(changes) == 1)
    return {change.new for change in singles if (change.ship, change.key) == (ship, key)}


def values(played):
    """Every value that a change may set."""
    found = {(None, "turns"): played.turns}
    for unit in played.units:
        heading = played.mat.grid.headings[unit.start.heading]
        own = {"at": str(unit.start.at), "heading": heading, "arrives": unit.arrives, "pc": unit.pc, "pm": unit.pm}
        found |= {(unit.id, key): value for key, value in own.items()}
    return found


def test_what_is_anchored_or_ashore_only_changes_its_pc():
    fixed = ("Fort", "Neptune (Espagne)")
    tried = {(one.ship, one.key) for changes in changes_for(ROADSTEAD) for one in changes if one.ship in fixed}
    assert tried == {(name, "pc") for name in fixed}


def test_a_late_ship_stays_late_and_at_its_edge():
    assert new_values(ROADSTEAD, "Harrier", "arrives") == {2, 4, 5}
    assert new_values(ROADSTEAD, "Harrier", "at") == {"O6", "O7", "O9", "O10"}
    assert new_values(ROADSTEAD, "Mutine", "arrives") == set()


def test_points_go_to_the_weaker_side():
    assert new_values(ROADSTEAD, "Mutine", "pc") == {3, 2}
    assert new_values(ROADSTEAD, "Harrier", "pc") == {5, 6}


def test_turns_change_only_where_they_decide_games():
    assert new_values(ROADSTEAD, None, "turns") == {7, 8, 9, 11, 12, 13}
    assert new_values(ROADSTEAD, None, "turns", last_turn=8) == {7}
    assert new_values(DUEL, None, "turns", last_turn=30) == set()


def test_no_ship_starts_in_its_goal():
    starts = new_values(battle(["A merchant C9 S"], ["B cutter M3 S"], goals=["reach: south"]), "A", "at")
    assert "C10" in starts
    assert "C11" not in starts


def test_any_steps_are_smaller_than_a_point():
    steps = (Change(1, "A", "at", "C3", "C5", 2), Change(0, None, "turns", 9, 12, 3))
    assert size_of(steps[:1]) < size_of(steps) < size_of((Change(1, "A", "pc", 4, 5, 1),))


def test_each_change_sets_its_own_values_and_no_other():
    original, valid = checked(ROADSTEAD), set()
    for changes in changes_for(ROADSTEAD):
        if variant := checked_variant(original, changes):
            assert all(values(original.scenario)[one.ship, one.key] == one.old for one in changes)
            assert values(variant) == values(original.scenario) | {(one.ship, one.key): one.new for one in changes}
            valid |= {change.key for change in changes}
    assert valid == {"at", "heading", "arrives", "turns", "pc", "pm"}


def test_the_text_keeps_its_comments_and_its_language():
    text, ship = FileText(Source("test.yaml", ROADSTEAD)), (5, "Neptune (Angleterre)")
    apply_changes(text, (Change(*ship, "at", "M6", "M7", 1), Change(*ship, "heading", "W", "SW", 1)))
    assert text.source.text == edited("M6   #", "M7   #", "cap: O\n", "cap: SO\n", text=ROADSTEAD)


@pytest.mark.parametrize(
    ("change", "kept"),
    [
        (Change(1, "A", "at", "C3", "C4", 1), True),
        (Change(1, "A", "at", "C3", "C2", 1), False),  # aground
        (Change(1, "A", "heading", "NE", "N", 1), False),  # in irons, as the other ship already is
        (Change(2, "B", "pc", 6, 7, 1), False),  # more than a die can show
    ],
)
def test_a_variant_has_no_new_problem(change, kept):
    text = battle(["A frigate C3 NE"], ["B ship_of_the_line M9 N"], the_map="columns: 15, rows: 11, land: [C2]")
    assert [problem.code for problem in checked(text).problems] == ["starts-in-irons"]
    assert bool(checked_variant(checked(text), (change,))) == kept


@pytest.mark.parametrize(
    ("typed", "folder", "expected"),
    [
        ("./règles.yaml", "club", "./règles.yaml"),
        ("règles.yaml", "club/even", "../règles.yaml"),
        ("..\\club\\règles.yaml", ".", "club/règles.yaml"),
    ],
)
def test_a_copy_still_finds_its_house_rules(write, tmp_path, typed, folder, expected):
    write("club/règles.yaml", "ship_types: {frigate: {pm: 6}}")
    text = FileText(Source(str(tmp_path / "club/duel.yaml"), f"{DUEL}rules: {typed}  # ours\n"))
    repoint_paths(text, tmp_path / folder)
    assert text.root["rules"] == expected
    assert text.source.text.endswith("  # ours\n")
    copy = write(f"{folder}/copy.yaml", text.source.text)
    assert check_source(Source(str(copy), text.source.text)).scenario.ships[0].pm == 6


def test_a_change_is_told_in_the_reader_s_language():
    change = Change(1, "Sylphe", "heading", "W", "SW", 1)
    assert in_words(change, words_for("fr")) == "Au départ, mettez Sylphe cap SO au lieu de cap O."
    assert wording_file("balance.fr").keys() == wording_file("balance.en").keys()


def test_a_copy_still_finds_its_club_s_logo(tmp_path):
    text = FileText(Source(str(tmp_path / "duel.yaml"), f"{DUEL}club: {{name: Les Gabiers, logo: logo.png}}\n"))
    repoint_paths(text, tmp_path / "even")
    assert text.source.text.endswith('club: {name: Les Gabiers, logo: "../logo.png"}\n')
