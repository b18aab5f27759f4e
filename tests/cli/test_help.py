import re
import string

import click
import pytest

from babord.cli import babord as group
from babord.cli.help_texts import help_text
from babord.wording.vocabulary import LANGUAGES, wording_file
from support import babord

COMMANDS = {"babord": group, **group.commands}
ENGLISH = re.compile(r"\b(Usage|Error|Try|Show|the|is|not|Missing|required|PATH|FILE|DIR|INTEGER|integer|COMMAND)\b")


def options(command):
    return [parameter for parameter in command.params if isinstance(parameter, click.Option)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_command_and_option_has_its_wording(language):
    missing = [
        (name, option and option.opts[-1])
        for name, command in COMMANDS.items()
        for option in (None, *options(command))
        if not help_text(language, name, option)
    ]
    assert missing == [], f"add these to templates/wording/help.{language}.yaml"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_wording_is_for_an_option_that_is_gone(language):
    for name, texts in wording_file(f"help.{language}")["commands"].items():
        assert texts.keys() <= {"about", *(flag for option in options(COMMANDS[name]) for flag in option.opts)}


def test_both_languages_word_the_same_options():
    french, english = (wording_file(f"help.{language}")["commands"] for language in ("fr", "en"))
    assert {name: texts.keys() for name, texts in french.items()} == {name: t.keys() for name, t in english.items()}


def test_a_translation_of_click_asks_for_nothing_that_click_does_not_give():
    def fields(text):
        return {name for _, name, _, _ in string.Formatter().parse(text) if name}

    for english, french in wording_file("help.fr")["click"].items():
        assert fields(french) == fields(english)


@pytest.mark.parametrize("name", COMMANDS)
def test_help_is_french_on_a_french_system(name):
    shown = babord(*{name} - {"babord"}, "--help", LC_ALL="fr_FR.UTF-8").stdout
    assert shown.startswith("Utilisation : babord")
    assert ENGLISH.findall(shown) == []


def test_help_is_english_elsewhere():
    shown = babord("build", "--help", LC_ALL="de_DE.UTF-8").stdout
    assert shown.startswith("Usage: babord build [OPTIONS] PATH...")
    assert re.search(r"--double-sided +Add blank pages", shown)


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        ("biuld", "La commande 'biuld' n'existe pas."),
        ("build", "Il manque l'argument 'CHEMIN...'"),
        ("build convoi --papr A4", "Vouliez-vous dire"),
        ("build convoi --paper", "demande une valeur"),
        ("check convoi --json=1", "ne prend pas de valeur"),
        ("blank", "Il manque l'option '--wind'"),
        ("list convoi", "Argument en trop : convoi"),
        ("playtest convoi --games x", "'x' n'est pas un entier"),
        ("playtest convoi --games 0", "hors des limites"),
        ("schema x", "n'est pas parmi"),
    ],
)
def test_a_wrong_call_is_answered_in_french(call, expected, tmp_path):
    result = babord(*call.split(), cwd=tmp_path, LC_ALL="fr_FR.UTF-8")
    assert (result.returncode, ENGLISH.findall(result.stderr)) == (2, [])
    assert expected in result.stderr
