"""The kinds of file that have a page. Another kind is shown, and changed, as text."""

from typing import NamedTuple

from babord.app.editing.changes import Changes
from babord.app.editing.view import FileView
from babord.app.event.changes import EventChanges
from babord.app.event.view import EventView
from babord.app.rules.changes import RulesChanges
from babord.app.rules.view import RulesView
from babord.app.scenario.changes import ScenarioChanges
from babord.app.scenario.view import ScenarioView


class FileKind(NamedTuple):
    """A new file of kind K is named by the label `new-K`, and starts with the text of `starter-K`."""

    changes: type[Changes] = Changes
    view: type[FileView] = FileView


KINDS = {
    "scenario": FileKind(ScenarioChanges, ScenarioView),
    "rules": FileKind(RulesChanges, RulesView),
    "event": FileKind(EventChanges, EventView),
}
