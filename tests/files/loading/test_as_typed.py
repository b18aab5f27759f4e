"""Whatever is clear to a person is read rightly."""

import codecs
import unicodedata

import pytest

from babord.jobs.check import check
from babord.model.scenario import COLOURS
from babord.model.text import BULLETS, paragraphs
from support import DUEL, at, checked, codes, edited, scenario

pytestmark = pytest.mark.usefixtures("loader")

FRENCH = """\
Titre : L’œil du grain
VENT : Nord
carte :
  Colonnes : 15
  rangees : 11
  hexagone : 4,0 cm
  hauts fonds : [A1]
flottes :
  - nom : France
    navires :
      - nom : Sémillante
        type : Frégate
        case : c 3
        cap : nord-est
  - nom : Angleterre
    navires :
      - {nom : Alert, type : COTRE, case : 1409, cap : NO}
"""
PLAIN = edited(
    "Duel",
    "L’œil du grain\nlanguage: fr",
    "Sylphe",
    "Sémillante",
    "Britain",
    "Angleterre",
    "40 mm",
    "40\n  shoals: [A1]",
)


@pytest.mark.parametrize(
    "data",
    [
        FRENCH.encode(),
        codecs.BOM_UTF8 + FRENCH.encode(),
        FRENCH.encode("utf-16"),
        FRENCH.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + FRENCH.encode("utf-16-be"),
        FRENCH.replace("\n", "\r\n").encode("cp1252"),
        FRENCH.replace("\n", "\r").encode(),
        unicodedata.normalize("NFD", FRENCH).encode(),
        FRENCH.replace(" :", "\u00a0:").encode(),
        FRENCH.replace(" : ", "\u202f:\u00a0").encode(),
        FRENCH.replace("  ", "\u00a0\u00a0").replace("- ", "-\u00a0").replace(", ", ",\u00a0").encode(),
        FRENCH.replace("- ", "– ").encode(),
        FRENCH.replace("carte", "----------\ncarte").encode(),
        f"```yaml\n{FRENCH}```\n".encode(),
        FRENCH.replace("\n", " \t\n\n").encode(),
        FRENCH.replace(" : Nord", " :\t“Nord”").replace("Alert", "“Alert”").replace("France", "‘France’").encode(),
        ("---\n" + FRENCH + "situation :\nrègles :\ntours : ~\n...\n").encode(),
        "".join("   " + line for line in FRENCH.splitlines(keepends=True)).encode(),
    ],
    ids=range(18),
)
def test_one_scenario_saved_in_many_ways(write, data):
    result = check(write(content=data))
    assert (result.problems, result.scenario) == ((), scenario(PLAIN))


@pytest.mark.parametrize("typed", ["C5", "c5", "C05", "C 5", "0305", "'0305'", "[3, 5]", "3,5", "« C5 »", "C\u00a05"])
def test_hexes(typed):
    assert scenario(edited("at: C3", f"at: {typed}")).ships[0].start.at == at("C5")


@pytest.mark.parametrize(
    "typed",
    [
        "[A1-B2]",
        "B2-A1",
        "[A2 – B1]",
        "[0101-0202]",
        "A1-2, B1-2",
        "A1, A2, B1 B2",
        "[a1 à b2]",
        "\n    - A1-A2\n    - [2, 1]\n    - B2",
    ],
)
def test_blocks_of_hexes(typed):
    assert scenario(edited("hex: 40 mm", f"land: {typed}")).mat.land == set(map(at, ["A1", "A2", "B1", "B2"]))


@pytest.mark.parametrize("typed", ["38.1", "38,1 mm", "3,81cm", "1.5 in", '1.5"', "1,5 pouces", "1 1/2 in", "1½ IN"])
@pytest.mark.parametrize(
    "layout", ["map:\n  columns: 15\n  rows: 11\n  hex: %s", "map: {columns: 15, hex: %s, rows: 11}"]
)
def test_lengths(typed, layout):
    assert scenario(edited("map:\n  columns: 15\n  rows: 11\n  hex: 40 mm", layout % typed)).mat.hex_mm == 38.1


@pytest.mark.parametrize(
    "typed", ["120 x 80 cm", "120x80cm", "1,2 m × 80 cm", "1200 X 800", "1m20 par 80 cm", "1m20 x 80"]
)
def test_a_size_holds_as_many_hexes_as_fit(typed):
    mat = scenario(edited("columns: 15\n  rows: 11", f"size: {typed}")).mat
    assert 1200 - 35 < mat.size[0] <= 1200
    assert 800 - 40 < mat.size[1] <= 800


TEXTS = [
    "Ouessant : le grain",
    "Note: a duel",
    "Combat #3",
    "#1 Alerte",
    "!Alerte",
    "!Épervier rouge",
    "&Co marine",
    "*Étoile",
    "@home",
    "%100",
    "'t Zeepaard",
    '"Le Tigre" II',
    "« Le Tigre »",
    "Qui vive ?",
    "NO",
    "Null",
    "10:30",
    "0101",
    "R&D <b>",
    "La\u00a0Belle",
]


@pytest.mark.parametrize("typed", TEXTS)
def test_text_stays_as_typed_in_every_field(typed):
    text = edited("Alert", typed, "France", typed, "Duel", typed)
    read = scenario(text)
    assert [read.title["en"], read.fleets[0].name["en"], read.ships[1].name] == [typed] * 3
    assert codes(text) == []


