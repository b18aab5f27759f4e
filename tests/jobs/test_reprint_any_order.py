"""After any edits and reprints, the box of someone who does as told holds the sheets of a fresh build.

Pages are compared as pictures, so nothing here rests on their records. `BABORD_SEEDS=40` runs it for longer.
"""

import hashlib
import os
import random
import re
from collections import Counter
from pathlib import Path

import pypdfium2
import pytest

from support import babord, battle

SEEDS = range(int(os.environ.get("BABORD_SEEDS", 4)))
OPTIONS = (["--ink", "low"], ["--double-sided"], ["--print-shop"], ["--with", "cloth"], ["--margin", "10"])
STEPS = 7


def pictures(path):
    """A digest of each page that is not blank, by its file and number."""
    with pypdfium2.PdfDocument(path) as pdf:
        drawn = [page.render(scale=0.6).to_pil() for page in pdf]
    inked = ((number, one) for number, one in enumerate(drawn, 1) if one.convert("L").getextrema()[0] < 255)
    return {(str(path), number): hashlib.sha256(one.tobytes()).hexdigest() for number, one in inked}


def pages_named(text):
    found = re.findall(r"(\S+\.pdf), pages? ((?:\d+(?:–\d+)?(?:, )?)+)", text)
    runs = [(file, run.split("–")) for file, numbers in found for run in numbers.split(", ")]
    return {(file, number) for file, ends in runs for number in range(int(ends[0]), int(ends[-1]) + 1)}


class Organiser:
    """Edits a scenario or an event, and keeps its `box`: each printed page's picture, by file, page and copy."""

    def __init__(self, seed):
        self.chance, self.is_event = random.Random(seed), seed % 2
        self.options = [word for option in OPTIONS if self.chance.random() < 0.35 for word in option]
        self.path = "show.yaml" if self.is_event else "a.yaml"
        self.state = {"name": "Oak", "at": "B2", "ships": 1, "story": 0, "tables": "ab", "handouts": 1}
        self.earlier, self.given, self.box = [], [], {}
        self.save()
        for file in self.build("printed"):
            self.put_in(file, self.copies(file))

    def save(self):
        state = self.state
        ships = [
            f"{state['name']} cutter {state['at']} SE",
            *(f"S{n} cutter {'ABCD'[n]}4 SE" for n in range(1, state["ships"])),
        ]
        story = "briefing: " + "A long story. " * 400 * state["story"]
        for name, fleet in {"a": ships, "b": ["Elm cutter B2 SE"]}.items():
            text = battle(fleet, ["Ash cutter F2 SW", "Fir cutter F4 SW"], the_map="columns: 6, rows: 4, hex: 20")
            Path(f"{name}.yaml").write_text(text.replace("Test", name) + f"turns: 2\n{story * (name == 'a')}\n")
        Path("show.yaml").write_text(f"event: Show\nhandouts: {state['handouts']}\ntables: {list(state['tables'])}\n")

    def edit(self):
        """Change one thing or, as often, go back to an earlier state."""
        choices = {"name": ["Oak", "Yew"], "at": ["B2", "C1"], "ships": [1, 4], "story": [0, 1]}
        choices |= {"tables": ["a", "ab", "ba", "aab"], "handouts": [1, 2]} if self.is_event else {}
        key = self.chance.choice(list(choices))
        changed = self.state | {key: self.chance.choice([one for one in choices[key] if one != self.state[key]])}
        self.earlier.append(self.state)
        self.state = (
            self.chance.choice(self.earlier[:-1]) if self.earlier[1:] and self.chance.random() < 0.5 else changed
        )
        self.save()

    def build(self, output):
        """The files of a fresh build that one prints."""
        only = ("paper,card-stock", "large-format") if self.is_event else ("kit", "map")
        result = babord(
            "build",
            self.path,
            "-o",
            output,
            "--only",
            ",".join(only[: 1 + ("--print-shop" in self.options)]),
            *self.options,
        )
        assert result.returncode == 0, result.stderr
        return sorted(file for file in Path(output).rglob("*.pdf") if file.stem != "cloth")  # kit.pdf has it too

    def copies(self, file):
        """The tables that have a copy of that file's pages, if it is an event's large map."""
        return [n for n, one in enumerate(self.state["tables"], 1) if f"{one}-en" == file.stem[-4:]] or [0]

    def put_in(self, file, copies):
        self.given.append(file)
        self.box |= {(*page, copy): picture for page, picture in pictures(file).items() for copy in copies}

    def reprint(self, name, *more):
        """Reprint with no option repeated, and the printed files in any order. Returns the pages that are spare."""
        since = [word for file in self.chance.sample(self.given, len(self.given)) for word in ("--since", file)]
        result = babord("reprint", self.path, "-o", f"{name}.pdf", *since, *more)
        assert result.returncode == 0, result.stderr
        print(self.options, self.state, *more, result.stdout, result.stderr)  # shown if the test fails
        taken_out = pages_named("".join(line for line in result.stderr.splitlines() if "take them out" in line))
        self.box = {key: one for key, one in self.box.items() if key[:2] not in taken_out}
        for row in result.stdout.splitlines():
            tables = re.search(r"Tables? ([\d–, ]+?)  +Map  ", row)
            copies = {number for _, number in pages_named(f"x.pdf, pages {tables[1]}")} if tables else {0}
            self.box = {
                key: one for key, one in self.box.items() if key[:2] not in pages_named(row) or key[2] not in copies
            }
            if written := re.match(r"Wrote (\S+\.pdf)", row):
                file = Path(written[1])
            elif row.startswith("  1") and file not in self.given:
                self.put_in(file, copies)
        return pages_named("".join(line for line in result.stderr.splitlines() if "Set them aside" in line))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_box_holds_a_fresh_build(seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    me = Organiser(seed)
    for step in range(STEPS):
        me.edit()
        if me.chance.random() < 0.25:  # some sheets first, by themselves
            me.reprint(f"part{step}", "--only", "cards", *["--lost"] * me.chance.randrange(2))
        aside = me.reprint(f"again{step}")
        fresh = [one for file in me.build(f"fresh{step}") for one in [*pictures(file).values()] * len(me.copies(file))]
        in_use = Counter(one for key, one in me.box.items() if key[:2] not in aside)
        # A handout too many does no harm, and is not spoken of.
        assert (Counter(fresh) - in_use, in_use.keys() - set(fresh)) == ({}, set()), (step, me.state)
        assert (in_use - Counter(fresh)).total() <= 2 * me.is_event
