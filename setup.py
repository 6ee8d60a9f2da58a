"""Compiles the modules that a build spends its time in: all of them, or none.

An editable installation stays plain Python, as does one without a C compiler or with SPACY_SUBCAT_COMPILED=0.
docs/architecture.md says what each of them buys.
"""

import os
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

PACKAGE = "spacy_subcat"
GROUPS = {
    "shortcuts": "corpus/_shortcuts.c",
    "records": "core/observation.py core/tree.py core/frames.py core/slots.py",
    "readers": "corpus/conllu.py corpus/docs.py",
    "languages": """languages/base.py languages/english/repairs.py languages/english/rules.py languages/english/spacy_labels.py
    languages/english/constructions.py languages/hungarian/rules.py languages/polish/rules.py""",
    "observe": """observe/by_tree.py observe/copula.py observe/governors.py observe/labels.py observe/phrases.py
    observe/sentences.py observe/sharing.py observe/recorder.py""",
    "frames": """examples.py lexicon/arguments.py filters/subsets.py pipeline/learn/frame_details.py filters/evidence.py filters/evidence_table.py
    resolve/revisions.py resolve/merges.py filters/arguments/frames.py filters/arguments/judging.py filters/arguments/model.py
    filters/arguments/noise.py languages/roles.py""",
    "caseframes": """caseframes/classifier.py caseframes/matcher.py caseframes/objectless.py caseframes/preference.py
    caseframes/alternations.py caseframes/dominance.py caseframes/fillers.py caseframes/idioms.py
    caseframes/senses.py caseframes/argument_structure.py caseframes/constructions.py attachment/governor_counts.py attachment/tables.py""",
}


def remove_compiled(folder: str | Path) -> None:
    """Python prefers a compiled module to the source beside it, however old it is."""
    for path in list(Path(folder, PACKAGE).rglob(f"*{EXTENSION_SUFFIXES[-1]}")):
        path.unlink()


class WholeOrNothing(build_ext):
    """Compiled modules call each other directly, so none can run without the others."""

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            self.warn(f"not compiled, so builds will be slower: {error}")
            remove_compiled(self.build_lib)
            self.extensions = []


def extensions(groups: list[str]) -> list[Extension]:
    from mypyc.build import mypycify

    # The dependencies aren't installed yet, and the result mustn't depend on whether they are.
    options = ["--config-file=", "--no-site-packages", "--ignore-missing-imports", "--follow-imports=silent"]
    sources = [f"{PACKAGE}/{path}" for group in groups for path in GROUPS[group].split()]
    python = [path for path in sources if path.endswith(".py")]
    found = mypycify(
        [*options, "--cache-dir=build/mypy", *python], debug_level="0", group_name=f"{PACKAGE}._compiled", opt_level="2"
    )
    found += [Extension(path[:-2].replace("/", "."), [path]) for path in sources if path.endswith(".c")]
    for extension in found:
        # A newer compiler's new warning is no reason to stay slow.
        flags = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
        extension.extra_compile_args = flags + (["-fno-plt"] if sys.platform == "linux" else [])
    return found


is_editable = "editable_wheel" in sys.argv
for built in [Path()] if is_editable else Path("build").glob("lib*"):
    remove_compiled(built)
# pip runs this file several times, mostly for the metadata.
is_wanted = not is_editable and {"egg_info", "dist_info", "sdist"}.isdisjoint(sys.argv)
wanted = os.environ.get("SPACY_SUBCAT_COMPILED", "1")
groups = [name for name in GROUPS if is_wanted and (wanted == "1" or name in wanted.split(","))]
setup(ext_modules=extensions(groups) if groups else [], cmdclass={"build_ext": WholeOrNothing})
