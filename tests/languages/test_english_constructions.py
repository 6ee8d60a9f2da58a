"""English constructions that must be read alike from spaCy's parse of a sentence and from its UD tree."""

from pathlib import Path

import pytest
from parsed import fillers, frames, observe, read

from spacy_subcat.components.observer import TreeObserver
from spacy_subcat.languages import get_language
from spacy_subcat.observe.by_tree import observe_tree

CASES = Path(__file__).parent.parent / "data/cases"


def written(dependent):
    """`slot=filler`, with `?` before a slot that the corpus must confirm, and a complement or kind after `/`."""
    slot = dependent.slot or f"?{dependent.alternative}"
    detail = dependent.complement or dependent.kind
    return f"{slot}={dependent.filler}" + (f"/{detail}" if detail else "")


def readings(observations):
    return {o.verb: " ".join(sorted(written(d) for d in o.dependents if d.slot or d.alternative)) for o in observations}


@pytest.fixture(scope="module")
def parse(load_model):
    return lambda text: TreeObserver("en")(load_model("en_core_web_md")(text))._.frames


TABLE = {
    "She objected to paying the fine.": {"object": "pp:to=pay/ing sbj=she", "pay": "obj=fine"},
    "They look forward to seeing you.": {"look": "pp:to=see/ing prt:forward=forward sbj=they", "see": "obj=you"},
    "They talked about what she wanted.": {"talk": "pp:about=want/kp sbj=they", "want": "obj=what sbj=she"},
    "She asked what he wanted to cook.": {
        "ask": "kp=want sbj=she",
        "want": "infp=cook sbj=he",
        "cook": "obj=what sbj=he",
    },
    "What do you think she bought?": {"think": "cp=buy sbj=you", "buy": "obj=what sbj=she"},
    "The cake that I think she baked was dry.": {
        "think": "cp=bake sbj=i",
        "bake": "obj=cake sbj=she",
        "be": "pred=dry sbj=cake",
    },
    "The rope is hard to cut.": {"be": "pred=hard sbj=rope", "cut": "obj=rope"},
    "Who did she lend the ladder to?": {"lend": "obj=ladder pp:to=who sbj=she"},
    "I didn't want to.": {"want": "infp=to sbj=i"},
    "Prices rose according to the report.": {"rise": "pp:according_to=report sbj=price"},
    "The road, she said, is closed.": {"say": "or=be sbj=she", "be": "pred=closed sbj=road"},
    'She said, "Close the door."': {"say": "or=close sbj=she", "close": "obj=door"},
    "There appears to be a leak.": {"appear": "infp=be", "be": "sbj=leak"},
}


@pytest.mark.parametrize("text", (CASES / "english.txt").read_text(encoding="utf-8").splitlines())
def test_the_cases_with_spacys_labels(parse, text):
    assert readings(parse(text)) == TABLE[text]


def test_the_cases_with_ud_labels():
    sentences = read((CASES / "trees/en-ud.conllu").read_text(encoding="utf-8"))
    assert [readings(observe_tree(sentence.tree, get_language("en"))) for sentence in sentences] == [
        {"object": "pp:to=pay/ing sbj=she", "pay": ""},
        TABLE["They talked about what she wanted."],
        {"argue": "pp:about=lie/kp sbj=they", "lie": "sbj=she"},
        TABLE["The rope is hard to cut."],
        {"think": "cp=bake sbj=i", "bake": "?obj=cake sbj=she"},
        {"wonder": "kp=want sbj=i", "want": "infp=buy sbj=she", "buy": "obj=what sbj=she"},
        TABLE["What do you think she bought?"],
        TABLE["I didn't want to."],
        {"rise": "pp:according_to=she sbj=price"},
        {"say": "or=come sbj=she", "come": "sbj=rain"},
        {"promise": "infp=leave obj=he sbj=she", "leave": "sbj=she"},
    ]


