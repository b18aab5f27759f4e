import json
import os
import signal
import subprocess
import sys
import time

import pytest

from babord import __version__, resources
from reading_back import pages, size, texts
from support import DUEL, babord, babord_alone, battle, command, edited, environment

KIT = ["briefing.pdf", "cards.pdf", "counters.pdf", "kit.pdf", "map-tiles.pdf", "map.pdf", "map.svg", "rules.pdf"]
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals or terminals")


def files(folder):
    return {path.name: path.read_bytes() for path in sorted(folder.glob("[!.]*.*"))}


def test_check_prints_one_table_for_ships_that_share_their_costs(write):
    assert babord("check", write()).stdout.count("Point of sail") == 1
    fleets = ["a frigate B2 S", "b cutter D2 S", "c merchant F2 S anchored: true"], ["d ship_of_the_line N9 NW"]
    rules = "rules: {ship_types: {cutter: {movement: {running: {ahead: 2}}}}}"
    told = babord("check", write(content=battle(*fleets, more=rules))).stdout
    assert [line for line in told.splitlines() if line.startswith("Movement costs for")] == [
        "Movement costs for a and d:",
        "Movement costs for b:",
    ]


def test_check_shows_costs_and_who_opens(write):
    result = babord("check", write())
    rows = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert result.returncode == 0
    assert "NE close-hauled 3 2 1 < Sylphe" in rows
    assert "N in irons 1 forbidden 1" in rows
    assert "Sylphe goes first" in result.stdout


def test_a_problem_is_shown_as_a_compiler_would(write, tmp_path):
    write(content=edited("title", "titre", "frigate", "fregatte"))
    result = babord("check", "duel.yaml", cwd=tmp_path)
    assert result.returncode == 1
    assert result.stdout.splitlines()[:4] == [
        "duel.yaml:11:15: erreur[unknown-type]: `fregatte` n’est pas un type de navire",
        " 11 |         type: fregatte",
        "    |               ^^^^^^^^",
        "    = Vouliez-vous dire `frégate` ? Les types sont vaisseau, frégate, cotre et marchand."
        " Vous pouvez aussi indiquer un nombre de canons (`74`), un rang (`3e rang`) ou un type historique :"
        " trois-ponts, deux-ponts,"
        " corvette, sloop de guerre, chebec, vaisseau rasé, brick, goélette, lougre, sloop, canonnière, brûlot,"
        " bombarde, vaisseau de compagnie, flûte, transport ou gabare."
        " Pour ajouter votre propre type, tapez `règles: {types de navire: {fregatte: {pm: 4, pc: 3}}}`.",
    ]


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send a process its own Ctrl-C")
@pytest.mark.parametrize("module", ["yaml", "click", "babord.jobs.build"])
def test_ctrl_c_during_an_import_prints_no_traceback(module, tmp_path):
    script = f"""
import runpy, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(lambda event, what: event == "import" and what[0] == {module!r} and signal.raise_signal(signal.SIGINT))
runpy.run_module("babord", run_name="__main__")
"""
    call = [sys.executable, "-c", script, "build", "premier-duel"]
    result = subprocess.run(call, capture_output=True, cwd=tmp_path)
    assert (bool(result.returncode), b"Traceback" in result.stderr) == (True, False)


def test_too_many_take_home_games_are_called_so(write):
    told = babord("check", write(content="event: E\ntake_home: {fr: 600, en: 600}\ntables: [premier-duel]")).stdout
    assert "1000 take-home games" in told


def test_strict_fails_on_warnings(write):
    path = write(content=edited("heading: NE", "heading: N"))
    assert [babord("check", path, *flags).returncode for flags in ([], ["--strict"], ["--json", "--strict"])] == [
        0,
        1,
        1,
    ]


@pytest.mark.parametrize("encoding", ["cp850", "cp1252"])
def test_output_survives_a_windows_console(write, encoding):
    path = write(content=edited("title", "titre", "Sylphe", "Россия"))
    assert "commence" in babord("check", path, PYTHONIOENCODING=encoding).stdout
    assert json.loads(babord("check", path, "--json", PYTHONIOENCODING=encoding).stdout)["files"][0]["windward"][0] == [
        "Россия"
    ]


