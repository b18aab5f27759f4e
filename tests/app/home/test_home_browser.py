"""The home screen as a person uses it, in both homes."""

import io
import zipfile

import pytest

from babord import resources
from driving import Person
from reading_back import printed
from support import DUEL, edited

RULED, RULES = DUEL + "rules: house.yaml\n", "source: Mine\nto_hit: [4, 5, 6]\n"


def act(name, what):
    return f'[data-file="{name}"] [data-do="{what}"]'


@pytest.mark.slow
@pytest.mark.parametrize("app", ["disk"], indirect=True)
def test_the_library_prints_in_the_browsers_language_and_choices_outlive_a_reload(app):
    me, page = Person(app.open({"duel.yaml": DUEL}, locale="fr-FR")), app.page
    assert (page.inner_text("#my-files h2"), app.accessibility_faults()) == ("Mes fichiers", [])
    page.click('[data-shipped="lecon-bordee"] .print-it')
    page.select_option("#ink", "low")
    shipped = resources.shipped()["lecon-bordee"].read_text(encoding="utf-8")
    assert app.download("#download-pdf")[1] == printed(shipped, "kit", "fr", ink="low")
    me.keys("Escape")
    page.select_option("#language", "en")
    page.reload()
    page.click("#start-mat")
    assert (page.inner_text("#my-files h2"), page.input_value("#ink")) == ("My files", "low")


def test_a_double_click_makes_one_copy(visit):
    me = visit()
    me.page.dblclick('[data-shipped="lecon-bordee"] .copy-it')
    me.press("#go-home")
    assert me.tab.names() == ["lecon-bordee.yaml"]


def test_a_rename_and_a_deletion_are_undone_and_redone_in_words(visit):
    me = visit({"duel.yaml": DUEL})
    me.press(act("duel.yaml", "rename"))
    me.page.keyboard.type("combat\n")
    me.press(act("combat.yaml", "remove"), "#delete-anyway", "#notice .link")
    assert (me.tab.notice().startswith("Undone: combat.yaml has been restored."), me.tab.names()) == (
        True,
        ["combat.yaml"],
    )
    me.keys("Control+z")
    assert (me.page.get_attribute("#redo-files", "title"), me.tab.names()) == (
        "Rename duel.yaml to combat.yaml",
        ["duel.yaml"],
    )
    me.press("#redo-files")
    me.keys("Control+y")
    assert (me.tab.notice().startswith("Redone: combat.yaml has been deleted."), me.tab.names()) == (True, [])


def test_any_deletion_asks_first_since_undo_does_not_last(visit):
    me = visit({"duel.yaml": DUEL})
    me.press(act("duel.yaml", "remove"))
    assert "You can undo this, but" in me.page.inner_text("#delete-dialog")
    me.press("#keep-file")
    assert me.tab.names() == ["duel.yaml"]


def test_all_the_files_download_and_open_again(visit):
    me = visit({"duel.yaml": RULED, "house.yaml": RULES})
    name, archive = me.tab.download("#download-all")
    assert zipfile.ZipFile(io.BytesIO(archive)).namelist() == ["duel.yaml", "house.yaml"]
    me.press(act("duel.yaml", "remove"), "#delete-anyway")
    me.drop({name: archive, "huge.zip": 25_000_001})
    assert ("25 MB" in me.tab.notice(), me.tab.text("duel.yaml")) == (True, RULED)


def test_files_that_are_picked_together_stay_together_and_none_is_greyed_out(visit):
    me = visit({"house.yaml": RULES})
    with me.page.expect_file_chooser() as chooser:
        me.page.click("#open-files")
    assert not chooser.value.element.get_attribute("accept")
    files = {"friend.yaml": RULED, "house.yaml": edited("Mine", "Theirs", text=RULES)}
    chooser.value.set_files([{"name": name, "mimeType": "", "buffer": text.encode()} for name, text in files.items()])
    assert ("house-2.yaml" in me.tab.notice(), "rules: house-2.yaml" in me.tab.text("friend.yaml")) == (True, True)


def test_a_file_that_comes_without_its_rules_opens_with_a_word_about_them(visit):
    me = visit({"house.yaml": RULES})
    me.drop({"friend.yaml": RULED})
    assert (me.page.inner_text("#file"), "will use your own" in me.tab.notice()) == ("friend.yaml", True)


def test_deleting_rules_that_are_in_use_asks_and_the_card_shows_it_whatever_its_name(visit):
    name = "the long name of a battle " * 3 + "end.yaml"
    me = visit({name: RULED, "house.yaml": RULES})
    me.press(act("house.yaml", "remove"))
    me.keys("Enter", " ")
    assert (name in me.page.inner_text("#delete-dialog"), len(me.tab.names())) == (True, 2)
    me.press("#delete-anyway")
    state, card = (me.page.locator(f'[data-file="{name}"]{part}').bounding_box() for part in (" em", ""))
    assert card["x"] < state["x"] < card["x"] + card["width"] - state["width"]
