import pytest
from hypothesis import given
from hypothesis import strategies as st

from babord.engine.sailing import Sailing
from babord.engine.wind import Helm, distance_from_wind, into_the_wind, point_of_sail, step_costs, windward
from babord.files.loading.rules import default_rules
from babord.hexes import EDGES, Hex, Pose
from babord.model.mat import Mat
from babord.model.rules import Origin
from support import at, battle, scenario

COSTS = default_rules().movement
KNOWN_ENDS = {
    "in_irons": [2, 4, 10, 26, 58, 111],
    "close_hauled": [1, 4, 12, 28, 55, 98],
    "broad_reach": [2, 8, 20, 42, 77, 128],
    "running": [3, 10, 25, 50, 89, 144],
}
hexes = st.builds(Hex, st.integers(1, 9), st.integers(1, 9))
poses = st.builds(Pose, hexes, st.integers(0, 5))
lands = st.frozensets(hexes, max_size=15)


@pytest.mark.parametrize("wind", EDGES)
def test_known_counts_of_ends_in_open_water(wind):
    sailing = Sailing(Mat(wind, 21, 21), COSTS)
    for heading in range(6):
        counts = [len(sailing.reach(Pose(Hex(11, 11), heading), pm)) for pm in range(1, 7)]
        assert counts == KNOWN_ENDS[point_of_sail(wind, heading)]


def test_known_steps_of_a_close_hauled_frigate():
    steps = Sailing(Mat("north", 9, 9), COSTS).steps(Pose(at("C3"), 1))
    assert [(s.helm, str(s.to.at), s.to.heading, s.cost) for s in steps] == [
        ("port", "C2", 0, 3),
        ("ahead", "D2", 1, 2),
        ("starboard", "D3", 2, 1),
    ]


@given(poses, lands, st.integers(1, 7))
def test_mirroring_a_position_mirrors_its_reach(start, land, pm):
    def mirror(pose):
        return Pose(Hex(10 - pose.at.column, pose.at.row), -pose.heading % 6)

    mirrored_land = frozenset(mirror(Pose(one, 0)).at for one in land)
    reach = Sailing(Mat("north", 9, 9, land=land), COSTS).reach(start, pm)
    mirrored = Sailing(Mat("north", 9, 9, land=mirrored_land), COSTS).reach(mirror(start), pm)
    assert {mirror(end): move.pm for end, move in reach.items()} == {end: move.pm for end, move in mirrored.items()}


@given(poses, lands, st.integers(1, 7))
def test_a_quarter_turn_of_wind_and_map_changes_no_cost(start, land, pm):
    def turn(pose):  # anticlockwise: north becomes west
        return Pose(Hex(pose.at.row, 10 - pose.at.column), (pose.heading + 4) % 6)

    reach = Sailing(Mat("north", 9, 9, land=land), COSTS).reach(start, pm)
    turned = Sailing(Mat("west", 9, 9, land=frozenset(turn(Pose(one, 0)).at for one in land)), COSTS)
    assert {turn(end): move.pm for end, move in reach.items()} == {
        end: move.pm for end, move in turned.reach(turn(start), pm).items()
    }


@given(st.sampled_from(EDGES), poses, lands, st.frozensets(hexes, max_size=8), st.integers(1, 8))
def test_no_move_spends_more_than_the_ships_pm_or_enters_what_it_may_not(wind, start, land, others, pm):
    sailing, others = Sailing(Mat(wind, 9, 9, land=land), COSTS), others - {start.at}
    moves = sailing.moves(start, pm, others)
    assert moves
    for move in moves:
        pose, spent = start, 0
        for helm in move.helms:
            step = next(step for step in sailing.steps(pose) if step.helm == helm)
            pose, spent = step.to, spent + step.cost
        assert spent == move.pm <= pm
        assert (land | others).isdisjoint(move.path)


@pytest.mark.parametrize("wind", EDGES)
def test_a_ship_in_irons_can_only_bear_away(wind):
    assert step_costs(COSTS, wind)[into_the_wind(wind)] == {Helm.PORT: 1, Helm.AHEAD: None, Helm.STARBOARD: 1}


@pytest.mark.parametrize(
    ("wind", "order"), [("north", "A1 B1 A2"), ("south", "B2 A2 B1"), ("west", "A1 A2 B1"), ("east", "B2 B1 A2")]
)
def test_nearness_to_the_wind_is_from_the_hex_centre(wind, order):
    first, second, third = (distance_from_wind(wind, at(name)) for name in order.split())
    assert first < second < third


def test_ships_that_tie_share_a_list():
    tied = scenario(battle(["a cutter B5 SE", "b cutter A1 SE"], ["c cutter N5 SW"]))
    assert [[ship.name for ship in group] for group in windward(tied.mat, tied.ships)] == [["b"], ["a", "c"]]


def test_only_the_scores_to_hit_are_the_clubs():
    rules = default_rules()
    ours = [
        rules.arc,
        rules.boarding_hexes,
        *rules.movement.costs,
        *(v for t in rules.ship_types for v in (t.pm, t.pc)),
    ]
    assert {value.origin for value in ours} == {Origin.RECONSTRUCTED}
    assert rules.to_hit == ((4, 5, 6), Origin.CLUB)
