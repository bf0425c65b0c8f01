"""Long work for a view, done in short turns so that the reader's clicks are answered in between.

Each time a view is drawn, it names the function and the arguments whose result it wants. The work is
kept under those, so a view is never given the result for settings that the reader has since changed.
"""

import gc
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any, Generic, TypeVar

from rpgcore.work import Work

T = TypeVar("T")
# A drawing waits this long for its work, so that a quick result never shows a progress bar first.
TURN_SECONDS = 0.05
# A click has to wait for a turn between drawings. While one is likely, those are only this share as long.
BRIEF = 0.4
KEPT = 200


class Job(Generic[T]):
    def __init__(self, work: Work[T]) -> None:
        self._work = work
        self.progress = 0.0
        self.result: T | None = None

    def run(self, until: float) -> None:
        # What work makes is soon dropped. Collecting in the middle of it takes it for long-lived, and before
        # long has the collector go through everything in the kernel.
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            while self.result is None and monotonic() < until:
                self.progress = next(self._work)
        except StopIteration as end:
            self.progress, self.result = 1.0, end.value
        finally:
            if was_collecting:
                gc.enable()


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[Hashable, Job[Any]] = {}
        self._asked: set[Hashable] = set()
        self._until = 0.0
        self._has_gone_on = False

    @contextmanager
    def turn(self, *, is_report: bool = False) -> Iterator[None]:
        """The time for one drawing. Afterwards, unfinished work that it didn't ask for is dropped.

        A drawing that only reports on the work does none of it, if the work is going on between drawings.
        """
        seconds = 0 if is_report and self._has_gone_on else TURN_SECONDS
        self._asked, self._until, self._has_gone_on = set(), monotonic() + seconds, False
        yield
        kept = [(key, job) for key, job in self._jobs.items() if key in self._asked or job.result is not None]
        self._jobs = dict(kept[-max(KEPT, len(self._asked)) :])

    def ask(self, task: Callable[..., Work[T]], *arguments: Hashable) -> Job[T]:
        question = task, *arguments
        job = self._jobs.pop(question, None) or Job(task(*arguments))
        job.run(self._until)
        # It goes to the end, so that the jobs unused for longest are dropped first. One that failed is gone.
        self._jobs[question] = job
        self._asked.add(question)
        return job

    def go_on(self, *, briefly: bool) -> bool:
        """A turn with no drawing. Returns whether it has finished any job."""
        waiting = [job for job in self._jobs.values() if job.result is None]
        self._has_gone_on, seconds = True, TURN_SECONDS * (BRIEF if briefly else 1)
        for job in waiting:
            job.run(monotonic() + seconds / len(waiting))
        return any(job.result is not None for job in waiting)

    @property
    def unfinished(self) -> bool:
        return any(job.result is None for job in self._jobs.values())
