"""One writer at a time in an output folder."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, SoftFileLease, Timeout

from ..errors import input_error

LOCK_FILE = ".spacy-subcat.lock"
LEASE_FILE = ".spacy-subcat.lease"
LEASE_SECONDS = 30


@contextmanager
def locked(folder: Path, work: str) -> Iterator[None]:
    """The system's lock ends with its process. Where there is none, a lease ends when its holder stops renewing it."""
    with ExitStack() as stack:
        path = folder / LOCK_FILE
        try:
            try:
                stack.enter_context(FileLock(path, timeout=0, fallback_to_soft=False))
            except Timeout:
                raise
            except OSError:  # no flock, as on some clusters' file systems
                if (path := folder / LEASE_FILE).exists():
                    print(f"Waiting to see whether the {work} that left {path} still runs", file=sys.stderr)
                stack.enter_context(SoftFileLease(path, lease_duration=LEASE_SECONDS, timeout=1.5 * LEASE_SECONDS))
        except Timeout:
            cause = f"another {work} is writing here, and holds {path.name}: wait for it, or choose another folder"
            raise input_error(folder, None, cause) from None
        yield
