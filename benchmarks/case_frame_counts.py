"""How many idioms, substitutes and alternations each lexicon has.

python benchmarks/case_frame_counts.py DIR [DIR ...]
"""

import sys

from spacy_subcat import Lexicon

COMMONEST = 1000


def main(*folders: str) -> None:
    print("lexicon", "case frames", "idioms", "with substitutes", f"of {COMMONEST} verbs, alternating", sep="\t")
    for folder in folders:
        entries = sorted(Lexicon.from_disk(folder).values(), key=lambda entry: -entry.count)
        frames = [frame for entry in entries for frame in entry.case_frames]
        idioms = sum(bool(frame.idiom) for frame in frames)
        with_substitutes = sum(bool(frame.substitutes) for frame in frames)
        alternating = sum(bool(entry.alternations) for entry in entries[:COMMONEST])
        print(folder, len(frames), idioms, with_substitutes, alternating, sep="\t")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) > 1 else sys.exit(__doc__)
