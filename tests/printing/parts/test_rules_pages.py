"""The two pages of rules: their length, whose rule is whose, and diagrams that agree with the engine."""

import math
import re
from collections import Counter

import pytest

from babord.drawing.shapes import Box, bearing_of
from babord.engine.action import Attack
from babord.engine.game import Game
from babord.engine.gunnery import Gunnery
from babord.engine.scenario_rules import ScenarioRules
from babord.engine.wind import Helm, step_costs, turned
from babord.hexes import EDGES, Pose
from babord.model.event import PAPERS
from babord.printing.parts.diagrams.combat import arcs
from babord.printing.parts.diagrams.moving import costs_by_heading
from babord.printing.parts.diagrams.patch import OURS
from babord.printing.parts.diagrams.setting_up import ships_in_order
from babord.printing.parts.kit import Kit
from babord.printing.parts.rules import rules_pages, summary_pages
from babord.printing.parts.rules.text import rules_passages
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.worked_turn import MIDDLE, open_sea, worked_turn
from babord.printing.sheets import CannotFit
from reading_back import assert_says, overprinted, pages, printed, texts
from support import DUEL, EXTREME_RULES, battle, edited, scenario

EXTREME = edited("frigate", "t0", "cutter", "u0") + EXTREME_RULES
RULES, SETTINGS = scenario().rules, PrintSettings("en")
LANGUAGES = ["fr", "en"]


def in_wind(wind):
    return edited("wind: north", f"wind: {wind}")


def body_size(page):
    return Counter(round(char["size"], 1) for char in page.chars).most_common(1)[0][0]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("paper", ["A4", "Letter", "A3"])
def test_the_rules_are_two_pages_even_at_the_limits(paper, language):
    for text, smallest in ((in_wind("west"), 10), (EXTREME, 9)):
        front, back = pages(printed(text, "rules", language, paper))
        assert min(body_size(front), body_size(back)) >= smallest


@pytest.mark.parametrize("paper", [paper for paper in PAPERS if paper != "A5"])
def test_the_rules_fit_within_a_wider_margin(paper):
    assert len(summary_pages(RULES, "east", PrintSettings("fr", paper, blank_edge=15))) == 2


@pytest.mark.parametrize("settings", [PrintSettings("fr", "A5"), PrintSettings("fr", blank_edge=40)])
def test_the_rules_are_never_shrunk_to_fit(settings):
    with pytest.raises(CannotFit):
        summary_pages(RULES, "north", settings)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("wind", EDGES)
def test_page_one_is_short_and_the_daggers_are_few(wind, language):
    data = printed(in_wind(wind), "rules", language)
    front, back = texts(data)
    assert 300 < len(front.split()) <= 400
    assert len(re.findall(r"\w+", front)) <= 400  # for those who count l’une as two words
    assert (front + back).count("†") <= 12
    assert [clash for page in pages(data) for clash in overprinted(page)] == []


@pytest.mark.parametrize(
    ("language", "said"),
    [
        (
            "en",
            "nearest the wind edge|must move|three hexes ahead|one die per PC|cannot fire next turn|surrenders",
        ),
        ("fr", "lit du vent|doit avancer|trois cases devant lui|un dé par PC|ne tire pas au tour suivant|se rend"),
    ],
)
def test_page_one_says_how_to_move_fire_and_win(language, said):
    front = "".join(texts(printed(DUEL, "rules", language))[0].split())
    assert [one for one in [*said.split("|"), "4+", "−1 −1 −2 −3 −4 −5"] if "".join(one.split()) not in front] == []


# Words from each of our rulings, by the passage that holds it.
OUR_RULINGS = {
    "order": "yet to play|afresh each turn|half hexes",
    "step": "also turns|off the map",
    "costs": "Before each step|come back|leave your card’s die alone",
    "arcs": "You may fire|one enemy|past other ships|marker comes off",
    "victory": "Damage is permanent|leaves the map|last side left",
    "rulings": "afresh|hex centres|you settle a tie|passes|briefing’s order|Friends collide|able to pay|"
    "keeps its heading|"
    "turns 60°|can only collide|one broadside or one boarding|optional|leaves at once|reloading ship may board|"
    "Only damage|ship’s card|again after the fight|does no more|just met its goal|it is a draw",
}
THE_CLUBS = [
    "turn",
    "move",
    "fire",
    "reloading",
    "win",
    "ships",
    "setting-up",
    "points-of-sail",
    "collisions",
    "boarding",
]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_dagger_is_on_the_title_of_all_that_is_ours_and_on_nothing_of_the_clubs(language):
    passages = rules_passages(RULES, "north", worked_turn(RULES, "north"), PrintSettings(language))
    for name in [*OUR_RULINGS, "types", "flank", "example"]:
        title, *body = passages[name]
        assert (name, title[-1], "†" in "".join(body)) == (name, "†", False)
    assert [name for name in THE_CLUBS if "†" in "".join(passages[name])] == []


