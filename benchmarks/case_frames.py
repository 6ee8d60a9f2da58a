"""Case frames against the senses of FrameNet and PropBank, for each method and similarity.

    spacy-subcat build ../shared/data/en/corpus --lang en --output lexicons/en
    python benchmarks/case_frames.py lexicons/en [SYSTEM ...]

The scores are those of `annotate` and `score.py senses`. The corpus's observations are read once,
and only the verbs of the gold table are clustered.
"""

import runpy
import sys
from collections import Counter, defaultdict
from dataclasses import replace
from functools import partial
from pathlib import Path

from spacy_subcat import Lexicon
from spacy_subcat.corpus.files import find_files
from spacy_subcat.pipeline.learn.fitting import fit_case_frames
from spacy_subcat.pipeline.learn.method import Method
from spacy_subcat.pipeline.learn.passes import learn
from spacy_subcat.settings import load_settings
from spacy_subcat.workbench.annotation import COLUMNS, annotation_rows, observed_sentences

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
SCORE = runpy.run_path(str(SHARED / "tools/score.py"))
PAPER = ROOT / "configs/english_paper.cfg"
SENTENCES = {"framenet": "gold/framenet.conllu.xz", "senses": "treebank"}
MEASURES = "ami", "purity", "frames_per_verb"
SYSTEMS = {
    "default": (None, {}),
    **{name: (None, {"similarity.@similarities": name}) for name in ("corpus", "wordnet", "vectors", "none")},
    "paper": (PAPER, {}),
}


class Recorder:
    """Stands in the place of a clustering, to keep the corpus's counts and some verbs' uses."""

    counts = uses = None  # on the class, because `learn` may work with a copy

    def __init__(self, verbs):
        self.verbs, Recorder.uses = verbs, {}

    def __call__(self, counts, similarity, space):
        Recorder.counts = counts
        return self

    def cluster(self, verb, uses):
        if verb in self.verbs:
            self.uses[verb] = uses
        return []


def scored_verbs(gold):
    """Those that score.py counts."""
    senses = defaultdict(Counter)
    for row in gold:
        senses[row["verb"]][row["sense"]] += 1
    return sorted(verb for verb, n in senses.items() if n.total() >= 20 and max(n.values()) < 0.85 * n.total())


def main(folder, *systems):
    golds = {name: SCORE["read"](SHARED / f"data/en/gold/{name}.tsv") for name in SENTENCES}
    verbs = {verb for gold in golds.values() for verb in scored_verbs(gold)}
    settings = load_settings(None, {"corpus.lang": "en", "similarity.@similarities": "none"})
    method = Method(settings)
    recorder = Recorder(verbs)
    method.clustering = partial(recorder)
    plain = learn(Lexicon.from_disk(folder).observations(), method)
    sentences = {}
    for name, path in SENTENCES.items():
        files, _ = find_files([SHARED / "data/en" / path], settings.corpus)
        sentences[name] = list(observed_sentences(files, settings, print, lambda size: None))

    print("system", *(f"{name} {measure}" for name in golds for measure in MEASURES), sep="\t")
    for name in systems or SYSTEMS:
        config, overrides = SYSTEMS[name]
        method = Method(load_settings(config, {"corpus.lang": "en", **overrides}))
        tables = {table: plain.table(table) for table in plain.header.tables}
        inducer = fit_case_frames(method, recorder.counts, tables)
        entries = []
        for verb, uses in recorder.uses.items():
            clusters = inducer.clusters(verb, uses, {frame.frame for frame in plain[verb].frames})
            entries.append(replace(plain[verb], case_frames=inducer.case_frames(verb, clusters)))
        lexicon = Lexicon.from_entries(plain.header, entries, tables)
        figures = []
        for table, gold in golds.items():
            rows = [
                dict(zip(COLUMNS, map(str, row), strict=True)) for row in annotation_rows(sentences[table], lexicon)
            ]
            figures += map(SCORE["senses"](rows, gold).get, MEASURES)
        print(name, *figures, sep="\t", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) > 1 else sys.exit(__doc__)
