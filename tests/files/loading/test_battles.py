import jsonschema
import pytest
import yaml

from babord.files.loading.forms import json_schema
from babord.model.scenario import COLOURS, GoalKind
from support import DUEL, at, checked, codes, edited, faults, scenario, verdict

ROADS = """\
titre: La rade
vent: est
tours: 10
joueurs: 4
victoire: Tenez jusqu'au soir.
règles spéciales:
  - Une prise vaut 2 points.
  - {fr: Pas de brûlot., en: No fireships.}
carte:
  colonnes: 15
  lignes: 11
  terre: [A1-B11, C1-E1]
  lieux: [{nom: Pointe Verte, case: D1}]
flottes:
  - nom: France
    camp: Alliés
    objectif: {tenir: 1}
    navires:
      - {nom: Neptune, type: 74 canons, case: D4, cap: NE, au mouillage: oui}
  - nom: Angleterre
    objectif: {capturer: [Neptune, Fort]}
    navires:
      - {nom: Neptune, type: trois-ponts, case: N6, cap: O}
      - {nom: Harrier, type: corvette, case: N6, cap: O, arrivée: 3}
  - nom: Espagne
    camp: ALLIES
    batteries:
      - {nom: Fort, case: E1}
"""


def roads(*swaps):
    return edited(*swaps, text=ROADS)


def test_every_battle_key_is_read_and_is_in_the_schema():
    read = scenario(ROADS)
    assert [fleet.side for fleet in read.fleets] == [0, 1, 0]
    assert [name["fr"] for name in read.side_names] == ["Alliés", "Angleterre"]
    assert [(unit.id, unit.anchored, unit.arrives, unit.pc) for unit in read.units] == [
        ("Neptune (France)", True, 1, 6),
        ("Neptune (Angleterre)", False, 1, 6),
        ("Harrier", False, 3, 4),
        ("Fort", False, 1, 4),
    ]
    hold, capture = (fleet.goal for fleet in read.fleets[:2])
    assert (hold.kind, hold.count) == (GoalKind.HOLD, 1)
    assert (capture.kind, capture.count, capture.ships) == (GoalKind.CAPTURE, 2, ("Neptune (France)", "Fort"))
    assert (read.players, read.victory["en"], read.places[0].at) == (4, "Tenez jusqu'au soir.", at("D1"))
    assert [rule["en"] for rule in read.special_rules] == ["Une prise vaut 2 points.", "No fireships."]
    jsonschema.validate(yaml.safe_load(ROADS), json_schema("scenario"))


@pytest.mark.parametrize(
    ("typed", "plays_as", "look", "printed"),
    [
        ("three-decker", "ship_of_the_line", "three_decker", "Trois-ponts"),
        ("Goelette", "cutter", "schooner", "Goélette"),
        ("sloop of war", "frigate", "sloop_of_war", "Sloop de guerre"),
        ("flûte", "merchant", "flute", "Flûte"),
        ("98", "ship_of_the_line", "three_decker", "98 canons"),
        ("50 guns", "ship_of_the_line", "two_decker", "50 canons"),
        ("49 canons", "frigate", "frigate", "49 canons"),
        ("20-gun", "frigate", "frigate", "20 canons"),
        ("19", "cutter", "cutter", "19 canons"),
        ("3 ponts", "ship_of_the_line", "three_decker", "Trois-ponts"),
        ("vaisseau de 118 canons", "ship_of_the_line", "three_decker", "Vaisseau de 118"),
        ("18-gun brig", "cutter", "brig", "Brick de 18"),
    ],
)
def test_a_real_kind_plays_as_a_type_and_keeps_its_name_and_picture(typed, plays_as, look, printed):
    ship = scenario(edited("frigate", typed)).ships[0]
    assert (ship.type.key, ship.look, ship.class_name["fr"], ship.class_as_typed) == (plays_as, look, printed, typed)


@pytest.mark.parametrize(
    ("rule", "typed", "pc", "look"),
    [
        ("brig: {pm: 5, pc: 5}", "brick", 5, "brig"),
        ("galleon: {pm: 5, pc: 6}", "galleon", 6, "two_decker"),
        ("razee: {pm: 5, pc: 6, looks_like: frégate}", "razee", 6, "frigate"),
        ("'74': {pm: 5, pc: 1}", "74", 1, "cutter"),
        ("cutter: {pc: 3}", "lugger", 3, "lugger"),
    ],
)
def test_a_house_type_comes_before_a_kind(rule, typed, pc, look):
    ship = scenario(edited("frigate", typed) + f"rules: {{ship_types: {{{rule}}}}}").ships[0]
    assert (ship.pc, ship.look) == (pc, look)


def test_an_unknown_type_is_offered_the_kinds_and_a_type_of_its_own():
    (problem,) = verdict(edited("frigate", "galleon"))["problems"]
    assert "three-decker" in problem["hint"]
    offered = problem["hint"].split("`")[-2]
    assert codes(edited("frigate", "galleon") + offered) == []


