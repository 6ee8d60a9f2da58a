"""Finding and fetching the wordnets that NLTK distributes."""

import io
import re
from collections.abc import Iterable
from typing import Any

from ...errors import SubcatError
from ...languages.codes import standard_code

TAB_FILE = re.compile(r"(?:.*/)?wn-(?:data|wikt)-([a-z]+)\.tab")


def is_english(lang: str) -> bool:
    return standard_code(lang) == "en"


def refused(what: object, error: Exception) -> SubcatError:
    cause = " ".join(str(error).split())
    return SubcatError(
        f"NLTK can't read {what} ({cause}): set NLTK_DATA to an empty folder of your own "
        "and run `spacy-subcat fetch-wordnet`"
    )


def find_package(name: str) -> Any:
    """NLTK's pointer to a data package, zipped or not; None if it isn't installed."""
    from zipfile import BadZipFile

    import nltk.data

    try:
        return nltk.data.find(f"corpora/{name}/")
    except LookupError:
        return None
    except (OSError, ValueError, BadZipFile) as error:
        raise refused(f"its package {name}", error) from error


def read(package: Any, file: str) -> bytes:
    try:
        with package.join(file).open() as stream:
            return bytes(stream.read())
    except (OSError, ValueError) as error:
        raise refused(f"{file} in {package}", error) from error


def tab_files(lang: str) -> list[tuple[Any, str]]:
    """The installed OMW tab files of a language, each with its package."""
    from nltk.corpus.reader.util import find_corpus_fileids

    packages = [find_package("omw-2.0") or find_package("omw-1.4"), find_package("extended_omw")]
    return [
        (package, file)
        for package in packages
        if package is not None
        for file in find_corpus_fileids(package, r".*\.tab")
        if (match := TAB_FILE.fullmatch(file)) and standard_code(match[1]) == standard_code(lang)
    ]


def has_wordnet(lang: str) -> bool:
    """Whether WordNet is installed and, for a language other than English, words linked to it."""
    try:
        return find_package("wordnet") is not None and (is_english(lang) or bool(tab_files(lang)))
    except SubcatError:
        return False


def fetch_wordnets(langs: Iterable[str], *, index_url: str | None = None) -> None:
    """Download what the languages need into NLTK's data folder. `index_url` names a mirror's index."""
    from nltk.downloader import Downloader

    langs = list(langs)
    packages = ["wordnet"]
    if not all(map(is_english, langs)):
        packages += ["omw-2.0", "extended_omw"]
    for package in packages:
        try:
            downloader = Downloader(index_url)
            downloader.download(package, quiet=True, raise_on_error=True, print_error_to=io.StringIO())
        except (OSError, ValueError, SyntaxError) as error:  # SyntaxError: an index that isn't XML
            cause = " ".join(str(error).split())
            raise SubcatError(
                f"could not download {package} ({cause}): check the connection, "
                f"or put NLTK's {package}.zip in $NLTK_DATA/corpora"
            ) from error
    if missing := [lang for lang in langs if not has_wordnet(lang)]:
        raise SubcatError(
            f"NLTK's data has no wordnet for {', '.join(missing)}: "
            "set the similarity's tab_file to an OMW tab file, or use --similarity corpus"
        )
