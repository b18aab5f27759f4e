"""The search of `babord balance`, with the best that it has found so far."""

from itertools import count

from babord.app.dispatch import Json, one_of
from babord.app.editing.changes import Refused
from babord.app.jobs.playtesting import side_colours
from babord.app.jobs.report_words import ReportWords
from babord.app.jobs.running import JobInput, Progress, Work
from babord.bots.balance.report import Section, balance_report
from babord.bots.balance.search import Result, Search
from babord.bots.match import BOTS
from babord.printing.folder.writing import fingerprint
from babord.wording.phrases import Words

_STEPS = 1000  # of the progress bar
_ADVANCE = 0.03  # seconds
_ADVANCES_BETWEEN_REPORTS = 8


def balance(given: JobInput, bot: str = "novice") -> Work:
    """Sends a report now and then. Each stands alone, so the last one serves if the search is cancelled."""
    if not (given.source and given.checked and given.checked.scenario):
        raise Refused(given.words("app.needs-valid"))
    search, found_for = Search(given.source, [one_of(bot, BOTS)]), fingerprint(given.source.text)
    for number in count():
        if not search.advance(_ADVANCE):
            break
        is_due = number % _ADVANCES_BETWEEN_REPORTS == 0
        yield Progress(
            int(search.progress * _STEPS), _STEPS, _report(search, found_for, given.words) if is_due else None
        )
    yield Progress(_STEPS, _STEPS, _report(search, found_for, given.words))


def _report(search: Search, found_for: str, words: Words) -> Json:
    report = balance_report(search, ReportWords(words.language), on_screen=True)
    colours = side_colours(search.scenario)

    def shown(section: Section, result: Result) -> Json:
        tallies = [tally for tally in (result.chosen, result.other) if tally.games]
        shares = [[(tally.share(side), colours[side]) for side in range(tally.sides)] for tally in tallies]
        values = [change._asdict() for change in result.changes]
        return {
            "sentences": section.sentences,
            "results": [
                {"bots": bots, "figures": figures, "shares": parts}
                for (bots, figures), parts in zip(section.results, shares, strict=True)
            ],
            "change": {"op": "balance", "found_for": found_for, "values": values},
        }

    return {
        "before": shown(report.before, search.before),
        "verdict": report.verdict,
        "suggestions": list(map(shown, report.suggestions, search.suggestions)),
        "notes": report.notes,
    }
