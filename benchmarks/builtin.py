"""The built-in lexicons: size, loading time, memory, scores, and how often they answer as the full lexicon does.

    python benchmarks/builtin.py [--lang en] [--research DIR] [--full DIR]

DIR has a build for each language, as DIR/en. `--research` is of the corpora in ../shared/data/LANG/corpus, and
`--full` is what the built-in lexicons were made from: output/builtin, after `spacy project run builtin`.
"""

import argparse
import copy
import subprocess
import sys
import tempfile
from collections import Counter
from itertools import islice
from pathlib import Path
from statistics import mean

import numpy as np

from spacy_subcat import Lexicon
from spacy_subcat.corpus.files import find_files
from spacy_subcat.lexicon.analyzer import Analyzer
from spacy_subcat.lexicon.builtin import builtin_file
from spacy_subcat.parsing.corrections import AttachmentCorrector
from spacy_subcat.parsing.features import Extractor
from spacy_subcat.settings import load_settings
from spacy_subcat.workbench.annotation import observed_sentences

SHARED = Path(__file__).resolve().parents[2] / "shared"
DATA = SHARED / "data"
SENTENCES = 3000
# For each language: the measure of tools/score.py, the gold, and the command whose output is scored.
MEASURES = {
    "en": [
        ("frames", f"frames_{part}.tsv", ["annotate", DATA / f"en/gold/frames_{part}.conllu.xz", "--lexicon"])
        for part in ("general", "labour")
    ],
    "pl": [
        ("lexicon", "lexicon.tsv", ["export", "--format", "frames"]),
        ("arguments", "arguments.tsv", ["annotate", DATA / "pl/gold/arguments.conllu.xz", "--lexicon"]),
    ],
    "hu": [("lexicon", "lexicon.tsv", ["export", "--format", part]) for part in ("frames", "dependents")],
}
# In a process of its own. Memory is what the process grows by, as Linux reports it.
LOADING = """
import resource, sys, time
from pathlib import Path
import spacy
from spacy_subcat import Lexicon
import spacy_subcat.components.lexicon
from spacy_subcat.corpus.files import find_files
from spacy_subcat.settings import load_settings
from spacy_subcat.workbench.annotation import observed_sentences
settings = load_settings(None, {"corpus.lang": sys.argv[1]})
sentences = observed_sentences(find_files([Path(sys.argv[2])], settings.corpus)[0], settings, print, lambda size: None)
observations = [each for _, its in sentences for each in its]
megabytes = lambda: int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20
nlp, before, start = spacy.blank(sys.argv[1]), megabytes(), time.process_time()
lexicon = Lexicon.from_disk("builtin:" + sys.argv[1])
lexicon[next(iter(lexicon))]
print(f"load and look a verb up: {time.process_time() - start:.2f} s, {megabytes() - before:.0f} MB")
component = nlp.add_pipe("subcat_lexicon")
component.initialize(lexicon=lexicon)
component.worker.valence(observations.pop())
print(f"and analyse a verb in subcat_lexicon: {time.process_time() - start:.2f} s, {megabytes() - before:.0f} MB")
for observation in observations:
    component.worker.valence(observation)
print(f"and {len(observations):,} more: {time.process_time() - start:.2f} s, {megabytes() - before:.0f} MB")
lexicon.attachment_model, lexicon.similar_verbs(next(iter(lexicon)))
print(f"with all tables: {megabytes() - before:.0f} MB")
"""


def print_scores(lang: str, title: str, lexicon: str | Path) -> None:
    for measure, gold, command in MEASURES[lang]:
        with tempfile.NamedTemporaryFile(suffix=".tsv") as table:
            subprocess.run([sys.executable, "-m", "spacy_subcat", *command, lexicon, "--raw"], stdout=table, check=True)
            score = [sys.executable, SHARED / "tools/score.py", measure, table.name, DATA / lang / "gold" / gold]
            found = subprocess.run(score, capture_output=True, text=True, check=True).stdout
        part = f" ({command[-1]})" if command[0] == "export" else ""
        print(f"{title}, {gold}{part}: {' '.join(found.split())}", flush=True)


def print_agreement(lang: str, compact: Lexicon, full: Lexicon) -> None:
    """On the language's treebanks, which neither has seen."""
    settings = load_settings(None, {"corpus.lang": lang})
    files, _ = find_files([DATA / lang / "treebank"], settings.corpus)
    analyzers, extractors = (Analyzer(compact), Analyzer(full)), (Extractor(compact), Extractor(full))
    correctors = [AttachmentCorrector(each) for each in (compact, full) if each.attachment_model.contests]
    frames, case_frames, fits, features, moves = [], [], [], [], Counter()
    sentences = observed_sentences(files, settings, print, lambda size: None)
    for sentence, observations in islice(sentences, SENTENCES):
        for observation in observations:
            a, b = (analyzer.valence(copy.deepcopy(observation)) for analyzer in analyzers)
            frames.append((a.verb, a.frame) == (b.verb, b.frame))
            case_frames.append(a.case_frame == b.case_frame)
            fits += [abs(x.fit - y.fit) for x, y in zip(a.arguments, b.arguments, strict=False) if x.fit and y.fit]
        features.append(np.stack([extract(sentence.tree).ravel() for extract in extractors]))
        if correctors:
            a, b = ({move[:2] for move in each(copy.deepcopy(sentence.tree), 0.8)} for each in correctors)
            moves.update(compact=len(a), full=len(b), both=len(a & b))
    print(f"as the full lexicon, of {len(frames):,}: frame {mean(frames):.2%}, case frame {mean(case_frames):.2%}")
    print(f"mean difference in a filler's fit: {mean(fits):.3f}")
    print(f"correlation of the parser features: {np.corrcoef(np.hstack(features))[0, 1]:.4f}")
    print(f"moves of subcat_reattach: {dict(moves)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--lang", choices=MEASURES, action="append")
    parser.add_argument("--research", type=Path)
    parser.add_argument("--full", type=Path)
    args = parser.parse_args()
    for lang in args.lang or MEASURES:
        name = f"builtin:{lang}"
        lexicon, size = Lexicon.from_disk(name), builtin_file(name).stat().st_size
        print(
            f"\n{name}: {lexicon.header.corpus['tokens']:,} tokens, {len(lexicon):,} verbs, {size:,} bytes", flush=True
        )
        subprocess.run([sys.executable, "-c", LOADING, lang, DATA / lang / "treebank"], check=True)
        if args.full:
            print_agreement(lang, lexicon, Lexicon.from_disk(args.full / lang))
        print_scores(lang, "built in", name)
        if args.research:
            print_scores(lang, "research corpus", args.research / lang)


if __name__ == "__main__":
    main()
