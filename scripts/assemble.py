"""Save a pipeline of a parser, `subcat` and `subcat_lexicon`.

    python scripts/assemble.py LEXICON MODEL OUTPUT

If MODEL is empty, the parser is en_core_web_sm for English, downloaded if need be, and otherwise Stanza.
"""

import sys

import spacy

from spacy_subcat import Lexicon, SubcatError
from spacy_subcat.corpus.parsers import parser_for
from spacy_subcat.languages.models import STANZA
from spacy_subcat.settings import CorpusSettings

ENGLISH_MODEL = "en_core_web_sm"


def main(folder: str, model: str, output: str) -> None:
    lexicon = Lexicon.from_disk(folder)
    if not model and lexicon.lang == "en":
        model = ENGLISH_MODEL
        if not spacy.util.is_package(model):
            spacy.cli.download(model)
    script = lexicon.settings["corpus"].get("script")
    nlp = parser_for(CorpusSettings(lang=lexicon.lang, script=script, model=model or STANZA))
    nlp.add_pipe("subcat", config={"lang": lexicon.lang})
    nlp.add_pipe("subcat_lexicon", config={"lang": lexicon.lang}).initialize(lexicon=lexicon)
    nlp.to_disk(output)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except SubcatError as error:
        sys.exit(f"Error: {error}")
