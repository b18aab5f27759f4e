import gc
import os
import shutil
import tempfile

import pytest
from hypothesis import settings

from browsing import CHROMIUM, chromium, needs
from support import DUEL, babord

# The tests leave nothing in the cache or the drafts of whoever runs them.
_CACHE = tempfile.TemporaryDirectory(prefix="babord-cache-")
os.environ["BABORD_CACHE"] = _CACHE.name
os.environ["BABORD_DRAFTS"] = os.path.join(_CACHE.name, "drafts")
# Many tests start the command, which must not compile the package each time.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
gc.set_threshold(100_000)  # drawings make many objects and few cycles

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--renew-pictures", action="store_true", help="Redraw the reference pictures in tests/pictures.")


def pytest_collection_finish():
    gc.freeze()  # the tests themselves last to the end, so the collector need not go through them


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """With BABORD_NO_SKIPS, which .ci/run sets, a skipped test is a failure, unless it is one for .ci/windows."""
    report = yield
    if any(mark.kwargs.get("reason", "").startswith("only Windows") for mark in item.iter_markers("skipif")):
        return report
    if report.skipped and os.environ.get("BABORD_NO_SKIPS") and not hasattr(report, "wasxfail"):
        report.outcome, report.longrepr = "failed", f"Every test must run here. {report.longrepr[-1]}"
    return report


@pytest.fixture
def write(tmp_path):
    def write(name="duel.yaml", content=DUEL):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture(scope="session")
def browser():
    needs(CHROMIUM, "Chromium")
    # A visit is too short to repay the optimising of Python's WebAssembly.
    with chromium("--js-flags=--liftoff-only") as browser:
        yield browser


@pytest.fixture(scope="session")
def app_cache(pytestconfig):
    """A cache that outlives the run, so that Pyodide is fetched once, and unchanged code is compiled once."""
    return str(pytestconfig.cache.mkdir("app")) if hasattr(pytestconfig, "cache") else _CACHE.name


@pytest.fixture(scope="session")
def single_file(tmp_path_factory, app_cache):
    """What `babord app` writes."""
    needs(shutil.which("npm"), "npm")
    path = tmp_path_factory.mktemp("app") / "babord.html"
    result = babord("app", "-o", path, BABORD_CACHE=app_cache)
    assert result.returncode == 0, result.stderr
    return path
