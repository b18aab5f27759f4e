"""One mistake along a whole line of ships is one message."""

import pytest

from support import babord, battle, verdict


def line_of(ship, count=40):
    ships = [ship.format(n=n, row=n + 1) for n in range(count)]
    return battle(ships, ["Foe cutter Z1 SW"], the_map="columns: 26, rows: 41")


@pytest.mark.parametrize(
    ("ship", "code", "repeats"),
    [
        ("S{n} frigat B{row} SE", "unknown-type", 39),
        ("S{n} frigate B{row} E", "heading-on-corner", 39),
        ("S{n} frigate B{row} SE speed: 3", "unknown-key", 39),
        ("S{n} frigate 2/{row} SE", "bad-value", 39),
        ("S{n} frigate AB{row} SE", "off-map", 39),
        ("S{n} frigate B2 SE", "hex-taken", 38),
        ("S{n} frigate B{row} N", "starts-in-irons", 39),
    ],
)
def test_it_is_told_once_with_all_its_lines(ship, code, repeats):
    (problem,) = [one for one in verdict(line_of(ship))["problems"] if one["code"] == code]
    assert (len(problem["repeats"]), problem["repeats"][-1]["line"]) == (repeats, 47)
    assert f"and {repeats} more like it, on lines {48 - repeats}-47" in problem["message"]


def test_different_mistakes_and_a_few_alike_are_each_told():
    assert len(verdict(line_of("S{n} galley{n}x B{row} SE", 5))["problems"]) == 5
    assert len(verdict(line_of("S{n} frigat B{row} SE", 3))["problems"]) == 3


def test_the_terminal_counts_one_error(write):
    assert "has 1 error" in babord("check", write(content=line_of("S{n} frigat B{row} SE"))).stdout
