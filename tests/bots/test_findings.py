"""Each finding, worked out again from the log alone, with the referee's reading of the scenario."""

import json
from collections import Counter
from itertools import groupby, pairwise

import pytest

from babord.bots.findings import findings, has_new_finding
from babord.bots.match import BOTS, Match
from babord.bots.record import Code
from babord.bots.report import playtest_report
from babord.bots.tally import Tally
from babord.wording.phrases import words_for
from flawed import FLAWED, MOORED
from referee_battles import BATTLES
from referee_setup import Setup
from support import babord, battle, scenario

TURNING = {"port": -1, "ahead": 0, "starboard": 1}
MARKS = {"friends-collide": 20, "never-fights": 90, "often-stuck": 40, "decided-by-lot": 50, "out-early": 30}
OF_ANY_SHIPS = ("friends-collide", "decided-by-lot", "out-early")
THREE_ABREAST = battle(
    ["a cutter A1 S"],
    ["b merchant C1 S", "c merchant E1 S"],
    ["d cutter G1 S"],
    the_map="columns: 7, rows: 5",
    goals=["reach: south"] * 3,
)
TEXTS = FLAWED | {"three abreast": THREE_ABREAST} | {name: text for name, (text, _) in BATTLES.items()}
del TEXTS["late ships on one hex, and turns with an empty map"]  # a log does not say that a beaten side's never come


def can_reach(setup, at, heading, pm, goal, taken):
    chart = setup.chart
    for turn in TURNING.values():
        before, after = chart.off_the_wind(heading), chart.off_the_wind(heading + turn)
        cost = setup.costs[before].get("ahead" if after == before else "luff" if after < before else "bear_away")
        to = chart.step(at, heading + turn)
        is_open = cost not in (None, "forbidden") and cost <= pm and to in chart.navigable and to not in taken
        if is_open and (to in goal or can_reach(setup, to, heading + turn, pm - cost, goal, taken)):
            return True
    return False


def facts_of(setup, lines, result):
    """What one game's lines show: a set of (code, ids)."""
    chart, pieces = setup.chart, {piece.id: piece for piece in setup.pieces}
    lies = {name: (piece.at, piece.heading) for name, piece in pieces.items()}
    state = {name: [piece.pm, piece.pc] for name, piece in pieces.items() if piece.arrives == 1}
    facts, gone, seen, turn = set(), {}, set(state), 0
    for number, line in enumerate(lines, 1):
        ship = pieces[line["ship"]]
        come = {name: [pieces[name].pm, pieces[name].pc] for name in {*line["state"], ship.id} - seen}
        state, seen = state | come, seen | come.keys()
        if line["turn"] != turn:
            turn, opener, as_it_began = line["turn"], ship, {name: (*lies[name], state[name][0]) for name in state}
        at, heading = lies[ship.id]
        for step in line["steps"]:
            heading += TURNING[step]
            at = chart.step(at, heading)
        if at != chart.hex(line["at"]):  # its last step was a collision
            (struck,) = (pieces[name] for name in state if lies[name][0] == at)
            if struck.side == ship.side:
                facts.add(("friends-collide", frozenset({ship.id, struck.id})))
        lies[ship.id] = chart.hex(line["at"]), line["heading"] and chart.headings.index(line["heading"])
        if line["pivot"]:
            facts.add(("often-stuck", frozenset({ship.id})))
        if line["fight"]:
            facts |= {("fought", frozenset({name})) for name in (ship.id, line["fight"]["target"])}
        gone |= dict.fromkeys(state.keys() - line["state"].keys(), number)
        state = line["state"]

    def goal_of(piece):
        goal = setup.goals.get(piece.side)
        return goal if goal and goal.kind == "reach" and piece.id in goal.ids and not piece.anchored else None

    idle = (name for name in pieces if ("fought", frozenset({name})) not in facts and not goal_of(pieces[name]))
    facts |= {("never-fights", frozenset({name})) for name in idle}
    for side in setup.sides:
        ships = [piece for piece in setup.pieces if piece.side == side and piece.is_ship]
        if not any(ship.id in seen and not ship.anchored for ship in ships):
            facts.add(("nothing-to-move", frozenset(ship.id for ship in ships)))
    for _, fleet in groupby(setup.pieces, lambda piece: piece.fleet):
        names = frozenset(piece.id for piece in fleet)
        if names <= gone.keys() and 2 * max(gone[name] for name in names) < len(lines):
            facts.add(("out-early", names))
    if opener.side == result["winner"] and turn == result["turns"]:
        taken = {at for at, _, _ in as_it_began.values()}
        for name, (at, heading, pm) in as_it_began.items():
            goal, is_level = goal_of(pieces[name]), chart.to_leeward(at) == chart.to_leeward(as_it_began[opener.id][0])
            is_rival = goal and goal.count == 1 and is_level and pieces[name].side != opener.side
            if is_rival and can_reach(setup, at, heading, pm, goal.hexes, taken - {at}):
                facts.add(("decided-by-lot", frozenset({opener.id, name})))
                break
    return facts


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("name", TEXTS)
def test_the_findings_are_those_that_the_log_shows(name, bot, write, tmp_path):
    count = 40 if name in FLAWED else 10
    call = ("playtest", write(content=TEXTS[name]), "--bots", bot, "--games", count, "--log", tmp_path / "log")
    figures = json.loads(babord(*call, "--json").stdout)
    log = map(json.loads, (tmp_path / "log").read_bytes().splitlines())
    setup, logs = Setup(TEXTS[name]), [list(lines) for _, lines in groupby(log, lambda line: line["game"])]
    games = [facts_of(setup, lines, result) for *lines, result in logs]
    counts, expected = Counter(fact for facts in games for fact in facts), {}
    for (code, ships), times in counts.items():
        shown = sum(any(one == code for one, _ in facts) for facts in games) if code in OF_ANY_SHIPS else times
        among = count - figures["draws"] if code == "decided-by-lot" else count
        if code != "fought" and 100 * shown >= MARKS.get(code, 100) * among:
            expected[code, None if code in OF_ANY_SHIPS else ships] = round(shown / among, 4)
    found = {}
    for finding in figures["findings"]:
        code, ships = fact = finding["code"], frozenset(finding["ships"])
        found[code, None if code in OF_ANY_SHIPS else ships] = finding["share"]
        assert fact in games[finding["game"] - 1]
        assert code not in OF_ANY_SHIPS or counts[fact] == max(n for (one, _), n in counts.items() if one == code)
    assert found == expected
    assert name not in FLAWED or bot == "random" or name in {code for code, _ in found}
    fought = {piece.id: counts["fought", frozenset({piece.id})] / count for piece in setup.pieces}
    assert {name: unit["fought"] for name, unit in figures["units"].items()} == fought


