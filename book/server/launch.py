"""Claims the book's port, before the slow work of starting Voilà."""

import errno
import socket
from dataclasses import dataclass
from ipaddress import ip_address

from tornado.netutil import bind_sockets

from rpgcore.text import Language
from widgets.runtime.wording import Wording

# Browsers keep saves by address, so the book never wanders to another port by itself.
DEFAULT_PORT = 8877
LOOPBACK = "127.0.0.1"
# Each open page has a kernel. This many fit in 2 GB.
MOST_PAGES = 16


class CannotLaunch(Exception):
    """Its message is for the reader."""


@dataclass(frozen=True)
class Launch:
    sockets: list[socket.socket]
    url: str
    language: Language
    cover_language: Language | None
    open_browser: bool
    most_pages: int

    @property
    def network_url(self) -> str | None:
        """Where other devices can find the book, if they can."""
        host, port = self.sockets[0].getsockname()[:2]
        if ip_address(host).is_unspecified:
            from jupyter_client.localinterfaces import public_ips

            usable = (one for one in public_ips() if not ip_address(one).is_link_local)
            # A home network's address is likelier than that of a VPN or a container's bridge.
            host = min(usable, key=lambda one: not one.startswith("192.168."), default=LOOPBACK)
        return None if ip_address(host).is_loopback else address(host, port)


def claim(host: str, port: int, w: Wording) -> list[socket.socket]:
    try:
        return bind_sockets(port, host)
    except (OSError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        problem = {errno.EADDRINUSE: "busy", errno.EACCES: "forbidden"}.get(code or 0, "bad_host")
        raise CannotLaunch(w(f"cli.{problem}", host=host, port=port, url=address(host, port))) from None


def address(host: str, port: int) -> str:
    if host in (LOOPBACK, "0.0.0.0", "::"):
        host = "localhost"
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
