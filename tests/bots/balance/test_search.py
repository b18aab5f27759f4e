"""The search, on maps so small that a game is over in a few moves."""

import json
from collections import Counter
from itertools import islice
from types import SimpleNamespace

import pytest

from babord.bots.balance.applying import apply_changes
from babord.bots.balance.changes import size_of
from babord.bots.balance.racing import PROOF, Result, Trial
from babord.bots.balance.report import balance_report, figures
from babord.bots.balance.search import Search
from babord.bots.findings import findings
from babord.bots.match import Match
from babord.bots.record import Code
from babord.bots.tally import Tally
from babord.files.loading.source import Source
from babord.files.rewriting.file_text import FileText
from babord.wording.phrases import words_for
from flawed import FLAWED
from support import babord, battle, checked, edited, scenario

pytestmark = pytest.mark.slow

SMALL = "columns: 7, rows: 5"
LOPSIDED = battle(["A cutter B2 SE pc: 1"], ["B cutter F4 NW pc: 1"], the_map=SMALL)


def search_of(text, bots=("novice",), seed=1):
    return Search(checked(text), bots, seed)


def finished(search):
    for _ in search.games():
        pass
    return search


def changed(text, changes):
    file_text = FileText(Source("test.yaml", text))
    apply_changes(file_text, changes)
    return scenario(file_text.source.text)


@pytest.fixture(scope="module")
def sliced():
    """A search run one game at a time, and its progress after each."""
    search, progress = search_of(LOPSIDED), []
    for _ in search.games():
        progress.append(search.progress)
    return search, [*progress, search.progress]


@pytest.fixture
def evened(sliced):
    return sliced[0]


def test_each_suggestion_is_even_on_other_dice(evened):
    assert evened.verdict == "evened"
    assert evened.before.chosen.share(0) > 0.58
    for suggestion in evened.suggestions:
        assert 0.45 <= Match(changed(LOPSIDED, suggestion.changes), seed=99).play_until(2000).share(0) <= 0.55


def test_suggestions_come_smallest_first_and_leave_points_alone(evened):
    order = [(evened.is_one_sided(one), size_of(one.changes)) for one in evened.suggestions]
    assert 1 <= len(order) <= 3
    assert order == sorted(order)
    assert not any(size.points for _, size in order)


def test_the_figures_are_those_of_a_playtest_of_the_copy(evened):
    best = evened.suggestions[0]
    assert best.chosen == Match(changed(LOPSIDED, best.changes)).play_until(2000)
    assert best.other == Match(changed(LOPSIDED, best.changes), ["captain"]).play_until(300)


def test_the_command_gives_the_same_answer_in_slices_of_its_own(evened, write):
    found = json.loads(babord("balance", write(content=LOPSIDED), "--json").stdout)
    assert found == figures(evened)
    best = found["suggestions"][0]
    assert found["before"]["shares"]["F0"] > 0.58 > best["shares"]["F0"]
    assert best["changes"][0].keys() == {"ship", "key", "from", "to"}
    assert (best["games"], best["other"]["games"], found["other_bot"]) == (2000, 300, "captain")


def test_progress_grows_from_nothing_to_all(sliced):
    _, progress = sliced
    assert progress == sorted(progress)
    assert (progress[0], progress[-1]) == pytest.approx((0, 1), abs=0.001)


def test_stopping_gives_the_best_so_far_on_new_dice():
    search = search_of(LOPSIDED)
    next(True for _ in search.games() if search.suggestions)
    (best,) = search.suggestions
    assert not best.fresh
    list(islice(search.stop(), 50))
    (retested,) = search.suggestions
    assert (retested.changes, retested.fresh, search.verdict) == (best.changes, True, "nearer")
    assert 0 < retested.chosen.games < 50


def test_stopping_at_once_claims_nothing():
    search = search_of(LOPSIDED)
    search.stop()
    assert (search.verdict, search.suggestions) == ("stopped", [])
    assert balance_report(search, words_for("en")).before.results == []


