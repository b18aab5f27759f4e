import pytest

from browsing import BrowserApp, DiskApp
from driving import Client, Person
from support import DUEL


def _new_app(request, folder):
    browser = request.getfixturevalue("browser")
    if request.param == "disk":
        return DiskApp(browser, folder / "files")
    return BrowserApp(browser, request.getfixturevalue("single_file"))


@pytest.fixture(params=["disk", "browser"])
def app(request, tmp_path):
    """The app in each home, ready for `app.open({"duel.yaml": DUEL}, "duel.yaml")`.

    A test of one home only is marked `@pytest.mark.parametrize("app", ["disk"], indirect=True)`.
    """
    with _new_app(request, tmp_path) as home:
        yield home


@pytest.fixture(scope="session")
def running_apps(browser):
    apps = {}
    yield apps
    for app in apps.values():
        app.close()


@pytest.fixture(params=["disk", "browser"])
def visit(request, running_apps, tmp_path_factory):
    """`visit(files, opening)` gives a `Person` at the app, in each home, with only those files.

    Tests share one running app, so each is short. After a failure, the next test gets a new one.
    """
    if request.param not in running_apps:
        running_apps[request.param] = _new_app(request, tmp_path_factory.mktemp("visit"))
    app, failures = running_apps[request.param], request.session.testsfailed
    yield lambda files=None, opening=None: Person(app.start_over(files, opening))
    if app.faults or request.session.testsfailed > failures:
        running_apps.pop(request.param).close()
    else:
        app.rest()
    assert not app.faults


@pytest.fixture
def opened(write):
    """Opens a text in a core, with no browser."""
    return lambda text=DUEL: Client(write(content=text if isinstance(text, bytes) else text.encode()))
