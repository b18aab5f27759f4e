"""The host's sheet. Its first turn is read off the printed page, and played again."""

import re

import pytest

from babord.engine.action import Attack
from babord.engine.game import Game, Phase
from babord.engine.scenario_rules import ScenarioRules
from babord.engine.wind import Helm, point_of_sail
from babord.errors import UserError
from babord.printing.parts.settings import PrintSettings
from printed_battles import ROADSTEAD
from reading_back import printed, texts
from support import DUEL, EXTREME_RULES, ROOT, Scripted, battle, scenario

CONVOY = (ROOT / "scenarios" / "convoi.yaml").read_text(encoding="utf-8")
CROWD = battle(
    *([f"{side}{row} frigate {side}{row} {to}" for row in range(1, 101)] for side, to in (("B", "SE"), ("S", "SW"))),
    the_map="columns: 20, rows: 100, hex: 15",
)
CLOSE = (["Ajax frigate F5 SE", "Bee cutter E7 NE"], ["Circe ship_of_the_line H6 SW"])
# Each scenario, with something that its sheet must say.
TURNS = {
    "convoy": (CONVOY, "Nearest the wind edge"),
    "a tie": (battle(["a frigate B6 SE"], ["b frigate N6 SW"]), "Tied to open"),
    "anchor and battery": (ROADSTEAD, "never moves"),
    "broadsides": (battle(*CLOSE), "fires on"),
    "house costs": (battle(*CLOSE, more="rules: {movement: {broad_reach: {ahead: 3}}, to_hit: [2, 2]}"), "on 2+"),
    "boarding": (battle(*CLOSE, more="rules: {arc: []}"), "tries to board"),
    "every limit": (
        battle(["Ajax t0 C3 SE"], ["Circe u1 K9 NW"], more=EXTREME_RULES),
        "with 12 PM",
    ),
    "free turn": (battle(["Ajax frigate C1 N"], ["Circe cutter N9 NW"]), "turns where it lies"),
    "collision": (battle(["Ajax frigate C3 NE pm: 1"], ["Circe cutter D3 S"]), "Collision"),
    "goal": (battle(["Ajax frigate C3 S"], ["Circe cutter N9 NW"], goals=["reach: [C5]"]), "That ends the game"),
    "all late": (battle(["Ajax frigate C3 S arrives: 3"], ["Circe cutter N9 NW arrives: 4"]), "Show turn 3"),
    "crowd": (CROWD, "only the first"),
}
STEP = re.compile(r"(\d+) (In irons|Close-hauled|Broad reach|Running): [a-z ]+? to ([A-Z]+\d+)(?:, heading ([NESW]+))?")


def sheet(text, *options):
    (page,) = texts(printed(text, "host", *options))
    return page


def told(page, played):
    """Each action on the page: the ship's name, and what is said of it."""
    names = "|".join(re.escape(unit.name) for unit in played.units)
    _, *parts = re.split(rf"\b({names}) (?:1st|2nd|3rd|[456]th)\b", page.split("What beginners")[0])
    return list(zip(parts[::2], parts[1::2], strict=True))


def opened_by(name, played, dice):
    for lot in range(len(played.units)):
        dice.draw_lot = lambda count, lot=lot: lot % count
        if (game := Game(ScenarioRules(played), dice)).active.ship.name == name:
            return game
    raise AssertionError(f"{name} cannot open")


def replay_move(game, words):
    active, headings = game.active, game.scenario.mat.grid.headings
    assert re.search(rf"(From|anchor in|battery at) {active.pose.at}\b", words)
    if turn := re.search(r"to head ([NESW]+)", words):
        game.make(next(move for move in game.legal_moves() if move.pivot and headings[move.end.heading] == turn[1]))
        return
    pose, helms, spent = active.pose, [], 0
    for cost, point, at, heading in STEP.findall(words):
        step = next(step for step in active.sailing.steps(pose) if str(step.to.at) == at)
        assert int(cost) == step.cost
        assert point.lower() == PrintSettings("en").say(point_of_sail(game.scenario.mat.wind, pose.heading))
        assert heading == ("" if step.helm == Helm.AHEAD else headings[step.to.heading])
        pose, helms, spent = step.to, [*helms, step.helm], spent + step.cost
    assert not helms or f"{spent} PM spent" in words
    game.sail(helms)


