"""House rules as a form: only what the user gave or confirmed is written, and so loses its dagger."""

import base64
import random

import pytest

from babord.app.home.my_files import starter
from babord.checks.files import check_source
from babord.files.loading.rules import default_rules
from babord.files.loading.source import Source
from babord.model.rules import Origin, Sourced
from driving import Client
from reading_back import texts
from support import DUEL, ROOT

FRIGATE = "type-frigate"
TYPED = [
    starter("rules", "en"),
    starter("rules", "fr"),
    "{source: Club, to_hit: 4 5 6}",
    "ship_types:   # from the sheet\r\n  cutter:\r\n    pm: 6  # checked\r\n  frigate: true\r\n",
    "ship_types:\n  frigate: &a {pm: 6, movement: {running: {ahead: 2}}}\n  cutter: *a\n  merchant: {<<: *a}\n",
    (ROOT / "templates/rules/default.fr.yaml").read_text(encoding="utf-8"),
]


def rules_of(page):
    checked = check_source(Source(str(page.path), page.text))
    assert checked.valid, checked.problems
    return checked.rules or checked.scenario.rules


def values(rules):
    """Each value that can have a dagger, by the item and key of its field."""
    found = {("", "arc"): rules.arc, ("", "boarding_hexes"): rules.boarding_hexes}
    found |= {("", key): rules.movement[tuple(key.split("."))] for key in ("running.ahead", "in_irons.ahead")}
    return found | {(f"type-{kind.key}", key): getattr(kind, key) for kind in rules.ship_types for key in ("pm", "pc")}


@pytest.mark.parametrize("text", TYPED, ids=range(len(TYPED)))
def test_a_value_confirmed_changed_or_given_back_is_the_only_one_that_moves(opened, text):
    page, chance, usual = opened(text), random.Random(1), values(default_rules())
    expected = values(rules_of(page))
    for _ in range(25):
        item, key = field = chance.choice(sorted(usual))
        action = chance.choice(["confirm", "give-back", "give-back", "set"])
        if action == "give-back":
            page.change(action, item=item, key=key)
            expected[field] = usual[field]
        elif action == "set" and key not in ("arc", "boarding_hexes"):
            page.change("set", item=item, key=key, value="4")
            expected[field] = Sourced(4, Origin.HOUSE)
        else:
            page.change("confirm", fields=[[item, key]])
            expected[field] = Sourced(expected[field].value, Origin.HOUSE)
        assert values(rules_of(page)) == expected, page.text
    assert all(comment in page.text for comment in ("# from the sheet", "# checked") if comment in text)


def test_giving_everything_back_leaves_a_new_file_as_it_began_and_it_is_spelt_in_its_language(opened):
    page = opened(starter("rules", "fr"))
    page.change("set", item=FRIGATE, key="close_hauled.luff", value="forbidden")
    page.change("set", item="", key="source", value="Club", language="fr")
    assert "types de navire:\n  frégate: {mouvement: {au près: {lofer: interdit}}}\n" in page.text
    page.change("give-back", item=FRIGATE, key="close_hauled.luff")
    page.change("set", item="", key="source", value="", language="fr")
    assert (page.text, rules_of(page)) == (starter("rules", "fr"), default_rules())


def test_a_new_type_has_no_numbers_until_the_user_gives_them(opened):
    page = opened(starter("rules", "en"))
    new = page.change("add-type", name="Bomb: ketch")["select"]
    assert [(one["item"], one["key"]) for one in page.view["problems"]] == [(new, "pm")]
    assert page.change("add-type", name="bomb ketch")["refused"]
    for key, value in {"pm": "3", "pc": "2", "merchant": "true", "looks_like": "lugger"}.items():
        page.change("set", item=new, key=key, value=value)
    page.change("set", item=new, key="name", value="Galiote", language="fr")
    kind = rules_of(page).ship_types[-1]
    assert (kind.name.texts, kind.pm.value, kind.merchant, kind.look) == (["Galiote", "Bomb: ketch"], 3, True, "lugger")
    assert page.change("remove", item=new)["text"] == starter("rules", "en")


