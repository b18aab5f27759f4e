"""A search's results as JSON and in words, for the terminal and the app alike."""

from collections.abc import Sequence
from typing import NamedTuple

from babord.bots.balance.changes import Change
from babord.bots.balance.racing import Result
from babord.bots.balance.search import Search, Verdict
from babord.bots.findings import findings
from babord.bots.match import DEFAULT_GAMES, Json, finding_figures
from babord.bots.report import ToldFinding, told_findings
from babord.bots.tally import Tally
from babord.model.scenario import Scenario
from babord.wording.phrases import Words


def figures(search: Search) -> Json:
    """What `balance --json` prints."""
    scenario = search.scenario
    fleets = [fleet.name[scenario.language] for fleet in scenario.fleets]

    def counted(tally: Tally) -> Json:
        shares = {name[scenario.language]: round(tally.share(side), 4) for side, name in enumerate(scenario.side_names)}
        found = finding_figures(tally, scenario)
        return {"shares": shares, "games": tally.games, "draws": tally.draws, "findings": found}

    def played(result: Result) -> Json:
        return counted(result.chosen) | {"other": counted(result.other)}

    return {
        "verdict": search.verdict,
        "seed": search.seed,
        "bots": dict(zip(fleets, search.bots * len(fleets), strict=False)),
        "other_bot": search.other_bot,
        "interrupted": search.stopped,
        "before": played(search.before),
        "suggestions": [
            {"changes": list(map(_described, result.changes))}
            | played(result)
            | {"fresh_dice": result.fresh, "even_for_other": _is_even(result.other)}
            for result in search.suggestions
        ],
    }


def _is_even(tally: Tally) -> bool | None:
    """Whether no side is out of line in those games. None if there are too few to tell."""
    return None if not tally.games or "unsure" in tally.verdicts() else tally.out_of_line() is None


def _described(change: Change) -> Json:
    return {"ship": change.ship, "key": change.key, "from": change.old, "to": change.new}


class Section(NamedTuple):
    """The scenario as it stands, or one suggestion."""

    sentences: list[str]
    results: list[tuple[str, str]]  # which bots, and their figures
    warning: str  # that the other bots do not find it even


class BalanceReport(NamedTuple):
    before: Section
    findings: list[ToldFinding]  # of the scenario as it stands
    verdict: str
    suggestions: list[Section]
    notes: list[str]


def balance_report(search: Search, words: Words) -> BalanceReport:
    """What the search has found so far, in words."""

    chosen, others = (words.in_a_sentence(_bots(bots, words)) for bots in (search.bots, [search.other_bot]))

    def section(sentences: list[str], result: Result) -> Section:
        matches = ((search.bots, result.chosen), ((search.other_bot,), result.other))
        rows = [(_bots(bots, words), _shares(search.scenario, tally, words)) for bots, tally in matches if tally.games]
        is_one_sided = result.changes and search.is_one_sided(result)
        return Section(sentences, rows, words("balance.one-sided", bots=others) if is_one_sided else "")

    suggestions, verdict, notes = search.suggestions, search.verdict, []
    before, phrase = search.before.chosen, str(verdict)
    found = findings(before) if before.games >= DEFAULT_GAMES else []
    if verdict == Verdict.EVENED and search.is_one_sided(suggestions[0]):
        phrase = "evened-for-one"
    if verdict == Verdict.ALREADY_EVEN and found:
        phrase = "already-even-but"
    if suggestions and found and findings(suggestions[0].chosen):
        notes.append(words("balance.findings-stay"))
    if suggestions:
        notes.append(words("balance.fresh-dice" if suggestions[0].fresh else "balance.search-dice", seed=search.seed))
    if verdict == Verdict.ALREADY_EVEN and search.before.other.out_of_line() is not None:
        notes.append(words("balance.other-uneven", bots=_bots([search.other_bot], words), bot=search.other_bot))
    if verdict == Verdict.ALREADY_EVEN and "undecided" in search.before.chosen.verdicts():
        notes.append(words("balance.often-drawn"))
    if search.scenario.special_rules or search.scenario.victory:
        notes.append(words("balance.not-played"))
    return BalanceReport(
        section([words("balance.as-it-stands")], search.before),
        told_findings(found, search.scenario, words),
        words(f"balance.{phrase}", count=len(suggestions), bots=chosen),
        [section([in_words(change, words) for change in result.changes], result) for result in suggestions],
        [*notes, words("terminal.bots-caveat")],
    )


def in_words(change: Change, words: Words) -> str:
    """One change as a sentence."""
    old, new = (words.heading(str(one)) if change.key == "heading" else one for one in (change.old, change.new))
    return words(f"balance.change-{change.key}", ship=change.ship, old=old, new=new, amount=change.amount)


def _bots(bots: Sequence[str], words: Words) -> str:
    return words(f"balance.between-{bots[0]}") if len(set(bots)) == 1 else ", ".join(bots)


def _shares(scenario: Scenario, tally: Tally, words: Words) -> str:
    shares = [
        words("balance.share", side=name, share=round(100 * tally.share(side)))
        for side, name in enumerate(scenario.side_names)
    ]
    if tally.draws == tally.games:
        return words("balance.all-drawn", games=tally.games)
    return words("balance.figures", shares=", ".join(shares), games=tally.games, draws=tally.draws)
