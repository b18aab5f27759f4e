"""In any order of work on a folder, no typed text disappears unasked, and no file prints differently in silence."""

import os
import random
import re
from dataclasses import replace
from functools import partial
from itertools import count

import pytest

from babord.checks.files import check_source
from babord.files.archive import zipped
from babord.files.loading.source import Source
from driving import Home
from support import battle

# Few names, so that they clash. One is a library scenario's, and two are those that new files take.
STEMS = ["duel", "lecon-vent", "scenario", "house-rules", "show"]
ANY = range(12)
MARK = re.compile(r"typed(\d+)")
SEEDS = range(int(os.environ.get("BABORD_SEEDS", 6)))
STEPS = []


def step(weight, **choices):
    """Marks a method as a step that may be taken, with the values that its arguments are drawn from."""

    def noted(method):
        STEPS.extend([(method, choices)] * weight)
        return method

    return noted


def club(owner):
    """An event, its scenario and their house rules. Each prints its owner's name."""
    duel = battle(["A cutter A1 SE"], ["B cutter E4 NW"], the_map="columns: 5, rows: 4", more="rules: house-rules.yaml")
    return {
        "house-rules.yaml": f"source: {owner}\nto_hit: [4, 5, 6]\n",
        "duel.yaml": duel.replace("Test", owner),
        "show.yaml": f"event: {owner}\nrules: house-rules.yaml\ntables: [duel, lecon-vent]\n",
    }


def printed(path, text):
    """All that a kit is made from, less the files' names. None if the file is not valid."""
    checked = check_source(Source(str(path), text))
    if event := checked.event:
        return replace(event, tables=tuple(replace(table, stem="") for table in event.tables))
    return checked.scenario or checked.rules


