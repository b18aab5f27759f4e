"""Problems as a compiler shows them: the place, the line with the fault underlined, and what to do."""

import unicodedata
from collections import defaultdict

import click

from babord.checks.files import Checked, ListedTables
from babord.checks.report import encoding_notes, rules_in_words
from babord.cli.terminal import columns, say, warn
from babord.printing.table_languages import language_notes
from babord.problems import Place, Problem
from babord.wording.phrases import Words, number_runs, terminal_safe, words_for

_MOST_SHOWN = 100
_WIDEST_QUOTE = 110


def show_problems(checked: Checked, error: bool = False) -> None:
    """Print the problems of the file, then those of each of its tables."""
    words = words_for(checked.language)
    for note in () if checked.tables else encoding_notes(checked, words):
        told = terminal_safe(f"{note['message']}. {note['hint']}")
        say(f"{click.style(words('terminal.note'), bold=True)}: {told}\n", error)
    if checked.tables and checked.problems:
        tables = words(
            "terminal.tables", count=len(checked.tables), numbers=checked.tables[:12], file=checked.path.name
        )
        say(click.style(terminal_safe(tables), bold=True), error)
    for problem in checked.problems[:_MOST_SHOWN]:
        say(_diagnostic(problem, words) + "\n", error)
    if len(checked.problems) > _MOST_SHOWN:
        say(words("terminal.more", count=len(checked.problems) - _MOST_SHOWN), error)
    for table in checked.scenarios:
        show_problems(table, error)


def show_overview(checked: Checked) -> None:
    """Print a line for each table of an event, then one for each warning."""
    if not checked.listed:
        return
    words = words_for(checked.language)
    if checked.event:
        say(click.style(terminal_safe(checked.event.name[checked.language]), bold=True))
    heads = [words(f"terminal.column-{name}") for name in ("table", "scenario", "players", "language", "problems")]
    say(columns([heads, *(row for one in checked.listed for row in _table_rows(one, words))]) + "\n")
    show_tables_rules(checked)
    warnings = [(one.tables, it) for one in (checked, *checked.scenarios) for it in one.problems if not it.is_error]
    for tables, problem in warnings[:_MOST_SHOWN]:
        where = f"{problem.place.path}:{problem.place.line}"
        if tables:
            where = words("terminal.at-tables", count=len(tables), numbers=number_runs(tables, "-"), place=where)
        label = click.style(words("terminal.warning"), fg="yellow", bold=True)
        say(f"{label}: {words.problem(problem)[0]} ({terminal_safe(where)})")
    if len(warnings) > _MOST_SHOWN:
        say(words("terminal.more", count=len(warnings) - _MOST_SHOWN))


def show_tables_rules(checked: Checked, table: int | None = None, error: bool = False) -> None:
    """Say which rules that table of an event plays; or which each plays, unless all play the usual ones."""
    words, by_rules = words_for(checked.language), defaultdict[str, list[int]](list)
    if table or any(one.house_rules[0] for one in checked.scenarios):
        for one in checked.scenarios:
            by_rules[rules_in_words(one, words)] += [number for number in one.tables if table in (None, number)]
    for rules, tables in by_rules.items():
        numbers = number_runs(sorted(tables), "-")
        if tables:
            say(terminal_safe(words("terminal.tables-play", count=len(tables), numbers=numbers, rules=rules)), error)


def _table_rows(listed: ListedTables, words: Words) -> list[list[str]]:
    """A row for each table of one entry of an event. A scenario that is not valid is named as it was typed."""
    one = listed.checked
    scenario, problems = (one.scenario, (*listed.problems, *one.problems)) if one else (None, listed.problems)
    language, errors = listed.language or (one.language if one else "?"), sum(problem.is_error for problem in problems)
    counts = {"errors": errors, "warnings": len(problems) - errors}
    told = ", ".join(words(f"terminal.count-{kind}", count=count) for kind, count in counts.items() if count)
    about = [scenario.title[language], str(scenario.players)] if scenario else [listed.file, "?"]
    cells = [*about, language, told or words("terminal.no-problem")]
    return [[f"{number} {listed.name[words.language]}".strip(), *cells] for number in listed.numbers]


def show_language_notes(checked: Checked, asked: str | None = None) -> None:
    """Name the tables of an event that print in a language that no one asked for."""
    words = words_for(checked.language)
    for what, language, tables in language_notes(checked.event, asked) if checked.event else ():
        details = {"count": len(tables), "numbers": tables, "language": words(f"print.in-{language}")}
        warn(words(f"terminal.other-language-{what}", **details), words)


def outcome(checked: Checked) -> str:
    """One line on whether the file is valid. It names any other file that holds a problem."""
    words = words_for(checked.language)
    problems = [problem for one in (checked, *checked.scenarios) for problem in one.problems]
    errors = sum(problem.is_error for problem in problems)
    phrase = "invalid" if errors else "valid-with-warnings" if problems else "valid"
    text = words(f"terminal.{phrase}", file=str(checked.path), errors=errors, warnings=len(problems) - errors)
    if elsewhere := list(dict.fromkeys(p.place.path for p in problems if p.place.path != str(checked.path))):
        text += f" {words('terminal.elsewhere', files=elsewhere)}"
    return click.style(terminal_safe(text), fg="red" if errors else "yellow" if problems else "green")


def _diagnostic(problem: Problem, words: Words) -> str:
    place, (message, hint) = problem.place, words.problem(problem)
    severity, colour = ("error", "red") if problem.is_error else ("warning", "yellow")
    label = click.style(f"{words(f'terminal.{severity}')}[{problem.code}]", fg=colour, bold=True)
    rows = [f"{terminal_safe(place.path)}:{place.line}:{place.column}: {label}: {click.style(message, bold=True)}"]
    gutter = " " * len(str(place.line))
    if place.quote.strip():
        before, fault, after = _excerpt(place)
        rows.append(f" {place.line} | {before}{fault}{after}".rstrip())
        rows.append(f" {gutter} | {' ' * _width(before)}{click.style('^' * max(1, _width(fault)), fg=colour)}")
    return "\n".join([*rows, f" {gutter} = {hint}"])


def _excerpt(place: Place) -> tuple[str, str, str]:
    """The line before, at and after the place. A long line is cut down to the part that matters."""
    start, end = place.column - 1, place.column - 1 + min(place.length, _WIDEST_QUOTE // 2)
    first = 0 if end <= _WIDEST_QUOTE else start - _WIDEST_QUOTE // 3
    last = first + _WIDEST_QUOTE
    before = ("..." if first else "") + place.quote[first:start]
    after = place.quote[end:last] + ("..." if len(place.quote) > last else "")
    before, fault, after = (
        terminal_safe(part.replace("\t", "    ")) for part in (before, place.quote[start:end], after)
    )
    return before, fault, after


def _width(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)
