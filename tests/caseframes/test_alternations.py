"""Alternations and substitutes in made-up uses, written as `sbj:she obj:door pp:with:key`, and in small builds."""

from collections import Counter

import pytest
from parsed import conllu, unrepeated

from spacy_subcat import Lexicon, build
from spacy_subcat.caseframes.alternations import find_alternations
from spacy_subcat.caseframes.clustering import Cluster
from spacy_subcat.caseframes.similarity import has_wordnet, make_corpus
from spacy_subcat.caseframes.similarity.verb_senses import VerbSenses
from spacy_subcat.caseframes.space import WordSpace
from spacy_subcat.caseframes.substitutes import Substitutes
from spacy_subcat.caseframes.verbs import VerbSpace, verbs_table
from spacy_subcat.core.frames import join_slots
from spacy_subcat.core.observation import Dependent, Observation
from spacy_subcat.languages import Language, get_language

THINGS, PEOPLE = "door gate window lid", "man woman friend child official worker people"
GOODS, VEHICLES = "hay coal sand grain", "cart ship truck wagon"
MONEY, TOPICS = "price rent tax wage", "doubt issue question topic"
TYPES = {"pp": "prepnp", "prt": "prt", "infp": "infp"}


def uses(pattern, *classes, times=3, **features):
    """The pattern with the words of each class in turn in its `{}`."""
    found = []
    for words in list(zip(*map(str.split, classes), strict=False)) * times:
        dependents = [
            Dependent(
                TYPES.get(slot.split(":")[0], "np"),
                filler=word,
                pos="PRON" if word in ("he", "she", "it") else "NOUN",
                slot=slot if slot != "prt" else f"prt:{word}",
            )
            for slot, word in (argument.rsplit(":", 1) for argument in pattern.format(*words).split())
        ]
        frame = join_slots([each.slot for each in dependents])
        found.append((Observation("", frame=frame, dependents=dependents, **features), dependents))
    return found


def fillers_of(corpus):
    return Counter((verb, d.slot, d.filler) for verb, its in corpus.items() for _, found in its for d in found)


BACKGROUND = {
    f"verb{number}{copy}": uses("obj:{}", words)
    for number, words in enumerate([THINGS, PEOPLE, GOODS, VEHICLES, " ".join(f"thing{n}" for n in range(100))])
    for copy in "abc"
}
SPACE = WordSpace.learn(fillers_of(BACKGROUND), make_corpus("en", fillers_of(BACKGROUND)))
OPEN = uses("sbj:she obj:{}", THINGS)
GIVE = uses("obj:{} pp:to:{}", GOODS, "he she man friend")
STUFF = uses("obj:{} pp:into:{}", "hay coal", "cart ship", times=1) + uses("obj:{}", GOODS, times=1)
LOAD = uses("obj:{} pp:onto:{}", GOODS, VEHICLES) + uses("obj:{} pp:into:{}", GOODS, VEHICLES, times=1)


