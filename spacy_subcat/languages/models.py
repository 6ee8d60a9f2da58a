"""Which trained parsers there are for which language, and how to get one."""

from .codes import standard_code

STANZA = "stanza"
"""As a model's name, it stands for Stanza's default models for the corpus's language."""
# What `spacy download` has for spaCy 3.8.
CORE_MODELS = {
    lang: f"{lang}_core_{'web' if lang in ('en', 'zh') else 'news'}"
    for lang in "ca da de el en es fi fr hr it ja ko lt mk nb nl pl pt ro ru sl sv uk zh".split()
}
DOWNLOADABLE = {
    *(f"{name}_{size}" for name in CORE_MODELS.values() for size in ("sm", "md", "lg")),
    *(f"{CORE_MODELS[lang]}_trf" for lang in "ca da en ja sl uk zh".split()),
    *(f"{lang}_dep_news_trf" for lang in "de es fr".split()),
}


def medium_model(lang: str) -> str | None:
    """The smallest of spaCy's own pipelines for a language that has word vectors."""
    name = CORE_MODELS.get(standard_code(lang))
    return name and f"{name}_md"


def how_to_get(model: str) -> str:
    """Advice for a spaCy pipeline that isn't installed."""
    if model in DOWNLOADABLE:
        return f"install it with `python -m spacy download {model}`, or give its folder"
    if model.startswith("hu_core_news_"):
        return "it is HuSpaCy's, so install it as https://github.com/huspacy/huspacy says, or give its folder"
    return "it is no installed package, no folder with a config.cfg, and none of spaCy's own pipelines"
