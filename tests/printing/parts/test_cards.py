"""The ship cards, read back from the PDF; and, where many are needed, from their shapes."""

import io
import math
import re
from itertools import combinations, product

import pytest

from babord.drawing.fonts import CAP_HEIGHT, POINT, text_width
from babord.drawing.ink import INKS
from babord.drawing.page import BoundPage
from babord.drawing.pdf import write_pdf
from babord.drawing.pdf_content import PageContents
from babord.drawing.shapes import Box, Group, Path, Text
from babord.hexes import PITCH
from babord.model.ship_classes import PLAYS_AS
from babord.printing.binding import stamped
from babord.printing.parts.card import SIZE, card_pages
from babord.printing.parts.card import card as card_shapes
from babord.printing.parts.counters import counter_pages
from babord.printing.parts.kit import Kit
from babord.printing.parts.roster import roster
from babord.printing.parts.settings import PrintSettings
from babord.printing.sheets import CannotFit
from printed_battles import ALLIES, ROADSTEAD
from reading_back import MM, assert_says, inked_box, overprinted, pages, picture, pieces, printed, texts, words_in
from support import DUEL, EXTREME_RULES, WIDEST, battle, scenario, verdict

TEN = battle([f"a{n} cutter {chr(65 + n)}1 S" for n in range(9)], ["b frigate N9 NW"])
ROSE_CENTRE = (104, 25.7)
INSIDE_FRAME = Box(0, 0, *SIZE).inset(2.4)


def cards(text, language="en", **settings):
    return [one for page in pages(printed(text, "cards", language, **settings)) for one in pieces(page) if one.chars]


def part_of(card, left, top, width, height):
    x, y = card.bbox[:2]
    return card.within_bbox((x + left / MM, y + top / MM, x + (left + width) / MM, y + (top + height) / MM))


def centre_of(thing, card):
    x, y = (thing["x0"] + thing["x1"]) / 2, (thing["top"] + thing["bottom"]) / 2
    return (x - card.bbox[0]) * MM, (y - card.bbox[1]) * MM


@pytest.mark.parametrize(
    ("paper", "each"), [("A4", 4), ("Letter", 4), ("Legal", 4), ("A3", 9), ("Tabloid", 8), ("A5", 2), ("SRA3", 9)]
)
def test_cards_are_true_size_as_many_as_fit_and_cut_alike_on_every_sheet(paper, each):
    places = [[card.bbox for card in pieces(sheet)] for sheet in pages(printed(TEN, "cards", paper=paper))]
    assert (len(places), len(places[0])) == (math.ceil(10 / each), each)
    for left, top, right, bottom in places[0]:
        assert ((right - left) * MM, (bottom - top) * MM) == pytest.approx((127, 89), abs=0.02)
    assert all(sheet == places[0] for sheet in places)


@pytest.mark.parametrize("draw", [card_pages, counter_pages])
def test_a_wide_margin_stays_blank_and_paper_too_small_is_refused(draw):
    file, (first, *_) = io.BytesIO(), draw(Kit(scenario(TEN), PrintSettings("en", blank_edge=12)))
    write_pdf(file, stamped([BoundPage(first)], "Table 1", "Test", INKS["colour"], "T1"), "", "en", PageContents())
    left, top, right, bottom = inked_box(picture(file.getvalue(), 0, 4), 4)
    assert min(left, top, first.size[0] - right, first.size[1] - bottom) >= 11.75
    assert len(first.piece_slots) >= 4
    with pytest.raises(CannotFit):
        draw(Kit(scenario(TEN), PrintSettings("en", "A5", blank_edge=35)))


@pytest.mark.parametrize(("pm", "pc", "cell"), [(6, 6, 17), (5, 2, 17), (12, 7, 8.5)])
def test_tracks_run_from_the_starting_value_down_to_one(pm, pc, cell):
    card = cards(battle([f"a frigate C3 NE pm: {pm}, pc: {pc}"], ["b cutter N9 NW"]))[0]
    squares = [r for r in card.rects if (r["width"] * MM, r["height"] * MM) == pytest.approx((cell, cell), abs=0.02)]
    squares.sort(key=lambda square: (round(square["top"]), square["x0"]))
    inside = [words_in(card.within_bbox([s[edge] for edge in ("x0", "top", "x1", "bottom")])) for s in squares]
    assert [int(re.search(r"\d+", words)[0]) for words in inside] == [*range(pm, 0, -1), *range(pc, 0, -1)]


