"""The rows of `annotate`: for each verb occurrence of a corpus, its dependents, its frame and its case frame."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from ..core.frames import NO_SLOTS
from ..core.observation import Dependent, Observation
from ..core.tree import Sentence, Tree
from ..corpus.files import InputFile, needs_parser
from ..corpus.pieces import read_pieces
from ..corpus.sentences import read_sentences
from ..errors import SubcatError
from ..lexicon.analyzer import Analyzer
from ..lexicon.lexicon import Lexicon
from ..lexicon.occurrences import counts_for
from ..observe.other_trees import CueFallback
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
        found = [(_word_at(tree, self.start + each.offset, each), each.slot) for each in self.arguments if each.length]
        return sorted(pair for pair in found if pair[0])


def _word_at(tree: Tree, start: int, dependent: Dependent) -> int:
    """Words that share a character, as *a* and *a* do in Portuguese *à*, are told apart by their tags."""
    words = [word for word in range(1, len(tree.form)) if tree.start[word] == start]
    return max(words, key=lambda word: tree.upos[word] == dependent.pos, default=0)


def observed_sentences(
    files: Iterable[InputFile],
    settings: Settings,
    on_error: Callable[[SubcatError], None],
    advance: Callable[[int], None],
    on_read: Callable[[Sentence], Sentence] = lambda sentence: sentence,
    fallback: CueFallback | None = None,
) -> Iterator[Observed]:
    """`on_read` gets each sentence before the language's rules change its tree."""
    fallback = fallback or CueFallback()
    for file in files:
        for_parser = needs_parser(file.format, settings.corpus)
        for piece in read_pieces(file, settings.corpus.encoding, for_parser=for_parser):
            if piece.line == 1:
                its_settings = fallback.for_file(piece, settings)
            sentences = map(on_read, read_sentences(piece, its_settings.corpus, on_error))
            yield from observe_sentences(sentences, its_settings, on_error, is_start=piece.line == 1)
            advance(piece.size)


def annotations(observations: list[Observation], analyze: Analyzer | None) -> Iterator[Annotation]:
    """Of the occurrences that a build counts. Only a lexicon knows which lemmas its build took for no verb's."""
    for seen in observations:
        word = seen.token_id
        if analyze is None:
            dependents = [dependent for dependent in seen.dependents if dependent.slot]
            yield Annotation(word, seen.verb or seen.word.lower(), seen.frame, seen.frame, "", seen.start, dependents)
        elif counts_for(analyze.lexicon)(seen):
            found = analyze(seen)
            yield Annotation(
                word, found.verb, found.observed, found.frame, found.case_frame, seen.start, found.all_arguments
            )


def annotation_rows(observed: Iterable[Observed], lexicon: Lexicon | None) -> Iterator[tuple[object, ...]]:
    analyze = Analyzer(lexicon) if lexicon is not None else None
    for sentence, observations in observed:
        for each in annotations(observations, analyze):
            yield sentence.id, each.token_id, each.verb, each.observed, each.frame, each.case_frame
