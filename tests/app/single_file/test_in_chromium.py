"""What is the single file's own. All that it shares with `babord edit` is tested in the other folders of tests/app."""

import base64

import pytest
from playwright.sync_api import expect

from browsing import LAUNCH, WORK_PATIENCE, BrowserApp, Tab, be_patient, static_server
from support import DUEL, babord, edited

REFUSE_STORAGE = "IDBFactory.prototype.open = () => { throw new DOMException('No.', 'SecurityError'); };"
HOLD_PYTHON = """const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  window.release = () => (Worker.prototype.postMessage = post).call(this, message);
};"""


def add(tab, name, text):
    return tab.send({"do": "import", "name": name, "data": base64.b64encode(text.encode()).decode()})


def exported(tab, name):
    return base64.b64decode(tab.send({"do": "export", "name": name})["data"]).decode()


def test_offline_a_click_made_before_python_is_ready_gives_the_command_lines_kit(app, tmp_path):
    page = app.open(script=HOLD_PYTHON, wait=False, offline=True).page
    page.click("[data-shipped=premier-duel] .print-it")
    page.wait_for_selector("#download-pdf")
    assert app.status() == {"ready": False, "storage": "ok"}
    page.evaluate("release()")
    babord("build", "premier-duel", "--lang", "en", "--only", "kit", "-o", tmp_path)
    assert app.download("#download-pdf")[1] == (tmp_path / "premier-duel/kit.pdf").read_bytes()


def test_two_tabs_keep_each_others_work_and_a_message_that_fails_does_not_stop_the_next(app):
    with pytest.raises(Exception, match="BadRequest"):
        app.open({"duel.yaml": DUEL}).send({"do": "nonsense"})
    other = app.second_tab()
    add(app, "one.yaml", edited("Duel", "One"))
    add(other, "two.yaml", edited("Duel", "Two"))
    assert (exported(app, "two.yaml"), exported(other, "one.yaml")) == (edited("Duel", "Two"), edited("Duel", "One"))
    assert app.names() == ["duel.yaml", "one.yaml", "two.yaml"]


def test_it_works_when_storage_is_refused_and_says_so(app):
    app.open(script=REFUSE_STORAGE)
    add(app, "duel.yaml", DUEL)
    assert (exported(app, "duel.yaml"), app.status()["storage"]) == (DUEL, "refused")
    expect(app.page.locator("#storage")).to_be_visible()


def test_it_works_from_a_static_server_and_when_storage_is_full(browser, single_file):
    with static_server(single_file.parent) as address, browser.new_context() as context:
        be_patient(context)
        tab, asked = Tab(context.new_page(), "babord/"), []
        context.on("request", lambda request: request.url.startswith("http") and asked.append(request.url))
        quota = {"origin": address.rstrip("/"), "quotaSize": 1}
        context.new_cdp_session(tab.page).send("Storage.overrideQuotaForOrigin", quota)
        tab.page.goto(address + single_file.name)
        tab.wait_until_ready()
        add(tab, "duel.yaml", DUEL)
        assert (exported(tab, "duel.yaml"), tab.status()["storage"]) == (DUEL, "full")
        assert asked == [address + single_file.name]


@pytest.mark.slow
def test_files_outlive_the_browser(browser, single_file, tmp_path):
    def visit(act):
        with browser.browser_type.launch_persistent_context(tmp_path, **LAUNCH) as context:
            be_patient(context)
            tab = Tab(context.new_page(), "babord/")
            tab.page.goto(single_file.as_uri())
            return act(tab)

    visit(lambda tab: add(tab, "duel.yaml", DUEL))
    assert visit(lambda tab: exported(tab, "duel.yaml")) == DUEL


@pytest.mark.slow
def test_the_licences_can_be_read(app):
    page = app.open(script=HOLD_PYTHON, wait=False, locale="fr-FR").page
    page.click("#app-licences-link")
    page.get_by_text("Pyodide", exact=True).click()
    expect(page.get_by_text("Mozilla Public License Version 2.0")).to_be_visible()
    assert app.accessibility_faults() == []
    page.get_by_role("button", name="Fermer").click()
    expect(page.locator("#app-licences")).to_be_hidden()


@pytest.mark.parametrize("lack", ["delete window.DecompressionStream", "delete WebAssembly.Tag"])
def test_an_old_browser_is_told_so(app, lack):
    message = app.open(script=lack, wait=False).page.locator("#app-too-old")
    expect(message).to_be_visible()
    expect(message).to_contain_text("trop ancien")


def test_a_browser_without_scripts_is_told_so(app):
    expect(app.open(wait=False, java_script_enabled=False).page.locator("noscript p").first).to_be_visible()


def failure_shown(app):
    app.page.wait_for_selector("#app-not-started", timeout=WORK_PATIENCE)
    return app.page.inner_text("#app-not-started")


def test_a_file_that_was_cut_short_says_so(browser, single_file, tmp_path):
    (tmp_path / "babord.html").write_bytes(single_file.read_bytes()[:-100_000])
    with BrowserApp(browser, tmp_path / "babord.html") as app:
        assert "incomplete" in failure_shown(app.open(wait=False))


@pytest.mark.parametrize(
    ("worker", "told"),
    [
        ("throw new RangeError('Out of memory')", "lack of memory"),
        ("throw new TypeError('Something new')", "Something new"),
        ("setTimeout(() => this.onerror({})); this.postMessage = () => {}", "did not let"),
    ],
)
def test_any_other_failure_to_start_names_its_cause_and_not_the_copy(app, worker, told):
    shown = failure_shown(app.open(script=f"window.Worker = function () {{ {worker} }}", wait=False))
    assert (told in shown, "incomplete" in shown) == (True, False)
