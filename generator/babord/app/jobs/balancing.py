"""The search of `babord balance`, with the best that it has found so far."""

from babord.app.dispatch import Json
from babord.app.jobs.playtesting import side_colours
from babord.app.jobs.running import JobInput
from babord.bots.balance.racing import Result
from babord.bots.balance.report import Section, balance_report
from babord.bots.balance.search import Search
from babord.cache import fingerprint
from babord.errors import UserError
from babord.jobs.balance import balance
from babord.progress import Progress, Work
from babord.wording.phrases import Words

_GAMES_BETWEEN_REPORTS = 250


def suggestions(given: JobInput, bot: str = "novice") -> Work[Json]:
    """Sends a report now and then. Each stands alone, so the last one serves if the search is cancelled."""
    if not (given.checked.scenario and given.checked.source):
        raise UserError("app.needs-valid")
    found_for = fingerprint(given.checked.source.text)
    for games, (done, of, search) in enumerate(balance(given.checked, bot)):
        is_due = done == of or games % _GAMES_BETWEEN_REPORTS == 0
        yield Progress(done, of, _report(search, found_for, given.words) if search and is_due else None)


def _report(search: Search, found_for: str, words: Words) -> Json:
    report = balance_report(search, words)
    colours = side_colours(search.scenario)

    def shown(section: Section, result: Result) -> Json:
        tallies = [tally for tally in (result.chosen, result.other) if tally.games]
        shares = [[(tally.share(side), colours[side]) for side in range(tally.sides)] for tally in tallies]
        values = [change._asdict() for change in result.changes]
        return {
            "sentences": section.sentences,
            "warning": section.warning,
            "results": [
                {"bots": bots, "figures": figures, "shares": parts}
                for (bots, figures), parts in zip(section.results, shares, strict=True)
            ],
            "change": {"op": "balance", "found_for": found_for, "values": values},
        }

    return {
        "before": shown(report.before, search.before),
        "findings": [finding._asdict() for finding in report.findings],
        "verdict": report.verdict,
        "suggestions": list(map(shown, report.suggestions, search.suggestions)),
        "notes": report.notes,
    }
