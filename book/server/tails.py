"""Sends a page's tail: all that follows the prose, and has to wait for the cells to run.

A proxy in front of Jupyter's server may hold a response back until it is whole, as Binder's does. So there
the page ends after its prose, with a script that writes the tail in once it is ready.
"""

import asyncio
import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.utils import url_path_join
from tornado.ioloop import IOLoop
from tornado.web import HTTPError, authenticated

from book.server.abandoned import Visit, stop_unless_claimed

ROUTE = "voila/api/tail/"
# The server's setting that holds the tails by their tickets. The standalone server has none.
WAITING = "rulebook_tails"
# A browser asks for the tail as soon as it has the prose.
ASK_SECONDS = 20

# The template's block. It runs the cells, and calls its argument with their kernel's id.
Render = Callable[[Callable[[str], None]], Awaitable[str]]


@dataclass
class Tail:
    visit: Visit
    rendering: asyncio.Future[tuple[str, str]]
    beat_seconds: int
    was_asked_for: asyncio.Future[None] = field(default_factory=asyncio.Future)


def tail_sender(request: Any, visit: Visit) -> Callable[[Render], Awaitable[str]]:  # noqa: ANN401 (Voilà's own untyped handler)
    """For the template's `call` block. What it returns goes into the page."""
    kernels, stream = request.kernel_manager, request.request.connection.stream
    waiting: dict[str, Tail] | None = request.settings.get(WAITING)

    async def with_the_page(caller: Render) -> str:
        html, kernel_id = await _render(caller)
        if stream.closed():
            visit.leave()
        IOLoop.current().spawn_callback(stop_unless_claimed, kernels, kernel_id, visit)
        return html

    if waiting is None:
        return with_the_page

    async def hold(tail: Tail) -> None:
        try:
            _, kernel_id = await tail.rendering
            news = [tail.was_asked_for, visit.left]
            await asyncio.wait(news, timeout=ASK_SECONDS, return_when=asyncio.FIRST_COMPLETED)
        finally:
            del waiting[visit.ticket]
        if not tail.was_asked_for.done():
            visit.leave()
        await stop_unless_claimed(kernels, kernel_id, visit)

    async def apart(caller: Render) -> str:
        beat_seconds = request.voila_configuration.http_keep_alive_timeout
        tail = waiting[visit.ticket] = Tail(visit, asyncio.ensure_future(_render(caller)), beat_seconds)
        IOLoop.current().spawn_callback(hold, tail)
        # Any site may load a script, and this one names the page's kernel. So its address is a secret.
        return f'<script src="{url_path_join(request.base_url, ROUTE, visit.ticket)}"></script>'

    return apart


async def _render(block: Render) -> tuple[str, str]:
    """The tail, and its kernel's id."""
    started: list[str] = []
    return await block(started.append), started[0]


class TailScript(JupyterHandler):
    _has_left = False

    @authenticated
    async def get(self, ticket: str) -> None:
        tail: Tail | None = self.settings[WAITING].get(ticket)
        if tail is None:
            raise HTTPError(404)
        self.set_header("Content-Type", "text/javascript")
        self.set_header("Cache-Control", "no-store")
        while not tail.rendering.done():
            # A proxy gives up on a server that says nothing.
            self.write("\n")
            self.flush()
            await asyncio.wait([tail.rendering], timeout=tail.beat_seconds)
        if self._has_left:
            tail.visit.leave()
        elif not tail.was_asked_for.done():
            tail.was_asked_for.set_result(None)
        # Voilà looks for outputs once, as the page finishes loading. Written so, they are there by then.
        self.finish(f"document.write({json.dumps(tail.rendering.result()[0])});")

    def on_connection_close(self) -> None:
        self._has_left = True
