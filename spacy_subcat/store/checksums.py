"""Files that carry their own checksum, so that a damaged one is never taken for data.

The checksum is the SHA-256 of the file with zeros in the checksum's place, and of a salt that says what the file is.
"""

import hashlib
import re

PREFIX = "sha256:"
BLANK = PREFIX + "0" * 64
"""What a writer puts where the checksum will stand, after all text of the corpus."""
CHECKSUM = re.compile(PREFIX.encode() + rb"[0-9a-f]{64}")


def sealed(data: bytes, salt: str) -> bytes:
    """The data with its checksum in the place of the last `BLANK`."""
    before, _, after = data.rpartition(BLANK.encode())
    return before + (PREFIX + hashlib.sha256(salt.encode() + data).hexdigest()).encode() + after


def is_intact(data: bytes, salt: str) -> bool:
    found = CHECKSUM.match(data, max(data.rfind(PREFIX.encode()), 0))
    return bool(found and sealed(data[: found.start()] + BLANK.encode() + data[found.end() :], salt) == data)
