"""Paths in what is passed on. They say which file is meant, and not where it is kept."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import PureWindowsPath
from typing import Any

# How a path starts that leads out of the working directory, on any system.
ROOT = r"(?:/|\\\\|~/|file:|[A-Za-z]:[\\/]|\.\.[\\/])"
STARTS_AT_ROOT = re.compile(ROOT)
# In a message, a path may have spaces. It runs to its line number, to the cause, or to another path.
PATH_IN_MESSAGE = re.compile(rf"(?<![^\s(']){ROOT}(?!')(?:(?!:\d+:|: |[\s(']{ROOT}).)+")


def file_name(path: str) -> str:
    """Without its folders, whichever system the lexicon was built on."""
    return PureWindowsPath(path).name


def without_folders(value: Any) -> Any:
    """A setting, an id or a piece of metadata may be a path of the builder's machine, or hold some."""
    if isinstance(value, dict):
        return {key: without_folders(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(without_folders, value))
    return file_name(value) if isinstance(value, str) and STARTS_AT_ROOT.match(value) else value


class FileNames:
    """Names each file in a header's `corpus` by the shortest end of its path that no other has.

    `/home/ann/news/a.txt` is `a.txt`, or `news/a.txt` if there is a `fiction/a.txt` too.
    """

    def __init__(self, corpus: dict[str, Any]) -> None:
        files = set(corpus.get("files", ()))
        others = [path for text in _strings(corpus) if text not in files for path in PATH_IN_MESSAGE.findall(text)]
        self._names = _shortest_ends([*files, *others])

    def __call__(self, path: str) -> str:
        return self._names.get(path) or without_folders(path)

    def within(self, value: Any) -> Any:
        """A part of the header, with names for the paths in its lists of files and its messages."""
        if isinstance(value, dict):
            return {self.within(key): self.within(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(self.within, value))
        if isinstance(value, str):
            return self._names.get(value) or PATH_IN_MESSAGE.sub(lambda path: self(path[0]), value)
        return value


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _strings(each)


def _shortest_ends(paths: Iterable[str]) -> dict[str, str]:
    """A path inside the working directory stays as it was typed, since it tells nothing of the machine."""
    parts = {path: tuple(part for part in re.split(r"[\\/]", path) if part) for path in paths}
    ends = Counter(its[-length:] for its in set(parts.values()) for length in range(1, len(its) + 1))
    names = {}
    for path, its in parts.items():
        end = next((its[-length:] for length in range(1, len(its)) if ends[its[-length:]] == 1), its)
        names[path] = "/".join(end) if STARTS_AT_ROOT.match(path) else path
    return names
