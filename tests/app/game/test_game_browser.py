"""The game page in Chromium."""

import contextlib
import json
import re
import subprocess

import pytest

from babord import resources
from browsing import WORK_PATIENCE, Tab, be_patient
from flawed import FLAWED
from gaming import IS_CALM, RANDOM_CLICKS, Player, refereed
from other_browsers import Firefox, WebKit, wait_for
from referee_battles import BATTLES
from support import babord, battle, command, edited, environment

SHIPPED = {name: path.read_text(encoding="utf-8") for name, path in resources.shipped().items() if name != "festival"}
HOUSE_RULES = BATTLES["house rules, with long shots among islands"][0]
MARKUP = "<img src=x>"
CLOSE = battle(
    ["a frigate C2 S"], [f"'{MARKUP[:4]}>' ship_of_the_line E6 S anchored: true"], more=f"special_rules: ['{MARKUP}']"
)
# How far the active ship's counter is drawn from the middle of its hex, in hexes.
OFF_CENTRE = """const number = document.querySelector("#active").dataset.unit;
const [hull, hex] = [`#ships [data-unit="${number}"] .hull path`, "#overlay .chosen"]
  .map((selector) => document.querySelector(selector).getBoundingClientRect());
const apart = (side, size) => hull[side] + hull[size] / 2 - hex[side] - hex[size] / 2;
return Math.hypot(apart("x", "width"), apart("y", "height")) / hex.width;"""
# The faces of the dice, once they roll. They are read in one look, since they do not stay.
ROLLING_FACES = """() => document.querySelector("#dice.rolling")
  && [...document.querySelectorAll("#dice .die")].map((die) => die.dataset.face)"""
disk_only = pytest.mark.parametrize("visit", ["disk"], indirect=True)


@pytest.fixture
def at_a_game(visit, request):
    """`at_a_game(text)` gives a person at a game of that scenario, with known dice, who plays those fleets or all."""

    def at_a_game(text, *fleets):
        name = re.sub(r"\W+", "-", request.node.name)[:60] + ".yaml"  # the tests share an app, which keeps games
        return Player(visit({name: text}).tab).take_over(f"play={name}", *fleets)

    return at_a_game


@pytest.mark.slow
@disk_only
@pytest.mark.parametrize("name", SHIPPED)
def test_the_referee_accepts_random_clicks_in_a_shipped_scenario(visit, name):
    me = Player(visit().tab).take_over(f"play={name}")
    me.play_at_random()
    assert refereed(SHIPPED[name], me.tab.download("#download")[1].decode())["game"] == 1


def test_the_referee_accepts_random_clicks_under_house_rules(at_a_game):
    me = at_a_game(HOUSE_RULES, 0)
    me.play_at_random()
    assert refereed(HOUSE_RULES, me.tab.download("#download")[1].decode())["game"] == 1
    assert me.tab.accessibility_faults() == []
    me.press("#print-after")
    me.page.wait_for_selector("#pages .sheet")
    me.keys("Escape")
    me.page.click("#other-side")
    me.tab.settle()
    assert [me.page.input_value(f"[data-seat='{fleet}']") for fleet in (0, 1)] == ["novice", "person"]


def test_a_turn_by_mouse(at_a_game):
    me = at_a_game(CLOSE, 0)
    assert (MARKUP in me.page.inner_text(".own-rules"), me.page.locator("#app img").count()) == (True, 0)
    me.page.mouse.dblclick(*me.spot("C3"))
    me.calm()
    assert (me.hex_of(1), me.page.locator("#answer").count()) == ("C3", 0)
    me.click("C1")
    assert "Too few PM" in me.page.inner_text("#answer")
    me.page.mouse.dblclick(*me.spot("D5"))
    me.calm()
    assert (me.hex_of(1), me.page.locator("#offer .disc").count()) == ("C3", 3)
    me.click("D5")
    me.click("E6")
    me.press(".offer:has-text('Run into')")
    assert me.tab.accessibility_faults() == []
    me.press("#no-collision", "#take-back")
    assert (me.hex_of(1), me.log()) == ("D4", [])
    me.click("D5")
    assert me.tab.accessibility_faults() == []
    me.page.dblclick("[data-play='fire 2']")
    faces = me.page.wait_for_function(ROLLING_FACES).json_value()
    me.press("#hurry")
    assert f"rolls {', '.join(faces)}:" in me.log()[0]
    assert me.log()[-1] in me.page.text_content("#said")
    assert (len(faces), me.page.locator("[data-unit='1'] .reload").count()) == (4, 1)
    told = me.log()
    me.page.locator(".log-entry button").last.click()
    me.calm()
    assert (me.log(), me.hex_of(1)) == ([], "C2")
    me.press("#notice .link")
    assert me.log() == told


