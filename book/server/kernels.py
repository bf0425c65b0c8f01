"""The standalone server's kernels: one for each open page, up to a limit."""

import asyncio
from typing import Any

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.web import HTTPError
from traitlets import Int, Set

from book.server.leaving import AT_ONCE

# Someone who is turning a page may ask for the new one just before the old one has closed.
PATIENCE_SECONDS = 3


class Kernels(AsyncMappingKernelManager):
    most = Int(config=True)
    _starting = 0
    _stopping = Set()
    # Those whose page has gone without a word. It may come back, so each stays until its seat is needed.
    _unattended = Set()

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]  # noqa: ANN401
        deadline = asyncio.get_running_loop().time() + PATIENCE_SECONDS
        while len(set(self.list_kernel_ids()) - self._stopping) + self._starting >= self.most:
            if self._unattended:
                await self.shutdown_kernel(self._unattended.pop())
            elif asyncio.get_running_loop().time() < deadline:
                await asyncio.sleep(0.1)
            else:
                raise HTTPError(503)
        self._starting += 1
        try:
            return await super().start_kernel(**options)
        finally:
            self._starting -= 1

    async def shutdown_kernel(self, kernel_id: str, now: bool = AT_ONCE, restart: bool = False) -> None:  # type: ignore[override]
        self._unattended.discard(kernel_id)
        if kernel_id in self and kernel_id not in self._stopping:
            self._stopping.add(kernel_id)
            try:
                await super().shutdown_kernel(kernel_id, now, restart)  # type: ignore[no-untyped-call]
            finally:
                self._stopping.discard(kernel_id)

    async def shutdown_all(self, now: bool = AT_ONCE) -> None:  # type: ignore[override]
        await super().shutdown_all(now)

    def notify_connect(self, kernel_id: str) -> None:
        super().notify_connect(kernel_id)  # type: ignore[no-untyped-call]
        self._unattended.discard(kernel_id)

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)  # type: ignore[no-untyped-call]
        if self._kernel_connections.get(kernel_id) == 0:
            self._unattended.add(kernel_id)

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        # Jupyter's own check raises on a kernel that is still starting, or has just gone.
        if kernel_id in self and self.get_kernel(kernel_id).trait_has_value("last_activity"):
            await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]
