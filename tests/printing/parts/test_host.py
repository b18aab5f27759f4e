"""The host's sheet. Its example is read off the printed page, and played again."""

import re
from dataclasses import replace

import pytest

from babord import resources
from babord.engine.action import Attack
from babord.engine.game import Fight, Game
from babord.engine.scenario_rules import ScenarioRules
from babord.engine.sides import Sides, is_race
from babord.engine.wind import Helm
from babord.errors import UserError
from babord.hexes import Pose
from babord.printing.parts.host import action_panel
from printed_battles import ROADSTEAD
from reading_back import overprinted, pages, printed, texts
from support import DUEL, EXTREME_RULES, Scripted, at, battle, edited, file_of, scenario

LIBRARY = {name: path.read_text(encoding="utf-8") for name, path in resources.shipped().items() if name != "festival"}
CROWD = battle(
    *([f"{side}{row} frigate {side}{row} {to}" for row in range(1, 101)] for side, to in (("B", "SE"), ("S", "SW"))),
    the_map="columns: 20, rows: 100, hex: 15",
)
CLOSE = (["Ajax frigate F5 SE", "Bee cutter E7 NE"], ["Circe ship_of_the_line H6 SW"])
FAR = (["Ajax frigate C3 SE"], ["Circe frigate M9 NW"])
QUICK = "turns: 2\n"  # so that the bots' games, which give the minutes, are soon over
# Each scenario, with something that its sheet must say.
ODD = {
    "anchor and battery": (ROADSTEAD + "turns: 3", "fires"),
    "house costs": (
        battle(*CLOSE, more=QUICK + "rules: {movement: {broad_reach: {ahead: 3}}, to_hit: [2, 2, 2]}"),
        "on a 2 or more",
    ),
    "boarding": (battle(*CLOSE, more=QUICK + "rules: {arc: []}"), "tries to board"),
    "long guns": (battle(*FAR, more=QUICK + "rules: {arc: [[3, 3]], to_hit: [2, 3, 4, 5, 5, 5]}"), "At 6 hexes"),
    "every limit": (battle(["Ajax t0 C3 SE"], ["Circe u1 K9 NW"], more="turns: 1\n" + EXTREME_RULES), "has 12 PM"),
    "frail": (battle(["Ajax cutter C3 SE pc: 1"], ["Circe cutter N9 NW pc: 1"], more=QUICK), "Every die misses"),
    "slow": (battle(["Ajax frigate C3 NE pm: 1"], ["Circe cutter D3 S pm: 1"], more=QUICK), "has 1 PM"),
    "in a corner": (battle(["Ajax frigate A1 N"], ["Circe cutter O11 S"], more=QUICK), "first put"),
    "beside a goal": (battle(*FAR, goals=["reach: [C4, D3, D4]"], more=QUICK), "hex C4, D3 or D4"),
    "all late": (
        battle(["Ajax frigate C3 S arrives: 3"], ["Circe cutter N9 NW arrives: 4"], more="turns: 5"),
        "Hold back Circe until turn 4. Hand out",
    ),
    "crowd": (CROWD, "as the briefing shows"),
}
STEP = re.compile(r"(\d+) Move (?:straight on )?to ([A-Z]+\d+)(?:, facing ([NESW]+))?")


def sheet(text, *options):
    (page,) = texts(printed(text, "host", *options))
    return page


def two_ships_alone(played, example, dice):
    """The game that the example sets out: its two ships where it puts them, and nothing else."""
    names = "|".join(re.escape(ship.name) for ship in played.ships)
    only = re.search(rf"Only ({names}) and ({names}) play", example)
    put = re.findall(rf"({names}) on ([A-Z]+\d+) heading ([NESW]+)", example)
    poses = {name: Pose(at(place), played.mat.grid.headings.index(heading)) for name, place, heading in put}

    def kept(fleet):
        ships = (ship for ship in fleet.ships if not only or ship.name in only.groups())
        return tuple(replace(ship, arrives=1, start=poses.get(ship.name, ship.start)) for ship in ships)

    fleets = tuple(replace(fleet, ships=kept(fleet), batteries=(), goal=None) for fleet in played.fleets)
    game = Game(ScenarioRules(replace(played, fleets=fleets)), dice)
    assert len({ship.pose.at for ship in game.afloat} - played.mat.land - played.mat.shoals) == 2
    return game