def replay_fight(game, words, dice):
    fight = re.search(r"(fires on|board) (.+?)(?: at range|\.).*?rolls (\d(?:, \d)*)", words)
    if not fight:
        assert "No target" not in words or not game.legal_fights()
        if game.phase is Phase.FIGHT:
            game.hold_fire()
        return
    attack, dice.faces = Attack.BOARD if fight[1] == "board" else Attack.FIRE, list(map(int, fight[3].split(", ")))
    chosen = next(one for one in game.legal_fights() if (one.attack, one.target.ship.name) == (attack, fight[2]))
    if attack == Attack.FIRE:
        assert f"hitting on {game.active.arc(game.active.pose)[chosen.target.pose.at]}" in words
    game.fight(chosen)
    assert dice.faces == []


@pytest.mark.parametrize("name", TURNS)
def test_the_printed_first_turn_is_legal_and_has_the_results_that_it_says(name):
    text, said = TURNS[name]
    page, played, dice = sheet(text), scenario(text), Scripted([])
    actions = told(page, played)
    game = opened_by(actions[0][0], played, dice)
    turn = game.turn
    assert said in page
    for actor, words in actions:
        assert game.turn == turn
        game.choose(next(ship for ship in game.choices if ship.ship.name == actor))
        points = {ship: (ship.pc, ship.pm) for ship in game.afloat}
        replay_move(game, words)
        replay_fight(game, words, dice)
        for ship, (pc, pm) in points.items():
            losses = " ".join(re.findall(rf"\b{ship.ship.name} loses ([^.]+)", words))
            lost = [sum(map(int, re.findall(rf"(\d+) {kind}", losses))) for kind in ("PC", "PM")]
            assert (lost, "surrenders" in losses) == ([pc - ship.pc, pm - ship.pm], ship.has_surrendered)
    assert ("only the first" in page) == (game.turn == turn and not game.outcome())


@pytest.mark.parametrize("name", TURNS)
def test_every_kind_of_action_is_told_in_french(name):
    assert "Montrez le tour" in sheet(TURNS[name][0], "fr")


def test_it_says_where_each_ship_starts_and_which_to_keep_aside():
    page = sheet(ROADSTEAD)
    assert "Vigilant D4 NE, Mutine D7 SE, North Fort E1, Resolute N6 W. Keep aside Harrier until turn 3" in page
    assert "the east edge" in page


def test_it_speaks_of_no_guns_under_rules_that_have_none():
    page = sheet(TURNS["boarding"][0])
    assert not re.search("guns|reload|Firing", page)


def test_the_newcomer_gets_the_side_that_bot_games_favour():
    assert re.search(r"newcomer\? France, which won \d+ of \d+ bot games", sheet(DUEL))


def test_paper_that_is_too_small_is_refused():
    with pytest.raises(UserError, match="cannot-fit"):
        printed(DUEL, "host", "en", "A5")


@pytest.mark.parametrize(
    ("language", "race", "guns"),
    [
        ("en", "This is a race", r"gun|fir(e|ing)|reload|target|fight"),
        ("fr", "C’est une course", r"canon|\btir|recharg|cible|combat"),
    ],
)
def test_the_sheet_of_a_race_speaks_of_the_race_and_not_of_guns(language, race, guns):
    abreast = battle(["a cutter D1 S"], ["b cutter F1 S"], goals=["reach: south"] * 2)
    one, other = (" ".join(texts(printed(text, "host", language))[0].split()) for text in (abreast, CONVOY))
    assert (race in one, re.findall(f"(?i){guns}", one)) == (True, [])
    assert (race in other, bool(re.search(guns, other))) == (False, True)
