"""A playtest's figures in words, for the terminal and the app alike."""

from typing import Any, NamedTuple

from babord.wording.phrases import Words


class PlaytestReport(NamedTuple):
    heading: str
    results: list[tuple[str, str]]  # a side or the draws, and its figures
    length: list[str]
    verdicts: list[str]
    caveat: str


def minutes(figures: dict[str, Any]) -> int:
    """A guess at a game between people: a minute for each action that moves or has a target, rounded up to five."""
    return int(-(-figures["actions"]["median"] // 5) * 5)


def playtest_report(figures: dict[str, Any], words: Words) -> PlaytestReport:
    games, shot = figures["games"], figures["first_shot"]

    def say(phrase: str, /, **details: object) -> str:
        return words(f"terminal.{phrase}", **details)

    def percent(count: int) -> float:
        """That share of the games in percent, never rounded to 0 or 100."""
        share = 100 * count / max(1, games)
        return min(99.9, max(0.1, share)) if 0 < count < games else share

    results = []
    for name, wins in figures["wins"].items():
        low, high = (100.0 * end for end in figures["intervals"][name])
        bots = [figures["bots"][fleet] for fleet in figures.get("sides", {}).get(name, [name])]
        played_by = ", ".join(bots) if len(set(bots)) > 1 else bots[0]
        results.append((f"{name} ({played_by})", say("wins", wins=wins, share=percent(wins), low=low, high=high)))
    results.append((say("draws"), say("drawn", draws=figures["draws"], share=percent(figures["draws"]))))
    length = []
    if games:
        length.append(say("length", actions=figures["actions"]["median"], minutes=minutes(figures), **figures["turns"]))
        silent = f" {say('sometimes-no-shot', never=percent(shot['never']))}" if shot["never"] else ""
        length.append(say("first-shot", turn=shot["median"]) + silent if shot["median"] else say("no-shot"))
    verdicts = [say(f"verdict-{verdict}", fleet=figures.get(verdict)) for verdict in figures["verdicts"]]
    caveat = " ".join([say("bots-caveat"), *(say(f"not-played-{key}") for key in figures.get("not_played", ()))])
    return PlaytestReport(say("bot-games", games=games, seed=figures["seed"]), results, length, verdicts, caveat)
