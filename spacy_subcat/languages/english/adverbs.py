"""What an English adverb or a bare noun phrase says about its verb: where, when, how, or how much."""

from typing import Final

from ...core.tree import Tree, lower
from ..base import words

PLACE: Final = """aboard above abroad across afar ahead along aloft anywhere apart around ashore aside away back
    backward backwards behind below beneath beyond close closer down downhill downstairs downstream downtown downward
    downwards east eastward eastwards elsewhere everywhere far farther forth forward forwards globally here hither home
    homeward in indoors inland inside inward inwards left locally nationally nationwide near nearby nearer north
    northward northwards nowhere off offshore on online onward onwards out outdoors outside outward outwards over
    overboard overhead overseas past round sideways somewhere south southward southwards there thence thither through
    underground underneath up uphill upstairs upstream upward upwards west westward westwards whence where wherever
    whither within worldwide yonder"""
TIME: Final = """afterward afterwards again ago already always annually before beforehand briefly commonly constantly
    continually currently daily earlier early eventually ever finally first forever formerly frequently henceforth
    historically hitherto hourly immediately indefinitely initially instantly last late lately later meanwhile monthly
    never newly next nightly now nowadays occasionally often once originally overnight periodically permanently
    presently previously quarterly rarely recently regularly repeatedly seldom shortly simultaneously since sometime
    sometimes soon sooner still subsequently temporarily then thereafter today tomorrow tonight twice usually weekly
    when whenever yearly yesterday yet"""
DEGREE: Final = """absolutely almost altogether appreciably barely completely considerably deeply enormously enough
    entirely exceedingly excessively extremely fully further greatly half hardly highly hugely immensely largely least
    less little marginally more most much nearly partially partly quite rather scarcely significantly slightly somewhat
    substantially sufficiently thoroughly totally tremendously utterly vastly very virtually wholly"""
MANNER: Final = """alike alone aloud best better fast faster fine hard harder hardest how ill loud louder right straight
    tight together well worse worst wrong"""
KINDS: Final = {
    word: kind
    for kind, text in (("place", PLACE), ("time", TIME), ("degree", DEGREE), ("manner", MANNER))
    for word in text.split()
} | {"long": "measure", "longer": "measure"}
# These judge, connect or focus the sentence, and say nothing of how the thing was done.
SENTENCE_ADVERBS: Final = words(
    """accordingly actually additionally admittedly allegedly alternatively apparently approximately arguably basically
    certainly chiefly consequently conversely definitely especially essentially evidently exactly exclusively firstly
    fortunately fundamentally generally hopefully ideally importantly incidentally inevitably interestingly ironically
    lastly likely literally luckily mainly merely mostly namely necessarily normally notably obviously only ordinarily
    ostensibly particularly possibly potentially practically predominantly presumably primarily principally probably
    purely really regrettably reportedly respectively secondly seemingly simply solely specifically supposedly surely
    surprisingly thankfully theoretically thirdly traditionally truly typically ultimately undoubtedly unfortunately
    unquestionably"""
)
DAYS: Final = words("today tomorrow tonight yesterday")
DATES: Final = DAYS | words(
    """monday tuesday wednesday thursday friday saturday sunday january february march april may june july august
    september october november december"""
)
PERIODS: Final = words(
    """afternoon age autumn century day decade evening fall fortnight hour instant life lifetime minute moment month
    morning night quarter season second semester spring summer time week weekend while winter year"""
)
# With one of these a period says when, and without them how long: "last week", "a week".
POINTERS: Final = words("each every following last next previous same that these this those")
UNITS: Final = PERIODS | words(
    """% acre centimeter centimetre degree foot gram inch kilo kilogram kilometer kilometre km meter metre mile ounce
    pct percent ton tonne yard"""
)
AMOUNTS: Final = UNITS | words("bit deal distance fraction little lot point step")


def adverb_kind(tree: Tree, word: int) -> str:
    form = lower(tree.form[word])
    if tree.upos[word] in ("NOUN", "PROPN", "NUM", "SYM"):
        return noun_kind(tree, word) or KINDS.get(form, "")
    kind = KINDS.get(form)
    if kind == "measure" and lower(tree.form[word - 1]) in ("no", "any"):  # "no longer"
        return "time"
    if kind and kind != "manner":
        return kind
    # Set off by a comma before its verb, a manner adverb comments on the sentence: "Sadly, he left".
    if form in SENTENCE_ADVERBS or (word < tree.head[word] and tree.form[word + 1] == ","):
        return ""
    return "manner" if kind or form.endswith("ly") else ""


def noun_kind(tree: Tree, noun: int) -> str:
    """The kind that a noun phrase has if it is an adverbial."""
    lemma = lower(tree.lemma[noun])
    if lemma in DATES:
        return "time"
    if lemma not in PERIODS and lemma != "way":
        return "measure" if lemma in AMOUNTS or tree.upos[noun] == "NUM" or tree.child(noun, ("nummod",)) else ""
    before = [lower(tree.form[child]) for child in tree.children[noun] if child < noun]
    if lemma in PERIODS:
        is_frequency = lemma == "time" and lower(tree.form[noun]) == "times"
        is_point = any(word in POINTERS for word in before) or (before == ["one"] and noun < tree.head[noun])
        return "time" if is_frequency or is_point else "measure"
    return "measure" if "long" in before or "all" in before else "manner"
