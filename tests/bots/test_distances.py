from hypothesis import given, settings
from hypothesis import strategies as st

from babord.bots.distances import FAR, Obstacles, SeaDistances
from babord.engine.sailing import is_water
from babord.hexes import EDGES, Hex
from babord.model.mat import Mat

hexes = st.builds(Hex, st.integers(1, 9), st.integers(1, 7))


@settings(max_examples=150)
@given(st.sampled_from(EDGES), st.frozensets(hexes, max_size=25), hexes)
def test_distances_are_those_of_a_search_hex_by_hex(wind, land, target):
    mat = Mat(wind, 9, 7, land=land - {target})
    found, queue = {target: 0}, [target]
    for at in queue:
        for other in (mat.grid.neighbour(at, side) for side in range(6)):
            if is_water(mat, other) and other not in found:
                found[other] = found[at] + 1
                queue.append(other)
    obstacles = Obstacles(mat)
    shared = SeaDistances(obstacles, target)
    for at in (at for at in mat.grid if is_water(mat, at)):
        assert shared[at] == SeaDistances(obstacles, target)[at] == found.get(at, FAR + mat.grid.distance(at, target))