@pytest.mark.parametrize("typed", ["[Draft] Duel", "{{ 7 * 7 }}", "- Duel -", "> Duel", "Un, deux, trois:"])
def test_titles_that_look_like_yaml(typed):
    assert scenario(edited("Duel", typed)).title["en"] == typed


def test_a_comment_stays_a_comment_and_a_doubtful_one_warns():
    assert scenario(edited("Duel", "Duel # by me")).title["en"] == "Duel"
    assert codes(edited("Duel", "Duel # by me")) == []
    assert codes(edited("Duel", "Duel #two")) == codes(edited("Duel", "Duel # 2")) == ["needs-quotes"]


@pytest.mark.parametrize(
    ("typed", "colour"),
    [("#1F4E9D", "#1f4e9d"), ("#abc # pale", "#aabbcc"), ('"#123456"', "#123456"), ("Verte", COLOURS["green"])],
)
def test_colours(typed, colour):
    assert scenario(edited("name: France", f"name: France\n    colour: {typed}")).fleets[0].colour == colour


def test_a_fleet_with_no_colour_takes_one_that_is_free():
    fleets = scenario(edited("name: Britain", "name: Britain\n    color: blue")).fleets
    assert [fleet.colour for fleet in fleets] == [COLOURS["red"], COLOURS["blue"]]


@pytest.mark.parametrize(
    "typed",
    [
        "{fr: Ouessant : un, deux, en: Ushant}",
        "\n  fr: Ouessant : un, deux\n  en: Ushant",
        '{en: "Ushant",\n  fr: Ouessant : un, deux}',
    ],
)
def test_both_languages(typed):
    title = scenario(edited("Duel", typed)).title
    assert (title["fr"], title["en"]) == ("Ouessant : un, deux", "Ushant")


@pytest.mark.parametrize(
    "typed",
    [
        "|\n  Note : un\n\n  deux #2",
        "Note : un\n\n  deux #2",
        "\n  Note : un\n\n  deux #2",
        ">\n  Note : un\n\n  deux #2",
    ],
)
def test_a_blank_line_starts_a_paragraph(typed):
    assert scenario(DUEL + f"briefing: {typed}\n").briefing["fr"] == "Note : un\n\ndeux #2"


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("  land: [A1,\nA2,\nB1]", "  land: [A1, A2, B1]"),
        ("  shoals: aucun", ""),
        ("rules: {to_hit: 4-5-6-6}", "rules: {to_hit: [4, 5, 6, 6]}"),
        ("rules: {arc: [(1,0), (2, –1)]}", "rules: {arc: [[1, 0], [2, -1]]}"),
        ("rules:\n  arc: (1;0) (0;1)", "rules: {arc: [[1, 0], [0, 1]]}"),
    ],
)
def test_other_ways_to_say_it(typed, plain):
    assert scenario(edited("  hex: 40 mm", typed)) == scenario(edited("  hex: 40 mm", plain))


def test_a_ship_wrapped_by_a_mail_program():
    assert scenario(edited("heading: NW", "heading:\nNW")) == scenario()


@pytest.mark.parametrize("name", ["Le Cap : Horn", "Bon vent : le retour"])
def test_a_name_may_hold_a_word_that_is_also_a_key(name):
    assert scenario(edited("Sylphe", name)).ships[0].name == name


def test_a_bare_name_is_the_users_own_file_before_one_that_ships(write):
    write("convoi.yaml")
    event = check(write("show.yaml", b"event: Show\ntables: convoi, premier-duel")).event
    assert [table.scenario == scenario() for table in event.tables] == [True, False]


def test_anchors_and_merges_work_across_languages():
    text = edited(
        "{name: Alert, type: cutter,",
        "{<<: *usual, nom: Alert,",
        "fleets:",
        "usual: &usual {name: X, type: merchant, pm: 2}\nfleets:",
    )
    ship = scenario(text).ships[1]
    assert (ship.name, ship.type.key, ship.pm) == ("Alert", "merchant", 2)


@pytest.mark.parametrize(
    ("swaps", "language"),
    [
        ((), "en"),
        (("title", "TITRE"), "fr"),
        (("wind", "vent"), "en"),
        (("title", "langue: anglais\ntitre"), "en"),
        (("title: Duel", "titre: [\n"), "fr"),
    ],
)
def test_the_files_language(swaps, language):
    assert checked(edited(*swaps)).language == language


@pytest.mark.parametrize("bullet", BULLETS)
def test_a_bullet_serves_before_a_ship_and_in_a_briefing(bullet):
    text = DUEL.replace("      - ", f"      {bullet} ") + f"briefing: |\n  Orders\n  {bullet} Sail\n  {bullet} Fight\n"
    assert (scenario(text).fleets, len(paragraphs(scenario(text).briefing["en"]))) == (scenario().fleets, 3)


def test_a_hex_may_have_a_dot_between_its_column_and_its_row():
    read = scenario(edited("at: C3", "at: 03.10", "hex: 40 mm", "land: [01.01-01.02, 15.11]"))
    assert (read.ships[0].start.at, read.mat.land) == (at("C10"), {at("A1"), at("A2"), at("O11")})


@pytest.mark.parametrize("bullet", "·▪●")
def test_a_name_on_its_own_line_may_start_with_a_rarer_bullet(bullet):
    read = scenario(edited("name: France", f"name:\n      {bullet} France") + f"club:\n  {bullet} Gabiers\n")
    assert (read.fleets[0].name["en"], read.club.name["en"]) == (f"{bullet} France", f"{bullet} Gabiers")