@pytest.mark.parametrize("wind", ["north", "east", "south", "west"])
def test_the_rose_lies_as_the_map_does_and_prices_each_step_as_the_engine_does(wind):
    rules = "rules: {ship_types: {brig: {pm: 5, pc: 3, movement: {broad_reach: {ahead: 4, luff: 5}}}}}"
    text = battle(["a brig C3 NE"], ["b cutter N9 NW"], wind=wind, more=rules)
    card, grid = cards(text)[0], scenario(text).mat.grid
    prices = {}
    for char in (char for char in card.chars if char["text"].isdigit()):
        x, y = (one - other for one, other in zip(centre_of(char, card), ROSE_CENTRE, strict=True))
        if math.hypot(x, y) < 17:
            prices[math.degrees(math.atan2(x, -y))] = int(char["text"])
    for index, costs in enumerate(verdict(text)["ships"][0]["costs"].values()):
        off_the_bow = {(bearing - grid.bearing(index) + 180) % 360 - 180: cost for bearing, cost in prices.items()}
        drawn = {round(angle / 20): cost for angle, cost in off_the_bow.items() if abs(angle) < 30}
        assert [drawn.get(side) for side in (-1, 0, 1)] == [costs[helm] for helm in ("port", "ahead", "starboard")]


def flattened(shapes, x=0.0, y=0.0, scale=1.0):
    """Each upright text with the box of its letters, and each upright path with its points, as they lie on the card."""
    for shape in shapes:
        if isinstance(shape, Group) and not shape.angle:
            yield from flattened(shape.shapes, x + shape.x * scale, y + shape.y * scale, scale * shape.scale)
        elif isinstance(shape, Text) and shape.text.strip():
            width, height = text_width(shape.text, shape.font, shape.size), shape.size * POINT * CAP_HEIGHT
            left = x + shape.x - width * {"start": 0, "middle": 0.5, "end": 1}[shape.anchor]
            yield shape, Box(left, y + shape.y - height, width, height * 1.2)
        elif isinstance(shape, Path):
            yield shape, [(x + part[-2] * scale, y + part[-1] * scale) for part in shape.segments if part[1:]]


class Drawn:
    """The first card of a scenario."""

    def __init__(self, text, language="en", **changes):
        played, settings = scenario(text), PrintSettings(language)
        self.shapes = card_shapes(roster(played, settings)[0]._replace(**changes), played, settings)
        self.texts = [(shape, box) for shape, box in flattened(self.shapes) if isinstance(shape, Text)]
        self.said = " ".join(" ".join(shape.text for shape, _ in self.texts).split())
        self.picture = next(shape for shape in self.shapes if isinstance(shape, Group))

    def size_of(self, words):
        return next(shape.size for shape, _ in self.texts if words in shape.text)

    def outlines(self, corners):
        """The box round each closed outline with that many corners, outside the ship's picture."""
        for shape, points in flattened(shape for shape in self.shapes if shape is not self.picture):
            if (
                isinstance(shape, Path)
                and shape.style.fill
                and "".join(part[0] for part in shape.segments) == f"M{'L' * (corners - 1)}Z"
            ):
                xs, ys = zip(*points, strict=True)
                yield Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def hexes(self):
        return [box for box in self.outlines(6) if box.height == pytest.approx(box.width * PITCH)]

    def arc(self):
        """What each hex of the arc's grid says: its columns from the ship outwards, each from the bow aft."""
        columns = {}
        for box in sorted(self.hexes(), key=lambda box: (round(box.x, 2), box.y)):
            inside = "".join(shape.text for shape, place in self.texts if box.holds(place))
            columns.setdefault(round(box.x, 2), []).append(inside or ".")
        return [" ".join(column) for column in columns.values()]

    def faults(self):
        found = [f"{shape.text}: {shape.size} pt" for shape, _ in self.texts if shape.size < 7]
        found += [f"{shape.text}: outside" for shape, box in self.texts if not INSIDE_FRAME.holds(box)]
        letters = [(shape.text, box.inset(0.25, 0.05)) for shape, box in self.texts]
        found += [f"{a} on {b}" for (a, one), (b, other) in combinations(letters, 2) if one.meets(other)]
        boxes = [box for box in self.outlines(4) if box.width < 120]
        found += [
            f"{text}: across a line" for text, one in letters for box in boxes if box.meets(one) and not box.holds(one)
        ]
        hexes = [box.inset(0.1) for box in self.hexes()]
        found += ["a hex on a table" for one, box in product(hexes, boxes) if one.meets(box)]
        found += [f"{text}: on a hex" for (text, one), box in product(letters, hexes) if text[2:] and one.meets(box)]
        ship = {(round(x, 1), round(y, 1)) for _, points in flattened([self.picture]) for x, y in points}
        near = [
            (text, box)
            for text, box in (*letters, *(("a box", box) for box in (*boxes, *hexes)))
            if box.y < 45 and box.right > 36 and box.x < 86
        ]
        found += [
            f"{text}: on the ship"
            for text, box in near
            if any(box.x < x < box.right and box.y < y < box.bottom for x, y in ship)
        ]
        return found + ["too many †"] * (self.said.count("†") > 3)


