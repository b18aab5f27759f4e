"""The command, the API and the app build through one function, and so agree."""

import pytest

import babord as api
from babord.errors import UserError
from babord.jobs.build import build, in_folder, valid_options
from babord.jobs.check import check
from babord.printing.options import PrintOptions
from driving import Client
from support import babord, print_job


def test_options_are_read_however_they_are_spelt():
    options = valid_options(PrintOptions("a3", "Français", only=("Règles.pdf, map",)), ["scenario"])
    assert options == PrintOptions("A3", "fr", only=("rules", "map"))


@pytest.mark.parametrize(
    ("kind", "wrong", "option"),
    [
        ("scenario", {"paper": "B9"}, "--paper"),
        ("scenario", {"only": ["checklist"]}, "--only"),
        ("event", {"only": ["cards"]}, "--only"),
        ("scenario", {"extras": ["cards"]}, "--with"),
        ("blank", {"extras": ["host"]}, "--with"),
        ("scenario", {"margin": float("nan")}, "--margin"),
    ],
)
def test_a_wrong_option_is_named(kind, wrong, option):
    with pytest.raises(UserError) as raised:
        valid_options(PrintOptions(**wrong), [kind])
    assert raised.value.option == option


def test_all_three_name_a_paper_that_fits(write, tmp_path):
    path = write()
    assert "It fits with --paper A4." in babord("build", path, "--paper", "A5", "-o", tmp_path).stderr
    with pytest.raises(ValueError, match="It fits with --paper A4"):
        api.build(path, tmp_path, paper="A5")
    assert "would fit on A4" in Client(path).run("pdf", kit_language="en", paper="A5")["refusal"]


def test_a_build_that_is_stopped_at_any_step_leaves_nothing(write, tmp_path):
    checked, output = check(write()), tmp_path / "out"
    job = print_job(checked.subject, only=("cards", "rules"))
    for steps in range(1, 5):
        work = build(job, in_folder(output, checked.path))
        progress = [next(work) for _ in range(steps)]
        work.close()
        assert (progress[-1], list(output.glob("*"))) == ((steps - 1, 4, None), [])
