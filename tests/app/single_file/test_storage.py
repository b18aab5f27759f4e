"""templates/app/single_file/storage.js on Chromium's own IndexedDB, with no Python. Each `Storage` stands for a tab."""

import pytest

from browsing import STORAGE_MODULE, static_server

PRELUDE = """async (module) => {
  window.Tab = (await import(module)).Storage;
  const encoded = (text) => (typeof text === "string" ? new TextEncoder().encode(text) : text);
  window.save = (tab, files) => tab.push(new Map(Object.entries(files).map(([name, text]) => [name, encoded(text)])));
  window.news = async (tab) =>
    Object.fromEntries([...(await tab.pull())].map(([name, data]) => [name, data && new TextDecoder().decode(data)]));
  window.stored = () => news(new Tab());
  window.noise = () => Uint8Array.from({ length: 3e6 }, () => Math.random() * 256);
  [window.one, window.two] = [new Tab(), new Tab()];
}"""
FORMAT_1 = """const request = indexedDB.open("babord", 1);
request.onupgradeneeded = () => {
  const [contents, revisions] = ["contents", "revisions"].map((table) => request.result.createObjectStore(table));
  for (const text of "ab") {
    contents.put(new TextEncoder().encode(text), `${text}.yaml`);
    revisions.put("1-2", `${text}.yaml`);
  }
};
await new Promise((done) => (request.onsuccess = done));
request.result.close();"""
NOTE_CONNECTION = """const real = IDBDatabase.prototype.transaction;
IDBDatabase.prototype.transaction = function (...all) {
  return real.apply((window.used = this), all);
};"""


@pytest.fixture
def page(browser, tmp_path):
    (tmp_path / "index.html").touch()
    with static_server(tmp_path) as address, browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        page.evaluate(PRELUDE, STORAGE_MODULE)
        yield page


def run(page, script):
    return page.evaluate(f"async () => {{ {script} }}")


def set_quota(page, size):
    limit = {"origin": page.url.rstrip("/"), "quotaSize": size}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", limit)


def test_a_tab_gets_only_what_another_changed(page):
    run(page, "await save(one, {a: '1', b: '1', c: '1'}); await news(two); await save(one, {a: '2', b: null})")
    assert run(page, "return [await news(two), await news(two), await news(one)]") == [{"a": "2", "b": None}, {}, {}]


def test_two_tabs_that_write_one_file_at_once_keep_both_versions(page):
    run(page, "await save(one, {'a.yaml': 'old', 'a-2.yaml': 'other'}); await news(two)")
    run(page, "await Promise.all([save(one, {'a.yaml': 'one'}), save(two, {'a.yaml': 'two'})])")
    assert run(page, "return stored()") == {"a.yaml": "one", "a-2.yaml": "other", "a-3.yaml": "two"}
    assert run(page, "return news(two)") == {"a.yaml": "one", "a-3.yaml": "two"}


def test_a_deletion_never_takes_a_change_that_its_tab_has_not_seen(page):
    run(page, "await save(one, {a: 'old', b: 'old'}); await news(two)")
    run(page, "await save(one, {a: 'new', b: null}); await save(two, {a: null, b: 'new'})")
    assert run(page, "return stored()") == {"a": "new", "b": "new"}


def test_when_storage_is_full_what_fits_is_saved_and_the_rest_waits(page):
    set_quota(page, 1_000_000)
    run(page, "await save(one, {old: 'kept'}); await save(one, {logo: noise(), old: null}); await save(one, {a: '1'})")
    assert run(page, "await one.pull(); return [one.state, one.hasUnsaved]") == ["full", True]
    assert run(page, "return stored()") == {"old": "kept", "a": "1"}
    run(page, "await save(one, {logo: null})")
    assert run(page, "return [one.state, one.hasUnsaved, await stored()]") == ["ok", False, {"a": "1"}]


@pytest.mark.parametrize("first", ["one", "new Tab()"])
def test_storage_that_is_erased_under_its_tabs_gets_their_files_again_and_only_once(page, first):
    run(page, "await save(one, {a: '1', b: '2'}); await news(two)")
    run(page, f"await new Promise((r) => (indexedDB.deleteDatabase('babord').onsuccess = r)); await news({first})")
    assert run(page, "return [await news(one), await news(two)]") == [{}, {}]
    run(page, "await save(one, {}); await save(two, {})")
    assert run(page, "return [one.state, two.state, await stored()]") == ["ok", "ok", {"a": "1", "b": "2"}]


def test_a_connection_that_is_closed_in_silence_is_opened_again(page):
    run(page, NOTE_CONNECTION)
    run(page, "await save(one, {a: '1', b: '1'}); used.close(); await news(two); await save(two, {b: null})")
    assert run(page, "await save(one, {a: '2'}); return [one.state, await news(one)]") == ["ok", {"b": None}]
    assert run(page, "return stored()") == {"a": "2"}


def test_storage_is_asked_to_last_once_there_is_something_to_keep(page):
    run(page, "window.asked = 0; navigator.storage.persist = async () => asked++; await news(one); await save(one, {})")
    assert run(page, "return asked") == 0
    assert run(page, "await save(one, {a: '1'}); await save(one, {a: '2'}); return asked") == 1


def test_the_files_that_format_1_stored_are_read(page):
    run(page, FORMAT_1)
    assert run(page, "await news(one); await save(one, {'a.yaml': 'new'}); return stored()") == {
        "a.yaml": "new",
        "b.yaml": "b",
    }


def test_storage_that_opens_late_is_slow_not_refused_and_is_used_from_then_on(page):
    run(page, "await save(one, {a: '1'}); window.later = setTimeout; window.setTimeout = (go) => go()")
    assert run(page, "return [await news(two), two.state]") == [{}, "slow"]
    retry = "for (let n = 0; n < 500; n++) { const all = await news(two); if (all.a) return [all, two.state];"
    assert run(page, retry + "await new Promise((go) => later(go, 10)); }") == [{"a": "1"}, "ok"]
