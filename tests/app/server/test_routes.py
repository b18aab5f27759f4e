"""The local server: what it serves, and whom it refuses. What the core answers is tested without it."""

import json
import re

import pytest

from babord.app.dispatch import BadRequest
from babord.app.page import json_element
from babord.app.server.guard import LARGEST_REQUEST, LARGEST_UPLOAD
from babord.app.server.routes import make_app

HOME = "http://127.0.0.1:8123"


class Page:
    """The page as a client of the server, and the core behind it, which keeps each message and sends it back."""

    def __init__(self):
        self.received, self.failure = [], None
        self.client = make_app(self, 8123).test_client()
        self.html = self.get("/").text
        self.token = re.search(r'name="token" content="(.+?)"', self.html)[1]

    def handle(self, message):
        if self.failure:
            raise self.failure
        self.received.append(message)
        return message

    def get(self, path, base_url=HOME):
        return self.client.get(path, base_url=base_url)

    def post(self, body, **headers):
        headers = {"X-Babord": self.token, "Origin": HOME, "Content-Type": "application/json"} | headers
        data = body if isinstance(body, str) else json.dumps(body)
        return self.client.post("/message", base_url=HOME, data=data, headers=headers)


@pytest.fixture(scope="module")
def served():
    return Page()


@pytest.fixture
def page(served):
    served.received, served.failure = [], None
    return served


def test_a_reply_keeps_its_text_and_the_order_of_its_keys(page):
    message = {"z": "Cœur \ud800", "a": None}
    assert list(page.post(message).json.items()) == list(message.items())


def test_all_that_the_page_links_to_is_served(page):
    links = re.findall(r'(?:href|src)="(/[^"]+)"', page.html) + re.findall(r"url\((.+?)\)", page.get("/fonts.css").text)
    assert len(links) > 8
    assert [link for link in links if page.get(link).status_code != 200] == []


def test_no_text_can_end_the_element_that_holds_it():
    element = json_element("boot", ["</script><!--"])
    assert (element.count("<"), json.loads(element.striptags())) == (2, ["</script><!--"])


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.test:8123"},
        {"Origin": "http://elsewhere.test"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:9"},
        {"X-Babord": ""},
    ],
)
def test_other_sites_are_refused(page, headers):
    assert (page.post({"do": "hello"}, **headers).status_code, page.received) == (403, [])


def test_another_host_name_cannot_even_read(page):
    assert page.get("/", "http://elsewhere.test:8123").status_code == 403


@pytest.mark.parametrize("path", ["/assets/..%2Fwording%2Flore.yaml", "/assets/page.html", "/fonts/LICENSE"])
def test_only_the_pages_own_files_are_served(page, path):
    assert page.get(path).status_code == 404


@pytest.mark.parametrize(
    ("do", "size", "status"),
    [
        ("file", LARGEST_REQUEST - 100, 200),
        ("file", LARGEST_REQUEST, 413),
        (["import"], LARGEST_REQUEST, 413),
        ("import", 20_000_000 * 4 // 3, 200),
        ("import", LARGEST_UPLOAD, 413),
    ],
)
def test_only_a_message_that_carries_a_file_may_be_large(page, do, size, status):
    assert page.post({"do": do, "data": "x" * size}).status_code == status
    assert len(page.received) == (status == 200)


@pytest.mark.parametrize("body", ["", "{", "[]", "null", "[" * 100_000], ids=range(5))
def test_what_is_no_message_never_reaches_the_core(page, body):
    assert (page.post(body).status_code, page.received) == (400, [])


@pytest.mark.parametrize(("failure", "status"), [(BadRequest, 400), (KeyError, 500), (ValueError, 500)])
def test_a_bug_of_ours_is_an_error_and_not_a_refusal(page, failure, status):
    page.failure = failure
    assert page.post({"do": "hello"}).status_code == status
