import pytest

from babord.bots.findings import findings
from babord.bots.match import Match
from babord.bots.random_scenario import GeneratorOptions, ScenarioGenerator
from babord.jobs import invent as search
from babord.jobs.invent import invent
from babord.progress import finish
from flawed import FLAWED
from support import battle, checked


@pytest.mark.parametrize(
    "options",
    [
        GeneratorOptions("duel", 3, None, None, 40, "en"),
        GeneratorOptions("squadron", 4, "west", (600, 450), 38.1, "fr"),
        GeneratorOptions("convoy", 5, "south", (1200, 800), 50, "fr"),
    ],
    ids=lambda options: options.kind,
)
@pytest.mark.slow
def test_a_new_scenario_is_clean_fits_and_is_fair_on_dice_that_it_has_not_seen(options):
    result = checked(finish(invent(*options)).text)
    scenario, mat = result.scenario, result.scenario.mat
    assert (result.problems, scenario.language, mat.hex_mm) == ((), options.language, options.hex_mm)
    assert options.wind in (None, mat.wind)
    assert all(side <= room for side, room in zip(mat.size, options.size or mat.size, strict=True))
    assert (len(scenario.ships) == 2, bool(scenario.fleets[0].goal)) == (
        options.kind == "duel",
        options.kind == "convoy",
    )
    tally = Match(scenario, seed=987).play_until(1000)
    assert 0.42 <= tally.share(0) <= 0.58
    assert tally.draws < 100
    assert findings(tally) == findings(Match(scenario, ["captain"], 987).play_until(300)) == []


def test_the_same_seed_gives_the_same_file(monkeypatch):
    for stage in ("_SCREENING", "_CONFIRMATION"):  # a few games, which still decide which candidate is kept
        monkeypatch.setattr(search, stage, ((24, 0.1, 0.25),))
    first, again, other = (finish(invent("duel", seed, None, None, 40, "fr")).text for seed in (1, 1, 2))
    assert first == again != other


def test_a_fair_candidate_with_a_finding_is_passed_over(monkeypatch):
    for stage in ("_SCREENING", "_CONFIRMATION"):
        monkeypatch.setattr(search, stage, ((40, 0.3, 0.25),))
    monkeypatch.setattr(search, "_CAPTAIN_GAMES", 0)
    mirror = battle(["a frigate B6 SE"], ["b frigate N6 SW"])
    candidates = iter([FLAWED["decided-by-lot"], mirror])
    monkeypatch.setattr(ScenarioGenerator, "candidate", lambda _: next(candidates))
    assert finish(invent("duel", 1, None, None, 40, "en")).text == mirror