@disk_only
def test_a_turn_by_keyboard(at_a_game):
    me = at_a_game(battle(["a frigate C2 S"], ["b frigate N9 NW"]))
    me.page.focus("#orders")
    me.keys("ArrowUp", "ArrowLeft", "ArrowLeft", "ArrowDown", "ArrowDown", "ArrowUp")
    assert (me.hex_of(1), "3 of 5" in me.page.text_content("#said")) == ("C4", True)
    me.keys_at_once("Enter", "ArrowUp")
    assert (len(me.log()), me.hex_of(2)) == (1, "N9")  # the last key was meant for the first ship
    me.keys("Control+z", "Shift+Tab")
    assert me.page.evaluate("document.activeElement.id") == "zoom-in"
    me.keys("Shift+Tab", "Shift+Tab", "ArrowDown", "Enter")
    assert (me.log(), me.hex_of(1)) == ([], "C3")


@disk_only
def test_the_cards_rules_and_briefing_are_at_hand(at_a_game):
    me = at_a_game(CLOSE)
    for button, shown in (
        (".unit-row", "#card-dialog .picture"),
        ("#show-rules", "#pages .sheet"),
        ("#show-briefing", "dialog .own-rules"),
    ):
        me.press(button)
        me.page.wait_for_selector(shown)
        me.keys("Escape")
    me.page.select_option("#language", "fr")
    me.calm()
    told = me.page.inner_text("#sail")
    me.page.select_option("#language", "en")
    assert told.startswith("Vent arrière")


@disk_only
def test_a_playtests_games_can_be_watched_and_taken_over(visit, tmp_path):
    text = FLAWED["often-stuck"]
    me = Player(visit({"stuck.yaml": text}, "stuck.yaml").tab)
    me.press("#tab-balance", "#playtest")
    me.page.click(".findings .watch-game")
    me.page.wait_for_selector(".log-entry")
    me.press("#run")
    count = len(me.log())
    me.press("#forward", "#forward", "#back")
    assert (len(me.log()), me.tab.accessibility_faults()) == (count + 1, [])
    assert any("is stuck" in entry for entry in me.log())
    me.press("#to-end")
    (tmp_path / "stuck.yaml").write_text(text)
    babord("playtest", tmp_path / "stuck.yaml", "--games", 1, "--log", tmp_path / "log")
    assert me.tab.download("#download") == ("stuck-1.jsonl", (tmp_path / "log").read_bytes())
    me.press("#to-start", ".take-over")
    assert me.page.locator("[data-play='pivot port']").count() == 1
    me.press("#from-start")
    me.page.click("#replace-game")
    me.page.wait_for_selector("#counted:has-text('Game 1 of the playtest')")
    me.press("#go-home")
    me.page.click(".watch-game:has-text('typical')")
    me.page.wait_for_selector("#counted:has-text('of the playtest')")


def test_two_clicks_start_a_game_that_outlives_the_browser_and_stops_if_its_scenario_changes(app):
    text = battle(["a frigate C2 S"], ["b frigate N9 NW"])
    me = Player(app.open({"duel.yaml": text}))
    me.press("[data-file='duel.yaml'] .play-it", "#start-game", "[data-play=ahead]")
    app.reload()
    assert me.hex_of(1) == "C3"
    other = Player(app.second_tab()).go("play=duel.yaml")
    other.press("[data-play=ahead]")
    me.page.bring_to_front()
    me.page.wait_for_selector("#ships [data-hex=C4]")
    assert "another tab" in app.notice()
    app.restart()
    me.press("[data-file='duel.yaml'] .play-it")
    assert me.hex_of(1) == "C4"
    app.write("duel.yaml", edited("N9", "N8", text=text))
    me.page.wait_for_selector("#outdated")
    assert (me.page.locator("[data-play]").count(), app.accessibility_faults()) == (0, [])
    me.press("#start-game")
    assert [me.hex_of(1), me.hex_of(2)] == ["C2", "N8"]


@pytest.mark.slow
@pytest.mark.parametrize("app", ["browser"], indirect=True)
def test_a_tab_that_only_looks_on_writes_nothing_over_the_game(app):
    me = Player(app.open()).take_over("play=premier-duel")
    other = Player(app.second_tab()).go("play=premier-duel&seed=1")
    other.page.evaluate("() => { Storage.prototype.setItem = () => (window.hasWritten = true) }")
    steps = """async (module) => {
      const { ask } = await import(module);
      for (let times = 0; times < 40; times++) await ask("play", { plays: ["ahead"], keep: times % 3 });
      await ask("play", { plays: ["ahead", "stop"], keep: 0 });
    }"""
    me.page.evaluate(steps, app.module("game-state.js"))
    other.page.wait_for_selector(".log-entry")
    assert not other.page.evaluate("window.hasWritten")


@pytest.mark.parametrize("app", ["browser"], indirect=True)
def test_a_browser_that_keeps_nothing_says_so_and_plays_on(app):
    me = Player(app.open(script="Storage.prototype.setItem = () => { throw new Error('Full.') }")).go(
        "play=lecon-bordee"
    )
    me.press("#start-game", "[data-play=ahead]", "[data-play=ahead]")
    assert ("2 of 4" in me.page.inner_text("#sail"), me.page.locator("#not-kept").count()) == (True, 1)