@pytest.mark.parametrize(
    ("swaps", "code", "line"),
    [
        (("    camp: ALLIES\n", "    camp: ALLIES\n    objectif: {tenir: 1}\n"), "bad-value", 27),
        (("    objectif: {capturer: [Neptune, Fort]}", "    camp: alliés"), "bad-value", 26),
        (("camp: ALLIES", "camp: Autre"), "bad-value", 27),
        (("case: E1}", "case: E2}"), "bad-value", 28),
        (("arrivée: 3", "arrivée: 11"), "bad-value", 24),
        (("case: N6, cap: O, arr", "case: D4, cap: O, arr"), "hex-taken", 24),
        ((", arrivée: 3", ""), "hex-taken", 24),
        (("nom: Harrier", "nom: Neptune"), "duplicate-name", 24),
        (("nom: Harrier", "nom: Neptune (France)"), "duplicate-name", 24),
        (("{tenir: 1}", "{tenir: 1, capturer: 1}"), "bad-value", 17),
        (("{tenir: 1}", "{tenir: 1, nombre: 1}"), "bad-value", 17),
        (("[Neptune, Fort]", "[Harrier]"), "bad-value", 21),
        (("[Neptune, Fort]", "[]"), "bad-value", 21),
        (("{tenir: 1}", "{atteindre: sud, navires: [Fort]}"), "bad-value", 17),
        (("case: D1", "case: Z1"), "off-map", 13),
        (("tours: 10", "règles: {types de navire: {frégate: non}}"), "unknown-type", 24),
        (("[{nom: Pointe Verte, case: D1}]", str([{"nom": "a", "case": "A1"}] * 101)), "too-large", 13),
    ],
)
def test_one_mistake_gives_one_message_in_its_place(swaps, code, line):
    assert [fault for fault in faults(roads(*swaps)) if fault[0] != "starts-under-fire"] == [(code, line)]
    assert verdict(roads(*swaps))["problems"][0]["hint"]


def test_a_name_that_could_mean_two_enemies_is_offered_their_ids():
    text = roads("nom: Fort", "nom: Neptune", "[Neptune, Fort]", "[neptune]")
    (problem,) = verdict(text)["problems"]
    assert "Neptune (France) ou Neptune (Espagne)" in problem["message"]
    assert scenario(edited("[neptune]", "[neptune (espagne)]", text=text)).fleets[1].goal.ships == (
        "Neptune (Espagne)",
    )


def fleets(*heads):
    ships = ("ships: [{name: s%d, type: frigate, at: B%d, heading: SE}]" % (n, 2 * n + 1) for n in range(6))  # noqa: UP031
    return (
        DUEL.split("fleets:")[0] + f"fleets: [{', '.join(f'{{{h}, {s}}}' for h, s in zip(heads, ships, strict=False))}]"
    )


@pytest.mark.parametrize(
    ("heads", "sides"),
    [
        (["name: France", "name: france"], [0, 1]),
        (["name: A, side: France", "name: B", "name: France"], [0, 1, 0]),
        (["name: France", "name: france", "name: C, side: FRANCE"], [0, 1, 0]),
        (["name: A, side: {fr: Alliés, en: Coalition}", "name: B", "name: C, side: coalition"], [0, 1, 0]),
        (["name: A, side: X", "name: B, side: Y", "name: C, side: {fr: X, en: Y}", "name: D"], [0, 0, 0, 1]),
    ],
)
def test_which_fleets_are_allies(heads, sides):
    assert [fleet.side for fleet in scenario(fleets(*heads)).fleets] == sides


def test_allies_take_shades_of_one_colour():
    colours = [f.colour for f in scenario(fleets(*(f"name: {n}, side: S" for n in "ABCDE"), "name: F")).fleets]
    assert (colours[0], colours[5], len(set(colours))) == (COLOURS["blue"], COLOURS["red"], 6)
    assert all(int(colour[5:], 16) > int(colour[1:3], 16) for colour in colours[:5])


@pytest.mark.parametrize(
    "rule", ["Tempête : lancez un dé", "Vent: il tourne, puis : il tombe", "Le #3 est un brûlot", "*Tout* compte"]
)
def test_a_special_rule_is_read_as_typed(rule):
    read = scenario(roads("Une prise vaut 2 points.", rule))
    assert [one["fr"] for one in read.special_rules] == [rule, "Pas de brûlot."]
    assert scenario(DUEL + f"special_rules: {rule}\n").special_rules[0]["en"] == rule


def test_a_new_key_that_only_holds_anchors_is_still_ignored():
    text = "players: &p {type: cutter, heading: NW}\n" + edited("type: cutter, at: N9, heading: NW", "at: N9, <<: *p")
    assert scenario(text).players == 2
    assert not checked(DUEL + "players: {type: cutter}").valid


def test_a_briefing_may_still_have_a_line_that_starts_like_a_new_key():
    text = DUEL + "briefing:\n  Bonjour.\n  Victoire : au dernier.\n  Joueurs : 4\n"
    assert codes(text) == []
    assert scenario(text).briefing["fr"] == "Bonjour. Victoire : au dernier. Joueurs : 4"
