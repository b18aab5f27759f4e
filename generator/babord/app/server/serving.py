"""The local server."""

import logging
import socket

from waitress.server import create_server

from babord.app.core import Core
from babord.app.server.guard import LARGEST_UPLOAD
from babord.app.server.routes import make_app
from babord.errors import UserError


class Server:
    """The server for one core. It listens from the moment it is made, on this machine only."""

    def __init__(self, core: Core, port: int) -> None:
        try:
            listener = socket.create_server(("127.0.0.1", port))
        except OSError:
            raise UserError("terminal.port-taken", port=port) from None
        port = listener.getsockname()[1]
        self.address = f"http://127.0.0.1:{port}/"
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a busy moment is no news to an organiser
        # The buffers are large enough that waitress never spills a request or a kit into a temporary file.
        self._server = create_server(
            make_app(core, port),
            sockets=[listener],
            max_request_body_size=LARGEST_UPLOAD,
            inbuf_overflow=2 * LARGEST_UPLOAD,
            outbuf_overflow=1 << 28,
        )

    def run(self) -> None:
        """Serve until Ctrl-C or a signal to stop."""
        self._server.run()
