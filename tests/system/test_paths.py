from hypothesis import given
from hypothesis import strategies as st

from spacy_subcat.system.paths import FileNames


def test_any_list_of_the_header_loses_its_folders():
    corpus = {
        "files": ["/home/ann/my texts/a.conllu", "C:\\Users\\ann\\b.conllu", "data/c.conllu", "../../ann/d.conllu"],
        "copies": ["/home/ann/backup/a.conllu: the same as /home/ann/my texts/a.conllu"],
        "removed": ["/home/ann/old one.conllu (12 sentences)", "C:\\Users\\ann\\b.conllu:3: found '/'"],
        "remade": ["/home/ann/e.conllu: can't read '/home/ann/out/1.parquet'"],
        "repeats": 3,
    }
    assert FileNames(corpus).within(corpus) == {
        "files": ["my texts/a.conllu", "b.conllu", "data/c.conllu", "d.conllu"],
        "copies": ["backup/a.conllu: the same as my texts/a.conllu"],
        "removed": ["old one.conllu (12 sentences)", "b.conllu:3: found '/'"],
        "remade": ["e.conllu: can't read '1.parquet'"],
        "repeats": 3,
    }


@given(st.sets(st.lists(st.sampled_from(["a", "b", "c d"]), min_size=1, max_size=4).map("/".join)))
def test_files_stay_apart(paths):
    files = [f"/home/ann/corpus/{path}" for path in paths]
    names = list(map(FileNames({"files": files}), files))
    assert len(set(names)) == len(files) and not any("ann" in name for name in names)
