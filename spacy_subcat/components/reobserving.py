"""A Doc's observations as its annotation is now.

Since a component saw it, a Doc may have been joined to others, retokenized or corrected. So what is stored
only says how each stretch of text was observed, and it is observed in that way again.
"""

from bisect import bisect_left, bisect_right
from functools import lru_cache

from spacy.tokens import Doc

from ..corpus.docs import require_annotation, trees_of
from ..corpus.tree import Tree
from ..languages import Language, get_language
from ..observation import Observation
from ..observe.by_cues import Cues
from ..observe.by_tree import observe_tree
from ..observe.shallow import VERBS
from . import extensions
from .extensions import CueSettings, Stretch


def observe_again(doc: Doc, language: Language) -> None:
    """Replaces the stored observations. What `subcat_cues` hasn't seen is observed from its parse."""
    cued, stretches = cued_observations(doc), extensions.stretches_of(doc)
    trees = trees_of(doc)
    require_annotation(doc, parse=len(cued) < len(trees))
    matches = []
    for tree, tokens in trees:
        if (observations := cued.get(tokens[0])) is None:
            observations = observe_tree(tree, language)
            if not _stretch_at(stretches, doc[tokens[0]].idx):
                extensions.attach_stretch(doc[tokens[0] : tokens[-1] + 1], None)
        matches += [(tokens[observation.token_id - 1], observation) for observation in observations]
    extensions.set_observations(doc, matches)


def cued_observations(doc: Doc) -> dict[int, list[Observation]]:
    """The observations of the sentences that a parse doesn't decide, by the index of each one's first word."""
    stretches = extensions.stretches_of(doc)
    unexplained = [start for start in extensions.observed_starts(doc) if not _stretch_at(stretches, start)]
    if not unexplained and not any(stretch.cues for stretch in stretches):
        return {}
    found = {}
    for tree, tokens in trees_of(doc):
        if stretch := _stretch_at(stretches, doc[tokens[0]].idx):
            if stretch.cues:
                found[tokens[0]] = _cues(stretch.cues).observe(tree)
        elif unexplained and (stored := _still_stored(doc, tree, tokens, unexplained)) is not None:
            found[tokens[0]] = stored
    return found


def _stretch_at(stretches: list[Stretch], character: int) -> Stretch | None:
    at = bisect_right(stretches, character, key=lambda stretch: stretch.start)
    return stretches[at - 1] if at and character < stretches[at - 1].end else None


@lru_cache(maxsize=16)
def _cues(settings: CueSettings) -> Cues:
    return Cues(get_language(settings.lang), dict(settings.patterns), settings.builtin)


def _still_stored(doc: Doc, tree: Tree, tokens: list[int], starts: list[int]) -> list[Observation] | None:
    """A Doc that was saved without stretches may hold the only record of what a user's patterns found.

    So a sentence keeps its observations, unless it has a verb and none, or one is no longer on its word.
    """
    kept = []
    for word, token in enumerate(tokens, 1):
        if (observation := extensions.observation_of(doc[token])) and observation.word == tree.form[word]:
            observation.start, observation.token_id = tree.start[word], word
            kept.append(observation)
    first, last = doc[tokens[0]], doc[tokens[-1]]
    stored = bisect_left(starts, last.idx + len(last)) - bisect_left(starts, first.idx)
    return kept if len(kept) == stored and (kept or VERBS.isdisjoint(tree.upos)) else None
