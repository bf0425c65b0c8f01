"""A proxy on loopback that, like Binder's, holds each response back until it is whole."""

import re
import select
import socket
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread
from urllib.parse import urlsplit


class Relay(BaseRequestHandler):
    def handle(self):
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", self.server.behind)) as server:
            self.relay(self.request, server)

    def relay(self, browser, server):
        asked = held = b""
        while b"\r\n\r\n" not in asked:
            if not (more := browser.recv(65536)):
                return
            asked += more
        is_socket = b"upgrade: websocket" in asked.lower()
        # The server then marks the end of its response by hanging up.
        server.sendall(asked if is_socket else re.sub(rb"Connection: .*", b"Connection: close\r", asked))
        while True:
            (ready, *_), _, _ = select.select([browser, server], [], [])
            if not (more := ready.recv(65536)):
                browser.sendall(held)
                return
            if ready is browser:
                server.sendall(more)
            elif is_socket:
                browser.sendall(more)
            else:
                held += more


@contextmanager
def buffering(url):
    """Gives the address that leads to `url` through the proxy."""
    with ThreadingTCPServer(("127.0.0.1", 0), Relay, bind_and_activate=False) as proxy:
        proxy.daemon_threads, proxy.request_queue_size, proxy.behind = True, 64, urlsplit(url).port
        proxy.server_bind()
        proxy.server_activate()
        Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield f"http://localhost:{proxy.server_address[1]}{urlsplit(url).path}"
        finally:
            proxy.shutdown()
