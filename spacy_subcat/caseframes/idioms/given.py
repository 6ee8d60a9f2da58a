"""Finds the phrase of an idiom that the user gave by its words: *kick the bucket* has `bucket` as its object."""

from collections import defaultdict
from collections.abc import Sequence

from ...core.use import Use
from ...languages import Language
from .phrases import Key, Phrase, form_of, head_of, keyed_dependents, lead_of


def given_idiom(language: Language, wording: str, uses: Sequence[Use]) -> tuple[Key, list[str]] | None:
    """Its key and its forms: of the commonest phrase that is worded so. None if no use has one."""
    words = f" {wording.lower()} "
    found: dict[Key, list[Phrase]] = defaultdict(list)
    for observation, _ in uses:
        for key, dependent in keyed_dependents(observation):
            phrase, particle = Phrase(observation, dependent), key[0].partition(":")[2].replace("_", " ")
            written = f"{lead_of(language, phrase)} {head_of(phrase)}".strip()
            if not dependent.link and f" {written} " in words and (not particle or f" {particle} " in words):
                found[key].append(phrase)
    if not found:
        return None
    # A bare *bucket* is in *kick the bucket* too, so only the fullest wording counts.
    lengths = {key: max(_length(language, phrase) for phrase in its) for key, its in found.items()}
    key = min(found, key=lambda key: (not key[0], -len(found[key]), -lengths[key], key))
    return key, sorted({form_of(*phrase) for phrase in found[key] if _length(language, phrase) == lengths[key]})


def _length(language: Language, phrase: Phrase) -> int:
    return len(lead_of(language, phrase).split())
