"""Lines kept in a temporary file, so that a large lexicon needn't fit in memory while it is written."""

import tempfile
import threading
import weakref
from collections.abc import Sequence
from typing import Any


class Spool(Sequence[bytes]):
    def __init__(self) -> None:
        self._file = tempfile.SpooledTemporaryFile(max_size=1 << 24)  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._lock = threading.Lock()
        self._places: list[tuple[int, int]] = []

    def append(self, line: bytes) -> None:
        self._places.append((self._file.seek(0, 2), self._file.write(line)))

    def reorder(self, order: Sequence[int]) -> None:
        self._places = [self._places[at] for at in order]

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, at: Any) -> Any:
        start, length = self._places[at]
        with self._lock:
            self._file.seek(start)
            return self._file.read(length)

    def __reduce__(self) -> tuple[type, tuple[list[bytes]]]:
        return list, (list(self),)
