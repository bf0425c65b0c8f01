import sys

import psutil
import pytest

from book.server.open_files import raise_open_file_limit
from tests.servers import BIN, Server, free_port, running

resource = pytest.importorskip("resource")
NO_LIMIT = resource.RLIM_INFINITY


@pytest.mark.parametrize(
    ("soft", "hard", "pages", "raised"),
    [
        (256, NO_LIMIT, 16, 4096),
        (256, 1024, 16, 1024),
        (8192, NO_LIMIT, 16, 8192),
        (NO_LIMIT, NO_LIMIT, 16, NO_LIMIT),
        (256, NO_LIMIT, 500, 8000),
        (256, NO_LIMIT, 1000, 4096),
    ],
)
def test_the_limit_rises_as_far_as_the_system_lets_it_and_never_falls(monkeypatch, soft, hard, pages, raised):
    limits = [(soft, hard)]

    def as_on_macos(_, wanted):
        if wanted[0] > 10240:
            raise ValueError("current limit exceeds maximum limit")
        limits.append(wanted)

    monkeypatch.setattr(resource, "getrlimit", lambda _: limits[-1])
    monkeypatch.setattr(resource, "setrlimit", as_on_macos)
    raise_open_file_limit(pages)
    assert limits[-1] == (raised, hard)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux tells another process's limits")
def test_the_server_raises_its_limit(tmp_path):
    port = free_port()
    limited = ["sh", "-c", 'ulimit -S -n 256 && ulimit -H -n 1000 && exec "$@"', "sh"]
    command = [*limited, BIN / "rulebook", "--no-browser", "--port", str(port)]
    with running(Server(command, port, tmp_path)) as server:
        assert psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_NOFILE) == (1000, 1000)