class Work:
    """Each text that is typed or brought in holds a mark of its own, `typedN`, numbered in order of time."""

    def __init__(self, root, autosave):
        self.root, self.clock = root, count(1)
        self.home = Home(self.root / "club", club(self.mark()), autosave)
        self.tabs, self.times, self.prints_made = {}, {"undo": [], "redo": []}, (None, None)

    def mark(self):
        return f"typed{next(self.clock)}"

    def texts(self):
        """Each text that the user has, by its file's name and whether it is saved."""
        found = {(name, True): data.decode() for name, data in self.home.files.items()}
        return found | {(one["name"], False): one["text"] for one in self.home("files")["files"] if one["dirty"]}

    def prints(self):
        if self.prints_made[0] != (texts := self.texts()):
            self.prints_made = texts, {key: printed(self.home.folder / key[0], text) for key, text in texts.items()}
        return self.prints_made[1]

    def pick(self, number):
        names = sorted({name for name, _ in self.texts()}) or ["duel.yaml"]
        return names[number % len(names)]

    def losing(self, act):
        """What `act` returns, and each mark that it made disappear, with the texts that held it."""
        before, result = self.texts(), act()
        left = set(MARK.findall("".join(self.texts().values())))
        marks = {mark for text in before.values() for mark in MARK.findall(text)} - left
        return result, {mark: {key for key, text in before.items() if mark in MARK.findall(text)} for mark in marks}

    def keeping(self, act):
        result, lost = self.losing(act)
        assert not lost
        return result

    def manage(self, act, way=None, may_lose=lambda mark, names: False, may_break=False):
        """Do something to the files as a whole, and check what it did to all of them."""
        before = self.prints()
        texts = self.prints_made[0]
        reply, lost = self.losing(act)
        after, notice = self.prints(), reply["notice"]
        assert all(may_lose(mark, {name for name, _ in keys if name in notice}) for mark, keys in lost.items())
        if not reply.get("changed"):
            assert self.texts() == texts
            return reply
        renamed = dict(re.findall(r"(\S+) is now called (\S+yaml)", notice))
        links = " ".join(re.findall(r"[^.]*(?:\.yaml[^.]*)+ (?:needs?|now uses?|now plays?) ", notice))
        for (name, saved), old in before.items():
            new = after.get((renamed.get(name, name), saved), old)
            if new != old:
                assert (may_break or old is None) and links, (name, notice)
                is_event = texts[name, saved].startswith(("event", "format: 1\nevent"))
                assert is_event or renamed.get(name, name) in links, (name, notice)  # an event, by its scenario
        self.times[way or "undo"].append(next(self.clock))
        if not way:
            self.times["redo"].clear()
        return reply

    def tab(self, number):
        """A tab on one of the files. It may have been open through anything that came before."""
        if "kind" not in (self.tabs[number].view if number in self.tabs else {}):
            self.tabs[number] = self.home.tab(self.pick(number), str(number))
        return self.tabs[number]

    @step(1, number=ANY)
    def open(self, number):
        self.tabs.pop(number % 3, None)
        self.tabs[number % 3] = self.keeping(lambda: self.home.tab(self.pick(number), str(number % 3)))

    @step(4, number=ANY, look=[False, True])
    def type(self, number, look):
        tab, mark = self.tab(number % 3), self.mark()
        if look:
            self.keeping(lambda: tab.ask("poll"))
        if "kind" in tab.view:
            view = self.keeping(lambda: tab.change("replace-text", text=f"{tab.text}# {mark}\n"))
            holders = {name for (name, _), text in self.texts().items() if f"{mark}\n" in text}
            assert holders == (set() if view.get("refused") else {view["name"]})

    @step(1, number=ANY, stem=STEMS)
    def name_another_file(self, number, stem):
        tab = self.tab(number % 3)
        if tab.view.get("kind") == "event":
            self.keeping(lambda: tab.change("add-table", scenario=stem))
        elif tab.view.get("kind") == "scenario":
            self.keeping(lambda: tab.set("", "rules", f"{stem}.yaml"))

    @step(2, number=ANY, answer=["", "keep-both", "take-disk", "keep-mine"])
    def save(self, number, answer):
        tab = self.tab(number % 3)
        view = self.keeping(lambda: tab.ask("save"))
        if view.get("conflict") and answer:
            over = {"over": view["conflict"]} if answer == "keep-mine" else {}
            _, lost = self.losing(lambda: tab.ask("save" if over else answer, **over))
            given_up = {"take-disk": (view["name"], False), "keep-mine": (view["name"], True)}.get(answer)
            assert all(keys == {given_up} for keys in lost.values())

    @step(2, number=ANY, stem=STEMS)
    def rename(self, number, stem):
        self.manage(lambda: self.home("rename", name=self.pick(number), to=stem))

    @step(1, number=ANY)
    def copy(self, number):
        name, before = self.pick(number), self.prints()
        for copy in self.manage(lambda: self.home("copy", name=name))["added"]:
            assert self.prints()[copy, True] == before.get((name, False), before.get((name, True)))

    @step(1, kind=["scenario", "rules", "event", "lecon-vent"])
    def create(self, kind):
        before = self.prints()
        self.manage(lambda: self.home("copy-shipped", name=kind) if "-" in kind else self.home("create", kind=kind))
        assert before.items() <= self.prints().items()

    @step(2, number=ANY)
    def delete(self, number):
        name = self.pick(number)
        warning = self.manage(lambda: self.home("delete", name=name, warn=True)).get("warning")
        self.manage(lambda: self.home("delete", name=name), may_lose=_in(name), may_break=bool(warning))

    @step(3, way=["undo", "undo", "redo"])
    def undo_or_redo(self, way):
        """It may take away, by name, only what was there when the step that it reverses was made."""
        made = self.times[way].pop() if self.times[way] else 0
        opposite = "redo" if way == "undo" else "undo"
        self.manage(lambda: self.home(f"{way}-files"), opposite, lambda mark, told: told and int(mark) < made, True)

    @step(1, zipped_up=[False, True], clubs=[1, 2])
    def bring_in(self, zipped_up, clubs):
        """Each club's files must print here as they did in their own folder."""
        sets = [club(self.mark()) for _ in range(clubs if zipped_up else 1)]
        paths = {f"{index}/{name}": text.encode() for index, files in enumerate(sets) for name, text in files.items()}
        reply = self.manage(lambda: self.home.open_together({"a.zip": zipped(paths)} if zipped_up else sets[0]))
        here = [self.prints()[name, True] for name in reply["added"]]
        for files in sets:
            theirs = Home(self.root / self.mark(), files).folder
            for name, text in files.items():
                assert printed(theirs / name, text) in here or "use your own" in reply["notice"]

    @step(1, stem=STEMS, kind=sorted(club("")))
    def bring_in_one(self, stem, kind):
        self.manage(lambda: self.home.upload(f"{stem}.yaml", club(self.mark())[kind]))

    @step(2, number=ANY, how=["change", "change", "delete", "rename"])
    def change_on_disk(self, number, how):
        path, before = self.home.folder / self.pick(number), self.texts()
        if how == "change":
            path.write_bytes((before.get((path.name, True), "event: New\n") + f"# {self.mark()}\n").encode())
        elif path.exists():
            path.unlink() if how == "delete" else path.rename(path.with_stem(f"moved{next(self.clock)}"))
        assert {text for (_, saved), text in before.items() if not saved} <= set(self.texts().values())

    @step(2, changed=[False, True], saved=[False, True])
    def restart(self, changed, saved):
        """Files with unsaved work may be `changed` on disk meanwhile, and `saved` afterwards."""
        unsaved = self.home.core.folder.unsaved()
        for name in unsaved if changed else ():
            with (self.home.folder / name).open("a") as file:
                file.write(f"# {self.mark()}\n")
        before = self.texts()
        self.home.restart()
        self.tabs, self.times = {}, {"undo": [], "redo": []}
        assert self.texts() == before
        for name in unsaved if saved else ():
            self.keeping(partial(self.home, "file", name=name, action="save"))


def _in(deleted):
    return lambda mark, names: names == {deleted}


@pytest.mark.parametrize("seed", SEEDS)
def test_no_text_is_lost_and_no_file_prints_differently_in_silence(tmp_path, seed):
    """One seed in three saves each change at once, as the single file does."""
    work, chance = Work(tmp_path, autosave=seed % 3 == 0), random.Random(seed)
    for method, choices in chance.choices(STEPS, k=50):
        arguments = {name: chance.choice(values) for name, values in choices.items()}
        print(method.__name__, arguments)  # pytest shows these after a failure
        method(work, **arguments)
