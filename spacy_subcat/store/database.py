"""Queries over Parquet files, by DuckDB. It works on disk where a sum or a sort doesn't fit in memory."""

import glob
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import SubcatError

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

MEGABYTES = 250
"""For each thread."""
MOST_THREADS = 4


@contextmanager
def open_database(spill: Path | None, threads: int = 1, /, **views: Sequence[Path]) -> Iterator["DuckDBPyConnection"]:
    """Each keyword is the name of a view of those files, in which `_file` and `_row` number the files and their rows.

    A column that only some files have is null in the others. Columns that queries add begin with `_`, as no field does.
    """
    import duckdb

    threads = min(threads, MOST_THREADS)
    memory = f"{threads * MEGABYTES}MB"
    with (
        tempfile.TemporaryDirectory(dir=spill) as folder,
        duckdb.connect(config={"memory_limit": memory, "temp_directory": folder, "threads": threads}) as connection,
        # Unlike the connection, it has no progress bar, which a notebook without ipywidgets can't even turn off.
        connection.cursor() as database,
    ):
        try:
            for name, paths in views.items():
                # DuckDB takes a path for a pattern, so a folder named "run[1]" needs escaping.
                database.execute(f"SET VARIABLE {name} = ?", [[glob.escape(str(path)) for path in paths]])
                files = f"read_parquet(getvariable('{name}'), hive_partitioning = false, union_by_name = true)"
                database.execute(f"CREATE VIEW {name} AS SELECT *, file_index _file, file_row_number _row FROM {files}")
            yield database
        except (duckdb.IOException, duckdb.OutOfMemoryException, duckdb.InvalidInputException) as error:
            raise SubcatError(f"the observations can't be counted and sorted: {str(error).splitlines()[0]}") from None
        except RuntimeError as error:
            if str(error) == "Query interrupted":  # what DuckDB makes of Ctrl-C
                raise KeyboardInterrupt from None
            raise