def replay(game, words, faces, dice):
    """Play the action as the panel tells it, with the dice that it draws."""
    active, (other,), grid = game.active, game.enemies(), game.scenario.mat.grid
    assert ("equally near" in words) == (len(game.waiting) > 1 and len(game.tied_to_open) > 1)
    assert ("Take off her reload marker" in words) == active.has_reload_marker
    assert f"has {active.pm} PM" in words or not active.sailing.under_way
    for cost, to, heading in STEP.findall(words):
        step = next(step for step in game.legal_steps() if str(step.to.at) == to)
        assert (int(cost), heading) == (step.cost, "" if step.helm == Helm.AHEAD else grid.headings[step.to.heading])
        game.step(step.helm)
    game.end_move()
    if "Suppose she rolls" not in words:
        assert "outside her arc of fire" not in words or Fight(Attack.FIRE, other) not in game.legal_fights()
        return game.hold_fire()
    dice.faces = list(faces.pop(0))
    action = game.fight(Fight(Attack.BOARD if "tries to board" in words else Attack.FIRE, other))
    assert dice.faces == []
    if action.roll.to_hit:
        assert re.search(rf"At {grid.distance(active.pose.at, other.pose.at)} hex.*? a {action.roll.to_hit}", words)
        assert (f"That is {action.roll.hits} hit" if action.roll.hits else "Every die misses") in words
    lost = [sum(map(int, re.findall(rf"loses (?:\d+ PC and )?(\d+) {kind}", words))) for kind in ("PM", "PC")]
    assert lost == list(action.fight_losses[0].damage if action.fight_losses else (0, 0))
    return action


@pytest.mark.parametrize("name", [*LIBRARY, *ODD])
def test_the_printed_example_is_legal_turns_and_shoots_and_is_never_idle_or_fatal(name, monkeypatch):
    (text, said), faces, dice_row = ODD.get(name) or (LIBRARY[name], ""), {}, action_panel.dice_row
    monkeypatch.setattr(action_panel, "dice_row", lambda *all: faces.setdefault(id(all[0]), all[0]) and dice_row(*all))
    played, dice = scenario(text), Scripted([])
    (page,) = texts(file_of(played, "host.pdf", extras=("host",), language="en"))
    names = "|".join(re.escape(ship.name) for ship in played.ships)
    example = page.split("Show this example")[1].split("Now set out the table again")[0]
    setting_out, *panels = re.split(rf"\b[ABC]\. ({names}) (?=moves|fires|boards)", example)
    game, rolls, actions = two_ships_alone(played, setting_out, dice), list(faces.values()), []
    taken = {unit.start.at for unit in played.units if f"{unit.name} " not in example and unit.arrives == 1}
    assert said in page and taken.isdisjoint(ship.pose.at for ship in game.afloat)
    for actor, words in zip(panels[::2], panels[1::2], strict=True):
        if "equally near" in words:
            game.restart_turn(next(ship for ship in game.tied_to_open if ship.ship.name == actor))
        assert game.active.ship.name == actor
        actions.append(action := replay(game, words, rolls, dice))
        assert (action.steps or action.roll) and not (action.left or action.struck)
        assert (taken | Sides(played).goal_hexes(action.ship)).isdisjoint(action.course[1:])
    attacks = {action.roll.attack for action in actions if action.roll}
    assert len(actions) in (2, 3) and any(action.end.heading != action.start.heading for action in actions)
    assert (
        not attacks if is_race(Sides(played).all) else (Attack.BOARD if name == "boarding" else Attack.FIRE) in attacks
    )


@pytest.mark.parametrize(
    ("name", "said"),
    [("boarding", "L’abordage réussit"), ("frail", "Aucun dé ne touche"), ("all late", "Circe jusqu’au tour 4")],
)
def test_odd_examples_are_told_in_french(name, said):
    assert said in sheet(ODD[name][0], "fr")


@pytest.mark.parametrize("name", ["convoi", "algesiras", "lecon-vent"])
def test_no_text_is_under_7_pt_and_every_hex_of_a_move_is_named_on_its_picture(name):
    (page,) = pages(printed(LIBRARY[name], "host", "fr"))
    assert min(char["size"] for char in page.chars) >= 6.99
    assert overprinted(page) == []
    pictures = sheet(LIBRARY[name], "fr").split("Montrez")[1]
    moved_to = re.findall(r"Avancez (?:tout droit )?en ([A-Z]\d+)", pictures)
    assert moved_to and all(re.search(rf"(?<!en )\b{one}\b", pictures) for one in moved_to)


