"""Spreading bot games over the machine's cores. A game is the same wherever it is played, and they count in order."""

import os
import pickle
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from babord.bots.match import Log, Match
from babord.bots.record import GameRecord

if TYPE_CHECKING:
    from concurrent.futures import Future, ProcessPoolExecutor

_MOST_CORES = 16  # each worker has its own memory
# In seconds of play. Workers start once the first has been spent, if the whole looks longer than the second.
_FIRST_LOOK, _WORTH_WORKERS = 0.15, 1.0
_BATCH_SECONDS = 0.05
_BATCHES_EACH = 3  # that a worker is given ahead


@dataclass
class _Batch:
    match: Match
    numbers: range
    future: "Future[list[GameRecord]] | None" = None
    records: list[GameRecord] = field(default_factory=list)  # those played here

    def finished(self) -> list[GameRecord] | None:
        if self.future and self.future.done() and not self.future.exception():
            return self.future.result()
        return self.records if len(self.records) == len(self.numbers) else None


class Pool:
    """Plays matches in this process and, if they take long, in a worker on each other core too. Close it after use.

    This process never waits: when it has nothing else to do, it plays what a worker has yet to finish.
    """

    def __init__(self, cores: int | None = None) -> None:
        self.played = 0  # games counted
        self._workers = min(cores or _cores(), _MOST_CORES) - 1
        self._executor: ProcessPoolExecutor | None = None
        # Those that were played here meanwhile count too, or a worker that is slow to start would never catch up.
        self._sent: list[Future[list[GameRecord]]] = []
        self._seconds, self._own_games = 0.0, 0  # of play in this process

    def play(self, wanted: Iterable[tuple[Match, int]], log: Log | None = None) -> Iterator[None]:
        """Play until each match has that many games, and yield often. The matches advance together."""
        left = {match: range(match.games + 1, games + 1) for match, games in wanted if games > match.games}
        order_for = cache(_order)  # a run that starts no worker pickles nothing
        batches, in_all = deque[_Batch](), {match: len(numbers) for match, numbers in left.items()}

        def next_batch() -> _Batch:
            match = max(left, key=lambda one: len(left[one]) / in_all[one])
            size = 1
            if self._executor:  # batches shrink towards the end, so that all the cores finish together
                share = sum(map(len, left.values())) // (_BATCHES_EACH * self._workers + 1)
                size = max(1, min(share, int(_BATCH_SECONDS * self._own_games / self._seconds)))
            batches.append(batch := _Batch(match, left[match][:size]))
            left[match] = left[match][size:]
            if not left[match]:
                del left[match]
            return batch

        own: _Batch | None = None  # the one that this process is playing
        while left or batches:
            if self._workers and not self._executor and self._is_long(sum(map(len, left.values()))):
                self._start()
            self._sent = [future for future in self._sent if not future.done()]
            for _ in range(_BATCHES_EACH * self._workers - len(self._sent)) if self._executor else ():
                if left:
                    self._send(batch := next_batch(), order_for(batch.match), bool(log))
            if not own or own.finished():
                # Finished batches wait for those before them, so only so many may be under way.
                has_room = left and len(batches) <= 4 * _BATCHES_EACH * self._workers
                waiting = batches if left else reversed(batches)
                own = next_batch() if has_room else next((one for one in waiting if not one.finished()), None)
            if own:
                own.records.append((yield from self._play_here(own, bool(log))))
            while batches and (records := batches[0].finished()):
                match = batches.popleft().match
                for record in records:
                    match.add(record, log)
                    self.played += 1
                    yield

    def close(self) -> None:
        if self._executor:
            self._stop.send_bytes(b"stop")
            self._executor.shutdown(cancel_futures=True)
            self._executor = None

    def _is_long(self, games_left: int) -> bool:
        return self._seconds > _FIRST_LOOK and self._seconds * (1 + games_left / self._own_games) > _WORTH_WORKERS

    def _play_here(self, batch: _Batch, logged: bool) -> Generator[None, None, GameRecord]:
        """Play the batch's next game, and time it without the pauses."""
        start = time.perf_counter()
        for record in batch.match.playing(batch.numbers[len(batch.records)], logged):
            self._seconds += time.perf_counter() - start
            if not record:
                yield
            start = time.perf_counter()
        self._own_games += 1
        assert record
        return record

    def _start(self) -> None:
        # Not at the top: the browser's Python has no processes, and a short run need not load them.
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor

        context = multiprocessing.get_context("spawn")  # a fork is unsafe beside the app's threads, or a progress bar's
        stopped, self._stop = context.Pipe(duplex=False)
        self._executor = ProcessPoolExecutor(self._workers, context, _become_worker, (stopped,))

    def _send(self, batch: _Batch, order: bytes, logged: bool) -> None:
        from concurrent.futures import BrokenExecutor

        assert self._executor
        # This may start a worker, which must not hear the terminal's Ctrl-C even while it loads.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT]) if sys.platform != "win32" else None
        try:
            batch.future = self._executor.submit(_play_batch, order, batch.numbers, logged)
            self._sent.append(batch.future)
        except BrokenExecutor:  # a worker was killed
            self._workers = 0
        finally:
            if mask is not None:
                signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _cores() -> int:
    """How many cores this process may use. The browser has one."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _order(match: Match) -> bytes:
    """What a worker needs to play the match's games. The club, whose logo may be large, has no part in them."""
    return pickle.dumps((replace(match.scenario, club=None), match.bot_names, match.seed))


# The rest runs in a worker.

_stopped: Any = None  # readable once the pool is closed
_latest: Match | None = None


def _become_worker(stopped: object) -> None:
    import gc
    import multiprocessing

    global _stopped
    _stopped, parent = stopped, multiprocessing.parent_process()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(100_000)  # games make many objects and few cycles

    def end_with_parent() -> None:
        assert parent
        parent.join()
        os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()


@lru_cache(maxsize=64)
def _match_of(order: bytes) -> Match:
    global _latest
    scenario, bots, seed = pickle.loads(order)
    _latest = Match(scenario, bots, seed, like=_latest)
    return _latest


def _play_batch(order: bytes, numbers: range, logged: bool) -> list[GameRecord]:
    match, records = _match_of(order), []
    for number in numbers:
        for record in match.playing(number, logged):
            if record:
                records.append(record)
            elif _stopped.poll():
                return []
    return records
