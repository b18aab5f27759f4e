"""Having bots play a scenario, or each scenario of an event."""

import io
from contextlib import ExitStack, closing
from pathlib import Path

from babord.bots.event import EventPlaytest
from babord.bots.match import BOTS, DEFAULT_GAMES, Match
from babord.bots.pool import Pool
from babord.errors import UserError
from babord.files.writing import reported_as
from babord.model.event import Event
from babord.model.scenario import Scenario
from babord.progress import Progress, Work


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
        pool = stack.enter_context(closing(Pool()))
        for together in [[match] for match in matches] if one_at_a_time else [matches]:
            for _ in pool.play([(match, games) for match in together], write):
                if pool.played < total:
                    yield Progress(pool.played, total, played)
    yield Progress(total, total, played)


def chart(match: Match, language: str) -> bytes:
    """The PDF of one page that shows a match, which must have at least one game."""
    from babord.drawing.page import BoundPage
    from babord.drawing.pdf import write_pdf
    from babord.drawing.pdf_content import PageContents
    from babord.printing.parts.battle_plan import battle_plan
    from babord.printing.parts.settings import PrintSettings

    settings, file = PrintSettings(language), io.BytesIO()
    kind = settings.words("playtest.kind")
    page = BoundPage(battle_plan(match, settings), ((0, kind),))
    write_pdf(file, [page], f"{match.scenario.title[language]} – {kind}", language, PageContents())
    return file.getvalue()
