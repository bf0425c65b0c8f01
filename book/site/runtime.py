"""Fetches the packages that the web edition is built from, checks them, and keeps them for next time."""

import hashlib
import shutil
import sys
import tarfile
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from book.site.failure import CannotBuild, node_program, run
from rpgcore.data_files import read_data

PINS = Path(__file__).with_name("runtime.toml")


class Package(NamedTuple):
    name: str
    version: str
    sha256: str
    is_wheel: bool

    @property
    def archive(self) -> Path:
        return user_cache_path("playable-rulebook") / f"{self.name}-{self.version}-{self.sha256[:12]}"

    def member(self, name: str) -> bytes:
        """A file from an npm package."""
        with tarfile.open(self.archive) as archive:
            file = archive.extractfile(f"package/{name}")
            assert file
            return file.read()


def fetch_runtime(announce: Callable[[Package], None]) -> dict[str, Package]:
    pins = read_data(PINS)
    packages = {
        name: Package(name, **pin, is_wheel=source == "wheels")
        for source in ("npm", "wheels")
        for name, pin in pins[source].items()
    }
    for package in packages.values():
        if not _is_sound(package.archive, package):
            announce(package)
            _download(package, pins["python"], pins["platform"])
    return packages


def _is_sound(file: Path, package: Package) -> bool:
    return file.is_file() and hashlib.sha256(file.read_bytes()).hexdigest() == package.sha256


def _download(package: Package, python: str, platform: str) -> None:
    """npm and pip do the fetching, so that the user's own mirrors and proxies are used."""
    name, version = package.name, package.version
    if package.is_wheel:
        wanted = ["--only-binary=:all:", f"--python-version={python}", f"--platform={platform}"]
        command = [sys.executable, "-m", "pip", "download", "--no-deps", *wanted, f"{name}=={version}"]
    else:
        command = [node_program("npm"), "pack", "--ignore-scripts", f"{name}@{version}"]
    package.archive.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=package.archive.parent) as folder:
        run(command, Path(folder), "no_download", package=f"{name} {version}")
        file = next((one for one in Path(folder).iterdir() if _is_sound(one, package)), None)
        if file is None:
            raise CannotBuild("wrong_download", package=f"{name} {version}")
        shutil.move(file, package.archive)
