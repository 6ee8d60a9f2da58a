"""Parts of a corpus, by its sentences' files and metadata: `genre=news` picks one, and the key `year` makes groups."""

import json
import operator
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from fnmatch import fnmatchcase
from typing import Any

from ...errors import SubcatError
from ...store.rows import Place
from ...system.paths import FileNames, file_name, without_folders
from .names import unknown

Where = str | Collection[str] | Mapping[str, Any] | None
"""Conditions as on the command line, or each key with a value, a `range`, or a list of those."""
Keys = str | Iterable[str] | None
Group = tuple[str, ...]
"""A value for each key that the corpus is grouped by."""

FILE, NONE = "file", "(none)"
CONDITION = re.compile(r"(.+?)\s*(!=|>=|<=|=|>|<)\s*(.*)", re.DOTALL)
NUMBER, DATE = r"[-+]?\d+(?:\.\d+)?", r"\d{4}-\d\d(?:-\d\d)?"
BOUND = f"{DATE}|{NUMBER}"
RANGE = re.compile(rf"({BOUND})?\s*\.\.\s*({BOUND})?|({NUMBER})\s*[-–]\s*({NUMBER})")
STEPS = re.compile(r"(-?\d+)\s*\.\.\s*(-?\d+)\s*/\s*([1-9]\d*)")
COMPARISONS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}


class Metadata:
    """What is known of each place of a corpus. A key may have several values there, or none."""

    def __init__(self, places: Counter[Place], corpus: dict[str, Any]) -> None:
        names = FileNames(corpus)
        self.places = places
        self.values: dict[Place, dict[str, list[str]]] = {}
        for file, meta in places:
            own = {f"meta.{key}" if key == FILE else key: values for key, values in _flat(json.loads(meta))}
            self.values[file, meta] = {**own, FILE: [names(file)] if file else []}
        self.keys = [key for key, _ in Counter(key for each in self.values.values() for key in each).most_common()]

    def divide(self, where: Where, keys: Group) -> dict[Place, Group]:
        """The places that meet the conditions, each with its group."""
        chosen, alternatives = set(self.places), dict[str, set[Place]]()
        for written, relation, values in _conditions(where):
            found = self._meeting(key := self.key(written), relation, values)
            if relation == "=":  # nothing is of two genres at once, so a key that is given twice has either value
                alternatives.setdefault(key, set()).update(found)
            else:
                chosen &= found
        chosen = chosen.intersection(*alternatives.values())
        if not chosen:
            raise SubcatError(f"no sentence with a verb has {describe(where)}")
        keys = tuple(map(self.key, keys))
        return {
            place: tuple(", ".join(self._of(place, key)) for key in keys) for place in self.places if place in chosen
        }

    def key(self, written: str) -> str:
        if key := next((key for key in (written, *self.keys) if key in self.keys and _same(key, written)), None):
            return key
        raise unknown(f"the corpus has no metadata {written!r}", written, self.keys, "keys")

    def _of(self, place: Place, key: str) -> list[str]:
        return self.values[place].get(key) or [NONE]

    def _meeting(self, key: str, relation: str, written: list[str]) -> set[Place]:
        by_value: dict[str, list[Place]] = {}
        for place in self.places:
            for value in self._of(place, key):
                by_value.setdefault(value, []).append(place)
        if relation in COMPARISONS:
            if not re.fullmatch(BOUND, written[0]):
                raise SubcatError(f"{key}{relation}{written[0]}: expected a number, or a date like 1999-12-31")
            values = [value for value in by_value if _compares(value, COMPARISONS[relation], written[0])]
        else:
            values = [value for each in written for value in self._named(key, each, by_value)]
        found = {place for value in values for place in by_value[value]}
        return set(self.places) - found if relation == "!=" else found

    def _named(self, key: str, written: str, by_value: Mapping[str, list[Place]]) -> list[str]:
        """The values that are meant. What is a value as it stands is never taken for a list, a range or a pattern."""
        if (written := written or NONE) in by_value:
            return [written]
        names = {
            value: _file_names(value, places[0][0]) if key == FILE else [value] for value, places in by_value.items()
        }
        if found := [value for value, its in names.items() if any(_same(name, written) for name in its)]:
            return found
        if "," in written:
            parts = filter(None, map(str.strip, written.split(",")))
            return [value for part in parts for value in self._named(key, part, by_value)]
        if match := STEPS.fullmatch(written):
            steps = range(int(match[1]), int(match[2]) + 1, int(match[3]))
            found = [v for v in by_value if _compares(v, lambda n, _: n.is_integer() and int(n) in steps, match[1])]
        elif match := RANGE.fullmatch(written):
            bounds = (operator.ge, match[1] or match[3]), (operator.le, match[2] or match[4])
            found = [value for value in by_value if all(_compares(value, *each) for each in bounds if each[1])]
        else:
            found = [
                value for value, its in names.items() if any(fnmatchcase(_folded(n), _folded(written)) for n in its)
            ]
        if not found:
            ranked = sorted(by_value, key=lambda value: -sum(self.places[place] for place in by_value[value]))
            raise unknown(f"no sentence has {key}={written}", written, ranked, f"values of {key}")
        return found


