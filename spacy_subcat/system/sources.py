"""A hash of the package's own files, by which a build or a report knows that the same code made the last one."""

import hashlib
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).parents[1]


@cache
def package_digest() -> str:
    """Of its modules, weights and templates."""
    files = sorted(file for file in PACKAGE.rglob("*") if file.suffix in (".py", ".json", ".html"))
    return hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()
