"""Games spread over the cores are the games of one core."""

import json
import multiprocessing
import os
import re
import signal
import subprocess
import sys
import time
from concurrent.futures import Future
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from babord.bots import pool as pooling
from babord.bots.match import BOTS, Match
from babord.bots.pool import Pool
from flawed import FLAWED
from support import DUEL, command, environment, scenario

linux = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")


@pytest.fixture
def eager(monkeypatch):
    """Workers start after the first game."""
    monkeypatch.setattr(pooling, "_FIRST_LOOK", 0)
    monkeypatch.setattr(pooling, "_WORTH_WORKERS", 0)


def until_workers_help(pool, matches):
    """Play more and more games, until some of those that were counted came from a worker."""
    deadline, helped = time.monotonic() + 60, False
    while not helped:
        assert time.monotonic() < deadline
        own, played = pool._own_games, pool.played
        list(pool.play([(match, match.games + 500) for match in matches]))
        helped = pool._own_games - own < pool.played - played


@pytest.mark.parametrize("bot", BOTS)
def test_a_game_depends_on_its_number_and_not_on_those_before_it(bot):
    battle, chunks = scenario(FLAWED["friends-collide"]), []
    match = Match(battle, [bot], 5)
    for _ in range(6):
        match.play(chunks.append)
    assert [list(Match(battle, [bot], 5).playing(number, True))[-1].log for number in (6, 2)] == [chunks[5], chunks[1]]
    assert len({chunk.partition("\n")[0][10:] + str(len(chunk)) for chunk in chunks}) > 3


def test_many_cores_give_the_tally_and_the_log_of_one(eager):
    battles = [scenario(FLAWED[code]) for code in ("out-early", "decided-by-lot")]
    spread, logged = [Match(battle) for battle in battles], []
    with closing(Pool(2 if sys.platform == "win32" else 3)) as pool:  # under Wine 8, any pool of two workers stalls
        until_workers_help(pool, spread)
        list(pool.play([(spread[0], spread[0].games + 300)], logged.append))
    assert multiprocessing.active_children() == []
    assert [one.tally for one in spread] == [Match(one.scenario).play_until(one.games) for one in spread]
    alone = Match(battles[0])
    assert logged == [list(alone.playing(spread[0].games - back, True))[-1].log for back in range(299, -1, -1)]


def test_a_worker_that_is_killed_loses_no_game(eager):
    match = Match(scenario(FLAWED["often-stuck"]))
    with closing(Pool(2)) as pool:
        until_workers_help(pool, [match])
        games = match.games + 400
        for count, _ in enumerate(pool.play([(match, games)])):
            for worker in multiprocessing.active_children() if count == 20 else ():
                worker.kill()
    assert match.tally == Match(match.scenario).play_until(games)


def test_work_does_not_pile_up_for_a_worker_that_is_slow_to_start():
    sent, pool, match = [], Pool(2), Match(scenario(FLAWED["often-stuck"]))
    pool._executor = SimpleNamespace(submit=lambda *_: sent.append(Future()) or sent[-1])
    pool._seconds, pool._own_games = 0.01, 1
    for games in (100, 200):
        list(pool.play([(match, games)]))
    assert (len(sent), match.tally) == (3, Match(match.scenario).play_until(200))


def test_a_short_run_loads_nothing_for_the_pool(write):
    script = "import sys, babord.cli as c; c.babord(standalone_mode=False); print('multiprocessing' in sys.modules)"
    call = [sys.executable, "-c", script, "playtest", write(), "--games", "3", "--json"]
    assert subprocess.run(call, capture_output=True, text=True, env=environment()).stdout.splitlines()[-1] == "False"


def running_in_session(leader):
    found = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, _, _, session, *_ = path.read_text().rpartition(")")[2].split()
        except OSError:  # it has ended meanwhile
            continue
        found += [int(path.parent.name)] * (int(session) == leader and state != "Z")
    return found


@linux
@pytest.mark.parametrize("how", ["ctrl-c", "terminate all", "kill the command"])
def test_no_worker_outlives_the_command_and_ctrl_c_gives_the_figures_so_far(write, how):
    script = "import babord.bots.pool as pool; pool._cores = lambda: 3; from babord.__main__ import main; main()"
    call = [sys.executable, "-c", script, *command("playtest", write(), "--games", 10**7, "--json")[3:]]
    deaf, pipes = [], {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(call, **pipes, env=environment(), start_new_session=True) as process:
        while process.poll() is None and len(running_in_session(process.pid)) < 4:  # a worker is only loading
            time.sleep(0.01)
        for pid in running_in_session(process.pid):
            if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes():
                blocked = re.search(r"SigBlk:\s*(\w+)", Path(f"/proc/{pid}/status").read_text())[1]
                deaf.append(bool(int(blocked, 16) >> (signal.SIGINT - 1) & 1))
        if how == "kill the command":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGINT if how == "ctrl-c" else signal.SIGTERM)
        stdout, stderr = process.communicate(timeout=60)  # a worker would keep the pipes open
    assert set(deaf) == {True}
    if how != "kill the command":
        figures = json.loads(stdout)
        match = Match(scenario(DUEL))
        match.play_until(figures["games"])
        assert (process.returncode, figures, b"Traceback" in stderr) == (0, match.figures(), False)
    while running_in_session(process.pid):
        time.sleep(0.01)
