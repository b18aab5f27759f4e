"""The single file in Firefox, and in WebKit, which is the engine of Safari and of every browser on an iPad."""

import contextlib

import pytest

from browsing import static_server
from other_browsers import Firefox, WebKit
from support import babord


@pytest.mark.parametrize("kind", [Firefox, WebKit])
def test_an_edit_outlives_a_restart_and_prints_as_on_the_command_line(kind, single_file, tmp_path):
    with contextlib.closing(kind(single_file.as_uri(), tmp_path)) as browser:
        browser.start()
        browser.click("[data-shipped=premier-duel] .copy-it")
        browser.click("#tab-story")
        browser.type("input[data-field*=title][lang=en]", " à Brest")
        browser.settle()
        browser.restart()
        browser.click("a[href^='#file=']")
        browser.click("#download")
        (scenario,) = browser.downloaded("*.yaml")
        browser.click("#print")
        browser.click("#download-pdf")
        (kit,) = browser.downloaded("*.pdf")
    assert "à Brest" in scenario.read_text(encoding="utf-8")
    babord("build", scenario, "--only", "kit", "-o", tmp_path / "built")
    assert kit.read_bytes() == (tmp_path / "built" / scenario.stem / "kit.pdf").read_bytes()


@pytest.mark.slow
def test_webkit_starts_from_a_server_too(single_file, tmp_path):
    with (
        static_server(single_file.parent) as address,
        contextlib.closing(WebKit(address + single_file.name, tmp_path)) as browser,
    ):
        browser.start()
        browser.click("#start-scenario")
        browser.settle()
        assert browser.run("return document.querySelector('#saved').textContent") == "Kept in this browser"