def test_three_sides_each_get_a_third():
    fleets = ([f"{start} pm: 2, pc: 1"] for start in ("A cutter A2 SE", "B cutter E2 SW", "C cutter C4 NE"))
    search = finished(search_of(battle(*fleets, the_map="columns: 6, rows: 6")))
    assert search.before.chosen.share(2) < 0.23
    assert search.verdict == "evened"
    assert all(abs(search.suggestions[0].chosen.share(side) - 1 / 3) < 0.06 for side in range(3))


def test_nothing_small_saves_a_hopeless_side():
    text = battle(["A frigate B2 SE pm: 6, pc: 12"], ["B merchant D3 NW pc: 1"], the_map="columns: 5, rows: 4")
    search = finished(search_of(text))
    assert (search.verdict, search.suggestions) == ("nothing-helps", [])


def test_games_that_nobody_wins_are_not_called_even():
    search = finished(search_of(battle(["A cutter A2 SE"], ["B cutter O9 NW"], more="turns: 1")))
    assert search.verdict == "undecided"


def trial(tally, before, other=None, other_before=None):
    def match(played):
        return SimpleNamespace(tally=played, games=played.games)

    return Trial((), match(tally), match(other or Tally(2)), Result((), before, other_before or Tally(2)))


def even(games=PROOF, **more):
    return Tally(2, Counter({0: games // 2, 1: games // 2}), **more)


@pytest.mark.parametrize(("draws", "is_even"), [(90, True), (160, False)])
def test_evenness_is_not_bought_with_draws(draws, is_even):
    before = Tally(2, Counter({0: 1400, 1: 500, None: 100}))
    wins = (PROOF - draws) // 2
    assert trial(Tally(2, Counter({0: wins, 1: wins, None: draws})), before).is_even == is_even


def test_evenness_is_not_bought_with_a_new_finding_under_either_bot():
    stuck = even(facts=Counter({(Code.OFTEN_STUCK, (1,)): PROOF // 2}))
    pairs = [(even(), even()), (stuck, stuck), (stuck, even()), (even(), even(), stuck, even())]
    assert [trial(*tallies).is_even for tallies in pairs] == [True, True, False, False]


def test_a_lopsided_race_is_not_evened_by_leaving_it_to_a_lot():
    text = edited("at: I1", "at: H1", text=FLAWED["decided-by-lot"])
    search = finished(search_of(text))
    assert (findings(search.before.chosen), search.before.chosen.out_of_line()) == ([], 1)
    assert any(one.tally.facts[Code.DECIDED_BY_LOT, ()] == one.tally.games for one in search._tried.values())
    for suggestion in search.suggestions:
        for bot in ("novice", "captain"):
            assert findings(Match(changed(text, suggestion.changes), [bot], 99).play_until(400)) == []


def test_what_is_even_for_both_bots_comes_first_and_what_is_not_says_so(evened, monkeypatch):
    words, smallest = words_for("en"), evened._retests[0]
    monkeypatch.setattr(evened, "_retests", [smallest])
    monkeypatch.setattr(smallest.other, "tally", Tally(2, Counter({0: 200, 1: 100})))
    assert balance_report(evened, words).verdict == "This change balances the scenario, but only between novices."
    larger = max(evened._tried, key=size_of)
    evened._retests.append(smallest._replace(changes=larger, other=SimpleNamespace(tally=even(300), games=300)))
    assert [one.changes for one in evened.suggestions] == [larger, smallest.changes]
    assert [one.warning for one in balance_report(evened, words).suggestions] == [
        "",
        "The scenario is not evenly balanced between captains.",
    ]
    assert [one["even_for_other"] for one in figures(evened)["suggestions"]] == [True, False]


def test_an_even_scenario_with_a_finding_is_not_called_fine():
    report = balance_report(finished(search_of(FLAWED["decided-by-lot"])), words_for("en"))
    assert ([one.brief for one in report.findings], "needs work" in report.verdict) == (
        ["decided by who goes first"],
        True,
    )
