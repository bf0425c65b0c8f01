"""Why a build has stopped, and the other programs that it runs."""

import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path


class CannotBuild(Exception):
    """`why` ends the key of a phrase, and `about` fills it in."""

    def __init__(self, why: str, **about: str) -> None:
        super().__init__(why, about)
        self.why, self.about = why, about


def node_program(name: str) -> str:
    if (path := shutil.which(name)) is None:
        raise CannotBuild("no_node", program=name)
    return path


def run(command: Sequence[str | Path], folder: Path, why: str, **about: str) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        last_words = "\n".join(line[:300] for line in done.stderr.strip().splitlines()[-12:])
        raise CannotBuild(why, said=last_words, **about)
