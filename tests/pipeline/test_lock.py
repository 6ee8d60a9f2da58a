import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from spacy_subcat import SubcatError
from spacy_subcat.system import lock

HOLDER = """import errno, fcntl, pathlib, socket, sys
def flock(*arguments):
    raise OSError(errno.ENOSYS, "no flock")
if sys.argv[1] == "lease":
    fcntl.flock, socket.gethostname = flock, lambda: "another-node"
from spacy_subcat.store import folder
from spacy_subcat.system import lock
lock.LEASE_SECONDS = 1
with folder.building_in(pathlib.Path("lex")):
    print(flush=True)
    input()
"""


@pytest.mark.skipif(os.name != "posix", reason="needs flock")
@pytest.mark.parametrize("kind", ["lock", "lease"])
def test_a_folder_is_held_while_its_build_lives(write, build, monkeypatch, kind):
    def flock(*arguments):
        raise OSError(errno.ENOSYS, "no flock")

    if kind == "lease":
        monkeypatch.setattr("fcntl.flock", flock)
        monkeypatch.setattr(lock, "LEASE_SECONDS", 1)
    with subprocess.Popen(
        [sys.executable, "-c", HOLDER, kind], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as holder:
        holder.stdout.readline()
        with pytest.raises(SubcatError, match=f"another build is writing here, and holds .spacy-subcat.{kind}"):
            build(write("big.conllu"))
        holder.kill()
    assert kind == "lock" or Path("lex/.spacy-subcat.lease").exists()
    assert "buy" in build("big.conllu")
