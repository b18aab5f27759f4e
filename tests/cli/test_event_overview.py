import json

import pytest

from babord.jobs.check import check
from babord.jobs.playtest import playtest
from babord.progress import finish
from babord.wording.phrases import words_for
from support import DUEL, babord

IN_IRONS = DUEL.replace("heading: NE", "heading: N")
EVENT = "event: Show\ntables:\n  - {scenario: duel.yaml, copies: 2}\n  - premier-duel\n  - duel.yaml\n"


def lines(result):
    return [" ".join(line.split()) for line in result.stdout.splitlines() if line]


def test_check_ends_with_every_table_and_the_warnings_though_some_are_invalid(write, tmp_path):
    write("irons.yaml", IN_IRONS)
    write("bad.yaml", DUEL.replace("wind: north", "wind: up"))
    tables = (
        "[{scenario: irons.yaml, copies: 2}, bad.yaml, lost.yaml, {scenario: trois-corsaires, name: Bar, language: fr}]"
    )
    write("show.yaml", f"event: Show\ntables: {tables}")
    *_, heads, one, two, bad, lost, named, warning, outcome = lines(babord("check", "show.yaml", cwd=tmp_path))
    assert heads == "Table Scenario Players Language Problems"
    assert one.endswith(" 2 en 1 warning") and two == "2" + one[1:]
    assert (bad, lost) == ("3 bad.yaml ? en 1 error", "4 lost.yaml ? ? 1 error")
    assert named.startswith("5 Bar ") and named.endswith(" 3 fr none")
    assert warning.startswith("warning: ") and "Sylphe" in warning and "(tables 1-2, irons.yaml:" in warning
    assert "2 errors and 1 warning" in outcome


def test_playtest_gives_each_distinct_table_the_games_it_has_alone(write, tmp_path):
    duel, event = write(), write("show.yaml", EVENT)
    flags = ("--games", "40", "--seed", "3", "--bots", "random")
    first, second = json.loads(babord("playtest", event, "--json", *flags).stdout)["scenarios"]
    alone = json.loads(babord("playtest", duel, "--json", *flags).stdout)
    assert (first["tables"], second["tables"], second["games"]) == ([1, 2, 4], [3], 40)
    assert {key: first[key] for key in alone} == alone
    (row,) = (line for line in lines(babord("playtest", event, *flags)) if line.startswith("1-2, 4 "))
    assert row.endswith(f"{alone['turns']['median']} turns, {first['minutes']} min")


def test_tables_are_played_under_the_events_rules(write):
    write()
    write("house.yaml", "ship_types: {frigate: {pc: 1}}")
    lengths = []
    for rules in ("", "rules: house.yaml\n"):
        played = finish(playtest(check(write("show.yaml", rules + EVENT)).event, games=30))
        lengths.append(played.figures()["scenarios"][0]["turns"]["median"])
    assert lengths[1] < lengths[0]


def test_a_playtest_stopped_at_any_time_has_a_row_for_every_scenario(write):
    write()
    work = playtest(check(write("show.yaml", EVENT)).event)
    played = next(progress.result for progress in work if progress.done == 1)
    assert [bool(row.length) for row in played.verdicts(words_for("fr"))] == [True, False]
    assert [one["minutes"] is None for one in played.figures()["scenarios"]] == [False, True]
    assert next(progress.result for progress in work if progress.done == 2).games == 1


@pytest.mark.parametrize("flags", [("--bots", "novice,captain"), ("--bots", "pirate"), ("--log", "games.jsonl")])
def test_an_event_takes_one_bot_and_no_log(write, tmp_path, flags):
    write()
    result = babord("playtest", write("show.yaml", EVENT), *flags, cwd=tmp_path)
    assert result.returncode == 2 and flags[0] in result.stderr
    assert not (tmp_path / "games.jsonl").exists()
