import re
import shutil

import pypdfium2
import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader, PdfWriter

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
        (["--since", "duel.yaml"], 1, "not an original babord PDF"),
        (["--since", "scan.pdf"], 1, "not an original babord PDF"),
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
    result = reprint(*SINCE, "--print-shop", "--table", 1)
    assert (result.parts, result.pdf, (tmp_path / "new-map-duel-fr.pdf").exists()) == ([["Table 1", "Map"]], None, True)


def test_a_print_shops_map_is_ordered_only_if_it_changes_and_in_a_file_of_its_own(reprint, write, tmp_path):
    babord("build", "e.yaml", "--print-shop", "-o", "shop", cwd=tmp_path)
    files = [path.relative_to(tmp_path) for path in sorted((tmp_path / "shop").rglob("*.pdf"))]
    since = [word for file in files for word in ("--since", file)]
    assert (reprint(*since).stdout.count("\n"), "warning" in reprint(*since).stderr) == (1, False)
    assert "no sheets from large-format/other-en.pdf" in reprint(*since[:6], *since[8:]).stderr
    write("other.yaml", edited("Sylphe", "Mutine", "Duel", "Other", "C3", "C4"))
    result = reprint(*since, "--force")
    assert "Wrote new-map-other-en.pdf for a print shop. Ask for 2 copies" in result.stdout
    assert ("other-en.pdf, page 1 " in result.stdout, "warning" in result.stderr) == (True, False)
    assert len(PdfReader(tmp_path / "new-map-other-en.pdf").pages) == 1
    assert max(page.mediabox.width for page in PdfReader(tmp_path / "new.pdf").pages) <= 792


def test_a_table_inserted_at_the_top_is_said_to_renumber_the_rest(reprint, write):
    write("e.yaml", EVENT.replace("tables: [", "tables: [{scenario: premier-duel, map: false}, "))
    assert "Tables 1–3 are now tables 2–4" in reprint(*SINCE).stderr


@pytest.mark.parametrize("name", ["other.yaml", "rules.yaml", "e.yaml"])
def test_even_force_replaces_no_file_that_the_event_needs(reprint, write, name):
    write("rules.yaml", "to_hit: [4]")
    write("other.yaml", DUEL + "rules: rules.yaml")
    result = reprint("--table", 1, "--force", output=name)
    assert (result.returncode, result.pdf.startswith(b"%PDF")) == (2, False)


@pytest.mark.parametrize("share", [0.001, 0.3, 0.9, 0.999])
def test_a_pdf_that_is_cut_short_is_called_so(reprint, write, tmp_path, share):
    whole = (tmp_path / "printed/paper.pdf").read_bytes()
    write("cut.pdf", whole[: int(len(whole) * share)])
    assert reprint("--since", "cut.pdf").stderr.startswith("cut.pdf is damaged, cut short")


def test_what_was_lost_comes_with_the_printed_options(reprint):
    asked = ["--since", "both/paper.pdf", "--since", "both/card-stock.pdf", "--ship", "Sylphe"]
    assert "add --lost" in reprint(*asked).stderr
    result = reprint(*asked, "--lost")
    assert (result.parts, "both sides" in result.stdout) == ([["Table 1", "Ship cards"], ["Table 1", "Counters"]], True)
    assert "Print at actual size" in reprint(*asked, "--lost", "--single-sided", "--force").stdout


@pytest.fixture
def kit(tmp_path, write):
    """Builds the duel's `kit.pdf` with those options, and returns a way to reprint it `--since` some files."""

    def kit(*options):
        babord("build", write(), "--only", "kit", *options, cwd=tmp_path)
        shutil.move(tmp_path / "output/duel/kit.pdf", tmp_path)

        def again(output, *since, options=()):
            given = [word for name in since for word in ("--since", name)]
            result = babord("reprint", "duel.yaml", "-o", output, "--force", *given, *options, cwd=tmp_path)
            result.rows = dict(
                re.split(r"  +", line)[2:4] for line in result.stdout.splitlines() if re.match(r"  \d", line)
            )
            return result

        return again

    return kit


def rewrite(path, *parts, records=True):
    """Have another library write a PDF of those pages: each part is a file and the indexes to keep."""
    if records:
        merged = pypdfium2.PdfDocument.new()
        for file, indexes in parts:
            merged.import_pages(pypdfium2.PdfDocument(file.read_bytes()), indexes)
        merged.save(path)
    else:  # as the first release wrote it
        writer = PdfWriter(clone_from=path)
        for page in writer.pages:
            del page["/PieceInfo"]
        writer.write(path)


