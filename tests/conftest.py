import os
import signal
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

# A shell starts a background job with Ctrl-C ignored, and the programs that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

ROOT = Path(__file__).parent.parent


def unavailable(reason):
    """Skip on a user's machine. CI has everything, so there a missing resource is a failure."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture(scope="session")
def require():
    """`require(condition, reason)`, for a test that needs something optional."""
    return lambda condition, reason: condition or unavailable(reason)


@pytest.fixture(scope="session")
def shared():
    """The folder of research corpora, wordnets and Stanza models beside the checkout."""
    path = ROOT.parent / "shared"
    if not (path / "data").is_dir():
        unavailable("needs the research data in ../shared")
    return path


@pytest.fixture(scope="session")
def load_model():
    """`load_model(name)`: a trained spaCy pipeline, loaded once. Don't add pipes to it."""
    import spacy

    @cache
    def load(name):
        if not spacy.util.is_package(name):
            unavailable(f"needs a spaCy model: python -m spacy download {name}")
        if name.startswith("ja_") and not all(map(find_spec, ("sudachipy", "sudachidict_core"))):
            unavailable("needs the Japanese tokenizer: pip install sudachipy sudachidict_core")
        return spacy.load(name)

    return load


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    """`demo(lang)`: the lexicon of a demo corpus, built once into `lexicon.folder`. Don't write there."""
    from spacy_subcat import build

    @cache
    def lexicon(lang):
        folder = tmp_path_factory.mktemp(f"demo-{lang}")
        corpus = ROOT / "assets" / "demo" / f"{lang}.conllu"
        return build(corpus, lang=lang, output=folder, similarity="corpus", progress=False)

    return lexicon


@pytest.fixture
def cli(monkeypatch, capsys):
    """`cli(*arguments)`: runs the command in this process, and gives its `status`, `out`, `err` and table `rows`."""
    from spacy_subcat.cli import main

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["spacy-subcat", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit:
            main()
        out, err = capsys.readouterr()
        status = exit.value.code
        if isinstance(status, str):
            status, err = 1, err + status
        header, *lines = [line.split("\t") for line in out.splitlines()] or [[]]
        rows = [dict(zip(header, line, strict=False)) for line in lines]
        return SimpleNamespace(status=status, out=out, err=err, rows=rows)

    return run
