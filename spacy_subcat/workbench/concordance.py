"""Every occurrence of a verb, a frame or a filler, with its context and its source."""

import json
import unicodedata
from collections.abc import Iterator

from ..core.frames import SUBJECT
from ..core.observation import Source
from ..errors import SubcatError
from ..lexicon.analyzer import Analysis
from ..lexicon.lexicon import Lexicon
from ..lexicon.occurrences import read_occurrences
from ..tables.reading import parse_frame
from ..tables.table import Table

COLUMNS = {
    **dict.fromkeys("verb frame left word right arguments observed case_frame file sent_id".split(), str),
    "token_id": int,
    "meta": str,
}


def concordance(
    lexicon: Lexicon,
    verb: str | None = None,
    *,
    frame: str | None = None,
    observed: str | None = None,
    slot: str | None = None,
    filler: str | None = None,
    case_frame: str | None = None,
) -> Table:
    """The occurrences that meet all the conditions, in corpus order. `slot` and `filler` are of one argument."""
    store = lexicon.observations()
    if case_frame is not None:
        case_frame = _check_case_frame(lexicon, case_frame)
        own = case_frame.rpartition(":")[0]
        if verb and lexicon.find(verb) != own:
            raise SubcatError(f"{case_frame} is a case frame of {own!r}, not of {verb!r}")
        verb = own
    verbs = None if verb is None else [lexicon.find(verb)]
    try:
        frame, observed, slot = (
            None if each is None else SUBJECT if each is slot and each.lower() == SUBJECT else parse_frame(each)
            for each in (frame, observed, slot)
        )
    except ValueError as error:
        raise SubcatError(str(error)) from None
    filler = filler and unicodedata.normalize("NFC", filler).lower()

    def is_wanted(found: Analysis) -> bool:
        if frame not in (None, found.frame) or observed not in (None, found.observed, found.observation.frame):
            return False
        return not (slot or filler) or any(
            slot in (None, d.slot) and filler in (None, d.filler) for d in found.all_arguments
        )

    def rows() -> Iterator[tuple[object, ...]]:
        for found in filter(is_wanted, read_occurrences(lexicon, store, verbs)):
            if case_frame in (None, name := found.case_frame):
                yield _row(found, name)

    return Table(COLUMNS, rows)


def _check_case_frame(lexicon: Lexicon, written: str) -> str:
    verb, _, number = written.rpartition(":")
    if not verb:
        raise SubcatError(f"{written!r} is not a case frame: expected a verb and a number, as in burn:2")
    entry = lexicon[lexicon.find(verb)]
    name = f"{entry.verb}:{number}"
    if all(each.name != name for each in entry.case_frames):
        raise SubcatError(f"there is no case frame {name}: {entry.verb!r} has {len(entry.case_frames)}")
    return name


def _row(found: Analysis, case_frame: str) -> tuple[object, ...]:
    observation = found.observation
    source, start = observation.source or Source(), observation.start
    end = start + len(observation.word)
    meta = json.loads(source.meta)
    return (
        observation.verb,
        found.frame,
        source.text[:start].strip(),
        source.text[start:end] or observation.word,
        source.text[end:].strip(),
        ", ".join(f"{argument.slot} {argument.filler}".strip() for argument in found.all_arguments),
        found.observed,
        case_frame,
        source.file,
        source.sent_id,
        observation.token_id,
        json.dumps(meta, ensure_ascii=False) if meta else "",
    )
