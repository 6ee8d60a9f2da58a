"""Tasks on a Dask cluster, whose workers see the output folder at the same path as we do."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from ..errors import SubcatError
from .runners import ParallelRunner, run_task
from .signature import package_signature

CONNECT_SECONDS = 20


class ClusterRunner(ParallelRunner):
    """Dask runs a lost worker's tasks again elsewhere. A task only ever replaces its own shard, so that is safe."""

    def __init__(self, client: Any) -> None:
        self.client = client

    def workers(self) -> int:
        return max(1, sum(self.client.nthreads().values()))

    def submit(self, task: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        # In a closure, or Dask would look into the arguments for tasks of its own.
        signature = package_signature()
        return self.client.submit(lambda: _run_checked(signature, task, arguments), pure=False)

    def result(self, future: Any) -> Any:
        from distributed import CancelledError, KilledWorker

        try:
            return future.result()
        except KilledWorker:
            raise SubcatError("a task killed several workers, perhaps out of memory: give them more") from None
        except CancelledError:
            raise SubcatError("the Dask scheduler is gone: run the same command to go on") from None
        except FileNotFoundError as error:
            raise SubcatError(f"a worker doesn't see {error.filename}: put --output on shared storage") from None
        except ImportError as error:
            raise SubcatError(f"a worker lacks a package: {error}") from None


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
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SubcatError(f"no Dask scheduler answers at {address}: {error}") from None
    with client:
        if not client.nthreads():
            print(f"Waiting for workers to join {address}", file=sys.stderr)
        yield ClusterRunner(client)
