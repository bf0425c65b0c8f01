"""A reader may leave at any moment, and the server says nothing of it.

A browser can't be made to leave at an exact moment, so these tests do what a page does over plain sockets.
"""

import json
import re
import socket
import struct
import time
from urllib.parse import quote, urljoin, urlsplit
from uuid import uuid4

import psutil
import pytest
from jupyter_server.services.kernels.connection.base import serialize_msg_to_ws_v1
from websocket import ABNF

from book.chapters import route
from tests.servers import DIRECT, TAIL, like_binder, rulebook, wait_until

pytestmark = pytest.mark.slow
PROTOCOL = "v1.kernel.websocket.jupyter.org"
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
    "Sec-WebSocket-Protocol": PROTOCOL,
}
# More than the system's buffers hold, as plotly.js is when a kernel sends it.
LARGE = 6_000_000
PING_SECONDS = 30


class Reader:
    def __init__(self, server, folder):
        self.server, self.cover = server, route("en", "index", folder)
        self.lines, self.kernel_id = [], None

    def ask(self, path, method="GET", **headers):
        """Sends a request, and returns its socket with the answer unread."""
        address = urlsplit(self.server.url)
        line = socket.create_connection(("127.0.0.1", address.port), timeout=30)
        self.lines.append(line)
        headers = {"Host": address.netloc, "Authorization": "token test", "Content-Length": 0, **headers}
        head = [
            f"{method} {urljoin(address.path, path)} HTTP/1.1",
            *(f"{k}: {v}" for k, v in headers.items()),
        ]
        line.sendall("\r\n".join([*head, "", ""]).encode())
        return line

    def fetch(self, path):
        with DIRECT.open(f"{urljoin(self.server.url, path)}?token=test", timeout=60) as answer:
            return answer.read().decode()

    def where_the_outputs_are(self):
        """Standalone they come with the page. On Binder the page names a script that brings them."""
        return re.search(TAIL, self.fetch(self.cover))[1] if "/user/" in self.server.url else self.cover

    def load_the_page(self):
        html = self.fetch(self.cover)
        html += "".join(map(self.fetch, re.findall(TAIL, html)))
        self.xsrf = re.search(r'api/left/.+?", "(.+?)"', html)[1]
        self.kernel_id = re.search(r"api/shutdown/([\w-]+)", html)[1]
        (self.kernel,) = [one for one in self.server.kernels() if self.kernel_id in one.cmdline()[-1]]

    def connections(self):
        """The server takes requests in turn, so its answer also shows that it has seen the earlier ones."""
        return json.loads(self.fetch(f"api/kernels/{self.kernel_id}"))["connections"]

    def ask_for_a_socket(self):
        return self.ask(f"api/kernels/{self.kernel_id}/channels?session_id=page", **UPGRADE)

    def open_a_socket(self):
        line = self.ask_for_a_socket()
        assert status(line) == 101
        ask_the_kernel(line)
        read_until(line, b"supported_features")
        return line

    def say_goodbye(self):
        path = f"voila/api/shutdown/{self.kernel_id}?_xsrf={quote(self.xsrf)}"
        return self.ask(path, "POST", Cookie=f"_xsrf={self.xsrf}")

    def open_files(self):
        return psutil.Process(self.server.process.pid).num_fds()


def read_until(line, words):
    seen = b""
    while words not in seen:
        more = line.recv(4096)
        assert more, seen
        seen += more
    return seen


def status(line):
    return int(read_until(line, b"\r\n\r\n").split()[1])


def ask_the_kernel(line, size=0, content=None):
    """The kernel's answers quote the question's header, so they are as large as it is."""
    header = {"msg_id": uuid4().hex, "msg_type": "kernel_info_request", "session": "page", "version": "5.3"}
    parts = [
        json.dumps(part).encode() for part in ({**header, "username": "x" * size}, {}, {}, content or {})
    ]
    line.sendall(ABNF.create_frame(serialize_msg_to_ws_v1(parts, "shell"), ABNF.OPCODE_BINARY).format())


def close_politely(line):
    line.sendall(ABNF.create_frame(struct.pack("!H", 1001), ABNF.OPCODE_CLOSE).format())


def reset(line):
    line.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    line.close()


@pytest.fixture(params=[(rulebook, ""), (like_binder, "book/")], ids=["standalone", "binder"])
def reader(request, tmp_path):
    serve, folder = request.param
    with serve(tmp_path) as server:
        reader = Reader(server, folder)
        yield reader
        if reader.kernel_id and server.kernels():
            assert status(reader.say_goodbye()) == 204
        for line in reader.lines:
            line.close()
    log = server.log.read_text()
    assert "Traceback" not in log, log


