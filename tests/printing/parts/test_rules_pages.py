"""The two pages of rules: their length, whose rule is whose, and diagrams that agree with the engine."""

import cmath
import math
import re
from collections import Counter
from itertools import pairwise

import pytest

from babord.drawing.ink import WHITE
from babord.drawing.shapes import Box, Group, Path, Style, Text, bearing_of
from babord.engine.action import Attack
from babord.engine.game import Game
from babord.engine.gunnery import Gunnery
from babord.engine.scenario_rules import ScenarioRules
from babord.engine.wind import Helm, step_costs, turned
from babord.hexes import EDGES, Pose
from babord.printing.parts.art.curves import bounds
from babord.printing.parts.diagrams.combat import arcs
from babord.printing.parts.diagrams.moving import costs_by_heading
from babord.printing.parts.diagrams.patch import OURS, THEIRS
from babord.printing.parts.diagrams.setting_up import order_of_play, ships_in_order
from babord.printing.parts.diagrams.ship_types import ship_types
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


@pytest.mark.parametrize(("paper", "margin"), [("A4", 23), ("Letter", 26), ("Legal", 26), ("A3", 40)])
def test_the_rules_fit_within_a_wider_margin(paper, margin):
    assert len(summary_pages(RULES, "east", PrintSettings("fr", paper, blank_edge=margin))) == 2


def test_the_longest_house_rules_fit_within_a_wider_margin():
    assert len(summary_pages(scenario(EXTREME).rules, "north", PrintSettings("fr", "Letter", blank_edge=22))) == 2


@pytest.mark.parametrize("settings", [PrintSettings("fr", "A5"), PrintSettings("fr", blank_edge=40)])
def test_the_rules_refuse_a_page_too_narrow_for_their_tables(settings):
    with pytest.raises(CannotFit):
        summary_pages(RULES, "north", settings)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("wind", EDGES)
def test_page_one_is_short_and_the_daggers_are_few(wind, language):
    data = printed(in_wind(wind), "rules", language)
    front, back = texts(data)
    assert 350 < len(re.findall(r"[^\W\d]{2,}", front)) <= 480
    assert (front + back).count("†") <= 12
    assert [clash for page in pages(data) for clash in overprinted(page)] == []


@pytest.mark.parametrize(
    ("language", "said"),
    [
        (
            "en",
            "Frigate|PM die|PC die|nearest that edge|must move|three hexes ahead|do not touch the PM die|"
            "as many dice as it has PC|cannot fire in the next turn|lower its dice|surrenders|with a ship left wins",
        ),
        (
            "fr",
            "Frégate|dé des PM|dé des PC|lit du vent|doit avancer|trois cases devant lui|ne touchez pas au dé des PM|"
            "autant de dés qu’il a de PC|pas tirer au tour suivant|baissez ses dés|se rend|à garder un navire gagne",
        ),
    ],
)
def test_page_one_says_how_to_move_fire_take_damage_and_win(language, said):
    front = "".join(texts(printed(DUEL, "rules", language))[0].split())
    assert [one for one in [*said.split("|"), "4+", "−1 −1 −2 −3 −4 −5"] if "".join(one.split()) not in front] == []


def flattened(shapes):
    """Each shape, and each shape inside a group."""
    for shape in shapes:
        yield shape
        yield from flattened(shape.shapes if isinstance(shape, Group) else ())


def dice_shown(shapes):
    """The face of each solid die, by its colour."""
    groups = (one.shapes for one in flattened(shapes) if isinstance(one, Group) and len(one.shapes) > 1)
    return [
        (body.style.fill, len(pips))
        for body, *pips in groups
        if all(getattr(pip, "style", None) == Style(WHITE) for pip in pips)
    ]


@pytest.mark.parametrize(
    ("house", "pm", "pc"), [("{}", 5, 4), ("{frigate: {pm: 6, pc: 3}}", 6, 3), ("{frigate: {pc: 9}}", 4, 6)]
)
def test_page_one_shows_a_card_with_its_two_dice_and_then_lowers_them(house, pm, pc):
    front, _ = summary_pages(scenario(DUEL + f"rules: {{ship_types: {house}}}").rules, "north", SETTINGS)
    ink = SETTINGS.ink
    assert dice_shown(front.shapes) == [(ink.pm, pm), (ink.pc, pc), (ink.pc, pc - 1), (ink.pm, pm - 1)]


@pytest.mark.parametrize("count", [5, 8])
def test_every_type_of_ship_keeps_its_picture(count):
    more = ", ".join(f"t{n}: {{pm: 3, pc: 3}}" for n in range(count - 4))
    rules = scenario(DUEL + f"rules: {{ship_types: {{{more}}}}}").rules
    row = ship_types(rules, 180, False, SETTINGS)
    pictures = [one for one in flattened(row.draw(row.least)) if isinstance(one, Group) and len(one.shapes) > 10]
    assert len(pictures) == count


