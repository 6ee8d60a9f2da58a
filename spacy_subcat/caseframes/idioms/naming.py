"""Names an idiom or a phrasal verb by its usual words in their usual order: *put an end to*, *részt vesz*."""

from collections import Counter, defaultdict
from statistics import median_low
from typing import Final

from ...core.frames import SUBJECT
from ...core.observation import Dependent, Observation
from ...core.slots import is_particle
from ...languages import Language
from ...languages.base import is_negated
from ...languages.citation import AGREEING_ARTICLES, VERB_LAST
from ..clustering import Cluster
from ..fillers import by_count
from .phrases import Phrase, head_of, lead_of, phrase_start, tail_of, text_at

# An adposition is named if this share of the uses have it, and any other word if USUAL do: *zdawać sobie sprawę z*.
GOVERNED: Final = 0.5
USUAL: Final = 0.8
# Fewer uses than this have a word in common by chance.
MIN_USES: Final = 3
# Negation may change a phrase, so the affirmative uses name it if they have this share: *dać radę*, *nie dać rady*.
AFFIRMATIVE: Final = 0.2


def idiom_name(language: Language, verb: str, cluster: Cluster) -> str:
    """For a cluster with a fixed filler, a particle or both."""
    places: dict[str, list[int]] = defaultdict(list)
    fixed: list[Phrase] = []
    governed: Counter[str] = Counter()
    for observation, arguments in cluster.uses:
        markers = {
            _preposition(Phrase(observation, d)) for d in arguments if d.slot != SUBJECT and not _is_fixed(d, cluster)
        }
        for d in observation.dependents:
            if _is_fixed(d, cluster):
                fixed.append(Phrase(observation, d))
                markers.update(_tails(fixed[-1]))
            elif d.slot and d.slot == cluster.construction and is_particle(d.slot):
                places[d.slot.partition(":")[2].replace("_", " ")].append(d.offset)
            elif cluster.fixed and d.slot != SUBJECT and d.phrase_length and not d.link:
                places[text_at(observation, d.phrase_offset, d.phrase_offset + d.phrase_length)].append(d.offset)
        if cluster.fixed and (negation := _negation(language, observation)):
            places[negation].append(-1)
        governed.update(markers - {""})
    size = len(cluster.uses)
    usual = {words: its for words, its in places.items() if len(its) >= USUAL * size and words not in verb.split()}
    wording = _wording(language, fixed) if fixed else ""
    if wording:
        usual[wording] = [phrase.dependent.offset for phrase in fixed]
    order = [(0, 0, verb), *((*_place(language, offsets), words) for words, offsets in usual.items())]
    words = [words for _, _, words in sorted(order) if words.strip()]
    ending = _ending(governed, size)
    is_named = any(each.split()[0] == ending for each in words if each not in (verb, wording))
    return " ".join(words if is_named or not ending else [*words, ending])


def _tails(phrase: Phrase) -> list[str]:
    """The first word after the head and all of them, if the phrase can end the name."""
    tail = [] if phrase.dependent.offset < 0 or _has_postposition(phrase) else tail_of(phrase)
    return [" ".join(words) for words in (tail[:1], tail) if "".join(words).isalpha()]


def _ending(counts: Counter[str], uses: int) -> str:
    """The longest of the prepositions and phrase endings that enough uses have: *of*, (face) *to face*."""
    common = [
        words for words, n in by_count(counts) if n >= max(MIN_USES, (USUAL if " " in words else GOVERNED) * uses)
    ]
    return max(common, key=lambda words: words.count(" "), default="")


def _is_fixed(dependent: Dependent, cluster: Cluster) -> bool:
    return bool(cluster.fixed) and (dependent.slot, dependent.filler) == (cluster.dominant, cluster.fixed)


def _preposition(phrase: Phrase) -> str:
    return "" if _has_postposition(phrase) else _adposition(phrase.dependent)


def _adposition(dependent: Dependent) -> str:
    return dependent.marker.replace("_", " ") if dependent.type.startswith("prep") else ""


def _has_postposition(phrase: Phrase) -> bool:
    """Whether its adposition comes right after its head, and not before: *szem előtt*."""
    observation, d = phrase
    first = _adposition(d).split()[:1]
    lead = text_at(observation, phrase_start(observation, d), d.offset) if first else ""
    return bool(first) and tail_of(phrase)[:1] == first and first[0] not in lead.split()


def _negation(language: Language, observation: Observation) -> str:
    """The word right before the verb, if it negates it: *nie ulegać wątpliwości*."""
    before = text_at(observation, -observation.start, 0).split()[-1:] if is_negated(observation) else []
    return "".join(word for word in before if word in language.negations)


def _wording(language: Language, phrases: list[Phrase]) -> str:
    wordings: Counter[str] = Counter()
    affirmative = [phrase for phrase in phrases if not is_negated(phrase.observation)]
    for phrase in affirmative if len(affirmative) >= AFFIRMATIVE * len(phrases) else phrases:
        marker, lead = _adposition(phrase.dependent), lead_of(language, phrase).split()
        if (
            phrase.dependent.slot == language.object_slot
            and lead
            and lead[0] in AGREEING_ARTICLES.get(language.code, ())
        ):
            del lead[0]
        words = (
            [*lead, head_of(phrase), marker] if _has_postposition(phrase) else [*(lead or [marker]), head_of(phrase)]
        )
        wordings[" ".join(words).strip()] += 1
    return by_count(wordings)[0][0]


def _place(language: Language, offsets: list[int]) -> tuple[int, int]:
    """The side of the verb, -1 or 1, and the usual offset on that side."""
    before, after = [offset for offset in offsets if offset < 0], [offset for offset in offsets if offset >= 0]
    if language.code in VERB_LAST or len(before) >= (1 if language.has_fixed_order else USUAL) * len(offsets):
        return -1, median_low(before or [-1])
    return 1, median_low(after)