def test_a_ship_is_lost_when_it_surrenders_and_not_when_it_is_safe_or_its_side_is_beaten():
    fleets = ["runner merchant D2 S", "escort cutter O1 S pc: 12"], ["b frigate B3 SE pc: 6"]
    match, chunks = Match(scenario(battle(*fleets, goals=["reach: [D9], ships: [runner]"]))), []
    for _ in range(40):
        match.play(chunks.append)
    endings = [[json.loads(line) for line in chunk.splitlines()[-2:]] for chunk in chunks]
    taken = sum(result["winner"] == "F1" and last["ship"] == "b" for last, result in endings)
    units = match.figures()["units"]
    assert (0 < taken < 40, units["runner"]["lost"], units["escort"]["lost"]) == (True, taken / 40, 0)


def test_a_lot_is_tried_again_for_each_rival_though_the_first_try_runs_into_the_next_turn():
    fleets = ["a frigate A1 S pc: 12"], ["b merchant E1 S pc: 1", "c cutter G1 SW", "d cutter I1 S"]
    tally = Match(scenario(battle(*fleets, goals=[None, "reach: south, ships: [b]"]))).play_until(20)
    assert (tally.wins[0], tally.turns[1] > 0, tally.facts[Code.DECIDED_BY_LOT, ()]) == (20, True, 0)


def collisions(games, of=1000):
    facts = Counter({(Code.FRIENDS_COLLIDE, ()): games, (Code.FRIENDS_COLLIDE, (1, 2)): games})
    return Tally(2, Counter({0: of}), facts=facts, first_games=dict.fromkeys(facts, 1))


def test_a_share_on_the_mark_is_a_finding():
    assert [len(findings(collisions(games))) for games in (199, 200)] == [0, 1]


@pytest.mark.parametrize(
    ("before", "after", "margin", "is_new"),
    [
        (50, 200, 0, True),
        (50, 190, 0, False),
        (50, 190, 0.03, True),
        (185, 190, 0.03, False),
        (195, 200, 0.03, True),
        (300, 400, 0.03, False),
        (50, 250, -0.1, False),
        (50, 300, -0.1, True),
    ],
)
def test_what_counts_as_a_new_finding(before, after, margin, is_new):
    assert has_new_finding(collisions(after), collisions(before), margin) == is_new


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("code", FLAWED)
def test_each_is_told_with_its_game_and_remedy_before_the_verdict(code, language, write):
    path, words = write(content=f"{FLAWED[code]}language: {language}\n"), words_for(language)
    told = babord("playtest", path, "--games", 40).stdout
    order = ["%", "minutes", words("playtest.see-game", game="")[:5], words(f"playtest.{code}-remedy"), "Verdict"]
    assert all(earlier < later for earlier, later in pairwise(map(told.index, order)))
    assert not any(jargon in told for jargon in ("p10", "interval", "médiane", "median", "{"))


def test_a_scenario_with_a_finding_is_never_just_even(write):
    path = write("race.yaml", FLAWED["decided-by-lot"])
    assert json.loads(babord("playtest", path, "--games", 300, "--json").stdout)["verdicts"] == ["even"]
    assert "Verdict: the wins are evenly shared, but" in babord("playtest", path, "--games", 300).stdout
    event = write("show.yaml", "event: Show\ntables: [race.yaml, premier-duel]")
    rows = [" ".join(line.split()) for line in babord("playtest", event, "--games", 300).stdout.splitlines()]
    assert any(row.startswith("1 Test decided by who goes first even, but needs work") for row in rows)
    assert any(row.startswith("2 First duel even ") for row in rows)
    assert any("a and b tie for going first in the last turn" in row for row in rows)


def test_many_findings_of_one_kind_are_told_as_one():
    idle = [f"m{row} merchant O{row} S {MOORED}" for row in range(1, 12)]
    match = Match(scenario(battle(["a cutter A1 S", *idle], ["b cutter A9 NE"], more="turns: 1")))
    match.play_until(3)
    (told,) = playtest_report(match, words_for("en")).findings
    assert len(match.figures()["findings"]) == len(told.ships) == 11
    assert told.sentence.endswith("The same goes for m2, m3, m4, m5, m6, m7 and 4 others.")
