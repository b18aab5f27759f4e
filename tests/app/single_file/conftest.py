import pytest

from browsing import BrowserApp


@pytest.fixture
def app(browser, single_file):
    """The single file alone, ready for `app.open()`."""
    with BrowserApp(browser, single_file) as app:
        yield app
