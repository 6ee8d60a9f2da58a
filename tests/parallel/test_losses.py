"""Ctrl-C in a query, and clusters that lose their scheduler or all their workers."""

import gzip
import importlib.util
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from parsed import DEMO

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals")

QUERY = """
from spacy_subcat.store.database import open_database
try:
    with open_database(None) as database:
        print("ready", flush=True)
        database.{}
except KeyboardInterrupt:
    print("interrupted")
"""
ENDLESS = "SELECT range FROM range(1_000_000_000_000) WHERE hash(range) = 7 OR range < 300_000"
# Loses the scheduler at the given moment, and goes on as a build would.
MOMENT = """
import os, sys, threading, time
from spacy_subcat import SubcatError
from spacy_subcat.parallel.runners import open_runner

address, pid, signal, moment = sys.argv[1:]
def lose(now):
    if now == moment:
        os.kill(int(pid), int(signal))
try:
    with open_runner(1, address) as runner:
        lose("submitting")
        if moment != "closing":
            result = runner.start(abs, -1)
            threading.Timer(0.5, lose, ["waiting"]).start()
            result()
        lose("closing")
except SubcatError as error:
    sys.exit(str(error))
"""


@pytest.mark.parametrize(
    "call",
    [
        f"execute({ENDLESS!r}).fetchall()",
        f"sql({ENDLESS!r}).to_arrow_table()",
        f"execute('CREATE TABLE t AS ' + {ENDLESS!r})",
    ],
    ids=["rows", "table", "statement"],
)
def test_ctrl_c_in_a_query_is_a_keyboard_interrupt(call):
    with ExitStack() as stack:
        process = start(stack, "-c", QUERY.format(call), stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        assert process.stdout.readline() == "ready\n"
        time.sleep(1)
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60) == ("interrupted\n", "")


def start(stack, *arguments, **streams):
    process = stack.enter_context(subprocess.Popen([sys.executable, *map(str, arguments)], text=True, **streams))
    stack.callback(process.kill)
    return process


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def cluster(require, tmp_path):
    """A scheduler without workers."""
    require(importlib.util.find_spec("distributed"), 'needs Dask: pip install ".[dask]"')
    record = tmp_path / "scheduler.json"
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0", "--scheduler-file", record]
    worker = ["worker", "--nthreads", "1", "--no-nanny", "--local-directory", tmp_path]
    with ExitStack() as stack:
        scheduler = start(stack, "-m", "dask", "scheduler", "--port", "0", *local, stderr=subprocess.DEVNULL)
        wait_for(lambda: record.exists() and record.read_text().endswith("}"))
        yield SimpleNamespace(
            scheduler=scheduler,
            address=json.loads(record.read_text())["address"],
            add_worker=lambda: start(stack, "-m", "dask", *worker, *local, stderr=subprocess.DEVNULL),
            run=lambda *arguments: start(stack, *arguments, stderr=subprocess.PIPE),
        )


@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM"])
@pytest.mark.parametrize("moment", ["submitting", "waiting", "closing"])
def test_a_lost_scheduler_is_one_line(cluster, moment, name):
    process = cluster.run("-c", MOMENT, cluster.address, cluster.scheduler.pid, int(getattr(signal, name)), moment)
    gone = [] if moment == "closing" else ["the Dask scheduler is gone: run the same command to go on"]
    assert process.communicate(timeout=120)[1].splitlines() == [f"Waiting for workers to join {cluster.address}", *gone]
    assert process.returncode == len(gone)


def test_a_build_says_when_no_worker_is_left_and_goes_on_with_the_next(cluster, demo, tmp_path):
    output, waiting = tmp_path / "out", f"Waiting for workers to join {cluster.address}\n"
    options = ["--lang", "en", "--similarity", "corpus", "--output", output, "--scheduler", cluster.address]
    build = cluster.run("-m", "spacy_subcat", "build", DEMO / "en.conllu", *options)
    assert build.stderr.readline() == waiting
    worker = cluster.add_worker()
    assert build.stderr.readline().startswith("Reading")
    worker.kill()
    assert build.stderr.readline() == waiting
    cluster.add_worker()
    assert "Traceback" not in build.communicate(timeout=300)[1]
    assert gzip.decompress((output / "lexicon.jsonl.gz").read_bytes()) == demo("en").to_bytes()


def test_ctrl_c_while_waiting_for_workers(cluster, tmp_path):
    options = ["--lang", "en", "--output", tmp_path / "out", "--scheduler", cluster.address]
    build = cluster.run("-m", "spacy_subcat", "build", DEMO / "en.conllu", *options)
    assert build.stderr.readline().startswith("Waiting for workers")
    time.sleep(1)
    build.send_signal(signal.SIGINT)
    assert (build.communicate(timeout=60)[1].strip(), build.returncode) == ("", 130)
