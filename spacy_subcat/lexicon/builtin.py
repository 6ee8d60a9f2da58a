"""Finds the lexicons that come with the package. `builtin:en` names one wherever a lexicon's folder can stand."""

import os
from pathlib import Path

from ..errors import SubcatError
from ..store.folder import PACKED_SUFFIX

PREFIX = "builtin:"
FOLDER = Path(__file__).with_name("data")


def is_builtin(name: str | os.PathLike[str]) -> bool:
    return os.fspath(name).lower().startswith(PREFIX)


def builtin_names() -> list[str]:
    return sorted(PREFIX + file.stem for file in FOLDER.glob(f"*{PACKED_SUFFIX}"))


def builtin_file(name: str | os.PathLike[str]) -> Path:
    """The file of `builtin:en`, or of `builtin:en-GB`."""
    from ..languages import get_language

    written = os.fspath(name)[len(PREFIX) :]
    try:
        code = get_language(written).code
    except SubcatError:
        raise SubcatError(f"{name}: no such lexicon: choose from {', '.join(builtin_names())}") from None
    if PREFIX + code not in builtin_names():
        raise SubcatError(
            f"no lexicon of {code!r} is built in, only {', '.join(builtin_names())}: "
            f"make one with `spacy-subcat build CORPUS --lang {code} --output DIR`"
        )
    return FOLDER / f"{code}{PACKED_SUFFIX}"
