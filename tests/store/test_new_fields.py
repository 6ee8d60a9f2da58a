"""A field is declared once. In a copy of the package, each record gets some by one edit to its class."""

import os
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import spacy_subcat
from spacy_subcat.core.observation import Dependent, Observation, Source
from spacy_subcat.core.plain import observation_values, valence_values
from spacy_subcat.core.valence import Phrase, Valence
from spacy_subcat.store.columns import table_of
from spacy_subcat.store.shards import ShardInfo, write_shard

NEW_FIELDS = """
    colour: str = "red"
    rank: int = 7
    weight: float = 0.5
    is_odd: bool = True
    note: str | None = None
"""
PROGRAM = """
import pickle, sys
from pathlib import Path

import spacy
from spacy.tokens import Doc

from spacy_subcat.core.observation import Dependent, Observation, Source
from spacy_subcat.core.plain import observation_from, valence_from
from spacy_subcat.core.valence import Phrase, Valence
from spacy_subcat.corpus.doc_data import attach_valence, observation_of, set_observations, valence_of
from spacy_subcat.store.columns import table_of
from spacy_subcat.store.shards import ShardInfo, write_shard
from spacy_subcat.store.store import Store

values = {"colour": "blue", "rank": 1, "weight": 0.25, "is_odd": False, "note": "x"}
old = Observation("go", dependents=[Dependent("np")], source=Source(text="Go"))
new = Observation("go", dependents=[Dependent("np", **values)], source=Source(text="Went", genre="news"), **values)
assert (old.colour, old.dependents[0].rank, old.source.genre) == ("red", 7, "any")

write_shard(Path.cwd() / "new.parquet", table_of([new]), ShardInfo("en"))
for shards, expected in ("old", [old]), ("old new", [old, new]), ("new old", [new, old]):
    store = Store([Path.cwd() / f"{name}.parquet" for name in shards.split()])
    assert list(store) == expected
    assert list(store.by_lemma(lambda *_: {}, with_repeats=False)) == [expected]

old.source = new.source = None
old_observation, old_valence = pickle.load(sys.stdin.buffer)
assert observation_from(old_observation) == old
assert valence_from(old_valence) == Valence("go", "obj", 1, "", True, False, None, [Phrase("obj", "it", 1, 0, 0)], [])

doc = spacy.blank("en")("Went")
valence = Valence("go", "obj", 1, "", True, False, None, [Phrase("obj", "it", 1, 0, 0, **values)], [], **values)
set_observations(doc, [(0, new)])
attach_valence(doc, 0, valence)
(token,) = Doc(doc.vocab).from_bytes(doc.to_bytes())
assert (observation_of(token), valence_of(token)) == (new, valence)
"""


def add_fields(path, **records):
    """At the end of each class, where two blank lines follow."""
    blocks = path.read_text(encoding="utf-8").split("\n\n\n")
    for name, fields in records.items():
        (at,) = [at for at, block in enumerate(blocks) if f"\nclass {name}:" in block]
        blocks[at] += fields
    path.write_text("\n\n\n".join(blocks), encoding="utf-8")


def test_a_new_field_reaches_shards_sorting_and_docs_and_older_ones_open_with_its_default(tmp_path):
    compiled = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    core = shutil.copytree(Path(spacy_subcat.__file__).parent, tmp_path / "spacy_subcat", ignore=compiled) / "core"
    add_fields(core / "observation.py", Dependent=NEW_FIELDS, Observation=NEW_FIELDS, Source='\n    genre: str = "any"')
    add_fields(core / "valence.py", Phrase=NEW_FIELDS, Valence=NEW_FIELDS)

    old = Observation("go", dependents=[Dependent("np")], source=Source(text="Go"))
    write_shard(tmp_path / "old.parquet", table_of([old]), ShardInfo("en"))
    valence = Valence("go", "obj", 1, "", True, False, None, [Phrase("obj", "it", 1, 0, 0)], [])
    tuples = pickle.dumps((observation_values(old), valence_values(valence)))
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    subprocess.run([sys.executable, "-c", PROGRAM], input=tuples, cwd=tmp_path, env=environment, check=True)
