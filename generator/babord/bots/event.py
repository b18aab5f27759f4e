"""Bot games of an event: each distinct table, under the event's rules."""

from typing import NamedTuple

from babord.bots.estimate import minutes
from babord.bots.findings import findings
from babord.bots.match import Json, Match
from babord.bots.report import ToldFinding, percent, told_findings, verdict_names
from babord.model.event import Event
from babord.model.scenario import Scenario
from babord.wording.phrases import Words


class TableVerdict(NamedTuple):
    """One row of an event's playtest, in words."""

    tables: list[int]
    title: str
    verdict: str
    shares: str  # of all games: each side's wins, then the draws
    length: str
    even: bool  # and with no other verdict, and no finding
    findings: list[ToldFinding]


class EventPlaytest:
    """One match for each scenario of an event. Each gives the games that the scenario would give alone."""

    def __init__(self, event: Event, bot: str = "novice", seed: int = 1) -> None:
        self.event, self.bot, self.seed = event, bot, seed
        tables: dict[Scenario, list[int]] = {}
        for table in event.tables:
            tables.setdefault(table.scenario, []).append(table.number)
        self.matches = [(numbers, Match(scenario, [bot], seed)) for scenario, numbers in tables.items()]

    @property
    def games(self) -> int:
        """How many games every table has played."""
        return min(match.tally.games for _, match in self.matches)

    def figures(self) -> Json:
        """What `playtest --json` prints for an event."""
        scenarios = []
        for tables, match in self.matches:
            figures, title = match.figures(), match.scenario.title[match.scenario.language]
            length = minutes(figures) if match.tally.games else None
            scenarios.append({"tables": tables, "title": title, "minutes": length} | figures)
        return {"event": self.event.name[self.event.language], "scenarios": scenarios}

    def verdicts(self, words: Words) -> list[TableVerdict]:
        return [_verdict(tables, match, words) for tables, match in self.matches]

    def caveats(self, words: Words) -> list[str]:
        """What the verdicts leave out."""
        unplayed = sorted(n for tables, match in self.matches if "not_played" in match.figures() for n in tables)
        own_text = [words("terminal.not-played-at", count=len(unplayed), numbers=unplayed)] if unplayed else []
        return [words("terminal.bots-caveat"), *own_text]


def _verdict(tables: list[int], match: Match, words: Words) -> TableVerdict:
    figures, tally, title = match.figures(), match.tally, match.scenario.title[words.language]
    if not tally.games:
        return TableVerdict(tables, title, words("terminal.brief-unsure"), "", "", False, [])
    names, found = verdict_names(figures), told_findings(findings(tally), match.scenario, words)
    verdict = ", ".join(words(f"terminal.brief-{name}", fleet=figures.get(name)) for name in names)
    *wins, draws = (percent(count / tally.games) for count in (*figures["wins"].values(), tally.draws))
    shares = words("terminal.brief-shares", wins=" / ".join(map(str, wins)), draws=draws)
    length = words("terminal.brief-length", turns=figures["turns"]["median"], minutes=minutes(figures))
    return TableVerdict(tables, title, verdict, shares, length, names == ["even"], found)
