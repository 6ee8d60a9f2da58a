"""Idioms are found, named and matched in parsed sentences, among the free uses of their verb."""

import json
from collections import Counter
from dataclasses import asdict, replace
from itertools import cycle
from random import Random

import pytest

from spacy_subcat.caseframes import Cluster
from spacy_subcat.caseframes.factories import senses
from spacy_subcat.caseframes.idioms import IdiomMatcher, find_idioms, idiom_name
from spacy_subcat.caseframes.idioms.finding import candidates
from spacy_subcat.caseframes.idioms.scoring import WEIGHTS
from spacy_subcat.caseframes.induction import CaseFrameInducer
from spacy_subcat.caseframes.similarity import make_none
from spacy_subcat.caseframes.space import WordSpace
from spacy_subcat.core.entry import Entry
from spacy_subcat.core.observation import Source
from spacy_subcat.examples import ExampleChooser
from spacy_subcat.filters.counts import Counts
from spacy_subcat.languages import get_language
from spacy_subcat.workbench.terminal import render_entry

from ..parsed import observe

ENGLISH = get_language("en")
FILES = ["letters", "news", "novels", "papers", "speeches", "talk"]
PREPOSITIONS = ["across", "after", "along", "at", "behind", "for", "from", "on", "through", "to", "under", "with"]
SHE = "She//PRON:PRP/2/nsubj"
TOOK = f"{SHE} took/take/VERB:VBD/0/root"
NOUN = "NOUN:Number=Sing"
PLACE = f"{TOOK} place//{NOUN}/2/obj"
ADVANTAGE = f"{TOOK} advantage//{NOUN}/2/obj of//ADP/5/case us//PRON/3/nmod"
ACCOUNT = f"{TOOK} it//PRON/2/obj into//ADP/5/case account//{NOUN}/2/obl"
USUAL_PLACE = f"{TOOK} his//PRON/5/nmod:poss usual//ADJ/5/amod place//{NOUN}/2/obj"
STAKE = f"{TOOK} a//DET/4/det stake//{NOUN}/2/obj"
PLACES = f"{TOOK} places/place/NOUN:Number=Plur/2/obj"


def use(sentence, file="news", number=0, lang="en"):
    """The filter is taken to have found *into account* an adjunct."""
    observation = observe(lang, sentence)[0]
    observation.source = Source(file, f"{file}-{number}", " ".join(word.split("/")[0] for word in sentence.split()))
    return observation, [d for d in observation.dependents if d.slot not in ("", "pp:into")]


def spread(*sentences, times=24, files=FILES, step=1000, lang="en"):
    places = zip(range(times), cycle(sentences), cycle(files), strict=False)
    return [use(sentence, file, at * step, lang) for at, sentence, file in places]


def free(files=FILES, prepositions=PREPOSITIONS):
    """A verb with many prepositions is a light one."""
    objects = [f"{TOOK} a//DET/4/det thing{n}//{NOUN}/2/obj" for n in range(60)]
    others = [f"{objects[n]} {word}//ADP/6/case spot{n}//{NOUN}/2/obl" for n, word in enumerate(prepositions)]
    return spread(*others, *objects, times=60, files=files)


def inducer(uses):
    counts = Counts(ENGLISH)
    counts.fillers.update(("take", d.slot, d.filler) for observation, _ in uses for d in observation.dependents)
    counts.fillers.update({("see", "obj", word): 5 for _, _, word in list(counts.fillers)})
    similarity = make_none("en", counts.fillers)
    space = WordSpace.learn(counts.fillers, similarity)
    return CaseFrameInducer(ENGLISH, senses(counts, similarity, space), similarity, space)


def case_frames(uses):
    method = inducer(uses)
    return method.case_frames("take", method.clusters("take", uses), ExampleChooser(method.language, 30, uses))


def idioms(uses):
    return {frame.idiom: frame for frame in case_frames(uses) if frame.idiom}


def matcher(frames):
    return IdiomMatcher(json.loads(json.dumps([asdict(frame) for frame in frames])))


@pytest.fixture(scope="module")
def corpus():
    return (
        free()
        + spread(PLACE)
        + spread(ADVANTAGE, ADVANTAGE.replace("us/", "them/"))
        + spread(ACCOUNT, ACCOUNT.replace("it/", "them/"))
        + spread(USUAL_PLACE, PLACES, times=4)
    )


