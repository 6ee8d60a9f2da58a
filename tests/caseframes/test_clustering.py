"""Both clusterings on made-up uses, written as the paper writes them: `sbj:you obj:idea pp:from:artist`."""

import pickle
import tracemalloc
from collections import Counter
from itertools import count, product
from math import log2, sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_subcat.caseframes.classifier import CaseFrameCounts, Classifier
from spacy_subcat.caseframes.doubts import founders
from spacy_subcat.caseframes.factories import paper, senses
from spacy_subcat.caseframes.induction import CaseFrameInducer
from spacy_subcat.caseframes.paper_clustering import Comparison, dominant_argument, slots_of
from spacy_subcat.caseframes.patterns import pattern_of
from spacy_subcat.caseframes.similarity import make_corpus, make_none
from spacy_subcat.caseframes.space import WordSpace
from spacy_subcat.core.frames import NO_SLOTS
from spacy_subcat.core.observation import Dependent, Observation, Source
from spacy_subcat.filters.counts import Counts
from spacy_subcat.languages import Language, get_language

PRONOUNS = {"he", "she", "it", "you"}
TYPES = {"pp": "prepnp", "prt": "prt", "infp": "infp"}
SENTENCES = count()


def use(text, *, gap=1, number="sg", voice="act", words=8, verbs=1):
    dependents = []
    for slot, filler in (argument.rsplit(":", 1) for argument in text.split()):
        kind, pos = TYPES.get(slot.split(":")[0], "np"), "PRON" if filler in PRONOUNS else "NOUN"
        dependents.append(Dependent(kind, filler=filler, pos=pos, slot=slot, number=number, offset=gap))
    source = Source(text=f"{text} ({next(SENTENCES)})", words=words, verbs=verbs)
    return Observation("", voice=voice, dependents=dependents, source=source), dependents


def uses(slot, words, times=1, rest="sbj:she"):
    return [use(f"{rest} {slot}:{word}", gap=1 + n % 5) for word in words.split() for n in range(times)]


def clustering(corpus, method=senses, similarity=make_corpus, language=None, **settings):
    counts = Counts(language or get_language("en"))
    counts.fillers.update((verb, d.slot, d.filler) for verb, its in corpus.items() for _, found in its for d in found)
    measure = similarity("en", counts.fillers)
    space = WordSpace.learn(counts.fillers, measure)
    return CaseFrameInducer(counts.language, method(counts, measure, space, **settings), measure, space)


def induce(inducer, verb, found):
    return inducer.case_frames(verb, inducer.clusters(verb, found))


def words_of(frames, slot):
    return sorted(sorted(filler.word for filler in frame.slot(slot).fillers) for frame in frames if frame.slot(slot))


MONEY, TOPICS, THINGS = "price rent tax wage", "doubt issue question topic", "door gate window"
BACKGROUND = {
    **{verb: uses("obj", f"{MONEY} it", 6) for verb in ("cut", "pay", "fix")},
    **{verb: uses("obj", f"{TOPICS} it", 6) for verb in ("discuss", "ignore", "settle")},
    **{verb: uses("obj", f"{THINGS} it", 6) for verb in ("paint", "lock", "shut")},
    "see": uses("obj", " ".join(f"thing{n}" for n in range(400)), 20),
}


def test_the_papers_example_is_grouped_by_its_objects():
    borrow = [
        use("sbj:you obj:idea pp:from:artist"),
        use("sbj:she obj:idea pp:over:year"),
        use("sbj:farmer obj:money pp:for:supply"),
        use("sbj:he obj:money pp:from:company"),
    ]
    unreliable = [use("sbj:he obj:book", **doubt) for doubt in ({"words": 21}, {"verbs": 2}, {"voice": "pass"})]
    frames = induce(clustering({"borrow": borrow}, paper, make_none), "borrow", borrow + unreliable)
    assert words_of(frames, "obj") == [["idea"], ["money"]]
    assert words_of(frames, "sbj") == [["farmer", "he"], ["she", "you"]]


@pytest.mark.parametrize(
    ("text", "slot"),
    [("sbj:he obj:it pp:to:me", "obj"), ("pp:to:me sbj:he", "sbj"), ("pp:to:me pp:by:bus", "pp:to"), ("infp:go", None)],
)
def test_the_papers_dominant_argument(text, slot):
    dominant = dominant_argument(use(text)[1], "obj")
    assert (dominant and dominant.slot) == slot


def test_the_papers_similarity_worked_out_on_paper():
    first = slots_of([use("sbj:he obj:tea"), use("sbj:he obj:tea"), use("obj:rum pp:in:bed")])
    second = slots_of([use("sbj:he obj:tea")])
    subjects, objects = 1, (2 + 1) / (3 + 1)
    words = (sqrt(2) * subjects + sqrt(3) * objects) / (sqrt(2) + sqrt(3))
    scores = Comparison([first, second], make_none("en", {})).scores(slice(None))
    assert scores[0, 1] == scores[1, 0] == pytest.approx(words * sqrt(5 / 6 * 1))


