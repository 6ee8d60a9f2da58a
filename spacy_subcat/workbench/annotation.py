"""The rows of `annotate`: for each verb occurrence of a corpus, its dependents, its frame and its case frame."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from ..core.frames import NO_SLOTS
from ..core.observation import Dependent, Observation
from ..core.tree import Sentence, Tree
from ..corpus.files import InputFile
from ..corpus.pieces import read_pieces
from ..corpus.sentences import read_sentences
from ..errors import SubcatError
from ..lexicon.analyzer import Analyzer
from ..lexicon.lexicon import Lexicon
from ..observe.sentences import Observed, observe_sentences
from ..settings import Settings

COLUMNS = ("sent_id", "token_id", "verb", "observed", "frame", "case_frame")


class Annotation(NamedTuple):
    token_id: int
    verb: str
    observed: str = NO_SLOTS
    frame: str = NO_SLOTS
    case_frame: str = ""
    start: int = 0
    arguments: Sequence[Dependent] = ()
    """With the subject."""

    def heads(self, tree: Tree) -> list[tuple[int, str]]:
        """The head word and the slot of each argument that is a word of the sentence."""
        words = {(tree.start[word], len(tree.form[word])): word for word in range(1, len(tree.form))}
        places = [((self.start + each.offset, each.length), each.slot) for each in self.arguments]
        return sorted((words[place], slot) for place, slot in places if place in words)


def observed_sentences(
    files: Iterable[InputFile],
    settings: Settings,
    on_error: Callable[[SubcatError], None],
    advance: Callable[[int], None],
    on_read: Callable[[Sentence], Sentence] = lambda sentence: sentence,
) -> Iterator[Observed]:
    """`on_read` gets each sentence before the language's rules change its tree."""
    for file in files:
        for piece in read_pieces(file, settings.corpus.encoding):
            sentences = map(on_read, read_sentences(piece, settings.corpus, on_error))
            yield from observe_sentences(sentences, settings, on_error, is_start=piece.line == 1)
            advance(piece.size)


def annotations(tree: Tree, observations: list[Observation], analyze: Analyzer | None) -> Iterator[Annotation]:
    by_word = {observation.token_id: observation for observation in observations}
    for word, upos in enumerate(tree.upos):
        if (seen := by_word.get(word)) is None:
            if upos == "VERB":  # an auxiliary that the tagger took for a verb
                yield Annotation(word, (tree.lemma[word] or tree.form[word]).lower())
        elif analyze is None:
            dependents = [dependent for dependent in seen.dependents if dependent.slot]
            yield Annotation(word, seen.verb, seen.frame, seen.frame, "", seen.start, dependents)
        else:
            found = analyze(seen)
            yield Annotation(
                word, found.verb, found.observed, found.frame, found.case_frame, seen.start, found.arguments
            )


def annotation_rows(observed: Iterable[Observed], lexicon: Lexicon | None) -> Iterator[tuple[object, ...]]:
    analyze = Analyzer(lexicon) if lexicon is not None else None
    for sentence, observations in observed:
        for each in annotations(sentence.tree, observations, analyze):
            yield sentence.id, each.token_id, each.verb, each.observed, each.frame, each.case_frame
