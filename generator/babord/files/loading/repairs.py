"""Finds what a syntax error really is, by trying the usual repairs until the file parses.

The parser often points below the mistake, and stops there. The repair that works names the cause and the line,
and lets the rest of the file be checked.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

import yaml

from babord.files.loading.lines import BLOCK_KEY, further_keys, indent_of
from babord.files.loading.nodes import Node, Unreadable, compose
from babord.files.loading.scanner import ForgivingParser
from babord.files.loading.working_text import WorkingText
from babord.problems import Place, Problems
from babord.wording.vocabulary import meaning

_BUDGET = 400_000  # characters parsed in all attempts, so that a large broken file is still refused quickly
_PARSES = 10**9
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_MAIL_QUOTE = re.compile(r"(?:\s{0,8}>)+")


class Parsed(NamedTuple):
    root: Node | None
    lines_lost: bool  # a line had to be left out, so what seems missing may not be


class _Repair(NamedTuple):
    text: WorkingText
    cause: str
    place: Place
    details: dict[str, object]


def parse_with_repairs(text: WorkingText, problems: Problems, count_faults: Callable[[Node], int]) -> Parsed:
    """The file's tree, with its layout's mistakes reported. `count_faults` chooses among several repairs."""
    text = _without_mail_quotes(_without_controls(text, problems), problems)
    attempts = min(400, _BUDGET // (len(text.source.text) + 1))
    lines_lost = False
    while True:
        found = Problems()
        try:
            root = compose(text, ForgivingParser(text, found).events())
        except Unreadable as unreadable:
            found.add(unreadable.kind, unreadable.place, **unreadable.details)
            break
        except yaml.YAMLError as error:
            line, column, opened = _marks(text, error)
        else:
            problems += found
            return Parsed(root, lines_lost)
        best, best_score = None, (line + 1, 0)
        for repair in _repairs(text, line, opened):
            # Leaving a line out explains nothing: it is the last resort.
            if (best and repair.cause == "line") or best_score == (_PARSES, 0) or (attempts := attempts - 1) < 0:
                break
            if (score := _score(repair.text, count_faults, len(found))) > best_score:
                best, best_score = repair, score
        if best is None:
            found.add(
                "syntax.tab" if "\t" in text.lines[line][: column + 1] else "syntax.line", text.place(line, column)
            )
            break
        problems.add(f"syntax.{best.cause}", best.place, **best.details)
        if best_score[0] < line + 3 and best.cause in ("line", "indent", "indent-block", "no-dash"):
            break  # a guess that only moves the trouble a line down would go on to blame every line in turn
        text, lines_lost = best.text, lines_lost or best.cause == "line"
    problems += found
    return Parsed(None, True)


def _without_controls(text: WorkingText, problems: Problems) -> WorkingText:
    found = {number: match for number, line in enumerate(text.lines) if (match := _CONTROL.search(line))}
    for number, match in found.items():
        if not match.string.lstrip().startswith("#"):
            problems.add("syntax.control", text.place(number, match.start()), character=f"U+{ord(match[0]):04X}")
    return text.with_lines({number: _CONTROL.sub("", match.string) for number, match in found.items()})


def _without_mail_quotes(text: WorkingText, problems: Problems) -> WorkingText:
    """If the lines were copied from a reply to an email, the same with a space for each `>`."""
    found = {number: match for number, line in enumerate(text.lines) if (match := _MAIL_QUOTE.match(line))}
    if len(found) * 2 <= sum(bool(line.strip()) for line in text.lines):
        return text
    problems.add("syntax.mail-quotes", text.place(min(found), indent_of(text.lines[min(found)])))
    return text.with_lines({number: " " * match.end() + match.string[match.end() :] for number, match in found.items()})


def _marks(text: WorkingText, error: yaml.YAMLError) -> tuple[int, int, int]:
    """The line and column where the parser stopped, and the line where what it was reading began."""
    last = max((number for number, line in enumerate(text.lines) if line.strip()), default=0)
    stopped, began = getattr(error, "problem_mark", None), getattr(error, "context_mark", None)
    line = min(stopped.line, last) if stopped else 0
    return line, stopped.column if stopped else 0, min(began.line, last) if began else line


def _score(text: WorkingText, count_faults: Callable[[Node], int], known: int) -> tuple[int, int]:
    """How far the parser gets, then how few faults remain. `known` were found before the repair."""
    found = Problems()
    try:
        root = compose(text, ForgivingParser(text, found).events())
    except Unreadable:
        return 0, 0
    except yaml.YAMLError as error:
        return _marks(text, error)[0], 1
    return _PARSES, -max(0, found.errors - known) - (count_faults(root) if root else 0)


def _repairs(text: WorkingText, line: int, opened: int) -> Iterator[_Repair]:
    """The changes worth trying, the likeliest first. `opened` is where what the parser was reading began."""
    lines = text.lines
    if "\t" in lines[line][: indent_of(lines[line])]:
        # Whoever typed one tab probably typed them all, so one message covers the file.
        tabs = {number: other.count("\t", 0, indent_of(other)) for number, other in enumerate(lines)}
        for width in (2, 4, 6, 8, 1, 3):
            spaced = {number: _moved(lines[number], count * (width - 1)) for number, count in tabs.items() if count}
            yield _Repair(text.with_lines(spaced), "tab", text.place(line, lines[line].index("\t")), {})
        return
    above = [number for number in range(max(0, line - 40), line) if lines[number].strip()[:1] not in ("", "#")][-1:]
    suspects = list(dict.fromkeys([line, *above, opened]))
    for number in suspects:
        yield from _punctuated(text, number)
    if lines[line].lstrip().startswith("- ") and opened < line and indent_of(lines[opened]) == indent_of(lines[line]):
        # The first item of a list has no dash, and the second has.
        item = {number: _moved(lines[number], 2) for number in range(opened, min(line, opened + 40))}
        item[opened] = " " * indent_of(lines[opened]) + "- " + lines[opened].lstrip()
        yield _Repair(text.with_lines(item), "no-dash", _whole(text, opened), {})
    yield from _first_of_block(text, line)
    yield from _indented(text, line)
    for number in dict.fromkeys([*above, opened]):
        is_open = sum(map(lines[number].count, "[{")) > sum(map(lines[number].count, "]}"))
        if (valued := re.match(r"([^:{[]+:) +(?=\S)", lines[number])) and number < line and not is_open:
            place = text.place(number, valued.end(), len(lines[number]))
            yield _Repair(text.with_lines({number: valued[1]}, valued.end()), "value-and-block", place, {})
    for number in suspects[1:]:
        yield from _indented(text, number)
    for number in suspects:
        yield _Repair(text.with_lines({number: ""}), "line", _whole(text, number), {})


def _first_of_block(text: WorkingText, line: int) -> Iterator[_Repair]:
    """If a block's first line is indented too far, the parser stops at the next, which has the usual indentation."""
    indent = indent_of(text.lines[line])
    above = [(number, one) for number, one in enumerate(text.lines[:line]) if one.strip()[:1] not in ("", "#")]
    deeper = list(takewhile(lambda item: indent_of(item[1]) > indent, reversed(above)))
    if above and above[-1][1].lstrip()[:2] == "- " and text.lines[line].lstrip()[:1] != "-" and indent >= 2:
        indent, deeper = indent - 2, above[-1:]  # the first key of an item stands after its dash
    outer = [one for _, one in above[: len(above) - len(deeper)]]
    steps = Counter(indent_of(after) - indent_of(one) for one, after in pairwise(outer) if one.rstrip().endswith(":"))
    step = indent - (len(outer[-1]) - len(outer[-1].lstrip(" -")) if outer else 0)
    if deeper and step in (*steps, 2 if outer else 0):
        number, first = deeper[-1]
        repaired = text.with_lines({number: " " * indent + first.lstrip()})
        yield _Repair(repaired, "indent", _whole(text, number), {"spaces": indent, "found": indent_of(first)})


