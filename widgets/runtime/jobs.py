"""Long work for a view, done in short turns between the reader's clicks.

A view asks for each result by its question, so it can never be handed the answer to an older one.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any, Generic, TypeVar

from rpgcore.work import Work

T = TypeVar("T")
TURN_SECONDS = 0.05
KEPT = 200


class Job(Generic[T]):
    def __init__(self, work: Work[T]) -> None:
        self._work = work
        self.progress = 0.0
        self.result: T | None = None

    def run(self, until: float) -> None:
        try:
            while self.result is None and monotonic() < until:
                self.progress = next(self._work)
        except StopIteration as end:
            self.progress, self.result = 1.0, end.value


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[Hashable, Job[Any]] = {}
        self._asked: set[Hashable] = set()
        self._until = 0.0

    @contextmanager
    def turn(self) -> Iterator[None]:
        """One drawing. Unfinished work that it doesn't ask for is dropped."""
        self._asked, self._until = set(), monotonic() + TURN_SECONDS
        yield
        kept = [(key, job) for key, job in self._jobs.items() if key in self._asked or job.result is not None]
        self._jobs = dict(kept[-max(KEPT, len(self._asked)) :])

    def ask(self, task: Callable[..., Work[T]], *arguments: Hashable) -> Job[T]:
        question = task, *arguments
        job = self._jobs.pop(question, None) or Job(task(*arguments))
        job.run(self._until)
        # Put back last, so that the longest unused are the first to go; and not at all if it failed.
        self._jobs[question] = job
        self._asked.add(question)
        return job

    @property
    def unfinished(self) -> bool:
        return any(job.result is None for job in self._jobs.values())
