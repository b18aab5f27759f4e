import pytest

from babord.hexes import column_letters
from babord.jobs.check import check
from support import DUEL, battle, codes, edited, verdict

pytestmark = pytest.mark.usefixtures("loader")


def fleet(count, row):
    return [f"s{row}-{n} cutter {column_letters(n + 1)}{row} S" for n in range(count)]


def laughs(levels):
    return "a0: &a0 [x, x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(levels))


def types(count):
    return "rules:\n  ship_types:\n" + "".join(f"    t{n}: {{pm: 3, pc: 3}}\n" for n in range(count))


WIDE = "columns: 200, rows: 20, hex: 20"
# Just inside a limit, just past it, and the limit as the message names it.
LIMITS = [
    (edited("15", "200", "40 mm", "20"), edited("15", "201", "40 mm", "20"), "200"),
    (edited("40 mm", "15"), edited("40 mm", "14.9"), "15"),
    (edited("40 mm", "150"), edited("40 mm", "151"), "150"),
    (edited("11", "124"), edited("11", "125"), "5080"),
    (DUEL + "turns: 200", DUEL + "turns: 201", "200"),
    (DUEL + "turns: 0200", DUEL + "turns: " + "9" * 150, "200"),
    (edited("NW}", "NW, pm: 12}"), edited("NW}", "NW, pc: 13}"), "12"),
    (edited("Alert", "é" * 40), edited("Alert", "é" * 41), "40"),
    (edited("Duel", "x" * 120), edited("Duel", "x" * 121), "120"),
    (DUEL + types(4), DUEL + types(5), "8"),
    (DUEL + "rules: {to_hit: [2, 2, 3, 4, 5, 6]}", DUEL + "rules: {to_hit: [2, 2, 2, 3, 4, 5, 6]}", "6"),
    (DUEL + "rules: {boarding_hexes: [[3, 3]]}", DUEL + "rules: {boarding_hexes: [[4, 3]]}", "6"),
    (battle(fleet(100, 1), fleet(100, 9), the_map=WIDE), battle(fleet(100, 1), fleet(101, 9), the_map=WIDE), "200"),
    (DUEL + "x: " + "[" * 31 + "]" * 31, DUEL + "x: " + "[" * 32 + "]" * 32, "32"),
    (DUEL, DUEL + "x: " + "[" * 500_000, "32"),
    (DUEL + laughs(4), DUEL + laughs(20), "100,000"),
    (DUEL, edited("Duel", "A : B") + laughs(20), "100,000"),
    (DUEL, edited("Duel", "A : B") + "x: " + "[" * 500_000, "32"),
    (DUEL, DUEL + "x: &x [*x]", "100,000"),
]


@pytest.mark.parametrize(("inside", "past", "limit"), LIMITS, ids=range(len(LIMITS)))
def test_each_limit_is_named(inside, past, limit):
    assert "too-large" not in codes(inside)
    (problem,) = verdict(past)["problems"]
    assert (problem["code"], limit in problem["message"]) == ("too-large", True)


def test_a_file_over_a_megabyte_is_not_read(write):
    assert [p.code for p in check(write(content=DUEL + "#" * 1_100_000)).problems] == ["too-large"]


@pytest.mark.parametrize(
    "rest",
    [
        "tables: [{scenario: duel.yaml, copies: 150}, {scenario: duel.yaml, copies: 51}]",
        "tables: [duel.yaml]\nhandouts: {fr: 600, en: 401}",
    ],
)
def test_event_limits(write, rest):
    write()
    assert [p.code for p in check(write("event.yaml", f"event: Show\n{rest}")).problems] == ["too-large"]
