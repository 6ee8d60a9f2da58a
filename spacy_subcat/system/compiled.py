"""Whether this installation has its busiest modules compiled. `setup.py` says which those are."""

from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path


def is_compiled() -> bool:
    """Not in a clone, nor if the installation had no C compiler."""
    return any(Path(__file__).parents[1].glob(f"*__mypyc{EXTENSION_SUFFIXES[0]}"))
