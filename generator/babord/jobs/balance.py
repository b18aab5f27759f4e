"""Finding small changes that make a lopsided scenario even."""

from collections.abc import Generator
from contextlib import closing

from babord.bots.balance.search import Search
from babord.checks.files import Checked
from babord.jobs.playtest import bot_names
from babord.progress import Progress, Work

_STEPS = 1000


def balance(checked: Checked, bots: str = "novice", seed: int = 1) -> Work[Search]:
    """Search from a valid scenario. The result has the best so far, whenever the work is stopped."""
    search = Search(checked, bot_names(bots, checked.subject), seed)
    return _as_work(search, search.games())


def retest(search: Search) -> Work[Search]:
    """Play the best of a search that was stopped on new dice, since the search's own games flatter it."""
    return _as_work(search, search.stop())


def _as_work(search: Search, games: Generator[None, None, None]) -> Work[Search]:
    with closing(games):
        for _ in games:
            yield Progress(min(_STEPS - 1, int(search.progress * _STEPS)), _STEPS, search)
    yield Progress(_STEPS, _STEPS, search)
