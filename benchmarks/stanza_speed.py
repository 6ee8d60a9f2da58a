"""The speed of `subcat_stanza` as a share of that of Stanza's own bulk call, on the same models.

python benchmarks/stanza_speed.py pl ../shared/data/pl/text/wikipedia.txt.xz
"""

import argparse
import gc
import lzma
import statistics
import time
from collections.abc import Callable
from itertools import islice

import spacy


def timed(run: Callable[[], int]) -> tuple[int, float, float]:
    """The words that `run` parsed, its CPU seconds and its wall-clock seconds."""
    gc.collect()
    cpu, wall = time.process_time(), time.perf_counter()
    words = run()
    return words, time.process_time() - cpu, time.perf_counter() - wall


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("lang")
    parser.add_argument("file", help="xz-compressed text, a paragraph to a line")
    parser.add_argument("--lines", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()

    with lzma.open(args.file, "rt", encoding="utf-8") as lines:
        texts = [line.strip() for line in islice(lines, args.lines)]
    nlp = spacy.blank(args.lang)
    stanza = nlp.add_pipe("subcat_stanza").pipeline
    runs = {
        "stanza": lambda: sum(doc.num_words for doc in stanza.bulk_process(texts)),
        "subcat_stanza": lambda: sum(len(doc) for doc in nlp.pipe(texts)),
    }
    nlp(texts[0])  # PyTorch's first call is slow.

    print("round\tparser\twords\tcpu_seconds\twall_seconds")
    cpu_ratios, wall_ratios = [], []
    for n in range(1, args.rounds + 1):
        # The order alternates, so that neither always meets the other's garbage or warm caches.
        results = {name: timed(runs[name]) for name in sorted(runs, reverse=n % 2 == 1)}
        for name, (words, cpu, wall) in results.items():
            print(f"{n}\t{name}\t{words}\t{cpu:.2f}\t{wall:.2f}", flush=True)
        cpu_ratios.append(results["stanza"][1] / results["subcat_stanza"][1])
        wall_ratios.append(results["stanza"][2] / results["subcat_stanza"][2])
    for clock, ratios in (("CPU", cpu_ratios), ("wall", wall_ratios)):
        spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
        print(f"speed against Stanza, {clock} time: median {statistics.median(ratios):.2f} ({spread})")


if __name__ == "__main__":
    main()
