"""The error for a misspelt name, which lists the real ones."""

from collections.abc import Sequence
from difflib import get_close_matches

from ...errors import SubcatError

LISTED = 25


def unknown(fault: str, written: str, real: Sequence[str], plural: str, listed: int = LISTED) -> SubcatError:
    """`real` has the commonest first. Of a long list, those that are most like what was written are always named."""
    near = get_close_matches(written, real, 3)
    named = list(dict.fromkeys([*near, *real]))[:listed]
    more = f" and {len(real) - listed:,} more" if len(real) > listed else ""
    return SubcatError(f"{fault}: the {plural} are {', '.join(name[:60] for name in named)}{more}")
