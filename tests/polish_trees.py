"""Polish trees in a line: `lampa/lampa/NOUN/sg.nom.f/2/nsubj`, with the paper's names for features."""

import contextlib
import io

import spacy_subcat
from spacy_subcat.workbench import exports
from spacy_subcat.workbench.output import Output
from spacy_subcat.workbench.views import View

FEATURES = {
    "sg": "Number=Sing",
    "pl": "Number=Plur",
    **{case: f"Case={case.title()}" for case in "nom gen dat acc loc".split()},
    "inst": "Case=Ins",
    "m1": "Gender=Masc|Animacy=Hum",
    "m2": "Gender=Masc|Animacy=Nhum",
    "m3": "Gender=Masc|Animacy=Inan",
    "f": "Gender=Fem",
    "n": "Gender=Neut",
    "pri": "Person=1",
    "sec": "Person=2",
    "ter": "Person=3",
    "fin": "VerbForm=Fin|Mood=Ind",
    "impt": "VerbForm=Fin|Mood=Imp",
    "imps": "VerbForm=Fin|Mood=Ind|Person=0",
    "inf": "VerbForm=Inf",
    "conv": "VerbForm=Conv",
    "pass": "VerbForm=Part|Voice=Pass",
    "imperf": "Aspect=Imp",
    "perf": "Aspect=Perf",
    "neg": "Polarity=Neg",
}


def conllu(sentences):
    lines = []
    for sentence in sentences:
        for number, word in enumerate(sentence.split(), 1):
            form, lemma, upos, names, head, label = word.split("/")
            feats = "|".join(sorted("|".join(FEATURES[name] for name in names.split(".") if name).split("|")))
            lines.append(f"{number}\t{form}\t{lemma or form}\t{upos}\t_\t{feats or '_'}\t{head}\t{label}\t_\t_")
        lines.append("")
    return "\n".join(lines) + "\n"


def build(path, text, lang="pl", **options):
    """The lexicon of a file with this text, built in a folder beside it."""
    path.write_bytes(text.encode())
    output = path.with_name(path.name + ".out")
    return spacy_subcat.build(path, lang=lang, output=output, case_frames=False, progress=False, **options)


def export(lexicon, format="observations"):
    with contextlib.redirect_stdout(io.StringIO()) as file:
        exports.export(View(lexicon), format, Output(raw=True))
    return file.getvalue()


def frames(lexicon):
    return {verb: (entry.count, {f.frame: f.count for f in entry.frames}) for verb, entry in lexicon.items()}
