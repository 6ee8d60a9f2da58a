"""Users' own cues: regular expressions over the tags of a simple clause, each of which gives its verb a slot."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate

from ..core.frames import SUBJECT, join_slots, split_frame
from ..core.observation import Dependent, Observation
from ..errors import SubcatError
from ..languages.shallow import NOUNS, Clause, ShallowParser
from ..tables.reading import parse_frame
from .phrases import set_filler

GROUP = "{}"
"""In a slot's name, it stands for the pattern's first group: `postp:{}`."""


class Patterns:
    def __init__(self, patterns: Mapping[str, str]) -> None:
        self.cues = [_compile(frame, pattern) for frame, pattern in patterns.items()]

    def apply(self, parser: ShallowParser, clause: Clause, observations: Sequence[Observation], keep: bool) -> None:
        """Give the clause's verbs the slots whose patterns match. Without `keep`, they have no others."""
        described = [describe_word(parser, word) for word in clause.words]
        text, starts = " ".join(described), [0, *accumulate(len(word) + 1 for word in described)]
        hits = []
        for slots, pattern in self.cues:
            for match in pattern.finditer(text):
                first, last = (bisect_right(starts, at) - 1 for at in (match.start(), match.end() - 1))
                group = (match[1] or "").lower() if pattern.groups else ""
                group = parser.language.variants.get(group, group)
                hits.append(([slot.replace(GROUP, group) for slot in slots], clause.words[max(first, 0) : last + 1]))
        for observation in observations:
            _revise(observation, parser, hits, keep)


def describe_word(parser: ShallowParser, word: int) -> str:
    """`könyvet/könyv/NOUN/Case=Acc|Number=Sing/NOUN<CAS<ACC>>`"""
    tree = parser.tree
    feats = "|".join([f"{name}={value}" for name, value in tree.feats[word].items()])
    lemma = tree.lemma[word].rpartition("+")[2]
    fields = (parser.lower[word], lemma, tree.upos[word], feats, parser.tags(word))
    return "/".join([field or "_" for field in fields]).replace(" ", "_")


def _compile(frame: str, pattern: str) -> tuple[list[str], re.Pattern[str]]:
    try:
        slots, compiled = split_frame(parse_frame(frame)), re.compile(pattern)
    except (ValueError, re.error) as error:
        raise SubcatError(f"cues.patterns: the cue for {frame!r} is not valid: {error}") from None
    if not slots:
        raise SubcatError(f"cues.patterns: {frame!r} names no slot: write one, as in np:acc")
    if GROUP in frame and not compiled.groups:
        raise SubcatError(f"cues.patterns: the cue for {frame!r} needs a group in parentheses, to fill {GROUP}")
    return slots, compiled


def _revise(
    observation: Observation, parser: ShallowParser, hits: list[tuple[list[str], list[int]]], keep: bool
) -> None:
    tree, dependents = parser.tree, observation.dependents
    confirmed: set[int] = set()
    for slots, matched in hits:
        noun = next((word for word in reversed(matched) if tree.upos[word] in NOUNS), 0) if len(slots) == 1 else 0
        offset = tree.start[noun] - observation.start
        if noun and (own := next((d for d in dependents if d.length and d.offset == offset), None)):
            own.slot, own.alternative = slots[0], None  # the user's name for this phrase wins
            confirmed.add(id(own))
            continue
        for slot, wanted in Counter(slots).items():
            present = [dependent for dependent in dependents if dependent.slot == slot][:wanted]
            added = [_dependent(slot, parser, noun, offset) for _ in range(wanted - len(present))]
            dependents += added
            confirmed.update(map(id, present + added))
    if not keep:
        dependents[:] = [d for d in dependents if id(d) in confirmed or d.slot == SUBJECT]
    observation.frame = join_slots([dependent.slot for dependent in dependents])


def _dependent(slot: str, parser: ShallowParser, noun: int, offset: int) -> Dependent:
    tree = parser.tree
    kind, _, detail = slot.partition(":")
    dependent = Dependent(parser.language.phrase_types.get(kind, kind), "obl", slot=slot)
    if kind == "np":
        dependent.case = detail
    else:
        dependent.marker, _, dependent.case = detail.partition(":")
    if noun:
        dependent.lemma, dependent.offset, dependent.length = tree.lemma[noun], offset, len(tree.form[noun])
        set_filler(dependent, tree, noun)
    return dependent
