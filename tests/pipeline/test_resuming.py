"""Long builds: interrupted, grown, merged, run in parallel and on a cluster."""

import gzip
import importlib.util
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from parsed import DEMO, unrepeated

from spacy_subcat import SubcatError, build
from spacy_subcat.pipeline.ingest import sharding as writing
from spacy_subcat.store import sorting

FILES = 12
QUICK = {"lang": "en", "similarity": "corpus", "progress": False}
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and resource limits")


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpus")
    text = (DEMO / "en.conllu").read_text(encoding="utf-8")
    for number in range(FILES):
        (folder / f"{number:02}.conllu").write_text(text.replace("sent_id = ", f"sent_id = {number}") * 5, "utf-8")
    return folder


@pytest.fixture(scope="module")
def unbroken(corpus, tmp_path_factory):
    return build(corpus, output=tmp_path_factory.mktemp("unbroken"), **QUICK).to_bytes()


def command(corpus, output, *options):
    arguments = ["build", corpus, "--lang", "en", "--similarity", "corpus", "--output", output, *options]
    return [sys.executable, "-m", "spacy_subcat", *map(str, arguments)]


def shards(output):
    return {path.name: path.stat().st_mtime_ns for path in output.glob("observations/*.parquet")}


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@posix_only
@pytest.mark.parametrize(("name", "jobs"), [("SIGKILL", 1), ("SIGINT", 2)])
def test_an_interrupted_build_goes_on_from_its_shards(corpus, unbroken, tmp_path, name, jobs):
    arguments = command(corpus, tmp_path, "--jobs", jobs)
    with subprocess.Popen(arguments, stderr=subprocess.PIPE, start_new_session=True) as process:
        wait_for(lambda: len(shards(tmp_path)) >= 2)
        os.killpg(process.pid, getattr(signal, name))
        assert b"Traceback" not in process.communicate()[1]
    finished = shards(tmp_path)
    assert not (tmp_path / "lexicon.jsonl.gz").exists()
    subprocess.run(arguments, check=True, capture_output=True)
    assert gzip.decompress((tmp_path / "lexicon.jsonl.gz").read_bytes()) == unbroken
    assert finished.items() <= shards(tmp_path).items()
    assert len(list((tmp_path / "observations").iterdir())) == FILES


@posix_only
@pytest.mark.parametrize("largest_file", [10_000, 60_000], ids=["while reading", "while learning"])
def test_a_disk_that_fills_up(corpus, unbroken, tmp_path, largest_file):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file))

    result = subprocess.run(command(corpus, tmp_path), preexec_fn=limit, capture_output=True, text=True)
    assert result.returncode == 1 and result.stderr.splitlines()[-1].startswith("Error: ")
    assert "Traceback" not in result.stderr
    assert len(shards(tmp_path)) == (FILES if largest_file > 10_000 else 0)
    assert build(corpus, output=tmp_path, **QUICK).to_bytes() == unbroken


def test_only_new_and_changed_files_are_read(tmp_path):
    files = [tmp_path / f"{name}.conllu" for name in "abc"]
    for file in files:
        text = (DEMO / "en.conllu").read_text(encoding="utf-8")
        file.write_text(text.replace("sent_id = ", f"sent_id = {file.stem}:"), "utf-8")
    output = tmp_path / "out"
    once = build(files[:2], output=output, **QUICK)["depend"].count // 2
    before = shards(output)
    build(files[:2], output=output, filter="llr", **QUICK)
    assert shards(output) == before
    files[1].write_text(files[1].read_text(encoding="utf-8").replace("\tdepend\tVERB", "\trely\tVERB"), "utf-8")
    lexicon = build(files, output=output, **QUICK)
    assert (lexicon["depend"].count, lexicon["rely"].count) == (2 * once, once)
    assert (len(shards(output)), len(before.items() & shards(output).items())) == (3, 1)


def test_another_parser_is_noticed(load_model, tmp_path):
    (tmp_path / "a.txt").write_text("She gave him a book.")
    made = []
    for model in "en_core_web_sm", "en_core_web_md":
        load_model(model)
        made.append(build(tmp_path / "a.txt", model=model, output=tmp_path / "out", **QUICK).header.shards)
    assert made[0] != made[1] == list(shards(tmp_path / "out"))


def test_merged_builds_are_one_build_of_all_their_files(corpus, unbroken, tmp_path):
    files = sorted(corpus.iterdir())
    build(files[5:], output=tmp_path / "a", case_frames=False, **QUICK)
    build(files[1:7], output=tmp_path / "b", case_frames=False, **QUICK)
    assert build([tmp_path / "a", tmp_path / "b", files[0]], output=tmp_path / "a", **QUICK).to_bytes() == unbroken


