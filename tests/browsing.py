"""Driving the app in a real browser, in either home. The tests, the benchmark and the docs' screenshots use this."""

import base64
import contextlib
import functools
import http.server
import os
import re
import shutil
import signal
import subprocess
import sys
import threading
from urllib.parse import quote

from support import ROOT, command, environment

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
# This list takes the place of Playwright's, so it starts with it. The last line spares each window a second of CPU.
_FEATURES_OFF = """
    AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose
    HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints
    PaintHolding PreconnectToSearch ThirdPartyStoragePartitioning
    InitialWebUI PreloadTopChromeWebUI WebUIOmniboxAimPopup WebUIOmniboxFullPopup WebUIOmniboxPopup
"""
# Playwright adds --headless and a new profile, and --no-sandbox, without which Chromium does not start as root.
LAUNCH = {
    "executable_path": CHROMIUM,
    "args": [
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        f"--disable-features={','.join(_FEATURES_OFF.split())}",
    ],
}
PATIENCE = 10_000  # milliseconds, for any one wait
WORK_PATIENCE = 180_000  # while the page says that it is at work: on a busy machine, Python takes a minute to start
STORAGE_MODULE = "data:text/javascript," + quote((ROOT / "templates/app/single_file/storage.js").read_bytes())
_AXE = (
    "axe-core",
    "4.14.1",
    "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)


def needs(found, what):
    """Skip the test if that is missing. Where everything must run, conftest.py turns a skip into a failure."""
    import pytest

    if not found:
        pytest.skip(f"needs {what} on the PATH")


@contextlib.contextmanager
def chromium(*flags):
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**LAUNCH | {"args": [*LAUNCH["args"], *flags]})


@contextlib.contextmanager
def static_server(folder):
    """The address of a plain web server for that folder, on this machine."""
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def be_patient(context):
    context.set_default_timeout(PATIENCE)
    context.set_default_navigation_timeout(WORK_PATIENCE)


def _bytes(content):
    return content.encode() if isinstance(content, str) else content


class Tab:
    """One tab of the app. `page` is Playwright's."""

    def __init__(self, page, modules):
        self.page, self._modules = page, modules

    def module(self, name):
        """What to give to `import()` in the page, to get one of its modules."""
        return self._modules + name

    def send(self, message):
        """The core's reply to a message, sent as the page sends it."""
        script = "async ([module, message]) => (await import(module)).send(message)"
        return self.page.evaluate(script, [self.module("transport.js"), message])

    def status(self):
        script = "async (module) => new Promise((await import(module)).onStatus)"
        return self.page.evaluate(script, self.module("transport.js"))

    def settle(self):
        """Wait until the page has nothing left to ask or to draw."""
        self.page.wait_for_function("() => document.body.ariaBusy !== 'true'", timeout=WORK_PATIENCE)

    def wait_for_result(self, selector):
        """Wait for what long work will show, but no longer than that work lasts."""
        script = "(selector) => document.querySelector(selector) || document.body.ariaBusy !== 'true'"
        self.page.wait_for_function(script, arg=selector, timeout=WORK_PATIENCE, polling=100)
        self.page.wait_for_selector(selector)

    def poll(self):
        """Have the page look for changes made elsewhere now, as it does every second."""
        script = """async ([file, files]) => {
          const open = await import(file);
          await open.settled();
          await (open.file.name ? open.keepInStep() : (await import(files)).listFiles());
        }"""
        self.page.evaluate(script, [self.module("file.js"), self.module("my-files.js")])
        self.settle()

    def notice(self):
        self.settle()
        return self.page.inner_text("#notice")

    def wait_until_ready(self):
        script = """async ([module, patience]) => {
          const { onStatus } = await import(module);
          await new Promise((resolve, reject) => {
            onStatus(({ ready }) => ready && resolve());
            setTimeout(reject, patience, new Error("Python did not start."));
            const failure = () => document.querySelector(".app-failure:not([hidden])")?.innerText;
            setInterval(() => failure() && reject(new Error(failure())), 500);
          });
        }"""
        self.page.evaluate(script, [self.module("transport.js"), WORK_PATIENCE])
        self.settle()

    def reload(self):
        self.page.reload()
        self.wait_until_ready()

    def download(self, selector):
        """Click there, and return the name and the bytes of the file that comes."""
        came = []
        self.page.once("download", lambda download: came.append(download))
        self.settle()
        self.page.click(selector)
        self.settle()
        download = came[0] if came else self.page.wait_for_event("download")
        return download.suggested_filename, download.path().read_bytes()

    def accessibility_faults(self):
        """What axe-core finds serious or critical in the page as it stands, as (rule, element) pairs."""
        from babord.app.single_file.npm import Package

        needs(shutil.which("npm"), "npm")
        self.page.evaluate(Package(*_AXE).files()["axe.min.js"].decode() + ";0")
        found = self.page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })")["violations"]
        grave = [rule for rule in found if rule["impact"] in ("serious", "critical")]
        return [(rule["id"], node["html"][:200]) for rule in grave for node in rule["nodes"]]


