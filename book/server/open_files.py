"""Makes room for many pages. Each takes a dozen open files, and macOS starts a program with 256."""

import sys
from contextlib import suppress

# What Jupyter's own server asks for.
USUAL = 4096
PER_PAGE = 16


def raise_open_file_limit(pages: int) -> None:
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (USUAL, PER_PAGE * pages):
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft != resource.RLIM_INFINITY and soft < allowed:
            # macOS has a ceiling of its own below the one that it reports.
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
                soft = allowed
