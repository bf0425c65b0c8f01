import gc
import os
import random
import shutil
import subprocess
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings
from ipywidgets import Widget

from tests.browser.absent import no_browser
from tests.servers import BIN

# The same examples on every run and every machine.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# The widget tests make millions of small lists, and would spend a fifth of their time collecting them.
gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def _close_widgets():
    """ipywidgets keeps every widget until it is closed."""
    yield
    Widget.close_all()


@pytest.fixture(autouse=True)
def _same_dice(request, monkeypatch):
    """A new game's seed and a new thing's id are random, and a failure that depends on them must repeat."""
    chance = random.Random(request.node.nodeid)
    monkeypatch.setattr("secrets.randbelow", chance.randrange)
    monkeypatch.setattr("secrets.token_hex", lambda size=32: chance.randbytes(size).hex())


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The web edition's folder. It is built once, however many workers run the tests, so don't change it."""
    if kept := os.environ.get("RULEBOOK_BUILT_SITE"):
        return Path(kept)
    if not shutil.which("node"):
        no_browser("THE WEB EDITION WASN'T TESTED: install Node.js")
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared
    with FileLock(shared / "site.lock"):
        if not (shared / "site").exists():
            subprocess.run([BIN / "rulebook", "build", shared / "site"], check=True)
    return shared / "site"