def test_a_verb_has_several_idioms_and_one_may_have_been_an_adjunct(corpus):
    found = idioms(corpus)
    assert {name: (frame.dominant, frame.fixed, frame.count) for name, frame in found.items()} == {
        "take place": ("obj", "place", 24),
        "take advantage of": ("obj", "advantage", 24),
        "take into account": ("pp:into", "account", 24),
    }
    assert [example.text for example in found["take place"].examples] == ["She took place"]
    items = render_entry(Entry("take", 1, case_frames=list(found.values())), 1, 0)
    assert any("take place (take:" in item.renderable.plain for item in items if hasattr(item, "renderable"))


@pytest.mark.parametrize(
    ("uses", "files", "is_idiom"),
    [
        (spread(PLACE), FILES, True),
        (spread(PLACE, files=["all"]), ["all"], True),
        (spread(PLACE, files=["all"], step=1), ["all"], False),  # one passage
        (spread(STAKE), FILES, True),
        (spread(STAKE, files=["news"]), FILES, False),  # a stock phrase of one genre
        (spread(PLACE, times=3), FILES, False),
        (spread(*(USUAL_PLACE.replace("usual", f"fine{n}") for n in range(24))), FILES, False),
    ],
)
def test_an_idiom_has_one_wording_in_different_texts(uses, files, is_idiom):
    assert bool(idioms(free(files) + uses)) == is_idiom


@pytest.mark.parametrize(
    ("prepositions", "endings", "is_idiom"),
    [
        (PREPOSITIONS[:5], [""], True),
        ([], [""], False),  # no light verb
        (PREPOSITIONS[:5], ["", f"and//CCONJ/6/cc seat//{NOUN}/4/conj"], False),
        (PREPOSITIONS[:5], [f"{word}//ADP/6/case us//PRON/4/nmod" for word in PREPOSITIONS], False),
        (PREPOSITIONS[:5], ["in//ADP/6/case us//PRON/4/nmod"], True),
    ],
)
def test_a_rare_idiom_needs_a_light_verb_and_a_noun_that_is_not_freely_extended(prepositions, endings, is_idiom):
    uses = free(prepositions=prepositions) + spread(*(f"{STAKE} {ending}".strip() for ending in endings), times=4)
    assert bool(find_idioms(inducer(uses).space, ENGLISH, uses)) == is_idiom


def test_a_noun_that_names_an_action_counts_only_with_a_light_verb():
    def action(prepositions, verbs):
        uses = free(prepositions=prepositions) + spread(STAKE)
        found = candidates(inducer(uses).space, ENGLISH, uses, verbs)
        return next(features.of(each)["action"] for features, each in found if each.key[2] == "stake")

    many = [f"prep{n}" for n in range(40)]
    assert action(many, {"stake"}) > action(many, {"look"}) == action([], {"stake"}) == 0


@pytest.mark.parametrize(("times", "is_idiom"), [(2, False), (3, True)])
def test_three_passages_are_enough_in_a_large_corpus(times, is_idiom):
    uses = free() + spread(PLACE, times=times)
    space = inducer(uses).space
    space.total = 1_000_000
    assert bool(find_idioms(space, ENGLISH, uses)) == is_idiom


def test_each_feature_has_a_weight_and_substitutes_only_lower_the_score(corpus):
    features, candidate = next(candidates(inducer(corpus).space, ENGLISH, corpus))
    assert {*features.of(candidate), "substitutes"} == set(WEIGHTS)
    assert WEIGHTS["substitutes"] < 0


@pytest.mark.parametrize(
    ("sentence", "idiom"),
    [
        (PLACE, "take place"),
        (f"{PLACE} in//ADP/5/case town//{NOUN}/3/nmod", "take place"),
        (f"{TOOK} them//PRON/2/obj into//ADP/5/case account//{NOUN}/2/obl", "take into account"),
        (USUAL_PLACE, ""),
        (PLACES, ""),
        (f"{TOOK} the//DET/4/det place//{NOUN}/2/obj", ""),
        (f"{TOOK} over//ADP/2/compound:prt place//{NOUN}/2/obj", ""),
    ],
)
def test_new_text_is_an_idiom_only_in_its_usual_forms(corpus, sentence, idiom):
    frames = case_frames(corpus)
    observation, arguments = use(sentence)
    name = matcher(frames).match((replace(observation, source=None), arguments)) or ""
    assert {frame.name: frame.idiom for frame in frames}.get(name, "") == idiom


