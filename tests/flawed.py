"""Small scenarios that each have a finding, by its code."""

from support import battle

MOORED = "anchored: true"
FLAWED = {
    # Three friends in a channel, the hindmost nearest the wind.
    "friends-collide": battle(
        ["a frigate B1 S", "b frigate B2 S", "c cutter F1 S"],
        ["d frigate G6 NW", "e cutter H4 SW"],
        the_map="columns: 8, rows: 7, land: [A1-A3, C1-C3]",
    ),
    "never-fights": battle(
        ["a frigate B2 SE", "fort battery O11"], ["b frigate F2 SW"], the_map="columns: 15, rows: 11, land: [O11]"
    ),
    "often-stuck": battle(["a frigate A1 NW"], ["b frigate F5 NW"], the_map="columns: 8, rows: 7"),
    "decided-by-lot": battle(
        ["a cutter A1 SE pm: 3"],
        ["b cutter I1 SW pm: 3"],
        the_map="columns: 9, rows: 7, land: [E7]",
        goals=["reach: [E6]"] * 2,
    ),
    "nothing-to-move": battle(
        [f"a frigate C4 S {MOORED}", f"b cutter C5 S {MOORED}"], ["c frigate G2 SW"], the_map="columns: 8, rows: 7"
    ),
    "out-early": battle(
        ["a merchant D4 S pc: 1"],
        ["b ship_of_the_line B2 SE"],
        ["c ship_of_the_line H2 SW"],
        the_map="columns: 9, rows: 8",
    ),
}
