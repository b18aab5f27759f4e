"""A file as any YAML tool reads it."""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

import yaml

from babord.files.loading.lines import ODD_SPACES
from babord.files.loading.nodes import Node, Unreadable, compose
from babord.files.loading.working_text import WorkingText
from babord.wording import vocabulary

# Quotes, bullets and cells from another program. A value that starts with any other bullet stays text.
_PASTED = re.compile(rf"\A(?:[“„”‘{ODD_SPACES}]|[–—•]\s)|\S;\S|\t")
_CUT_SHORT = re.compile(r"[\s,]*+#(?:\S|\s\d)")  # a comment that may be the end of the value before it


class _Doubtful(Exception):
    """Standard YAML would drop part of a plain value, or keep what is no part of it."""


def parse_standard(text: WorkingText) -> Node | None:
    """The file's tree; or None if it is empty, is not YAML, or may not mean what YAML takes it to mean.

    Raises `Unreadable` if it is over a limit.
    """
    try:
        return compose(text, _events(text))
    except (yaml.YAMLError, UnicodeError, _Doubtful):
        return None
    except Unreadable as unreadable:
        if unreadable.kind.startswith("too-large"):
            raise
        return None


def _events(text: WorkingText) -> Iterator[Any]:
    joined, unused_anchors = text.joined, set()
    starts = list(accumulate((len(line) + 1 for line in text.lines), initial=0))
    for event in yaml.parse(joined, vocabulary.StringLoader):
        if isinstance(event, yaml.AliasEvent):
            unused_anchors.discard(event.anchor)
        elif isinstance(event, yaml.ScalarEvent) and not event.style:
            end = starts[event.end_mark.line] + event.end_mark.column if event.end_mark else 0
            has_own_tag = event.tag and not event.tag.startswith("tag:yaml.org")
            if has_own_tag or _PASTED.search(event.value) or _CUT_SHORT.match(joined, end):
                raise _Doubtful
            unused_anchors |= {event.anchor} - {None}
        yield event
    if unused_anchors:
        raise _Doubtful
