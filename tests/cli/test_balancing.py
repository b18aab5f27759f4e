"""`babord balance`, as it is typed."""

import contextlib
import json
import signal

import pytest
from click.testing import CliRunner

from babord.bots.balance.search import Search
from babord.cli import balancing
from babord.cli.balancing import balance
from babord.jobs.check import check
from support import babord, battle

LOPSIDED = """\
# Écrit pour le festival
titre: Deux cotres
vent: nord
règles: maison.yaml
carte: {colonnes: 7, lignes: 5}
flottes:
  - nom: France
    navires:
      - {nom: Espiègle, type: cotre, case: B2, cap: SE}   # au vent
  - nom: Angleterre
    navires:
      - {nom: Alert, type: cotre, case: F4, cap: NO}
"""
RULES = "ship_types: {cutter: {pc: 1}}\n"


@pytest.fixture
def duel(write):
    write("maison.yaml", RULES)
    return write("duel.yaml", LOPSIDED.replace("\n", "\r\n").encode("cp1252"))


@pytest.fixture
def interrupted(monkeypatch):
    """Run the command with Ctrl-C pressed at its first finding, just after `meanwhile`."""

    def run(*arguments, meanwhile=lambda: None):
        games = Search.games

        def until_a_finding(search):
            for _ in games(search):
                if search.suggestions:
                    meanwhile()
                    signal.raise_signal(signal.SIGINT)
                yield

        monkeypatch.setattr(Search, "games", until_a_finding)
        return CliRunner().invoke(balance, list(map(str, arguments)), catch_exceptions=False)

    return run


def test_a_copy_in_another_folder_differs_only_by_the_best_suggestion(duel, tmp_path, interrupted):
    original = duel.read_bytes()
    result = interrupted(duel, "--json", "-o", tmp_path / "juste/duel.yaml")
    assert (result.exit_code, duel.read_bytes()) == (0, original)
    best, expected = json.loads(result.stdout)["suggestions"][0], original.replace(b"maison.yaml", b'"../maison.yaml"')
    for change in best["changes"]:
        expected = expected.replace(*(f": {change[end].replace('W', 'O')}".encode() for end in ("from", "to")))
    assert (tmp_path / "juste/duel.yaml").read_bytes() == expected
    assert check(tmp_path / "juste/duel.yaml").scenario.ships[0].pc == 1


def test_an_even_scenario_is_left_alone(write, tmp_path):
    write(content=battle(["A cutter B3 SE pc: 1"], ["B cutter F3 SW pc: 1"], the_map="columns: 7, rows: 5"))
    result = babord("balance", "duel.yaml", "-o", "copy.yaml", cwd=tmp_path)
    assert result.returncode == 0
    assert "The scenario is already evenly balanced." in result.stdout
    assert "copy.yaml was not written" in result.stdout
    assert not (tmp_path / "copy.yaml").exists()


def test_a_search_that_is_stopped_at_once_does_not_say_that_all_is_well(duel, tmp_path, monkeypatch):
    monkeypatch.setattr(balancing, "ctrl_c", lambda: contextlib.nullcontext(lambda: True))
    told = babord("balance", duel, "-o", tmp_path / "copy.yaml").stdout
    assert "la recherche a été arrêtée avant de trouver" in told


def test_ctrl_c_gives_the_best_so_far(duel, tmp_path, interrupted):
    result = interrupted(duel, "-o", tmp_path / "copy.yaml")
    assert result.exit_code == 0
    assert "La recherche a été arrêtée" in result.stderr
    assert "\n1. " in result.stdout
    assert check(tmp_path / "copy.yaml").scenario.ships != check(duel).scenario.ships


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("duel.yaml -o duel.yaml", 1),
        ("duel.yaml -o maison.yaml --force", 2),
        ("duel.yaml --bots novice,captain,novice", 2),
        ("duel.yaml --bots admiral", 2),
        ("maison.yaml", 2),
        ("missing.yaml", 1),
    ],
)
def test_a_wrong_call_touches_nothing(duel, tmp_path, arguments, status):
    files = {path: path.read_bytes() for path in tmp_path.iterdir()}
    result = babord("balance", *arguments.split(), cwd=tmp_path)
    assert (result.returncode, result.stdout) == (status, "")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == files


@pytest.mark.parametrize(("name", "options"), [("copy.yaml", []), ("duel.yaml", ["--force"])])
def test_what_is_saved_during_the_search_is_kept(duel, tmp_path, interrupted, name, options):
    output = tmp_path / name
    result = interrupted(duel, "-o", output, *options, meanwhile=lambda: output.write_text("mine"))
    assert (result.exit_code, output.read_text()) == (1, "mine")
    assert "\n1. " in result.stdout
