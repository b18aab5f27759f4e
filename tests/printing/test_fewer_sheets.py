"""The advice that smaller hexes would save sheets."""

from dataclasses import replace

import pytest

from babord.jobs.check import check_paths
from babord.model.mat import Mat
from babord.printing.fewer_sheets import advice_on_job, advice_on_map
from babord.printing.kit_files import blank_scenario
from babord.printing.parts.settings import PrintSettings
from babord.wording.phrases import words_for
from support import babord, battle, print_job, scenario

EIGHT_SHEETS = battle(["a frigate A1 SE"], ["b frigate H8 SW"], wind="west", the_map="columns: 13, rows: 13")
ADVICE = (
    "With hexes of 39 mm instead of 40 mm, and the same 13 columns and 13 rows, "
    "the map would take 6 sheets of A4 instead of 8."
)


def advice(mat, language="en", **settings):
    return advice_on_map(mat, PrintSettings("en", **settings), words_for(language)).replace("\u00a0", " ")


def test_it_names_the_largest_hexes_that_save_the_most():
    assert advice(Mat("west", 13, 13)) == ADVICE
    assert "de 39 mm au lieu de 40,5 mm" in advice(Mat("west", 13, 13, 40.5), "fr")
    assert "of 38 mm" in advice(Mat("north", 15, 11), paper_name="Letter")
    assert "of 38 mm" in advice(Mat("west", 13, 13), blank_edge=9)


@pytest.mark.parametrize("mat", [Mat("north", 15, 11), Mat("east", 15, 11), Mat("north", 14, 12, 15)])
def test_it_offers_no_size_that_saves_nothing_or_is_too_small(mat):
    assert advice(mat) == ""


@pytest.mark.parametrize(
    ("options", "given"),
    [
        ({}, True),
        ({"only": ("kit",)}, True),
        ({"only": ("cards", "map")}, False),
        ({"print_shop": True}, False),
        ({"print_shop": True, "only": ("map-tiles",)}, True),
    ],
)
def test_it_is_given_only_when_the_sheets_are_printed(options, given):
    assert advice_on_job(print_job(scenario(EIGHT_SHEETS), **options), words_for("en")) == [ADVICE] * given


def test_a_blank_kit_gets_none():
    game = scenario(EIGHT_SHEETS)
    assert advice_on_job(print_job(blank_scenario(game.mat, game.rules, "en")), words_for("en")) == []


def test_at_an_event_it_names_the_tables_that_print_that_map():
    event = check_paths(["festival"], "en")[0].event
    tables = tuple(replace(one, scenario=scenario(EIGHT_SHEETS)) if one.number != 3 else one for one in event.tables)
    # The fifth table brings its own mat.
    assert advice_on_job(print_job(replace(event, tables=tables)), words_for("en")) == [f"Tables 1–2, 4. {ADVICE}"]


def test_build_gives_it_as_no_warning(tmp_path):
    (tmp_path / "wide.yaml").write_text(EIGHT_SHEETS)
    result = babord("build", "wide.yaml", "--only", "map-tiles", cwd=tmp_path)
    assert (result.returncode, result.stderr, result.stdout.splitlines()[-1]) == (0, "", ADVICE)
