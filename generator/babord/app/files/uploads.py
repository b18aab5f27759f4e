"""Large files that the page sends in pieces for a job to read, such as printed PDFs. They are never stored."""

from base64 import b64decode

from babord.app.dispatch import BadRequest
from babord.errors import UserError

_MOST_BYTES = 300_000_000  # in all: past it, the oldest files are forgotten


class Uploads:
    """Each file's bytes, by the key that the page chose for it."""

    def __init__(self) -> None:
        self._files: dict[str, bytes] = {}

    def add(self, key: str, name: str, data: str) -> None:
        """Add the next piece of a file, in base64."""
        try:
            whole = self._files.pop(key, b"") + b64decode(data, validate=True)
        except ValueError:
            raise BadRequest from None
        if len(whole) > _MOST_BYTES:
            raise UserError("app.too-large", name=name, limit=_MOST_BYTES / 1e6)
        self._files[key] = whole
        while sum(map(len, self._files.values())) > _MOST_BYTES:
            del self._files[next(iter(self._files))]

    def read(self, key: str, name: str) -> bytes:
        if key not in self._files:
            raise UserError("app-event.printed-gone", name=name)
        return self._files[key]