class App(Tab):
    """The app in one home, which is also its first tab. A script error, or a request to elsewhere, is a failure.

    Each home has `read(name)`, `write(name, content)`, `delete(name)` and `names()`, which reach the stored files from
    outside the page, as another program would.
    """

    def __init__(self, browser):
        self.browser, self.context, self.faults = browser, None, []

    def open(self, files=None, opening=None, *, locale="en-GB", size=(1366, 768), script=None, wait=True, **options):
        """Store the files, and open the page on the one named `opening`, or else on the home screen.

        `script` runs in each tab before the page's own. `options` are those of a Playwright context: `has_touch`...
        """
        viewport = {"width": size[0], "height": size[1]}
        self.context = self.browser.new_context(viewport=viewport, locale=locale, **options)
        be_patient(self.context)
        self.context.on("weberror", lambda fault: self.faults.append(fault.error))
        self.context.on("request", lambda request: self._is_own(request.url) or self.faults.append(request.url))
        self.context.on("console", lambda line: "Content Security" in line.text and self.faults.append(line.text))
        for name, content in (files or {}).items():
            self.write(name, content)
        self._opening, self._script = opening, script
        self.start()
        self.page = self.second_tab(wait).page
        return self

    def start_over(self, files=None, opening=None):
        """As `open`, but in the tab and the Python that are running, which is far quicker than starting them."""
        if not self.context:
            self.open()
        self.rest()
        # It leaves the file, but not for the home screen, which is slow to draw.
        leave = """async (modules) => {
          const [state, scenario, open] = await Promise.all(modules.map((one) => import(one)));
          state.showDialog(null);
          await open.settled();
          Object.assign(open.file, { name: " ", openedAs: " ", view: null });
          scenario.clearTable();
        }"""
        self.page.evaluate(leave, [*map(self.module, ("state.js", "scenario-state.js", "file.js"))])
        self.settle()
        for file in self.send({"do": "files"})["files"]:
            self.send({"do": "delete", "name": file["name"]})
        for name, content in (files or {}).items():
            self.write(name, content)
        go = "async ([module, name]) => { delete document.hidden; (await import(module)).goTo(name); }"
        self.page.evaluate(go, [self.module("state.js"), opening])
        self.settle()
        return self

    def rest(self):
        """Stop the page's polling until `start_over`, so that it takes no time from other tests."""
        self.page.evaluate("Object.defineProperty(document, 'hidden', { value: true, configurable: true }); 0")

    def second_tab(self, wait=True):
        tab = Tab(self.context.new_page(), self._modules)
        if self._script:
            tab.page.add_init_script(self._script)
        tab.page.goto(self.address)
        if wait:
            tab.wait_until_ready()
        return tab

    def restart(self):
        """Close every tab and stop Python, then start again with what was stored."""
        for page in self.context.pages:
            page.close()
        self.stop()
        self.start()
        self.page = self.second_tab().page

    def text(self, name):
        return self.read(name).decode()

    def __enter__(self):
        return self

    def close(self):
        if self.context:
            self.context.close()
        self.stop()

    def __exit__(self, failure, *_):
        self.close()
        assert failure or not self.faults, self.faults


class DiskApp(App):
    """`babord edit`, run in a folder. After `stop()`, `start()` brings it back on the same port, unless told."""

    home, _modules = "disk", "/assets/"

    def __init__(self, browser, folder):
        super().__init__(browser)
        self.folder, self.server, self._port = folder, None, 0
        folder.mkdir(exist_ok=True)

    def start(self, same_port=True):
        call = command("edit", *filter(None, [self._opening]), "--no-browser", "--port", self._port if same_port else 0)
        variables = environment(BABORD_DRAFTS=f"{self.folder}-drafts")
        self.server = subprocess.Popen(call, cwd=self.folder, stdout=subprocess.PIPE, encoding="utf-8", env=variables)
        self.address, self._port = re.search(r"(http://127\.0\.0\.1:(\d+)/)", self.server.stdout.readline()).groups()

    def stop(self):
        if server := self.server:
            self.server = None
            server.terminate() if os.name == "nt" else server.send_signal(signal.SIGTERM)
            server.communicate(timeout=30)
            assert sys.platform == "win32" or server.returncode == 0

    def _is_own(self, url):
        return url.startswith((self.address, "blob:", "data:"))

    def names(self):
        return sorted(path.relative_to(self.folder).as_posix() for path in self.folder.rglob("*") if path.is_file())

    def read(self, name):
        return (self.folder / name).read_bytes()

    def write(self, name, content):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(_bytes(content))

    def delete(self, name):
        (self.folder / name).unlink()


class BrowserApp(App):
    """The single file, opened from disk."""

    home, _modules = "browser", "babord/"

    def __init__(self, browser, file):
        super().__init__(browser)
        self.file = file

    def start(self):
        self.address = self.file.as_uri() + (f"#file={quote(self._opening)}" if self._opening else "")

    def stop(self):
        """Nothing outlives the tabs."""

    def _is_own(self, url):
        return url.startswith((self.file.parent.as_uri(), "blob:", "data:"))

    def in_storage(self, script, argument=None):
        """The result of `script(storage, files, argument)`. In Chromium, all pages on disk share one storage."""
        whole = f"""async ([module, argument]) => {{
          const storage = new (await import(module)).Storage();
          return ({script})(storage, await storage.pull(), argument);
        }}"""
        if self.context.pages:  # a tab opened beside it could slow it to one frame a second
            return self.context.pages[0].evaluate(whole, [STORAGE_MODULE, argument])
        (blank := self.file.with_name("blank.html")).touch()
        with self.context.new_page() as page:
            page.goto(blank.as_uri())
            return page.evaluate(whole, [STORAGE_MODULE, argument])

    def names(self):
        return sorted(self.in_storage("(_, files) => [...files.keys()]"))

    def read(self, name):
        script = "(_, files, name) => btoa(Array.from(files.get(name), (byte) => String.fromCharCode(byte)).join(''))"
        return base64.b64decode(self.in_storage(script, name))

    def write(self, name, content):
        script = """(storage, _, [name, data]) =>
          storage.push(new Map([[name, Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))]]))"""
        self.in_storage(script, [name, base64.b64encode(_bytes(content)).decode()])

    def delete(self, name):
        self.in_storage("(storage, _, name) => storage.push(new Map([[name, null]]))", name)
