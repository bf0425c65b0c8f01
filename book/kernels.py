"""The standalone server's kernels: one for each open page, up to a limit."""

import asyncio
from typing import Any

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.web import HTTPError
from traitlets import Int

# Someone who is turning a page has one kernel on its way out, and waits for that.
PATIENCE_SECONDS = 3


class Kernels(AsyncMappingKernelManager):
    most = Int(config=True)
    _starting = 0

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]  # noqa: ANN401
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while len(self) + self._starting >= self.most:
                    await asyncio.sleep(0.1)
        except TimeoutError:
            raise HTTPError(503) from None
        self._starting += 1
        try:
            return await super().start_kernel(**options)
        finally:
            self._starting -= 1

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        # Jupyter's own check raises on a kernel that is still starting, or has just gone.
        if kernel_id in self and self.get_kernel(kernel_id).trait_has_value("last_activity"):
            await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]
