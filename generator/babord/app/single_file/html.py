"""The single file's HTML: the app's page, with all that it would ask a server for inside it."""

import base64
import hashlib
import json
import re
from pathlib import Path

from markupsafe import Markup

from babord import __version__
from babord.app.page import FOLDER, SINGLE_FILE, page_files, page_html, render, script
from babord.app.single_file.contents import PYODIDE, licences
from babord.app.single_file.runtime import archives
from babord.drawing.fonts import Font
from babord.drawing.svg import font_face
from babord.wording.vocabulary import BASE_LANGUAGE, LANGUAGES, wording_file

_OWN_MODULES = ("archive.js", "failure.js", "fonts.js", "licences.js", "storage.js", "transport.js")
_PICTURE = re.compile(r"""url\(["']?(?:\./)?([\w-]+\.svg)["']?\)""")
_START = "".join(f'import "babord/{name}";' for name in ("transport.js", "fonts.js", "licences.js", "main.js"))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _data_url(kind: str, text: str) -> str:
    return f"data:{kind};base64,{base64.b64encode(text.encode()).decode()}"


def _module_url(name: str, source: str) -> str:
    return _data_url("text/javascript", f"{source}\n//# sourceURL={name}")  # the name that a stack trace shows


def _import_map() -> str:
    """Each module of the page, as `babord/NAME`. One that comes from a data: URL can import by no relative path."""
    paths = page_files(".js") | {name: SINGLE_FILE / name for name in _OWN_MODULES}
    sources = {name: script(path, "babord/{}".format) for name, path in paths.items()}
    return json.dumps({"imports": {f"babord/{name}": _module_url(name, source) for name, source in sources.items()}})


def _worker_url(name: str = "worker.js") -> str:
    """A module of the worker, with those that it imports inside it, since a worker has no import map."""
    return _module_url(name, script(SINGLE_FILE / name, _worker_url))


def _style() -> str:
    style = "\n".join(map(_read, [*page_files(".css").values(), SINGLE_FILE / "app.css"]))
    return _PICTURE.sub(lambda found: f"url({_data_url('image/svg+xml', _read(FOLDER / found[1]))})", style)


def _policy(scripts: list[str], style: str) -> str:
    """The Content-Security-Policy, by which the browser itself holds the page to asking nothing of the network."""

    def allowed(text: str) -> str:
        return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"

    return (
        f"default-src 'none'; script-src data: 'wasm-unsafe-eval' {' '.join(map(allowed, scripts))}; "
        f"style-src {allowed(style)}; img-src data: blob:; font-src blob:; base-uri 'none'; form-action 'none'"
    )


def single_file() -> str:
    """The whole HTML file. Raises `UserError`."""
    scripts, style = {"check": _read(SINGLE_FILE / "check.js"), "import_map": _import_map(), "start": _START}, _style()
    languages = dict.fromkeys((BASE_LANGUAGE, *LANGUAGES))
    facts = {
        **{name: Markup(text) for name, text in scripts.items()},
        "style": Markup(style),
        "policy": _policy(list(scripts.values()), style),
        "icon": _data_url("image/svg+xml", _read(FOLDER / "icon.svg")),
        "words": {language: wording_file(f"single-file.{language}")["page"] for language in languages},
        "font_faces": "\n".join(font_face(font, f"{font}.ttf") for font in Font),
        "worker": _worker_url(),
        "licences": licences(),
        "archives": archives(),
        "versions": f"babord {__version__}, Pyodide {PYODIDE.version}",
    }
    head, tail = (render(SINGLE_FILE / name, **facts) for name in ("head.html", "tail.html"))
    before, end, after = page_html(Markup(head), gzipped=True).rpartition("</body>")
    return before + tail + end + after
