"""A row for each verb occurrence of a corpus."""

from collections.abc import Callable, Iterable, Iterator

from .analysis import Analyzer
from .corpus.files import InputFile
from .corpus.pieces import read_pieces
from .corpus.sentences import read_sentences
from .corpus.tree import Sentence
from .errors import SubcatError
from .frames import NO_SLOTS
from .lexicon import Lexicon
from .observation import Observation
from .observe import observe_sentences
from .settings import Settings

COLUMNS = ("sent_id", "token_id", "verb", "observed", "frame", "case_frame")


def observed_sentences(
    files: Iterable[InputFile],
    settings: Settings,
    on_error: Callable[[SubcatError], None],
    advance: Callable[[int], None],
) -> Iterator[tuple[Sentence, list[Observation]]]:
    for file in files:
        for piece in read_pieces(file, settings.corpus.encoding):
            sentences = read_sentences(piece, settings.corpus, on_error)
            yield from observe_sentences(sentences, settings, is_start=piece.line == 1)
            advance(piece.size)


def annotation_rows(
    observed: Iterable[tuple[Sentence, list[Observation]]], lexicon: Lexicon | None
) -> Iterator[tuple[object, ...]]:
    analyze = Analyzer(lexicon) if lexicon is not None else None
    for sentence, observations in observed:
        tree = sentence.tree
        by_word = {observation.token_id: observation for observation in observations}
        for word, upos in enumerate(tree.upos):
            if (observation := by_word.get(word)) is None:
                if upos == "VERB":  # an auxiliary that the tagger took for a verb
                    yield (
                        sentence.id,
                        word,
                        (tree.lemma[word] or tree.form[word]).lower(),
                        NO_SLOTS,
                        NO_SLOTS,
                        "",
                    )
            elif analyze is None:
                yield sentence.id, word, observation.verb, observation.frame, observation.frame, ""
            else:
                valence = analyze(observation)
                yield sentence.id, word, valence.verb, observation.frame, valence.frame, valence.case_frame
