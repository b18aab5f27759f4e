"""Small scenarios to test with, and ways to run the tool on them."""

import contextlib
import os
import signal
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

from click.testing import CliRunner

from babord.checks.files import check_source
from babord.checks.report import report
from babord.cli import main
from babord.files.loading.source import Source
from babord.hexes import Hex, column_number
from babord.jobs.build import build, in_folder, in_memory
from babord.printing.options import PrintOptions
from babord.printing.print_job import PrintJob
from babord.progress import finish

ROOT = Path(__file__).parents[1]
_VARIABLES = {"LC_ALL": "C.UTF-8", "PYTHONIOENCODING": "utf-8"}

DUEL = """\
title: Duel
wind: north
map:
  columns: 15
  rows: 11
  hex: 40 mm
fleets:
  - name: France
    ships:
      - name: Sylphe
        type: frigate
        at: C3
        heading: NE
  - name: Britain
    ships:
      - {name: Alert, type: cutter, at: N9, heading: NW}
"""


def at(name):
    letters = name.rstrip("0123456789")
    return Hex(column_number(letters), int(name[len(letters) :]))


def edited(*swaps, text=DUEL):
    """The text with each old part, which must be there, swapped for the new one after it."""
    for old, new in zip(swaps[::2], swaps[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new, 1)
    return text


def battle(*fleets, wind="north", the_map="columns: 15, rows: 11", more="", goals=(), sides=()):
    """A fleet is a list of ships, each as "name type hex heading", then any further keys.

    A battery is "name battery hex", then " - " and any further keys.
    """
    text = f"title: Test\nwind: {wind}\nmap: {{{the_map}}}\n{more}\nfleets:\n"
    for index, ships in enumerate(fleets):
        text += f"  - name: F{index}\n"
        if index < len(goals) and goals[index]:
            text += f"    goal: {{{goals[index]}}}\n"
        if index < len(sides) and sides[index]:
            text += f"    side: {sides[index]}\n"
        lists = {"ships": "", "batteries": ""}
        for name, kind, place, *rest in (ship.split(" ", 4) for ship in ships):
            key, keys = ("batteries", "") if kind == "battery" else ("ships", f"type: {kind}, ")
            heading = f"heading: {rest[0]}, " if keys else ""
            lists[key] += f"      - {{name: {name}, {keys}at: {place}, {heading}{''.join(rest[1:])}}}\n"
        text += "".join(f"    {key}:\n{items}" for key, items in lists.items() if items or key == "ships")
    return text


class Scripted:
    """Dice that give those faces in turn, and always draw the last lot."""

    def __init__(self, faces):
        self.faces, self.lots = list(faces), []

    def roll(self, count):
        return [self.faces.pop(0) for _ in range(count)]

    def draw_lot(self, count):
        self.lots.append(count)
        return count - 1


def checked(text):
    return check_source(Source("test.yaml", text))


def faults(text):
    return [(problem.code, problem.place.line) for problem in checked(text).problems]


def codes(text):
    return [code for code, _ in faults(text)]


def verdict(text):
    """The file's entry in `check --json`."""
    return report(checked(text))[0]


def scenario(text=DUEL):
    result = checked(text)
    assert result.scenario, report(result)[0]["problems"]
    return result.scenario


def print_job(subject, **options):
    return PrintJob(subject, PrintOptions(**options))


def build_folder(checked, output, **options):
    """What `build` writes for a checked file."""
    return finish(build(print_job(checked.subject, **options), in_folder(output, checked.path)))


def file_of(subject, name, **options):
    """The bytes of one file of a scenario or an event."""
    job = print_job(subject, **options)
    return finish(build(job, in_memory, [next(file for file in job.files if file.name == name)]))[name]


def command(*arguments):
    return [sys.executable, "-m", "babord", *map(str, arguments)]


def environment(**variables):
    return os.environ | _VARIABLES | variables


def babord(*arguments, cwd=".", **variables):
    """The command's status and output. It runs in this process, which is quicker, unless it is given variables."""
    if variables:
        return babord_alone(*arguments, cwd=cwd, **variables)
    call, on_sigterm = ["babord", *map(str, arguments)], signal.getsignal(signal.SIGTERM)
    with contextlib.chdir(cwd), patch("sys.argv", call), CliRunner().isolation(env=_VARIABLES) as streams:
        try:
            main()
        except SystemExit as ending:
            status = ending.code
        finally:
            signal.signal(signal.SIGTERM, on_sigterm)
        stdout, stderr = (stream.getvalue().decode() for stream in streams[:2])
    return subprocess.CompletedProcess(call, status, stdout, stderr)


def babord_alone(*arguments, cwd=None, **variables):
    """The command's status and output, from a process of its own."""
    result = subprocess.run(command(*arguments), capture_output=True, cwd=cwd, env=environment(**variables))
    encoding = variables.get("PYTHONIOENCODING", "utf-8")
    result.stdout, result.stderr = result.stdout.decode(encoding), result.stderr.decode(encoding)
    assert "Traceback" not in result.stderr, result.stderr
    return result


WIDEST = "W" * 38

# Every house-rule limit at once: eight types with the longest names, range six, and costs of their own.
EXTREME_RULES = (
    f"rules:\n  source: {'Règle du club ' * 8}\n  ship_types:\n"
    + "".join(
        f"    {name}: false\n    t{n}: {{name: {WIDEST}{n}a, pm: 12, pc: 12, movement: {{running: {{ahead: 12}}}}}}\n"
        f"    u{n}: {{name: {WIDEST}{n}b, pm: 12, pc: 12, merchant: {n % 2 == 0}}}\n"
        for n, name in enumerate(("ship_of_the_line", "frigate", "cutter", "merchant"))
    )
    + "  movement: {in_irons: {ahead: 11}}\n  to_hit: [2, 3, 4, 5, 5, 5]\n"
    + f"  arc: {[[f, a] for f in range(-6, 7) for a in range(-6, 7) if 0 <= f + a <= 6 and (f or a)]}\n"
    + "  boarding_hexes: [[1, 0], [6, -6], [-6, 6], [3, 3]]\n"
)
