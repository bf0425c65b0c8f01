"""Long work, done a little at a time so that a page can answer clicks meanwhile, without threads."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

# Yields how much is done, from 0 to 1, and returns the result.
Work = Generator[float, None, T]


def finish(work: Work[T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result


def part(work: Work[T], at: int, of: int) -> Work[T]:
    """The work as one of several equal parts, counted from 0."""
    try:
        while True:
            yield (at + next(work)) / of
    except StopIteration as end:
        result: T = end.value
        return result
