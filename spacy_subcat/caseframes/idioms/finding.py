"""Finds a verb's idioms among its uses, and gives each a cluster of the uses that have its usual wording."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Final

from ...core.slots import ADVERB
from ...core.use import Use
from ...languages import Language
from ..clustering import Cluster
from ..fillers import by_count
from ..space import WordSpace
from .features import Candidate, Features
from .matching import fixed_phrase
from .phrases import Key, Phrase, form_of, head_of, keyed_dependents, lead_of
from .scoring import is_idiom
from .texts import passage_of

# The commonest wording must occur in this many passages, and this many texts.
MIN_PASSAGES: Final = 3
MIN_TEXTS: Final = 2
# A corpus with fewer fillers than this needs one passage more: there, a noun often has only one verb by chance.
SMALL_CORPUS: Final = 100_000
# To save time, a noun is passed over if the verb has less than this share of its uses.
MIN_DEVOTION: Final = 0.003
# Besides the commonest, a wording is usual if it has this share of that one's uses, and MIN_VARIANT of them.
VARIANT_SHARE: Final = 0.2
MIN_VARIANT: Final = 3
# A tagger takes nearly any noun for a verb once or twice.
MIN_VERB_USES: Final = 3


def find_idioms(
    space: WordSpace, language: Language, uses: Sequence[Use], verbs: Collection[str] = ()
) -> list[Cluster]:
    """From all the uses of one verb. `verbs` are the corpus's, with MIN_VERB_USES each."""
    found = candidates(space, language, uses, verbs)
    idioms = {each.key: each.forms for features, each in found if is_idiom(features, each)}
    return idiom_clusters(idioms, uses)


def idiom_clusters(idioms: Mapping[Key, Sequence[str]], uses: Sequence[Use]) -> list[Cluster]:
    """Where a fixed phrase was taken for an adjunct, the cluster has a copy of the use with it as an argument."""
    members: dict[Key, list[Use]] = defaultdict(list)
    for use in uses if idioms else ():
        if found := fixed_phrase(idioms, use):
            (observation, arguments), (key, fixed) = use, found
            members[key].append(use if fixed in arguments else (observation, [*arguments, fixed]))
    return [Cluster(members[key], *key, idioms[key]) for key in sorted(members)]


def candidates(
    space: WordSpace, language: Language, uses: Sequence[Use], verbs: Collection[str] = ()
) -> Iterator[tuple[Features, Candidate]]:
    """The phrases that are common and widespread enough to be scored, each with the verb's `Features`."""
    phrases = _phrases_by_key(uses)
    features = Features(space, language, verbs, uses, phrases)
    least = MIN_PASSAGES + (space.total < SMALL_CORPUS)
    for key, its in phrases.items():
        is_word = key[2][0].isalpha()  # parsers take many a dash for a noun
        if len(its) >= least and is_word and key[1] != ADVERB and len(its) >= MIN_DEVOTION * space.count(key[2]):
            candidate = _candidate(language, key, its)
            usual = [observation for observation, _ in candidate.usual]
            if len(set(map(passage_of, usual))) >= least and len(features.texts.counts(usual)) >= MIN_TEXTS:
                yield features, candidate


def _phrases_by_key(uses: Sequence[Use]) -> dict[Key, list[Phrase]]:
    """Without its sentence, as from a `.obs` file, nothing shows how fixed a phrase is."""
    phrases: dict[Key, list[Phrase]] = defaultdict(list)
    for observation, _ in uses:
        if observation.source and observation.source.text:
            for key, dependent in keyed_dependents(observation):
                phrases[key].append(Phrase(observation, dependent))
    return phrases


def _candidate(language: Language, key: Key, phrases: list[Phrase]) -> Candidate:
    commonest, *others = _by_wording(language, phrases) or [[]]
    least = max(MIN_VARIANT, VARIANT_SHARE * len(commonest))
    usual = [commonest, *(each for each in others if len(each) >= least)]
    return Candidate(key, phrases, commonest, sorted({form_of(*phrase) for each in usual for phrase in each}))


def _by_wording(language: Language, phrases: list[Phrase]) -> list[list[Phrase]]:
    """Those with the same words up to the head, the commonest first.

    A case that a rule gives, as negation does in *nie brać udziału*, makes no other wording.
    """
    own = [(phrase, head_of(phrase)) for phrase in phrases if not phrase.dependent.link]
    heads: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for (_, d), head in own:
        heads[d.number, d.case][head] += 1
    plain = {inflection: by_count(its)[0][0] for inflection, its in heads.items()}
    groups: dict[tuple[str, str, str], list[Phrase]] = defaultdict(list)
    for phrase, head in own:
        d = phrase.dependent
        groups[lead_of(language, phrase), d.number, "" if head == plain[d.number, d.case] else head].append(phrase)
    return [groups[wording] for wording in sorted(groups, key=lambda wording: (-len(groups[wording]), wording))]