def test_nothing_in_a_file_can_steer_the_terminal(write):
    result = babord(
        "check", write(content=edited("Duel", "\x1b[2J\u202eDuel", "frigate", '"\\e]0;x\\a"', "NE", '"\\e[1m"'))
    )
    assert result.returncode == 1
    assert not {"\x1b", "\x07", "\u202e"} & set(result.stdout)


@pytest.mark.parametrize(
    "call",
    [
        "check",
        "build convoi --paper B9",
        "build convoi --only maps",
        "build convoi --only checklist",
        "blank --wind north-east --size 1x1m",
        "blank --wind north --size 120x80",
        "blank --wind north --size 9x9m",
        "blank --wind north --size 1x1m --hex 2",
        "playtest convoi --bots novice,admiral",
        "playtest convoi --bots novice,novice,novice",
        "playtest festival --bots novice,novice",
        "new --size 20x20cm -o new.yaml",
    ],
)
def test_a_wrong_call_is_status_two_and_writes_nothing(call, tmp_path):
    assert babord(*call.split(), cwd=tmp_path).returncode == 2
    assert not list(tmp_path.iterdir())


def test_build_writes_the_same_bytes_every_time(write, tmp_path):
    path = write("mes scénarios/l'été 1.yaml", resources.shipped()["convoi"].read_bytes())
    for output, hashing in (("un é", "1"), ("deux", "2")):
        result = babord("build", path, "-o", tmp_path / output, PYTHONHASHSEED=hashing)
        assert (result.returncode, result.stderr) == (0, "")
    assert list(files(tmp_path / "deux" / "l'été 1")) == KIT
    assert files(tmp_path / "un é" / "l'été 1") == files(tmp_path / "deux" / "l'été 1")


