import pytest

from driving import Home
from gaming import GameTab


@pytest.fixture
def home(tmp_path):
    """The single file's core, which leaves games to the browser, on an empty folder."""
    return Home(tmp_path / "files", autosave=True)


@pytest.fixture
def game_of(home):
    """`game_of(text, *players)` starts a game of that scenario, by default between people."""

    def game_of(text, *players, name="game.yaml", **options):
        (home.folder / name).write_text(text, encoding="utf-8")
        return GameTab(home.core, f"play={name}").start(*players, **options)

    return game_of
