"""The processor time of case frames, against that of reading and observing the same corpus.

    python benchmarks/case_frame_speed.py ../shared/data/en/corpus en [OUTPUT]

Case frames' time is that of the similarity, the clustering, labels, examples and alternations,
clocked inside one default build. With OUTPUT, the lexicon is kept there.
"""

import gc
import sys
from functools import wraps
from time import process_time

import spacy_subcat
from spacy_subcat.caseframes.induction import CaseFrameInducer
from spacy_subcat.corpus.files import find_files
from spacy_subcat.pipeline import build as building
from spacy_subcat.pipeline.learn import fitting
from spacy_subcat.settings import load_settings
from spacy_subcat.workbench.annotation import observed_sentences


class Clock:
    def __init__(self):
        self.seconds = 0.0

    def timed(self, function):
        @wraps(function)
        def wrapper(*arguments, **settings):
            start = process_time()
            result = function(*arguments, **settings)
            self.seconds += process_time() - start
            return result

        return wrapper


def observe(corpus, lang):
    settings = load_settings(None, {"corpus.lang": lang})
    files, _ = find_files([corpus], settings.corpus)
    for _ in observed_sentences(files, settings, print, lambda size: None):
        pass


def main(corpus, lang, output=None):
    gc.set_threshold(500_000, 50, 50)  # as in a build
    reading, storing, case_frames = Clock(), Clock(), Clock()
    building.ingest = storing.timed(building.ingest)
    fitting.fit_case_frames = case_frames.timed(fitting.fit_case_frames)
    for name in ("clusters", "case_frames", "alternations"):
        setattr(CaseFrameInducer, name, case_frames.timed(getattr(CaseFrameInducer, name)))
    spacy_subcat.build(corpus, lang=lang, output=output, progress=False)
    reading.timed(observe)(corpus, lang)
    print(f"case frames {case_frames.seconds:.1f} s")
    for name, clock in (
        ("reading and observing alone", reading),
        ("the build's Reading step, which stores too", storing),
    ):
        print(f"{case_frames.seconds / clock.seconds:.2f} times {name}, {clock.seconds:.1f} s")


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 2 else __doc__)
