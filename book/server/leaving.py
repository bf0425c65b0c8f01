"""Handlers for a page's socket and its goodbye, which expect a reader to leave at any moment."""

import asyncio
from contextlib import suppress
from typing import Any

from jupyter_core.utils import ensure_async
from jupyter_server.base.handlers import APIHandler
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado.web import Finish, HTTPError, authenticated
from tornado.websocket import WebSocketClosedError

# A kernel that is asked to stop closes its sockets under the messages that it is still answering, and raises.
# A page's kernel has nothing to save, so it is killed instead.
AT_ONCE = True
# An uploaded backup comes as one message of up to 40 MB. The rest is for Jupyter's envelope.
LARGEST_MESSAGE = 41 * 2**20


class PageSocket(KernelWebsocketHandler):
    _was_opened = False
    _has_left = False

    @property
    def max_message_size(self) -> int:
        return max(super().max_message_size, LARGEST_MESSAGE)

    async def pre_get(self) -> None:
        # A page that closes stops its kernel. Jupyter would wait a minute for that kernel, and then raise.
        greeting = asyncio.ensure_future(super().pre_get())  # type: ignore[no-untyped-call]
        while not greeting.done():
            await asyncio.wait([greeting], timeout=0.1)
            if hasattr(self, "connection") and self.kernel_id not in self.kernel_manager:
                self.connection.disconnect()
                greeting.cancel()
                raise HTTPError(404)
        await greeting
        if self._has_left:
            raise Finish

    async def open(self, kernel_id: str) -> None:
        self._was_opened = True
        await super().open(kernel_id)  # type: ignore[no-untyped-call]

    def on_connection_close(self) -> None:
        self._has_left = True
        # Jupyter can only close what it has opened.
        if self._was_opened:
            super().on_connection_close()

    def on_close(self) -> None:
        kernel = self.connection.kernel_manager
        super().on_close()  # type: ignore[no-untyped-call]
        # Jupyter holds the kernel's sockets for the page's return, even if the kernel is stopping.
        if kernel.shutting_down and self.kernel_id in self.kernel_manager:
            self.kernel_manager.stop_buffering(self.kernel_id)  # type: ignore[no-untyped-call]

    def ping(self, data: str | bytes = b"") -> None:
        with suppress(WebSocketClosedError):
            super().ping(data)

    def write_message(
        self, message: bytes | str | dict[str, Any], binary: bool = False
    ) -> asyncio.Future[None]:
        # Tornado reports a closed socket at once, or later through the future. Jupyter looks for neither.
        try:
            sent = super().write_message(message, binary)
        except WebSocketClosedError as closed:
            sent = asyncio.Future()
            sent.set_exception(closed)
        sent.add_done_callback(_raise_unless_closed)
        return sent


def _raise_unless_closed(sent: asyncio.Future[None]) -> None:
    with suppress(WebSocketClosedError, asyncio.CancelledError):
        sent.result()


class Goodbye(APIHandler):
    """Answers the beacon that a page sends as it closes."""

    @authenticated
    async def post(self, kernel_id: str) -> None:
        await ensure_async(self.kernel_manager.shutdown_kernel(kernel_id, now=AT_ONCE))  # type: ignore[no-untyped-call]
        self.set_status(204)
        self.finish()
