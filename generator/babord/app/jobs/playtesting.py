"""The games that `babord playtest` plays by default, with the figures so far."""

from dataclasses import replace

from babord.app.dispatch import Json
from babord.app.jobs.plan_pictures import plan_pictures
from babord.app.jobs.running import JobInput
from babord.bots.event import EventPlaytest
from babord.bots.match import DEFAULT_GAMES, Match
from babord.bots.replay import typical_game
from babord.bots.report import playtest_report
from babord.engine.sides import Sides
from babord.jobs.playtest import playtest
from babord.model.event import Event
from babord.model.scenario import Scenario
from babord.progress import Progress, Work
from babord.wording.phrases import Words

_GAMES_BETWEEN_REPORTS = 50


def figures(given: JobInput, bot: str = "novice") -> Work[Json]:
    """Sends a scenario's report every few games; or, after each scenario of an event, its `verdicts` and `caveats`."""
    words, subject, reported = given.words, given.checked.subject, 0
    # A report names sides in the scenario's language, which here is to be the page's.
    if isinstance(subject, Event):
        tables = (replace(one, scenario=replace(one.scenario, language=words.language)) for one in subject.tables)
        subject = replace(subject, tables=tuple(tables))
    else:
        subject = replace(subject, language=words.language)
    for done, of, played in playtest(subject, bot, DEFAULT_GAMES, one_at_a_time=True):
        news = None
        if isinstance(played, Match) and done >= min(of, reported + _GAMES_BETWEEN_REPORTS):
            news = _report(played, words)
        elif isinstance(played, EventPlaytest) and done >= reported + DEFAULT_GAMES:
            verdicts = played.verdicts(words)[: done // DEFAULT_GAMES]
            news = {
                "verdicts": [
                    one._asdict()
                    | {"findings": [told._asdict() for told in one.findings], "typical": typical_game(match.tally)}
                    for one, (_, match) in zip(verdicts, played.matches, strict=False)
                ],
                "caveats": played.caveats(words),
            }
        reported = done if news else reported
        yield Progress(done, of, news)


def side_colours(scenario: Scenario) -> dict[int | None, str]:
    """The colour of each side's first fleet."""
    return {index: side.fleets[0].colour for index, side in enumerate(Sides(scenario).all)}


def _report(match: Match, words: Words) -> Json:
    """The figures so far. Once all the games are played, it has the findings, the verdicts and the pictures too."""
    report, colours, tally = playtest_report(match, words), side_colours(match.scenario), match.tally
    names = [*(name[words.language] for name in match.scenario.side_names), report.results[-1][0]]
    sides = [*range(tally.sides), None]
    news: Json = report._asdict() | {"findings": [], "verdicts": []}
    news["results"] = [
        {"name": name, "figures": told, "share": tally.wins[side] / tally.games, "colour": colours.get(side)}
        for side, name, (_, told) in zip(sides, names, report.results, strict=True)
    ]
    if tally.games == DEFAULT_GAMES:
        plan = plan_pictures(match, [finding.game for finding in report.findings], words)
        news |= {"findings": [one._asdict() for one in report.findings], "verdicts": report.verdicts, "plan": plan}
    return news