def test_a_new_types_name_is_refused_and_not_cut_if_it_is_too_long(opened):
    page = opened(text := starter("rules", "en"))
    assert ("40 characters" in page.change("add-type", name="x" * 41)["notice"], page.text) == (True, text)


def test_a_usual_type_comes_back_as_it_was_taken_out(opened):
    page = opened(text := "ship_types:\n  frigate: {pm: 6}\n")
    for _ in range(2):
        page.change("remove", item=FRIGATE)
    assert "frigate" not in [kind.key for kind in rules_of(page).ship_types]
    assert page.change("restore-type", item=FRIGATE)["text"] == text


def test_a_hex_is_mirrored_and_an_arc_past_the_scores_can_be_mended_on_its_diagram(opened):
    page = opened("boarding_hexes: [[-1, 0]]")  # given to port
    assert {(one["x"], one["y"]) for one in page.view["boarding_hexes"]["cells"] if one["on"]} == {
        (-0.866, 0.5),
        (0.866, 0.5),
    }
    page.change("hex", key="boarding_hexes", pair=[0, 1], on=False)
    assert rules_of(page).boarding_hexes == ((), Origin.HOUSE)

    page.change("score", reach=4, score=6)
    assert (len(rules_of(page).arc.value), rules_of(page).arc.origin) == (14, Origin.RECONSTRUCTED)
    page.change("hex", key="arc", pair=[1, -1], on=True)
    (problem,) = page.change("score", reach=4, score=0)["problems"]
    assert (problem["key"], "`" in problem["message"] + problem["hint"]) == ("arc", False)
    for cell in page.view["arc"]["cells"]:
        if cell["on"] and not cell["score"]:
            page.change("hex", key="arc", pair=list(cell["pair"]), on=False)
    assert set(rules_of(page).arc.value) == {*default_rules().arc.value, (1, -1)}


def test_the_two_rules_pages_credit_the_source(opened):
    *drawings, pdf = opened("source: Our sheet\nto_hit: [3, 5]").run("rules-pages", kit_language="en")["news"]
    pages = texts(base64.b64decode(pdf["data"]))
    assert (len(drawings), len(pages), "Our sheet" in " ".join(pages)) == (2, 2, True)


@pytest.mark.parametrize(
    "inline",
    [
        "rules:  # ours\n  source: Club\n  # checked\n  ship_types:\n    frigate: {pm: 6}  # fast\n",
        "rules: {to_hit: [3, 4]}  # ours\n",
        "turns: &pm 6\nrules:\n  ship_types: {frigate: {pm: *pm}}  # fast\n",
    ],
    ids=["block", "flow", "alias"],
)
def test_rules_typed_in_a_scenario_move_to_a_file_whole(opened, inline):
    page = opened(DUEL + inline)
    before = rules_of(page)
    name = page.run("new-rules")["news"][-1]["name"]
    assert page.set("", "rules", name)["rules_are_mine"]
    assert rules_of(page) == before != default_rules()
    moved = page.path.with_name(name).read_text(encoding="utf-8")
    assert all(comment in moved for comment in ("# ours", "# checked", "# fast") if comment in inline)


def test_a_problem_in_a_scenarios_house_rules_names_their_file_and_leads_to_the_value(opened, write):
    path = write("house.yaml", "ship_types: {frigate: {movement: {running: {luff: 0}}}}")
    page = opened(DUEL + "rules: house.yaml")
    (problem,) = page.view["problems"]
    assert (problem["file"], problem["message"].startswith("In house.yaml")) == ("house.yaml", True)
    (there,) = Client(path, page.core).view["problems"]
    assert (there["item"], there["key"]) == (FRIGATE, "running.luff")


def test_a_scenario_warns_until_its_house_rules_are_saved(opened, write):
    path = write("house.yaml", "source: Club")
    page = opened(DUEL + "rules: house.yaml")
    rules = Client(path, page.core)
    rules.change("set", item=FRIGATE, key="pm", value="3")
    assert [(one["code"], one["file"]) for one in page.ask("view")["problems"]] == [("unsaved", "house.yaml")]
    rules.ask("save")
    assert (page.ask("view")["problems"], page.find("Sylphe")["usual"]["pm"]) == ([], 3)
