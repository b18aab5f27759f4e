from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from babord.engine import combat
from babord.engine.gunnery import Gunnery, screens
from babord.files.loading.rules import default_rules
from babord.hexes import Hex, Pose
from babord.model.mat import Mat
from support import at

FOUR_DICE = list(product(range(1, 7), repeat=4))


def gunnery(land="", shoals="", wind="north"):
    return Gunnery(
        Mat(wind, 15, 15, 40, *(frozenset(map(at, names.split())) for names in (land, shoals))), default_rules()
    )


def test_known_odds():
    assert sum(map(combat.boarding_succeeds, FOUR_DICE)) * 27 == 7 * len(FOUR_DICE)
    hits = Counter(combat.count_hits(dice, 4) for dice in FOUR_DICE)
    assert [hits[count] * 16 / len(FOUR_DICE) for count in range(5)] == [1, 4, 6, 4, 1]


def test_damage():
    assert [tuple(combat.damage(hits)) for hits in range(6)] == [(0, 0), (0, 1), (1, 1), (1, 2), (1, 3), (1, 4)]


@pytest.mark.parametrize(("wind", "heading"), list(product(["north", "east"], range(6))))
def test_each_side_has_two_three_and_four_hexes_and_the_flank_is_the_nearest(wind, heading):
    pose = Pose(at("H8"), heading)
    arc = gunnery(wind=wind).arc(pose)
    assert Counter(arc.values()) == {4: 4, 5: 6, 6: 8}
    assert gunnery(wind=wind).flank(pose) == {target for target, score in arc.items() if score == 4}


@pytest.mark.parametrize(
    ("land", "target", "clear"),
    [("F4", "G4", False), ("F4", "G5", True), ("F5", "G5", True), ("F4 F5", "G5", False), ("G5", "H4", False)],
)
def test_land_blocks_when_crossed_or_on_both_sides_of_the_line(land, target, clear):
    assert (at(target) in gunnery(land).arc(Pose(at("E5"), 0))) == clear
    assert at(target) in gunnery(shoals=land).arc(Pose(at("E5"), 0))


def test_a_line_that_only_touches_a_corner_is_not_blocked():
    # From the origin to (4, 1), the line passes through two corners; it crosses four hexes, not six.
    assert screens((4, 1)) == {frozenset({one}) for one in [(1, 0), (2, 0), (2, 1), (3, 1)]}


@given(st.integers(-6, 6), st.integers(-6, 6))
def test_the_line_of_fire_is_the_same_from_either_end(q, r):
    back = {frozenset((q + dq, r + dr) for dq, dr in screen) for screen in screens((-q, -r))}
    assert screens((q, r)) == back


def test_arcs_stop_at_the_edge():
    assert all(target.column >= 1 and target.row >= 1 for target in gunnery().arc(Pose(Hex(1, 1), 0)))
