"""Compiles the modules that a build spends its time in. Without a C compiler they stay Python."""

import runpy
import sys
from pathlib import Path

from mypyc.build import mypycify
from setuptools import Extension, setup

compiled = runpy.run_path("spacy_subcat/compiled.py")
for library in Path("spacy_subcat").glob("_*__mypyc.*"):
    library.unlink()

# The dependencies aren't installed yet, and the result mustn't depend on whether they are.
options = ["--config-file=", "--no-site-packages", "--ignore-missing-imports", "--follow-imports=silent"]
extensions = mypycify(
    [*options, *(f"spacy_subcat/{path}" for path in compiled["SOURCES"])],
    opt_level="3",
    debug_level="0",
    group_name=f"spacy_subcat.{compiled['library_name']()}",
)
extensions += [Extension(compiled["module_name"](path), [f"spacy_subcat/{path}"]) for path in compiled["C_SOURCES"]]
for extension in extensions:
    extension.optional = True
    extension.extra_compile_args += ["-fno-plt"] if sys.platform == "linux" else []
setup(ext_modules=extensions)