def describe(where: Where) -> str:
    """Without folders, since it may be passed on with a result."""
    conditions = (f"{key}{relation}{','.join(without_folders(values))}" for key, relation, values in _conditions(where))
    return " and ".join(conditions)


def as_keys(keys: Keys) -> Group:
    written = [keys] if isinstance(keys, str) else keys or ()
    return tuple(dict.fromkeys(part.strip() for key in written for part in key.split(",") if part.strip()))


def group_order(group: Group) -> list[tuple[int, float, str]]:
    """Numbers by their size, then words, and last the sentences without the key."""
    return [(0, float(v), "") if re.fullmatch(NUMBER, v) else (1 + (v == NONE), 0, _folded(v) + v) for v in group]


def _conditions(where: Where) -> Iterator[tuple[str, str, list[str]]]:
    if isinstance(where, Mapping):
        for key, wanted in where.items():
            values = wanted if isinstance(wanted, list | tuple | set | frozenset) else [wanted]
            yield key, "=", [_range(v) if isinstance(v, range) else _text(v) for v in values]
        return
    for written in [where] if isinstance(where, str) else where or ():
        if not (match := CONDITION.fullmatch(written.strip())):
            raise SubcatError(f"{written!r} is no condition: expected KEY=VALUE, as in genre=news or year=1990..1999")
        yield match[1], match[2], [match[3]]


def _range(numbers: range) -> str:
    if not numbers:
        raise SubcatError(f"{numbers} has no numbers")
    low, high = sorted((numbers[0], numbers[-1]))
    return f"{low}..{high}" + (f"/{abs(numbers.step)}" if abs(numbers.step) > 1 else "")


def _flat(meta: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, list[str]]]:
    for key, value in meta.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield prefix + key, list(filter(None, map(_text, value if isinstance(value, list) else [value])))


def _text(value: Any) -> str:
    return (
        "" if value is None else value.strip() if isinstance(value, str) else json.dumps(value, default=str).strip('"')
    )


def _file_names(shown: str, path: str) -> list[str]:
    """A file may be named by its path, by its name, or by that without endings: `news` is `news.jsonl.xz`."""
    parts = file_name(path).split(".")
    return [shown, path, *(".".join(parts[:count]) for count in range(1, len(parts) + 1))]


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()


def _same(one: str, other: str) -> bool:
    return _folded(one) == _folded(other)


def _compares(value: str, holds: Callable[[Any, Any], bool], bound: str) -> bool:
    """A date is compared as far as the bound goes, so 1999-12-31 is within `..1999`."""
    is_date = re.match(DATE, value)
    if re.fullmatch(DATE, bound):
        return bool(is_date) and holds(value[: len(bound)], bound)
    number = value[:4] if is_date else value
    return bool(re.fullmatch(NUMBER, number)) and holds(float(number), float(bound))
