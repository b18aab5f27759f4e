from itertools import combinations

import pytest
import zxingcpp
from PIL import Image, ImageChops, ImageFilter, ImageStat

from babord import resources
from babord.drawing.ink import INKS
from babord.jobs.check import check
from babord.printing.parts.art.broadside import broadside
from babord.printing.parts.art.curves import bounds
from babord.printing.parts.art.engraving import Engraving
from babord.printing.parts.art.hulls import Hull
from babord.printing.parts.art.rigs import RIGS
from babord.printing.parts.sign_picture import sign_picture
from reading_back import MM, overprinted, pages, picture, printed, texts
from support import DUEL, battle, build_folder, edited, scenario

LINK = "https://example.org/club?a=1&b=Île"


def with_club(link=LINK, name="Les <Gabiers>"):
    return DUEL + f"club:\n  name: {name}\n  contact: Le jeudi\n  link: {link}\n"


@pytest.mark.parametrize(
    ("link", "paper", "ink"), [(LINK, "A4", "colour"), (LINK, "A5", "low"), ("x" * 300, "Letter", "colour")]
)
def test_the_qr_code_on_each_face_is_the_link_as_typed(link, paper, ink):
    scanned = picture(printed(with_club(link), "sign", "en", paper, ink), 0, 10)
    assert [code.text for code in zxingcpp.read_barcodes(scanned)] == [link, link]


def test_the_club_hosts_and_the_games_own_club_is_credited():
    (page,) = texts(printed(with_club(), "sign"))
    for words in ("Your hosts: Les <Gabiers>", "Le jeudi", LINK, "a game by the club Jeux d’Histoire du Ponant"):
        assert page.count(words) == 2


def test_a_long_name_and_link_overprint_nothing():
    assert overprinted(pages(printed(with_club("x" * 300, "W" * 60), "sign"))[0]) == []


def test_both_faces_stand_upright_once_folded():
    data = printed(with_club(), "sign")
    drawn = picture(data).convert("L").filter(ImageFilter.GaussianBlur(2))
    assert ImageChops.difference(drawn, drawn.rotate(180)).getextrema()[1] < 60
    largest = [char for char in pages(data)[0].chars if char["text"] == "D"]
    assert {(char["top"] * MM > 148.5, char["matrix"][0] > 0) for char in largest} == {(True, True), (False, False)}
    assert min(char["height"] for char in largest) > 50  # points: capitals of 12 mm


def test_a_ships_name_is_not_on_it():
    assert printed(edited("Sylphe", "Hermione"), "sign") == printed(DUEL, "sign")


def test_each_table_has_its_number_and_name_on_one_stored_picture(write, tmp_path):
    write()
    Image.new("RGB", (30, 10), "#00ff00").save(tmp_path / "logo.png")
    tables = "tables: [{scenario: duel.yaml, name: Young hands}, duel.yaml]"
    event = check(write("e.yaml", f"event: E\nclub: {{logo: logo.png}}\n{tables}"))
    data = (build_folder(event, tmp_path, only=("card-stock",)).folder / "card-stock.pdf").read_bytes()
    first, second = (page for page in texts(data) if "minutes" in page)
    assert (first.count("TABLE 1 Young hands"), second.count("TABLE 2"), "Young" in second) == (2, 2, False)
    assert data.count(b"/Subtype /Form") == 3
    assert (0, 255, 0) in {colour for _, colour in picture(data, 2).getcolors(1 << 20)}


def shipped(name):
    return resources.shipped()[name].read_text(encoding="utf-8")


@pytest.mark.parametrize("look", [look for look, rig in RIGS.items() if rig.ports])
def test_a_broadside_stays_between_the_stern_and_the_bow_and_below_the_sails(look):
    ink = INKS["colour"]
    hull = Hull(RIGS[look], Engraving(ink, 0.3, True))
    gunfire = bounds(broadside(hull, ink))
    assert 0 < gunfire.x < hull.rig.length / 4 and hull.rig.length * 3 / 4 < gunfire.right < hull.rig.length
    assert -gunfire.y < hull.rail + 4


@pytest.mark.parametrize(
    ("name", "looks", "firing", "furled", "has_land"),
    [
        ("premier-duel", "frigate frigate", 1, 0, False),
        ("convoi", "cutter frigate frigate merchant merchant", 0, 0, True),
        ("lecon-vent", "cutter cutter", 0, 0, True),
        ("trois-corsaires", "frigate frigate frigate", 1, 0, True),
        ("algesiras", "battery gunboat" + " two_decker" * 6, 1, 2, True),
    ],
)
def test_the_picture_has_this_scenarios_ships_and_situation(name, looks, firing, furled, has_land):
    played = scenario(shipped(name))
    view = sign_picture(played)
    assert sorted(one.look for one in view.subjects) == looks.split()
    assert {one.mark.colour for one in view.subjects} == {fleet.colour for fleet in played.fleets}
    assert sum(one.fires for one in view.subjects) == firing
    assert sum(one.at_anchor for one in view.subjects) == furled
    assert (bool(view.lands), bool(view.buoy)) == (has_land, name == "lecon-vent")


@pytest.mark.parametrize("edge", ["east", "west"])
def test_a_chase_runs_towards_its_goal_with_the_quarry_ahead(edge):
    chase = battle(["a merchant H3 S"], ["b frigate H9 S"], goals=[f"reach: {edge}"])
    quarry, hunter = sign_picture(scenario(chase)).subjects
    assert quarry.look == "merchant"
    assert {quarry.to_the_left, hunter.to_the_left, quarry.place.across < hunter.place.across} == {edge == "west"}


def test_no_ship_fires_under_rules_that_have_no_guns():
    assert not any(one.fires for one in sign_picture(scenario(DUEL + "rules: {arc: []}")).subjects)


def test_the_sample_events_scenarios_differ_from_across_a_room():
    def from_afar(name):
        return picture(printed(shipped(name), "sign"), 0, 1).crop((12, 188, 198, 244)).resize((10, 3), Image.BOX)

    stems = {table.stem for table in check(resources.shipped()["festival"]).subject.tables}
    for one, other in combinations(map(from_afar, stems), 2):
        assert max(ImageStat.Stat(ImageChops.difference(one, other)).mean) > 20
