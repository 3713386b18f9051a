import http.client
import socket
import threading
import tracemalloc
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from soundkeeper.drive import drive_files
from soundkeeper.scoreboard import BACKLOG_BYTES, ScoreboardServer


@pytest.fixture
def server():
    with ScoreboardServer(0) as server:
        yield server


def get(server, path, **headers):
    connection = http.client.HTTPConnection(urlsplit(server.url).netloc, timeout=10)
    connection.request("GET", path, headers=headers)
    return closing(connection.getresponse())


def test_it_listens_on_loopback_only(server):
    assert server._server.socket.getsockname() == ("127.0.0.1", urlsplit(server.url).port)


@pytest.mark.parametrize("path", ["/", "/scoreboard.html", "/?tv"])
def test_it_serves_the_page_that_is_on_the_drive(server, path):
    with get(server, path) as response:
        assert response.read() == drive_files()["scoreboard.html"]


@pytest.mark.parametrize("path", ["/code.py", "/content/sounds.csv", "/../pyproject.toml"])
def test_it_serves_no_other_file(server, path):
    with get(server, path) as response:
        assert response.status == 404


@pytest.mark.parametrize(("host", "status"), [("localhost:8765", 200), ("example.test", 403)])
def test_it_answers_only_to_its_own_name(server, host, status):
    with get(server, "/status", Host=host) as response:
        assert response.status == status


def test_every_listener_gets_the_bytes_as_written_and_none_from_before(server):
    server.feed(b"old\n")
    with get(server, "/status") as first, get(server, "/status") as second:
        for data in (b"half a ", b"", b"line\n\xff"):
            server.feed(data)
        assert first.read(13) == second.read(13) == b"half a line\n\xff"


def test_nothing_piles_up_for_a_stalled_page_and_it_catches_up(server):
    lines = 20_000
    with get(server, "/status") as stalled:
        tracemalloc.start()
        for number in range(lines):
            server.feed(b"<" + b"%06d" % number * 40)
            server.feed(b"%06d" % number * 40 + b">\n")
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        server.feed(b"newest\n")
        heard = list(iter(stalled.readline, b"newest\n"))
    assert peak < 16 * BACKLOG_BYTES
    assert len(heard) < lines / 10
    whole = [line for line in heard if line.startswith(b"<") and line.endswith(b">\n")]
    assert whole[-1].startswith(b"<%06d" % (lines - 1))
    assert all(line[1:-2] == line[1:7] * 80 for line in whole), "halves of two lines were joined"


def test_a_closed_page_is_forgotten_without_a_word(server, capfd):
    others = set(threading.enumerate())
    with get(server, "/status"):
        (handler,) = set(threading.enumerate()) - others
    for _ in range(500):
        server.feed(b"line\n")
        handler.join(0.01)
    assert not handler.is_alive()
    assert capfd.readouterr() == ("", "")


def test_a_taken_port_is_refused():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(OSError, match=r"in use"):
        ScoreboardServer(taken.getsockname()[1])


def test_leaving_ends_the_streams_and_frees_the_port():
    with ScoreboardServer(0) as server:
        stream = get(server, "/status")
    with stream as response:
        assert response.read() == b""
    server.feed(b"nobody hears this\n")
    with ScoreboardServer(urlsplit(server.url).port) as again:
        assert again.url == server.url
