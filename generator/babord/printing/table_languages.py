"""The language that each table of an event prints in, and where the organiser may not expect it."""

from babord.model.event import Event, Table


def table_language(table: Table, asked: str | None) -> str:
    """The table's own language, or else the one `asked` of the whole build, or else its scenario's."""
    return table.language or asked or table.scenario.language


def language_notes(event: Event, asked: str | None) -> list[tuple[str, str, list[int]]]:
    """What prints in a language that no one asked for (the whole `kit`, or the `briefing`), which, and where."""
    found: dict[tuple[str, str], list[int]] = {}
    for table in event.tables:
        written, briefing = table.scenario.language, table.scenario.briefing
        printed = table_language(table, asked)
        if not (table.language or asked) and printed != event.language:
            found.setdefault(("kit", written), []).append(table.number)
        elif printed != written and briefing and briefing[printed] == briefing[written]:
            found.setdefault(("briefing", written), []).append(table.number)
    return [(what, language, tables) for (what, language), tables in found.items()]
