"""Headings, labels and own frames, on made-up uses like `sbj:she obj:a_price pp:by:tenth`, and on the demo corpora."""

import random
from collections import Counter
from functools import cache

import pytest
from parsed import DEMO

from spacy_subcat import build
from spacy_subcat.caseframes import Cluster
from spacy_subcat.caseframes.headings import HeadingDraft
from spacy_subcat.caseframes.induction import CaseFrameInducer
from spacy_subcat.caseframes.labels import SlotLabeller
from spacy_subcat.caseframes.similarity import Identity, has_wordnet, make_none, make_wordnet
from spacy_subcat.caseframes.space import WordSpace
from spacy_subcat.core.case_frame import CaseFrame, FrameCount
from spacy_subcat.core.observation import Dependent, Observation, Source
from spacy_subcat.languages import get_language
from spacy_subcat.languages.english.citation import third_person
from spacy_subcat.pipeline.learn.recount import scale_counts

PRONOUNS = set("i he she we you it they nobody himself herself siebie maga ja ty to én ő az es".split())
NONE = make_none("en", {})
SPACE = WordSpace.learn({}, NONE)


def use(text):
    """A name has a capital, and `_` joins the words of a phrase. `data*datum` is a plural, and `?` an adjunct."""
    dependents, arguments, sentence = [], [], ""
    for slot, phrase in (argument.rsplit(":", 1) for argument in text.split()):
        phrase, is_plural, lemma = phrase.partition("*")
        is_argument, slot = not slot.startswith("?"), slot.removeprefix("?")
        word, kind = phrase.split("_")[-1], slot.split(":")[0]
        pos = "PRON" if word in PRONOUNS else "PROPN" if word.istitle() else "NOUN"
        kind = kind if kind in ("prt", "infp", "cp") else "prepnp" if kind in ("pp", "prepnp") else "np"
        dependent = Dependent(kind, lemma=word, filler=lemma or word.lower(), pos=pos, slot=slot, length=len(word))
        dependent.number = "pl" if is_plural else ""
        dependent.phrase_offset, dependent.phrase_length = len(sentence), len(phrase)
        sentence += phrase.replace("_", " ") + " "
        dependent.offset = len(sentence) - len(word) - 1
        dependents.append(dependent)
        arguments += [dependent] * is_argument
    return Observation("", dependents=dependents, source=Source(text=sentence)), arguments


def uses(text):
    """`3 sbj:he obj:it; sbj:she` is three uses of one kind and one of another."""
    kinds = [each.strip() if each.strip()[0].isdigit() else f"1 {each}" for each in text.split(";")]
    return [use(rest) for times, rest in (kind.split(" ", 1) for kind in kinds) for _ in range(int(times))]


def case_frames(lang, verb, *clusters):
    return CaseFrameInducer(get_language(lang), None, NONE, SPACE).case_frames(verb, clusters)


