"""A large value that many tasks need. It goes into a file once, and each worker reads it once."""

import hashlib
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Generic, TypeVar

import cloudpickle

from ..errors import SubcatError

Value = TypeVar("Value")


@dataclass(frozen=True)
class Shared(Generic[Value]):
    """What a task gets in the value's place. The file lasts only for one build."""

    path: Path
    digest: str

    @cached_property
    def value(self) -> Value:
        data = self.path.read_bytes()
        # The digest came with the task, so only what this build wrote is ever unpickled.
        if hashlib.sha256(data).hexdigest() != self.digest:
            raise SubcatError(f"{self.path} was changed during the build")
        return cloudpickle.loads(data)

    def __reduce__(self) -> tuple[Any, ...]:
        return _received, (self.path, self.digest)


@lru_cache(maxsize=1)
def _received(path: Path, digest: str) -> Shared[Any]:
    """A worker's tasks all get the same object, and so the value that the first of them read."""
    return Shared(path, digest)


def held(value: Value) -> Shared[Value]:
    """For tasks that run in this process, which need no file."""
    shared = Shared[Value](Path(), "")
    vars(shared)["value"] = value
    return shared


def share(value: Value, folder: Path) -> Shared[Value]:
    data = cloudpickle.dumps(value)
    digest = hashlib.sha256(data).hexdigest()
    (folder / digest).write_bytes(data)
    return Shared(folder / digest, digest)
