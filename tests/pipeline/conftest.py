import pytest
from parsed import DEMO

SENTENCES = [block + "\n\n" for block in (DEMO / "en.conllu").read_text(encoding="utf-8").strip().split("\n\n")]


@pytest.fixture
def write(tmp_path, monkeypatch):
    """`write(name, first, end)`: a file of those sentences of the English demo, in a new working directory."""
    monkeypatch.chdir(tmp_path)

    def write(name, first=0, end=None, encoding="utf-8"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("".join(SENTENCES[first:end]), encoding)
        return (tmp_path / name).relative_to(tmp_path)

    return write


@pytest.fixture
def build():
    """A quick English build, into `lex` unless told otherwise."""
    import spacy_subcat

    defaults = {"lang": "en", "output": "lex", "case_frames": False, "progress": False}
    return lambda corpus, **options: spacy_subcat.build(corpus, **defaults | options)


@pytest.fixture
def docs(write):
    """`docs(first, end)`: those sentences as Docs."""
    import spacy
    from parsed import docs_of

    return lambda first=0, end=None: list(docs_of(DEMO / "en.conllu", spacy.blank("en").vocab))[first:end]
