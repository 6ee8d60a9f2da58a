"""The default filter against each of the papers' at its best threshold, with 95% bootstrap intervals.

    python benchmarks/arguments.py WORK [CORPUS...]

WORK is a folder for the lexicons; finished shards in it are used again. A CORPUS is en, pl,
pl-unlabelled or hu, and the default is all. Needs ../shared. The scores are those of its score.py.
"""

import gc
import lzma
import random
import runpy
import sys
from collections import defaultdict
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

import spacy_subcat
from spacy_subcat.core.entry import Entry
from spacy_subcat.corpus.files import find_files
from spacy_subcat.filters import Counts
from spacy_subcat.languages import get_language
from spacy_subcat.lexicon.analyzer import Analyzer
from spacy_subcat.lexicon.occurrences import observations_by_verb
from spacy_subcat.registry import filters
from spacy_subcat.settings import load_settings
from spacy_subcat.tables.table import write_table
from spacy_subcat.workbench.annotation import observed_sentences

SHARED = Path(__file__).resolve().parent.parent.parent / "shared"
DATA = SHARED / "data"
SCORE = runpy.run_path(str(SHARED / "tools/score.py"))
RESAMPLES = 200
RATES = (0.002, 0.005, 0.01, 0.02, 0.04, 0.07, 0.1, 0.2)
THRESHOLDS = {
    "binomial": [{"error_rate": rate} for rate in RATES],
    "llr": [{"significance": level} for level in (0.5, 0.05, 1e-3, 1e-6, 1e-12)],
    "frequency": [{"threshold": rate} for rate in RATES],
}
# For each corpus: a measure's name, its score.py function, its gold table and the figure to take.
MEASURES = {
    "pl": [
        ("Polish slots F", "lexicon", "pl/gold/lexicon", lambda result: result["slots"]["f"]),
        ("Polish frames F", "lexicon", "pl/gold/lexicon", lambda result: result["frames"]["f"]),
        ("Polish phrases", "arguments", "pl/gold/arguments", lambda result: result["accuracy"]),
    ],
    "pl-unlabelled": [
        ("Polish phrases, no obl:arg", "arguments", "pl/gold/arguments", lambda result: result["accuracy"])
    ],
    "en": [
        (f"English frames, {part}", "frames", f"en/gold/frames_{part}", lambda result: result["accuracy"])
        for part in ("general", "labour")
    ],
    "hu": [("Hungarian dependents F", "lexicon", "hu/gold/lexicon", lambda result: result["frames"]["f"])],
}


def corpus_folder(name, work):
    if name != "pl-unlabelled":
        return DATA / name / "corpus"
    folder = work / "pl-unlabelled-corpus"
    folder.mkdir(parents=True, exist_ok=True)
    for file in (DATA / "pl/corpus").iterdir():
        (folder / file.stem).write_bytes(lzma.decompress(file.read_bytes()).replace(b"\tobl:arg\t", b"\tobl\t"))
    return folder


def gold_occurrences(table, gold, lang):
    """The observations of the verbs that a gold table is about, with their sentence ids."""
    settings = load_settings(None, {"corpus.lang": lang})
    files, _ = find_files([DATA / f"{table}.conllu.xz"], settings.corpus)
    wanted = {(row["sent_id"], int(row["token_id"])) for row in gold}
    sentences = observed_sentences(files, settings, sys.exit, lambda size: None)
    return [(s.id, each) for s, found in sentences for each in found if (s.id, each.token_id) in wanted]


def system_rows(lexicon, gold, occurrences, view):
    if occurrences is None:
        verbs = {row["verb"] for row in gold} & lexicon.keys()
        return [{"verb": verb, "frame": frame.frame} for verb in verbs for frame in getattr(lexicon[verb], view)]
    analyze = Analyzer(lexicon)
    return [{"sent_id": at, "token_id": str(o.token_id), "frame": analyze(deepcopy(o)).frame} for at, o in occurrences]


def refiltered(lexicon, judge, observations):
    """The lexicon that another filter gives, for just these verbs."""
    entries = []
    for verb, found in observations.items():
        frames = sorted(judge(verb, found).accepted, key=lambda frame: (-frame.count, frame.frame))
        entries.append(Entry(verb, len(found), frames, dependents=frames))
    tables = {name: lexicon.table(name) for name in ("revisions", "frames")}
    return spacy_subcat.Lexicon.from_entries(replace(lexicon.header), entries, tables)


def with_interval(measure, rows, gold):
    """Dictionaries are resampled by verb, and occurrences by row."""
    _, function, _, figure = measure
    rng, figures = random.Random(0), []
    ours, theirs = defaultdict(list), defaultdict(list)
    for table, by_verb in ((rows, ours), (gold, theirs)) if function == "lexicon" else ():
        for row in table:
            by_verb[row["verb"]].append(row["frame"])
    for _ in range(RESAMPLES):
        if function == "lexicon":
            verbs = list(enumerate(rng.choices(sorted(theirs), k=len(theirs))))
            sample = [[{"verb": at, "frame": f} for at, verb in verbs for f in side[verb]] for side in (ours, theirs)]
        else:
            sample = [rows, rng.choices(gold, k=len(gold))]
        figures.append(figure(SCORE[function](*sample)))
    low, high = (sorted(figures)[round(share * (RESAMPLES - 1))] for share in (0.025, 0.975))
    return f"{figure(SCORE[function](rows, gold))} ({low}-{high})"


def table_rows(name, work):
    lang, view = name[:2], "dependents" if name == "hu" else "frames"
    lexicon = spacy_subcat.build(corpus_folder(name, work), lang=lang, output=work / name, case_frames=False)
    tasks, verbs, analyze = [], set(), Analyzer(lexicon)
    for measure in MEASURES[name]:
        gold = SCORE["read"](DATA / f"{measure[2]}.tsv")
        occurrences = None if measure[1] == "lexicon" else gold_occurrences(measure[2], gold, lang)
        verbs |= {analyze(deepcopy(o)).verb for _, o in occurrences} if occurrences else {row["verb"] for row in gold}
        tasks.append((measure, gold, occurrences))
    counts, observations = Counts(get_language(lang)), {}
    for verb, found in observations_by_verb(lexicon, sources=False):
        counts.add(verb, found)
        if verb in verbs:
            observations[verb] = found
    variants = {
        filter: [(s, refiltered(lexicon, filters.get(filter)(counts, **s).judge, observations)) for s in settings]
        for filter, settings in THRESHOLDS.items()
    }
    for measure, gold, occurrences in tasks:
        title, function, _, figure = measure
        cells = [title, with_interval(measure, system_rows(lexicon, gold, occurrences, view), gold)]
        for tried in variants.values():
            results = [(settings, system_rows(variant, gold, occurrences, view)) for settings, variant in tried]
            settings, rows = max(results, key=lambda result: figure(SCORE[function](result[1], gold)))
            cells.append(f"{with_interval(measure, rows, gold)} at {next(iter(settings.values())):g}")
        yield cells


if __name__ == "__main__":
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(MEASURES):
        sys.exit(__doc__)
    gc.disable()
    rows = (row for name in sys.argv[2:] or MEASURES for row in table_rows(name, Path(sys.argv[1])))
    write_table(sys.stdout, ("measure", "default", *THRESHOLDS), rows)
