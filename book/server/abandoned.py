"""Stops the kernel of a page that its reader left before it had loaded.

Once loaded, a page stops its own kernel as it closes.
"""

import asyncio
from typing import Any

from book.server.leaving import AT_ONCE

# Long enough for Voilà's scripts to arrive over a poor connection.
CLAIM_SECONDS = 120


async def stop_unless_claimed(kernels: Any, kernel_id: str, *, has_left: bool) -> None:  # noqa: ANN401 (Jupyter's untyped manager)
    """To be called once the last cell has run."""
    for _ in range(0 if has_left else CLAIM_SECONDS):
        await asyncio.sleep(1)
        if kernel_id not in kernels or kernels.kernel_model(kernel_id)["connections"]:
            return
    if kernel_id in kernels:
        await kernels.shutdown_kernel(kernel_id, now=AT_ONCE)
