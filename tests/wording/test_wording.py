import re
import shutil
import string

import pytest

from babord.wording.vocabulary import fold, names, spellings, wording_file
from reading_back import texts
from support import DUEL, ROOT, babord, edited


def fields(entry):
    return {name.split(".")[0] for _, name, _, _ in string.Formatter().parse("".join(entry)) if name}


FILES = sorted(
    {path.name.split(".")[0] for path in (ROOT / "templates/wording").glob("*.fr.yaml")} - {"vocabulary", "help"}
)


@pytest.mark.parametrize("file", FILES)
def test_both_languages_say_the_same_things(file):
    french, english = wording_file(f"{file}.fr"), wording_file(f"{file}.en")
    assert {key: fields(entry) for key, entry in french.items()} == {
        key: fields(entry) for key, entry in english.items()
    }


def test_every_problem_that_the_code_names_has_its_words():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "generator").rglob("*.py"))
    named = set(re.findall(r'(?:problems\.add|Unfit|Unreadable)\(\s*"([\w.-]+)"', source))
    assert len(named) > 50
    assert named <= wording_file("problems.en").keys()


def test_every_user_error_that_the_code_names_has_its_words():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "generator").rglob("*.py"))
    codes = [code.partition(".") for code in re.findall(r'UserError\(\s*"([\w.-]+)"', source)]
    assert len(codes) > 50
    assert [(file, name) for file, _, name in codes if name not in wording_file(f"{file}.en")] == []


@pytest.mark.parametrize("group", [group for group in wording_file("vocabulary.en") if group != "example"])
def test_no_spelling_has_two_meanings(group):
    folded = [word for name in names(group) for word in set(map(fold, spellings(group, name)))]
    assert len(folded) == len(set(folded))


def test_a_third_language_needs_no_code(tmp_path):
    for folder in ("generator", "templates", "scenarios"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    swaps = {"title: [title]": "title: [titel]", "  en: [en, english]": "  de: [de, deutsch]", "Frigate": "Fregatte"}
    for english in list((tmp_path / "templates").rglob("*.en.*")):
        text = english.read_text(encoding="utf-8")
        for old, new in swaps.items():
            text = text.replace(old, new)
        english.with_name(english.name.replace(".en.", ".de.")).write_text(text, encoding="utf-8")
    with (tmp_path / "templates/wording/languages.yaml").open("a") as languages:
        languages.write('de: {name: Deutsch, decimal_mark: ",", singular: [1]}\n')
    (tmp_path / "duel.yaml").write_text(edited("title: Duel", "titel: {en: Duel, de: Zweikampf}", text=DUEL))
    assert babord("build", "duel.yaml", cwd=tmp_path, PYTHONPATH=str(tmp_path / "generator")).returncode == 0
    briefing = texts((tmp_path / "output/duel/briefing.pdf").read_bytes())[0]
    assert "Zweikampf" in briefing
    assert "fregatte" in briefing.lower()
