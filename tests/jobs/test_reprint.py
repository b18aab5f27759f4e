import shutil

import pytest
from PIL import Image, ImageChops

from reading_back import picture, texts
from support import DUEL, ROOT, babord, edited

EVENT = """\
event: Festival
paper: Letter
rules: {ship_types: {frigate: {pm: 3}}}
handouts: 2
tables: [{scenario: duel.yaml, language: fr}, {scenario: other.yaml, copies: 2}]
"""
SINCE = ["--since", "printed/paper.pdf", "--since", "printed/card-stock.pdf"]


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    """A folder with an event, as it was printed on one side and on both."""
    folder = tmp_path_factory.mktemp("printed")
    for name, text in {"e": EVENT, "duel": DUEL, "other": edited("Sylphe", "Mutine", "Duel", "Other")}.items():
        (folder / f"{name}.yaml").write_text(text)
    for name, options in {"printed": [], "both": ["--double-sided"]}.items():
        babord("build", "e.yaml", "--only", "paper,bristol", *options, cwd=folder)
        shutil.move(folder / "output/e", folder / name)
    return folder


@pytest.fixture
def reprint(printed, tmp_path):
    shutil.copytree(printed, tmp_path, dirs_exist_ok=True)

    def reprint(*options, path="e.yaml", output="new.pdf"):
        result = babord("reprint", path, "-o", output, *options, cwd=tmp_path)
        result.pdf = (tmp_path / output).read_bytes() if (tmp_path / output).exists() else None
        result.parts = [line.split("  ")[1:] for line in result.stdout.splitlines()[2:-1]]
        result.parts = [[cell.strip() for cell in cells if cell][1:-2] for cells in result.parts]
        return result

    return reprint


def test_with_nothing_changed_nothing_is_written(reprint):
    result = reprint(*SINCE)
    assert (result.returncode, result.pdf, "nothing to reprint" in result.stdout) == (0, None, True)


def test_a_renamed_ship_costs_its_own_sheets_however_many_builds_came_between(reprint, write, tmp_path):
    for name in ("Vénus", "Hermione"):
        write(content=edited("Sylphe", name))
        babord("build", "e.yaml", "--only", "paper", cwd=tmp_path)
    result = reprint(*SINCE)
    assert result.parts == [["Table 1", part] for part in ("Host’s sheet", "Briefing", "Ship cards", "Counters")]
    assert all("Hermione" in text for text in texts(result.pdf))
    assert "Letter card" in result.stdout
    built = (tmp_path / "output/e/paper.pdf").read_bytes()
    assert ImageChops.difference(picture(result.pdf), picture(built)).getbbox() is None
    assert reprint(*SINCE, "--since", "new.pdf", output="again.pdf").pdf is None


def test_copies_are_counted(reprint, write):
    write("e.yaml", EVENT.replace("handouts: 2", "handouts: 3"))
    assert len(texts(reprint(*SINCE, *SINCE).pdf)) == 2


def test_double_sided_it_goes_by_whole_leaves(reprint, write):
    write("e.yaml", EVENT.replace("rules: {", "rules: {boarding_hexes: [[1, 0]], "))
    result = reprint("--since", "both/paper.pdf", "--double-sided", "--table", 2, "--only", "règles")
    assert (result.parts, [bool(text) for text in texts(result.pdf)]) == ([["Table 2", "Rules"]], [True, True])


def test_a_stock_that_was_not_given_is_pointed_out(reprint):
    result = reprint("--since", "printed/paper.pdf")
    assert "card-stock.pdf" in result.stderr
    assert {part for _, part in result.parts} == {"Ship cards", "Counters", "Sign"}


def test_a_lost_table_is_its_pages_of_the_event(reprint, tmp_path):
    whole = [
        text for name in ("paper", "card-stock") for text in texts((tmp_path / f"printed/{name}.pdf").read_bytes())
    ]
    assert [sorted(text) for text in texts(reprint("--table", 3).pdf)] == [
        sorted(text) for text in whole if "Table 3" in text
    ]


def test_a_torn_card_follows_the_events_rules_paper_and_language(reprint, tmp_path):
    result = reprint("--ship", "sylphe")
    assert result.parts == [["Table 1", "Ship cards"], ["Table 1", "Counters"]]
    assert texts(result.pdf)[0] == texts((tmp_path / "printed/card-stock.pdf").read_bytes())[0]


@pytest.mark.parametrize(
    ("options", "status", "said"),
    [
        (["--ship", "Mutine"], 2, "tables 2 and 3"),
        (["--ship", "Mutin"], 2, "Did you mean Mutine?"),
        (["--table", "4"], 2, "no table 4"),
        ([], 2, "Say what to reprint"),
        (["--since", "gone.pdf"], 1, "cannot be read"),
        (["--since", "duel.yaml"], 1, "not a PDF as babord wrote it"),
        (["--since", "scan.pdf"], 1, "not a PDF as babord wrote it"),
        (["--since", ROOT / "tests/saved/checklist-1.pdf"], 1, "too old"),
    ],
)
def test_a_refusal_says_why(reprint, tmp_path, options, status, said):
    Image.new("RGB", (9, 9)).save(tmp_path / "scan.pdf")
    result = reprint(*options)
    assert (result.returncode, result.pdf, said in result.stderr) == (status, None, True)


def test_no_file_is_replaced_unasked_and_a_printed_one_never(reprint, write, tmp_path):
    write("new.pdf", "mine")
    assert reprint("--table", 1).pdf == b"mine"
    assert reprint("--table", 1, "--force").pdf.startswith(b"%PDF")
    before = (tmp_path / "printed/paper.pdf").read_bytes()
    assert reprint("--since", "printed/paper.pdf", "--force", output="printed/paper.pdf").pdf == before


def test_maps_can_go_to_a_print_shop(reprint, tmp_path):
    babord("build", "e.yaml", "--print-shop", cwd=tmp_path)
    assert not any("Sheet 1 of" in text for text in texts((tmp_path / "output/e/paper.pdf").read_bytes()))
    assert any("Sheet 1 of" in text for text in texts((tmp_path / "printed/paper.pdf").read_bytes()))
    assert len(list((tmp_path / "output/e/large-format").iterdir())) == 2
    assert reprint(*SINCE, "--print-shop", "--table", 1).parts == [["Table 1", "Map"]]