@pytest.mark.parametrize("seed", range(3))
def test_each_use_is_matched_with_its_own_cluster_in_any_order(corpus, seed):
    both = f"{TOOK} place//{NOUN}/2/obj into//ADP/5/case account//{NOUN}/2/obl"
    uses = corpus + spread(both, times=2)
    Random(seed).shuffle(uses)
    method = inducer(uses)
    clusters = find_idioms(method.space, ENGLISH, uses)
    frames = method.case_frames("take", clusters)
    own = {id(each[0]): frame.name for frame, cluster in zip(frames, clusters, strict=True) for each in cluster.uses}
    assert [matcher(frames).match(each) for each in uses] == [own.get(id(each[0])) for each in uses]
    assert Counter(own.values()) == {"take:1": 24, "take:2": 26, "take:3": 24}


def test_an_idiom_saved_without_forms_is_any_argument_with_its_filler():
    saved = IdiomMatcher([{"name": "take:2", "construction": "", "dominant": "obj", "fixed": "place"}])
    assert [saved.match(use(sentence)) for sentence in (PLACE, USUAL_PLACE, ADVANTAGE)] == ["take:2", "take:2", None]


PUT = f"{SHE} put//VERB:VBD/0/root"
MIND = f"{SHE} made/make/VERB:VBD/0/root up//ADP/2/compound:prt her//PRON/5/nmod:poss mind//{NOUN}/2/obj"
FINITE = "VERB:VerbForm=Fin/0/root"


@pytest.mark.parametrize(
    ("lang", "sentence", "cluster", "name"),
    [
        (
            "en",
            f"{PUT} an//DET/4/det end//{NOUN}/2/obj to//ADP/6/case war//{NOUN}/2/obl",
            ("", "obj", "end"),
            "put an end to",
        ),
        ("en", MIND, ("prt:up", "obj", "mind"), "make up one's mind"),
        ("en", f"{PUT} up//ADP/2/compound:prt it//PRON/2/obj", ("prt:up",), "put up"),
        ("en", f"{PUT} up//ADP/2/compound:prt with//ADP/5/case it//PRON/2/obl", ("prt:up",), "put up with"),
        ("en", f"Suit//{NOUN}/3/nsubj:pass was/be/AUX/3/aux:pass filed/file/VERB:VBN/0/root", None, "file suit"),
        (
            "pl",
            f"Bierze/brać/{FINITE} pod//ADP/3/case uwagę/uwaga/NOUN:Case=Acc/1/obl",
            (),
            "brać pod uwagę",
        ),
        ("hu", f"Részt/rész/NOUN:Case=Acc/2/obj vesz//{FINITE}", (), "részt vesz"),
        ("hu", f"Az//DET/2/det igát/iga/NOUN:Case=Acc/3/obj húzza/húz/{FINITE}", (), "igát húz"),
        ("hu", f"Szem//NOUN:Case=Nom/3/obl előtt//ADP/1/case tart//{FINITE}", (), "szem előtt tart"),
    ],
)
def test_the_name_has_the_usual_words_in_their_order(lang, sentence, cluster, name):
    uses = spread(sentence, sentence.replace("war/", "crime/").replace("it//", "that//"), times=4, lang=lang)
    observation = uses[0][0]
    if cluster is None:
        uses += spread(f"{SHE} filed/file/VERB:VBD/0/root suit//{NOUN}/2/obj", times=2)
    cluster = cluster or next(("", d.slot, d.filler) for d in observation.dependents if d.pos == "NOUN")
    assert idiom_name(get_language(lang), observation.verb, Cluster(uses, *cluster)) == name


def test_a_case_frame_with_a_particle_is_named_as_a_phrasal_verb():
    uses = free() + spread(f"{TOOK} off//ADP/2/compound:prt", times=6)
    assert [(frame.phrasal, frame.idiom) for frame in case_frames(uses) if frame.construction] == [("take off", "")]


@pytest.mark.parametrize("files", [1, 2, 50])
def test_how_a_corpus_is_cut_into_files_makes_no_difference(files):
    uses = free() + spread(PLACE) + spread(ADVANTAGE, files=["news"]) + spread(ACCOUNT, times=6)
    wanted = {name: frame.count for name, frame in idioms(uses).items()}
    for at, (observation, _) in enumerate(uses):
        observation.source.file = f"part{at % files}"
    assert {name: frame.count for name, frame in idioms(uses).items()} == wanted
    assert "take place" in wanted
