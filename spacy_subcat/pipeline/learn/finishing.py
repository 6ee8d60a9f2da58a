"""The parts of a lexicon that are made last, once every entry is written."""

import hashlib
from collections import Counter
from collections.abc import Container, Mapping
from dataclasses import replace

from pydantic_core import to_json

from ...caseframes.fillers import by_count
from ...lexicon.decisions.table import Decisions
from ...lexicon.decisions.unused import unused_decisions
from ...lexicon.lexicon import DROPPED, Lexicon

FRAMES_TABLE = "frames"
USUAL_FRAMES = 1000


def usual_frames(weights: Counter[str]) -> dict[str, float]:
    total = weights.total()
    return {frame: round(weight / total, 6) for frame, weight in by_count(+weights)[:USUAL_FRAMES]}


def set_aside_table(aside: Mapping[str, tuple[int, str]], dropped: Mapping[str, int]) -> dict[str, tuple[int, str]]:
    """With the verbs that the user dropped."""
    rows = {**aside, **{verb: (count, DROPPED) for verb, count in dropped.items()}}
    return dict(sorted(rows.items(), key=lambda item: (-item[1][0], item[0])))


def note_decisions(lexicon: Lexicon, decisions: Decisions, lemmas: Container[str], slots: Container[str]) -> None:
    """In its header. `lemmas` and `slots` are those of the corpus."""
    rows, edits = decisions.to_json(), sum(map(len, decisions.edits.values()))
    if rows or edits:
        unused = list(unused_decisions(decisions, lexicon, lemmas, slots))
        about = {"rows": rows, "edits": edits, "listed": decisions.listed(), "unused": unused}
        lexicon.header.corpus["decisions"] = about | {"digests": digests_of(decisions)}


def digests_of(decisions: Decisions) -> dict[str, str]:
    """For each verb that has any. A row's place in its table doesn't count."""
    rows = {
        verb: [*decisions.frames.get(verb, {}).values(), *decisions.edits.get(verb, ())] for verb in decisions.verbs
    }
    texts = {verb: [verb in decisions.dropped, [replace(row, place="") for row in its]] for verb, its in rows.items()}
    return {verb: hashlib.sha256(to_json(texts[verb])).hexdigest()[:16] for verb in sorted(texts)}
