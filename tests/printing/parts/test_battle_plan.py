"""The page that `playtest --chart` writes."""

import json
import re

import pytest

from babord.bots.match import Match
from babord.bots.replay import replay, typical_game
from babord.bots.report import percent, playtest_report
from babord.drawing.ink import INKS
from babord.engine.action import Attack
from babord.jobs.playtest import chart
from babord.printing.parts.battle_plan.marks import FIGHTING_WASHES, GameMarks, fighting
from babord.printing.parts.chart.hex_field import HexField
from babord.wording.phrases import words_for
from flawed import FLAWED, MOORED
from printed_battles import ROADSTEAD
from reading_back import inked_box, overprinted, pages, picture, texts
from support import DUEL, WIDEST, at, babord, battle, edited, scenario

CROWD = battle(
    *([f"{WIDEST[:36]}{side}{row} frigate {side}{row} SW {MOORED}" for row in range(1, 31)] for side in "AC"),
    *([f"{WIDEST[:36]}{row} cutter Z{row} SE"] for row in range(1, 8, 2)),
    the_map="columns: 26, rows: 60",
    more="turns: 3",
).replace("Test", "W" * 120)
EMPTY = battle(
    ["a cutter B2 S arrives: 2"], ["b cutter GR190 S arrives: 2"], the_map="columns: 200, rows: 200, hex: 15"
)
NARROW = battle(["a cutter A1 E"], ["b cutter AD1 W"], wind="west", the_map="columns: 30, rows: 2")


def played(text, games=30):
    match = Match(scenario(text))
    match.play_until(games)
    return match


def flat(text):
    return "".join(text.split())


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("code", FLAWED)
def test_it_tells_each_finding_and_each_ships_fate(code, language):
    match = played(FLAWED[code])
    (page,) = texts(chart(match, language))
    report = playtest_report(match, words_for(language))
    assert report.findings
    for told in (*(part for one in report.findings for part in (one.sentence, one.remedy)), *report.verdicts):
        assert flat(told) in flat(page)
    for name, unit in match.figures()["units"].items():
        assert re.search(rf"\b{name} {percent(unit['fought'])}\s?% {percent(unit['lost'])}\s?%", page)


@pytest.mark.parametrize(
    ("text", "games"),
    [(ROADSTEAD, 5), (CROWD, 1), (edited("title", "turns: 2\ntitle", text=EMPTY), 1), (NARROW, 3)],
    ids=["usual", "crowd", "vast", "narrow"],
)
def test_it_is_one_page_with_nothing_off_the_paper_or_on_the_prose(text, games):
    data = chart(played(text, games), "fr")
    (page,) = pages(data)
    left, top, right, bottom = inked_box(picture(data, 0, 4).convert("L"), 4)
    assert min(left, top, 210 - right, 297 - bottom) >= 6.75
    # On a map, one ship's number may cover another's.
    assert [clash for clash in overprinted(page) if not any(str(part).strip().isdigit() for part in clash)] == []


def test_the_typical_game_has_the_usual_winner_and_length_and_shows_the_findings():
    match = played(FLAWED["out-early"], 100)
    game, figures = replay(match, typical_game(match.tally)), match.figures()
    assert match.tally.wins[game.winner] > 30
    assert abs(game.turns - figures["turns"]["median"]) <= 1
    lost = next(count for count, action in enumerate(game.actions, 1) if match.scenario.ships[0] in action.left)
    assert 2 * lost < len(game.actions)


def test_the_key_has_the_signs_of_what_happened_in_the_game():
    match = played(FLAWED["friends-collide"], 1)
    actions = replay(match, 1).actions
    rolls = [action.roll for action in actions if action.roll]
    signs = {"boarding" if roll.attack == Attack.BOARD else "hit" if roll.hits else "miss" for roll in rolls}
    signs |= {"stuck" for action in actions if action.pivot} | {"start", "end", "stop", "collision", "lost"}
    assert GameMarks(match.scenario, actions, INKS["colour"]).signs == signs


def test_the_busiest_hex_is_darkest_and_a_rare_attack_is_left_out():
    field = HexField(scenario().mat)
    washes = fighting({at("A1"): 1000, at("C3"): 30, at("E5"): 1}, field)
    assert [(path.style.fill, path.segments[0][1:]) for path in washes] == [
        (FIGHTING_WASHES[-1], field.hexagon(at("A1"))[0]),
        (FIGHTING_WASHES[0], field.hexagon(at("C3"))[0]),
    ]


def test_users_text_stays_text():
    text = edited("name: a,", 'name: "<b>R&amp;D</b>",', text=FLAWED["often-stuck"])
    assert "<b>R&amp;D</b> gets stuck" in texts(chart(played(text), "en"))[0]


def test_the_command_writes_the_same_bytes_beside_clean_json(write, tmp_path):
    for name, hashing in (("one.pdf", "1"), ("two.pdf", "2")):
        call = ("playtest", write(content=ROADSTEAD), "--games", 9, "--json", "--chart", tmp_path / name)
        assert json.loads(babord(*call, PYTHONHASHSEED=hashing).stdout)["games"] == 9
    assert (tmp_path / "one.pdf").read_bytes() == (tmp_path / "two.pdf").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("duel.yaml --chart mine.pdf", 1),
        ("duel.yaml --chart duel.yaml --force", 2),
        ("duel.yaml --chart out --log ./out", 2),
        ("show.yaml --chart new.pdf", 2),
        ("show.yaml --table 1 --chart show.yaml --force", 2),
    ],
)
def test_a_wrong_call_touches_nothing(write, tmp_path, arguments, status):
    files = {"duel.yaml": DUEL, "mine.pdf": "mine", "show.yaml": "event: Show\ntables: [duel.yaml]"}
    for name, text in files.items():
        write(name, text)
    result = babord("playtest", *arguments.split(), "--games", 2, cwd=tmp_path)
    assert (result.returncode, result.stdout) == (status, "")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files


def test_force_replaces_a_file_with_the_chart_of_an_events_table(write, tmp_path):
    write(), write("mine.pdf", "mine"), write("show.yaml", "event: Show\ntables: [duel.yaml]")
    result = babord("playtest", "show.yaml", "--table", 1, "--games", 2, "--chart", "mine.pdf", "--force", cwd=tmp_path)
    assert (result.returncode, "Sylphe" in texts((tmp_path / "mine.pdf").read_bytes())[0]) == (0, True)
