"""Having bots play a scenario, or each scenario of an event."""

from contextlib import ExitStack
from itertools import islice
from pathlib import Path

from babord.bots.event import EventPlaytest
from babord.bots.match import BOTS, DEFAULT_GAMES, Match
from babord.errors import UserError
from babord.files.writing import reported_as
from babord.model.event import Event
from babord.model.scenario import Scenario
from babord.progress import Progress, Work

_ACTIONS_AT_A_TIME = 20  # a game of a large battle is too long to wait for


def bot_names(typed: str, subject: Scenario | Event) -> list[str]:
    """The bots in a text with commas: one for all fleets or, for a scenario, one for each."""
    names = [name.strip().lower() for name in typed.split(",")]
    fleets = len(subject.fleets) if isinstance(subject, Scenario) else 1
    if len(names) not in (1, fleets) or not set(names) <= BOTS.keys():
        code = "terminal.bots" if isinstance(subject, Scenario) else "terminal.one-bot"
        raise UserError(code, "--bots", bots=list(BOTS), fleets=fleets)
    return names


def playtest(
    subject: Scenario | Event,
    bots: str = "novice",
    games: int = DEFAULT_GAMES,
    seed: int = 1,
    log: Path | None = None,
    one_at_a_time: bool = False,
) -> Work[Match | EventPlaytest]:
    """Play so many games of each scenario. The result holds those that are finished, whenever the work is stopped.

    An event's scenarios take turns, so that all have figures, unless they are played `one_at_a_time`.
    """
    names = bot_names(bots, subject)
    if isinstance(subject, Event) and log:
        raise UserError("terminal.no-event-log", "--log")
    played = EventPlaytest(subject, names[0], seed) if isinstance(subject, Event) else Match(subject, names, seed)
    matches = [played] if isinstance(played, Match) else [match for _, match in played.matches]
    total = games * len(matches)
    with ExitStack() as stack:
        write = None
        if log:
            stack.enter_context(reported_as(log))
            write = stack.enter_context(log.open("w", encoding="utf-8", newline="\n")).write
        for done in range(total):
            match = matches[done // games if one_at_a_time else done % len(matches)]
            for _ in islice(match.actions(write), 0, None, _ACTIONS_AT_A_TIME):
                yield Progress(done, total, played)
    yield Progress(total, total, played)
