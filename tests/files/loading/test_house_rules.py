import pytest

from babord.files.loading.rules import default_rules
from babord.jobs.check import check
from babord.model.rules import Origin
from babord.resources import default_rules_file
from support import DUEL, codes, edited, faults, scenario, verdict

HOUSE = """\
source: Club : 2024
types de navire:
  Frégate: {pm: 6}
  vaisseau: non
  brig: {nom: Brick, pm: 5, pc: 3, mouvement: {au près: {tout droit: 1}}}
  indiaman: {pm: 3, pc: 4, marchand: oui}
mouvement:
  vent arrière: {tout droit: 2}
  au-pres: {lofer: interdit}
pour toucher: [3+, 5]
cases d’abordage: [[1, -1]]
"""


def inline(rules):
    return DUEL + "rules:\n" + "".join(f"  {line}\n" for line in rules.splitlines())


def test_inline_and_from_a_file_are_the_same(write):
    write("sub/maison.yaml", HOUSE.encode("cp1252"))
    assert check(write(content=DUEL + "rules: sub\\maison.yaml")).scenario == scenario(inline(HOUSE))


def test_only_what_is_given_changes_and_loses_its_dagger():
    rules = scenario(inline(HOUSE)).rules
    frigate = rules.ship_type("frigate")
    assert (frigate.pm, frigate.pc) == ((6, Origin.HOUSE), (4, Origin.RECONSTRUCTED))
    assert [kind.key for kind in rules.ship_types] == ["frigate", "cutter", "merchant", "brig", "indiaman"]
    assert (rules.source["en"], rules.ship_type("indiaman").merchant) == ("Club : 2024", True)
    assert (rules.to_hit, rules.boarding_hexes.value) == (((3, 5), Origin.HOUSE), ((1, -1),))


def test_a_types_own_costs_lie_over_the_house_table():
    frigate, brig = verdict(edited("cutter", "BRICK", text=inline(HOUSE)))["ships"]
    assert frigate["costs"]["NE"] == {"port": None, "ahead": 2, "starboard": 1}
    assert (brig["type"], brig["costs"]["NE"]["ahead"], brig["costs"]["S"]["ahead"]) == ("brig", 1, 2)


@pytest.mark.parametrize(("scores", "hexes"), [("[4]", 2), ("[4, 5, 6]", 9), ("[3, 4, 5, 6]", 14)])
def test_the_default_wedge_runs_as_far_as_the_scores(scores, hexes):
    assert len(scenario(inline(f"to_hit: {scores}")).rules.arc.value) == hexes


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("ship_types: {frigate: {pm: 1}}\nmovement: {in_irons: {bear_away: 2}}", []),
        ("ship_types: {cutter: false}", [("unknown-type", 16)]),
        ("ship_types: {frigat: {pm: 6}}", [("missing-key", 18)]),
        ("ship_types: {frigate: {pm: 6}, frégate: {pc: 1}}", [("duplicate-key", 18)]),
        ("ship_types: {fregatte: {pm: 6, pc: 5}}", [("similar-type", 18)]),
        ("ship_types: {frigate2: {name: Heavy frigate, pm: 6, pc: 5}, corvette: {pm: 6, pc: 3}}", []),
        ("ship_types: {cuter: no}", [("unknown-type", 18)]),
        ("movement: {running: {bear_away: 1}}", [("unknown-key", 18)]),
        ("movement: {running: {ahead: 0}}", [("bad-value", 18)]),
        ("to_hit: [4, 7]", [("bad-value", 18)]),
        ("arc: [[0, 0]]", [("bad-value", 18)]),
        ("arc: [[1, 0], [2, 2], [4, 0]]", [("bad-value", 18)]),
        ("arc: []\nboarding_hexes: []", [("no-contact", 7)]),
    ],
)
def test_tables_at_fault(rules, expected):
    assert faults(inline(rules)) == expected


def test_a_type_that_can_never_move_is_refused():
    dear = "{in_irons: {bear_away: 2}, close_hauled: {bear_away: 2}, "
    dear += "broad_reach: {ahead: 2, bear_away: 2}, running: {ahead: 2, luff: 2}}"
    assert codes(inline(f"ship_types: {{hulk: {{pm: 1, pc: 1, movement: {dear}}}}}")) == ["bad-value"]
    assert codes(inline(f"ship_types: {{hulk: {{pm: 2, pc: 1, movement: {dear}}}}}")) == []


def test_a_fault_in_a_rules_file_is_placed_in_that_file_and_not_blamed_on_the_ships(write):
    rules = write("house.yaml", "ship_types:\n  brig: {pm: five, pc: 3}\n")
    (problem,) = check(write(content=edited("cutter", "brig") + "rules: house.yaml")).problems
    assert (problem.code, problem.place.path, problem.place.line) == ("bad-value", str(rules), 2)


@pytest.mark.parametrize(
    ("named", "cause"),
    [
        ("duel.yaml", "itself"),
        ("./duel.yaml", "itself"),
        ("other.yaml", "not-rules"),
        (".", "folder"),
        ("nowhere.yaml", "missing-rules"),
    ],
)
def test_rules_that_are_no_rules_file(write, named, cause):
    write("other.yaml")
    (problem,) = check(write(content=DUEL + f"rules: {named}")).problems
    assert (problem.cause, problem.place.line) == (cause, 17)


@pytest.mark.parametrize("language", ["fr", "en"])
def test_the_files_to_copy_hold_the_default_values(write, language):
    def values(rules):
        types = [(t.key, t.name, t.pm.value, t.pc.value, t.merchant) for t in rules.ship_types]
        return (
            types,
            [cost.value for cost in rules.movement.costs],
            rules.to_hit[0],
            rules.arc[0],
            rules.boarding_hexes[0],
        )

    assert check(write("house.yaml", default_rules_file(language).read_bytes())).valid
    assert values(check(write(content=DUEL + "rules: house.yaml")).scenario.rules) == values(default_rules())
