"""The Parquet files of a build. Each has a description with a format version, and a checksum."""

import io
import json
import shlex
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from ..errors import SubcatError, input_error
from ..system.files import replacing
from .checksums import BLANK, is_intact, sealed
from .folder import content_of

FORMAT_VERSION = 2
"""Of shards and of their phrases. Format 1 has no checksum."""
GROUP_ROWS = 50_000
KEY = "spacy_subcat"


class Damaged(SubcatError):
    """A stored file is missing, or is not what was written."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.path, self.state = path, "damaged" if path.exists() else "missing"

    def __str__(self) -> str:
        build = shlex.quote(str(self.path.parent.parent))
        return f"{self.path}: {self.state}: `spacy-subcat build {build} --output {build}` mends it from the corpus"


def write_parquet(path: Path, table: pa.Table, about: dict[str, Any]) -> None:
    # Without Arrow's own schema, readers get plain strings and not the dictionaries that we hand over.
    options = {"compression": "zstd", "store_schema": False, "write_statistics": False, "write_batch_size": GROUP_ROWS}
    data = io.BytesIO()
    with pq.ParquetWriter(data, table.schema, **options) as writer:
        writer.write_table(table, GROUP_ROWS)
        writer.add_key_value_metadata({KEY: json.dumps({**about, "format_version": FORMAT_VERSION, "checksum": BLANK})})
    with replacing(path) as file:
        file.write(sealed(data.getvalue(), _salt(path)))


def read_description(path: Path) -> dict[str, Any]:
    """What `write_parquet` was told about a file, unchecked."""
    try:
        about: dict[str, Any] = json.loads(pq.read_schema(path).metadata[KEY.encode()])
        if about["format_version"] <= FORMAT_VERSION:
            return about
    except (OSError, ValueError, KeyError, TypeError, pa.ArrowException):
        raise Damaged(path) from None
    if not is_intact(path.read_bytes(), _salt(path)):
        raise Damaged(path)
    raise input_error(path, None, "written by a newer spacy-subcat: upgrade to read it")


def verify(path: Path) -> None:
    """Raises `Damaged`. Of a file without a checksum, all that can be asked is that every value can be read."""
    about = read_description(path)
    try:
        if about["format_version"] == 1 and "checksum" not in about:
            pq.ParquetFile(path).read(use_threads=False).validate(full=True)
        elif not is_intact(path.read_bytes(), _salt(path)):
            raise Damaged(path)
    except (OSError, ValueError, pa.ArrowException):
        raise Damaged(path) from None


def _salt(path: Path) -> str:
    """So that one file of a build can't stand in for another."""
    return f"{path.parent.name}/{content_of(path)}"
