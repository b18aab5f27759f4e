"""A change touches what was changed, and nothing else."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from babord.app.dispatch import BadRequest
from babord.app.scenario import changes
from babord.files.loading.source import Source
from babord.files.rewriting.file_text import FileText
from babord.model.text import paragraphs
from driving import Client
from support import DUEL, at, checked, edited, scenario

TYPED = """\
# Mon scénario
vent : nord   # ça souffle
titre : Ouessant : le grain
carte :
    terre : [A1-B2, H5]  # la côte
    colonnes : 15
    lignes : 11
règles : {pour toucher: [3, 5, 6]}

flottes :
-   nom : France
    objectif : {atteindre: sud, navires: [Sylphe]}
    navires :
    # le plus rapide
    -   nom : Sylphe
        type : cotre
        case : E3    # au vent
        cap : S

    -   {nom: Junon, type: frégate, case: 0703, cap: SE}
-   nom : {fr: Angleterre, en: Britain}
    navires :
    -   {nom: Alert, type: cotre, case: [14, 9], cap: NO}  # seul
"""
SHARED = edited(
    "- name: Sylphe",
    "- &first\n        name: Sylphe",
    "{name: Alert, type: cutter, at: N9, heading: NW}",
    "{<<: *first, name: Alert, at: N9}",
)
ONE_LINE = "{title: T, wind: north, map: {columns: 15, rows: 11}, fleets: ["
ONE_LINE += "{name: A, ships: [{name: a, type: cutter, at: C3, heading: S}]}, "
ONE_LINE += "{name: B, ships: {name: b, type: cutter, at: N9, heading: NW}}]}"


def setting(item, key, value, **more):
    return {"op": "set", "item": item, "key": key, "value": value, **more}


def do(client, change):
    """Make a change that names its items by their labels."""
    ids = {key: client.id(change[key]) for key in ("item", "fleet", "ship") if isinstance(change.get(key), str)}
    return client.ask("change", change=change | ids)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("change", "swaps"),
    [
        ({"op": "move", "item": "Sylphe", "at": [6, 4]}, ("E3", "F4")),
        (setting("Alert", "at", "m8"), ("[14, 9]", "M8")),
        (setting("Junon", "heading", "SW"), ("cap: SE", "cap: SO")),
        (setting("Sylphe", "pm", "4"), ("cap : S\n", "cap : S\n        pm : 4\n")),
        (setting("Junon", "pc", "3"), ("cap: SE", "cap: SE, pc: 3")),
        (setting("Junon", "anchored", "true"), ("cap: SE", "cap: SE, au mouillage: oui")),
        (setting("Junon", "arrives", "3"), ("cap: SE", "cap: SE, arrivée: 3")),
        (setting("Junon", "type", "xebec"), ("frégate", "chebec")),
        (setting("Sylphe", "name", "A: #1"), ("[Sylphe]", '["A: #1"]', ": Sylphe", ': "A: #1"')),
        (setting("", "title", "Molène", language="fr"), ("Ouessant : le grain", "Molène")),
        (
            setting("", "title", "Ushant", language="en"),
            ("Ouessant : le grain", '{fr: "Ouessant : le grain", en: Ushant}'),
        ),
        (
            setting("", "briefing", "Un.\n\nDeux.", language="fr"),
            ("grain\n", "grain\nsituation : |\n  Un.\n\n  Deux.\n"),
        ),
        (setting("", "turns", "9"), ("souffle\n", "souffle\ntours : 9\n")),
        (setting("", "hex", "38,1"), ("lignes : 11\n", "lignes : 11\n    hexagone : 38.1 mm\n")),
        (setting("", "wind", "east"), ("nord", "est", "cap : S\n", "cap : SE\n")),
        (setting("Britain", "name", "Albion", language="fr"), ("Angleterre", "Albion")),
        (setting("Britain", "name", "", language="en"), (", en: Britain", "")),
        (setting("France", "goal", "none"), ("    objectif : {atteindre: sud, navires: [Sylphe]}\n", "")),
        (setting("France", "goal", "hold"), ("atteindre: sud, navires: [Sylphe]", "tenir: 1")),
        ({"op": "paint", "brush": "land", "hexes": [[1, 1], [9, 9], [9, 10]]}, ("H5]", "H5, I9-I10]")),
        ({"op": "paint", "brush": "sea", "hexes": [[2, 2], [8, 5]]}, ("A1-B2, H5", "A1-B1, A2")),
        (
            {"op": "paint", "brush": "shoals", "hexes": [[8, 5]]},
            (", H5]  # la côte\n", "]  # la côte\n    hauts-fonds : [H5]\n"),
        ),
        ({"op": "paint", "brush": "no-goal", "hexes": [[1, 11]], "fleet": "France"}, ("sud", "[B11-O11]")),
        ({"op": "remove", "item": "Junon"}, ("    -   {nom: Junon, type: frégate, case: 0703, cap: SE}\n", "")),
        (
            {"op": "add-ship", "fleet": "Britain", "type": "frigate", "at": [14, 6]},
            ("# seul\n", "# seul\n    - {nom: Phoebe, type: frégate, case: N6, cap: NO}\n"),
        ),
        (
            {"op": "add-battery", "fleet": "Britain", "at": [8, 5]},
            ("# seul\n", "# seul\n    batteries :\n      - {nom: Batterie, case: H5}\n"),
        ),
        ({"op": "add-fleet"}, ("# seul\n", "# seul\n- nom: Hollande\n  navires: []\n")),
    ],
)
def test_only_the_change_is_written(opened, change, swaps, newline):
    assert do(opened(TYPED.replace("\n", newline)), change)["text"] == edited(*swaps, text=TYPED).replace("\n", newline)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("ship", "to", "line"),
    [
        ("Sylphe", "Britain", "- {nom: Sylphe, type: cotre, case: E3, cap: S}  # le plus rapide  # au vent"),
        ("Alert", "France", "- {nom: Alert, type: cotre, case: [14, 9], cap: NO}  # seul"),
        ("Junon #2", "Britain", '- {nom: "Junon #2", type: frégate, case: 0703, cap: SE}'),
    ],
)
def test_a_ship_takes_its_comments_to_another_fleet(opened, ship, to, line, newline):
    page = opened(text := edited("Junon", '"Junon #2"', text=TYPED).replace("\n", newline))
    page.set(ship, "fleet", page.id(to))
    assert line in [one.strip() for one in page.text.splitlines()]
    assert page.text.count("#") == text.count("#")


def test_a_lone_ship_keeps_its_comments_when_another_joins_it(opened):
    lone = "name: Alert  # ours\n      type: cutter\n      at: N9\n      heading: NW  # for now"
    page = opened(edited("- {name: Alert, type: cutter, at: N9, heading: NW}", lone))
    text = page.change("add-ship", fleet=page.id("Britain"), type="frigate", at=[14, 6])["text"]
    assert (len(scenario(text).ships), text.count("# ours"), text.count("# for now")) == (3, 1, 1)


def test_the_sea_brush_takes_off_land_first_and_then_a_painted_goal(opened):
    page = opened(edited("France", "France\n    goal: {reach: [H5-H7]}", "hex: 40 mm", "land: [H5]\n  shoals: none"))
    mended = scenario(page.change("paint", brush="sea", hexes=[[8, 5], [8, 6]])["text"])
    assert (mended.mat.land, mended.fleets[0].goal.hexes) == (set(), {at("H5"), at("H7")})
    assert scenario(page.change("paint", brush="shoals", hexes=[[1, 1]])["text"]).mat.shoals == {at("A1")}


@pytest.mark.parametrize("typed", ["One line.", "Two\n\nlines.", ""])
def test_the_comments_under_a_briefing_stay(opened, typed):
    page = opened(edited("wind:", "briefing: |  # told aloud\n  Text.\n\n# about the wind\nwind:"))
    text = page.set("", "briefing", typed, language="en")["text"]
    assert ("  # told aloud\n" in text, "\n\n# about the wind\n" in text) == (True, True)
    assert scenario(text).briefing["en"] == typed


@pytest.mark.parametrize("sign", ["–", "-", "•", "2."])
def test_wrapping_a_briefing_never_starts_a_paragraph(opened, sign):
    page = opened()
    for length in range(104, 113):
        typed = f"{'x' * length} {sign} and so on"
        assert paragraphs(scenario(page.set("", "briefing", typed, language="en")["text"]).briefing["en"]) == [typed]


def test_a_long_text_gains_a_second_language_and_loses_it_again(opened):
    page = opened(edited("wind:", "briefing: |\n  One.\n\n  Two.\nwind:"))
    assert page.set("", "briefing", "Un.\n\nDeux.", language="fr")["briefing"] == {
        "en": "One.\n\nTwo.",
        "fr": "Un.\n\nDeux.",
    }
    assert scenario(page.set("", "briefing", "", language="fr")["text"]).briefing.texts == ["One.\n\nTwo."]


@pytest.mark.parametrize("typed", ["", "club: Topmen\n"])
def test_a_club_is_filled_in_and_emptied_again(opened, typed):
    page = opened(DUEL + typed)
    page.set("", "club-contact", "Le jeudi", language="fr")
    club = scenario(page.set("", "club-link", "https://example.org/#a")["text"]).club
    assert (club.name["en"], club.contact["fr"], club.link) == (typed[6:-1], "Le jeudi", "https://example.org/#a")
    assert [problem["key"] for problem in page.set("", "club-logo", "lost.png")["problems"]] == ["club-logo"]
    for key, language in (("name", "en"), ("contact", "fr"), ("link", ""), ("logo", "")):
        page.set("", f"club-{key}", "", language=language)
    assert page.text == DUEL


def test_a_field_that_is_emptied_and_typed_again_keeps_its_place_and_comment(opened):
    page = opened(text := edited("15", "15  # wide", "heading: NE", "pm: 3  # slow\n        heading: NE"))
    for item, key, value in (("", "columns", ""), ("", "columns", "15"), ("Sylphe", "pm", ""), ("Sylphe", "pm", "3")):
        page.set(item, key, value)
    assert page.text == text


def test_columns_and_a_size_replace_each_other(opened):
    page = opened(edited("columns: 15\n  rows: 11", "size: 120 x 80 cm"))
    assert [page.set("", "columns", "20")[key] for key in ("columns", "rows", "size")] == [20, 17, ""]
    assert [page.set("", "size", "120 x 80 cm")[key] for key in ("columns", "valid")] == [33, True]


def test_an_alias_is_kept_unless_the_change_would_reach_through_it(opened):
    assert opened(SHARED).set("Sylphe", "at", "D4")["text"] == edited("C3", "D4", text=SHARED)
    assert "<<: *first" in opened(SHARED).set("Alert", "heading", "S")["text"]
    for key, value in (("heading", "S"), ("pm", "2")):
        first, second = scenario(opened(SHARED).set("Sylphe", key, value)["text"]).ships
        assert (first != scenario(SHARED).ships[0], second) == (True, scenario(SHARED).ships[1])


@pytest.mark.parametrize(
    ("typed", "change", "expected"),
    [
        (("15", "&wide 15"), setting("", "columns", "16"), "columns: &wide 16\n"),
        (("Duel", "&name Duel"), setting("", "title", "Two", language="en"), "title: &name Two\n"),
        (
            ("wind:", "briefing: &told |\n  A\nwind:"),
            setting("", "briefing", "B\n\nC", language="en"),
            ": &told |\n  B\n",
        ),
        (("hex: 40 mm", "land: &coast [A1]"), {"op": "paint", "brush": "sea", "hexes": [[1, 1]]}, "land: &coast []\n"),
        (("hex: 40 mm", "land: [&a A1-A2]"), {"op": "paint", "brush": "sea", "hexes": [[1, 1]]}, "land: [&a A2]\n"),
    ],
)
def test_a_value_that_changes_keeps_its_anchor(opened, typed, change, expected):
    assert expected in do(opened(edited(*typed)), change)["text"]


names = st.text("ab é:#,[]{}&*!|>'\"%\\-“”", min_size=1, max_size=8).map(str.strip).filter(bool)
hexes = st.tuples(st.integers(1, 15), st.integers(1, 11)).map(list)
steps = st.one_of(
    st.tuples(st.just("name"), st.integers(0, 1), names),
    st.tuples(st.just("at"), st.integers(0, 1), hexes),
    st.tuples(st.just("add"), st.integers(0, 1), hexes),
    st.tuples(st.just("remove"), st.integers(0, 1), st.none()),
    st.tuples(st.just("briefing"), st.just(0), st.lists(names, min_size=1, max_size=3).map("\n\n".join)),
    st.tuples(st.sampled_from(["land", "shoals", "sea"]), st.just(0), st.lists(hexes, min_size=1, max_size=4)),
)


def facts(text):
    root = FileText(Source("test.yaml", text)).root
    fleets = [[[ship.get("name"), ship.get("at")] for ship in fleet.get("ships", ())] for fleet in root.get("fleets")]
    layers = {
        key: {
            (c, r)
            for item in root.get("map").get(key, ())
            for a, b, _ in item
            for c in range(a[0], b[0] + 1)
            for r in range(a[1], b[1] + 1)
        }
        for key in ("land", "shoals")
    }
    briefing = root.get("briefing")
    return {"fleets": fleets, **layers, "briefing": briefing and briefing["fr"].split()}


@settings(max_examples=60)
@given(st.sampled_from([DUEL, DUEL.rstrip(), TYPED, SHARED, ONE_LINE]), st.lists(steps, min_size=1, max_size=6))
def test_any_run_of_changes_does_what_was_asked(tmp_path_factory, text, run):
    path = tmp_path_factory.getbasetemp() / "any-run.yaml"
    path.write_bytes(text.encode())
    page, expected = Client(path), facts(text)
    for what, fleet, value in run:
        ships, shown = expected["fleets"][fleet], page.view["fleets"][fleet]
        if what == "add":
            page.change("add-ship", fleet=shown["id"], type="cutter", at=value)
            ships.append([facts(page.text)["fleets"][fleet][-1][0], tuple(value)])
        elif what == "briefing":
            page.set("", what, value, language="fr")
            expected[what] = value.split()
        elif what in ("land", "shoals", "sea"):
            page.change("paint", brush=what, hexes=value)
            stroke = set(map(tuple, value))
            for layer in ("land", "shoals"):
                expected[layer] = expected[layer] | stroke if layer == what else expected[layer] - stroke
        elif ships and what == "remove":
            page.change("remove", item=shown["ships"][0]["id"])
            del ships[0]
        elif ships and what == "at":
            page.change("move", item=shown["ships"][0]["id"], at=value)
            ships[0][1] = tuple(value)
        elif ships:
            page.set(shown["ships"][0]["id"], what, value)
            ships[0][0] = value
        assert facts(page.text) == expected, page.text
    assert not {problem.code for problem in checked(page.text).problems} & {"syntax", "unknown-key", "duplicate-key"}


def test_painting_keeps_land_that_is_off_a_shrunken_map(opened):
    page = opened(TYPED)
    page.set("", "columns", "1")
    page.change("paint", brush="sea", hexes=[[1, 1]])
    assert scenario(page.set("", "columns", "15")["text"]).mat.land == set(map(at, ["B1", "A2", "B2", "H5"]))
    page.ask("undo")
    page.change("trim")
    assert scenario(page.set("", "columns", "15")["text"]).mat.land == {at("A2")}


CHANGES = [
    {"op": "add-fleet"},
    {"op": "add-rule"},
    {"op": "trim"},
    {"op": "add-place", "at": [2, 2]},
    {"op": "add-ship", "fleet": "fleet", "type": "cutter", "at": [2, 2]},
    {"op": "add-battery", "fleet": "fleet", "at": [2, 2]},
    {"op": "paste", "fleet": "fleet", "rows": "A;cutter"},
    {"op": "paint", "brush": "sea", "hexes": [[1, 1]]},
    {"op": "paint", "brush": "goal", "hexes": [[1, 1]], "fleet": "fleet"},
    {"op": "count-ship", "fleet": "fleet", "ship": "ship", "on": True},
    {"op": "move", "item": "ship", "at": [4, 4]},
    {"op": "remove", "item": "ship"},
    {"op": "remove", "item": "fleet"},
    *(setting("", *pair) for pair in (("turns", "9"), ("wind", "east"), ("rows", "9"), ("size", "60 x 60 cm"))),
    *(setting("fleet", *pair) for pair in (("goal", "south"), ("goal", "capture"), ("count", "1"), ("ally", ""))),
    setting("", "briefing", "a\nb", language="fr"),
    setting("fleet", "name", "A", language="fr"),
    setting("ship", "name", "B"),
]


def with_ids(change, view):
    """The change, aimed at the view's first fleet and ship."""
    fleet = next(iter(view["fleets"]), {"id": "none", "ships": []})
    ids = {"fleet": fleet["id"], "ship": next(iter(fleet["ships"]), {"id": "none"})["id"]}
    return change | {key: ids[change[key]] for key in ("item", "fleet", "ship") if change.get(key)}


