"""The factories by which `nlp.add_pipe` makes our components.

spaCy imports this module whenever it makes a pipeline, so all else is imported on use.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from spacy.language import Language
from spacy.util import registry

from .embedding import feature_embed
from .extensions import register_long_names
from .scoring import make_scorer

if TYPE_CHECKING:
    from .cues import CueObserver
    from .features import FeatureComponent
    from .lexicon import LexiconComponent
    from .observer import TreeObserver
    from .reattach import Reattacher
    from .stanza import StanzaParser

register_long_names()
registry.architectures.register("spacy_subcat.FeatureEmbed.v1", func=feature_embed)
registry.scorers.register("spacy_subcat.scorer.v1", func=make_scorer)

SCORER = {"@scorers": "spacy_subcat.scorer.v1"}
LABELS = ["token._.subcat_verb", "token._.subcat_frame", "token._.subcat_slot", "doc.spans"]


@Language.factory(
    "subcat_stanza",
    default_config={
        "lang": None,
        "package": "default",
        "model_dir": None,
        "use_gpu": False,
        "pretokenized": False,
        "batch_chars": 200_000,
    },
    assigns=["token.lemma", "token.pos", "token.tag", "token.morph", "token.head", "token.dep", "doc.sents"],
    retokenizes=True,
)
def make_stanza(
    nlp: Language,
    name: str,
    lang: str | None,
    package: str,
    model_dir: str | None,
    use_gpu: bool,
    pretokenized: bool,
    batch_chars: int,
) -> "StanzaParser":
    from spacy.tokenizer import Tokenizer  # type: ignore[import-not-found]

    from .stanza import StanzaParser

    if pretokenized and isinstance(nlp.tokenizer, Tokenizer):
        # With no rules it splits at whitespace only, so the user's "m.in." and "e-mail" stay whole.
        nlp.tokenizer = Tokenizer(nlp.vocab)
    return StanzaParser(
        nlp.vocab,
        lang=lang or nlp.lang or "xx",
        package=package,
        model_dir=model_dir,
        use_gpu=use_gpu,
        pretokenized=pretokenized,
        batch_chars=batch_chars,
    )


@Language.factory(
    "subcat",
    default_config={"lang": None, "scorer": SCORER},
    assigns=["token._.frame", "doc._.frames", *LABELS],
    requires=["token.lemma", "token.pos", "token.dep", "token.head"],
)
def make_observer(nlp: Language, name: str, lang: str | None, scorer: Callable | None) -> "TreeObserver":
    from .observer import TreeObserver

    return TreeObserver(lang or str(nlp.lang), scorer)


@Language.factory(
    "subcat_cues",
    default_config={"lang": None, "patterns": {}, "builtin": True, "scorer": SCORER},
    assigns=["token._.frame", "doc._.frames", *LABELS],
    requires=["token.lemma", "token.pos", "token.morph"],
)
def make_cues(
    nlp: Language, name: str, lang: str | None, patterns: dict[str, str], builtin: bool, scorer: Callable | None
) -> "CueObserver":
    from .cues import CueObserver

    return CueObserver(lang or str(nlp.lang), scorer, patterns=patterns, builtin=builtin)


@Language.factory(
    "subcat_lexicon",
    default_config={"lang": None, "scorer": SCORER},
    assigns=["token._.valence", "token._.subcat_case_frame", *LABELS],
)
def make_lexicon(nlp: Language, name: str, lang: str | None, scorer: Callable | None) -> "LexiconComponent":
    from .lexicon import LexiconComponent

    return LexiconComponent(name, lang or str(nlp.lang), scorer)


@Language.factory(
    "subcat_features",
    default_config={"lang": None},
    assigns=["token._.subcat_features"],
    requires=["token.lemma", "token.pos", "token.morph"],
)
def make_features(nlp: Language, name: str, lang: str | None) -> "FeatureComponent":
    from .features import FeatureComponent

    return FeatureComponent(name, lang or str(nlp.lang))


@Language.factory(
    "subcat_reattach",
    default_config={"lang": None, "threshold": 0.8},
    assigns=["token.head", "token.dep", "doc._.moves"],
    requires=["token.lemma", "token.pos", "token.dep", "token.head"],
)
def make_reattach(nlp: Language, name: str, lang: str | None, threshold: float) -> "Reattacher":
    from .reattach import Reattacher

    return Reattacher(name, lang or str(nlp.lang), threshold)
