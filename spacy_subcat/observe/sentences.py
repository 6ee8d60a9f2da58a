"""The observations of a stream of sentences, by tree or by cues, each with its source."""

import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Final

from ..corpus.language_check import SAMPLE_WORDS, other_language
from ..corpus.tree import Sentence
from ..errors import SubcatError, input_error
from ..languages import Language, get_language
from ..observation import Observation, Source
from ..settings import Settings
from .by_cues import Cues
from .by_tree import observe_tree

Observed = tuple[Sentence, list[Observation]]

META: Final = json.JSONEncoder(ensure_ascii=False, skipkeys=True, default=str)
SAMPLE_SENTENCES: Final = 200
BATCH: Final = 32
"""Doing one step for this many sentences, and then the next, suits the processor's caches best."""


def observe_sentences(
    sentences: Iterable[Sentence], settings: Settings, *, is_start: bool = True
) -> Iterator[Observed]:
    """Each sentence with its observations. The start of a file is checked for what all of it needs."""
    return chain.from_iterable(observe_batches(sentences, settings, is_start))


def observe_batches(sentences: Iterable[Sentence], settings: Settings, is_start: bool) -> Iterator[list[Observed]]:
    language = get_language(settings.corpus.lang)
    cues = Cues(language, settings.cues.patterns, settings.cues.builtin)
    sentences = iter(sentences)
    batch = list(islice(sentences, SAMPLE_SENTENCES if is_start else BATCH))
    if batch and is_start:
        _check_sample(batch, language, settings)
    while batch:
        yield [(sentence, _with_source(sentence, _observe(sentence, language, cues))) for sentence in batch]
        batch = list(islice(sentences, BATCH))


def _with_source(sentence: Sentence, observations: list[Observation]) -> list[Observation]:
    if observations:
        meta = _as_json(sentence.meta) if sentence.meta else "{}"
        words = sum(upos != "PUNCT" for upos in sentence.tree.upos) - 1
        source = Source(sentence.file, sentence.id, sentence.text, meta, words, len(observations))
        for observation in observations:
            observation.source = source
    return observations


def _as_json(meta: Mapping[str, object]) -> str:
    """Without the half of an emoji that a title cut short can end in: no file could hold it."""
    return META.encode(meta).encode(errors="ignore").decode()


def _observe(sentence: Sentence, language: Language, cues: Cues) -> list[Observation]:
    if sentence.observations is not None:
        return sentence.observations
    try:
        return observe_tree(sentence.tree, language) if sentence.tree.head else cues.observe(sentence.tree)
    except SubcatError as error:
        raise _error_at(sentence, str(error)) from None


def _check_sample(sample: list[Sentence], language: Language, settings: Settings) -> None:
    trees = [sentence.tree for sentence in sample]
    words = [word for tree in trees for word in tree.form][:SAMPLE_WORDS]
    if settings.corpus.check_language and (other := other_language(words, language)):
        raise _error_at(
            sample[0],
            f"the text looks like {other!r}, not {language.code!r}: use --lang {other} "
            "(or --set corpus.check_language=false)",
        )
    if all(upos in ("", "_") for tree in trees for upos in tree.upos):
        raise _error_at(sample[0], "no parts of speech (UPOS): tag the corpus first, or give its raw text")
    if not any(lemma for tree in trees for lemma in tree.lemma):
        raise _error_at(sample[0], "no lemmas: lemmatize the corpus first, or give its raw text")
    needs_features = language.shallow_parser() and not settings.cues.patterns and not any(t.head for t in trees)
    if needs_features and not any(feats for tree in trees for feats in tree.feats):
        raise _error_at(sample[0], "no trees and no features (FEATS): cues need each word's case, so tag it first")


def _error_at(sentence: Sentence, cause: str) -> SubcatError:
    return input_error(sentence.file or f"sentence {sentence.id}", sentence.line, cause)
