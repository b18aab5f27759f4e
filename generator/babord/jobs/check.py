"""Finding every problem of a scenario, house rules or an event."""

from collections.abc import Sequence
from pathlib import Path

from babord import resources
from babord.checks.files import Checked, check_source, files_in, locate
from babord.checks.report import Json
from babord.errors import UserError
from babord.files.loading.document import Document
from babord.files.loading.source import Source, read_source
from babord.model.event import Event
from babord.model.scenario import Scenario
from babord.problems import Problems


def check(subject: Path | Source, language: str = "en", at_event: Document | None = None) -> Checked:
    """The verdict on a file, or on a text that may not be saved. `language` is for one that shows none of its own."""
    if isinstance(subject, Source):
        return check_source(subject, language, at_event)
    source = read_source(subject, problems := Problems())
    return check_source(source, language, at_event) if source else Checked(subject, language, problems=tuple(problems))


def check_paths(typed: Sequence[str], language: str) -> list[Checked]:
    """The verdict on each file once, in the order given. A folder stands for the files in it."""
    located = (locate(Path(one), one) for one in typed)
    return [check(path, language) for path in dict.fromkeys(file for one in located for file in files_in(one) or [one])]


def at_table(checked: Checked, number: int) -> Checked:
    """The verdict on the scenario at one table of a valid event, under the rules that it plays there."""
    found = next((one for one in checked.scenarios if number in one.tables), None)
    if found is None:
        count = sum(len(one.tables) for one in checked.scenarios)
        raise UserError("terminal.no-table" if count else "terminal.not-an-event", "", table=number, count=count)
    return found


def library() -> list[tuple[str, Scenario | Event, Json]]:
    """Each scenario or event that ships: its name, itself and, for a scenario, the figures of its playtest."""
    from babord.bots.recorded import recorded_playtests  # `check` starts sooner without the bots

    playtests = recorded_playtests()
    return [(name, check(path).subject, playtests.get(name, {})) for name, path in resources.shipped().items()]
