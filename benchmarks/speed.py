"""Speed and memory, each as a ratio against a peer in the same run. Use an otherwise idle machine,
and the Python of a compiled installation (`pip install .`).

    python benchmarks/speed.py build WORK      # against udapi merely loading the corpus (pip install udapi)
    python benchmarks/speed.py languages WORK  # Polish and Hungarian against English, for each token
    python benchmarks/speed.py jobs WORK       # two processes against one, on one big file
    python benchmarks/speed.py scale WORK      # ten times the corpus against once; writes 3 GB to WORK
    python benchmarks/speed.py rebuild WORK    # after one changed decision, against a full build
    python benchmarks/speed.py output WORK     # the lexicon and the dictionary: sizes, and the time of `report`
    python benchmarks/speed.py queries WORK    # a linguist's questions against udapi merely loading the corpus
    python benchmarks/speed.py parser WORK     # raw text against `nlp.pipe` with the same components
    python benchmarks/speed.py pipeline DIR    # the components against en_core_web_md; DIR may be builtin:en
    python benchmarks/speed.py start DIR       # start-up against `import spacy`

WORK is a folder for scratch files. The corpora are those in ../shared/data, uncompressed.
Any other option goes to `build`.
"""

import argparse
import gc
import lzma
import os
import re
import shlex
import shutil
import statistics
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

DATA = Path(__file__).resolve().parent.parent.parent / "shared/data"
SUBCAT = [sys.executable, "-P", "-m", "spacy_subcat"]  # the installed package, and not the clone that we are in
MODEL = "en_core_web_md"
DECIDED = {"en": ("take", "obj + pp:from"), "pl": ("wziąć", "np:acc"), "hu": ("vesz", "np:acc")}
PIPELINES = "subcat", "subcat_lexicon", "subcat + subcat_lexicon"
CONTENT_WORD = re.compile(r"^(\d+\t[^\t]+\t)([^\t]+\t(?:NOUN|PROPN|ADJ|VERB)\t)", re.MULTILINE)
WORD = re.compile(rb"^\d+\t", re.MULTILINE)
UDAPI = "import sys, udapi\nfor file in sys.argv[1:]: udapi.Document(file)"
PIPE = f"""import sys, spacy
nlp = spacy.load({MODEL!r}, exclude=["ner"])
for doc in nlp.pipe(open(sys.argv[1], encoding="utf-8").read().splitlines()): pass"""

QUERIES = """construction DIR "obj + obj2"
construction DIR "obj + obj2" --group-by file
export DIR --format norms
export DIR --format norms --group-by file
compare DIR --where file=0-abc
compare DIR --group-by file
export DIR --format frames --group-by file
show DIR give --group-by file
show DIR make sure
concordance DIR give
concordance DIR --slot obj=price --slot pp:to
concordance DIR be --sort quality --limit 200
concordance DIR --slot obj=@person --verbs
export DIR --format case-frames --where file=0-abc""".splitlines()


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def cost(*command, env=None):
    start = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, env=env)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    if status:
        sys.exit(f"failed: {command}")
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def in_turns(rounds, *runs):
    """The median cost of each run. They take turns, so that all meet the same machine."""
    costs = zip(*[[run() for run in runs] for _ in range(rounds)], strict=True)
    return [Cost(*map(statistics.median, zip(*each, strict=True))) for each in costs]


def compare(title, ours, peer, names=Cost._fields):
    ratios = (f"{name} {a:.2f} / {b:.2f} = {a / b:.2f}" for name, a, b in zip(names, ours, peer, strict=True))
    print(title, *ratios, sep="\t", flush=True)


def megabytes(paths):
    return sum(path.stat().st_size for path in paths if path.is_file()) / 1e6


def start_of(file, part, separator):
    """That share of a compressed file's sentences."""
    sentences = lzma.decompress(file.read_bytes()).decode().rstrip("\n").split(separator)
    return separator.join([*sentences[: round(part * len(sentences))], ""])


def write_corpus(folder, copies=1, part=1.0, lang="en"):
    """In each copy after the first, every noun, name, adjective and verb has a new lemma.

    Its sentences have new ids that aren't made from its file's name, or a build would count it as a copy.
    """
    folder.mkdir(parents=True, exist_ok=True)
    for file in sorted((DATA / lang / "corpus").iterdir()):
        text = start_of(file, part, "\n\n")
        marked = CONTENT_WORD.sub("\\1\0\\2", text) if copies > 1 else text
        for copy in range(copies):
            renamed = marked.replace("\0", "z" + "abcdefghij"[copy] if copy else "")
            (folder / f"{copy}-{file.stem}").write_text(renamed.replace("sent_id = ", f"sent_id = {copy}:"), "utf-8")
    return folder


