import os
from functools import cache
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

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
        return spacy.load(name)

    return load
