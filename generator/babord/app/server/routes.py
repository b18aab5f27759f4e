"""What the local server answers: the page, its files, and its messages to the core."""

import json
import threading
from functools import cache

from flask import Flask, Response, abort, request
from markupsafe import Markup

from babord.app.core import Core
from babord.app.dispatch import BadRequest
from babord.app.messages import LARGE_MESSAGES
from babord.app.page import page_files, page_html, script
from babord.app.server.guard import LARGEST_REQUEST, LARGEST_UPLOAD, guard
from babord.drawing.fonts import Font, font_file
from babord.drawing.svg import font_face

# Stated here because Windows takes them from its registry, where scripts are often marked as plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def _head(token: str) -> Markup:
    sheets = ["/fonts.css", *(f"/assets/{name}" for name in page_files(".css"))]
    return Markup("\n").join(
        [
            Markup('<meta name="token" content="{}">').format(token),
            Markup('<meta name="largest-request" content="{}">').format(LARGEST_UPLOAD),
            Markup('<link rel="icon" href="/assets/icon.svg">'),
            *(Markup('<link rel="stylesheet" href="{}">').format(sheet) for sheet in sheets),
            Markup('<script type="module" src="/assets/main.js"></script>'),
        ]
    )


def _message() -> dict[str, object]:
    """The request's message. Only one that carries a logo or a zip may be large."""
    try:
        message = request.get_json()
    except RecursionError:
        abort(400)
    if not isinstance(message, dict):
        abort(400)
    if len(request.get_data()) > LARGEST_REQUEST and message.get("do") not in LARGE_MESSAGES:
        abort(413)
    return message


def make_app(core: Core, port: int) -> Flask:
    app = Flask(__name__, static_folder=None)
    token = guard(app, port)
    lock = threading.Lock()  # neither the core nor ReportLab's fonts can be used by two threads at once
    assets = {name: path for suffix in _TYPES for name, path in page_files(suffix).items()}

    @app.get("/")
    @cache
    def page() -> str:
        with lock:
            return page_html(_head(token))

    @app.get("/assets/<name>")
    def asset(name: str) -> Response:
        path = assets.get(name) or abort(404)
        content = script(path, "./{}".format) if path.suffix == ".js" else path.read_bytes()
        return Response(content, mimetype=_TYPES[path.suffix])

    @app.get("/fonts.css")
    def fonts() -> Response:
        return Response("\n".join(font_face(font, f"/fonts/{font}") for font in Font), mimetype="text/css")

    @app.get("/fonts/<name>")
    def font(name: str) -> Response:
        return Response(font_file(Font(name) if name in tuple(Font) else abort(404)).read_bytes(), mimetype="font/ttf")

    @app.post("/message")
    def answer() -> Response:
        message = _message()
        try:
            with lock:
                return Response(json.dumps(core.handle(message)), mimetype="application/json")
        except BadRequest:
            abort(400)

    return app
