"""Stops the kernel of a page that its reader left before it had loaded.

Once loaded, a page stops its own kernel as it closes.
"""

import asyncio
from collections.abc import Callable
from typing import Any

from tornado.ioloop import IOLoop

from book.server.leaving import AT_ONCE

# Long enough for Voilà's scripts to arrive over a poor connection.
CLAIM_SECONDS = 120


def on_page_sent(request: Any) -> Callable[[str], None]:  # noqa: ANN401 (Voilà's own untyped handler)
    """For the template to call once the last cell has run."""
    kernels, stream = request.kernel_manager, request.request.connection.stream

    async def watch(kernel_id: str, has_left: bool) -> None:
        for _ in range(0 if has_left else CLAIM_SECONDS):
            await asyncio.sleep(1)
            if kernel_id not in kernels or kernels.kernel_model(kernel_id)["connections"]:
                return
        if kernel_id in kernels:
            await kernels.shutdown_kernel(kernel_id, now=AT_ONCE)

    return lambda kernel_id: IOLoop.current().spawn_callback(watch, kernel_id, stream.closed())
