"""Brings the observations on a spaCy Doc up to date with its annotation.

Since a component saw it, a Doc may have been joined to others, retokenized or corrected. Then what is stored
only says how each stretch of text was observed, and it is observed in that way again.
"""

from spacy.tokens import Doc

from ..core.observation import Observation
from ..corpus import doc_data
from ..corpus.docs import bare_sentences, require_annotation
from ..languages import Language
from .by_cues import cues_for
from .by_tree import observe_tree


def current_observations(doc: Doc, language: Language) -> list[Observation]:
    """Those that the Doc has afterwards, with `start` counted in its text. The caller may change them.

    What `subcat_cues` hasn't seen is observed from its parse.
    """
    if doc_data.is_unchanged(doc, language.code):
        return doc_data.stored_observations(doc)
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
    doc_data.attach_digest(doc, language.code)
    return [observation for _, observation in matches]