PITCHES = {
    "premier-duel": ("the last side with a ship left wins", "le dernier camp à garder un navire gagne"),
    "convoi": (
        "France, you win if you bring Marie-Jeanne or Bonne Espérance to the east edge by the end of turn 12. "
        "Britain, you win if you prevent that.",
        "vous atteignez le bord est de la carte avec Marie-Jeanne ou Bonne Espérance",
    ),
    "lecon-vent": ("This is a race. The first side to bring a ship to hex F11 wins", "premier à atteindre la case F11"),
    "lissa": ("Britain, you win if 2 enemy ships surrender", "4 navires ennemis se rendent"),
    "algesiras": (
        "still have 3 ships at the end of turn 12. Britain, you win if you make 4 enemy ships surrender",
        "s’il vous reste au moins 3 navires à la fin du tour 12",
    ),
}


@pytest.mark.parametrize("name", PITCHES)
def test_the_pitch_states_this_tables_goal_in_thirty_seconds(name):
    for language, said in zip(("en", "fr"), PITCHES[name], strict=True):
        pitch = re.search("[“«](.*?)[”»]", sheet(LIBRARY[name], language))[1]
        assert said in pitch and len(pitch.split()) < 95


def test_the_organisers_own_victory_is_in_the_pitch_as_typed_unless_it_is_long():
    short, long = (sheet(f"{QUICK}{DUEL}victory: '{words}'") for words in ("== Sink <b>her</b>.", "Sink her. " * 30))
    assert "Here is how to win: == Sink <b>her</b>." in short and "I will read you how to win" in long
    assert "last side" not in short + long


@pytest.mark.parametrize(
    ("language", "guns"),
    [("en", r"gun|fir(e|ing)|reload|target|fight"), ("fr", r"canon|\btir(?!e au sort)|recharg|cible")],
)
def test_the_sheet_of_a_race_does_not_speak_of_guns(language, guns):
    assert re.findall(f"(?i){guns}", sheet(LIBRARY["lecon-vent"], language)) == []
    assert re.search(guns, sheet(LIBRARY["convoi"], language))


def test_it_speaks_of_no_guns_under_rules_that_have_none():
    assert not re.search("guns|reload|Firing", sheet(ODD["boarding"][0]))


def test_it_says_where_each_ship_starts_and_which_to_keep_aside():
    page = sheet(ODD["anchor and battery"][0])
    assert (
        "Mutine on D7 heading SE, North Fort on E1 and Resolute on N6 heading W. Hold back Harrier until turn 3" in page
    )
    assert "the east edge" in page


def test_the_newcomer_is_given_a_side_only_if_bot_games_favour_one():
    assert re.search(r"newcomer\? Give them France. In \d{3} bot games, that side won \d+", sheet(DUEL))
    assert "newcomer" not in sheet(LIBRARY["convoi"])


def test_a_battle_too_long_for_the_bots_claims_no_minutes():
    assert "minutes" not in sheet(CROWD) + texts(printed(CROWD, "sign"))[0]


def test_a_table_with_every_ship_at_anchor_shows_their_shots_or_else_no_example():
    ajax, circe = "Ajax frigate C3 N anchored: true", "Circe frigate {} N anchored: true"
    assert "Ajax fires" in sheet(battle([ajax], [circe.format("E3")], more=QUICK))
    fleets, the_map = ([ajax], [circe.format("M9"), "Fort battery E3"]), "columns: 15, rows: 11, land: [E3]"
    page = sheet(battle(*fleets, the_map=the_map, more=QUICK))
    assert "Set out the table" in page and "example" not in page


@pytest.mark.parametrize("margin", [7, 20])
def test_a_crowded_page_keeps_its_example_and_the_line_on_practising(margin):
    name = "Notre-Dame-de-Bon-Secours-de-Guingamp-I"
    long_names = scenario(edited("Sylphe", name, "Alert", name + "I", "Duel", name * 3) + QUICK)
    (page,) = texts(file_of(long_names, "host.pdf", extras=("host",), language="fr", paper="Letter", margin=margin))
    assert "Supposons ce jet" in page and "Pour vous entraîner" in page


def test_paper_that_is_too_small_is_refused():
    with pytest.raises(UserError, match="cannot-fit"):
        printed(DUEL, "host", "en", "A5")
