import pytest

from support import babord, battle, codes, verdict

FAR = ["b frigate N9 NW"]
MOORED = "anchored: true"
SHORE = "columns: 15, rows: 11, land: [A1-E11]"
WALL = "columns: 15, rows: 11, land: [H1-I11]"
LATE = "a merchant C2 S arrives: 3"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (battle([f"a frigate C3 N {MOORED}"], FAR), []),
        (battle(["a frigate C3 N arrives: 2"], FAR), ["starts-in-irons"]),
        (battle(["a frigate L9 S"], ["c frigate N9 SW"], ["d frigate A1 S"], sides="XX"), []),
        (battle(["a frigate L9 S arrives: 2"], ["b frigate N9 SW"]), []),
        (battle(["a frigate L9 S"], ["b frigate N9 SW arrives: 2"]), []),
        (battle(["a frigate G4 SE"], [*FAR, "fort battery E4"], the_map=SHORE), ["starts-under-fire"]),
        (battle(["a frigate A1 NE", "c frigate B1 S arrives: 2"], FAR), []),
        (battle(["a frigate A1 NE arrives: 2", "c frigate B1 S"], FAR), []),
        (battle(["a frigate A1 NE arrives: 2", f"c frigate B1 S {MOORED}"], FAR), ["forced-collision"]),
        (battle(["a frigate K1 S", "fort battery D4"], FAR, the_map=SHORE), ["battery-idle"]),
        (battle(["a frigate K1 S", "fort battery E4"], FAR, the_map=SHORE + ", shoals: [F1-H11]"), ["battery-idle"]),
        (battle(["a frigate K1 S", "fort battery E4"], FAR, the_map=SHORE + ", shoals: [F1-G11]"), []),
        (battle(["a frigate C3 S"], FAR, the_map=WALL, goals=["hold: 1"]), ["no-contact"]),
        (battle(["a frigate C3 S", "fort battery I2"], FAR, the_map=WALL), []),
        (battle([f"a frigate C3 S {MOORED}"], [f"b frigate N9 S {MOORED}"]), ["no-contact"]),
        (battle([f"a frigate C3 S {MOORED}"], [f"b frigate C4 S {MOORED}"]), ["no-contact"]),
        (battle([f"a frigate C3 S {MOORED}"], ["b frigate N9 S arrives: 9"]), []),
        (battle([LATE], FAR, goals=["reach: south"], more="turns: 5"), []),
        (battle(["a frigate C3 S"], [*FAR, "c cutter N1 S arrives: 9"], goals=["capture: 2", "hold: 2"]), []),
        # The two may run into each other.
        (battle(["a frigate C3 S"], [*FAR, "c cutter N1 S"], the_map=WALL, goals=["capture: 1"]), []),
    ],
    ids=range(20),
)
def test_what_the_engine_finds_in_a_battle(text, expected):
    assert codes(text) == expected


@pytest.mark.parametrize(
    ("fleets", "the_map", "goal", "said"),
    [
        (([LATE], FAR), WALL, "reach: south", "a arrives on turn 3 and cannot reach the goal before turn 5"),
        (([f"a frigate C3 S {MOORED}"], FAR), WALL, "reach: south", "a is at anchor"),
        (([f"a frigate C3 S {MOORED}", "c cutter C9 S"], FAR), WALL, "reach: south, count: 2", "a is at anchor"),
        ((["a frigate K1 S"], [*FAR, "fort battery E4"]), SHORE, "capture: 2", "its enemies have only 1"),
        ((["a frigate C3 S"], FAR), WALL, "capture: 1", "nothing can ever fire on b"),
        ((["a frigate C3 S"], [*FAR, "fort battery I5"]), WALL, "capture: [fort]", "nothing can ever fire on fort"),
        (
            (["a frigate K1 S", "fort battery E4"], FAR),
            SHORE,
            "hold: 2",
            "must keep 2 ships in the fight, but has only 1",
        ),
    ],
)
def test_a_goal_that_cannot_be_met_is_told_at_the_goal(fleets, the_map, goal, said):
    (problem,) = verdict(battle(*fleets, the_map=the_map, goals=[goal], more="turns: 4"))["problems"]
    assert (problem["code"], problem["line"]) == ("goal-unreachable", 7)
    assert said in problem["message"]


ROADS = battle(
    [f"a 74 G4 S {MOORED}", "ours battery E3"],
    ["a corvette K2 S", "late cutter K3 S arrives: 2"],
    [*FAR, "fort battery E5 - pc: 3"],
    sides="XX",
    the_map=SHORE,
    goals=["hold: 1", None, "capture: [late]"],
)


def test_the_report_of_a_battle():
    entry = verdict(ROADS)
    moored, corvette, late, _ = entry["ships"]
    assert entry["windward"] == [["a (F1)"], ["ours"], ["a (F0)"], ["fort"], ["b"]]
    assert entry["batteries"][1] == {"id": "fort", "name": "fort", "fleet": "F2", "side": "F2", "at": "E5", "pc": 3}
    assert [(goal["side"], goal["kind"], goal["fewest_turns"]) for goal in entry["goals"]] == [
        ("X", "hold", None),
        ("F2", "capture", None),
    ]
    keys = "id", "name", "side", "class", "type", "anchored", "arrives", "reach"
    assert [moored[key] for key in keys] == ["a (F0)", "a", "X", "74", "ship_of_the_line", True, 1, []]
    assert (late["arrives"], late["reach"]) == (2, [])
    assert {"at": "K3", "heading": "S", "pm": 1} in corvette["reach"]
    assert [one for one in moored["arc"] if one["at"] < "F"] == [{"at": "E5", "range": 2}]
    assert [one["range"] for one in late["arc"]] == [1] * 4 + [2] * 6 + [3] * 8


def test_the_terminal_describes_a_battle(write):
    lines = babord("check", write(content=ROADS)).stdout.splitlines()
    assert {
        "a (F0): 74 guns (plays as ship of the line), 4 PM, 6 PC, at G4, heading S, at anchor",
        "late (F1): cutter, 6 PM, 2 PC, at K3, heading S, arrives on turn 2",
        "fort (F2): battery, 3 PC, at E5, fires all round up to 3 hexes",
        "F0 and F1 are allies, and play as one side: X.",
        "a (F1) goes first, because it is nearest the wind edge.",
        "X must keep 1 ship in the fight until the end of turn 30.",
        "F2 must capture late by the end of turn 30.",
    } <= set(lines)
    assert sum("Point of sail" in line for line in lines) == 1


def test_a_game_may_start_with_nothing_on_the_map(write):
    text = battle(["a frigate C3 S arrives: 2"], ["b frigate C3 S arrives: 2", "c frigate C1 S arrives: 3"])
    assert verdict(text)["windward"] == []
    assert "until turn 2.\na goes first" in babord("check", write(content=text)).stdout
