"""What each group of compiled modules in setup.py buys: the default English build without it, against all of them.

    python benchmarks/compiling.py WORK

Each pair of builds shares one core, so both meet the same machine. Times are CPU seconds. It needs Linux.
"""

import ast
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from speed import cost, write_corpus

ROOT = Path(__file__).resolve().parent.parent


def groups():
    assignments = [node for node in ast.parse((ROOT / "setup.py").read_bytes()).body if isinstance(node, ast.Assign)]
    return list(next(ast.literal_eval(node.value) for node in assignments if node.targets[0].id == "GROUPS"))


def compile_copy(folder, wanted):
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(ROOT / "spacy_subcat", folder / "spacy_subcat")
    for name in "pyproject.toml", "setup.py", "README.md", "LICENSE":
        shutil.copy(ROOT / name, folder)
    environment = os.environ | {"SPACY_SUBCAT_COMPILED": ",".join(wanted) or "0"}
    command = [sys.executable, "setup.py", "build_ext", "--inplace"]
    subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)


def build(folder, corpus):
    shutil.rmtree(folder / "lexicon", ignore_errors=True)
    start = f"import os, sys; os.sched_setaffinity(0, [0]); sys.path.insert(0, {str(folder)!r})"
    start += "; from spacy_subcat.cli import main; main()"
    return cost(sys.executable, "-c", start, "build", corpus, "--lang", "en", "--output", folder / "lexicon").cpu


def main(work):
    corpus, names = write_corpus(work / "once"), groups()
    variants = {name: [other for other in names if other != name] for name in names} | {"any": []}
    with ThreadPoolExecutor(2) as pool:
        folders = [work / name for name in ("all", *variants)]
        list(pool.map(compile_copy, folders, [names, *variants.values()]))
        for name in variants:
            whole, without = pool.map(build, [work / "all", work / name], [corpus] * 2)
            print(f"without {name}\t{without:.0f} s / {whole:.0f} s\t{without / whole - 1:+.0%}", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve()) if len(sys.argv) == 2 else sys.exit(__doc__)
