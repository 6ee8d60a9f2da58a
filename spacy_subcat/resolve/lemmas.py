"""Says which lemma each stored verb ends under, and which lemmas are set aside as no verbs.

The language's own repairs come first, then the verdicts of `headwords`. The user's decisions overrule both.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Container, Mapping

from ..languages import Language
from .headwords import UNINFLECTED, Evidence, judge_headwords

Pair = tuple[str, str]
"""A lemma as it is stored, and a word in lower case."""


def choose_lemmas(
    counts: Mapping[Pair, int],
    finite: Collection[Pair],
    others: Mapping[str, int],
    language: Language,
    named: Container[str] = (),
    kept: Container[str] = (),
) -> tuple[dict[Pair, str | None], dict[Pair, tuple[str, str]]]:
    """The pairs that get another lemma or None, and those whose headword is set aside, with it and the reason.

    `finite` has the pairs that are ever more than participles, and `others` counts the nouns and adjectives.
    A lemma that a decision has `named` is not set aside. One that is `kept` is not respelt by the language either.
    """
    repairs, judged, evidence = gather_evidence(counts, finite, others, language, named, kept)
    verdicts = judge_headwords(evidence, language, named)
    aside = {pair: (pair[0] or pair[1], UNINFLECTED) for pair, new in repairs.items() if new is None}
    for pair, lemma in judged.items():
        if lemma in verdicts.doubtful:
            repairs[pair], aside[pair] = None, (lemma, verdicts.doubtful[lemma])
        elif lemma in verdicts.repaired:
            repairs[pair] = verdicts.repaired[lemma]
    verbs = {repairs.get(pair, pair[0]) for pair in counts}
    return repairs, {pair: why for pair, why in aside.items() if why[0] not in verbs}


def gather_evidence(
    counts: Mapping[Pair, int],
    finite: Collection[Pair],
    others: Mapping[str, int],
    language: Language,
    named: Container[str] = (),
    kept: Container[str] = (),
) -> tuple[dict[Pair, str | None], dict[Pair, str], Evidence]:
    """The language's own repairs, the lemma under which each pair is then judged, and what to judge it by."""
    repairs = language.repair_lemmas(counts)
    lost = {lemma for lemma, _ in counts} - {repairs.get(pair, pair[0]) for pair in counts}
    repairs = {
        (lemma, word): new
        for (lemma, word), new in repairs.items()
        if lemma not in lost or lemma not in (kept if new else named)
    }
    # A lemma without its word, as from a `.obs` file, is taken as it is. So is one of several words.
    judged = {pair: new for pair in counts if (new := repairs.get(pair, pair[0])) and pair[1] and " " not in new}
    words: dict[str, Counter[str]] = defaultdict(Counter)
    for pair, lemma in judged.items():
        words[lemma][pair[1]] += counts[pair]
    return repairs, judged, Evidence(words, others, {judged[pair] for pair in finite if pair in judged}, len(lost))
