"""A change to one field leaves the texts and the goals meaning what they did, or says otherwise."""

import pytest

from babord.model.text import paragraphs
from driving import Client
from support import DUEL, battle, checked, edited, scenario

FRENCH = """\
titre: La rade  # à revoir
situation: |
  Le vent fraîchit.

  La nuit tombe.
vent: nord
victoire: Tenez
  le passage.

  Ou fuyez.
règles spéciales: [Pas de quartier., {en: No fire ships.}]
club: Les Gabiers
carte: {colonnes: 15, lignes: 11, lieux: [{nom: Île Verte, case: B6}]}
flottes:
  - {nom: Angleterre, camp: Alliés, navires: [{nom: Alert, type: cotre, case: N9, cap: NO}]}
  - nom: Espagne
    navires: [{nom: Fama, type: cotre, case: C3, cap: SE}]
"""
CONVOY = [["Sylphe frigate C3 SE", "Marie merchant E3 SE", "Anne merchant G3 SE"], ["Alert cutter N9 NW"]]


def texts(value):
    """Each text of a view, by language."""
    if isinstance(value, dict) and value.keys() == {"fr", "en"}:
        return [value]
    inside = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [text for one in inside for text in texts(one)]


@pytest.mark.parametrize(
    "text", [FRENCH, "événement: Fête\nclub: {nom: Gabiers, contact: Jeudi}\ntables: [{scénario: convoi, nom: Nous}]\n"]
)
def test_texts_stay_in_their_language_when_the_main_one_changes(opened, text):
    page = opened(text)
    before = texts(page.view)
    assert sum(bool(one["fr"]) for one in before) >= 4
    for language in ("en", "fr"):
        page.set("", "language", language)
        assert (texts(page.view), page.view["language"], page.codes) == (before, language, [])


def test_a_translation_typed_after_the_main_language_changed_replaces_nothing(opened):
    page = opened(FRENCH)
    page.set("", "language", "en")
    page.set("", "title", "The roads", language="en")
    page.set(page.view["special_rules"][0]["id"], "text", "No quarter.", language="en")
    read = scenario(page.text)
    assert (read.title.texts, read.special_rules[0].texts) == (
        ["La rade", "The roads"],
        ["Pas de quartier.", "No quarter."],
    )
    assert (paragraphs(read.victory["en"]), "# à revoir" in page.text) == (["Tenez le passage.", "Ou fuyez."], True)


@pytest.mark.parametrize("language", ["fr", "en"])
def test_a_line_break_typed_in_a_long_text_is_printed(opened, language):
    page = opened(DUEL + "special_rules: [One.]\n")
    for item, key in (("", "briefing"), ("", "victory"), (page.view["special_rules"][0]["id"], "text")):
        page.set(item, key, "France: hold.\nBritain: pass.\n\nElse a draw.", language=language)
    read = scenario(page.text)
    for text in (read.briefing, read.victory, read.special_rules[0]):
        assert paragraphs(text[language]) == ["France: hold.", "Britain: pass.", "Else a draw."]


@pytest.mark.parametrize("goals", [["reach: south, ships: [Marie]"], ["", "capture: [Marie]"]])
@pytest.mark.parametrize(("renamed", "told"), [("C3", ""), ("E3", "now applies to Marie (C3)")])
def test_a_goal_does_not_pass_in_silence_to_a_ship_that_shared_a_name_across_a_reload(opened, goals, renamed, told):
    page = opened(battle(*CONVOY, goals=goals))
    page.set("Sylphe", "name", "Marie")
    page.ask("save")
    page = Client(page.path)
    (ship,) = (ship for ship in page.view["fleets"][0]["ships"] if ship["hex"] == renamed)
    notice = page.set(ship["id"], "name", "Sylphe")["notice"]
    assert (told in notice, scenario(page.text).fleets[len(goals) - 1].goal.ships) == (True, ("Marie",))


@pytest.mark.parametrize(
    ("goals", "removed", "told"),
    [
        (["reach: south, ships: [Marie, Anne]"], "Anne", "The goal of F0 no longer includes Anne"),
        (["", "capture: [Marie]"], "Marie", "The goal of F1 no longer includes Marie"),
        (["", "capture: [Marie, Fama]"], "F2", "The goal of F1 no longer includes Fama"),
        (["", "", "hold: 1"], "F2", "F0 no longer shares the goal of F2"),
        (["reach: south, ships: [Marie]"], "Sylphe", ""),
    ],
)
def test_a_removal_that_changes_a_goal_says_so(opened, goals, removed, told):
    page = opened(battle(*CONVOY, ["Fama cutter A9 N"], goals=goals, sides=["Us", "", "Us"]))
    notice = page.change("remove", item=page.id(removed))["notice"]
    assert (notice.startswith(told), bool(notice)) == (True, bool(told))


def test_painting_over_a_goal_of_another_kind_says_so(opened):
    page = opened(edited("name: France", "name: France\n    goal: {hold: 1}"))
    assert "Undo" in page.change("paint", brush="goal", hexes=[[5, 5]], fleet=page.id("France"))["notice"]
    assert checked(page.text).scenario.fleets[0].goal.kind == "reach"
