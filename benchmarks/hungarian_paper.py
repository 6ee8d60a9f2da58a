"""The Hungarian paper's experiments on ../shared/data, and how well the cues do without a parser.

    python benchmarks/hungarian_paper.py table WORK   # Table 1, with the paper's cues
    python benchmarks/hungarian_paper.py best WORK    # each filter at its best, with the built-in cues
    python benchmarks/hungarian_paper.py cues         # the cues against gold trees

WORK is a folder for the lexicons. One that is already there is used again.
"""

import runpy
import sys
from collections import Counter
from functools import partial
from pathlib import Path

import spacy_subcat
import spacy_subcat.filters
from spacy_subcat import registry
from spacy_subcat.core.frames import split_frame
from spacy_subcat.corpus.conllu import read_conllu
from spacy_subcat.corpus.files import InputFile
from spacy_subcat.corpus.pieces import read_pieces
from spacy_subcat.languages import get_language
from spacy_subcat.observe.by_cues import Cues
from spacy_subcat.observe.by_tree import observe_tree
from spacy_subcat.tables.reading import read_dictionary
from spacy_subcat.tables.table import write_table
from spacy_subcat.workbench.curve import accepted_frames
from spacy_subcat.workbench.scores import Score, commonest, score

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
CORPUS, GOLD = SHARED / "data/hu/corpus", SHARED / "data/hu/gold/lexicon.tsv"
THREE_FRAMES = ("np:acc", "np:dat", "np:acc + np:dat")
TREEBANKS = {"hu": "hu_szeged-ud-test.conllu.xz", "pl": "pl_pud-ud-test.conllu.xz"}


def lexicon_in(folder, corpus, **settings):
    if (folder / "lexicon.jsonl.gz").exists():
        return spacy_subcat.Lexicon.from_disk(folder)
    return spacy_subcat.build(corpus, lang="hu", output=folder, case_frames=False, **settings)


def named(name, **settings):
    label = " ".join([name, *(f"{key}={value}" for key, value in settings.items())])
    return label, partial(registry.filters.get(name), **settings)


def percentages(result):
    return [f"{100 * share:.1f}" for share in (result.precision, result.recall, result.f)]


def table(work):
    gold = read_dictionary(GOLD)
    # The paper doesn't list its 11 frames. The dictionary's commonest stand in for them.
    eleven = [frame for frame, _ in Counter(f for frames in gold.values() for f in sorted(frames)).most_common(11)]
    filters = dict(
        [
            *(named("binomial", error_rate=rate, match="part") for rate in (0.02, 0.05, 0.1, 0.2, "brent")),
            named("llr", match="part"),
            *(named("frequency", threshold=threshold, match="part") for threshold in (0.1, 0.2)),
        ]
    )
    rows = []
    for name, corpus in (("small", CORPUS / "nerkor_core.conllu.xz"), ("large", CORPUS)):
        lexicon = lexicon_in(work / f"paper-{name}", corpus, config=ROOT / "configs/hungarian_paper.cfg")
        for (method, _), found in accepted_frames(lexicon, gold, filters).items():
            for frames, only in (("3", THREE_FRAMES), ("11", eleven), ("all", ())):
                for top in (100, 200, 1000):
                    verbs = commonest(gold, lexicon.header.verbs, top)
                    result = score(found, gold, verbs, only)["frames"]
                    rows.append((name, method, frames, len(verbs), *percentages(result)))
    write_table(sys.stdout, ("corpus", "method", "frames", "verbs", "precision", "recall", "f"), rows)


def best(work):
    scorer = runpy.run_path(str(SHARED / "tools/score.py"))
    gold_rows, rates = scorer["read"](GOLD), (0.005, 0.01, 0.015, 0.02, 0.03, 0.04, 0.05, 0.07, 0.1)
    filters = dict(
        [
            named("subsets"),
            *(named("binomial", error_rate=rate) for rate in (*rates, "brent")),
            *(named("llr", significance=level) for level in (0.5, 0.05, 1e-3, 1e-6)),
            *(named("frequency", threshold=rate) for rate in rates),
        ]
    )
    rows = []
    lexicon = lexicon_in(work / "default", CORPUS)
    for (method, _), found in accepted_frames(lexicon, read_dictionary(GOLD), filters).items():
        found_rows = [{"verb": verb, "frame": frame} for verb, frames in found.items() for frame in frames]
        result = scorer["lexicon"](found_rows, gold_rows)
        rows.append((method, *result["frames"].values(), result["three_frames"]["f"]))
    winners = {row[0].split()[0]: row for row in sorted(rows, key=lambda row: row[3])}
    write_table(sys.stdout, ("method", "precision", "recall", "f", "three_frames_f"), winners.values())


def cues():
    """Over the words tagged VERB, and without adverbs, as the dictionaries are scored."""

    def trees(file):
        return (sentence.tree for piece in read_pieces(file) for sentence in read_conllu(piece, sys.exit))

    def slots(observation):
        return Counter(slot for slot in split_frame(observation.frame) if slot != "advp") if observation else Counter()

    rows = []
    for lang, name in TREEBANKS.items():
        language, file = get_language(lang), InputFile(SHARED / "data" / lang / "treebank" / name, "conllu")
        by_cues, n = Cues(language, {}), Counter()
        for tree, tagged in zip(trees(file), trees(file), strict=True):
            found = {observation.token_id: observation for observation in by_cues.observe(tagged)}
            for wanted in observe_tree(tree, language):
                if tree.upos[wanted.token_id] == "VERB":
                    ours = found.get(wanted.token_id)
                    mine, its = slots(ours), slots(wanted)
                    n.update(verbs=1, keys=bool(ours and ours.verb == wanted.verb), frames=mine == its)
                    n.update(right=(mine & its).total(), found=mine.total(), wanted=its.total())
        shares = [f"{100 * n[measure] / n['verbs']:.1f}" for measure in ("keys", "frames")]
        rows.append((name, n["verbs"], *shares, *percentages(Score(n["right"], n["found"], n["wanted"]))))
    write_table(sys.stdout, ("treebank", "verbs", "same_key", "same_frame", "slot_p", "slot_r", "slot_f"), rows)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["table", work]:
            table(Path(work))
        case ["best", work]:
            best(Path(work))
        case ["cues"]:
            cues()
        case _:
            sys.exit(__doc__)
