"""The Python that the single file holds, run under Node, against the one that runs these tests."""

import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from support import DUEL, babord

# Prints the hash of every file of every shipped kit, under options that differ from one kit to the next.
KITS = """
import hashlib, itertools, pathlib, tempfile
from babord.jobs.build import build, in_folder
from babord.jobs.check import check
from babord.printing.options import PrintOptions
from babord.printing.print_job import PrintJob
from babord.progress import finish
from babord.resources import shipped

choices = zip(*map(itertools.cycle, (["fr", "en"], ["A4", "Letter", "A3"], ["colour", "colour", "low", "low"])))
for path, (language, paper, ink) in zip(shipped().values(), choices):
    with tempfile.TemporaryDirectory() as folder:
        job = PrintJob(check(path).subject, PrintOptions(paper, language, ink))
        finish(build(job, in_folder(pathlib.Path(folder), path)))
        for file in sorted(pathlib.Path(folder).rglob("*")):
            if file.suffix in (".pdf", ".svg"):
                print(path.stem, file.name, hashlib.sha256(file.read_bytes()).hexdigest())
"""


@pytest.fixture
def in_pyodide(single_file, tmp_path):
    def run(script):
        (tmp_path / "script.py").write_text(script, encoding="utf-8")
        call = ["node", Path(__file__).with_name("in_pyodide.mjs"), single_file, tmp_path]
        result = subprocess.run(call, capture_output=True, encoding="utf-8")
        assert result.returncode == 0, result.stderr[-2000:]
        return result.stdout.splitlines()

    return run


@pytest.mark.slow
def test_every_shipped_kit_has_the_same_bytes(in_pyodide):
    expected = subprocess.run([sys.executable, "-c", KITS], capture_output=True, text=True, check=True).stdout
    assert len(expected.splitlines()) > 80
    assert in_pyodide(KITS) == expected.splitlines()


def test_reportlab_embeds_a_jpeg_as_it_is_though_pillow_is_missing(in_pyodide, tmp_path):
    Image.linear_gradient("L").convert("RGB").save(tmp_path / "logo.jpg")
    script = """
import importlib.util
from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

rl_config.useA85 = 0
canvas = Canvas("logo.pdf")
print(canvas.drawImage("logo.jpg", 0, 0), importlib.util.find_spec("PIL"))
canvas.save()
"""
    assert in_pyodide(script) == ["(256, 256) None"]
    assert (tmp_path / "logo.jpg").read_bytes() in (tmp_path / "logo.pdf").read_bytes()


def test_a_first_kit_compiles_no_module_and_parses_no_font_or_template(in_pyodide):
    script = """
import pathlib, sys, babord, babord.cache

def kept():
    return {path.name: path.stat().st_mtime_ns for path in babord.cache.cache_folder().iterdir()}

before = kept()
babord.build("convoi", "/tmp/kit", language="fr")
print([name for name, stamp in kept().items() if before.get(name) != stamp])
specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
print([spec.name for spec in specs if spec and str(spec.origin).endswith(".py")])
"""
    assert in_pyodide(script) == ["[]", "[]"]


def test_a_kit_with_a_jpeg_logo_from_the_browser_is_unchanged_on_the_command_line(in_pyodide, write, tmp_path):
    Image.linear_gradient("L").convert("RGB").resize((1333, 401)).save(tmp_path / "logo.jpg")
    write(content=DUEL + "club: {name: Club, logo: logo.jpg}")
    in_pyodide("import babord; babord.build('duel.yaml', only='kit')")
    result = babord("reprint", "duel.yaml", "--since", "output/duel/kit.pdf", "-o", "again.pdf", cwd=tmp_path)
    assert "nothing to reprint" in result.stdout


def test_a_playtest_gives_the_same_games_and_findings(in_pyodide):
    script = """
import json
from babord.jobs.check import check_paths
from babord.jobs.playtest import playtest
from babord.progress import finish

for name, bots, games in (("algesiras", "novice", 40), ("cap-ortegal", "captain", 10), ("lecon-vent", "captain", 40)):
    match = finish(playtest(check_paths([name], "en")[0].scenario, bots, games, 3))
    print(json.dumps(match.figures()), sorted(match.tally.attacks.items()))
"""
    expected = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert in_pyodide(script) == expected.splitlines() != []
