"""Mends the English verb lemmas to which a lemmatizer adds an e: `focusse` for "focussed", `reinveste`."""

import re
from collections.abc import Collection

# These consonants are doubled only before an ending. Not so in *finesse*, *silhouette* and *programme*.
DOUBLED = re.compile(r"(.+([bdgkmnpr]))\2e(?<!gramme)")
# After two consonants, an e tells two verbs apart only as in *singe*, *breathe* and *caste*.
CLUSTER = re.compile(r".+[^aeiouy]{2}(?<!ng|th)(?<!ast|amm)e")


def drop_guessed_e(pairs: Collection[tuple[str, str]]) -> dict[tuple[str, str], str]:
    """Of pairs of a lemma and its word. A lemma stays if any word shows its e, as "finesses" or "finesse" would."""
    as_they_stand = {lemma for lemma, word in pairs if word in (lemma, lemma + "s", "")}
    repairs = {}
    for lemma, word in pairs:
        if lemma in as_they_stand:
            continue
        if found := DOUBLED.fullmatch(lemma):
            repairs[lemma, word] = found[1]
        elif CLUSTER.fullmatch(lemma):
            base = lemma[:-2] if lemma[-2] == lemma[-3] and lemma[:-1] not in as_they_stand else lemma[:-1]
            if base in as_they_stand:
                repairs[lemma, word] = base
    return repairs