def ship(keys="frigate", rules="{}", name="Sylphe"):
    """A scenario whose first ship has that type and those keys. Its goal keeps it valid even if nobody may fight."""
    kind, _, more = keys.partition(" ")
    return battle(
        [f"{name} {kind} C3 SE {more}".strip(), "c cutter E3 S"],
        ["b cutter N9 NW"],
        more=f"rules: {rules}",
        goals=["reach: south"],
    )


@pytest.mark.parametrize(
    ("rules", "columns"),
    [
        ("{}", [". . .", ". 4+ 4+ .", "5+ 5+ 5+", "6 6 6 6"]),
        ("{to_hit: [3, 6], arc: [[1, 0], [0, 1], [1, 1]]}", [".", "3+ 3+", "6"]),
        ("{arc: [[3, 0], [0, 3]]}", [". . .", ". . . .", ". . .", "6 . . 6"]),
        ("{arc: [[2, -2], [-1, 1]]}", ["5+ . . 4+", ". . ."]),
    ],
)
def test_the_arc_holds_the_scores_in_force_on_a_grid_with_the_empty_hexes_of_any_gap(rules, columns):
    assert Drawn(ship(rules=rules)).arc() == columns


@pytest.mark.parametrize("kind", ["74", "frigate", "cutter"])
def test_the_damage_table_says_that_the_points_are_the_enemys_in_any_shape(kind):
    assert re.search("Enemy (loses|PC)", Drawn(ship(kind), "en").said)


def test_an_arc_too_large_for_its_scores_lists_them():
    rules = "{to_hit: [2, 3, 4, 5, 5, 6], arc: [[1, 0], [2, 2], [6, -6], [-6, 6], [3, 3]]}"
    assert "A die hits on 2+ at range 1, 5+ at 4 and 6 at 6." in Drawn(ship("cutter", rules)).said


@pytest.mark.parametrize(("language", "firing"), [("fr", "Tir."), ("en", "To fire")])
def test_room_that_short_tracks_leave_goes_to_the_arc_and_to_larger_text(language, firing):
    drawn = [Drawn(ship(kind), language) for kind in ("74", "cutter", "frigate", "merchant")]
    hexes, sizes = [one.hexes()[0].height for one in drawn], [one.size_of(firing) for one in drawn]
    assert [width >= least for width, least in zip(hexes, (5.3, 5.6, 7, 9), strict=True)] == [True] * 4
    assert min(sizes) >= 8 and sizes[-1] >= 9.5
    assert [one.faults() for one in drawn] == [[]] * 4


def test_the_captain_and_the_start_go_first_when_room_is_short():
    roomy, full = (Drawn(ship(kind, name="Notre-Dame-des-Anges")).said for kind in ("merchant", "frigate pc: 6"))
    assert [(word in roomy, word in full) for word in ("Captain", "Start C3")] == [(True, False)] * 2


@pytest.mark.parametrize(
    ("rules", "language", "said", "unsaid"),
    [
        (
            "{}",
            "en",
            "one die for each PC|reload marker|cannot fire next turn|two 5s or two 6s|drops to 1 PC",
            "may not",
        ),
        (
            "{}",
            "fr",
            "un dé par PC|marqueur de rechargement|deux 5 ou deux 6|À 0 PM ou 0 PC, le navire se rend",
            "ne peut",
        ),
        ("{arc: []}", "en", "may not fire|To board, roll 4 dice|Boarding†", "reload|Hits|4+|Arc"),
        ("{boarding_hexes: []}", "fr", "ne peut pas aborder|Arc de tir†", "Abordage|flanc"),
        ("{arc: [], boarding_hexes: []}", "en", "may neither fire nor board", "To fire|To board|Hits|each side"),
        (
            "{ship_types: {frigate: {merchant: true}, cutter: {merchant: true}}}",
            "en",
            "cannot board enemies",
            "To board",
        ),
    ],
)
def test_a_card_offers_only_what_the_ship_may_do(rules, language, said, unsaid):
    assert_says(ship(rules=rules), ("cards",), language, said, unsaid)