def corpus_for(args, lang="en", copies=1):
    """Written once, and by another process, since a child's peak memory starts from its parent's."""
    folder = args.folder / f"{lang}-{args.part}-{copies}"
    if not folder.exists():
        with ProcessPoolExecutor(1) as pool:
            pool.submit(write_corpus, folder.with_name("unfinished"), copies, args.part, lang).result().rename(folder)
    return folder


def fresh_build(args, corpus, *options, lang="en", name="lexicon", env=None):
    shutil.rmtree(output := args.folder / name, ignore_errors=True)
    return cost(*SUBCAT, "build", corpus, "--lang", lang, "--output", output, *options, *args.options, env=env)


def decide(args, lexicon, decision, lang="en"):
    """Builds again, with this decision about a common verb as the only one."""
    verb, frame = DECIDED[lang]
    (lexicon / "decisions.tsv").write_text(f"verb\tdecision\tframe\n{verb}\t{decision}\t{frame}\n", "utf-8")
    return cost(*SUBCAT, "build", lexicon, "--output", lexicon, *args.options)


def udapi(args):
    return cost(sys.executable, "-c", UDAPI, *sorted(corpus_for(args).iterdir()))


def build(args):
    compare("udapi / build", *in_turns(args.rounds, partial(udapi, args), partial(fresh_build, args, corpus_for(args))))


def languages(args):
    corpora = {lang: corpus_for(args, lang) for lang in ("en", "pl", "hu")}
    costs = in_turns(args.rounds, *[partial(fresh_build, args, corpus, lang=lang) for lang, corpus in corpora.items()])
    times = {}
    for (lang, corpus), its in zip(corpora.items(), costs, strict=True):
        millions = sum(len(WORD.findall(file.read_bytes())) for file in corpus.iterdir()) / 1e6
        times[lang] = its.wall / millions, its.cpu / millions
    for lang in "pl", "hu":
        compare(f"{lang} / en, for a million tokens", times[lang], times["en"], Cost._fields[:2])


def jobs(args):
    big = args.folder / "big.conllu"
    files = sorted(corpus_for(args).iterdir())
    with big.open("wb") as joined:
        for file in files:
            with file.open("rb") as part:
                shutil.copyfileobj(part, joined)
    runs = [partial(fresh_build, args, big, "--jobs", n, name=f"jobs-{n}") for n in (1, 2)]
    compare("1 job / 2 jobs", *in_turns(args.rounds, *runs))
    one, two = ([file.read_bytes() for file in sorted(args.folder.glob(f"jobs-{n}/lexicon*"))] for n in (1, 2))
    print("identical:", bool(one) and one == two)


def scale(args):
    runs = [partial(fresh_build, args, corpus_for(args, copies=copies)) for copies in (10, 1)]
    compare("ten times / once", *in_turns(args.rounds, *runs))


def rebuild(args):
    """As an editor works: the table has a decision already, and it is changed."""
    full = partial(fresh_build, args, corpus_for(args))
    first, changed = (partial(decide, args, args.folder / "lexicon", each) for each in ("reject", "accept"))
    full, first, changed = in_turns(args.rounds, full, first, changed)
    compare("first decision / full build", first, full)
    compare("changed decision / full build", changed, full)


def output(args):
    """`report` runs with two jobs, into an empty folder. Ours runs again after one decision."""

    def report(name, env=None):
        usage = subprocess.run([*SUBCAT, "report", "--help"], env=env, capture_output=True, check=True).stdout
        jobs = ("--jobs", 2) if b"jobs" in usage else ()  # 0.1.0 has none
        return cost(*SUBCAT, "report", args.folder / name, "--output", args.folder / f"{name}-site", *jobs, env=env)

    def measure(name, env=None):
        lexicon, site = args.folder / name, args.folder / f"{name}-site"
        shutil.rmtree(site, ignore_errors=True)
        fresh_build(args, corpus_for(args, args.lang), "--jobs", 2, lang=args.lang, name=name, env=env)
        first, sizes = report(name, env), (megabytes(lexicon.glob("lexicon*")), megabytes(site.rglob("*")))
        print(f"{name}: lexicon {sizes[0]:.1f} MB\tdictionary {sizes[1]:.1f} MB\treport {first.wall:.1f} s", flush=True)
        return first, sizes

    first, sizes = measure("ours")
    print(f"ours: learnt/ {megabytes((args.folder / 'ours/learnt').iterdir()):.1f} MB")
    decide(args, args.folder / "ours", "reject", args.lang)
    compare("report after one decision / first report", report("ours"), first)
    if args.against:
        paths = os.pathsep.join(filter(None, [str(args.against.resolve()), os.environ.get("PYTHONPATH")]))
        its_first, its_sizes = measure("other", os.environ | {"PYTHONPATH": paths})
        compare("ours / other: report", first, its_first)
        compare("ours / other: MB", sizes, its_sizes, ("lexicon", "dictionary"))


