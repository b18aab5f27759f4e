"""The page's HTML, and the files that go with it, for either home: `babord edit`, or the single file."""

import base64
import gzip
import json
import re
from collections.abc import Callable
from pathlib import Path

import jinja2
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from babord.app.boot import boot_data
from babord.resources import TEMPLATES

FOLDER = TEMPLATES / "app"
SINGLE_FILE = FOLDER / "single_file"
_IMPORT = re.compile(r"""(\b(?:from|import)\s*\(?\s*)["']\.[\w./-]*/([\w.-]+\.js)["']""")


def page_files(suffix: str) -> dict[str, Path]:
    """The files of one kind that both homes use, in name order. A file is known by its name, whatever its folder."""
    return dict(sorted((path.name, path) for path in FOLDER.rglob(f"*{suffix}") if path.parent != SINGLE_FILE))


def script(path: Path, address_of: Callable[[str], str]) -> str:
    """A module's source, importing each other module from the address that is given for its file's name."""
    return _IMPORT.sub(lambda found: f'{found[1]}"{address_of(found[2])}"', path.read_text(encoding="utf-8"))


def json_element(name: str, data: object) -> Markup:
    """An element with that id, which holds the data for scripts to read. No text in the data can end it."""
    text = htmlsafe_json_dumps(data, ensure_ascii=False, separators=(",", ":"))
    return Markup('<script type="application/json" id="{}">{}</script>').format(name, text)


def _gzipped_element(name: str, data: object) -> Markup:
    """An element with that id, which holds the data as gzipped JSON in base64: a quarter of the bytes."""
    packed = base64.b64encode(gzip.compress(json.dumps(data).encode(), mtime=0)).decode()
    return Markup('<script type="text/plain" id="{}">{}</script>').format(name, packed)


def page_html(head: Markup, gzipped: bool = False) -> str:
    """The whole page. `head` holds the home's own style sheets, fonts and scripts."""
    element = _gzipped_element if gzipped else json_element
    return render(FOLDER / "page.html", head=head, boot=element("boot", boot_data()))


def render(template: Path, **facts: object) -> str:
    text = template.read_text(encoding="utf-8")
    return jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined).from_string(text).render(facts)
