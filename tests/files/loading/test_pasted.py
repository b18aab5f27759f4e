"""Text that came through another program: a word processor, a chat, a spreadsheet, an old Mac, a file manager."""

import unicodedata

import pytest

from babord.checks.report import report
from babord.jobs.check import check
from babord.model.text import paragraphs
from support import DUEL, edited, faults, scenario, verdict

pytestmark = pytest.mark.usefixtures("loader")

FULL = edited(
    *("Duel", '"Duel"', "40 mm", "40 mm\n  land: [A1, B1-B2]\nturns: 12\nrules:\n  to_hit:\n    - 4\n    - 5"),
    *(
        "name: France",
        "name: France\n    colour: #1f4e9c\n    goal:\n      reach: south\n      ships:\n        - Sylphe",
    ),
)


@pytest.mark.parametrize("mark", "\u200e\u200f\u200b\ufeff\u2060\u00ad\u202a\u2068")
@pytest.mark.parametrize(
    ("old", "new"), [(": ", ": %s"), (":", "%s:%s"), ("\n", "%s\n%s"), ("- ", "%s-%s "), ("1", "1%s")]
)
def test_invisible_marks_are_ignored_anywhere(mark, old, new):
    assert scenario(FULL.replace(old, new.replace("%s", mark))) == scenario(FULL)


def test_columns_count_the_invisible_marks():
    text = edited("{name: Alert", "{\u200ename: \u200eAlert\u200e", "NW", "up")
    assert verdict(text)["problems"][0]["column"] == text.splitlines()[15].index("up") + 1


@pytest.mark.parametrize("bullet", ["•\t", "-\t", "–\t", "• ", "—\u00a0"])
def test_bullets_and_tabs_in_every_list(bullet):
    assert scenario(FULL.replace("- ", bullet)) == scenario(FULL)


@pytest.mark.parametrize("encoding", ["mac_roman", "cp1252"])
@pytest.mark.parametrize(
    "name",
    [
        "Sémillante",
        "L’Épervier",
        "L’Aigle",
        "Le cœur",
        "Tempête",
        "Vipère",
        "Île à Ré",
        "« Ça ira »",
        "Grâce",
        "Français",
    ],
)
def test_an_old_encoding_is_read_rightly_or_else_noted(write, name, encoding):
    checked = check(write(content=edited("Sylphe", name).encode(encoding)))
    # One accent is too little to tell Mac Roman by, and the one of `L’É` is even valid UTF-8.
    is_doubtful = encoding == "mac_roman" and (checked.not_unicode or checked.problems)
    assert checked.scenario.ships[0].name == name or is_doubtful


@pytest.mark.parametrize("typed", ["6' x 4'", "6'x4'", "6’ × 4’", "6′ x 4′", "6 x 4'", '5\'12" x 48"', "\"6' x 4'\""])
@pytest.mark.parametrize("layout", ["map:\n  size: %s", "map: {size: %s}"])
def test_feet(typed, layout):
    old = "map:\n  columns: 15\n  rows: 11\n  hex: 40 mm"
    assert scenario(edited(old, layout % typed)).mat == scenario(edited(old, layout % "1829 x 1219 mm")).mat


@pytest.mark.parametrize(
    "bullets", [("- ", "- "), ("•\t", "•\t"), ("* ", "* "), ("—\u00a0", "—\u00a0"), ("1. ", "2. ")]
)
@pytest.mark.parametrize("start", ["|\n  Vos ordres :", "Vos ordres :", "\n  Vos ordres :"])
def test_the_items_of_a_list_in_a_briefing_stay_apart(start, bullets):
    text = DUEL + f"briefing: {start}\n  {bullets[0]}gagner\n  le large ;\n  {bullets[1]}fuir.\n"
    found = [part.split()[1:] for part in paragraphs(scenario(text).briefing["en"])]
    assert found == [["ordres", ":"], ["gagner", "le", "large", ";"], ["fuir."]]


SHIP = "- {name: Alert, type: cutter, at: N9, heading: NW}"


@pytest.mark.parametrize("separator", [";", "\t", ", ", " | "])
@pytest.mark.parametrize(
    "rows",
    [
        "      Name;Type;At;Heading\n      Alert;cutter;N9;NW\n      Fox;cutter;N7;NW",
        "Alert;cutter;N9;NW\nFox;cutter;N7;NW",
        "      - Alert;cutter;N9;NW\n      - Fox;cutter;N7;NW",
    ],
)
def test_rows_of_ships_get_one_error_that_shows_the_first_as_it_should_be(rows, separator):
    (problem,) = verdict(edited(f"      {SHIP}", rows.replace(";", separator)))["problems"]
    assert (problem["line"], "spreadsheet" in problem["message"], f"`{SHIP}`" in problem["hint"]) == (16, True, True)


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        ("événement: Salon\ntables:\n  Scénario;Exemplaires\n  convoi;3\n", "- {scénario: convoi, exemplaires: 3}"),
        ("event: Show\ntables:\n  - convoi;3\n", "- {scenario: convoi, copies: 3}"),
        ("ship_types:\n  Type\tPM\tPC\n  brig\t5\t3\n", "brig: {pm: 5, pc: 3}"),
        ("Name;Type;At;Heading\nAlert;cutter;N9;NW\n", SHIP),
    ],
)
def test_rows_in_other_lists(text, fixed):
    (problem,) = verdict(text)["problems"]
    assert f"`{fixed}`" in problem["hint"]


@pytest.mark.parametrize("on_disk", ["NFC", "NFD"])
@pytest.mark.parametrize("typed", ["NFC", "NFD"])
def test_a_path_is_found_however_its_accents_are_stored(write, on_disk, typed):
    write(unicodedata.normalize(on_disk, "été/règles.yaml"), "ship_types: {frigate: {pm: 7}}")
    write(unicodedata.normalize(on_disk, "été/Glénan.yaml"), unicodedata.normalize(typed, DUEL + "rules: règles.yaml"))
    event = write("show.yaml", unicodedata.normalize(typed, "event: Show\ntables: [été/Glénan.yaml, été/Glénan]"))
    assert [table.scenario.ships[0].pm for table in check(event).event.tables] == [7, 7]


@pytest.mark.parametrize("path", [r"C:\notes\a.yaml", r"C:\Users\me\a.yaml", r"club\test.yaml", r"club\_old.yaml"])
@pytest.mark.parametrize("layout", [DUEL + 'rules: "%s"', 'event: Show\ntables:\n  - {scenario: "%s"}'])
def test_a_windows_path_in_double_quotes_is_told_about_the_backslash(write, layout, path):
    (problem,) = report(check(write(content=layout % path)))[0]["problems"]
    assert "backslash" in problem["message"]


def test_a_missing_rules_file_is_offered_only_house_rules(write):
    def hint():
        (problem,) = report(check(write("convoi.yaml", DUEL + "rules: convoi-r.yaml")))[0]["problems"]
        return problem["hint"]

    write("convoi-2.yaml")
    assert "convoi" not in hint()
    write("convoi-r.yaml.txt", "to_hit: [4, 5]")
    assert "`convoi-r.yaml.txt`" in hint()


@pytest.mark.parametrize("by", [1, 2, 4])
@pytest.mark.parametrize("number", range(1, 16))
def test_an_over_indented_line_is_blamed(number, by):
    lines = DUEL.splitlines()
    lines[number - 1] = " " * by + lines[number - 1]
    assert faults("\n".join(lines))[0][1] == number