@pytest.mark.parametrize(
    ("lang", "verb", "dominant", "text", "heading"),
    [
        (
            "en",
            "raise",
            "obj",
            "9 sbj:he obj:it; 5 sbj:we obj:a_price; 4 obj:a_rate pp:by:tenth; 2 obj:a_tax pp:to:dollar; obj:eyebrow",
            "someone raises a price, rate, tax (by, to)",
        ),
        ("en", "give", "sbj", "4 sbj:i prt:up:up; 3 sbj:she prt:up:up; sbj:nobody prt:up:up", "someone gives up"),
        ("en", "rely", "pp:on", "3 sbj:it pp:on:an_old_idea; 2 sbj:it pp:on:size", "something relies on size, an idea"),
        ("en", "raise", "obj", "3 sbj:we obj:money; 2 sbj:we obj:the_capital", "someone raises money, capital"),
        ("en", "shake", "obj", "3 sbj:she obj:her_head", "someone shakes their head"),
        ("en", "burn", "sbj", "3 sbj:a_candle; 2 sbj:fire; 2 sbj:it", "fire, a candle burns"),
        (
            "en",
            "lie",
            "sbj",
            "2 sbj:a_comb; 2 sbj:a_task; " + "; ".join(f"sbj:a_n{n}" for n in range(20)),
            "something lies",
        ),
        (
            "en",
            "run",
            "sbj",
            "2 sbj:he; 2 sbj:she; " + "; ".join(f"sbj:a_n{n}" for n in "abcdef") + "; 8 sbj:it; 3 sbj:we",
            "someone or something runs",
        ),
        ("en", "herd", "obj", "3 sbj:we obj:cattle*; 2 sbj:we obj:a_goat", "someone herds cattle, a goat"),
        ("en", "gather", "obj", "3 sbj:we obj:data*datum", "someone gathers data"),
        ("en", "tell", "obj", "3 sbj:we obj:the_truth", "someone tells the truth"),
        ("en", "buy", "obj", "3 sbj:we obj:5_tonne; sbj:we obj:<num>", "someone buys an amount"),
        ("en", "employ", "obj", "3 sbj:we obj:300_people", "someone employs people"),
        ("en", "mark", "obj", "3 sbj:we obj:the_25th_anniversary", "someone marks the anniversary"),
        ("en", "express", "obj", "4 sbj:he obj:himself; 2 sbj:she obj:herself", "someone expresses oneself"),
        ("en", "smile", "pp:at", "3 sbj:he pp:at:she; 4 sbj:he pp:at:a_joke", "someone smiles at someone or a joke"),
        ("en", "fly", "pp:to", "2 sbj:he pp:to:Rome; 2 sbj:he pp:to:Oslo", "someone flies to a place"),
        ("en", "sit", "sbj", "5 sbj:he ?pp:on:bed; 4 sbj:he ?pp:in:car; 2 sbj:he", "someone sits somewhere"),
        ("en", "refer", "pp:to", "3 sbj:he pp:as:it pp:to:she", "someone refers to someone as something"),
        ("en", "die", "sbj", "3 sbj:he ?pp:in:car; 8 sbj:he", "someone dies"),
        ("en", "tell", "obj", "3 sbj:he obj:she cp:go; 2 sbj:he obj:Ann cp:go", "someone tells someone that …"),
        ("en", "seem", "sbj", "4 sbj:it cp:go", "it seems that …"),
        ("en", "seem", "sbj", "3 sbj:plan infp:work", "something seems to do …"),
        ("en", "give", "obj", "3 sbj:he obj2:you obj:a_book", "someone gives someone a book"),
        ("pl", "wziąć", "np:acc", "3 np:acc:udział; 2 np:acc:ślub; 2 np:acc:to", "wziąć coś (udział, ślub)"),
        (
            "pl",
            "dać",
            "np:acc",
            "3 np:dat:ja np:acc:znak; 2 np:dat:ty np:acc:znak prepnp:do:gen:odwrót",
            "dać komuś coś (znak) [do czegoś]",
        ),
        ("pl", "płonąć", "sbj", "3 sbj:ogień; 2 sbj:świeca", "coś (ogień, świeca) — płonąć"),
        ("pl", "jeść", "sbj", "2 sbj:ogień; 7 ?advp:szybko", "jeść"),
        ("pl", "kupić", "np:acc", "4 np:dat:siebie np:acc:dom", "kupić sobie/komuś coś (dom)"),
        ("pl", "usiąść", "sbj", "6 sbj:ja ?prepnp:na:loc:ława; 5 sbj:ty ?prepnp:w:loc:kąt", "usiąść gdzieś"),
        ("hu", "megad", "np:acc", "5 np:acc:maga; np:acc:ő", "megad magát/vkit"),
        ("pl", "bać się", "sbj", "3 sbj:ja cp:że:paść", "bać się, że …"),
        ("hu", "vesz", "np:acc", "3 np:acc:ház np:abl:ő; 2 np:acc:jegy np:abl:én", "vesz vmit (ház, jegy) vkitől"),
        ("hu", "ég", "sbj", "3 sbj:tűz; 2 sbj:gyertya postp:előtt:az", "vmi (tűz, gyertya) ég [vmi előtt]"),
        (
            "de",
            "nehmen",
            "obj",
            "3 obj:platz; 2 obj:abschied pp:von:dat:es",
            "nehmen + obj: platz, abschied (pp:von:dat)",
        ),
    ],
)
def test_headings(lang, verb, dominant, text, heading):
    found = uses(text)
    for seed in range(3):
        random.Random(seed).shuffle(found)
        assert case_frames(lang, verb, Cluster(found, dominant=dominant))[0].heading == heading


