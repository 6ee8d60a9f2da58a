"""The decisions that found nothing in the corpus to apply to. Most are slips of the pen."""

from collections.abc import Container, Iterator
from difflib import get_close_matches

from ...core.entry import Entry
from ...core.frames import split_frame
from ...resolve.merges import lemmas_of, merged_verb
from ..lexicon import Lexicon
from ..lookup import listed_phrase
from .anchors import anchors_of
from .edits import Edit
from .table import ACCEPT, DROP_VERB, KEEP, MERGE, REJECT, Decision, Decisions

MAX_SUGGESTIONS = 20


def unused_decisions(
    decisions: Decisions, lexicon: Lexicon, lemmas: Container[str], slots: Container[str]
) -> Iterator[str]:
    """A line for each. `lemmas` and `slots` are those of the corpus, before any merge."""
    missing = 0
    for row in decisions.rows:
        verb = merged_verb(decisions.merges, row.verb)
        if row.kind == MERGE:
            if not any(lemma in lemmas for lemma in lemmas_of(row.verb)):
                yield f"{row.place}: {row.verb!r} is not in the corpus; the merge holds for new text"
            elif not any(lemma in lemmas for lemma in lemmas_of(verb)):
                yield f"{row.place}: {verb!r} is not in the corpus, so the merge only renames {row.verb!r}"
        elif row.kind == DROP_VERB:
            if row.verb not in lexicon.set_aside:
                yield f"{row.place}: {row.verb!r} is not in the corpus, so there is nothing to drop"
        elif verb in decisions.dropped:
            yield f"{row.place}: {verb!r} is dropped"
        elif row.kind == KEEP and row.verb in lemmas:  # it may have only marked verbs
            continue
        elif phrase := _phrase(verb, lexicon):
            yield f"{row.place}: {phrase}"
        elif verb not in lexicon:
            missing += 1
            similar = get_close_matches(verb, lexicon, 1, 0.75) if missing <= MAX_SUGGESTIONS else []
            hint = f" (it has {similar[0]!r})" if similar else ""
            yield f"{row.place}: {verb!r} is not in the corpus{hint}; the decision waits for a build that has it"
        elif row.kind != KEEP and (cause := _unseen(row, lexicon, verb, slots)):
            yield f"{row.place}: {cause}; the entry has the decision, with a count of 0"
    for verb, edits in decisions.edits.items():
        entry = lexicon.get(verb)
        for edit in edits:
            if phrase := _phrase(verb, lexicon):
                yield f"{edit.place}: {phrase}"
            elif entry is None or not entry.count:
                yield f"{edit.place}: {verb!r} is {'dropped' if verb in decisions.dropped else 'not in the corpus'}"
            elif cause := entry.unapplied.get(str(edit), ""):
                yield f"{edit.place}: {edit} is not applied to {verb!r}, since {cause}{_anchors(edit, entry)}"


def _phrase(verb: str, lexicon: Lexicon) -> str:
    found = listed_phrase(lexicon, verb) if " " in verb and verb not in lexicon else None
    return f"{verb!r} is part of the entry of {found.verb!r}: write that as the verb" if found and found.phrase else ""


def _anchors(edit: Edit, entry: Entry) -> str:
    """What to write in place of ranks."""
    anchors, named = anchors_of(entry), [each for each in entry.case_frames if each.name in (edit.anchor, edit.into)]
    return "".join(f"; {each.name} is now {each.heading!r}, with the anchor {anchors[each.name]}" for each in named)


def _unseen(row: Decision, lexicon: Lexicon, verb: str, slots: Container[str]) -> str:
    if unknown := [slot for slot in split_frame(row.value) if slot not in slots]:
        return f"no verb of the corpus has the slot {unknown[0]}"
    entry = lexicon[verb]
    counts = {each.frame: each.count for each in entry.rejected} | {each.frame: each.count for each in entry.frames}
    if row.kind in (ACCEPT, REJECT) and not counts.get(row.value):
        return f"no occurrence of {verb!r} has the frame {row.value}"
    return ""