def test_a_file_by_another_path_is_not_parsed_again_and_counts_once(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.conllu").write_text((DEMO / "en.conllu").read_text(encoding="utf-8") + "1\tbroken\n", "utf-8")
    options = {**QUICK, "overrides": {"corpus.skip_bad": True}}
    absolute = build(tmp_path / "a.conllu", output="absolute", **options)
    build("a.conllu", output="relative", **options)
    assert build(["absolute", "relative"], **options)["give"].count == absolute["give"].count
    monkeypatch.delattr(writing, "read_sentences")
    assert build(tmp_path / "a.conllu", output="relative", **options).to_bytes() == absolute.to_bytes()


def test_a_rebuild_in_place_keeps_the_settings(tmp_path):
    build(DEMO / "en.conllu", output=tmp_path, filter="llr", case_frames=False, **QUICK)
    settings = build(tmp_path, output=tmp_path, overrides={"lexicon.examples": 1}, progress=False).settings
    assert settings["filter"]["@filters"] == "llr"
    assert (settings["lexicon"]["case_frames"], settings["lexicon"]["examples"]) == (False, 1)


def test_builds_of_two_languages_are_not_merged(demo):
    with pytest.raises(SubcatError, match="are of 'pl', not 'en'"):
        build([demo("en").folder, demo("pl").folder], **QUICK)


def test_skipping_bad_sentences_keeps_the_finished_shards(tmp_path):
    files = [shutil.copy(DEMO / "en.conllu", tmp_path / "a.conllu"), tmp_path / "b.conllu"]
    files[1].write_text("1\tbroken\n")
    with pytest.raises(SubcatError, match=r"b\.conllu:1"):
        build(files, output=tmp_path / "out", **QUICK)
    finished = shards(tmp_path / "out")
    build(files, output=tmp_path / "out", overrides={"corpus.skip_bad": True}, **QUICK)
    assert finished and finished.items() < shards(tmp_path / "out").items()
    with pytest.raises(SubcatError, match=r"b\.conllu:1"):
        build(files, output=tmp_path / "out", **QUICK)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_name_in_an_old_encoding(tmp_path):
    for name in b"caf\xe9.conllu", b"caf\xe9.doc":
        shutil.copy(DEMO / "en.conllu", tmp_path / os.fsdecode(name))
    assert build(tmp_path, **QUICK).to_bytes().count(b"caf\\\\xe9.conllu") > 1


def test_any_metadata_within_the_limit_reaches_the_lexicon(load_model, tmp_path):
    load_model("en_core_web_sm")
    nested = "[" * 98 + "]" * 98
    line = f'{{"text": "We sold it.", "title": "x\\ud83d", "n": NaN, "big": {10**30}, "deep": {nested}}}\n'
    (tmp_path / "a.jsonl").write_text(line + line.replace(nested, f"[[[{nested}]]]"))
    lexicon = build(tmp_path / "a.jsonl", model="en_core_web_sm", overrides={"corpus.skip_bad": True}, **QUICK)
    assert lexicon["sell"].frames[0].examples[0].meta["title"] == "x"
    assert "a.jsonl:2: the JSON is nested more than 100" in lexicon.header.corpus["skipped"][0]


def test_the_size_of_partitions_makes_no_difference_to_the_frames(demo, monkeypatch):
    monkeypatch.setattr(sorting, "PARTITION_ROWS", (40, 40))
    monkeypatch.setattr(sorting, "TASK_ROWS", (1, 1))
    assert dict(build(DEMO / "en.conllu", **QUICK)) == dict(demo("en"))


def test_limits_keep_the_verbs_count_and_its_frames(tmp_path):
    corpus = tmp_path / "a.conllu"
    words = re.sub(r"(?m)^\d+-.*\n", "", (DEMO / "en.conllu").read_text(encoding="utf-8"))
    corpus.write_text(unrepeated(words * 60), "utf-8")
    whole = build(corpus, case_frames=False, **QUICK)["give"]
    overrides = {"lexicon.max_occurrences": 500, "lexicon.max_fillers": 200}
    sampled = build(corpus, overrides=overrides, **QUICK)["give"]
    assert (sampled.count, whole.sample) == (whole.count, None)
    assert 300 < sampled.sample < 700
    counts = {frame.frame: frame.count for frame in sampled.frames}
    assert counts["obj + obj2"] == pytest.approx(whole.frames[0].count, rel=0.3)


@posix_only
def test_a_cluster_that_loses_a_worker(require, corpus, unbroken, tmp_path):
    require(importlib.util.find_spec("distributed"), 'needs Dask: pip install ".[dask]"')
    from distributed import Client

    record, output = tmp_path / "scheduler.json", tmp_path / "out"
    with ExitStack() as stack:

        def start(*arguments):
            dask = [sys.executable, "-m", "dask", *arguments, "--host", "127.0.0.1", "--no-dashboard"]
            addresses = ["--dashboard-address", "127.0.0.1:0", "--scheduler-file", record]
            process = stack.enter_context(subprocess.Popen([*dask, *addresses], stderr=subprocess.DEVNULL))
            stack.callback(process.kill)
            return process

        start("scheduler", "--port", "0")
        wait_for(record.exists)
        workers = [start("worker", "--nthreads", "1", "--no-nanny", "--local-directory", tmp_path) for _ in range(2)]
        with Client(scheduler_file=record) as client:
            client.wait_for_workers(2, timeout=120)
            address = client.scheduler.address
        running = stack.enter_context(subprocess.Popen(command(corpus, output, "--scheduler", address)))
        stack.callback(running.kill)
        wait_for(lambda: shards(output) or running.poll() is not None)
        workers[0].kill()
        assert running.wait(timeout=300) == 0
    assert gzip.decompress((output / "lexicon.jsonl.gz").read_bytes()) == unbroken