ARGUMENTS = [f"{slot}:{word}" for slot, word in product(["sbj", "obj", "pp:in"], ["price", "tax", "doubt", "it"])]
TEXTS = st.lists(st.lists(st.sampled_from(ARGUMENTS), min_size=1, max_size=3).map(" ".join), min_size=1, max_size=60)


@pytest.fixture(scope="module", params=[senses, paper])
def either(request):
    return clustering(BACKGROUND, request.param)


@given(texts=TEXTS, random=st.randoms())
def test_any_uses_in_any_order_give_the_same_case_frames_with_every_filler(either, texts, random):
    found = [use(text) for text in texts]
    frames = induce(either, "raise", found)
    kept = Counter()
    for frame in frames:
        kept.update({f"{slot.slot}:{filler.word}": filler.count for slot in frame.slots for filler in slot.fillers})
    assert kept == Counter(" ".join(texts).split())
    assert induce(either, "raise", random.sample(found, len(found))) == frames


def test_a_clustering_can_go_to_a_worker_process(either):
    found = uses("obj", f"{MONEY} {TOPICS}", 3)
    assert induce(pickle.loads(pickle.dumps(either)), "raise", found) == induce(either, "raise", found)


def test_a_pronoun_does_not_glue_senses_together():
    found = uses("obj", f"{MONEY} {TOPICS}", 5) + uses("obj", "it", 60)
    groups = words_of(induce(clustering({**BACKGROUND, "raise": found}), "raise", found), "obj")
    assert [[word for word in group if word != "it"] for group in groups if group != ["it"]] == [
        TOPICS.split(),
        MONEY.split(),
    ]


def test_a_rare_verb_stays_whole():
    found = uses("obj", f"{MONEY} {TOPICS}", 2)
    assert len(induce(clustering({**BACKGROUND, "raise": found}), "raise", found)) == 1


def test_uses_of_one_kind_are_not_split():
    found = uses("obj", MONEY, 30)
    assert len(induce(clustering({**BACKGROUND, "raise": found}), "raise", found)) == 1


def test_prepositions_tell_senses_apart_where_the_words_are_the_same():
    found = uses("pp:on", TOPICS, 12) + uses("pp:for", TOPICS, 12)
    frames = induce(clustering({**BACKGROUND, "count": found}), "count", found)
    assert sorted((frame.count, frame.dominant) for frame in frames) == [(48, "pp:for"), (48, "pp:on")]


@pytest.mark.parametrize(
    ("settings", "size"), [({}, 3), ({"max_size": 2}, 2), ({"threshold": 0}, 1), ({"min_share": 1}, 1)]
)
def test_settings_make_senses_coarser(settings, size):
    found = uses("obj", f"{MONEY} {TOPICS} {THINGS}", 8)
    assert len(induce(clustering({**BACKGROUND, "raise": found}, **settings), "raise", found)) == size


def test_a_common_phrasal_verb_has_senses_though_its_verb_is_far_commoner():
    found = uses("obj", THINGS, 1000) + uses("obj", f"{MONEY} {TOPICS}", 12, "prt:up:up")
    frames = induce(clustering({**BACKGROUND, "put": found}), "put", found)
    assert words_of([frame for frame in frames if frame.phrasal], "obj") == [TOPICS.split(), MONEY.split()]


def test_a_particle_makes_a_case_frame_and_a_stray_complement_none():
    found = uses("obj", MONEY, 30) + uses("obj", MONEY, 1, "prt:up:up") + uses("infp", "go")
    frames = induce(clustering({**BACKGROUND, "pay": found}), "pay", found)
    assert [(frame.count, frame.construction) for frame in frames] == [(121, ""), (4, "prt:up")]


OWNED = uses("obj", MONEY, 20, "sbj:he") + uses("obj", MONEY, 20)


@pytest.mark.parametrize(
    ("lang", "others", "accepted", "dominants"),
    [
        ("en", uses("sbj", "he she", 20, ""), {"obj"}, ["obj"]),  # the object was lost
        ("en", uses("sbj", "he she", 20, ""), {"obj", NO_SLOTS}, ["obj", "sbj"]),
        ("en", uses("sbj", "he she", 50, ""), {"obj"}, ["obj", "sbj"]),  # too many for errors
        ("en", uses("sbj", THINGS, 12, ""), {"obj"}, ["obj", "sbj"]),  # they have subjects of their own
        ("en", uses("sbj", MONEY, 10, ""), {"obj"}, ["obj", "sbj"]),  # prices rise
        ("de", uses("sbj", MONEY, 10, ""), {"obj"}, ["obj"]),  # in a free order, those are objects
        ("de", uses("sbj", "he she", 20, ""), {"obj", NO_SLOTS}, ["obj"]),
        ("de", uses("sbj", THINGS, 12, ""), {"obj", NO_SLOTS}, ["obj", "sbj"]),
        ("en", uses("pp:at", THINGS, 5), {"obj"}, ["obj"]),
        ("en", uses("pp:at", THINGS, 5), {"obj", "pp:at"}, ["obj", "pp:at"]),
    ],
)
def test_doubtful_uses_join_a_case_frame_but_found_none(lang, others, accepted, dominants):
    found = OWNED + others
    clusters = clustering({**BACKGROUND, "own": found}, language=get_language(lang)).clusters("own", found, accepted)
    assert [cluster.dominant for cluster in clusters] == dominants
    assert sum(len(cluster.uses) for cluster in clusters) == len(found)


