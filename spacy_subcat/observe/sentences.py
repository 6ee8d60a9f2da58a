"""Observes the verbs in a stream of sentences, by the parse or else by tags, and notes the source of each."""

import json
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Final

from ..core.observation import Observation, Source
from ..core.tree import Sentence
from ..corpus.language_check import SAMPLE_WORDS, other_language
from ..corpus.parsers import suggested_model
from ..errors import SubcatError, input_error
from ..languages import Language, get_language
from ..settings import CorpusSettings, Settings
from .annotation_check import LEMMATIZE, check_annotation, lacking_verb_lemmas
from .by_cues import Cues, cues_for
from .by_tree import observe_tree
from .other_trees import other_trees
from .schemes import refusal

Observed = tuple[Sentence, list[Observation]]
"""A sentence with the observations of its verbs."""
OnError = Callable[[SubcatError], None]

META: Final = json.JSONEncoder(ensure_ascii=False, skipkeys=True, default=str)
SAMPLE_SENTENCES: Final = 200
"""The first of a file, in which its language and its label scheme are checked."""
FEW_FAULTS: Final = 4
"""A file is refused if its sample has more faulty sentences than this, and than sound ones."""
FEW_WITHOUT_LEMMA: Final = 10
"""Further on in a file, fewer verbs of a batch than this may be single words that a lemmatizer didn't know."""
BATCH: Final = 32
"""Doing one step for this many sentences, and then the next, suits the processor's caches best."""


def observe_sentences(
    sentences: Iterable[Sentence], settings: Settings, on_error: OnError, *, is_start: bool = True
) -> Iterator[Observed]:
    """Each sentence with its observations. `on_error` gets a sentence's fault, and returns to leave it out."""
    language = get_language(settings.corpus.lang)
    return chain.from_iterable(observe_batches(sentences, language, settings, on_error, is_start))


def observe_batches(
    sentences: Iterable[Sentence], language: Language, settings: Settings, on_error: OnError, is_start: bool
) -> Iterator[list[Observed]]:
    for_trees, for_tags = _remedies(settings.corpus)
    cues = Cues(language, settings.cues.patterns, settings.cues.builtin, for_trees)
    sentences = iter(sentences)
    batch = list(islice(sentences, SAMPLE_SENTENCES if is_start else BATCH))
    if batch and is_start and settings.corpus.check_language:
        _check_language(batch, language)
    ignore_trees = settings.corpus.ignore_trees
    if is_start and not ignore_trees and (other := other_trees(batch, language)):
        hint = " (or read it by cues, with --ignore-trees)" if cues.parser or cues.patterns else ""
        raise _error_at(other.sentence, refusal(other.label, other.scheme) + hint)
    needs_features = settings.corpus.check_features and language.needs_features() and not settings.cues.patterns
    while batch:
        observed: list[Observed] = []
        faults = []
        for sentence in batch:
            if ignore_trees:
                sentence.tree.set_parse([], [])
                sentence.observations = None
            try:
                check_annotation(sentence.tree, needs_features, for_tags)
                observed.append((sentence, _with_source(sentence, _observe(sentence, language, cues))))
            except SubcatError as error:
                faults.append(_error_at(sentence, str(error)))
                on_error(faults[-1])
        if is_start and len(faults) > max(len(observed), FEW_FAULTS):  # another scheme, and no slip
            raise SubcatError(f"{faults[0]}; most sentences have such a fault, so none is skipped")
        if lacking := lacking_verb_lemmas([each for each, _ in observed], 2 if is_start else FEW_WITHOUT_LEMMA):
            raise _error_at(lacking, f"no lemmas for most verbs: {for_tags or LEMMATIZE}")
        yield observed
        batch, is_start = list(islice(sentences, BATCH)), False


def _remedies(corpus: CorpusSettings) -> tuple[str, str]:
    """For vertical files: what to do about missing trees, and about missing or strange tags."""
    if not corpus.columns:
        return "", ""
    check = f"check that --columns {corpus.columns} names the file's columns in their order"
    if corpus.model or corpus.ignore_trees or "head" in corpus.columns:
        return "", check
    parse = f"give --model to parse its words, such as --model {suggested_model(corpus.lang)}"
    return parse, f"{check}, or {parse}"


def _with_source(sentence: Sentence, observations: list[Observation]) -> list[Observation]:
    if observations:
        meta = _as_json(sentence.meta) if sentence.meta else "{}"
        tree, text = sentence.tree, sentence.text
        words = len(tree.upos) - tree.upos.count("PUNCT") - 1
        source = Source(sentence.file, sentence.id, text, meta, words, len(observations))
        for observation in observations:
            observation.source = source
        if not sentence.is_spelt_out and not all(map(text.startswith, tree.form, tree.start)):
            _fit_to_text(observations, tree.start, text)
    return observations


def _fit_to_text(observations: list[Observation], starts: list[int], text: str) -> None:
    """A word of a multiword token may have fewer characters than its form: *niego* has one of *doń*."""
    for observation in observations:
        start = observation.start
        if len(written := _up_to_next_word(start, starts, text)) < len(observation.word):
            observation.word = written or observation.word
        for dependent in observation.dependents:
            dependent.length = min(dependent.length, len(_up_to_next_word(start + dependent.offset, starts, text)))
            dependent.phrase_length = len(text[start + dependent.phrase_offset :][: dependent.phrase_length].rstrip())


def _up_to_next_word(start: int, starts: list[int], text: str) -> str:
    following = bisect_right(starts, start)
    return text[start : starts[following] if following < len(starts) else len(text)].rstrip()


def _as_json(meta: Mapping[str, object]) -> str:
    """Without the half of an emoji that a title cut short can end in: no file could hold it."""
    return META.encode(meta).encode(errors="ignore").decode()


def _observe(sentence: Sentence, language: Language, cues: Cues) -> list[Observation]:
    if sentence.cues:  # they replace the parse, which the phrases of nouns still need
        sentence.observations = cues_for(sentence.cues).observe(sentence.tree.copy())
    if sentence.observations is not None:
        return sentence.observations
    return observe_tree(sentence.tree, language) if sentence.tree.head else cues.observe(sentence.tree)


def _check_language(sample: list[Sentence], language: Language) -> None:
    words = [word for sentence in sample for word in sentence.tree.form][:SAMPLE_WORDS]
    if other := other_language(words, language):
        raise _error_at(
            sample[0],
            f"the text looks like {other!r}, not {language.code!r}: use --lang {other} "
            "(or --set corpus.check_language=false)",
        )


def _error_at(sentence: Sentence, cause: str) -> SubcatError:
    return input_error(sentence.file or f"sentence {sentence.id}", sentence.line, cause)
