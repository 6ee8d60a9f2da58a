"""Brings the observations on a spaCy Doc up to date with its annotation.

Since a component saw it, a Doc may have been joined to others, retokenized or corrected. So what is stored
only says how each stretch of text was observed, and it is observed in that way again.
"""

from spacy.tokens import Doc

from ..core.observation import Observation
from ..corpus import doc_data
from ..corpus.docs import bare_sentences, require_annotation
from ..languages import Language
from .by_cues import cues_for
from .by_tree import observe_tree


def observe_again(doc: Doc, language: Language) -> list[tuple[int, Observation]]:
    """Replaces the stored observations, and returns each with its verb's index in the Doc.

    What `subcat_cues` hasn't seen is observed from its parse.
    """
    sentences, stretches = list(bare_sentences(doc)), doc_data.stretches_of(doc)
    require_annotation(doc, parse=any(not each.cues and each.observations is None for each, _ in sentences))
    matches = []
    for sentence, tokens in sentences:
        if (observations := sentence.observations) is None:
            tree = sentence.tree
            observations = cues_for(sentence.cues).observe(tree) if sentence.cues else observe_tree(tree, language)
            if not doc_data.stretch_at(stretches, doc[tokens[0]].idx):
                doc_data.attach_stretch(doc[tokens[0] : tokens[-1] + 1], None)
        matches += [(tokens[observation.token_id - 1], observation) for observation in observations]
    doc_data.set_observations(doc, matches)
    return matches
