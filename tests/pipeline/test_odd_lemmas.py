"""Words of the corpus in slot names and verb keys."""

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st
from parsed import conllu, frames, unrepeated

from spacy_subcat import build, registry
from spacy_subcat.core.frames import join_slots, slot_name, split_frame
from spacy_subcat.languages import Language
from spacy_subcat.lexicon.occurrences import observations_by_verb
from spacy_subcat.parallel.runners import open_runner
from spacy_subcat.pipeline.learn.method import Method
from spacy_subcat.pipeline.learn.passes import learn
from spacy_subcat.settings import load_settings
from spacy_subcat.store.parquet import read_description, write_parquet

ADD = "We//PRON/2/nsubj add//VERB:VBP/0/root salt//NOUN/2/obj x/{}/ADP/5/case pepper//NOUN/2/obl"
FEAR = "Bojí/{}/VERB/0/root se//PRON/1/{} {}/pes/NOUN:Case=Gen/1/obj"


def built(folder, text, lang, name="in.conllu", **options):
    (folder / name).write_text(text, encoding="utf-8")
    return build(folder / name, lang=lang, output=folder / "out", similarity="corpus", progress=False, **options)


@given(st.text("ab+: \t\u00a0-", min_size=1), st.sampled_from(["", ":dat"]))
def test_any_word_makes_one_slot(word, case):
    slot = slot_name(f"pp:{word}{case}", word)
    assert split_frame(join_slots([slot, "obj"])) == ["obj", slot]
    assert (slot.count(":"), slot.split()) == (1 + bool(case), [slot])
    assert slot_name(slot, word) == slot


@pytest.mark.parametrize(
    ("lemma", "slot"), [("+", "pp:plus"), ("a+b", "pp:a_plus_b"), (":", "pp:colon"), ("a~b", "pp:a_b")]
)
def test_an_adposition_with_a_sign_of_the_notation(tmp_path, cli, lemma, slot):
    text = unrepeated(conllu(*[ADD.format(lemma)] * 9)).replace("a~b", "a b")
    lexicon = built(tmp_path, text, "en")
    assert [frame.slots for frame in lexicon["add"].dependents] == [["obj", slot]]
    assert len(list(lexicon.concordance("add", observed=f"obj + {slot}"))) == 9
    assert cli("report", lexicon.folder, "--output", tmp_path / "site").status == 0


def test_a_particle_with_one():
    assert frames("en", "Add//VERB:VB/0/root +//ADP/1/compound:prt") == {"add": "prt:plus"}


def test_in_an_obs_file(tmp_path):
    lexicon = built(tmp_path, "dodać 9 aff:inf <prepnp:+:sól:acc>\n#= 4 1.slot=prepnp:+:acc\n", "pl", "in.obs")
    assert [(frame.frame, frame.count) for frame in lexicon["dodać"].dependents] == [("prepnp:plus:acc", 9)]


def test_in_a_store_that_has_the_sign_itself(tmp_path):
    lexicon = built(tmp_path, unrepeated(conllu(*[ADD.format("+")] * 9)), "en")
    (shard,) = lexicon.observations().shards
    table = pq.read_table(shard)
    rows = table.to_pylist()
    for row in rows:
        row["frame"], row["dependents"][-1]["slot"] = "obj + pp:+", "pp:+"
    write_parquet(shard, pa.Table.from_pylist(rows, table.schema), read_description(shard))
    again = learn(lexicon.observations(), Method(load_settings(lexicon.settings)), with_phrases=False)
    assert again.record("add") == lexicon.record("add")


def assert_one_entry(lexicon, verb, count):
    assert lexicon.header.verbs[verb] == lexicon[verb].count == len(list(lexicon.concordance(verb))) == count
    assert [len(found) for key, found in observations_by_verb(lexicon) if key == verb] == [count]
    assert not list(lexicon.compare(lexicon))


def test_a_lemma_with_its_marker_joins_the_marked_verb(tmp_path, cli):
    sentences = [
        FEAR.format("bát", "expl:pv", "psa"),
        FEAR.format("bát_se", "dep", "psů"),
        FEAR.format("bát_se", "expl:pv", "pejska"),
    ]
    lexicon = built(tmp_path, unrepeated(conllu(*sentences * 3)).replace("bát_se", "bát se"), "cs")
    assert list(lexicon) == ["bát se"]
    assert_one_entry(lexicon, "bát se", 9)
    assert cli("report", lexicon.folder, "--output", tmp_path / "site").status == 0


def test_a_language_of_this_process_that_gives_two_lemmas_one_key(tmp_path):
    @registry.languages.register("qaa")
    class Respelling(Language):
        def verb_key(self, observation):
            return observation.lemma.replace("our", "or"), None

        def tally(self, observations):
            return {"seen": len(observations)}

        def constraints(self, observations, norms):
            assert norms["seen"] == 6
            return []

    text = unrepeated(conllu(*[f"Colour/{lemma}/VERB/0/root it//PRON/1/obj" for lemma in ("colour", "color")] * 3))
    lexicon = built(tmp_path, text, "qaa")
    assert_one_entry(lexicon, "color", 6)
    with open_runner(2) as runner:
        again = learn(
            lexicon.observations(), Method(load_settings(lexicon.settings)), runner=runner, with_phrases=False
        )
    assert list(map(again.record, again)) == list(map(lexicon.record, lexicon))