@pytest.mark.parametrize(
    ("found", "alternations"),
    [
        (OPEN + uses("sbj:{}", THINGS), ["causative obj sbj"]),  # the door opens
        (OPEN + uses("sbj:{}", THINGS) + uses("sbj:{}", "he she", times=6), ["causative obj sbj"]),  # he breaks, too
        (OPEN + uses("sbj:{}", PEOPLE), []),  # the man paints
        (OPEN + uses("sbj:{}", THINGS, voice="pass"), []),
        (OPEN + uses("sbj:{}", THINGS, form="part"), []),  # the door painted
        (OPEN + uses("sbj:{} prt:up", THINGS), []),
        (OPEN * 50 + uses("sbj:{}", THINGS), []),  # the parser's errors
        (uses("sbj:{0} obj:{0}", PEOPLE) + uses("sbj:{}", PEOPLE), []),  # officials meet
        (OPEN + uses("sbj:she pp:at:{}", THINGS), ["obj pp:at"]),  # she kicks at the door
        (GIVE + uses("obj:{} obj2:{}", GOODS, "he she man friend"), ["dative obj2 pp:to"]),
        (GIVE + uses("obj:{} obj2:{}", GOODS, THINGS), []),  # two phrases that the parser took for objects
        (GIVE, []),
        (LOAD + uses("obj:{} pp:with:{}", VEHICLES, GOODS), ["locative pp:onto pp:with"]),
        (LOAD + uses("obj:{} pp:with:{}", GOODS, PEOPLE), []),  # load hay with a friend
        (STUFF + uses("obj:{} pp:with:{}", "truck wagon", "sand grain", times=1), ["locative pp:into pp:with"]),
        (STUFF + uses("obj:{} pp:with:{}", "truck", "sand", times=1), []),
        (STUFF + uses("obj:{} pp:with:{}", "truck wagon", "sand grain", times=1) + uses("obj:{}", GOODS, times=7), []),
        (
            uses("obj:{} pp:from:{}", GOODS, VEHICLES) + uses("obj:{} pp:of:{}", VEHICLES, GOODS),
            ["locative pp:from pp:of"],
        ),
        (GIVE + uses("obj:{} pp:with:{}", "he she man friend", GOODS), ["pp:to pp:with"]),  # supply him with coal
    ],
)
def test_each_kind_of_alternation(found, alternations):
    for order in found, found[::-1]:
        result = find_alternations(get_language("en"), SPACE, order, [])
        assert [f"{each.kind} {each.slot} {each.other_slot}".strip() for each in result] == alternations
        assert all(each.fillers and 0 < each.strength <= 1 for each in result)


@pytest.mark.parametrize(("has_fixed_order", "slots"), [(True, [("np:abs", "sbj")]), (False, [])])
def test_a_causative_has_the_languages_own_object_and_needs_a_fixed_order(has_fixed_order, slots):
    class Absolutive(Language):
        object_slot = "np:abs"

    language = Absolutive("eu")
    language.has_fixed_order = has_fixed_order
    result = find_alternations(language, SPACE, uses("sbj:she np:abs:{}", THINGS) + uses("sbj:{}", THINGS), [])
    assert [(each.slot, each.other_slot) for each in result] == slots


@pytest.mark.parametrize(("goods", "kinds"), [("hay coal sand", ["locative"]), ("grain grain grain", [])])
def test_a_locative_with_the_case_of_tools_needs_nouns_that_change_places(goods, kinds):
    found = uses("np:acc:{} np:sub:{}", "hay coal sand", VEHICLES) + uses("np:acc:{} np:ins:{}", VEHICLES, goods)
    assert [each.kind for each in find_alternations(get_language("hu"), SPACE, found, [])] == kinds


def test_a_verb_and_its_reflexive_twin_name_each_other(tmp_path, cli):
    plain = "Zaraz//ADV/2/advmod {0}a/{0}ać/VERB:Person=3|VerbForm=Fin/0/root {1}//NOUN:Case=Acc|Gender=Neut/2/obj"
    twin = (
        "{1}//NOUN:Case=Nom|Number=Plur/2/nsubj {0}ają/{0}ać/VERB:Number=Plur|VerbForm=Fin/0/root się//PRON/2/expl:pv"
    )
    things, others = ["okno", "oko", "pudło"], ["dzieci", "siostry", "koty"]
    sentences = [plain.format(verb, word) for verb in ("otwier", "zamyk", "wybier") for word in things]
    sentences += [twin.format("otwier", word) for word in things] + [twin.format("wybier", word) for word in others]
    sentences += [plain.format(f"czyt{n % 5}", f"słowo{n}") for n in range(40)]
    (tmp_path / "in.conllu").write_text(unrepeated(conllu(*sentences * 4)), encoding="utf-8")
    build(tmp_path / "in.conllu", lang="pl", output=tmp_path / "out", similarity="corpus", progress=False)
    found = {
        verb: [(each.kind, each.slot, each.other_slot, each.other_verb, each.fillers) for each in entry.alternations]
        for verb, entry in Lexicon.from_disk(tmp_path / "out").items()
        if entry.alternations
    }
    assert found == {
        "otwierać": [("reflexive", "np:acc", "sbj", "otwierać się", things)],
        "otwierać się": [("reflexive", "sbj", "np:acc", "otwierać", things)],
    }
    assert "reflexive np:acc ~ sbj of otwierać się" in cli("show", tmp_path / "out", "otwierać").out


