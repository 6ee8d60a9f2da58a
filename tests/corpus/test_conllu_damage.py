from hypothesis import given, settings
from hypothesis import strategies as st
from parsed import read

from spacy_subcat import SubcatError

WORDS = st.sampled_from(["a", "_", "#", "é", "10 000", " a", "😀", "abcdefghijklmno", "abcdefghijklmnop", "ż" * 8])
TAGS = st.sampled_from(["NOUN\tNN\t_", "VERB\t_\tMood=Ind|Tense=Past", "_\t_\t_", "X\t_\t" + "A=b|" * 120])
ENDS = st.sampled_from(["_\t_", "_\tSpaceAfter=No", "2:obj\tGloss=x|SpaceAfter=No", "_\tSpaceAfter=N"])


@st.composite
def sentences(draw):
    """Mostly trees; some with a cycle, without a parse, or damaged."""
    size, kind = draw(st.integers(1, 6)), draw(st.sampled_from(["tree", "tree", "any", "tags"]))
    lines = []
    for word in range(1, size + 1):
        head = "_" if kind == "tags" else draw(st.integers(0, word - 1 if kind == "tree" else size + 1))
        label = draw(st.sampled_from(["obj", "obl:arg", "root", *["_"] * (kind != "tree")]))
        lines.append("\t".join(map(str, [word, draw(WORDS), draw(WORDS), draw(TAGS), head, label, draw(ENDS)])))
    text = "\n".join(lines)
    if draw(st.integers(0, 3)):
        return text
    at = draw(st.integers(0, len(text)))
    return text[:at] + draw(st.text("\t\n#-._019 ", max_size=2)) + text[at + draw(st.integers(0, 2)) :]


def outcome(text):
    try:
        return read(text)
    except SubcatError as error:
        return str(error)


@settings(max_examples=300)
@given(st.lists(sentences(), min_size=1, max_size=2))
def test_any_damage_is_a_clear_error_and_a_sentence_reads_alike_with_any_spacing(some):
    text = "\n\n".join(some)
    found = outcome(text)
    if isinstance(found, str):
        assert found.startswith("test.conllu:")
    else:
        assert [s.tree.head for s in found] == [s.tree.head for s in outcome(text.replace("\n", " \n"))]