@pytest.mark.parametrize(
    ("text", "verb", "expected"),
    [
        # A preposition's complement
        ("They accused him of theft.", "accuse", "obj=he pp:of=theft sbj=they"),
        ("They accused him of lying.", "accuse", "obj=he pp:of=lie/ing sbj=they"),
        ("They argued about whether she lied.", "argue", "pp:about=lie/kp sbj=they"),
        ("That depends on how you cook it.", "depend", "pp:on=cook/kp sbj=that"),
        ("We talked about how to cook it.", "talk", "pp:about=cook/kp sbj=we"),
        ("He left before eating.", "leave", "pp:before=eat/ing sbj=he"),
        ("He left after she came.", "leave", "sbj=he"),
        ("He whispered so that she could sleep.", "whisper", "sbj=he"),
        ("He smiled as if he knew.", "smile", "sbj=he"),
        ("She walked instead of driving.", "walk", "pp:instead_of=drive/ing sbj=she"),
        ("He resigned prior to the vote.", "resign", "pp:prior_to=vote sbj=he"),
        # Gaps and moved words
        ("The box is too heavy to lift.", "lift", "?obj=box"),
        ("She is easy to talk to.", "talk", "pp:to=she"),
        ("She is eager to leave.", "leave", ""),
        ("It is hard to sleep.", "sleep", ""),
        ("It is hard to sleep.", "be", "pred=hard"),
        ("The book she said was long is here.", "say", "cp=be sbj=she"),
        ("What did she say he wanted to buy?", "buy", "obj=what sbj=he"),
        ("Who do you think left?", "think", "cp=leave sbj=you"),
        ("Who do you think left?", "leave", "sbj=who"),
        ("I wonder who she talked to.", "talk", "pp:to=who sbj=she"),
        ("He sold the cars, many of which had rusted.", "rust", "sbj=many"),
        ("This knife is hard to cut with.", "cut", "pp:with=knife"),
        ("This is the book which he said he would try to read.", "read", "obj=book sbj=he"),
        ("There is likely to be a delay.", "be", "sbj=delay"),
        ("I'd love to.", "love", "infp=to sbj=i"),
        ("You can go if you want to.", "want", "infp=to sbj=you"),
        # Whose infinitive it is
        ("She promised him to leave.", "leave", "sbj=she"),
        ("She asked him to leave.", "leave", "sbj=he"),
        ("The law requires that he leave.", "require", "cp=leave sbj=law"),
        ("They found themselves locked out.", "find", "obj=themselves pred=lock sbj=they"),
        # Quotations
        ('"Ugh," said Camille.', "say", "or=ugh sbj=camille"),
        ("He said: 'When it rains, we stay.'", "say", "or=stay sbj=he"),
        ('"Go home," she said, taking the key.', "say", "or=go sbj=she"),
        ('"Why," he asked, "did you come?"', "come", "sbj=you"),
        ('She called it "art".', "call", "obj=it pred=art sbj=she"),
        # Kinds of adverbial
        ("He behaved badly.", "behave", "advp=badly/manner sbj=he"),
        ("The meeting lasted three hours.", "last", "advp=hour/measure sbj=meeting"),
        ("The film lasts two hours.", "last", "obj=hour/measure sbj=film"),
        ("He put it there.", "put", "advp=there/place obj=it sbj=he"),
        ("She went home.", "go", "advp=home/place sbj=she"),
        ("It rose 5 percent last week.", "rise", "advp=percent/measure advp=week/time sbj=it"),
        ("It changed slightly.", "change", "advp=slightly/degree sbj=it"),
        ("He left three days ago.", "leave", "advp=ago/time sbj=he"),
        ("However, he probably only slept.", "sleep", "advp=however advp=only advp=probably sbj=he"),
        ("Sadly, he left.", "leave", "advp=sadly sbj=he"),
        ("He smiled sadly.", "smile", "advp=sadly/manner sbj=he"),
    ],
)
def test_other_sentences_of_each_kind(parse, text, verb, expected):
    assert readings(parse(text))[verb] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Prices vary depending on the season.", {"vary": "pp:depending_on"}),
        ("We chose it based on the price.", {"choose": "obj + pp:based_on"}),
        ("He resigned following the scandal.", {"resign": "pp:following"}),
        ("Given the risk, we stayed.", {"stay": "pp:given"}),
        ("She wrote to me regarding the bill.", {"write": "pp:regarding + pp:to"}),
        ("Everyone left, including the teacher.", {"leave": "pp:including"}),
        ("They sell fruit, including apples.", {"sell": "obj", "include": "obj"}),
        ("He gave a piercing cry.", {"give": "obj"}),
        ("It is a fast-growing, record-breaking firm.", {"be": "pred"}),
        ("He found the stolen car.", {"find": "obj", "steal": "obj"}),
    ],
)
def test_which_participles_are_verbs(parse, text, expected):
    assert {observation.verb: observation.frame for observation in parse(text)} == expected