PRICES, QUESTIONS = uses("obj:{}", MONEY, times=10), uses("obj:{}", TOPICS, times=10)
VERBS = {
    **BACKGROUND,
    "raise": PRICES + QUESTIONS + uses("obj:{}", "hand flag", times=10),
    "increase": uses("obj:{}", MONEY, times=14),
    "put": uses("obj:{} prt:up", MONEY, times=13),
    "cut": uses("obj:{}", MONEY, times=15),
    "pay": uses("obj:{}", MONEY, times=15),
    "ask": uses("obj:{}", "question", times=30),
    "owe": uses("obj:{} pp:to:he", MONEY, times=13),
    "notice": uses("obj:{}", f"{MONEY} {TOPICS}", times=1),
}


@pytest.fixture(scope="module")
def senses(require):
    require(has_wordnet("en"), "needs a wordnet: spacy-subcat fetch-wordnet en")
    return VerbSenses("en", None)


def substitutes(corpus, senses=None):
    frames = {verb: Counter(observation.frame for observation, _ in its) for verb, its in corpus.items()}
    fillers = fillers_of(corpus)
    return Substitutes(fillers, frames, VerbSpace(verbs_table(fillers)), senses)


@pytest.mark.parametrize(
    ("cluster", "verbs"),
    [
        (Cluster(PRICES, dominant="obj"), ["increase"]),  # not *cut*, *pay* or *owe*
        (Cluster(QUESTIONS, dominant="obj"), ["ask"]),
        (Cluster(PRICES[:5], dominant="obj"), []),
        (Cluster(PRICES, dominant="obj", fixed="price"), []),
        (Cluster(PRICES, "infinitive", "obj"), []),
        (Cluster(uses("obj:{}", "it he", times=9), dominant="obj"), []),
    ],
)
def test_substitutes_have_a_case_frames_nouns_slots_and_meaning(senses, cluster, verbs):
    for corpus in VERBS, dict(reversed(VERBS.items())):
        assert substitutes(corpus, senses).of("raise", cluster) == verbs


@pytest.mark.parametrize(
    ("verb", "near", "opposite"),
    [("raise", "increase", "lower"), ("buy", "purchase", "sell"), ("open", "unlock", "shut")],
)
def test_a_wordnet_tells_near_verbs_from_opposites(senses, verb, near, opposite):
    found = senses.relatives(verb)
    assert near in found.near and opposite in found.opposites - found.near


def test_a_tab_file_gives_verbs_their_senses(senses, tmp_path):
    rows = ["02207206-v\tdeu:lemma\tkaufen", "02207206-v\tdeu:lemma\terwerben", "02242464-v\tdeu:lemma\tverkaufen"]
    (tmp_path / "de.tab").write_text("\r\n".join(rows), encoding="utf-8-sig")
    assert VerbSenses("de", str(tmp_path / "de.tab")).relatives("kaufen") == ({"kaufen", "erwerben"}, {"verkaufen"})


def test_a_substitute_has_its_usual_particle_and_needs_no_other_slot():
    corpus = {**BACKGROUND, **{verb: VERBS[verb] for verb in ("put", "owe")}, "raise": PRICES}
    assert substitutes(corpus).of("raise", Cluster(PRICES, dominant="obj")) == ["put up"]


def test_without_a_wordnet_a_substitute_needs_a_common_stem():
    verbs = ["ustalać", "ustalić", "obniżyć", "płacić", "podnieść", "znać", "liczyć", "zmienić", "podać"]
    corpus = {**BACKGROUND, **dict.fromkeys(verbs, PRICES)}
    assert substitutes(corpus).of("ustalać", Cluster(PRICES, dominant="obj")) == ["ustalić"]
