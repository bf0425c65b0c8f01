"""Stops the kernel of a page that its reader left before it had loaded.

Once loaded, a page stops its own kernel as it closes.
"""

import asyncio
import secrets
from typing import Any
from weakref import WeakValueDictionary

from jupyter_server.base.handlers import APIHandler
from tornado.web import authenticated

from book.server.leaving import AT_ONCE

ROUTE = "voila/api/left/"
# Long enough for Voilà's scripts to arrive over a poor connection.
CLAIM_SECONDS = 120


class Visit:
    """A page that is loading. It doesn't know its kernel yet, so the server knows it by a secret ticket."""

    def __init__(self) -> None:
        self.ticket = secrets.token_urlsafe()
        self.left: asyncio.Future[None] = asyncio.Future()
        _visits[self.ticket] = self

    def leave(self) -> None:
        if not self.left.done():
            self.left.set_result(None)


_visits: WeakValueDictionary[str, Visit] = WeakValueDictionary()


class EarlyGoodbye(APIHandler):
    """Only notes that a page has gone, since Voilà raises if a kernel is stopped under its cells."""

    @authenticated
    def post(self, ticket: str) -> None:
        if visit := _visits.get(ticket):
            visit.leave()
        self.set_status(204)


async def stop_unless_claimed(kernels: Any, kernel_id: str, visit: Visit) -> None:  # noqa: ANN401 (Jupyter's untyped manager)
    """To be called once the last cell has run."""
    for _ in range(CLAIM_SECONDS):
        await asyncio.wait([visit.left], timeout=1)
        if visit.left.done():
            break
        if kernel_id not in kernels or kernels.kernel_model(kernel_id)["connections"]:
            return
    if kernel_id in kernels:
        await kernels.shutdown_kernel(kernel_id, now=AT_ONCE)
