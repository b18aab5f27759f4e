"""A playtest in words, for the terminal, the app and the chart alike."""

from itertools import groupby
from typing import Any, NamedTuple

from babord.bots.estimate import minutes
from babord.bots.findings import Finding, findings
from babord.bots.match import Match
from babord.bots.record import Code
from babord.model.scenario import Scenario
from babord.wording.phrases import Words

_MOST_ALIKE = 3  # findings of one code; more than that are told as one
_MOST_NAMED = 6  # ships, in that one


class ToldFinding(NamedTuple):
    sentence: str
    remedy: str
    game: int  # one that shows it
    brief: str  # a few words, for a table's cell
    ships: tuple[int, ...]  # by number


class PlaytestReport(NamedTuple):
    heading: str
    results: list[tuple[str, str]]  # a side or the draws, and its share
    length: list[str]
    findings: list[ToldFinding]
    verdicts: list[str]
    caveat: str


def percent(share: float) -> int:
    """That share in percent, never rounded to 0 or 100."""
    return min(99, max(1, round(100 * share))) if 0 < share < 1 else round(100 * share)


def playtest_report(match: Match, words: Words, most_alike: int = _MOST_ALIKE, drawn: int = 0) -> PlaytestReport:
    """A finding names the game that is `drawn`, if that one shows it."""
    figures = match.figures()
    games, shot = figures["games"], figures["first_shot"]

    def say(phrase: str, /, **details: object) -> str:
        return words(f"terminal.{phrase}", **details)

    results = []
    for name, wins in figures["wins"].items():
        bots = [figures["bots"][fleet] for fleet in figures.get("sides", {}).get(name, [name])]
        played_by = ", ".join(bots) if len(set(bots)) > 1 else bots[0]
        results.append((f"{name} ({played_by})", say("wins", share=percent(wins / max(1, games)))))
    results.append((say("draws"), say("drawn", share=percent(figures["draws"] / max(1, games)))))
    length = []
    if games:
        turns = figures["turns"]
        spread = f" {say('length-spread', **turns)}" if turns["p10"] < turns["p90"] else ""
        length.append(say("length", minutes=minutes(figures), **turns) + spread)
        silent = f" {say('sometimes-no-shot', never=percent(shot['never'] / games))}" if shot["never"] else ""
        length.append(say("first-shot", turn=shot["median"]) + silent if shot["median"] else say("no-shot"))
    shown = match.tally.records[drawn - 1].facts if drawn else frozenset()
    seen = [one._replace(game=drawn) if (one.code, one.ships) in shown else one for one in findings(match.tally)]
    found = told_findings(seen, match.scenario, words, most_alike)
    verdicts = [say(f"verdict-{name}", fleet=figures.get(name)) for name in verdict_names(figures)]
    caveat = " ".join([say("bots-caveat"), *(say(f"not-played-{key}") for key in figures.get("not_played", ()))])
    return PlaytestReport(say("bot-games", games=games, seed=figures["seed"]), results, length, found, verdicts, caveat)


def verdict_names(figures: dict[str, Any]) -> list[str]:
    """The phrase for each verdict. A scenario with findings is never just even."""
    return ["even-but" if name == "even" and figures["findings"] else name for name in figures["verdicts"]]


def told_findings(
    found: list[Finding], scenario: Scenario, words: Words, most_alike: int = _MOST_ALIKE
) -> list[ToldFinding]:
    units = {unit.number: unit for unit in scenario.units}

    def names(numbers: tuple[int, ...]) -> list[str]:
        return [scenario.name_of(units[number], words.language) for number in numbers]

    def told(code: Code, ships: tuple[int, ...], share: float, game: int) -> ToldFinding:
        fleet = scenario.fleets[units[ships[0]].fleet]
        side = scenario.side_names[fleet.side]
        sentence = words(f"playtest.{code}", ships=names(ships), share=percent(share), fleet=fleet.name, side=side)
        return ToldFinding(sentence, words(f"playtest.{code}-remedy"), game, words(f"playtest.{code}-brief"), ships)

    sentences = []
    for _, alike in groupby(found, lambda finding: finding.code):
        first, *others = alike
        if len(others) < most_alike:
            sentences += [told(*finding) for finding in (first, *others)]
            continue
        one, more = told(*first), tuple(number for finding in others for number in finding.ships)
        named = names(more)
        if len(named) > _MOST_NAMED + 1:
            named[_MOST_NAMED:] = [words("playtest.others", count=len(named) - _MOST_NAMED)]
        also = words("playtest.also", ships=named)
        sentences.append(one._replace(sentence=f"{one.sentence} {also}", ships=one.ships + more))
    return sentences