def outline_on_the_page(hull):
    """The points of a hull's outline, where its group puts them."""
    turn = cmath.rect(hull.scale, math.radians(hull.angle))
    numbers = [number for segment in hull.shapes[0].segments for number in segment[1:]]
    points = (complex(x, y) * turn + complex(hull.x, hull.y) for x, y in zip(numbers[::2], numbers[1::2], strict=True))
    return [Box(point.real, point.imag, 0, 0) for point in points]


@pytest.mark.parametrize("wind", EDGES)
def test_no_tag_covers_a_ship_in_the_order_of_play(wind):
    shapes = order_of_play(wind, Box(0, 0, 39, 23), SETTINGS)
    tags = [bounds([tag]) for tag, text in pairwise(shapes) if isinstance(text, Text)]
    groups = [one for one in shapes if isinstance(one, Group) and isinstance(one.shapes[0], Path)]
    hulls = [one for one in groups if one.shapes[0].style.fill in (OURS.colour, THEIRS.colour)]
    assert (len(tags), len(hulls)) == (4, 4)
    assert [tag for tag in tags for hull in hulls if any(map(tag.meets, outline_on_the_page(hull)))] == []


# Words from each of the club's rules, and from each of our rulings, by the passage that holds it.
THE_CLUBS = {
    "points": "movement points (PM)|combat points (PC)|dice of different colours",
    "turn": "wind blows from|nearest that edge|draw lots|sides alternate|moves, then fights|a new turn begins",
    "move": "must move|only some|never more|three hexes ahead|luff|bear away|that choice|point of sail",
    "fire": "from its sides|up to 3|as many dice as it has PC",
    "damage": "loses the points|lower its dice",
    "surrender": "0&nbsp;PM or 0&nbsp;PC",
    "ships": "models or counters|four types|ideally blue|six-sided dice|reload markers|beside the ship",
    "setting-up": "flat sides face|free hex|facing a side|long model",
    "points-of-sail": "in irons|close-hauled|broad reach|running",
    "collisions": "stops at once|stays where it is|lose 1 PM and 1 PC",
    "boarding": "but a merchant|on its flank|4 dice|two&nbsp;5s|two&nbsp;6s|only 1 PC",
}
OUR_RULINGS = {
    "card": "on the ship’s card",
    "order": "have not played",
    "step": "also turns|stay on the map",
    "costs": "Before each step",
    "arcs": "You may fire|one enemy|behind another ship|instead of firing",
    "victory": "leaves the map at once|last side with a ship",
    "rulings": "measure again|from the centre|first in the next|choose between|passes|briefing’s order|Friendly ships|"
    "able to pay|does not turn|ends its move|turns 60°|must take it|may either fire|while it is reloading|"
    "reload after boarding|Only damage|after each move and each fight|just met its goal|even if it has not met|a draw",
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_dagger_is_on_the_title_of_all_that_is_ours_and_on_nothing_of_the_clubs(language):
    passages = rules_passages(RULES, "north", worked_turn(RULES, "north"), PrintSettings(language))
    for name in [*OUR_RULINGS, "types", "flank", "example"]:
        title, *body = passages[name]
        assert (name, title[-1], "†" in "".join(body)) == (name, "†", False)
    assert [name for name in THE_CLUBS if "†" in "".join(passages[name])] == []


def test_every_rule_is_printed_and_no_ruling_as_the_clubs():
    passages = {
        name: " ".join(parts)
        for name, parts in rules_passages(RULES, "north", worked_turn(RULES, "north"), SETTINGS).items()
    }
    for name, said in (THE_CLUBS | OUR_RULINGS).items():
        assert [one for one in said.split("|") if one not in passages[name]] == []
    for said in OUR_RULINGS.values():
        assert [one for one in said.split("|") for club in THE_CLUBS if one in passages[club]] == []


@pytest.mark.parametrize(("language", "removal"), [("en", "Remove the marker"), ("fr", "Retirez le marqueur")])
def test_reloading_is_told_whole_with_a_dagger_on_our_sentence_alone(language, removal):
    (told,) = rules_passages(RULES, "north", worked_turn(RULES, "north"), PrintSettings(language))["reloading"]
    the_clubs, ours = told.split(removal)
    assert ("†" in the_clubs, ours[-1]) == (False, "†")


@pytest.mark.parametrize(
    ("language", "said", "unsaid"),
    [
        (
            "en",
            "prevail|was designed as a one-against-one|any number of players|real opponent is the wind",
            "played one",
        ),
        (
            "fr",
            "prévaut|a été conçu comme une initiation à un contre un|nombre de joueurs|véritable adversaire",
            "est une init",
        ),
    ],
)
def test_the_rules_credit_the_club_and_end_with_a_note_that_holds_for_any_number_of_players(language, said, unsaid):
    credit = "Jeux d’Histoire du Ponant|https://jhp29.blogspot.com/p/babord-toute.html"
    assert_says(DUEL, ["rules"], language, f"{said}|{credit}", f"{unsaid}|*")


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