@pytest.mark.parametrize(
    ("phrase", "filler", "cited"),
    [("30_June", "june", "something"), ("1986", "<num>", "something"), ("1,986", "<num>", "an amount")],
)
def test_a_date_is_no_amount(phrase, filler, cited):
    found = uses(f"3 sbj:it pp:at:{phrase}")
    for _, (_, numeral) in found:
        numeral.type, numeral.filler = "prepnump", filler
    assert case_frames("en", "end", Cluster(found, dominant="pp:at"))[0].heading == f"something ends at {cited}"


@pytest.mark.parametrize(
    ("lang", "verb", "idiom", "text", "heading"),
    [
        ("en", "take", "take place", "4 sbj:a_vote obj:place", "a vote takes place"),
        ("en", "put", "put an end to", "3 sbj:we obj:end pp:to:it", "someone puts an end to something"),
        ("en", "put", "put an end to", "4 sbj:we obj:end pp:to:the_war", "someone puts an end to the war"),
        ("pl", "wziąć", "wziąć udział w", "4 np:acc:udział prepnp:w:loc:bieg", "wziąć udział w czymś (bieg)"),
        (
            "en",
            "take",
            "take refuge",
            "sbj:we obj:refuge pp:in:a_hut; 2 sbj:we obj:refuge pp:in:it",
            "someone takes refuge in something",
        ),
        ("en", "give", "give a hand", "4 sbj:we obj2:he obj:hand", "someone gives someone a hand"),
        ("en", "take", "take into account", "4 sbj:we pp:into:account obj:it", "someone takes something into account"),
        ("hu", "vesz", "részt vesz", "4 np:acc:rész np:ine:munka", "részt vesz vmiben (munka)"),
    ],
)
def test_an_idiom_is_headed_by_its_name(lang, verb, idiom, text, heading):
    language, found = get_language(lang), uses(text)
    slot = "pp:into" if "into" in idiom else language.object_slot
    (frame,) = case_frames(lang, verb, Cluster(found, dominant=slot))
    frame.idiom = idiom
    labeller = SlotLabeller(language, NONE, SPACE)
    assert HeadingDraft(labeller, verb, frame, found, labeller.fillings(found)).heading() == heading


def test_an_idioms_noun_heads_no_other_case_frame():
    free = Cluster(uses("5 sbj:he obj:his_usual_place; 3 sbj:he obj:a_chair"), dominant="obj")
    idiom = Cluster(uses("4 sbj:a_vote obj:place"), dominant="obj", fixed="place")
    assert case_frames("en", "take", free, idiom)[0].heading == "someone takes a chair"


def test_only_founders_give_the_heading_and_all_uses_count():
    sure, doubtful = uses("4 sbj:he obj:a_farm"), uses("9 sbj:a_farm")
    (frame,) = case_frames("en", "own", Cluster(sure + doubtful, dominant="obj", founders=sure))
    assert (frame.heading, frame.count) == ("someone owns a farm", 13)


def test_a_heading_that_is_taken_says_more():
    texts = ["3 sbj:he", "3 sbj:he; 2 sbj:a_man", "3 sbj:she"]
    frames = case_frames("en", "nod", *(Cluster(uses(text), dominant="sbj") for text in texts))
    assert [frame.heading for frame in frames] == ["someone nods", "a man nods", "someone nods #3"]


