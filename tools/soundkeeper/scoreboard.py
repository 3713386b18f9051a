"""Serves the scoreboard page on loopback, and streams the firmware's status bytes to it."""

import contextlib
import os
import socket
import socketserver
import threading
from collections.abc import Iterator
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from urllib.parse import urlsplit

from soundkeeper.drive import SCOREBOARD_SOURCES
from soundkeeper.scoreboard_page import PAGE_NAME, joined_page

HOST = "127.0.0.1"
BACKLOG_BYTES = 16 * 1024
STALL_SECONDS = 5
_SHUTDOWN_POLL_SECONDS = 0.05


class ScoreboardServer:
    """The page at `url`, served for the length of a `with` block.

    Port 0 takes any free port. Raises `OSError` if the port is taken.
    """

    def __init__(self, port: int) -> None:
        self._server = _Server(port)
        self.url = f"http://{HOST}:{self._server.server_address[1]}/"

    def __enter__(self) -> "ScoreboardServer":
        threading.Thread(
            target=self._server.serve_forever, args=(_SHUTDOWN_POLL_SECONDS,), daemon=True
        ).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._server.shutdown()
        self._server.server_close()
        self._server.broadcast.close()

    def feed(self, data: bytes) -> None:
        """Pass on what the firmware wrote. Never waits for a page."""
        self._server.broadcast.send(data)


class _Broadcast:
    """Bytes from one writer to any number of listeners, each with a bounded backlog."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._backlogs: dict[object, bytearray] = {}
        self._closed = False

    def send(self, data: bytes) -> None:
        with self._changed:
            for backlog in self._backlogs.values():
                backlog += data
                if len(backlog) > BACKLOG_BYTES:
                    # The newline keeps halves of two lines from joining into a plausible one.
                    backlog[:-BACKLOG_BYTES] = b"\n"
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    @contextlib.contextmanager
    def listen(self) -> Iterator[Iterator[bytes]]:
        """Everything sent from now until the broadcast closes."""
        listener, backlog = object(), bytearray()

        def take() -> bytes:
            with self._changed:
                self._changed.wait_for(lambda: backlog or self._closed)
                data = bytes(backlog)
                backlog.clear()
                return data

        with self._changed:
            self._backlogs[listener] = backlog
        try:
            yield iter(take, b"")
        finally:
            with self._changed:
                del self._backlogs[listener]


class _Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    # On Windows this option would let a second server take a port that is in use.
    allow_reuse_address = os.name != "nt"

    def __init__(self, port: int) -> None:
        super().__init__((HOST, port), _Handler)
        self.broadcast = _Broadcast()


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    timeout = STALL_SECONDS  # a page that is dropped reconnects by itself
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # the page was closed
            super().handle()

    def do_GET(self) -> None:
        path = urlsplit(self.path).path
        # Another site could reach this port by pointing its own name at loopback.
        if self.headers.get("Host", "").partition(":")[0] not in (HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN, f"Open the scoreboard at {HOST}")
        elif path in ("/", f"/{PAGE_NAME}"):
            self._begin("text/html; charset=utf-8")
            self.wfile.write(joined_page(SCOREBOARD_SOURCES))
        elif path == "/status":
            self._stream()
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: object) -> None:
        """Keep requests out of the simulator's terminal."""

    def _begin(self, content_type: str) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", content_type)
        self.send_header("Cache-Control", "no-store")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()

    def _stream(self) -> None:
        # Left alone, the system would queue megabytes of old lines for a stalled page.
        self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, BACKLOG_BYTES)
        with self.server.broadcast.listen() as chunks:
            self._begin("application/x-ndjson")
            for chunk in chunks:
                self.wfile.write(chunk)
