"""Where tasks run: in this process, in several, or on a Dask cluster. The tasks are the same."""

import gc
import multiprocessing
import os
import signal
import threading
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from ..errors import SubcatError
from .shared import Shared, Value, held, share

Result = TypeVar("Result")


class Runner:
    """Runs tasks in this process."""

    cores = 1
    """How many of this machine's the caller may use while no task runs."""

    def starmap(self, task: Callable[..., Result], arguments: Iterable[tuple[Any, ...]]) -> Iterator[Result]:
        """The results in order. The arguments can be a stream."""
        return (run_task(task, *each) for each in arguments)

    def start(self, task: Callable[..., Result], *arguments: Any) -> Callable[[], Result]:
        """A task that others needn't wait for. Returns what gives its result."""
        result = run_task(task, *arguments)
        return lambda: result

    def share(self, value: Value, folder: Path) -> Shared[Value]:
        """A large value for many tasks. `folder` is one that all workers see."""
        return held(value)


class ParallelRunner(Runner, ABC):
    """Keeps only a few tasks waiting for each worker, so that memory stays flat."""

    @abstractmethod
    def submit(self, task: Callable[..., Any], arguments: tuple[Any, ...]) -> Any: ...

    def result(self, future: Any) -> Any:
        return future.result()

    @abstractmethod
    def workers(self) -> int: ...

    def start(self, task: Callable[..., Result], *arguments: Any) -> Callable[[], Result]:
        return partial(self.result, self.submit(task, arguments))

    def share(self, value: Value, folder: Path) -> Shared[Value]:
        return share(value, folder)

    def starmap(self, task: Callable[..., Result], arguments: Iterable[tuple[Any, ...]]) -> Iterator[Result]:
        waiting: deque[Any] = deque()
        for each in arguments:
            waiting.append(self.submit(task, each))
            # One long task, like that for *be*, mustn't leave the other workers idle.
            while len(waiting) > 4 * self.workers() or (waiting and waiting[0].done()):
                yield self.result(waiting.popleft())
        while waiting:
            yield self.result(waiting.popleft())


class ProcessRunner(ParallelRunner):
    def __init__(self, pool: ProcessPoolExecutor, jobs: int) -> None:
        self.pool, self.cores = pool, jobs

    def workers(self) -> int:
        return self.cores

    def submit(self, task: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        return self.pool.submit(run_task, task, *arguments)


@contextmanager
def open_runner(jobs: int, scheduler: str | None = None) -> Iterator[Runner]:
    if jobs < 1:
        raise SubcatError(f"--jobs must be 1 or more, not {jobs}")
    if scheduler:
        from .cluster import open_cluster

        with open_cluster(scheduler) as runner:
            yield runner
    elif jobs == 1:
        yield Runner()
    else:
        # Forking would copy the threads of PyArrow and PyTorch in whatever state they are.
        pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
        try:
            yield ProcessRunner(pool, jobs)
        except BrokenProcessPool:
            raise SubcatError("a worker process died, perhaps out of memory: run again to go on") from None
        finally:
            pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    """A worker ends at Ctrl-C without a traceback, and doesn't outlive a build that was killed."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    parent = multiprocessing.parent_process()
    assert parent

    def end_with_parent() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()


def run_task(task: Callable[..., Result], *arguments: Any) -> Result:
    with collecting_seldom():
        return task(*arguments)


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """Observations are millions of small objects without cycles: looking for cycles doubles the time."""
    thresholds = gc.get_threshold()
    gc.set_threshold(2_000_000, 20, 20)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