def queries(args):
    fresh_build(args, corpus_for(args), "--jobs", 2)
    commands = [[args.folder / "lexicon" if word == "DIR" else word for word in shlex.split(each)] for each in QUERIES]
    peer, *costs = in_turns(args.rounds, partial(udapi, args), *[partial(cost, *SUBCAT, *each) for each in commands])
    for query, its in zip(QUERIES, costs, strict=True):
        compare(f"{query} / udapi", its, peer)


def parser(args):
    """Each side starts Python and loads the model. The text has a sentence on each line, and 750,000 tokens."""
    args.folder.mkdir(parents=True, exist_ok=True)
    (text := args.folder / "raw.txt").write_text(start_of(DATA / "en/text/abc.txt.xz", args.part, "\n"), "utf-8")
    runs = partial(cost, sys.executable, "-c", PIPE, text), partial(fresh_build, args, text, "--model", MODEL)
    compare("nlp.pipe / build", *in_turns(args.rounds, *runs))


def pipeline(args):
    """CPU time as a share of the parser's. They take turns every 256 texts, so both meet the same machine.

    The first half of the text meets empty caches, and the second is new text. Each pipeline has caches of its own.
    """
    import spacy

    from spacy_subcat.system.compiled import is_compiled

    nlp = spacy.load(MODEL)
    pipelines = {names: [nlp.create_pipe(name) for name in names.split(" + ")] for names in PIPELINES}
    for names in PIPELINES[1:]:
        start = time.process_time()
        pipelines[names][-1].initialize(lexicon=str(args.folder))
    print(
        f"the lexicon loads in {time.process_time() - start:.1f} s; {'compiled' if is_compiled() else 'plain Python'}"
    )
    lines = lzma.decompress((DATA / "en/text/abc.txt.xz").read_bytes()).decode().splitlines()
    texts = [" ".join(lines[at : at + 5]) for at in range(0, 5 * round(args.part * 3200), 5)]
    for title, half in ("first", texts[: len(texts) // 2]), ("next", texts[len(texts) // 2 :]):
        times, words = Counter(), 0
        for batch in spacy.util.minibatch(half, 256):
            start = time.process_time()
            parsed = list(nlp.pipe(batch))
            times["parser"] += time.process_time() - start
            words += sum(map(len, parsed))
            for names, components in pipelines.items():
                docs = [doc.copy() for doc in parsed]
                gc.collect()  # or one of the pipelines pays for the others' lexicons and copies
                start = time.process_time()
                for component in components:
                    docs = component.pipe(docs) if hasattr(component, "pipe") else map(component, docs)
                docs = list(docs)
                times[names] += time.process_time() - start
        added = [f"{names} +{times[names] / times['parser']:.1%}" for names in PIPELINES]
        print(f"{title} {words:,} tokens, parsed in {times['parser']:.1f} s", *added, sep="\t")


def start(args):
    def best(*command):
        return min(cost(*command) for _ in range(5))

    spacy = best(sys.executable, "-c", "import spacy")
    compare("--help / import spacy", best(*SUBCAT, "--help"), spacy)
    compare("show / import spacy", best(*SUBCAT, "show", args.folder, "take"), spacy)
    blank = "import spacy; spacy.blank('en')"
    unplugged = "import sys, unittest.mock as m; sys.modules['spacy_subcat.components.factories'] = m.Mock(); "
    plugged = "import sys, unittest.mock as m; "
    costs = [cost(sys.executable, "-c", code + blank) for code in (plugged, unplugged) * 9]
    compare("blank with us / without", min(costs[::2]), min(costs[1::2]))


def main():
    benchmarks = build, languages, jobs, scale, rebuild, output, queries, parser, pipeline, start
    reader = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False
    )
    reader.add_argument("benchmark", choices=[each.__name__ for each in benchmarks])
    reader.add_argument("folder", type=Path, help="WORK or DIR")
    reader.add_argument("--part", type=float, default=1.0, help="the share of each corpus file that is used")
    reader.add_argument("--rounds", type=int, default=3, help="how often each is run, for a median")
    reader.add_argument("--lang", default="en", choices=("en", "pl", "hu"), help="for `output`")
    reader.add_argument("--against", type=Path, help="for `output`: a folder with another version's spacy_subcat/")
    args, options = reader.parse_known_args()
    args.options = options
    globals()[args.benchmark](args)


if __name__ == "__main__":
    main()