def test_the_third_person():
    forms = "is has goes does tries plays pushes fixes watches woos must".split()
    assert list(map(third_person, "be have go do try play push fix watch woo must".split())) == forms


@cache
def wordnet(lang):
    return make_wordnet(lang, {})


def label(lang, similarity, fillers, slot="obj"):
    labeller = SlotLabeller(get_language(lang), similarity, SPACE)
    return labeller.label(labeller.fillings([use(f"{slot}:{word}") for word in fillers.split()])[slot])


@pytest.mark.parametrize(
    ("slot", "fillers", "wanted"),
    [
        ("sbj", "he she i man Ann", "person"),
        ("sbj", "he he he he", ""),
        ("sbj", "he she i it it it", ""),
        ("sbj", "Ann Acme Japan Texaco he she i", ""),
        ("obj", "<num> <num> <num> <num> dollar", "number"),
        ("cp", "go be say", "clause"),
        ("obj", "tea coffee wine beer", ""),
    ],
)
def test_labels_without_a_wordnet(slot, fillers, wanted):
    assert label("en", NONE, fillers, slot) == wanted


def test_a_plug_in_labels_the_nouns():
    class Joining(Identity):
        def label(self, fillers):
            return "/".join(fillers)

    assert label("en", Joining(), "wine tea tea beer it") == "tea/beer/wine"


@pytest.mark.parametrize(
    ("lang", "fillers", "wanted"),
    [
        ("en", "he teacher soldier farmer Ann", "person"),
        ("en", "he we company government committee", "person or institution"),
        ("en", "company government committee ministry", "institution"),
        ("en", "tea coffee wine beer it", "drink"),
        ("en", "tea coffee wine it it it it", ""),
        ("en", "truck bus wagon he she", ""),
        ("en", "crab crab crab crab", ""),
        ("pl", "rok tydzień godzina miesiąc dzień", "time"),
        ("pl", "ja nauczyciel lekarz żołnierz", "person"),
        ("hu", "kéz fej kar váll térd", "body part"),
        ("hu", "ő tanár orvos katona", "person"),
    ],
)
def test_labels_with_a_wordnet(require, lang, fillers, wanted):
    require(has_wordnet(lang), f"needs a wordnet: spacy-subcat fetch-wordnet {lang}")
    assert label(lang, wordnet(lang), fillers) == wanted


@pytest.mark.parametrize("lang", ["en", "pl", "hu"])
def test_a_verb_has_different_headings_and_its_frames_are_shared_out(lang, tmp_path):
    sentences = (DEMO / f"{lang}.conllu").read_text(encoding="utf-8").strip().split("\n\n")
    (tmp_path / "a.conllu").write_text("\n\n".join(sentences + sentences[::3]) + "\n\n", encoding="utf-8")
    lexicon = build(tmp_path / "a.conllu", lang=lang, similarity="corpus", progress=False)
    assert any(entry.repeats for entry in lexicon.values())
    for entry in lexicon.values():
        assert len({each.heading for each in entry.case_frames} - {""}) == len(entry.case_frames)
        shared = Counter()
        for each in entry.case_frames:
            assert sum(frame.count for frame in each.frames) == each.count
            shared.update({frame.frame: frame.count for frame in each.frames})
        assert shared == {frame.frame: frame.count for frame in (*entry.frames, *entry.rejected)}


@pytest.mark.parametrize("factor", [1.3, 1.5, 2.5, 17.49])
def test_frames_from_a_sample_still_add_up(factor):
    frame = CaseFrame("go:1", 12, [], frames=[FrameCount(f"pp:{n}", 1) for n in range(12)])
    scale_counts(frame, factor)
    assert sum(each.count for each in frame.frames) == frame.count == round(12 * factor)
    assert min(each.count for each in frame.frames) >= 1
