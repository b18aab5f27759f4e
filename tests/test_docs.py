"""The examples in the docs are run, page by page and in order.

A `yaml` block is saved under the name on its first line. In a `console` block, each `$` line is run, and the lines
under it must be in its output.
"""

import re
import shlex
import subprocess
import sys
import textwrap

import pytest

from babord.cli import babord as commands
from babord.files.loading import forms
from babord.wording.vocabulary import spelling, wording_file
from support import ROOT, babord

PAGES = {path.name: path for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}
TEXTS = {name: path.read_text(encoding="utf-8") for name, path in PAGES.items()}


def examples(text):
    blocks = re.findall(r"(?ms)^ *```(yaml|console|python)\n(.*?)^ *```", text)
    return [(language, textwrap.dedent(code)) for language, code in blocks]


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(name, marks=[pytest.mark.slow] if name in ("balance.md", "playtest.md") else [])
        for name, text in TEXTS.items()
        if examples(text)
    ],
)
def test_examples(page, tmp_path):
    for language, code in examples(TEXTS[page]):
        if language == "yaml":
            (tmp_path / re.match(r"# (\S+\.yaml)\n", code)[1]).write_text(code, encoding="utf-8")
        elif language == "python":
            subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)
        else:
            for call, *shown in (part.splitlines() for part in code.split("$ babord ")[1:]):
                result = babord(*shlex.split(call), cwd=tmp_path)
                assert result.returncode == any("error[" in line for line in shown), result.stderr
                assert set(shown) <= set(result.stdout.splitlines()), result.stdout


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    links = [link for link in re.findall(r"\]\(([^)#]+)", TEXTS[page]) if not link.startswith("http")]
    assert [link for link in links if not (PAGES[page].parent / link).exists()] == []


def test_the_documented_options_are_the_accepted_ones():
    for name, command in commands.commands.items():
        row = next(line for line in TEXTS["commands.md"].splitlines() if line.startswith(f"| `{name} "))
        usage = row.split(" | ")[0]
        if "`build`'s options" in usage:
            usage += next(line for line in TEXTS["commands.md"].splitlines() if line.startswith("| `build "))
        accepted = {option.opts[0] for option in command.params if option.opts[0].startswith("-")}
        assert set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", usage)) == accepted


def test_every_key_and_problem_code_is_documented():
    everything = "".join(TEXTS.values())
    keys = {
        key
        for form in (*forms.FILES.values(), *(form for nested in forms.NESTED.values() for form in nested))
        for key in form.keys
    }
    words = {spelling("key", key, language) for key in keys for language in ("fr", "en")}
    codes = {name.split(".")[0] for name in wording_file("problems.en")}
    assert [word for word in sorted(words | codes) if not re.search(f"`{word}[`:]", everything)] == []