def test_the_options_are_those_that_were_printed_unless_others_are_given(kit, write):
    again = kit("--with", "host,cloth", "--ink", "low")
    write(content=edited("C3", "C4"))
    result = again("a.pdf", "kit.pdf")
    assert {"Host’s sheet", "Briefing"} < result.rows.keys() and "Rules" not in result.rows
    assert result.stderr == "Options taken from kit.pdf: --ink low --with host,cloth\n"
    result = again("a.pdf", "kit.pdf", options=["--ink", "colour"])
    assert "printed with --ink low --with host,cloth, and this reprint is made with --with host,cloth" in result.stderr
    assert ("Rules" in result.rows, again("b.pdf", "a.pdf", "kit.pdf").rows) == (True, {})


def test_records_survive_pages_being_removed_and_merged(kit, write, tmp_path):
    again, whole = kit(), tmp_path / "kit.pdf"
    rewrite(tmp_path / "jam.pdf", (whole, [0, 1, 2]))
    assert again("a.pdf", "jam.pdf").rows == dict.fromkeys(
        ["Ship cards", "Counters", "Map in sheets"], "nothing (new sheet)"
    )
    Image.new("RGB", (9, 9)).save(tmp_path / "scan.pdf")
    rewrite(tmp_path / "both.pdf", (tmp_path / "scan.pdf", [0]), (tmp_path / "a.pdf", None), (whole, [2, 1, 0]))
    write(content=DUEL + "briefing: New.")
    result = again("b.pdf", "both.pdf")
    assert result.rows == {"Briefing": f"both.pdf, page {len(PdfReader(whole).pages) + 1}"}
    assert "cannot identify page 1 of both.pdf" in result.stderr


def test_replaces_gives_the_pages_of_the_file_in_hand(kit, write):
    again = kit()
    write(content=edited("Sylphe", "Hermione") + "briefing: " + "A long story. " * 400)
    assert again("a.pdf", "kit.pdf").rows["Ship cards"] == "kit.pdf, page 4"
    write()
    for order in (["kit.pdf", "a.pdf"], ["a.pdf", "kit.pdf"]):
        result = again("b.pdf", *order)
        assert [told.split(",")[0] for told in result.rows.values()] == ["a.pdf"] * 3
        assert "take them out of the box: a.pdf, page 2" in result.stderr


def test_a_sheet_reprinted_without_since_takes_the_old_ones_place_each_time(kit, write):
    again, given = kit(), ["kit.pdf"]
    for name in "ab":
        write(content=edited("Sylphe", "Hermione"))
        again(f"lost-{name}.pdf", options=["--only", "cards"])
        write()
        assert again(f"{name}.pdf", *given, f"lost-{name}.pdf").rows == {"Ship cards": f"lost-{name}.pdf, page 1"}
        given += [f"lost-{name}.pdf", f"{name}.pdf"]
    assert again("c.pdf", *given).rows == {}


def test_a_pdf_with_only_the_first_releases_list_still_serves(kit, write, tmp_path):
    again = kit()
    rewrite(tmp_path / "kit.pdf", records=False)
    assert (again("a.pdf", "kit.pdf").rows, again("a.pdf", "kit.pdf").stderr) == ({}, "")
    write(content=edited("Sylphe", "Hermione") + "briefing: " + "A long story. " * 400)
    assert set(again("a.pdf", "kit.pdf").rows.values()) == {"any earlier copy"}
    write(content=edited("Sylphe", "Hermione"))
    result = again("a.pdf", "kit.pdf")
    assert (result.rows["Ship cards"], "did not record the print options" in result.stderr) == ("kit.pdf, page 4", True)
    write()
    assert again("b.pdf", "kit.pdf", "a.pdf").rows["Ship cards"] == "a.pdf, page 2"
    shortened = PdfWriter(clone_from=tmp_path / "kit.pdf")
    del shortened.pages[3:]
    shortened.write(tmp_path / "jam.pdf")
    assert "pages have been removed from jam.pdf" in again("b.pdf", "jam.pdf").stderr


def test_a_map_that_was_printed_whole_is_compared_too(kit, write, tmp_path):
    again = kit()
    babord("build", "duel.yaml", "--only", "map", cwd=tmp_path)
    write(content=edited("C3", "C4"))
    assert "Wrote a-map.pdf" in again("a.pdf", "kit.pdf", "output/duel/map.pdf").stdout
