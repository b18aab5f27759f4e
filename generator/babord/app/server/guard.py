"""Refusing every request that does not come from the app's own page."""

import secrets

from flask import Flask, Response, abort, request

LARGEST_REQUEST = 1_000_000  # bytes
LARGEST_UPLOAD = 45_000_000  # a logo, or a zip that holds one, in base64

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'none'; base-uri 'none'; form-action 'self'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def guard(app: Flask, port: int) -> str:
    """Add the checks to the app, and return the token that the page must send with each request."""
    token = secrets.token_urlsafe()
    hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_UPLOAD

    @app.before_request
    def admit() -> None:
        # Another site can point its own name at this machine, but it cannot forge the Host that the browser sends.
        host = request.headers.get("Host", "").lower()
        if host not in hosts:
            abort(403)
        if request.method not in ("GET", "HEAD"):
            own_page = request.headers.get("Origin", f"http://{host}") == f"http://{host}"
            if not (own_page and secrets.compare_digest(request.headers.get("X-Babord", "").encode(), token.encode())):
                abort(403)

    @app.after_request
    def protect(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    return token
