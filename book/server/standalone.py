"""The book under a standalone Voilà."""

import ipaddress
import logging
import os
import signal
import tempfile
import webbrowser
from threading import Thread
from typing import Any
from uuid import UUID

import zmq
from jinja2 import DictLoader, Environment
from jupyter_client.kernelspec import KernelSpecManager
from tornado import web
from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from traitlets.config import Config
from voila.app import Voila
from voila.handler import BaseVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from book.chapters import BOOK, COVER, route, shell_wording
from book.server import abandoned
from book.server.compression import gzip_under
from book.server.configuration import configure
from book.server.kernels import Kernels
from book.server.launch import Launch
from book.server.leaving import PageSocket
from book.server.open_files import raise_open_file_limit
from rpgcore.phrases import LANGUAGES
from rpgcore.text import Language

IDLE_KERNEL_SECONDS = 600
SOCKET_NAME = len(f"/voila_12345678/kernel-{UUID(int=0)}-ipc-1")


class OwnKernel(KernelSpecManager):
    """Ignores installed kernels: only this Python is sure to have the book."""

    def _kernel_dirs_default(self) -> list[str]:
        return []


class ToCover(web.RequestHandler):
    def initialize(self, language: Language | None) -> None:
        self.language = language

    def get(self) -> None:
        asked = [
            tag.strip().lower()[:2] for tag in self.request.headers.get("Accept-Language", "").split(",")
        ]
        known: list[Language] = [language for tag in asked for language in LANGUAGES if language == tag]
        self.redirect("/" + route(self.language or (known[0] if known else "en"), COVER))


class NotFound(BaseVoilaHandler):  # type: ignore[misc]
    def get(self) -> None:
        raise web.HTTPError(404)


class PromptSocket(PageSocket, VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def open(self, kernel_id: str) -> None:
        # An answer is several small messages, and TCP would hold the second back for 40 ms.
        self.set_nodelay(True)
        await super().open(kernel_id)


class Rulebook(Voila):  # type: ignore[misc]
    launch: Launch

    def init_settings(self) -> dict[str, Any]:
        return {
            **super().init_settings(),
            "transforms": [gzip_under("/")],
            # Jupyter's own error page, for a socket or a script that is gone, raises under Voilà.
            "jinja2_env": Environment(loader=DictLoader({"error.html": "{{ status_code }}"})),
            # On loopback, refuse pages that reach us through some other site's name.
            "allow_remote_access": not all(
                ipaddress.ip_address(one.getsockname()[0]).is_loopback for one in self.launch.sockets
            ),
            "default_handler_class": NotFound,
            "default_handler_args": {"voila_configuration": self.voila_configuration},
        }

    def init_handlers(self) -> list[Any]:
        to_cover = (r"/(?:voila(?:/tree.*|/)?)?", ToCover, {"language": self.launch.cover_language})
        stock = super().init_handlers()
        return [
            to_cover,
            (rf"/{abandoned.ROUTE}(?P<ticket>[\w-]+)", abandoned.EarlyGoodbye),
            *((at, PromptSocket) if at.endswith("/channels") else (at, *rest) for at, *rest in stock),
        ]

    def listen(self) -> None:
        launch, self.ioloop = self.launch, IOLoop.current()
        HTTPServer(self.app).add_sockets(launch.sockets)
        w = shell_wording(launch.language)
        print(w("cli.serving", url=launch.url), flush=True)
        if network := launch.network_url:
            print(w("cli.on_network", url=network), flush=True)
        # A closed terminal stops it too, unless it was started to outlast one.
        if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            signal.signal(signal.SIGHUP, self._handle_signal_stop)
        if launch.open_browser:
            Thread(target=webbrowser.open, args=(launch.url,), daemon=True).start()
        try:
            self.ioloop.start()
        except KeyboardInterrupt:
            pass
        finally:
            self.stop()


def serve(launch: Launch) -> None:
    # Tornado misreads Jupyter's ping settings, and warns about them. They are right as they are.
    logging.getLogger("tornado.general").addFilter(lambda line: "websocket_ping_timeout" not in str(line.msg))
    raise_open_file_limit(launch.most_pages)
    config = Config()
    configure(config)
    config.VoilaConfiguration.kernel_spec_manager_class = OwnKernel
    config.VoilaConfiguration.multi_kernel_manager_class = Kernels
    config.Kernels.most = launch.most_pages
    # An open page pings its kernel, so only the abandoned go idle.
    config.MappingKernelManager.cull_idle_timeout = IDLE_KERNEL_SECONDS
    config.MappingKernelManager.cull_interval = 60
    config.MappingKernelManager.cull_connected = True
    # A port is picked a second before its kernel binds it, and may be gone by then. A socket file can't be.
    if os.name == "posix" and len(os.fsencode(tempfile.gettempdir())) + SOCKET_NAME <= zmq.IPC_PATH_MAX_LEN:
        config.KernelManager.transport = "ipc"
    elif zmq.has("curve"):
        config.MappingKernelManager.transport_encryption = "auto"
    # No config_file_paths: a voila.json in the reader's folder is meant for some other project.
    app = Rulebook(config=config, root_dir=str(BOOK), config_file_paths=[], log_level=logging.ERROR)
    app.launch = launch
    app.initialize([])
    app.start()
