"""Real servers on loopback, for the tests that need one."""

import os
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import psutil

ROOT = Path(__file__).parent.parent
BIN = Path(sys.executable).parent
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
# Finds where a page on Binder gets its outputs from.
TAIL = r'<script src="([^"]+/voila/api/tail/[^"]+)">'


def free_port():
    """A port just hung up on is handed to nobody for a minute, so no kernel takes it before its server."""
    with socket.create_server(("127.0.0.1", 0)) as probe, socket.create_connection(probe.getsockname()):
        probe.accept()[0].close()
        return probe.getsockname()[1]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.1)


class Server:
    def __init__(self, command, port, home, prefix="/", cwd=None, **environment):
        self.command, self.cwd, self.log = command, cwd or home, home / "server.log"
        self.url = f"http://localhost:{port}{prefix}"
        # Jupyter's own files go to the test's folder, not the user's.
        folders = {f"JUPYTER_{name}_DIR": str(home / name) for name in ("CONFIG", "DATA", "RUNTIME")}
        self.environment = {**os.environ, **folders, "IPYTHONDIR": str(home / "ipython"), **environment}
        # Or else each kernel would compile the whole book anew.
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command, cwd=self.cwd, env=self.environment, stdout=log, stderr=log
            )
        wait_until(self._answers)

    def _answers(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            DIRECT.open(self.url + "voila/static/voila.js", timeout=5).close()
        except OSError:
            return False
        return True

    def kernels(self):
        children = psutil.Process(self.process.pid).children()
        return [child for child in children if child.is_running() and child.status() != psutil.STATUS_ZOMBIE]

    def stop(self):
        self.process.terminate()
        self.process.wait(30)


@contextmanager
def running(server):
    server.start()
    try:
        yield server
    finally:
        server.stop()


def rulebook(home, *flags, command=BIN / "rulebook", **environment):
    port = free_port()
    return running(Server([command, "--no-browser", "--port", str(port), *flags], port, home, **environment))


def jupyter(home, app, *flags, prefix="/", cwd=ROOT):
    port = free_port()
    command = [BIN / f"jupyter-{app}", "--no-browser", "--allow-root", f"--port={port}", "--ip=127.0.0.1"]
    settings = [
        "--IdentityProvider.token=test",
        f"--ServerApp.base_url={prefix}",
        "--ServerApp.port_retries=0",
    ]
    return Server([*command, *settings, *flags], port, home, prefix, cwd)


def like_binder(home, *flags):
    server = jupyter(home, "server", *flags, prefix="/user/x/")
    subprocess.run([ROOT / "binder/postBuild"], env=server.environment, check=True)
    return running(server)
