"""One file, read as far as its form: what kind of file it is, its language, and its keys."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from babord.files.loading import forms
from babord.files.loading.forms import EventKeys, ScenarioKeys
from babord.files.loading.lines import indent_of, key_at
from babord.files.loading.nodes import Node, Unreadable
from babord.files.loading.records import Holds, Record, fits
from babord.files.loading.repairs import parse_with_repairs
from babord.files.loading.source import Source, as_named_on_disk
from babord.files.loading.standard import parse_standard
from babord.files.loading.working_text import WorkingText
from babord.problems import Problem, Problems, Term
from babord.wording.vocabulary import BASE_LANGUAGE, LANGUAGES, language_of_keys, languages_of, meaning

_TOP_KEY = re.compile(r"^[^\S\n]{0,8}([^\W\d][^:#\n]{0,30}):[^\S\n]*(\S{0,20})", re.M)


@dataclass
class Document:
    source: Source
    kind: str  # "scenario", "event" or "rules"
    language: str
    record: Record | None  # None if it could not be parsed

    def beside(self, typed: str) -> Path:
        """The file that a path typed in this one names, with either kind of slash."""
        return as_named_on_disk(Path(self.source.path).parent, typed.replace("\\", "/"))


def read_document(source: Source, problems: Problems, kind: str | None = None, language: str = "en") -> Document:
    """The file, read as far as its keys. They tell its kind and language, unless given `kind`, or they show none."""
    text, found, lines_lost = WorkingText.of(source), Problems(), False
    try:
        root = parse_standard(text)
        record = _record(root, kind, found)
    except Unreadable as unreadable:
        root = record = None
        found.add(unreadable.kind, unreadable.place, **unreadable.details)
    else:
        if record is None or found.errors:
            found = Problems()
            root, lines_lost = parse_with_repairs(text, found, _count_faults)
            record = _record(root, kind, found)
    if record:
        keys = [(key.text, value.text) for key, value in record.node.pairs]
        _report_keys_in_briefing(record, source, found)
        record.sound = record.sound and not lines_lost
    else:
        if not found.errors:
            found.add(*(("syntax.no-keys", root.place) if root else ("unreadable.empty", source.place())))
        keys = _keys_at_a_glance(source)
    kind = kind or _kind([key for key, _ in keys])
    problems += _without_echoes(found, kind, lines_lost)
    return Document(source, kind, _language(keys) or language, record)


def looks_like_rules(source: Source) -> bool:
    return _kind([key for key, _ in _keys_at_a_glance(source)]) == "rules"


def _keys_at_a_glance(source: Source) -> list[tuple[str, str]]:
    return [(key.strip(), value) for key, value in _TOP_KEY.findall(source.text[:20_000])]


def _record(root: Node | None, kind: str | None, problems: Problems) -> Record | None:
    if root is None or root.kind != "mapping":
        return None
    return forms.FILES[kind or _kind([key.text for key, _ in root.pairs])].read(root, problems)


def _count_faults(root: Node) -> int:
    problems = Problems()
    return len(problems) if _record(root, None, problems) else 1000


def _kind(keys: list[str]) -> str:
    known = {meaning("key", key) for key in keys}
    if EventKeys.event in known or (EventKeys.tables in known and ScenarioKeys.fleets not in known):
        return "event"
    is_rules = known & (forms.RULES.keys.keys() - forms.SCENARIO.keys) or any(meaning("type", key) for key in keys)
    return "rules" if is_rules and not known & ({*forms.SCENARIO.required} - {ScenarioKeys.title}) else "scenario"


def _language(keys: list[tuple[str, str]]) -> str | None:
    """What the file says; or else the language of its title's key; or else that of most of its keys."""
    for key, value in keys:
        if meaning("key", key) == ScenarioKeys.language and (said := meaning("language", value)):
            return said
    titles = [key for key, _ in keys if meaning("key", key) in (ScenarioKeys.title, EventKeys.event)]
    telling = titles[:1] or [key for key, _ in keys if 0 < len(languages_of("key", key)) < len(LANGUAGES)]
    if not telling:
        return None
    return language_of_keys(telling, len(telling) // 2 + 1)


def _report_keys_in_briefing(record: Record, source: Source, problems: Problems) -> None:
    """A key that is indented like the briefing above it becomes its last line."""
    node = record.nodes.get(ScenarioKeys.briefing)
    if node is None or node.style in ("'", '"', "flow"):
        return
    told = {problem.place.line - 1 for problem in problems}
    for number in sorted({*range(node.start[0] + 1, node.end[0] + 1)} - told):
        line = source.lines[number]
        key, (typed, _, value) = forms.SCENARIO.keys.get(key_at(line, indent_of(line)) or ""), line.partition(":")
        value = value.split(" #")[0].strip()
        if key is None or key.added or key in record.keys:
            continue
        # A sentence may start with the same word: only a value that the key could take makes it a setting.
        if key.holds is Holds.OTHER and fits(key.kind, replace(node, kind="scalar", text=value, items=[])):
            kind = "unknown-key.nested" if key.required else "key-in-briefing"
        elif key.holds is Holds.TEXT and re.search(r"\.ya?ml$", value):
            kind = "key-in-briefing"
        else:
            continue
        problems.add(kind, source.place(number, indent_of(line), len(typed.strip())), key=typed.strip(), known=key)


def _homes(key: object, kind: str) -> list[str]:
    return [form.name for form in forms.NESTED[kind] if key in form.keys]


def _without_echoes(problems: Problems, kind: str, lines_lost: bool) -> list[Problem]:
    """A key on the wrong level is one mistake: it is not also missing from the right one."""
    strayed = {key for problem in problems for key in problem.strayed}
    explained = strayed | {home for key in strayed for home in _homes(key, kind)}
    kept: list[Problem] = []
    for problem in problems:
        key = problem.details.get("key")
        if problem.code == "missing-key" and (lines_lost or (isinstance(key, Term) and key.name in explained)):
            continue
        if problem.cause == "misplaced":
            known = problem.details["known"]
            homes = [Term("key", home) for home in _homes(known, kind)]
            at_top = known in forms.FILES[kind].keys
            cause = "misplaced" if homes and not at_top else "nested" if at_top and problem.place.column > 1 else ""
            problem = replace(problem, cause=cause, details={**problem.details, "homes": homes})
        kept.append(problem)
    return kept


def parsed(source: Source, language: str = BASE_LANGUAGE) -> tuple[Document, tuple[Problem, ...]]:
    """A text's document and its problems. They are kept, since a text is read both to change it and to check it."""
    return _parsed(source, language)


@lru_cache(maxsize=8)
def _parsed(source: Source, language: str) -> tuple[Document, tuple[Problem, ...]]:
    problems = Problems()
    return read_document(source, problems, language=language), tuple(problems)