@pytest.mark.parametrize(
    ("keys", "table"),
    [
        ("cutter", "Hits 1 2 Enemy PC −1 −1 Enemy PM −1 Arc"),
        ("frigate", "Hits 1 2 3 4 Enemy PC −1 −1 −2 −3 Enemy PM −1 −1 −1 Arc"),
        ("74", "Hits PC PM 1 −1 2 −1 −1 3 −2 −1 4 −3 −1 5 −4 −1 6 −5 −1 Arc"),
    ],
)
def test_the_damage_table_stops_at_the_ships_own_dice(keys, table):
    assert table in Drawn(ship(keys)).said


def test_the_caption_says_how_to_keep_each_kind_of_track():
    dice, both, pencil = (Drawn(ship(), pm=pm, pc=pc).said for pm, pc in ((5, 4), (5, 8), (8, 8)))
    assert [said.count("place a die") for said in (dice, both, pencil)] == [2, 1, 0]
    assert "Lower a die only for damage. At 0 PM or 0 PC, the ship surrenders." in dice
    assert "lower the die and cross off boxes" in both and "Cross off a box" in pencil and "ower" not in pencil


HOUSE_COSTS = (
    "movement: {in_irons: {ahead: 4, bear_away: 1}, close_hauled: {ahead: 2, luff: 3, bear_away: 1}, "
    "broad_reach: {ahead: 1, luff: 2, bear_away: 1}, running: {ahead: 1, luff: 1}}"
)
HOUSE_HEXES = "arc: [[1, 0]], boarding_hexes: [[1, 0]]"


@pytest.mark.parametrize(
    ("keys", "rules", "marked", "listed"),
    [
        ("frigate", "", ["step", "fire"], "PM and PC values, tracks on the card"),
        ("40 arrives: 2", "", ["step", "fire"], "its type, PM and PC values, tracks on the card, late arrival"),
        ("frigate anchored: true", "", ["anchor", "fire"], "PM and PC values, tracks on the card"),
        ("frigate pm: 3, pc: 3", "arc: [[1, 0]]", ["step", "boarding"], "tracks on the card"),
        (
            "frigate",
            f"{HOUSE_COSTS}, {HOUSE_HEXES}, ship_types: {{frigate: {{pm: 5, pc: 4}}}}",
            [],
            "tracks on the card",
        ),
    ],
)
def test_what_is_ours_has_a_dagger_or_is_in_the_footnote_and_house_rules_are_neither(keys, rules, marked, listed):
    body, footnote = Drawn(ship(keys, f"{{{rules}}}")).said.split("Added to the original rules")
    assert re.findall(r"(\w+) † (?!$)", body) == marked
    assert body.endswith("† ") == bool(marked)
    assert footnote.split(": ")[1] == f"{listed}."


@pytest.mark.parametrize(
    ("kind", "rules", "language", "said"),
    [
        ("40", "{}", "en", "Sylphe 40 guns (plays as a frigate) F0"),
        ("brig", "{}", "fr", "Sylphe Brick (se joue comme un cotre) F0"),
        ("razee", "{}", "fr", "Sylphe Vaisseau rasé (se joue comme une frégate) F0"),
        ("corvette", "{ship_types: {frigate: {name: Escort}}}", "en", "Corvette (plays as the type “Escort”)"),
        ("frigate", "{}", "en", "Sylphe Frigate F0"),
    ],
)
def test_a_real_kind_says_what_it_plays_as(kind, rules, language, said):
    assert said in Drawn(ship(kind, rules), language).said


LONGEST_HEADING = {
    "name": WIDEST + "SS",
    "class_name": f"{WIDEST}TT, {WIDEST[:24]} 120",
    "fleet_name": WIDEST + "FF",
    "side_name": WIDEST,
}
HOUSE_ARCS = [
    "{}",
    "{to_hit: [2, 3, 4, 5, 5, 6]}",
    "{arc: [[1, -1], [3, -3], [-2, 2], [0, 3]]}",
    "{arc: []}",
    "{" + ", ".join(line.strip() for line in EXTREME_RULES.splitlines()[-3:]) + "}",
]


