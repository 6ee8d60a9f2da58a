"""Compiles the modules that a build spends its time in. Without a C compiler they stay Python."""

import runpy
import sys
from pathlib import Path

from setuptools import Extension, setup

compiled = runpy.run_path("spacy_subcat/compiled.py")
library = compiled["library_name"]()
extensions = [Extension(compiled["module_name"](path), [f"spacy_subcat/{path}"]) for path in compiled["C_SOURCES"]]

if {"egg_info", "dist_info", "sdist"}.isdisjoint(sys.argv):  # pip asks for the metadata several times
    from mypyc.build import mypycify

    for folder in Path("spacy_subcat"), *Path("build").glob("lib*/spacy_subcat"):
        for other in folder.glob("_*__mypyc.*"):
            if not other.name.startswith(library):
                other.unlink()
    # The dependencies aren't installed yet, and the result mustn't depend on whether they are.
    options = ["--config-file=", "--no-site-packages", "--ignore-missing-imports", "--follow-imports=silent"]
    extensions += mypycify(
        [*options, "--cache-dir=build/mypy", *(f"spacy_subcat/{path}" for path in compiled["SOURCES"])],
        opt_level="2",
        debug_level="0",
        group_name=f"spacy_subcat.{library}",
    )

for extension in extensions:
    extension.optional = True
    # A newer compiler's new warning is no reason to stay slow.
    flags = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
    extension.extra_compile_args = flags + (["-fno-plt"] if sys.platform == "linux" else [])
setup(ext_modules=extensions)
