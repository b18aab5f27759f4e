"""The games that `babord playtest` plays by default, with the figures so far."""

from dataclasses import replace

from babord.app.dispatch import Json, one_of
from babord.app.editing.changes import Refused
from babord.app.jobs.report_words import ReportWords
from babord.app.jobs.running import JobInput, Progress, Work
from babord.bots.match import BOTS, DEFAULT_GAMES, Match
from babord.bots.report import playtest_report
from babord.engine.sides import Sides
from babord.model.scenario import Scenario
from babord.wording.phrases import Words

_GAMES_BETWEEN_REPORTS = 50


def playtest(given: JobInput, bot: str = "novice") -> Work:
    if not (given.checked and given.checked.scenario):
        raise Refused(given.words("app.needs-valid"))
    # The report names sides in the scenario's language, which here is to be the page's.
    match = Match(replace(given.checked.scenario, language=given.words.language), [one_of(bot, BOTS)])
    for games in range(1, DEFAULT_GAMES + 1):
        match.play()
        is_due = games % _GAMES_BETWEEN_REPORTS == 0 or games == DEFAULT_GAMES
        yield Progress(games, DEFAULT_GAMES, _report(match, given.words) if is_due else None)


def side_colours(scenario: Scenario) -> dict[int, str]:
    """The colour of each side's first fleet."""
    sides = Sides(scenario)
    return {sides.of_fleet(index): fleet.colour for index, fleet in reversed(list(enumerate(scenario.fleets)))}


def _report(match: Match, words: Words) -> Json:
    figures, scenario = match.figures(), match.scenario
    report, colours = playtest_report(figures, ReportWords(words.language)), side_colours(scenario)
    counts = [*figures["wins"].items(), (report.results[-1][0], figures["draws"])]
    return report._asdict() | {
        "verdicts": report.verdicts if figures["games"] == DEFAULT_GAMES else [],
        "results": [
            {"name": name, "figures": told, "share": count / figures["games"], "colour": colours.get(side)}
            for side, ((name, count), (_, told)) in enumerate(zip(counts, report.results, strict=True))
        ],
    }
