"""The errors that are the user's to fix. The command line prints them as one line."""

from os import PathLike


class SubcatError(ValueError):
    """Something is wrong with the input, the settings or the installation."""


def input_error(file: str | PathLike[str], line: int | None, cause: str) -> SubcatError:
    """An error at a place in a file, as `corpus.conllu:12: cause`."""
    return SubcatError(f"{file}:{line}: {cause}" if line else f"{file}: {cause}")
