"""Speed and memory, each as a ratio against a peer in the same run. Use an otherwise idle machine,
and the Python of a compiled installation (`pip install .`).

    python benchmarks/speed.py build WORK    # against udapi merely loading the corpus (pip install udapi)
    python benchmarks/speed.py jobs WORK     # two processes against one, on one big file
    python benchmarks/speed.py scale WORK    # ten times the corpus against once; writes 3 GB to WORK
    python benchmarks/speed.py pipeline DIR  # the components against en_core_web_md; DIR may be builtin:en
    python benchmarks/speed.py start DIR     # start-up against `import spacy`

Options after WORK go to `build`. The corpus is ../shared/data/en/corpus, uncompressed.
"""

import gc
import lzma
import os
import re
import shutil
import statistics
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from typing import NamedTuple

DATA = Path(__file__).resolve().parent.parent.parent / "shared/data/en"
SUBCAT = [sys.executable, "-P", "-m", "spacy_subcat"]  # the installed package, and not the clone that we are in
ROUNDS = 3
PIPELINES = "subcat", "subcat_lexicon", "subcat + subcat_lexicon"
CONTENT_WORD = re.compile(r"^(\d+\t[^\t]+\t)([^\t]+\t(?:NOUN|PROPN|ADJ|VERB)\t)", re.MULTILINE)


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def cost(*command):
    start = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    if status:
        sys.exit(f"failed: {command}")
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def median(costs):
    return Cost(*map(statistics.median, zip(*costs, strict=True)))


def compare(title, ours, peer):
    ratios = (f"{name} {a:.2f} / {b:.2f} = {a / b:.2f}" for name, a, b in zip(Cost._fields, ours, peer, strict=True))
    print(title, *ratios, sep="\t", flush=True)


def write_corpus(folder, copies=1):
    """In each copy after the first, every noun, name, adjective and verb has a new lemma.

    Its sentences have new ids that aren't made from its file's name, or a build would count it as a copy.
    """
    folder.mkdir(parents=True, exist_ok=True)
    for file in sorted((DATA / "corpus").iterdir()):
        text = lzma.decompress(file.read_bytes()).decode()
        marked = CONTENT_WORD.sub("\\1\0\\2", text) if copies > 1 else text
        for copy in range(copies):
            renamed = marked.replace("\0", "z" + "abcdefghij"[copy] if copy else "")
            (folder / f"{copy}-{file.stem}").write_text(renamed.replace("sent_id = ", f"sent_id = {copy}:"), "utf-8")
    return folder


def fresh_build(corpus, output, *options):
    shutil.rmtree(output, ignore_errors=True)
    return cost(*SUBCAT, "build", corpus, "--lang", "en", "--output", output, *options)


def build(work, *options):
    corpus = write_corpus(work / "once")
    load = "import sys, udapi\nfor file in sys.argv[1:]: udapi.Document(file)"
    ours, udapi = [], []
    for _ in range(ROUNDS):
        udapi.append(cost(sys.executable, "-c", load, *sorted(corpus.iterdir())))
        ours.append(fresh_build(corpus, work / "lexicon", "--no-case-frames", *options))
    compare("udapi / build", median(udapi), median(ours))


def jobs(work, *options):
    big = work / "big.conllu"
    big.write_bytes(b"".join(file.read_bytes() for file in sorted(write_corpus(work / "once").iterdir())))
    costs = [fresh_build(big, work / f"jobs-{n}", "--jobs", n, *options) for n in (1, 2) * ROUNDS]
    one, two = median(costs[::2]), median(costs[1::2])
    compare("1 job / 2 jobs", one, two)
    print("identical:", len({(work / f"jobs-{n}/lexicon.jsonl").read_bytes() for n in (1, 2)}) == 1)


def scale(work, *options):
    # In another process, since a child's peak memory starts from its parent's.
    cost(sys.executable, __file__, "write", work)
    once, tenfold = (fresh_build(work / name, work / f"lexicon-{name}", *options) for name in ("once", "tenfold"))
    compare("ten times / once", tenfold, once)


def write(work):
    write_corpus(work / "once")
    write_corpus(work / "tenfold", copies=10)


def pipeline(lexicon, texts="3200"):
    """CPU time as a share of the parser's. They take turns every 256 texts, so both meet the same machine.

    The first half of the text meets empty caches, and the second is new text. Each pipeline has caches of its own.
    """
    import spacy

    from spacy_subcat.system.compiled import is_compiled

    nlp = spacy.load("en_core_web_md")
    pipelines = {names: [nlp.create_pipe(name) for name in names.split(" + ")] for names in PIPELINES}
    for names in PIPELINES[1:]:
        start = time.process_time()
        pipelines[names][-1].initialize(lexicon=lexicon)
    print(
        f"the lexicon loads in {time.process_time() - start:.1f} s; {'compiled' if is_compiled() else 'plain Python'}"
    )
    lines = lzma.decompress((DATA / "text/abc.txt.xz").read_bytes()).decode().splitlines()
    texts = [" ".join(lines[at : at + 5]) for at in range(0, 5 * int(texts), 5)]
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


def start(lexicon):
    def best(*command):
        return min(cost(*command) for _ in range(5))

    spacy = best(sys.executable, "-c", "import spacy")
    compare("--help / import spacy", best(*SUBCAT, "--help"), spacy)
    compare("show / import spacy", best(*SUBCAT, "show", lexicon, "take"), spacy)
    blank = "import spacy; spacy.blank('en')"
    unplugged = "import sys, unittest.mock as m; sys.modules['spacy_subcat.components.factories'] = m.Mock(); "
    plugged = "import sys, unittest.mock as m; "
    costs = [cost(sys.executable, "-c", code + blank) for code in (plugged, unplugged) * 9]
    compare("blank with us / without", min(costs[::2]), min(costs[1::2]))


if __name__ == "__main__":
    benchmarks = {function.__name__: function for function in (build, jobs, scale, write, pipeline, start)}
    if len(sys.argv) < 3 or sys.argv[1] not in benchmarks:
        sys.exit(__doc__)
    benchmarks[sys.argv[1]](Path(sys.argv[2]), *sys.argv[3:])
