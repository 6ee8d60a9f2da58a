"""What `build --prior` gains on a small corpus: the first 50,000 tokens of text that the built-in lexicon hasn't seen.

python benchmarks/prior.py WORK [--lang en] [--tokens 50000]
"""

import argparse
import lzma
from pathlib import Path

from builtin import DATA, MEASURES, print_scores

from spacy_subcat import build

CORPORA = {"en": "reuters", "pl": "nkjp", "hu": "novels"}


def write_start(lang: str, tokens: int, path: Path) -> None:
    with (
        lzma.open(DATA / lang / "corpus" / f"{CORPORA[lang]}.conllu.xz", "rt", encoding="utf-8") as lines,
        path.open("w", encoding="utf-8") as file,
    ):
        for line in lines:
            file.write(line)
            tokens -= line.partition("\t")[0].isdigit()
            if tokens <= 0 and not line.strip():
                return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("work", type=Path)
    parser.add_argument("--lang", choices=MEASURES, action="append")
    parser.add_argument("--tokens", type=int, default=50_000)
    args = parser.parse_args()
    args.work.mkdir(parents=True, exist_ok=True)
    for lang in args.lang or MEASURES:
        corpus = args.work / f"{lang}.conllu"
        write_start(lang, args.tokens, corpus)
        for title, prior in ("alone", None), ("with-prior", f"builtin:{lang}"):
            output = args.work / f"{lang}-{title}"
            build(corpus, lang=lang, output=output, overwrite=True, prior=prior, case_frames=False, progress=False)
            print_scores(lang, f"{lang} {title}", output)


if __name__ == "__main__":
    main()
