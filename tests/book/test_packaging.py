import re
import subprocess
import sys
import zipfile

import pytest

from tests.servers import BIN, DIRECT, ROOT, rulebook

pytestmark = pytest.mark.slow


def test_the_wheel_holds_the_whole_book_and_serves_it_from_any_folder(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    (wheel,) = tmp_path.glob("*.whl")
    sources = {
        path.relative_to(ROOT).as_posix()
        for package in ("book", "rpgcore", "widgets")
        for path in (ROOT / package).rglob("*")
        if path.is_file() and not {"__pycache__", ".ipynb_checkpoints"} & set(path.parts)
    }
    assert {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info" not in name} == sources

    site = tmp_path / "site"
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-index", "--target", site, wheel]
    subprocess.run(pip, check=True)
    # Marks the installed copy, so that this checkout can't pass in its place.
    cover = site / "book/it/index.ipynb"
    cover.write_bytes(cover.read_bytes().replace(b"Un libro che fa da arbitro", b"Dalla wheel"))
    with rulebook(tmp_path, "--lang", "it", command=site / "bin/rulebook", PYTHONPATH=str(site)) as server:
        page = DIRECT.open(server.url).read().decode()
    assert "Dalla wheel" in page
    dice = re.search(r'id="first-roll" data-cell="(\d+)"', page)[1]
    assert "widget-view" in re.search(rf'data-outputs="{dice}">(.*?)</template>', page, re.DOTALL)[1]
    assert 'class="broken"' not in page


def test_repo2docker_accepts_the_binder_folder():
    command = [BIN / "repo2docker", "--no-build", "--user-id", "1000", "--user-name", "reader", ROOT]
    built = subprocess.run(command, capture_output=True, text=True, check=True)
    dockerfile = built.stdout
    assert re.search(r'pip install .*-r "binder/requirements.txt"', dockerfile)
    assert "binder/postBuild" in dockerfile
    assert "python=3.11" in built.stderr
