"""Tasks on a Dask cluster, whose workers see the output folder at the same path as we do."""

import asyncio
import hashlib
import logging
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, wait
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from ..errors import SubcatError
from .runners import ParallelRunner, run_task

CONNECT_SECONDS = 20
POLL_SECONDS = 1
GONE = "the Dask scheduler is gone: run the same command to go on"


class ClusterRunner(ParallelRunner):
    """Dask runs a lost worker's tasks again elsewhere. A task only ever replaces its own shard, so that is safe."""

    def __init__(self, client: Any, address: str) -> None:
        self.client, self.address = client, address
        self.is_waiting = False

    def workers(self) -> int:
        """Says so each time that the last one has left."""
        with self._connection():
            threads = sum(self.client.nthreads().values())
        if not threads and not self.is_waiting:
            print(f"Waiting for workers to join {self.address}", file=sys.stderr)
        self.is_waiting = not threads
        return max(1, threads)

    def submit(self, task: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        # In a closure, or Dask would look into the arguments for tasks of its own.
        signature = package_signature()
        with self._connection():
            return self.client.submit(lambda: _run_checked(signature, task, arguments), pure=False)

    def result(self, future: Any) -> Any:
        from distributed import KilledWorker

        # `future.result()` would block while workers are awaited, and its timeout would also cut a long download.
        with self._connection():
            gathering = self.client.gather(future, asynchronous=True)
            fetched = asyncio.run_coroutine_threadsafe(gathering, self.client.loop.asyncio_loop)
        try:
            while not wait([fetched], POLL_SECONDS).done:
                self.workers()
        finally:
            fetched.cancel()
        self.is_waiting = False
        if future.status != "error":
            with self._connection():
                return fetched.result()
        try:
            return fetched.result()
        except KilledWorker:
            raise SubcatError("a task killed several workers, perhaps out of memory: give them more") from None
        except FileNotFoundError as error:
            raise SubcatError(f"a worker doesn't see {error.filename}: put --output on shared storage") from None
        except ImportError as error:
            raise SubcatError(f"a worker lacks a package: {error}") from None

    @contextmanager
    def _connection(self) -> Iterator[None]:
        """Around each call to the scheduler. A client that has lost it fails in many ways, and cancels its tasks."""
        if self.client.status != "running":
            raise SubcatError(GONE)
        try:
            yield
        except Exception as error:
            if isinstance(error, OSError | CancelledError) or self.client.status != "running":
                raise SubcatError(GONE) from None
            raise


def _run_checked(signature: str, task: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    if signature != package_signature():
        raise SubcatError("a worker has another version of spacy-subcat: install the same one everywhere")
    return run_task(task, *arguments)


@contextmanager
def open_cluster(address: str) -> Iterator[ClusterRunner]:
    try:
        from distributed import Client
    except ImportError:
        raise SubcatError('--scheduler needs Dask: pip install ".[dask]" in the checkout') from None
    with ExitStack() as stack:
        # Dask logs a lost connection with tracebacks, from its own thread. We report it once, as an error.
        logger = logging.getLogger("distributed")
        for each in logger, logger.getChild("client"):
            stack.callback(each.setLevel, each.level)
            each.setLevel(logging.CRITICAL + 1)
        try:
            client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise SubcatError(f"no Dask scheduler answers at {address}: {error}") from None
        stack.callback(_close, client)
        runner = ClusterRunner(client, address)
        runner.workers()
        yield runner


def _close(client: Any) -> None:
    """Losing the scheduler now loses no work."""
    with suppress(OSError):
        client.close()


@cache
def package_signature() -> str:
    """Of all our code, which must be the same on every machine of a cluster."""
    return hashlib.sha256(
        b"".join(path.read_bytes() for path in sorted(Path(__file__).parents[1].rglob("*.py")))
    ).hexdigest()
