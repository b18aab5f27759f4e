"""The game page as a person uses it, and the core as that page does."""

import json

from browsing import WORK_PATIENCE
from driving import Person
from referee import replay
from support import at

IS_CALM = "document.body.ariaBusy !== 'true' && document.querySelector('#game')?.dataset.busy !== 'true'"

# Starts to click at random on what the page offers, on the map and beside it, until the game ends.
RANDOM_CLICKS = """
let state = 7;
const pick = (items) => items[(state = (state * 48271) % 2147483647) % items.length];
const all = (selector) => [...document.querySelectorAll(selector)];
function clickHex(hex) {
  const { x, y, width, height } = hex.getBoundingClientRect();
  const where = { clientX: x + width / 2, clientY: y + height / 2 };
  document.querySelector("#overlay").dispatchEvent(new MouseEvent("click", where));
}
(function next() {
  const [busy, hurry] = [document.querySelector("#game").dataset.busy === "true", all("#hurry, #go-on")[0]];
  if (!busy && document.querySelector("#result")) return;
  if (hurry) hurry.click();
  else if (!busy && document.body.ariaBusy !== "true") {
    const buttons = all("#orders button:is([data-play], #take-back):not([aria-disabled=true])");
    const kinds = [buttons, buttons, all("#overlay :is(.ahead, .reach, .target)")].filter((kind) => kind.length);
    const asked = all("dialog button:is(#collide, #no-collision), .offer");
    const chosen = pick(asked.length ? asked : pick(kinds));
    if (chosen.localName === "button") chosen.click();
    else clickHex(chosen);
  }
  setTimeout(next);
})();
"""


def refereed(text, log):
    """What the referee saw in a downloaded game. It raises at the first line that breaks a rule."""
    return replay(text, [json.loads(line) for line in log.splitlines()])


class Player(Person):
    """Someone at the game page. Each step waits until it is a person's go, or the page is still."""

    def calm(self):
        self.page.wait_for_function(f"() => {IS_CALM}", timeout=WORK_PATIENCE)

    def go(self, address):
        self.page.evaluate("(address) => { location.hash = address }", address)
        self.page.wait_for_selector("#game, #which-table, .loading [role=alert]")
        self.tab.settle()
        return self

    def take_over(self, address, *fleets):
        """Start a game whose dice are known, with people playing those fleets, or all."""
        self.go(f"{address}&seed=1")
        self.press("#run")
        self.page.locator("#to-start").click(force=True)
        self.calm()
        for fleet in fleets or range(self.page.locator("[data-seat]").count()):
            self.page.select_option(f"[data-seat='{fleet}']", "person")
            self.calm()
        return self

    def click(self, name):
        self.page.mouse.click(*self.spot(name))
        self.calm()

    def press(self, *selectors):
        for selector in selectors:
            self.page.locator(selector).first.click()
            self.calm()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.calm()

    def play_at_random(self):
        self.page.evaluate(f"() => {{ {RANDOM_CLICKS} }}")
        self.page.wait_for_selector("#game[data-busy=false] #result", timeout=WORK_PATIENCE)

    def hex_of(self, number):
        return self.page.get_attribute(f"#ships [data-unit='{number}']", "data-hex")

    def log(self):
        """The log's entries, from the first."""
        return self.page.locator(".log-entry p").all_inner_texts()[::-1]


class GameTab:
    """One tab's messages about a game, with no browser. Tabs that share `storage` are of one browser."""

    def __init__(self, core, address, storage=None, language="en"):
        self.core, self.address, self.language = core, address, language
        self.storage, self.view, self.log = {} if storage is None else storage, {}, []
        self.reply = self.ask("open")

    def ask(self, action, **details):
        message = {"do": "game", "language": self.language, "address": self.address, "action": action}
        message |= {"details": details, "stored": self.storage.get(self.address), "shown": self.view.get("shown")}
        reply = json.loads(json.dumps(self.core.handle(message)))
        if view := reply.get("view"):
            self.view, self.storage[self.address] = view, view["saved"]
            self.setup = view["setup"] or self.setup
            self.log = self.log[: self.game["log_from"]] + self.game["log"] if self.game else []
        return view or reply

    def start(self, *players, seed="1"):
        self.ask("start", chosen=list(players) or ["person"] * len(self.view["players"]))
        self.storage[self.address] = self.view["saved"] | {"seed": seed}
        self.view = {}
        self.ask("view")
        return self

    @property
    def game(self):
        return self.view["game"]

    @property
    def orders(self):
        return self.game["orders"]

    @property
    def plays(self):
        return self.view["saved"]["plays"]

    @property
    def told(self):
        return [entry["text"].replace("\u00a0", " ") for entry in self.log]

    def play(self, *plays, **more):
        return self.ask("play", plays=list(plays), **more)["answer"]

    def point(self, name):
        return self.ask("point", column=at(name).column, row=at(name).row)["answer"]

    def let_bots_play(self):
        while not (self.orders or self.game["result"]):
            self.ask("advance", hurried=True)

    def download(self):
        return self.ask("download")["download"]["text"]
