from dataclasses import replace
from functools import cache
from itertools import product

import pytest
from parsed import DEMO

from spacy_subcat import Lexicon, build, write_report
from spacy_subcat.core.case_frame import Alternation, CaseFrame, CaseSlot, Filler, FrameCount
from spacy_subcat.core.entry import Constraint, Entry, Frame, Rejected
from spacy_subcat.core.example import Example, Mark

MARKUP = "</template></script><script>document.title='run'</script><img/src=x>"
LEMMAS = [MARKUP, "and/or", "..", "con", "index", "делать", "x" * 400, "łamać", "lamac", "__proto__"]


@pytest.fixture(scope="session")
def site(demo, tmp_path_factory):
    """`site(lang)`: the folder of a demo lexicon's report. Don't write there."""
    return cache(lambda lang: write_report(demo(lang), tmp_path_factory.mktemp("site"), progress=False).parent)


@pytest.fixture(scope="session")
def odd(tmp_path_factory):
    """A lexicon with markup in every place that a corpus can fill, and lemmas that make bad file names."""
    folder = tmp_path_factory.mktemp("private-folder")
    sentences = []
    for lemma in LEMMAS * 6:
        rows = [("😀", "😀", "NOUN", 2, "nsubj"), (lemma, lemma, "VERB", 0, "root"), (MARKUP, MARKUP, "NOUN", 2, "obj")]
        rows += [(MARKUP, MARKUP, "ADP", 5, "case"), ("us", "we", "PRON", 2, "obl:arg")]
        lines = [f"# sent_id = {MARKUP}", f"# {MARKUP.partition('=')[0]} = {MARKUP}", f"# path = {folder}/letter.txt"]
        for number, (form, base, tag, head, label) in enumerate(rows, 1):
            lines.append(f"{number}\t{form}\t{base}\t{tag}\t_\t_\t{head}\t{label}\t_\t_")
        sentences.append("\n".join(lines) + "\n\n")
    corpus = folder / "a&amp;b'.conllu"
    corpus.write_text("".join(sentences), encoding="utf-8")
    inputs, output = [corpus, DEMO / "en.conllu"], folder / "lexicon"
    unchecked = {"corpus.check_language": False}
    method = {"filter": "frequency", "similarity": "corpus"}  # the default filter is too unsure of these to quote them
    return build(inputs, lang="en", output=output, **method, overrides=unchecked, progress=False)


@pytest.fixture(scope="session")
def odd_site(odd, tmp_path_factory):
    return write_report(odd, tmp_path_factory.mktemp("site"), title=MARKUP, progress=False).parent


@pytest.fixture(scope="session")
def edited(tmp_path_factory):
    """The English demo with each kind of decision on frames and verbs."""
    folder = tmp_path_factory.mktemp("edited")
    rows = [
        "verb\tdecision\tframe\tinto\tnote",
        "sleep\tadd\tpp:through\t\tsee the slips",
        "give\taccept\tobj + obj2\t\t",
        "borrow\treject\tobj\t\tobj or not, it is elliptical",
        "buy\tmerge\t\tpay\t",
    ]
    (folder / "mine.tsv").write_text("\n".join(rows), encoding="utf-8")
    method = {"similarity": "corpus", "decisions": folder / "mine.tsv"}
    return build(DEMO / "en.conllu", lang="en", **method, output=folder / "lexicon", progress=False)


@pytest.fixture(scope="session")
def edited_site(edited, tmp_path_factory):
    """`edited_site(examples)`."""
    folder = tmp_path_factory.mktemp
    return cache(lambda examples: write_report(edited, folder("site"), examples=examples, progress=False).parent)


@pytest.fixture(scope="session")
def wide_site(demo, tmp_path_factory):
    """What the demo is too small for: 250 verbs, and an entry with something in every field. It has no observations."""
    title = "Proceedings of the eleventh sitting of the parliamentary committee on agricultural administration today"
    marks = [Mark("verb", 3, 7), Mark("obj", 8, 12), Mark("pp:of", 16, 18)]
    example = Example("We took care of it.", "a.conllu", "s1", 2, marks, {"title": title})
    frames = [Frame("obj", 60, 0.6, 0.99, passives=45), Frame("obj + pp:of", 20, 0.2, 0.8, examples=[example])]
    frames += [Frame("advp + pp:on", 8, 0.08, 0.7), Frame("prt:off", 2, 0.02, 0.6)]
    objects = CaseSlot("obj", 60, [Filler("<num>", 40, 9), Filler("he", 20, 8)], "przedmiot codziennego użytku")
    care = [CaseSlot("obj", 20, [Filler("care", 20, 12)]), CaseSlot("pp:of", 20, [Filler("they", 20, 5)])]
    case_frames = [CaseFrame(f"take:{n}", 3, [objects], heading=f"someone takes thing {n}") for n in range(1, 21)]
    case_frames[0] = replace(case_frames[0], frames=[FrameCount("obj", 3)], substitutes=["bab", "seize"])
    case_frames += [CaseFrame("take:21", 20, care, [example], "", "obj", "take care", "care", heading="take care of")]
    take = Entry("take", 100, frames, case_frames=case_frames, forms={"take": 60, "took": 40})
    take.dependents = [Frame("advp + pp:on", 14, 0.14, 1), Frame("advp + obj", 9, 0.09, 1)]
    take.rejected = [Rejected(f"obj + pp:{word}", 1, "no commoner than or with a dependent lost") for word in "abcd"]
    take.rejected += [Rejected("mine:x + or", 1, "counted as -")]
    take.constraints = [
        Constraint("position", "obj", "np nump", 9, 80, "obj is one position for 71 NP, 9 NumP"),
        Constraint("needs", "obj", "place", 70, 80, "besides an object, needs a place: pp:into, pp:under"),
    ]
    take.alternations = [Alternation("obj", "sbj", 0.5, ["care"], ["take:21"], "causative", "bac")]
    names = ["łamać", "łamacz", "złamać", "élan", "4x", *map("".join, product("blm", "aeiou", "bcdfghklmnprstvz"))]
    others = [Entry(verb, 10 + at // 5, [frames[at % 3]]) for at, verb in enumerate(names)]
    tables = {name: demo("en").table(name) for name in demo("en").header.tables}
    lexicon = Lexicon.from_entries(demo("en").header, [take, *others], tables)
    return write_report(lexicon, tmp_path_factory.mktemp("site"), progress=False).parent


@pytest.fixture(scope="session")
def markup():
    return MARKUP