# Each sentence, and its UD tree.
TWINS = {
    "Who did she lend it to": "Who//PRON:WP/4/obl did/do/AUX:VBD/4/aux she//PRON/4/nsubj lend//VERB:VB/0/root"
    " it//PRON/4/obj to//ADP/1/case",
    "There appears to be a leak": "There//PRON/2/expl appears/appear/VERB:VBZ/0/root to//PART:TO/4/mark"
    " be//VERB:VB/2/xcomp a//DET/6/det leak//NOUN/4/nsubj",
    "There seems to be a leak": "There//PRON/2/expl seems/seem/VERB:VBZ/0/root to//PART:TO/6/mark"
    " be//AUX:VB/6/cop a//DET/6/det leak//NOUN/2/xcomp",
    "It is hard to sleep": "It//PRON/3/expl is/be/AUX:VBZ/3/cop hard//ADJ/0/root to//PART:TO/5/mark"
    " sleep//VERB:VB/3/csubj",
    "That is what he wants": "That//PRON/3/nsubj is/be/AUX:VBZ/3/cop what//PRON:WP/0/root he//PRON/5/nsubj"
    " wants/want/VERB:VBZ/3/acl:relcl",
    "They talked about what she wanted": "They//PRON/2/nsubj talked/talk/VERB:VBD/0/root about//ADP/4/case"
    " what//PRON:WP/2/obl she//PRON/6/nsubj wanted/want/VERB:VBD/4/acl:relcl",
    'She said , " Bring the key . "': 'She//PRON/2/nsubj said/say/VERB:VBD/0/root ,//PUNCT/5/punct "//PUNCT/5/punct'
    ' Bring//VERB:VB/2/ccomp the//DET/7/det key//NOUN/5/obj .//PUNCT/5/punct "//PUNCT/5/punct',
    "They sell fruit , including apples": "They//PRON/2/nsubj sell//VERB:VBP/0/root fruit//NOUN/2/obj ,//PUNCT/6/punct"
    " including/include/VERB:VBG/6/case apples/apple/NOUN/3/nmod",
    "She bought apples , pears and plums from Tom and Ann": "She//PRON/2/nsubj bought/buy/VERB:VBD/0/root"
    " apples/apple/NOUN/2/obj ,//PUNCT/5/punct pears/pear/NOUN/3/conj and//CCONJ/7/cc plums/plum/NOUN/3/conj"
    " from//ADP/9/case Tom//PROPN/2/obl and//CCONJ/11/cc Ann//PROPN/9/conj",
    "He left because of the rain last week": "He//PRON/2/nsubj left/leave/VERB:VBD/0/root because//ADP/6/case"
    " of//ADP/3/fixed the//DET/6/det rain//NOUN/2/obl last//ADJ/8/amod week//NOUN/2/obl:unmarked",
}


def places(observations):
    return [
        (o.verb, o.subject, sorted((d.offset, *place(d)) for d in o.dependents if d.slot or d.alternative))
        for o in observations
    ]


def place(dependent):
    return written(dependent), dependent.phrase_offset, dependent.phrase_length, dependent.conjuncts, dependent.distance


@pytest.mark.parametrize("text", TWINS)
def test_both_schemes_give_the_same_phrases_in_the_same_places(parse, text):
    assert places(parse(text)) == places(observe("en", TWINS[text]))


def test_a_phrase_has_its_extent_conjuncts_and_distance(parse):
    text = "She bought apples, pears and plums from Tom and Ann."
    (bought,) = parse(text)

    def cut(offset, length):
        return text[bought.start + int(offset) :][: int(length)]

    assert [
        (cut(d.phrase_offset, d.phrase_length), [cut(*each.split(":")) for each in d.conjuncts.split()], d.distance)
        for d in bought.dependents
    ] == [("She", [], -1), ("apples, pears and plums", ["pears", "plums"], 1), ("from Tom and Ann", ["Ann"], 6)]


def test_there_is_an_empty_subject_through_a_raising_verb(parse):
    assert [o.subject for o in parse("There appears to be a leak.")] == ["expletive", "expletive"]