@pytest.mark.parametrize("language", ["fr", "en"])
def test_the_fullest_cards_have_nothing_small_or_overlapping(language):
    late = ship("40 arrives: 20", name="Notre-Dame-de-Bon-Secours-de-Guingamp-II")
    drawn = [Drawn(late, language), Drawn(late, language, pm=6, pc=6, number=200, **LONGEST_HEADING)]
    drawn += [Drawn(late, language, pm=6, pc=12), Drawn(ship("74 anchored: true", HOUSE_ARCS[1]), language)]
    assert [one.faults() for one in drawn] == [[]] * 4


@pytest.mark.slow
@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("rules", HOUSE_ARCS, ids=["usual", "far", "gaps", "none", "all-round"])
def test_any_pm_and_pc_have_nothing_small_or_overlapping(rules, language):
    text = ship("40 arrives: 12", rules)
    for pm, pc in product(range(1, 13), repeat=2):
        changes = [{}, LONGEST_HEADING, {"at_anchor": True}] if {pm, pc} <= {5, 6, 7, 12} else [{}]
        for change in changes:
            assert Drawn(text, language, pm=pm, pc=pc, **change).faults() == [], (pm, pc, change)


@pytest.mark.slow
@pytest.mark.parametrize("language", ["fr", "en"])
def test_no_words_lie_on_any_picture(language):
    for kind, side, turn in product((*PLAYS_AS, *set(PLAYS_AS.values())), ("", "Franco-Espagnols"), (1, 10)):
        assert Drawn(ship(kind), language, fleet_name="France", side_name=side, comes_on=turn).faults() == [], kind
    for rules, pc in product(HOUSE_ARCS, range(1, 13)):
        text = battle(
            ["a cutter C3 S"], ["b cutter N9 NW"], the_map="columns: 15, rows: 11, land: [A1]", more=f"rules: {rules}"
        )
        played = scenario(text.replace("  - name: F1", "    batteries: [{name: Fort, at: A1}]\n  - name: F1"))
        battery = roster(played, PrintSettings(language))[1]._replace(pc=pc)
        assert Drawn(text, language, **battery._asdict()).faults() == [], (rules, pc)


def test_an_events_table_is_named_clear_of_the_cards_own_words():
    (page,) = card_pages(Kit(scenario(ROADSTEAD), PrintSettings("fr")))[:1]
    file = io.BytesIO()
    write_pdf(file, stamped([BoundPage(page)], "Table 12", "Test", INKS["colour"], "T12"), "", "fr", PageContents())
    (sheet,) = pages(file.getvalue())
    assert [words_in(one).count("Table 12") for one in pieces(sheet)] == [1] * 4
    assert overprinted(sheet) == []


@pytest.mark.parametrize("language", ["fr", "en"])
def test_the_longest_names_stay_whole_inside_the_card_at_seven_points_or_more(language):
    rules = f"rules: {{to_hit: [2, 3, 4, 5, 5, 5], ship_types: {{t: {{name: {WIDEST}TT, pm: 12, pc: 12}}}}}}"
    text = battle([f"{WIDEST}SS t AA100 NW"], ["b cutter N9 NW"], the_map="columns: 30, rows: 100", more=rules)
    card = cards(text.replace("F0", WIDEST + "FF"), language)[0]
    assert min(char["size"] for char in card.chars if char["upright"] and not char["matrix"][1]) >= 6.99
    assert len(part_of(card, 2, 1.6, 123, 85.8).chars) == len(card.chars)
    heading = "".join(char["text"] for char in part_of(card, 13, 2, 71, 18.4).chars).replace(" ", "")
    assert heading == f"{WIDEST}SS{WIDEST}TT·{WIDEST}FF"


def test_a_card_says_who_and_where():
    text = texts(printed(DUEL, "cards", "fr"))[0]
    assert all(said in text for said in ("Sylphe", "Frégate", "France", "Capitaine", "C3", "N9, cap NO"))


def test_a_card_says_that_it_is_anchored_late_or_a_battery():
    said = [words_in(card) for card in cards(ROADSTEAD)]
    signs = ("At anchor", "Cost of a step", "Arrives on turn 3", "the battery surrenders", "Allies")
    assert [[sign in text for sign in signs] for text in said] == [
        [True, False, False, False, True],
        [False, True, False, False, True],
        [False, False, False, True, True],
        [False, True, False, False, False],
        [False, True, True, False, False],
    ]
    assert (said[2].count("4+"), said[2].count("5+")) == (6, 12)


def test_namesakes_differ_by_number_fleet_and_class():
    first, second = (words_in(card) for card in cards(ALLIES) if "Neptune" in words_in(card))
    assert first.startswith("1 Neptune") and "France" in first and "80" in first
    assert second.startswith("4 Neptune") and "Britain" in second and "98" in second
