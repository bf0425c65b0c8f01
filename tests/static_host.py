"""A static host of the plainest kind: under a sub-path, with no special headers."""

import gzip
import mimetypes
import threading
from contextlib import contextmanager
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

FOLDER = "/someone/rulebook/"
zipped = lru_cache(maxsize=500)(gzip.compress)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        host, path = self.server, unquote(urlsplit(self.path).path)
        if host.is_down:
            self.close_connection = True
            return
        name = path.removeprefix(FOLDER) + "index.html" * path.endswith("/")
        file = host.stale.get(name) or host.folder / name
        is_there = path.startswith(FOLDER) and ".." not in name and file.is_file()
        body = file.read_bytes() if is_there else b"Not found"
        self.send_response(200 if is_there else 404)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
        self.send_header("Cache-Control", f"max-age={host.max_age}")
        if host.compresses and not name.endswith((".pack", ".png")):
            self.send_header("Content-Encoding", "gzip")
            body = zipped(body)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if host.cuts and name.endswith(".pack"):
            host.cuts, self.close_connection, body = host.cuts - 1, True, body[: len(body) // 2]
        if name.endswith(".pack"):
            host.python_may_go.wait()
        host.sent.append((name, len(body)))
        self.write(body)

    def write(self, body):
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class StaticHost(ThreadingHTTPServer):
    request_queue_size = 100

    def __init__(self, folder, *, compresses=False, max_age=0, handler=Handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.folder, self.compresses, self.max_age = folder, compresses, max_age
        self.url = f"http://localhost:{self.server_port}{FOLDER}"
        # Each file that was sent, with its size.
        self.sent = []
        # Ways to misbehave: answer nothing, cut so many downloads short, or give out old files.
        self.is_down, self.cuts, self.stale = False, 0, {}
        self.python_may_go = threading.Event()
        self.python_may_go.set()

    def address(self, language, chapter):
        return f"{self.url}{language}/{chapter}.html"

    def handle_error(self, request, client_address):
        """A browser may hang up at any time."""


@contextmanager
def hosting(folder, **options):
    with StaticHost(folder, **options) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.python_may_go.set()
            host.shutdown()