@pytest.mark.parametrize("app", ["disk"], indirect=True)
def test_a_lesson_by_touch_on_a_phone_in_french_with_reduced_motion(app):
    me = Player(app.open(locale="fr-FR", size=(360, 640), has_touch=True, is_mobile=True, reduced_motion="reduce"))
    me.take_over("play=lecon-vent")
    app.reload()
    ship = int(me.page.get_attribute("#active", "data-unit"))
    ahead = me.page.locator("#overlay .ahead").nth(1)
    name, box = ahead.get_attribute("data-hex"), ahead.bounding_box()
    me.page.touchscreen.tap(*me.spot(name))
    me.calm()
    assert (me.hex_of(ship), min(box["width"], box["height"]) >= 40) == (name, True)
    assert me.page.evaluate("document.getAnimations().length + document.documentElement.scrollWidth") == 360
    for selector in ("#steps", "[data-play=stop]", ".coaching"):
        box = me.page.locator(selector).first.bounding_box()
        assert box["x"] + box["width"] <= 360 and box["y"] + 40 <= 640, selector
    assert ("virant de bord" in me.page.inner_text(".coaching"), app.accessibility_faults()) == (True, [])


@disk_only
def test_a_lessons_picture_opens_it_and_its_end_leads_to_the_next(visit):
    me = Player(visit().tab)
    me.press("[data-shipped=lecon-bordee] .plate")
    me.page.select_option("[data-seat='0']", "captain")
    me.page.click("#start-game")
    me.press("#to-end", "#next-lesson")
    assert me.page.inner_text("h1") == "Lesson 3: boarding"


@disk_only
def test_every_library_card_and_every_table_can_be_played(visit):
    me = Player(visit({"show.yaml": "event: Show\ntables: [convoi, lissa]"}).tab)
    assert me.page.locator("#library .card .play-it").count() == len(resources.shipped())
    me.press("[data-shipped=festival] .play-it", "#which-table button")
    assert me.page.locator("#start-game").count() == 1
    me.press("#go-home", "a[href='#file=show.yaml']", ".table:nth-child(2) .play-it", "#print")
    me.page.wait_for_selector("#pages .sheet:has-text('Lissa')")
    me.keys("Escape")
    me.press("#go-home")
    assert me.page.inner_text("#file") == "show.yaml"


def test_the_command_opens_a_game_of_a_table_in_the_language_asked_for(browser, write, tmp_path):
    write("club.yaml", "ship_types: {frigate: {pm: 6, pc: 4}}")
    event = write("show.yaml", "event: Show\nrules: club.yaml\ntables: [convoi, premier-duel]")
    call = command("play", event, "--table", 2, "--no-browser", "--lang", "fr")
    with subprocess.Popen(call, stdout=subprocess.PIPE, encoding="utf-8", env=environment()) as server:
        try:
            address = next(filter(None, (re.search(r"http://\S+", line) for line in server.stdout)))[0]
            with browser.new_context(locale="en-GB") as context:
                be_patient(context)
                tab = Tab(context.new_page(), "/assets/")
                tab.page.goto(address)
                Player(tab).press("#start-game")
                tab.reload()
                assert "PM sur 6" in tab.page.inner_text("#sail")
        finally:
            server.terminate()


@pytest.mark.parametrize(
    ("call", "status", "told"),
    [
        ("festival", 2, "--table N"),
        ("festival --table 99", 2, "cet événement compte 5 tables"),
        ("convoi --table 1", 2, "Seul un événement"),
        ("gone.yaml", 1, "gone.yaml"),
    ],
)
def test_the_command_refuses_what_cannot_be_played(call, status, told):
    result = babord("play", *call.split(), "--no-browser")
    assert (result.returncode, told in result.stderr) == (status, True), result.stderr


@pytest.mark.slow
@pytest.mark.parametrize("kind", [Firefox, WebKit])
def test_a_game_outlives_a_restart_and_is_finished_in_other_browsers(kind, single_file, tmp_path):
    def click(selector):
        browser.click(selector)
        wait_for(lambda: browser.run(f"return {IS_CALM}"), WORK_PATIENCE)

    ships = "return [...document.querySelectorAll('#ships .unit')].map((unit) => unit.dataset.hex)"
    with contextlib.closing(kind(f"{single_file.as_uri()}#play=lecon-abordage", tmp_path)) as browser:
        browser.start()
        for selector in ("#start-game", "[data-play=ahead]", "[data-play=stop]"):
            click(selector)
        moved = browser.run(ships)
        browser.restart()
        click("#hint-button")
        assert browser.run(ships) == moved != ["C3", "D2", "H3"]
        assert browser.run(OFF_CENTRE) < 0.1
        browser.run(RANDOM_CLICKS)
        wait_for(lambda: browser.run("return Boolean(document.querySelector('#result'))"), WORK_PATIENCE)
        click("#download")
        (log,) = browser.downloaded("*.jsonl")
    assert "winner" in json.loads(log.read_bytes().splitlines()[-1])
    assert refereed(SHIPPED["lecon-abordage"], log.read_text(encoding="utf-8"))["game"] == 1