@pytest.mark.parametrize(
    ("objects", "is_real"), [("thing1 thing2 thing3 door tax topic", False), ("chance " * 6, True)]
)
def test_a_rare_object_is_the_parsers_unless_one_noun_is_a_habit(objects, is_real):
    bare = uses("sbj", "he she", 50, "")
    found = bare + uses("obj", objects)
    method = clustering({**BACKGROUND, "stand": found})
    sure = founders(method.space, method.language, found, {NO_SLOTS, "obj"})
    assert len(sure) == len(found if is_real else bare)


def test_new_text_without_an_object_goes_to_the_commonest_case_frame_whatever_its_subject():
    space = clustering(BACKGROUND).space
    prices = CaseFrameCounts(60, {"obj": dict.fromkeys(MONEY.split(), 15), "sbj": {"tax": 60}})
    topics = CaseFrameCounts(40, {"obj": dict.fromkeys(TOPICS.split(), 10), "sbj": {"door": 40}})
    choose = Classifier(space, "obj", [prices, topics]).choose
    assert [choose(pattern_of(use(text))) for text in ("sbj:door", "sbj:door obj:it", "obj:doubt")] == [0, 1, 1]


def test_log_dice_weighs_a_count_against_the_words_other_uses():
    found = uses("obj", "it", 5) + uses("obj", "toast", 3)
    slot = induce(clustering({**BACKGROUND, "eat": found}), "eat", found)[0].slot("obj")
    assert [filler.word for filler in slot.fillers] == ["it", "toast"]
    assert (slot.typical[0].word, slot.typical[0].log_dice) == ("toast", round(14 + log2(2 * 3 / (8 + 3)), 2))


def test_twenty_thousand_different_objects_need_no_matrix_of_them_all():
    found = [use(f"sbj:she obj:thing{n}") for n in range(20_000)]
    method = clustering(BACKGROUND)
    tracemalloc.start()
    frames = induce(method, "name", found)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert sum(len(frame.slot("obj").fillers) for frame in frames) == 20_000
    assert peak < 20_000**2 / 4  # a quarter of a byte for each pair


def test_the_objects_slot_is_the_languages_own():
    class Absolutive(Language):
        object_slot = "np:abs"

    found = uses("np:abs", THINGS, 4, "sbj:clerk") + uses("sbj", THINGS, 4, "")
    inducer = clustering({**BACKGROUND, "open": found}, paper, language=Absolutive("eu"))
    frames = induce(inducer, "open", found)
    assert {frame.dominant for frame in frames if frame.slot("np:abs")} == {"np:abs"}


def test_a_particle_that_is_taken_for_a_parsers_error_makes_no_case_frame():
    strays = [(seen, [d for d in its if d.type != "prt"]) for seen, its in uses("obj", MONEY, 2, "prt:out:out")]
    found = uses("obj", MONEY, 30) + strays
    assert [frame.construction for frame in induce(clustering({**BACKGROUND, "pay": found}), "pay", found)] == [""]


def many_verbs(**others):
    """Enough of them for a verb to have neighbours. Money and things are unlike, by the phrases that they are in."""
    corpus = {f"do{n}": uses("obj", f"deed{n} deed{n + 1}", 3) for n in range(40)}
    corpus |= {f"rely{n}": uses("pp:on", MONEY, 6) for n in range(8)}
    corpus |= {f"knock{n}": uses("pp:at", THINGS, 6) for n in range(8)}
    return {"see": BACKGROUND["see"], **corpus, **others}


@pytest.mark.parametrize(
    ("objects", "size"), [([f"{MONEY} {THINGS}"] * 4, 1), ([MONEY, MONEY, THINGS, THINGS], 2)], ids=["both", "either"]
)
def test_unlike_nouns_are_one_sense_if_the_verbs_neighbours_take_both(objects, size):
    found = uses("obj", f"{MONEY} {THINGS}", 20)
    neighbours = {f"get{n}": uses("obj", words, 6) for n, words in enumerate(objects)}
    assert len(induce(clustering(many_verbs(buy=found, **neighbours)), "buy", found)) == size


def test_a_small_set_of_nouns_is_found_among_many_that_form_none():
    found = uses("obj", " ".join(f"thing{n}" for n in range(400))) + uses("obj", MONEY, 9)
    frames = induce(clustering({**BACKGROUND, "run": found}), "run", found)
    assert [frame.count for frame in frames] == [400, 36]
    assert words_of(frames[1:], "obj") == [MONEY.split()]
