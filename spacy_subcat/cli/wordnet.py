"""`spacy-subcat fetch-wordnet`: downloads the wordnets that word similarity can use."""

from typing import Annotated

from typer import Argument


def fetch_wordnet(
    langs: Annotated[list[str] | None, Argument(metavar="[LANG]...", help="The languages; en if none.")] = None,
) -> None:
    """Download WordNet, and the Open Multilingual Wordnet for other languages than English."""
    from ..caseframes.similarity import fetch_wordnets

    fetch_wordnets(langs or ["en"])
    print("WordNet is installed: `build` uses it from now on.")