@pytest.mark.parametrize("leave", [close_politely, reset])
def test_while_the_kernel_sends_something_large(reader, leave):
    reader.load_the_page()
    line = reader.open_a_socket()
    ask_the_kernel(line, LARGE)
    read_until(line, b"x" * 100)
    leave(line)
    wait_until(lambda: reader.connections() == 0, 10)


def test_a_message_as_large_as_a_backup_is_not_taken_for_a_reason_to_hang_up(reader):
    reader.load_the_page()
    line = reader.open_a_socket()
    ask_the_kernel(line, 100, {"backup": "b" * 40 * 2**20})
    assert read_until(line, b"x" * 100)
    assert reader.connections() == 1


def test_while_its_old_socket_is_still_being_replaced(reader):
    reader.load_the_page()
    old = reader.open_a_socket()
    new = reader.ask_for_a_socket()
    assert status(new) == 101
    reader.kernel.kill()
    read_until(new, b"restarting")
    reset(old)
    reset(new)
    wait_until(lambda: reader.connections() == 0, 20)


def test_before_its_socket_is_accepted(reader):
    reader.load_the_page()
    reader.kernel.suspend()
    line = reader.ask_for_a_socket()
    assert reader.connections() == 0
    reset(line)
    assert reader.connections() == 0
    reader.kernel.resume()
    reader.open_a_socket()
    wait_until(lambda: reader.connections() == 1, 10)


@pytest.mark.parametrize("seconds", [0, PING_SECONDS + 2])
def test_once_its_socket_is_accepted_but_before_the_kernel_answers(reader, seconds):
    reader.load_the_page()
    reset(reader.open_a_socket())
    wait_until(lambda: reader.connections() == 0, 10)
    reader.kernel.suspend()
    line = reader.ask_for_a_socket()
    assert status(line) == 101
    ask_the_kernel(line)
    reset(line)
    assert reader.connections() == 1
    time.sleep(seconds)
    reader.kernel.resume()
    wait_until(lambda: reader.connections() == 0, 10)


def test_while_its_kernel_has_messages_to_answer(reader):
    # This is a race inside the kernel, so it is run several times.
    for seconds in (0, 0.01, 0.03, 0.1, 0.2):
        reader.load_the_page()
        line = reader.open_a_socket()
        reader.kernel.suspend()
        for _ in range(900):
            ask_the_kernel(line)
        close_politely(line)
        wait_until(lambda: reader.connections() == 0, 10)
        reader.kernel.resume()
        time.sleep(seconds)
        assert status(reader.say_goodbye()) == 204
        assert not reader.server.kernels()


def test_its_kernel_is_killed_rather_than_asked_to_stop(reader):
    reader.load_the_page()
    reader.kernel.suspend()
    goodbye = reader.say_goodbye()
    # Jupyter gives a kernel five seconds to do as it is asked.
    goodbye.settimeout(4.5)
    assert status(goodbye) == 204
    assert not reader.server.kernels()


def test_a_socket_is_refused_if_its_kernel_stops_first(reader):
    reader.load_the_page()
    reader.kernel.suspend()
    waiting = reader.ask_for_a_socket()
    assert reader.connections() == 0
    goodbye = reader.say_goodbye()
    meanwhile = reader.ask_for_a_socket()
    assert status(goodbye) == 204
    assert [status(line) for line in (waiting, meanwhile, reader.ask_for_a_socket())] == [404, 404, 404]


def test_a_socket_closed_while_its_kernel_stops_leaves_no_file_open(reader):
    def turn_the_page():
        reader.load_the_page()
        line = reader.open_a_socket()
        with reader.say_goodbye() as goodbye:
            # The server looks for a kernel's end ten times a second, so this falls just before it finds it.
            time.sleep(0.03)
            reset(line)
            assert status(goodbye) == 204

    turn_the_page()
    before = reader.open_files()
    for _ in range(5):
        turn_the_page()
    wait_until(lambda: reader.open_files() <= before, 10)


def test_while_its_kernel_starts(reader):
    line = reader.ask(reader.where_the_outputs_are())
    assert status(line) == 200
    wait_until(reader.server.kernels)
    reset(line)
    wait_until(lambda: not reader.server.kernels())


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_while_a_script_is_on_its_way(reader, encoding):
    line = reader.ask("voila/labextensions/plotly.min.js", **{"Accept-Encoding": encoding})
    assert status(line) == 200
    reset(line)
    assert "widget-view" in reader.fetch(reader.where_the_outputs_are())
