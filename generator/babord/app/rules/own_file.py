"""A new house-rules file for a scenario. It starts from the rules typed in the scenario itself, or from its event's."""

from dataclasses import replace

from babord.app.dispatch import Json
from babord.app.home.my_files import starter
from babord.app.jobs.running import JobInput
from babord.checks.files import SUFFIXES
from babord.errors import UserError
from babord.files.loading.document import parsed
from babord.files.loading.forms import ScenarioKeys
from babord.files.loading.nodes import Node
from babord.files.loading.records import Record
from babord.files.loading.source import Source
from babord.files.rewriting.splicing import Splicer, in_flow
from babord.progress import Progress, Work


def new_rules_file(given: JobInput) -> Work[Json]:
    """Sends the `name` of the new file. The scenario is left as it is."""
    words, checked = given.words, given.checked
    is_events = checked.house_rules[0] == "event"
    document = checked.at_event if is_events else checked.source and parsed(checked.source)[0]
    if not (document and document.record):
        raise UserError("app.needs-valid")
    inline = document.record.get(ScenarioKeys.rules)
    if isinstance(inline, Record) and inline.keys.keys() - {"format"}:
        text = _as_a_file(document.source, document.record.keys[ScenarioKeys.rules], inline.node)
    elif is_events and checked.rules_source:
        text = checked.rules_source.text
    else:
        text = starter("rules", words.language)
    yield Progress(result={"name": given.add_file(words("app.new-rules") + SUFFIXES[0], text.encode())})


def _as_a_file(source: Source, key: Node, rules: Node) -> str:
    """The rules as typed, with their comments. If they lean on the rest of the scenario, they are written out."""
    typed = ""
    if not (rules.style or rules.alias):
        first, *lines = source.lines[key.start[0] : rules.end[0] + 1]
        comment = first[first.index("#") :] + "\n" if "#" in first else ""
        indent = rules.items[0].start[1]
        typed = comment + "".join(line[min(indent, len(line) - len(line.lstrip())) :] + "\n" for line in lines)
    elif not rules.alias:
        splicer = Splicer(source.text)
        comment = source.lines[rules.end[0]][rules.end[1] :].rstrip()
        typed = source.text[splicer.after_anchor(rules) : splicer.end(rules)] + comment + "\n"
    record = parsed(replace(source, text=typed))[0].record
    if record and in_flow(record.node) == in_flow(rules):
        return typed
    comments = "".join(f"# {line}\n" for line in typed.splitlines()) if "#" in typed else ""
    return comments + in_flow(rules) + "\n"