def _indented(text: WorkingText, number: int) -> Iterator[_Repair]:
    """The line at each indentation used nearby; alone, then with the lines under it, as when a block is pasted."""
    lines, indent = text.lines, indent_of(text.lines[number])
    nearby = [other for other in lines[max(0, number - 30) : number + 5] if other.strip()]
    usual = {0} | {indent_of(other) + extra for other in nearby for extra in (0, 2)}
    below = (other for other in range(number, min(len(lines), number + 40)) if lines[other].strip())
    block = list(takewhile(lambda other: indent_of(lines[other]) >= indent, below))
    for spaces in sorted(usual - {indent}, key=lambda spaces: (abs(spaces - indent), spaces))[:6]:
        for cause, moved in [("indent", [number]), ("indent-block", block)][: len(block)]:
            repaired = text.with_lines({other: _moved(lines[other], spaces - indent) for other in moved})
            details: dict[str, object] = {"spaces": spaces, "found": indent, "last": moved[-1] + 1}
            yield _Repair(repaired, cause, _whole(text, number), details)


def _moved(line: str, by: int) -> str:
    return " " * (indent_of(line) + by) + line.lstrip()


def _punctuated(text: WorkingText, number: int) -> Iterator[_Repair]:
    code = re.split(r"\s#", text.lines[number])[0].rstrip()
    start = indent_of(code)

    def repair(cause: str, fixed: str, column: int, length: int = 1, **details: object) -> _Repair:
        place = text.place(number, column, length)
        return _Repair(text.with_lines({number: fixed}, column), cause, place, {"fixed": fixed.strip(), **details})

    if len(code) > 1000:
        return
    if code.count('"') % 2:
        yield repair("quote", code + '"', code.rindex('"'))
        for found in list(re.finditer("[,}]", code[code.rindex('"') :]))[:1]:
            at = code.rindex('"') + found.start()
            yield repair("quote", f'{code[:at]}"{code[at:]}', code.rindex('"'))
    if "\\" in code:
        yield repair("backslash", code.replace("\\", "/"), code.index("\\"))
    for opener, closer in ("[]", "{}"):
        if code.count(opener) > code.count(closer):
            yield repair("bracket", code + closer, code.rindex(opener))
            yield repair("bracket", code[:-1] + closer + code[-1:], code.rindex(opener))
            yield repair("bracket", code[:-1] + closer, code.rindex(opener))
            yield repair("bracket", "".join(code.rsplit(opener, 1)), code.rindex(opener))
        elif code.count(opener) < code.count(closer):
            at = code.rindex(closer)
            yield repair("stray", code[:at] + code[at + 1 :], at)
    if closed := re.fullmatch(r"([^{[]*(?:\{.*\}|\[.*\](?!, *\w))) *([^][{} ][^][{}]*)(?<!:)", code):
        yield repair("after-bracket", closed[1], closed.start(2))
    for found in re.finditer(r"(?<=[^\s,{-])[ ;]+(\w+) ?: ", code):
        if meaning("key", found[1]) and "{" in code[: found.start()]:
            yield repair("comma", f"{code[: found.start()]},{code[found.start() + 1 :]}", found.start() + 1)
    if (item := re.match(r"\s*- +(?=[^{].*:.*,.*:)", code)) and not code.endswith(","):
        yield repair("braces", f"{code[: item.end()]}{{{code[item.end() :].removesuffix('}')}}}", item.end())
    if (pair := re.match(rf"\s*(?:- +)?{BLOCK_KEY.pattern}\s+", code)) and (key := meaning("key", pair[1])):
        for first in (keys := further_keys(key, code[pair.end() :]))[:1]:
            kept, lost = code[: pair.end() + first.start()], [meaning("key", found[2]) for found in keys]
            yield repair("two-keys", kept, pair.end() + first.start(2), len(first[2]), key=first[2], lost=lost)
    if (bare := re.match(r"(\s*(?:- +)?)([\w-]+)\s*[=;]?\s*(?![\w\s:-]*:\s)", code)) and meaning("key", bare[2]):
        yield repair("no-colon", f"{code[: bare.end(2)]}: {code[bare.end() :]}", bare.end(2))
    if ";" in code and "{" in code:
        yield repair("comma", code.replace(";", ","), code.index(";"))
    if value := re.match(r"[^:{[]+: +(?=\[.*,|[\w ]+:)", code):
        head, rest = code[: value.end()], code[value.end() :]
        for whole in (f"{{{rest}}}", f"[{rest}]", re.sub(r"\] *, *\[?", ", ", rest).removesuffix("]") + "]"):
            yield repair("one-value", head + whole, value.end())
    if re.match(r"\s*(\{|\w+ ?:)", code):
        yield repair("no-dash", f"{code[:start]}- {code[start:]}", start)
        if start >= 2:
            yield repair("no-dash", f"{code[: start - 2]}- {code[start:]}", start)


def _whole(text: WorkingText, number: int) -> Place:
    return text.place(number, indent_of(text.lines[number]), len(text.lines[number]))
