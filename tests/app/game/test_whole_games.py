"""Whole games through the page's messages: they are legal, they can be taken back, and a playtest's are its own."""

import json
from random import Random

import pytest

from babord import resources
from babord.app.game.players import other_side
from gaming import GameTab, refereed
from referee_battles import BATTLES
from support import babord, battle, scenario

SHIPPED = {name: path.read_text(encoding="utf-8") for name, path in resources.shipped().items() if name != "festival"}
TEXTS = SHIPPED | {name: text for name, (text, _) in BATTLES.items()}
CLOSE = battle(["a frigate C3 S", "b frigate E3 S"], ["c ship_of_the_line D6 NE"], the_map="columns: 7, rows: 8")


def click_at_random(tab, chance):
    """Do one thing that the page offers, and check that it is not refused."""
    orders = tab.orders
    if not orders:
        tab.ask("advance")
        return
    legal = [[step["play"]] for step in orders["steps"] if step["is_legal"]]
    legal += [choice["plays"] for choice in orders["choices"] if choice["is_legal"]]
    hexes = orders["reach"] + [at for at, _ in tab.game["position"]["targets"]]
    luck = chance.random()
    if luck < 0.05:
        answer = tab.ask("hint")["answer"]
    elif luck < 0.1 and orders["take_back"] is not None:
        answer = tab.ask("rewind", keep=orders["take_back"])["answer"]
    elif luck < 0.4 and hexes:
        answer = tab.ask("point", **dict(zip(("column", "row"), chance.choice(hexes), strict=True)))["answer"]
    else:
        answer = tab.play(*chance.choice(legal))
    if answer:
        offer = chance.choice(answer["offers"])
        assert tab.play(*offer["plays"], keep=offer["keep"], confirmed=True) is None


@pytest.mark.parametrize("name", TEXTS)
def test_the_referee_accepts_a_game_of_random_legal_clicks(name, game_of):
    tab, chance = game_of(TEXTS[name]), Random(name)
    tab.language = chance.choice(["en", "fr"])
    while not tab.game["result"]:
        click_at_random(tab, chance)
        if chance.random() < 0.03:  # even in the middle of a move
            tab.ask("seat", chosen=[chance.choice(["person", "person", "novice"]) for _ in tab.view["players"]])
    log = tab.download()
    assert refereed(TEXTS[name], log)["game"] == 1
    assert len(tab.log) == len(log.splitlines()) - 1
    assert tab.told == GameTab(tab.core, tab.address, tab.storage, tab.language).told


@pytest.mark.parametrize(
    ("name", "bots"), [("premier-duel", "novice"), ("lissa", "captain"), ("algesiras", "random,novice,captain")]
)
def test_a_watched_game_is_the_one_that_the_playtest_counted(name, bots, home, tmp_path):
    babord("playtest", name, "--bots", bots, "--seed", 3, "--games", 5, "--log", log := tmp_path / "log.jsonl")
    fifth = [line for line in log.read_text(encoding="utf-8").splitlines() if json.loads(line)["game"] == 5]
    tab = GameTab(home.core, f"play={name}&bots={bots}&seed=3&game=5")
    for _ in range(4):
        tab.ask("advance")
    tab.ask("rewind", keep=tab.game["undo"])
    assert len(tab.log) == 3
    home.restart()
    tab = GameTab(home.core, tab.address, tab.storage)
    assert len(tab.log) == 3
    tab.let_bots_play()
    assert tab.download().splitlines() == fifth
    assert tab.game["caption"].startswith("Game 5 of the playtest")


def test_a_game_that_was_taken_over_no_longer_claims_to_be_the_counted_one(home):
    tab = GameTab(home.core, "play=premier-duel&game=2")
    tab.ask("advance")
    tab.ask("seat", chosen=["person", "person"])
    tab.play(next(step["play"] for step in tab.orders["steps"] if step["is_legal"]), "stop")
    assert (len(tab.log), tab.game["is_counted"]) == (2, False)
    assert tab.ask("open", afresh=True)["game"]["caption"] == "Taken over from game 2 of the playtest"
    tab.ask("seat", chosen=["novice", "novice"])
    tab.let_bots_play()
    assert not tab.game["is_counted"]
    assert (tab.ask("open", afresh=True)["game"]["is_counted"], tab.log) == (True, [])


@pytest.mark.parametrize("seed", "123")
def test_doing_the_same_after_an_undo_gives_the_same_dice_and_the_same_replies(game_of, seed):
    tab = game_of(CLOSE, "person", "novice", seed=seed)

    def finish():
        tab.let_bots_play()
        while tab.orders:
            offer = tab.ask("hint")["answer"]["offers"][0]
            tab.play(*offer["plays"], keep=offer["keep"], confirmed=True)
            tab.let_bots_play()
        return tab.download()

    whole = finish()
    assert '"dice"' in whole
    for entry in tab.log[::-2]:
        tab.ask("rewind", keep=entry["keep"])
        assert finish() == whole


def test_undo_goes_back_to_the_persons_own_last_action(game_of):
    tab = game_of(battle(["a frigate C1 S", "b frigate A9 S anchored: true"], ["c frigate N5 S"]), "person", "novice")
    assert tab.game["undo"] is None
    tab.play("ahead", "stop")
    tab.let_bots_play()
    assert (len(tab.log), tab.told[2], tab.game["undo"]) == (3, "b stays in A9.", 0)
    begun = len(tab.plays)
    tab.play("ahead", "ahead")
    assert (tab.game["undo"], tab.orders["take_back"]) == (begun, begun + 1)


@pytest.mark.parametrize(
    ("ship", "goals", "result"),
    [
        ("C10 S", ["reach: south"], "Winner: F0. The winning side brought 1 ship to its goal."),
        ("C10 S", [], "The game is drawn. Turn 1 was the last, and no side has won outright."),
        ("C9 S", ["hold: 1"], "Winner: F0. The winning side held out to the end of turn 1."),
        (
            "C8 S",
            ["reach: south"],
            "Winner: F1. Turn 1 has ended, and none of the winner’s opponents achieved their goal in time.",
        ),
        ("N10 S", [], "Winner: F0. F1 ran out of ships."),
        ("N10 S", ["capture: 1"], "Winner: F0. The winning side achieved its goal: 1 enemy has surrendered."),
        ("N10 S", ["", "hold: 1"], "Winner: F0. F1 needed to keep at least 1 ship in the fight, and failed to do so."),
        ("N10 S pc: 1", [], "The game is drawn. The remaining sides were all beaten at the same moment."),
    ],
)
def test_the_end_says_who_won_and_why(game_of, ship, goals, result):
    text = battle([f"a frigate {ship}"], ["b frigate N11 N pc: 1, anchored: true"], goals=goals, more="turns: 1")
    tab = game_of(text, "person", "novice")
    tab.play("ahead", confirmed=True)
    if tab.orders:
        tab.play("stop")
    tab.let_bots_play()
    assert "{headline} {why}".format(**tab.game["result"]) == result
    assert tab.game["result"]["other_side"] == ["novice", "person"]


@pytest.mark.parametrize(
    ("players", "moved"),
    [
        ("novice person captain", ["captain", "captain", "person"]),
        ("novice novice person", ["person", "person", "novice"]),
        ("person person person", None),
        ("novice novice captain", None),
    ],
)
def test_the_other_side_moves_people_on_by_a_side(players, moved):
    allies = scenario(battle(["a frigate A1 S"], ["b frigate C1 S"], ["c frigate N9 NW"], sides=["", "F0"]))
    assert other_side(allies, players.split()) == moved
