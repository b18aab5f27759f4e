import json
from collections import Counter

import pytest

from babord.bots.match import BOTS, Match
from babord.bots.report import playtest_report
from babord.bots.tally import Tally, interval, percentile
from babord.engine.action import Attack
from babord.engine.game import Fight, Game, Phase
from babord.engine.scenario_rules import ScenarioRules
from babord.engine.turn_order import nearest_the_wind
from babord.engine.wind import Helm
from babord.wording.phrases import words_for
from support import ROOT, babord, battle, scenario

MIRROR = battle(["a frigate B6 SE"], ["b frigate N6 SW"])
CROWDED = battle(
    ["a merchant A1 N", "b cutter B2 S"],
    ["c frigate F2 SW", "d ship_of_the_line F5 NW"],
    ["e cutter A5 NE"],
    the_map="columns: 7, rows: 7, land: [D3, D4]",
    goals=["reach: [G7], ships: [a]"],
)


def log_of(text, bot, seed=1, games=40):
    match, chunks = Match(scenario(text), [bot], seed), []
    for _ in range(games):
        match.play(chunks.append)
    return [json.loads(line) for line in "".join(chunks).splitlines()], match


class FromTheLog:
    """Dice that give what the log says."""

    def roll(self, count):
        assert count == len(self.faces)
        return self.faces

    def draw_lot(self, count):
        return 0


@pytest.mark.parametrize("bot", BOTS)
def test_the_log_can_be_replayed_and_refereed(bot):
    lines, match = log_of(CROWDED, bot)
    rules, dice, game, winners = ScenarioRules(match.scenario), FromTheLog(), None, Counter()
    for line in lines:
        if not game:
            game, opened = Game(rules, dice), 0
        if "winner" in line:
            assert game.turn == line["turns"]
            winner = game.outcome().winner
            assert line["winner"] == (None if winner is None else f"F{winner}")
            game, winners[line["winner"]] = None, winners[line["winner"]] + 1
            continue
        ships = {one.ship.name: one for one in game.afloat}
        active = ships[line["ship"]]
        if game.turn > opened:  # it won the lot, so it must have tied
            assert active in nearest_the_wind("north", game.afloat)
            game.active, opened = active, game.turn
        else:
            game.choose(active)
        assert game.turn == line["turn"]
        game.pivot(Helm(line["pivot"])) if line["pivot"] else game.sail(list(map(Helm, line["steps"])))
        if fight := line["fight"]:
            dice.faces = fight["dice"]
            game.fight(Fight(Attack(fight["kind"]), ships[fight["target"]]))
        elif game.phase is Phase.FIGHT:
            game.hold_fire()
        assert line["at"] == str(active.pose.at)
        assert line["state"] == {one.ship.name: [one.pm, one.pc] for one in game.afloat}
    assert winners == Counter(match.figures()["wins"] | {None: match.figures()["draws"]})


def test_the_random_bot_does_everything_that_is_legal():
    actions = [line for line in log_of(CROWDED, "random")[0] if "ship" in line]
    assert {line["fight"] and line["fight"]["kind"] for line in actions} == {None, "fire", "board"}
    assert {line["pivot"] for line in actions} == {None, "port", "starboard"}
    assert any(not line["fight"] and line["state"].get("d", [4])[0] < 4 for line in actions if line["turn"] == 1)


@pytest.mark.parametrize("bot", BOTS)
def test_the_same_seed_gives_the_same_log_in_any_process(write, tmp_path, bot):
    def log(seed, hashing):
        path = tmp_path / "log.jsonl"
        babord(
            "playtest",
            write(content=CROWDED),
            "--games",
            15,
            "--seed",
            seed,
            "--bots",
            bot,
            "--log",
            path,
            PYTHONHASHSEED=hashing,
        )
        return path.read_bytes()

    assert log(5, "1") == log(5, "2") != log(6, "1")


@pytest.mark.parametrize(
    ("bots", "least", "most"),
    [(["novice"], 0.46, 0.54), (["novice", "random"], 0.85, 1), (["captain", "novice"], 0.72, 1)],
)
def test_the_bots_rank_as_they_should(bots, least, most):
    assert least <= Match(scenario(MIRROR), bots).play_until(2000 if len(bots) == 1 else 500).share(0) <= most


@pytest.mark.parametrize("bot", ["novice", "captain"])
def test_bots_find_their_way_round_land(bot):
    maze = "columns: 15, rows: 13, land: [E1-E10, K4-K13]"
    to_fight = Match(scenario(battle(["a frigate B2 S"], ["b frigate N12 NW"], the_map=maze)), [bot]).play_until(30)
    assert to_fight.first_shots.total() == 30
    fleets = ["a cutter B2 S"], ["b merchant O1 S pm: 1, pc: 1"]
    race = battle(*fleets, the_map=maze.replace("]", ", N1, N2, O2]"), goals=["reach: [N13]"])
    assert Match(scenario(race), [bot]).play_until(5).wins[0] == 5


def test_house_rules_reach_the_games():
    lines, _ = log_of(
        MIRROR + "rules: {arc: [], ship_types: {frigate: {pc: 3}}, boarding_hexes: [[2, 0]]}", "novice", games=3
    )
    assert {line["fight"]["kind"] for line in lines if line.get("fight")} == {"board"}


def tally(wins, draws=0, turns=7):
    games = sum(wins) + draws
    results, lengths = Counter(dict(enumerate(wins)) | {None: draws}), Counter({turns: games})
    return Tally(len(wins), results, lengths, Counter({14: games}), busy_turns=lengths)


@pytest.mark.parametrize(
    ("counts", "verdicts"),
    [
        (tally([580, 420]), ["even"]),
        (tally([400, 600]), ["favours"]),
        (tally([7, 3]), ["unsure"]),
        (tally([340, 330, 330]), ["even"]),
        (tally([400, 400, 200]), ["disfavours"]),
        (tally([600, 200, 200]), ["favours"]),
        (tally([400, 400], 200), ["undecided"]),
        (tally([0, 0], 9, turns=30), ["undecided", "too-long"]),
        (tally([500, 500], turns=21), ["even", "too-long"]),
    ],
)
def test_verdicts(counts, verdicts):
    assert counts.verdicts() == verdicts


@pytest.mark.parametrize(
    ("wins", "favours", "disfavours"),
    [([400, 400, 200], None, "F2"), ([200, 600, 200], "F1", None), ([400, 600], "F1", None), ([5, 5, 5], None, None)],
)
def test_the_verdict_names_the_fleet_that_is_out_of_line(wins, favours, disfavours):
    match = Match(scenario(CROWDED if len(wins) == 3 else MIRROR))
    match.tally = tally(wins)
    figures = match.figures()
    assert (figures["favours"], figures["disfavours"]) == (favours, disfavours)
    assert (favours or disfavours or "too few") in playtest_report(match, words_for("en")).verdicts[0]


def test_percentiles_are_by_nearest_rank_and_intervals_are_wilsons():
    assert [percentile(Counter([15, 20, 35, 40, 50]), at) for at in (10, 30, 40, 50, 90)] == [15, 20, 20, 35, 50]
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_the_report_is_in_the_files_language_and_says_that_bots_played():
    report = babord("playtest", ROOT / "scenarios" / "premier-duel.yaml", "--games", 300).stdout
    assert all(
        said in report for said in ("300 parties entre robots", "% des parties", "Premier tir", "Verdict : équilibré")
    )