def test_each_ruling_is_printed_under_a_dagger_and_not_as_the_clubs():
    passages = {
        name: " ".join(parts)
        for name, parts in rules_passages(RULES, "north", worked_turn(RULES, "north"), SETTINGS).items()
    }
    for name, said in OUR_RULINGS.items():
        assert [one for one in said.split("|") if one not in passages[name]] == []
        assert [one for one in said.split("|") for club in THE_CLUBS if one in passages[club]] == []


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "prevail|one against one|real opponent is the wind|and the direction taken"),
        ("fr", "prévaut|un contre un|véritable adversaire|et de la direction prise"),
    ],
)
def test_the_rules_credit_the_club_and_end_with_its_note(language, said):
    credit = "Jeux d’Histoire du Ponant|https://jhp29.blogspot.com/p/babord-toute.html"
    assert_says(DUEL, ["rules"], language, f"{said}|{credit}", "*")


def test_scenarios_with_the_same_rules_and_wind_share_their_pages():
    one, other, windier = (scenario(text) for text in (DUEL, edited("C3", "C4"), in_wind("east")))
    cache = {}
    one, other, windier = (rules_pages(Kit(played, SETTINGS, cache=cache)) for played in (one, other, windier))
    assert one is other is not windier


def figures(shapes):
    """The middle of each figure in a diagram drawn round the origin, with its text."""
    return [((one.x, one.y - one.size * 0.12), one.text) for one in shapes if getattr(one, "text", "x")[0].isdigit()]


@pytest.mark.parametrize("wind", EDGES)
def test_each_price_in_the_rose_lies_where_that_step_leads_on_the_map(wind):
    grid, drawn = open_sea(wind).grid, {}
    prices = figures(costs_by_heading(RULES.movement, wind, Box(-45, -45, 90, 90), SETTINGS))
    for point, text in prices:
        bearing = bearing_of((0, 0), point)
        off, heading = min(
            (((bearing - grid.bearing(way) + 180) % 360 - 180, way) for way in range(6)), key=lambda one: abs(one[0])
        )
        drawn[heading, Helm.AHEAD if abs(off) < 5 else Helm.STARBOARD if off > 0 else Helm.PORT] = int(text)
    costs = step_costs(RULES.movement, wind)
    assert drawn == {(way, helm): cost for way in range(6) for helm, cost in costs[way].items() if cost}


@pytest.mark.parametrize(("wind", "heading"), [("north", 0), ("west", 1)])
def test_the_arcs_lie_on_the_maps_hexes(wind, heading):
    sea, size = open_sea(wind), 12
    shown = figures(arcs(RULES, wind, Box(-100, -100, 200, 200), SETTINGS))
    arc = Gunnery(sea, RULES).arc(Pose(MIDDLE, heading))
    assert len(shown) == len(arc) == 18
    for at, score in arc.items():
        place = [(one - other) * size for one, other in zip(sea.grid.centre(at), sea.grid.centre(MIDDLE), strict=True)]
        assert [int(text[0]) for point, text in shown if math.dist(point, place) < 1] == [score]


class Loaded:
    """Dice that fall as they are told."""

    def __init__(self, faces=()):
        self.faces = list(faces)

    def roll(self, count):
        assert count == len(self.faces)
        return self.faces

    def draw_lot(self, count):
        return 0


@pytest.mark.parametrize("wind", EDGES)
def test_the_numbered_ships_act_in_that_order_in_a_game(wind):
    mat, ships = ships_in_order(wind)
    fleets = [
        [f"s{n} frigate {at} NE anchored: true" for n, (at, mark) in enumerate(ships, 1) if (mark == OURS) == ours]
        for ours in (True, False)
    ]
    text = battle(*fleets, wind=wind, the_map=f"columns: {mat.columns + 4}, rows: {mat.rows + 4}")
    game, order = Game(ScenarioRules(scenario(text)), Loaded()), []
    for _ in ships:
        assert len(game.choices) == 1
        order.append(game.active.ship.name)
        game.sail([])
        game.hold_fire()
    assert order == ["s1", "s2", "s3", "s4"]


@pytest.mark.parametrize("wind", EDGES)
def test_the_worked_turn_can_be_played(wind):
    turn, names = worked_turn(RULES, wind), open_sea(wind).grid.headings
    shot = turn.roll
    ours = [f"a frigate {turn.start.at} {names[turn.start.heading]}"]
    text = battle(ours, [f"b frigate {shot.at} NE anchored: true"], wind=wind, the_map="columns: 41, rows: 41, hex: 15")
    game = Game(ScenarioRules(scenario(text)), Loaded(shot.dice))
    if game.active.ship.name == "b":
        game.sail([])
        game.hold_fire()
    ship, headings = game.active, [turn.start.heading, *(leg.to.heading for leg in turn.steps)]
    helms = [next(helm for helm in Helm if turned(headings[n], helm) == headings[n + 1]) for n in range(3)]
    game.sail(helms)
    fight = next(fight for fight in game.legal_fights() if fight.attack == Attack.FIRE)
    game.fight(fight)
    assert (ship.pose, set(helms) > {Helm.AHEAD}) == (turn.end, True)
    assert (5 - fight.target.pm, 4 - fight.target.pc) == turn.fight_losses[0].damage == (1, 1)
