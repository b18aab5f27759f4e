"""The page for each kind of file."""

from collections.abc import Callable
from typing import Any, NamedTuple

from babord.app.dispatch import Json
from babord.app.editing.edit import Edit
from babord.app.editing.view import PageView
from babord.app.event import changes as event
from babord.app.event.view import EventView
from babord.app.rules import changes as rules
from babord.app.rules.view import RulesView
from babord.app.scenario import changes as scenario
from babord.app.scenario.edit import ScenarioEdit
from babord.app.scenario.view import ScenarioView


class FileKind(NamedTuple):
    """A new file of kind K is named by the label `new-K`, and starts with the text of `starter-K`."""

    view: type[PageView]
    edit: type[Edit]
    apply: Callable[[Any, Json], None]  # makes the page's change, given an instance of `edit`


KINDS = {
    "scenario": FileKind(ScenarioView, ScenarioEdit, scenario.apply),
    "rules": FileKind(RulesView, rules.RulesEdit, rules.apply),
    "event": FileKind(EventView, Edit, event.apply),
}