@pytest.mark.parametrize("label", ["amod", "compound"])
def test_an_active_participle_before_its_noun_is_no_occurrence(label):
    assert frames("en", f"running/run/VERB:VBG/2/{label} shoes/shoe/NOUN/0/ROOT") == {}
    both = f"piercing/pierce/VERB:VBG/4/{label} and//CCONJ/1/cc accusing/accuse/VERB:VBG/1/conj cry//NOUN/0/ROOT"
    assert frames("en", both) == {}


@pytest.mark.parametrize(
    ("parser_error", "expected"),
    [
        (
            "We//PRON/2/nsubj raised/raise/VERB:VBD/0/ROOT prices/price/NOUN/2/dobj 50//NUM/5/nummod"
            " cents/cent/NOUN/2/dobj",
            {"raise": "advp=cent/measure obj=price sbj=we"},
        ),
        (
            "We//PRON/2/nsubj paid/pay/VERB:VBD/0/ROOT him/he/PRON/2/dobj 50//NUM/5/nummod cents/cent/NOUN/2/dobj",
            {"pay": "obj2=he obj=cent sbj=we"},
        ),
        (
            "It//PRON/3/nsubjpass was/be/AUX:VBD/3/auxpass raised/raise/VERB:VBN/0/ROOT 5//NUM/5/nummod"
            " cents/cent/NOUN/3/dobj to//ADP/3/prep 9//NUM/6/pobj",
            {"raise": "advp=cent/measure obj=it pp:to=<num>"},
        ),
        (
            "We//PRON/2/nsubj met/meet/VERB:VBD/0/ROOT poet//NOUN/2/dobj Li//PROPN/2/dobj",
            {"meet": "obj=poet sbj=we"},
        ),
        (
            "Put//VERB:VB/0/ROOT it//PRON/1/dobj in//ADP/1/prt boxes/box/NOUN/1/dobj",
            {"put": "obj=it pp:in=box"},
        ),
        (
            "Put//VERB:VB/0/ROOT pressure//NOUN/1/dobj on//ADP/2/prep them/they/PRON/3/pobj",
            {"put": "?pp:on=they obj=pressure"},
        ),
        ("I//PRON/2/nsubj tried/try/VERB:VBD/0/ROOT to//ADP:IN/2/prep", {"try": "infp=to sbj=i"}),
        (
            "I//PRON/2/nsubj object//VERB:VBP/0/ROOT to//PART:TO/4/aux paying/pay/VERB:VBG/2/xcomp",
            {"object": "pp:to=pay/ing sbj=i", "pay": ""},
        ),
        (
            "Prices/price/NOUN/2/nsubj rose/rise/VERB:VBD/0/ROOT ,//PUNCT/2/punct he//PRON/5/nsubj"
            " said/say/VERB:VBD/2/conj",
            {"rise": "sbj=price", "say": "?or=rise sbj=he"},
        ),
        (
            "rights/right/NOUN/0/ROOT to//PART:TO/3/aux form//VERB:VB/1/acl or//CCONJ/3/cc belong//VERB:VB/3/conj"
            " to//ADP/5/prep unions/union/NOUN/6/pobj",
            {"form": "?obj=union", "belong": "pp:to=union"},
        ),
    ],
)
def test_a_parsers_error_is_mended_or_left_to_the_corpus(parser_error, expected):
    assert readings(observe("en", parser_error)) == expected


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        (
            '"//PUNCT/5/punct Rubbish//NOUN/5/nsubj !//PUNCT/5/punct "//PUNCT/5/punct cried/cry/VERB:VBD/0/root'
            " the//DET/7/det cook//NOUN/5/obj",
            {"or": "rubbish", "sbj": "cook"},
        ),
        (
            'His//PRON/2/nmod:poss film//NOUN/8/nsubj ,//PUNCT/2/punct "//PUNCT/5/punct Jaws//PROPN/2/appos'
            ' ,//PUNCT/5/punct "//PUNCT/5/punct made/make/VERB:VBD/0/root money//NOUN/8/obj',
            {"sbj": "film", "obj": "money"},
        ),
    ],
)
def test_the_noun_after_a_quotation_and_its_verb_is_the_speaker(sentence, expected):
    assert fillers(observe("en", sentence)[0]) == expected
