"""The speed of `subcat_stanza` as a share of that of Stanza's own bulk call, on the same models.

python benchmarks/stanza_speed.py pl ../shared/data/pl/text/wikipedia.txt.xz
"""

import argparse
import gc
import lzma
import statistics
import time
from itertools import islice

import spacy

PARSERS = ("subcat_stanza", "stanza")


def timed(parser: str, lang: str, texts: list[str]) -> tuple[int, float, float]:
    """The words that a parser found, its CPU seconds and its wall-clock seconds."""
    # A new pipeline every time: Stanza remembers lemmas, and spaCy tokens.
    nlp = spacy.blank(lang)
    stanza = nlp.add_pipe("subcat_stanza").pipeline
    gc.collect()
    cpu, wall = time.process_time(), time.perf_counter()
    if parser == "stanza":
        words = sum(doc.num_words for doc in stanza.bulk_process(texts))
    else:
        words = sum(len(doc) for doc in nlp.pipe(texts))
    return words, time.process_time() - cpu, time.perf_counter() - wall


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("lang")
    parser.add_argument("file", help="xz-compressed text, a paragraph to a line")
    parser.add_argument("--lines", type=int, default=100)
    parser.add_argument("--rounds", type=int, default=6)
    args = parser.parse_args()

    with lzma.open(args.file, "rt", encoding="utf-8") as lines:
        texts = [line.strip() for line in islice(lines, args.lines)]
    # PyTorch is slow the first time that it meets each shape of batch.
    timed("stanza", args.lang, texts)

    print("round\tparser\twords\tcpu_seconds\twall_seconds")
    cpu_ratios, wall_ratios = [], []
    for n in range(1, args.rounds + 1):
        # The order alternates, so that a drift in the machine's load favours neither.
        results = {name: timed(name, args.lang, texts) for name in (PARSERS if n % 2 else PARSERS[::-1])}
        for name, (words, cpu, wall) in results.items():
            print(f"{n}\t{name}\t{words}\t{cpu:.2f}\t{wall:.2f}", flush=True)
        cpu_ratios.append(results["stanza"][1] / results["subcat_stanza"][1])
        wall_ratios.append(results["stanza"][2] / results["subcat_stanza"][2])
    for clock, ratios in (("CPU", cpu_ratios), ("wall", wall_ratios)):
        spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
        print(f"speed against Stanza, {clock} time: median {statistics.median(ratios):.2f} ({spread})")


if __name__ == "__main__":
    main()
