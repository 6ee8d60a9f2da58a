"""A folder's lexicon is an ordinary gzip file, of which one entry can be read alone."""

import gzip
import pickle
import random
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_subcat import Lexicon, SubcatError, build
from spacy_subcat.lexicon import gzipped
from spacy_subcat.lexicon.gzipped import GzippedLines, gzip_members

FILE = "lexicon.jsonl.gz"


@given(st.lists(st.tuples(st.sampled_from([b"a", b"\r", "ż".encode()]), st.sampled_from([1, 7, 100_000])), max_size=12))
def test_any_lines_come_back_and_any_tool_unpacks_them(parts):
    lines = [text * count for text, count in parts]
    data = b"".join(gzip_members(lines))
    assert list(GzippedLines(data)) == lines and list(pickle.loads(pickle.dumps(GzippedLines(data, 1)))) == lines[1:]
    assert gzip.decompress(data).split(b"\n") == [*lines, b""]


@pytest.mark.parametrize(("name", "change"), [("lexicon.jsonl", bytes), (FILE, gzip.compress)])
def test_it_opens_after_another_program_has_unpacked_or_packed_it(demo, tmp_path, name, change):
    folder = shutil.copytree(demo("en").folder, tmp_path / "copy")
    text = gzip.decompress((folder / FILE).read_bytes())
    (folder / FILE).unlink()
    (folder / name).write_bytes(change(text))
    assert Lexicon.from_disk(folder).to_bytes() == Lexicon.from_disk(folder / name).to_bytes() == text
    build(folder, output=folder, case_frames=False, progress=False)
    assert [path.name for path in folder.glob("lexicon*")] == [FILE]


def test_the_header_is_checked_too(demo, tmp_path):
    demo("en").to_disk(tmp_path)
    data = bytearray((tmp_path / FILE).read_bytes())
    data[data.index(gzipped.START, 1) - 8] ^= 1
    with pytest.raises(SubcatError, match="damaged"):
        Lexicon.from_bytes(bytes(data))


def test_damage_is_an_error_and_never_another_entry(demo, tmp_path, monkeypatch):
    monkeypatch.setattr(gzipped, "BLOCK_BYTES", 20_000)
    demo("en").to_disk(tmp_path)
    data, rng, errors = (tmp_path / FILE).read_bytes(), random.Random(0), 0
    for turn in range(300):
        at = rng.randrange(40 if turn % 3 == 2 else len(data))
        damaged = data[:at] + bytes([data[at] ^ 1 << rng.randrange(8)]) + data[at + 1 :] if turn % 3 else data[:at]
        try:
            assert Lexicon.from_bytes(damaged).to_bytes() == demo("en").to_bytes()
        except SubcatError:
            errors += 1
    assert errors > 250
