"""Where tasks run: in this process, or in several."""

import multiprocessing
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any, TypeVar

from ..errors import SubcatError

Result = TypeVar("Result")


class Runner:
    def __init__(self, executor: Executor | None = None, workers: int = 1) -> None:
        self.executor, self.workers = executor, workers

    def starmap(self, task: Callable[..., Result], arguments: Iterable[tuple[Any, ...]]) -> Iterator[Result]:
        """The results in order. Only a few tasks wait at a time, so the arguments can be a stream."""
        if self.executor is None:
            yield from (task(*each) for each in arguments)
            return
        waiting: deque[Future[Result]] = deque()
        try:
            for each in arguments:
                waiting.append(self.executor.submit(task, *each))
                if len(waiting) > 2 * self.workers:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        except BrokenProcessPool:
            raise SubcatError("a worker process died, perhaps out of memory: run again to go on") from None
        finally:
            for future in waiting:
                future.cancel()


@contextmanager
def open_runner(jobs: int) -> Iterator[Runner]:
    if jobs < 1:
        raise SubcatError(f"--jobs must be 1 or more, not {jobs}")
    if jobs == 1:
        yield Runner()
        return
    # Forking would copy the threads of PyArrow and PyTorch in whatever state they are.
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn")) as executor:
        yield Runner(executor, jobs)