def test_a_folder_builds_its_good_files_and_no_kit_for_a_bad_one(write, tmp_path):
    write("in/good.yaml", edited("Duel", "../../escape"))
    write("in/bad.yml", edited("north", "up"))
    write("in/house.yaml", "to_hit: [4, 5]")
    result = babord("build", "in", "--only", "cards", cwd=tmp_path)
    assert (result.returncode, "bad.yml:2:7" in result.stderr) == (1, True)
    assert [path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.pdf")] == ["output/good/cards.pdf"]


def test_only_warns_when_the_rest_came_from_other_input(write, tmp_path):
    babord("build", write(), cwd=tmp_path)
    before = files(tmp_path / "output" / "duel")
    assert babord("build", write(), "--only", "cards", cwd=tmp_path).stderr == ""
    assert (
        "kit.pdf"
        in babord("build", write(content=edited("Alert", "Swift")), "--only", "cards,map", cwd=tmp_path).stderr
    )
    assert [name for name, data in files(tmp_path / "output" / "duel").items() if data != before[name]] == ["cards.pdf"]


def test_a_place_that_cannot_be_written_is_named(write, tmp_path):
    result = babord("build", write(), "-o", write("taken"))
    assert (result.returncode, "taken" in result.stderr) == (1, True)


def test_blank_fills_the_table(tmp_path):
    assert (
        babord(
            "blank", "--wind", "ouest", "--size", "120x80cm", "--hex", "5cm", "--lang", "fr", cwd=tmp_path
        ).returncode
        == 0
    )
    made = files(tmp_path / "output" / "blank")
    assert list(made) == KIT[1:]
    width, height = size(pages(made["map.pdf"])[0])
    assert (1150 < width - 6 <= 1200, 756 < height - 6 <= 800) == (True, True)
    assert all(kind in texts(made["cards.pdf"])[0] for kind in ("Vaisseau", "Frégate", "Cotre", "Marchand"))


def test_blank_takes_house_rules(write, tmp_path):
    call = ["blank", "--wind", "north", "--size", "50x50cm", "--only", "cards", "--rules"]
    assert babord(*call, write("house.yaml", "ship_types: {brig: {pm: 5, pc: 3}}"), cwd=tmp_path).returncode == 0
    assert "Brig" in texts((tmp_path / "output" / "blank" / "cards.pdf").read_bytes())[1]
    assert [babord(*call, path, cwd=tmp_path).returncode for path in (write("bad.yaml", "arc: 9"), write())] == [1, 2]


def test_check_names_the_table_at_fault(write, tmp_path):
    write()
    write("bad.yaml", edited("N9", "Z9"))
    write(
        "event.yaml",
        "event: Show\ntables:\n  - {scenario: duel.yaml, copies: 2}\n  - bad.yaml\n  - lost.yaml\n  - event.yaml\n",
    )
    result = babord("check", "event.yaml", cwd=tmp_path)
    assert (result.returncode, "Table 3: bad.yaml\nbad.yaml:16:" in result.stdout.replace("\r", "")) == (1, True)
    entries = json.loads(babord("check", "event.yaml", "--json", cwd=tmp_path).stdout)["files"]
    assert [
        (e["path"], e["valid"], e.get("tables"), [(p["code"], p["line"]) for p in e["problems"]]) for e in entries
    ] == [
        ("event.yaml", False, None, [("unreadable", 5), ("bad-value", 6)]),
        ("duel.yaml", True, [1, 2], []),
        ("bad.yaml", False, [3], [("off-map", 16)]),
    ]


def test_a_missing_file_does_not_become_the_shipped_scenario_of_that_name(tmp_path):
    result = babord("check", "convoi.yaml", cwd=tmp_path)
    assert (result.returncode, "Did you mean `convoi`?" in result.stdout) == (1, True)


def test_list_and_version():
    listed = babord("list").stdout
    assert all(name in listed for name in ("belle-poule", "festival", "85 × 55 cm", "Three privateers"))
    assert "Trois corsaires" in babord("list", LC_ALL="fr_FR.UTF-8").stdout
    assert babord_alone("--version").stdout.strip() == f"babord {__version__}"


@pytest.mark.parametrize("verb", [["new", "--seed", "1"], ["rules"]])
def test_no_file_is_overwritten_unasked(write, verb):
    path = write()
    assert (babord(*verb, "-o", path).returncode, path.read_text()) == (1, DUEL)
    assert babord(*verb, "-o", path, "--force").returncode == 0
    assert (path.read_bytes() != DUEL.encode(), babord("check", "--strict", path).returncode) == (True, 0)


@pytest.mark.parametrize(
    ("table", "flags", "said"),
    [
        ("duel.yaml", [], "la table 2 s’imprime en anglais"),
        ("duel.yaml", ["--lang", "fr"], "à la table 2, le texte de la situation reste en anglais"),
        ("{scénario: duel.yaml, langue: en}", [], ""),
    ],
)
def test_an_event_names_the_tables_that_print_in_another_language(write, tmp_path, table, flags, said):
    write(content=DUEL + "briefing: Sink them.")
    event = write("fête.yaml", f"événement: Fête\ntables: [convoi, {table}]")
    results = [babord("build", event, "--only", "checklist", *flags, cwd=tmp_path)]
    results += [] if flags else [babord("check", "--strict", event)]
    for result in results:
        assert (result.returncode, said in result.stderr, bool(result.stderr)) == (0, True, bool(said))


@posix
def test_ctrl_c_gives_the_figures_so_far(write, tmp_path):
    log = tmp_path / "games.jsonl"
    call = command("playtest", write(), "--games", 10**7, "--json", "--log", log)
    with subprocess.Popen(call, stdout=subprocess.PIPE, env=environment()) as process:
        while process.poll() is None and not (log.exists() and log.stat().st_size):
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        figures = json.loads(process.stdout.read())
    assert 0 < figures["games"] == json.loads(log.read_text().splitlines()[-1])["game"] < 10**7


@posix
@pytest.mark.parametrize(("variables", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_a_terminal_gets_a_progress_bar_and_colour(write, tmp_path, variables, coloured):
    import pty

    ours, theirs = pty.openpty()
    call = command("build", write(content=edited("heading: NE", "heading: N")), "--only", "cards")
    env = environment(TERM="xterm", NO_COLOR="") | variables
    with subprocess.Popen(call, stdout=theirs, stderr=theirs, cwd=tmp_path, env=env):
        shown = b""
        while b"Wrote" not in shown:
            shown += os.read(ours, 4096)
    assert (b"100%" in shown, b"\x1b[33m\x1b[1mwarning" in shown) == (True, coloured)
