"""Which version of the rules made an observation."""

import hashlib
from functools import cache
from pathlib import Path

RULE_FOLDERS = ("corpus", "observe", "languages", "formats/obs")


@cache
def rules_signature() -> str:
    """Observations made by other rules, as after an upgrade, are not mixed with ours."""
    package = Path(__file__).parent.parent
    sources = [path for folder in RULE_FOLDERS for path in (package / folder).rglob("*.py")]
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(sources))).hexdigest()
