"""The games that `babord playtest` plays at each table of an event."""

from dataclasses import replace

from babord.app.dispatch import one_of
from babord.app.editing.changes import Refused
from babord.app.jobs.running import JobInput, Progress, Work
from babord.bots.event import EventPlaytest
from babord.bots.match import BOTS, DEFAULT_GAMES


def playtest(given: JobInput, bot: str = "novice") -> Work:
    """After each scenario's games, sends the `verdicts` so far, and the `caveats`."""
    words, event = given.words, given.checked and given.checked.event
    if not event:
        raise Refused(words("app.needs-valid"))
    # A verdict names sides in its scenario's language, which here is to be the page's.
    tables = tuple(replace(one, scenario=replace(one.scenario, language=words.language)) for one in event.tables)
    games = EventPlaytest(replace(event, tables=tables), one_of(bot, BOTS))
    total = DEFAULT_GAMES * len(games.matches)
    for played, (_, match) in enumerate(games.matches):
        for done in range(played * DEFAULT_GAMES, (played + 1) * DEFAULT_GAMES):
            yield Progress(done, total)
            match.play()
        verdicts = [verdict._asdict() for verdict in games.verdicts(words)[: played + 1]]
        yield Progress(done + 1, total, {"verdicts": verdicts, "caveats": games.caveats(words)})
