"""`messages.py` lists all that the core answers, and says rightly what it replies."""

import pkgutil
import re
import typing
from collections import Counter

import pytest

from babord.app.core import Core
from babord.app.home.my_files import MyFiles
from babord.app.messages import MESSAGES, WORK
from babord.app.page import FOLDER, SINGLE_FILE

SCRIPTS = "".join(path.read_text(encoding="utf-8") for path in FOLDER.rglob("*.js"))


def test_each_handler_is_listed_with_the_type_of_its_reply():
    handlers = {name: getattr(owner, name) for owner in (Core, MyFiles) for name in dir(owner) if name[:3] == "do_"}
    assert {
        name[3:].replace("_", "-"): typing.get_type_hints(one)["return"] for name, one in handlers.items()
    } == MESSAGES


def test_the_page_sends_only_listed_messages():
    sent = set(re.findall(r'\bdo: "([\w-]+)"', SCRIPTS))
    assert {"hello", "start"} < sent <= MESSAGES.keys()


@pytest.mark.parametrize("name", WORK)
def test_each_piece_of_work_exists_and_is_asked_for(name):
    assert callable(pkgutil.resolve_name(f"babord.app.{WORK[name]}"))
    assert f'"{name}"' in SCRIPTS


def test_no_two_files_of_the_page_have_one_name():
    names = Counter(path.name for path in FOLDER.rglob("*.*") if path != SINGLE_FILE / "transport.js")
    assert [name for name, count in names.items() if count > 1] == []