@pytest.mark.parametrize("change", CHANGES, ids=lambda change: change["op"])
def test_a_malformed_change_is_refused(opened, change):
    page = opened()
    change = with_ids(change, page.view)
    for wrong in [
        change | {"more": 1},
        *(change | {key: one} for key in change for one in (None, {}, [[]], 1.5, "\ud800")),
    ]:
        with pytest.raises(BadRequest):
            page.ask("change", change=wrong)
    assert not page.ask("view")["dirty"]


@pytest.mark.parametrize(
    "text",
    [
        "title: A\n",
        "title: [A]\nwind: up\nmap: 3\nfleets: 4\nspecial_rules: [[], 3]\n",
        "title: A\nwind: north\nmap: {size: big, land: [Z, 3]}\nfleets: [3, {name: [], ships: 4, goal: 5}]\n",
        "title: A\nmap:\nfleets:\n  - {goal: {reach: 3, ships: 4}, ships: [{}, 3, null]}\n",
        edited("name: France", "name: France\n    goal: none"),
        edited("name: France", "name: France\n    goal: {hold: 1, capture: [X], ships: [Y]}"),
    ],
    ids=range(6),
)
def test_each_change_to_an_unfinished_file_is_made_or_refused(opened, text):
    for change in CHANGES:
        page = opened(text)
        view = page.ask("change", change=with_ids(change, page.view))
        assert view["editable"]
        assert not (view.get("refused") and view["dirty"]), change


@pytest.mark.parametrize("key", ["turns", "players", "hex", "size", "title", "briefing"])
def test_what_is_typed_in_a_field_stays_in_its_value(opened, key):
    view = opened().set("", key, "9}\nrules: other.yaml\rrules: other.yaml", language="en")
    assert (view["editable"], view["rules"]) == (True, "")


@pytest.mark.parametrize("bug", [TypeError, AttributeError, KeyError, ValueError])
def test_a_bug_of_ours_is_an_error_and_not_a_refusal(opened, monkeypatch, bug):
    def broken(*_):
        raise bug

    monkeypatch.setitem(changes._CHANGES, "trim", broken)
    with pytest.raises(bug):
        opened().change("trim")
