"""The scenario page as a person uses it, and the core as the page does."""

import base64

from babord.app.core import Core
from babord.app.files.drafts import DraftStore
from babord.app.files.store import FolderStore

_SPOT = """async ([module, name]) => {
  const [, x, y] = (await import(module)).table.chart.hexes.find(([one]) => one === name);
  const point = new DOMPoint(x, y).matrixTransform(document.querySelector("#overlay").getScreenCTM());
  return [point.x, point.y];
}"""

_DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, data] of Object.entries(files)) dataTransfer.items.add(new File([new Uint8Array(data)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""

_KEYS_AT_ONCE = """(keys) => {
  for (const key of keys) document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
}"""


class Person:
    """Someone at one tab. Each step waits for the page's answer."""

    def __init__(self, tab):
        self.tab = tab

    @property
    def page(self):
        return self.tab.page

    def spot(self, name):
        """The middle of a hex, on the screen."""
        return self.page.evaluate(_SPOT, [self.tab.module("scenario-state.js"), name])

    def click(self, name):
        self.page.mouse.click(*self.spot(name))
        self.tab.settle()

    def drag(self, start, end):
        self.page.mouse.move(*self.spot(start))
        self.page.mouse.down()
        self.page.mouse.move(*self.spot(end), steps=2)
        self.page.mouse.up()
        self.tab.settle()

    def press(self, *selectors):
        for selector in selectors:
            self.page.locator(selector).first.click()
            self.tab.settle()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.tab.settle()

    def keys_at_once(self, *keys):
        """Press them all before the page can answer the first, however quick the machine."""
        self.page.evaluate(_KEYS_AT_ONCE, keys)
        self.keys()

    def field(self, key, within="#forms", language=None):
        version = f"[lang={language}]" if language else ":not([lang=fr])"
        return self.page.locator(f'{within} [data-field$=":{key}"]{version}').first

    def fill(self, key, text, within="#forms", language=None):
        self.field(key, within, language).fill(text)
        self.tab.settle()

    def choose(self, key, within="#forms", **option):
        self.field(key, within).select_option(**option)
        self.tab.settle()

    def add(self, fleet, tool, name):
        self.page.select_option("#for-fleet", label=fleet)
        self.press(f'#tools [data-tool="{tool}"]')
        self.click(name)

    def drop(self, files):
        """Drop files on the page. A number stands for that many bytes."""
        sent = {n: d if isinstance(d, int) else list(d.encode() if isinstance(d, str) else d) for n, d in files.items()}
        self.page.evaluate(_DROP, sent)
        self.tab.settle()

    def saved(self, name="duel.yaml"):
        """The file's text, after a save."""
        self.save()
        return self.tab.text(name)

    def save(self):
        """Save, in the home that does not do so by itself."""
        self.keys("Control+s")

    def codes(self):
        self.tab.settle()
        return [item.get_attribute("data-code") for item in self.page.locator("#problems [data-code]").all()]


def fleet(number):
    """The selector of a fleet's form, counting from 1."""
    return f".fleet:nth-child({number} of .fleet)"


class Home:
    """The home screen's messages about a new folder of those files, with no browser."""

    def __init__(self, folder, files=(), autosave=False):
        folder.mkdir()
        for name in files:
            (folder / name).write_bytes(files[name] if isinstance(files[name], bytes) else files[name].encode())
        self.folder, self._autosave = folder, autosave
        self.restart()

    def restart(self):
        """Start another core on the folder, as `babord edit` does, or a reload of the single file."""
        drafts = None if self._autosave else DraftStore(self.folder.with_name("drafts"), self.folder)
        self.core = Core(FolderStore(self.folder), "en", autosave=self._autosave, drafts=drafts)

    def __call__(self, do, **fields):
        return self.core.handle({"do": do, **fields})

    def upload(self, name, data, **more):
        data = data if isinstance(data, bytes) else data.encode()
        return self("import", name=name, data=base64.b64encode(data).decode(), **more)

    def open_together(self, files):
        for name, data in files.items():
            self.upload(name, data, batch="one")
        return self("import-batch", batch="one")

    def tab(self, name, tab="one", event=None):
        return Client(self.folder / name, self.core, tab, event=event)

    def type_in(self, name, words, save=False):
        """Add a comment to a file, and return its tab."""
        tab = self.tab(name)
        tab.change("replace-text", text=f"{tab.text.rstrip()}\n# {words}\n")
        if save:
            tab.ask("save")
        return tab

    @property
    def files(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}


class Client:
    """One tab's messages about one file, with no browser. `view` is the last that it received."""

    def __init__(self, path, core=None, tab="one", language="en", event=None):
        self.event = event
        self.path, self.tab, self.language, self.view = path, tab, language, {}
        self.core = core or Core(FolderStore(path.parent, named=path.name), language, path.name)
        self.ask("view")

    def send(self, do, **fields):
        return self.core.handle({"do": do, "language": self.language, **fields})

    def ask(self, action, shown=None, **details):
        fields = {
            "tab": self.tab,
            "version": self.view.get("version", 0),
            "shown": shown or {"draw": False},
            "details": details,
        }
        view = self.send("file", name=self.path.name, action=action, event=self.event, **fields)
        self.view = self.view if view.get("unchanged") else view
        return view

    def change(self, op, typing=0, **fields):
        return self.ask("change", change={"op": op, **fields}, typing=typing)

    def set(self, item, key, value, typing=0, **more):
        """`item` is an id, or the label of a fleet, ship, battery or place."""
        return self.change("set", typing, item=self.id(item), key=key, value=value, **more)

    def find(self, label):
        fleets = self.view["fleets"]
        items = [*fleets, *self.view["places"], *(unit for one in fleets for unit in one["ships"] + one["batteries"])]
        return next((item for item in items if label in (item["label"], item["id"])), None)

    def id(self, label):
        return label and (self.find(label) or {"id": label})["id"]

    @property
    def text(self):
        return self.view["text"]

    @property
    def codes(self):
        return [problem["code"] for problem in self.view["problems"]]

    def run(self, work, subject=None, **options):
        """A job's last reply, with all the `news` that it sent."""
        subject = {"file": self.path.name, "event": self.event} if subject is None else subject
        job = reply = self.send("start", work=work, subject=subject, options=options)
        news = []
        while not (reply.get("ended") or reply.get("refused")):
            reply = self.send("step", **job)
            news += reply["news"]
        return reply | {"news": news}
