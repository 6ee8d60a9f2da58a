"""An edit that finds nothing to apply to is listed in the entry, with the cause."""

from collections.abc import Iterator
from contextlib import contextmanager

from ....core.entry import Entry
from ....lexicon.decisions.anchors import NotApplicable
from ....lexicon.decisions.edits import Edit


@contextmanager
def applying(edit: Edit, entry: Entry) -> Iterator[None]:
    try:
        yield
    except NotApplicable as error:
        entry.unapplied[str(edit)] = str(error)
